// Evaluates a check again on the pages of its trace, as a fault would have left them. Replay finds controls and
// evaluates expectations from those pages alone, so this gives a replay's answer with no browser and no write.

import { describeExpectation, isAction, type Step } from '../../schema/step.ts';
import { describeTarget } from '../../schema/steps/target.ts';
import { type History, lastOf, type Moment } from '../expect/content.ts';
import { evaluate } from '../expect/evaluate.ts';
import { locate } from '../page/locate.ts';
import type { Trace, TracedStep, ViewChange } from './types.ts';

export interface Reevaluation {
  /** The position of the first step at which the page differs. */
  first?: number;
  /** How the check fails. */
  failure?: string;
}

export function reevaluate({ steps, history }: Trace, change: ViewChange): Reevaluation {
  const changed = history.map(change);
  const firstChanged = changed.findIndex((moment, index) => moment !== history[index]);
  const result: Reevaluation = {};
  const end = steps.findLastIndex(({ step }) => !isAction(step));
  for (const { step, moment, at, position } of steps.slice(0, end + 1)) {
    // The page may have gone on changing after this step looked at it.
    const isFinal = moment.state === history[at]?.state && moment.events === history[at].events;
    const sound = isFinal ? (history[at] as Moment) : moment;
    const faulty = isFinal ? (changed[at] as Moment) : change(moment, at);
    if (faulty === sound && (firstChanged < 0 || firstChanged >= at)) continue;
    result.first ??= position;
    const failure = failureOf(step, [...changed.slice(0, at), faulty]);
    if (failure && !failureOf(step, [...history.slice(0, at), sound])) return { ...result, failure };
  }
  return result;
}

/**
 * How the check fails if this action does nothing, as far as that is certain: up to the next action, after which only
 * a replay can tell what the page shows.
 */
export function failureWithout({ steps, history }: Trace, position: number): string | undefined {
  const start = steps.findIndex((traced) => traced.position === position);
  const { moment, at } = steps[start] as TracedStep;
  // A replay would scroll such a list to find what it lacks.
  if (moment.state.virtualized) return undefined;
  const idle = [...history.slice(0, at), moment, { state: moment.state, events: [], reacted: false }];
  for (const next of steps.slice(start + 1)) {
    const { step } = next;
    const failure = failureOf(step, [...history.slice(0, next.at), next.moment]) ? undefined : failureOf(step, idle);
    if (failure || isAction(step)) return failure;
  }
  return undefined;
}

function failureOf(step: Step, history: History): string | undefined {
  if (isAction(step)) {
    const isMissing = step.on && !step.optional && !locate(lastOf(history).state, step.on);
    return isMissing ? `There is no ${describeTarget(step.on)}.` : undefined;
  }
  const { holds, seen } = evaluate(step, history);
  return holds ? undefined : `Expected ${describeExpectation(step)}, but ${seen}.`;
}
