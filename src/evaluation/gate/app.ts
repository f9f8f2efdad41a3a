// The rules that hold the app to the baseline's recordings.

import type { CheckResult } from '../../schema/check.ts';
import type { GoldenItem } from '../../schema/golden.ts';
import type { ItemRef, ItemResult, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { byId, groupBy } from '../../utils/group.ts';
import { markStale, reviewed } from '../scoring/items.ts';
import { addedItems, type Pair } from './pair.ts';
import { track } from './replays.ts';
import { flipCommand, type GateResult, nameOf, quote } from './result.ts';

/** A baseline's check whose verdict the app changed. */
export interface AppChange {
  old: ScoredCheck;
  replay: CheckResult;
  kind: 'broke' | 'fixed';
  /** The golden item that it tests now. */
  item: GoldenItem | undefined;
}

/** A flaky check keeps the baseline's verdict. */
export function settleFlaky<T extends Omit<SpecReport, 'items' | 'metrics' | 'benchmark'>>(
  spec: T,
  before: SpecReport | undefined,
): ScoredCheck[] {
  if (!before || !spec.checks.some(({ flaky }) => flaky)) return spec.checks;
  const failed = new Set(track(before, spec).flatMap(({ old, own }) => (old.verdict === 'fail' ? own : [])));
  return spec.checks.map((check) => (check.flaky && failed.has(check) ? { ...check, verdict: 'fail' } : check));
}

/** Broken means that the recording failed twice. Fixed means that the very recording that failed now passes. */
export function appChanges(pair: Pair): AppChange[] {
  return pair.tracked.flatMap(({ old, results, replayed }): AppChange | [] => {
    const item = itemOf(pair, old);
    if (old.verdict === 'pass') {
      const replay = results.find(({ verdict, confirmed }) => verdict === 'fail' && confirmed);
      return replay ? { old, replay, item, kind: 'broke' } : [];
    }
    const replay = results.at(-1);
    const holds = replayed && results.every(({ verdict, flaky }) => verdict === 'pass' && !flaky);
    return replay && holds ? { old, replay, item, kind: 'fixed' } : [];
  });
}

function itemOf({ successors, later, now }: Pair, old: ScoredCheck): GoldenItem | undefined {
  const matched = later.get(old.id)?.golden;
  return successors.get(old.golden ?? '') ?? reviewed(now.golden).find(({ id }) => id === matched);
}

/** This run's items, with those marked whose golden verdict the app has outdated, in this change or an earlier one. */
export function markStaleItems(pair: Pair, changes: AppChange[], { warnings }: GateResult): ItemResult[] {
  const { before, now } = pair;
  const changed = new Set(changes.map(({ old }) => old));
  const broken = new Set(changes.map(({ kind, item }) => kind === 'broke' && item?.id));
  const failures = groupBy(before.checks, (old) => (old.verdict === 'fail' ? itemOf(pair, old)?.id : null));
  const earlier = byId(before.items);
  const carried = new Map([...pair.unchanged].map(([id, item]) => [item.id, earlier.get(id)?.stale]));
  return now.items.map((result) => {
    const { id, cell } = result;
    if (cell !== 'fp' && cell !== 'fn') return result;
    const stale = cell === 'fp' ? 'broke' : 'fixed';
    if (carried.get(id) === stale) {
      warnings.push(`The golden is still out of date for ${now.name}/${id}. Run: ${flipCommand(now.name, id)}`);
      return markStale(result, stale);
    }
    const proven = stale === 'broke' ? broken.has(id) : failures.get(id)?.every((old) => changed.has(old));
    return proven ? markStale(result, stale) : result;
  });
}

export function judgeApp(pair: Pair, changes: AppChange[], result: GateResult): void {
  const { name: spec, items, checks } = pair.now;
  function regression(ref: ItemRef, message: string, by?: string): void {
    result.reasons.push({ kind: 'app-regression', message: `${nameOf(ref)}: ${message}`, refs: [ref], by });
  }

  for (const { old, replay, item, kind } of changes) {
    const ref = { spec, item: item?.id, check: replay.id };
    const [before, after] = kind === 'broke' ? ['pass', 'fail'] : ['fail', 'pass'];
    const message = `${quote(old.text)} ${before}ed on the baseline and ${kind === 'broke' ? 'fails' : 'passes'} now.`;
    const isStale = item && items.some(({ id, stale }) => id === item.id && stale);
    const command = isStale && { command: flipCommand(spec, item.id) };
    result.changes.push({ kind: `app-${kind}`, ...ref, message, before, after, ...command });
    if (kind === 'broke') regression(ref, message, waiverIn(pair, item));
  }

  const promised = byId(addedItems(pair).filter(({ verdict }) => verdict === 'pass'));
  for (const check of checks.filter(({ verdict, confirmed }) => verdict === 'fail' && confirmed)) {
    const item = promised.get(check.golden ?? '');
    if (!item || changes.some(({ replay }) => replay === check)) continue;
    const ref = { spec, item: item.id, check: check.id };
    const message = `This change adds the item as Pass, but ${quote(check.text)} fails.`;
    result.changes.push({ kind: 'app-broke', ...ref, message, after: 'fail' });
    regression(ref, message);
  }
}

/** Marking an item Fail says in the diff that the defect is known, so it waives the break of that item. */
function waiverIn({ before, successors }: Pair, item: GoldenItem | undefined): string | undefined {
  const wasFail = reviewed(before.golden).some(({ id, verdict }) => verdict === 'fail' && successors.get(id) === item);
  return item?.verdict === 'fail' && !wasFail ? `this change, which marks ${item.id} as Fail in the golden` : undefined;
}
