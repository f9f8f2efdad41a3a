import type { PageEvent } from '../domain/page.ts';
import { renderPage } from '../page/render.ts';
import { clip } from '../text/plain.ts';
import { type History, lastOf } from './expect/content.ts';

const MOST_EVENTS = 6;

/** What happened, for a model: `notice "Saved"; request "POST /save 500"`. */
export function eventsText(events: PageEvent[]): string {
  const lines = new Set(events.map(({ kind, text }) => `${kind} "${clip(text, 240)}"`));
  return [...lines].slice(0, MOST_EVENTS).join('; ');
}

/** The page as it is, and what the last action caused. */
export function sceneOf(history: History, maxChars?: number): string {
  const { state, events } = lastOf(history);
  return [renderPage(state, maxChars), ...(events.length > 0 ? [`Just before: ${eventsText(events)}`] : [])].join('\n');
}
