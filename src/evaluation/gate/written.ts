// The rules for checks that people wrote. Such a check states what the app must do, so it gates with no baseline.

import type { ScoredCheck, SpecReport } from '../../schema/report.ts';
import { type GateResult, nameOf, quote } from './result.ts';

/** Runs after the comparison with the baseline, and adds only what that has not found. */
export function judgeWritten(spec: SpecReport, before: SpecReport | undefined, result: GateResult): void {
  for (const { id, text, why } of spec.skipped ?? []) {
    result.warnings.push(`${spec.name}/${id} is skipped: ${quote(text)}. The reason given is ${quote(why)}.`);
  }
  const judged = new Set(
    result.changes
      .filter(({ kind, spec: name }) => (kind === 'app-broke' || kind === 'newly-blocked') && name === spec.name)
      .map(({ check }) => check),
  );
  const failedBefore = new Set(before?.checks.filter(({ verdict }) => verdict === 'fail').map(({ key }) => key));
  for (const check of spec.checks.filter(({ id, origin }) => origin === 'written' && !judged.has(id))) {
    const ref = { spec: spec.name, item: check.golden ?? undefined, check: check.id };
    const name = nameOf({ spec: spec.name, check: check.id });
    if (check.verdict === 'blocked') {
      // Only a check with steps has a key. One without them may be waiting for a model.
      (check.key ? result.incomplete : result.warnings).push(
        `The written check ${name} could not run. ${check.observed}`,
      );
    }
    if (check.verdict !== 'fail' || isKnownDefect(check, spec)) continue;
    if (check.key !== undefined && failedBefore.has(check.key)) {
      result.warnings.push(`The written check ${name} fails, as it did on the baseline.`);
      continue;
    }
    const message = `The written check ${quote(check.text)} fails.`;
    result.changes.push({ kind: 'app-broke', ...ref, message, after: 'fail' });
    result.reasons.push({ kind: 'app-regression', message: `${nameOf(ref)}: ${message}`, refs: [ref] });
  }
}

/** Only a person can say that a failure is a known defect. A matcher's guess does not count. */
function isKnownDefect({ golden: item, match }: ScoredCheck, { golden }: SpecReport): boolean {
  const isChosen = match === 'pin' || match === 'equal';
  return isChosen && golden?.items.some(({ id, verdict }) => id === item && verdict === 'fail') === true;
}
