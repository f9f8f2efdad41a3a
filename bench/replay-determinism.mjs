// Replays each fixture's lock many times with no model: one at a time, with every core busy, and on later dates.
// What keeps the cores busy is other replays, one for each core, so that no time is spent on the load alone.
// Every verdict must be the recorded one, at the first try.
// npm run bench:determinism -- [--replays N] [--later DAYS,DAYS] [--fixtures a,b] [--checks N] [--workers N]

import { cpus } from 'node:os';
import pLimit from 'p-limit';
import { checksOf, demand, readOptions, round, withApp, withProject } from './replay/common.mjs';

const LEAST_LOAD = 90;
const options = readOptions({ replays: 20, later: ['45'] });

/** The share of all processor time that was spent on something while `work` ran, in percent. */
async function loadDuring(work) {
  const sum = (kinds) => cpus().reduce((all, { times }) => kinds.reduce((more, kind) => more + times[kind], all), 0);
  const read = () => [sum(['user', 'nice', 'sys', 'irq']), sum(['idle'])];
  const before = read();
  await work();
  const [busy, idle] = read().map((time, index) => time - before[index]);
  return Math.round((100 * busy) / (busy + idle));
}

/** Moves the page's clock, and this process's too, since it runs the fixture's server. */
async function daysLater(days, project, work) {
  const Real = Date;
  const now = () => Real.now() + days * 86_400_000;
  globalThis.Date = class extends Real {
    static now = now;
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [now()]));
    }
  };
  try {
    await project.configure({ clock: new Date().toLocaleString('sv-SE').slice(0, 16).replace(' ', 'T') });
    return await work();
  } finally {
    globalThis.Date = Real;
  }
}

/** Each replay has a new server, on a new port. */
async function measure(name, project, condition, times, atOnce = 1) {
  const recorded = new Map(project.lock.checks.map(({ id, recording }) => [id, recording.verdict]));
  const row = { fixture: name, condition, replays: times, verdicts: 0, differing: 0, 'model calls': 0, seconds: 0 };
  async function once(_, index) {
    const { report } = await withApp(name, {}, (app) => project.replay(app, { out: `out-${index}` }));
    const results = new Map(checksOf(report).map((check) => [check.id, check]));
    for (const [id, verdict] of recorded) {
      const { verdict: now, flaky, origin, observed, notRun } = results.get(id) ?? {};
      const same = now === verdict && !flaky && origin === 'replayed';
      demand(same, `${name} ${id}, ${condition}: ${flaky ? 'flaky' : now}, recorded ${verdict}. ${notRun ?? observed}`);
      row.differing += Number(!same);
    }
    row.verdicts += recorded.size;
    row['model calls'] += report.usage.modelCalls;
  }
  const began = performance.now();
  row['CPU busy, %'] = await loadDuring(() => pLimit(atOnce).map(Array.from({ length: times }), once));
  row.seconds = round((performance.now() - began) / 1000);
  demand(atOnce === 1 || times < atOnce || row['CPU busy, %'] >= LEAST_LOAD, `the cores were not busy for ${name}`);
  demand(row['model calls'] === 0, `${name} called a model`);
  console.error(`${name}, ${condition}: ${row.differing} of ${row.verdicts} differ`);
  return row;
}

const rows = [];
for (const name of options.fixtures) {
  await withProject(name, options, async (project) => {
    const busy = options.replays >> 1;
    rows.push(await measure(name, project, 'alone', options.replays - busy));
    rows.push(await measure(name, project, 'all cores busy', busy, Math.max(2, cpus().length)));
    for (const days of options.later.map(Number).filter(Boolean)) {
      rows.push(await daysLater(days, project, () => measure(name, project, `${days} days later`, 1)));
    }
  });
}
console.table(rows);
