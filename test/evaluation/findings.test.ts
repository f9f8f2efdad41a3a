import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toBaseline } from '../../src/evaluation/gate/baseline.ts';
import { mergeReports } from '../../src/evaluation/gate/merge.ts';
import { describeStep } from '../../src/schema/step.ts';
import { GATE, golden, imported, makeReport } from '../support/reports.ts';

const click = (name, rest) => ({ do: 'click', on: { role: 'button', name, ...rest } });
const fill = (name, value) => ({ do: 'fill', on: { role: 'textbox', name }, value });
const see = (value, rest) => ({ expect: 'text', value, ...rest });
const submit = (...inputs) => [click('New'), ...inputs, click('Save')];
const refusal = (...inputs) => [...submit(...inputs), see('{{unique}}', { not: true })];
const probe = (ref) => ({ class: 'constraint', source: { kind: 'probe', ref }, known: true });
const keyed = (key, rest) => ({ finding: { key, title: `About ${key}`, severity: 'major', kind: 'defect', ...rest } });

/** A spec's run. A check fails at step `at`, by default its last, and was recorded as a Pass unless it is `known`. */
function runOf(checks, name = 'shop') {
  const entries = Object.entries(checks).map(([id, given]) => {
    const { steps, at = steps.length, how = 'unmet', seen = 'it is not', known, finding, needs, ...rest } = given;
    const check = { id, text: `Check ${id}`, class: 'functionality', source: { kind: 'spec' } };
    const outcome = rest.verdict !== 'pass' && { status: 'failed', step: at, cause: how, expected: 'it', seen };
    const result = { ...check, verdict: 'fail', origin: 'replayed', confirmed: true, key: id, fingerprint: id };
    return {
      result: { ...result, steps: steps.map(describeStep), ...(outcome && { outcome }), ...rest },
      stored: { ...check, needs, recording: { verdict: known || finding ? 'fail' : 'pass', steps, finding } },
    };
  });
  return { name, checks: entries.map(({ result }) => result), checklist: { checks: entries.map((it) => it.stored) } };
}

const reportOf = (checks, rest) => makeReport({ runs: [runOf(checks)], ...rest });
const findingsOf = async (checks, rest) => (await reportOf(checks, rest)).findings;
const groupsOf = ({ findings }) => findings.map(({ checks }) => checks.join('')).sort();
const missing = (...steps) => ({ steps: [...steps, see('Done')], at: steps.length, how: 'control-missing' });
const crash = (name, seen) => ({ steps: [click(name), { expect: 'event', value: 'crash', not: true }], seen });

describe('failures are one finding', () => {
  test.each([
    [
      'that lack one control, in whatever row',
      { A: missing(click('Cart'), click('Remove', { near: 'Tea' })), B: missing(click('Remove', { near: 'Rice' })) },
    ],
    [
      'where one expects the control that the other needs',
      { A: missing(click('Export')), B: { steps: [{ expect: 'control', value: 'export' }] } },
    ],
    [
      'that lose what was typed in one field',
      {
        A: { steps: [...submit(fill('Name', 'a'), fill('Note', 'About it')), see('About it')] },
        B: { steps: [...submit(fill('Note', 'Its meaning')), see('Its meaning'), see('More')], at: 4 },
      },
    ],
    [
      'with one error',
      { A: { ...crash('Undo', 'x is null'), known: true }, B: { ...crash('Redo', 'x is null'), known: true } },
    ],
    [
      'where one form breaks one rule',
      {
        A: { steps: refusal(fill('Name', ' '), fill('City', 'x')), ...probe('required') },
        B: { steps: refusal(fill('City', ' ')), ...probe('required') },
      },
    ],
    [
      'that begin to fail after a control that no passing check uses',
      { A: { steps: [click('New'), click('Sort'), see('First')] }, B: { steps: [click('Sort'), see('Last')] } },
    ],
    [
      'after one control that each row names differently, even where a check is a known defect further on',
      {
        A: { steps: [click('Pin Tea', { near: 'Tea' }), see('Pinned'), see('1 pin')], at: 2, known: true },
        B: { steps: [click('Pin Rice', { near: 'Rice' }), see('On top')] },
      },
    ],
    [
      'where one is stopped for want of the feature that it needs',
      { A: { ...missing(click('Pay')), needs: 'B' }, B: { steps: [click('Add'), click('Cart'), see('1 item')] } },
    ],
    [
      'that were recorded with one key',
      { A: { steps: [click('One'), see('1')], ...keyed('k') }, B: { steps: [see('2')], ...keyed('k') } },
    ],
  ])('%s, and the one that shows it best comes first', async (_, checks) => {
    const [{ checks: ids }, ...others] = await findingsOf(checks);
    expect([ids.toSorted(), others]).toEqual([['A', 'B'], []]);
    const lengthOf = ({ steps, at = steps.length }) => at;
    if (lengthOf(checks.A) > lengthOf(checks.B)) expect(ids[0]).toBe('B');
  });

  test('across specs and shards', async () => {
    const shardOf = (index, name) =>
      makeReport({ runs: [runOf({ A: missing(click('Menu')) }, name)], scope: { shard: { index, total: 2 } } });
    const shards = [await shardOf(2, 'shop'), await shardOf(1, 'blog')];
    const { findings } = mergeReports(shards, {
      baseline: toBaseline(undefined, 'run'),
      settings: GATE,
      approvals: [],
    });
    expect(findings).toEqual([
      {
        ...{ id: shards[0].findings[0].id, title: 'There is no button "Menu".', severity: 'major', kind: 'defect' },
        ...{ checks: ['A'], steps: ['Click button "Menu"'] },
        refs: ['blog', 'shop'].map((spec) => ({ spec, check: 'A' })),
      },
    ]);
  });
});

