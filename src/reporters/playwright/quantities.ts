// The code for expectations that count rows or read a number.

import { type ExpectationOf, isAction, type Step } from '../../schema/step.ts';
import { fold } from '../../utils/text.ts';
import { arrow, filled, literal } from './code.ts';

type Measured = ExpectationOf<'rows' | 'number'>;

export const listName = (step: { in?: string }): string => (step.in === undefined ? 'undefined' : filled(step.in));

function readOf(step: Measured): string {
  if (step.expect === 'number') {
    const scope = step.in === undefined ? "page.locator('body')" : `row(page, ${filled(step.in)})`;
    return `numberFor(${scope}, ${filled(step.value)})`;
  }
  const given = step.value !== undefined ? [listName(step), filled(step.value)] : step.in ? [listName(step)] : [];
  return `rowCount(${['page', ...given].join(', ')})`;
}

/** The name under which the number to compare with is kept. */
function baseOf({ expect, in: place, value, equals, plus }: Measured): string | undefined {
  if (equals !== undefined) return fold(equals);
  return plus === undefined ? undefined : ['first', expect, place, value].filter(Boolean).join(' ');
}

/** An expression that says whether the number is as expected, and is undefined when it cannot be read. */
export function comparisonOf(step: Measured): string {
  const base = baseOf(step);
  const conditions = (['n', 'min', 'max', 'plus'] as const)
    .flatMap((key) => (step[key] === undefined ? [] : `${key}: ${Number(step[key])}`))
    .concat(base === undefined ? [] : `equals: ${literal(base)}`);
  return `meets(page, await ${readOf(step)}, {${conditions.length > 0 ? ` ${conditions.join(', ')} ` : ''}})`;
}

/** The statement that follows an expectation with `as`. */
export function rememberedBy(step: Step): string[] {
  if (!isMeasured(step) || step.as === undefined) return [];
  return [`await remember(page, ${literal(fold(step.as))}, ${arrow(readOf(step))});`];
}

/** The statements to put before an action: they note the first value of each number that a later step sees move. */
export function firstValuesFor(later: Step[]): string[] {
  const notes = later
    .filter(isMeasured)
    .filter(({ plus, equals }) => plus !== undefined && equals === undefined)
    .map((step) => `await remember(page, ${literal(baseOf(step) ?? '')}, ${arrow(readOf(step))}, { first: true });`);
  return notes.length > 0 ? ['await app.settled();', ...new Set(notes)] : [];
}

function isMeasured(step: Step): step is Measured {
  return !isAction(step) && (step.expect === 'rows' || step.expect === 'number');
}
