import type { CheckResult, SpecRun, Verdict } from '../../schema/check.ts';
import { count, groupBy } from '../../utils/group.ts';

/**
 * The verdict of most repeats, a tie being Fail. `null` stands for a repeat that did not list the check, which found
 * nothing and so votes against Fail. A blocked repeat is no evidence, and abstains.
 */
export function majority(verdicts: readonly (Verdict | null)[]): Verdict | null {
  const of = (wanted: Verdict | null): number => count(verdicts, (verdict) => verdict === wanted);
  if (verdicts.length === 0 || of(null) * 2 > verdicts.length) return null;
  if (of('fail') > 0 && of('fail') >= of('pass') + of(null)) return 'fail';
  return of('pass') + of('fail') > 0 ? 'pass' : 'blocked';
}

/** Makes one run of the repeats of one spec. Checks are the same across repeats when their texts and pins are. */
export function combineRepeats(runs: readonly SpecRun[]): SpecRun {
  const [first] = runs;
  if (!first) throw new RangeError('There are no runs to combine.');
  if (runs.length === 1) return first;

  const sightings = runs.flatMap((run, repeat) =>
    [...groupBy(run.checks, ({ text, pin }) => JSON.stringify({ text, pin }))].flatMap(([key, alike]) =>
      alike.map((check, nth) => ({ key: `${nth}${key}`, check, repeat })),
    ),
  );
  const taken = new Set<string>();
  const checks = [...groupBy(sightings, ({ key }) => key).values()].map((seen): CheckResult => {
    const verdicts = runs.map((_, at) => seen.find(({ repeat }) => repeat === at)?.check.verdict ?? null);
    const verdict = majority(verdicts.filter((each) => each !== null));
    const [earliest] = seen as [(typeof seen)[number]];
    const { check: shown } = seen.find(({ check }) => check.verdict === verdict) ?? earliest;
    const notRun = seen.find(({ check }) => check.notRun)?.check.notRun;
    let { id } = earliest.check;
    while (taken.has(id)) id = `${id}.${earliest.repeat + 1}`;
    taken.add(id);
    return { ...shown, id, verdict, ...(verdict && { verdicts }), ...(notRun && { notRun }) };
  });
  const notRun = runs.find((run) => run.notRun)?.notRun;
  return { ...first, checks, ...(notRun && { notRun }) };
}
