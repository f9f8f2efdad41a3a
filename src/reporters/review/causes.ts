// What every output leads with: the report's findings, joined with the gate's regressions.

import type { CheckResult } from '../../schema/check.ts';
import type { Finding } from '../../schema/finding.ts';
import type { Change, ItemRef, Report, ScoredCheck } from '../../schema/report.ts';
import { count, groupBy } from '../../utils/group.ts';
import { plural } from '../../utils/text.ts';
import { CHANGES, GATED_AS } from '../words.ts';
import { type Entries, type Entry, titleOf } from './entries.ts';
import { type Fact, factsOf, present, reproduceCommand, requirementOf } from './failure.ts';

export interface Failure extends Entry {
  change?: Change;
}

/** A finding, or a regression in which no check failed, such as a defect that is now missed. */
export interface Cause {
  finding?: Finding;
  /** Such as "The app broke". */
  label: string;
  title: string;
  /** The failure that is shown in full. It is a regression if any of them is. */
  first: Failure;
  others: Failure[];
  /** Set when every one of its regressions is waived. */
  waivedBy?: string;
}

export interface Causes {
  /** The regressions, then the defects that neither the baseline nor the golden knows of. */
  leading: Cause[];
  /** The other defects, then the suggestions. */
  standing: Cause[];
}

/** The kinds of change that are shown as causes, ahead of the figures. */
export function isRegression({ kind }: Change): boolean {
  return kind === 'app-broke' || kind === 'newly-blocked' || kind === 'tester-worse';
}

export function causesOf(report: Report, entries: Entries): Causes {
  const regressions = regressionsIn(entries);
  const failed = entries.checks.filter(({ check }) => check.verdict === 'fail');
  // Where a check has several entries, the last one wins, which is its most serious regression.
  const failures = new Map([...failed, ...regressions.toReversed()].map((failure) => [refKeyOf(failure), failure]));
  const found = (report.findings ?? []).flatMap((finding) => {
    const keys = finding.refs.map((ref) => keyOf(ref.baselineReplay && 'baseline', ref));
    const members = keys.flatMap((key) => failures.get(key) ?? []);
    return causeOf(members, finding);
  });
  const placed = new Set(found.flatMap(({ first, others }) => [first, ...others]));
  const rest = [...new Set([...regressions, ...failures.values()])].filter((failure) => !placed.has(failure));

  const waivers = new Map(
    report.gate.waived.flatMap(({ kind, refs = [], by }) => refs.map((ref) => [keyOf(kind, ref), by])),
  );
  const waiverOf = ({ change }: Failure): string | undefined =>
    change && waivers.get(keyOf(GATED_AS[change.kind], change));
  const causes = [...found, ...groupBlocked(rest)].map((cause) => {
    const isWaived = cause.others.every((failure) => !failure.change || waiverOf(failure));
    return { ...cause, waivedBy: isWaived ? waiverOf(cause.first) : undefined };
  });
  const rank = ({ first, waivedBy }: Cause): number => (!first.change ? 2 : waivedBy ? 1 : 0);
  return {
    leading: causes.filter(isLeading).sort((a, b) => rank(a) - rank(b)),
    standing: causes.filter((cause) => !isLeading(cause)),
  };
}

/** Most serious first. */
function regressionsIn({ changes }: Entries): Failure[] {
  const all = changes.flatMap(({ change, entry }) => (isRegression(change) && entry ? { ...entry, change } : []));
  // An item whose check is newly blocked is also a miss of the tester, which says nothing more.
  const blocked = new Set(all.map(({ change, check }) => change.kind === 'newly-blocked' && check));
  return all.filter(({ change, check }) => change.kind !== 'tester-worse' || !blocked.has(check));
}

/** Equal for a reason's reference and for the change that gave the reason. */
export function keyOf(kind: string | undefined, { spec, item, check }: ItemRef): string {
  return JSON.stringify([kind, spec, check ?? item]);
}

