import type { GoldenItem } from '../../schema/golden.ts';
import type { ItemResult, ScoredCheck } from '../../schema/report.ts';
import { byId, groupBy } from '../../utils/group.ts';
import { markStale, reviewed, scoreItems } from '../scoring/items.ts';
import { matchedBy } from '../scoring/match.ts';
import { matchBySimilarity } from '../scoring/similarity.ts';
import type { Pair } from './pair.ts';

/** An item that both sides share unchanged and both measured, with the baseline matched as this run is. */
export interface Comparison {
  spec: string;
  item: GoldenItem;
  before: ItemResult;
  now: ItemResult;
}

/** The items on which the tester is judged. `moved` has the ids of the baseline's checks whose verdict the app changed. */
export function compareItems(pair: Pair, moved: Set<string>): Comparison[] {
  const { before, now } = pair;
  const checks = matchedAsNow(pair);
  const earlier = byId(scoreItems([...pair.unchanged.values()], checks, before.options));
  const stored = byId(before.items);
  const current = byId(now.items);
  const checksOf = groupBy(checks, ({ golden }) => golden);
  const unsure = [before, now].some(({ options, matchOutage }) => options.partial || matchOutage !== undefined);

  return [...pair.unchanged].flatMap(([oldId, item]) => {
    const was = earlier.get(item.id);
    const is = current.get(item.id);
    if (!was || !is || was.notRun || is.notRun || explained(checksOf.get(item.id) ?? [], moved)) return [];
    // With a checklist or its matches unfinished, a check that one side lacks may only be missing from view.
    if (unsure && !(was.checks.every((id) => pair.later.has(id)) && is.checks.every((id) => pair.earlier.has(id)))) {
      return [];
    }
    const { stale, predicted } = stored.get(oldId) ?? {};
    // An item that has just gone stale is the app's doing, whichever checks it is matched to now.
    if (is.stale && !stale) return [];
    return [
      { spec: now.name, item, before: stale && predicted === was.predicted ? markStale(was, stale) : was, now: is },
    ];
  });
}

/** The app accounts for an item when it broke any of its checks, or fixed all that failed. */
export function explained(checks: readonly ScoredCheck[], moved: Set<string>): boolean {
  const failed = checks.filter(({ verdict }) => verdict === 'fail');
  if (failed.length > 0 && failed.every(({ id }) => moved.has(id))) return true;
  return checks.some(({ id, verdict }) => verdict === 'pass' && moved.has(id));
}

/** The baseline's checks, matched to this run's golden by this run's pins and matcher. */
function matchedAsNow({ before, now, later, earlier, successors }: Pair): ScoredCheck[] {
  const voted = new Map(now.baselineMatches?.map(({ check, golden }) => [check, golden]));
  const guessing = matchedBy('similarity', now).some(({ id }) => !earlier.has(id));
  const downgraded = new Set(guessing ? matchedBy('model', before) : []);
  const guesses =
    downgraded.size > 0
      ? matchBySimilarity(
          before.checks.map(({ text }) => text),
          reviewed(now.golden),
        )
      : undefined;

  function matchOf(old: ScoredCheck): string | null {
    const twin = later.get(old.id);
    // A pin that came with the results is part of them, so each side keeps its own.
    const ownPins = old.pin !== undefined && twin?.pin !== undefined && twin.pin === twin.golden;
    if (twin && !ownPins) return twin.golden;
    if (voted.has(old.id)) return voted.get(old.id) ?? null;
    if (downgraded.has(old)) return guesses?.get(old.text) ?? null;
    return successors.get(old.golden ?? '')?.id ?? null;
  }
  return before.checks.map((old) => ({ ...old, golden: matchOf(old) }));
}

/** What this run would make of the baseline's items, by their ids there, had no item, pin or match been edited. */
export function scoreAsBefore({ before, now, earlier, successors, unchanged }: Pair): Map<string, ItemResult> {
  const items = reviewed(before.golden);
  const oldIds = new Map([...successors].map(([id, item]) => [item.id, id]));
  const texts = new Map(items.map(({ id, text }) => [id, text]));
  let guesses: Map<string, string | null> | undefined;

  function matchOf(check: ScoredCheck): string | null {
    const twin = earlier.get(check.id);
    if (twin) return twin.golden;
    const id = oldIds.get(check.golden ?? '');
    const wordingKept = id !== undefined && (unchanged.has(id) || successors.get(id)?.text === texts.get(id));
    if (wordingKept || (id !== undefined && check.pin === check.golden)) return id;
    if (unchanged.size === items.length) return null;
    // A new check was never offered the old wording, and the gate has no model to ask.
    guesses ??= matchBySimilarity(
      now.checks.map(({ text }) => text),
      items,
    );
    const guess = guesses.get(check.text) ?? null;
    return unchanged.has(guess ?? '') ? null : guess;
  }
  const checks = now.checks.map((check) => ({ ...check, golden: matchOf(check) }));
  return byId(scoreItems(items, checks, now.options));
}
