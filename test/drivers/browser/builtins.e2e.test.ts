import { expect, test } from 'vitest';
import { usePage } from '../../support/browser.ts';

const show = usePage();

const app = (script) => `<h1>Orders</h1>
  <form style="cursor: pointer" onsubmit="return false"><h2>New order</h2>
    <label>Title <input></label>
    <label>Size <select><option>Small<option>Large</select></label>
    <label><input type="checkbox"> Urgent</label>
    <button onclick="window.result.textContent = 'Saved'">Save</button>
  </form>
  <p id="result"></p>
  <script>${script}</script>`;

async function viewAfterUse(script) {
  const page = await show(app(script));
  await page.do('type', 'Title', 'Tea');
  await page.do('select', 'Size', 'large');
  await page.do('check', 'Urgent');
  await page.do('click', 'Save');
  return page.view();
}

let plain: Promise<string> | undefined;

const PAGES = {
  'a field or an image is named after each DOM property': `{
    const names = new Set(['labels', 'control', 'value', 'type', 'href', 'options']);
    const [form] = document.forms;
    for (const object of [form, document]) for (const name in object) names.add(name);
    const markup = [...names].map((name) => '<input type=hidden name=' + name + '><img hidden name=' + name + '>');
    form.insertAdjacentHTML('beforeend', markup.join('').replace(/<img hidden name=(location|result)>/g, ''));
  }`,
  'globals are declared again': `function Text() {} function Range() {} function Map() {} var Node = 1, WeakRef = null;
    class HTMLInputElement {} const getComputedStyle = 0, MutationObserver = 0, scheduler = {}, innerWidth = 0;`,
  'methods are replaced': `const broken = () => { throw new Error('replaced'); };
    Array.prototype.toJSON = () => 'list';
    Object.prototype.extra = 1;
    Array.prototype.flatMap = Array.prototype.findLast = Array.from = String.prototype.trim = RegExp.prototype.test = broken;
    Element.prototype.checkVisibility = Element.prototype.closest = Element.prototype.getAttribute = broken;
    JSON.stringify = document.elementFromPoint = broken;`,
};

test.each(Object.keys(PAGES))('a page is read and used as usual when %s', async (name) => {
  plain ??= viewAfterUse('');
  const expected = await plain;
  expect(expected).toMatch(/Tea.*Large.*checked.*Saved/s);
  expect(await viewAfterUse(PAGES[name])).toBe(expected);
});

test('nothing is added to RegExp.prototype, which would slow down every regular expression', async () => {
  const added = 'Object.getOwnPropertySymbols(RegExp.prototype).filter(Symbol.keyFor).length';
  const page = await show(`<h1>Added: <script>document.write(${added})</script></h1>`);
  expect(await page.view()).toContain('Added: 0');
});
