// report.json. Its objects are open, so that fields can be added without a new format.

import * as Type from 'typebox/type';
import { type CheckResult, ItemClass, Source, TesterId, type Verdict } from './check.ts';
import { Conditions } from './conditions.ts';
import { flag, nullable, oneOf, optional, text } from './fields.ts';
import { Finding } from './finding.ts';
import { Gate, StoredSettings } from './gate.ts';
import { type Lock, StoredMatch } from './lock.ts';
import { Count, Metrics, Rate, Rates, Spend } from './metrics.ts';
import type { Usage } from './model.ts';
import { Mutation } from './mutation.ts';
import { Outcome } from './outcome.ts';
import { Target } from './steps/target.ts';

export type { Approval, Change, Gate, ItemRef, Reason } from './gate.ts';
export type { Metrics, Rates } from './metrics.ts';

const definitions: Record<string, Type.TSchema> = {};

/** A schema that is used more than once is published, and compiled, once. */
function shared<S extends Type.TSchema>(name: string, schema: S): Type.TUnsafe<Type.Static<S>> {
  definitions[name] = schema;
  return Type.Unsafe<Type.Static<S>>({ $ref: `#/definitions/${name}` });
}

function mapOf<K extends string, S extends Type.TSchema>(values: S): Type.TUnsafe<Partial<Record<K, Type.Static<S>>>> {
  return Type.Unsafe({ type: 'object', additionalProperties: values });
}

function oneOfOrNull<const T extends string>(values: readonly T[], description: string): Type.TUnsafe<T | null> {
  return Type.Unsafe<T | null>({ description, enum: [...values, null] });
}

const texts = Type.Array(text());
const metrics = shared('metrics', Metrics);
const target = shared('target', Type.Object(Target.properties));
const matches = Type.Array(shared('match', Type.Object(StoredMatch.properties)));
const verdict = Type.Unsafe<Verdict | null>({ enum: ['pass', 'fail', 'blocked', null] });

const check = shared(
  'check',
  Type.Unsafe<CheckResult>(
    Type.Object({
      id: text(),
      text: text(),
      verdict,
      verdicts: optional(Type.Array(verdict, { maxItems: 1000, description: 'One for each repeat.' })),
      outcome: optional(Outcome),
      notRun: optional(text('The outage that kept it from running.')),
      pin: optional(nullable(text('Imported results only: the golden item that it is pinned to.'))),
      class: optional(ItemClass),
      source: optional(Type.Object(Source.properties)),
      expected: optional(text()),
      observed: optional(text()),
      steps: optional(texts),
      key: optional(text('Equal for two checks that run and are judged alike.')),
      fingerprint: optional(text()),
      basis: optional(oneOf(['asserted', 'judged'])),
      origin: optional(oneOf(['replayed', 'healed', 'new', 'written'])),
      why: optional(text()),
      heals: optional(Type.Array(Type.Object({ step: Count, before: target, after: target }))),
      confirmed: flag('It failed again in a fresh context.'),
      flaky: flag('It failed, then passed on the retry.'),
      cause: optional(text()),
      screenshot: optional(text()),
      trace: optional(text()),
    }),
  ),
);

const MatchOrigin = oneOf(['pin', 'stored', 'equal', 'model', 'similarity'], 'Absent when the spec has no golden.');
export type MatchOrigin = Type.Static<typeof MatchOrigin>;

const ScoredCheck = Type.Intersect([check, Type.Object({ golden: nullable(text()), match: optional(MatchOrigin) })]);
export type ScoredCheck = Type.Static<typeof ScoredCheck>;

const Miss = oneOf(['never-listed', 'judged-wrongly', 'blocked']);
export type Miss = Type.Static<typeof Miss>;

const ItemResult = Type.Object(
  {
    id: text(),
    checks: texts,
    predicted: verdict,
    repeats: optional(Type.Array(verdict, { description: 'One for each repeat, when there are several.' })),
    cell: oneOfOrNull(['tp', 'fp', 'fn', 'tn'], 'null when it was not run, or is in a checklist without verdicts.'),
    miss: optional(Miss),
    stale: optional(oneOf(['fixed', 'broke'], 'The app changed, so the item is scored against what it does now.')),
    covered: Type.Boolean({ description: 'A check matched it; over repeats, in at least half of them.' }),
    notRun: flag('An outage, or a choice of checks, kept it from being measured. It is in no figure.'),
  },
  { description: 'What the run made of one golden item.' },
);
export type ItemResult = Type.Static<typeof ItemResult>;

