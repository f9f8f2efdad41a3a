// An app with its recorded checks, and a store of results that lets a benchmark go on from where it was stopped.

import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { doccano } from '../../examples/doccano/app.mjs';
import { gitea } from '../../examples/gitea/app.mjs';
import { startApp } from '../../examples/support/start.mjs';
import { wagtail } from '../../examples/wagtail/app.mjs';
import { CLI, ROOT, runNode } from '../../fixtures/project.mjs';
import { startFixture } from '../../fixtures/serve.mjs';
import { importSource } from '../../scripts/run.mjs';
import { assertedChecks } from './checklists.mjs';

const EXAMPLES = { gitea, wagtail, doccano };
export const EXAMPLE_NAMES = Object.keys(EXAMPLES);
/** A model may be slow, and its time is not what is measured. */
const PATIENT = { timeoutSeconds: 900 };
const STORE = join(ROOT, '.cache', 'mutation');

export const hashOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Computes a result once for each key. Delete .cache/mutation to measure again. */
export async function stored(key, compute) {
  const path = join(STORE, `${hashOf(key)}.json`);
  const known = await readFile(path, 'utf8').catch(() => undefined);
  if (known) return JSON.parse(known);
  const value = await compute();
  await writeFile(`${path}.part`, JSON.stringify(value));
  await rename(`${path}.part`, path);
  return value;
}

/** A digest of the built CLI, for the results that depend on how faults are drawn and tried. */
async function buildDigest() {
  const files = (await readdir(dirname(CLI), { recursive: true })).filter((name) => name.endsWith('.js')).sort();
  return hashOf(await Promise.all(files.map((name) => readFile(join(dirname(CLI), name), 'utf8'))));
}

/** Gives `work` a scratch project for a fixture or an example. `checks` are those that were recorded as passing. */
export async function withSubject(name, { checks: most, workers }, work) {
  const source = join(ROOT, name in EXAMPLES ? 'examples' : 'fixtures', name);
  const file = (await readdir(join(source, 'specs'))).find((one) => one.endsWith('.md'));
  const spec = { name: file.replace(/\.md$/, ''), path: `specs/${file}` };
  const { readLock } = await importSource(join(ROOT, 'src/project/locks/lock.ts'));
  const lock = await readLock(spec, source);
  if (!lock) throw new Error(`${name} has no lock. Record one with a model: specgate run --update`);
  const { start, url, ...settings } = parse(await readFile(join(source, 'specgate.yml'), 'utf8'));
  await mkdir(STORE, { recursive: true });
  const dir = await mkdtemp(join(ROOT, '.cache', `${name}-`));

  /**
   * Runs these checks with the built CLI, or with none has it probe the app, and gives `{ report, seconds }`. The outputs
   * of the last run stay in .cache/mutation/NAME.
   */
  async function run(server, checks, { args = ['--no-model'], env } = {}) {
    const out = join(dir, 'out');
    for (const path of [out, join(dir, 'specs')]) await rm(path, { recursive: true, force: true });
    await cp(join(source, spec.path), join(dir, spec.path));
    const tester = { ...settings.tester, concurrency: workers };
    await writeFile(join(dir, 'specgate.yml'), stringify({ ...settings, tester, ...(env && { model: PATIENT }) }));
    // A lock that names another model would be recorded anew by the one that is to strengthen it.
    const { settings: _settings, ...id } = lock.tester;
    const own = { ...lock, tester: { ...id, model: env?.SPECGATE_MODEL ?? id.model }, checks, matches: [] };
    await writeFile(join(dir, 'specs', `${spec.name}.lock.json`), JSON.stringify(own));
    const command = [CLI, 'run', '--url', server.url, '--out', out, ...args];
    const log = createWriteStream(join(dir, 'output.txt'));
    const watch = ({ stdout, stderr }) => [stdout, stderr].map((stream) => stream.pipe(log, { end: false }));
    const { output, seconds } = await runNode(command, { cwd: dir, env: { ...server.secrets, ...env }, watch });
    log.end();
    const report = await readFile(join(out, 'report.json'), 'utf8').then(JSON.parse, () => {
      throw new Error(`Specgate wrote no report:\n${output}`);
    });
    await writeFile(join(out, 'output.txt'), output);
    await rm(join(STORE, name), { recursive: true, force: true });
    await cp(out, join(STORE, name), { recursive: true });
    return { report, seconds };
  }

  async function serving(options, use) {
    const server = await (name in EXAMPLES ? startApp(EXAMPLES[name]) : startFixture(name, options));
    return use(server).finally(server.close);
  }

  // Spread over the checklist, since like checks stand together in it.
  const spread = (all) =>
    all.filter((_check, at) => at % Math.max(1, Math.floor(all.length / most)) === 0).slice(0, most);
  const recorded = lock.checks.filter(({ recording }) => recording);
  const passing = spread(assertedChecks(recorded));
  try {
    const all = Number.isFinite(most) ? passing : recorded;
    return await work({ name, all, checks: passing, run, serving, build: await buildDigest() });
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** The report's faults. A run that was cut short is no measurement. */
export function mutationOf({ report }) {
  if (!report.mutation || report.mutation.notRun)
    throw new Error(`The run is incomplete: ${report.incomplete.join(' ')}`);
  return report.mutation;
}

export const percent = (rate) => (rate === null || Number.isNaN(rate) ? 'n/a' : `${(rate * 100).toFixed(1)}%`);
