// Tests areas of Gitea with the built CLI, and scores the findings by qa-bench's labels. See docs/benchmarks.md.
//   npm run bench:qa -- run   --data DIR [--areas labels,milestones] [--out DIR] [--config FILE] [--no-model]
//   npm run bench:qa -- match --data DIR [--areas labels,milestones] [--out DIR]
// `run` reads no label, and goes on after an interruption. `match` shows the labels to the model, and prints only counts.
// The files of DIR are described in qa-bench/data.ts.

import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Outage, UnusableReply } from '../src/schema/errors.ts';
import { InputError } from '../src/utils/errors.ts';
import { areasIn } from './qa-bench/data.ts';
import { matchArea } from './qa-bench/match.ts';
import { runArea } from './qa-bench/run.ts';
import { scoreTable } from './qa-bench/score.ts';

const text = { type: 'string' } as const;

async function main(): Promise<number> {
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: { data: text, areas: text, out: text, config: text, 'no-model': { type: 'boolean' } },
  });
  const [command] = positionals;
  if ((command !== 'run' && command !== 'match') || !options.data)
    throw new InputError('Give run or match, and --data DIR.');
  const areas = await areasIn(options.data, resolve(options.out ?? join('specgate-out', 'qa-bench')), options.areas);
  if (command === 'match') {
    const scores = [];
    for (const area of areas) scores.push(await matchArea(area));
    console.log(scoreTable(scores));
    return scores.every(({ isComplete }) => isComplete) ? 0 : 2;
  }
  let status = 0;
  for (const area of areas) {
    const { findings = [], incomplete } = await runArea(area, { config: options.config, noModel: options['no-model'] });
    console.log(
      `${area.name}: ${findings.length} findings${incomplete.length > 0 ? ', incomplete. Run it again.' : ''}`,
    );
    if (incomplete.length > 0) status = 2;
  }
  return status;
}

process.exitCode = await main().catch((error: unknown) => {
  if (!(error instanceof InputError || error instanceof Outage || error instanceof UnusableReply)) throw error;
  console.error(`error: ${error.message}`);
  return 2;
});
