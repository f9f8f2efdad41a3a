import type { Highlight } from '../../drivers/browser/types.ts';
import type { Heal, Recording } from '../../schema/check.ts';
import { StepError } from '../../schema/errors.ts';
import type { Model } from '../../schema/model.ts';
import { type Blocked, blocked, type Failed, type Held, type Passed } from '../../schema/outcome.ts';
import {
  type Action,
  describeExpectation,
  describeStep,
  type Expectation,
  isAction,
  type Step,
  type Target,
} from '../../schema/step.ts';
import { describeTarget } from '../../schema/steps/target.ts';
import type { Attempt, Evaluation } from '../attempt.ts';
import { failureOf } from '../expect/failure.ts';
import { agree } from '../expect/readings.ts';
import { findControls } from './by-name.ts';
import { closesBanner } from './format-1.ts';
import { heal } from './heal.ts';
import { judge, narrowAnswer, storedAnswer } from './judge.ts';
import { PageSearch } from './paging.ts';

export const NO_EXPECTATION = blocked('no-expectation', 'Its steps expect nothing, so they prove nothing.');

export interface ReplayOptions {
  /** For heals that need a decision, and for judged expectations whose evidence has changed. */
  model: Model | null;
  /** `false` is the user's strict mode. Left out, nothing is healed either. */
  heal?: boolean;
  /** A person wrote the steps: controls are found by name and never healed, and every step must work. */
  written?: boolean;
  /** Called before each step, with its position counted from 1. */
  onStep?: (step: Step, position: number) => void;
  /** Renames that other checks of this run have proved. */
  renames?: Heal[];
  /** The recording is new, so a judged page that differs already is a flaw of the recording, and is not judged again. */
  isNew?: boolean;
  /** The model that has just made the recording. It says what each judged answer rests on. */
  author?: Model;
  /** The steps try what must not be possible: when the app refuses one, go straight to the last expectation. */
  mayBeRefused?: boolean;
  /** Called before a model is needed. It may throw, to end the replay instead. */
  beforeModel?: () => void;
  /** Says why an expectation that holds proves nothing on this page. */
  whyBroken?: (expectation: Expectation, attempt: Attempt) => string | undefined;
  /** Called on the page on which a step's control was found, or its expectation held. */
  inspect?: (step: Step, attempt: Attempt) => void;
}

export interface Replay {
  outcome: Passed | Failed | Blocked;
  /** The steps, with healed locators and renewed answers. */
  steps: Step[];
  heals: Heal[];
  /** The expectations that held, also when a later one did not. */
  held: Held[];
  /** Under `mayBeRefused`: the app refused a step. */
  refused?: true;
  /** When the last step is an expectation that did not hold: see `Recording.page`. */
  page?: string;
  /** Where on the page it failed. */
  place?: Highlight;
}

/** Runs recorded steps and evaluates every expectation again. Throws `Outage` and `UnusableReply`. */
export async function replay(
  attempt: Attempt,
  recording: Pick<Recording, 'steps' | 'page'>,
  options: ReplayOptions,
): Promise<Replay> {
  const progress: Omit<Replay, 'outcome'> = { steps: [...recording.steps], heals: [], held: [] };
  const { held } = progress;
  // A new recording must stand without turning pages, so that one which leans on a first page is caught.
  const pages = options.isNew
    ? undefined
    : new PageSearch(attempt, recording.page !== undefined || options.mayBeRefused === true);
  const lastExpectation = recording.steps.findLastIndex((step) => !isAction(step));
  const failed = (index: number, cause: Failed['cause'], expected: string, seen: string): Replay => ({
    ...progress,
    outcome: {
      status: 'failed',
      step: index + 1,
      cause,
      expected: attempt.reveal(expected),
      seen: attempt.reveal(seen),
    },
  });

  for (const [index, recorded] of recording.steps.entries()) {
    if (progress.refused && index !== lastExpectation) continue;
    // Actions after the last expectation only clean up, so they cannot change the verdict.
    const isCleanUp = index > lastExpectation && !options.written;
    options.onStep?.(recorded, index + 1);
    try {
      const resolve = (): Promise<Step | undefined> =>
        options.written
          ? findControls(attempt, recorded)
          : locate(attempt, recording.steps, index, progress, { ...options, heal: options.heal && !isCleanUp });
      const step = await resolve().catch(async (error: unknown) => {
        if (error instanceof StepError && error.kind === 'gone' && (await pages?.turnTo(recorded))) return resolve();
        throw error;
      });
      if (!step) continue;
      if (!options.written) progress.steps[index] = step;
      if (isAction(step)) {
        options.inspect?.(step, attempt);
        await act(attempt, step, recording.steps[index + 1]);
        continue;
      }
      const isLast = index === recording.steps.length - 1;
      const evaluate = async (): Promise<Assessment & { page?: string }> => {
        const result = await assess(attempt, step, isLast ? recording.page : undefined, options);
        return result.holds || !isLast ? result : { ...result, page: failureOf(step, attempt.history, attempt.days) };
      };
      const here = await evaluate();
      const isElsewhere = await (here.holds ? pages?.refutes(step) : pages?.turnTo(step));
      const { expectation, holds, expected, seen, place, page } = isElsewhere ? await evaluate() : here;
      if (!options.written) progress.steps[index] = expectation;
      if (page !== undefined) progress.page = page;
      const problem = holds ? options.whyBroken?.(step, attempt) : seen;
      if (problem !== undefined) return { ...failed(index, holds ? 'broken-page' : 'unmet', expected, problem), place };
      options.inspect?.(step, attempt);
      held.push({ step: index + 1, expected, seen });
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      if (isCleanUp) break;
      if (error.kind === 'unsupported') {
        const message = `Step ${index + 1} (${describeStep(recorded)}): ${error.message}`;
        return { ...progress, outcome: blocked('unsupported-step', message, index + 1) };
      }
      if (error.kind !== 'refused' || !options.mayBeRefused) {
        const cause = error.kind === 'gone' ? 'control-missing' : 'refused';
        const ref = recorded.on && attempt.find(recorded.on)?.ref;
        return { ...failed(index, cause, describeStep(recorded), error.message), place: ref ? { ref } : undefined };
      }
      progress.refused = true;
    }
  }
  const [first, ...rest] = held;
  return { ...progress, outcome: first ? { status: 'passed', held: [first, ...rest] } : NO_EXPECTATION };
}

