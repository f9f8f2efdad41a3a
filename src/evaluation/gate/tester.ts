import type { Verdict } from '../../schema/check.ts';
import type { ItemRef, ItemResult } from '../../schema/report.ts';
import type { GateSettings } from '../../schema/settings.ts';
import { count, sum } from '../../utils/group.ts';
import { plural } from '../../utils/text.ts';
import { isRight, isWrong } from '../scoring/items.ts';
import type { Comparison } from './align.ts';
import { ENOUGH_REPEATS, significantLoss } from './noise.ts';
import { type GateResult, listOf, nameOf, quote } from './result.ts';

/** One way in which a tester can be bad at an item. */
interface Figure {
  name: keyof GateSettings['tolerance'];
  label: string;
  /** The verdict of the items that it is about, unless it is about all. */
  truth?: 'pass' | 'fail';
  bad(result: ItemResult): boolean;
  badRepeat(verdict: Verdict | null): boolean;
}

const FIGURES: Figure[] = [
  {
    name: 'fn',
    label: 'Missed defects (FN)',
    truth: 'fail',
    bad: ({ cell }) => cell === 'fn',
    badRepeat: (verdict) => verdict !== 'fail',
  },
  {
    name: 'fp',
    label: 'False alarms (FP)',
    truth: 'pass',
    bad: ({ cell }) => cell === 'fp',
    badRepeat: (verdict) => verdict === 'fail',
  },
  {
    name: 'covered',
    label: 'Items that no check covers',
    bad: ({ covered }) => !covered,
    badRepeat: (verdict) => verdict === null,
  },
];

export function gotWorse(before: ItemResult, now: ItemResult): boolean {
  return (isRight(before) && isWrong(now)) || (before.covered && !now.covered);
}

/** The rules that hold the tester to the baseline. Each figure is judged alone. */
export function judgeTester(
  compared: Comparison[],
  settings: GateSettings,
  imported: boolean,
  result: GateResult,
): void {
  const caveat = imported ? ' These are imported results, so a change in the app would look the same.' : '';
  for (const figure of FIGURES) {
    const relevant = compared.filter(({ before, now }) => !figure.truth || (before.cell && now.cell));
    const tolerance = settings.tolerance[figure.name];
    const sampled = relevant.filter((each) => repeated(each) && concerns(figure, each));
    // Where all repeats agree there is no noise to allow for, and allowing for it would let a few real losses through.
    const noisy = sampled.some(({ before, now }) => varies(figure, before) || varies(figure, now));
    const counted = noisy ? relevant.filter((each) => !repeated(each)) : relevant;
    for (const loss of [
      byCount(figure, counted, tolerance, settings.strict),
      noisy && byRepeats(figure, sampled, tolerance),
    ]) {
      if (!loss) continue;
      const refs = loss.worse.map(refOf);
      const message = (names: string): string =>
        `${figure.label} ${loss.trend}. Worse: ${names}.${loss.fails ? caveat : ''}`;
      if (loss.fails) result.reasons.push({ kind: 'tester-regression', message, refs });
      else result.warnings.push(message(listOf(refs.map(nameOf))));
    }
  }

  for (const comparison of compared) {
    const { item, before, now } = comparison;
    const worse = gotWorse(before, now);
    if (!worse && !gotWorse(now, before)) continue;
    const [was, is] = [describe(before), describe(now)];
    result.changes.push({
      kind: worse ? 'tester-worse' : 'tester-better',
      ...refOf(comparison),
      message: `${quote(item.text)} was ${was}, and is now ${is}.`,
      before: was,
      after: is,
    });
  }
}

interface Loss {
  fails: boolean;
  trend: string;
  worse: Comparison[];
}

function byCount(figure: Figure, compared: Comparison[], tolerance: number, strict: boolean): Loss | undefined {
  const worse = compared.filter(({ before, now }) => !figure.bad(before) && figure.bad(now));
  if (worse.length === 0) return undefined;
  const was = count(compared, ({ before }) => figure.bad(before));
  const is = count(compared, ({ now }) => figure.bad(now));
  const rose = `rose from ${was} to ${is}`;
  if (is - was > tolerance) return { fails: true, trend: rose, worse };
  if (strict && worse.length > tolerance) {
    return { fails: true, trend: `gained ${plural(worse.length, 'item')}, and the gate is strict`, worse };
  }
  const trend = is > was ? `${rose}, within the tolerance of ${tolerance}` : 'did not rise, but are not the same items';
  return { fails: false, trend, worse };
}

function byRepeats(figure: Figure, own: Comparison[], tolerance: number): Loss | undefined {
  const loss = ({ before, now }: Comparison): number => badRate(figure, now) - badRate(figure, before);
  const losses = own.map(loss);

  const lost = own.filter((each) => loss(each) === 1);
  if (figure.name === 'fn' && lost.length - count(losses, (each) => each === -1) > tolerance) {
    return {
      fails: true,
      trend: `rose: ${plural(lost.length, 'defect')} went from always found to never found`,
      worse: lost,
    };
  }
  const worse = own.filter((each) => loss(each) > 0).sort((a, b) => loss(b) - loss(a));
  // Rounded, since thirds that cancel leave a trace in floating point.
  const rise = Number(sum(losses).toFixed(2));
  const rose = `rose by ${rise} in an average repeat`;
  if (rise > 0 && significantLoss(losses)) {
    const fails = rise > tolerance;
    return {
      fails,
      trend: `${rose}, ${fails ? 'more than chance explains' : `within the tolerance of ${tolerance}`}`,
      worse,
    };
  }
  return rise > 0 ? { fails: false, trend: `${rose}, which chance alone could explain`, worse } : undefined;
}

function concerns({ truth }: Figure, { item, before, now }: Comparison): boolean {
  return !truth || (item.verdict === truth && !before.stale && !now.stale);
}

function badRate(figure: Figure, { repeats = [] }: ItemResult): number {
  return count(repeats, figure.badRepeat) / repeats.length;
}

function varies(figure: Figure, result: ItemResult): boolean {
  return ![0, 1].includes(badRate(figure, result));
}

function repeated({ before, now }: Comparison): boolean {
  return [before, now].every(({ repeats = [] }) => repeats.length >= ENOUGH_REPEATS);
}

function refOf({ spec, item }: Comparison): ItemRef {
  return { spec, item: item.id };
}

function describe({ cell, covered, predicted }: ItemResult): string {
  if (!covered) return cell === 'fn' ? 'missed (on no check)' : 'on no check';
  if (predicted === 'blocked') return cell === 'fn' ? 'missed (blocked)' : 'blocked';
  return cell ? { tp: 'found', fp: 'a false alarm', fn: 'missed', tn: 'rightly passed' }[cell] : 'listed';
}
