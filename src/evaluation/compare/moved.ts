// The golden items and injected faults on which two testers differ.

import type { MovedFault, MovedItem, Observation } from '../../schema/comparison.ts';
import type { FaultResult } from '../../schema/mutation.ts';
import type { Report } from '../../schema/report.ts';
import { count, groupBy } from '../../utils/group.ts';
import { majority } from '../scoring/repeats.ts';
import { type PairedItem, withoutGaps } from './pair-items.ts';

/** Losses first. */
export function movedItems(items: PairedItem[]): MovedItem[] {
  const moved = items.flatMap(({ a: seenByA, b: seenByB, ...item }): MovedItem[] => {
    const repeats = { a: withoutGaps(seenByA), b: withoutGaps(seenByB) };
    const [a, b] = [mostlyOf(repeats.a), mostlyOf(repeats.b)];
    const isListedOnly = a === 'listed' || b === 'listed';
    const merit = (seen: Observation): number => {
      const isRight = !isListedOnly && (seen === 'fail') === (item.golden === 'fail');
      return 2 * Number(isRight) + Number(seen !== null);
    };
    const gain = merit(b) - merit(a);
    if (a === b || (isListedOnly && gain === 0)) return [];
    return [{ ...item, a, b, change: gain === 0 ? 'neutral' : gain > 0 ? 'better' : 'worse', repeats }];
  });
  return ['worse', 'better', 'neutral'].flatMap((change) => moved.filter((item) => item.change === change));
}

function mostlyOf(repeats: Observation[]): Observation {
  const verdict = majority(repeats.map((seen) => (seen === 'listed' ? 'blocked' : seen)));
  return verdict === 'blocked' && !repeats.includes('blocked') ? 'listed' : verdict;
}

/** Losses first. A fault that had no effect could not be caught, so it does not count as tried. */
export function movedFaults(a: Report[], b: Report[]): MovedFault[] {
  const triedIn = (reports: Report[]): Map<string, FaultResult[]> =>
    groupBy(
      reports.flatMap(({ mutation }) => mutation?.faults ?? []),
      ({ id, status }) => (status === 'no-effect' ? null : id),
    );
  const caught = (tries: FaultResult[]): number => count(tries, ({ status }) => status === 'caught') / tries.length;
  const earlier = triedIn(a);
  const moved = [...triedIn(b)].flatMap(([id, tries]) => {
    const before = earlier.get(id);
    if (!before || caught(before) === caught(tries)) return [];
    return { id, description: tries[0]?.description ?? '', a: caught(before), b: caught(tries) };
  });
  return moved.sort((one, other) => one.b - one.a - (other.b - other.a));
}
