import { expect, test } from 'vitest';
import { newEventsText } from '../../../src/tester/page/events.ts';
import { renderChange } from '../../../src/tester/page/render.ts';
import { at, group } from '../expect/pages.ts';

const rows = (count, name = 'Parcel') =>
  Array.from({ length: count }, (_, index) => group('listitem', `${name} ${index}`, 'On its way to the depot'));
const page = (...children) => at(children).state;
const over = (...children) => at([], { root: group('dialog', 'New parcel'), behind: group('page', ...children) }).state;

test('what changed behind a dialog is shown, also when the dialog has only just opened', () => {
  const added =
    'Behind the dialog:\nafter: - Parcel 1 | On its way to the depot\nnow: - Parcel 2 | On its way to the depot';
  expect(renderChange(over(...rows(2)), over(...rows(3)))).toBe(`Changes:\n${added}`);
  expect(renderChange(page(...rows(2)), over(...rows(3)))).toContain(added);
  expect(renderChange(page(...rows(2)), over(...rows(2)))).not.toContain('Behind');
});

test('a new row in the part of a page that is cut is shown when a dialog closes', () => {
  const after = rows(600).toSpliced(400, 0, ...rows(1, 'Letter'));
  expect(renderChange(over(...rows(600)), page(...after))).toContain('now: - Letter 0');
});

test('a long line is cut before its difference, not at it', () => {
  const long = (end, words) => page(...rows(30), group('listitem', `${'word '.repeat(words)}${end}`, 'Note'));
  for (const words of [40, 200]) {
    expect(renderChange(long('unpaid', words), long('settled', words))).toMatch(/was: .*unpaid.*\nnow: .*settled/);
  }
});

test('every row that went is named', () => {
  const kept = rows(40, 'Letter');
  expect(renderChange(page(...kept, ...rows(9)), page(...kept))).toMatch(/3 more lines \(Parcel 6.*Parcel 8/);
});

test('console errors and a poll that keeps failing are not what an action caused', () => {
  const noise = [
    { kind: 'console', text: 'Warning: a key is missing' },
    { kind: 'request', method: 'GET', text: 'GET /poll: status 404' },
  ];
  const refused = { kind: 'request', method: 'POST', text: 'POST /save: status 500' };
  expect(newEventsText([{ events: noise }, { events: noise }])).toBe('');
  expect(
    newEventsText([{ events: [...noise, refused] }, { events: [refused, { kind: 'notice', text: 'Oops' }] }]),
  ).toBe('notice "Oops"; request "POST /save: status 500"');
});

test('new refs are shown, and are no change of content', () => {
  const saving = (ref) => page(...rows(5), { role: 'button', name: 'Save', ref });
  expect(renderChange(saving('e9'), saving('e1'))).toMatch(/^Page .*"Save" e1\nOnly the refs have changed\.$/s);
});
