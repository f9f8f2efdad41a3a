// Installs, starts and replays the real apps of examples/, with no model. docs/examples.md describes the parts.
// npm run bench:real -- [--parts replay,changes,speed] [--apps a,b] [--runs N] [--busy N] [--changes x,y] [--workers N]
//   [--touched] [--keep DIR]

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { doccano } from '../examples/doccano/app.mjs';
import { gitea } from '../examples/gitea/app.mjs';
import { wagtail } from '../examples/wagtail/app.mjs';
import { findChromium } from '../src/drivers/browser/find.ts';
import { FLAGS } from '../src/drivers/browser/flags.ts';
import { playChanges } from './real/changes.mjs';
import { openJournal } from './real/journal.mjs';
import { withProject } from './real/project.mjs';
import { replayRepeatedly } from './real/replays.mjs';
import { compareSpeed } from './real/speed.mjs';

const APPS = [gitea, wagtail, doccano];
const text = (fallback?: string) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({
  options: {
    parts: text('replay'),
    apps: text(),
    changes: text(),
    runs: text('1'),
    busy: text('0'),
    workers: text('2'),
    touched: { type: 'boolean' },
    keep: text(),
  },
});

/** The names that an option lists, or all that are known when it is not given. */
function namesIn(option: 'parts' | 'apps' | 'changes', known: string[]): string[] {
  const names = values[option]?.split(',') ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`--${option} has no "${unknown}". It takes: ${known.join(', ')}.`);
  return names;
}

function countIn(option: 'runs' | 'busy' | 'workers', least: number): number {
  const count = Number(values[option]);
  if (!Number.isInteger(count) || count < least) throw new Error(`--${option} takes a whole number from ${least}.`);
  return count;
}

const nameOf = ({ name }: { name: string }): string => name;
const parts = namesIn('parts', ['replay', 'changes', 'speed']);
const apps = APPS.filter(({ name }) => namesIn('apps', APPS.map(nameOf)).includes(name));
const options = {
  runs: countIn('runs', 1),
  busy: countIn('busy', 0),
  workers: countIn('workers', 1),
  touched: values.touched,
  changes: namesIn(
    'changes',
    apps.flatMap(({ changes }) => changes.map(nameOf)),
  ),
  launchOptions: { executablePath: findChromium(process.env.SPECGATE_BROWSER), args: FLAGS },
};

for (const app of apps) {
  await withProject(app, options, async (project) => {
    const journal = await openJournal(project, values.keep && resolve(values.keep, app.name));
    if (parts.includes('replay')) await replayRepeatedly(app, journal, options);
    if (parts.includes('changes')) await playChanges(app, journal, options);
    if (parts.includes('speed') && app === gitea) await compareSpeed(app, project, options);
  });
}
