import type { Report } from '../domain/report.ts';
import { findingEntry } from './comment-entries.ts';
import type { Table } from './figures.ts';
import { type Finding, type Findings, isPossibleDefect } from './findings.ts';
import { folded, paragraphs, table } from './markdown.ts';
import type { Room } from './room.ts';
import { breakdowns, COST_NOTE, costTable, diagnosisInWords, untestedInWords } from './tables.ts';
import { sourceInWords, verdictOf } from './words.ts';

/** The folded part of the comment: how things stand, whether or not this change made them so. */
export function folds(report: Report, { items, checks }: Findings, room: Room): string[] {
  const listOf = (title: string, findings: Finding[]): string =>
    counted(
      title,
      findings.length,
      room.list(findings, (finding) => findingEntry(finding, room)),
    );
  const inCell = (cell: string): Finding[] => items.filter(({ result }) => result?.cell === cell);
  const uncovered = items.filter(({ result }) => result && !result.covered && !result.notRun && !result.miss);
  const blocked = checks.filter(({ check }) => check.verdict === 'blocked');
  const untested = untestedInWords(report);
  const figures = [
    room.list(diagnosisInWords(report), room.text, Number.POSITIVE_INFINITY),
    ...breakdowns(report).map((one) => fitted(one, room)),
  ];
  const spent = Object.keys(report.usage.stages).length > 0;

  return [
    listOf('Possible new defects', checks.filter(isPossibleDefect)),
    listOf('False alarms', inCell('fp')),
    listOf('Missed defects', inCell('fn')),
    listOf('Blocked checks', blocked),
    listOf('Healthy golden items that no check covers', uncovered),
    counted('Untested requirements and rules', untested.length, room.list(untested, room.text)),
    counted('Checks and their sources', checks.length, fitted(checksTable(checks), room)),
    figures[0] ? folded('Figures in detail', paragraphs(...figures)) : '',
    spent ? folded('Cost by stage', paragraphs(table(costTable(report)), COST_NOTE)) : '',
  ].filter(Boolean);
}

function counted(title: string, count: number, body: string): string {
  return count > 0 ? folded(`${title} (${count})`, body) : '';
}

function fitted({ rows: [header = [], ...rows], words }: Table, room: Room): string {
  const shown = room.take(rows);
  const more = rows.length > shown.length && `… and ${rows.length - shown.length} more`;
  return paragraphs(table({ rows: [header, ...shown], words }, room.text), more);
}

/** Checks that were not simply replayed come first, since a long table loses its end. */
function checksTable(checks: Findings['checks']): Table {
  const replayed = ({ check }: Finding): number => Number(check?.origin === 'replayed');
  const rows = checks
    .toSorted((a, b) => replayed(a) - replayed(b))
    .map(({ spec, item, check }) => [
      `${spec.name}/${check.id}`,
      check.text,
      verdictOf(check),
      item?.id ?? '',
      [check.origin, check.why ?? check.notRun].filter(Boolean).join(': '),
      check.source ? sourceInWords(check.source) : '',
    ]);
  const header = ['Check', 'What', 'Verdict', 'Golden', 'Run', 'Source'];
  const used = (_: string, column: number): boolean => rows.some((row) => row[column]);
  return { rows: [header, ...rows].map((row) => row.filter(used)), words: header.length };
}
