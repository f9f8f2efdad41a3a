import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Browser as Chromium } from 'playwright-core';
import { Outage, StepError } from '../../schema/errors.ts';
import type { PageState } from '../../schema/page.ts';
import type { Action } from '../../schema/step.ts';
import { addressOf } from './actions/navigation.ts';
import { perform } from './actions/perform.ts';
import { addPageScripts, newContext, settingError } from './context.ts';
import { hideCookies, hideIdentity } from './credentials.ts';
import { firstLine, interrupted, lostDocument, orOutage, within } from './errors.ts';
import { evaluateJson } from './evaluate.ts';
import { type Guard, guardSockets } from './guard.ts';
import { nextRetry } from './incidents.ts';
import { interceptWrites } from './intercept.ts';
import { dismissOverlays, uncover } from './overlays.ts';
import type { Policy } from './policy.ts';
import { redactPage } from './redact.ts';
import { takeScreenshot } from './screenshot.ts';
import { readPage } from './snapshot.ts';
import { firstLoadScript, storageStateOf } from './storage.ts';
import { Tabs } from './tabs.ts';
import { saveScrubbedTrace } from './trace.ts';
import type {
  Effects,
  Highlight,
  Identity,
  Incident,
  Intercepted,
  OpenOptions,
  Session,
  Write,
  WriteResponder,
} from './types.ts';
import type { Memory } from './waits.ts';
import { Watchdog } from './watchdog.ts';
import { blockWrites } from './writes.ts';

const CLOSE_MS = 15_000;
const MAX_READS = 5;
/** How often a wait for a change looks at what happens outside the page, such as a download. */
const CHANGE_SLICE_MS = 200;

/** What the sessions of one browser share. */
interface Host {
  chromium: Chromium;
  guard: Guard;
  policy: Policy;
  memory: Memory;
  signal?: AbortSignal;
}

export class BrowserSession implements Session {
  opening: Effects = { events: [], reacted: true };
  readonly expectTimeout: number;
  readonly #tabs: Tabs;
  readonly #watchdog: Watchdog;
  /** What was typed into password fields. It is no secret elsewhere: a made-up password may be an ordinary word. */
  readonly #passwords = new Set<string>();
  /** The kinds of overlay that the check itself has used. Closing one unasked could hide that the app failed to. */
  readonly #overlaysUsed = new Set<string>();
  #mayWrite = false;

  private constructor(
    private readonly host: Host,
    private readonly context: BrowserContext,
    private readonly options: OpenOptions,
  ) {
    this.expectTimeout = host.policy.settings.expectSeconds * 1000;
    this.#tabs = new Tabs(context, host.policy, host.memory, options.readOnly ?? false);
    this.#watchdog = new Watchdog(this.#tabs, host.policy, () => outageOf(host));
  }

  static async open(host: Host, options: OpenOptions): Promise<Session> {
    const { chromium, policy } = host;
    const url = addressOf(options.path ?? policy.target.href, policy);
    if (options.identity) hideIdentity(policy.secrets, options.identity);
    const context = await orOutage(newContext(chromium, policy, options)).catch((error) => {
      throw (
        outageOf(host) ?? new Outage('browser', policy.secrets.redact(`Could not open a page: ${firstLine(error)}`))
      );
    });
    const session = new BrowserSession(host, context, options);
    try {
      session.opening = await session.#watchdog.run(() => session.#start(url));
      return session;
    } catch (error) {
      await session.close();
      throw settingError(error) ?? error;
    }
  }

  get incidents(): Incident[] {
    return this.#tabs.traffic.incidents;
  }

  get writes(): Write[] {
    return this.#tabs.traffic.writes;
  }

