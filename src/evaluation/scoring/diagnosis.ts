import { ITEM_CLASSES } from '../../schema/check.ts';
import type { Diagnosis, ItemResult, Metrics, Miss, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { byId, count, groupBy } from '../../utils/group.ts';
import { f1Of, judgedItems, metricsOf, pooledMetrics, ratio } from './metrics.ts';

/** The tester leans when one kind of error outnumbers the other by more than this. */
const LEAN = 1.5;

const UNBLOCK = 'Remove what stops the tester: a login, missing data or too small a step budget.';

const FOR_MISSES: Record<Miss, string> = {
  'never-listed': 'Most were never on the checklist, so widen it: state the rules in the spec or in a knowledge file.',
  'judged-wrongly': 'Most were checked and passed, so sharpen those checks: make each expect a specific result.',
  blocked: `Most were blocked. ${UNBLOCK}`,
};

const ALL_BLOCKED = `Every covered item was blocked. ${UNBLOCK}`;

export function diagnose(specs: readonly SpecReport[]): Diagnosis {
  const scored = specs.filter(({ golden }) => golden);
  const metrics = pooledMetrics(scored);
  const rows = scored.flatMap((spec) => {
    const items = byId(spec.golden?.items);
    const checks = groupBy(spec.checks, ({ golden }) => golden);
    return spec.items.map((result) => ({
      result,
      class: items.get(result.id)?.class ?? 'unclassified',
      basis: basisOf(result, checks.get(result.id) ?? []),
    }));
  });
  const unmatched = scored.flatMap(({ checks }) => checks.filter(({ golden }) => golden === null));

  function breakdown(key: 'class' | 'basis', names: readonly string[]): Record<string, Metrics> {
    const figures: Record<string, Metrics> = {};
    for (const name of names) {
      const results = rows.filter((row) => row[key] === name).map(({ result }) => result);
      const strays = unmatched.filter((check) => check[key] === name);
      if (results.length > 0) figures[name] = metricsOf(results, strays);
    }
    return figures;
  }

  const missed = (miss: Miss): number => count(rows, ({ result }) => result.miss === miss);
  const misses = {
    'never-listed': missed('never-listed'),
    'judged-wrongly': missed('judged-wrongly'),
    blocked: missed('blocked'),
  };
  const listedHealthy = count(rows, ({ result }) => result.covered && (result.cell === 'tn' || result.cell === 'fp'));
  const listedDefects = metrics.tp + metrics.fn - misses['never-listed'];
  const isComplete = !specs.some(({ notRun, checks }) => notRun !== undefined || checks.some((check) => check.notRun));
  // With every covered item blocked, no error is the tester's judgement, and neither is the lack of errors.
  const isAllBlocked = metrics.covered > 0 && metrics.blocked === metrics.covered;
  const lean = isComplete && !isAllBlocked ? leanOf(metrics) : null;
  return {
    misses,
    byClass: breakdown('class', [...ITEM_CLASSES, 'unclassified']),
    byBasis: breakdown('basis', ['asserted', 'judged']),
    strictPrecision: ratio(metrics.tp, metrics.tp + metrics.fp + metrics.unmatchedFails),
    alwaysFailF1: f1Of(listedDefects, listedHealthy, misses['never-listed']),
    lean,
    advice: isAllBlocked ? ALL_BLOCKED : adviceFor(lean, metrics, misses),
    approximate: specs.some(({ matches }) => matches.some(({ by }) => by === 'similarity')),
  };
}

/** One asserted Fail settles an item; a Pass rests on all its checks. */
function basisOf({ predicted }: ItemResult, checks: ScoredCheck[]): ScoredCheck['basis'] {
  const bases = checks.filter(({ verdict }) => verdict === predicted).map(({ basis }) => basis);
  const order = predicted === 'fail' ? (['asserted', 'judged'] as const) : (['judged', 'asserted'] as const);
  return order.find((basis) => bases.includes(basis));
}

function leanOf(metrics: Metrics): Diagnosis['lean'] {
  if (judgedItems(metrics) === 0) return null;
  if (metrics.fp > metrics.fn * LEAN) return 'noisy';
  return metrics.fn > metrics.fp * LEAN ? 'silent' : 'balanced';
}

function adviceFor(lean: Diagnosis['lean'], { fp, fn }: Metrics, misses: Diagnosis['misses']): string {
  if (lean === null) return '';
  if (fp + fn === 0) return 'No false alarms and no misses.';
  if (lean === 'noisy') {
    return 'False alarms outnumber misses. Confirm more strictly: reproduce each Fail, and drop what the spec does not demand.';
  }
  if (lean === 'balanced') return 'False alarms and misses are about level. Start with whichever costs you more.';
  const commonest = (Object.keys(misses) as Miss[]).reduce((a, b) => (misses[b] > misses[a] ? b : a));
  return `Misses outnumber false alarms. ${FOR_MISSES[commonest]}`;
}
