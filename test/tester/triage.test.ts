import { expect, test } from 'vitest';
import { Outage, UnusableReply } from '../../src/schema/errors.ts';
import { triage } from '../../src/tester/triage.ts';
import { checkOf, see } from '../support/tester.ts';

const SPEC = { text: 'People add notes.' };
const OLD = { key: 'old', title: 'Saving crashes', severity: 'critical', kind: 'defect' };
const failing = (id, more = {}) => checkOf([see(id)], { id, text: id }, { verdict: 'fail', observed: 'No.', ...more });
const group = (checks, title, more = {}) => ({ checks, title, kind: 'defect', severity: 'major', ...more });
const replying = (...findings) => ({ ask: async () => ({ value: { findings }, tokens: 1 }) });
const findingsOf = (checks) => checks.map(({ recording }) => recording.finding);

test('Fails of one cause get one key, and passes are not shown to the model', async () => {
  const checks = [checkOf([see('x')], { id: 'p' }), failing('a'), failing('b'), failing('c')];
  const model = replying(group([1, 3], 'Saving\ncrashes'), group([2], 'No undo', { kind: 'suggestion' }));
  const crash = { key: 'a', title: 'Saving crashes', severity: 'major', kind: 'defect' };
  expect(findingsOf(await triage(SPEC, checks, new Set(['a', 'b', 'c']), model))).toEqual([
    undefined,
    crash,
    { key: 'b', title: 'No undo', severity: 'major', kind: 'suggestion' },
    crash,
  ]);
});

test('a new Fail joins the finding of an older one, which is never regrouped', async () => {
  const checks = [failing('new'), failing('a', { finding: OLD }), failing('b', { finding: OLD })];
  const model = replying(group([1, 2], 'Reworded'), group([3], 'Split off'));
  expect(findingsOf(await triage(SPEC, checks, new Set(['new']), model))).toEqual([OLD, OLD, OLD]);
});

test('numbers that are made up or repeated are ignored', async () => {
  const model = replying(group([0, 9, -1], 'Nothing'), group([1], 'First'), group([1], 'Again'));
  const checks = await triage(SPEC, [failing('a'), failing('b')], new Set(['a', 'b']), model);
  expect(findingsOf(checks).map((finding) => finding?.title)).toEqual(['First', undefined]);
});

test.each([new UnusableReply('Not JSON.'), new Outage('budget', 'Spent.')])(
  'the Fails are kept after %s',
  async (error) => {
    const checks = [failing('a')];
    expect(await triage(SPEC, checks, new Set(['a']), { ask: () => Promise.reject(error) })).toEqual(checks);
  },
);
