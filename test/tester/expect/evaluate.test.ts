import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../src/tester/expect/evaluate.ts';
import { isTelling } from '../../../src/tester/expect/telling.ts';
import { at, group, heading, holds, text } from './pages.ts';

describe('text', () => {
  test('a text may run over lines, but the numbers of two lines are not one', () => {
    expect(holds({ expect: 'text', value: 'Total: $10' }, at(['Total:', '$10']))).toBe(true);
    expect(holds({ expect: 'text', value: '234,50' }, at(['1', '234,50'], { locale: 'fr' }))).toBe(true);
    expect(holds({ expect: 'text', value: '234,50' }, at(['1 234,50'], { locale: 'fr' }))).toBe(false);
  });

  test('a toast that repeats a name proves neither that the record is listed nor that it is still there', () => {
    const toast = [group('status', '"Milk" was saved')];
    expect(holds({ expect: 'text', value: 'Milk' }, at([], { typed: 'Milk' }), at(toast))).toBe(false);
    expect(holds({ expect: 'text', value: 'Milk', not: true }, at(['Milk']), at(toast))).toBe(true);
    expect(holds({ expect: 'text', value: 'was saved' }, at([], { typed: 'Milk' }), at(toast))).toBe(true);
  });

  test('a message counts after it has gone', () => {
    const after = at([], { events: [{ kind: 'notice', text: 'Saved' }] });
    expect(holds({ expect: 'text', value: 'Saved' }, at([]), after)).toBe(true);
  });

  test('a record behind an open form is found by a negative expectation only', () => {
    const open = at(['New item'], { behind: group('page', 'Milk') });
    expect(holds({ expect: 'text', value: 'Milk', not: true }, open)).toBe(false);
    expect(holds({ expect: 'text', value: 'Milk' }, open)).toBe(false);
  });

  test('"in" keeps to one row, and a row that is missing satisfies neither form', () => {
    const page = at([group('list', group('listitem', 'Milk', 'Open'), group('listitem', 'Tea', 'Done'))]);
    expect(holds({ expect: 'text', value: 'Done', in: 'Tea' }, page)).toBe(true);
    expect(holds({ expect: 'text', value: 'Done', in: 'Milk' }, page)).toBe(false);
    expect(holds({ expect: 'text', value: 'Done', in: 'Rice', not: true }, page)).toBe(false);
  });
});

test('count and order read the page without its toasts', () => {
  const page = at([group('status', 'Tea added'), 'Milk', 'Tea']);
  expect(holds({ expect: 'count', value: 'Tea', n: 1 }, page)).toBe(true);
  expect(holds({ expect: 'order', values: ['Milk', 'Tea'] }, page)).toBe(true);
  expect(holds({ expect: 'order', values: ['Tea', 'Milk'] }, page)).toBe(false);
});

test.each([
  ['after its label', (n) => [`Done: 7`, `Open: ${n}`, 'Late: 2']],
  ['before its label', (n) => ['7', 'Done', `${n}`, 'Open', '2', 'Late']],
  ['in a card', (n) => ['Week 12', group('card', `$1,00${n}.50`, 'Open'), '9']],
])('delta finds a figure %s', (_place, page) => {
  expect(holds({ expect: 'delta', value: 'Open', n: 1 }, at(page(3)), at(page(4)))).toBe(true);
  expect(holds({ expect: 'delta', value: 'Open', n: 1 }, at(page(3)), at(page(3)))).toBe(false);
});

test('a control that is missing satisfies neither a state nor its negation', () => {
  const on = { role: 'button', name: 'Save' };
  expect(holds({ expect: 'state', on, value: 'disabled' }, at([]))).toBe(false);
  expect(holds({ expect: 'state', on, value: 'disabled', not: true }, at([]))).toBe(false);
});

test('a change in look alone is a change', () => {
  const heart = (look) => at([{ role: 'button', name: 'Like', ref: 'e1', look }]);
  const changed = { expect: 'changed', on: { role: 'button', name: 'Like' } };
  expect(holds(changed, heart('grey'), heart('red'))).toBe(true);
  expect(holds(changed, heart('grey'), heart('grey'))).toBe(false);
});

test('an expectation that held all along tells nothing about the actions', () => {
  const history = [at(['Shop']), at(['Shop'], { typed: 'Rice' }), at(['Shop', 'Milk'])];
  expect(isTelling({ expect: 'text', value: 'Shop' }, history)).toBe(false);
  expect(isTelling({ expect: 'text', value: 'Milk' }, history)).toBe(true);
  expect(isTelling({ expect: 'text', value: 'Rice', not: true }, history)).toBe(true);
  expect(isTelling({ expect: 'text', value: 'Error', not: true }, history)).toBe(false);
});

test("a count leaves out controls that are named after their row's title", () => {
  const row = (title) => group('listitem', { role: 'checkbox', name: `Done: ${title}`, ref: 'e1' }, title);
  const untitled = group('listitem', { role: 'checkbox', name: 'Milk', ref: 'e2' }, 'Today');
  expect(holds({ expect: 'count', value: 'Milk', n: 2 }, at([row('Milk'), row('Eggs'), untitled]))).toBe(true);
});

