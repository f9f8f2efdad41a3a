import { setTimeout as sleep } from 'node:timers/promises';
import { TargetUnavailable } from '../../drivers/browser/errors.ts';
import { retryDelay } from '../../drivers/browser/incidents.ts';
import type { Incident } from '../../drivers/browser/types.ts';
import type { Recording } from '../../schema/check.ts';
import { Outage } from '../../schema/errors.ts';
import { explain } from '../../schema/outcome.ts';
import { isAction } from '../../schema/step.ts';
import type { Attempt } from '../attempt.ts';
import { agree } from '../expect/readings.ts';
import { type Replay, type ReplayOptions, replay } from '../replay/replay.ts';
import { sceneOf, timeOf } from '../views.ts';
import { whyBroken } from './broken-page.ts';
import { stepPrinter } from './debug.ts';
import { saveEvidence } from './evidence.ts';
import { type CheckTask, type Evidence, startOf } from './result.ts';

const SCENE_CHARS = 4000;
/** An incident is waited out for this many times the time that an expectation is given. */
const INCIDENT_TIMEOUTS = 3;

export interface FreshReplay extends Replay, Pick<Evidence, 'files'> {
  /** The page on which it failed, for a model. */
  scene: string;
}

interface Options extends ReplayOptions {
  /** Keep a trace, unless it passes. */
  trace?: boolean;
  /** Log in anew, in case another check has ended the user's session. */
  ownLogin?: boolean;
  /** Save no screenshot or trace. */
  noEvidence?: boolean;
}

type Steps = Pick<Recording, 'steps' | 'page'> & Partial<Pick<Recording, 'verdict'>>;

/**
 * Replays steps in a fresh context. When throttling or a gateway error could explain the outcome, it waits and starts
 * again, and throws `Outage` if that goes on.
 */
export async function freshReplay(task: CheckTask, recording: Steps, options: Options): Promise<FreshReplay> {
  const { incidents, setup } = task.pool;
  let deadline: number | undefined;
  for (let tries = 0; ; tries++) {
    const { result, suspects, timeout } = await replayOnce(task, recording, options);
    const [incident] = suspects;
    if (!incident && !(result instanceof Outage)) return result;
    deadline ??= performance.now() + INCIDENT_TIMEOUTS * timeout;
    const left = deadline - performance.now();
    const isKnownToLast = suspects.every(({ url }) => incidents.lasting.has(url));
    if (tries === 0 || (left > 0 && !isKnownToLast)) {
      await sleep(Math.min(retryDelay(tries, incident), left), undefined, { signal: setup.signal }).catch(() => {});
      continue;
    }
    for (const { url } of suspects) incidents.lasting.add(url);
    if (result instanceof Outage) throw result;
    const wasEvaluated = result.outcome.status === 'passed' || result.outcome.cause === 'unmet';
    // The page may have needed the call to draw itself, unless another check has passed while it failed.
    const isUnrelated = ({ url, background, siteWide }: Incident): boolean | undefined =>
      (background && wasEvaluated) || ((background || siteWide) && incidents.passedWith.has(url));
    if (suspects.every(isUnrelated)) return result;
    // An app may have a call that always fails, and that other checks pass without. Even so, it is not called broken.
    const isRegression = recording.verdict === 'pass' && result.outcome.status !== 'passed';
    const flipsDefect = recording.verdict === 'fail' && result.outcome.status === 'passed';
    if (!isRegression && !flipsDefect && suspects.every(({ url }) => incidents.passedWith.has(url))) return result;
    throw new Outage('target', [...suspects.map(describeIncident), explain(result.outcome) ?? []].flat().join(' '));
  }
}

function transientIn({ session }: Attempt): Incident[] {
  return session.incidents.filter(({ code }) => code !== 'script-blocked');
}

function describeIncident({ url, status }: Incident): string {
  return `${url} kept giving ${status ? `status ${status}` : 'no connection'}.`;
}

async function replayOnce(
  task: CheckTask,
  recording: Steps,
  options: Options,
): Promise<{ result: FreshReplay | Outage; suspects: Incident[]; timeout: number }> {
  const { pool, check } = task;
  const debug = options.noEvidence ? undefined : task.debug;
  const began = performance.now();
  const tracer = task.isBaseline || options.ownLogin ? undefined : pool.tracerOf?.(task.spec.name, check);
  const trace = (options.trace === true || debug?.trace === true) && pool.setup.outDir !== undefined;
  async function run(attempt: Attempt): Promise<{ result: FreshReplay; suspects: Incident[] }> {
    // A page that has half loaded would look renamed, or changed, to a model.
    const beforeModel = (): void => {
      const incident = transientIn(attempt).find(({ url }) => !pool.incidents.passedWith.has(url));
      if (incident) throw new TargetUnavailable(describeIncident(incident), incident);
    };
    const onStep = debug?.printSteps ? stepPrinter(task, attempt) : undefined;
    const replayed = await (tracer?.replay ?? replay)(attempt, recording, {
      ...options,
      beforeModel,
      onStep,
      whyBroken: whyBroken(check),
    });
    const { outcome, place } = replayed;
    const transient = transientIn(attempt);
    const isSure = isUnaffected(replayed, recording);
    if (isSure && outcome.status === 'passed') for (const { url } of transient) pool.incidents.passedWith.add(url);
    const scene =
      outcome.status === 'failed' ? `${timeOf(attempt.state.now)}\n${sceneOf(attempt.history, SCENE_CHARS)}` : '';
    const evidence = { trace: trace && (outcome.status !== 'passed' || debug?.trace === true), place };
    const files = options.noEvidence ? {} : await saveEvidence(task, attempt, evidence);
    if (debug?.pause && outcome.status !== 'passed' && !options.ownLogin) {
      pool.setup.progress.info(`${check.id}: ${explain(outcome)}`);
      await debug.pause();
    }
    return { result: { ...replayed, scene, files }, suspects: isSure ? [] : transient };
  }
  try {
    return await pool.attempt(
      { ...startOf(task), trace, wrap: tracer?.wrap, ownLogin: options.ownLogin },
      async (attempt) => {
        const ended = await run(attempt).catch((error: unknown) => {
          if (error instanceof TargetUnavailable) return { result: error, suspects: [error.incident] };
          throw error;
        });
        return { ...ended, timeout: attempt.session.expectTimeout };
      },
    );
  } finally {
    pool.setup.spent('replay', (performance.now() - began) / 1000);
  }
}

/** A request that failed cannot explain something that appeared, nor a defect that shows just as it was recorded. */
function isUnaffected({ outcome, steps, page }: Replay, recording: Steps): boolean {
  if (outcome.status !== 'passed') return agree(page, recording.page);
  const last = steps.findLast((step) => !isAction(step));
  if (last === undefined || isAction(last) || last.not || last.n === 0) return false;
  return !['changed', 'rows', 'number'].includes(last.expect);
}
