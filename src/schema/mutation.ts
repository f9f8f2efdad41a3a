// What `run --mutate` adds to a report.

import * as Type from 'typebox/type';
import { flag, oneOf, optional, text } from './fields.ts';
import { Count, Rate } from './metrics.ts';

/** The kinds of fault that are injected, the most serious first. */
export const OPERATORS = [
  'lost-write',
  'dropped-field',
  'missing-validation',
  'wrong-number',
  'missing-row',
  'stale-row',
  'wrong-value',
  'wrong-order',
  'missing-refusal',
  'missing-message',
  'dead-control',
] as const;
export type Operator = (typeof OPERATORS)[number];

/** Where checks or specs differ on a fault, the earliest of their statuses stands. */
export const STATUSES = ['caught', 'no-effect', 'survived', 'uncovered'] as const;

export const FaultResult = Type.Object({
  id: text('The same on every host and in every run, for as long as the app names things alike.'),
  operator: oneOf(OPERATORS),
  description: text('What a user would meet, as one sentence of plain text without a full stop.'),
  status: oneOf(STATUSES),
  statusBefore: optional(oneOf(STATUSES, 'Its status without the checks that --update added, where that differs.')),
  checks: Type.Array(text(), { description: 'The id of the check that caught it, or of those that came closest.' }),
  spec: text('The spec that those checks belong to.'),
  page: text('The address at which it was seen, with * for ids.'),
  observed: optional(text('How the check that caught it failed.')),
  screenshot: optional(text('Of a survivor, relative to the output folder.')),
  heldOut: flag('It is never shown to the model that writes checks for survivors.'),
});
export type FaultResult = Type.Static<typeof FaultResult>;
export type FaultStatus = FaultResult['status'];

const tally = { score: Rate, caught: Count, survived: Count, uncovered: Count };
const Tally = Type.Object(tally);
export type Tally = Type.Static<typeof Tally>;

const texts = (description: string): Type.TArray<Type.TString> => Type.Array(text(), { description });

export const Mutation = Type.Object(
  {
    ...tally,
    faults: Type.Array(FaultResult, { description: 'The faults on the screens that the explorer reached.' }),
    unscored: Type.Array(FaultResult, {
      description: 'Faults that only checks reach. If they counted, deleting a check could raise the score.',
    }),
    heldOut: Type.Object(tally, { description: 'The figures of the held-out faults alone.' }),
    skipped: texts('The ids of the faults that the budget or an outage left out.'),
    strengthened: optional(
      Type.Object(
        { checks: texts('The ids of the new checks.'), before: Tally, heldOutBefore: Tally },
        { description: 'What --update added, and the figures without it.' },
      ),
    ),
    warnings: texts("They are among the gate's warnings too."),
    notRun: optional(text('The outage that kept some faults from being tried.')),
  },
  { description: 'Present with --mutate. The score is caught / (caught + survived + uncovered).' },
);
export type Mutation = Type.Static<typeof Mutation>;

/** What came of injecting faults for one spec. */
export interface MutationRun extends Pick<Mutation, 'faults' | 'unscored' | 'skipped' | 'warnings' | 'notRun'> {
  strengthened?: { checks: string[] };
}
