import { expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';
import { QUICK, script, specOf, testerOn } from '../../support/tester.ts';
import { only, probed, verdictsOf } from './apps.ts';

const site = useSite(QUICK);
const BROKEN = '<h1>Shop</h1><img alt="Door" width="90" height="90" src="/lost.png">';

test('a probes-only checklist leaves the requirements untested, and is replayed without probing again', async () => {
  const first = await probed(site, BROKEN);
  expect(verdictsOf(first)).toEqual(['fail legible']);
  expect(first.notRun).toBeUndefined();
  expect(first.untested.requirements).toEqual(['People keep a list.']);
  expect(first.checklist).toMatchObject({ tester: { model: null }, paragraphs: [] });

  const stored = [first.checklist];
  const second = await probed(site, `${BROKEN}<button>Alerts</button>`, { stored });
  expect(second.checks).toMatchObject([{ id: first.checks[0].id, verdict: 'fail', origin: 'replayed' }]);
  expect((await probed(site, BROKEN, { stored, settings: { disabledRules: ['legible'] } })).checks).toEqual([]);
});

test.each([
  ['probes are off', { settings: { probes: false } }],
  ['the rules are off', { settings: { disabledRules: ['legible', 'navigation'] } }],
  ['only the checklist is asked for', { checklistOnly: true }],
])('nothing is probed when %s', async (_when, options) => {
  expect((await probed(site, BROKEN, options)).checks).toEqual([]);
});

test('a run that lacks its model still probes, and says what it could not do', async () => {
  site.pages['/'] = BROKEN;
  const tester = await testerOn(site, undefined, { noModel: false, settings: { probes: true } });
  const run = await tester.test({ spec: specOf('People keep a list.') });
  expect(verdictsOf(run)).toEqual(['fail legible']);
  expect(run.notRun).toMatch(/needs a model/);
});

test.each([
  ['customary', ['spec', 'probe']],
  ['invented', ['spec']],
])("beside a model's checklist, a Fail whose demand is %s leaves the sources %j", async (demand, sources) => {
  const handler = script({
    checks: { 'The shop is named': [{ steps: [{ expect: 'text', value: 'Shop' }], verdict: 'pass' }] },
    confirm: { reason: 'As scripted.', shown: true, demand },
  });
  const run = await probed(site, BROKEN, { handler });
  expect(run.checks.map(({ source }) => source.kind)).toEqual(sources);
});

test('a Fail that its first replay does not repeat is dropped', async () => {
  let asked = 0;
  // The explorer and the probe each ask once.
  site.pages['/lost.png'] = (_request, response) => {
    if (++asked <= 2) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'image/svg+xml' });
    response.end('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>');
  };
  const run = await probed(site, BROKEN, { settings: only('legible') });
  expect(verdictsOf(run)).toEqual([]);
  expect(run.checklist.checks).toEqual([]);
});
