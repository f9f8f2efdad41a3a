// The interval for the difference of a ratio between two testers that ran on the same items. docs/compare.md has the method.

import { sum } from '../../utils/group.ts';

/** What one repeat of one item adds to a ratio's numerator and denominator. */
export type Term = readonly [part: number, whole: number];

/** One side's terms by item, then by repeat. An item that a repeat did not measure has a gap there. */
export type Sample = readonly (readonly (Term | undefined)[])[];

/** A ratio in an average repeat, with the sources of its error. */
export interface Ratio {
  value: number;
  /** The denominator in an average repeat. */
  size: number;
  repeats: number;
  /** How far each item pulls the ratio from its value: the terms of the delta method. */
  influences: number[];
  /** The variance of one repeat's ratio that comes from single verdicts flipping. */
  flipVariance: number;
  /** The variance that the repeats' ratios were seen to have. It is the larger one when whole runs go well or badly. */
  runVariance: number;
}

/** `undefined` for an empty denominator. */
export function ratioOf(sample: Sample): Ratio | undefined {
  const totalOf = (index: 0 | 1): number => sum(sample.map((terms) => mean(terms.map((term) => term?.[index]))));
  const size = totalOf(1);
  if (size === 0) return undefined;
  const value = totalOf(0) / size;
  const residuals = sample.map((terms) => terms.map((term) => term && (term[0] - value * term[1]) / size));
  const influences = residuals.map(mean);
  const repeats = sample[0]?.length ?? 0;
  const runs = Array.from({ length: repeats }, (_, repeat) =>
    sum(residuals.map((row, item) => row[repeat] ?? influences[item] ?? 0)),
  );
  return { value, size, repeats, influences, flipVariance: sum(residuals.map(variance)), runVariance: variance(runs) };
}

/** A larger experiment than the one that was made: so many repeats on each side, or so many times the items. */
export interface Projection {
  repeats?: number;
  scale?: number;
}

/**
 * Half the width of the interval for `b.value - a.value`, where `z` is the normal quantile of its confidence level.
 * With one repeat of each side, it excludes zero about when McNemar's test is significant.
 */
export function marginOf(a: Ratio, b: Ratio, z: number, { repeats, scale = 1 }: Projection = {}): number {
  const repeatsOf = (side: Ratio): number => repeats ?? side.repeats;
  const perRepeat = (read: (side: Ratio) => number): number => sum([a, b].map((side) => read(side) / repeatsOf(side)));

  const seen = sum(b.influences.map((influence, item) => (influence - (a.influences[item] ?? 0)) ** 2));
  // One repeat cannot tell flips from lasting differences. Taking them all for flips gives the fewest repeats that might do.
  const flipsOf = (side: Ratio): number => (side.repeats > 1 ? side.flipVariance : seen / 2);
  const lasting = Math.max(0, seen - flipsOf(a) / a.repeats - flipsOf(b) / b.repeats);
  const items = repeats === undefined ? seen : lasting + perRepeat(flipsOf);
  // One disagreement more than was seen, so that a few items that all agree do not give an interval of no width.
  const unseen = perRepeat(({ size }) => 0.5 / size ** 2);
  const runs = Math.max(
    0,
    perRepeat(({ runVariance, flipVariance }) => runVariance - flipVariance),
  );
  const total = items / scale + unseen / scale ** 2 + runs;

  // Satterthwaite's degrees of freedom: where whole runs vary, a few repeats say little about how much.
  const doubt = sum([a, b].map((side) => (side.runVariance / repeatsOf(side)) ** 2 / Math.max(1, repeatsOf(side) - 1)));
  const quantile = runs > 0 ? studentQuantile(z, Math.max(1, total ** 2 / doubt)) : z;
  // As in Wilson's interval, the items' variance is taken at the interval's end and not at the estimate.
  const shrinkage = 1 - z ** 2 / (Math.min(a.size, b.size) * scale);
  return shrinkage > 0 ? quantile * Math.sqrt(total / shrinkage) : Number.POSITIVE_INFINITY;
}

/** The quantile of Student's t that matches the normal quantile `z` (Abramowitz and Stegun, 26.7.5). */
export function studentQuantile(z: number, degreesOfFreedom: number): number {
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return sum(terms.map((term, power) => term / degreesOfFreedom ** power));
}

type Values = readonly (number | undefined)[];

export function mean(values: Values): number {
  const known = values.filter((value) => value !== undefined);
  return sum(known) / known.length;
}

function variance(values: Values): number {
  const known = values.filter((value) => value !== undefined);
  const centre = mean(known);
  return known.length > 1 ? sum(known.map((value) => (value - centre) ** 2)) / (known.length - 1) : 0;
}
