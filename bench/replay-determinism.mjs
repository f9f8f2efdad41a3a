// Replays each fixture's lock many times with no model: on an idle machine, with every core busy, and on later dates.
// Every verdict must be the recorded one, at the first try.
// npm run bench:determinism -- [--replays N] [--later DAYS,DAYS] [--fixtures a,b] [--checks N] [--workers N]

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { checksOf, demand, readOptions, round, withApp, withProject } from './replay/common.mjs';

const options = readOptions({ replays: 20, later: ['45'] });

async function whileBusy(work) {
  const spinners = Array.from({ length: availableParallelism() }, () => new Worker('for (;;);', { eval: true }));
  return work().finally(() => Promise.all(spinners.map((spinner) => spinner.terminate())));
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
async function measure(name, project, condition, times) {
  const recorded = new Map(project.lock.checks.map(({ id, recording }) => [id, recording.verdict]));
  const row = { fixture: name, condition, replays: times, verdicts: 0, differing: 0, 'model calls': 0, seconds: 0 };
  for (let count = 0; count < times; count++) {
    const { report, seconds } = await withApp(name, {}, (app) => project.replay(app));
    const results = new Map(checksOf(report).map((check) => [check.id, check]));
    for (const [id, verdict] of recorded) {
      const { verdict: now, flaky, origin, observed, notRun } = results.get(id) ?? {};
      const same = now === verdict && !flaky && origin === 'replayed';
      demand(same, `${name} ${id}, ${condition}: ${flaky ? 'flaky' : now}, recorded ${verdict}. ${notRun ?? observed}`);
      row.differing += Number(!same);
    }
    row.verdicts += recorded.size;
    row['model calls'] += report.usage.modelCalls;
    row.seconds = round(row.seconds + seconds);
  }
  demand(row['model calls'] === 0, `${name} called a model`);
  console.error(`${name}, ${condition}: ${row.differing} of ${row.verdicts} differ`);
  return row;
}

const rows = [];
for (const name of options.fixtures) {
  await withProject(name, options, async (project) => {
    const busy = options.replays >> 1;
    rows.push(await measure(name, project, 'idle', options.replays - busy));
    rows.push(await whileBusy(() => measure(name, project, 'all cores busy', busy)));
    for (const days of options.later.map(Number).filter(Boolean)) {
      rows.push(await daysLater(days, project, () => measure(name, project, `${days} days later`, 1)));
    }
  });
}
console.table(rows);
