import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { project } from '../../support/cli.ts';
import { listen } from '../../support/http.ts';
import { check, playwright, projectWith } from './support.ts';

const SECRETS = { PASSWORD: 'orchid-7731', HEADER_X_BYPASS: 'let-me-in-4402' };
const HOSTILE = `'); process.exit(9); ('\` \${process.exit(9)} \\ */ " >> css=* [a](b`;
const SETTINGS = `
reset: { url: /reset }
headers: { x-bypass: ${SECRETS.HEADER_X_BYPASS} }
tester: { concurrency: 1 }
browser: { expectSeconds: 2 }
users:
  ann:
    login: [{ goto: /login }, { fill: Password, value: "{{secret:PASSWORD}}" }, { click: Enter }, { see: Hello Ann }]
  bo:
    login: [{ goto: "/desk?session" }, { fill: Code, value: open-sesame }, { click: Enter }]
  cy:
    login: [{ goto: "/desk?memory" }, { fill: Code, value: open-sesame }, { click: Enter }]
`;
const WRITTEN = `
checks:
  - id: written
    text: A note can be added
    steps:
      - { fill: Title, value: "{{unique}}" }
      - { select: Kind, value: Work }
      - click: Add
      - { see: Work, in: "{{unique}}" }
      - { field: Kind, value: Work }
      - { state: Archive, value: disabled }
`;
const notes = (user) => `<h1>Hello ${user}</h1><dl><div><dt>Total</dt><dd>1</dd></div></dl><p role="status"></p>
  <form><label>Title * <input name="title" required></label><label>Due <input type="date" name="due"></label>
  <label>Kind <select name="kind"><option>Home<option>Work</select></label><button>Add</button></form>
  <button disabled>Archive</button><button>Share</button><a href="/login">Log in</a>
  <ul><li><input type="checkbox" aria-label="Done"><h2><s>Old note</s></h2><p>Feb 1, 2020</p></li></ul>
  <script>
    const $ = (selector) => document.querySelector(selector);
    $('form').onsubmit = async (event) => {
      event.preventDefault();
      const { title, due, kind } = event.target.elements;
      await fetch('/slow');
      const row = $('ul').appendChild(document.createElement('li'));
      row.innerHTML = '<h2></h2><p></p><button><svg class="lucide lucide-trash-2" width="9" height="9"/></button>';
      row.firstChild.textContent = title.value;
      row.children[1].textContent = kind.value + ' ' + due.value;
      row.lastChild.onclick = () => confirm('Sure?') && row.remove();
      $('dd').textContent++;
      $('[role=status]').textContent = 'Saved ' + title.value;
    };
  </script>`;

const LEDGER = `<html lang="de"><p>Saldo: <span id="sum">1.234,56 €</span></p>
  <button onclick="sum.textContent = '-20,00 €'">Buchen</button>
  <section><h2>Aufträge</h2><p>Zuletzt: Auftrag 17</p><table><tr><td>Auftrag 18<td>Versandt</table></section>
  <div style="height: 100px; overflow: auto" onscroll="line.textContent = 'Zeile ' + Math.floor(this.scrollTop / 100)">
    <div style="height: 1050px"><p id="line" style="position: sticky; top: 0; margin: 0">Zeile 0</p></div>
  </div>`;

/** Keeps its login in sessionStorage or in memory, beside a cookie that is no login. A save takes a while. */
const desk = (saved) => `<header><button>Enter</button></header><p>Saved: ${saved}</p>
  <main><p>Code</p><input type="password"><button onclick="logIn()">Enter</button></main><footer><a href="/">Enter</a></footer>
  <template><button onclick="fetch('/slow', { method: 'POST' }).then(() => fetch('/save', { method: 'POST' }))">Save</button>
  <button onclick="sheet.hidden = false">Ask</button></template>
  <div id="sheet" hidden style="position: fixed; inset: 0; background: #0008"><p>Sure?</p></div>
  <script>
    document.cookie = 'theme=dark';
    const show = () => document.querySelector('main').replaceChildren(document.querySelector('template').content);
    function logIn() {
      if (location.search === '?session') sessionStorage.token = 'desk-token';
      show();
    }
    if (sessionStorage.token) show();
  </script>`;

