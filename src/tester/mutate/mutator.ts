import pLimit from 'p-limit';
import type { Check, WriteSummary } from '../../schema/check.ts';
import { Outage, StepError } from '../../schema/errors.ts';
import { type FaultResult, type MutationRun, STATUSES } from '../../schema/mutation.ts';
import type { Spec } from '../../schema/spec.ts';
import { isAction, type Step } from '../../schema/step.ts';
import { digest } from '../../utils/digest.ts';
import { InputError, messageOf } from '../../utils/errors.ts';
import { runCheck } from '../run/check.ts';
import type { CheckRun, CheckTask } from '../run/result.ts';
import type { SessionPool } from '../session-pool.ts';
import { WriteLog } from '../write-log.ts';
import { type Decision, decide } from './decide.ts';
import { drawFaults } from './draw.ts';
import { faultsOn, inOrder } from './faults.ts';
import { checkFor } from './new-check.ts';
import { Screenshots } from './screenshots.ts';
import { assertedSteps, createTracer, type DryRun, dryRun, type Traced } from './tracing.ts';
import { TrialRunner } from './trial-runner.ts';
import type { Fault } from './types.ts';

export interface InjectOptions {
  /** Some check of the run wrote to a server. */
  hasSharedData: boolean;
  /** No further fault is started once this says so. */
  isSpent(): boolean;
  /** The faults that another spec scores, which these checks may catch too. */
  scoredElsewhere: ReadonlySet<string>;
  /** The faults that the baseline caught. They are tried whatever the budget, or a small one could hide a lost catch. */
  required: ReadonlySet<string>;
}

const traceKey = ({ id }: Check, steps: Step[]): string => digest([id, steps]);

/** Injects faults for one spec. No method throws an `Outage`: the first one becomes the result's `notRun`. */
export class Mutator {
  #drawn: Fault[] = [];
  #checks: Check[] = [];
  #notRun: string | undefined;
  #trials = new TrialRunner(true);
  #strengthened: MutationRun['strengthened'];
  readonly #decided = new Map<Fault, Decision & Pick<FaultResult, 'statusBefore'>>();
  /** The run's own passing replays, by `traceKey`. */
  readonly #traced = new Map<string, Traced>();
  readonly #writes = new WriteLog();
  readonly #screenshots: Screenshots;

  constructor(
    readonly spec: Spec,
    private readonly pool: SessionPool,
    private readonly maxFaults: number,
    /** Where several shards take the spec: whether a fault is this one's. */
    private readonly isOwn: (id: string) => boolean,
  ) {
    this.#screenshots = new Screenshots(spec.name, pool.setup.outDir);
  }

  /** The faults that count in the score. */
  get sample(): Fault[] {
    return this.#drawn.slice(0, this.maxFaults);
  }

  /** Must come before any check runs, so that the faults do not depend on the data that checks leave. */
  async draw(): Promise<void> {
    this.#drawn = (await this.#unlessOutage(() => drawFaults(this.spec, this.pool, this.#screenshots.watch))) ?? [];
  }

