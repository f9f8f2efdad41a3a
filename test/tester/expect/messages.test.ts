import { expect, test } from 'vitest';
import { at, group, holds, text } from './pages.ts';

const toast = (said, tone) => at([{ ...group('status', said), tone }], { events: [{ kind: 'notice', text: said }] });
/** Whether each of these holds: success, error, no success, no error. */
const verdicts = (...history) =>
  [undefined, true].flatMap((not) =>
    ['success', 'error'].map((value) => holds({ expect: 'event', value, not }, ...history)),
  );
const SUCCESS = [true, false, false, true];
const ERROR = [false, true, true, false];
const SILENCE = [false, false, true, true];
const UNCLEAR = [false, false, false, false];

test.each([
  ['Task saved', undefined, SUCCESS],
  ['Task deleted', 'error', SUCCESS],
  ['"Fix the error" was added', undefined, SUCCESS],
  ['保存成功', undefined, SUCCESS],
  ['Klart!', 'success', SUCCESS],
  ['The task could not be saved', undefined, ERROR],
  ['Upload unsuccessful', undefined, ERROR],
  ['Already added', undefined, ERROR],
  ['Hoppsan', 'error', ERROR],
  ['Hoppsan', undefined, UNCLEAR],
  ['Saved', 'error', UNCLEAR],
])('the notice "%s", drawn as %s', (said, tone, expected) => {
  expect(verdicts(at([]), toast(said, tone))).toEqual(expected);
});

test('what the check typed does not set the tone', () => {
  expect(verdicts(at([], { typed: 'Invalid login' }), toast('Invalid login created'))).toEqual(SUCCESS);
});

test('a new line is a message only if it says so or is red', () => {
  const red = { ...text('Name is required'), colour: 'red' };
  expect(verdicts(at([]), at([red]))).toEqual(ERROR);
  expect(verdicts(at([red]), at([red]))).toEqual(SILENCE);
  expect(verdicts(at([]), at(['Thank you for your order']))).toEqual(SUCCESS);
  expect(verdicts(at([]), at(['Completed', 'Must have 8 characters']))).toEqual(SILENCE);
});

test('a success beside an error is none', () => {
  const events = ['Saved', 'Request failed'].map((said) => ({ kind: 'notice', text: said }));
  expect(verdicts(at([]), at([], { events }))).toEqual([false, true, false, false]);
});
