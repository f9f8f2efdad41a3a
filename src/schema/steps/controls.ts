// Expectations about controls.

import * as Type from 'typebox/type';
import { flag, oneOf, optional, text } from '../fields.ts';
import { anyText, expectation, IN, MAYBE_ON, ON, quoted, textsOf, to, words } from './kind.ts';
import { describeTarget } from './target.ts';

const STATES = [
  'checked',
  'selected',
  'pressed',
  'expanded',
  'current',
  'disabled',
  'readonly',
  'invalid',
  'struck',
  'stands-out',
  'draggable',
  'new-tab',
] as const;

export const CONTROLS = {
  value: expectation({
    summary: 'A field holds exactly this value.',
    prompt: 'field on holds value',
    keyword: 'field',
    fields: { ...ON, value: text('The value, which may be empty.') },
    main: 'on',
    describe: (step) => `${describeTarget(step.on)} ${to(step)} hold "${step.value}"`,
  }),
  state: expectation({
    summary: 'A control, or something in a row, is in this state.',
    prompt: 'control on, or something in a row, is value (disabled, checked, selected, pressed, struck)',
    fields: { ...MAYBE_ON, ...IN, value: oneOf(STATES, 'The state.') },
    either: ['on', 'in'],
    main: 'on',
    describe: (step) => `${step.on ? describeTarget(step.on) : 'something'} ${to(step)} be ${step.value}`,
  }),
  options: expectation({
    summary: 'A select, or else the open list, menu or radio group, offers all of these. With `not`, it offers none.',
    prompt: 'select on, or the open list, offers values ("only":true: no others)',
    fields: {
      ...MAYBE_ON,
      ...IN,
      values: Type.Array(words('An option.'), { description: 'The options, in any order.', minItems: 1 }),
      only: flag('It offers no others.'),
    },
    main: 'values',
    describe: (step) =>
      `${step.on ? describeTarget(step.on) : 'the list'} ${to(step)} offer ${step.only ? 'only ' : ''}` +
      quoted(step.values, step.not && !step.only ? ' or ' : ', '),
  }),
  control: expectation({
    summary: "Some control's name holds the text.",
    prompt: "some control's or field's name holds one of values",
    fields: {
      ...IN,
      ...anyText(words('Words of its name, which must not be blank.')),
      aliases: optional(
        Type.Array(text(), { description: 'The names that heals have found the control under since.' }),
      ),
    },
    either: ['value', 'values'],
    main: 'value',
    describe: (step) => `a control named ${quoted(textsOf(step))} ${to(step)} be there`,
  }),
};
