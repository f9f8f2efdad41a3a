import type { GoldenItem } from '../../schema/golden.ts';
import type { ScoredCheck, SpecReport } from '../../schema/report.ts';
import { compareText, groupBy } from '../../utils/group.ts';
import { type ItemOptions, reviewed } from '../scoring/items.ts';
import { comparable } from '../scoring/match.ts';
import { type Tracked, track } from './replays.ts';

interface Side extends SpecReport {
  options: ItemOptions;
}

/** One spec in the baseline and in this run, with what corresponds to what. */
export interface Pair {
  before: Side;
  now: Side;
  /** From a check's id in the baseline to the check that it is now. */
  later: Map<string, ScoredCheck>;
  /** From a check's id in this run to the check that it was in the baseline. */
  earlier: Map<string, ScoredCheck>;
  /** The baseline's recordings, each with this run's results of it. */
  tracked: Tracked<ScoredCheck>[];
  /** From an item's id in the baseline to the item that it is now, edited or not. */
  successors: Map<string, GoldenItem>;
  /** Those of them with the same wording and verdict. */
  unchanged: Map<string, GoldenItem>;
}

export function pairSpecs(before: Side, now: Side): Pair {
  const checks = pairUp(before.checks, now.checks, [
    ({ id, text, pin }) => JSON.stringify({ id, text, pin }),
    ({ text, pin }) => JSON.stringify({ text, pin }),
    ({ text }) => text,
    // Imported results may be numbered by position, so only the tester's ids identify a check.
    ({ id, origin }) => origin && id,
  ]);
  const items = pairUp(reviewed(before.golden), reviewed(now.golden), [
    ({ id, text }) => `${id}\n${text}`,
    ({ text }) => comparable(text),
    ({ id }) => id,
  ]);
  const kept = items.filter(([old, item]) => old.verdict === item.verdict && sameWording(old, item));
  return {
    before,
    now,
    later: new Map(checks.map(([old, check]) => [old.id, check])),
    earlier: new Map(checks.map(([old, check]) => [check.id, old])),
    tracked: track(before, now),
    successors: new Map(items.map(([old, item]) => [old.id, item])),
    unchanged: new Map(kept.map(([old, item]) => [old.id, item])),
  };
}

export function sameWording(a: GoldenItem, b: GoldenItem): boolean {
  return a.text === b.text || comparable(a.text) === comparable(b.text);
}

/** The items that this change adds, or takes out of draft. */
export function addedItems({ now, successors }: Pair): GoldenItem[] {
  const known = new Set(successors.values());
  return reviewed(now.golden).filter((item) => !known.has(item));
}

/** Pairs by the first key, then what is left by the next. Values with one key pair off in the order of their ids. */
function pairUp<T extends { id: string }>(olds: T[], news: T[], keys: ((value: T) => string | undefined)[]): [T, T][] {
  const inOrder = (values: T[]): Set<T> => new Set(values.toSorted((a, b) => compareText(a.id, b.id)));
  const left = inOrder(olds);
  const right = inOrder(news);
  const pairs: [T, T][] = [];
  for (const key of keys) {
    const waiting = groupBy(right, key);
    for (const old of left) {
      const partner = waiting.get(key(old) ?? '')?.shift();
      if (!partner) continue;
      pairs.push([old, partner]);
      left.delete(old);
      right.delete(partner);
    }
  }
  return pairs;
}
