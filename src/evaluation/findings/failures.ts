// The failed checks of a run, each with what its recording tells of the failure.

import { type CheckResult, failureOf } from '../../schema/check.ts';
import type { RecordedFinding } from '../../schema/finding.ts';
import type { Failed } from '../../schema/outcome.ts';
import type { SpecReport } from '../../schema/report.ts';
import type { Step } from '../../schema/step.ts';
import { byId } from '../../utils/group.ts';

export interface Failure {
  spec: string;
  check: CheckResult;
  isBaselineReplay: boolean;
  /** Absent for imported results. */
  outcome?: Failed;
  /** The step that failed, and those before it. Without a recording there are none. */
  step?: Step;
  before: Step[];
  /** The id of the check for the feature that this one needs. */
  needs?: string;
  /** The step that failed worked when the tester recorded it, so the app has changed since. */
  isRegression: boolean;
  recorded?: RecordedFinding;
}

/** `lock` holds the recordings that the checks ran. */
export function failuresIn(
  spec: string,
  checks: CheckResult[],
  lock: SpecReport['lock'],
  isBaselineReplay = false,
): Failure[] {
  const stored = byId(lock?.checks);
  return checks
    .filter(({ verdict }) => verdict === 'fail')
    .map((check) => {
      const outcome = failureOf(check);
      const { recording, needs } = stored.get(check.id) ?? {};
      const steps = (outcome && recording?.steps.slice(0, outcome.step)) ?? [];
      // A known defect whose check now stops earlier, or on a broken page, has met another cause.
      const isAtKnownStep = recording?.verdict === 'fail' && outcome?.step === recording.steps.length;
      return {
        ...{ spec, check, isBaselineReplay, outcome, needs },
        step: steps.at(-1),
        before: steps.slice(0, -1),
        isRegression: Boolean(outcome && recording && !recording.written && !isAtKnownStep),
        recorded: isAtKnownStep && outcome?.cause === 'unmet' ? recording.finding : undefined,
      };
    });
}

/** A step could not be done, so the check never reached what it tests. */
export function isObstructed({ outcome }: Failure): boolean {
  return outcome?.cause === 'control-missing' || outcome?.cause === 'refused';
}

/** The step expected no uncaught error, console error or failed request, and there was one. */
export function isPageError({ step }: Failure): boolean {
  if (!step || !('expect' in step) || step.expect !== 'event' || !step.not) return false;
  return step.value === 'crash' || step.value === 'console' || step.value === 'request';
}
