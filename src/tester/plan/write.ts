import type { Check, CheckResult, Source } from '../../schema/check.ts';
import { UnusableReply } from '../../schema/errors.ts';
import type { Model } from '../../schema/model.ts';
import { checklistReply, type DraftCheck } from '../../schema/replies.ts';
import type { Action } from '../../schema/step.ts';
import { digest } from '../../utils/digest.ts';
import { clip, fold, oneLine } from '../../utils/text.ts';
import type { Advice } from '../live/execute.ts';
import { CHECKLIST, FOLLOW_UP, GAPS } from '../prompts.ts';
import type { KnowledgeLine, Rule } from '../types.ts';
import { numberedSpec, numbersOf, type Sentence } from './sentences.ts';
import { describeMaps, screensOf, type UserMap } from './survey.ts';
import type { Flow } from './walkthrough.ts';

/** How much of `maxChecks` is used after the first pass, and after the second. The rest is for what running them shows. */
const SHARES = { first: 0.6, second: 0.87 };
/** However full the checklist, a changed paragraph gets this many checks. */
const MIN_CHECKS_PER_PARAGRAPH = 4;
const MAX_OBSERVED_LENGTH = 160;

export interface ChecklistRequest {
  sentences: Sentence[];
  /** The sentences to write checks for. */
  wanted: Sentence[];
  /** Checks that stay. */
  kept: Check[];
  /** What the probes test needs no check of the model's. */
  probes: Check[];
  maps: UserMap[];
  flows: Flow[];
  /** The users, the secrets' names and the time, as text. */
  setup: string[];
  rules: Rule[];
  knowledge: KnowledgeLine[];
  users: string[];
  maxChecks: number;
}

export interface NewCheck extends Advice {
  check: Check;
}

interface Pass {
  task: string;
  limit: number;
  existing: (Pick<Check, 'id' | 'text'> & Partial<Pick<CheckResult, 'verdict' | 'observed' | 'outcome'>>)[];
  noticed: string[];
}

export function checkId(text: string): string {
  return `c-${digest(fold(text)).slice(0, 6)}`;
}

/**
 * Writes the checks for some sentences of a spec, in two passes. With `leavesRoom`, a part of the allowance is kept for
 * `writeFollowUps`. Throws `Outage` and `UnusableReply`.
 */
export async function writeChecks(request: ChecklistRequest, model: Model, leavesRoom: boolean): Promise<NewCheck[]> {
  const { wanted, kept, maxChecks, flows } = request;
  const probes = request.probes.map(({ id, text, recording }) => ({ id, text, verdict: recording?.verdict }));
  const noticed = flows.flatMap((flow) => flow.noticed);
  const total = leavesRoom ? Math.ceil(maxChecks * SHARES.second) : maxChecks;
  if (kept.length > 0) {
    const paragraphs = new Set(wanted.map(({ paragraph }) => paragraph));
    const limit = Math.max(total - kept.length, MIN_CHECKS_PER_PARAGRAPH * paragraphs.size);
    const task = `The spec has changed. Add only the checks that sentences ${numbersOf(wanted)} need and that are missing.`;
    return askForChecks(request, model, { task, limit, existing: [...kept, ...probes], noticed });
  }
  const limit = Math.ceil(maxChecks * SHARES.first);
  const first = await askForChecks(request, model, { task: 'Write the checklist.', limit, existing: probes, noticed });
  const written = first.map(({ check }) => check);
  const second = await askForMore(request, model, {
    task: gapsOf([...written, ...request.probes], wanted, request.rules),
    limit: total - first.length,
    existing: [...probes, ...written],
    noticed,
  });
  return [...first, ...second];
}

/**
 * Plans again once the checks have run: for the defects that were `noticed` on the way, and from the verdicts.
 * Throws `Outage`.
 */
export function writeFollowUps(
  request: ChecklistRequest,
  model: Model,
  { results, noticed }: { results: CheckResult[]; noticed: string[] },
): Promise<NewCheck[]> {
  const room = request.maxChecks - results.filter(({ source }) => isByModel(source)).length;
  // A checklist that was only amended does not grow by itself.
  const limit = request.kept.length > 0 ? Math.min(room, noticed.length) : room;
  return askForMore(request, model, { task: FOLLOW_UP, limit, existing: results, noticed });
}

function isByModel(source: Source | undefined): boolean {
  return source?.kind !== 'probe' && source?.kind !== 'written';
}

/** The checklist stands without a later pass. */
async function askForMore(request: ChecklistRequest, model: Model, pass: Pass): Promise<NewCheck[]> {
  try {
    return pass.limit > 0 ? await askForChecks(request, model, pass) : [];
  } catch (error) {
    if (error instanceof UnusableReply) return [];
    throw error;
  }
}

