import { Worker } from 'node:worker_threads';
import { demand, median, round } from '../replay/common.mjs';
import { withServer } from './project.mjs';

/** The name of the replay that is the baseline of all others. */
export const BASELINE = 'replay-1';

/** The first `runs` replays on the app's one copy that is never reset. It runs those that the journal lacks. */
export async function replaysOf(app, journal, runs) {
  const names = Array.from({ length: runs }, (_, index) => `replay-${index + 1}`);
  const entries = await Promise.all(names.map(journal.read));
  if (entries.every(Boolean)) return entries;
  await withServer(app, { data: journal.data }, async (server) => {
    for (const [index, name] of names.entries()) {
      if (entries[index]) continue;
      entries[index] = await journal.replay(name, server, { baseline: name === BASELINE ? undefined : BASELINE });
      const { status, seconds, cpu, appCpu, flaky, reasons } = entries[index];
      const notes = [`${cpu} + ${appCpu} s of CPU`, ...flaky.map((id) => `${id} flaky`), reasons].filter(Boolean);
      console.error(`${app.name} ${index + 1}/${runs}: ${status} in ${seconds} s, ${notes.join(', ')}`);
    }
  });
  return entries;
}

export async function replayRepeatedly(app, journal, { runs, busy }) {
  const spinners = Array.from({ length: busy }, () => new Worker('for (;;);', { eval: true }));
  const entries = await replaysOf(app, journal, runs).finally(() => Promise.all(spinners.map((it) => it.terminate())));

  const checks = Object.entries(entries[0].verdicts);
  const count = (wanted) => checks.filter(([, verdict]) => verdict === wanted).length;
  const moved = checks
    .filter(([id, first]) => entries.some(({ verdicts }) => verdicts[id] !== first))
    .map(([id]) => id);
  const red = entries.filter(({ code }) => code !== 0).length;
  const medianOf = (key) => median(entries.flatMap((entry) => entry[key] ?? []));
  console.log(`Replays of ${app.name} with no reset, beside ${busy} busy threads. Times are medians, in seconds:`);
  console.table([
    {
      checks: checks.length,
      pass: count('pass'),
      fail: count('fail'),
      blocked: count('blocked'),
      replays: runs,
      red,
      'checks that moved': moved.length,
      flaky: entries.flatMap(({ flaky }) => flaky).length,
      wall: medianOf('seconds'),
      CPU: medianOf('cpu'),
      "app's CPU": medianOf('appCpu'),
      'most idle, %': round(100 * Math.max(...entries.map(({ idle }) => idle))),
    },
  ]);
  demand(red === 0, `${red} of ${runs} replays of ${app.name} were red`);
  demand(moved.length === 0, `on ${app.name}, these checks changed their verdict: ${moved.join(', ')}`);
  demand(checks.length >= 20, `${app.name} has fewer than 20 checks`);
  demand(count('blocked') <= checks.length / 10, `over 10% of the checks of ${app.name} are blocked`);
}
