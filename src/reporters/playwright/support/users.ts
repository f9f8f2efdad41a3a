import { readFileSync } from 'node:fs';
import { type BrowserContext, expect, type FullConfig, type Locator, type Page } from '@playwright/test';
import { choose, tick, typeIn } from './controls';
import { withSecrets } from './data';
import { anyControl, control, holding, phrase, pick, row, shown } from './locators';
import { fromConfig } from './reset';
import { settings } from './settings';
import type { LoginStep } from './types';

const FIELDS = 'input:not([type=submit], [type=checkbox], [type=radio]), textarea, [contenteditable]';

type Session = { origin: string; entries: [string, string][] };
type Identity = Awaited<ReturnType<BrowserContext['storageState']>> & { session?: Session };

/** Each worker logs a user in once. */
const identities = new Map<string, Identity>();
/** The users whose login lives in the page's memory, and so is taken again in each test. */
const inMemory = new Set<string>();

/** A reset or a sign-out may have ended the sessions. */
export const forgetLogins = (): void => identities.clear();

interface Visit {
  config: FullConfig;
  /** Waits for the app's answer to the last input. */
  settled(): Promise<void>;
  /** The context has had another user. */
  used?: boolean;
}

/** Makes the page's context that of a user, and opens `path`. */
export async function become(page: Page, name: string, path: string, { config, settled, used }: Visit): Promise<void> {
  const user = Object.hasOwn(settings.users, name) ? settings.users[name] : undefined;
  if (!user && name !== 'nobody') throw new Error(`No user is named "${name}" in support/settings.ts.`);
  const context = page.context();
  const identity: Identity | undefined = user?.storageState
    ? { cookies: [], origins: [], ...JSON.parse(readFileSync(fromConfig(config, user.storageState), 'utf8')) }
    : identities.get(name);
  if (used) {
    await page.evaluate(() => sessionStorage.clear());
    await page.goto('about:blank');
  }
  if (used || identity?.origins.length) await context.setStorageState(identity ?? { cookies: [], origins: [] });
  else if (identity) await context.addCookies(identity.cookies);
  if (identity || !user?.login) return openWithSession(page, path, identity?.session);
  const { login } = user;
  const logIn = async (): Promise<void> => {
    if (!('goto' in (login[0] ?? {}))) await page.goto(path);
    for (const step of login) await take(page, step);
    await settled();
  };
  await logIn();
  if (inMemory.has(name)) return;
  const state = await context.storageState({ indexedDB: true });
  const session = await page.evaluate(() => ({ origin: location.origin, entries: Object.entries(sessionStorage) }));
  if (state.cookies.length + state.origins.length + session.entries.length === 0) return;
  if (await survivesLoad(page, path, settled)) {
    identities.set(name, { ...state, session });
    return;
  }
  inMemory.add(name);
  await logIn();
}

/** Opens `path`, and says whether the user is still logged in. An app may set cookies and yet keep the login in memory. */
async function survivesLoad(page: Page, path: string, settled: Visit['settled']): Promise<boolean> {
  const password = page.locator('input[type=password]').filter({ visible: true }).first();
  const asksAt = async (address: string): Promise<boolean> => {
    await page.goto(address);
    await settled();
    return password.isVisible();
  };
  const [landing, asked] = [page.url(), await password.isVisible()];
  if (!(await asksAt(path)) || asked) return true;
  // The page at `path` may have a password field of its own.
  if (await asksAt(landing)) return false;
  await page.goto(path);
  return true;
}

/** Playwright's storage state leaves out sessionStorage, so a script puts it back for the first load. */
async function openWithSession(page: Page, path: string, session?: Session): Promise<void> {
  const restore = ({ origin, entries }: Session): void => {
    if (location.origin === origin) for (const [key, value] of entries) sessionStorage.setItem(key, value);
  };
  const script = session?.entries.length ? await page.addInitScript(restore, session) : undefined;
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  await script?.dispose();
}

/** A login may give only a part of a name. `among` narrows the search, as to fields. */
async function find(scope: Page | Locator, name: string, among = '*'): Promise<Locator> {
  const [exact, partial] = [control(scope, name), anyControl(scope, phrase(name))].map((found) =>
    found.and(scope.locator(among)),
  ) as [Locator, Locator];
  await exact.or(partial).first().waitFor();
  return (await pick((await exact.count()) > 0 ? exact : partial)).first();
}

async function take(page: Page, step: LoginStep): Promise<unknown> {
  const text = (key: string): string => withSecrets(String(step[key]));
  const kind = ['goto', 'see', 'url', 'fill', 'type', 'select', 'check', 'click', 'press', 'reload'].find(
    (it) => it in step,
  );
  const scope = 'in' in step ? row(page, text('in')) : page;
  switch (kind) {
    case 'goto':
      return page.goto(text(kind));
    case 'reload':
      return page.reload();
    case 'see':
      return expect(shown(scope, text(kind)).first()).toBeVisible({ visible: !step.not });
    case 'url':
      return expect(page).toHaveURL((url) => holding(text(kind))(url) !== (step.not === true));
    case 'fill':
    case 'type': {
      const field = await find(scope, text(kind), FIELDS);
      return kind === 'fill' ? field.fill(text('value')) : typeIn(field, text('value'));
    }
    case 'select':
      return choose(await find(scope, text(kind)), text('value'));
    case 'check':
      return tick(await find(scope, text(kind)));
    case 'press':
      return page.keyboard.press(text(kind));
    case 'click':
      if (step.optional) return page.addLocatorHandler(control(scope, text(kind)).first(), (it) => it.click());
      await (await find(scope, text(kind))).click();
      return page.waitForLoadState('domcontentloaded');
    default:
      throw new Error(`Add this login step to support/users.ts: ${Object.keys(step).join(', ')}`);
  }
}
