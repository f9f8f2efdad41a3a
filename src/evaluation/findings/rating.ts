// The title, severity and kind of a finding.

import { type RecordedFinding, SEVERITIES } from '../../schema/finding.ts';
import { count } from '../../utils/group.ts';
import { clip, oneLine } from '../../utils/text.ts';
import { type Failure, isObstructed, isPageError } from './failures.ts';

type Rating = Pick<RecordedFinding, 'severity' | 'kind'>;

const CRITICAL: Rating = { severity: 'critical', kind: 'defect' };
const MAJOR: Rating = { severity: 'major', kind: 'defect' };
const MINOR: Rating = { severity: 'minor', kind: 'defect' };
const SUGGESTION: Rating = { severity: 'minor', kind: 'suggestion' };

/** By the id of a rule in the catalogue. Any other failure is a major defect. */
const RULE_RATINGS = new Map([
  ...['permissions', 'persistence'].map((rule) => [rule, CRITICAL] as const),
  ...['explained', 'legible', 'on-topic', 'visible-state'].map((rule) => [rule, MINOR] as const),
  ...['acknowledged', 'ask-first', 'empty-state', 'timestamps'].map((rule) => [rule, SUGGESTION] as const),
]);

/** A cause that keeps this many checks from their expectations blocks a main flow. */
const MAIN_FLOW_CHECKS = 3;
const MAX_TITLE_LENGTH = 200;

/** Defects before suggestions, then the most severe first. */
export function compareRatings(a: Rating, b: Rating): number {
  const rank = ({ kind, severity }: Rating): number =>
    (kind === 'defect' ? 0 : SEVERITIES.length) + SEVERITIES.indexOf(severity);
  return rank(a) - rank(b);
}

/** The worst rating among the failures of one cause. Where some have a recorded one, only a regression can add to it. */
export function ratingOf(failures: Failure[]): Rating {
  if (count(failures, isObstructed) >= MAIN_FLOW_CHECKS) return CRITICAL;
  const isRecorded = failures.some(({ recorded }) => recorded);
  const ratings = failures.flatMap((one) => one.recorded ?? (!isRecorded || one.isRegression ? estimate(one) : []));
  const [{ severity, kind } = MAJOR] = ratings.sort(compareRatings);
  return { severity, kind };
}

function estimate(failure: Failure): Rating {
  const { check, outcome, step, isRegression } = failure;
  if (outcome?.cause === 'broken-page' || (isPageError(failure) && step?.value === 'crash')) return CRITICAL;
  // The rule says nothing of a step that failed on the way to testing it.
  if (isObstructed(failure)) return MAJOR;
  const { kind, ref = '' } = check.source ?? {};
  const rating = ((kind === 'rule' || kind === 'probe') && RULE_RATINGS.get(ref)) || MAJOR;
  return isRegression && rating === SUGGESTION ? MINOR : rating;
}

/** `failures` starts with the one that shows the cause best. */
export function titleOf(failures: [Failure, ...Failure[]]): string {
  const recorded = failures.find((failure) => failure.recorded)?.recorded;
  return clip(oneLine(recorded?.title ?? describe(failures[0], failures.length > 1)), MAX_TITLE_LENGTH);
}

function describe(failure: Failure, isShared: boolean): string {
  const { check, outcome, step } = failure;
  const control = step?.on;
  // When one check lacks a control in one row, it is usually the row that is missing.
  if (outcome?.cause === 'control-missing' && control?.name && (isShared || !control.near))
    return `There is no ${control.role} "${control.name}".`;
  if (outcome && isShared && (isObstructed(failure) || isPageError(failure) || outcome.cause === 'broken-page'))
    return outcome.seen.charAt(0).toUpperCase() + outcome.seen.slice(1);
  return `Fails: ${check.text}`;
}
