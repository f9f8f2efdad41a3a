import type { FaultStatus } from '../../schema/mutation.ts';
import { isAction } from '../../schema/step.ts';
import { OPERATOR_TABLE } from './faults.ts';
import { failureWithout, reevaluate } from './reevaluate.ts';
import type { Fault, Injection, Trace } from './types.ts';

const MAX_CLOSEST = 3;

/** What came of replaying one check with a fault. `unreached`: the replay never got to where the fault is. */
export type Trial = { status: 'caught'; observed: string } | { status: 'survived' | 'unreached' };

/** A step at which a check meets a fault. */
interface Encounter {
  trace: Trace;
  position: number;
}

export interface Decision {
  status: FaultStatus;
  checks: string[];
  observed?: string;
}

/**
 * Tries a fault on the checks that reach it, until one catches it. Each status holds if *some* check gives it, in the
 * order caught, no-effect, survived, and each check's answer is independent of the others. That is why removing a
 * check, or one of its expectations, can never raise the score.
 */
export async function decide<T extends Trace>(
  fault: Fault,
  traces: readonly T[],
  replay: (trace: T, injection: Injection) => Promise<Trial>,
): Promise<Decision> {
  const caught = ({ check }: T, observed: string): Decision => ({
    status: 'caught',
    checks: [check.id],
    observed,
  });
  const encounters: Encounter[] = [];
  const toReplay: { trace: T; injection: Injection }[] = [];
  const showNoEffect: string[] = [];
  for (const trace of traces) {
    const { view, injection, blindAt, noEffect } = OPERATOR_TABLE[fault.operator].reach(fault.key, trace);
    const { first, failure } = view ? reevaluate(trace, view) : {};
    const [position = 0] = injection?.positions ?? [];
    const certain =
      failure ?? (injection && fault.operator === 'dead-control' ? failureWithout(trace, position) : undefined);
    if (certain) return caught(trace, certain);
    if (first) encounters.push({ trace, position: first });
    if (blindAt) encounters.push({ trace, position: blindAt });
    if (injection) toReplay.push({ trace, injection });
    if (noEffect) showNoEffect.push(trace.check.id);
  }

  const cost = ({ trace, injection }: (typeof toReplay)[number]): number =>
    trace.steps.length + (injection.promising ? 0 : 1000);
  for (const { trace, injection } of toReplay.sort((a, b) => cost(a) - cost(b))) {
    const trial = await replay(trace, injection);
    if (trial.status === 'caught') return caught(trace, trial.observed);
    if (trial.status === 'survived') encounters.push({ trace, position: injection.positions[0] ?? 0 });
  }
  if (showNoEffect.length > 0) return { status: 'no-effect', checks: showNoEffect.slice(0, 1) };
  encounters.sort((a, b) => closeness(b) - closeness(a));
  const checks = encounters.slice(0, MAX_CLOSEST).map(({ trace }) => trace.check.id);
  return { status: encounters.length > 0 ? 'survived' : 'uncovered', checks };
}

/** How many expectations the check evaluates on the page on which it meets the fault and, less so, after it. */
function closeness({ trace: { steps }, position }: Encounter): number {
  const later = steps.filter((traced) => traced.position >= position);
  const url = later[0]?.moment.state.url;
  const expectations = later.filter(({ step }) => !isAction(step));
  return expectations.length + 3 * expectations.filter(({ moment }) => moment.state.url === url).length;
}
