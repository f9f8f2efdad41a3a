import pLimit from 'p-limit';
import { cached } from '../../utils/cached.ts';
import type { Attempt } from '../attempt.ts';
import type { Trial } from './decide.ts';
import { type DryRun, dryRun } from './tracing.ts';
import { runTrial } from './trial.ts';
import type { Injection } from './types.ts';
import { usesOf } from './uses.ts';

/** Replays checks under faults, and makes sure that a check which fails there does not fail without the fault too. */
export class TrialRunner {
  /** The ids of the checks that passed once, and then not again. */
  readonly unrepeatable = new Set<string>();
  readonly #turnsOf = cached((_trace: DryRun) => pLimit(1));
  readonly #controlOf = cached((trace: DryRun) => this.#inTurn(trace, () => dryRun(trace.task)));

  /** `hasSharedData`: checks write to a server, so a check's second run does not start as its first did. */
  constructor(private readonly hasSharedData: boolean) {}

  /** Throws `Outage`. */
  async run(trace: DryRun, injection: Injection, onSurvived: (attempt: Attempt) => Promise<void>): Promise<Trial> {
    const { check } = trace;
    if (this.unrepeatable.has(check.id)) return { status: 'unreached' };
    const trial = await this.#inTurn(trace, () => runTrial(trace, injection, onSurvived));
    if (trial.status === 'survived' || !this.hasSharedData) return trial;
    const control = await this.#controlOf(trace);
    if (!control) {
      this.unrepeatable.add(check.id);
      return { status: 'unreached' };
    }
    const needsReset = control.task !== trace.task;
    return needsReset ? runTrial(control, injection, onSurvived) : trial;
  }

  /** A check that writes is made to run beside others, but not beside itself. */
  #inTurn<T>(trace: DryRun, work: () => Promise<T>): Promise<T> {
    return usesOf(trace).some(({ sent }) => sent) ? this.#turnsOf(trace)(work) : work();
  }
}
