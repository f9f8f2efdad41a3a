// The rules for checks of the baseline that this run neither passed nor failed.

import type { CheckResult, Verdict } from '../../schema/check.ts';
import type { ItemRef, Scope } from '../../schema/report.ts';
import { byId } from '../../utils/group.ts';
import type { Comparison } from './align.ts';
import type { Pair } from './pair.ts';
import { selectsCheck } from './replays.ts';
import { type GateResult, listOf, quote } from './result.ts';

/** Fails what had a verdict and is blocked now: a check, a baseline replay, or an item whose checks are new. */
export function judgeBlocked(pair: Pair, compared: Comparison[], result: GateResult): void {
  const refs: ItemRef[] = [];
  // Version 0.1.0 passed a recording with no expectation. It never showed anything, so nothing is lost by blocking it.
  const vacuous = new Set(pair.tracked.flatMap(({ results }) => results.filter(expectsNothing)));
  for (const { id } of vacuous)
    result.warnings.push(`${pair.now.name}/${id} expects nothing. Record it anew with --fresh.`);

  function add(check: CheckResult | undefined, item: string | null | undefined, before: Verdict | null): void {
    if (check?.verdict !== 'blocked' || (before !== 'pass' && before !== 'fail')) return;
    if (vacuous.has(check) || refs.some((ref) => ref.check === check.id)) return;
    const ref = { spec: pair.now.name, item: item ?? undefined, check: check.id };
    const message = `${quote(check.text)} had a verdict on the baseline, and is blocked now.`;
    result.changes.push({ kind: 'newly-blocked', ...ref, message, before, after: 'blocked' });
    refs.push(ref);
  }

  for (const { id, verdict } of pair.before.checks) add(pair.later.get(id), pair.later.get(id)?.golden, verdict);
  for (const { old, results } of pair.tracked) {
    for (const replay of results) add(replay, pair.successors.get(old.golden ?? '')?.id, old.verdict);
  }
  const checks = byId(pair.now.checks);
  for (const { item, before, now } of compared) {
    if (now.predicted === 'blocked') for (const id of now.checks) add(checks.get(id), item.id, before.predicted);
  }
  const message = (names: string): string => `Blocked now, with a verdict on the baseline: ${names}.`;
  if (refs.length > 0) result.reasons.push({ kind: 'newly-blocked', message, refs });
}

function expectsNothing({ outcome }: CheckResult): boolean {
  return outcome?.status === 'blocked' && outcome.cause === 'no-expectation';
}

/** A run is incomplete unless each recording that passed on the baseline ran again to a result that stands. */
export function requireReplays({ tracked, now }: Pair, scope: Scope, { incomplete }: GateResult): void {
  const passed = tracked.filter(({ old }) => old.verdict === 'pass' && selectsCheck(scope, old));
  const missing = passed.filter(({ replayed }) => !replayed).map(({ old }) => old.id);
  if (missing.length > 0 && now.notRun === undefined) {
    const advice = 'Each shard needs the same baseline as the merge.';
    incomplete.push(`${now.name}: the baseline's recordings of ${listOf(missing)} were not replayed. ${advice}`);
  }
  for (const { old, results } of passed) {
    const failures = results.filter(({ verdict }) => verdict === 'fail');
    if (failures.length === 0 || failures.some(({ confirmed }) => confirmed)) continue;
    incomplete.push(`${now.name}/${old.id} passed on the baseline and failed now, but not in two tries. Run it again.`);
  }
}
