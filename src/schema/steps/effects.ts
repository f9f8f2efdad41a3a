// Expectations about where the last action led and what it caused.

import * as Type from 'typebox/type';
import { oneOf, optional, text } from '../fields.ts';
import { anyText, expectation, IN, MAYBE_ON, quoted, textsOf, to, words } from './kind.ts';
import { describeTarget } from './target.ts';

const EVENTS = [
  'notice',
  'success',
  'error',
  'validation',
  'dialog',
  'tab',
  'download',
  'clipboard',
  'console',
  'crash',
  'request',
] as const;

export const EFFECTS = {
  url: expectation({
    summary: 'The address has this path, query or fragment.',
    prompt: 'holds value',
    fields: anyText(words('A part of the address, which must not be blank.')),
    either: ['value', 'values'],
    main: 'value',
    describe: (step) => `the address ${to(step)} hold ${quoted(textsOf(step))}`,
  }),
  title: expectation({
    summary: "The document's title, which the browser's tab shows, holds the text.",
    prompt: "the tab's title holds value",
    fields: anyText(words('Words of the title, which must not be blank.')),
    either: ['value', 'values'],
    main: 'value',
    describe: (step) => `the document's title ${to(step)} hold ${quoted(textsOf(step))}`,
  }),
  status: expectation({
    summary: 'The page was served with this HTTP status.',
    fields: anyText(text('A status such as 404, or a class such as 2xx.', { pattern: '^[1-5](\\d\\d|xx)$' })),
    either: ['value', 'values'],
    main: 'value',
    describe: (step) => `the page's HTTP status ${to(step)} be ${textsOf(step).join(' or ')}`,
  }),
  event: expectation({
    summary: 'The last action caused an event of this kind.',
    prompt: 'the last action caused a value (success, error, notice, dialog, tab, download, clipboard)',
    fields: {
      value: oneOf(EVENTS, 'The kind of event.'),
      values: optional(Type.Array(text(), { description: 'Texts of which the event must hold one.' })),
    },
    main: 'value',
    describe({ not, value, values }) {
      const article = value === 'error' ? 'an' : 'a';
      const noun = value === 'success' || value === 'error' ? `${value} message` : value;
      return `${not ? 'no' : article} ${noun}${values?.length ? ` with ${quoted(values)}` : ''}`;
    },
  }),
  refused: expectation({
    summary: "A disabled control, or the browser's form validation, stopped the last action.",
    prompt: 'a disabled control or native validation stopped the last action',
    fields: {},
    describe: (step) => `that ${to(step)} be refused`,
  }),
  changed: expectation({
    summary: "The last action changed the page, a row, or a control's name, state or look.",
    prompt: 'the last action changed the page, or the look of on',
    fields: {
      ...MAYBE_ON,
      ...IN,
      value: optional(oneOf(['anything'], 'Lets any response count: a notice, a request, a download, a scroll.')),
    },
    main: 'on',
    describe: (step) => (step.value ? `anything ${to(step)} happen` : `${describeTarget(step.on)} ${to(step)} change`),
  }),
};
