import { symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLock } from '../../../src/project/locks/format.ts';
import { parseLock, readLock, writeLock } from '../../../src/project/locks/lock.ts';
import { pathBeside } from '../../../src/project/specs/beside.ts';
import { fingerprintOf, keyOf } from '../../../src/schema/key.ts';
import { project } from '../../support/cli.ts';
import { refusal, sample } from '../files/samples.ts';

const SPEC = { name: 'a', path: 'specs/a.md' };
const small = sample('locks', 'format-1.lock.json');
const real = sample('locks', 'tasks.lock.json');
const readBack = (text) => parseLock({ path: 'a.lock.yml', text });

/** Format 2 groups the checks by paragraph, and works the fingerprints out. */
function normal({ checks, matches, ...lock }) {
  const withFingerprint = ({ recording, ...check }) => ({
    ...check,
    recording: recording && { ...recording, fingerprint: fingerprintOf(recording.steps) },
  });
  return {
    ...lock,
    checks: Object.fromEntries(checks.map((check) => [check.id, withFingerprint(check)])),
    matches: Object.fromEntries(matches.map((match) => [match.check, match])),
  };
}

test.each([small, real])('$path opens whole, and is rewritten with nothing lost and no key changed', async (file) => {
  const { dir, list, read } = project({ 'specs/a.lock.json': file.text });
  const lock = await readLock(SPEC, dir);
  expect(lock).toEqual(JSON.parse(file.text));
  expect(list()).toEqual(['specs/a.lock.json']);
  await writeLock(SPEC, lock, dir);
  expect(list()).toEqual(['specs/a.lock.yml']);
  const again = await readLock(SPEC, dir);
  expect(normal(again)).toEqual(normal(lock));
  expect(again.checks.map(keyOf).sort()).toEqual(lock.checks.map(keyOf).sort());
  expect(formatLock(again)).toBe(read('specs/a.lock.yml'));
  expect(read('specs/a.lock.yml')).not.toContain('json:');
});

test('a real lock shrinks to under half', () => {
  expect(formatLock(parseLock(real)).length / real.text.length).toBeLessThan(0.45);
});

test('any text survives, and a step stays on one line', () => {
  const tricky = ['', ' ', 'true', 'null', '~', '010', '<<', '__proto__', 'a #b', 'a: b', '- a', '{{unique}}', 'a\nb'];
  const text = fc.oneof(
    fc.constantFrom(...tricky, 'nothing', '=', '=======', '\u2028'),
    fc.string({ unit: 'grapheme' }),
  );
  const property = fc.property(text, text, (a, b) => {
    const lock = JSON.parse(small.text);
    const [check] = lock.checks;
    Object.assign(check, { expected: a, source: { kind: 'rule', ref: b, quote: a } });
    check.recording.steps = [
      { do: 'fill', on: { role: 'textbox', name: a, near: b }, value: b, peers: a },
      { expect: 'changed', on: { role: b, name: a } },
      { expect: 'changed', value: 'anything', not: true },
      { expect: 'control', values: [`x${a}`, `${b}x`] },
    ];
    check.recording.finding = { key: a || 'k', title: b || 't', severity: 'minor', kind: 'suggestion' };
    lock.matches[0].golden = a;
    const written = formatLock(lock);
    expect(normal(readBack(written))).toEqual(normal(lock));
    expect(written.match(/\n {2}steps:\n(?: {2}- [^\n]*\n){4}(?:\n|$)/)).not.toBeNull();
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test('a changed expectation is a one-line diff', () => {
  const lock = parseLock(real);
  const before = formatLock(lock).split('\n');
  lock.checks.find(({ id }) => id === 'c-3ab7c9').recording.steps[0].value = 'Late';
  const after = formatLock(lock).split('\n');
  expect(after.filter((line, index) => line !== before[index])).toEqual(['  - {see: Late, in: Renew the domain name}']);
});

test.each([
  ['"do": "drag"', '"do": "evaluate"', ':26: checks["c-3fa9c1"].recording.steps[2].do is "evaluate"'],
  ['"dismiss": true', '"selector": "#a"', ':25: unknown key "selector"'],
  ['"expect": "order"', '"do": "click", "expect": "order"', ':28: unknown key "do"'],
  ['"id": "p-77aa01"', '"id": "../../x"', '.id is "../../x"'],
  ['"id": "p-77aa01"', '"id": "c-3fa9c1"', 'duplicate check id "c-3fa9c1"'],
  ['"format": 1', '"format": 2, "novelty": 1', ':2: has format 2, and this version of Specgate reads up to format 1'],
])('refuses a format 1 lock in which %s became %s', (from, to, message) => {
  expect(refusal(() => parseLock({ path: 'a.lock.json', text: small.text.replace(from, to) }))).toContain(message);
});

test.each([
  ['{drag:', '{evaluate:', /:\d+: unknown step "evaluate"/],
  ['dismiss: true', 'selector: a', /:\d+: unknown key "selector"/],
  ['{fill: Title', '{fill: Subject', /:\d+: "Subject" is not under "controls"/],
  [/- order: .*/, `- json: '{"do":"evaluate"}'`, /do is "evaluate"/],
  ['id: p-77aa01', 'id: c-3fa9c1', /:\d+: duplicate check id "c-3fa9c1"/],
  ['format: 2', 'format: 3\nnovelty: 1', /:2: has format 3, .* Upgrade Specgate/],
  [/^format[\s\S]*/m, '', /a.lock.yml.* must be a mapping/],
])('refuses a format 2 lock in which %s became %s', (from, to, message) => {
  expect(refusal(() => readBack(formatLock(parseLock(small)).replace(from, to)))).toMatch(message);
});

test("neither a link nor a record's name takes a lock out of the project", async () => {
  const { path, read } = project({ 'app/specs/a.md': '', 'private.txt': 'private' });
  symlinkSync(path('private.txt'), path('app/specs/a.lock.yml'));
  await expect(readLock(SPEC, path('app'))).rejects.toThrow('outside the project');
  await expect(writeLock(SPEC, parseLock(small), path('app'))).rejects.toThrow('outside the project');
  expect(read('private.txt')).toBe('private');
  expect(pathBeside({ name: '../../x', path: 'specs/all.jsonl' }, 'lock.yml')).toBe('specs/..%2F..%2Fx.lock.yml');
});
