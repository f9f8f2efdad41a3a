import { expect, onTestFinished, test } from 'vitest';
import { project } from '../../support/cli.ts';
import { listen } from '../../support/http.ts';
import { playwright } from './support.ts';

const room = (name, price) => `<div class="room"><h3>${name}</h3><p>$${price}</p>
  <button onclick="this.parentNode.remove(); toast.textContent = 'Room removed'">Drop</button></div>`;
const PAGE = `<!doctype html><title>Rooms</title><p>Free: 3</p>
  <h2>Rooms</h2><div class="grid">${room('Oak', 9)}${room('Elm', 20)}${room('Ash', 100)}</div>
  <h2>Guests</h2><table><tr><th>Name<th>Since<tr><td>Bo<td>May 2, 2029<tr><td>Al<td>Jan 9, 2029</table>
  <progress value="1" max="4"></progress><label>Floor <select><option>First<option>Second</select></label>
  <p id="toast" role="status"></p><p id="line"></p>
  <script>
    onoffline = () => (line.textContent = 'No connection');
    setTimeout(() => (line.textContent = 'Session expired'), 3600e3);
  </script>`;
const CHECKS = `
checks:
  - id: holds
    text: Rooms can be dropped
    steps:
      - title: Rooms
      - { number: Free, as: free }
      - { rows: Rooms, equals: free }
      - { rows: Guests, n: 2 }
      - { sorted: price, in: Rooms }
      - { sorted: Since, in: Guests, descending: true }
      - { sorted: Name, in: Guests, not: true }
      - { see: Ash, in: Rooms, position: -1 }
      - { number: progress bar, n: 25 }
      - { options: [First, Second], on: Floor, only: true }
      - { click: Drop, in: Elm }
      - event: success
      - { click: Drop, in: Oak }
      - { rows: Rooms, plus: -2 }
      - { rows: Rooms, equals: free, not: true }
      - wait: 2 hours
      - see: Session expired
      - network: offline
      - see: No connection
  - id: missing
    text: A list that is not there has no rows to count
    steps:
      - { rows: Invoices, min: 1, not: true }
`;

test('exported expectations about lists and figures hold, but not without their list', async () => {
  const server = await listen((_request, response) => response.setHeader('content-type', 'text/html').end(PAGE));
  onTestFinished(() => server.close());
  const it = project({
    'specgate.yml': 'tester: { concurrency: 1 }\nbrowser: { expectSeconds: 2 }',
    'specs/app.md': 'People book rooms.',
    'specs/app.checks.yml': CHECKS,
  });
  expect(await it.run(['export', '--out', 'e2e'])).toMatchObject({ code: 0 });
  const { holds, missing } = await playwright(it, { BASE_URL: server.url });
  expect(holds.results[0]).toMatchObject({ status: 'passed', errors: [] });
  expect(missing.results[0].errors).toMatchObject([{ message: expect.stringContaining('undefined') }]);
});
