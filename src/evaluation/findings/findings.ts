// Groups the failed checks of a run by cause. Nothing here reads a golden, since coding agents are shown the result.

import { failureOf } from '../../schema/check.ts';
import type { Finding } from '../../schema/finding.ts';
import type { Change, Report, SpecReport } from '../../schema/report.ts';
import { digest } from '../../utils/digest.ts';
import { byId, compareText, groupBy } from '../../utils/group.ts';
import { type Failure, failuresIn, isObstructed } from './failures.ts';
import { compareRatings, ratingOf, titleOf } from './rating.ts';
import { identityOf, signaturesOf, workingControls } from './signatures.ts';

type Group = [Failure, ...Failure[]];
type Run = Pick<Report, 'specs' | 'removedSpecs'>;

const ID_LENGTH = 8;

/** Each failed check is under exactly one finding, and so is each baseline replay that shows a regression. */
export function findingsOf(run: Run, changes: Change[], baseline?: Report): Finding[] {
  const baselineSpecs = new Map(baseline?.specs.map((spec) => [spec.name, spec]));
  const earlier = new Map(run.specs.map(({ name, renamedFrom = name }) => [name, baselineSpecs.get(renamedFrom)]));
  const broken = new Set(changes.flatMap(({ kind, spec, check }) => (kind === 'app-broke' ? nameOf(spec, check) : [])));
  const failures = [
    ...run.specs.flatMap(({ name, checks, lock }) => failuresIn(name, checks, lock)),
    ...[...run.specs, ...(run.removedSpecs ?? [])].flatMap(({ name, witnesses = [] }) => {
      const replays = witnesses.filter(({ id }) => broken.has(nameOf(name, id)));
      return failuresIn(name, replays, (earlier.get(name) ?? baselineSpecs.get(name))?.lock, true);
    }),
  ];
  const groups = groupByCause(failures, run.specs).map((group) => group.sort(compareFailures));
  const known = knownFailures(failures, earlier, baseline?.findings ?? []);
  const ids = idsOf(groups, known);
  return groups
    .map((group, at) => findingOf(ids[at] as string, group, known))
    .sort((a, b) => compareRatings(a, b) || b.refs.length - a.refs.length);
}

function findingOf(id: string, group: Group, known: Map<Failure, unknown>): Finding {
  const [{ check, outcome }] = group;
  return {
    id,
    title: titleOf(group),
    ...ratingOf(group),
    checks: [...new Set(group.filter((one) => !one.isBaselineReplay).map((one) => one.check.id))],
    steps: check.steps?.slice(0, outcome?.step) ?? [],
    refs: group.map(({ spec, check, isBaselineReplay }) => ({
      ...{ spec, check: check.id },
      ...(isBaselineReplay && { baselineReplay: true as const }),
    })),
    ...(group.some((failure) => known.has(failure)) && { inBaseline: true as const }),
  };
}

function nameOf(spec: string, check: string | undefined): string {
  return JSON.stringify([spec, check]);
}

/** Joins the failures that share a signature, but never two that the tester gave different keys in one spec. */
function groupByCause(failures: Failure[], specs: SpecReport[]): Group[] {
  const groups = new Map(failures.map((failure) => [failure, [failure] as Group]));
  function join(a: Failure, b: Failure): void {
    const [kept, added] = [groups.get(a), groups.get(b)] as [Group, Group];
    if (kept === added || haveDifferentKeys(kept, added)) return;
    kept.push(...added);
    for (const failure of added) groups.set(failure, kept);
  }

  const working = new Map(specs.map((spec) => [spec.name, workingControls(spec)]));
  const signed = failures.flatMap((failure) =>
    signaturesOf(failure, working.get(failure.spec) ?? new Set()).map((signature) => ({ failure, signature })),
  );
  for (const [first, ...others] of groupBy(signed, ({ signature }) => signature).values()) {
    for (const { failure } of others) if (first) join(first.failure, failure);
  }
  const own = failures.filter(({ isBaselineReplay }) => !isBaselineReplay);
  const byName = new Map(own.map((failure) => [nameOf(failure.spec, failure.check.id), failure]));
  for (const failure of own) {
    const needed = byName.get(nameOf(failure.spec, neededBy(failure)));
    if (needed) join(needed, failure);
  }
  return [...new Set(groups.values())];
}

function haveDifferentKeys(kept: Group, added: Group): boolean {
  const differs = ({ spec, recorded }: Failure): boolean | undefined =>
    recorded && kept.some((other) => other.spec === spec && other.recorded && other.recorded.key !== recorded.key);
  return added.some(differs);
}

/** The check whose feature this one lacked. A check that reached its own expectation failed for its own reason. */
function neededBy(failure: Failure): string | undefined {
  return failure.check.cause ?? (isObstructed(failure) ? failure.needs : undefined);
}

/** A failed expectation explains more than a step that could not be done, and a short check more than a long one. */
function compareFailures(a: Failure, b: Failure): number {
  const lengthOf = ({ check, outcome }: Failure): number => outcome?.step ?? (check.steps?.length || Number.MAX_VALUE);
  const by = (measure: (failure: Failure) => number | boolean): number => Number(measure(a)) - Number(measure(b));
  return (
    by(({ check }) => check.cause !== undefined) ||
    by(isObstructed) ||
    by(lengthOf) ||
    by(({ check }) => check.class !== 'functionality') ||
    by(({ isBaselineReplay }) => isBaselineReplay) ||
    compareText(nameOf(a.spec, a.check.id), nameOf(b.spec, b.check.id))
  );
}

/** The failures that the baseline has too, at the same step, each with the id of its finding there if it has one. */
function knownFailures(
  failures: Failure[],
  earlier: Map<string, SpecReport | undefined>,
  findings: Finding[],
): Map<Failure, string | undefined> {
  const ids = new Map(findings.flatMap(({ id, refs }) => refs.map(({ spec, check }) => [nameOf(spec, check), id])));
  const checks = new Map([...earlier].map(([name, spec]) => [name, byId(spec?.checks)]));
  const known = new Map<Failure, string | undefined>();
  for (const failure of failures) {
    const { spec, check, outcome, isBaselineReplay } = failure;
    const old = checks.get(spec)?.get(check.id);
    if (old?.verdict !== 'fail' || isBaselineReplay) continue;
    const then = failureOf(old);
    // Another harness may number its results by position, so without a step the text must agree.
    const isSame = then ? then.step === outcome?.step && then.cause === outcome.cause : old.text === check.text;
    if (isSame) known.set(failure, ids.get(nameOf(earlier.get(spec)?.name ?? spec, check.id)));
  }
  return known;
}

/** A finding takes over its id from the baseline. Otherwise the id is a digest of its cause, which any run repeats. */
function idsOf(groups: Group[], known: Map<Failure, string | undefined>): string[] {
  const taken = new Set<string>();
  function take(id: string | undefined): boolean {
    return id !== undefined && !taken.has(id) && Boolean(taken.add(id));
  }
  const inherited = groups.map((group) => group.map((failure) => known.get(failure)).find(take));
  return groups.map((group, at) => {
    const root = group.find(({ recorded }) => recorded) ?? group[0];
    let seed = identityOf(root);
    const id = (): string => `f-${seed.slice(0, ID_LENGTH)}`;
    while (!inherited[at] && !take(id())) seed = digest([seed, root.spec, root.check.id]);
    return inherited[at] ?? id();
  });
}