const golden = Type.Object(
  {
    spec: text(),
    path: text(),
    items: Type.Array(
      Type.Object({
        id: text(),
        text: text(),
        verdict: oneOf(['pass', 'fail']),
        class: optional(ItemClass),
        note: optional(text()),
        draft: flag('Nobody has reviewed it yet, so it is not scored.'),
        pins: optional(texts),
        line: optional(Count),
      }),
    ),
    unmatched: optional(texts),
  },
  { description: 'null for a spec that is not scored.' },
);

const witnesses = Type.Array(check, {
  description:
    "Baseline replays: the baseline's recordings that this change edits or drops. They gate, but are not scored.",
});

const SpecReport = Type.Object({
  name: text(),
  path: optional(text("The spec's file.")),
  renamedFrom: optional(text('Its name in the baseline, if that differs.')),
  text: optional(text("The spec's prose, when the run had it.")),
  plainText: optional(text('The same as plain text, one paragraph a line.')),
  conditions: optional(Conditions),
  golden: nullable(golden),
  metrics,
  benchmark: Rates,
  checks: Type.Array(ScoredCheck),
  items: Type.Array(ItemResult),
  matches,
  /** The model's matches for checks that only the baseline has, where the baseline matched them by similarity. */
  baselineMatches: optional(matches),
  matchOutage: optional(text('Why the model could not match some checks. Their matches do not gate.')),
  witnesses: optional(witnesses),
  lock: optional(Type.Unsafe<Lock>({ description: 'As in lock.schema.json.', type: 'object' })),
  untested: optional(Type.Object({ requirements: texts, rules: texts })),
  notes: optional(
    Type.Array(text(), { description: "The tester's remarks, which are among the gate's warnings too." }),
  ),
  skipped: optional(
    Type.Array(Type.Object({ id: text(), text: text(), why: text() }), {
      description: 'The checks that the checks file switches off. They are not in `checks`.',
    }),
  ),
  writes: optional(
    Type.Array(Type.Object({ request: text(), count: Count, by: oneOf(['probe', 'check']) }), {
      description: 'The requests by which the tester changed data in the app.',
    }),
  ),
  notRun: optional(text('The outage that kept the checklist, or part of it, from being written.')),
});
export type SpecReport = Type.Static<typeof SpecReport>;

const Diagnosis = Type.Object({
  misses: Type.Object({ 'never-listed': Count, 'judged-wrongly': Count, blocked: Count }),
  byClass: mapOf<ItemClass | 'unclassified', typeof metrics>(metrics),
  byBasis: mapOf<'asserted' | 'judged', typeof metrics>(metrics),
  /** Precision with the unmatched Fails counted as false alarms. */
  strictPrecision: Rate,
  /** The F1 of failing every check on the same checklists. */
  alwaysFailF1: Rate,
  lean: oneOfOrNull(['noisy', 'silent', 'balanced'], 'null when there are no verdicts to judge by.'),
  advice: text(),
  approximate: Type.Boolean({ description: 'Some match rests on text similarity.' }),
});
export type Diagnosis = Type.Static<typeof Diagnosis>;

const position = Type.Integer({ minimum: 1, maximum: 10_000 });

const Scope = Type.Object(
  {
    specs: optional(texts),
    checks: optional(texts),
    shard: optional(Type.Object({ index: position, total: position })),
  },
  { description: 'What was selected; empty for a whole run. A shard does not narrow `specs`.' },
);
export type Scope = Type.Static<typeof Scope>;

export const Report = Type.Object(
  {
    format: Type.Literal(1),
    status: oneOf(['passed', 'failed', 'incomplete']),
    incomplete: Type.Array(text(), { description: 'Why the run is incomplete. A failed run may have entries too.' }),
    commit: nullable(text()),
    suite: optional(text()),
    target: optional(text('The address that was tested.')),
    mode: oneOf(['run', 'score', 'oracle', 'checklist']),
    scope: Scope,
    tester: nullable(Type.Object(TesterId.properties)),
    /** This run's own gate settings. */
    settings: StoredSettings,
    metrics,
    benchmark: Rates,
    diagnosis: Diagnosis,
    findings: optional(
      Type.Array(Finding, {
        description: 'Defects before suggestions, then by severity. Reports of version 0.1.0 have none.',
      }),
    ),
    specs: Type.Array(SpecReport),
    removedSpecs: optional(
      Type.Array(Type.Object({ name: text(), witnesses }), {
        description: "The baseline's specs that this run lacks.",
      }),
    ),
    mutation: optional(Mutation),
    gate: Gate,
    usage: Type.Unsafe<Usage>(Type.Object({ ...Spend.properties, stages: mapOf(Spend) })),
  },
  {
    $id: 'report.schema.json',
    title: 'Specgate report',
    description:
      'The report.json of one run, and the baseline of a later one. Fields may be added without a new format.',
    definitions,
  },
);
export type Report = Type.Static<typeof Report>;
