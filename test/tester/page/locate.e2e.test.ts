import { describe, expect, it } from 'vitest';
import { walk } from '../../../src/schema/page-tree.ts';
import { describeTarget } from '../../../src/schema/steps/target.ts';
import { findByName, locate, peersOf, describe as targetOf } from '../../../src/tester/page/locate.ts';
import { phrasesOf } from '../../../src/tester/page/phrases.ts';
import { usePage } from '../../support/browser.ts';

const show = usePage();
const read = async (html) => (await show(html)).session.read();

/** Links stand in for any control, since their address says which one was found. */
const link = (name, id) => `<a href="/${id}">${name}</a>`;
const targetIn = (state, id) => targetOf(state, [...walk(state.root)].find(({ href }) => href === `/${id}`).ref);

const ROOMS = ['Oak', 'Elm', 'Ash'];
const cards = (rooms, card) => `<h1>Rooms</h1><div>${rooms.map(card).join('')}</div>`;
const plain = (room) => `<div class=room><h3>${room}</h3><p>3 seats</p>${link('Book', room)}</div>`;

describe('a recorded control', () => {
  it('is known by its role, name and record', async () => {
    const target = targetIn(await read(cards(ROOMS, plain)), 'Elm');
    expect(target).toEqual({ role: 'link', name: 'Book', near: 'Elm' });
    expect(describeTarget(target)).toBe('link "Book" near "Elm"');
  });

  it('has a record of its own in a list of one', async () => {
    const html = `<h1>Rooms</h1><div class=room-list><div class=room-item>${link('Elm', 'Elm')}<p>3 seats</p></div></div>`;
    const record = [...walk((await read(html)).root)].find(({ role }) => role === 'card');
    expect(record.children.map(({ name }) => name)).toEqual(['Elm', '3 seats']);
  });

  const target = { role: 'link', name: 'Book', near: 'Elm' };

  it.each([
    [
      'a restyle',
      `<style>.room { display: flex; border: 1px solid; text-transform: uppercase }</style>${cards(ROOMS, plain)}`,
    ],
    ['a reorder', cards(['Elm', 'Ash', 'Oak'], plain)],
    ['new records with like names', cards(['Elm Annex', 'Old Elm', ...ROOMS], plain)],
    ['wrapping', `<main><section>${cards(ROOMS, (room) => `<div><div>${plain(room)}</div></div>`)}</section></main>`],
    [
      'generated ids and classes',
      cards(ROOMS, (room, n) => plain(room).replace('class=room', `id=":r${n}:" class=css-1x9`)),
    ],
    ['new counts', cards(ROOMS, (room) => plain(room).replace('3 seats', '9 seats').replace('Book', 'Book (2)'))],
    [
      'a move from cards to a table',
      `<table>${ROOMS.map((room) => `<tr><td>${room}<td>${link('Book', room)}`).join('')}</table>`,
    ],
    ['the loss of the other records', cards(['Elm'], plain)],
  ])('is found again after %s', async (_, html) => {
    expect(locate(await read(html), target)?.href).toBe('/Elm');
  });

  it.each([
    ['its record is gone', cards(['Oak', 'Ash'], plain)],
    ['only another record is left', cards(['Oak'], plain)],
    ['its record has lost it', cards(ROOMS, (room) => plain(room).replace(link('Book', 'Elm'), ''))],
    ['another record only mentions its title', cards(['Oak', 'Ash'], (room) => plain(room).replace('3 seats', 'Elm'))],
  ])('has no substitute when %s', async (_, html) => {
    const state = await read(html);
    expect(locate(state, target)).toBeUndefined();
    expect(peersOf(state, target)).toEqual([]);
  });

  it('is not replaced by its namesake in the header, or behind a dialog that failed to open', async () => {
    const header = `<header>${link('Sign in', 'header')}</header>`;
    const form = (id) => `<form><input aria-label=Email>${link('Sign in', id)}</form>`;
    const inForm = targetIn(await read(header + form('form')), 'form');
    const dialog = `<dialog id=box>${form('dialog')}</dialog><script>box.showModal()</script>`;
    const inDialog = targetIn(await read(header + form('form') + dialog), 'dialog');

    const withoutButton = await read(`${header}<form><input aria-label=Email></form>`);
    expect(locate(withoutButton, inForm)).toBeUndefined();
    expect(peersOf(withoutButton, inForm)).toEqual([]);
    expect(locate(await read(header + form('form')), inDialog)).toBeUndefined();
  });

  it('is not guessed when a twin has appeared', async () => {
    const save = targetIn(await read(link('Save', 'one')), 'one');
    expect(locate(await read(`${link('Save', 'two')} ${link('Save', 'one')}`), save)).toBeUndefined();
  });

  it('is told from its namesakes by section, and by position only as a last resort', async () => {
    const state = await read(`<h2>Billing</h2>${link('Edit', 'a')}<h2>Shipping</h2>${link('Edit', 'b')}
      <h2>Other</h2>${link('More', 'c')} ${link('More', 'd')}`);
    expect(targetIn(state, 'b')).toEqual({ role: 'link', name: 'Edit', near: 'Shipping' });
    expect(targetIn(state, 'd')).toMatchObject({ nth: 1 });
    for (const id of 'abcd') expect(locate(state, targetIn(state, id))?.href).toBe(`/${id}`);
  });

  it('offers a renamed control of the same record to a heal', async () => {
    const state = await read(cards(ROOMS, (room) => plain(room).replace('Book', 'Reserve')));
    expect(peersOf(state, target).map(({ href }) => href)).toEqual(['/Elm']);
  });
});

