import type { CheckResult, SpecRun } from '../schema/check.ts';
import type { Tester } from '../tester/tester.ts';
import type { Assignment } from '../tester/types.ts';
import { byId } from '../utils/group.ts';

/** Runs some checks of a finished run live once more, and puts the new results in place of the old. */
export async function retry(
  { spec, oracle, written, hints, places }: Assignment,
  first: SpecRun,
  doubtful: string[] | undefined,
  tester: Tester,
): Promise<SpecRun> {
  const ids = doubtful?.filter((id) => !written?.some((check) => check.id === id && check.recording));
  if (!ids?.length) return first;
  const { checklist } = first;
  const second = await tester.test({
    spec,
    oracle,
    written,
    hints,
    places,
    stored: checklist ? [checklist] : [],
    only: ids,
    redo: ids,
  });
  const results = byId(second.checks);
  const checks = first.checks.map((check) => better(check, results.get(check.id)));
  const replaced = byId(first.checks.filter((check, index) => check !== checks[index] && !checks[index]?.notRun));
  const recorded = byId(second.checklist?.checks.filter(({ id }) => replaced.has(id)));
  // The failed replay of a replaced recording stays as a baseline replay, since it shows what was waived.
  const superseded = [...replaced.values()].filter(({ origin }) => origin !== 'new');
  const replays = byId([...superseded, ...(first.witnesses ?? [])]);
  return {
    ...first,
    checks,
    checklist: checklist && { ...checklist, checks: checklist.checks.map((check) => recorded.get(check.id) ?? check) },
    ...(replays.size > 0 && { witnesses: [...replays.values()] }),
  };
}

/** If the second run gave no verdict, a replay's verdict stands. A live one that an outage left unconfirmed does not. */
function better(first: CheckResult, second: CheckResult | undefined): CheckResult {
  const settled = second?.verdict === 'pass' || second?.verdict === 'fail';
  return second && (settled || (second.notRun && first.origin === 'new')) ? second : first;
}
