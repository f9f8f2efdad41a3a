import type { Check, CheckResult, SpecRun, TesterId } from '../schema/check.ts';
import { Outage } from '../schema/errors.ts';
import type { Spec } from '../schema/spec.ts';
import { isAction } from '../schema/step.ts';
import { InputError } from '../utils/errors.ts';
import { rulesOf, testerIdOf } from './plan/catalogue.ts';
import { plan } from './plan/plan.ts';
import { type Sentence, sentencesOf } from './plan/sentences.ts';
import { type ChecklistRequest, writeFollowUps } from './plan/write.ts';
import { select, withWritten } from './plan/written.ts';
import { type RunOptions, recheckNew, runCheck } from './run/check.ts';
import { printResult } from './run/debug.ts';
import type { LiveRun } from './run/live.ts';
import { runFollowingRenames } from './run/renames.ts';
import { type CheckRun, type CheckTask, listed } from './run/result.ts';
import { SessionPool } from './session-pool.ts';
import { triage } from './triage.ts';
import type { Assignment, Rule, TesterSetup } from './types.ts';
import { NOBODY } from './users.ts';
import { WriteLog } from './write-log.ts';

export interface Tester {
  id: TesterId;
  /** Its sessions and logins, which `--mutate` shares. */
  pool: SessionPool;
  /** An outage never throws: the checks that it touches come back with `notRun`. */
  test(assignment: Assignment): Promise<SpecRun>;
  /** Replays exactly these recorded checks, as a baseline has them. None is run live. */
  replay(spec: Pick<Spec, 'name' | 'start' | 'user'>, checks: Check[]): Promise<CheckResult[]>;
}

type SpecTask = Omit<CheckTask, 'check'>;

/** Specs that are tested at the same time share one limit on concurrency, and each user's login. */
export function createTester(setup: TesterSetup): Tester {
  const pool = new SessionPool(setup);
  const id = testerIdOf(setup);
  return {
    id,
    pool,
    test: (assignment) => test(assignment, id, pool),
    replay: (spec, checks) => replayBaseline(spec, checks, pool),
  };
}

async function test(assignment: Assignment, id: TesterId, pool: SessionPool): Promise<SpecRun> {
  const { spec, redo = [], retryBlocked, debug } = assignment;
  const users = [...Object.keys(pool.setup.settings.users), NOBODY];
  if (spec.user !== undefined && !users.includes(spec.user)) {
    throw new InputError(
      `${spec.path}: it starts as the user "${spec.user}", but the settings name only: ${users.join(', ')}.`,
    );
  }
  const task = { spec, pool, writes: new WriteLog(), debug };
  const sentences = sentencesOf(spec);
  const { advice, why, notRun, request, ...planned } = await plan(assignment, sentences, id, task);
  const checklist = withWritten(planned.checklist, planned.written);
  const { selected, skipped, warnings } = select(checklist.checks, assignment);
  const notes = [...planned.notes, ...warnings];
  const common = {
    name: spec.name,
    ...(notRun && { notRun }),
    ...(notes.length > 0 && { notes }),
    ...(skipped.length > 0 && { skipped }),
  };
  if (assignment.checklistOnly) return { ...common, checks: selected.map(listed), checklist };

  const firstRuns = await runAll(selected, task, ({ id }) => ({
    ...(advice.has(id) && { why }),
    ...(assignment.hints?.has(id) ? { hint: assignment.hints.get(id) } : advice.get(id)),
    redo: redo.includes(id),
    retryBlocked,
  }));
  const unproven = new Set(firstRuns.filter((run) => isUnprovenProbe(run, selected)).map(({ check }) => check.id));
  const proven = firstRuns.filter(({ check }) => !unproven.has(check.id));
  const isComplete = !assignment.only && proven.every(({ result }) => !result.notRun);
  const followUps = request && isComplete ? await followUp(request, proven, skipped, task) : [];
  const runs = await recheckAll([...proven, ...followUps], task);

  const updated = new Map(runs.map(({ check }) => [check.id, check]));
  const recorded = [...checklist.checks, ...followUps.map(({ check }) => check)]
    .filter(({ id }) => !unproven.has(id))
    .map((check) => updated.get(check.id) ?? check);
  const stored = await withFindings(recorded, runs, task);
  const checks = runs.map((run) => withOrigin(withCause(run, runs), assignment.places?.get(run.check.id)));
  if (debug?.printSteps) for (const result of checks) printResult(result, pool.setup);
  const writes = task.writes.summary;
  // Written checks cite no sentence, so with those alone nothing says which sentences are tested.
  const isByHand = planned.written.length > 0 && checklist.paragraphs.length === 0;
  return {
    ...common,
    checks,
    ...(writes.length > 0 && { writes }),
    ...(!assignment.oracle && {
      checklist: { ...checklist, checks: stored },
      ...(!isByHand && { untested: untested(checks, planned.checklist.checks, sentences, rulesOf(pool.setup)) }),
    }),
  };
}

async function runAll(checks: Check[], task: SpecTask, optionsOf: (check: Check) => RunOptions): Promise<LiveRun[]> {
  if (checks.length === 0) return [];
  const { progress } = task.pool.setup;
  const title = `${task.isBaseline ? "Replaying the baseline's" : 'Running the'} checks of ${task.spec.name}`;
  const counter = progress.task(title, checks.length);
  return runFollowingRenames(checks, async (check, renames) => {
    const run = await runCheck({ ...task, check }, { ...optionsOf(check), renames });
    const { verdict, observed } = run.result;
    const name = `${task.spec.name} ${check.id}`;
    if (!renames) counter.tick(`${verdict ?? 'not run'}  ${name}  ${check.text}`);
    if (verdict === 'blocked') progress.info(`${name} is blocked: ${observed}`);
    return run;
  }).finally(counter.end);
}

