// How often the gate fails a change that changed nothing, and one that loses 30% of the defects that were found.
// npm run bench:gate [-- TRIALS]

import { failureRate } from './simulation.ts';

const trials = Number(process.argv[2] ?? 1000);
const rows = [];
for (const specs of [5, 20]) {
  const falseAlarms = await failureRate({ specs, trials, lost: 0 });
  rows.push({ specs, trials, falseAlarms, detection: await failureRate({ specs, trials, lost: 0.3 }) });
}
console.table(rows);
process.exitCode = rows.every(({ falseAlarms, detection }) => falseAlarms <= 0.05 && detection >= 0.8) ? 0 : 1;
