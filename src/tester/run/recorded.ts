import type { Check, Heal, Recording } from '../../schema/check.ts';
import { explain, type Failed, type Outcome } from '../../schema/outcome.ts';
import { isAction } from '../../schema/step.ts';
import { agree } from '../expect/readings.ts';
import { withRecording } from '../recording.ts';
import { isOlderRefusalProbe } from '../replay/format-1.ts';
import { NO_EXPECTATION, type Replay } from '../replay/replay.ts';
import { type FreshReplay, freshReplay } from './fresh-replay.ts';
import { type CheckRun, type CheckTask, resultOf } from './result.ts';

/** Replays a recording. An outcome that differs from the recorded one counts only if a fresh context repeats it. */
export async function runRecorded(task: CheckTask, recording: Recording, renames?: Heal[]): Promise<CheckRun> {
  const { check } = task;
  if (recording.steps.every(isAction)) return { check, result: resultOf(check, NO_EXPECTATION, 'replayed', recording) };
  const first = await replayWithControl(task, recording, { renames, isRetry: false });
  const replays = isAsRecorded(first, recording)
    ? [first]
    : [first, await replayWithControl(task, recording, { renames, isRetry: true })];
  const run = conclude(check, recording, replays);
  return recording.written ? { ...run, check } : run;
}

/** A known defect is as recorded while its own expectation fails, whatever else the page now says. */
export function isAsRecorded({ outcome, page }: Replay, { verdict }: Pick<Recording, 'verdict'>): boolean {
  return verdict === 'pass' ? outcome.status === 'passed' : page !== undefined;
}

/** Turns one replay that was as recorded, or two in a row, into the check's result and its next recording. */
export function conclude(check: Check, recording: Recording, replays: FreshReplay[]): CheckRun {
  const [first, last] = [replays[0], replays.at(-1)] as [FreshReplay, FreshReplay];
  const run = (outcome: Outcome, shown = last, next = check): CheckRun => ({
    check: next,
    result: resultOf(check, outcome, 'replayed', shown),
  });
  if (last.outcome.status === 'blocked') return run(last.outcome);
  if (last.outcome.status === 'passed') {
    if (first.outcome.status === 'passed') return run(last.outcome, last, withRecording(check, last.steps));
    if (first.outcome.status === 'blocked') return run(last.outcome);
    if (recording.verdict === 'pass') return run({ status: 'flaky', failure: first.outcome, held: last.outcome.held });
    return withFlag(run(first.outcome, { ...first, files: {} }), 'flaky');
  }
  if (first.outcome.status !== 'failed') {
    return first.outcome.status === 'passed' ? withFlag(run(last.outcome), 'flaky') : run(last.outcome);
  }
  // A failure never rewrites a recording that passed: its expectations are what the gate holds the app to.
  if (!isAsRecorded(last, recording)) return withFlag(run(last.outcome), 'confirmed');
  const { observed, page } = recording;
  const defect = withFlag(run(last.outcome, last, withRecording(check, last.steps, { observed, page })), 'confirmed');
  return observed && agree(last.page, page) ? { ...defect, result: { ...defect.result, observed } } : defect;
}

function withFlag({ check, result }: CheckRun, flag: 'flaky' | 'confirmed'): CheckRun {
  return { check, result: { ...result, [flag]: true } };
}

/**
 * A form that takes nothing at all refuses a mistake too. So a refusal, or the end of a known defect, counts only if the
 * recording's control run, which sends the same form with valid values, still passes.
 */
async function replayWithControl(
  task: CheckTask,
  recording: Recording,
  { renames, isRetry }: { renames?: Heal[]; isRetry: boolean },
): Promise<FreshReplay> {
  const { model, settings } = task.pool.setup;
  const { control, verdict } = recording;
  const options = { model, heal: settings.heal, renames, ownLogin: isRetry, written: recording.written };
  const mayBeRefused = control !== undefined || isOlderRefusalProbe(task.check, recording);
  if (isRetry && task.debug?.printSteps)
    task.pool.setup.progress.info(`${task.check.id}: once more, in a fresh browser`);
  const main = await freshReplay(task, recording, { ...options, mayBeRefused, trace: isRetry || verdict === 'fail' });
  if (!control || main.outcome.status !== 'passed' || (verdict === 'pass' && !main.refused)) return main;
  const { outcome } = await freshReplay(task, { steps: control, verdict: 'pass' }, { ...options, noEvidence: true });
  if (outcome.status === 'passed') return main;
  const { step, expected } = main.outcome.held.at(-1) ?? main.outcome.held[0];
  const seen = `the form does not take valid values either (${explain(outcome)})`;
  return { ...main, outcome: { status: 'failed', step, cause: 'broken-page', expected, seen } satisfies Failed };
}
