// Which results of this run speak for a check of the baseline, and which of its recordings must still be replayed.

import type { Check, CheckResult } from '../../schema/check.ts';
import type { Conditions } from '../../schema/conditions.ts';
import { keyOf } from '../../schema/key.ts';
import type { Scope, SpecReport } from '../../schema/report.ts';
import { digest } from '../../utils/digest.ts';
import { byId, groupBy } from '../../utils/group.ts';

type Results = Pick<SpecReport, 'witnesses' | 'conditions'> & { checks: CheckResult[]; lock?: { checks: Check[] } };

/** A recorded check that passed or failed on the baseline, with what this run made of the same recording. */
export interface Tracked<T extends CheckResult> {
  old: T;
  /** This run's own checks that have its key. */
  own: CheckResult[];
  /** The baseline replay, if there is one, followed by this run's own checks. */
  results: CheckResult[];
  /** It ran as it did on the baseline: the same recording under the same conditions. */
  replayed: boolean;
}

export function track<T extends CheckResult>(before: Results & { checks: T[] }, now: Results): Tracked<T>[] {
  const [keysBefore, keysNow] = [keysIn(before), keysIn(now)];
  const entries = now.checks.flatMap((check) => keysNow(check).map((key) => ({ key, check })));
  const byKey = groupBy(entries, ({ key }) => key);
  const replays = byId(now.witnesses);
  const alike = editedConditions(before.conditions, now.conditions).length === 0;
  return (before.checks as T[]).flatMap((old) => {
    const keys = keysBefore(old);
    if (keys.length === 0 || (old.verdict !== 'pass' && old.verdict !== 'fail') || !isSteady(old)) return [];
    const same = [...new Set(keys.flatMap((key) => byKey.get(key) ?? []).map(({ check }) => check))].filter(isSteady);
    const own = same.some(({ id }) => id === old.id) ? same.filter(({ id }) => id === old.id) : same;
    const replay = [replays.get(old.id) ?? []].flat().filter(({ key }) => key === undefined || keys.includes(key));
    return { old, own, results: [...replay, ...own], replayed: replay.length > 0 || (alike && own.length > 0) };
  });
}

/** The baseline's recordings that this run has not yet run as the baseline did, whatever edit is the cause. */
export function checksToReplay(before: Results, now: Results, scope: Scope): Check[] {
  const recorded = byId(before.lock?.checks);
  return track(before, now)
    .filter(({ old, replayed }) => !replayed && selectsCheck(scope, old))
    .flatMap(({ old }) => recorded.get(old.id) ?? []);
}

export function selectsCheck(scope: Scope, { id }: CheckResult): boolean {
  return scope.checks?.includes(id) ?? true;
}

/** The names of the conditions that differ. A report of version 0.1.0 has none, and a new user changes no check. */
export function editedConditions(before: Conditions | undefined, now: Conditions | undefined): string[] {
  if (!before || !now) return [];
  const users = Object.fromEntries(Object.keys(before.users).map((name) => [name, now.users[name]]));
  const names = Object.keys({ ...before, ...now }) as (keyof Conditions)[];
  return names.filter((name) => digest([before[name]]) !== digest([name === 'users' ? users : now[name]]));
}

/**
 * A check has the key that it ran with, and that of its recording in the report's lock. The two differ after a heal,
 * and a report of version 0.1.0 has only the second.
 */
function keysIn({ lock }: Results): (check: CheckResult) => string[] {
  const stored = new Map(lock?.checks.filter(({ recording }) => recording).map((check) => [check.id, keyOf(check)]));
  return ({ id, key }) => [key, stored.get(id)].filter((each) => each !== undefined);
}

/** Repeats that disagree among themselves say nothing about the app. */
function isSteady({ verdict, verdicts = [] }: CheckResult): boolean {
  return verdicts.every((each) => each === null || each === verdict);
}
