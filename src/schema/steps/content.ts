// Expectations about the text on the page.

import * as Type from 'typebox/type';
import { plural } from '../../utils/text.ts';
import { flag, optional } from '../fields.ts';
import { anyText, expectation, IN, IN_LIST, quoted, textsOf, to, words } from './kind.ts';

const SOUGHT = words('The text to look for, which must not be blank.');

const POSITION = Type.Integer({
  description: 'Look only in this row of the list: 1 is the first, and -1 the last.',
  not: { const: 0 },
});

function describePosition(position: number | undefined): string {
  if (position === undefined) return '';
  if (Math.abs(position) === 1) return ` in the ${position > 0 ? 'first' : 'last'} row`;
  return ` in row ${Math.abs(position)}${position > 0 ? '' : ' from the end'}`;
}

export const CONTENT = {
  text: expectation({
    summary: 'The text is on the page or, for a message, was in a notice since the last action.',
    prompt: 'value is shown (in row position: 1 first, -1 last)',
    keyword: 'see',
    fields: { ...IN, ...anyText(SOUGHT), position: optional(POSITION) },
    either: ['value', 'values'],
    main: 'value',
    describe: (step) => `${quoted(textsOf(step))} ${to(step)} be shown${describePosition(step.position)}`,
  }),
  count: expectation({
    summary: 'The text is on the page `n` times.',
    prompt: 'value is shown n times',
    fields: { ...IN, value: SOUGHT, n: Type.Integer({ description: 'How many times.', minimum: 0 }) },
    main: 'value',
    describe: (step) => `"${step.value}" ${to(step)} be shown ${plural(step.n, 'time')}`,
  }),
  order: expectation({
    summary: 'The texts are on the page in this order.',
    prompt: 'values are in this order',
    fields: { ...IN, values: Type.Array(SOUGHT, { description: 'Two or more texts, in order.', minItems: 2 }) },
    main: 'values',
    describe: (step) => `${quoted(step.values, ', ')} ${to(step)} be in this order`,
  }),
  sorted: expectation({
    summary: 'The rows of a list or table are sorted, from the lowest value unless `descending`.',
    prompt: 'rows ascend, or are "descending":true, by value (a column, label, title, price, date, stars)',
    fields: {
      ...IN_LIST,
      value: words('A column, a label that each row has, or "title", "price", "date" or "stars".'),
      descending: flag('The highest, latest or last in the alphabet comes first.'),
    },
    main: 'value',
    describe: (step) =>
      `the rows ${to(step)} be sorted by "${step.value}", ${step.descending ? 'descending' : 'ascending'}`,
  }),
  delta: expectation({
    summary: 'The number beside a label differs by `n` from when the label was first seen.',
    prompt: 'the number by the label value moved by n since first seen',
    fields: {
      ...IN,
      value: words('The label, which must not be blank.'),
      n: Type.Number({ description: 'The difference, which is negative for a fall.' }),
    },
    main: 'value',
    describe: (step) => `the number by "${step.value}" ${to(step)} move by ${step.n}`,
  }),
};
