import type { Model } from '../../schema/model.ts';
import { blocked, explain, type Failed, type Outcome } from '../../schema/outcome.ts';
import { isAction, type Step } from '../../schema/step.ts';
import type { Attempt } from '../attempt.ts';
import { confirm } from '../live/confirm.ts';
import { type Advice, type Briefing, type Execution, execute } from '../live/execute.ts';
import { SHARED_DATA } from '../prompts.ts';
import { withoutRecording, withRecording } from '../recording.ts';
import { saveEvidence, traceSteps } from './evidence.ts';
import { type FreshReplay, freshReplay } from './fresh-replay.ts';
import { isAsRecorded } from './recorded.ts';
import { type CheckRun, type CheckTask, type Evidence, resultOf, startOf } from './result.ts';
import { type ListDependence, listDependence, readsSharedTotal } from './shared-data.ts';

export interface LiveRun extends CheckRun {
  /** What the model should do differently. It earns the check one more try; without that, this run stands. */
  advice?: string;
  /** Defects that the model saw beside the check. */
  noticed?: string[];
}

/** Has the model test a check, and stores its steps only if they replay in a fresh context. */
export async function runLive(task: CheckTask, model: Model, { hint, path }: Advice): Promise<LiveRun> {
  const noticed: string[] = [];
  const onNoticed = (defect: string): void => void noticed.push(defect);
  const first = await record(task, model, { hint, path, onNoticed });
  if (!first.advice) return { ...first, noticed };
  // The way to the screen may be what did not last, so the second try finds its own.
  const second = await record(task, model, { hint: [hint, first.advice].filter(Boolean).join('\n'), onNoticed });
  return { ...better(first, second), noticed };
}

/** The later try, unless only the earlier one left a recording. */
export function better(first: LiveRun, second: LiveRun): LiveRun {
  return first.check.recording && !second.check.recording ? first : second;
}

/**
 * Replays a new recording after the other checks have written their data, as the next run will. Gives nothing when it
 * still stands, and otherwise what to report if recording it again does no better.
 */
export async function recheck(task: CheckTask, run: LiveRun): Promise<LiveRun | undefined> {
  const { recording } = task.check;
  if (!recording) return undefined;
  const proof = await task.pool.schedule(task.check.alone === true, () => replayNew(task, recording));
  if (!isAsRecorded(proof, recording)) return notReplayed(task, recording.verdict, proof);
  return proof.dependence && !run.advice ? withDependence(task, run, proof) : undefined;
}

async function record(task: CheckTask, model: Model, briefing: Briefing): Promise<LiveRun> {
  const { pool, check } = task;
  const start = startOf(task);
  const ended = await pool.schedule(check.alone === true, async () => {
    let files: Evidence['files'];
    const onBlocked = async (attempt: Attempt): Promise<void> => {
      files = await saveEvidence(task, attempt, { trace: false });
    };
    const execution = await pool.restarting(() => execute({ check, start, ...briefing }, pool, model, onBlocked));
    if (execution.verdict === 'blocked') {
      const trace = await traceSteps(task, execution.steps);
      return unrecorded(task, execution.outcome, { ...execution, files: { ...files, trace } });
    }
    const mustBeAlone = !check.alone && execution.wrote && execution.steps.some(readsSharedTotal);
    return mustBeAlone ? execution : prove(task, execution, model);
  });
  if ('result' in ended) return ended;
  return pool.schedule(true, () => prove({ ...task, check: { ...check, alone: true } }, ended, model));
}

type Decided = Exclude<Execution, { verdict: 'blocked' }>;
type Proof = FreshReplay & { dependence?: ListDependence };

