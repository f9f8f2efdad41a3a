import { describe, expect, test } from 'vitest';
import { parseStep } from '../../src/project/checks/steps.ts';
import { formatLock } from '../../src/project/locks/format.ts';
import { parseLock } from '../../src/project/locks/lock.ts';
import { fingerprintOf } from '../../src/schema/key.ts';
import { describeStep } from '../../src/schema/step.ts';
import { meaningOf } from '../../src/schema/steps/meaning.ts';
import { draftOf, executeReply, faultOf } from '../../src/schema/steps/reply.ts';
import { toShortForm } from '../../src/schema/steps/short-form.ts';
import { mapTexts } from '../../src/tester/steps.ts';
import { digest } from '../../src/utils/digest.ts';
import { refusal, sample } from '../project/files/samples.ts';

const on = { role: 'button', name: 'Save' };

function lockWith(step) {
  const lock = JSON.parse(sample('locks', 'format-1.lock.json').text);
  lock.checks[0].recording.steps = [step];
  return parseLock({ path: 'a.lock.json', text: JSON.stringify(lock) });
}
const read = (step) => lockWith(step).checks[0].recording.steps[0];

test.each([
  [{ expect: 'order' }, 'needs the key "values". Two or more texts, in order.'],
  [{ expect: 'order', values: ['A'] }, 'fewer than 2 items'],
  [{ expect: 'text' }, 'needs the key "value"'],
  [{ expect: 'text', values: [] }, 'must not be empty'],
  [{ expect: 'text', value: ' ' }, 'must not be blank'],
  [{ expect: 'text', value: 'A', on }, 'unknown key "on"'],
  [{ expect: 'count', value: 'A' }, 'needs the key "n"'],
  [{ expect: 'state', value: 'checked' }, 'needs the key "on"'],
  [{ expect: 'state', on, value: 'disable' }, 'Did you mean "disabled"?'],
  [{ expect: 'status', value: 'fine' }, 'such as 404'],
  [{ expect: 'txet', value: 'A' }, 'Did you mean "text"?'],
  [{ do: 'fill', on }, 'needs the key "value"'],
  [{ do: 'drag', on }, 'needs the key "to"'],
  [{ on }, 'needs the key "do"'],
])('a lock with %j gets one error', (step, message) => {
  expect(refusal(() => read(step)).split('\n')).toEqual([expect.stringContaining(message)]);
});

describe('a step with fields that its kind ignores, as the first recorder kept them', () => {
  const firstFingerprint = (step) =>
    digest([
      step.do ? [step.do, step.value, step.dismiss] : [step.expect, step.not, step.in, step.value, step.values, step.n],
    ]);

  test.each([
    [
      { do: 'check', on, value: 'true' },
      { do: 'check', on },
    ],
    [
      { do: 'goto', on, peers: 'a', value: '/a' },
      { do: 'goto', value: '/a' },
    ],
    [
      { do: 'click', on, to: on },
      { do: 'click', on },
    ],
    [
      { expect: 'text', value: 'A', n: 1 },
      { expect: 'text', value: 'A' },
    ],
    [
      { expect: 'count', value: 'A', values: ['B'], n: 0 },
      { expect: 'count', value: 'A', n: 0 },
    ],
    [
      { expect: 'order', value: 'A', values: ['B'] },
      { expect: 'order', values: ['A', 'B'] },
    ],
    [
      { expect: 'url', in: 'Row', value: '/a' },
      { expect: 'url', value: '/a' },
    ],
    [{ expect: 'refused', value: 'required' }, { expect: 'refused' }],
    [
      { expect: 'changed', on, value: 'colour' },
      { expect: 'changed', on },
    ],
  ])('%j opens, and keeps its fingerprint when it is written back', (old, meaning) => {
    const { legacy: _legacy, ...step } = read(old);
    expect(step).toEqual(meaning);
    const again = parseLock({ path: 'a.lock.yml', text: formatLock(lockWith(old)) });
    expect(fingerprintOf(again.checks[0].recording.steps)).toBe(firstFingerprint(old));
  });

  test('a real field cannot be hidden among them to keep a fingerprint', () => {
    const strict = { expect: 'text', in: 'Row', value: 'Paid' };
    const weakened = read({ expect: 'text', value: 'Paid', legacy: { in: 'Row' } });
    expect(fingerprintOf([weakened])).not.toBe(fingerprintOf([strict]));
  });
});

