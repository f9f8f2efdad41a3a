import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Check } from '../domain/check.ts';
import { InputError } from '../domain/errors.ts';
import type { Spec } from '../domain/spec.ts';
import { checkLinks, projectPath, writeAtomic } from '../files/disk.ts';
import { configFile, type Surroundings, settingsFile } from './config-files.ts';
import { fileNameOf, specFile } from './spec-file.ts';
import app from './support/app.ts?raw';
import controls from './support/controls.ts?raw';
import data from './support/data.ts?raw';
import events from './support/events.ts?raw';
import index from './support/index.ts?raw';
import locators from './support/locators.ts?raw';
import looks from './support/looks.ts?raw';
import reset from './support/reset.ts?raw';
import types from './support/types.ts?raw';
import users from './support/users.ts?raw';

/** Copied as they are. They import nothing but each other, Node and @playwright/test. */
const SUPPORT = { app, controls, data, events, index, locators, looks, reset, types, users };

export interface Recorded {
  spec: Spec;
  checks: Check[];
}

/** A Playwright Test project, as texts by their paths in its folder. */
export function exportedFiles(recorded: Recorded[], around: Surroundings): Map<string, string> {
  const all = recorded.flatMap(({ checks }) => checks);
  return new Map([
    ...recorded.map(({ spec, checks }): [string, string] => [fileNameOf(spec), specFile(spec, checks)]),
    ['playwright.config.ts', configFile(around.settings, all)],
    ['support/settings.ts', settingsFile(around)],
    ...Object.entries(SUPPORT).map(([name, text]): [string, string] => [`support/${name}.ts`, text]),
  ]);
}

/** People edit exported tests, so without `force` nothing is written if a file that differs is in the way. */
export async function writeExport(
  files: Map<string, string>,
  { project, out }: Surroundings,
  force: boolean,
): Promise<void> {
  for (const [name, text] of files) {
    const path = join(out, name);
    await checkLinks(project, path);
    if (force || (await readFile(path, 'utf8').catch(() => text)) === text) continue;
    throw new InputError(`${projectPath(project, path)}: is there already, and differs. Pass --force to replace it.`);
  }
  for (const [name, text] of files) await writeAtomic(join(out, name), text);
}
