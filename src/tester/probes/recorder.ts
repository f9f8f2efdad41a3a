import type { Check, Recording } from '../../schema/check.ts';
import { StepError } from '../../schema/errors.ts';
import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import type { Spec } from '../../schema/spec.ts';
import type { Action, ActionKind, Expectation, Step } from '../../schema/step.ts';
import { digest } from '../../utils/digest.ts';
import { clip, fold } from '../../utils/text.ts';
import type { Attempt } from '../attempt.ts';
import { lastOf } from '../expect/content.ts';
import { failureOf } from '../expect/failure.ts';
import type { Screen } from '../explore/explore.ts';
import { phrasesOf } from '../page/phrases.ts';
import { withRecording } from '../recording.ts';
import type { SessionPool, Start } from '../session-pool.ts';
import type { Rule } from '../types.ts';
import { NOBODY } from '../users.ts';
import { awaitSlowAnswer, sceneOf } from '../views.ts';
import type { WriteLog } from '../write-log.ts';
import type { Claim, Wording } from './wording.ts';

const SCENE_CHARS = 4000;
/** Probes often wait for something that never comes. An answer that is still under way is awaited past this. */
const MAX_WAIT_MS = 1500;

/** What the probes of one spec share. */
export interface ProbeContext {
  spec: Spec;
  pool: SessionPool;
  writes: WriteLog;
  /** The rules that are switched on, by id. */
  rules: Map<string, Rule>;
  claimOf: Wording;
  /** The steps with which every attempt begins, such as signing up. */
  entry: Action[];
  /** What has been probed so far, so that a form or a list that shows on several screens is probed once. */
  tried: Set<string>;
  /** Reports progress. */
  tick(line: string): void;
}

/** A screen as one user finds it. */
export interface Visit {
  user: string;
  screen: Screen;
  /** All that this user can reach. */
  screens: Screen[];
}

/** A recorded check and, for a Fail, the page that it failed on. */
export interface ProbeCheck {
  check: Check;
  scene?: string;
}

/** Takes the steps of one probe, and keeps them in the form that replays. */
export class ProbeRecorder {
  readonly steps: Action[] = [];
  /** For a probe of a mistake: the steps that show the same form taking valid values. */
  control: Step[] | undefined;
  readonly startUrl: string;

  constructor(
    readonly attempt: Attempt,
    private readonly context: ProbeContext,
    private readonly user: string,
  ) {
    this.startUrl = attempt.state.url;
  }

  get state(): PageState {
    return this.attempt.state;
  }

  /** The step that would do this to a control of the present page. */
  stepFor(kind: ActionKind, node: PageNode, value?: string): Action {
    return { do: kind, ...this.attempt.record(node.ref ?? ''), ...(value !== undefined && { value }) } as Action;
  }

  async take(...actions: Action[]): Promise<void> {
    for (const action of actions) {
      await actOnceThere(this.attempt, action);
      if (!('optional' in lastOf(this.attempt.history))) this.steps.push(action);
    }
  }

  /** Takes the steps in turn. False when the app refuses one. */
  async isAllowed(...actions: Action[]): Promise<boolean> {
    try {
      await this.take(...actions);
      return true;
    } catch (error) {
      if (error instanceof StepError && error.kind === 'refused') return false;
      throw error;
    }
  }

  until(done: () => boolean, timeout = MAX_WAIT_MS): Promise<boolean> {
    return this.attempt.until(done, Math.min(timeout, this.attempt.session.expectTimeout));
  }

  /** For work on records that are not the probe's own. What it sends to a server is stopped, and then it gives nothing. */
  async unlessItWrites<T>(work: () => Promise<T[]>): Promise<T[]> {
    const refuse = () => ({ status: 403, headers: [], body: Buffer.alloc(0) });
    const { result, exchanges, stored } = await this.attempt.session.interceptWrites(work, refuse);
    return exchanges.length > 0 || stored ? [] : result;
  }

  click(node: PageNode): Promise<void> {
    return this.take(this.stepFor('click', node));
  }

  /** Takes a path of the map, and names each control as a recording must. */
  async follow(path: Action[]): Promise<void> {
    for (const action of path) {
      const node = action.on && this.attempt.find(action.on);
      await this.take(node ? this.stepFor(action.do, node, action.value) : action);
    }
    await awaitSlowAnswer(this.attempt);
  }

  /** A Pass, unless the expectation does not hold now. */
  passed(claim: Claim, expectation: Expectation, steps: Step[] = this.steps): ProbeCheck[] {
    return this.attempt.check(expectation).holds ? this.#recorded(claim, [...steps, expectation]) : [];
  }

