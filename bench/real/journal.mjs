import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { checksOf, round } from '../replay/common.mjs';
import { reasonsOf } from './project.mjs';

/** Linux counts a process's time in hundredths of a second. */
const TICKS = 100;

/**
 * The replays of one app, each under a name, with its reports and figures in `folder`. A replay that is there already is
 * not run again, so a benchmark that was cut short goes on where it stopped.
 */
export async function openJournal(project, folder = join(project.dir, 'journal')) {
  await mkdir(folder, { recursive: true });
  const entryPath = (name) => join(folder, name, 'entry.json');
  return {
    /** For the copy of the app that is never reset. */
    data: join(folder, 'data'),
    read: async (name) =>
      existsSync(entryPath(name)) ? JSON.parse(await readFile(entryPath(name), 'utf8')) : undefined,

    /** `baseline` is the name of an earlier replay. */
    async replay(name, server, { baseline, check } = {}) {
      const before = usage(server);
      const options = { out: join(folder, name), baseline: baseline && join(folder, baseline), check };
      const { code, report, seconds, output } = await project.replay(server, options);
      const after = usage(server);
      const spent = (key) => after[key] - before[key];
      const checks = checksOf(report);
      const entry = {
        code,
        status: report.status,
        reasons: reasonsOf(report),
        regressions: report.gate.reasons.filter(({ kind }) => kind === 'app-regression').length,
        verdicts: Object.fromEntries(checks.map(({ id, verdict }) => [id, verdict])),
        flaky: checks.filter(({ flaky }) => flaky).map(({ id }) => id),
        seconds: round(seconds),
        cpu: round(spent('specgate')),
        appCpu: round(spent('app')),
        idle: round(spent('idle') / spent('total'), 3),
      };
      await writeFile(join(folder, name, 'output.txt'), output);
      await writeFile(entryPath(name), JSON.stringify(entry));
      return entry;
    },
  };
}

/** The machine's idle and total time so far, and the CPU seconds of the app and of the replays with their browsers. */
function usage({ pid }) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const times = cpus().map(({ times }) => times);
  const cpuOf = (process, from, to) => {
    const path = `/proc/${process}/stat`;
    if (!existsSync(path)) return Number.NaN;
    return sum(readFileSync(path, 'utf8').split(') ')[1].split(' ').slice(from, to).map(Number)) / TICKS;
  };
  return {
    idle: sum(times.map(({ idle }) => idle)),
    total: sum(times.flatMap(Object.values)),
    // Fields 11 and 12 after the name are a process's own time, and 13 and 14 that of its children that have ended.
    specgate: cpuOf('self', 13, 15),
    app: cpuOf(pid, 11, 15),
  };
}
