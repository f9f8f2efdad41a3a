import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { annotations } from '../../src/reporters/annotations.ts';
import { renderComment } from '../../src/reporters/comment/comment.ts';
import { renderHtml } from '../../src/reporters/html/report.ts';
import { renderJunit } from '../../src/reporters/junit.ts';
import { hrefOf, reproduceCommand } from '../../src/reporters/review/failure.ts';
import { untestedRequirements } from '../../src/reporters/review/untested.ts';
import { renderSummary } from '../../src/reporters/terminal.ts';
import { golden, makeReport, recorded } from '../support/reports.ts';
import { pullReport, scored } from './examples.ts';

const outputsOf = (report) => [renderComment(report), renderSummary(report), renderHtml(report)];
const failed = (cause, seen, step = 1) => ({
  verdict: 'fail',
  outcome: { status: 'failed', step, cause, expected: 'it', seen },
});

/** Checks that all passed on the baseline. */
async function broken(checks, rest = {}) {
  const passing = Object.fromEntries(Object.entries(checks).map(([id, { pin }]) => [id, { verdict: 'pass', pin }]));
  const items = Object.fromEntries(Object.entries(checks).map(([id, { pin = id }]) => [pin, 'pass']));
  const goldens = [golden('shop', items)];
  const baseline = await makeReport({ goldens, runs: [recorded('shop', passing)] });
  return makeReport({ goldens, baseline, runs: [recorded('shop', checks)], ...rest });
}

test('every output gives a regression, then a new defect, a known one and a suggestion', async () => {
  const goldens = [golden('shop', { A: 'fail', D: 'pass' })];
  const baseline = await makeReport({ goldens, runs: [recorded('shop', { A: 'fail', D: 'pass' })] });
  const [B, C] = [{ source: { kind: 'probe', ref: 'ask-first' } }, {}].map((rest) => ({ verdict: 'fail', ...rest }));
  const report = await makeReport({ goldens, baseline, runs: [recorded('shop', { A: 'fail', B, C, D: 'fail' })] });
  for (const output of outputsOf(report)) {
    expect(output).toMatch(/The app broke.*Possible new defect.*2 more findings.*Known defect.*Suggestion.*Coverage/s);
  }
});

test('a cause that breaks a passing item is no known defect, though it stops the check of one', async () => {
  const gone = failed('control-missing', 'There is no button "Pay".');
  const goldens = [golden('shop', { A: 'pass', B: 'fail' })];
  const report = await makeReport({ goldens, runs: [recorded('shop', { A: gone, B: gone })] });
  expect(renderComment(report)).toContain('#### There is no button "Pay".\n\n**Fails, but the golden says Pass**');
});

test('checks that become blocked for one reason are listed once', async () => {
  const at = (step) => ({ verdict: 'blocked', observed: `Step ${step} (Click button "Save"): It is in a canvas.` });
  expect(renderComment(await broken({ A: at(2), B: at(7) }))).toContain('**Newly blocked** · `shop/A` · 2 checks');
});

test('a waiver of many checks is one line, and marks their cause', async () => {
  const gone = failed('control-missing', 'There is no button "Pay".');
  const report = await broken({ A: gone, B: gone }, { approvals: [{ kind: 'app-regression', by: 'a label' }] });
  const comment = renderComment(report);
  expect(comment).toContain('**App regression, waived.** shop/A, shop/B. (Waived by a label.)');
  expect(comment).toContain('**The app broke, waived** · major · `shop/A` · 2 checks');
});

test('breaking an app whose golden is all Pass shows no F1 that could be read as unchanged or better', async () => {
  const report = await broken({ A: failed('unmet', 'it shows 3') });
  expect(renderComment(report)).toContain('| Change | ±0 | not compared | not compared | not compared | ±0 | ±0 |');
});

test("every output gives the tester's notes, what was written and the mutation score", async () => {
  const notes = ['An older tester recorded this lock. Run with --fresh to measure this one.'];
  const writes = [{ request: 'POST /orders', by: 'probe', count: 2 }];
  const report = await makeReport({ runs: [recorded('shop', { A: 'pass' }, { notes, writes })] });
  const tally = { score: 0.5, caught: 1, survived: 1, uncovered: 0 };
  const fault = {
    id: 'f',
    operator: 'lost-write',
    description: 'The order is lost',
    status: 'survived',
    checks: ['c-A'],
    spec: 'shop',
    page: '/',
  };
  report.mutation = { ...tally, heldOut: tally, faults: [fault], unscored: [], skipped: [], warnings: [] };
  for (const output of outputsOf(report)) {
    for (const words of ['--fresh', 'POST /orders', 'Mutation score 50.0%', 'The order is lost'])
      expect(output).toContain(words);
  }
});

