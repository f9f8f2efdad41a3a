import { once } from 'node:events';
import type { Session } from '../../drivers/browser/types.ts';
import { Outage, StepError } from '../../schema/errors.ts';
import type { Spec } from '../../schema/spec.ts';
import { explore } from '../explore/explore.ts';
import { describePath } from '../explore/map.ts';
import type { SessionPool, Start } from '../session-pool.ts';
import { NOBODY } from '../users.ts';
import { faultsOn, inOrder } from './faults.ts';
import { overriding } from './overriding.ts';
import { pageOf } from './tree.ts';
import type { Fault } from './types.ts';

const MAX_USERS = 4;
/** How many page loads and actions the exploring may take, with those that only find the way back to a screen. */
const MAX_STEPS = 80;
/** The users other than the spec's own only have to show how their view differs. */
const MAX_STEPS_OF_OTHERS = 12;

/**
 * Explores the app read-only as each user, and draws the faults on the spec's screens. The limit is a count of steps and
 * not a time, so that a busy machine draws the same faults. Throws `Outage`.
 */
export async function drawFaults(spec: Spec, pool: SessionPool, wrap: Start['wrap']): Promise<Fault[]> {
  const { settings, signal, progress } = pool.setup;
  const users = [...new Set([spec.user ?? NOBODY, ...Object.keys(settings.users)])].slice(0, MAX_USERS);

  async function drawAs(user: string): Promise<Fault[]> {
    const { open, deadline } = limited(
      async () => (await pool.open({ path: spec.start, user, readOnly: true, wrap })).session,
      (spec.user ?? user) === user ? MAX_STEPS : MAX_STEPS_OF_OTHERS,
    );
    const { screens } = await explore(open, { signal, spec, deadline }).catch((error: unknown) => {
      if (!(error instanceof StepError)) throw error;
      throw new Outage('target', `The start page of ${spec.name} could not be read as ${user}: ${error.message}`);
    });
    // A site's menus lead to pages with the spec's words in them, such as the issues of all projects.
    const area = spec.start && screens[0] ? pageOf(screens[0].state).replace(/\/[^/]*$/, '') : '';
    return screens
      .filter(({ inFeature, state }) => inFeature && pageOf(state).startsWith(area))
      .flatMap(({ state, covers, path }) =>
        faultsOn(state, covers).map((fault) => ({ ...fault, seen: { user, path: describePath(path) } })),
      );
  }

  const task = progress.task(`Drawing the faults of ${spec.name}`);
  const drawn = users.map((user) => pool.schedule(false, () => pool.restarting(() => drawAs(user))));
  await Promise.allSettled(drawn).finally(task.end);
  return inOrder((await Promise.all(drawn)).flat());
}

/** Opens sessions that share a number of steps. The step after the last one settles `deadline`, and is refused. */
function limited(open: () => Promise<Session>, steps: number): { open: typeof open; deadline: Promise<unknown> } {
  const spent = new AbortController();
  let left = steps;
  async function step<T>(work: () => Promise<T>): Promise<T> {
    if (left-- > 0) return work();
    spent.abort();
    throw new StepError('gone', 'The exploring has used up its steps.');
  }
  return {
    deadline: once(spent.signal, 'abort'),
    async open() {
      const session = await step(open);
      return overriding(session, { perform: (action) => step(() => session.perform(action)) });
    },
  };
}
