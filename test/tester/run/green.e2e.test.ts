import { describe, expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';
import { checkOf, click, QUICK, see, testerOn } from '../../support/tester.ts';

const site = useSite(QUICK);

async function replay(page, check) {
  site.pages['/'] = page;
  return (await (await testerOn(site)).replay([check]))[0];
}

const answer = (status, body) => (_request, response) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end(body);

test('a recording that expects nothing is no pass', async () => {
  expect(await replay('<button>Go</button>', checkOf([click('Go')]))).toMatchObject({
    verdict: 'blocked',
    outcome: { cause: 'no-expectation' },
  });
});

test("a link probe's recording fails on a 404, whatever the page says", async () => {
  site.pages['/terms'] = answer(404, '<h1>Nothing here</h1>');
  const steps = [click('Terms', { role: 'link' }), see('page not found', { not: true })];
  const check = checkOf(steps, { source: { kind: 'probe', ref: 'navigation' } });
  expect((await replay('<a href="/terms">Terms</a>', check)).outcome).toMatchObject({ cause: 'broken-page', step: 2 });
});

test('calling a check a probe of a constraint does not make a refusal pass it', async () => {
  const check = checkOf([click('Order'), see('Placed')], {
    class: 'constraint',
    source: { kind: 'probe', ref: 'required' },
  });
  expect(await replay('<button disabled>Order</button>', check)).toMatchObject({
    verdict: 'fail',
    observed: expect.stringContaining('never reached its expectation'),
  });
});

describe('a toggle is healed only to a control that has the recorded effect', () => {
  const toggle = (shut, open, works) => `<p id="state">Offen</p><button id="b">${shut}</button><script>
    let isShut = false;
    b.onclick = () => { isShut = ${works} && !isShut; b.textContent = isShut ? '${open}' : '${shut}'; state.textContent = isShut ? 'Zu' : 'Offen'; };
    </script>`;
  const check = checkOf([click('Schließen'), click('Wieder öffnen'), see('Offen')]);

  test('not to the one that was just clicked', async () => {
    expect((await replay(toggle('Schließen', 'Wieder öffnen', false), check)).outcome).toMatchObject({
      cause: 'control-missing',
      step: 2,
    });
  });

  test('nor to one that was just clicked and reads like its next state', async () => {
    const follows = checkOf([click('Follow'), click('Following'), see('Offen')]);
    expect((await replay(toggle('Follow', 'Following', false), follows)).outcome).toMatchObject({
      cause: 'control-missing',
      step: 2,
    });
  });

  test('but to a new name in any language, with no model', async () => {
    expect(await replay(toggle('Schließen', 'Reaktivieren', true), check)).toMatchObject({
      verdict: 'pass',
      origin: 'healed',
    });
  });
});

describe("a probe's defect", () => {
  const fill = (value) => ({ do: 'fill', on: { role: 'textbox', name: 'Age' }, value });
  const steps = [fill('-5'), click('Save'), see('Saved', { not: true })];
  const probe = { class: 'constraint', source: { kind: 'probe', ref: 'ranges' } };
  const defect = checkOf(steps, probe, { verdict: 'fail', control: [fill('5'), click('Save'), see('Saved')] });
  const form = (isDisabled) => `<input aria-label="Age" oninput="b.disabled = ${isDisabled}">
    <button id="b" onclick="out.textContent = 'Saved'">Save</button><p id="out"></p>`;

  test.each([
    ['for the mistake alone', 'pass', 'this.value < 0'],
    ['for every value', 'fail', 'true'],
  ])('whose button is now disabled %s is a %s', async (_when, verdict, isDisabled) => {
    expect((await replay(form(isDisabled), defect)).verdict).toBe(verdict);
  });

  test('is not fixed because the script that crashed is blocked', async () => {
    const crash = checkOf([click('Tips'), { expect: 'event', not: true, value: 'crash' }], {}, { verdict: 'fail' });
    const page = `<button>Tips</button><script src="${site.url.replace('127.0.0.1', 'localhost')}/app.js"></script>`;
    expect((await replay(page, crash)).outcome).toMatchObject({ status: 'failed', cause: 'broken-page' });
  });
});

describe('an API that is throttled', () => {
  const page = `<button onclick="fetch('/stock').then((r) => r.text()).then((t) => (out.textContent = t))">Check</button><p id="out"></p>`;
  const check = checkOf([click('Check'), see('In stock')]);

  test.each([
    ['once is waited out', 1, 'In stock', { status: 'passed' }],
    ['once does not hide a break', 1, 'Unknown', { status: 'failed' }],
    ['for good is an outage', Infinity, 'In stock', { status: 'not-run', outage: 'target' }],
  ])('%s', async (_what, times, body, outcome) => {
    let calls = 0;
    site.pages['/stock'] = (...args) => (calls++ < times ? answer(429, 'Slow down') : answer(200, body))(...args);
    expect((await replay(page, check)).outcome).toMatchObject(outcome);
  });
});

describe("a 502 on the app's script", () => {
  const page = '<button>Check</button><p id="out"></p><script src="/app.js"></script>';
  const script = (_request, response) =>
    response.end("document.querySelector('button').onclick = () => (out.textContent = 'In stock')");

  test.each([
    ['that passes is waited out', 1, { status: 'passed' }],
    ['that stays is an outage', Infinity, { status: 'not-run', message: expect.stringMatching(/app\.js.*502/) }],
  ])('%s', async (_what, times, outcome) => {
    let calls = 0;
    site.pages['/app.js'] = (...args) => (calls++ < times ? answer(502, 'Bad gateway') : script)(...args);
    expect((await replay(page, checkOf([click('Check'), see('In stock')]))).outcome).toMatchObject(outcome);
  });
});

describe('a background call that always fails does not turn a break into an outage', () => {
  const chat = "<script>fetch('/chat')</script>";

  test.each([503, 429])('when it gives %i beside calls that are answered', async (status) => {
    site.pages['/chat'] = answer(status, 'Not now');
    site.pages['/stock'] = answer(200, 'Unknown');
    const page = `<button onclick="fetch('/stock').then((r) => r.text()).then((t) => (out.textContent = t))">Check</button>
      <p id="out"></p>${chat}`;
    expect(await replay(page, checkOf([click('Check'), see('In stock')]))).toMatchObject({ verdict: 'fail' });
  });

  test('when every page makes it, and the break is a lost control', async () => {
    Object.assign(site.pages, {
      '/': `<h1>Shop</h1>${chat}`,
      '/cart': `<h1>Cart</h1>${chat}`,
      '/chat': answer(429, ''),
    });
    const pay = checkOf([{ do: 'goto', value: '/cart' }, click('Pay'), see('Paid')], { id: 'c-2' });
    const tester = await testerOn(site, undefined, { settings: { concurrency: 1 } });
    const results = await tester.replay([checkOf([see('Shop')]), pay]);
    expect(results).toMatchObject([{ verdict: 'pass' }, { verdict: 'fail', outcome: { cause: 'control-missing' } }]);
  });
});

test('a row is found in a list that loads more at its end, past a recorded banner that is not there', async () => {
  const page = `<p id="out"></p><ul id="list"></ul><script>
    (onscroll = () => {
      const name = ['Ash', 'Elm', 'Oak'][list.children.length];
      if (name) list.innerHTML += '<li style="height: 150vh"><b>' + name + '</b> <button onclick="out.append(\\'Booked\\')">Book</button>';
    })()</script>`;
  const steps = [click('Accept all'), click('Book', { near: 'Oak' }), see('Booked')];
  expect(await replay(page, checkOf(steps))).toMatchObject({ verdict: 'pass' });
});
