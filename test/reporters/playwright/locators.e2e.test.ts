import { chromium, selectors } from '@playwright/test';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findChromium } from '../../../src/drivers/browser/find.ts';
import { FLAGS } from '../../../src/drivers/browser/flags.ts';
import { choose } from '../../../src/reporters/playwright/support/controls.ts';
import { registerEngines } from '../../../src/reporters/playwright/support/engines.ts';
import * as find from '../../../src/reporters/playwright/support/locators.ts';

let browser;
let page;
beforeAll(async () => {
  await registerEngines(selectors);
  browser = await chromium.launch({ executablePath: findChromium(undefined), args: FLAGS });
  page = await browser.newPage();
});
afterAll(() => browser?.close());

const ids = (locator) => locator.evaluateAll((all) => all.map(({ id }) => id));
const button = (name) => page.getByRole('button', { name: find.caption(name) });
const BACKDROP = 'position: fixed; inset: 0; background: rgb(0 0 0 / 50%)';
const PANEL = 'position: fixed; inset: 20%; background: white';

test.each([
  ['inside', `<div style="${BACKDROP}"><div style="${PANEL}">FORM</div></div>`],
  ['beside', `<div style="${BACKDROP}"></div><div style="${PANEL}">FORM</div>`],
])('a box %s a backdrop is a dialog, and hides the page behind it', async (_, dialog) => {
  const form = (id) => `<label for="nothing">Name</label><div><input id="${id}"></div>`;
  await page.setContent(`<p>Plants</p>${form('behind')}${dialog.replace('FORM', form('front'))}`);
  expect(await ids(find.beside(find.dialog(page), 'textbox', 'Name'))).toEqual(['front']);
  expect(await find.shown(find.top(page), 'Plants').count()).toBe(0);
});

test('an opaque layout that fills the window is no dialog', async () => {
  await page.setContent('<div style="position: fixed; inset: 0; background: white">Plants</div>');
  expect(await find.dialog(page).count()).toBe(0);
});

test('a field is found by the text before it, a checkbox by the text after it, and a cell by its column', async () => {
  await page.setContent(`<form><p>City</p><input id="city"><p>Street *</p><input id="street">
    <input type="checkbox" id="gift"> Gift <input type="checkbox" id="fast"> Express</form>
    <table><tr><th>Item<th>Amount<tr><td>Pear<td><input id="amount"></table>`);
  expect(await ids(find.beside(page, 'textbox', 'Street'))).toEqual(['street']);
  expect(await ids(find.beside(page, 'checkbox', 'Gift'))).toEqual(['gift']);
  expect(await ids(find.beside(page, 'textbox', 'Amount'))).toEqual(['amount']);
  expect(await ids(find.control(page, 'City'))).toEqual(['city']);
});

test('a name may have a note in its middle, and a caption may have a count', async () => {
  await page.setContent(`<label>Ends (optional) <span>Clear</span><input id="ends"></label>
    <button id="inbox">Inbox <b>3</b></button><button id="closed">8 Closed</button><button>Room 1 2</button>`);
  expect(await ids(page.getByRole('textbox', { name: find.named('Ends Clear') }))).toEqual(['ends']);
  expect(await ids(button('Inbox').or(button('Closed')).or(button('Room 1')))).toEqual(['inbox', 'closed']);
});

test('a field with no name is found by an attribute, and not its hidden twin or a longer name', async () => {
  await page.setContent(`<input name="user[lastName]" id="it"><input name="user[lastName]" hidden>
    <input name="user[lastNameKana]"><button name="user_last_name"></button>`);
  expect(await ids(find.byAttribute(page, 'textbox', 'user last name'))).toEqual(['it']);
});

test('a select that is a read-only input is opened with a click', async () => {
  await page.setContent(`<input id="size" readonly onclick="large.hidden = false">
    <p id="large" role="option" hidden onclick="size.value = 'Large'">Large</p>`);
  await choose(page.getByRole('textbox'), 'Large');
  expect(await page.getByRole('textbox').inputValue()).toBe('Large');
});