const field = (name, role = 'textbox') => ({ role, name, within: 'form' });
const button = (name) => ({ role: 'button', name });
const add = (title) => [
  { do: 'fill', on: field('Title'), value: title },
  { do: 'click', on: field('Add', 'button') },
];
const bin = { role: 'button', name: 'trash', via: 'icon', near: '{{unique}}' };
const CHECKS = [
  check('adds', [
    { do: 'select', on: field('Kind', 'combobox'), value: 'Work' },
    { do: 'pickDate', on: field('Due'), value: '{{date+3}}' },
    ...add('{{unique}}'),
    { expect: 'text', in: '{{unique}}', value: 'work {{date+3}}' },
    { expect: 'event', value: 'notice', values: ['Saved'] },
    { expect: 'count', value: '{{unique}}', n: 1 },
    { expect: 'order', values: ['Old note', '{{date-5=2020-02-01|MMM d, yyyy}}', '{{unique}}'] },
    { expect: 'delta', value: 'Total', n: 1 },
    { expect: 'value', on: field('Kind', 'combobox'), value: 'Work' },
    { do: 'click', on: bin, dismiss: true },
    { expect: 'event', value: 'dialog' },
    { do: 'click', on: bin },
    { expect: 'changed' },
    { expect: 'text', not: true, value: '{{unique}}' },
  ]),
  check('refuses', [
    { do: 'click', on: field('Add', 'button') },
    { expect: 'refused' },
    { do: 'click', on: button('Archive') },
    { expect: 'refused' },
    { do: 'check', on: { role: 'checkbox', name: 'Done', near: 'Old note' } },
    { expect: 'state', in: 'Old note', value: 'checked' },
    { expect: 'state', in: 'Old note', value: 'struck' },
    { expect: 'flaw', not: true, value: 'clipped' },
    { expect: 'control', not: true, values: ['Delete'] },
    { do: 'goto', value: '/login' },
    { expect: 'url', value: '/login' },
    { expect: 'status', value: '2xx' },
  ]),
  check('ledger', [
    { do: 'goto', value: '/ledger?next=/orders/1' },
    { do: 'click', on: button('Accept cookies'), optional: true },
    { do: 'click', on: button('Buchen') },
    { expect: 'delta', value: 'Saldo', n: -1254.56 },
    { expect: 'text', not: true, value: '20,00 €' },
    { expect: 'url', not: true, value: '/orders/1' },
    { expect: 'text', in: 'Aufträge', value: 'Versandt' },
    { do: 'scroll', value: 'Zeile 9' },
    { expect: 'text', value: 'Zeile 9' },
  ]),
  check(
    'widened',
    [
      { do: 'goto', value: '/ledger' },
      { expect: 'text', in: 'Auftrag 17', value: 'Versandt' },
    ],
    { observed: 'The row is gone.' },
  ),
  check('hostile', [...add(HOSTILE), { expect: 'text', value: HOSTILE }], { text: `${HOSTILE}\n\u2028 @alone` }),
  check(
    'users',
    [
      { expect: 'text', value: 'Hello Ann' },
      { do: 'switchUser', value: 'nobody' },
      { expect: 'text', value: 'Hello stranger' },
    ],
    { user: 'ann', alone: true },
  ),
  ...['first', 'second'].map((id) =>
    check(
      id,
      [
        { do: 'goto', value: '/desk' },
        { do: 'click', on: button('Ask') },
        { expect: 'event', value: 'dialog' },
      ],
      { user: 'bo' },
    ),
  ),
  check(
    'memory',
    [
      { do: 'click', on: button('Save') },
      { do: 'goto', value: '/desk' },
      { expect: 'text', value: 'Saved: yes' },
    ],
    { user: 'cy' },
  ),
  check('late', [...add('{{unique}}'), { expect: 'text', not: true, value: '{{unique}}' }], { observed: HOSTILE }),
  check(
    'dead',
    [
      { do: 'click', on: button('Share') },
      { expect: 'changed', value: 'anything' },
    ],
    { observed: 'Nothing happens.' },
  ),
  check('fixed', [{ expect: 'text', value: 'Old note' }], { observed: 'It was missing.' }),
  check('broken', [{ expect: 'text', not: true, in: 'No such row', value: 'Late' }]),
  check('unrecorded', [], { recording: undefined }),
];

