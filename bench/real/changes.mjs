import { demand } from '../replay/common.mjs';
import { withServer } from './project.mjs';
import { BASELINE, replaysOf } from './replays.mjs';

const MIN_OF_A_KIND = 5;

/**
 * Plays each change of the app's catalogue as a pull request, on a fresh copy, against a replay of the unchanged app.
 * With `touched`, a breaking change is played with its own check alone.
 */
export async function playChanges(app, journal, { changes, touched }) {
  const chosen = app.changes.filter(({ name }) => changes.includes(name));
  if (chosen.length === 0) return;
  const [main] = await replaysOf(app, journal, 1);
  demand(main.status === 'passed', `the baseline of ${app.name} is ${main.status}: ${main.reasons}`);

  const rows = [];
  for (const { name, kind, check, unreached } of chosen) {
    const options = { baseline: BASELINE, check: touched ? check : undefined };
    const { code, status, regressions, reasons, verdicts } =
      (await journal.read(name)) ??
      (await withServer(app, { change: name }, (server) => journal.replay(name, server, options)));
    const ok = kind === 'breaking' ? code === 1 && regressions > 0 : code === 0;
    const checks = Object.keys(verdicts).length;
    rows.push({ change: name, kind, checks, gate: status, 'app-regression': regressions, ok });
    console.error(`${app.name} ${rows.length}/${chosen.length} ${name}: ${status} ${reasons}`);
    if (unreached && !ok) console.log(`Not caught, as the catalogue says: ${name}. ${unreached}`);
    else demand(ok, `the ${kind} change ${name} of ${app.name} ended as ${status}`);
  }
  console.log(`Changes to ${app.name}:`);
  console.table(rows);
  for (const kind of chosen.length === app.changes.length ? ['breaking', 'harmless'] : []) {
    const count = rows.filter((row) => row.kind === kind && row.ok).length;
    demand(count >= MIN_OF_A_KIND, `fewer than ${MIN_OF_A_KIND} ${kind} changes of ${app.name} ended as they should`);
  }
}
