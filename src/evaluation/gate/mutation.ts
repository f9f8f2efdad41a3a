import type { CheckResult } from '../../schema/check.ts';
import type { FaultResult } from '../../schema/mutation.ts';
import type { Report, SpecReport } from '../../schema/report.ts';
import { byId } from '../../utils/group.ts';
import { type GateResult, quote } from './result.ts';

type Run = Pick<Report, 'mutation' | 'scope' | 'specs' | 'removedSpecs'>;

/** Fails each fault that the baseline caught, that still applies, and that no check is shown to catch now. */
export function judgeMutation(run: Run, baseline: Report | undefined, result: GateResult): void {
  const { mutation, scope } = run;
  result.warnings.push(...(mutation?.warnings ?? []));
  if (mutation?.notRun) result.incomplete.push(`Some faults were not tried: ${mutation.notRun}`);
  // The checks that a shard or a selection leaves out may catch what these do not.
  if (!baseline || scope.shard || scope.checks || result.incomplete.length > 0) return;
  if (!baseline.mutation) {
    if (mutation) result.warnings.push('The baseline was made without --mutate, so lost catches cannot be found.');
    return;
  }
  if (!mutation)
    result.warnings.push('The baseline was made with --mutate and this run was not, so it has no mutation score.');

  const now = byId(mutation && [...mutation.faults, ...mutation.unscored]);
  const checksOf = new Map(baseline.specs.map(({ name, checks }) => [name, byId(checks)]));
  for (const before of [...baseline.mutation.faults, ...baseline.mutation.unscored]) {
    if (before.status !== 'caught') continue;
    const [id = ''] = before.checks;
    const check = checksOf.get(before.spec)?.get(id);
    const text = quote(check?.text ?? '');
    if (!(mutation ? isLost(before, now.get(before.id), run) : isInDoubt(before, check, run))) continue;
    result.reasons.push({
      kind: 'weaker-checks',
      refs: [{ spec: before.spec, item: before.id }],
      message: mutation
        ? `${before.description}, and no check notices any more. On the baseline, ${id} did: ${text}`
        : `${before.description}. On the baseline, ${id} noticed: ${text} That check was edited or dropped, so run with --mutate to show that one still does.`,
    });
  }
}

/** This run's part of the spec whose check caught the fault, and its replay of the baseline's version of that check. */
function counterpartOf(
  { spec: name, checks: [id] }: FaultResult,
  { specs, removedSpecs = [] }: Run,
): { spec?: SpecReport; replay?: CheckResult } {
  const spec = specs.find((one) => (one.renamedFrom ?? one.name) === name);
  const replays = (spec ?? removedSpecs.find((one) => one.name === name))?.witnesses;
  return { spec, replay: replays?.find((one) => one.id === id) };
}

/** Without this rule, a change could weaken a check and take `--mutate` out of its own workflow. */
function isInDoubt(before: FaultResult, check: CheckResult | undefined, run: Run): boolean {
  const { spec, replay } = counterpartOf(before, run);
  const isKept = spec?.checks.some(({ fingerprint }) => fingerprint && fingerprint === check?.fingerprint);
  return replay?.verdict === 'pass' && !isKept;
}

function isLost(before: FaultResult, now: FaultResult | undefined, run: Run): boolean {
  const { spec, replay } = counterpartOf(before, run);
  if (now?.status === 'caught' || (run.scope.specs && !spec)) return false;
  // The check was edited or dropped, and the baseline's version still passes, so what it tested is still there.
  if (replay?.verdict === 'pass' && !replay.heals) return true;
  // A check that fails catches nothing, and its failure is already a reason of its own.
  if ((replay ?? spec?.checks.find(({ id }) => id === before.checks[0]))?.verdict === 'fail') return false;
  return now?.status === 'survived' || now?.status === 'uncovered';
}
