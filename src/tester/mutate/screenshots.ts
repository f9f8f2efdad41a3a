import { join } from 'node:path';
import { DriverError } from '../../drivers/browser/errors.ts';
import type { Session } from '../../drivers/browser/types.ts';
import { StepError } from '../../schema/errors.ts';
import type { Operator } from '../../schema/mutation.ts';
import type { PageState } from '../../schema/page.ts';
import { digest } from '../../utils/digest.ts';
import { writeAtomic } from '../../utils/disk.ts';
import { faultsOn } from './faults.ts';
import { overriding } from './overriding.ts';

/** Such a fault survives only a replay, which takes its picture. */
const ALWAYS_REPLAYED: Operator[] = ['dead-control', 'dropped-field'];

/** The pictures of one spec's faults. None is taken in a browser session of its own. */
export class Screenshots {
  /** The page on which a fault was first seen, and the page on which a check passed in spite of it. */
  readonly #sound = new Map<string, Promise<Buffer | undefined>>();
  readonly #faulty = new Map<string, Buffer | undefined>();

  constructor(
    private readonly spec: string,
    private readonly outDir: string | undefined,
  ) {}

  /** Pictures each page that has a fault with no picture yet, just before the session moves on from it. */
  readonly watch = (session: Session): Session => {
    if (this.outDir === undefined) return session;
    let shown: PageState | undefined;
    const leave = async (): Promise<void> => {
      const faults = shown ? faultsOn(shown) : [];
      shown = undefined;
      const fresh = faults.filter(({ id, operator }) => !this.#sound.has(id) && !ALWAYS_REPLAYED.includes(operator));
      if (fresh.length === 0) return;
      const image = pictureOf(session);
      for (const { id } of fresh)
        this.#sound.set(
          id,
          image.catch(() => undefined),
        );
      await image;
    };
    return overriding(session, {
      async read() {
        shown = await session.read();
        return shown;
      },
      perform: (action) => leave().then(() => session.perform(action)),
      close: () => Promise.allSettled([leave()]).then(() => session.close()),
    });
  };

  async takeUnderFault(fault: string, session: Session): Promise<void> {
    if (this.outDir !== undefined && !this.#faulty.has(fault)) this.#faulty.set(fault, await pictureOf(session));
  }

  /** The path of the fault's picture in the output folder, if it has one. Faults on one page share a file. */
  async save(fault: string): Promise<string | undefined> {
    const image = this.#faulty.get(fault) ?? (await this.#sound.get(fault));
    if (!image || this.outDir === undefined) return undefined;
    const path = `evidence/${digest([this.spec, image.toString('base64')])}.jpg`;
    await writeAtomic(join(this.outDir, path), image);
    return path;
  }
}

/** A page that hangs costs only the picture. */
function pictureOf(session: Session): Promise<Buffer | undefined> {
  return session.screenshot().catch((error: unknown) => {
    if (error instanceof DriverError || error instanceof StepError) return undefined;
    throw error;
  });
}
