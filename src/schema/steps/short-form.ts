// Steps as people write and read them, in checks files, logins and locks: `click: Save`, `{ fill: Title, value: Hi }`.
// The kind's name is a key, whose value is the kind's main field. The control's other fields stand beside it.

import * as Type from 'typebox/type';
import { ACTIONS, EXPECTATIONS, FIELD_ORDER, isAction, type Step } from '../step.ts';
import { type Kind, requiringSome, TARGET_REF } from './kind.ts';
import { ANY_ROLE, Target } from './target.ts';

type Fields = Record<string, unknown>;

/** A step that needs no field, such as `reload`, may be its keyword alone. */
export type ShortStep = string | Fields;

interface Keyword {
  tag: 'do' | 'expect';
  name: string;
  kind: Kind;
}

function keywordsOf(tag: Keyword['tag'], kinds: Record<string, Kind>): [string, Keyword][] {
  return Object.entries(kinds).map(([name, kind]) => [kind.keyword ?? name, { tag, name, kind }]);
}

export const KEYWORDS = new Map([...keywordsOf('do', ACTIONS), ...keywordsOf('expect', EXPECTATIONS)]);

/** Gives the step that a valid short form stands for. */
export function fromShortForm(short: ShortStep): Step {
  const given = typeof short === 'string' ? { [short]: null } : short;
  const keyword = Object.keys(given).find((key) => KEYWORDS.has(key)) ?? '';
  const { tag, name, kind } = KEYWORDS.get(keyword) as Keyword;
  const { [keyword]: main, role, via, within, near, nth, ...fields } = given;
  if (kind.main && main !== null && main !== true) {
    const any = (main as Fields).any;
    fields[any ? 'values' : kind.main] = any ?? main;
  }
  const { in: row, ...withoutRow } = fields;
  const isControlsRow = !('in' in kind.fields);
  const step = isControlsRow ? withoutRow : fields;
  if ('on' in step) step.on = targetOf(step.on, { role, via, within, near, nth, in: isControlsRow ? row : undefined });
  if ('to' in step) step.to = targetOf(step.to, {});
  return present({ [tag]: name, ...step }) as Step;
}

function targetOf(control: unknown, beside: Fields): Fields {
  const given = typeof control === 'string' ? { name: control } : (control as Fields);
  const { role = ANY_ROLE, name, in: row, ...rest } = { ...beside, ...given };
  return present({ role, name, ...rest, near: rest.near ?? row });
}

export function toShortForm(step: Step): ShortStep {
  const { do: _do, expect: _expect, on, to, ...fields } = step as Fields & Pick<Step, 'on'> & { to?: Target };
  const name = isAction(step) ? step.do : step.expect;
  const kinds: Record<string, Kind> = isAction(step) ? ACTIONS : EXPECTATIONS;
  const { keyword = name, main = '', fields: declared } = kinds[name] as Kind;
  const { name: control, ...beside } = on ? shortTarget(on, 'in' in declared) : { name: undefined };
  const destination = to && shortTarget(to, false);
  Object.assign(fields, {
    on: control,
    to: destination && Object.keys(destination).length === 1 ? to.name : destination,
  });
  const isAny = main === 'value' && fields.value === undefined;
  const { [isAny ? 'values' : main]: first, not, ...rest } = fields;
  const ordered = Object.fromEntries([...FIELD_ORDER, ...Object.keys(rest)].map((key) => [key, rest[key]]));
  const others = present({ ...ordered, not, ...beside });
  if (first === undefined && Object.keys(others).length === 0) return keyword;
  return { [keyword]: isAny ? { any: first } : (first ?? null), ...others };
}

function shortTarget({ name, role, within, via, near, nth }: Target, hasOwnIn: boolean): Fields {
  const row = { [hasOwnIn ? 'near' : 'in']: near };
  return present({ name, ...row, role: role === ANY_ROLE ? undefined : role, within, via, nth });
}

/** A flag is `true` or left out. */
function present(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== false));
}

interface Schema {
  type?: string | string[];
  description?: string;
  const?: unknown;
  $ref?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
}

const { name: _name, ...TARGET_FIELDS } = Target.properties;
const NAME = { type: 'string', description: "The control's visible name." };
const CONTROL_FIELDS = {
  in: { type: 'string', description: 'Text of the row, card or section that holds the control.' },
  ...TARGET_FIELDS,
  role: { type: 'string', description: "The control's role, such as button or link." },
  nth: { ...TARGET_FIELDS.nth, description: 'Which of several equal controls, counted from 0.' },
};

function shortField(field: Schema): object {
  if (field.const === true) return { type: 'boolean', description: field.description };
  if (field.$ref !== TARGET_REF) return field;
  const properties = { name: NAME, ...CONTROL_FIELDS };
  return { ...NAME, type: ['string', 'object'], properties, required: ['name'], additionalProperties: false };
}

function mainField({ main = '', fields, summary }: Kind): object {
  const field = fields[main];
  if (!field) return { description: summary, type: ['null', 'boolean'], not: { const: false } };
  if (main === 'on' || main === 'in')
    return { description: summary, type: Type.IsOptional(field) ? ['string', 'null'] : 'string' };
  if (!Type.IsOptional(field)) return { ...field, description: summary };
  const any = { properties: { any: fields.values }, required: ['any'], additionalProperties: false };
  return { ...field, ...any, description: summary, type: ['string', 'object'] };
}

function shortSchema(keyword: string, kind: Kind): Schema {
  const fields = Object.entries(kind.fields).filter(([key]) => key !== kind.main && key !== 'peers');
  const properties = {
    [keyword]: mainField(kind),
    ...('on' in kind.fields && CONTROL_FIELDS),
    ...Object.fromEntries(fields.map(([key, field]) => [key, shortField(field)])),
  };
  const required = fields.filter(([, field]) => !Type.IsOptional(field)).map(([key]) => key);
  return {
    type: 'object',
    properties,
    required,
    additionalProperties: false,
    ...requiringSome({ fields: kind.fields, someOf: kind.someOf }),
  } as Schema;
}

/** The schema of each kind's short form, by keyword. */
export const SHORT_SCHEMAS = new Map([...KEYWORDS].map(([keyword, { kind }]) => [keyword, shortSchema(keyword, kind)]));
export type { Schema as ShortSchema };

/** For editors. The reader finds each step's kind by itself, which gives clearer errors and compiles less. */
export function editorSchema(): object {
  const isBare = ([keyword, { properties, required }]: [string, Schema]): boolean =>
    required?.length === 0 &&
    !KEYWORDS.get(keyword)?.kind.someOf &&
    [properties?.[keyword]?.type].flat().includes('null');
  const kinds = [...SHORT_SCHEMAS].map(([keyword, schema]) => ({
    ...schema,
    required: [keyword, ...(schema.required ?? [])],
  }));
  const bare = [...SHORT_SCHEMAS].filter(isBare).map(([keyword]) => keyword);
  return { anyOf: [{ enum: bare }, ...kinds] };
}

/** The reader takes a number, `true` or `false` as the text that was typed, so an editor should accept them too. */
export function acceptingScalars<T extends object>(schema: T): T {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === 'type' && [value].flat().includes('string') ? [value, 'number', 'boolean'].flat() : value,
  );
}
