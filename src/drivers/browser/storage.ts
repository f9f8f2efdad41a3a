// Puts a user's cookies and storage into a context.

import type { BrowserContextOptions } from 'playwright-core';
import type { Policy } from './policy.ts';
import type { Identity } from './types.ts';

type StorageState = Exclude<BrowserContextOptions['storageState'], string | undefined>;
type Entries = { name: string; value: string }[];

export function storageStateOf(identity: Identity | undefined): StorageState {
  return { cookies: identity?.cookies ?? [], origins: identity?.origins ?? [] } as StorageState;
}

/** What a new context is created with. `firstLoadScript` adds the rest. */
export function initialState(identity: Identity, policy: Policy): StorageState {
  return { ...storageStateOf(identity), ...(scriptedLocalStorage(identity, policy) && { origins: [] }) };
}

/** A script that fills the storage of a new tab before the app runs. A page that the app moves on to is left alone. */
export function firstLoadScript(identity: Identity | undefined, policy: Policy): string | undefined {
  const stores = {
    localStorage: identity && scriptedLocalStorage(identity, policy),
    sessionStorage: identity?.sessionStorage,
  };
  const loops = Object.entries(stores).flatMap(([store, entries]) =>
    entries?.length ? `for (const { name, value } of ${JSON.stringify(entries)}) ${store}.setItem(name, value);` : [],
  );
  if (loops.length === 0) return undefined;
  const isOnTarget = `window === top && location.origin === ${JSON.stringify(policy.target.origin)}`;
  return `if (${isOnTarget} && !window.navigation?.activation?.from) { ${loops.join(' ')} }`;
}

/**
 * Playwright restores local storage in a page of its own, which costs a renderer process. A script can do it instead
 * when there is nothing else to restore, and the first page can only be on the target's origin.
 */
function scriptedLocalStorage({ origins }: Identity, policy: Policy): Entries | undefined {
  if (origins.length !== 1 || policy.origins.length !== 1) return undefined;
  const { origin, localStorage, ...databases } = origins[0] as { origin?: string; localStorage?: Entries };
  const hasDatabase = Object.values(databases).flat().length > 0;
  return origin === policy.target.origin && !hasDatabase ? localStorage : undefined;
}
