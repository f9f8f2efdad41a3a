// Measures what the mutation score is worth. docs/mutation.md describes the parts. Run `npm run bundle` first.
// npm run bench:mutation -- [--parts mutants,ranking,stability,speed,strengthen] [--apps a,b] [--mutants N] [--runs N]
//                           [--checks N] [--checklists a,b] [--workers N]

import { parseArgs } from 'node:util';
import { FIXTURE_NAMES } from '../fixtures/serve.mjs';
import { CHECKLISTS } from './mutation/checklists.mjs';
import { MUTABLE_FIXTURES } from './mutation/mutants.mjs';
import { measureSpeed, measureStability } from './mutation/repeats.mjs';
import { EXAMPLE_NAMES, withSubject } from './mutation/subject.mjs';
import { measureCatches, measureRanking, measureStrengthening } from './mutation/validity.mjs';

const PARTS = {
  mutants: { apps: MUTABLE_FIXTURES, measure: measureCatches },
  ranking: { apps: MUTABLE_FIXTURES, measure: measureRanking },
  stability: { apps: [...FIXTURE_NAMES, ...EXAMPLE_NAMES], measure: measureStability },
  speed: { apps: [...EXAMPLE_NAMES, ...FIXTURE_NAMES], measure: measureSpeed },
  strengthen: { apps: MUTABLE_FIXTURES, measure: measureStrengthening },
};
const LISTS = { parts: Object.keys(PARTS), apps: PARTS.speed.apps, checklists: Object.keys(CHECKLISTS) };
const COUNTS = { mutants: 60, runs: 5, checks: Number.POSITIVE_INFINITY, workers: 2 };

const names = Object.keys({ ...LISTS, ...COUNTS });
const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) });
const options = { ...LISTS, ...COUNTS, parts: ['ranking', 'stability', 'speed'] };
for (const [name, text] of Object.entries(values)) {
  const unknown = LISTS[name] && text.split(',').find((one) => !LISTS[name].includes(one));
  if (unknown !== undefined) throw new Error(`--${name} has no "${unknown}". It takes: ${LISTS[name].join(', ')}.`);
  if (name in COUNTS && !/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number from 1.`);
  options[name] = name in COUNTS ? Number(text) : text.split(',');
}

for (const part of options.parts) {
  const { apps, measure } = PARTS[part];
  for (const name of apps.filter((app) => options.apps.includes(app))) {
    console.log(`\n## ${part}: ${name}\n`);
    await withSubject(name, options, (subject) => measure(subject, options));
  }
}
