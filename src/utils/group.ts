/** `Map.groupBy`, which Node 20 lacks. Values whose key is `null` or `undefined` are left out. */
export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K | null | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key === null || key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

export function byId<T extends { id: string }>(values: readonly T[] = []): Map<string, T> {
  return new Map(values.map((value) => [value.id, value]));
}

export function count<T>(values: readonly T[], test: (value: T) => unknown): number {
  return values.reduce((total, value) => total + (test(value) ? 1 : 0), 0);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** An order that is the same on every machine, as `localeCompare` is not. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
