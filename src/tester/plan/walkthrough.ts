// The explorer submits nothing, so it cannot know what lies behind a form, a cart or a first record. Before the checklist
// is written, the model uses the spec's main flows to find out.

import { StepError, UnusableReply } from '../../schema/errors.ts';
import type { Model } from '../../schema/model.ts';
import { type DraftFlow, flowsReply } from '../../schema/replies.ts';
import type { Spec } from '../../schema/spec.ts';
import { oneLine } from '../../utils/text.ts';
import { Feature } from '../explore/feature.ts';
import type { AppMap } from '../explore/map.ts';
import { traitsOf } from '../explore/moves.ts';
import { type Walk, walk } from '../live/walk.ts';
import { FLOWS } from '../prompts.ts';
import type { SessionPool, Start } from '../session-pool.ts';
import { awaitSlowAnswer, describeSetup } from '../views.ts';
import type { WriteLog } from '../write-log.ts';
import { numberedSpec, numbersOf, type Sentence } from './sentences.ts';
import { describeMaps, startTimeOf, type UserMap } from './survey.ts';

const MAX_FLOWS = 4;
/** For a spec that was edited. */
const SENTENCES_PER_FLOW = 2;

interface Task {
  spec: Spec;
  pool: SessionPool;
  writes: WriteLog;
}

/** One main flow, and what came of using it. */
export interface Flow extends Omit<Walk, 'stops'> {
  goal: string;
}

export interface Walkthrough {
  flows: Flow[];
  /** The explorer's maps, with the screens that only the flows reached. */
  maps: UserMap[];
}

/** Uses the main flows of the `wanted` sentences. A model that cannot name any leaves the maps as they are. */
export async function walkThrough(
  { sentences, wanted }: { sentences: Sentence[]; wanted: Sentence[] },
  maps: UserMap[],
  task: Task,
  model: Model,
): Promise<Walkthrough> {
  const { spec, pool } = task;
  const drafts = await chooseFlows(sentences, wanted, maps, task, model);
  const counter = pool.setup.progress.task(`Using the main flows of ${spec.name}`, drafts.length);
  const walks = drafts.map(async (draft) => {
    const goal = oneLine(draft.goal);
    const { user } = maps.find(({ user }) => user === draft.user) ?? (maps[0] as UserMap);
    const walked = await walkFlow(goal, user, task, model);
    counter.tick(`${spec.name}: ${goal}`);
    return { goal, user, ...walked };
  });
  try {
    const walked = await Promise.all(walks);
    const stopsOf = (name: string): Walk['stops'] => walked.flatMap(({ user, stops }) => (user === name ? stops : []));
    return {
      flows: walked.map(({ goal, learnt, noticed }) => ({ goal, learnt, noticed })),
      maps: maps.map(({ user, map }) => ({ user, map: withStops(map, stopsOf(user), spec) })),
    };
  } finally {
    await Promise.allSettled(walks);
    counter.end();
  }
}

async function chooseFlows(
  sentences: Sentence[],
  wanted: Sentence[],
  maps: UserMap[],
  { spec, pool: { setup } }: Task,
  model: Model,
): Promise<DraftFlow[]> {
  const isWhole = wanted.length === sentences.filter(({ heading }) => !heading).length;
  const limit = isWhole ? MAX_FLOWS : Math.min(MAX_FLOWS, Math.ceil(wanted.length / SENTENCES_PER_FLOW));
  const parts = [
    `Spec:\n${numberedSpec(sentences)}`,
    describeMaps(maps, { brief: true }),
    ...describeSetup(startTimeOf(maps), setup),
    `Name at most ${limit} flows${isWhole ? '' : `, for sentences ${numbersOf(wanted)} only`}.`,
  ];
  const task = setup.progress.task(`Choosing the main flows of ${spec.name}`);
  try {
    const { value } = await model.ask<{ flows: DraftFlow[] }>({
      stage: 'walkthrough',
      schema: flowsReply(MAX_FLOWS * 2),
      messages: [
        { role: 'system', content: FLOWS },
        { role: 'user', content: parts.join('\n') },
      ],
    });
    return value.flows.slice(0, limit);
  } catch (error) {
    if (!(error instanceof UnusableReply)) throw error;
    setup.progress.warn(`The model named no flows of ${spec.name}, so its checks are written from the map alone.`);
    return [];
  } finally {
    task.end();
  }
}

async function walkFlow(goal: string, user: string, { spec, pool, writes }: Task, model: Model): Promise<Walk> {
  const start: Start = {
    path: spec.start,
    user,
    prepare: awaitSlowAnswer,
    onClose: (sent) => writes.add('check', sent),
  };
  const use = (): Promise<Walk> => pool.attempt(start, (attempt) => walk(`Flow: ${goal}`, attempt, model, pool.setup));
  try {
    return await pool.schedule(false, () => pool.restarting(use));
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    pool.setup.progress.warn(`A flow of ${spec.name} could not be used: ${error.message}`);
    return { stops: [], learnt: [], noticed: [] };
  }
}

/** Adds the stops that show a control, a field or an address which no screen of the map has. */
function withStops(map: AppMap, stops: Walk['stops'], spec: Spec): AppMap {
  const screens = [...map.screens];
  const [start] = screens;
  if (!start) return map;
  const feature = new Feature(spec, start.state);
  const known = new Set(screens.flatMap(({ state }) => traitsOf(state).map(({ key }) => key)));
  for (const { path, state } of stops) {
    const unseen = traitsOf(state).filter(({ key }) => !known.has(key));
    if (unseen.reduce((sum, { weight }) => sum + weight, 0) < 2) continue;
    for (const { key } of unseen) known.add(key);
    screens.push({ path, state, inFeature: true, covers: (controls) => feature.covers(state, controls, false) });
  }
  return { ...map, screens };
}