describe('failures stay apart', () => {
  test.each([
    [
      'where one form breaks two rules',
      {
        A: { steps: refusal(fill('Name', ' ')), ...probe('required') },
        B: { steps: refusal(fill('Price', '-1')), ...probe('ranges') },
      },
    ],
    [
      'where one button accepts two mistakes',
      { A: { steps: refusal(fill('Name', ' ')) }, B: { steps: refusal(fill('Price', '-1')) } },
    ],
    [
      'where two forms with one button break one rule',
      {
        A: { steps: refusal(fill('Name', ' ')), ...probe('required') },
        B: { steps: [click('Rename'), ...refusal(fill('Title', ' ')).slice(1)], ...probe('required') },
      },
    ],
    [
      'that lose two fields of one form',
      {
        A: { steps: [...submit(fill('Name', 'a'), fill('Note', 'b')), see('a')] },
        B: { steps: [...submit(fill('Name', 'a'), fill('Note', 'b')), see('b')] },
      },
    ],
    [
      'that lack a control which works elsewhere',
      {
        A: missing(click('Import'), click('Edit', { near: 'Tea' })),
        B: missing(click('Restore'), click('Edit', { near: 'Rice' })),
        C: { steps: [click('Edit'), click('Import'), see('Done')], verdict: 'pass' },
      },
    ],
    [
      'after one link',
      {
        A: { steps: [click('Help', { role: 'link' }), see('Email')] },
        B: { steps: [click('Help', { role: 'link' }), see('Phone')] },
      },
    ],
    ['with two errors', { A: crash('Undo', 'x is null'), B: crash('Redo', 'y is null') }],
    [
      'where one needs the other, and reaches its own expectation',
      { A: { steps: [click('Pay'), see('Paid')], needs: 'B' }, B: { steps: [click('Add'), see('1 item')] } },
    ],
    [
      'that were recorded with two keys',
      { A: { steps: [see('1')], ...keyed('a') }, B: { steps: [see('1')], ...keyed('b') } },
    ],
    [
      'when a known defect now stops earlier',
      { A: { ...missing(click('Open')), ...keyed('k') }, B: { steps: [see('1')], ...keyed('k') } },
    ],
  ])('%s', async (_, checks) => {
    expect(groupsOf(await reportOf(checks))).toEqual(['A', 'B']);
  });
});

