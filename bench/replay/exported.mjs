import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CLI, ROOT, runNode } from '../../fixtures/project.mjs';

/** Exports a project's lock, for the browser and flags in `launchOptions`. */
export async function exportTests({ dir }, launchOptions) {
  const { code, output } = await runNode([CLI, 'export', '--out', 'e2e', '--force'], { cwd: dir });
  if (code !== 0) throw new Error(output);
  const config = `import config from './playwright.config';
export default { ...config, use: { ...config.use, launchOptions: ${JSON.stringify(launchOptions)} } };`;
  await writeFile(join(dir, 'e2e/bench.config.ts'), config);
}

/** Runs `playwright test`, and gives each check's outcome by its id. */
export async function runExported({ dir }, app) {
  const results = join(dir, 'playwright.json');
  await rm(results, { force: true });
  const args = ['test', '--config', 'e2e/bench.config.ts', '--reporter', 'json', '--output', join(dir, 'test-results')];
  const env = { ...app.secrets, BASE_URL: app.url, PLAYWRIGHT_JSON_OUTPUT_FILE: results };
  const { seconds } = await runNode([join(ROOT, 'node_modules/@playwright/test/cli.js'), ...args], { cwd: dir, env });
  const { suites, errors } = JSON.parse(await readFile(results, 'utf8'));
  if (errors.length > 0) throw new Error(errors[0].message);
  const outcomes = suites
    .flatMap(({ specs }) => specs)
    .map(({ title, tests: [test] }) => [/\(([^()]+)\)$/.exec(title)[1], outcomeOf(test)]);
  return { seconds, outcomes: new Map(outcomes) };
}

function outcomeOf({ status, annotations, results: [result] }) {
  return {
    verdict: { passed: 'pass', skipped: 'skipped' }[result.status] ?? 'fail',
    /** It failed, if at all, at the step at which it was recorded to. */
    expected: status !== 'unexpected',
    partial: annotations.some(({ type }) => type === 'not asserted'),
    error: result.error?.message,
  };
}
