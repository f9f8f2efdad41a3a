import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { WrittenChecks } from '../project/checks/read.ts';
import { configFile, type Surroundings, settingsFile } from '../reporters/playwright/config-files.ts';
import { fileNameOf, specFile } from '../reporters/playwright/spec-file.ts';
import app from '../reporters/playwright/support/app.ts?raw';
import controls from '../reporters/playwright/support/controls.ts?raw';
import data from '../reporters/playwright/support/data.ts?raw';
import engines from '../reporters/playwright/support/engines.ts?raw';
import events from '../reporters/playwright/support/events.ts?raw';
import figures from '../reporters/playwright/support/figures.ts?raw';
import index from '../reporters/playwright/support/index.ts?raw';
import lists from '../reporters/playwright/support/lists.ts?raw';
import locators from '../reporters/playwright/support/locators.ts?raw';
import looks from '../reporters/playwright/support/looks.ts?raw';
import modal from '../reporters/playwright/support/modal.ts?raw';
import reader from '../reporters/playwright/support/reader.ts?raw';
import reset from '../reporters/playwright/support/reset.ts?raw';
import types from '../reporters/playwright/support/types.ts?raw';
import users from '../reporters/playwright/support/users.ts?raw';
import type { Check } from '../schema/check.ts';
import type { Lock } from '../schema/lock.ts';
import type { Spec } from '../schema/spec.ts';
import { select, withStoredRecordings, withWritten, writtenCheck } from '../tester/plan/written.ts';
import { checkLinks, projectPath, writeAtomic } from '../utils/disk.ts';
import { InputError } from '../utils/errors.ts';
import address from '../utils/matching/address.ts?raw';
import dates from '../utils/matching/dates.ts?raw';
import days from '../utils/matching/days.ts?raw';
import messages from '../utils/matching/messages.ts?raw';
import numbers from '../utils/matching/numbers.ts?raw';
import options from '../utils/matching/options.ts?raw';
import phrases from '../utils/matching/phrases.ts?raw';
import placeholders from '../utils/matching/placeholders.ts?raw';
import sorting from '../utils/matching/sorting.ts?raw';
import textUtils from '../utils/text.ts?raw';

/** These import nothing but each other, the shared files, Node and @playwright/test. */
const SUPPORT = {
  app,
  controls,
  data,
  engines,
  events,
  figures,
  index,
  lists,
  locators,
  looks,
  modal,
  reader,
  reset,
  types,
  users,
};
/** Replay's own code for text, numbers, addresses, dates and placeholders. */
const MATCHING = { address, dates, days, messages, numbers, options, phrases, placeholders, sorting };

export interface Recorded {
  spec: Spec;
  checks: Check[];
}

/** The checks that a run would run. */
export function checksToExport(lock: Lock | undefined, file: WrittenChecks | undefined): Check[] {
  const stored = lock?.checks ?? [];
  const written = withStoredRecordings(file?.checks.map(writtenCheck) ?? [], stored);
  const generated = { checks: stored.filter(({ source }) => source.kind !== 'written') };
  return select(withWritten(generated, written).checks, { skip: file?.skip }).selected;
}

/** A Playwright Test project, as texts by their paths in its folder. */
export function exportedFiles(recorded: Recorded[], around: Surroundings): Map<string, string> {
  const all = recorded.flatMap(({ checks }) => checks);
  const hasClock = around.settings.browser.clock !== undefined;
  return new Map([
    ...recorded.map(({ spec, checks }): [string, string] => [fileNameOf(spec), specFile(spec, checks, hasClock)]),
    ['playwright.config.ts', configFile(around, all)],
    ['support/settings.ts', settingsFile(around)],
    ...copied('support', SUPPORT),
    ...copied('support/shared', { text: textUtils }),
    ...copied('support/shared/matching', MATCHING),
  ]);
}

/** Imports lose their `.ts`, which the user's compiler may not allow, and point to where the shared files land. */
function copied(folder: string, sources: Record<string, string>): [string, string][] {
  return Object.entries(sources).map(([name, source]) => [
    `${folder}/${name}.ts`,
    source.replaceAll("'../../../utils/", "'./shared/").replace(/( from '\.[^']*)\.ts'/g, "$1'"),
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
