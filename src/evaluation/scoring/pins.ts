import type { CheckResult } from '../../schema/check.ts';
import type { Golden } from '../../schema/golden.ts';
import { InputError } from '../../utils/errors.ts';
import { byId, groupBy } from '../../utils/group.ts';
import { clip } from '../../utils/text.ts';

export interface Pin {
  /** A check's id or text. */
  check: string;
  item: string | null;
}

export function pinsIn(golden: Golden): Pin[] {
  return [
    ...golden.items.flatMap(({ id, pins = [] }) => pins.map((check) => ({ check, item: id }))),
    ...(golden.unmatched ?? []).map((check) => ({ check, item: null })),
  ];
}

/** The item that a person gave each check, by check id. A pin in the golden overrules one in the results. */
export function pinnedItems(checks: readonly CheckResult[], golden: Golden): Map<string, string | null> {
  const pins = groupBy(pinsIn(golden), ({ check }) => check);
  const items = byId(golden.items);
  const pinned = new Map<string, string | null>();
  for (const { id, text, pin } of checks) {
    const targets = [...new Set([id, text].flatMap((key) => pins.get(key) ?? []).map(({ item }) => item))];
    if (targets.length > 1) {
      const names = targets.map((item) => item ?? '"unmatched"').join(' and ');
      throw new InputError(
        `${golden.path}: check ${id} is pinned to ${names}. A check matches one item: keep one pin.`,
      );
    }
    const item = targets.length > 0 ? targets[0] : pin;
    if (item === undefined) continue;
    if (item !== null && !items.has(item)) {
      throw new InputError(
        `Check ${id} of ${golden.spec} is pinned to "${item}", which is not in ${golden.path}. ` +
          `Use one of its ids (${clip([...items.keys()].join(', '), 200)}), or null for "matches nothing".`,
      );
    }
    pinned.set(id, item);
  }
  return pinned;
}