/** The step itself when its control is there, a copy that names the control it has become, or nothing to skip it. */
async function locate(
  attempt: Attempt,
  steps: Step[],
  index: number,
  { heals }: Pick<Replay, 'heals'>,
  options: ReplayOptions,
): Promise<Step | undefined> {
  const step = steps[index] as Step;
  const target = step.on;
  if (!target || attempt.find(target)) return step;
  if (isAction(step) && (step.optional || closesBanner(steps, index))) return undefined;
  if (await attempt.waitFor(target, () => attempt.find(target) !== undefined)) return step;
  const renames = [...heals, ...(options.renames ?? [])];
  const ref = options.heal && (await heal(attempt, { target, steps, index, renames }, options))?.ref;
  if (!ref) throw new StepError('gone', whyNotFound(attempt, target, options));
  const located = attempt.record(ref);
  heals.push({ step: index + 1, before: target, after: located.on });
  return { ...step, ...located };
}

function whyNotFound(attempt: Attempt, target: Target, { heal }: ReplayOptions): string {
  const control = describeTarget(target);
  if (target.nth === undefined && attempt.find({ ...target, nth: 1 })) return `There is more than one ${control}.`;
  return `There is no ${control}${heal === false ? ', and healing is off' : ''}.`;
}

/** A control may be disabled only until something has loaded, so a refused action is tried again as the page changes. */
async function act(attempt: Attempt, action: Action, next: Step | undefined): Promise<void> {
  const deadline = performance.now() + attempt.session.expectTimeout;
  for (;;) {
    try {
      return await attempt.act(action);
    } catch (error) {
      if (!(error instanceof StepError) || error.kind !== 'refused') throw error;
      if (next && !isAction(next) && next.expect === 'refused') return;
      const [refusedOn, left] = [attempt.state, deadline - performance.now()];
      if (left <= 0 || !(await attempt.until(() => attempt.state !== refusedOn, left))) throw error;
    }
  }
}

type Assessment = Omit<Evaluation, 'found'> & { expectation: Expectation };

/** `knownFailure` spares the wait for an expectation that fails just as it did when it was recorded. */
async function assess(
  attempt: Attempt,
  expectation: Expectation,
  knownFailure: string | undefined,
  { model, isNew, author, beforeModel }: ReplayOptions,
): Promise<Assessment> {
  if (expectation.expect === 'judged') {
    const stored = await storedAnswer(attempt, expectation);
    if (!stored) beforeModel?.();
    if (!stored && isNew) throw new StepError('unsupported', 'The page that was judged differs from run to run.');
    const kept = stored && author ? await narrowAnswer(attempt, expectation, stored, author) : stored;
    const answer = kept ?? (await judge(attempt, expectation, model));
    const holds = answer.holds !== (expectation.not === true);
    const [expected, seen] = [describeExpectation(expectation), `the model judged ${holds ? 'so' : 'otherwise'}`];
    return { expectation: { ...expectation, answer }, holds, expected: attempt.reveal(expected), seen };
  }
  const failsAsKnown = (): boolean =>
    knownFailure !== undefined && agree(failureOf(expectation, attempt.history, attempt.days), knownFailure);
  return { expectation, ...(await attempt.verify(expectation, failsAsKnown)) };
}
