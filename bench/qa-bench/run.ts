import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { gitea } from '../../examples/gitea/app.mjs';
import { PASSWORD, USERS } from '../../examples/gitea/seed.mjs';
import { startApp } from '../../examples/support/start.mjs';
import { readReport } from '../../src/project/report.ts';
import type { Report } from '../../src/schema/report.ts';
import { writeAtomic } from '../../src/utils/disk.ts';
import { InputError } from '../../src/utils/errors.ts';
import { type Area, readJson } from './data.ts';

const CLI = resolve(process.env.SPECGATE_TEST_DIST ?? 'dist', 'cli.js');
/** A model behind a relay may take minutes to answer. */
const DEFAULTS = { model: { timeoutSeconds: 900 }, tester: { concurrency: 2 }, browser: { blockOutside: true } };

interface Options {
  /** A settings file, whose keys replace the defaults. */
  config?: string;
  noModel?: boolean;
}

export async function lastReportOf({ project }: Area): Promise<Report | undefined> {
  const path = join(project, 'run', 'report.json');
  return existsSync(path) ? readReport(path) : undefined;
}

/** Tests one area on a Gitea of its own. A finished area is not tested again, and the CLI resumes an unfinished one. */
export async function runArea(area: Area, { config, noModel }: Options): Promise<Report> {
  const { name, data, project } = area;
  const earlier = await lastReportOf(area);
  if (earlier?.incomplete.length === 0) return earlier;
  await writeAtomic(join(project, 'specgate.yml'), stringify(await settingsWith(config)));
  await writeAtomic(join(project, 'specs', `${name}.md`), await readFile(join(data, 'spec.md')));

  // A run that is resumed finds the app as it left it.
  if (!earlier) await rm(join(project, 'gitea'), { recursive: true, force: true });
  const app = await startApp(gitea, { data: join(project, 'gitea') });
  // Ctrl-C reaches the CLI too, which then needs time to write what it has.
  const wait = (): void => {};
  process.on('SIGINT', wait);
  try {
    if (!earlier) await seed(app.url, join(data, '..', 'seed.json'));
    const args = [CLI, 'run', '--url', app.url, '--out', 'run', ...(noModel ? ['--no-model'] : [])];
    await once(spawn(process.execPath, args, { cwd: project, stdio: ['ignore', 2, 2] }), 'close');
  } finally {
    process.off('SIGINT', wait);
    await app.close();
  }
  const report = await lastReportOf(area);
  if (!report) throw new InputError(`No report was written in ${project}. The reason is above.`);
  if (!earlier) return report;
  // What an interrupted run spent is part of the area's cost.
  for (const key of ['modelCalls', 'promptTokens', 'completionTokens', 'seconds'] as const) {
    report.usage[key] += earlier.usage[key];
  }
  await writeAtomic(join(project, 'run', 'report.json'), JSON.stringify(report, null, 2));
  return report;
}

async function settingsWith(config: string | undefined): Promise<object> {
  const { users } = parse(await readFile('examples/gitea/specgate.yml', 'utf8'));
  const given = (config && parse(await readFile(config, 'utf8'))) || {};
  const sections = Object.entries(DEFAULTS).map(([key, values]) => [key, { ...values, ...given[key] }]);
  return { users, ...given, ...Object.fromEntries(sections) };
}

async function seed(url: string, file: string): Promise<void> {
  const headers = {
    authorization: `Basic ${btoa(`${USERS[0].login}:${PASSWORD}`)}`,
    'content-type': 'application/json',
  };
  for (const { path, body } of existsSync(file) ? await readJson<{ path: string; body: object }[]>(file) : []) {
    const response = await fetch(`${url}/api/v1${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new InputError(`${file}: POST ${path} gave ${response.status}: ${await response.text()}`);
  }
}
