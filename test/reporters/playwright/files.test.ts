import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { literal, namesIn } from '../../../src/reporters/playwright/code.ts';
import { fileNameOf, specFile } from '../../../src/reporters/playwright/spec-file.ts';
import { createData } from '../../../src/reporters/playwright/support/data.ts';
import * as support from '../../../src/reporters/playwright/support/locators.ts';
import { ACTIONS, EXPECTATIONS } from '../../../src/schema/step.ts';
import { Target } from '../../../src/schema/steps/target.ts';
import { check } from './support.ts';

const SEEDED = { seed: 5, numRuns: 200 };
const pieces = fc.constantFrom(
  "'",
  '"',
  '`',
  '\\',
  '\n',
  '\r',
  '\u2028',
  '\ud800',
  '*/',
  '//',
  '${',
  '{{unique}}',
  ');',
);
const hostile = fc
  .array(fc.oneof(pieces, fc.constant('pwned('), fc.string({ unit: 'binary' })))
  .map((all) => all.join(''));
const fileOf = (...checks) => specFile({ name: 'app' }, checks);

afterEach(() => vi.unstubAllEnvs());

test('any text becomes a literal of that very text, on one line', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(literal(text)).not.toMatch(/[\n\r\u2028]/);
      expect(runInNewContext(literal(text))).toBe(text);
    }),
    SEEDED,
  );
});

test('no text of any step becomes code', () => {
  const on = fc.record(
    {
      role: hostile,
      name: hostile,
      within: hostile,
      near: hostile,
      via: fc.constantFrom(...Target.properties.via.enum),
    },
    { requiredKeys: ['role', 'name'] },
  );
  const kind = (name, kinds) => ({ [name]: fc.constantFrom(...Object.keys(kinds)), on, value: hostile });
  const step = fc.oneof(
    fc.record({ ...kind('do', ACTIONS), to: on }),
    fc.record(
      { ...kind('expect', EXPECTATIONS), in: hostile, values: fc.array(hostile) },
      { requiredKeys: ['expect', 'on', 'value', 'values'] },
    ),
  );
  fc.assert(
    fc.property(fc.array(step), hostile, (steps, text) => {
      const code = specFile({ name: text, start: text }, [check('c', steps, { text, observed: text, user: text })]);
      transformSync(code, { loader: 'ts' });
      expect(namesIn(code)).not.toContain('pwned');
    }),
    SEEDED,
  );
});

test("a spec's name leads to no other folder, and to no other spec's file", () => {
  const names = ['a/b', 'a-b', 'A-b', '../../x', '..', 'C:\\x', '图书', ''].map((name) => fileNameOf({ name }));
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[\p{L}\d-]+(\.\w{6})?\.spec\.ts$/u);
});

test('a test reads as Playwright', () => {
  const steps = [
    { do: 'fill', on: { role: 'textbox', name: 'Title', within: 'dialog' }, value: '{{unique}}' },
    { do: 'press', value: 'ctrl+enter' },
    { expect: 'text', in: '{{unique}}', value: 'Open' },
    { expect: 'judged', value: 'Is it legible?' },
  ];
  expect(fileOf(check('c-1', steps, { text: 'Adds' }))).toBe(
    `import { dialog, expect, listedAsIs, named, notAsserted, row, test } from './support';

test('Adds (c-1)', async ({ page, app, data }) => {
  await app.open('');
  await dialog(page).getByRole('textbox', { name: named('Title') }).fill(data('{{unique}}'));
  await page.keyboard.press('Control+Enter');
  await expect(listedAsIs(row(page, data('{{unique}}')), 'Open').first()).toBeVisible();
  notAsserted('Expect yes to: Is it legible?');
});
`,
  );
});

test('a judged Fail, and a step with no equivalent, are marked and never pass', () => {
  const judged = check('c', [{ expect: 'judged', value: 'Is it polite?' }], { observed: 'It is rude.' });
  expect(fileOf(judged)).toContain("test.fixme(true, 'Known failure: It is rude.')");
  expect(fileOf(check('c', [{ do: 'openEmailLink', address: 'ann@example.com' }]))).toContain(
    "test.fixme(true, 'Write this step by hand",
  );
});

test.each(['2030-01-13', '2031-05-08'])('a date that the app showed is read as the page has it: %s', async (shown) => {
  expect(await createData('2031-05-10', async () => shown).asShown('{{date-2=2030-01-13}}')).toBe(shown);
});

test('a recording reads no variable that is not a listed secret', () => {
  vi.stubEnv('DEPLOY_KEY', 'private');
  expect(() => createData('2030-01-01', async () => '')('{{secret:DEPLOY_KEY}}')).toThrow('has no value');
});

test('text is found as replay finds it', () => {
  expect('17 Seats').not.toMatch(support.phrase('7 seats'));
  expect('It’s  7 Seats').toMatch(support.phrase("it's 7 seats"));
  expect('Cart (2)').toMatch(support.named('Cart'));
  expect('Empty cart').not.toMatch(support.named('Cart'));
});
