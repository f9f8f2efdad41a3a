// The stages that `--mutate` adds to a run.

import { scoreMutation } from '../evaluation/scoring/mutation.ts';
import { unnoticedFaults } from '../reporters/mutation.ts';
import type { Check, SpecRun, WriteSummary } from '../schema/check.ts';
import type { Mutation } from '../schema/mutation.ts';
import type { Report } from '../schema/report.ts';
import type { MutationSettings } from '../schema/settings.ts';
import type { Spec } from '../schema/spec.ts';
import { Mutator } from '../tester/mutate/mutator.ts';
import type { CheckRun } from '../tester/run/result.ts';
import type { SessionPool } from '../tester/session-pool.ts';
import { groupBy } from '../utils/group.ts';
import type { Shard } from './job.ts';

interface Options {
  settings: MutationSettings;
  baseline?: Report;
  /** Have the model write checks for the faults that go unnoticed. */
  update?: boolean;
  /** This shard's place among those that take the same spec. */
  share?: Shard;
}

/** Takes the finished runs of the specs, and gives them back with any new checks. */
export type InjectFaults = (runs: SpecRun[]) => Promise<{ runs: SpecRun[]; mutation: Mutation }>;

/** Draws the faults, which must happen before the checks run, and gives the stage that follows the checks. */
export async function prepareFaults(specs: Spec[], pool: SessionPool, options: Options): Promise<InjectFaults> {
  const { settings, baseline, update, share: { index, total } = { index: 1, total: 1 } } = options;
  const { progress, model } = pool.setup;
  const isOwn = (id: string): boolean => Number.parseInt(id.slice('f-'.length), 16) % total === index - 1;
  const mutators = specs.map((spec) => new Mutator(spec, pool, settings.maxFaults, isOwn));
  const score = async (): Promise<Mutation> => scoreMutation(await Promise.all(mutators.map((one) => one.result())));
  progress.stage('Drawing faults from the app');
  await Promise.all(mutators.map((mutator) => mutator.draw()));
  const mutatorOf = (name: string): Mutator | undefined => mutators.find(({ spec }) => spec.name === name);
  pool.tracerOf = (name, check) => mutatorOf(name)?.tracerOf(check);

  return async (runs) => {
    progress.stage('Injecting faults');
    const deadline = performance.now() + (settings.minutes ?? Number.POSITIVE_INFINITY) * 60_000;
    const earlier = [...(baseline?.mutation?.faults ?? []), ...(baseline?.mutation?.unscored ?? [])];
    const injecting = {
      hasSharedData: runs.some(({ writes }) => writes?.length),
      isSpent: () => performance.now() > deadline,
      scoredElsewhere: new Set(mutators.flatMap(({ sample }) => sample.map(({ id }) => id))),
      required: new Set(earlier.filter(({ status }) => status === 'caught').map(({ id }) => id)),
    };
    const runOf = ({ spec }: Mutator): SpecRun | undefined => runs.find(({ name }) => name === spec.name);
    await Promise.all(mutators.map((mutator) => mutator.inject(passingChecks(runOf(mutator)), injecting)));

    const added = new Map<string, CheckRun[]>();
    if (update && model && settings.maxNewChecks > 0) {
      progress.stage('Writing checks for the faults that went unnoticed');
      const unnoticed = unnoticedFaults({ mutation: await score() });
      await Promise.all(
        mutators.map(async (mutator) => {
          const { name } = mutator.spec;
          // A fault that has had its check keeps it, even if that check no longer passes.
          const taken = new Set(runOf(mutator)?.checklist?.checks.map(({ id }) => id.replace(/^m-/, 'f-')));
          const wanted = unnoticed.filter(({ id, spec }) => spec === name && !taken.has(id)).map(({ id }) => id);
          added.set(name, await mutator.strengthen(wanted, settings.maxNewChecks));
        }),
      );
    }
    pool.tracerOf = undefined;
    return {
      mutation: await score(),
      runs: runs.map((run) => withWrites(withChecks(run, added.get(run.name)), mutatorOf(run.name)?.writes)),
    };
  };
}

function withChecks(run: SpecRun, added: CheckRun[] = []): SpecRun {
  if (!run.checklist) return run;
  const checklist = { ...run.checklist, checks: [...run.checklist.checks, ...added.map(({ check }) => check)] };
  return { ...run, checklist, checks: [...run.checks, ...added.map(({ result }) => result)] };
}

function withWrites(run: SpecRun, more: WriteSummary[] = []): SpecRun {
  const alike = groupBy([...(run.writes ?? []), ...more], ({ by, request }) => `${by} ${request}`);
  const writes = [...alike.values()].flatMap(([first, second]) =>
    first ? { ...first, count: first.count + (second?.count ?? 0) } : [],
  );
  return writes.length > 0 ? { ...run, writes } : run;
}

/** A check that fails, or that passed only on its retry, would fail under a fault for its own reasons. */
function passingChecks(run: SpecRun | undefined): Check[] {
  const passed = new Set(run?.checks.filter(({ verdict, flaky }) => verdict === 'pass' && !flaky).map(({ id }) => id));
  return run?.checklist?.checks.filter(({ id, recording }) => recording && passed.has(id)) ?? [];
}
