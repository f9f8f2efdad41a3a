// A `control` expectation finds its control by name, as a step does, but nothing in it can prove a rename. It follows
// only the heals of steps, whose checks go on to test that the control still does its job.

import type { Check, Heal } from '../../domain/check.ts';
import { isAction, type Step } from '../../domain/step.ts';
import { fold } from '../../text/plain.ts';
import { healedBy, type Outcome } from './result.ts';

/** Runs the checks, and again those that expect a control which one of them has found under a new name. */
export async function runFollowingRenames(
  checks: Check[],
  run: (check: Check) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes = await Promise.all(checks.map(run));
  const renames = outcomes.flatMap(({ result }) => result.heals ?? []);
  return Promise.all(
    outcomes.map(async (first, index) => {
      const check = checks[index];
      const { recording } = check ?? {};
      if (!check || !recording || first.result.origin === 'new') return first;
      const heals = recording.steps.flatMap((step, at) => healOf(step, renames, at + 1) ?? []);
      if (heals.length === 0) return first;
      const steps = recording.steps.map((step, at) =>
        withAlias(
          step,
          heals.find((heal) => heal.step === at + 1),
        ),
      );
      const { result, ...second } = await run({ ...check, recording: { ...recording, steps } });
      if (result.origin !== 'replayed' && result.origin !== 'healed') return { ...second, result };
      return { ...second, result: { ...result, ...healedBy([...(result.heals ?? []), ...heals]) } };
    }),
  );
}

function healOf(step: Step, renames: Heal[], number: number): Heal | undefined {
  if (isAction(step) || step.expect !== 'control') return undefined;
  const names = [step.value ?? [], step.values ?? [], step.aliases ?? []].flat().map(fold);
  const rename = renames.find(
    ({ before, after }) => names.includes(fold(before.name)) && !names.includes(fold(after.name)),
  );
  return rename && { ...rename, step: number };
}

function withAlias(step: Step, heal: Heal | undefined): Step {
  return heal && !isAction(step) ? { ...step, aliases: [...(step.aliases ?? []), heal.after.name] } : step;
}
