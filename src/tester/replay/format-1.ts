// How recordings of format 1 are replayed. These cannot be migrated when a lock is read: marking a step as optional, or
// a probe as refusable, would change its key, and the pull request that upgrades Specgate would then edit its checks.

import type { Check, Recording } from '../../schema/check.ts';
import { isAction, type Step } from '../../schema/step.ts';

const CLOSES_BANNER =
  /^(?:(?:accept|allow|reject|decline) (?:all|(?:all )?cookies)|(?:only )?(?:necessary|essential) (?:only|cookies(?: only)?)|got it|no,? thanks|skip (?:the )?tour)\W*$/i;

/** Format 1 holds the click that closed a banner, which is not there on every visit. */
export function closesBanner(steps: Step[], index: number): boolean {
  const [step, next] = steps.slice(index);
  return next !== undefined && isAction(next) && CLOSES_BANNER.test(step?.on?.name ?? '');
}

/**
 * Probes that were recorded without a control run end in one expectation, that a mistake is not accepted, and many of
 * them passed by a refusal. That expectation is still evaluated, and a refusal never ends a known defect.
 */
export function isOlderRefusalProbe({ source, class: kind }: Check, { verdict, steps }: Recording): boolean {
  const [only, ...others] = steps.flatMap((step) => (isAction(step) ? [] : [step]));
  const isOfMistake = source.kind === 'probe' && kind === 'constraint' && source.ref !== 'permissions';
  const entersValue = steps.some((step) => isAction(step) && step.value !== undefined);
  const expectsRefusal = only?.not === true || only?.expect === 'control';
  return isOfMistake && verdict === 'pass' && entersValue && others.length === 0 && expectsRefusal;
}