test('with every covered item blocked, the advice is to unblock them', async () => {
  const report = await scored({ G1: 'pass', G2: 'fail' }, { G1: 'blocked' });
  for (const output of outputsOf(report)) {
    expect(output).toMatch(/1 of the 1 covered item got no verdict.*Remove what stops the tester/s);
    expect(output).not.toContain('widen');
  }
});

test('a skipped check is counted, and listed with its reason', async () => {
  const skipped = [{ id: 'c-B', text: 'The export works', why: 'Off on previews' }];
  const report = await makeReport({
    runs: [recorded('shop', { A: { verdict: 'pass', origin: 'written' } }, { skipped })],
  });
  for (const output of outputsOf(report)) expect(output).toContain('1 pass (1 written), and 1 skipped');
  for (const output of [...outputsOf(report), renderJunit(report)]) expect(output).toContain('Off on previews');
});

test('a report that version 0.1.0 wrote leads with its failure too', () => {
  const report = JSON.parse(readFileSync(new URL('samples/report-1.json', import.meta.url), 'utf8'));
  for (const output of outputsOf(report)) {
    expect(output).toMatch(
      /A task that is done cannot be edited until it is reopened.*Seen.*--check c-7b7b77.*Coverage/s,
    );
    expect(output.replace(/<script>.*<\/script>/s, '')).not.toMatch(/undefined|NaN/);
  }
});

test.each([
  ['Status: approved.', false],
  ['Acceptance criteria:', false],
  ['Acceptance Criteria', false],
  ['Last updated: 3 May 2026', false],
  ['Owner | Payments team', false],
  ['状态：已批准', false],
  ['Sharing is out of scope.', false],
  ['Maximum length: 80 characters.', true],
  ['Status: an order that is paid shows a green badge in the list.', true],
  ['The status filter shows open tasks.', true],
])('%j is a requirement: %s', (sentence, isRequirement) => {
  expect(untestedRequirements({ untested: { requirements: [sentence] } })).toEqual(isRequirement ? [sentence] : []);
});

test.each([
  ['javascript:alert(1)', 'javascript%3Aalert(1)'],
  ['evidence/预 订#1.zip', 'evidence/%E9%A2%84%20%E8%AE%A2%231.zip'],
  ['//elsewhere.example/x.zip', undefined],
  ['evidence/../../x.zip', undefined],
  ['\\\\elsewhere\\x.zip', undefined],
])('the file %s is linked only inside its folder', (path, href) => {
  expect(hrefOf(path)).toBe(href);
});

test('the command that reproduces a check quotes its names', () => {
  const entry = { spec: { name: "it's; rm" }, check: { id: 'c-1', origin: 'replayed' } };
  expect(reproduceCommand({ mode: 'run', target: 'https://a.example/?x&y' }, entry)).toBe(
    "specgate run --spec 'it'\\''s; rm' --check c-1 --url 'https://a.example/?x&y'",
  );
});

describe('a regression is annotated', () => {
  const SPEC =
    '---\r\nstart: /\r\n---\r\n# Rooms\r\n\r\nRooms are listed. A **room** is\r\nbooked [once](http://a.example/b) an hour.\r\n';

  test.each([
    [{ kind: 'spec', quote: 'A room is booked once an hour.' }, 'specs/booking.md', 6],
    [{ kind: 'knowledge', ref: 'docs/rules.md:12' }, 'docs/rules.md', 12],
    [{ kind: 'probe', ref: 'double-booking' }, 'specs/booking.md', 1],
  ])('for %j at %s:%i', async (source, file, line) => {
    const report = await pullReport({ specs: [{ name: 'booking', path: 'specs/booking.md' }] });
    report.specs[0].checks[1].source = source;
    expect(annotations(report, new Map([['specs/booking.md', SPEC]]))[0]).toMatchObject({ level: 'error', file, line });
  });
});