function gapsOf(existing: Check[], sentences: Sentence[], rules: Rule[]): string {
  const untouched = sentences.filter(({ text }) => !existing.some(({ source }) => source.quote === text));
  const unused = rules.filter(({ id }) => !existing.some(({ source }) => source.ref === id));
  return [
    GAPS,
    untouched.length > 0 && `Sentences ${numbersOf(untouched)} have no check yet.`,
    unused.length > 0 && `These rules are unused, and some may not fit: ${unused.map(({ id }) => id).join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** What all passes share comes first, so that servers can cache it. */
function promptOf(request: ChecklistRequest, { task, limit, existing, noticed }: Pass): string {
  const { sentences, rules, knowledge, maps, flows, setup } = request;
  const sections: [title: string, lines: string[]][] = [
    ['Rules:', rules.map(({ id, text }) => `${id}: ${text}`)],
    ['Team notes:', knowledge.map(({ text }, index) => `${index + 1}. ${text}`)],
    ['Spec:', [numberedSpec(sentences)]],
    [describeMaps(maps), setup],
    ['Learnt by using the app:', flows.flatMap(({ learnt }) => (learnt.length > 0 ? `- ${learnt.join(' ')}` : []))],
    ['Defects that were noticed:', [...new Set(noticed)].map((text) => `- ${text}`)],
    ['The checklist so far:', existing.map(describeExisting)],
    [task, [`At most ${limit} checks.`]],
  ];
  return sections.flatMap(([title, lines]) => (lines.length > 0 ? [title, ...lines].join('\n') : [])).join('\n\n');
}

function describeExisting({ text, verdict, observed, outcome }: Pass['existing'][number]): string {
  if (outcome?.status === 'dismissed') return `- ${text} [dismissed]`;
  if (!verdict || verdict === 'pass') return `- ${text}`;
  return `- ${text} [${verdict}${observed ? `: ${clip(observed, MAX_OBSERVED_LENGTH)}` : ''}]`;
}

async function askForChecks(request: ChecklistRequest, model: Model, pass: Pass): Promise<NewCheck[]> {
  const { limit, existing } = pass;
  const isFirst = existing.length === request.probes.length;
  const { value } = await model.ask<{ checks: DraftCheck[] }>({
    stage: 'checklist',
    // The limit ends a weak model's endless list. It is the same in all passes, since a schema is part of the cached prefix.
    schema: checklistReply(Math.ceil(Math.max(request.maxChecks, limit) * 1.25)),
    messages: [
      { role: 'system', content: CHECKLIST },
      { role: 'user', content: promptOf(request, pass) },
    ],
    objection: ({ checks }) =>
      !isFirst || checks.some((draft) => sourceOf(draft, request))
        ? undefined
        : 'Write at least one check, with the number of a sentence of the spec.',
  });
  const ids = new Set(existing.map(({ id }) => id));
  const written = value.checks.flatMap((draft, index) => {
    const source = sourceOf(draft, request);
    const id = checkId(draft.text);
    if (!source || ids.has(id) || draft.text.trim() === '') return [];
    ids.add(id);
    const needed = draft.needs !== undefined && draft.needs <= index ? value.checks[draft.needs - 1] : undefined;
    const { user, path } = startOf(draft, request);
    const check: Check = {
      id,
      text: oneLine(draft.text),
      class: draft.class,
      expected: oneLine(draft.expected),
      source,
      ...(user !== undefined && { user }),
      ...(draft.alone && { alone: true }),
      ...(needed && { needs: checkId(needed.text) }),
    };
    return [{ check, hint: draft.how, path }];
  });
  return written.slice(0, limit);
}

/** A screen is of use only to the user who was shown it. The first map is that of the spec's own user. */
function startOf(draft: DraftCheck, { maps, users }: ChecklistRequest): { user?: string; path?: Action[] } {
  const named = users.find((user) => user === draft.user);
  const chosen = screensOf(maps)[(draft.screen ?? 0) - 1];
  if (!chosen || (named !== undefined && named !== chosen.user)) return { user: named };
  return { user: chosen.user === maps[0]?.user ? named : chosen.user, path: chosen.screen.path };
}

/** A check that cites nothing real has no source, and is dropped. */
function sourceOf(draft: DraftCheck, { sentences, rules, knowledge }: ChecklistRequest): Source | undefined {
  const note = draft.note === undefined ? undefined : knowledge[draft.note - 1];
  if (note) return { kind: 'knowledge', ref: `${note.file}:${note.line}`, quote: note.text };
  const sentence = sentences[draft.sentence - 1];
  const cited = sentence && { quote: sentence.text, paragraph: sentence.paragraph };
  if (rules.some(({ id }) => id === draft.rule)) return { kind: 'rule', ref: draft.rule, ...cited };
  return cited && { kind: 'spec', ...cited };
}
