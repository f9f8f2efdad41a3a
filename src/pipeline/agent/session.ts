import { unescape as decodePercents } from 'node:querystring';
import { openTarget } from '../../drivers/app/target.ts';
import { launchBrowser } from '../../drivers/browser/launch.ts';
import { parseStep } from '../../project/checks/steps.ts';
import type { Blocked, Failed } from '../../schema/outcome.ts';
import type { Spec } from '../../schema/spec.ts';
import { isAction, type Step } from '../../schema/step.ts';
import type { ShortStep } from '../../schema/steps/short-form.ts';
import type { Attempt } from '../../tester/attempt.ts';
import { eventsText } from '../../tester/page/events.ts';
import { renderChange, renderPage, searchPage } from '../../tester/page/render.ts';
import { NO_EXPECTATION, replay } from '../../tester/replay/replay.ts';
import { SessionPool } from '../../tester/session-pool.ts';
import type { TesterSetup } from '../../tester/types.ts';
import { awaitSlowAnswer } from '../../tester/views.ts';
import { digest } from '../../utils/digest.ts';
import { InputError } from '../../utils/errors.ts';
import { GOLDEN_FILE, type Project, specNamed, specsOf } from './specs.ts';

export interface AgentSessionOptions {
  /** Called for each tool, since the agent may edit the settings while it works. */
  loadProject(): Promise<Project>;
  /** The path of a report for the gate to compare with. */
  baseline?: string;
  signal: AbortSignal;
}

/** The app, the browser and the one page that a coding agent works with. Nothing starts until a tool needs it. */
export class AgentSession {
  #project: Project | undefined;
  #app: { setup: TesterSetup; close(): Promise<void> } | undefined;
  #page: Attempt | undefined;

  constructor(readonly options: AgentSessionOptions) {}

  /** New settings stop the app and the browser that were started under the old. */
  async loadProject(): Promise<Project> {
    const loaded = await this.options.loadProject();
    if (this.#project && digest(this.#project.settings) === digest(loaded.settings)) return this.#project;
    await this.close();
    this.#project = loaded;
    return loaded;
  }

  redact(text: string): string {
    return this.#project?.secrets.redact(text) ?? text;
  }

  /** Starts the app and the browser, unless they are running. */
  async testerSetup(spec?: Spec): Promise<TesterSetup> {
    const project = await this.loadProject();
    if (this.#app) return this.#app.setup;
    const { settings, secrets, progress } = project;
    const { signal } = this.options;
    const target = await openTarget({ ...project, signal }, spec ? [spec] : await specsOf(project));
    try {
      const browser = await launchBrowser({ url: target.url, settings: settings.browser, secrets, signal });
      const unused = { model: null, noModel: true, knowledge: [], spent() {} };
      const setup = {
        ...unused,
        browser,
        settings: settings.tester,
        rules: settings.rules,
        secrets,
        progress,
        signal,
        reset: target.reset,
      };
      this.#app = { setup, close: () => browser.close().finally(target.close) };
      return setup;
    } catch (error) {
      await target.close();
      throw error;
    }
  }

  /** Replaces the open page by one in a fresh context. It does not reset the app's data. */
  async open(start: { spec?: string; path?: string; user?: string } = {}): Promise<Attempt> {
    const spec = start.spec === undefined ? undefined : specNamed(start.spec, await specsOf(await this.loadProject()));
    const { path = spec?.start, user = spec?.user } = start;
    checkAddress(path ?? '');
    const pool = new SessionPool(await this.testerSetup(spec));
    const page = await pool.open({ path, user });
    await this.#page?.session.close();
    this.#page = page;
    return page;
  }

  async view(search?: string): Promise<string> {
    const page = this.#page ?? (await this.open());
    await awaitSlowAnswer(page);
    return search === undefined ? renderPage(page.state) : searchPage(page.state, search);
  }

  async trySteps(written: ShortStep[]): Promise<{ problem?: Failed | Blocked; changes: string }> {
    const steps = parseSteps(written);
    const page = this.#page ?? (await this.open());
    const [before, seen] = [page.state, page.history.length];
    const { outcome } = await replay(page, { steps }, { model: null, written: true });
    await awaitSlowAnswer(page);
    const events = eventsText(page.history.slice(seen).flatMap((moment) => moment.events));
    return {
      problem: outcome.status === 'passed' || outcome === NO_EXPECTATION ? undefined : outcome,
      changes: [events && `Events: ${events}`, renderChange(before, page.state)].filter(Boolean).join('\n'),
    };
  }

  async close(): Promise<void> {
    const app = this.#app;
    [this.#app, this.#page] = [undefined, undefined];
    await app?.close();
  }
}

export function parseSteps(written: ShortStep[]): Step[] {
  const steps = written.map((value, index) => parseStep({ path: `Step ${index + 1}`, value }));
  for (const step of steps) if (isAction(step) && step.do === 'goto') checkAddress(step.value);
  return steps;
}

/** Refuses a golden's address, since a development server often serves the whole project. */
function checkAddress(address: string): void {
  if (GOLDEN_FILE.test(decodePercents(address)))
    throw new InputError('A golden file cannot be opened: the checks are scored by it.');
}
