// The Markdown of one cause, change, heal or golden item.

import { type CheckResult, failureOf } from '../../schema/check.ts';
import type { Change, Report } from '../../schema/report.ts';
import { plural } from '../../utils/text.ts';
import { code, folded, link, paragraphs } from '../markdown.ts';
import { type Cause, commandsOf, explanationOf, type Failure } from '../review/causes.ts';
import { type Entry, isEdit, nameOf, refOf, titleOf } from '../review/entries.ts';
import { type Fact, factsOf, hrefOf, present } from '../review/failure.ts';
import { CHANGES, healInWords, MISSES, purposeOf } from '../words.ts';
import type { Budget } from './truncate.ts';

/** A shortened command would be a wrong one, so a longer one is left to the full report. */
const MAX_COMMAND_LENGTH = 400;

/** A cause in full, under its own heading. `reportUrl` is where the screenshots are, if not beside the comment. */
export function causeBlock(report: Report, cause: Cause, budget: Budget, reportUrl?: string): string {
  const { title, first } = cause;
  const lines = [
    tagLine(cause, budget),
    ...labelled(explanationOf(cause), budget),
    screenshotLine(first.check?.screenshot, reportUrl),
    ...commands(commandsOf(report, cause)),
  ];
  return paragraphs(
    `#### ${budget.text(title)}`,
    joined(lines),
    stepsFold(first.check, budget),
    checksFold(cause, budget),
  );
}

/** A cause as a list item of two lines, with its evidence folded. */
export function causeEntry(cause: Cause, budget: Budget): string {
  const { first, title } = cause;
  const evidence = paragraphs(
    joined(labelled(explanationOf(cause), budget)),
    first.check && first.check.verdict !== 'pass' && budget.steps(first.check).join('\n'),
    cause.others.length > 0 && '*Checks:*',
    checkList(cause, budget),
  );
  return listItem([budget.text(title), tagLine(cause, budget)], evidence && folded('Details', evidence));
}

function tagLine({ label, finding, first, others, waivedBy }: Cause, budget: Budget): string {
  const name = code(nameOf(refOf(first)).slice(0, budget.limits.characters));
  const size = others.length > 0 && `${others.length + 1} checks`;
  return [`**${label}${waivedBy ? ', waived' : ''}**`, finding?.severity, name, size].filter(Boolean).join(' · ');
}

/** The checks that are blocked for one reason. */
export function blockedEntry(cause: Cause, budget: Budget): string {
  const { first, others, title } = cause;
  const heading = others.length > 0 ? `${budget.text(title)} (${others.length + 1} checks)` : titled(first, budget);
  const facts = explanationOf(cause).filter(([, value]) => value !== title);
  return listItem([heading, ...labelled(facts, budget)], checksFold(cause, budget) || stepsFold(first.check, budget));
}

function screenshotLine(path: string | undefined, reportUrl: string | undefined): string | undefined {
  const href = hrefOf(path);
  if (!path || !href || path.length > MAX_COMMAND_LENGTH) return undefined;
  const target = reportUrl ? `${code(path)} in ${link('the artifact of this run', reportUrl)}` : `[open it](<${href}>)`;
  return `*Screenshot:* ${target}`;
}

function checksFold(cause: Cause, budget: Budget): string {
  const list = checkList(cause, budget);
  return list && folded(`The ${cause.others.length + 1} checks`, list);
}

function checkList({ first, others }: Cause, budget: Budget): string {
  if (others.length === 0) return '';
  const seenIn = ({ check }: Failure): string | undefined => check && (failureOf(check)?.seen ?? check.observed);
  const line = (one: Failure): string => {
    const own = present([['Seen', seenIn(one) !== seenIn(first) && seenIn(one)]]);
    return joined([
      named(`${one.spec.name}/${one.check?.id}`, one.check?.text ?? titleOf(one), budget),
      ...labelled(own, budget),
    ]);
  };
  return budget.list([first, ...others], line, budget.limits.changes);
}

function stepsFold(check: CheckResult | undefined, budget: Budget): string {
  const lines = check && check.verdict !== 'pass' ? budget.steps(check) : [];
  return lines.length > 0 ? folded(`${plural(lines.length, 'step')} to reproduce`, lines.join('\n')) : '';
}

export function changeEntry(change: Change, budget: Budget): string {
  const { kind, message, before, after, command } = change;
  const edit = present([
    ['Was', isEdit(change) && before],
    ['Now', isEdit(change) && after],
  ]);
  return joined([
    `${kind === 'golden-edit' ? '' : `**${CHANGES[kind]}** · `}${named(nameOf(change), message, budget)}`,
    ...labelled(edit, budget),
    ...commands(present([[purposeOf(change), command]])),
  ]);
}

export function healEntry(entry: Entry, budget: Budget): string {
  const heals = budget.take(entry.check?.heals ?? [], budget.limits.changes).map(healInWords);
  return joined([titled(entry, budget), ...heals.map(budget.text)]);
}

export function itemEntry(entry: Entry, budget: Budget): string {
  const { item, result, check } = entry;
  const miss = result?.miss ? ` (${MISSES[result.miss]})` : '';
  const facts = present([['Note', item?.note], ...(check ? factsOf(check) : [])]);
  return listItem([`${titled(entry, budget)}${miss}`, ...labelled(facts, budget)], stepsFold(check, budget));
}

function titled(entry: Entry, budget: Budget): string {
  return named(nameOf(refOf(entry)), titleOf(entry), budget);
}

function named(name: string, words: string, budget: Budget): string {
  return `${code(name.slice(0, budget.limits.characters))} ${budget.text(words)}`;
}

function labelled(facts: Fact[], budget: Budget): string[] {
  return facts.map(([label, value]) => `*${label}:* ${budget.text(value)}`);
}

function commands(facts: Fact[]): string[] {
  return facts.flatMap(([label, command]) =>
    command.length > MAX_COMMAND_LENGTH ? [] : `*${label}:* ${code(command)}`,
  );
}

/** A job summary does not break lines where a comment does, so the breaks are spelt out. */
function joined(lines: (string | undefined)[]): string {
  return lines.filter(Boolean).join('<br>');
}

function listItem(lines: string[], block: string): string {
  return block ? `${joined(lines)}\n${block.replace(/^(?=.)/gm, '  ')}` : joined(lines);
}
