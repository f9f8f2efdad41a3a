// Keeps every page that a check sees as it passes on the sound app, and what each of its actions wrote.

import type { Session } from '../../drivers/browser/types.ts';
import type { Check } from '../../schema/check.ts';
import { type ActionKind, isAction, type Step } from '../../schema/step.ts';
import type { Attempt } from '../attempt.ts';
import { lastOf } from '../expect/content.ts';
import { type ReplayOptions, replay } from '../replay/replay.ts';
import { whyBroken } from '../run/broken-page.ts';
import { type CheckTask, startOf } from '../run/result.ts';
import { mapTexts } from '../steps.ts';
import { overriding } from './overriding.ts';
import type { Trace, TracedStep } from './types.ts';

/** A trace, with what it takes to replay its check under a fault. */
export interface DryRun extends Trace {
  task: CheckTask;
  /** The steps as they are recorded, less those that only a model can judge. */
  recorded: Step[];
  /** What each placeholder stood for. */
  values: Map<string, string>;
  /** The longest that one step waited for the page to change by itself, in milliseconds. */
  waited: number;
  /** The addresses that were throttled or unavailable, though the check passed. */
  incidents: string[];
}

export type Traced = Omit<DryRun, 'task' | 'check'>;

const MAY_WRITE: ActionKind[] = ['click', 'doubleClick', 'check', 'uncheck', 'select', 'press', 'drag', 'upload'];

/** Nothing is healed or judged: the run itself has done that, and a fault is caught only by a check as it stands. */
export function replayOptionsOf(check: Check): ReplayOptions {
  const mayBeRefused = check.source.kind === 'probe' && check.class === 'constraint';
  return { model: null, written: check.recording?.written, mayBeRefused, whyBroken: whyBroken(check) };
}

const isAsserted = (step: Step): boolean => isAction(step) || step.expect !== 'judged';

/** The steps that can be replayed with no model. */
export function assertedSteps({ recording }: Check): Step[] {
  return recording?.steps.filter(isAsserted) ?? [];
}

/**
 * Replays a check with no fault. It gives nothing if the check does not pass again. Where the app can be reset, a check
 * that passes only after a reset is marked `alone`, and so gets one before each of its runs. Throws `Outage`.
 */
export async function dryRun(task: CheckTask): Promise<DryRun | undefined> {
  const { pool, check } = task;
  const run = (given: CheckTask): Promise<DryRun | undefined> =>
    pool.schedule(given.check.alone === true, () => pool.restarting(() => traceOnce(given)));
  return (await run(task)) ?? run(pool.setup.reset ? { ...task, check: { ...check, alone: true } } : task);
}

async function traceOnce(task: CheckTask): Promise<DryRun | undefined> {
  const { check, pool } = task;
  let result: DryRun | undefined;
  const tracer = createTracer((traced) => {
    result = { ...traced, task, check };
  });
  await pool.attempt({ ...startOf(task), wrap: tracer.wrap }, (attempt) =>
    tracer.replay(attempt, { steps: assertedSteps(check) }, replayOptionsOf(check)),
  );
  return result;
}

/** Traces one replay, whose session must go through `wrap`. `onPassed` is told only if the check passes. */
export function createTracer(onPassed: (traced: Traced) => void): {
  wrap(session: Session): Session;
  replay: typeof replay;
} {
  const steps: TracedStep[] = [];
  const waits = new Map<number, number>();
  let position = 0;

  const wrap = (session: Session): Session =>
    overriding(session, {
      async perform(action) {
        // The replay also acts by itself, as when it turns a list's pages to find the control of the next step.
        const traced = steps.findLast((one) => one.position === position && isAction(one.step));
        const isAimed = traced?.step.on !== undefined || action.do === 'press';
        if (!traced || !isAimed || !MAY_WRITE.includes(action.do)) return session.perform(action);
        const { result, ...written } = await session.interceptWrites(() => session.perform(action));
        Object.assign(traced, written);
        return result;
      },
      async nextChange(milliseconds) {
        const began = performance.now();
        const effects = await session.nextChange(milliseconds);
        if (effects) waits.set(position, (waits.get(position) ?? 0) + performance.now() - began);
        return effects;
      },
    });

  function noteStep(step: Step, { history, days }: Attempt): void {
    const dated = mapTexts(step, (text) => days.fill(text));
    steps.push({ position, step: dated, moment: { ...lastOf(history) }, at: history.length - 1 });
  }

  const tracedReplay: typeof replay = async (attempt, recording, options) => {
    const replayed = await replay(attempt, recording, {
      ...options,
      onStep(step, number) {
        position = recording.steps.slice(0, number).filter(isAsserted).length;
        options.onStep?.(step, number);
      },
      inspect(step) {
        if (isAsserted(step)) noteStep(step, attempt);
        options.inspect?.(step, attempt);
      },
    });
    if (replayed.outcome.status !== 'passed') return replayed;
    const recorded = replayed.steps.filter(isAsserted);
    const placeholders = JSON.stringify(recorded).match(/\{\{[^{}]+\}\}/g) ?? [];
    onPassed({
      ...{ recorded, steps, history: attempt.history },
      values: new Map(placeholders.map((name) => [name, attempt.reveal(name)])),
      waited: Math.max(0, ...waits.values()),
      incidents: attempt.session.incidents.map(({ url }) => url),
    });
    return replayed;
  };
  return { wrap, replay: tracedReplay };
}
