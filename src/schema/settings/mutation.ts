import type * as Type from 'typebox/type';
import { optional } from '../fields.ts';
import { integer, number, section } from './fields.ts';

export const MutationSettings = section('The budget of `run --mutate`.', {
  maxFaults: integer('The most faults that are scored for one spec. The sample is the same in every run.', {
    minimum: 1,
    default: 100,
  }),
  minutes: optional(
    number('No further fault is started after this time. Faults are tried in a fixed order.', {
      exclusiveMinimum: 0,
    }),
  ),
  maxNewChecks: integer('With `--update`: the most checks that the model tries to write for one spec.', {
    minimum: 0,
    default: 20,
  }),
});
export type MutationSettings = Type.Static<typeof MutationSettings>;
