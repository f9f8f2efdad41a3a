import type { Incident } from './types.ts';

/** 521 to 524 are Cloudflare's ways to say that the server behind it is down. */
const GATEWAY_ERRORS = new Set([502, 503, 504, 521, 522, 523, 524]);
const FIRST_DELAY_MS = 250;
const MAX_DELAY_MS = 4000;
const MAX_RECONNECTS = 4;

export const CERTIFICATE_HINT = 'If its certificate is self-signed, set browser.ignoreHTTPSErrors.';

/** Reads a response as a passing condition of the host. Undefined when it is the app's own answer. */
export function incidentOf(
  status: number,
  retryAfter?: string | null,
): Pick<Incident, 'code' | 'status' | 'retryAfterMs'> | undefined {
  if (status !== 429 && !GATEWAY_ERRORS.has(status)) return undefined;
  const header = retryAfter?.trim() ?? '';
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return { code: status === 429 ? 'throttled' : 'unavailable', status, ...(wait > 0 && { retryAfterMs: wait }) };
}

/**
 * How long to wait before a page is asked for again, or undefined to give up. A status shows that a server is there, so
 * it is waited out until `deadline`. No connection is more often a wrong address, and gets a few seconds.
 */
export function nextRetry(attempt: number, incident: Partial<Incident>, deadline: number): number | undefined {
  const delay = retryDelay(attempt, incident);
  const hopeful = incident.status !== undefined || attempt < MAX_RECONNECTS;
  return hopeful && performance.now() + delay < deadline ? delay : undefined;
}

/** How long to wait after the given attempt, counted from 0: what the server asked for, or else a growing delay. */
export function retryDelay(attempt: number, { retryAfterMs = 0 }: Pick<Incident, 'retryAfterMs'> = {}): number {
  return Math.max(retryAfterMs, Math.min(FIRST_DELAY_MS * 2 ** attempt, MAX_DELAY_MS));
}

/** More tries than the usual HTTP clients give one call. */
const MIN_LOOP_FAILURES = 5;

/** Tells a call that fails by itself, such as a poll of a service that previews lack, from one that an action needs. */
export class BackgroundCalls {
  /** The actions are counted from 1, and the first load is 0. */
  #action = 0;
  #answeredIn = -1;
  readonly #failures = new Map<string, { first: number; last: number; count: number; pages: Set<string> }>();

  nextAction(): void {
    this.#action++;
  }

  noteAnswer(): void {
    this.#answeredIn = this.#action;
  }

  /** `page` is the address of the page that made the call. */
  noteFailure(call: string, page = ''): void {
    const { first = this.#action, count = 0, pages = new Set<string>() } = this.#failures.get(call) ?? {};
    // The pages of two records are one page.
    pages.add(page.replace(/\?[^#]*|\d+/g, ''));
    this.#failures.set(call, { first, last: this.#action, count: count + 1, pages });
  }

  /**
   * `background`: it failed before the last action, and either goes on in a loop or is not among the calls that answered
   * that action. A limit on requests may hold for the whole API, so a throttled loop needs such an answer too.
   * `siteWide`: it is a read that different pages make, as that of a badge in the header.
   */
  signsOf(call: string, code: Incident['code']): Pick<Incident, 'background' | 'siteWide'> {
    const failures = this.#failures.get(call);
    if (!failures || failures.first === this.#action) return {};
    const wasAnswered = this.#answeredIn === this.#action;
    const loops = failures.count >= MIN_LOOP_FAILURES && (code !== 'throttled' || wasAnswered);
    return {
      ...((loops || (failures.last < this.#action && wasAnswered)) && { background: true }),
      ...(failures.pages.size > 1 && call.startsWith('GET ') && { siteWide: true }),
    };
  }
}
