// What happened during a step, in words for a model.

import type { PageEvent } from '../../schema/page.ts';
import { clip } from '../../utils/text.ts';

const MAX_EVENTS = 6;
const isBackground = ({ kind }: PageEvent): boolean => kind === 'console' || kind === 'request' || kind === 'blocked';

/** As `notice "Saved"; request "POST /save 500"`. What a user would see comes first, so that it is never cut. */
export function eventsText(events: PageEvent[]): string {
  const sorted = events.toSorted((a, b) => Number(isBackground(a)) - Number(isBackground(b)));
  const lines = new Set(sorted.map(({ kind, text }) => `${kind} "${clip(text, 240)}"`));
  return [...lines].slice(0, MAX_EVENTS).join('; ');
}

/**
 * What the last action caused. Console errors are left out, since no user sees them and healthy apps log many. So is a
 * read that had failed before, as a poll does.
 */
export function newEventsText(history: readonly { events: PageEvent[] }[]): string {
  const earlier = new Set(history.slice(0, -1).flatMap(({ events }) => events.map(({ text }) => text)));
  const isNoise = ({ kind, method, text }: PageEvent): boolean =>
    kind === 'console' || (kind === 'request' && method === 'GET' && earlier.has(text));
  return eventsText(history.at(-1)?.events.filter((event) => !isNoise(event)) ?? []);
}
