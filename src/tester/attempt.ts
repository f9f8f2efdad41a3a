import type { Effects, Highlight, Session } from '../drivers/browser/types.ts';
import { StepError } from '../schema/errors.ts';
import type { PageNode, PageState } from '../schema/page.ts';
import type { MailboxSettings } from '../schema/settings.ts';
import { type Action, describeExpectation, type Expectation, type Target } from '../schema/step.ts';
import { describeTarget } from '../schema/steps/target.ts';
import { Days } from '../utils/matching/days.ts';
import type { Placeholders } from '../utils/matching/placeholders.ts';
import type { Secrets } from '../utils/secrets.ts';
import { fold } from '../utils/text.ts';
import { type History, lastOf, type Moment, mentions, shownIn } from './expect/content.ts';
import { evaluate } from './expect/evaluate.ts';
import { soughtBy } from './expect/scope.ts';
import { couldHoldEarly } from './expect/telling.ts';
import { OneTimeValues } from './one-time/one-time.ts';
import { describe, locate } from './page/locate.ts';
import { describeText } from './page/plain-text.ts';
import { searchLists } from './page/search-lists.ts';
import { peersDigest } from './replay/peers.ts';
import { mapTarget, mapTexts } from './steps.ts';
import { placeholdersWith } from './values.ts';

const NO_EFFECTS: Effects = { events: [], reacted: false };

export interface Evaluation {
  holds: boolean;
  /** Completes "Expected ...", with this attempt's words and dates. A secret stays a placeholder. */
  expected: string;
  /** What the page showed, likewise, in words that can follow "but". */
  seen: string;
  /** `seen` with placeholders, for a model or a lock. */
  found: string;
  /** What a screenshot should outline. */
  place?: Highlight;
}

/** One run of one check in a fresh context. Live runs, probes and replays all act and assert through it. */
export class Attempt {
  readonly days: Days;
  readonly #values: Placeholders;
  readonly #oneTime: OneTimeValues;
  readonly #moments: Moment[];

