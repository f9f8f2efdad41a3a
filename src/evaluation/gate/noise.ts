import { sum } from '../../utils/group.ts';

/** Fewer repeats than this on either side cannot tell noise from change. */
export const ENOUGH_REPEATS = 3;

/** The gate makes three tests, which together may raise a false alarm one time in twenty. */
const SIGNIFICANCE = 0.05 / 3;
const NORMAL_QUANTILE = 2.128;
const EXACT_UP_TO = 200;

/**
 * A one-sided paired permutation test. If nothing changed, each item's difference was as likely to have the other sign,
 * so the question is how seldom random signs add up to this much. Positive differences are losses.
 */
export function significantLoss(differences: readonly number[]): boolean {
  // Whole numbers, so that equal sums meet; 2520 is a multiple of every number of repeats up to ten.
  const steps = differences.map((difference) => Math.round(difference * 2520)).filter((step) => step !== 0);
  const total = sum(steps);
  if (total <= 0) return false;
  if (steps.length > EXACT_UP_TO) return total > NORMAL_QUANTILE * Math.sqrt(sum(steps.map((step) => step ** 2)));

  let chances = new Map([[0, 1]]);
  for (const step of steps) {
    const next = new Map<number, number>();
    for (const [value, chance] of chances) {
      for (const reached of [value - step, value + step]) next.set(reached, (next.get(reached) ?? 0) + chance / 2);
    }
    chances = next;
  }
  return sum([...chances].map(([value, chance]) => (value >= total ? chance : 0))) <= SIGNIFICANCE;
}
