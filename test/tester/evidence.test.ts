import { expect, test } from 'vitest';
import { Evidence } from '../../src/tester/expect/evidence.ts';
import { failureOf } from '../../src/tester/expect/failure.ts';
import { agree } from '../../src/tester/expect/readings.ts';
import { Days } from '../../src/utils/matching/days.ts';

const QUESTION = { expect: 'judged', value: 'Is it right?' };
const text = (name) => ({ role: 'text', name });
const button = (name) => ({ role: 'button', name, ref: 'e1' });
const group = (role, ...children) => ({ role, name: '', children });
const row = (...cells) => group('row', ...cells.map((name) => ({ role: 'cell', name })));
const select = (...options) => ({ role: 'combobox', name: 'Start', ref: 'e2', field: { type: 'select', options } });

function momentOf(children, time = '10:10') {
  const now = `2030-01-15T${time}`;
  const history = [
    { state: { url: '/', title: '', now, root: group('page', ...children) }, events: [], reacted: true },
  ];
  return [history, new Days(now, () => '')];
}
const evidenceOf = (...page) => new Evidence(QUESTION, ...momentOf(...page));

test.each([
  ['an option', select('08:00'), select('07:00', '08:00')],
  ['a limit', { ...select(), field: { type: 'number', max: '5' } }, { ...select(), field: { type: 'number' } }],
  ['an address', { ...button('Help'), href: '/help' }, { ...button('Help'), href: '/home' }],
  ['a colour', { ...text('Late'), colour: 'red' }, text('Late')],
])('an answer does not outlast a change to %s', (_what, before, after) => {
  const answer = evidenceOf([before]).answer(true, [0], false);
  expect(evidenceOf([before]).supports(answer)).toBe(true);
  expect(evidenceOf([after]).supports(answer)).toBe(false);
});

test.each([
  ['10:10', '19:30'],
  ['19:30', '10:10'],
  ['07:30', '19:31'],
])('a slot at 19:30 is the same at %s and at %s', (then, now) => {
  const page = [text('Starts at 19:30')];
  expect(evidenceOf(page, now).supports(evidenceOf(page, then).answer(true))).toBe(true);
  expect(agree(...[then, now].map((time) => failureOf(QUESTION, ...momentOf(page, time))))).toBe(true);
});

const [OAK, ELM] = [row('Oak', '3', '1'), row('Elm', '2', '2')];
const ACTIONS = [button('Edit'), button('Delete')];

test.each([
  ['a new heading and field', [text('News'), select(), group('table', OAK, ELM), ...ACTIONS], true, true],
  ['rows in another order', [group('table', ELM, OAK), ...ACTIONS], true, false],
  ['buttons in another order', [group('table', OAK, ELM), ...ACTIONS.toReversed()], true, false],
  ['parts in another order', [...ACTIONS, group('table', OAK, ELM)], true, false],
  ['swapped cells', [group('table', row('Oak', '1', '3'), ELM), ...ACTIONS], false, false],
  ['a figure in the wrong row', [group('table', row('Oak', '2', '2'), row('Elm', '3', '1')), ...ACTIONS], false, false],
  ['a new row', [group('table', OAK, ELM, OAK), ...ACTIONS], false, false],
  ['a lost row', [group('table', OAK), ...ACTIONS], false, false],
  ['a lost part', ACTIONS, false, false],
])('an answer that rests on a table and its buttons, after %s', (_what, page, inAnyOrder, inOrder) => {
  const before = evidenceOf([group('table', OAK, ELM), ...ACTIONS]);
  expect(evidenceOf(page).supports(before.answer(true, [0, 1], false))).toBe(inAnyOrder);
  expect(evidenceOf(page).supports(before.answer(true, [0, 1], true))).toBe(inOrder);
  expect(evidenceOf(page).supports(before.answer(true))).toBe(false);
});

test("an answer rests on the document's title only when the question may be about it", () => {
  const titled = (value, title) => {
    const [history, days] = momentOf([text('Orders')]);
    history[0].state.title = title;
    return new Evidence({ expect: 'judged', value }, history, days);
  };
  const [plain, aboutTitle] = ['Is it right?', 'Does the title name the shop?'];
  expect(titled(plain, 'Error').supports(titled(plain, 'Shop').answer(true))).toBe(true);
  expect(titled(aboutTitle, 'Error').supports(titled(aboutTitle, 'Shop').answer(true))).toBe(false);
  expect(titled(aboutTitle, 'Shop').supports(titled(aboutTitle, 'Shop').answer(true))).toBe(true);
  // As version 0.1.0 stored it.
  expect(titled(aboutTitle, 'Shop').supports(titled(plain, 'Shop').answer(true))).toBe(true);
});

function failureAfter(expectation, before, after) {
  const [[first], [[last], days]] = [momentOf(before)[0], momentOf(after)];
  return failureOf(expectation, [first, last], days);
}
const SAVED = text('"Sample {{unique}}" was saved');

test.each([
  ['other counts and rows', [text('9 open'), group('table', ELM), SAVED], true],
  ['another message about it', [text('3 open'), text('"Sample {{unique}}" is being checked')], false],
  ['one more place that shows it', [text('3 open'), SAVED, text('Sample {{unique}}')], false],
])('text that must not be shown fails as it did, beside %s', (_what, page, isSame) => {
  const unwanted = { expect: 'text', value: '{{unique}}', not: true };
  const recorded = failureAfter(unwanted, [], [text('3 open'), SAVED]);
  expect(agree(recorded, failureAfter(unwanted, [], page))).toBe(isSame);
});

test.each([
  ['text that is missing', { expect: 'text', value: 'Deleted' }],
  ['text that was there before the action', { expect: 'text', value: '{{unique}}', not: true }],
])('a failure over %s is known by the whole response', (_what, expectation) => {
  const [recorded, now] = ['3 open', 'Deleting'].map((news) => failureAfter(expectation, [SAVED], [SAVED, text(news)]));
  expect(agree(recorded, now)).toBe(false);
});
