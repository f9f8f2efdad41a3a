import * as Type from 'typebox/type';
import { closed, flag, nullable, oneOf, optional, text } from './fields.ts';
import { RecordedFinding } from './finding.ts';
import type { Failed, Outcome } from './outcome.ts';
import { Step, type Target } from './step.ts';

export const Verdict = oneOf(['pass', 'fail', 'blocked']);
export type Verdict = Type.Static<typeof Verdict>;

export const ITEM_CLASSES = ['functionality', 'constraint', 'interaction', 'content'] as const;
export const ItemClass = oneOf(ITEM_CLASSES);
export type ItemClass = Type.Static<typeof ItemClass>;

export const SOURCE_KINDS = ['spec', 'rule', 'knowledge', 'probe', 'oracle', 'written'] as const;

export const Source = closed(
  {
    kind: oneOf(SOURCE_KINDS),
    ref: optional(text("A rule's or probe's id, or a knowledge line as file:line.")),
    quote: optional(text('Words from the spec or the knowledge file.')),
    paragraph: optional(text('The digest of the spec paragraph that the check belongs to.')),
  },
  { description: 'Why a check exists.' },
);
export type Source = Type.Static<typeof Source>;

export const Recording = closed(
  {
    fingerprint: text('A digest of the actions, data and expectations, and not of the locators.'),
    verdict: oneOf(['pass', 'fail']),
    written: flag('A person wrote these steps. They find controls by name, and are never healed or recorded anew.'),
    observed: optional(text('For a Fail: what the app did instead.')),
    page: optional(text('For a Fail: digests of how the page responded to the last action.')),
    finding: optional(RecordedFinding),
    steps: Type.Array(Step, { maxItems: 1000 }),
    control: optional(
      Type.Array(Step, {
        description: 'For a probe of a mistake: the same form with valid values. A refusal counts only if this passes.',
        maxItems: 1000,
      }),
    ),
  },
  { description: 'What replay runs.' },
);
export type Recording = Type.Static<typeof Recording>;

export const Check = closed(
  {
    id: text('An id has letters, digits, "_", "-", ":" and "." only.', { pattern: '^\\w[\\w.:-]{0,99}$' }),
    text: text(undefined, { minLength: 1 }),
    class: ItemClass,
    expected: text('What a correct app does.'),
    source: Source,
    user: optional(text('The named user that it starts as.')),
    alone: flag('It reads or changes what other checks share, so it runs by itself, after the reset.'),
    needs: optional(text('The id of the check for the feature that this one needs.')),
    blocked: optional(text('Why the tester could not test it. A later run tries it again.')),
    recording: optional(Recording),
  },
  { description: 'One behaviour to test.' },
);
export type Check = Type.Static<typeof Check>;

export const TesterId = closed(
  {
    model: nullable(text('null when only probes ran.')),
    prompts: text('A digest of the prompts and of the settings that shape them.'),
    knowledge: text('A digest of the rule catalogue and the knowledge files.'),
    settings: optional(text('A digest of the settings, rules and knowledge that the user chose.')),
  },
  { description: 'What makes one tester differ from another.' },
);
export type TesterId = Type.Static<typeof TesterId>;

/** The tester's part of a lock. */
export const Checklist = closed({
  tester: TesterId,
  paragraphs: Type.Array(text(), { description: 'Digests of the spec paragraphs that the checks were written for.' }),
  checks: Type.Array(Check, { maxItems: 5000 }),
});
export type Checklist = Type.Static<typeof Checklist>;

export interface Heal {
  /** Counted from 1, as in `CheckResult.steps`. */
  step: number;
  before: Target;
  after: Target;
}

/** One check in one run, by Specgate's tester or any other. */
export interface CheckResult {
  id: string;
  text: string;
  /** `null` when the check was only listed, or not run. */
  verdict: Verdict | null;
  /** From `keyOf`: of the recording as it was replayed, before any heal, or as it was just made. */
  key?: string;
  /** What the verdict follows from. Absent for imported results and in older reports. */
  outcome?: Outcome;
  /** One for each repeat, `null` where that repeat lacked the check. `verdict` is their majority, a tie being Fail. */
  verdicts?: (Verdict | null)[];
  /** The outage that kept it from running. */
  notRun?: string;
  /** Imported results only: the golden item that it is pinned to, or `null` for "matches nothing". */
  pin?: string | null;
  class?: ItemClass;
  source?: Source;
  expected?: string;
  /** What happened; for a blocked check, what stopped it. */
  observed?: string;
  /** How to reproduce it, in prose, with placeholders in place of secrets. */
  steps?: string[];
  fingerprint?: string;
  basis?: 'asserted' | 'judged';
  /** Absent for imported results. */
  origin?: 'replayed' | 'healed' | 'new' | 'written';
  /** Why it was not simply replayed. */
  why?: string;
  heals?: Heal[];
  /** A Fail that failed again in a fresh context. */
  confirmed?: true;
  /** It failed, then passed on the retry. */
  flaky?: true;
  /** The id of the check whose missing feature made this one fail. */
  cause?: string;
  /** Paths relative to the output folder. */
  screenshot?: string;
  trace?: string;
}

/** The failure of a failed check, or the one that a flaky, dismissed or unreplayable check had on the way. */
export function failureOf({ outcome }: CheckResult): Failed | undefined {
  const inner = outcome?.status === 'not-replayed' ? outcome.replay : outcome;
  if (inner?.status === 'failed') return inner;
  return inner && 'failure' in inner ? inner.failure : undefined;
}

/** One kind of request with which a run changed the app's data. */
export interface WriteSummary {
  /** Such as `POST /issues/:id/comments`. */
  request: string;
  by: 'probe' | 'check';
  /** How many browser sessions sent it. */
  count: number;
}

/** All that a tester found for one spec. */
export interface SpecRun {
  name: string;
  checks: CheckResult[];
  /** Replays of the baseline's recordings that this change edits or drops. They gate, but are not scored. */
  witnesses?: CheckResult[];
  /** What the reader should know about the checklist, such as that an older tester recorded it. */
  notes?: string[];
  writes?: WriteSummary[];
  /** The checks that the checks file switches off. */
  skipped?: { id: string; text: string; why: string }[];
  /** What to store in the lock. Absent for imported results. */
  checklist?: Checklist;
  /** Spec sentences, and ids of catalogue rules, that no check with a verdict covers. */
  untested?: { requirements: string[]; rules: string[] };
  /** The outage that kept the checklist, or part of it, from being written. */
  notRun?: string;
}
