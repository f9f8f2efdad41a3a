// What a reviewer needs to know about one check that did not pass, as plain text.

import type { CheckResult } from '../../schema/check.ts';
import type { Report } from '../../schema/report.ts';
import { sourceInWords } from '../words.ts';
import type { Entry } from './entries.ts';

export type Fact = [label: string, value: string];

/** The facts that have a value. */
export function present(facts: [label: string, value: string | false | undefined][]): Fact[] {
  return facts.filter((fact): fact is Fact => Boolean(fact[1]));
}

/** The step at which the check ended early, counted from 1. Imported results and older reports do not say. */
export function stoppedAt({ outcome }: CheckResult): number | undefined {
  const inner = outcome?.status === 'not-replayed' ? outcome.replay : outcome;
  return inner?.status === 'failed' || inner?.status === 'blocked' ? inner.step : undefined;
}

export type StepState = 'done' | 'failed' | 'blocked' | 'not run';

/** A step has no state when the report does not tell how far the check got. */
export function stepsOf(check: CheckResult): { text: string; state?: StepState }[] {
  const stop = stoppedAt(check) ?? (check.outcome?.status === 'passed' ? Number.POSITIVE_INFINITY : undefined);
  const stopped = check.verdict === 'fail' ? 'failed' : 'blocked';
  return (check.steps ?? []).map((text, index) => {
    if (stop === undefined) return { text };
    return { text, state: index + 1 < stop ? 'done' : index + 1 === stop ? stopped : 'not run' };
  });
}

/** Where it stopped, what was expected and what was seen. */
export function factsOf(check: CheckResult): Fact[] {
  const { outcome, verdict, expected, observed, notRun } = check;
  if (outcome?.status === 'failed') {
    return present([
      ['Failed at', placeInWords(check, outcome.cause === 'unmet' || outcome.cause === 'broken-page')],
      ['Expected', outcome.expected],
      ['Seen', outcome.seen],
    ]);
  }
  return present([
    ['Stopped at', placeInWords(check, false)],
    ['Expected', expected],
    [verdict === 'blocked' ? 'Blocked' : 'Seen', observed],
    ['Not run', notRun],
  ]);
}

/** An expectation is easier to place by the action that came before it. */
function placeInWords(check: CheckResult, isExpectation: boolean): string | undefined {
  const { steps = [] } = check;
  const step = stoppedAt(check);
  if (step === undefined) return undefined;
  const before = isExpectation && steps.slice(0, step - 1).findLast((text) => !text.startsWith('Expect '));
  const place = step <= steps.length ? `step ${step} of ${steps.length}` : `step ${step}`;
  return before ? `${place}, after: ${before}` : place;
}

/** The words that demand the behaviour, and where they stand. */
export function requirementOf({ spec, check }: Entry): string | undefined {
  const source = check?.source;
  if (!source?.quote) return source && sourceInWords(source);
  const place = source.kind === 'spec' ? spec.path : [source.kind, source.ref].filter(Boolean).join(' ');
  return place ? `“${source.quote}” (${place})` : `“${source.quote}”`;
}

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/;

/** The command that runs this check alone. There is none for imported results, or for a recording that the lock lacks. */
export function reproduceCommand({ mode, target }: Report, entry: Entry): string | undefined {
  const { spec, check, isBaselineReplay } = entry;
  if (mode !== 'run' || !check?.origin || isBaselineReplay) return undefined;
  // An app on loopback was started for that one run, so its port means nothing later.
  const url = target && !LOOPBACK.test(target) ? ['--url', target] : [];
  return ['specgate', 'run', '--spec', spec.name, '--check', check.id, ...url].map(shellWord).join(' ');
}

/** People paste commands into a shell, and the names in them come from a pull request. */
function shellWord(text: string): string {
  return /^[\p{L}\p{N}_./:-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A report can come from a pull request, so a file is linked only by a plain path inside the output folder. */
export function hrefOf(path = ''): string | undefined {
  const parts = path.split('/');
  const isInside = parts.every((part) => /^[^\\\p{C}]+$/u.test(part) && part !== '..');
  return isInside ? parts.map(encodeURIComponent).join('/') : undefined;
}

/** Where the baseline's screenshot of a check is copied to, if the baseline has one. */
export function baselineScreenshotPath(screenshot: string): string {
  return screenshot.replace(/(\.\w+)?$/, '.baseline$1');
}
