// The folded parts of the comment: how things stand, whether or not this change made them so.

import type { Report } from '../../schema/report.ts';
import { plural } from '../../utils/text.ts';
import { isChecklist, type Table } from '../figures.ts';
import { bullets, folded, paragraphs, table, text } from '../markdown.ts';
import { faultTable, mutationInWords } from '../mutation.ts';
import { type Causes, checksIn, groupBlocked } from '../review/causes.ts';
import { type Entries, type Entry, isUncovered } from '../review/entries.ts';
import { untestedInWords } from '../review/untested.ts';
import { breakdowns, COST_NOTE, costTable, diagnosisInWords, skippedTable, writesTable } from '../tables.ts';
import { MATCHES, sourceInWords, verdictOf } from '../words.ts';
import { blockedEntry, itemEntry } from './entries.ts';
import type { Budget } from './truncate.ts';

/** The counts are of all entries, and the lists leave out those that are shown above among the causes. */
export function problemsFold(report: Report, { items, checks }: Entries, causes: Causes, budget: Budget): string {
  const shown = checksIn(causes);
  const unshown = (entries: Entry[]): Entry[] => entries.filter(({ check }) => !check || !shown.has(check));
  const byItem = (entries: Entry[]): string => budget.list(entries, (entry) => itemEntry(entry, budget));
  const byReason = (entries: Entry[]): string => budget.list(groupBlocked(entries), (one) => blockedEntry(one, budget));
  const inCell = (cell: string): Entry[] => items.filter(({ result }) => result?.cell === cell);
  // A defect that no check covers is among the missed ones already.
  const uncovered = items.filter((entry) => isUncovered(entry) && entry.result?.cell !== 'fn' && !isChecklist(report));
  const groups = [
    { noun: 'false alarm', entries: inCell('fp'), render: byItem },
    { noun: 'missed defect', entries: inCell('fn'), render: byItem },
    { noun: 'blocked check', entries: checks.filter(({ check }) => check.verdict === 'blocked'), render: byReason },
    { noun: 'uncovered golden item', entries: uncovered, render: byItem },
  ].filter(({ entries }) => unshown(entries).length > 0);
  if (groups.length === 0) return '';
  const lists = groups.map(({ noun, entries, render }) => {
    const above = entries.length - unshown(entries).length;
    const title = `${noun.charAt(0).toUpperCase()}${noun.slice(1)}s${above > 0 ? `, besides the ${above} above` : ''}`;
    return part(title, render(unshown(entries)));
  });
  return folded(groups.map(({ noun, entries }) => plural(entries.length, noun)).join(', '), paragraphs(...lists));
}

export function mutationSection(report: Report, budget: Budget): string {
  const faults = faultTable(report);
  const fold = faults && folded(plural(faults.rows.length - 1, 'unnoticed fault'), fitted(faults, budget));
  return report.mutation ? paragraphs('#### Injected faults', text(mutationInWords(report)), fold) : '';
}

export function writesFold(report: Report, budget: Budget): string {
  const writes = writesTable(report);
  return writes ? folded('Data written to the app', fitted(writes, budget)) : '';
}

export function checksFold(report: Report, { checks }: Entries, budget: Budget): string {
  const untested = part('Untested requirements and rules', budget.list(untestedInWords(report), budget.text));
  const skipped = skippedTable(report);
  const body = paragraphs(
    checks.length > 0 && fitted(checksTable(checks), budget),
    skipped && fitted(skipped, budget),
    untested,
  );
  return body && folded(untested ? 'All checks, and what went untested' : 'All checks', body);
}

export function figuresFold(report: Report, budget: Budget): string {
  const spent = Object.keys(report.usage.stages).length > 0;
  const body = paragraphs(
    bullets(diagnosisInWords(report).map(text)),
    ...breakdowns(report).map((one) => fitted(one, budget)),
    spent && part('Cost by stage', paragraphs(table(costTable(report)), COST_NOTE)),
  );
  return body && folded(spent ? 'Figures and cost in detail' : 'Figures in detail', body);
}

function part(title: string, body: string): string {
  return body && `**${title}**\n\n${body}`;
}

function fitted({ rows: [header = [], ...rows], words }: Table, budget: Budget): string {
  const shown = budget.take(rows);
  const more = rows.length > shown.length && `… and ${rows.length - shown.length} more`;
  return paragraphs(table({ rows: [header, ...shown], words }, budget.text), more);
}

/** Checks that were not simply replayed come first, since a long table loses its end. */
function checksTable(checks: Entries['checks']): Table {
  const replayed = ({ check }: Entry): number => Number(check?.origin === 'replayed');
  const rows = checks
    .toSorted((a, b) => replayed(a) - replayed(b))
    .map(({ spec, item, check }) => [
      `${spec.name}/${check.id}`,
      check.text,
      verdictOf(check),
      item && check.match ? `${item.id} (${MATCHES[check.match]})` : '',
      [check.origin, check.why ?? check.notRun].filter(Boolean).join(': '),
      check.source ? sourceInWords(check.source) : '',
    ]);
  const header = ['Check', 'What', 'Verdict', 'Golden', 'Run', 'Source'];
  const used = header.map((_, column) => rows.some((row) => row[column]));
  return { rows: [header, ...rows].map((row) => row.filter((_, column) => used[column])), words: header.length };
}