let resets = 0;
let logins = 0;
let saved = 'no';
let server;
let tests;
let it;
beforeAll(async () => {
  server = await listen(({ url, headers }, response) => {
    const { pathname, searchParams } = new URL(url, server.url);
    response.setHeader('content-type', 'text/html; charset=utf-8');
    if (headers['x-bypass'] !== SECRETS.HEADER_X_BYPASS) return response.writeHead(401).end();
    if (pathname === '/slow') return setTimeout(() => response.end(), 150);
    if (pathname === '/ledger') return response.end(LEDGER);
    if (searchParams.has('session')) logins++;
    if (pathname === '/save') saved = 'yes';
    if (pathname === '/desk') return response.end(desk(saved));
    if (pathname === '/reset') resets++;
    if (pathname === '/login') {
      return response.end('<form action="/"><label>Password <input type="password" name="p"></label><button>Enter');
    }
    const entered = searchParams.get('p') === SECRETS.PASSWORD;
    if (entered) response.setHeader('set-cookie', 'user=ann-session');
    if (headers.cookie === 'theme=dark') return response.end(desk(saved));
    response.end(notes(entered || headers.cookie ? 'Ann' : 'stranger'));
  });
  it = projectWith(CHECKS, { 'specgate.yml': SETTINGS, 'specs/app.checks.yml': WRITTEN });
  expect(await it.run(['export', '--out', 'e2e'], SECRETS)).toMatchObject({ code: 0 });
  tests = await playwright(it, { ...SECRETS, BASE_URL: server.url });
});
afterAll(() => server.close());

test.each(['adds', 'refuses', 'ledger', 'hostile', 'users', 'written', 'first', 'second', 'memory'])(
  'the exported test "%s" passes',
  (id) => {
    expect(tests[id].results[0].errors).toEqual([]);
    expect(tests[id].results[0].status).toBe('passed');
  },
);

test('a login in sessionStorage is taken once, and lent to the next test', () => {
  expect(logins).toBe(1);
});

test('a recorded Fail is a known failure, and is news once it is fixed', () => {
  for (const id of ['late', 'dead', 'widened'])
    expect(tests[id]).toMatchObject({ status: 'expected', expectedStatus: 'failed' });
  expect(tests.late.annotations).toMatchObject([{ type: 'fail', description: `Known failure: ${HOSTILE}` }]);
  expect(tests.fixed).toMatchObject({ status: 'unexpected', results: [{ status: 'passed' }] });
});

test('a row that is missing satisfies no claim of absence', () => {
  expect(tests.broken.status).toBe('unexpected');
});

test('a check without a recording is listed as still to do', () => {
  expect(tests.unrecorded.status).toBe('skipped');
});

test('the app is reset at the start, and for the one test that runs alone, although another has failed', () => {
  expect(Object.keys(tests).filter((id) => tests[id].projectName === 'alone')).toEqual(['users']);
  expect(resets).toBe(2);
});

test('no secret is written', () => {
  const written = it.list('e2e').map(it.read).join();
  for (const secret of Object.values(SECRETS)) expect(written).not.toContain(secret);
});

test('replay gives the same verdicts', async () => {
  await it.run(['run', '--no-model', '--url', server.url], SECRETS);
  const names = { passed: 'pass', failed: 'fail', skipped: 'blocked' };
  const verdicts = Object.entries(tests).map(([id, { results }]) => [id, names[results[0].status]]);
  const { checks } = it.report().specs[0];
  expect(Object.fromEntries(checks.map(({ id, verdict }) => [id, verdict]))).toEqual(Object.fromEntries(verdicts));
});

test('an edited file is kept unless --force is given', async () => {
  const it = projectWith([check('c', [{ expect: 'url', value: '/' }])], { 'specgate-tests/app.spec.ts': '// mine' });
  expect(await it.run(['export'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect(it.list('specgate-tests').map(it.read)).toEqual(['// mine']);
  expect(JSON.parse((await it.run(['export', '--force', '--json'])).stdout)).toMatchObject({ tests: 1 });
  const imports = it
    .list('specgate-tests')
    .flatMap((name) => it.read(name).match(/(?<= from ')(?!\.|node:)[^']+/g) ?? []);
  expect(new Set(imports)).toEqual(new Set(['@playwright/test']));
});

test('with no recording, it says how to make one and writes nothing', async () => {
  const it = project({ 'specs/app.md': 'People keep notes.' });
  expect(await it.run(['export'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--update') });
  expect(existsSync(it.path('specgate-tests'))).toBe(false);
});
