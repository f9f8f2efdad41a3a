import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { startApp } from '../../examples/support/start.mjs';
import { CLI, ROOT, runNode } from '../../fixtures/project.mjs';

/** Gives `work` a scratch copy of an example's project. It lies in the checkout, so that exported tests find Playwright. */
export async function withProject({ name }, { workers }, work) {
  const source = join(ROOT, 'examples', name);
  if (!(await readdir(join(source, 'specs'))).some((file) => file.endsWith('.lock.yml'))) {
    throw new Error(`examples/${name} has no lock. Record one there with a model: specgate run --update`);
  }
  await mkdir(join(ROOT, '.cache'), { recursive: true });
  const dir = await mkdtemp(join(ROOT, '.cache', `${name}-`));
  try {
    await cp(join(source, 'specs'), join(dir, 'specs'), { recursive: true });
    // The benchmark starts each copy of the app itself.
    const { start, url, ...settings } = parse(await readFile(join(source, 'specgate.yml'), 'utf8'));
    const tester = { ...settings.tester, concurrency: workers };
    await writeFile(join(dir, 'specgate.yml'), stringify({ ...settings, tester }));
    return await work({ dir, replay: (server, options) => replay(dir, server, options) });
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** Replays the lock with the built CLI and no model. `baseline` names the output folder of an earlier replay. */
async function replay(dir, { url }, { out = 'out', baseline, check, watch } = {}) {
  await rm(resolve(dir, out), { recursive: true, force: true });
  const args = ['run', '--no-model', '--url', url, '--out', out, ...(baseline ? ['--baseline', baseline] : [])];
  const result = await runNode([CLI, ...args, ...(check ? ['--check', check] : [])], { cwd: dir, watch });
  const report = await readFile(resolve(dir, out, 'report.json'), 'utf8').then(JSON.parse, () => {
    throw new Error(`Specgate wrote no report:\n${result.output}`);
  });
  return { ...result, report };
}

/** Gives `work` a freshly seeded copy of the app. */
export async function withServer(app, options, work) {
  const server = await startApp(app, options);
  return work(server).finally(server.close);
}

/** Why a report did not pass, in one line. */
export function reasonsOf({ gate, incomplete }) {
  return [...gate.reasons.map(({ kind, message }) => `${kind}: ${message}`), ...incomplete].join(' | ');
}
