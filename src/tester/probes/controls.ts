import type { PageNode } from '../../schema/page.ts';
import type { Target } from '../../schema/step.ts';
import { clip, fold } from '../../utils/text.ts';
import { lastOf } from '../expect/content.ts';
import { ANYTHING } from '../expect/evaluate.ts';
import { isSafe } from '../explore/safety.ts';
import { describe } from '../page/locate.ts';
import { type Place, placesOf, recordOf } from '../page/places.ts';
import { UNIQUE_WORD } from '../values.ts';
import { formsOn } from './forms/find.ts';
import {
  gather,
  orNothing,
  type ProbeCheck,
  type ProbeContext,
  type ProbeRecorder,
  pageName,
  recordProbe,
  type Visit,
} from './recorder.ts';
import { crashed, NO_CRASH } from './response.ts';
import { does } from './words.ts';

const MAX_SCREENS = 3;
const MAX_BUTTONS_PER_SCREEN = 6;
const MAX_BUTTONS_PER_ROW = 3;
const MAX_REPORTED = 3;

interface Candidate extends Visit {
  on: Target;
  /** The button beside it. If the two are a choice, the candidate may only have been the one that is chosen. */
  neighbour?: Target;
}

/** Presses harmless buttons with writes blocked, then tries again in a fresh context those that did nothing. */
export async function probeControls(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  if (!context.rules.has('no-dead-controls')) return [];
  const seen = context.tried;
  for (const { screen } of visits) for (const { on } of screen.path) seen.add(`button ${fold(on?.name ?? '')}`);
  const rounds = visits
    .filter(({ screen }) => !screen.state.behind)
    .map((visit) => candidatesOn(visit, seen))
    .filter((candidates) => candidates.length > 0)
    .slice(0, MAX_SCREENS);
  const idle = await gather(rounds.map((candidates) => findIdle(context, candidates)));
  return gather(idle.slice(0, MAX_REPORTED).map((candidate) => recordDeadButton(context, candidate)));
}

/** One of each kind of button that the explorer has not seen lead anywhere. */
function candidatesOn(visit: Visit, seen: Set<string>): Candidate[] {
  const { state } = visit.screen;
  const senders = formsOn(state).map(({ button }) => button);
  const candidates: Candidate[] = [];
  const rows = new Map<PageNode | undefined, number>();
  for (const place of placesOf(state.root)) {
    const { node, ancestors } = place;
    const kind = `button ${fold(node.name.replace(recordOf(place)?.name ?? '', '')).replace(/\d+/g, '')}`;
    if (seen.has(kind) || senders.includes(node) || !shouldRespond(place) || !visit.screen.covers([node])) continue;
    const siblings = ancestors[0]?.node.children ?? [];
    const index = siblings.indexOf(node);
    const first = siblings[siblings.slice(0, index).findLastIndex(({ role }) => role !== 'button') + 1];
    // A long row is a set of filters, and would use up the whole round.
    rows.set(first, (rows.get(first) ?? 0) + 1);
    if ((rows.get(first) ?? 0) > MAX_BUTTONS_PER_ROW) continue;
    if (candidates.length === MAX_BUTTONS_PER_SCREEN) break;
    seen.add(kind);
    const beside = [siblings[index + 1], siblings[index - 1]].find((other) => other?.role === 'button');
    const neighbour = beside?.ref && isHarmless({ ...place, node: beside }) ? describe(state, beside.ref) : undefined;
    candidates.push({ ...visit, on: describe(state, node.ref ?? ''), neighbour });
  }
  return candidates;
}

function isHarmless(place: Place): boolean {
  const { name } = place.node;
  return !does.reachFar(name) && (isSafe(place) || (does.export(name) && !does.destroy(name)));
}

function shouldRespond(place: Place): boolean {
  const { role, name, states = [], children } = place.node;
  const isAtRest = states.some((state) =>
    ['disabled', 'selected', 'current', 'pressed', 'checked', 'draggable'].includes(state),
  );
  const isPlain = role === 'button' && !children && /\p{L}{2}/u.test(name) && !UNIQUE_WORD.test(name);
  return isPlain && !isAtRest && !does.nothingAtTimes(name) && isHarmless(place);
}

function findIdle(context: ProbeContext, candidates: Candidate[]): Promise<Candidate[]> {
  const [first] = candidates;
  if (!first) return Promise.resolve([]);
  return recordProbe(context, { ...first, readOnly: true }, async (recorder) => {
    const { url } = recorder.state;
    const idle: Candidate[] = [];
    for (const candidate of candidates) idle.push(...(await orNothing(idleOrNothing(recorder, candidate, url))));
    return idle;
  });
}

async function idleOrNothing(recorder: ProbeRecorder, candidate: Candidate, url: string): Promise<Candidate[]> {
  const { attempt } = recorder;
  const respondsTo = async (on: Target | undefined): Promise<boolean | undefined> => {
    if (recorder.state.behind) await recorder.take({ do: 'press', value: 'Escape' });
    if (recorder.state.url !== url) await recorder.take({ do: 'back' });
    if (!on || !attempt.find(on)) return undefined;
    await recorder.take({ do: 'click', on, dismiss: true });
    return lastOf(attempt.history).reacted && !crashed(attempt.history);
  };
  if ((await respondsTo(candidate.on)) !== false) return [];
  if (crashed(attempt.history) || !(await respondsTo(candidate.neighbour))) return [candidate];
  return (await respondsTo(candidate.on)) === false ? [candidate] : [];
}

function recordDeadButton(context: ProbeContext, { user, screen, on }: Candidate): Promise<ProbeCheck[]> {
  return recordProbe(context, { user, screen, readOnly: true }, async (recorder) => {
    const { attempt } = recorder;
    await recorder.follow([{ do: 'click', on }]);
    const name = clip(on.name, 60);
    if (crashed(attempt.history)) return recorder.failed(context.claimOf('survives', name), NO_CRASH);
    // The button of the page that is shown has nowhere to go.
    if (fold(pageName(screen.state)).includes(fold(name))) return [];
    const responded = (): boolean => lastOf(attempt.history).reacted || lastOf(attempt.history).events.length > 0;
    if (await recorder.until(responded)) return [];
    return recorder.failed(context.claimOf('responds', name, pageName(screen.state)), {
      expect: 'changed',
      value: ANYTHING,
    });
  });
}
