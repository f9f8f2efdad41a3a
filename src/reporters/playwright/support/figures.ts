// Reads numbers and messages, and remembers numbers from one step to a later one.
import type { Locator, Page } from '@playwright/test';
import { toneOf } from '../../../utils/matching/messages.ts';
import { difference } from '../../../utils/matching/numbers.ts';
import { starsIn } from '../../../utils/matching/sorting.ts';
import type { App } from './app';
import { numberBy } from './controls';
import { NOTICE } from './engines';
import { listed, named } from './locators';

type Read = () => Promise<number | undefined>;

const GAUGES = new Map([
  ['progress bar', 'progress, meter, [role=progressbar], [role=meter]'],
  ['slider', 'input[type=range], [role=slider]'],
]);

/** The number beside a label, or the value of a progress bar, a slider or a row of stars. */
export async function numberFor(scope: Locator, label: string): Promise<number | undefined> {
  const kind = label.toLowerCase();
  const byName = scope.getByLabel(named(label)).and(scope.locator([...GAUGES.values()].join()));
  const selector = GAUGES.get(kind);
  const gauges = await (selector ? scope.locator(selector) : byName).evaluateAll(gaugeValues);
  const values = new Set(kind === 'stars' ? await starsOf(scope) : gauges);
  if (values.size > 0) return values.size === 1 ? [...values][0] : undefined;
  const text = listed(scope, label).first();
  return (await text.isVisible()) ? numberBy(text, label) : undefined;
}

function gaugeValues(gauges: Element[]): number[] {
  return gauges.map((gauge) => {
    const read = (name: string): string | null => gauge.getAttribute(`aria-value${name}`);
    const native = gauge as HTMLMeterElement;
    const value = Number(read('now') ?? native.value);
    if (gauge.matches('input, [role=slider]')) return value;
    const [min, max] = [Number(read('min') ?? native.min ?? 0), Number(read('max') ?? native.max ?? 100)];
    const shift = /translateX\((-?[\d.]+)%/.exec(gauge.firstElementChild?.getAttribute('style') ?? '')?.[1];
    return Math.round(Number.isNaN(value) ? 100 + Number(shift) : ((value - min) / (max - min)) * 100);
  });
}

async function starsOf(scope: Locator): Promise<number[]> {
  const labels = await scope.locator('*').evaluateAll((all) =>
    all.map((element) => {
      const fills = [...element.querySelectorAll(':scope > svg[class*=star i]')].map((it) => getComputedStyle(it).fill);
      const filled = fills.filter((fill) => fill === fills[0] && fill !== 'none' && fill !== 'rgba(0, 0, 0, 0)');
      if (fills.length > 2) return `${filled.length} stars`;
      return element.getAttribute('aria-label') ?? (element.childElementCount === 0 ? (element.textContent ?? '') : '');
    }),
  );
  return labels.flatMap((label) => starsIn(label) ?? []);
}

const memories = new WeakMap<Page, Map<string, number>>();

/** Keeps a number under a name. With `first`, one that is kept already stays. */
export async function remember(page: Page, name: string, read: Read, { first = false } = {}): Promise<void> {
  const memory = memories.get(page) ?? new Map<string, number>();
  memories.set(page, memory);
  const value = first && memory.has(name) ? undefined : await read();
  if (value !== undefined) memory.set(name, value);
}

/** Whether a number meets all of the conditions. Nothing when it, or the one to compare it with, is missing. */
export function meets(
  page: Page,
  value: number | undefined,
  wanted: { n?: number; min?: number; max?: number; equals?: string; plus?: number },
): boolean | undefined {
  const { n = value, min = -Infinity, max = Infinity, equals, plus = 0 } = wanted;
  const base = equals === undefined ? value : memories.get(page)?.get(equals);
  if (value === undefined || base === undefined) return undefined;
  return value === n && value >= min && value <= max && difference(base, value) === difference(0, plus);
}

/** Whether the last input brought a message of this tone. Nothing when there is one whose tone cannot be told. */
export async function announced(
  app: App,
  page: Page,
  tone: 'success' | 'error',
  ...texts: string[]
): Promise<boolean | undefined> {
  const drawn = async (text: string): Promise<typeof tone | undefined> => {
    const has = (marks: string): Promise<number> =>
      page.locator(`${NOTICE}:is(${marks})`).filter({ hasText: text }).count();
    if (await has('[data-type=error], .destructive, [class*=error], [class*=danger]')) return 'error';
    return (await has('[data-type=success], [class*=success]')) ? 'success' : undefined;
  };
  const tonesOf = async (...wanted: string[]): Promise<(string | undefined)[]> => [
    ...(await app.saw('validation', ...wanted)).map(() => 'error'),
    ...(await Promise.all((await app.saw('notice', ...wanted)).map(async (it) => toneOf(it, await drawn(it))))),
    ...(await app.saw('dialog', ...wanted)).filter((it) => it.startsWith('alert: ')).map((it) => toneOf(it)),
  ];
  const tones = await tonesOf(...texts);
  if (tones.includes(tone)) return tone === 'error' || !(await tonesOf()).includes('error');
  return tones.includes(undefined) ? undefined : false;
}
