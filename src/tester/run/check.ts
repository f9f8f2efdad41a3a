import type { Check, Heal } from '../../schema/check.ts';
import { Outage, StepError, UnusableReply } from '../../schema/errors.ts';
import { blocked, type Outcome } from '../../schema/outcome.ts';
import { type Action, isAction } from '../../schema/step.ts';
import { InputError, messageOf } from '../../utils/errors.ts';
import { better, type LiveRun, recheck, runLive } from './live.ts';
import { runRecorded } from './recorded.ts';
import { type CheckRun, type CheckTask, resultOf } from './result.ts';

export interface RunOptions {
  /** Why the check is new in this run, if it is. */
  why?: string;
  /** Advice on testing it, by its writer or by a person. */
  hint?: string;
  /** The steps to the screen on which a live run begins. */
  path?: Action[];
  /** Run it live although it has a recording. */
  redo?: boolean;
  /** Run it live if it was stored as blocked, or if its recording can no longer prove anything. */
  retryBlocked?: boolean;
  /** Never run it live. */
  replayOnly?: boolean;
  renames?: Heal[];
}

/** Replays a check or, where it must, has the model test it. No fault of model, browser or target becomes a Fail. */
export function runCheck(task: CheckTask, options: RunOptions): Promise<LiveRun> {
  return decide(task, options).catch((error: unknown) => runOfError(task, error));
}

/** Makes sure that a new recording survives the data of the other checks. With `mayRecord`, one that does not is redone. */
export async function recheckNew(task: CheckTask, run: LiveRun, mayRecord: boolean): Promise<LiveRun> {
  const { model } = task.pool.setup;
  try {
    const unstable = await recheck(task, run);
    if (!unstable || !mayRecord || !model) return unstable ?? run;
    return withReason(better(unstable, await runLive(task, model, { hint: unstable.advice })), run.result.why);
  } catch (error) {
    // The recording has replayed once, so an outage is no reason to lose it.
    return error instanceof Outage ? run : runOfError(task, error);
  }
}

async function decide(task: CheckTask, options: RunOptions): Promise<LiveRun> {
  const { check, pool } = task;
  const { recording } = check;
  const { why, hint, path, redo, retryBlocked } = options;
  const model = options.replayOnly || check.source.kind === 'probe' || recording?.written ? null : pool.setup.model;
  const live = async (reason: string, advice = hint): Promise<LiveRun> => {
    if (!model) throw new Outage('model', 'It has no recording, and no model is configured.');
    return withReason(await runLive(task, model, { hint: advice, path }), reason);
  };
  if (redo && model) return live('It was run again on request.');
  if (recording) {
    const run = await pool.schedule(check.alone === true, () => runRecorded(task, recording, options.renames));
    const outdated = model && whyOutdated(check, run, retryBlocked);
    if (outdated) return live(outdated);
    return why ? withReason({ ...run, result: { ...run.result, origin: 'new' } }, why) : run;
  }
  if (check.blocked !== undefined && retryBlocked && model) {
    return live(
      'It was blocked before.',
      [hint ?? [], `An earlier run was blocked: ${check.blocked}`].flat().join('\n'),
    );
  }
  const message =
    check.blocked ?? (pool.setup.noModel ? 'It has no recording, and this run uses no model.' : undefined);
  if (message === undefined) return live(why ?? 'It had no recording.');
  return { check, result: resultOf(check, blocked('no-recording', message), 'replayed') };
}

/** Why the recording should be made anew. A failing expectation is never a reason. */
function whyOutdated(
  { recording }: Check,
  { result: { outcome } }: CheckRun,
  retryBlocked = false,
): string | undefined {
  if (outcome?.status === 'blocked' && outcome.cause === 'no-expectation' && retryBlocked) return outcome.message;
  const end = recording?.steps.at(-1);
  const lackedControl = recording?.verdict === 'fail' && end && !isAction(end) && end.expect === 'control' && !end.not;
  return lackedControl && outcome?.status === 'passed' ? 'The feature that was missing is there now.' : undefined;
}

function withReason(run: LiveRun, why: string | undefined): LiveRun {
  return { ...run, result: { why, ...run.result } };
}

function runOfError({ check, pool }: CheckTask, error: unknown): CheckRun {
  if (error instanceof InputError) throw error;
  const run = (outcome: Outcome): CheckRun => ({
    check,
    result: resultOf(check, outcome, check.recording ? 'replayed' : 'new'),
  });
  if (error instanceof Outage) return run({ status: 'not-run', outage: error.kind, message: error.message });
  if (error instanceof UnusableReply) return run(blocked('unusable-reply', error.message));
  if (error instanceof StepError) return run(blocked('unsupported-step', error.message));
  const message = `This is a bug in Specgate, not in the app: ${pool.setup.secrets.redact(messageOf(error))}`;
  pool.setup.progress.warn(`${check.id}: ${message}\n${error instanceof Error ? error.stack : ''}`);
  // The gate counts a recorded check that becomes blocked against the change, which is not at fault here.
  return run(check.recording ? { status: 'not-run', outage: 'internal', message } : blocked('internal-error', message));
}
