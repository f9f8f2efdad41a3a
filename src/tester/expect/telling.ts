import type { Expectation, ExpectationKind } from '../../schema/step.ts';
import { textsOf } from '../../schema/steps/kind.ts';
import { onlyRemembers } from '../../schema/steps/quantities.ts';
import { fold } from '../../utils/text.ts';
import { type History, mentions } from './content.ts';
import { evaluate } from './evaluate.ts';

const GUARDS: ExpectationKind[] = ['count', 'delta', 'state', 'rows', 'number'];

/** Whether an expectation that holds says anything about the actions: one that held all along does not. */
export function isTelling(expectation: Expectation, history: History): boolean {
  if (onlyRemembers(expectation)) return false;
  if (history.length === 1 || expectation.expect === 'judged') return true;
  const { expect, not } = expectation;
  const wasTyped = (text: string): boolean => history.some(({ typed }) => typed && mentions(fold(typed), text));
  if (expect === 'text' && not && textsOf(expectation).some(wasTyped)) return true;
  return history.slice(0, -1).some((_, index) => !evaluate(expectation, history.slice(0, index + 1)).holds);
}

/** Whether it can state that nothing happens, which is at times the very behaviour that is checked. */
export function isGuard(expectation: Expectation): boolean {
  return expectation.not === true || (GUARDS.includes(expectation.expect) && !onlyRemembers(expectation));
}

/** Whether it could hold only because the app has not answered the last action yet. */
export function couldHoldEarly(expectation: Expectation, history: History): boolean {
  if (isGuard(expectation) || onlyRemembers(expectation) || history.length === 1) return true;
  return evaluate(expectation, history.slice(0, -1)).holds;
}
