import { expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';
import { QUICK } from '../../support/tester.ts';
import { probed, verdictsOf } from './apps.ts';

const site = useSite(QUICK);
const PICTURE = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'/>`;

const shop = ({ link, picture, width, alerts, tips, more = '' }) => `<title>Shop</title>
  <main><h1>Shop</h1><a href="${link}">Help</a><img alt="Front door" width="90" height="90" src="${picture}">
  <p><input aria-label="Search" value="Lamps" style="width: ${width}px"></p><h2>News</h2>
  <button onclick="${alerts}">Alerts</button><h2>Advice</h2><button onclick="${tips}">Tips</button>${more}</main>`;

test('a dead button, a crash, a broken link, a broken picture and a squeezed field each fail', async () => {
  const html = shop({
    link: '/nowhere',
    picture: '/lost.png',
    width: 4,
    alerts: '',
    tips: 'missing()',
  });
  const run = await probed(site, html);
  expect(run.checks.map(({ verdict, text }) => `${verdict} ${text}`)).toEqual([
    'fail Clicking "Help" leads to a page that exists.',
    'fail The images and media on the "Shop" page load and display.',
    'fail On the "Shop" page, the text in each field is visible.',
    'fail Clicking the "Alerts" button on the "Shop" page does something.',
    'fail Using "Tips" works without crashing the page.',
  ]);

  site.pages['/help'] = '<h1>Help</h1>';
  const mended = shop({ link: '/help', picture: PICTURE, width: 200, alerts: "alert('None')", tips: "alert('None')" });
  const replayed = await probed(site, mended, { stored: [run.checklist] });
  expect(replayed.checks.map(({ verdict }) => verdict)).toEqual(Array(5).fill('pass'));
});

test('neither what the harness blocks nor a choice that is already made is a defect', async () => {
  site.pages['/help'] = '<h1>Help</h1>';
  site.pages['/ping'] = '';
  const choose = (size) =>
    `<button onclick="if (size.textContent !== '${size}') size.textContent = '${size}'">${size}</button>`;
  const html = shop({
    link: '/help',
    picture: `${site.url.replace('127.0.0.1', 'localhost').replace(/\/$/, '')}/door.png`,
    width: 200,
    alerts: "fetch('/ping', { method: 'POST' })",
    tips: "alert('None')",
    more: `<h2>Size</h2><div>${choose('Small')}${choose('Large')}</div><p id="size">Small</p>`,
  });
  expect(verdictsOf(await probed(site, html))).toEqual(['pass navigation']);
});

test('a link that works is recorded, and fails once its page is gone or crashes', async () => {
  const html = '<nav><a href="/about">About</a></nav><h1>Shop</h1>';
  site.pages['/about'] = '<h1>About us</h1>';
  const stored = [(await probed(site, html)).checklist];
  const verdicts = [];
  for (const page of ['<h1>Our story</h1>', undefined, '<script>missing()</script>']) {
    site.pages['/about'] = page;
    verdicts.push(...verdictsOf(await probed(site, html, { stored })));
  }
  expect(verdicts).toEqual(['pass navigation', 'fail navigation', 'fail navigation']);
});

test('a page with nothing to probe is known by its first heading that will last', async () => {
  const run = await probed(site, '<h1>2030</h1><h2>Annual report</h2>');
  expect(run.checks).toMatchObject([{ verdict: 'pass', text: expect.stringContaining('"Annual report"') }]);
});
