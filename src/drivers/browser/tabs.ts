import type { BrowserContext, ConsoleMessage, Dialog, Download, Frame, Page } from 'playwright-core';
import { Outage, StepError } from '../../schema/errors.ts';
import type { PageEvent } from '../../schema/page.ts';
import { lostDocument } from './errors.ts';
import { evaluateJson, evaluateUntraced } from './evaluate.ts';
import { EventLog } from './events.ts';
import type { JobHistory } from './inpage/history.ts';
import { REPORT_MARK, type Report } from './inpage/report.ts';
import { Loads } from './loads.ts';
import type { Policy } from './policy.ts';
import { Traffic } from './traffic.ts';
import { type Memory, Waits } from './waits.ts';

const REPORTED_KINDS = new Set(['notice', 'validation', 'dialog', 'tab', 'clipboard']);
const DOWNLOAD_START = 4096;

/** The tabs of one context: which is current, what happens in them, and when they have settled. */
export class Tabs {
  readonly log = new EventLog();
  readonly traffic: Traffic;
  readonly loads: Loads;
  /** When the page last settled, an answer was still under way. */
  unanswered = false;
  /** The kind of overlay that the mouse has pressed a button of since the action began. */
  pressedOverlay: string | undefined;
  /** How to answer a native dialog. */
  answer: { dismiss?: true; value?: string } = {};
  crash: Outage | undefined;
  readonly #waits = new Waits();
  /** The current one is last. */
  #pages: Page[] = [];
  #reacted = false;
  #opening = false;