  read(): Promise<PageState> {
    const { target, secrets } = this.host.policy;
    const { traffic } = this.#tabs;
    return this.#watchdog.run(async () => {
      for (let reads = 1; ; reads++) {
        try {
          const { page } = this.#tabs;
          const state = await readPage(page, { origin: target.origin, isBlocked: (url) => traffic.isBlocked(url) });
          const status = traffic.statusOf(page.mainFrame());
          return { ...redactPage(state, secrets), ...(status && { status }) };
        } catch (error) {
          if (reads === MAX_READS || !lostDocument(error)) throw error;
          await this.#tabs.settle();
        }
      }
    });
  }

  perform(action: Action<string>): Promise<Effects> {
    const tabs = this.#tabs;
    const act = async (): Promise<void> => {
      await Promise.all([tabs.begin(), this.host.guard.refresh()]);
      tabs.answer = action;
      await perform(action, { tabs, policy: this.host.policy, passwords: this.#passwords });
    };
    return this.#watchdog.run(async () => {
      await act().catch(async (error) => {
        const refused = error instanceof StepError && error.kind === 'refused';
        if (!refused || !(await uncover(tabs, action.on))) throw error;
        await act();
      });
      const effects = await this.#effects();
      if (!tabs.pressedOverlay) return effects;
      this.#overlaysUsed.add(tabs.pressedOverlay);
      return { ...effects, optional: true };
    });
  }

  nextChange(milliseconds: number): Promise<Effects | false> {
    const deadline = performance.now() + milliseconds;
    return this.#watchdog.run(async () => {
      do {
        const slice = Math.min(deadline - performance.now(), CHANGE_SLICE_MS);
        const changes = await this.#tabs.inFrames((time) => specgateAgent.changeWithin(time), slice);
        // A frame whose document has been replaced gives undefined.
        if (this.#tabs.log.length > 0 || changes.some((changed) => changed === true || changed === undefined))
          return this.#effects();
      } while (performance.now() < deadline);
      return false;
    }, milliseconds);
  }

  async awaitAnswer(): Promise<Effects | false> {
    const tabs = this.#tabs;
    if (!tabs.unanswered) return false;
    const limits = [this.expectTimeout, Math.max(this.expectTimeout, this.host.policy.timeout)] as const;
    // One answer may start another request, but a page that polls never runs out of them.
    const deadline = performance.now() + this.expectTimeout;
    return this.#watchdog.run(async () => {
      do {
        await tabs.inFrames((given) => specgateAgent.awaitAnswer(given[0], given[1]), limits);
        await tabs.settle();
      } while (tabs.unanswered && performance.now() < deadline);
      return this.#effects();
    }, limits[1]);
  }

  dismissOverlay(): Promise<Effects | false> {
    const kinds = (['consent', 'tour'] as const).filter((kind) => !this.#overlaysUsed.has(kind));
    return this.#watchdog.run(
      async () => (await dismissOverlays(this.#tabs, kinds)) && { events: this.#tabs.takeEvents(), reacted: false },
    );
  }

  async writing(work: () => Promise<void>): Promise<void> {
    this.#mayWrite = true;
    await work().finally(() => {
      this.#mayWrite = false;
    });
  }

  interceptWrites<T>(work: () => Promise<T>, respond?: WriteResponder): Promise<Intercepted<T>> {
    return this.#watchdog.run(() => interceptWrites(this.#tabs.page, this.host.policy, work, respond));
  }

  identity(): Promise<Identity> {
    const { policy } = this.host;
    return this.#watchdog.run(async () => {
      const { page } = this.#tabs;
      const entries = policy.isTarget(page.url())
        ? await evaluateJson<Identity['sessionStorage']>(page.mainFrame(), 'specgateAgent.sessionEntries()')
        : [];
      const identity = { ...(await this.context.storageState({ indexedDB: true })), sessionStorage: entries };
      hideIdentity(policy.secrets, identity);
      return identity;
    });
  }

  become(identity: Identity | undefined): Promise<Effects> {
    return this.#watchdog.run(async () => {
      const { policy } = this.host;
      const here = this.#tabs.page.url();
      if (identity) hideIdentity(policy.secrets, identity);
      // A new tab has no session storage, and no running app that could write the last user back.
      await this.#tabs.closeAll();
      await this.context.setStorageState(storageStateOf(identity));
      return this.#load(policy.isTarget(here) ? here : policy.target.href, identity);
    });
  }

  screenshot(highlight?: Highlight): Promise<Buffer> {
    return this.#watchdog.run(() => takeScreenshot(this.#tabs.page, this.host.policy, this.#passwords, highlight));
  }

  saveTrace(path: string): Promise<void> {
    return this.#watchdog.run(() => saveScrubbedTrace(this.context, path, this.host.policy.secrets, this.#passwords));
  }

  async close(): Promise<void> {
    // The browser may have gone already, and its context with it.
    await within(CLOSE_MS, Promise.allSettled([this.context.close()]));
  }

  async #start(url: string): Promise<Effects> {
    const { policy } = this.host;
    await addPageScripts(this.context, policy);
    if (this.options.readOnly) await blockWrites(this.context, () => this.#mayWrite);
    await guardSockets(this.context, policy, (stopped) => this.#tabs.traffic.noteBlocked(stopped));
    // No screenshots: a secret cannot be scrubbed from pixels.
    if (this.options.trace) await this.context.tracing.start({ snapshots: true });
    return this.#load(url, this.options.identity);
  }

  /** Opens a new tab, again and again while the target is briefly throttled or unavailable. */
  async #load(url: string, identity: Identity | undefined): Promise<Effects> {
    const { guard, policy, signal } = this.host;
    const tabs = this.#tabs;
    const deadline = performance.now() + policy.timeout;
    await guard.refresh();
    for (let attempt = 0; ; attempt++) {
      await tabs.open(url, firstLoadScript(identity, policy));
      const effects = await this.#effects();
      const delay = tabs.traffic.outage && nextRetry(attempt, tabs.traffic.outage.incident, deadline);
      if (!delay) {
        const left = tabs.page.url() === 'about:blank' && effects.events.find(({ kind }) => kind === 'blocked');
        if (left) throw redirectedAway(left.text);
        return effects;
      }
      await tabs.closeAll();
      await sleep(delay, undefined, { signal });
      tabs.traffic.forgetIncidents();
    }
  }

  async #effects(): Promise<Effects> {
    const reacted = await this.#tabs.settle();
    hideCookies(this.host.policy.secrets, await this.context.cookies());
    const events = this.#tabs.takeEvents();
    return { events, reacted: reacted || events.some(({ kind }) => kind !== 'console' && kind !== 'crash') };
  }
}

function redirectedAway(url: string): Outage {
  return new Outage(
    'target',
    `The app sends its visitors to ${new URL(url).origin}, which is not an allowed origin. ` +
      'Add it to browser.allowedOrigins, or set browser.headers if the preview is protected.',
  );
}

function outageOf({ signal, chromium }: Host): Outage | undefined {
  if (signal?.aborted) return interrupted();
  return chromium.isConnected() ? undefined : new Outage('browser', 'The browser crashed or was disconnected.');
}
