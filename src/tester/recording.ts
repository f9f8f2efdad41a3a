import type { Check, Recording } from '../schema/check.ts';
import { fingerprintOf } from '../schema/key.ts';
import type { Step } from '../schema/step.ts';

/**
 * The check with these steps as its recording. With `failure`, it is the recording of a known defect, which keeps its
 * earlier `finding` while `observed` stays the same.
 */
export function withRecording(
  check: Check,
  steps: Step[],
  failure?: Pick<Recording, 'observed' | 'page' | 'finding'>,
  control = check.recording?.control,
): Check {
  const verdict = failure ? 'fail' : 'pass';
  const earlier = failure && failure.observed === check.recording?.observed ? check.recording?.finding : undefined;
  const { finding = earlier, ...seen } = { ...failure };
  const recording = {
    fingerprint: fingerprintOf(steps),
    verdict,
    ...seen,
    ...(finding && { finding }),
    steps,
  } as const;
  return { ...withoutRecording(check), recording: { ...recording, ...(control && { control }) } };
}

export function withoutRecording({ recording: _recording, blocked: _blocked, ...check }: Check): Check {
  return check;
}
