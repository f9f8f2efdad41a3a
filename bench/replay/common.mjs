import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parse, stringify } from 'yaml';
import { copyProject } from '../../fixtures/project.mjs';
import { FIXTURE_NAMES, startFixture } from '../../fixtures/serve.mjs';

/** The command line: `defaults` gives each option and its type. Every benchmark takes --fixtures, --checks and --workers. */
export function readOptions(defaults) {
  const all = { fixtures: FIXTURE_NAMES, checks: Infinity, workers: 4, ...defaults };
  const { values } = parseArgs({
    options: Object.fromEntries(Object.keys(all).map((name) => [name, { type: 'string' }])),
  });
  for (const [name, text] of Object.entries(values)) {
    if (!Array.isArray(all[name]) && !/^\d+$/.test(text)) throw new Error(`--${name} takes a whole number.`);
    all[name] = Array.isArray(all[name]) ? text.split(',') : Number(text);
  }
  return all;
}

/** Gives `work` a scratch project whose lock has only recorded checks, at most `checks` of them. */
export async function withProject(name, { checks, workers }, work) {
  const project = await copyProject(name);
  try {
    const path = join(project.dir, 'specgate.yml');
    const settings = parse(await readFile(path, 'utf8'));
    const configure = (browser) => {
      const tester = { ...settings.tester, concurrency: workers };
      return writeFile(path, stringify({ ...settings, tester, browser: { ...settings.browser, ...browser } }));
    };
    project.lock.checks = project.lock.checks.filter(({ recording }) => recording).slice(0, checks);
    await Promise.all([configure({}), project.writeLock(project.lock)]);
    return await work({ ...project, configure });
  } finally {
    await project.remove();
  }
}

export async function withApp(name, version, work) {
  const app = await startFixture(name, version);
  return work(app).finally(app.close);
}

export const checksOf = (report) => report.specs.flatMap(({ checks }) => checks);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const round = (number, digits = 1) => Number(number.toFixed(digits));

/** Prints a target that was missed, and makes the benchmark exit 1. */
export function demand(met, miss) {
  if (met) return;
  console.log(`MISS: ${miss}`);
  process.exitCode = 1;
}
