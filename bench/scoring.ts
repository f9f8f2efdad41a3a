// The time of `specgate score`, from YAML goldens, pinned results and a baseline to all four outputs, for specs of
// 18 items. Start-up is the time for one spec.
// npm run bench:scoring [-- DIST]

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';

const ROUNDS = 3;
const SIZES = [1, 100, 1000];
const CLI = resolve(process.argv[2] ?? 'dist', 'cli.js');
/** Processor time says more than wall time on a busy machine. It counts every thread, so it can be the larger. */
const TELL_CPU = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.cpuUsage())))';

const scratch = mkdtempSync(join(tmpdir(), 'specgate-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

function score(cwd, ...options) {
  const start = performance.now();
  const args = ['--import', TELL_CPU, CLI, 'score', '--no-model', '--results', 'results.json', ...options];
  const output = execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const { user, system } = JSON.parse(output.trim().split('\n').at(-1));
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

function projectOf(size) {
  const folder = join(scratch, String(size));
  mkdirSync(join(folder, 'specs'), { recursive: true });
  const runs = Array.from({ length: size }, (_, at) => {
    const spec = `spec-${at}`;
    const items = Array.from({ length: 18 }, (_, index) => ({
      id: `G${index}`,
      text: `Behaviour ${index} of ${spec} works as its requirement says`,
      verdict: index % 4 === 0 ? 'fail' : 'pass',
    }));
    writeFileSync(join(folder, 'specs', `${spec}.golden.yml`), stringify({ items }));
    const checks = items.map(({ id }, index) => ({
      id: `c${index}`,
      text: `Try behaviour ${index} of ${spec}, and look at the page`,
      verdict: index % 6 === 0 ? 'fail' : 'pass',
      golden: id,
    }));
    return { spec, checks };
  });
  writeFileSync(join(folder, 'results.json'), JSON.stringify(runs));
  score(folder, '--out', 'main');
  return folder;
}

const projects = SIZES.map(projectOf);
// In turns, so that a busy moment slows every size.
const rounds = Array.from({ length: ROUNDS }, () => projects.map((folder) => score(folder, '--baseline', 'main')));

const rows = ['wall', 'cpu'].map((clock) => {
  const median = (at) => rounds.map((round) => round[at][clock]).sort((a, b) => a - b)[ROUNDS >> 1];
  const [startUp, hundred, thousand] = [median(0), median(1) - median(0), median(2) - median(0)].map(Math.round);
  return { clock, startUp, hundred, thousand, ratio: Number((thousand / hundred).toFixed(1)) };
});
console.log('Milliseconds, beyond start-up, for a hundred specs and for a thousand:');
console.table(rows);
process.exitCode = rows[0].hundred < 1000 && rows[0].ratio <= 12 ? 0 : 1;
