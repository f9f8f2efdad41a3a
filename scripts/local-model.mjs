// Runs the built CLI live against a small real model: npm run test:local-model -- [REPOSITORY | FILE.gguf]
// It shows that a weak model does no harm. It says nothing of how well a capable one tests.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ensureModel, serveModel } from './local-model-server.mjs';
import { CACHE, ensureBrowser, ensurePackages, ROOT } from './setup.mjs';

const [model = 'HuggingFaceTB/SmolLM2-1.7B-Instruct'] = process.argv.slice(2);
const home = join(CACHE, 'local-model/runs', basename(model));

const CLAIMS = ['Clicking the Greet button shows the text "Hello".', 'The page shows the text "Open daily".'];
const settings = (maxTokens) => ({
  serve: 'site',
  model: { name: basename(model), timeoutSeconds: 900, temperature: 0, params: { max_tokens: maxTokens } },
  matcher: { name: 'none' },
  tester: { concurrency: 1, maxChecks: CLAIMS.length, maxSteps: 8, maxCheckTokens: 4000, probes: false },
});
/** The page does all that its spec says, so any Fail is a false one. */
const FILES = {
  'site/index.html': `<!doctype html><title>Bakery</title><h1>Bakery</h1><p>Open daily</p>
    <button onclick="said.textContent = 'Hello'">Greet</button><p id="said"></p>`,
  'specs/bakery.md': CLAIMS.join('\n\n'),
  'specs/bakery.golden.json': { items: CLAIMS.map((text, index) => ({ id: `G${index + 1}`, text, verdict: 'pass' })) },
  'usual.yml': settings(200),
  'cut-short.yml': settings(3),
};

ensurePackages();
const browser = await ensureBrowser();
const file = ensureModel(model);
rmSync(home, { recursive: true, force: true });
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(home, name)), { recursive: true });
  writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content));
}
await (await import('./bundle.mjs')).bundle(join(home, 'dist'));
const { readReport } = await (await import('./run.mjs')).importSource(join(ROOT, 'src/results/report.ts'));
const inherited = Object.entries(process.env).filter(([name]) => !/^(OPENAI|SPECGATE)_/.test(name));
const baseUrl = await serveModel(file, join(home, 'llama-server.log'));
const env = { ...Object.fromEntries(inherited), OPENAI_BASE_URL: baseUrl, SPECGATE_BROWSER: browser };

/** One run, which must end in a report that meets its schema and holds no Fail. Gives the report's checks. */
async function specgate(name, config, ...flags) {
  const args = ['dist/cli.js', 'run', '--config', config, '--out', name, ...flags];
  const { status } = spawnSync(process.execPath, args, { cwd: home, env, stdio: 'inherit' });
  const report = await readReport(join(name, 'report.json'), home);
  const checks = report.specs.flatMap((spec) => spec.checks);
  for (const { verdict, text, observed = '' } of checks) console.log(`${name}: ${verdict}: ${text} ${observed}`);
  assert.equal(status, report.incomplete.length > 0 ? 2 : 0, `The ${name} run has the wrong exit status.`);
  // A model may be too weak to write a checklist. The run must then say so, and nothing else may cut it short.
  for (const reason of report.incomplete) assert.match(reason, /no usable checklist|Nothing was tested/);
  assert.ok(report.usage.modelCalls > 0, `The ${name} run did not ask the model.`);
  assert.ok(!checks.some(({ verdict }) => verdict === 'fail'), `The ${name} run reported a false Fail.`);
  return checks;
}

const given = await specgate('given', 'usual.yml', '--oracle');
// No reply fits in three tokens.
const cutShort = await specgate('cut-short', 'cut-short.yml', '--oracle');
assert.deepEqual(
  cutShort.map(({ verdict, observed }) => [verdict, /cut short/.test(observed)]),
  CLAIMS.map(() => ['blocked', true]),
  'A check whose replies were unusable was not blocked.',
);
const written = await specgate('written', 'usual.yml');
assert.ok(
  [...given, ...written].some(({ verdict }) => verdict === 'pass'),
  'No check reached a verdict.',
);
console.log(`\nPassed with ${model}. The reports and the server's log are in ${home}.`);
