// The union of all steps, derived from the kinds that are declared in steps/.

import * as Type from 'typebox/type';
import { APPEARANCE } from './steps/appearance.ts';
import { CONTENT } from './steps/content.ts';
import { CONTROLS } from './steps/controls.ts';
import { EFFECTS } from './steps/effects.ts';
import { INPUT } from './steps/input.ts';
import { type Kind, RECORDER_FIELDS, requiringSome } from './steps/kind.ts';
import { NAVIGATION } from './steps/navigation.ts';
import { ONE_TIME } from './steps/one-time.ts';
import { QUANTITIES } from './steps/quantities.ts';
import { Target } from './steps/target.ts';

export type { Answer } from './steps/appearance.ts';
export type { Target };

export const ACTIONS = { ...INPUT, ...NAVIGATION, ...ONE_TIME };
export const EXPECTATIONS = { ...CONTENT, ...QUANTITIES, ...CONTROLS, ...EFFECTS, ...APPEARANCE };

export type ActionKind = keyof typeof ACTIONS;
export type ExpectationKind = keyof typeof EXPECTATIONS;

type FieldName<Kinds> = { [K in keyof Kinds]: Kinds[K] extends Kind<infer P> ? keyof P : never }[keyof Kinds];
type Located<Fields, On> = { [F in keyof Fields]: NonNullable<Fields[F]> extends Target ? On : Fields[F] };

/** The fields of the other kinds are typed as absent: `step.on` can be read on any step, and set only where it belongs. */
type Steps<Tag extends string, Kinds, On> = {
  [K in keyof Kinds]: Kinds[K] extends Kind<infer P>
    ? Record<Tag, K> &
        Located<Type.Static<Type.TObject<P>>, On> & { [F in Exclude<FieldName<Kinds>, keyof P>]?: undefined } & {
          legacy?: { in?: string; value?: string; values?: string[]; n?: number };
        }
    : never;
};

/** `On` is a `Target` in a recording, and a ref when the browser is asked to act. */
export type Action<On = Target> = Steps<'do', typeof ACTIONS, On>[ActionKind];
export type Expectation<On = Target> = Steps<'expect', typeof EXPECTATIONS, On>[ExpectationKind];
export type ActionOf<K extends ActionKind, On = Target> = Extract<Action<On>, { do: K }>;
export type ExpectationOf<K extends ExpectationKind> = Extract<Expectation, { expect: K }>;
export type Step = Action | Expectation;

export function isAction(step: Step): step is Action {
  return 'do' in step;
}

/** The schemas of the fields that say what a step of this kind means, by name. */
export function fieldsOf(step: Step): [name: string, schema: object][] {
  const { fields }: Kind = isAction(step) ? ACTIONS[step.do] : EXPECTATIONS[step.expect];
  return Object.entries(fields).filter(([name]) => !RECORDER_FIELDS.includes(name));
}

/** The order in which a step's fields are written. Any others follow. */
export const FIELD_ORDER = [
  'do',
  'expect',
  'not',
  'on',
  'to',
  'in',
  'value',
  'dismiss',
  'peers',
  'values',
  'n',
  'aliases',
];

const LEGACY = {
  description: 'Data that an older lock had on this step. Only the fingerprint uses it.',
  type: 'object',
};

export function schemaOf(tag: 'do' | 'expect', name: string, { summary, fields, either, someOf }: Kind): object {
  return {
    ...Type.Object({ [tag]: Type.Literal(name), ...fields, legacy: Type.Optional(Type.Unsafe(LEGACY)) }),
    description: summary,
    additionalProperties: false,
    ...requiringSome({ fields, either, someOf }),
  };
}

/** Conditions in place of `oneOf`, so that a wrong step gets the error of its own kind and not one from every kind. */
function unionOf(tag: 'do' | 'expect', kinds: Record<string, Kind>): object {
  const description = 'A step is an action, with "do", or an expectation, with "expect".';
  return {
    required: [tag],
    properties: { [tag]: { description, enum: Object.keys(kinds) } },
    allOf: Object.entries(kinds).map(([name, kind]) => ({
      if: { not: { required: [tag], properties: { [tag]: { const: name } } } },
      else: schemaOf(tag, name, kind),
    })),
  };
}

/** A schema that holds `Step` needs these as its `definitions`. */
export const STEP_DEFINITIONS = {
  target: Target,
  action: unionOf('do', ACTIONS),
  expectation: unionOf('expect', EXPECTATIONS),
};

export const Step = Type.Unsafe<Step>({
  type: 'object',
  if: { not: { required: ['expect'] } },
  // biome-ignore lint/suspicious/noThenProperty: this is the JSON Schema keyword.
  then: { $ref: '#/definitions/action' },
  else: { $ref: '#/definitions/expectation' },
});

/** A step as one would tell it to a person. */
export function describeStep(step: Step): string {
  if (!isAction(step)) return `Expect ${describeExpectation(step)}`;
  return ACTIONS[step.do].describe(step as never) + (step.dismiss ? ', and cancel the dialog' : '');
}

/** Completes "Expect ...". */
export function describeExpectation(step: Expectation): string {
  const where = isAboutList(step) ? 'in the list' : 'beside';
  return EXPECTATIONS[step.expect].describe(step as never) + (step.in === undefined ? '' : `, ${where} "${step.in}"`);
}

/** Whether the expectation reads the rows of one list, which is then what its `in` names. */
export function isAboutList({ expect, position }: Expectation): boolean {
  return expect === 'rows' || expect === 'sorted' || position !== undefined;
}
