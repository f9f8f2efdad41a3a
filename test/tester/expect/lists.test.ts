import { describe, expect, test } from 'vitest';
import { evaluate } from '../../../src/tester/expect/evaluate.ts';
import { isTelling } from '../../../src/tester/expect/telling.ts';
import { at, group, heading, holds, text } from './pages.ts';

const card = (list, name, ...lines) => ({ ...group('card', name, ...lines), name, list });
const tasks = (...names) => names.map((name) => card(1, name, 'Due next week'));
const row = (cells) => group('row', ...cells.map((name) => ({ role: 'cell', name })));
const table = (columns, ...rows) => group('table', { ...row(columns), outsideBody: 'header' }, ...rows.map(row));
const TILES = [card(2, 'Open', '12'), card(2, 'Done', '3')].map((it) => ({ ...it, tile: true }));

/** Neither the expectation nor its negation holds. */
const isUntold = (expectation, ...history) =>
  !holds(expectation, ...history) && !holds({ ...expectation, not: true }, ...history);

describe('rows', () => {
  test.each([
    [{ n: 3 }, true],
    [{ n: 5 }, false],
    [{ min: 3, max: 3 }, true],
    [{ min: 4 }, false],
    [{ max: 2 }, false],
    [{ value: 'milk', n: 2 }, true],
  ])('%j of three tasks beside a menu and tiles is %s', (quantity, result) => {
    const menu = group('navigation', group('list', group('listitem', 'Home'), group('listitem', 'About')));
    const page = at([menu, ...TILES, ...tasks('Milk', 'Oat milk', 'Tea')]);
    expect(holds({ expect: 'rows', ...quantity }, page)).toBe(result);
  });

  test('a header, a total and a line that says that there are none are no rows', () => {
    const full = table(['Item', 'Sum'], ['Tea', '2']);
    full.children.push({ ...row(['Total', '2']), outsideBody: 'footer' });
    expect(holds({ expect: 'rows', n: 1 }, at([full]))).toBe(true);
    expect(holds({ expect: 'rows', n: 0 }, at([table(['Item', 'Sum'], ['Nichts da'])]))).toBe(true);
    expect(holds({ expect: 'rows', n: 0 }, at([card(1, 'No tasks yet', 'Add one')]))).toBe(true);
  });

  test('no list is not an empty list, unless it was there before', () => {
    const none = { expect: 'rows', n: 0 };
    expect(isUntold(none, at(['Welcome']))).toBe(true);
    expect(isUntold({ ...none, in: 'Archive' }, at(tasks('Milk')))).toBe(true);
    expect(holds(none, at(tasks('Milk')), at(['Welcome']))).toBe(true);
    expect(isUntold(none, at(tasks('Milk')), at(['Welcome'], { url: '/login' }))).toBe(true);
    expect(isUntold(none, at(tasks('Milk')), at([], { status: 500 }))).toBe(true);
    expect(isUntold(none, at(tasks('Milk', 'Tea')), at(['Tea', 'Due next week']))).toBe(true);
  });

  test('another list does not stand in for the one that has emptied', () => {
    const tips = group('list', group('listitem', 'Tip'));
    const history = [at([tips, ...tasks('Milk', 'Tea')]), at([tips])];
    expect(holds({ expect: 'rows', min: 1 }, ...history)).toBe(false);
    expect(holds({ expect: 'rows', plus: -2 }, ...history)).toBe(true);
    expect(isUntold({ expect: 'rows', min: 1 }, at([tips, 'No tasks yet']))).toBe(true);
  });

  test('of two like lists, one must be named', () => {
    const page = at([heading('Open'), ...tasks('Milk', 'Tea', 'Rice'), heading('Done (1)'), ...tasks('Salt')]);
    expect(evaluate({ expect: 'rows', n: 3 }, [page]).seen).toBe(
      'there are 2 lists ("Open", "Done (1)"): name one with "in"',
    );
    expect(holds({ expect: 'rows', in: 'Done', n: 1 }, page)).toBe(true);
    expect(holds({ expect: 'rows', in: 'Tea', n: 3 }, page)).toBe(true);
  });

  test('a list that is named by a row is still meant once that row is gone', () => {
    const history = [at(tasks('Milk', 'Tea')), at(tasks('Tea'))];
    expect(holds({ expect: 'rows', in: 'Milk', plus: -1 }, ...history)).toBe(true);
  });

  test('a change needs an earlier look at the same list', () => {
    const more = { expect: 'rows', plus: 1 };
    expect(holds(more, at(['No tasks yet']), at(tasks('Milk')))).toBe(true);
    expect(holds(more, at(tasks('Milk')), at(tasks('Milk')))).toBe(false);
    expect(isUntold({ ...more, plus: 0 }, at(tasks('Milk')))).toBe(true);
    expect(isUntold(more, at([card(7, 'Ann', 'Admin')], { url: '/users' }), at(tasks('Milk', 'Tea')))).toBe(true);
  });

  test('the list behind a form counts, but not the one behind a dialog that could hold one', () => {
    const over = (...children) =>
      at([], { root: group('dialog', ...children), behind: group('page', ...tasks('Milk')) });
    expect(holds({ expect: 'rows', n: 1 }, over({ role: 'textbox', name: 'Title' }))).toBe(true);
    expect(holds({ expect: 'rows', n: 1 }, over('Your cart'))).toBe(false);
  });

  test('a virtualised list cannot be counted', () => {
    expect(isUntold({ expect: 'rows', n: 1 }, at(tasks('Milk'), { virtualized: true }))).toBe(true);
  });
});

