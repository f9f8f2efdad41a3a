// Mutants of a fixture's source, made by Stryker's instrumenter, and which checks fail on each.

import { readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Instrumenter } from '@stryker-mutator/instrumenter';
import pLimit from 'p-limit';
import { ROOT } from '../../fixtures/project.mjs';
import { importSource } from '../../scripts/run.mjs';
import { HOLDS_ON_ANY_PAGE, wholeOf } from './checklists.mjs';
import { playInputs, setUpPage } from './page.mjs';
import { hashOf, stored } from './subject.mjs';

/** The fixtures whose code runs in the browser, where the address can choose the mutant. */
export const MUTABLE_FIXTURES = ['library', 'tasks'];
const SEED = 16;
const SILENT = { info() {}, debug() {}, warn() {}, isDebugEnabled: () => false };
/** The actions that `playInputs` can repeat. A check with any other is always replayed. */
const PLAYABLE = ['click', 'check', 'uncheck', 'fill', 'type', 'select', 'pickDate', 'reload'];
const START_PAGE = [{ type: 'load' }];

/** Puts every mutant into the source in `dir`. Gives them in the order of a seeded digest, so that nobody chooses them. */
async function instrument(dir) {
  const names = (await readdir(dir)).filter((name) => /\.jsx?$/.test(name)).sort();
  const sources = await Promise.all(
    names.map(async (name) => ({ name, content: await readFile(join(dir, name), 'utf8'), mutate: true })),
  );
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const { files, mutants } = await new Instrumenter(SILENT).instrument(sources, options);
  for (const { name, content } of files) await writeFile(join(dir, name), content);
  const html = await readFile(join(dir, 'index.html'), 'utf8');
  await writeFile(
    join(dir, 'index.html'),
    html.replace('<script', () => `<script>(${setUpPage})()</script><script`),
  );
  await writeFile(join(dir, 'blank.html'), '<!doctype html><body>');
  // The browser caches a file that has not changed for long.
  for (const name of await readdir(dir)) await utimes(join(dir, name), 1e9, 1e9);
  return mutants
    .map(({ id, fileName, location, mutatorName, replacement }) => ({
      id,
      key: hashOf([SEED, sources, fileName, location, replacement]),
      label: `${fileName}:${location.start.line + 1} ${mutatorName} ${replacement.replace(/\s+/g, ' ').slice(0, 60)}`,
    }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Every step that the check or a weakened form of it can have. */
function allStepsOf(check) {
  const { steps } = wholeOf(check).recording;
  return steps.toSpliced(steps.findLastIndex((step) => 'expect' in step) + 1, 0, HOLDS_ON_ANY_PAGE);
}

/** Serves the fixture with all its mutants, and gives `work` the means to draw some and to try checks on them. */
export async function withMutants(subject, { workers }, work) {
  let all;
  const edit = async (dir) => {
    all = await instrument(dir);
  };
  return subject.serving({ edit }, async ({ url }) => {
    const { openReplayer } = await importSource(join(ROOT, 'bench/mutation/replayer.ts'));
    const replayer = await openReplayer(join(ROOT, 'fixtures', subject.name), url);
    return work(new Mutants(all, replayer, workers)).finally(replayer.close);
  });
}

async function some(items, test) {
  for (const item of items) if (await test(item)) return true;
  return false;
}

class Mutants {
  #known = new Map();
  #onePage = pLimit(1);

  constructor(all, replayer, workers) {
    Object.assign(this, { all, replayer, limit: pLimit(workers) });
  }

  /** The first `count` that leave the start page as it was, and change what some page on the way of these checks shows. */
  async draw(count, checks) {
    const kept = [];
    const dropped = { 'changed the start page': 0, 'changed no page': 0 };
    for (const mutant of this.all) {
      if (kept.length === count) break;
      const breaksStart = await stored(['start', mutant.key], () => this.#differs(mutant, START_PAGE));
      if (!breaksStart && (await some(checks, (check) => this.changes(mutant, check)))) kept.push(mutant);
      else dropped[breaksStart ? 'changed the start page' : 'changed no page']++;
      if (kept.at(-1) === mutant) console.log(`${kept.length}. ${mutant.label}`);
    }
    const reasons = Object.entries(dropped).map(([why, number]) => `${number} ${why}`);
    console.log(
      `\nKept ${kept.length} of ${this.all.length} mutants. Of the others tried, ${reasons.join(' and ')}.\n`,
    );
    return kept;
  }

  /** Whether the check's inputs lead to a page that differs. This takes a small part of the time of a replay. */
  changes(mutant, check) {
    const steps = allStepsOf(check);
    return stored(['changes', mutant.key, steps], async () => this.#differs(mutant, await this.#inputsOf(check)));
  }

  /** The mutants on which some check fails. A check is replayed once on a mutant, for all its weakened forms. */
  async caughtBy(checks, mutants) {
    const caught = await this.limit.map(mutants, (mutant) => some(checks, (check) => this.#fails(mutant, check)));
    return mutants.filter((_mutant, at) => caught[at]);
  }

  async #fails(mutant, check) {
    const steps = allStepsOf(check);
    const isPlayable = steps.every((step) => 'expect' in step || PLAYABLE.includes(step.do) || step.value === 'Escape');
    if (isPlayable && !(await this.changes(mutant, check))) return false;
    const failed = await stored(['failed', mutant.key, steps], () =>
      this.replayer.failedSteps(mutant.id, check, steps),
    );
    return failed.some((at) => check.recording.steps.includes(steps[at]));
  }

  #inputsOf(check) {
    const steps = allStepsOf(check);
    // The inputs hold dates that are counted from today.
    const key = ['inputs', this.all[0].key, steps, new Date().toDateString()];
    return this.#once(key, () => stored(key, () => this.#onePage(() => this.replayer.inputsOf(check, steps))));
  }

  async #differs(mutant, inputs) {
    const play = (options) => this.#onePage(() => this.replayer.page.evaluate(playInputs, { inputs, ...options }));
    const sound = await this.#once(inputs, () => play({ mutant: 'none' }));
    if (sound.shown.includes(null)) throw new Error(`These inputs cannot be played: ${JSON.stringify(inputs)}`);
    if (!sound.covered.includes(mutant.id)) return false;
    const { shown } = await play({ mutant: mutant.id, expected: sound.shown });
    return shown.at(-1) !== sound.shown[shown.length - 1];
  }

  #once(key, compute) {
    const hash = hashOf(key);
    if (!this.#known.has(hash)) this.#known.set(hash, compute());
    return this.#known.get(hash);
  }
}
