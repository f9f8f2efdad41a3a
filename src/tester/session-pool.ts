import { setTimeout as sleep } from 'node:timers/promises';
import { TargetUnavailable } from '../drivers/browser/errors.ts';
import { retryDelay } from '../drivers/browser/incidents.ts';
import type { Session, Write } from '../drivers/browser/types.ts';
import type { Check } from '../schema/check.ts';
import { Outage } from '../schema/errors.ts';
import { messageOf } from '../utils/errors.ts';
import { Attempt } from './attempt.ts';
import type { replay } from './replay/replay.ts';
import { Scheduler } from './scheduler.ts';
import type { TesterSetup } from './types.ts';
import { NOBODY, Users } from './users.ts';

const MAX_RESTARTS = 3;

/** Where and as whom an attempt begins. */
export interface Start {
  path?: string;
  user?: string;
  /** Reset the target first. Only for work that the scheduler runs alone. */
  alone?: boolean;
  /** Log in anew, in case another check has ended the session that all share. */
  ownLogin?: boolean;
  trace?: boolean;
  readOnly?: boolean;
  /** Runs on the first page, once the user is logged in. */
  prepare?: (attempt: Attempt) => Promise<void>;
  /** Stands between the attempt and its session, to watch or to change what it does. */
  wrap?: (session: Session) => Session;
  /** Told at the end what the attempt wrote to the app. */
  onClose?: (writes: readonly Write[]) => void;
}

/** Hands out attempts on the target: logged in, reset where needed, and always closed. */
export class SessionPool {
  readonly users: Users;
  /** Addresses that were throttled or unavailable: those that stayed so, and those that a check passed without. */
  readonly incidents = { lasting: new Set<string>(), passedWith: new Set<string>() };
  /** Set by `--mutate`, which traces the run's own replays so that it need not repeat them. */
  tracerOf?: (spec: string, check: Check) => { wrap: Start['wrap']; replay: typeof replay } | undefined;
  readonly #scheduler: Scheduler;
  /** The reset that the next shared work must wait for; `undefined` when one is due. */
  #clean: Promise<void> | undefined;

  constructor(readonly setup: TesterSetup) {
    this.#scheduler = new Scheduler(setup.settings.concurrency);
    this.users = new Users(setup.settings.users, (work) => this.attempt({}, work));
  }

  /** Waits for a free place, or with `alone` for the whole target. */
  schedule<T>(alone: boolean, work: () => Promise<T>): Promise<T> {
    if (alone) {
      return this.#scheduler.alone(() =>
        work().finally(() => {
          this.#clean = undefined;
        }),
      );
    }
    return this.#scheduler.shared(async () => {
      this.#clean ??= this.#reset();
      await this.#clean;
      return work();
    });
  }

  async attempt<T>(start: Start, work: (attempt: Attempt) => Promise<T>): Promise<T> {
    const attempt = await this.open(start);
    try {
      return await work(attempt);
    } finally {
      await this.close(attempt, start);
    }
  }

  /** Starts the work again when a page is throttled or unavailable partway through it. */
  async restarting<T>(work: () => Promise<T>): Promise<T> {
    for (let restarts = 0; ; restarts++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof TargetUnavailable) || restarts === MAX_RESTARTS) throw error;
        await sleep(retryDelay(restarts + 2));
      }
    }
  }

  close({ session }: Attempt, { onClose }: Start): Promise<void> {
    onClose?.(session.writes);
    return session.close();
  }

  /** The caller calls `close`. */
  async open({ path, user = NOBODY, alone, ownLogin, trace, readOnly, prepare, wrap }: Start): Promise<Attempt> {
    this.setup.signal.throwIfAborted();
    if (alone) await this.#reset();
    if (ownLogin) this.users.forget();
    const identity = await this.users.identityOf(user);
    const session: Session = await this.setup.browser
      .open({ path, identity, trace, readOnly })
      .then((opened) => wrap?.(opened) ?? opened)
      .catch((error: unknown) => {
        // The browser has already waited for the target, so nothing should try again.
        throw error instanceof TargetUnavailable ? new Outage('target', error.message) : error;
      });
    try {
      const attempt = new Attempt(
        session,
        await session.read(),
        this.setup.secrets,
        (name, on) => this.#switch(name, on),
        this.setup.settings.mailbox,
      );
      if (!identity && user !== NOBODY) {
        await this.users.logInHere(user, attempt);
        attempt.forgetPast();
      }
      await prepare?.(attempt);
      return attempt;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  async #switch(name: string, attempt: Attempt): Promise<void> {
    const identity = await this.users.identityOf(name);
    await attempt.observe(await attempt.session.become(identity));
    if (!identity) await this.users.logInHere(name, attempt);
  }

  async #reset(): Promise<void> {
    this.setup.signal.throwIfAborted();
    this.users.forget();
    try {
      await this.setup.reset?.();
    } catch (error) {
      throw error instanceof Outage
        ? error
        : new Outage('target', `The reset failed: ${this.setup.secrets.redact(messageOf(error))}`);
    }
  }
}
