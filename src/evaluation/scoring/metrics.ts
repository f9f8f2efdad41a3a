import type { ItemResult, Metrics, Rates, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { count, sum } from '../../utils/group.ts';

export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export function f1Of(tp: number, fp: number, fn: number): number | null {
  return ratio(2 * tp, 2 * tp + fp + fn);
}

export function metricsOf(results: readonly ItemResult[], checks: readonly ScoredCheck[]): Metrics {
  const cells = { tp: 0, fp: 0, fn: 0, tn: 0 };
  for (const { cell } of results) if (cell) cells[cell]++;
  const { tp, fp, fn } = cells;
  const items = count(results, ({ notRun }) => !notRun);
  const covered = count(results, (result) => result.covered);
  return {
    coverage: ratio(covered, items),
    precision: ratio(tp, tp + fp),
    recall: ratio(tp, tp + fn),
    f1: f1Of(tp, fp, fn),
    ...cells,
    unmatchedFails: count(checks, ({ verdict, golden }) => verdict === 'fail' && golden === null),
    blocked: count(results, ({ predicted }) => predicted === 'blocked'),
    items,
    covered,
  };
}

export function withMetrics(spec: Omit<SpecReport, 'metrics' | 'benchmark'>): SpecReport {
  const metrics = metricsOf(spec.items, spec.checks);
  return { ...spec, metrics, benchmark: benchmarkOf(metrics) };
}

export function pooledMetrics(specs: readonly Pick<SpecReport, 'items' | 'checks'>[]): Metrics {
  return metricsOf(
    specs.flatMap(({ items }) => items),
    specs.flatMap(({ checks }) => checks),
  );
}

/** How many items have a place in the confusion matrix. */
export function judgedItems({ tp, fp, fn, tn }: Metrics): number {
  return tp + fp + fn + tn;
}

/** One spec's figures as WebTestBench gives them: an empty denominator is 0. What was not measured stays `null`. */
function benchmarkOf(metrics: Metrics): Rates {
  const rate = (value: number | null): number | null => (judgedItems(metrics) > 0 ? (value ?? 0) : null);
  return {
    coverage: metrics.coverage,
    precision: rate(metrics.precision),
    recall: rate(metrics.recall),
    f1: rate(metrics.f1),
  };
}

export function meanRates(all: readonly Rates[]): Rates {
  function mean(name: keyof Rates): number | null {
    // Sorted, since a sum of fractions depends on their order in its last digits.
    const values = all.flatMap((rates) => rates[name] ?? []).sort((a, b) => a - b);
    return ratio(sum(values), values.length);
  }
  return { coverage: mean('coverage'), precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}
