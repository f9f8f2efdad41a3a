import type { Session } from '../../drivers/browser/types.ts';
import { StepError } from '../../schema/errors.ts';
import type { PageState } from '../../schema/page.ts';
import type { Spec } from '../../schema/spec.ts';
import type { Action } from '../../schema/step.ts';
import { Feature } from './feature.ts';
import { type AppMap, describePath, type Screen } from './map.ts';
import { type Move, movesOn, traitsOf } from './moves.ts';
import { Navigator } from './navigator.ts';

export type { AppMap, Screen } from './map.ts';

// These counts normally end the exploring, so that a busy machine draws the same map. The deadline is for slow apps.
const MAX_MOVES = 32;
export const MAX_SCREENS = 18;
const MAX_DEPTH = 3;
/** Moves out of the feature of a spec that names a start page. A menu with another name may still lead back into it. */
const MAX_DETOURS = 3;
/** After this many controls of one row have led nowhere, the rest are taken for filters or the like. */
const MAX_MISSES = 2;

export interface ExploreOptions {
  signal: AbortSignal;
  /** What to explore first. Without it, every screen counts as part of the feature. */
  spec?: Pick<Spec, 'paragraphs' | 'start'>;
  /** Settles when the time is up. The map then holds what was seen so far, and at least the start page. */
  deadline?: Promise<unknown>;
  maxScreens?: number;
  onScreen?(screen: Screen): void;
}

/**
 * Maps an app with no model, by following links, tabs, dialogs, menus, role switches and one sample of each kind of
 * record. It fills in nothing and avoids controls that submit or delete; `open` should give read-only sessions as well.
 * Throws `StepError` when the start page cannot be read.
 */
export async function explore(open: () => Promise<Session>, options: ExploreOptions): Promise<AppMap> {
  const { signal, maxScreens = MAX_SCREENS, deadline = new Promise(() => {}) } = options;
  const navigator = new Navigator(open);
  try {
    const frontier = new Frontier(await navigator.start(), options);
    const map: AppMap = { screens: frontier.screens, problems: [], timedOut: false };
    const timeUp = deadline.then(() => undefined);
    for (let count = 0; count < MAX_MOVES && map.screens.length < maxScreens; count++) {
      signal.throwIfAborted();
      const move = frontier.nextMove();
      if (!move) break;
      const result = await Promise.race([timeUp, navigator.take(move)]);
      if (!result) return { ...map, timedOut: true };
      if (result instanceof StepError) {
        map.problems.push(`${describePath([...move.from.path, move.action])}: ${result.message}`);
      }
      frontier.record(move, result instanceof StepError ? undefined : result);
    }
    return map;
  } finally {
    await navigator.close();
  }
}

/** The screens that have been seen, and the moves that are still to try. */
class Frontier {
  readonly screens: Screen[] = [];
  readonly #feature: Feature;
  readonly #moves: Move[] = [];
  readonly #kinds = new Set<string>();
  readonly #traits = new Set<string>();
  readonly #misses = new Map<string, number>();
  #detours = 0;

  constructor(
    start: PageState,
    private readonly options: ExploreOptions,
  ) {
    this.#feature = new Feature(options.spec, start);
    this.#add([], start, true);
  }

  nextMove(): Move | undefined {
    const move = this.#moves.sort((a, b) => a.cost - b.cost).shift();
    if (!move) return undefined;
    if ((this.#misses.get(move.row) ?? 0) >= MAX_MISSES) return this.nextMove();
    const isDetour = this.#feature.isFocused && !move.inFeature;
    return isDetour && ++this.#detours > MAX_DETOURS ? this.nextMove() : move;
  }

  record(move: Move, state: PageState | undefined): void {
    if (state && this.#isNew(state, move)) {
      // A dialog or a panel that opens in place leaves the page's own title showing, which says nothing about it.
      const isElsewhere = state.behind !== undefined || state.url !== move.from.state.url || !this.#feature.isFocused;
      const inFeature = move.inFeature || (isElsewhere && this.#feature.describes(state));
      this.#add([...move.from.path, move.action], state, inFeature);
    } else this.#misses.set(move.row, (this.#misses.get(move.row) ?? 0) + 1);
  }

  /** One new button or heading may only be a toggle that flipped, unless a tab or the navigation led to it. */
  #isNew(state: PageState, move: Move): boolean {
    const unseen = traitsOf(state).filter(({ key }) => !this.#traits.has(key));
    const weight = unseen.reduce((sum, trait) => sum + trait.weight, 0);
    const { on } = move.action;
    return weight >= (on?.role === 'tab' || on?.within === 'navigation' ? 1 : 2);
  }

  #add(path: Action[], state: PageState, inFeature: boolean): void {
    const covers: Screen['covers'] = (controls) =>
      inFeature && this.#feature.covers(state, controls, path.length === 0);
    const screen = { path, state, inFeature, covers };
    this.screens.push(screen);
    this.options.onScreen?.(screen);
    for (const { key } of traitsOf(state)) this.#traits.add(key);
    if (path.length < MAX_DEPTH) this.#moves.push(...movesOn(screen, this.#kinds, this.#feature));
  }
}