  constructor(
    readonly session: Session,
    first: PageState,
    private readonly secrets: Secrets,
    private readonly switchUser: (name: string, attempt: Attempt) => Promise<void>,
    mailbox?: MailboxSettings,
  ) {
    this.days = new Days(
      first.now,
      () => shownIn(this.#moments),
      () => this.state.locale,
    );
    this.#values = placeholdersWith(secrets);
    this.#oneTime = new OneTimeValues(mailbox, (text) => this.#values.fill(text));
    this.#moments = [{ state: first, ...session.opening }];
  }

  get history(): History {
    return this.#moments;
  }

  /** The page, with placeholders in place of this attempt's unique words. */
  get state(): PageState {
    return lastOf(this.#moments).state;
  }

  /** How a recording names a control of the present page, or of an earlier one. */
  record(ref: string, state = this.state): { on: Target; peers: string } {
    const target =
      describeText(state, ref) ??
      describe(
        state,
        ref,
        this.#moments.flatMap(({ typed }) => typed ?? []),
      );
    return { on: mapTarget(target, (text) => this.days.record(text)), peers: peersDigest(state, target) };
  }

  dated(target: Target): Target {
    return mapTarget(target, (text) => this.#asShown(text));
  }

  find(target: Target): PageNode | undefined {
    return locate(this.state, this.dated(target));
  }

  /** Throws `StepError`. An action that the app refuses is part of the history, since it can be expected. */
  async act(action: Action): Promise<void> {
    if (action.do === 'switchUser') return this.switchUser(action.value, this);
    const typed = action.do === 'fill' || action.do === 'type' ? action.value : undefined;
    const plain = await this.#oneTime.resolve(
      action,
      this.#moments.map(({ state }) => state),
    );
    try {
      await this.observe(await this.#perform(plain), { typed });
    } catch (error) {
      if (error instanceof StepError && error.kind === 'refused') {
        await this.observe(NO_EFFECTS, { refused: error.message });
      }
      throw error;
    }
  }

  /** A text with this attempt's words and dates in place of their placeholders, but never with a secret. */
  reveal(text: string): string {
    return this.#values.reveal(this.days.fill(text));
  }

  /** Evaluates an expectation on the page as it was last read. A verdict should rest on `verify`. */
  check(expectation: Expectation): Evaluation {
    const dated = this.#withDates(expectation);
    const { holds, seen, place } = evaluate(dated, this.#moments);
    return {
      holds,
      expected: this.reveal(describeExpectation(dated)),
      seen: this.reveal(seen),
      found: seen,
      place: place?.text ? { text: this.reveal(place.text) } : place,
    };
  }

  /**
   * Retries an expectation until it holds, its time is out or `giveUp` says so. One that would hold if the app did nothing
   * counts only once the app has answered. One with `as` is remembered if it holds.
   */
  async verify(expectation: Expectation, giveUp: () => boolean = () => false): Promise<Evaluation> {
    const result = (): ReturnType<typeof evaluate> => evaluate(this.#withDates(expectation), this.#moments);
    const couldBeEarly = couldHoldEarly(this.#withDates(expectation), this.#moments);
    const isOver = (): boolean => result().holds || giveUp();
    // A row that a virtualised list has not drawn is not absent.
    const search = async (): Promise<void> => {
      for (const wanted of this.state.virtualized ? soughtBy(expectation) : []) {
        const isMissing =
          expectation.on || expectation.in ? result().matches === undefined : !this.#shows(String(wanted));
        if (isMissing) await this.#search(wanted);
      }
    };
    const settle = async (): Promise<boolean> => {
      if (isOver() && (couldBeEarly || !result().holds)) await this.#follow(this.session.awaitAnswer());
      await search();
      return isOver();
    };
    // Closing an overlay must not be what removes a text or changes the page.
    const mayDismiss = (): boolean =>
      result().matches === undefined || (!expectation.not && expectation.expect !== 'changed');
    // A control under a modal banner is not absent.
    if (this.state.behind && expectation.expect === 'control' && expectation.not && result().holds) {
      await this.#follow(this.session.dismissOverlay());
    }
    await this.#retry(settle, mayDismiss);
    const evaluation = this.check(expectation);
    const dated = this.#withDates(expectation);
    if (evaluation.holds && (dated.expect === 'rows' || dated.expect === 'number') && dated.as !== undefined) {
      const moment = lastOf(this.#moments);
      moment.remembered = [...(moment.remembered ?? []), dated];
    }
    return evaluation;
  }

  /** Follows the page as it changes by itself, until `done` or until the time is out. */
  until(done: () => boolean, timeout = this.session.expectTimeout): Promise<boolean> {
    return this.#retry(done, () => true, timeout);
  }

  /** Waits for a control or a text, and scrolls to it in lists that draw or load their rows as one scrolls. */
  async waitFor(wanted: Target | string, isThere: () => boolean): Promise<boolean> {
    const isFound = async (mayLoadMore = false): Promise<boolean> =>
      isThere() || ((await this.#search(wanted, mayLoadMore)) && isThere());
    const isInRow = typeof wanted !== 'string' && wanted.near !== undefined;
    return (await this.#retry(isFound, () => true)) || (isInRow && !this.state.virtualized && isFound(true));
  }

  #shows(value: string): boolean {
    return this.check({ expect: 'text', value }).holds;
  }

  #search(wanted: Target | string, mayLoadMore = false): Promise<boolean> {
    const reveal = (text: string): string => this.reveal(text);
    const revealed = typeof wanted === 'string' ? reveal(wanted) : mapTarget(wanted, reveal);
    return this.#follow(searchLists(this.session, this.state, revealed, mayLoadMore));
  }

  async #retry(
    done: () => boolean | Promise<boolean>,
    mayDismiss: () => boolean,
    timeout = this.session.expectTimeout,
  ): Promise<boolean> {
    const deadline = performance.now() + timeout;
    while (!(await done())) {
      const left = deadline - performance.now();
      // A modal consent banner or tour hides the app.
      if (left > 0 && this.state.behind && mayDismiss() && (await this.session.dismissOverlay())) {
        await this.#refresh(NO_EFFECTS);
      } else if (left <= 0 || !(await this.#follow(this.session.nextChange(left)))) {
        return (await this.#follow(this.session.awaitAnswer())) && done();
      }
    }
    return true;
  }

  /** Reads the page again if the wait ended in a change, and says whether it did. */
  async #follow(wait: Promise<Effects | false>): Promise<boolean> {
    const effects = await wait;
    if (effects) await this.#refresh(effects);
    return effects !== false;
  }

  #withDates(expectation: Expectation): Expectation {
    return mapTexts(expectation, (text) => this.#asShown(text));
  }

  /** The page is read with its secrets redacted, so "/admin" has another spelling there when a password is "admin". */
  #asShown(text: string): string {
    const dated = this.days.fill(text);
    const redacted = this.secrets.redact(dated);
    const isRedacted = redacted !== dated && mentions(fold(`${this.state.url}\n${shownIn(this.#moments)}`), redacted);
    return isRedacted ? redacted : dated;
  }

  /** Adds the page as it is now to the history. */
  async observe(effects: Effects, facts: Pick<Moment, 'typed' | 'refused'> = {}): Promise<void> {
    this.#moments.push({ ...facts, ...this.#masked({ state: await this.session.read(), ...effects }) });
  }

  /** Starts the history anew, once a user has logged in. */
  forgetPast(): void {
    this.#moments.splice(0, this.#moments.length, { state: this.state, events: [], reacted: false });
  }

  async #perform(action: Action): Promise<Effects> {
    const value = action.value === undefined ? undefined : this.#values.fill(this.days.fill(action.value));
    if (action.on && !this.find(action.on)) await this.#search(action.on);
    const bound = (): Action<string> =>
      ({ ...action, on: this.#refOf(action.on), to: this.#refOf(action.to), value }) as Action<string>;
    try {
      return await this.session.perform(bound());
    } catch (error) {
      if (!(error instanceof StepError) || error.kind !== 'gone') throw error;
      // The app may have drawn the control anew since the page was read.
      await this.#refresh(NO_EFFECTS);
      return this.session.perform(bound());
    }
  }

  #refOf(target: Target | undefined): string | undefined {
    const ref = target && this.find(target)?.ref;
    if (target && !ref) throw new StepError('gone', `There is no ${describeTarget(target)}.`);
    return ref;
  }

  async #refresh(effects: Effects): Promise<void> {
    const { state, events } = this.#masked({ state: await this.session.read(), ...effects });
    const moment = lastOf(this.#moments);
    Object.assign(moment, { state, events: [...moment.events, ...events], reacted: moment.reacted || effects.reacted });
  }

  #masked(moment: Moment): Moment {
    return JSON.parse(JSON.stringify(moment), (_key, value) =>
      typeof value === 'string' ? this.#values.mask(value) : value,
    );
  }
}
