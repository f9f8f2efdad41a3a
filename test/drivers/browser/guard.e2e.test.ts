import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { isCredential } from '../../../src/drivers/browser/credentials.ts';
import { Secrets } from '../../../src/utils/secrets.ts';
import { useSite } from '../../support/browser.ts';

const PASSWORD = 'marker pass/"word"&9';
const BYPASS = 'marker-bypass-77';
const COOKIE = 'markerCookie0123456789';

/** The other origin, which notes all that reaches it. */
const other = { url: '', seen: [] };
const server = createServer(async (request, response) => {
  let body = '';
  for await (const chunk of request) body += chunk;
  other.seen.push({ url: request.url, headers: request.headers, body });
  response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/html' });
  response.end('<input aria-label=Card>');
}).on('upgrade', (request, socket) => {
  other.seen.push({ url: request.url, headers: request.headers });
  socket.destroy();
});
beforeAll(async () => {
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  other.url = `http://127.0.0.1:${server.address().port}`;
});
beforeEach(() => {
  other.seen = [];
});
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

const redirect = (path) => (_, response) => response.writeHead(307, { location: other.url + path }).end();

describe('with outside requests allowed', () => {
  const site = useSite({ blockOutside: false, headers: { 'X-Bypass': BYPASS }, secrets: new Secrets({ PASSWORD }) });

  it('sends a bypass header to the target only, also after a redirect', async () => {
    site.pages['/away'] = redirect('/redirected');
    site.pages['/hop'] = (_, response) => response.writeHead(302, { location: '/echo' }).end();
    site.pages['/echo'] = ({ headers }, response) =>
      response.end(`${headers['x-bypass'] === BYPASS} ${headers.cookie}`);
    const page = await site.open(`<iframe src="${other.url}/frame"></iframe><img src=/away><script>
      document.cookie = 'theme=dark';
      fetch('${other.url}/direct'); fetch('/away');
      fetch('/hop').then((response) => response.text()).then((text) => document.body.append(text))</script>`);
    expect(await page.text()).toContain('true theme=dark');
    expect(other.seen.map(({ url }) => url).sort()).toEqual(['/direct', '/frame', '/redirected', '/redirected']);
    expect(JSON.stringify(other.seen)).not.toContain(BYPASS);
  });

  it('never leaves the allowed origins, by any kind of navigation', async () => {
    site.pages['/away'] = redirect('/redirect');
    site.pages['/framed'] = `<button onclick="top.location = '${other.url}/top'">Top</button>`;
    const page = await site.open(`<a href="${other.url}/link">Link</a><a href=/away>Redirect</a>
      <form method=post action="${other.url}/form"><button>Form</button></form><iframe src=/framed></iframe>
      <a href="${other.url}/tab" target=_blank>Tab</a><button onclick="window.open('/away')">Popup</button>`);
    for (const name of ['Link', 'Redirect', 'Form', 'Top', 'Tab', 'Popup']) {
      const { events } = await page.do('click', name);
      const kind = name === 'Tab' || name === 'Popup' ? 'tab' : 'blocked';
      const path = name === 'Popup' ? 'redirect' : name.toLowerCase();
      expect(events, name).toContainEqual({ kind, text: `${other.url}/${path}` });
      expect(events.filter((event) => event.kind !== kind)).toEqual([]);
      expect((await page.session.read()).url).toBe('/');
    }
    for (const path of [other.url, other.url.replace('http:', ''), 'file:///', 'javascript:1', 'data:text/html,x']) {
      await expect(page.do('goto', undefined, path)).rejects.toMatchObject({ kind: 'unsupported' });
    }
    await expect(site.open('', { path: '/away' })).rejects.toMatchObject({
      kind: 'target',
      message: expect.stringMatching(/allowedOrigins/),
    });
    expect(other.seen).toEqual([]);
  });

  it('stops every request that carries a secret to another origin', async () => {
    site.pages['/away'] = redirect('/redirected');
    const page =
      await site.open(`<input aria-label=Password type=password id=field><iframe src="${other.url}/frame"></iframe>
      <button id=send>Send</button><script>send.onclick = () => {
        const { value } = field, to = '${other.url}';
        const form = new FormData();
        form.set('p', value);
        new Image().src = to + '/image?' + encodeURI(value);
        new WebSocket(to.replace('http', 'ws') + '/socket?' + encodeURIComponent(value));
        for (const body of [value, JSON.stringify({ value }), form, new Blob([value])]) fetch(to, { method: 'POST', body });
        fetch('/away', { method: 'POST', body: value });
        navigator.sendBeacon(to, value);
        fetch(to + '/harmless', { method: 'POST', body: 'hello' });
      }</script>`);
    await page.do('fill', 'Password', PASSWORD);
    const { events } = await page.do('click', 'Send');
    expect(events).toEqual([{ kind: 'blocked', text: expect.stringContaining(other.url) }]);
    expect(other.seen.map(({ url }) => url)).toEqual(['/frame', '/harmless']);
    await expect(page.do('fill', 'Card', PASSWORD)).rejects.toThrow('outside the allowed origins');
  });

  it('keeps secrets out of states, console events, errors, screenshots and traces', async () => {
    site.pages['/login'] = (_, response) =>
      response.writeHead(200, { 'set-cookie': [`sid=${COOKIE}`, 'pin=zq9'] }).end(BYPASS);
    const page = await site.open(
      `<input aria-label=Secret id=field><input aria-label="Made up" type=password><select aria-label=Pick><option>a</select>
      <p id=out style="position:fixed;inset:100px 0 0;margin:0;background:red"></p>
      <button id=send>Send</button><script>send.onclick = async () => {
        console.error('typed', field.value);
        const bypass = await (await fetch('/login', { method: 'POST', body: JSON.stringify([field.value]) })).text();
        out.textContent = [field.value, bypass, document.cookie.match(/sid=\\w+/)].join(' ');
      }</script>`,
      { trace: true },
    );
    await page.do('type', 'Secret', PASSWORD);
    await page.do('type', 'Made up', 'marker-made-up');
    expect((await page.do('click', 'Send')).events).toEqual([{ kind: 'console', text: 'typed {{secret:PASSWORD}}' }]);
    expect(await page.text()).toContain('{{secret:PASSWORD}} [redacted] sid=[redacted]');
    expect(JSON.stringify(await page.session.read())).not.toMatch(/marker/);
    await expect(page.do('select', 'Pick', PASSWORD)).rejects.toThrow('no option "{{secret:PASSWORD}}"');

    const picture = (await page.session.screenshot()).toString('base64');
    const folder = await mkdtemp(join(tmpdir(), 'trace-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    await page.session.saveTrace(join(folder, 'trace.zip'));
    const files = Object.values(unzipSync(await readFile(join(folder, 'trace.zip'))));
    const trace = files.map((bytes) => Buffer.from(bytes).toString()).join('\n');
    expect(trace).toContain('frame-snapshot');
    expect(trace).not.toContain('specgateAgent.settle');
    expect(trace.match(/.{0,40}(marker[ %+C-]|\bzq9\b).{0,40}/g)?.join('\n')).toBeUndefined();

    const viewer = await site.open(`<img src="data:image/jpeg;base64,${picture}" onload="
      const pen = new OffscreenCanvas(1280, 720).getContext('2d'); pen.drawImage(this, 0, 0);
      document.body.append('red ' + pen.getImageData(600, 400, 1, 1).data[0])">`);
    expect(await viewer.text()).toMatch(/red \d$/);
  });

  it('stops writes while exploring, and does not call them failures', async () => {
    const methods = [];
    site.pages['/api'] = ({ method }, response) => response.end(String(methods.push(method)));
    const page = await site.open(
      `<button onclick="fetch('/api'); fetch('/api', { method: 'DELETE' })">Delete</button>
      <form method=post action=/api><button>Post</button></form>`,
      { readOnly: true },
    );
    for (const name of ['Delete', 'Post', 'Delete']) expect((await page.do('click', name)).events).toEqual([]);
    expect(methods).toEqual(['GET', 'GET']);
  });
});

describe('with outside requests blocked', () => {
  const site = useSite({ blockOutside: true });

  it('ends the retries of a picture whose fallback is blocked too', async () => {
    const page = await site.open(`<img alt=Door width=90 height=90 src="${other.url}/door" onload="done.append('over')"
      onerror="this.src = '${other.url}/fallback'"><p id=done></p>`);
    await expect.poll(page.text, { timeout: 60_000 }).toContain('over');
    expect((await page.nodes()).flatMap(({ states }) => states ?? [])).not.toContain('broken');
    expect(other.seen).toEqual([]);
  });

  it('lets nothing out, and reports none of it as broken', async () => {
    const socket = `new WebSocket('${other.url.replace('http', 'ws')}')`;
    const script = (code) => (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
    site.pages['/away'] = redirect('/image');
    site.pages['/worker.js'] = script(
      `${socket}.onclose = () => fetch('${other.url}').catch(() => postMessage('worker ended'))`,
    );
    site.pages['/service.js'] = script(`fetch('${other.url}')`);
    const page =
      await site.open(`<link rel=stylesheet href="${other.url}/css"><script src="${other.url}/lib.js"></script>
      <img alt=Direct src="${other.url}/image"><img alt=Redirected src=/away><iframe src="${other.url}"></iframe>
      <script>Lib.start()</script><script>
        fetch('${other.url}'); fetch('${other.url}').catch(console.error); ${socket};
        navigator.serviceWorker.register('/service.js');
        new Worker('/worker.js').onmessage = ({ data }) => document.body.append(data)</script>`);
    const events = [...page.session.opening.events];
    while (!(await page.text()).includes('worker ended'))
      events.push(...((await page.session.nextChange(200)).events ?? []));
    expect(events).toEqual([]);
    expect((await page.nodes()).flatMap(({ states }) => states ?? [])).not.toContain('broken');
    expect(other.seen).toEqual([]);
  });
});

it.each([
  ['theme', 'dark', false],
  ['sidebar', 'true', false],
  ['session', 'anonymous', false],
  ['auth', 'ada@example.com', false],
  ['zone', 'America/Los_Angeles', false],
  ['sid', 'a1b2c3d4', true],
  ['x-vercel-protection-bypass', 'open-sesame', true],
  ['visitor', '3f2504e0-4f89-11d3-9a0c-0305e82c3301', true],
])('takes %s=%s for a credential: %s', (name, value, expected) => expect(isCredential(name, value)).toBe(expected));
