import { StepError } from '../../domain/errors.ts';
import type { Spec } from '../../domain/spec.ts';
import { type AppMap, explore } from '../explore.ts';
import { NOBODY } from '../users.ts';
import type { Workbench } from '../workbench.ts';

const MOST_USERS = 4;

/** The app as one user finds it. */
export interface UserMap {
  user: string;
  map: AppMap;
}

/** Explores the app as the spec's user and as the other named ones. */
export async function survey(spec: Spec, bench: Workbench): Promise<UserMap[]> {
  const { settings, signal, spent } = bench.setup;
  const users = [...new Set([spec.user ?? NOBODY, ...Object.keys(settings.users)])].slice(0, MOST_USERS);
  const began = performance.now();
  const maps = users.map((user) =>
    bench.schedule(false, async (): Promise<UserMap> => {
      const open = async () => (await bench.open({ path: spec.start, user, readOnly: true })).session;
      try {
        return { user, map: await explore(open, { signal }) };
      } catch (error) {
        // The map only helps to name things. What hangs the explorer is for the checks to report.
        if (error instanceof StepError) return { user, map: { screens: [] } };
        throw error;
      }
    }),
  );
  try {
    return await Promise.all(maps);
  } finally {
    await Promise.allSettled(maps);
    spent('explore', (performance.now() - began) / 1000);
  }
}