const entry = (id, title, note = 'Fresh', actions = `<button id="edit-${id}">Edit</button>`) =>
  `<div class="entry" id="${id}"><div class="head"><h3>${title}</h3></div><p>${note}</p>${actions}</div>`;

test("a control is found in its own row, and never in a neighbour's", async () => {
  await page.setContent(`<main><h1>Milk</h1>${entry('oat', 'Oat milk')}${entry('milk', 'Milk')}
    ${entry('tea', 'Tea', 'Milk')}${entry('jam', 'Jam', 'Sweet', '')}</main>`);
  expect(await ids(find.near(button('Edit'), 'Milk'))).toEqual(['edit-milk']);
  expect(await ids(find.near(button('Edit'), 'Tea', 'Milk'))).toEqual(['edit-tea']);
  expect(await ids(find.near(button('Edit'), 'Jam'))).toEqual([]);
});

test('a control in no row is found by the heading that it comes under', async () => {
  await page.setContent('<h2>Home</h2><button id="home">Edit</button><h2>Work</h2><button id="work">Edit</button>');
  expect(await ids(find.near(button('Edit'), 'Work'))).toEqual(['work']);
});

test.each([
  ['the row with the very text', `<div>${entry('oat', 'Oat milk')}${entry('it', 'Milk')}</div>`],
  ['a row with the text in a line', `<div>${entry('it', 'Oat milk')}${entry('tea', 'Tea')}</div>`],
  ['a row and not the page', `<main><h1>Milk</h1><ul><li id="it">Milk<li>Tea</ul></main>`],
  ['the only row of a list', '<main><div class="list"><div class="item" id="it"><p>Milk<p>Fresh</div></div></main>'],
  [
    'a row and not its action',
    '<table><tr id="it"><td>Milk<td><ul><li><button aria-label="More about Milk"></button></ul></table>',
  ],
  ['a section with that title', '<section id="it"><h2>Milk prices</h2><ul><li>Oat<li>Soy</ul></section>'],
  ['no row of a section that mentions it', '<main><p id="it">Last seen: Milk</p><ul><li>Tea<li>Jam</ul></main>'],
  ['no toast', '<ul role="status"><li>Milk</ul><ul><li id="it">Milk</ul>'],
])('"in" finds %s', async (_, html) => {
  await page.setContent(html);
  expect(await ids(find.row(page, 'Milk'))).toEqual(['it']);
});

test('"in" a heading ends at the next heading of its level, and a label is not found in a longer word', async () => {
  await page.setContent('<main><h2>Due</h2><p>Rent</p><h3>Later</h3><p>Closed</p><h2>Paid</h2><p>Water</p></main>');
  const count = (text) => find.listedAsIs(find.row(page, 'Due'), text).count();
  expect(await Promise.all(['Rent', 'Closed', 'Close', 'Water'].map(count))).toEqual([1, 1, 0, 0]);
});

test('what takes clicks is a control, though it has no role', async () => {
  await page.setContent(`<h2>Sort</h2><p>Export</p>
    <div id="sort" style="cursor: pointer"><span>Sort</span><div hidden>Newest</div></div>
    <span id="share" onclick="">Share</span><i id="bin" class="icon-trash" style="cursor: pointer">×</i>`);
  expect(await ids(find.clickable(page, 'Sort'))).toEqual(['sort']);
  expect(await ids(find.icon(page, 'clickable', 'trash'))).toEqual(['bin']);
  expect(await ids(find.controls(page, 'Sort', 'Share', 'Export', 'Newest'))).toEqual(['sort', 'share']);
});

test.each([
  ['a submit button', '<a href="/in">Enter</a><form><input><button id="it">Enter</button></form><a href="/">Enter</a>'],
  ['a button after the fields', '<button>Enter</button><input><button id="it">Enter</button>'],
  ['the first of links to one address', '<a id="it" href="/in">Enter</a><input><a href="/in">Enter</a>'],
])('of controls with one name, %s is picked', async (_, html) => {
  await page.setContent(html);
  expect(await ids(await find.pick(find.control(page, 'Enter')))).toEqual(['it']);
});
