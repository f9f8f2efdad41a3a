import type { GoldenItem } from '../../schema/golden.ts';
import type { StoredMatch } from '../../schema/lock.ts';
import { digest } from '../../utils/digest.ts';
import { byId, groupBy } from '../../utils/group.ts';

export type Choice = Pick<StoredMatch, 'golden' | 'by'>;

/** A stored digest is half the check's and half the item's, so that a match is found again whatever the check's id. */
const HALF = 8;

const half = (value: unknown): string => digest(value).slice(0, HALF);

export interface MatchStore {
  /** The first stored choice for this text whose item is unchanged; a model's before any other. */
  recall(text: string): Choice | undefined;
  record(check: { id: string; text: string }, choice: Choice): StoredMatch;
}

export function matchStore(stored: readonly StoredMatch[], items: readonly GoldenItem[]): MatchStore {
  const byCheck = groupBy(stored, (match) => match.digest.slice(0, HALF));
  const itemOf = byId(items);
  let wholeGolden: string | undefined;

  function itemHalf(id: string | null): string {
    if (id !== null) return half(itemOf.get(id)?.text ?? null);
    wholeGolden ??= half(items.map(({ text }) => text).sort());
    return wholeGolden;
  }

  return {
    recall(text) {
      if (byCheck.size === 0) return undefined;
      const valid = byCheck.get(half(text))?.filter((match) => match.digest.slice(HALF) === itemHalf(match.golden));
      return valid?.find(({ by }) => by === 'model') ?? valid?.[0];
    },
    record: ({ id, text }, { golden, by }) => ({ check: id, golden, digest: half(text) + itemHalf(golden), by }),
  };
}
