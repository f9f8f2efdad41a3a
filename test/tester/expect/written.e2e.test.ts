import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseStep } from '../../../src/project/checks/steps.ts';
import { Attempt } from '../../../src/tester/attempt.ts';
import { replay } from '../../../src/tester/replay/replay.ts';
import { Secrets } from '../../../src/utils/secrets.ts';
import { useSite } from '../../support/browser.ts';

const site = useSite();

/** Runs steps as a checks file has them, and gives the outcome. */
async function run(html, yaml) {
  const { session } = await site.open(html);
  const attempt = new Attempt(session, await session.read(), new Secrets(), async () => {});
  const steps = parse(yaml).map((value) => parseStep({ path: 'step', value }));
  const { outcome } = await replay(attempt, { steps }, { model: null, written: true });
  return { ...outcome, incidents: session.incidents };
}

test('lists, figures, bars and notices are read from a real page', async () => {
  const tile = (label, n) => `<div class="box"><b>${n}</b><p>${label}</p></div>`;
  const room = (name, price) => `<div class="box"><h3>${name}</h3><p>$${price}</p>
    <button onclick="this.parentNode.remove(); toast.hidden = false">Drop</button></div>`;
  const outcome = await run(
    `<title>Rooms · Inn</title><style>.box { border: 1px solid }</style>
    <h2>Rooms</h2><div class="tiles">${tile('Free', 3)}${tile('Taken', 9)}</div>
    <div class="grid">${room('Oak', 9)}${room('Elm', 20)}${room('Ash', 100)}</div>
    <h2>Guests</h2><table><tr><th>Name<th>Since<tr><th scope="row">Bo<td>May 2, 2029<tr><th scope="row">Al<td>Jan 9, 2029
      <tfoot><tr><td>All<td>2</table>
    <h2>Cleaning</h2><div role="progressbar" style="height: 8px"><div style="transform: translateX(-35%)"></div></div>
    <h2>Repairs</h2><p>So far</p><div style="background: #eee"><div style="height: 8px; width: 20%"></div></div>
    <label>Floor <select><option>First<option>Second</select></label>
    <div role="textbox" aria-label="Note" contenteditable><p>Keys are <b>under</b> the mat</p></div>
    <div id="toast" role="status" data-type="success" hidden>Klart</div>`,
    `
    - title: Rooms
    - { number: Free, as: free }
    - { rows: Rooms, equals: free }
    - { rows: Since, n: 2 }
    - { sorted: price, in: Rooms }
    - { sorted: Since, in: Guests, descending: true }
    - { see: Ash, in: Rooms, position: -1 }
    - { see: Oak, in: Guests, not: true }
    - { number: progress bar, in: Cleaning, n: 65 }
    - { number: progress bar, in: Repairs, n: 20 }
    - { options: [First, Second], on: Floor, only: true }
    - see: are under the mat
    - { click: Drop, in: Elm }
    - event: success
    - { click: Drop, in: Oak }
    - { rows: Rooms, plus: -2 }
    - { rows: Rooms, equals: free }`,
  );
  expect(outcome).toMatchObject({ step: 17, seen: 'the list under "Rooms" has 1 row, and "free" was 3' });
});

test('the view tells filled stars, a chart with no labels and a bar, and takes a tinted grey for no colour', async () => {
  const star = (fill) =>
    `<button><svg class="lucide-star" stroke="gold" fill="${fill}" width="16" height="16"></svg></button>`;
  const page = await site.open(`<h2>Share</h2><svg width="200" height="200"><g><circle r="9" fill="red"/></g></svg>
    <p style="color: #627693">Muted</p><progress value="3" max="4"></progress>${['gold', 'gold', 'none'].map(star).join('')}`);
  expect(await page.view()).toContain('# Share (above a drawing of 1 coloured shape) | Muted | progressbar ="3" (75%)');
  const attempt = new Attempt(page.session, await page.session.read(), new Secrets(), async () => {});
  expect(attempt.check({ expect: 'number', value: 'stars', n: 2 })).toMatchObject({ holds: true });
});

test('plain text can be acted on', async () => {
  const outcome = await run(
    `<ul><li><h3>Milk</h3><p>Draft</p><li><h3>Tea</h3><p>Draft</p></ul>
    <script>addEventListener('dblclick', ({ target }) => (target.textContent = 'Editing'))</script>`,
    `
    - { doubleClick: Draft, role: text, in: Tea }
    - { see: Editing, in: Tea }
    - { see: Draft, in: Milk }`,
  );
  expect(outcome).toMatchObject({ status: 'passed' });
});

test('going offline on purpose is no incident', async () => {
  site.pages['/ping'] = 'pong';
  const outcome = await run(
    `<button onclick="fetch('/ping').then(() => 'Reached', () => 'Queued').then((it) => (answer.textContent = it))">Sync</button>
    <p id="answer"></p><p id="line"></p>
    <script>ononline = onoffline = ({ type }) => (line.textContent = 'You are ' + type)</script>`,
    `
    - network: offline
    - see: You are offline
    - click: Sync
    - see: Queued
    - reload
    - { see: Sync, not: true }`,
  );
  expect(outcome).toMatchObject({ step: 6, seen: 'the page did not load', incidents: [] });
  const back = await run(site.pages['/'], '[network: offline, network: online, click: Sync, see: Reached]');
  expect(back).toMatchObject({ status: 'passed' });
});