test('a dialog that the page draws is a dialog event once, when it opens', () => {
  const open = at([]);
  open.state.root = group('alertdialog', 'Delete this task?');
  const asks = { expect: 'event', value: 'dialog', values: ['delete'] };
  expect(holds(asks, at([]), open)).toBe(true);
  expect(holds(asks, at([]), open, open)).toBe(false);
});

test('a state can be expected of anything in a row', () => {
  const page = at([group('listitem', { ...text('Milk'), states: ['struck'] }), group('listitem', 'Eggs')]);
  expect(holds({ expect: 'state', value: 'struck', in: 'Milk' }, page)).toBe(true);
  expect(holds({ expect: 'state', value: 'struck', in: 'Eggs' }, page)).toBe(false);
});

test('order is that of the list, whatever a filter above it says', () => {
  const rows = (...names) => [
    group('card', 'Apples', 'Pears'),
    group('card', group('table', ...names.map((name) => group('row', name)))),
  ];
  const order = { expect: 'order', values: ['Apples', 'Pears'] };
  expect(holds(order, at(rows('Apples', 'Pears')))).toBe(true);
  expect(holds(order, at(rows('Pears', 'Apples')))).toBe(false);
});

test('a text that is missing is neither in order nor out of it', () => {
  expect(holds({ expect: 'order', not: true, values: ['Apples', 'Pears'] }, at(['Apples']))).toBe(false);
});

test.each([
  ['Balance: $0', 'Balance: -$20', -20],
  ['Balance: $5', 'Balance: ($20.00)', -25],
  ['Balance: 1.234,56 €', 'Balance: 1.245,06 €', 10.5],
  ['Balance: $0.10', 'Balance: $0.30', 0.2],
])('delta from "%s" to "%s" is %d, and not its opposite', (from, to, n) => {
  expect(holds({ expect: 'delta', value: 'Balance', n }, at([from]), at([to]))).toBe(true);
  expect(holds({ expect: 'delta', value: 'Balance', n: -n }, at([from]), at([to]))).toBe(false);
});

test.each(['Total: NaN', 'Total: —', 'Total:'])('"%s" does not borrow the number of another label', (total) => {
  const page = at([total, 'Items: 3']);
  expect(holds({ expect: 'delta', value: 'Total', n: 0 }, page, page)).toBe(false);
});

test('a control that was only drawn anew has not changed, and neither has a row when another does', () => {
  const button = (ref) => at([{ role: 'button', name: 'Like', ref }]);
  expect(holds({ expect: 'changed', on: { role: 'button', name: 'Like' } }, button('e1'), button('e2'))).toBe(false);
  const list = (state) => at([group('list', group('listitem', 'Milk', 'Open'), group('listitem', 'Tea', state))]);
  expect(holds({ expect: 'changed', in: 'Milk' }, list('Open'), list('Done'))).toBe(false);
  expect(holds({ expect: 'changed', in: 'Tea' }, list('Open'), list('Done'))).toBe(true);
});

test("a server's error page proves no absence", () => {
  for (const absent of [
    { expect: 'text', not: true, value: 'Milk' },
    { expect: 'control', not: true, value: 'Delete' },
    { expect: 'count', value: 'Milk', n: 0 },
  ]) {
    expect([200, 404, 500].map((status) => holds(absent, at(['Sorry'], { status })))).toEqual([true, true, false]);
  }
});

test('status is that of the document, if the page has one of its own', () => {
  const pages = [200, 404, undefined].map((status) => at([], { status }));
  const on = (expectation) => pages.map((page) => holds({ expect: 'status', ...expectation }, page));
  expect(on({ value: '2xx' })).toEqual([true, false, false]);
  expect(on({ value: '404' })).toEqual([false, true, false]);
  expect(on({ not: true, values: ['4xx', '5xx'] })).toEqual([true, false, true]);
});

test("a field holds a date as the page's locale writes it", () => {
  const due = { expect: 'value', on: { role: 'textbox', name: 'Due' }, value: '2026-03-04' };
  const field = (value) => at([{ role: 'textbox', name: 'Due', ref: 'e1', value }], { locale: 'en-GB' });
  expect([holds(due, field('04/03/2026')), holds(due, field('03/04/2026'))]).toEqual([true, false]);
});

describe('a reviewer is told what was seen, and where', () => {
  const on = { role: 'button', name: 'Save' };
  const history = [
    at(['Rooms']),
    at([
      'Total: €24.00',
      group('list', group('listitem', 'Sync', '€24.00'), group('listitem', 'Lunch')),
      { ...on, ref: 'e1' },
    ]),
  ];
  test.each([
    [{ expect: 'text', in: 'Sync', value: '€18.00' }, 'it shows "Sync · €24.00"', { text: 'Sync' }],
    [{ expect: 'text', value: 'Total: €18.00' }, 'the page shows "Total: €24.00"', { text: 'Total: €24.00' }],
    [{ expect: 'text', not: true, value: 'total' }, '"Total: €24.00" is shown', { text: 'Total: €24.00' }],
    [{ expect: 'state', on, value: 'disabled' }, 'it is enabled', { ref: 'e1' }],
    [{ expect: 'order', values: ['Lunch', 'Sync'] }, 'the order is "Sync", "Lunch"', { text: 'Sync' }],
    [{ expect: 'control', value: 'Delete' }, 'the controls there are "Save"', undefined],
    [{ expect: 'text', in: 'Dinner', value: 'Paid' }, 'there is no row, card or section for "Dinner"', undefined],
  ])('%j', (expectation, seen, place) => {
    const result = evaluate(expectation, history);
    expect([result.holds, result.seen, result.place]).toEqual([false, seen, place]);
  });
});

