import type { Check } from '../../schema/check.ts';
import type { Operator } from '../../schema/mutation.ts';
import { describeStep } from '../../schema/step.ts';
import { clip } from '../../utils/text.ts';
import type { Fault } from './types.ts';

const MAX_SPEC_LENGTH = 4000;

/** A fault stands for a family of bugs, and a check that is cut to fit the one fault would miss the others. */
const ADVICE: Partial<Record<Operator, string>> = {
  'lost-write': 'Reload straight after the action, then expect each of its effects.',
  'missing-validation':
    'Keep the other fields valid. Try it empty, with only spaces, and just outside each limit or format of the spec, and expect each exact error. Then see that the values just inside the limits are taken.',
  'missing-refusal': 'Try each reason for refusing that the spec gives, and expect each exact error.',
  'missing-message': 'Expect the exact message.',
  'wrong-number': 'Follow it through each action that should move it.',
  'wrong-value': 'Cover each kind of value that the spec gives it, in a new and in a changed record.',
  'stale-row': 'Expect both what stays and what goes.',
};

const CLASSES: Partial<Record<Operator, Check['class']>> = {
  'missing-validation': 'constraint',
  'missing-refusal': 'constraint',
  'missing-message': 'interaction',
  'wrong-number': 'content',
  'wrong-value': 'content',
  'wrong-order': 'content',
};

/** The check that a model is asked to record for a fault that went unnoticed, with advice on how. */
export function checkFor(fault: Fault, closest: Check | undefined, spec: string): { check: Check; hint: string } {
  const { id, operator, requirement, description, page, seen } = fault;
  const user = closest ? closest.user : seen?.user;
  const steps = closest?.recording?.steps.map(describeStep).join('; ');
  const check: Check = {
    id: id.replace(/^f-/, 'm-'),
    text: requirement,
    class: CLASSES[operator] ?? 'functionality',
    expected: requirement,
    source: { kind: 'rule', ref: operator },
    ...(user !== undefined && { user }),
  };
  const hint = [
    `Your check must fail on a version of the app with this bug, or one like it: ${description}.`,
    ADVICE[operator],
    'Expect exact texts and values, and all that each action changes. Do not use judged.',
    'It is kept only if it passes, so leave out whatever this app gets wrong.',
    `It is on ${page}${seen ? `, reached by: ${seen.path}` : ''}.`,
    steps && `These steps go there, but miss the bug: ${steps}.`,
    `The spec: ${clip(spec, MAX_SPEC_LENGTH)}`,
  ];
  return { check, hint: hint.filter(Boolean).join(' ') };
}
