import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { checksOf, round } from '../replay/common.mjs';
import { cpuSecondsOf, sampleCpu } from './cpu.mjs';
import { reasonsOf } from './project.mjs';

/**
 * The replays of one app, each under a name, with its reports and figures. A replay that is in the folder `kept` already is
 * not run again, so a benchmark that was cut short goes on where it stopped.
 */
export async function openJournal(project, kept) {
  const folder = kept ?? join(project.dir, 'journal');
  await mkdir(folder, { recursive: true });
  const entryPath = (name) => join(folder, name, 'entry.json');
  return {
    /** For the copy of the app that is never reset. The app may run as a user who cannot reach the project's folder. */
    data: kept && join(kept, 'data'),
    read: async (name) =>
      existsSync(entryPath(name)) ? JSON.parse(await readFile(entryPath(name), 'utf8')) : undefined,

    /** `baseline` is the name of an earlier replay. */
    async replay(name, server, { baseline, check } = {}) {
      const before = usage(server);
      let cpu;
      const watch = (child) => {
        cpu = sampleCpu(child);
      };
      const options = { out: join(folder, name), baseline: baseline && join(folder, baseline), check, watch };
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
        cpu: round(cpu()),
        appCpu: round(spent('app')),
        idle: round(spent('idle') / spent('total'), 3),
      };
      await writeFile(join(folder, name, 'output.txt'), output);
      await writeFile(entryPath(name), JSON.stringify(entry));
      return entry;
    },
  };
}

/** The machine's idle and total time so far, and the app's CPU seconds. */
function usage({ pid }) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const times = cpus().map(({ times }) => times);
  return { idle: sum(times.map(({ idle }) => idle)), total: sum(times.flatMap(Object.values)), app: cpuSecondsOf(pid) };
}
