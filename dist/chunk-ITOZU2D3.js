import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  count,
  sum
} from "./chunk-CX2UEOV5.js";

// src/evaluation/scoring/metrics.ts
function ratio(part, whole) {
  return whole === 0 ? null : part / whole;
}
function f1Of(tp, fp, fn) {
  return ratio(2 * tp, 2 * tp + fp + fn);
}
function metricsOf(results, checks) {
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
    unmatchedFails: count(checks, ({ verdict, golden }) => verdict === "fail" && golden === null),
    blocked: count(results, ({ predicted }) => predicted === "blocked"),
    items,
    covered
  };
}
function withMetrics(spec) {
  const metrics = metricsOf(spec.items, spec.checks);
  return { ...spec, metrics, benchmark: benchmarkOf(metrics) };
}
function pooledMetrics(specs) {
  return metricsOf(
    specs.flatMap(({ items }) => items),
    specs.flatMap(({ checks }) => checks)
  );
}
function judgedItems({ tp, fp, fn, tn }) {
  return tp + fp + fn + tn;
}
function benchmarkOf(metrics) {
  const rate = (value) => judgedItems(metrics) > 0 ? value ?? 0 : null;
  return {
    coverage: metrics.coverage,
    precision: rate(metrics.precision),
    recall: rate(metrics.recall),
    f1: rate(metrics.f1)
  };
}
function meanRates(all) {
  function mean(name) {
    const values = all.flatMap((rates) => rates[name] ?? []).sort((a, b) => a - b);
    return ratio(sum(values), values.length);
  }
  return { coverage: mean("coverage"), precision: mean("precision"), recall: mean("recall"), f1: mean("f1") };
}

export {
  ratio,
  f1Of,
  metricsOf,
  withMetrics,
  pooledMetrics,
  judgedItems,
  meanRates
};
