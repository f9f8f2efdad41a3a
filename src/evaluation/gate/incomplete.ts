import type { Report, SpecReport } from '../../schema/report.ts';
import { groupBy } from '../../utils/group.ts';
import { plural } from '../../utils/text.ts';
import { itemOptionsIn } from '../scoring/items.ts';
import { hasVerdicts } from './baseline.ts';
import type { ScoredRun } from './compare.ts';

/** What was not run, and why. */
export function outagesIn({ specs, removedSpecs = [] }: ScoredRun): string[] {
  const all: (Pick<SpecReport, 'name'> & Partial<SpecReport>)[] = [...specs, ...removedSpecs];
  return all.flatMap(({ name, checks = [], witnesses = [], notRun, matchOutage }) => [
    ...(notRun ? [`${name}: ${notRun}`] : []),
    ...[...groupBy([...checks, ...witnesses], (check) => check.notRun)].map(
      ([why, lost]) => `${name}: ${plural(lost.length, 'check')} not run: ${why}`,
    ),
    ...(matchOutage === undefined ? [] : [`${name}: the model could not match every check: ${matchOutage}`]),
  ]);
}

/** A run that gives no verdict where one is due is never a pass. */
export function missingVerdictsIn(run: ScoredRun, baseline: Report | undefined): string[] {
  const optionsOf = itemOptionsIn(run);
  const isList = (spec: SpecReport): boolean =>
    spec.checks.length > 0 && optionsOf(spec).listOnly === true && (run.mode === 'score' || run.mode === 'checklist');
  if (!run.scope.shard && !run.specs.some((spec) => hasVerdicts(spec) || isList(spec))) return ['Nothing was tested.'];
  if (run.mode === 'checklist') return [];
  const decided = new Set(baseline?.specs.filter(hasVerdicts).map(({ name }) => name));
  return run.specs
    .filter((spec) => isList(spec) && decided.has(spec.renamedFrom ?? spec.name))
    .map(({ name }) => `${name}: the baseline has verdicts and these results have none, so only Coverage is compared.`);
}