test.each([
  [{ do: 'click' }, 'click needs "on".'],
  [{ do: 'fill', on: 'e1', value: '' }, undefined],
  [{ do: 'find', value: 'A' }, undefined],
  [{ expect: 'text', values: [] }, 'text needs "value" or "values".'],
  [{ expect: 'state', value: 'checked' }, 'state needs "on" or "in".'],
  [{ expect: 'flaw', value: 'ugly' }, 'flaw takes one of: broken, clipped, covered, low-contrast.'],
  [{ expect: 'order', values: ['A'] }, 'order needs another "values". Two or more texts, in order.'],
  [{ expect: 'judged', value: 'Is it clear?' }, 'judged needs "holds".'],
])('the model is told what is wrong with %j', (asked, fault) => {
  expect(faultOf(asked)).toBe(fault);
});

test('what the model adds to a kind is not recorded', () => {
  expect(draftOf({ expect: 'text', not: false, on: 'e1', in: '', value: 5, n: 1 })).toEqual({
    expect: 'text',
    value: '5',
  });
});

test.each([
  [{ rows: null, n: 3 }, 'the number of rows to be 3'],
  [{ rows: 'Tasks', min: 1, max: 5 }, 'the number of rows to be at least 1 and be at most 5, in the list "Tasks"'],
  [{ rows: null, equals: 'open', plus: -1 }, 'the number of rows to equal the remembered "open" minus 1'],
  [{ number: 'Open', as: 'open' }, 'the number for "Open" to be there (remembered as "open")'],
  [{ sorted: 'Price', descending: true }, 'the rows to be sorted by "Price", descending'],
  [{ see: 'Tea', position: -1 }, '"Tea" to be shown in the last row'],
  [{ options: ['S', 'M'], on: 'Size', only: true }, 'control "Size" to offer only "S", "M"'],
  [{ event: 'error', not: true }, 'no error message'],
])('%j is read, worded and written back', (value, words) => {
  const step = parseStep({ path: 'step', value });
  expect(describeStep(step)).toBe(`Expect ${words}`);
  expect(toShortForm(step)).toEqual(value);
});

test('a number needs something to be compared with', () => {
  expect(refusal(() => parseStep({ path: 'step', value: { rows: 'Tasks' } }))).toContain('Or give "min"');
  expect(faultOf({ expect: 'rows' })).toBe('rows needs one of: n, min, max, equals, plus, as.');
});

test('each declared field is part of what a step means, and has its placeholders filled', () => {
  const step = { expect: 'rows', in: 'a', equals: 'a', min: 1 };
  expect(meaningOf(step)).not.toEqual(meaningOf({ ...step, min: 0 }));
  expect(meaningOf({ do: 'click', on, peers: 'a' })).toEqual(['click', undefined, undefined]);
  const loud = (text) => text.toUpperCase();
  expect(mapTexts(step, loud)).toEqual({ expect: 'rows', in: 'A', equals: 'A', min: 1 });
  expect(mapTexts({ expect: 'state', on, peers: 'a', value: 'checked' }, loud)).toEqual({
    expect: 'state',
    on: { ...on, name: 'SAVE' },
    peers: 'a',
    value: 'checked',
  });
});

test('a model is offered a screenshot only with vision', () => {
  expect([true, false].map((vision) => JSON.stringify(executeReply(vision)).includes('"look"'))).toEqual([true, false]);
});
