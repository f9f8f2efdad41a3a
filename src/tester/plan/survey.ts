import { setTimeout as sleep } from 'node:timers/promises';
import { Outage, StepError } from '../../schema/errors.ts';
import type { Spec } from '../../schema/spec.ts';
import { plural } from '../../utils/text.ts';
import { type AppMap, explore, MAX_SCREENS, type Screen } from '../explore/explore.ts';
import { describePath, renderMap } from '../explore/map.ts';
import type { SessionPool } from '../session-pool.ts';
import { NOBODY } from '../users.ts';

const MAX_USERS = 4;
/** For all the users of one spec together, logins included. It leaves the first model call within 90 s of the start. */
const MAX_SECONDS = 60;
/** A spec that names its user is about that user, so the others only have to show how their view differs. */
const MAX_SCREENS_OF_OTHERS = 6;
/** The time after the deadline in which an explorer hands in its map. */
const GRACE_MS = 5000;

/** The app as one user finds it. */
export interface UserMap {
  user: string;
  map: AppMap;
}

/**
 * Explores the app as the spec's user, whose map comes first, and as the other named ones.
 * Throws `Outage` when the spec's user cannot read the start page, since checks written blind are not worth their cost.
 */
export async function survey(spec: Spec, pool: SessionPool): Promise<UserMap[]> {
  const { settings, spent } = pool.setup;
  const users = [...new Set([spec.user ?? NOBODY, ...Object.keys(settings.users)])].slice(0, MAX_USERS);
  const began = performance.now();
  let deadline: Promise<void> | undefined;
  const maps = users.map((user) =>
    pool.schedule(false, async () => {
      // The time that a spec waits for its turn is not counted.
      deadline ??= sleep(MAX_SECONDS * 1000, undefined, { ref: false });
      try {
        const exploring = exploreAs(user, spec, pool, deadline).then((map) => [{ user, map }]);
        if (user === users[0]) return await exploring;
        // Another user's login may outlast the deadline, and the checklist does not wait for it.
        return await Promise.race([exploring, deadline.then(() => sleep(GRACE_MS, [], { ref: false }))]);
      } catch (error) {
        if (!(error instanceof StepError)) throw error;
        const message = `The start page of ${spec.name} could not be read as ${user}: ${error.message}`;
        if (user === users[0]) throw new Outage('target', message);
        pool.setup.progress.warn(message);
        return [];
      }
    }),
  );
  try {
    return (await Promise.all(maps)).flat();
  } finally {
    await Promise.allSettled(maps);
    spent('explore', (performance.now() - began) / 1000);
  }
}

/** All screens, in the order in which `describeMaps` numbers them from 1. */
export function screensOf(maps: UserMap[]): { user: string; screen: Screen }[] {
  return maps.flatMap(({ user, map }) => map.screens.map((screen) => ({ user, screen })));
}

/** The app's own time, when its start page was read. */
export function startTimeOf([first]: UserMap[]): string {
  return first?.map.screens[0]?.state.now ?? new Date().toISOString();
}

export function describeMaps(maps: UserMap[], { brief = false } = {}): string {
  const drawn = maps.map(({ user, map }, index) => {
    const first = screensOf(maps.slice(0, index)).length + 1;
    return `Map of the app${maps.length > 1 ? `, as ${user}` : ''}:\n${renderMap(map, { first, brief })}`;
  });
  return drawn.join('\n');
}

async function exploreAs(user: string, spec: Spec, pool: SessionPool, deadline: Promise<void>): Promise<AppMap> {
  const { progress, signal } = pool.setup;
  const title = `Exploring ${spec.name} as ${user}`;
  const maxScreens = spec.user === undefined || spec.user === user ? MAX_SCREENS : MAX_SCREENS_OF_OTHERS;
  const task = progress.task(title, maxScreens);
  const open = async () => (await pool.open({ path: spec.start, user, readOnly: true })).session;
  const onScreen = ({ path, inFeature }: Screen): void =>
    task.tick(`${spec.name} as ${user}: ${describePath(path)}${inFeature ? '' : ' (outside the spec)'}`);
  const map = await explore(open, { signal, spec, deadline, maxScreens, onScreen }).finally(task.end);
  for (const problem of map.problems) progress.info(`${title}: could not use ${problem}`);
  if (map.timedOut) {
    progress.info(`${title}: stopped after ${MAX_SECONDS} s, with ${plural(map.screens.length, 'screen')} mapped.`);
  }
  return map;
}