  constructor(
    private readonly context: BrowserContext,
    private readonly policy: Policy,
    private readonly memory: Memory,
    readOnly: boolean,
  ) {
    this.loads = new Loads(policy, this.#waits, memory);
    this.traffic = new Traffic(policy, this.log, this.#waits, this.loads, readOnly);
    this.traffic.watch(context);
    context.on('page', (page) => this.#onPage(page));
    context.on('dialog', (dialog) => this.#onDialog(dialog));
    context.on('console', (message) => this.#onConsole(message));
    context.on('weberror', (thrown) => this.#onError('crash', String(thrown.error())));
  }

  get page(): Page {
    const page = this.#pages.at(-1);
    if (!page) throw new StepError('unsupported', 'The page has closed itself.');
    return page;
  }

  get count(): number {
    return this.#pages.length;
  }

  /** Opens the first tab, or the first after `closeAll`. `firstScript` runs before the app, on this load alone. */
  async open(url: string, firstScript?: string): Promise<void> {
    this.#opening = true;
    const page = await this.context.newPage();
    this.#opening = false;
    this.#pages = [page];
    this.#reacted = true;
    const script = firstScript ? await page.addInitScript(firstScript) : undefined;
    await this.navigate(page.goto(url, { waitUntil: 'commit' }));
    await script?.dispose();
  }

  async closeAll(): Promise<void> {
    await Promise.all(this.context.pages().map((page) => page.close()));
  }

  /** Awaits a navigation. One that fails or is stopped has become an event or an outage. */
  async navigate(navigation: Promise<unknown>): Promise<void> {
    await navigation.catch((error) => {
      if (!/net::ERR_|Download is starting|interrupted by another/.test(String(error))) throw error;
    });
  }

  /** Marks the start of an action: only what follows is waited for, and counts as a reaction. */
  async begin(): Promise<void> {
    this.#reacted = false;
    this.pressedOverlay = undefined;
    this.traffic.background.nextAction();
    this.#waits.clear();
    await this.inFrames(() => specgateAgent.begin(), undefined);
  }

  /** Waits until the page has done what the action started, and says whether it has reacted at all. */
  async settle(): Promise<boolean> {
    const deadline = performance.now() + this.policy.timeout;
    let reacted = false;
    for (let still = false; !still && performance.now() < deadline; ) {
      await this.#waits.drained(deadline);
      const { revision } = this.#waits;
      const frames = await this.inFrames(([left, history]) => specgateAgent.settle(left, history), [
        deadline - performance.now(),
        [...this.memory.jobs],
      ] as [number, JobHistory]);
      for (const [key, behaviour] of frames.flatMap((frame) => frame?.lessons ?? [])) this.memory.learn(key, behaviour);
      reacted = frames.some((frame) => frame?.reacted);
      this.unanswered = frames.some((frame) => frame?.unanswered);
      await this.#waits.drained(deadline);
      still = revision === this.#waits.revision && frames.every((frame) => frame && !frame.leaving);
    }
    await this.#waits.mediaLoaded(deadline);
    return reacted || this.#reacted;
  }

  /** Resolves when the page, or else its context, has answered. */
  ping(): Promise<unknown> {
    const page = this.#pages.at(-1);
    return page ? evaluateUntraced(page.mainFrame(), '0') : this.context.cookies();
  }

  /** Runs a function in the app's own frames. A frame whose document is replaced meanwhile gives undefined. */
  inFrames<Result, Given>(run: (given: Given) => Result, given: Given): Promise<(Awaited<Result> | undefined)[]> {
    // A lazy frame has no address yet, and no document to run anything in.
    const isOwn = (frame: Frame): boolean =>
      /^(http|about|blob)/.test(frame.url()) && !this.policy.isOutside(frame.url());
    const frames = this.page.frames().filter((frame) => !frame.parentFrame() || isOwn(frame));
    return Promise.all(frames.map((frame) => this.inFrame(frame, run, given)));
  }

  inFrame<Result, Given>(
    frame: Frame,
    run: (given: Given) => Result,
    given: Given,
  ): Promise<Awaited<Result> | undefined> {
    const call = `(${run})(${JSON.stringify(given)})`;
    return evaluateJson(frame, call, {} as Awaited<Result>).catch((error) => {
      if (this.crash || !this.context.browser()?.isConnected() || !lostDocument(error)) throw error;
      return undefined;
    });
  }

  /** The events so far. An error can be logged before the block that caused it is known, so it is weighed only now. */
  takeEvents(): PageEvent[] {
    return this.log
      .take(this.policy.secrets)
      .filter(({ kind, text }) => !((kind === 'console' || kind === 'crash') && this.traffic.explains(text)));
  }

  #onPage(page: Page): void {
    page.on('download', (download) => this.#onDownload(download));
    page.on('crash', () => {
      this.crash = new Outage('browser', 'The browser crashed while showing the page.');
      this.#waits.notify();
    });
    page.on('framenavigated', (frame) => {
      this.#reacted ||= !frame.parentFrame();
    });
    page.on('framedetached', (detached) => this.loads.forget((frame) => frame === detached));
    page.on('close', () => {
      this.#pages = this.#pages.filter((other) => other !== page);
      this.loads.forget((frame) => frame.page() === page);
      this.#reacted = true;
      this.#waits.notify();
    });
    if (this.#opening) return;
    this.#waits.arrive('tab');
    // A tab may be opened empty, and be given its address later.
    const adopt = (): void => {
      if (!page.url().startsWith('http') || this.policy.isOutside(page.url())) return;
      page.off('framenavigated', adopt);
      this.log.add('tab', this.policy.show(page.url()));
      this.#pages.push(page);
      this.#waits.notify();
    };
    page.on('framenavigated', adopt);
    adopt();
  }

  #onDialog(dialog: Dialog): void {
    const type = dialog.type();
    const dismiss = this.answer.dismiss && type !== 'alert';
    const outcome = type === 'alert' ? '' : ` (${dismiss ? 'dismissed' : 'accepted'})`;
    this.log.add('dialog', `${type}: ${dialog.message()}${outcome}`);
    this.#waits.follow(dismiss ? dialog.dismiss() : dialog.accept(this.answer.value ?? dialog.defaultValue()));
  }

  #onConsole(message: ConsoleMessage): void {
    const text = message.text();
    if (text.startsWith(REPORT_MARK)) this.#onReport(text.slice(REPORT_MARK.length));
    // The browser's own line about a failed request only repeats that event.
    else if (message.type() === 'error' && !text.startsWith('Failed to load resource')) this.#onError('console', text);
  }

  #onError(kind: 'console' | 'crash', text: string): void {
    // A stack trace names the host and the build, which differ between previews.
    const message = text.replace(/\n\s+at .*/gs, '').replaceAll(this.policy.target.origin, '');
    this.log.add(kind, message);
  }

  #onReport(json: string): void {
    const { kind, text } = parseReport(json);
    if (kind === 'coming-download') this.#waits.expect('download');
    else if (kind === 'shared-worker') this.loads.ignoreWorkerScript(text);
    else if (kind === 'overlay') this.pressedOverlay = text;
    else if (kind === 'coming-tab') {
      this.log.add('tab', this.policy.show(text));
      if (text.startsWith('http')) this.#waits.expect('tab');
    } else if (kind && REPORTED_KINDS.has(kind)) this.log.add(kind, text);
  }

  #onDownload(download: Download): void {
    this.#waits.arrive('download');
    // A link that opens a tab may turn out to be a file.
    this.#waits.arrive('tab');
    const name = download.suggestedFilename();
    this.#waits.follow(
      startOf(download).then(
        (start) => this.log.add('download', `${name}: ${start}`),
        () => this.traffic.isBlocked(download.url()) || this.log.add('request', `The download of ${name} failed`),
      ),
    );
  }
}

/** The page can write to its console too, so a report may be anything. */
function parseReport(json: string): Partial<Report> & { text: string } {
  try {
    const { kind, text } = JSON.parse(json);
    return { kind, text: String(text) };
  } catch {
    return { text: '' };
  }
}

async function startOf(download: Download): Promise<string> {
  for await (const chunk of await download.createReadStream()) {
    const start = (chunk as Buffer).subarray(0, DOWNLOAD_START);
    return start.includes(0) ? '(binary)' : start.toString();
  }
  return '(empty)';
}
