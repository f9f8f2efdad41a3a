import { describe, expect, it } from 'vitest';
import { toBaseline } from '../../../src/evaluation/gate/baseline.ts';
import { mergeReports } from '../../../src/evaluation/gate/merge.ts';
import { scoreMutation } from '../../../src/evaluation/scoring/mutation.ts';
import { faultTable, mutationInWords } from '../../../src/reporters/mutation.ts';
import { GATE, makeReport, recorded } from '../../support/reports.ts';

const fault = (id, status, spec = 'shop') => ({
  id,
  operator: 'dead-control',
  description: `Pressing "${id}" can do nothing`,
  status,
  checks: status === 'uncovered' ? [] : ['c-A'],
  spec,
  page: '/',
});
const faultsOf = (statuses, spec) => Object.entries(statuses).map(([id, status]) => fault(id, status, spec));
const runOf = (statuses, { unscored = {}, spec = 'shop', ...rest } = {}) => ({
  faults: faultsOf(statuses, spec),
  unscored: faultsOf(unscored, spec),
  skipped: [],
  warnings: [],
  ...rest,
});
const reportOf = (run, rest = {}) =>
  makeReport({ runs: [recorded('shop', { A: 'pass' })], mutation: run && scoreMutation([run]), ...rest });
const kindsOf = ({ gate }) => gate.reasons.map(({ kind }) => kind);

describe('the mutation score', () => {
  it('leaves out faults with no effect, and those that only checks reach', () => {
    const run = runOf({ a: 'caught', b: 'survived', c: 'uncovered', d: 'no-effect' }, { unscored: { e: 'caught' } });
    expect(scoreMutation([run])).toMatchObject({ score: 1 / 3, caught: 1, survived: 1, uncovered: 1 });
    expect(scoreMutation([runOf({ d: 'no-effect' })]).score).toBeNull();
  });

  it("counts a fault once, as caught if any spec's checks catch it, whatever the order of the shards", async () => {
    const shard = (spec, index, run) =>
      reportOf(run, { runs: [recorded(spec, { A: 'pass' })], scope: { shard: { index, total: 2 } } });
    const shards = [
      await shard('shop', 1, runOf({ a: 'uncovered', b: 'survived' })),
      await shard('cart', 2, runOf({ b: 'survived' }, { unscored: { a: 'caught' }, spec: 'cart' })),
    ];
    const input = { baseline: toBaseline(undefined, 'run'), settings: GATE, approvals: [] };
    const { mutation } = mergeReports(shards, input);
    expect(mutation).toMatchObject({ score: 0.5, faults: [{ id: 'a', spec: 'cart' }, { id: 'b' }], unscored: [] });
    expect(mergeReports(shards.toReversed(), input).mutation).toEqual(mutation);
    const plain = await shard('cart', 2, undefined);
    expect(() => mergeReports([shards[0], plain], input)).toThrow('different values of --mutate');
  });

  it('keeps, over shards, what the new checks added', async () => {
    const gained = { ...fault('a', 'caught'), statusBefore: 'survived' };
    const own = { faults: [gained, { ...gained, id: 'b', heldOut: true }], strengthened: { checks: ['m-a'] } };
    const runs = {
      shop: runOf({}, own),
      cart: runOf({ a: 'uncovered', b: 'caught', c: 'survived' }, { spec: 'cart' }),
    };
    const shards = Object.entries(runs).map(([spec, run], at) =>
      reportOf(run, { runs: [recorded(spec, { A: 'pass' })], scope: { shard: { index: at + 1, total: 2 } } }),
    );
    const input = { baseline: toBaseline(undefined, 'run'), settings: GATE, approvals: [] };
    expect(mergeReports(await Promise.all(shards), input).mutation).toMatchObject({
      caught: 2,
      strengthened: { checks: ['m-a'], before: { caught: 1, survived: 2, uncovered: 0 } },
    });
  });

  it('is put in words, with survivors first', async () => {
    const report = await reportOf(runOf({ a: 'uncovered', b: 'survived', c: 'caught' }));
    expect(mutationInWords(report)).toBe(
      'Mutation score 33.3%: the checks caught 1 of 3 injected faults; 1 survived, and no check reaches 1.',
    );
    expect(faultTable(report).rows.slice(1)).toEqual([
      ['Pressing "b" can do nothing, and no check notices.', '/', 'c-A Behaviour A works'],
      ['Pressing "a" can do nothing, and no check goes there.', '/', ''],
    ]);
  });
});

describe('the floor', () => {
  const half = runOf({ a: 'caught', b: 'survived' });

  it.each([
    [0.5, half, 'passed'],
    [0.51, half, 'failed'],
    [0.5, undefined, 'passed'],
    [0.5, runOf({}), 'incomplete'],
    [0.9, { ...half, notRun: 'The app is down.' }, 'incomplete'],
  ])('of %s, case %#', async (mutation, run, status) => {
    expect((await reportOf(run, { settings: { floors: { mutation } } })).status).toBe(status);
  });
});

describe('weaker-checks', async () => {
  const baseline = await reportOf(runOf({ a: 'caught', b: 'survived' }, { unscored: { u: 'caught' } }));
  const kept = { unscored: { u: 'caught' } };
  const dropped = (replay) => [recorded('shop', { B: 'pass' }, { witnesses: recorded('shop', { A: replay }).checks })];

  it.each([
    ['a catch that now survives', runOf({ a: 'survived' }, kept), {}, ['weaker-checks']],
    ['a catch that no check reaches now', runOf({ a: 'uncovered' }, kept), {}, ['weaker-checks']],
    ['an unscored catch', runOf({ a: 'caught' }, { unscored: { u: 'survived' } }), {}, ['weaker-checks']],
    ['a fault that went with its check', runOf({ a: 'caught' }), { runs: dropped('pass') }, ['weaker-checks']],
    ['a fault that went with its feature', runOf({ b: 'uncovered' }), {}, []],
    ['a check that fails', runOf({ a: 'uncovered' }), { runs: [recorded('shop', { A: 'fail' })] }, ['app-regression']],
    ['a run without --mutate', undefined, {}, []],
    [
      'a dropped check, in a run without --mutate',
      undefined,
      { runs: dropped('pass') },
      ['weaker-checks', 'weaker-checks'],
    ],
    ['one shard', runOf({ a: 'survived' }), { scope: { shard: { index: 1, total: 2 } } }, []],
  ])('%s', async (_name, run, rest, kinds) => {
    expect(kindsOf(await reportOf(run, { baseline, ...rest }))).toEqual(kinds);
  });

  it('says that a run without --mutate has no score to compare', async () => {
    expect((await reportOf(undefined, { baseline })).gate.warnings.join()).toContain('this run was not');
  });

  it('names the check that caught the fault, and is waived fault by fault', async () => {
    const approvals = [{ kind: 'weaker-checks', subject: 'shop/u', by: 'a label' }];
    const { gate } = await reportOf(runOf({ a: 'survived' }, { unscored: { u: 'survived' } }), { baseline, approvals });
    expect(gate.reasons.map(({ message }) => message)).toEqual([
      'Pressing "a" can do nothing, and no check notices any more. On the baseline, c-A did: "Behaviour A works"',
    ]);
    expect(gate.waived).toMatchObject([{ id: 'weaker-checks:shop/u' }]);
  });
});
