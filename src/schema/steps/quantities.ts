// Expectations about a number: one that the page shows, or the number of rows in a list.

import * as Type from 'typebox/type';
import { optional } from '../fields.ts';
import { expectation, IN, IN_LIST, to, words } from './kind.ts';

const number = (description: string): Type.TOptional<Type.TNumber> => optional(Type.Number({ description }));

const QUANTITY = {
  n: number('The exact number. Or give "min", "max", "plus", "equals" or "as".'),
  min: number('The least that it may be.'),
  max: number('The most that it may be.'),
  equals: optional(words('The name of a number that an earlier step remembered with "as".')),
  plus: number('The difference from the number in "equals" or, without that, from when it was first seen.'),
  as: optional(words('Remembers the number under this name.')),
};
export type Quantity = Type.Static<Type.TObject<typeof QUANTITY>>;
const SOME_QUANTITY = ['n', 'min', 'max', 'equals', 'plus', 'as'] as const;

/** Whether the step asks nothing of its number but that it is there. */
export function onlyRemembers(step: Quantity): boolean {
  return step.as !== undefined && SOME_QUANTITY.every((key) => key === 'as' || step[key] === undefined);
}

function describeQuantity(step: Quantity & { not?: true }): string {
  const { n, min, max, equals, plus, as } = step;
  const offset = plus ? ` ${plus < 0 ? 'minus' : 'plus'} ${Math.abs(plus)}` : '';
  const claims = [
    n !== undefined && `be ${n}`,
    min !== undefined && `be at least ${min}`,
    max !== undefined && `be at most ${max}`,
    equals === undefined ? plus !== undefined && `move by ${plus}` : `equal the remembered "${equals}"${offset}`,
  ].filter(Boolean);
  return `${to(step)} ${claims.join(' and ') || 'be there'}${as === undefined ? '' : ` (remembered as "${as}")`}`;
}

export const QUANTITIES = {
  rows: expectation({
    summary: 'A list or table has so many rows.',
    prompt:
      'a list has n rows (those with value), or min, max, or plus (change); in: its heading; "as":NAME remembers the number, and "equals":NAME compares it later, with plus',
    fields: { ...IN_LIST, value: optional(words('Count only the rows that hold this text.')), ...QUANTITY },
    someOf: SOME_QUANTITY,
    main: 'in',
    describe: (step) => `the number of rows${step.value ? ` with "${step.value}"` : ''} ${describeQuantity(step)}`,
  }),
  number: expectation({
    summary: 'The number beside a label, or the value of a progress bar, slider or row of stars, is so much.',
    prompt: 'likewise the number by the label value, or of "progress bar", "slider", "stars"',
    fields: { ...IN, value: words('The label, or "progress bar", "slider" or "stars".'), ...QUANTITY },
    someOf: SOME_QUANTITY,
    main: 'value',
    describe: (step) => `the number for "${step.value}" ${describeQuantity(step)}`,
  }),
};