describe('a remembered number', () => {
  const remember = { expect: 'number', value: 'Open', as: 'open' };
  const home = { ...at(['Open: 2']), remembered: [remember] };

  test('is compared with the rows, or with a figure on another page', () => {
    const list = at([heading('Tasks'), 'Total: 3', ...tasks('Milk', 'Tea')], { url: '/tasks' });
    expect(holds({ expect: 'rows', equals: 'open' }, home, list)).toBe(true);
    expect(evaluate({ expect: 'number', value: 'Total', equals: 'open' }, [home, list])).toMatchObject({
      holds: false,
      seen: 'it is 3, and "open" was 2',
    });
    expect(holds({ expect: 'number', value: 'Total', equals: 'open', plus: 1 }, home, list)).toBe(true);
  });

  test('must exist, is not compared with itself, and proves nothing alone', () => {
    expect(isUntold({ expect: 'number', value: 'Open', equals: 'other' }, home, home)).toBe(true);
    expect(isUntold({ expect: 'number', value: 'Open', equals: 'open' }, home)).toBe(true);
    expect(holds(remember, at(['Open: NaN']))).toBe(false);
    expect(isTelling(remember, [home])).toBe(false);
  });
});

test('a bar, a slider and stars are read by their name or their kind, but never one of several', () => {
  const stars = (n) => ({ role: 'img', name: `${n} of 5 star icons filled` });
  const page = at([
    { role: 'progressbar', name: 'Upload', percent: 40 },
    { role: 'slider', name: 'Volume', value: '7' },
    group('list', group('listitem', 'Oak', stars(4)), group('listitem', 'Elm', '★★☆☆☆')),
  ]);
  const is = (value, n, more = {}) => holds({ expect: 'number', value, n, ...more }, page);
  expect([is('Upload', 40), is('progress bar', 40), is('Volume', 7), is('slider', 7)]).not.toContain(false);
  expect([is('stars', 4, { in: 'Oak' }), is('stars', 2, { in: 'Elm' }), is('stars', 4)]).toEqual([true, true, false]);
});

