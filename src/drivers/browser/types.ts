import type { PageEvent, PageState } from '../../schema/page.ts';
import type { Action } from '../../schema/step.ts';

/** A running browser, pointed at one target. */
export interface Browser {
  /**
   * Opens a fresh context on a settled page, waiting out a target that is briefly throttled or unavailable. Throws
   * `TargetUnavailable` when it stays so, and `Outage` when there is no browser.
   */
  open(options: OpenOptions): Promise<Session>;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Resolved against the target's URL. Default: that URL. */
  path?: string;
  /** The cookies and storage of a user who has logged in. */
  identity?: Identity;
  /** Keep a Playwright trace, for `saveTrace`. */
  trace?: boolean;
  /** Stop every request that could write (all but GET, HEAD, OPTIONS and GraphQL queries), for exploring. */
  readOnly?: boolean;
}

/** A Playwright storage state, with the session storage that it leaves out. */
export interface Identity {
  cookies: { name: string; value: string }[];
  origins: unknown[];
  /** The entries of the target's origin. */
  sessionStorage?: { name: string; value: string }[];
}

/**
 * One browser context. Every method has a time limit, and may throw `Outage` or `DriverError`; a page that hangs gives
 * a `StepError`. All text that comes from the page has its secrets redacted.
 */
export interface Session {
  /** How long an expectation, or the search for a control, is retried, in milliseconds. */
  readonly expectTimeout: number;
  /** What happened while the first page loaded. */
  readonly opening: Effects;
  /** What has kept the app from working so far, through no fault of its code. */
  readonly incidents: readonly Incident[];
  /** The requests sent so far that could have changed the app's data, each method and path once. */
  readonly writes: readonly Write[];
  read(): Promise<PageState>;
  /**
   * Does one action, other than `switchUser`, and waits until the page has settled. Values arrive with their
   * placeholders filled. Throws `StepError`.
   */
  perform(action: Action<string>): Promise<Effects>;
  /** Waits for the page to change by itself, then to settle. False when it did not within the time. */
  nextChange(milliseconds: number): Promise<Effects | false>;
  /**
   * Waits for an answer to the last action that is still under way after the page has settled: a slow read, or a first
   * message on a stream, a socket or from a worker. False, at once, when there is none.
   */
  awaitAnswer(): Promise<Effects | false>;
  /** Closes a consent banner or a product tour, unless the check has used one. False when none is open, or it stays. */
  dismissOverlay(): Promise<Effects | false>;
  /** Lets a read-only session write while `work` runs. */
  writing(work: () => Promise<void>): Promise<void>;
  /**
   * Notes what the app writes while `work` runs. With `respond`, those writes are lost: they never reach the server,
   * and the local storage is put back as it was.
   */
  interceptWrites<T>(work: () => Promise<T>, respond?: WriteResponder): Promise<Intercepted<T>>;
  identity(): Promise<Identity>;
  /** Continues with another user's cookies and storage, or with none, on the same path. */
  become(identity: Identity | undefined): Promise<Effects>;
  /** A JPEG of the viewport, with password fields and any text that holds a secret covered. */
  screenshot(highlight?: Highlight): Promise<Buffer>;
  /** Writes the trace with every secret removed. */
  saveTrace(path: string): Promise<void>;
  close(): Promise<void>;
}

export interface Effects {
  events: PageEvent[];
  /** The DOM changed, a request was sent, or the page scrolled or navigated. */
  reacted: boolean;
  /** The action closed a consent banner, a tour or a chat bubble, which may not be there the next time. */
  optional?: true;
}

/** What a screenshot scrolls to and outlines: the control with this ref, or else the first place that shows the text. */
export interface Highlight {
  ref?: string;
  text?: string;
}

export interface Incident {
  /**
   * `throttled`: status 429. `unavailable`: a gateway's 502, 503 or 504, or a connection that was refused or reset.
   * `script-blocked`: Specgate itself stopped a script, because of `browser.blockOutside` or a secret in its address.
   */
  code: 'throttled' | 'unavailable' | 'script-blocked';
  resource: 'document' | 'script' | 'api';
  /** Without the query, and without the origin on the target. */
  url: string;
  status?: number;
  /** From the `Retry-After` header. */
  retryAfterMs?: number;
  /** An API call that was unavailable before the last action, and that the action evidently does not depend on. */
  background?: true;
  /** A read that failed on different pages, so it belongs to none of them. */
  siteWide?: true;
}

export interface Write {
  method: string;
  /** Without the query, and without the origin on the target. */
  path: string;
}

/** A request that could change data, with its response. */
export interface WriteExchange {
  method: string;
  status: number;
  headers: { name: string; value: string }[];
  body: Buffer;
}

export type WriteResponder = (method: string) => Omit<WriteExchange, 'method'>;

export interface Intercepted<T> {
  result: T;
  exchanges: WriteExchange[];
  /** The local storage changed. */
  stored: boolean;
}
