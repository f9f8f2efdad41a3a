// What a fresh clone needs before the tests or the demo. It imports no package until they are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const TOOLS = join(ROOT, '.cache/tools');
const ACTIONLINT = '1.7.12';

/** Runs a program in the checkout with its output shown, and tells whether it succeeded. */
export function run(program, args, env = {}) {
  const shell = process.platform === 'win32' && program === 'npm';
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env }, shell }).status === 0;
}

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** Installs the packages, unless those of the lock file are there already. */
export function ensurePackages() {
  const installed = ([path, { version, optional }]) =>
    !path ||
    optional ||
    (existsSync(join(ROOT, path, 'package.json')) && readJson(`${path}/package.json`).version === version);
  if (Object.entries(readJson('package-lock.json').packages).every(installed)) return;
  if (!run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'])) throw new Error('"npm ci" failed.');
}

/** The path of a browser, which is installed if there is none. Call `ensurePackages` first. */
export async function ensureBrowser() {
  const { importSource } = await import('./run.mjs');
  const { ensureChromium } = await importSource(join(ROOT, 'src/browser/install.ts'));
  return ensureChromium(process.env.SPECGATE_BROWSER, console.error);
}

/** The command that runs actionlint, which is installed into the checkout if there is none. */
export function ensureActionlint() {
  const local = join(TOOLS, 'bin/actionlint');
  const works = (program, flag) => spawnSync(program, [flag], { stdio: 'ignore' }).status === 0;
  const present = [process.env.ACTIONLINT, 'actionlint', local].find((name) => name && works(name, '-version'));
  if (present) return present;
  const conda = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    TOOLS,
    '--channel',
    'conda-forge',
    `actionlint=${ACTIONLINT}`,
  ];
  const module = `github.com/rhysd/actionlint/cmd/actionlint@v${ACTIONLINT}`;
  if (run('micromamba', conda) || run('go', ['install', module], { GOBIN: join(TOOLS, 'bin') })) return local;
  throw new Error('The tests need actionlint. Install it, or Go or micromamba so that it can be installed for you.');
}
