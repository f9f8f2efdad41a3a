import { format } from 'date-fns/format';
import type { Attempt } from './attempt.ts';
import { type History, lastOf } from './expect/content.ts';
import { eventsText } from './page/events.ts';
import { renderPage } from './page/render.ts';
import type { TesterSetup } from './types.ts';
import { NOBODY } from './users.ts';

/** Lets a page finish a slow read before a model or a probe looks at it. It costs nothing when none is under way. */
export async function awaitSlowAnswer(attempt: Attempt): Promise<void> {
  await attempt.until(() => false, 0);
}

/** To the hour, so that the prompts of one run stay alike. */
export function timeOf(now: string): string {
  return `The app's time is ${format(new Date(now), 'EEEE yyyy-MM-dd HH:00')}.`;
}

/** The users, the names of the secrets and the time, for a prompt. The time varies, so for caches it comes last. */
export function describeSetup(now: string, { settings, secrets }: TesterSetup): string[] {
  const users = Object.entries(settings.users).map(([name, { about, login = [] }]) => {
    const fields = login.flatMap((step) =>
      typeof step !== 'string' && 'fill' in step ? [`${step.fill}: ${step.value}`] : [],
    );
    const facts = [about, ...fields].filter(Boolean).join(', ');
    return facts ? `${name} (${facts})` : name;
  });
  return [
    users.length > 0 ? `Users: ${[...users, NOBODY].join('; ')}.` : '',
    secrets.names.length > 0 ? `Secrets: ${secrets.names.map((name) => `{{secret:${name}}}`).join(', ')}.` : '',
    timeOf(now),
  ].filter(Boolean);
}

/** The page as it is, and what the last action caused. */
export function sceneOf(history: History, maxChars?: number): string {
  const { state, events } = lastOf(history);
  return [renderPage(state, maxChars), ...(events.length > 0 ? [`Just before: ${eventsText(events)}`] : [])].join('\n');
}
