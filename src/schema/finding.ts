import * as Type from 'typebox/type';
import { closed, flag, oneOf, text } from './fields.ts';

/** Most serious first. */
export const SEVERITIES = ['critical', 'major', 'minor'] as const;
export const Severity = oneOf(
  SEVERITIES,
  'critical: data is lost or exposed, or a main flow cannot be finished. major: a feature gives a wrong result, or a rule is not enforced. minor: wording, looks or convenience.',
);
export type Severity = Type.Static<typeof Severity>;

export const FindingKind = oneOf(
  ['defect', 'suggestion'],
  'defect: the app breaks a requirement, or a rule that its users rely on. suggestion: it works, and could be better.',
);
export type FindingKind = Type.Static<typeof FindingKind>;

export const RecordedFinding = closed(
  {
    key: text('Names the cause. The checks of a spec that have the same key are one finding.', { minLength: 1 }),
    title: text('What is wrong, in one line.', { minLength: 1 }),
    severity: Severity,
    kind: FindingKind,
  },
  { description: 'For a Fail: how to report it. It has no effect on verdicts, figures or the gate.' },
);
export type RecordedFinding = Type.Static<typeof RecordedFinding>;

export const Finding = Type.Object(
  {
    id: text('The same from run to run, for as long as the cause is.'),
    title: text(),
    severity: Severity,
    kind: FindingKind,
    checks: Type.Array(text(), { description: 'The ids of its failed checks. `refs` gives their specs.' }),
    steps: Type.Array(text(), { description: 'The shortest steps that show it, up to the one that fails.' }),
    refs: Type.Array(
      Type.Object({
        spec: text(),
        check: text(),
        baselineReplay: flag("It is among the spec's `witnesses`, and not among its `checks`."),
      }),
      { description: 'Where each failure is in the report, starting with the one that gave the steps.' },
    ),
    inBaseline: flag('One of its checks failed at the same step in the baseline.'),
  },
  { description: 'The failed checks that have one cause.' },
);
export type Finding = Type.Static<typeof Finding>;