  /** Traces one of the run's own replays of the check. */
  tracerOf(check: Check): ReturnType<typeof createTracer> {
    const { wrap, replay } = createTracer((traced) => this.#traced.set(traceKey(check, traced.recorded), traced));
    return { wrap: (session) => this.#screenshots.watch(wrap(session)), replay };
  }

  /** What the replays under faults sent, or tried to send, to the app. */
  get writes(): WriteSummary[] {
    return this.#writes.summary;
  }

  /** Tries the faults on checks that have just passed. */
  async inject(checks: Check[], { hasSharedData, isSpent, scoredElsewhere, required }: InjectOptions): Promise<void> {
    this.#checks = checks;
    this.#trials = new TrialRunner(hasSharedData);
    const traces = await this.#tracesOf(checks.filter((check) => !assertedSteps(check).every(isAction)));
    const { sample } = this;
    const isDrawn = (fault: Fault): boolean => this.#drawn.some(({ id }) => id === fault.id);
    const met = traces.flatMap(({ history }) => history.flatMap(({ state }) => faultsOn(state)));
    const beyond = inOrder(met.filter((fault) => !isDrawn(fault)));
    const isWanted = ({ id }: Fault): boolean => required.has(id) || scoredElsewhere.has(id);
    const faults = [
      ...sample,
      ...this.#drawn.slice(this.maxFaults).filter(isWanted),
      ...beyond.filter((fault, at) => at < this.maxFaults || isWanted(fault)),
    ].filter(({ id }) => this.isOwn(id));
    const { progress, settings } = this.pool.setup;
    const counter = progress.task(`Injecting the faults of ${this.spec.name}`, faults.length);
    // More faults than browsers, since a fault may be waiting for its turn with a check.
    await pLimit(2 * settings.concurrency).map(faults, async (fault) => {
      const isLeftOut = isSpent() && !required.has(fault.id);
      const decision = isLeftOut ? undefined : await this.#decide(fault, traces);
      if (decision) this.#decided.set(fault, decision);
      counter.tick(`${decision?.status ?? 'skipped'}  ${this.spec.name} ${fault.id}  ${fault.description}`);
    });
    counter.end();
  }

  /**
   * Has the model record a check for each of these faults, up to `most`, and gives the checks that pass on the sound
   * app and catch their fault. A held-out fault is never shown to it.
   */
  async strengthen(wanted: string[], most: number): Promise<CheckRun[]> {
    const { progress, settings } = this.pool.setup;
    const kept: CheckRun[] = [];
    const isOpen = (fault: Fault): boolean => this.#decided.get(fault)?.status !== 'caught' && !fault.heldOut;
    let queue = wanted.flatMap((id) => [...this.#decided.keys()].filter((fault) => fault.id === id && isOpen(fault)));
    const counter = progress.task(`Writing checks for the unnoticed faults of ${this.spec.name}`);
    for (let left = most; left > 0 && queue.length > 0; queue = queue.filter(isOpen)) {
      const batch = queue.splice(0, Math.min(left, settings.concurrency));
      left -= batch.length;
      const written = await Promise.all(batch.map((fault) => this.#writeCheck(fault, counter.tick)));
      const proven = written.filter((one) => one !== undefined);
      kept.push(...proven.map(({ run }) => run));
      const traces = proven.map(({ trace }) => trace);
      const others = [...this.#decided].filter(([, { status }]) => status !== 'caught');
      await pLimit(settings.concurrency).map(others, async ([fault, old]) => {
        const next = await this.#decide(fault, traces);
        if (!next || STATUSES.indexOf(next.status) >= STATUSES.indexOf(old.status)) return;
        this.#decided.set(fault, { ...next, statusBefore: old.statusBefore ?? old.status });
      });
    }
    counter.end();
    this.#strengthened = { checks: kept.map(({ check }) => check.id) };
    return kept;
  }

  async result(): Promise<MutationRun> {
    const { sample } = this;
    const run: MutationRun = {
      faults: [],
      unscored: [],
      skipped: [],
      warnings: this.#warnings(),
      notRun: this.#notRun,
      strengthened: this.#strengthened,
    };
    for (const [fault, { status, statusBefore, checks, observed }] of this.#decided) {
      const { id, operator, description, page, heldOut } = fault;
      const screenshot = status === 'survived' ? await this.#screenshots.save(id) : undefined;
      const result: FaultResult = { id, operator, description, status, checks, spec: this.spec.name, page };
      const list = sample.includes(fault) ? run.faults : status === 'uncovered' ? [] : run.unscored;
      list.push({
        ...result,
        ...(statusBefore && { statusBefore }),
        ...(observed && { observed }),
        ...(screenshot && { screenshot }),
        ...(heldOut && { heldOut }),
      });
    }
    const skipped = this.#drawn.filter((fault) => this.isOwn(fault.id) && !this.#decided.has(fault));
    return { ...run, skipped: skipped.map(({ id }) => id) };
  }

  #warnings(): string[] {
    const ids = [...this.#trials.unrepeatable].sort();
    if (ids.length === 0 || this.#notRun) return [];
    return [
      `${this.spec.name}: these checks passed once but not again, so they cannot be replayed with a fault: ${ids.join(', ')}. ` +
        'Set "reset", or have them create the records that they change.',
    ];
  }

  async #tracesOf(checks: Check[]): Promise<DryRun[]> {
    const traces = await Promise.all(checks.map((check) => this.#traceOf(check)));
    for (const [at, { id }] of checks.entries()) if (!traces[at]) this.#trials.unrepeatable.add(id);
    return traces.filter((trace) => trace !== undefined);
  }

  /** A check is replayed for its trace only if it passed in a replay that was not traced, such as a retry. */
  async #traceOf(check: Check): Promise<DryRun | undefined> {
    const [task, traced] = [this.#taskOf(check), this.#traced.get(traceKey(check, assertedSteps(check)))];
    return traced ? { ...traced, task, check } : this.#unlessOutage(() => dryRun(task));
  }

  #decide(fault: Fault, traces: DryRun[]): Promise<Decision | undefined> {
    return this.#unlessOutage(() =>
      decide(fault, traces, (trace, injection) =>
        this.#trials.run(trace, injection, ({ session }) => this.#screenshots.takeUnderFault(fault.id, session)),
      ),
    );
  }

  async #writeCheck(fault: Fault, tell: (line: string) => void): Promise<{ run: CheckRun; trace: DryRun } | undefined> {
    const [closestId] = this.#decided.get(fault)?.checks ?? [];
    const closest = this.#checks.find(({ id }) => id === closestId);
    const { check, hint } = checkFor(fault, closest, this.spec.text);
    if (this.#notRun) return undefined;
    const run = await runCheck(this.#taskOf(check), { hint, why: `No check caught this fault: ${fault.description}.` });
    this.#notRun ??= run.result.notRun;
    const passes = run.result.outcome?.status === 'passed' && run.check.recording !== undefined;
    const trace = passes ? await this.#traceOf(run.check) : undefined;
    const catches = trace && (await this.#decide(fault, [trace]))?.status === 'caught';
    const whyNot = passes ? 'It does not catch its fault.' : (run.result.observed ?? '');
    tell(`${catches ? 'kept' : 'dropped'}  ${this.spec.name} ${check.id}  ${catches ? check.text : whyNot}`);
    return catches ? { run: { check: run.check, result: run.result }, trace } : undefined;
  }

  #taskOf(check: Check): CheckTask {
    return { check, spec: this.spec, pool: this.pool, writes: this.#writes };
  }

  /** Gives nothing once there has been an outage. */
  async #unlessOutage<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      this.pool.setup.signal.throwIfAborted();
      return this.#notRun === undefined ? await work() : undefined;
    } catch (error) {
      if (error instanceof InputError) throw error;
      // The run's own verdicts are worth a report, whatever has gone wrong here.
      const isKnown = error instanceof Outage || error instanceof StepError;
      const message = this.pool.setup.secrets.redact(messageOf(error));
      this.#notRun ??= isKnown ? message : `This is a bug in Specgate, not in the app: ${message}`;
      return undefined;
    }
  }
}
