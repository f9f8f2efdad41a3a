import type { BrowserContext, Browser as Chromium } from 'playwright-core';
import { InputError } from '../../utils/errors.ts';
import { firstLine } from './errors.ts';
import type { AgentSetup } from './inpage/agent.ts';
import agentScript from './inpage/agent.ts?script';
import type { Policy } from './policy.ts';
import { snapshotScript } from './snapshot.ts';
import { initialState } from './storage.ts';
import type { OpenOptions } from './types.ts';

export async function newContext(chromium: Chromium, policy: Policy, options: OpenOptions): Promise<BrowserContext> {
  const { viewport, locale, timezone, ignoreHTTPSErrors } = policy.settings;
  const context = await chromium.newContext({
    viewport,
    locale,
    ignoreHTTPSErrors,
    timezoneId: timezone,
    storageState: options.identity && initialState(options.identity, policy),
  });
  context.setDefaultTimeout(policy.timeout);
  return context;
}

/** Gives every frame of the context the session's scripts. */
export async function addPageScripts(context: BrowserContext, policy: Policy): Promise<void> {
  const { clock, seed } = policy.settings;
  const setup: AgentSetup = { clock, seed, openedAt: Date.now() };
  // The reader goes first, so that what it keeps of the browser's own functions is not tracked as the app's work.
  await context.addInitScript(`${snapshotScript};${agentScript};specgateAgent.start(${JSON.stringify(setup)})`);
}

/** Chromium looks at these settings only when a page opens. */
export function settingError(error: unknown): InputError | undefined {
  const [, setting] = /Invalid (timezone|locale)/i.exec(firstLine(error)) ?? [];
  if (!setting) return undefined;
  const example = setting === 'timezone' ? 'Europe/Berlin' : 'de-DE';
  return new InputError(`browser.${setting}: ${firstLine(error)}. Use a name such as ${example}.`);
}
