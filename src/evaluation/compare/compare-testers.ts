import type { Comparison, Observation, Side } from '../../schema/comparison.ts';
import type { Usage } from '../../schema/model.ts';
import type { Report } from '../../schema/report.ts';
import { InputError } from '../../utils/errors.ts';
import { count, groupBy, sum } from '../../utils/group.ts';
import { listOf } from '../gate/result.ts';
import { checkRepeats, type Repeats, testedSpecs, warningsOf } from './caveats.ts';
import { estimateMetrics } from './estimates.ts';
import { movedFaults, movedItems } from './moved.ts';
import { type Observations, type Pairing, pairItems, repeatsIn, withoutGaps } from './pair-items.ts';
import { mean } from './statistics.ts';

const DIFFERENT_SPECS =
  'A and B tested different specs, so their figures say nothing about which tester is better. Run both on the same specs.';

/** Tells whether B is a better tester than A. Reports that cannot be compared are an `InputError`. */
export function compareTesters(a: Repeats, b: Repeats): Comparison {
  checkRepeats(a);
  checkRepeats(b);
  const pairing = pairItems(reportsOf(a), reportsOf(b));
  const { paired } = pairing;
  const sides = {
    a: sideOf(
      a,
      paired.map((item) => item.a),
    ),
    b: sideOf(
      b,
      paired.map((item) => item.b),
    ),
  };
  if (paired.length === 0 && (sides.a.mutationScore === null || sides.b.mutationScore === null)) {
    throw new InputError(whyUnpaired(a, b, pairing));
  }
  const comparison: Comparison = {
    format: 1,
    ...estimateMetrics(paired),
    paired: { items: paired.length, defects: count(paired, ({ golden }) => golden === 'fail') },
    ...sides,
    items: movedItems(paired),
    faults: movedFaults(reportsOf(a), reportsOf(b)),
    warnings: warningsOf(a, b, pairing),
  };
  const [testedByA, testedByB] = [testedSpecs(a), testedSpecs(b)];
  if (testedByA.length === 0 || testedByB.length === 0 || testedByA.some((spec) => testedByB.includes(spec)))
    return comparison;
  for (const estimate of Object.values(comparison.metrics)) estimate.change = undefined;
  return {
    ...comparison,
    verdict: 'no-clear-difference',
    needed: undefined,
    warnings: [DIFFERENT_SPECS, ...comparison.warnings],
  };
}

function reportsOf({ files }: Repeats): Report[] {
  return files.map(({ report }) => report);
}

function whyUnpaired(a: Repeats, b: Repeats, { disputed }: Pairing): string {
  const unscored = [...a.files, ...b.files].find(({ report }) => report.metrics.items === 0);
  if (unscored) {
    return `${unscored.path}: was scored against no golden item, so there is nothing to compare. Add a golden, or run both sides with --mutate.`;
  }
  const scoredIn = (side: Repeats): string =>
    listOf([
      ...new Set(reportsOf(side).flatMap(({ specs }) => specs.flatMap(({ name, golden }) => (golden ? name : [])))),
    ]);
  const cause = disputed.length > 0 ? 'no golden item has the same right verdict in all' : 'no golden item is in all';
  return `The reports have different goldens: ${cause} of them. ${a.name} scores ${scoredIn(a)}, and ${b.name} scores ${scoredIn(b)}. Score both against the same goldens.`;
}

function sideOf(side: Repeats, items: Observations[]): Side {
  const reports = reportsOf(side);
  const repeats = sum(reports.map(repeatsIn));
  const perRepeat = (read: (usage: Usage) => number): number => sum(reports.map(({ usage }) => read(usage))) / repeats;
  const isPriced = reports.every(({ usage }) => usage.cost !== undefined);
  return {
    name: side.name,
    reports: side.files.map(({ path }) => path),
    repeats,
    tester: reports[0]?.tester ?? null,
    consistency: meanOrNull(items.flatMap(agreementOf)),
    mutationScore: meanOrNull(reports.flatMap(({ mutation }) => mutation?.score ?? [])),
    usage: {
      modelCalls: perRepeat(({ modelCalls }) => modelCalls),
      tokens: perRepeat(({ promptTokens, completionTokens }) => promptTokens + completionTokens),
      cost: isPriced ? perRepeat(({ cost = 0 }) => cost) : null,
      seconds: perRepeat(({ seconds }) => seconds),
    },
  };
}

function meanOrNull(values: number[]): number | null {
  return values.length > 0 ? mean(values) : null;
}

/** The share of pairs of repeats that agree. Unlike "all repeats agree", it does not fall as repeats are added. */
function agreementOf(observations: Observations): number[] {
  const seen = withoutGaps(observations);
  const pairsIn = ({ length }: Observation[]): number => length * (length - 1);
  return seen.length > 1 ? [sum([...groupBy(seen, String).values()].map(pairsIn)) / pairsIn(seen)] : [];
}
