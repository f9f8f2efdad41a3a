import { setTimeout as sleep } from 'node:timers/promises';
import type { FullConfig, Locator, Page, Request } from '@playwright/test';
import { statusIs } from '../../../utils/matching/address.ts';
import { difference } from '../../../utils/matching/numbers.ts';
import { numberBy } from './controls';
import { Events, MARK } from './events';
import { asIs, listed, phrase, row, top } from './locators';
import { appearance } from './looks';
import { become } from './users';

const SETTLE_MS = 10_000;
const POLL_MS = 5;

/** What a test needs of the app beyond `page`. */
export class App {
  readonly events = new Events();

  constructor(
    private readonly page: Page,
    private readonly config: FullConfig,
  ) {}

  open(path: string, user = 'nobody'): Promise<void> {
    return become(this.page, user, path, { config: this.config, settled: () => this.settled() });
  }

  async switchUser(user: string): Promise<void> {
    await this.loaded();
    await become(this.page, user, this.page.url(), { config: this.config, settled: () => this.settled(), used: true });
  }

  /** Follows the app's own link where there is one, since a load would lose what a single-page app has in memory. */
  async goto(path: string): Promise<void> {
    await this.loaded();
    const { href, origin } = new URL(path, this.page.url());
    if (origin !== new URL(this.page.url()).origin) throw new Error(`"${path}" is outside the app.`);
    this.events.list = [];
    const link = this.page.locator(`a[href=${JSON.stringify(path)}]:not([target])`).filter({ visible: true });
    if ((await link.count()) > 0) await link.first().click();
    else await this.page.goto(href, { waitUntil: 'domcontentloaded' });
    await this.loaded();
  }

  /**
   * Waits for a save that is under way, which leaving the page would cancel, and for the scripts of a page that is
   * loading, without which a click does nothing. If there is neither, it returns at once.
   */
  async loaded(): Promise<void> {
    const isAwaited = (request: Request): boolean => request.isNavigationRequest() || request.method() !== 'GET';
    await this.#answered(isAwaited, () => this.events.hasWritten);
    this.events.hasWritten = false;
    await this.page.waitForLoadState('domcontentloaded');
  }

  /** Waits for the answer to the last input. Without it, "this is not shown" would hold before the app has answered. */
  async settled(): Promise<void> {
    const end = Date.now() + SETTLE_MS;
    let loads: number;
    do {
      loads = this.events.loads;
      await this.page.waitForLoadState();
      await this.#answered(() => true);
    } while (loads !== this.events.loads && Date.now() < end);
  }

  /** Waits until no such request is under way, even after a frame in which the page can act on the last answer. */
  async #answered(isAwaited: (request: Request) => boolean, needsFrame = (): boolean => true): Promise<void> {
    const { pending } = this.events;
    const end = Date.now() + SETTLE_MS;
    const isBusy = (): boolean => Date.now() < end && [...pending].some(isAwaited);
    do {
      while (isBusy()) await sleep(POLL_MS);
      if (needsFrame()) await this.page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});
    } while (isBusy());
    // A request that has outlasted the wait, such as a long poll, is not waited for again.
    for (const request of pending) if (isAwaited(request)) pending.delete(request);
  }

  /** The texts of the events of these kinds since the last input that hold any of `texts`, if any are given. */
  async saw(kinds: string | string[], ...texts: string[]): Promise<string[]> {
    // The page's reports arrive before the answer to this.
    await this.page.evaluate((type) => dispatchEvent(new Event(type)), MARK).catch(() => {});
    const found = this.events.list.filter(
      ({ kind, text }) => [kinds].flat().includes(kind) && phrase(...texts).test(text),
    );
    return found.map(({ text }) => text);
  }

  /** Whether any of the texts is shown, or was since the last input: in a toast, an alert or a validation bubble. */
  async says(...texts: string[]): Promise<boolean> {
    const pattern = asIs(...texts);
    const visible = await top(this.page).getByText(pattern).filter({ visible: true }).count();
    return visible > 0 || (await this.saw(['notice', 'dialog', 'validation'])).some((text) => pattern.test(text));
  }

  /** Whether the page was served with any of these statuses, such as "404" or "2xx". */
  hasStatus(...statuses: string[]): boolean {
    return statusIs(this.events.statuses.get(new URL(this.page.url()).pathname), statuses);
  }

  /** Answers the native dialog that a step opens. */
  async answering(answer: Events['answer'], step: () => Promise<unknown>): Promise<void> {
    this.events.answer = answer;
    await step();
    await this.settled();
    this.events.answer = {};
  }

  /** Does a step unless its control is disabled or read-only, which counts as a refusal. Says whether it did. */
  async tries(control: Locator, step: (control: Locator) => Promise<unknown>): Promise<boolean> {
    const barred = await control.evaluate((element) => element.matches(':disabled, [aria-disabled=true], [readonly]'));
    if (barred) this.events.list = [{ kind: 'validation', text: 'The control cannot be used.' }];
    else await step(control);
    return !barred;
  }

  /** Gives a function that says how far the number by a label has moved since the label was first seen. */
  async follow(text: string, within?: string): Promise<() => Promise<number | undefined>> {
    const label = listed(within === undefined ? this.page : row(this.page, within), text).first();
    let first: number | undefined;
    const note = async (): Promise<void> => {
      first = await numberBy(label, text);
    };
    await this.settled();
    if (await label.isVisible()) await note();
    else await this.page.addLocatorHandler(label, note, { times: 1, noWaitAfter: true });
    return async () => {
      const now = await numberBy(label, text);
      return first === undefined || now === undefined ? undefined : difference(first, now);
    };
  }

  /** Steps that only remove the test's data, and so cannot fail it. */
  async cleanUp(steps: () => Promise<void>): Promise<void> {
    this.page.setDefaultTimeout(2000);
    await steps().catch(() => {});
  }

  /** Differs after any response at all: a change, a request, a download or a scroll. */
  async activity(): Promise<string> {
    const scroll = await this.page.evaluate(() => scrollY);
    return JSON.stringify([await appearance(top(this.page)), this.events.total, scroll]);
  }
}