  /** A Fail, unless the expectation holds now. */
  failed(claim: Claim, expectation: Expectation, steps: Step[] = this.steps): ProbeCheck[] {
    if (this.attempt.check(expectation).holds) return [];
    const { history, days } = this.attempt;
    const { finding } = claim;
    const failure = { observed: finding.title, page: failureOf(expectation, history, days), finding };
    const scene = sceneOf(history, SCENE_CHARS);
    return this.#recorded(claim, [...steps, expectation], failure).map((probed) => ({ ...probed, scene }));
  }

  #recorded(
    { rule, text }: Claim,
    steps: Step[],
    failure?: Pick<Recording, 'observed' | 'page' | 'finding'>,
  ): ProbeCheck[] {
    const { rules, spec, entry } = this.context;
    const kind = rules.get(rule)?.class;
    if (!kind) return [];
    const check: Check = {
      id: `p-${digest(fold(text)).slice(0, 6)}`,
      text,
      class: kind,
      expected: text,
      source: { kind: 'probe', ref: rule },
      ...(this.user !== (spec.user ?? NOBODY) && { user: this.user }),
    };
    this.context.tick(`${spec.name}: ${text}`);
    return [
      { check: withRecording(check, [...entry, ...steps], failure, this.control && [...entry, ...this.control]) },
    ];
  }
}

async function actOnceThere(attempt: Attempt, action: Action): Promise<void> {
  const { on } = action;
  if (on) await attempt.waitFor(on, () => attempt.find(on) !== undefined);
  await attempt.act(action);
}

/** How every probe begins: on the spec's start page, after the context's entry, which may write in any session. */
export function startOf({ spec, entry, writes }: ProbeContext, user: string, readOnly?: boolean): Start {
  const prepare: Start['prepare'] = (attempt) =>
    attempt.session.writing(async () => {
      for (const action of entry) await actOnceThere(attempt, action);
    });
  return { path: spec.start, user, readOnly, prepare, onClose: (sent) => writes.add('probe', sent) };
}

/** Runs work in a fresh context, on a screen if one is given. A step that cannot be done is no evidence, and gives nothing. */
export function recordProbe<T>(
  context: ProbeContext,
  { user, screen, readOnly }: { user: string; screen?: Screen; readOnly?: boolean },
  work: (recorder: ProbeRecorder) => Promise<T[]>,
): Promise<T[]> {
  const { pool } = context;
  async function run(attempt: Attempt): Promise<T[]> {
    const recorder = new ProbeRecorder(attempt, context, user);
    const path = screen?.path ?? [];
    // A screen behind a form is reached by sending that form.
    if (path.some((step) => step.do === 'fill')) await attempt.session.writing(() => recorder.follow(path));
    else await recorder.follow(path);
    return work(recorder);
  }
  return pool.schedule(false, () =>
    orNothing(pool.restarting(() => pool.attempt(startOf(context, user, readOnly), run))),
  );
}

export function pageName({ root, title, url }: PageState): string {
  const main = [...walk(root)].find(({ role }) => role === 'main') ?? root;
  const headings = [...walk(main)].filter(({ role, name }) => role === 'heading' && name);
  const heading = headings.find(({ level }) => level === 1) ?? headings[0];
  return clip(phrasesOf(heading?.name || title)[0] ?? url, 60);
}

/** A probe knows its own record by `{{unique}}` and `{{unique2}}`, so the steps before it must draw other words. */
export function withOtherWords<T extends object>(value: T, numbers: Record<string, number> = { '': 1, 2: 6 }): T {
  const renumber = (whole: string, number: string): string =>
    number in numbers ? `{{unique${numbers[number]}}}` : whole;
  return JSON.parse(JSON.stringify(value).replace(/\{\{unique(\d?)\}\}/g, renumber));
}

/** The candidates whose key has not been tried yet, up to `max` of a kind for the spec. They count as tried from now on. */
export function firstTried<T>(
  { tried }: ProbeContext,
  [kind, max]: [kind: string, max: number],
  candidates: T[],
  keyOf: (one: T) => string,
): T[] {
  let left = max - [...tried].filter((key) => key.startsWith(`${kind} `)).length;
  return candidates.filter((one) => {
    const key = `${kind} ${keyOf(one)}`;
    return !tried.has(key) && left-- > 0 && tried.add(key);
  });
}

export async function orNothing<T>(work: Promise<T[]>): Promise<T[]> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StepError) return [];
    throw error;
  }
}

/** Waits for all of the work even when some of it fails, so that no context outlives the probes. */
export async function gather<T>(work: Promise<T[]>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return (await Promise.all(work)).flat();
}
