import { shown } from '../drivers/app/preflight.ts';
import { Meter } from '../drivers/model/meter.ts';
import { toBaseline } from '../evaluation/gate/baseline.ts';
import { buildReport, type ReportInput } from '../evaluation/gate/build-report.ts';
import { checksToRerun } from '../evaluation/gate/rerun.ts';
import { scoreMutation } from '../evaluation/scoring/mutation.ts';
import { combineRepeats } from '../evaluation/scoring/repeats.ts';
import type { SpecRun } from '../schema/check.ts';
import { Outage } from '../schema/errors.ts';
import type { Report } from '../schema/report.ts';
import type { Tester } from '../tester/tester.ts';
import type { Assignment } from '../tester/types.ts';
import { messageOf } from '../utils/errors.ts';
import { withBaselineReplays } from './baseline-replays.ts';
import { conditionsOf } from './conditions.ts';
import type { OpenEnvironment, TestEnvironment } from './environment.ts';
import { removeEvidence } from './evidence.ts';
import { checkReferences, readKnowledge } from './guidance.ts';
import type { Job, RunWork } from './job.ts';
import { connect } from './model.ts';
import { lastReport } from './outputs.ts';
import { modeOf, type Plan, planRun } from './plan.ts';
import { retry } from './retry.ts';
import { setAsideOutputs } from './set-aside.ts';

type Results = Pick<ReportInput, 'runs'> &
  Partial<Pick<ReportInput, 'removedSpecs' | 'tester' | 'target' | 'stored' | 'mutation'>>;

/** Reads every file first, so that a mistake in one costs no browser and no model call. */
export async function run(work: RunWork, job: Job, signal: AbortSignal, open: OpenEnvironment): Promise<Report> {
  const { project, filesDir = project, outDir, settings, secrets, progress, commit, approvals = [] } = job;
  progress.stage('Reading the specs');
  const meter = new Meter({ maxTokens: settings.budget.tokens });
  const baseline = toBaseline(job.baseline, modeOf(work));
  const last = await lastReport(outDir, progress);
  const plan = await planRun(work, { filesDir, settings, baseline: baseline.report, last });
  for (const warning of plan.warnings) progress.warn(warning);
  const { faultShare } = plan;
  const specs = (faultShare ? [faultShare] : plan.specs).map(({ assignment }) => assignment.spec);
  checkReferences(settings, specs);
  const knowledge = await readKnowledge(filesDir, settings.knowledge);
  for (const name of settings.unsetSecrets) progress.warn(`The secret ${name} has no value in the environment.`);

  const facts = plan.specs.map(({ facts, assignment }) => ({
    ...facts,
    conditions: conditionsOf(assignment.spec, settings, project),
  }));

  async function judge(results: Results): Promise<Report> {
    const cutShort = results.runs.some((one) => one.notRun || one.checks.some((check) => check.notRun));
    progress.stage('Scoring');
    return buildReport({
      ...{ baseline, approvals, commit, settings: settings.gate, suite: settings.suite },
      ...{ mode: modeOf(work), scope: plan.scope, goldens: plan.goldens, stored: plan.matches },
      specs: facts,
      // A check that the browser's closing cut off does not know why the browser was closed.
      incomplete: signal.aborted && cutShort ? [messageOf(signal.reason)] : [],
      tester: null,
      mutation: work.mutate ? scoreMutation([]) : undefined,
      model: await connect(settings.matcher, { meter, secrets, signal }),
      usage: () => meter.usage(),
      ...results,
    });
  }

  if (specs.length === 0) return judge({ runs: [] });
  progress.stage('Starting');
  let environment: TestEnvironment;
  try {
    environment = await open({
      ...{ project, filesDir, settings, secrets, progress, outDir, specs, knowledge, meter, signal },
      installBrowser: work.installBrowser,
    });
  } catch (error) {
    if (!(error instanceof Outage)) throw error;
    const outage = secrets.redact(error.message);
    return judge({
      runs: notRun(plan, outage),
      ...(faultShare && { mutation: { ...scoreMutation([]), notRun: outage } }),
    });
  }

  try {
    const { tester, replay } = environment;
    const { repeats = 1 } = work;
    // From here on a crash must not leave the last run's report to be taken for this one's.
    await setAsideOutputs(project, outDir);
    if (last) await removeEvidence(last, outDir);
    const tested = { tester: tester.id, target: secrets.redact(shown(new URL(environment.url))) };
    const mutating = {
      settings: settings.mutation,
      baseline: baseline.report,
      update: work.update,
      share: faultShare?.share,
    };
    const injectFaults =
      work.mutate && (await (await import('./mutate.ts')).prepareFaults(specs, tester.pool, mutating));
    progress.stage(`Testing ${tested.target}`);
    if (injectFaults && faultShare && plan.specs.length === 0) {
      // The verdicts are another shard's to report. This one replays the checks only to trace them.
      const replayed = await tester.test(faultShare.assignment);
      const outage = replayed.notRun ?? replayed.checks.find((check) => check.notRun)?.notRun;
      const { mutation } = await injectFaults([replayed]);
      return await judge({ ...tested, runs: [], mutation: { ...mutation, ...(outage && { notRun: outage }) } });
    }
    const own = await Promise.all(plan.specs.map(({ assignment }) => repeat(assignment, repeats, tester)));

    // Only now, since a tester with the baseline's settings would not wait for checks that must run alone.
    const guard = (one: SpecRun): Promise<SpecRun> => {
      const conditions = facts.find(({ name }) => name === one.name)?.conditions ?? conditionsOf({}, settings, project);
      return withBaselineReplays(one, { before: plan.guards.get(one.name), conditions, scope: plan.scope }, replay);
    };
    const runs = await Promise.all(own.map(guard));
    const removed = await Promise.all(plan.removed.map((name) => guard({ name, checks: [] })));
    const removedSpecs = removed.map(({ name, witnesses = [] }) => ({ name, witnesses }));
    let results: Results = { ...tested, runs, removedSpecs, mutation: undefined };
    const first = await judge(results);
    const stored = new Map(first.specs.map(({ name, matches }) => [name, matches]));

    const doubtful = settings.model && repeats === 1 ? checksToRerun(first) : new Map<string, string[]>();
    if (doubtful.size === 0 && !injectFaults) return first;
    if (doubtful.size > 0) {
      progress.stage('Running again what got worse');
      const again = plan.specs.map(({ assignment }, index) =>
        retry(assignment, runs[index] as SpecRun, doubtful.get(assignment.spec.name), tester).then(guard),
      );
      results = { ...results, runs: await Promise.all(again) };
    }
    if (injectFaults) results = { ...results, ...(await injectFaults(results.runs)) };
    return await judge({ ...results, stored });
  } finally {
    await environment.close();
  }
}

async function repeat(assignment: Assignment, times: number, tester: Tester): Promise<SpecRun> {
  const runs: SpecRun[] = [];
  while (runs.length < times) runs.push(await tester.test(assignment));
  return combineRepeats(runs);
}

/** The unfinished work of the last run is handed on, or this report would overwrite the only copy. */
function notRun({ specs }: Plan, outage: string): SpecRun[] {
  return specs.map(({ assignment: { spec, resume } }) => ({
    name: spec.name,
    checks: [],
    checklist: resume,
    notRun: outage,
  }));
}
