// Steps as a model asks for them. Weak models cannot follow a union of many kinds, so all actions share one flat shape,
// and so do all expectations. `faultOf` then holds each step to its kind.

import { Ajv } from 'ajv';
import * as Type from 'typebox/type';
import { closed, oneOf, optional, text } from '../fields.ts';
import {
  ACTIONS,
  type Action,
  type ActionKind,
  EXPECTATIONS,
  type Expectation,
  type ExpectationKind,
  FIELD_ORDER,
  schemaOf,
} from '../step.ts';
import { migrateStep } from './format-1.ts';
import { type Kind, RECORDER_FIELDS, TARGET_REF } from './kind.ts';

/** What a model can ask for that is not recorded, with its line in the prompt. `look` has a prompt of its own. */
const TOOLS = { find: 'search the page for value', restart: 'start afresh', look: undefined };
/** The recorder works these out. */
const RECORDED = [...RECORDER_FIELDS, 'optional'];

interface Aimed {
  /** A ref, or a control's name. */
  on?: string;
  in?: string;
  value?: string | number;
}

export interface AskedAction extends Aimed {
  do: ActionKind | keyof typeof TOOLS;
  to?: string;
  dismiss?: boolean;
}

export interface AskedExpectation extends Aimed {
  expect: ExpectationKind;
  not?: boolean;
  holds?: boolean;
}

export type AskedStep = AskedAction | AskedExpectation;

function offered(kinds: Record<string, Kind>): [string, Kind][] {
  return Object.entries(kinds).filter(([, { prompt }]) => prompt !== undefined);
}

export const ACTIONS_PROMPT = [
  ...offered(ACTIONS).map(([name, { prompt }]) => [name, prompt]),
  ...Object.entries(TOOLS),
]
  .flatMap(([name, hint]) => (hint === undefined ? [] : hint ? `${name} (${hint})` : name))
  .join(', ');

export const EXPECTATIONS_PROMPT = offered(EXPECTATIONS)
  .map(([name, { prompt }]) => `${name}: ${prompt}`)
  .join(' | ');

/** A field's plain JSON type, without the limits that differ from kind to kind. */
function loosened(key: string, { type = 'string' }: { type?: string }): object {
  if (key === 'value') return { type: ['string', 'number'] };
  if (type === 'array') return { type, maxItems: 30, items: { type: 'string', minLength: 1 } };
  return { type: type === 'integer' ? 'number' : type };
}

function flatSchema(tag: string, kinds: Record<string, Kind>, tools: string[], extra: Type.TProperties): object {
  const fields: Type.TProperties = Object.assign({}, ...offered(kinds).map(([, kind]) => kind.fields), extra);
  const keys = [...new Set([...FIELD_ORDER, ...Object.keys(fields)])].filter(
    (key) => fields[key] && !RECORDED.includes(key),
  );
  const properties = {
    [tag]: { enum: [...offered(kinds).map(([name]) => name), ...tools] },
    ...Object.fromEntries(keys.map((key) => [key, loosened(key, fields[key] as object)])),
  };
  return { type: 'object', properties, required: [tag], additionalProperties: false };
}

/** The schema of a list of steps. */
export function askedSteps(tools: string[]): Type.TArray<Type.TUnsafe<AskedStep>> {
  const anyOf = [
    flatSchema('do', ACTIONS, tools, { in: text() }),
    flatSchema('expect', EXPECTATIONS, [], { holds: Type.Boolean() }),
  ];
  return Type.Array(Type.Unsafe<AskedStep>({ anyOf }), { maxItems: 40 });
}

export const ExecuteReply = closed(
  {
    steps: askedSteps(Object.keys(TOOLS)),
    verdict: optional(oneOf(['pass', 'fail', 'blocked'])),
    observed: optional(text()),
    noticed: optional(text()),
  },
  { title: 'execute', description: "The model's reply in each turn of a check." },
);
export type ExecuteReply = Type.Static<typeof ExecuteReply>;

const BLIND_REPLY = {
  ...ExecuteReply,
  properties: { ...ExecuteReply.properties, steps: askedSteps(Object.keys(TOOLS).filter((tool) => tool !== 'look')) },
};

/** The schema of a reply, which offers `look` only when the model can be shown a screenshot. */
export function executeReply(vision: boolean): typeof ExecuteReply {
  return vision ? ExecuteReply : BLIND_REPLY;
}

function kindOf(asked: AskedStep): [name: string, kind: Kind | undefined] {
  const [name, kinds]: [string, Record<string, Kind>] =
    'do' in asked ? [asked.do, ACTIONS] : [asked.expect, EXPECTATIONS];
  return [name, kinds[name]];
}

/** The step with only the fields of its kind, and with its controls still as the model named them. */
export function draftOf(asked: AskedAction): Action<string>;
export function draftOf(asked: AskedExpectation): Expectation<string>;
export function draftOf(asked: AskedStep): object;
export function draftOf(asked: AskedStep): object {
  const fields = kindOf(asked)[1]?.fields ?? {};
  const given = Object.entries(asked)
    .map(([key, value]) => [key, key === 'value' ? String(value) : value])
    .filter(([key, value]) => key === 'value' || (value !== false && value.length !== 0));
  const step = Object.entries(migrateStep(Object.fromEntries(given)));
  return Object.fromEntries(step.filter(([key]) => key === 'do' || key === 'expect' || key in fields));
}

const ajv = new Ajv({ strict: false, meta: false, validateSchema: false });
const NAMED = { [TARGET_REF.replace(/.*\//, '')]: { type: 'string' } };

/** What is wrong with a step that the flat schema lets through, in words for the model. */
export function faultOf(asked: AskedStep): string | undefined {
  const [name, kind] = kindOf(asked);
  if (!kind) return undefined;
  if (name === 'judged' && !('holds' in asked)) return 'judged needs "holds".';
  if (!ajv.getSchema(name))
    ajv.addSchema({ ...schemaOf('do' in asked ? 'do' : 'expect', name, kind), definitions: NAMED }, name);
  const error = ajv.validate(name, draftOf(asked)) ? undefined : ajv.errors?.[0];
  if (!error) return undefined;
  if (error.keyword === 'enum') return `${name} takes one of: ${error.params.allowedValues.join(', ')}.`;
  const key: string = error.params.missingProperty ?? error.instancePath.split('/')[1];
  if (error.keyword === 'required' && kind.someOf?.includes(key))
    return `${name} needs one of: ${kind.someOf.join(', ')}.`;
  if (error.keyword === 'required')
    return `${name} needs "${kind.either?.includes(key) ? kind.either.join('" or "') : key}".`;
  return `${name} needs another "${key}". ${(kind.fields[key] as Type.TSchemaOptions).description}`;
}
