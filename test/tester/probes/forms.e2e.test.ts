import { expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';
import { QUICK, specOf } from '../../support/tester.ts';
import { listApp, only, probed, verdictsOf } from './apps.ts';

const site = useSite(QUICK);

const PROJECT = {
  title: 'New project',
  fields: { 'Project name': 'text', Client: 'text' },
};
const CAREFUL_PROJECT = listApp({
  ...PROJECT,
  careful: true,
  refuse: `(!v.a.trim() || rows.some((row) => row.a === v.a)) && 'That is invalid.'`,
});

test('a form that takes anything fails each rule, and the same recordings pass once it is mended', async () => {
  const deleted = [];
  site.pages['/delete-seed'] = (request, response) => response.end(String(deleted.push(request.url)));
  const run = await probed(site, listApp(PROJECT));
  // It says nothing, but it lists the new entry.
  expect(verdictsOf(run)).toEqual(['fail ask-first', 'fail required', 'fail unique-names', 'pass manage']);
  expect(run.checks.find(({ source }) => source.ref === 'required')).toMatchObject({
    id: expect.stringMatching(/^p-[0-9a-f]{6}$/),
    text: 'The "New project" form refuses a "Project name" of only spaces.',
    observed: 'The "New project" form accepts a "Project name" of only spaces.',
    confirmed: true,
  });
  expect(deleted).toEqual([]);

  const ids = run.checks.filter(({ verdict }) => verdict === 'fail').map(({ id }) => id);
  const mended = await probed(site, CAREFUL_PROJECT, { stored: [run.checklist], only: ids });
  expect(mended.checks.map(({ verdict, origin }) => `${verdict} ${origin}`)).toEqual(Array(3).fill('pass replayed'));
});

test('a careful form passes but for a name with spaces around it, and a form that forks something is never sent', async () => {
  const settings = only('acknowledged', 'ask-first', 'unique-names', 'odd-input');
  const run = await probed(site, CAREFUL_PROJECT, { settings });
  expect(verdictsOf(run)).toEqual(['fail odd-input', 'pass acknowledged', 'pass ask-first', 'pass unique-names']);
  const fork = listApp({ title: 'New fork', fields: { Name: 'text' }, button: 'Create' });
  expect(verdictsOf(await probed(site, fork))).toEqual(['pass navigation']);
});

test('a Chinese form gets checks in Chinese, each with its own verdict', async () => {
  const html = listApp({
    title: '登记支出',
    fields: { 用途: 'text', 手机号: 'text', 日期: 'date' },
    button: '保存',
    careful: true,
    saved: '保存成功。',
    refuse: `!/^1\\d{10}$/.test(v.b) && '手机号不正确。'`,
  });
  const run = await probed(site, html, {
    spec: specOf('用户可以登记支出。'),
    settings: only('acknowledged', 'date-direction', 'formats'),
  });
  expect(run.checks.map(({ verdict, text }) => `${verdict} ${text}`)).toEqual([
    'pass 成功提交“登记支出”表单后，会显示成功提示。',
    'fail 在“登记支出”表单中，“日期”不能是未来的日期。',
    'pass “手机号”的格式不正确时，不能提交“登记支出”表单。',
  ]);
});

test('a second booking of one time fails', async () => {
  const fields = { Purpose: 'text', Date: 'date', Time: 'time' };
  const html = listApp({ title: 'New booking', fields, careful: true });
  const run = await probed(site, html, {
    settings: only('no-overlap'),
  });
  expect(verdictsOf(run)).toEqual(['fail no-overlap']);
});

test('nothing is concluded from a form that refuses the valid case', async () => {
  const run = await probed(site, listApp({ title: 'New team', fields: { 'Team name': 'text' }, refuse: `'Invalid.'` }));
  expect(run.checks.map(({ text }) => text)).toEqual(['The start page loads without an error, and shows "App".']);
});

test.each([
  [`document.body.innerHTML = '<button>Sign out</button>'`, 'fail'],
  [`document.querySelector('p').textContent = 'Wrong password.'`, 'pass'],
])('a sign-in that answers a made-up account with %s is a %s', async (answer, verdict) => {
  const html = `<h1>Members</h1><p role="alert"></p>
    <form><label>Email <input></label><label>Password <input type="password"></label><button>Sign in</button></form>
    <script>document.forms[0].onsubmit = (event) => { event.preventDefault(); ${answer} };</script>`;
  expect(verdictsOf(await probed(site, html))).toEqual([`${verdict} permissions`]);
});

test('two rows of one name in a form are a duplicate', async () => {
  const html = `<main><h1>New table</h1><div id="rows"></div>
    <button onclick="rows.insertAdjacentHTML('beforeend', '<p><label>Column name <input></label></p>'); create.disabled = false">Add column</button>
    <button id="create" disabled onclick="document.querySelector('main').innerHTML = '<p role=status>Table created.</p>'">Create table</button></main>`;
  const run = await probed(site, html.replace('<div', '<label>Purpose <input></label><div'));
  expect(verdictsOf(run)).toEqual(['fail unique-names', 'pass acknowledged']);
});

test("a record's own buttons and a form that edits are left alone", async () => {
  const writes = [];
  site.pages['/write'] = (request, response) => response.end(String(writes.push(request.url)));
  const write = `onclick="fetch('/write', { method: 'POST' })"`;
  const row = (title) => `<li>${title} <button ${write}>Complete</button> <button ${write}>Delete</button></li>`;
  const html = `<main><h1>Work</h1><label>Day <input type="date"></label><ul>${row('Paint')}${row('Sweep')}</ul>
    <h2>Account</h2><form onsubmit="return false"><label>Name <input value="Ada"></label><button ${write}>Save</button></form></main>`;
  expect(verdictsOf(await probed(site, html))).toEqual(['pass navigation']);
  expect(writes).toEqual([]);
});

test('a dialog that only closes has not said that it took its entry, and takes a future completion date too', async () => {
  const html = `<main><h1>Training</h1><button onclick="box.showModal()">New record</button></main>
    <dialog id="box" aria-label="New record"><form method="dialog">
      <label>Completion date <input type="date"></label><button>Save</button></form></dialog>`;
  expect(verdictsOf(await probed(site, html))).toEqual(['fail acknowledged', 'fail date-direction', 'pass manage']);
});

test('the last row of an editor that saves as it is typed in is left alone', async () => {
  const writes = [];
  site.pages['/write'] = (request, response) => response.end(String(writes.push(request.url)));
  const html = `<main oninput="fetch('/write', { method: 'POST' })"><h1>Jobs</h1>
    <label>Company <input value="Acme"></label><label>Team <input></label><button>Add job</button></main>`;
  await probed(site, html);
  expect(writes).toEqual([]);
});

test('a wizard that is drawn as a card is followed through a choice, a rating and an expired card', async () => {
  const html = `<title>Plans</title><main><h1>Order</h1><p role="status"></p><ul><li>Step one</li>
    <li id="one"><h2>Plan</h2><button onclick="next.disabled = false">Basic</button>
      <button onclick="next.disabled = false">Extra</button>
      <button id="next" disabled onclick="one.hidden = true; two.hidden = false">Continue</button></li></ul>
    <form id="two" hidden><label>Expiry <input placeholder="MM/YY"></label>
      <p>${'<button type="button" onclick="window.rated = true">Star</button>'.repeat(5)}</p><button>Pay</button></form></main>
    <script>two.onsubmit = (event) => {
      event.preventDefault();
      document.querySelector('p').textContent = window.rated ? 'Order confirmed.' : 'A rating is required.';
    };</script>`;
  expect(verdictsOf(await probed(site, html))).toEqual(['fail date-direction', 'pass acknowledged']);
});

test('what lies behind a sign-up is probed with a new account, and the explorer writes nothing there', async () => {
  const writes = [];
  site.pages['/write'] = (request, response) => response.end(String(writes.push(request.method)));
  site.pages['/join'] = (_request, response) => response.end();
  const inside = `<h1>Club</h1><p role=status>Account created.</p><h2>News</h2><button>Alerts</button>
    <h2>Trips</h2><button onclick="fetch('/write', { method: 'POST' }).catch(() => {})">Attend</button>`;
  const html = `<h1>Welcome</h1>
    <form><label>Nickname <input></label><label>Password <input type="password"></label><button>Sign up</button></form>
    <script>document.forms[0].onsubmit = async (event) => {
      event.preventDefault();
      await fetch('/join', { method: 'POST' });
      document.body.innerHTML = ${JSON.stringify(inside)};
    };</script>`;
  const run = await probed(site, html);
  expect(verdictsOf(run)).toEqual(['fail no-dead-controls', 'pass acknowledged']);
  expect(run.checks.find(({ verdict }) => verdict === 'fail').steps).toHaveLength(5);
  expect(writes).toEqual([]);
});

test('a mistake in a row that a wizard never adds is no evidence', async () => {
  const html = `<title>Meet</title><main><h1>Guests</h1>
    <div id="one"><label>Email <input></label><button>Add</button><button onclick="one.hidden = true; two.hidden = false">Next</button></div>
    <div id="two" hidden><label>City <input></label>
      <button onclick="two.hidden = true; document.querySelector('p').textContent = 'Meeting created.'">Create</button></div>
    <p role="status"></p></main>`;
  const run = await probed(site, html, { settings: { disabledRules: ['required', 'no-dead-controls'] } });
  expect(verdictsOf(run)).toEqual(['pass acknowledged']);
});
