import type { BrowserContext, Frame, Request, Response } from 'playwright-core';
import { isAnalytics } from './analytics.ts';
import { TargetUnavailable } from './errors.ts';
import type { EventLog } from './events.ts';
import { BackgroundCalls, CERTIFICATE_HINT, incidentOf } from './incidents.ts';
import { frameOf, isTabDocument, type Loads, withoutQuery } from './loads.ts';
import { originOf, type Policy } from './policy.ts';
import type { Incident, Write } from './types.ts';
import type { Waits } from './waits.ts';
import { isWrite } from './writes.ts';

const API_CALLS = new Set(['fetch', 'xhr']);
/** How an app words its complaint about a request that never got out. */
const NETWORK_COMPLAINT =
  /failed to (fetch|load)|network ?(error|request)|load(ing)? .*failed|could not load|websocket|service ?worker|no supported source/i;
const MISSING_SCRIPT = /is not defined|is not a function|of undefined/;

/** Follows the requests of a context: what failed, what was written and what Specgate stopped. */
export class Traffic {
  /** Set when the target has failed to serve a page. */
  outage: TargetUnavailable | undefined;
  /** The check has cut the network on purpose, so a request that fails for that reason is no incident. */
  wentOffline = false;
  readonly background = new BackgroundCalls();
  readonly #incidents = new Map<string, Incident>();
  readonly #writes = new Map<Request, Write>();
  readonly #blocked = new Set<string>();
  readonly #documents = new WeakMap<Frame, { path: string; status: number }>();

  constructor(
    private readonly policy: Policy,
    private readonly log: EventLog,
    private readonly waits: Waits,
    private readonly loads: Loads,
    private readonly readOnly: boolean,
  ) {}

