// What declaring a kind of step takes. Its type, its schema, its line in the prompt and its row in the docs follow from it.

import * as Type from 'typebox/type';
import { flag, optional, text } from '../fields.ts';
import type { Target } from './target.ts';

export interface Kind<P extends Type.TProperties = Type.TProperties> {
  /** What it does or asserts, for docs/steps.md and for editors. */
  summary: string;
  /** What the model is told after the kind's name. A kind without this is not offered to the model. */
  prompt?: string;
  fields: P;
  /** Two optional fields of which a step needs at least one. */
  either?: readonly [string, string];
  /** The same for more fields. The description of the first names the others, since an error shows it. */
  someOf?: readonly string[];
  /** Its name in the short form, where that differs. */
  keyword?: string;
  /** The field that the short form writes after the kind's name, as `on` is in `click: Save`. */
  main?: string;
  /** An action as an instruction, or the words of an expectation that follow "Expect". */
  describe(step: never): string;
}

type Fields<P extends Type.TProperties> = Type.Static<Type.TObject<P>>;

interface Declaration<P extends Type.TProperties, Common>
  extends Omit<Kind<P>, 'either' | 'someOf' | 'main' | 'describe'> {
  either?: readonly [keyof P & string, keyof P & string];
  someOf?: readonly (keyof P & string)[];
  main?: keyof P & string;
  describe(step: Fields<P> & Common): string;
}

const dismiss = flag('Cancel a native dialog that this opens. Otherwise it is accepted.');
const not = flag('The opposite must hold.');

export function action<P extends Type.TProperties>(
  kind: Declaration<P, unknown>,
): Kind<P & { dismiss: typeof dismiss }> {
  return { ...kind, fields: { ...kind.fields, dismiss } };
}

export function expectation<P extends Type.TProperties>(
  kind: Declaration<P, { not?: true }>,
): Kind<P & { not: typeof not }> {
  return { ...kind, fields: { ...kind.fields, not } };
}

export const TARGET_REF = '#/definitions/target';

export function target(description: string): Type.TUnsafe<Target> {
  return Type.Unsafe<Target>({ description, $ref: TARGET_REF });
}

const peers = optional(text('A digest of the like controls beside this one, so that a heal can tell them apart.'));

export const ON = { on: target('The control.'), peers };
export const MAYBE_ON = { on: optional(ON.on), peers };
export const IN = { in: optional(words('Look only in the row, card or section that holds this text.')) };

export const IN_LIST = {
  in: optional(words("The list's heading or label, one of its columns, or text of one of its rows.")),
};

/** The fields that the recorder works out. They say how to find or judge something again, and not what a step means. */
export const RECORDER_FIELDS = ['peers', 'aliases', 'answer'];

/** The part of a schema that asks for at least one of the fields. Its error is that the first one is missing. */
export function requiringSome({ fields, either, someOf }: Partial<Kind>): object {
  const [first, ...others] = either ?? someOf ?? [];
  const conditions = others.map((key) => ({ required: [key] }));
  if (first === undefined) return {};
  if (either) return { if: conditions[0], else: { required: [first] } };
  return { if: { anyOf: conditions }, else: { required: [first], properties: { [first]: fields?.[first] } } };
}

/** Text that is not blank, which every page would match. */
export function words(description: string): Type.TString {
  return text(description, { pattern: '\\S' });
}

/** `value`, `values` or both: any one of the texts will do. */
export function anyText(one: Type.TString): {
  value: Type.TOptional<Type.TString>;
  values: Type.TOptional<Type.TArray<Type.TString>>;
} {
  return {
    value: optional(one),
    values: optional(Type.Array(one, { description: 'Several, of which any one will do.', minItems: 1 })),
  };
}

export function textsOf({ value, values = [] }: { value?: string; values?: string[] }): string[] {
  return value === undefined ? values : [value, ...values];
}

export function quoted(texts: string[], joint = ' or '): string {
  return texts.map((it) => `"${it}"`).join(joint);
}

export function to(step: { not?: true }): string {
  return step.not ? 'not to' : 'to';
}