describe('sorted', () => {
  const column = (values, state = {}) => at([table(['Id', 'Key ▲'], ...values.map((it) => ['x', it]))], state);

  test.each([
    [['$9.50', '$20', '—', '$1,100']],
    [['-3', '0', '12']],
    [['900 KB', '1.2 MB']],
    [['Dec 30, 2029', 'Feb 1, 2030', 'Apr 2, 2030']],
    [['3 days ago', 'yesterday', '2 hours ago']],
    [['9:30 AM', '12:15 PM', '1:00 PM']],
    [['apple', 'Émile', 'Room 2', 'Room 10']],
    [['Pear', '{{unique}} b', 'Qzabcdfgh a', '{{unique2}}', 'Rye']],
  ])('%j ascends', (values) => {
    const sorted = { expect: 'sorted', value: 'Key' };
    expect(holds(sorted, column(values))).toBe(true);
    expect(holds({ ...sorted, descending: true }, column(values))).toBe(false);
    expect(holds({ ...sorted, descending: true }, column(values.toReversed()))).toBe(true);
  });

  test('numbers that are sorted as text are not sorted', () => {
    expect(evaluate({ expect: 'sorted', value: 'Key' }, [column(['10', '100', '9'])])).toMatchObject({
      holds: false,
      seen: 'the order is "10", "100", "9"',
    });
  });

  test('a date is read in the order of the locale', () => {
    const dates = ['05/01/2030', '04/02/2030'];
    expect(holds({ expect: 'sorted', value: 'Key' }, column(dates, { locale: 'en-GB' }))).toBe(true);
    expect(holds({ expect: 'sorted', value: 'Key' }, column(dates, { locale: 'en-US' }))).toBe(false);
  });

  test('one row, equal rows and a missing column show no order', () => {
    expect(isUntold({ expect: 'sorted', value: 'Key' }, column(['1']))).toBe(true);
    expect(isUntold({ expect: 'sorted', value: 'Key' }, column(['1', '1']))).toBe(true);
    expect(isUntold({ expect: 'sorted', value: 'Size' }, column(['1', '2']))).toBe(true);
  });

  test('cards are sorted by their title, their present price or a label', () => {
    const page = at([
      card(1, 'Oak', { ...text('$90'), states: ['struck'] }, '$20', '8 seats'),
      card(1, 'Elm', '$35', '12 seats'),
    ]);
    const ascends = (value) => holds({ expect: 'sorted', value }, page);
    expect(['price', 'seats', 'title'].map(ascends)).toEqual([true, true, false]);
  });
});

test('a position is a row of the list, and must exist', () => {
  const page = at(['Milk', ...tasks('Oat milk', 'Tea', 'Milk')]);
  const isAt = (position) => holds({ expect: 'text', value: 'Milk', position }, page);
  expect([1, 2, 3, -1, -2].map(isAt)).toEqual([false, false, true, true, false]);
  expect(isUntold({ expect: 'text', value: 'Milk', position: 4 }, page)).toBe(true);
});

describe('options', () => {
  const on = { role: 'combobox', name: 'Size' };
  const select = (options) => at([{ ...on, ref: 'e1', field: { type: 'select', options } }]);
  const page = select(['Choose…', 'Extra small', 'Large (2)']);

  test.each([
    [{ values: ['large'] }, true],
    [{ values: ['Small'] }, false],
    [{ values: ['Large'], only: true }, false],
    [{ values: ['Large', 'Extra small'], only: true }, true],
    [{ values: ['Large', 'Huge'], not: true }, false],
    [{ values: ['Huge'], not: true }, true],
  ])('%j is %s', (fields, result) => {
    expect(holds({ expect: 'options', on, ...fields }, page)).toBe(result);
  });

  test('a custom select tells only once it is open', () => {
    expect(isUntold({ expect: 'options', on, values: ['Huge'] }, select(undefined))).toBe(true);
    const open = at([], { root: group('listbox', { role: 'option', name: 'Huge', ref: 'e2' }) });
    expect(holds({ expect: 'options', values: ['Huge'], only: true }, open)).toBe(true);
  });
});