function refKeyOf({ spec, check, isBaselineReplay }: Failure): string {
  return keyOf(isBaselineReplay ? 'baseline' : undefined, { spec: spec.name, check: check?.id });
}

/** A blocked check is no finding, but those that give one reason are listed once. Any other entry stands alone. */
export function groupBlocked(failures: Failure[]): Cause[] {
  const reasonOf = ({ check }: Failure): string | undefined =>
    check?.verdict === 'blocked' ? check.observed?.replace(/Step \d+ /, '') : undefined;
  return [...groupBy(failures, (failure) => reasonOf(failure) || failure)].flatMap(([reason, members]) =>
    causeOf(members, undefined, typeof reason === 'string' && members.length > 1 ? reason : undefined),
  );
}

function causeOf(members: Failure[], finding?: Finding, title = finding?.title): Cause | [] {
  const first = members.find(({ change }) => change) ?? members[0];
  if (!first) return [];
  const others = members.filter((member) => member !== first);
  return { finding, label: labelOf(first, others, finding), title: title ?? titleOf(first), first, others };
}

function isLeading({ finding, first, others }: Cause): boolean {
  const isStanding = finding?.kind === 'suggestion' || finding?.inBaseline || isKnownDefect([first, ...others]);
  return first.change !== undefined || !isStanding;
}

/** A cause that also breaks an item which the golden says passes is not the defect that the golden knows. */
function isKnownDefect(failures: Failure[]): boolean {
  return failures.some(isInGolden) && failures.every(({ result }) => result?.cell !== 'fp');
}

/** A match by text similarity is too rough to call a failure known. */
function isInGolden({ item, check }: Failure): boolean {
  return item?.verdict === 'fail' && !item.draft && (check as ScoredCheck | undefined)?.match !== 'similarity';
}

function labelOf(first: Failure, others: Failure[], finding: Finding | undefined): string {
  const { change, check, result } = first;
  if (change) return CHANGES[change.kind];
  if (check?.verdict === 'blocked') return 'Blocked';
  if (finding?.kind === 'suggestion') return 'Suggestion';
  if (isKnownDefect([first, ...others])) return 'Known defect';
  if (result?.cell === 'fp') return 'Fails, but the golden says Pass';
  return finding?.inBaseline ? 'Also in the baseline' : 'Possible new defect';
}

/** The checks that these causes show, which other lists leave out. */
export function checksIn({ leading, standing }: Causes): Set<CheckResult | undefined> {
  return new Set(
    [...leading, ...standing].flatMap(({ first, others }) => [first, ...others].map(({ check }) => check)),
  );
}

/** The heading of the causes that get a line each, such as `3 more findings (1 suggestion)`. */
export function listHeading(causes: Cause[], isAfterOthers: boolean): string {
  const suggestions = count(causes, ({ finding }) => finding?.kind === 'suggestion');
  const noun = suggestions === causes.length ? 'suggestion' : 'finding';
  const among = suggestions > 0 && suggestions < causes.length ? ` (${plural(suggestions, 'suggestion')})` : '';
  return `${plural(causes.length, isAfterOthers && noun === 'finding' ? 'more finding' : noun)}${among}`;
}

/** The requirement's words, the failing step, and expected and seen. */
export function explanationOf({ first }: Cause): Fact[] {
  const { change, check } = first;
  return present([
    ['Requirement', requirementOf(first)],
    ['Change', change?.kind === 'tester-worse' && change.message],
    ...(check ? factsOf(check) : []),
  ]);
}

/** How to reproduce it, and how to accept it. */
export function commandsOf(report: Report, { first, others }: Cause): Fact[] {
  const accepts = new Set([first, ...others].flatMap(({ change }) => change?.command ?? []));
  // Marking several items as defects is not the way to accept one renamed control. The gate's approval is.
  const [accept] = accepts.size === 1 ? accepts : [];
  return present([
    ['Reproduce', reproduceCommand(report, first)],
    ['To accept it', accept],
  ]);
}
