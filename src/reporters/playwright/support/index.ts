// Playwright's `test` with two more fixtures, `app` and `data`, and the helpers that the tests import.
// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts
import { test as base, expect } from '@playwright/test';
import { App } from './app';
import { createData, type Data } from './data';
import { registerEngines } from './engines';
import reset, { headers } from './reset';
import { settings } from './settings';
import { forgetLogins } from './users';

export * from './controls';
export * from './figures';
export * from './lists';
export * from './locators';
export * from './looks';
export { expect };

/** For a known failure, which is not worth the whole wait. */
export const expectBriefly = expect.configure({ timeout: 500 });

export const test = base.extend<{ app: App; data: Data }, { engines: undefined }>({
  engines: [
    async ({ playwright }, use) => {
      await registerEngines(playwright.selectors);
      await use(undefined);
    },
    { scope: 'worker', auto: true },
  ],

  async app({ page, context, baseURL }, use, { project, config }) {
    if (project.name === 'alone') {
      forgetLogins();
      await reset(config);
    }
    if (Object.keys(settings.headers).length > 0) {
      await context.route(
        ({ origin }) => origin === new URL(baseURL ?? '').origin,
        // Not `continue`, which would take the headers along when a redirect leaves the origin.
        async (route, request) => {
          const all = { ...(await request.allHeaders()), ...headers() };
          // A stream never ends, so it cannot be fetched first.
          if (request.resourceType() === 'eventsource') return route.continue({ headers: all });
          await route.fulfill({ response: await route.fetch({ headers: all, maxRedirects: 0 }) });
        },
      );
    }
    // The page reads the time, since it is a local one in the page's zone.
    if (settings.clock) {
      await context.clock.install({ time: await page.evaluate((time) => new Date(time).getTime(), settings.clock) });
    }
    const app = new App(page, config);
    await app.events.watch(context);
    await use(app);
    await context.unrouteAll({ behavior: 'ignoreErrors' });
  },

  async data({ page, timezoneId }, use) {
    const today = settings.clock?.slice(0, 10) ?? new Date().toLocaleDateString('sv-SE', { timeZone: timezoneId });
    const pageText = (): Promise<string> =>
      page.evaluate(() =>
        [document.body.innerText, ...[...document.querySelectorAll('input')].map((it) => it.value)].join(),
      );
    await use(createData(today, pageText));
  },
});

/** Notes on the test something that was recorded, and that only Specgate can evaluate. */
export function notAsserted(description: string): void {
  test.info().annotations.push({ type: 'not asserted', description });
}
