import type { Spend, Usage } from '../../schema/model.ts';
import type { Report } from '../../schema/report.ts';
import { InputError } from '../../utils/errors.ts';
import { groupBy, sum } from '../../utils/group.ts';
import { scoreMutation } from '../scoring/mutation.ts';
import { type GateInput, judge } from './judge.ts';

/** Judges the shards of one run as that run. A missing shard makes it incomplete; shards that do not fit are an `InputError`. */
export function mergeReports(shards: readonly Report[], input: GateInput): Report {
  const [first] = shards;
  if (!first) throw new InputError('There are no reports to merge. Give the report.json of each shard.');
  const total = first.scope.shard?.total ?? 1;
  const indexOf = ({ scope }: Report): number => scope.shard?.index ?? 1;

  const facts: Record<string, (shard: Report) => unknown> = {
    'numbers of shards': ({ scope }) => scope.shard?.total ?? 1,
    commits: ({ commit }) => commit,
    suites: ({ suite }) => suite,
    modes: ({ mode }) => mode,
    'values of --mutate': ({ mutation }) => mutation !== undefined,
  };
  for (const [what, read] of Object.entries(facts)) {
    const values = [...new Set(shards.map((shard) => read(shard) ?? 'none'))];
    if (values.length > 1) {
      throw new InputError(`The reports have different ${what} (${values.join(', ')}). Merge the shards of one run.`);
    }
  }
  const specs = shards.flatMap((shard) => shard.specs);
  const twice = [
    ...groupBy(shards, (shard) => `Shard ${indexOf(shard)}/${total}`),
    ...groupBy(specs, ({ name }) => `The spec ${name}`),
  ].find(([, found]) => found.length > 1);
  if (twice) throw new InputError(`${twice[0]} is in more than one report. Give each shard of one run once.`);

  const present = new Set(shards.map(indexOf));
  const missing = Array.from({ length: total }, (_, at) => at + 1).filter((index) => !present.has(index));
  const { shard: _shard, ...scope } = first.scope;
  return judge(
    {
      ...first,
      scope,
      tester: shards.find(({ tester }) => tester)?.tester ?? null,
      specs,
      removedSpecs: shards.flatMap(({ removedSpecs = [] }) => removedSpecs),
      mutation: first.mutation && scoreMutation(shards.flatMap(({ mutation }) => mutation ?? [])),
      incomplete: [
        ...missing.map((index) => `Shard ${index}/${total} is missing.`),
        ...shards.flatMap(({ incomplete }) => incomplete),
      ],
      usage: mergeUsage(shards.map(({ usage }) => usage)),
      // A shard that was cut short may lack some of its specs.
      whole: missing.length === 0 && shards.every(({ incomplete }) => incomplete.length === 0),
    },
    input,
  );
}

function mergeUsage(all: Usage[]): Usage {
  const stages = groupBy(
    all.flatMap((usage) => Object.entries(usage.stages)),
    ([stage]) => stage,
  );
  return {
    ...total(all),
    // Shards run side by side.
    seconds: Math.max(...all.map(({ seconds }) => seconds)),
    stages: Object.fromEntries([...stages].map(([stage, spends]) => [stage, total(spends.map(([, spend]) => spend))])),
  };
}

function total(spends: Spend[]): Spend {
  const of = (name: keyof Spend): number => sum(spends.map((spend) => spend[name] ?? 0));
  return {
    modelCalls: of('modelCalls'),
    promptTokens: of('promptTokens'),
    cachedTokens: of('cachedTokens'),
    completionTokens: of('completionTokens'),
    seconds: of('seconds'),
    ...(spends.some(({ cost }) => cost !== undefined) && { cost: of('cost') }),
  };
}
