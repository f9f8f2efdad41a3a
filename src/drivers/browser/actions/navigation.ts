import { setTimeout as sleep } from 'node:timers/promises';
import { secondsIn } from '../../../utils/duration.ts';
import type { Policy } from '../policy.ts';
import { refused, type Stage, unsupported } from './stage.ts';

/** So much of a wait really passes, for a server's sake. The rest is skipped on the page's clock. */
const REAL_WAIT_MS = 5000;
/** A page may have redefined `navigator.onLine`, so the wait for it is short. */
const HEARD_MS = 2000;

/** Resolves a path against the target, and refuses what is no web address on an allowed origin. */
export function addressOf(path: string, policy: Policy): string {
  const url = URL.canParse(path, policy.target.href) ? new URL(path, policy.target).href : '';
  if (/^https?:/.test(url) && !policy.isOutside(url)) return url;
  throw unsupported(policy.secrets.redact(`"${path}" is outside the app. Give a path, such as /settings.`));
}

export async function goTo({ tabs, policy }: Stage, path: string): Promise<void> {
  const url = addressOf(path, policy);
  const content = (): Promise<string> => tabs.page.evaluate(() => specgateAgent.textOf(document.documentElement));
  const [before, routed] = await Promise.all([content(), tabs.page.evaluate((to) => specgateAgent.route(to), url)]);
  if (routed === 'done') return;
  if (routed === 'no-router') return tabs.navigate(tabs.page.goto(url, { waitUntil: 'commit' }));
  await tabs.settle();
  // A router that sent the visitor back to the same page did answer.
  if (tabs.page.url() === url && (await content()) === before)
    await tabs.navigate(tabs.page.reload({ waitUntil: 'commit' }));
}

export async function goBack({ tabs }: Stage): Promise<void> {
  const { page } = tabs;
  // The first tab's history starts with the blank page that it was opened on.
  const canGoBack = await page.evaluate(
    (first) => navigation.canGoBack || (document.referrer !== '' && history.length > (first ? 2 : 1)),
    tabs.count === 1,
  );
  if (canGoBack) return tabs.navigate(page.goBack({ waitUntil: 'commit' }));
  if (tabs.count === 1) throw refused('There is no earlier page to go back to.');
  await page.close();
}

export const reload = ({ tabs }: Stage): Promise<void> => tabs.navigate(tabs.page.reload({ waitUntil: 'commit' }));

export async function wait({ tabs }: Stage, text: string): Promise<void> {
  const seconds = secondsIn(text);
  if (seconds === undefined)
    throw unsupported(`"${text}" is not a number of seconds, or a time of up to a year such as "2 days".`);
  const skipped = seconds * 1000 - REAL_WAIT_MS;
  await sleep(Math.min(seconds * 1000, REAL_WAIT_MS));
  if (skipped <= 0) return;
  // Documents that load later start from the moved clock too.
  await tabs.page.context().addInitScript(`specgateAgent.shiftClock(${skipped})`);
  await tabs.inFrames((time) => specgateAgent.skipTime(time), skipped);
}

export async function setOffline({ tabs }: Stage, offline: boolean): Promise<void> {
  tabs.traffic.wentOffline ||= offline;
  await tabs.page.context().setOffline(offline);
  // The page hears of it a moment later, and what it then does is the answer to this step.
  const heard = tabs.page.waitForFunction((online) => navigator.onLine === online, !offline, { timeout: HEARD_MS });
  await Promise.allSettled([heard]);
}

export async function resize({ tabs }: Stage, size: string): Promise<void> {
  const [, width, height] = /^\s*([1-9]\d{2,3})\s*[x×]\s*([1-9]\d{2,3})\s*$/i.exec(size) ?? [];
  if (!width) throw unsupported(`"${size}" is not a size. Write it as WIDTHxHEIGHT, such as 375x667.`);
  await tabs.page.setViewportSize({ width: Number(width), height: Number(height) });
}