/** Has the model plan again from the verdicts and from the defects that it noticed, and runs what it adds. */
async function followUp(
  request: ChecklistRequest,
  runs: LiveRun[],
  skipped: { id: string }[],
  task: SpecTask,
): Promise<LiveRun[]> {
  const { model, progress } = task.pool.setup;
  if (!model) return [];
  const learnt = { results: runs.map(({ result }) => result), noticed: runs.flatMap(({ noticed = [] }) => noticed) };
  const { end } = progress.task(`Planning further checks of ${task.spec.name}`);
  const drafts = await writeFollowUps(request, model, learnt)
    .catch((error: unknown) => {
      if (!(error instanceof Outage)) throw error;
      progress.warn(`No further checks of ${task.spec.name} were written: ${error.message}`);
      return [];
    })
    .finally(end);
  const checks = drafts.map(({ check }) => check).filter((check) => !skipped.some(({ id }) => id === check.id));
  const why = 'It follows from what the other checks showed.';
  return runAll(checks, task, ({ id }) => {
    const { hint, path } = drafts.find(({ check }) => check.id === id) ?? {};
    return { why, hint, path };
  });
}

/** Only Fails that this run recorded are put to the model, so a plain replay calls none. */
async function withFindings(checks: Check[], runs: CheckRun[], { spec, pool }: SpecTask): Promise<Check[]> {
  const { model, progress } = pool.setup;
  const newFails = runs.filter(({ check, result }) => result.origin === 'new' && check.recording?.verdict === 'fail');
  if (!model || newFails.length === 0) return checks;
  const { end } = progress.task(`Grouping the Fails of ${spec.name} by cause`);
  return triage(spec, checks, new Set(newFails.map(({ check }) => check.id)), model).finally(end);
}

/** The first replay of a new probe is its proof. One that ends in another way has found nothing, and is dropped. */
function isUnprovenProbe({ check, result }: CheckRun, planned: Check[]): boolean {
  if (check.source.kind !== 'probe' || result.origin !== 'new' || result.notRun) return false;
  const { verdict, steps = [] } = planned.find(({ id }) => id === check.id)?.recording ?? {};
  const { outcome, flaky } = result;
  if (outcome?.status !== 'failed') return outcome?.status !== 'passed' || verdict !== 'pass';
  return verdict !== 'fail' || flaky === true || outcome.cause !== 'unmet' || outcome.step !== steps.length;
}

/** Where checks write to a server that is never reset, the model's new recordings must hold on the data of the rest. */
async function recheckAll(runs: LiveRun[], task: SpecTask): Promise<CheckRun[]> {
  const { reset, progress } = task.pool.setup;
  const isNew = ({ check, result }: CheckRun): boolean =>
    result.origin === 'new' && check.recording !== undefined && check.source.kind !== 'probe';
  if (reset || runs.length < 2 || task.writes.summary.length === 0 || !runs.some(isNew)) return runs;
  const counter = progress.task(
    `Replaying the new recordings of ${task.spec.name} on the data of the others`,
    runs.filter(isNew).length,
  );
  async function again(run: LiveRun, mayRecord: boolean): Promise<LiveRun> {
    if (!isNew(run)) return run;
    const next = await recheckNew({ ...task, check: run.check }, run, mayRecord);
    counter.tick(`${next.result.verdict ?? 'not run'}  ${task.spec.name} ${run.check.id}  ${run.check.text}`);
    return next;
  }
  try {
    const second = await Promise.all(runs.map((run) => again(run, true)));
    return await Promise.all(second.map((run, index) => (run === runs[index] ? run : again(run, false))));
  } finally {
    counter.end();
  }
}

async function replayBaseline(
  spec: Pick<Spec, 'name' | 'start' | 'user'>,
  checks: Check[],
  pool: SessionPool,
): Promise<CheckResult[]> {
  const task = { spec: { ...spec, text: '' }, pool, writes: new WriteLog(), isBaseline: true };
  const runs = await runAll(checks, task, () => ({ replayOnly: true }));
  return runs.map(({ result }) => withOrigin(result));
}

/** A written check has that origin whether a person or the model worked out its steps. */
function withOrigin(result: CheckResult, ref?: string): CheckResult {
  if (!result.origin || result.source?.kind !== 'written') return result;
  return { ...result, origin: 'written', source: { kind: 'written', ref } };
}

/** Groups a Fail under the Fail of the feature that it needs, when it failed for want of a control. */
function withCause({ check, result }: CheckRun, all: CheckRun[]): CheckResult {
  const end = check.recording?.steps.at(-1);
  const lacksControl = result.verdict === 'fail' && end !== undefined && !isAction(end) && end.expect === 'control';
  const cause = lacksControl && all.find((other) => other.check.id === check.needs && other.result.verdict === 'fail');
  return cause ? { ...result, cause: cause.check.id } : result;
}

/** A written check tests the sentence of the generated check that it replaces. */
function untested(
  results: CheckResult[],
  generated: Check[],
  sentences: Sentence[],
  rules: Rule[],
): SpecRun['untested'] {
  const sources = results
    .filter(({ verdict }) => verdict === 'pass' || verdict === 'fail')
    .map(({ id, source }) => generated.find((check) => check.id === id)?.source ?? source);
  return {
    requirements: sentences
      .filter(({ text, heading }) => !heading && !sources.some((source) => source?.quote === text))
      .map(({ text }) => text),
    rules: rules.filter(({ id }) => !sources.some((source) => source?.ref === id)).map(({ id }) => id),
  };
}
