import { describe, expect, it, onTestFinished } from 'vitest';
import { Secrets } from '../../../src/utils/secrets.ts';
import { driver, useSite } from '../../support/browser.ts';

const site = useSite({ secrets: new Secrets({ WORD: 'button' }) });

const answer =
  (status, headers = {}, body = '') =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);

it("gives the document's status, until a router moves on", async () => {
  site.pages['/moved'] = answer(302, { location: '/missing' });
  site.pages['/missing'] = answer(404, {}, `<button onclick="history.pushState(0, '', '/home')">Home</button>`);
  const page = await site.open('<a href=/moved>Old</a>');
  expect((await page.session.read()).status).toBe(200);
  await page.do('click', 'Old');
  expect((await page.session.read()).status).toBe(404);
  await page.do('click', 'Home');
  expect((await page.session.read()).status).toBeUndefined();
});

it('lists incidents and writes as data, and redacts only what the page wrote', async () => {
  site.pages['/app.js'] = answer(502);
  site.pages['/stock'] = answer(429, { 'retry-after': '7' });
  site.pages['/reset'] = (request) => request.socket.destroy();
  site.pages['/bug'] = answer(500);
  site.pages['/notes/button'] = answer(201);
  const page = await site.open(`<script src=/app.js></script><script src="http://127.0.0.1:9/lib.js"></script>
    <button id=go>A button</button><script>go.onclick = async () => {
      for (const path of ['/stock?id=1', '/reset', '/bug']) await fetch(path).catch(() => {});
      for (const n of [1, 2]) await fetch('/notes/button?n=' + n, { method: 'POST' });
      await fetch('/notes/button', { method: 'PUT', body: '{"query": "{ notes }"}' });
    }</script>`);
  expect(await page.find('A {{secret:WORD}}')).toMatchObject({ role: 'button' });
  await page.do('click', /^A /);
  expect(page.session.incidents.toSorted((a, b) => a.url.localeCompare(b.url))).toEqual([
    { code: 'unavailable', resource: 'script', url: '/app.js', status: 502 },
    { code: 'unavailable', resource: 'api', url: '/reset' },
    { code: 'throttled', resource: 'api', url: '/stock', status: 429, retryAfterMs: 7000 },
    { code: 'script-blocked', resource: 'script', url: 'http://127.0.0.1:9/lib.js' },
  ]);
  expect(page.session.writes).toEqual([{ method: 'POST', path: '/notes/{{secret:WORD}}' }]);
});

describe('a page that is throttled or unavailable', () => {
  it('is waited for when a session opens, and is an outage in the middle of one', async () => {
    const statuses = [502, 429, 200, 503];
    const page = await site.open((request, response) => answer(statuses.shift(), {}, 'Home')(request, response));
    expect(await page.text()).toBe('Home');
    expect([page.session.incidents, page.session.opening.events]).toEqual([[], []]);
    await expect(page.do('reload')).rejects.toMatchObject({ kind: 'target', incident: { status: 503 } });
  });

  it('is given up at once when it asks for more time than there is', async () => {
    await expect(site.open(answer(429, { 'retry-after': '3600' }))).rejects.toMatchObject({
      message: expect.stringMatching(/is limiting requests/),
      incident: { code: 'throttled', resource: 'document', retryAfterMs: 3_600_000 },
    });
  });
});

it("reports an exception in Specgate's own page script as a DriverError", async () => {
  const page = await site.open(`<script>
    Object.defineProperty(window, 'sessionStorage', { get() { throw new TypeError('unexpected') } })</script>`);
  await expect(page.session.identity()).rejects.toMatchObject({ name: 'DriverError', message: /unexpected/ });
});

it('scrolls a screenshot to a control or a text, and outlines it for that picture alone', async () => {
  const page = await site.open(`<div style="height:3000px"></div><p>Total: <b>42</b></p><a href=/>Pay</a>`);
  const shoot = async (highlight) => (await page.session.screenshot(highlight)).toString('base64');
  const top = await shoot();
  const control = await shoot({ ref: (await page.find('Pay')).ref });
  const plain = await shoot();
  const text = await shoot({ ref: 'e999', text: 'total: 42' });
  expect(new Set([top, control, plain, text]).size).toBe(4);
  expect(await shoot()).toBe(plain);
});

it('carries a login in session storage and IndexedDB to a new session, and lets it end', async () => {
  const html = `<button onclick="sessionStorage.token = 'ada'; store('readwrite').put('ada', 'user')">In</button>
    <button onclick="sessionStorage.clear()">Out</button><p id=out></p><script>
    const opening = indexedDB.open('auth'), store = (mode) => opening.result.transaction('s', mode).objectStore('s');
    opening.onupgradeneeded = () => opening.result.createObjectStore('s');
    opening.onsuccess = () => { store().get('user').onsuccess = ({ target }) => out.append(sessionStorage.token + '/' + target.result) }</script>`;
  const first = await site.open(html);
  await first.do('click', 'In');
  const identity = await first.session.identity();
  const second = await site.open(html, { identity });
  expect(await second.text()).toContain('ada/ada');
  await second.do('click', 'Out');
  await second.do('reload');
  expect(await second.text()).toContain('undefined/ada');
  await second.session.become(identity);
  expect(await second.text()).toContain('ada/ada');
});

it('carries a login in local storage to a new session, and lets the app end it on the first page', async () => {
  const first = await site.open(`<button onclick="localStorage.token = 'ada'">In</button>`);
  await first.do('click', 'In');
  const identity = await first.session.identity();
  const html = `<script>
    if (localStorage.token) { localStorage.ended = localStorage.token; delete localStorage.token; location.reload() }
    else document.write('Signed out: ' + localStorage.ended)</script>`;
  expect(await (await site.open(html, { identity })).text()).toContain('Signed out: ada');
  expect(await (await site.open(html)).text()).toContain('Signed out: undefined');
});

it("runs an app that its service worker serves, and stops the worker's writes while exploring", async () => {
  const written = [];
  site.pages['/save'] = ({ method }, response) => response.end(String(written.push(method)));
  site.pages['/sw.js'] = answer(
    200,
    { 'content-type': 'text/javascript' },
    `onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => event.respondWith(event.request.url.endsWith('/inside')
      ? new Response('<p>From the worker</p><form method=post action=/save><button>Save</button></form>', { headers: { 'content-type': 'text/html' } })
      : fetch(event.request))`,
  );
  site.pages['/'] = `<script>navigator.serviceWorker.oncontrollerchange = () => { location = '/inside' };
    navigator.serviceWorker.register('/sw.js')</script>`;
  const session = await site.browser.open({ readOnly: true });
  onTestFinished(() => session.close());
  const page = driver(session);
  await expect.poll(page.text, { timeout: 60_000 }).toContain('From the worker');
  await page.do('click', 'Save');
  expect(written).toEqual([]);
});
