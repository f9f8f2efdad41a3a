// Compares the mutation score with what the same checks catch among mutants of the source.

import { markdownTable } from 'markdown-table';
import { demand } from '../replay/common.mjs';
import { assertedChecks, CHECKLISTS } from './checklists.mjs';
import { withMutants } from './mutants.mjs';
import { spearman } from './spearman.mjs';
import { mutationOf, percent, stored } from './subject.mjs';

const MIN_CORRELATION = 0.8;
const MIN_RECOVERED = 0.5;
const WEAK_CHECKLISTS = ['half', 'first-expectation'];

/** The passing checks that a run with no lock and no model records. */
function probesOf({ name, serving, run }) {
  const probe = async (server) => assertedChecks((await run(server, [])).report.specs[0].lock.checks);
  return stored(['probes', name], () => serving({}, probe));
}

/** Each checklist with the mutants that it catches and misses. */
async function catchesOf(subject, source, { checklists, mutants: count }) {
  const mutants = await source.draw(count, subject.checks);
  const lists = [];
  for (const name of checklists) {
    const checks = CHECKLISTS[name](subject.checks, name === 'probes' && (await probesOf(subject)));
    const caught = await source.caughtBy(checks, mutants);
    console.log(`${name} catches ${caught.length} of ${mutants.length}.`);
    const missed = mutants.filter((mutant) => !caught.includes(mutant));
    lists.push({ name, checks, missed, rate: caught.length / mutants.length });
  }
  return lists;
}

export function measureCatches(subject, options) {
  return withMutants(subject, options, (source) => catchesOf(subject, source, options));
}

export async function measureRanking(subject, options) {
  const rows = [];
  for (const { name, checks, rate } of await measureCatches(subject, options)) {
    const mutate = async (server) =>
      mutationOf(await subject.run(server, checks, { args: ['--no-model', '--mutate'] }));
    const { score } = await stored(['score', subject.name, subject.build, checks], () => subject.serving({}, mutate));
    console.log(`${name} scores ${percent(score)}.`);
    rows.push({ name, checks, score, rate });
  }
  const cells = rows.map(({ name, checks, score, rate }) => [name, `${checks.length}`, percent(score), percent(rate)]);
  console.log(`\n${markdownTable([['Checklist', 'Checks', 'Mutation score', 'Source mutants caught'], ...cells])}`);
  const correlation = spearman(
    rows.map(({ score }) => score),
    rows.map(({ rate }) => rate),
  );
  console.log(`\nSpearman: ${correlation.toFixed(2)}`);
  demand(correlation >= MIN_CORRELATION, `the correlation on ${subject.name} is under ${MIN_CORRELATION}`);
}

/** Has the model add to the checks. It gives the new checks, and the report's `mutation`. */
function strengthen(subject, checks) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(?:OPENAI_|SPECGATE_MODEL$)/.test(name)),
  );
  if (!env.SPECGATE_MODEL)
    throw new Error('Strengthening needs a model: set SPECGATE_MODEL, and OPENAI_API_KEY or OPENAI_BASE_URL.');
  return stored(['strengthen', subject.name, subject.build, env.SPECGATE_MODEL, checks], () =>
    subject.serving({}, async (server) => {
      const run = await subject.run(server, checks, { args: ['--mutate', '--update'], env });
      const mutation = mutationOf(run);
      const added = run.report.specs[0].lock.checks.filter(({ id }) => mutation.strengthened.checks.includes(id));
      return { mutation, added };
    }),
  );
}

export async function measureStrengthening(subject, options) {
  const checklists = WEAK_CHECKLISTS.filter((name) => options.checklists.includes(name));
  const results = new Map();
  for (const name of checklists) results.set(name, await strengthen(subject, CHECKLISTS[name](subject.checks)));
  const rows = [];
  await withMutants(subject, options, async (source) => {
    for (const { name, missed } of await catchesOf(subject, source, { ...options, checklists })) {
      const { added, mutation } = results.get(name);
      const recovered = await source.caughtBy(assertedChecks(added), missed);
      for (const { label } of missed.filter((one) => !recovered.includes(one))) console.log(`Still missed: ${label}`);
      const { before, heldOutBefore } = mutation.strengthened;
      const change = (from, to) => `${percent(from.score)} to ${percent(to.score)}`;
      const share = `${recovered.length} of ${missed.length}`;
      rows.push([name, `${added.length}`, change(before, mutation), change(heldOutBefore, mutation.heldOut), share]);
      demand(
        recovered.length >= MIN_RECOVERED * missed.length,
        `${subject.name}, ${name}: only ${share} are caught now`,
      );
    }
  });
  console.log(
    markdownTable([['Checklist', 'New checks', 'Score', 'Held-out score', 'Missed mutants now caught'], ...rows]),
  );
}
