import type { Check, Checklist, TesterId } from '../../schema/check.ts';
import { Outage, UnusableReply } from '../../schema/errors.ts';
import type { Advice } from '../live/execute.ts';
import { probe } from '../probes/probe.ts';
import { BROWSER_DATA } from '../prompts.ts';
import type { SessionPool } from '../session-pool.ts';
import type { Assignment, Rule, TesterSetup } from '../types.ts';
import { NOBODY } from '../users.ts';
import { describeSetup } from '../views.ts';
import type { WriteLog } from '../write-log.ts';
import { rulesOf } from './catalogue.ts';
import { reuse } from './reuse.ts';
import { paragraphsOf, type Sentence } from './sentences.ts';
import { startTimeOf, survey } from './survey.ts';
import { walkThrough } from './walkthrough.ts';
import { type ChecklistRequest, checkId, type NewCheck, writeChecks } from './write.ts';
import { withStoredRecordings } from './written.ts';

const ONLY_WRITTEN = 'No model is set, so only the written checks and the probes ran.';
const NEEDS_MODEL =
  'Writing checks needs a model. Set one, write checks in NAME.checks.yml, or pass --no-model to replay and probe only.';

export interface Plan {
  /** The generated checks. */
  checklist: Checklist;
  /** The checks that people wrote, with the recordings of those that have no steps. */
  written: Check[];
  /** The checks that this run wrote, each with any advice on testing it. */
  advice: Map<string, Advice>;
  /** Why they were written. */
  why: string;
  notes: string[];
  /** What the model wrote checks from in this run, for planning again once they have run. */
  request?: ChecklistRequest;
  /** The outage that kept some paragraphs from getting their checks. */
  notRun?: string;
}

/** Keeps what still stands of the stored checklist, and writes the rest. */
export async function plan(
  assignment: Assignment,
  sentences: Sentence[],
  id: TesterId,
  { pool, writes }: { pool: SessionPool; writes: WriteLog },
): Promise<Plan> {
  if (assignment.oracle) return oraclePlan(assignment.oracle, id);
  const { setup } = pool;
  const rules = rulesOf(setup);
  const { tester = id, checks: reused, orphans, written, unwritten, why, notes } = reuse(assignment, sentences, id);
  const stored = reused.filter(({ source }) => source.kind !== 'written');
  const checks = stored.filter(({ source }) => source.kind !== 'probe' || isSwitchedOn(source.ref, rules, setup));
  const result: Plan = {
    checklist: { tester, paragraphs: written, checks: [...checks, ...orphans] },
    written: withStoredRecordings(assignment.written ?? [], reused),
    advice: new Map(),
    why,
    notes,
  };
  const { model } = setup;
  const isProbing = setup.settings.probes && needsProbes(assignment, [...stored, ...orphans]);
  const isWrittenOnly = assignment.only?.every((wanted) => result.written.some((check) => check.id === wanted));
  const needsChecks = unwritten.length > 0 && !isWrittenOnly;
  const isWriting = needsChecks && model !== null;
  if (needsChecks && !model && !setup.noModel) {
    // A spec that no model has ever written checks for is in the hands of the people who wrote its checks file.
    if (result.written.length > 0 && written.length + orphans.length === 0) notes.push(ONLY_WRITTEN);
    else result.notRun = NEEDS_MODEL;
  }
  if (!isWriting && !isProbing) return result;

  const { spec, checklistOnly = false } = assignment;
  const task = { spec, pool, writes };
  const wanted = sentences.filter(({ paragraph, heading }) => !heading && unwritten.includes(paragraph));
  const add = ({ check, ...advice }: NewCheck): void => {
    result.checklist.checks.push(check);
    result.advice.set(check.id, advice);
  };
  try {
    const explored = await survey(spec, pool);
    // Using the app writes to it, which merely listing checks must not.
    const { maps, flows } =
      isWriting && !checklistOnly
        ? await walkThrough({ sentences, wanted }, explored, task, model)
        : { maps: explored, flows: [] };
    const keepsDataInBrowser = flows.length > 0 && writes.summary.length === 0;
    const probed = isProbing ? await probe(maps, task, rules) : [];
    for (const check of probed) add({ check });
    if (!isWriting) return result;
    const request: ChecklistRequest = {
      sentences,
      wanted,
      kept: checks.filter(({ source }) => source.kind !== 'probe'),
      probes: result.checklist.checks.filter(({ source }) => source.kind === 'probe'),
      maps,
      flows,
      setup: [...(keepsDataInBrowser ? [BROWSER_DATA] : []), ...describeSetup(startTimeOf(maps), setup)],
      rules,
      knowledge: setup.knowledge,
      users: [...Object.keys(setup.settings.users), NOBODY],
      maxChecks: setup.settings.maxChecks,
    };
    const { end } = setup.progress.task(`Writing the checklist of ${spec.name}`);
    const drafts = await writeChecks(request, model, !checklistOnly).finally(end);
    result.checklist = { tester, paragraphs: paragraphsOf(sentences), checks: [...checks] };
    for (const draft of [...drafts, ...probed.map((check) => ({ check }))]) add(draft);
    return { ...result, request };
  } catch (error) {
    if (error instanceof Outage) return { ...result, notRun: error.message };
    if (error instanceof UnusableReply)
      return { ...result, notRun: `The model wrote no usable checklist: ${error.message}` };
    throw error;
  }
}

/** Probes join a checklist once, when it is first run. They write to the app, which merely listing checks must not. */
function needsProbes({ checklistOnly, only }: Assignment, stored: Check[]): boolean {
  return !checklistOnly && !only && !stored.some(({ recording, blocked }) => recording ?? blocked);
}

function isSwitchedOn(rule: string | undefined, rules: Rule[], { settings }: TesterSetup): boolean {
  return settings.probes && rules.some(({ id }) => id === rule);
}

function oraclePlan(items: NonNullable<Assignment['oracle']>, tester: TesterId): Plan {
  const checks = items.map(
    ({ text, class: kind = 'functionality' }): Check => ({
      id: checkId(text),
      text,
      class: kind,
      expected: text,
      source: { kind: 'oracle' },
    }),
  );
  const unique = [...new Map(checks.map((check) => [check.id, check])).values()];
  return {
    checklist: { tester, paragraphs: [], checks: unique },
    written: [],
    notes: [],
    advice: new Map(unique.map(({ id }) => [id, {}])),
    why: 'The checklist was given.',
  };
}
