import { trackAutosaves, withAutosaves } from './autosave.ts';
import { watchChanges } from './changes.ts';
import { trackChannels } from './channels.ts';
import { LOADS, seedRandom, shiftClock } from './clock.ts';
import { trackFormPolling } from './form-polling.ts';
import { trackFrames } from './frames.ts';
import { highlight, highlightText, removeHighlight } from './highlight.ts';
import type { JobHistory } from './history.ts';
import { takeChooser, watchForms, watchOutlets } from './outlets.ts';
import { closeOverlay, hideHostToolbars, overlayKindAround, watchOverlays } from './overlays.ts';
import { watchPresses } from './press.ts';
import { trackRequests } from './requests.ts';
import { route, watchRouter } from './router.ts';
import {
  awaitAnswer,
  begin,
  changeWithin,
  nextFrame,
  rest,
  roots,
  type Settled,
  settle,
  watchLeaving,
} from './settle.ts';
import { skipTime, trackTimers } from './timers.ts';
import { widgets } from './widgets.ts';
import { trackStorage } from './work.ts';

export interface AgentSetup {
  /** The page's local time at the moment `openedAt`. */
  clock?: string;
  openedAt: number;
  seed?: number;
}

/** The text that `toJson` makes of a value. */
export type Json<T> = string & { of?: T };

let watch: ((root: Document) => void) | undefined;

function start(setup: AgentSetup): void {
  watch ??= instrumentWindow(setup);
  watchDocument();
}

/** A new tab or frame may keep the window of its first, empty document, with or without a second `start`. */
function watchDocument(): void {
  if (!roots.has(document)) watch?.(document);
  hideHostToolbars();
}

function instrumentWindow({ clock, openedAt, seed }: AgentSetup): (root: Document) => void {
  // A date alone would be read as UTC.
  if (clock) shiftClock(new Date(clock.length > 10 ? clock : `${clock}T00:00`).getTime() - openedAt);
  if (seed !== undefined) seedRandom(seed);
  trackTimers();
  trackFrames();
  trackRequests();
  trackAutosaves();
  trackFormPolling();
  trackChannels();
  trackStorage();
  watchOverlays();
  watchLeaving();
  watchOutlets();
  watchRouter();
  const watchRoot = watchChanges((root) => {
    roots.add(root);
    watchForms(root);
  });
  // Last, since it keeps a press that has missed from every later listener.
  watchPresses();
  return watchRoot;
}

/** Libraries such as Prototype give every array a `toJSON`, which the replacer undoes. */
async function toJson<T>(value: T): Promise<Json<Awaited<T>>> {
  return JSON.stringify({ value: await value }, function (this: Record<string, unknown>, key) {
    return this[key];
  });
}

const agent = {
  start,
  toJson,
  begin(): void {
    watchDocument();
    begin();
  },
  settle(milliseconds: number, history: JobHistory): Promise<Settled> {
    watchDocument();
    return withAutosaves(() => settle(milliseconds, history));
  },
  awaitAnswer: (limit: number, requestLimit: number): Promise<void> =>
    withAutosaves(() => awaitAnswer(limit, requestLimit)),
  changeWithin: (milliseconds: number): Promise<boolean> => withAutosaves(() => changeWithin(milliseconds)),
  closeOverlay,
  overlayKindAround,
  highlight,
  highlightText,
  removeHighlight,
  nextFrame,
  shiftClock,
  skipTime: (milliseconds: number): Promise<void> => skipTime(milliseconds, rest),
  sessionEntries: (): { name: string; value: string }[] =>
    Object.entries(sessionStorage).flatMap(([name, value]) => (name === LOADS ? [] : { name, value })),
  route,
  takeChooser,
  ...widgets,
};

declare global {
  /** The session's half inside every frame. It exists only there, so only functions given to `evaluate` may use it. */
  const specgateAgent: typeof agent;
}

if (!('specgateAgent' in window)) Object.defineProperty(window, 'specgateAgent', { value: agent });
