import { expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';
import { QUICK, specOf } from '../../support/tester.ts';
import { only, probed, verdictsOf } from './apps.ts';

const site = useSite(QUICK);
const linesOf = ({ checks }) => checks.map(({ verdict, text }) => `${verdict} ${text}`).sort();

/** A form above a table. `refuse` is an expression over the values `v` that gives a complaint. */
const leaveApp = ({ refuse, sort = '' }) => `<title>Leave</title><main><h1>Leave</h1>
  <form novalidate><label>Reason <input name="reason"></label>
    <label>Start date <input name="start" type="date"></label><label>End date <input name="end" type="date"></label>
    <label>Hours <input name="hours" type="number"></label><p role="alert"></p><button>Submit leave</button></form>
  <button id="sort">Sort by name</button>
  <table><tr><th>Name</th><th>Hours</th></tr><tbody id="rows">
    <tr><td>Moving house</td><td>8</td></tr><tr><td>Dentist</td><td>2</td></tr><tr><td>Wedding</td><td>16</td></tr>
  </tbody></table></main>
  <script>
    const today = new Date().toLocaleDateString('sv');
    document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      const v = Object.fromEntries(new FormData(event.target));
      if ((document.querySelector('p').textContent = (${refuse}) || '')) return;
      rows.insertRow().innerHTML = '<td>' + v.reason + '</td><td>' + v.hours + '</td>';
      event.target.reset();
    };
    sort.onclick = () => { ${sort} };
  </script>`;

test('a past start, a reversed period, a negative number and a dead sort each fail, and pass once they are mended', async () => {
  const settings = only('date-direction', 'start-before-end', 'ranges', 'live-lists');
  const run = await probed(site, leaveApp({ refuse: 'false' }), { settings });
  expect(linesOf(run)).toEqual([
    'fail In the "Submit leave" form, "Hours" cannot be negative.',
    'fail In the "Submit leave" form, "Start date" cannot be a date that has already passed.',
    'fail In the "Submit leave" form, "Start date" cannot be later or greater than "End date".',
    'fail On the "Leave" page, sorting by "name" puts the list in that order.',
  ]);
  expect(run.checklist.checks.find(({ source }) => source.ref === 'ranges').recording.finding).toEqual({
    key: 'negative:Submit leave',
    title: 'The "Submit leave" form accepts a negative "Hours".',
    severity: 'major',
    kind: 'defect',
  });

  const mended = leaveApp({
    refuse: `(v.start < today || v.end < v.start || v.hours < 0) && 'That is invalid.'`,
    sort: 'rows.append(...[...rows.rows].sort((a, b) => a.innerText.localeCompare(b.innerText)))',
  });
  const replayed = await probed(site, mended, { settings, stored: [run.checklist] });
  expect(replayed.checks.map(({ verdict, origin }) => `${verdict} ${origin}`)).toEqual(Array(4).fill('pass replayed'));
});

test.each([
  ['the mistake', ['pass ranges'], () => `v.hours < 0 && 'Hours cannot be negative.'`],
  ['a limit of one entry', [], (taken) => (taken ? `'You have asked for leave already.'` : `void fetch('/take')`)],
])('a refusal because of %s gives the checks %j', async (_cause, verdicts, refusalOnce) => {
  let taken = false;
  site.pages['/take'] = (_request, response) => {
    taken = true;
    response.end();
  };
  const page = (_request, response) =>
    response.setHeader('content-type', 'text/html').end(leaveApp({ refuse: refusalOnce(taken) }));
  expect(verdictsOf(await probed(site, page, { settings: only('ranges') }))).toEqual(verdicts);
});

const notesApp = (save) => `<title>Notes</title><main><h1>Notes</h1>
  <form><label>Note <input name="note"></label><button>Add note</button></form><ul><li>Buy stamps</li><li>Call the bank</li></ul></main>
  <script>
    const show = (text) => { if (text) document.querySelector('ul').appendChild(document.createElement('li')).textContent = text; };
    show(localStorage.note);
    document.forms[0].onsubmit = (event) => { event.preventDefault(); const { value } = event.target.note; show(value); ${save}; };
  </script>`;

test.each([
  ['stores it', 'localStorage.note = value', 'People keep notes.', ['pass']],
  ['stores it and never reads it', 'localStorage.other = value', 'People keep notes.', ['fail defect']],
  ['stores nothing', '', 'People keep notes.', []],
  ['stores nothing, though its spec promises to', '', 'People save notes.', ['fail suggestion']],
])('the reload of an entry in an app that %s', async (_app, save, spec, outcomes) => {
  const run = await probed(site, notesApp(save), { spec: specOf(spec), settings: only('persistence', 'ranges') });
  const recordings = run.checklist.checks.map(({ recording }) => recording);
  expect(recordings.map(({ verdict, finding }) => `${verdict} ${finding?.kind ?? ''}`.trim())).toEqual(outcomes);
});

test('what is added to an editor that has not been saved need not outlast a reload', async () => {
  const html = `${notesApp('')}<button>Publish</button>`;
  const run = await probed(site, html, { spec: specOf('People save notes.'), settings: only('persistence', 'ranges') });
  expect(verdictsOf(run).filter((line) => line.startsWith('fail'))).toEqual([]);
});

const cards = (...pairs) =>
  `<ul>${pairs.map(([title, text]) => `<li><h2>${title}</h2><p>${text}</p></li>`).join('')}</ul>`;

test.each([
  ['2 notes', ['fail correct-figures']],
  ['2 likes', []],
])('a figure "%s" that stays as a note is added gives %j', async (figure, verdicts) => {
  const html = `<main><h1>Board</h1><p>${figure}</p><form><label>Note <input name="note"></label><button>Add note</button></form>
    ${cards(['Stamps', 'Buy ten'], ['Bank', 'Call them'])}</main><script>
    document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      document.querySelector('ul').insertAdjacentHTML('beforeend', '<li><h2>' + event.target.note.value + '</h2><p>New</p>');
    };</script>`;
  expect(verdictsOf(await probed(site, html, { settings: only('correct-figures', 'ranges') }))).toEqual(verdicts);
});

test.each([
  ['does nothing', ['fail find'], ''],
  [
    'marks the texts and skips the senders',
    [],
    `for (const text of document.querySelectorAll('li p')) text.style.color = text.innerText.includes(value) ? 'red' : ''`,
  ],
])('a search that %s gives %j', async (_search, verdicts, search) => {
  const html = `<main><h1>Chat</h1><input type="search" aria-label="Search messages" oninput="${search}">
    ${cards(['Ada Moor', 'Tomorrow suits me'], ['Ben Hale', 'See you there'], ['Cy Dunn', 'Running late'])}</main>`;
  expect(verdictsOf(await probed(site, html, { settings: only('find') }))).toEqual(verdicts);
});

/** A list that the server draws. Its sort links forget the filter, and its search does not trim. */
function catalogue(request, response) {
  const query = Object.fromEntries(new URL(request.url, 'http://localhost').searchParams);
  const books = ['Emma:Novel', 'Odes:Verse', 'Dracula:Novel', 'Beowulf:Verse', 'Kim:Novel']
    .map((book) => book.split(':'))
    .filter(([title, kind]) => title.includes(query.q ?? '') && kind === (query.kind ?? kind));
  if (query.sort) books.sort();
  if (query.sort === 'za') books.reverse();
  const items = books.map(([title, kind]) => `<li><h2>${title}</h2><p>${kind}</p></li>`);
  response.setHeader('content-type', 'text/html').end(`<title>Books</title><main><h1>Books</h1>
    <form><input type="search" name="q" aria-label="Search books"></form>
    <a href="/?sort=az">Title A-Z</a> <a href="/?sort=za">Title Z-A</a>
    <p><a href="/">All</a> <a href="/?kind=Novel${query.sort ? `&sort=${query.sort}` : ''}">Novels</a></p>
    <p>5 results</p><ul>${items.join('')}</ul></main>`);
}

test('a list that is drawn by a server is held to its sort, its filter, its search and its count', async () => {
  const run = await probed(site, catalogue, {
    settings: only('live-lists', 'keeps-view', 'find', 'odd-input', 'correct-figures'),
  });
  expect(linesOf(run)).toEqual([
    'fail On the "Books" page, "Novels" stays in effect after using "Title Z-A".',
    'fail On the "Books" page, a search finds the same entry when the keyword has spaces around it.',
    'fail On the "Books" page, the count "result" agrees with the entries that are listed.',
    'pass On the "Books" page, sorting by "Title A-Z" puts the list in that order.',
    'pass On the "Books" page, users can search by keyword, and the list shows only what matches.',
  ]);
});

test.each([
  ['no menu', ['fail narrow-screens'], ''],
  ['a menu', [], `<button class="phone" onclick="pages.style.display = 'block'">☰</button>`],
])('links that a phone hides, with %s, give %j', async (_menu, verdicts, menu) => {
  const html = `<style>.phone { display: none } @media (max-width: 600px) { #pages { display: none } .phone { display: block } }</style>
    ${menu}<nav id="pages"><a href="/list">List</a></nav><h1>Home</h1>`;
  site.pages['/list'] = '<h1>List</h1>';
  expect(verdictsOf(await probed(site, html, { settings: only('narrow-screens') }))).toEqual(verdicts);
});

test.each([
  ['in the page alone', ['fail consistent'], ''],
  ['on a server', [], `fetch('/write', { method: 'POST' }).catch(() => {})`],
])('a switch that is set %s, and undone by a visit to another page, gives %j', async (_where, verdicts, send) => {
  const writes = [];
  site.pages['/write'] = (request, response) => response.end(String(writes.push(request.url)));
  site.pages['/help'] = '<h1>Help</h1>';
  const lamp = (name) =>
    `<li><h2>${name}</h2><button role="switch" aria-checked="false" onclick="this.ariaChecked = true; ${send}">Power</button></li>`;
  const html = `<nav><a href="/help">Help</a></nav><main><h1>Lamps</h1><ul>${lamp('Hall')}${lamp('Porch')}</ul></main>`;
  expect(verdictsOf(await probed(site, html, { settings: only('consistent') }))).toEqual(verdicts);
  expect(writes).toEqual([]);
});

test('a checkout behind a cart is probed, with a short number where its field drops letters', async () => {
  const html = `<title>Shop</title><main><h1>Tea</h1><p role="status"></p>
    <div id="shelf"><button onclick="pay.hidden = false">Add to cart</button>
      <button id="pay" hidden onclick="shelf.hidden = true; order.hidden = false">Checkout</button></div>
    <form id="order" hidden onsubmit="document.querySelector('p').textContent = 'Order confirmed.'; return false">
      <label>Phone <input oninput="value = value.replace(/\\D/g, '')"></label><button>Place order</button></form></main>`;
  const run = await probed(site, html, {
    spec: specOf('People buy tea, and order by phone.'),
    settings: only('formats'),
  });
  expect(run.checks.map(({ observed }) => observed)).toEqual(['The "Place order" form accepts "12" as "Phone".']);
});
