import { expect, it } from 'vitest';
import { isAnalytics } from '../../../src/drivers/browser/analytics.ts';
import { BackgroundCalls, incidentOf, nextRetry } from '../../../src/drivers/browser/incidents.ts';

it("tells a host's passing condition from the app's own error", () => {
  expect([404, 500, 429, 503].map((status) => incidentOf(status)?.code)).toEqual([
    undefined,
    undefined,
    'throttled',
    'unavailable',
  ]);
});

it('reads Retry-After as seconds or as a date, and ignores anything else', () => {
  const waitFor = (header) => incidentOf(429, header).retryAfterMs;
  expect(waitFor(' 3 ')).toBe(3000);
  expect(waitFor(new Date(Date.now() + 3_600_000).toUTCString())).toBeGreaterThan(3_000_000);
  expect(['soon', '', null, 'Thu, 01 Jan 1970 00:00:00 GMT'].map(waitFor)).toEqual(Array(4).fill(undefined));
});

it('retries a status until the deadline, and a lost connection four times', () => {
  const delays = (incident) => [0, 1, 3, 4, 9].map((attempt) => nextRetry(attempt, incident, Infinity));
  expect(delays({ status: 502 })).toEqual([250, 500, 2000, 4000, 4000]);
  expect(delays({})).toEqual([250, 500, 2000, undefined, undefined]);
  expect(nextRetry(0, { status: 429, retryAfterMs: 60_000 }, performance.now() + 30_000)).toBeUndefined();
});

it.each([
  ['https://region1.google-analytics.com/g/collect?v=2', true],
  ['https://shop.example/_vercel/insights/view', true],
  ['https://o1.ingest.sentry.io/api/7/envelope/', true],
  ['https://shop.example/api/analytics/report', false],
  ['https://notsentry.io/', false],
])('knows whether %s is analytics', (url, known) => expect(isAnalytics(url)).toBe(known));

it.each([
  ['a loop since the load', 'fail fail act fail fail fail', 'background'],
  ['a call of the load, when those of the action are answered', 'fail act answer', 'background'],
  ['a call of the load, when nothing shows that the API is up', 'answer fail act', ''],
  ['a call of the load that is tried again three times', 'fail act fail fail fail', ''],
  ['a list that is read again after a save', 'fail act answer fail', ''],
  ["the action's own call, however often", 'act fail fail fail fail fail', ''],
  ['a loop when there was no action', 'fail fail fail fail fail', ''],
  ['a call that every page makes', 'fail act failElsewhere', 'siteWide'],
  ["a call that two records' pages make", 'fail act failOnNext', ''],
  [
    'a throttled loop, when nothing shows that the rest of the API is not',
    'fail act fail fail fail fail',
    '',
    'throttled',
  ],
  ["a throttled loop beside the action's answer", 'fail act answer fail fail fail fail', 'background', 'throttled'],
])('knows whether %s is in the background', (_what, events, expected, code = 'unavailable') => {
  const calls = new BackgroundCalls();
  const note = {
    act: () => calls.nextAction(),
    answer: () => calls.noteAnswer(),
    fail: () => calls.noteFailure('GET /a', '/notes/1'),
    failOnNext: () => calls.noteFailure('GET /a', '/notes/2?tab=all'),
    failElsewhere: () => calls.noteFailure('GET /a', '/settings'),
  };
  for (const event of events.split(' ')) note[event]();
  expect(Object.keys(calls.signsOf('GET /a', code)).join()).toBe(expected);
});
