import * as Type from 'typebox/type';
import { Check, Checklist, ItemClass, Recording, SOURCE_KINDS, TesterId } from './check.ts';
import { closed, nullable, oneOf, optional, text } from './fields.ts';
import { STEP_DEFINITIONS } from './step.ts';

export const StoredMatch = closed(
  {
    check: text(),
    golden: nullable(text('null is "matches nothing".')),
    digest: text("Of the check's text with the item's text or, for null, with all the golden's texts."),
    by: oneOf(['model', 'similarity']),
  },
  { description: 'A match that is reused while both texts are unchanged.' },
);
export type StoredMatch = Type.Static<typeof StoredMatch>;

export const Lock = closed(
  {
    format: Type.Literal(1, { description: 'The version of this file format.' }),
    spec: text("The spec's name.", { minLength: 1 }),
    ...Checklist.properties,
    matches: Type.Array(StoredMatch),
  },
  {
    $id: 'lock.schema.json',
    title: 'Specgate lock',
    description: "One spec's checklist, recordings and matches, as a report holds them. NAME.lock.json has this shape.",
    definitions: STEP_DEFINITIONS,
  },
);
export type Lock = Type.Static<typeof Lock>;

/** NAME.lock.yml, which holds the same as `Lock` in a form for review. */
export const LockFile = closed({
  format: Type.Integer({ const: 2 }),
  spec: Lock.properties.spec,
  tester: closed({ ...TesterId.properties, model: optional(text()) }),
  matches: optional(Type.Record(text(), text(), { description: 'Those of written checks, by id.' })),
  checks: nullable(Type.Array(Type.Object({}), { description: 'Entries of the kinds in LOCK_ENTRIES.' })),
});
export type LockFile = Type.Static<typeof LockFile>;

/** Stands for the paragraph of the checks that belong to none, such as probes. */
export const NO_PARAGRAPH = 'none';

const { id, text: checkText, user, needs, blocked } = Check.properties;
const { observed, page, finding } = Recording.properties;
const steps = optional(Type.Array(Type.Unknown()));

/** A paragraph or a quote holds for the checks that follow it. */
export const LOCK_ENTRIES = {
  paragraph: closed({
    paragraph: text("The paragraph's digest."),
    pending: optional(Type.Boolean({ description: 'No model has written checks for its present wording.' })),
    controls: optional(Type.Record(text(), text())),
  }),
  quote: closed({ quote: text() }),
  check: closed({
    ...{ id, text: checkText, user, needs, blocked, observed, page, finding, steps, control: steps },
    expected: optional(text()),
    class: optional(ItemClass),
    source: optional(text('Its kind, then its ref.', { pattern: `^(${SOURCE_KINDS.join('|')})( |$)` })),
    alone: optional(Type.Boolean()),
    match: optional(text()),
    verdict: optional(Recording.properties.verdict),
  }),
};
export type LockEntry<K extends keyof typeof LOCK_ENTRIES> = Type.Static<(typeof LOCK_ENTRIES)[K]>;
