import type { Approval, Report, SpecReport } from '../../schema/report.ts';
import type { GateSettings } from '../../schema/settings.ts';
import { compareText } from '../../utils/group.ts';
import { findingsOf } from '../findings/findings.ts';
import { diagnose } from '../scoring/diagnosis.ts';
import { itemOptionsIn, reviewed, scoreItems } from '../scoring/items.ts';
import { meanRates, pooledMetrics, withMetrics } from '../scoring/metrics.ts';
import { pinsIn } from '../scoring/pins.ts';
import { settleFlaky } from './app.ts';
import { applyApprovals } from './approvals.ts';
import type { Baseline, NoBaseline } from './baseline.ts';
import { baselineName, compare, type ScoredRun, selects } from './compare.ts';
import { missingVerdictsIn, outagesIn } from './incomplete.ts';
import { appliedSettings, judgeLimits } from './limits.ts';
import { judgeMutation } from './mutation.ts';
import { type GateResult, listOf, quote } from './result.ts';
import { judgeWritten } from './written.ts';

/** What a run is judged by. */
export interface GateInput {
  baseline: Baseline | NoBaseline;
  settings: GateSettings;
  approvals: Approval[];
}

/** What a report says of its run. `mode` is `checklist` only under `--checklist-only`. */
export type RunFacts = Pick<
  Report,
  'mode' | 'scope' | 'commit' | 'suite' | 'target' | 'tester' | 'removedSpecs' | 'mutation'
> & {
  /** Outages of the whole run. Those in a `notRun` are found without being repeated here. */
  incomplete?: string[];
};

export type MatchedSpec = Omit<SpecReport, 'items' | 'metrics' | 'benchmark'>;

type MatchedRun = RunFacts & Pick<Report, 'usage'> & Pick<ScoredRun, 'whole'> & { specs: MatchedSpec[] };

/** Scores a run and applies the gate: a pure function of the run, the baseline, the settings and the approvals. */
export function judge(matched: MatchedRun, { baseline, settings, approvals }: GateInput): Report {
  const { mode, scope, commit, suite, target, tester, usage, removedSpecs, mutation } = matched;
  const { report: before } = baseline;
  const optionsOf = itemOptionsIn(matched);
  const baselineSpecs = new Map(before?.specs.map((spec) => [spec.name, spec]));
  const earlier = (spec: MatchedSpec): SpecReport | undefined => baselineSpecs.get(baselineName(spec, baselineSpecs));
  const scored = matched.specs.map((spec) => {
    const checks = settleFlaky(spec, earlier(spec));
    return withMetrics({ ...spec, checks, items: scoreItems(reviewed(spec.golden), checks, optionsOf(spec)) });
  });
  const run: ScoredRun = { ...matched, specs: scored.sort((a, b) => compareText(a.name, b.name)) };

  const result: GateResult = {
    reasons: [],
    changes: [],
    warnings: baseline.report ? [] : [baseline.why],
    incomplete: [...(matched.incomplete ?? []), ...outagesIn(run), ...missingVerdictsIn(run, before)],
  };
  const applied = appliedSettings(settings, before?.settings, result);
  const specs = before ? compare(run, before, applied, result) : run.specs;
  for (const { name, notes = [] } of specs) result.warnings.push(...notes.map((note) => `${name}: ${note}`));
  for (const spec of specs) listFlaky(spec, result);
  for (const spec of specs) if (!optionsOf(spec).partial) warnOfStrayPins(spec, result);
  if (mode === 'run') for (const spec of specs) judgeWritten(spec, earlier(spec), result);
  judgeMutation({ scope, specs, removedSpecs, mutation }, before, result);
  judgeLimits({ scope, specs, mutation }, applied, result);

  const { reasons, waived } = applyApprovals(result.reasons, approvals);
  const failed = reasons.length > 0 && !applied.informational;
  const paired = new Set(specs.map(earlier));
  const isInScope = (spec: SpecReport): boolean => paired.has(spec) || (!scope.shard && selects(scope, spec.name));
  return {
    format: 1,
    status: failed ? 'failed' : result.incomplete.length > 0 ? 'incomplete' : 'passed',
    incomplete: [...new Set(result.incomplete)],
    commit,
    suite,
    target,
    mode,
    scope,
    tester,
    settings,
    metrics: pooledMetrics(specs),
    benchmark: meanRates(specs.map(({ benchmark }) => benchmark)),
    diagnosis: diagnose(specs),
    findings: findingsOf({ specs, removedSpecs }, result.changes, before),
    specs,
    ...(removedSpecs?.length && { removedSpecs }),
    ...(mutation && { mutation }),
    gate: {
      reasons,
      waived,
      warnings: [...new Set(result.warnings)],
      changes: result.changes,
      applied,
      baseline: baseline.report
        ? {
            commit: baseline.report.commit,
            distance: baseline.distance,
            metrics: pooledMetrics(baseline.report.specs.filter(isInScope)),
          }
        : null,
    },
    usage,
  };
}

function listFlaky({ name, checks, witnesses = [] }: SpecReport, { changes }: GateResult): void {
  const flaky = [...witnesses, ...checks].filter((check) => check.flaky);
  for (const check of new Map(flaky.map((each) => [each.id, each])).values()) {
    const item = checks.find((each) => each === check)?.golden ?? undefined;
    const message = `${quote(check.text)} failed, then passed on the retry.`;
    changes.push({ kind: 'flaky', spec: name, item, check: check.id, message });
  }
}

function warnOfStrayPins({ golden, checks }: SpecReport, { warnings }: GateResult): void {
  if (!golden || checks.length === 0) return;
  const known = new Set(checks.flatMap(({ id, text }) => [id, text]));
  const strays = pinsIn(golden).flatMap(({ check }) => (known.has(check) ? [] : quote(check)));
  if (strays.length > 0) warnings.push(`${golden.path} pins checks that this run lacks: ${listOf(strays)}.`);
}