/** A recording is worth storing only if it replays with no healing and no judging. */
async function replayNew(
  task: CheckTask,
  { steps, verdict }: { steps: Step[]; verdict: 'pass' | 'fail' },
  author?: Model,
): Promise<Proof> {
  let dependence: ListDependence | undefined;
  const proof = await freshReplay(
    task,
    { steps },
    {
      model: null,
      trace: verdict === 'fail',
      ownLogin: verdict === 'fail',
      isNew: true,
      author,
      inspect(step, attempt) {
        const target = step.on;
        if (!task.pool.setup.reset) dependence ??= listDependence(step, attempt.state, target && attempt.find(target));
      },
    },
  );
  if (verdict === 'fail' || proof.outcome.status === 'passed') return { ...proof, dependence };
  return { ...proof, files: { ...proof.files, trace: proof.files?.trace ?? (await traceSteps(task, steps)) } };
}

async function prove(task: CheckTask, execution: Decided, model: Model): Promise<LiveRun> {
  const proof = await replayNew(task, execution, model);
  if (!isAsRecorded(proof, execution)) return notReplayed(task, execution.verdict, proof);
  const { outcome } = proof;
  const { observed } = execution;
  if (outcome.status === 'failed')
    return withDependence(task, await review(task, observed ?? '', outcome, proof, model), proof);
  const check = withRecording(task.check, proof.steps);
  const result = { ...resultOf(check, outcome, 'new', proof), ...(observed && { observed }) };
  return withDependence(task, { check, result }, proof);
}

async function review(
  task: CheckTask,
  observed: string,
  failure: Failed,
  proof: Proof,
  model: Model,
): Promise<LiveRun> {
  const { steps, scene, page } = proof;
  const { decision, reason } = await confirm({ ...task, steps, observed, scene }, model, task.pool.setup);
  if (decision === 'confirmed') {
    const check = withRecording(task.check, steps, { observed, page });
    return { check, result: { ...resultOf(check, failure, 'new', proof), observed, confirmed: true } };
  }
  if (decision === 'not-shown') {
    const run = unrecorded(task, blocked('not-confirmed', `A Fail was reported, but not shown. ${reason}`), proof);
    return { ...run, advice: `An earlier try reported "${observed}", and a reviewer objected: ${reason}` };
  }
  // Only the expectation that nothing demands is dropped. All that came before it has just replayed.
  const rest = steps.slice(0, -1);
  const outcome: Outcome = { status: 'dismissed', failure, reason, held: proof.held };
  if (rest.every(isAction)) {
    const advice = `An earlier try reported "${observed}", which is no defect: ${reason} Expect what the app rightly does.`;
    return { ...unrecorded(task, outcome, proof), advice };
  }
  const check = withRecording(task.check, rest);
  const evidence = { steps: rest, files: { screenshot: proof.files?.screenshot } };
  return { check, result: resultOf(check, outcome, 'new', evidence) };
}

function notReplayed(task: CheckTask, verdict: 'pass' | 'fail', proof: Proof): LiveRun {
  const replay = proof.outcome;
  const difference = explain(replay) ?? 'Every expectation held.';
  const outcome: Outcome =
    verdict === 'pass' && replay.status !== 'passed'
      ? { status: 'not-replayed', replay }
      : blocked('not-reproduced', `It failed, but could not be reproduced. ${difference}`);
  const advice = `An earlier try ended in ${verdict}, but replaying it in a fresh browser, with new values, gave: ${difference} Depend on nothing that varies. ${SHARED_DATA}`;
  return { ...unrecorded(task, outcome, proof), advice };
}

/** A list with one page may never get a second, so that recording is kept if the model finds no better one. */
function withDependence(task: CheckTask, run: LiveRun, proof: Proof): LiveRun {
  const { dependence } = proof;
  if (!dependence || !run.check.recording) return run;
  const advice = `An earlier try would not last. ${dependence.message} ${SHARED_DATA}`;
  if (dependence.isPaged) return { ...unrecorded(task, blocked('shared-data', dependence.message), proof), advice };
  return { ...run, result: { ...run.result, why: `It may not last. ${dependence.message}` }, advice };
}

function unrecorded(task: CheckTask, outcome: Outcome, evidence: Evidence): LiveRun {
  const check = { ...withoutRecording(task.check), blocked: explain(outcome) };
  return { check, result: resultOf(check, outcome, 'new', evidence) };
}