it('finds controls by the name and the row that a person would give', async () => {
  const state = await read(cards(['Room 1', 'Room 12'], (room, n) => plain(room).replace(`/${room}`, `/${n}`)));
  const found = (name, options) => findByName(state, name, options).map(({ href }) => href);
  expect(found('book')).toEqual(['/0', '/1']);
  expect(found('Book', { in: 'room 1' })).toEqual(['/0']);
  expect(found('Book', { in: 'Room 2' })).toEqual([]);
});

it.each([
  ['Order #A-1042 · Oak room', ['Order', 'Oak room']],
  ['Posted 3 days ago', ['Posted']],
  ['Standup, Mon, Dec 15, 2025 at 9:30 am', ['Standup']],
  ['Desk lamp $19.99', ['Desk lamp']],
  ['周会 2025年12月15日', ['周会']],
  ['3f2504e0-4f89-11d3-9a0c-0305e82c3301', []],
  ['12 comments', []],
])('keeps of "%s" what will read the same on another day', (line, phrases) => {
  expect(phrasesOf(line)).toEqual(phrases);
});

describe('a control whose markup names it badly', () => {
  const icon = '<svg width="20" height="20"><path d="M0 0h20v20z"/></svg>';
  const tick = `<div class="v-simple-checkbox" style="cursor: pointer; width: 20px">${icon}</div>`;
  const row = (name) => `<tr><td>${tick}<td>${name}<td><button>${icon}</button>`;
  const PAGE = `<div><label for="input-7">Search</label><input id="input-7" oninput="this.labels[0].remove()"></div>
    <table><tr><th><th>Name<th>Actions${ROOMS.map(row).join('')}</table>
    <p><label for="due">Due date <a href="#">Clear</a></label><input id="due"></p>
    <p><label><input type="checkbox" required> I accept the <a href="#">terms</a></label></p>`;

  it('gets a useful name, and is still found by the one that older locks have', async () => {
    const page = await show(PAGE);
    await page.do('fill', 'Search', 'Elm');
    const state = await page.session.read();
    for (const [target, formerName] of [
      [{ role: 'textbox', name: 'Search' }, ''],
      [{ role: 'clickable', name: 'checkbox', near: 'Elm' }, ''],
      [{ role: 'button', name: 'Actions icon', near: 'Elm' }, ''],
      [{ role: 'textbox', name: 'Due date' }, 'Due date Clear'],
      [{ role: 'checkbox', name: 'I accept the terms' }, 'I accept the terms'],
    ]) {
      const node = locate(state, { ...target, name: formerName });
      expect(targetOf(state, node.ref)).toMatchObject(target);
    }
  });
});