test('arriving at an error page, or at a page that a crash has emptied, shows nothing', () => {
  const crash = [{ kind: 'crash', text: 'TypeError' }];
  const pages = [at([]), at(['Orders'], { events: crash }), at(['Sorry'], { status: 500 }), at([], { events: crash })];
  for (const expectation of [
    { expect: 'url', value: '/' },
    { expect: 'changed' },
    { expect: 'text', not: true, value: 'Milk' },
  ]) {
    expect(pages.map((page) => holds(expectation, at(['Milk']), page))).toEqual([true, true, false, false]);
  }
});

test("a control's name is matched by whole words, in the singular or the plural", () => {
  const finds = (value, name) => holds({ expect: 'control', value }, at([{ role: 'link', name, ref: 'e1' }]));
  expect([finds('Close', 'Close issue'), finds('Filter', 'Filters'), finds('Close', '3 Closed')]).toEqual([
    true,
    true,
    false,
  ]);
});

test.each([
  ['Close', 'Closed', false],
  ['Complete', 'Completed 3', false],
  ['Filter', 'Filters', true],
  ['Success', 'Successfully saved', true],
  ['cancel', 'Cancelled', true],
])('whether "%s" is shown by "%s" is %s, and it is never absent', (value, shown, result) => {
  expect(holds({ expect: 'text', value }, at([shown]))).toBe(result);
  expect(holds({ expect: 'count', value, n: 1 }, at([shown]))).toBe(result);
  expect(holds({ expect: 'text', value, not: true }, at([shown]))).toBe(false);
});

test('a count is of a dialog or of the page behind it, never of both', () => {
  const over = (dialog, ...page) => at([], { root: group('dialog', ...dialog), behind: group('page', ...page) });
  const once = { expect: 'count', value: 'Milk', n: 1 };
  expect(holds(once, over(['Milk'], 'Milk', 'Milk'))).toBe(true);
  expect(holds(once, at(['Milk']), over(['Cart'], 'Milk'))).toBe(false);
  expect(holds(once, at([]), over(['Saved'], 'Milk'))).toBe(true);
  expect(holds(once, over([{ role: 'textbox', name: 'Title' }, 'Milk exists'], 'Milk', 'Milk'))).toBe(false);
  expect(holds({ ...once, n: 0 }, over(['Cart'], 'Milk'))).toBe(false);
});

test("the title is the document's, not the page's text", () => {
  const page = at(['Orders'], { title: 'Inbox (2) · Shop' });
  expect(holds({ expect: 'title', value: 'inbox' }, page)).toBe(true);
  expect(holds({ expect: 'title', value: 'Orders' }, page)).toBe(false);
});

test('a heading stands for its section, and not for the rows that mention it', () => {
  const title = (name, level) => ({ role: 'heading', name, level });
  const row = (name) => group('listitem', name, { role: 'button', name: 'Done', ref: name });
  const page = at([
    group(
      'main',
      title('Open', 2),
      row('Milk'),
      row('Rice'),
      title('Done (1)', 2),
      title('May', 3),
      'Tea',
      title('Help', 2),
      'Ask',
    ),
  ]);
  const isIn = (value, place) => holds({ expect: 'text', value, in: place }, page);
  expect(['Tea', 'Milk', 'Ask'].map((value) => isIn(value, 'Done'))).toEqual([true, false, false]);
  expect(isIn('Tea', 'Open')).toBe(false);
  expect(holds({ expect: 'text', value: 'Tea', in: 'Archive', not: true }, page)).toBe(false);
});

test.each([
  ['alone', 1, []],
  ['in a list', 2, []],
  ['alone and with a list of its own', 1, [group('list', group('listitem', 'Travel'))]],
  ['with a list of its own', 2, [group('list', group('listitem', 'Travel'))]],
])("a card's second heading stands for the whole card, %s", (_how, count, more) => {
  const post = (author, title) => group('card', heading(author), heading(title), ...more);
  const page = at([post('Sarah', 'A week in Rome'), post('Omar', 'Rye bread')].slice(0, count));
  expect(holds({ expect: 'text', value: 'Sarah', in: 'A week in Rome' }, page)).toBe(true);
  expect(holds({ expect: 'text', value: 'Sarah', in: 'week in Rome' }, page)).toBe(true);
  expect(holds({ expect: 'text', value: 'Omar', in: 'A week in Rome' }, page)).toBe(false);
});
