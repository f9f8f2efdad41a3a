import type { Observation } from '../../schema/comparison.ts';
import type { Report } from '../../schema/report.ts';
import { byId, groupBy } from '../../utils/group.ts';
import { fold } from '../../utils/text.ts';

interface Item {
  spec: string;
  id: string;
  text: string;
  golden: 'pass' | 'fail';
}

/** One entry for each repeat of a side. A spec that was repeated less often than the others has gaps. */
export type Observations = (Observation | undefined)[];

export interface PairedItem extends Item {
  a: Observations;
  b: Observations;
}

export interface Pairing {
  paired: PairedItem[];
  /** Items that some report lacks, words differently or did not run. */
  unshared: Item[];
  /** Items whose right verdict is not the same in every report. */
  disputed: Item[];
}

/** Items are the same when their spec and text are, so a golden that was only renumbered still pairs. */
export function pairItems(a: Report[], b: Report[]): Pairing {
  const reports = [...a, ...b].map(measuredItems);
  const pairing: Pairing = { paired: [], unshared: [], disputed: [] };
  for (const [key, { item }] of new Map(reports.flatMap((items) => [...items]))) {
    const sightings = reports.flatMap((items) => items.get(key) ?? []);
    const observed = sightings.map(({ observations }) => observations);
    if (sightings.length < reports.length) pairing.unshared.push(item);
    else if (sightings.some((other) => other.item.golden !== item.golden)) pairing.disputed.push(item);
    else pairing.paired.push({ ...item, a: observed.slice(0, a.length).flat(), b: observed.slice(a.length).flat() });
  }
  return pairing;
}

export function repeatsIn({ specs }: Report): number {
  return specs.flatMap(({ checks }) => checks).reduce((most, { verdicts }) => Math.max(most, verdicts?.length ?? 1), 1);
}

function measuredItems(report: Report): Map<string, { item: Item; observations: Observations }> {
  const length = repeatsIn(report);
  const measured = report.specs.flatMap(({ name, golden, items }) => {
    const results = byId(items);
    return (golden?.items ?? []).flatMap(({ id, text, verdict }) => {
      const result = results.get(id);
      if (!result || result.notRun) return [];
      const { stale, repeats, predicted, covered } = result;
      const seen: Observations = repeats ?? [predicted ?? (covered ? 'listed' : null)];
      const item: Item = { spec: name, id, text, golden: stale ? (stale === 'fixed' ? 'pass' : 'fail') : verdict };
      return { item, observations: Array.from({ length }, (_, repeat) => seen[repeat]) };
    });
  });
  const alike = groupBy(measured, ({ item }) => `${item.spec}\n${fold(item.text)}`);
  return new Map([...alike].flatMap(([key, entries]) => entries.map((entry, nth) => [`${key}\n${nth}`, entry])));
}

export function withoutGaps(observations: Observations): Observation[] {
  return observations.filter((seen) => seen !== undefined);
}
