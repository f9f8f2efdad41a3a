// The time to match, score and gate specs of 18 items whose matches are stored, against a baseline of the same size.
// node scripts/run.mjs bench/scoring.ts

import { golden, imported, makeReport, textOf } from '../test/support/reports.ts';

const ROUNDS = 7;

async function suiteOf(size) {
  const names = Array.from({ length: size }, (_, at) => `spec-${at}`);
  const items = (value) => Object.fromEntries(Array.from({ length: 18 }, (_, at) => [`G${at + 100}`, value(at)]));
  const goldens = names.map((name) =>
    golden(
      name,
      items((at) => (at % 4 === 0 ? 'fail' : 'pass')),
    ),
  );
  const check = (failing) => (at) => ({
    text: `${textOf(`G${at + 100}`)} as specified`,
    verdict: at % failing === 0 ? 'fail' : 'pass',
    pin: undefined,
  });
  const runs = (failing) => names.map((name) => imported(name, items(check(failing))));
  return { goldens, runs: runs(5), baseline: await makeReport({ runs: runs(4), goldens }) };
}

async function milliseconds(input) {
  const start = performance.now();
  await makeReport(input);
  return performance.now() - start;
}

const suites = [await suiteOf(100), await suiteOf(1000)];
const times = [[], []];
// In turns, so that a busy moment slows both sizes.
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, suite] of suites.entries()) times[at].push(await milliseconds(suite));
}
const [small, large] = times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(
  `100 specs: ${small.toFixed(0)} ms. 1,000 specs: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)} times as long.`,
);
process.exitCode = small < 1000 && large / small <= 12 ? 0 : 1;
