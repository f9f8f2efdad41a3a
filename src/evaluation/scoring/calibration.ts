import pLimit from 'p-limit';
import type { SpecRun } from '../../schema/check.ts';
import { Outage } from '../../schema/errors.ts';
import type { Golden } from '../../schema/golden.ts';
import type { Model } from '../../schema/model.ts';
import type { Metrics, ScoredCheck, SpecReport } from '../../schema/report.ts';
import { InputError } from '../../utils/errors.ts';
import { count, sum } from '../../utils/group.ts';
import { clip, oneLine, plural } from '../../utils/text.ts';
import { reviewed, scoreItems } from './items.ts';
import { matchChecks, SPECS_AT_ONCE } from './match.ts';
import { metricsOf, pooledMetrics, ratio } from './metrics.ts';
import { pinnedItems } from './pins.ts';

export interface Disagreement {
  spec: string;
  check: string;
  text: string;
  pinned: string | null;
  matched: string | null;
}

/** A pooled figure by the pins and by the matcher, and the mean distance between the two in one spec. */
export interface Shift {
  pinned: number | null;
  matched: number | null;
  meanError: number | null;
}

export interface Calibration {
  format: 1;
  /** The model's name, or `null` for text similarity. */
  model: string | null;
  specs: number;
  checks: number;
  agreed: number;
  agreement: number;
  coverage: Shift;
  f1: Shift;
  disagreements: Disagreement[];
}

/** Hides every pin from the matcher, and compares its choices with them. */
export async function calibrate(runs: SpecRun[], goldens: Golden[], model: Model | null): Promise<Calibration> {
  const goldenOf = new Map(goldens.map((golden) => [golden.spec, golden]));
  const cases = runs.flatMap((run) => {
    const golden = goldenOf.get(run.name);
    const pins = golden && pinnedItems(run.checks, golden);
    return golden && pins?.size ? [{ run, golden, pins }] : [];
  });
  if (cases.length === 0) {
    throw new InputError(
      'No check is pinned, so there is nothing to measure against. ' +
        'Give checks a "golden" key in the results, or pin them with specgate accept.',
    );
  }

  const trials = await pLimit(SPECS_AT_ONCE).map(cases, async ({ run, golden, pins }) => {
    const items = reviewed(golden).map(({ pins: _pins, ...item }) => item);
    const bare = run.checks.map(({ pin: _pin, ...check }) => check);
    const { checks, matchOutage } = await matchChecks(bare, { ...golden, items, unmatched: [] }, { model });
    if (matchOutage !== undefined) throw new Outage('model', `The model could not match ${run.name}: ${matchOutage}`);

    const truth = ({ id, golden: chosen }: ScoredCheck): string | null =>
      pins.has(id) ? (pins.get(id) ?? null) : chosen;
    const listOnly = checks.every(({ verdict }) => verdict === null);
    const score = (list: ScoredCheck[]): Pick<SpecReport, 'items' | 'checks'> => ({
      checks: list,
      items: scoreItems(items, list, { listOnly }),
    });
    return {
      pinned: score(checks.map((check) => ({ ...check, golden: truth(check) }))),
      matched: score(checks),
      disagreements: checks
        .map((check) => ({
          spec: run.name,
          check: check.id,
          text: check.text,
          pinned: truth(check),
          matched: check.golden,
        }))
        .filter(({ pinned, matched }) => pinned !== matched),
    };
  });

  function shift(name: keyof Metrics): Shift {
    const errors = trials.flatMap(({ pinned, matched }) => {
      const [a = null, b = null] = [pinned, matched].map(({ items, checks }) => metricsOf(items, checks)[name]);
      return a === null || b === null ? [] : [Math.abs(a - b)];
    });
    return {
      pinned: pooledMetrics(trials.map(({ pinned }) => pinned))[name],
      matched: pooledMetrics(trials.map(({ matched }) => matched))[name],
      meanError: ratio(sum(errors), errors.length),
    };
  }

  const disagreements = trials.flatMap((trial) => trial.disagreements);
  const checks = sum(cases.map(({ pins }) => pins.size));
  const agreed = checks - disagreements.length;
  return {
    format: 1,
    model: model?.name ?? null,
    specs: cases.length,
    checks,
    agreed,
    agreement: agreed / checks,
    coverage: shift('coverage'),
    f1: shift('f1'),
    disagreements,
  };
}

const SHOWN = 20;

export function describeCalibration(result: Calibration): string {
  const { disagreements } = result;
  const percent = (rate: number | null): string => (rate === null ? 'n/a' : `${(rate * 100).toFixed(1)}%`);
  const moved = (label: string, { pinned, matched, meanError }: Shift): string =>
    `${label}${percent(pinned)} by the pins, ${percent(matched)} by the matcher` +
    (meanError === null ? '' : `; ${(meanError * 100).toFixed(1)} points apart in an average spec`);
  const missed = count(disagreements, ({ matched }) => matched === null);
  const spurious = count(disagreements, ({ pinned }) => pinned === null);
  const rows = disagreements
    .slice(0, SHOWN)
    .map(
      ({ spec, check, text, pinned, matched }) =>
        `  ${spec}/${check}: pinned to ${pinned ?? 'nothing'}, matched to ${matched ?? 'nothing'}: ${clip(oneLine(text), 70)}`,
    );
  return [
    `Matcher    ${result.model ?? 'text similarity (approximate)'}`,
    `Agreement  ${percent(result.agreement)}: ${result.agreed} of ${plural(result.checks, 'pinned check')} in ${plural(result.specs, 'spec')}`,
    `Errors     ${missed} left unmatched, ${spurious} matched needlessly, ${disagreements.length - missed - spurious} given another item`,
    moved('Coverage   ', result.coverage),
    moved('F1         ', result.f1),
    ...(rows.length > 0 ? ['', 'Disagreements', ...rows] : []),
    ...(disagreements.length > SHOWN ? [`  and ${disagreements.length - SHOWN} more: --json lists them all`] : []),
  ].join('\n');
}