  watch(context: BrowserContext): void {
    context.on('request', (request) => this.#onRequest(request));
    context.on('response', (response) => this.#onResponse(response));
    context.on('requestfinished', (request) => this.loads.finish(request));
    context.on('requestfailed', (request) => this.#onFailure(request));
  }

  get incidents(): Incident[] {
    return [...this.#incidents].map(([call, incident]) => ({
      ...incident,
      url: this.#shown(incident.url),
      ...this.background.signsOf(call, incident.code),
    }));
  }

  get writes(): Write[] {
    const shown = [...this.#writes.values()].map(({ method, path }) => ({ method, path: this.#shown(path) }));
    return [...new Map(shown.map((write) => [`${write.method} ${write.path}`, write])).values()];
  }

  /** The HTTP status of a tab's document, unless a client-side router has moved on to another path. */
  statusOf(frame: Frame): number | undefined {
    const document = this.#documents.get(frame);
    return document?.path === withoutQuery(frame.url()) ? document.status : undefined;
  }

  isBlocked(url: string): boolean {
    return (
      this.#blocked.has(url.replace(/#.*/, '')) || (this.policy.settings.blockOutside && this.policy.isOutside(url))
    );
  }

  /** Whether an error of the page is likely to be caused by something that Specgate blocked. */
  explains(message: string): boolean {
    if (this.#blocked.size === 0) return false;
    if (MISSING_SCRIPT.test(message) && this.incidents.some(({ code }) => code === 'script-blocked')) return true;
    return NETWORK_COMPLAINT.test(message) || [...this.#blocked].some((url) => message.includes(url));
  }

  noteBlocked(url: string): void {
    this.#blocked.add(url);
    if (this.policy.settings.blockOutside || this.readOnly) return;
    const origin = originOf(url);
    this.log.add('blocked', `A request to ${origin} could have carried a secret, and that is not an allowed origin`);
  }

  /** Starts anew, before a page that failed to load is opened again. */
  forgetIncidents(): void {
    this.#incidents.clear();
    this.outage = undefined;
  }

  /** The error for a page of the target that did not come. */
  unavailable(url: string, reason: string, cause: Partial<Incident> = {}): TargetUnavailable {
    const symptom = cause.code === 'throttled' ? 'is limiting requests' : 'is not answering';
    const hint = /ERR_CERT_/.test(reason) ? ` ${CERTIFICATE_HINT}` : '';
    const incident = { code: 'unavailable', resource: 'document', ...cause, url: this.#shown(url) } as const;
    return new TargetUnavailable(`The app at ${this.policy.target.origin} ${symptom} (${reason}).${hint}`, incident);
  }

  #onRequest(request: Request): void {
    const url = request.url();
    if (isTabDocument(request) && this.policy.isOutside(url)) {
      this.#blocked.add(url);
      this.#onLeaving(request);
      return;
    }
    if (!url.startsWith('http') || isAnalytics(url)) return;
    if (isWrite(request)) this.#writes.set(request, { method: request.method(), path: url });
    this.loads.start(request);
  }

  #onLeaving(request: Request): void {
    // A new tab that never shows anything has no frame. Its address has been reported, unless it was redirected.
    const newTab = !frameOf(request);
    if (newTab) this.waits.arrive('tab');
    this.log.add(newTab ? 'tab' : 'blocked', request.url());
  }

  #onResponse(response: Response): void {
    const request = response.request();
    const status = response.status();
    const frame = frameOf(request);
    if (isTabDocument(request) && status !== 204 && (status < 300 || status >= 400)) {
      if (/^attachment/i.test(response.headers()['content-disposition'] ?? '')) this.waits.expect('download');
      else if (frame) {
        this.#documents.set(frame, { path: withoutQuery(request.url()), status });
        this.loads.forget((other) => other.page() === frame.page(), request);
      }
    }
    if (status < 400 && resourceOf(request) === 'api' && this.policy.isTarget(request.url()))
      this.background.noteAnswer();
    if (status < 400) return;
    const cause = incidentOf(status, response.headers()['retry-after']);
    if (cause) this.#noteIncident(request, cause, `status ${status}`);
    this.#report(request, `status ${status}`);
  }

  #onFailure(request: Request): void {
    this.loads.end(request);
    const reason = request.failure()?.errorText.replace('net::', '') ?? '';
    const url = request.url();
    if (reason.includes('BLOCKED_BY_CLIENT') || (this.policy.settings.blockOutside && this.policy.isOutside(url))) {
      this.#writes.delete(request);
      if (request.resourceType() === 'script') {
        this.#incidents.set(withoutQuery(url), { code: 'script-blocked', resource: 'script', url });
      }
      // The page knows an image by the address that it asked for, before any redirect.
      for (let hop = request.redirectedFrom(); hop; hop = hop.redirectedFrom()) this.#blocked.add(hop.url());
      this.noteBlocked(url);
    } else if (!/ERR_ABORTED|ERR_HTTP_RESPONSE_CODE_FAILURE/.test(reason)) {
      // A request that CORS refuses gives ERR_FAILED, and that is the app's own mistake.
      if (!/TOO_MANY_REDIRECTS|UNSAFE_REDIRECT|BLOCKED_BY|ERR_FAILED/.test(reason)) {
        this.#noteIncident(request, { code: 'unavailable' }, reason);
      }
      this.#report(request, reason);
    }
  }

  #noteIncident(request: Request, cause: Pick<Incident, 'code'>, reason: string): void {
    if (this.wentOffline && reason.includes('INTERNET_DISCONNECTED')) return;
    const url = request.url();
    const resource = resourceOf(request);
    if (!resource || isAnalytics(url) || this.policy.isOutside(url)) return;
    const call = `${request.method()} ${withoutQuery(url)}`;
    this.#incidents.set(call, { ...cause, resource, url });
    if (resource === 'api') this.background.noteFailure(call, frameOf(request)?.url());
    if (resource === 'document' && this.policy.isTarget(url)) this.outage = this.unavailable(url, reason, cause);
  }

  #report(request: Request, reason: string): void {
    if (isAnalytics(request.url())) return;
    const method = request.method();
    this.log.add('request', `${method} ${this.policy.show(request.url())}: ${reason}`, { method });
  }

  #shown(url: string): string {
    return this.policy.secrets.redact(this.policy.show(withoutQuery(url)));
  }
}

function resourceOf(request: Request): Incident['resource'] | undefined {
  if (isTabDocument(request)) return 'document';
  if (request.resourceType() === 'script') return 'script';
  return API_CALLS.has(request.resourceType()) ? 'api' : undefined;
}
