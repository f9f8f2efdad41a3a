import type { Verdict } from '../../schema/check.ts';
import type { Golden, GoldenItem } from '../../schema/golden.ts';
import type { ItemResult, Miss, Report, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { groupBy } from '../../utils/group.ts';
import { majority } from './repeats.ts';

export interface ItemOptions {
  /** The checks are a checklist without verdicts. */
  listOnly?: boolean;
  /** The checks are not the whole checklist, so an item without one was not measured. */
  partial?: boolean;
}

type Results = Pick<SpecReport, 'checks' | 'notRun'>;

/** Tells how each of a run's specs is to be scored. */
export function itemOptionsIn(
  run: Pick<Report, 'mode' | 'scope'> & { specs: Results[] },
): (spec: Results) => ItemOptions {
  const bare = ({ checks }: Results): boolean => checks.every(({ verdict, notRun }) => verdict === null && !notRun);
  const allBare = run.specs.every(bare) && run.specs.some(({ checks }) => checks.length > 0);
  return (spec) => ({
    listOnly: run.mode === 'checklist' || allBare || (spec.checks.length > 0 && bare(spec)),
    partial: spec.notRun !== undefined || run.scope.checks !== undefined,
  });
}

/** The items that count. */
export function reviewed(golden: Golden | null | undefined): GoldenItem[] {
  return golden?.items.filter(({ draft }) => !draft) ?? [];
}

/** What the checks make of each item, in the items' order. */
export function scoreItems(
  items: readonly GoldenItem[],
  checks: readonly ScoredCheck[],
  { listOnly, partial }: ItemOptions = {},
): ItemResult[] {
  const matched = groupBy(checks, ({ golden }) => golden);
  const repeatCount = checks.reduce((most, { verdicts }) => Math.max(most, verdicts?.length ?? 1), 1);
  return items.map((item): ItemResult => {
    const own = matched.get(item.id) ?? [];
    const listed = { id: item.id, checks: own.map(({ id }) => id), predicted: null, cell: null };
    if (own.some(({ notRun }) => notRun) || (partial && own.length === 0)) {
      return { ...listed, covered: false, notRun: true };
    }
    if (listOnly) return { ...listed, covered: own.length > 0 };

    const repeats = Array.from({ length: repeatCount }, (_, at) =>
      strongest(own.map(({ verdict, verdicts }) => (verdicts ? verdicts[at] : verdict))),
    );
    const predicted = majority(repeats);
    const covered = predicted !== null || own.some(({ verdict }) => verdict === null);
    return place({ ...listed, predicted, covered, ...(repeatCount > 1 && { repeats }) }, item.verdict);
  });
}

/** Scores an item against what the app does now, which is the opposite of what its golden says. */
export function markStale(result: ItemResult, stale: 'fixed' | 'broke'): ItemResult {
  return place({ ...result, stale }, stale === 'fixed' ? 'pass' : 'fail');
}

export function isRight({ cell }: ItemResult): boolean {
  return cell === 'tp' || cell === 'tn';
}

export function isWrong({ cell }: ItemResult): boolean {
  return cell === 'fp' || cell === 'fn';
}

function strongest(verdicts: (Verdict | null | undefined)[]): Verdict | null {
  return (['fail', 'pass', 'blocked'] as const).find((verdict) => verdicts.includes(verdict)) ?? null;
}

function place({ miss: _earlier, ...result }: ItemResult, truth: GoldenItem['verdict']): ItemResult {
  if (result.predicted === 'fail') return { ...result, cell: truth === 'fail' ? 'tp' : 'fp' };
  return truth === 'pass' ? { ...result, cell: 'tn' } : { ...result, cell: 'fn', miss: missOf(result) };
}

function missOf({ covered, predicted }: ItemResult): Miss {
  if (!covered) return 'never-listed';
  return predicted === 'pass' ? 'judged-wrongly' : 'blocked';
}
