import { chmod, cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { cachedFolder, install } from './cache.mjs';
import { freePort } from './server.mjs';

/**
 * Installs and seeds an app if need be, and starts a copy of it. Gives `{ url, pid, data, exited, close }`.
 *
 * `data` is the copy's folder. It gets the seed data if it is empty, and is kept. Without it, a temporary one is used.
 * `change` names an entry of the app's catalogue. Other options go to the app's `serve`.
 */
export async function startApp(app, { port = 0, data, change: changeName, ...options } = {}) {
  const change = app.changes.find(({ name }) => name === changeName);
  if (changeName && !change) {
    const known = app.changes.map(({ name }) => name).join(', ');
    throw new Error(`${app.name} has no change named "${changeName}". It has: ${known}.`);
  }
  await install(app.name, app.packages);
  const seed = await cachedFolder(`${app.name}-seed`, app.seedSources, app.seed);

  const scratch = await mkdtemp(join(tmpdir(), `${app.name}-`));
  const removeScratch = () => rm(scratch, { recursive: true, force: true });
  try {
    // The app may run as another user.
    await chmod(scratch, 0o755);
    const folder = data ? resolve(data) : join(scratch, 'data');
    await mkdir(folder, { recursive: true });
    if ((await readdir(folder)).length === 0) await cp(seed, folder, { recursive: true });
    // Edits go to an overlay, so neither the installed app nor a data folder that is kept ever holds one.
    const overlay = join(scratch, 'overlay');
    await mkdir(overlay);
    for (const edit of change?.edits ?? []) await applyEdit(await app.copyToOverlay(edit.file, overlay), edit);
    const copy = { data: folder, overlay, port: await freePort(Number(port)), settings: change?.settings };
    const server = await app.serve({ ...options, ...copy });
    return { ...server, data: folder, close: () => server.close().finally(removeScratch) };
  } catch (error) {
    await removeScratch();
    throw error;
  }
}

async function applyEdit(path, { file, from, to }) {
  const before = await readFile(path, 'utf8');
  const after = before.replaceAll(from, to);
  if (after === before) throw new Error(`${file} does not contain ${from}`);
  await writeFile(path, after);
}

/** The command line of a start script. It runs the app until it is interrupted. */
export async function startFromCommandLine(app, moreOptions = {}) {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: 'string', default: String(app.port) },
        data: { type: 'string' },
        change: { type: 'string' },
        ...moreOptions,
      },
    });
    const server = await startApp(app, values);
    let isStopping = false;
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => {
        isStopping = true;
        void server.close();
      });
    }
    console.log(`${app.name} is at ${server.url} (process ${process.pid}), with its data in ${server.data}`);
    const output = await server.exited;
    await server.close();
    if (!isStopping) throw new Error(`${app.name} ended. It printed:\n${output}`);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
