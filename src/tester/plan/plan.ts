import type { Check, Checklist, TesterId } from '../../domain/check.ts';
import { Outage, UnusableReply } from '../../domain/errors.ts';
import { renderMap } from '../explore.ts';
import { briefOf } from '../live/brief.ts';
import type { Assignment, TesterSetup } from '../types.ts';
import { NOBODY } from '../users.ts';
import type { Workbench } from '../workbench.ts';
import { rulesOf } from './catalogue.ts';
import { reuse } from './reuse.ts';
import { paragraphsOf, type Sentence } from './sentences.ts';
import { survey, type UserMap } from './survey.ts';
import { checkId, writeChecks } from './write.ts';

export interface Plan {
  checklist: Checklist;
  /** The checks that this run wrote, each with any advice on testing it. */
  fresh: Map<string, string | undefined>;
  /** Why they were written. */
  why: string;
  /** The outage that kept some paragraphs from getting their checks. */
  notRun?: string;
}

/** Keeps what still stands of the stored checklist, and writes the rest. */
export async function plan(
  assignment: Assignment,
  sentences: Sentence[],
  id: TesterId,
  bench: Workbench,
): Promise<Plan> {
  if (assignment.oracle) return oraclePlan(assignment.oracle, id);
  const { setup } = bench;
  const { tester = id, checks, written, unwritten, why } = reuse(assignment, sentences, id);
  const result: Plan = { checklist: { tester, paragraphs: written, checks }, fresh: new Map(), why };
  const add = (check: Check, how?: string): void => {
    checks.push(check);
    result.fresh.set(check.id, how);
  };
  if (unwritten.length === 0) return result;
  try {
    if (!setup.model) {
      if (setup.noModel) return result;
      throw new Outage('model', 'Writing checks needs a model. Set one, or pass --no-model to replay and probe only.');
    }
    const maps = await survey(assignment.spec, bench);
    const commission = {
      sentences,
      paragraphs: unwritten,
      kept: checks.filter(({ source }) => source.kind !== 'probe'),
      app: appText(maps, setup),
      rules: rulesOf(setup),
      knowledge: setup.knowledge,
      users: [...Object.keys(setup.settings.users), NOBODY],
      maxChecks: setup.settings.maxChecks,
    };
    for (const { check, how } of await writeChecks(commission, setup.model)) add(check, how);
    result.checklist.paragraphs = paragraphsOf(sentences);
  } catch (error) {
    if (error instanceof UnusableReply) result.notRun = `The model wrote no usable checklist: ${error.message}`;
    else if (error instanceof Outage) result.notRun = error.message;
    else throw error;
  }
  return result;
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
    fresh: new Map(unique.map(({ id }) => [id, undefined])),
    why: 'The checklist was given.',
  };
}

function appText(maps: UserMap[], setup: TesterSetup): string {
  const now = maps.flatMap(({ map }) => map.screens)[0]?.state.now;
  const drawn = maps.map(
    ({ user, map }) => `Map of the app${maps.length > 1 ? `, as ${user}` : ''}:\n${renderMap(map)}`,
  );
  return [...drawn, ...(now ? briefOf(now, setup) : [])].join('\n');
}
