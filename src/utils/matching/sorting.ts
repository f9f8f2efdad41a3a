// Whether values are in order, as numbers, as dates or as text.

import { daysIn } from './dates.ts';
import { CURRENCY, numbersIn, validLocale } from './numbers.ts';

const BLANK = /^(?:[-–—]*|n\/a)$/i;
const TIME = /\b(\d\d?):(\d\d)(?::(\d\d))?(?:\s?([ap])\.?m)?/i;
const AGO = /\b(\d+|an?) ?(mo|[smhdwy])[a-z]* ago\b/i;
const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800, mo: 2_630_000, y: 31_560_000 };
const SCALES = { k: 1e3, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12, M: 1e6, B: 1e9 };
const AMOUNT = new RegExp(`(?:^|[^a-z])${CURRENCY}\\s?[-−]?\\d|\\d\\s?${CURRENCY}(?![a-z])`, 'i');

export interface Reader {
  locale?: string;
  /** The page's time, for dates such as "May 3" and "2 days ago". */
  now: Date;
}

export function isAmount(text: string): boolean {
  return AMOUNT.test(text);
}

/** The moment that a text names, in milliseconds. */
export function timeIn(text: string, { locale, now }: Reader): number | undefined {
  const [, amount, unit] = AGO.exec(text) ?? [];
  if (unit) return now.getTime() - (Number(amount) || 1) * SECONDS[unit.toLowerCase() as keyof typeof SECONDS] * 1000;
  if (/^(?:just )?now$/i.test(text)) return now.getTime();
  const nearDay = ['yesterday', 'today', 'tomorrow'].indexOf(/^\w+/.exec(text.toLowerCase())?.[0] ?? '');
  const [, hours, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? [];
  const named = nearDay < 0 ? dayIn(text, now, locale) : new Date(now.getTime() + (nearDay - 1) * SECONDS.d * 1000);
  if (!named && !(hours && /^\d/.test(text))) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours ?? 0);
  return new Date(named ?? now).setHours(hour, Number(minutes), Number(seconds), 0);
}

/** "03/04/2030" is read in the locale's order. */
function dayIn(text: string, now: Date, locale: string | undefined): Date | undefined {
  const days = daysIn(text, now, locale);
  const [part] = new Intl.DateTimeFormat(validLocale(locale)).formatToParts(now);
  return part?.type === 'day' && /\d\/\d\d?\/\d{4}/.test(text) ? days.at(-1) : days[0];
}

/** The number of a value such as "$1,200", "4.5 (120 reviews)" or "1.2k". A name that holds a number has none. */
function quantityIn(text: string, locale: string | undefined): number | undefined {
  if (/^free$/i.test(text)) return 0;
  const [first] = numbersIn(text, locale);
  if (!first || (/\p{L}/u.test(text.slice(0, first.start)) && !isAmount(text))) return undefined;
  const [, suffix = ''] = /^\s?([kmgt]b|k|m|b)\b/i.exec(text.slice(first.end)) ?? [];
  const scales: Record<string, number | undefined> = SCALES;
  return first.value * (scales[suffix] ?? scales[suffix.toLowerCase()] ?? 1);
}

/**
 * Blank values are left out, since apps put them first or last. `sorted` is undefined unless two values differ. Text may
 * be sorted with or without regard to its numbers and punctuation. `breaksAt` is the first value that is out of place.
 */
export function checkOrder(
  values: string[],
  descending: boolean,
  reader: Reader,
): { sorted: boolean | undefined; breaksAt?: number } {
  const filled = [...values.entries()].filter(([, value]) => !BLANK.test(value.trim()));
  const texts = filled.map(([, value]) => value.trim());
  const keys = [texts.map((it) => timeIn(it, reader)), texts.map((it) => quantityIn(it, reader.locale))].find((all) =>
    all.every((key) => key !== undefined),
  );
  const stepsOf = <T>(all: T[], compare: (a: T, b: T) => number): number[] =>
    all.slice(1).map((next, index) => compare(next, all[index] as T) * (descending ? -1 : 1));
  const readings = keys
    ? [stepsOf(keys, (a, b) => a - b)]
    : [{ numeric: true }, {}, { ignorePunctuation: true }].map((options) =>
        stepsOf(texts, new Intl.Collator(validLocale(reader.locale), { sensitivity: 'base', ...options }).compare),
      );
  const [steps = []] = readings;
  if (steps.every((step) => step === 0)) return { sorted: undefined };
  if (readings.some((reading) => reading.every((step) => step >= 0))) return { sorted: true };
  return { sorted: false, breaksAt: filled[steps.findIndex((step) => step < 0) + 1]?.[0] };
}

/** The rating in "★★★☆☆", in a label such as "3 out of 5 stars", or in the view's "3 of 5 star icons filled". */
export function starsIn(text: string): number | undefined {
  const drawn = /[★⭐☆]{3,}|^[★⭐]+$/u.exec(text.replace(/\s|\ufe0f/g, ''))?.[0];
  if (drawn) return drawn.replaceAll('☆', '').length;
  const [, rating] = /(\d+(?:\.\d+)?) (?:(?:out )?of \d+ )?stars?\b/i.exec(text) ?? [];
  return rating === undefined ? undefined : Number(rating);
}