test.each([
  ['expected true', 2],
  ['Expected: "true" Received: "false"', 2],
  ["it doesn't work and it isn't fixed", 2],
  [undefined, 2],
  ["Timeout waiting for getByRole('button', { name: 'Save' })", 1],
  ['POST /api/orders answered 500', 1],
])('two imported results that say %j are %i findings', async (observed, count) => {
  const check = { verdict: 'fail', observed, pin: undefined };
  const { findings } = await makeReport({ runs: [imported('shop', { A: check, B: check })] });
  expect(findings).toHaveLength(count);
});

test('defects come before suggestions, then by severity', async () => {
  const byRule = (ref, rest) => ({ steps: [see(ref)], source: { kind: 'rule', ref }, known: true, ...rest });
  const findings = await findingsOf({
    A: { steps: [see('a')], ...keyed('a', { kind: 'suggestion', severity: 'critical' }) },
    B: byRule('ask-first'),
    C: byRule('acknowledged', { known: false }),
    D: byRule('ranges'),
    E: byRule('permissions'),
  });
  expect(findings.map(({ kind, severity, title }) => `${severity} ${kind}. ${title}`)).toEqual([
    'critical defect. Fails: Check E',
    'major defect. Fails: Check D',
    'minor defect. Fails: Check C',
    'critical suggestion. About a',
    'minor suggestion. Fails: Check B',
  ]);
});

test('a regression that only a baseline replay shows is a finding', async () => {
  const steps = [click('Add'), see('1 item')];
  const baseline = await reportOf({ A: { steps, verdict: 'pass' } });
  const weakened = runOf({ A: { steps: [see('Shop')], verdict: 'pass', key: 'weak', fingerprint: 'weak' } });
  const { findings } = await makeReport({
    baseline,
    runs: [{ ...weakened, witnesses: runOf({ A: { steps } }).checks }],
  });
  expect(findings).toMatchObject([{ checks: [], refs: [{ check: 'A', baselineReplay: true }] }]);
});

describe('a finding keeps its id', () => {
  const A = { steps: [see('1')], ...keyed('k') };
  const B = { steps: [click('Two'), see('2')], ...keyed('k') };

  test('when its checks, what they saw and the other findings change', async () => {
    const [{ id }] = await findingsOf({ A, B });
    const later = await findingsOf({ Z: missing(click('Pay')), B: { ...B, seen: 'it shows Qzabc' } });
    expect(later.find(({ checks }) => checks.includes('B')).id).toBe(id);
  });

  test("from the baseline, when its key changes, but does not pass it to its check's next cause", async () => {
    const baseline = await reportOf({ B });
    const [{ id }] = baseline.findings;
    expect(await findingsOf({ B: { ...B, ...keyed('new') } }, { baseline })).toMatchObject([{ id, inBaseline: true }]);
    const [other] = await findingsOf({ B: { ...B, at: 1, how: 'control-missing' } }, { baseline });
    expect([other.id === id, other.inBaseline]).toEqual([false, undefined]);
  });
});

test('each failed check is under one finding, ids differ, and a golden changes nothing', async () => {
  const name = fc.constantFrom('a', 'b');
  const step = fc.oneof(
    name.map((it) => click(it)),
    name.map((it) => fill(it, it)),
    name.map((it) => see(it)),
  );
  const check = fc.record({
    steps: fc.array(step, { minLength: 1, maxLength: 4 }),
    how: fc.constantFrom('unmet', 'control-missing', 'refused', 'broken-page'),
    verdict: fc.constantFrom('fail', 'fail', 'pass'),
    needs: fc.constantFrom('A', 'B', 'Z'),
    finding: fc.option(
      name.map((key) => keyed(key).finding),
      { nil: undefined, freq: 2 },
    ),
  });
  const property = fc.asyncProperty(fc.dictionary(fc.constantFrom(...'ABCDEF'), check), async (checks) => {
    const findings = await findingsOf(checks);
    const failed = Object.keys(checks).filter((id) => checks[id].verdict === 'fail');
    expect(findings.flatMap((finding) => finding.checks).sort()).toEqual(failed.sort());
    expect(new Set(findings.map(({ id }) => id)).size).toBe(findings.length);
    const goldens = [golden('shop', { G1: { verdict: 'fail', pins: Object.keys(checks) } })];
    expect(await findingsOf(checks, { goldens })).toEqual(findings);
  });
  await fc.assert(property, { seed: 5, numRuns: 100 });
});
