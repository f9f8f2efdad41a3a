// Numbers and amounts of money, as pages write them in any locale.

export const MINUS = '[-‐-―−]';
export const CURRENCY = '(?:[a-z]{0,2}[$€£¥￥₹₩₽₺₪฿₫₴₦](?:us|ca|au)?|chf|usd|eur|gbp|kr\\.?|zł|kč)';
const SPACE = '[ \\u00a0\\u202f]';

/**
 * A pattern of no width that matches before the first digit of a negative number. A dash in a range ("10-20"), in an id
 * ("ORD-20") or between words ("Lunch - $20") is no sign, and brackets without a currency hold a count ("Cart (20)").
 */
export const NEGATIVE = [
  `(?<=(?<![\\da-z}%]|\\d${SPACE}?${CURRENCY})${MINUS})`,
  `(?<=(?<!\\d)${MINUS}${CURRENCY}${SPACE}?)`,
  `(?<=(?<!\\d${SPACE}?)${CURRENCY}${SPACE}?${MINUS})`,
  `(?<=(?:^|[:\\n])\\s*${MINUS}${SPACE}${CURRENCY}${SPACE}?)`,
  `(?<=\\(${CURRENCY}${SPACE}?|${CURRENCY}${SPACE}?\\()(?=[\\d.,]+\\))`,
  `(?<=\\()(?=(?:[\\d.,]|${SPACE})+${CURRENCY}\\))`,
  `(?=[\\d.,]+[.,]\\d\\d${MINUS}(?:\\n|$))`,
].join('|');

const IS_NEGATIVE = new RegExp(NEGATIVE, 'iy');
const DATE_OR_TIME = '\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4}|\\d\\d?:\\d\\d(?::\\d\\d)?';
const GROUPED = `\\d{1,3}(?:(?:${SPACE}|['’])\\d{3})+(?!\\d)(?:[.,]\\d+)?`;
const NUMBER = new RegExp(`${DATE_OR_TIME}|(?<![\\d.]|[a-z](?<!${CURRENCY}))(${GROUPED}|\\d+(?:[.,]\\d+)*)`, 'gi');

/** The locale if `Intl` accepts it, since a page may give anything as its `lang`. */
export function validLocale(locale = 'en'): string {
  try {
    return Intl.getCanonicalLocales(locale.replaceAll('_', '-'))[0] ?? 'en';
  } catch {
    return 'en';
  }
}

const separators = new Map<string | undefined, string>();

/** What the locale writes between the thousands. */
export function groupSeparator(locale?: string): string {
  const known = separators.get(locale);
  if (known) return known;
  const parts = new Intl.NumberFormat(validLocale(locale), { numberingSystem: 'latn' }).formatToParts(1e6);
  const separator = parts.find(({ type }) => type === 'group')?.value ?? ',';
  separators.set(locale, separator);
  return separator;
}

/** "1.234,56" and "1,234.56" say by themselves which mark is the decimal one. Only "1.234" and "1,234" need the locale. */
function parseNumber(written: string, locale?: string): number {
  const marks = written.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  const isGroup = /^[1-9]\d{0,2}[.,]\d{3}$/.test(written)
    ? last === groupSeparator(locale)
    : marks.length > 1 && last === marks[0];
  const point = last && !isGroup ? written.lastIndexOf(last) : written.length;
  return Number(`${written.slice(0, point).replace(/\D/g, '')}.${written.slice(point + 1)}`);
}

/** The numbers in a text, with their signs and places. Dates, times and digits within a word are left out. */
export function numbersIn(text: string, locale?: string): { value: number; start: number; end: number }[] {
  // Arabic and Persian digits end in their value, as ASCII ones do.
  const latin = text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('٫', '.')
    .replaceAll('٬', "'");
  return [...latin.matchAll(NUMBER)].flatMap(({ 1: written, index: start }) => {
    if (written === undefined) return [];
    IS_NEGATIVE.lastIndex = start;
    const value = parseNumber(written, locale) * (IS_NEGATIVE.test(latin) ? -1 : 1);
    return [{ value, start, end: start + written.length }];
  });
}

const NO_NUMBER = new RegExp(`^[\\s:]*${CURRENCY}?\\s*(?:nan|undefined|null|n/a|${MINUS}+(?:\\n|$))(?![a-z])`, 'i');

/** The number that stands closest to the label. `null` when something such as "NaN" or a dash stands in its place. */
export function numberBeside(text: string, label: RegExp, locale?: string): number | null | undefined {
  const found = label.exec(text);
  if (!found) return undefined;
  const [from, to] = [found.index, found.index + found[0].length];
  if (NO_NUMBER.test(text.slice(to))) return null;
  const numbers = numbersIn(text, locale);
  const isLabelled = (start: number): boolean => /\n[^\n]*\p{L}\s*:[^\n]*$/u.test(text.slice(to, start));
  const after = numbers.find(({ start }) => start >= to);
  const before = numbers.findLast(({ start }) => start < from);
  // A colon or a currency sign may stand between a label and its number, so only letters count as distance.
  const letters = (gap: string): number => gap.replace(new RegExp(CURRENCY, 'gi'), '').replace(/\P{L}/gu, '').length;
  const gapAfter = after && !isLabelled(after.start) ? letters(text.slice(to, after.start)) : Infinity;
  const gapBefore = before ? letters(text.slice(before.end, from)) : Infinity;
  // In a row of figures, the first one shows whether they stand before or after their labels.
  const numberLeads = gapBefore === gapAfter && letters(text.slice(0, numbers[0]?.start)) === 0;
  if (gapBefore < gapAfter || numberLeads) return before?.value;
  return gapAfter === Infinity ? undefined : after?.value;
}

/** Without the noise of binary fractions. */
export function difference(from: number, to: number): number {
  return Number((to - from).toFixed(6)) || 0;
}
