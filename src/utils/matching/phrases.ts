// Finds text as a reader would: whatever its case, spacing, quotes and dashes, and never as a part of something else.
// The patterns do without the `u` flag and without bare quotes, so that Playwright's selectors can carry them.

import { escapeRegExp } from '../text.ts';
import { dayOf, writingsOf } from './dates.ts';
import { CURRENCY, groupSeparator, MINUS, NEGATIVE } from './numbers.ts';

/** Letters of the scripts that put spaces between words. */
const LETTER = '[a-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0370-\\u052f]';
const AMOUNT = new RegExp(`^(${CURRENCY}\\s?)?(\\d.*)$`, 'is');

export interface PhraseOptions {
  /** The page's locale. */
  locale?: string;
  /** Otherwise the last word may go on: "success" is found in "successfully". */
  wholeWords?: boolean;
  /** The last word may go on only as a plural or an adverb does: "close" is not found in "closed". */
  sameWord?: boolean;
}

/** A last word with a capital is quoted from the page. One without may be a stem, as "cancel" is of "cancelled". */
export function isLabel(text: string): boolean {
  return /(?:^|\P{L})\p{Lu}\p{L}*\s*$/u.test(text);
}

/** The text with any spacing, quotes and dashes, and with or without the leading zeros of a numeric date. */
export function loosely(text: string): string {
  return escapeRegExp(text.trim())
    .replace(/\b0?(\d\d?)(\/|\\\.)0?(\d\d?)\2(?=\d{4}\b)/g, '0?$1$20?$3$2')
    .replace(/(?<=\d)\s+(?=\d)/g, '\\s+')
    .replace(/\s+/g, '\\s*')
    .replace(/['‘’"“”]/g, '[\\x22\\x27‘’“”]')
    .replace(new RegExp(MINUS, 'g'), MINUS);
}

/** A date as YYYY-MM-DD stands for that day, however the page writes it. */
function withDates(text: string, locale?: string): string {
  const anyWriting = (iso: string): string => `(?:${[iso, ...writingsOf(dayOf(iso), locale)].map(loosely).join('|')})`;
  const parts = text.split(/(\s*\b\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])\b\s*)/);
  const spaced = (part: string): string => part.replace(/\s+|\S+/g, (it) => (it.trim() ? anyWriting(it) : '\\s*'));
  return parts.map((part, index) => (index % 2 === 1 ? spaced(part) : loosely(part))).join('');
}

function patternOf(text: string, { locale, wholeWords, sameWord }: PhraseOptions): string {
  const groupsBySpace = /\d/.test(text) && (/\d,\d\d(?!\d)/.test(text) || /\s/.test(groupSeparator(locale)));
  const group = `[.,\\x27’\\u00a0\\u202f${groupsBySpace ? ' ' : ''}]`;
  const is = (pattern: string): boolean => new RegExp(pattern, 'i').test(text);
  const [, currency = '', amount] = AMOUNT.exec(text) ?? [];
  const guardsBefore = [
    amount && `(?<!\\d|\\d[.,]|\\{\\{\\w*)(?!(?<=\\b\\d{1,3}${group})\\d{3}(?!\\d))(?!${NEGATIVE})`,
    is(`^${MINUS}`) && '(?<!\\d)',
    !amount && is(`^${LETTER}`) && `(?<!${LETTER}|(?:^|[:\\n])\\s*no[nt][ -])`,
    // A small number is not a part of a time or of a date.
    is('^\\d\\d?$') && '(?<!\\d:|\\d[-/]\\d+[-/])(?!\\d+(?::\\d\\d|[-/]\\d+[-/]\\d)|(?<=\\d[-/])\\d+[-/]\\d)',
  ];
  const guardsAfter = [
    is('\\d$') && `(?!\\d|[.,]0*[1-9]|(?<!\\d{4}|[.,:]\\d\\d)${group}\\d{3}(?!\\d))`,
    wholeWords && is(`${LETTER}$`) && `(?!${LETTER})`,
    sameWord && is(`${LETTER}$`) && `(?=(?:e?s|ful|fully|ly)?(?!${LETTER}))`,
  ];
  const lead = currency && `${loosely(currency)}\\s*`;
  return [lead, ...guardsBefore, withDates(amount ?? text, locale), ...guardsAfter].filter(Boolean).join('');
}

/** Any of the texts, but not within a longer number, with another sign, or at the end of a longer word. */
export function anyPhrase(texts: string[], options: PhraseOptions = {}): RegExp {
  return new RegExp(texts.map((text) => patternOf(text.trim(), options)).join('|'), 'i');
}

/** Any of the texts in a control's name. "Filter" finds "Filters", but the tab "Closed" is no "Close" button. */
export function controlName(texts: string[], { locale }: PhraseOptions = {}): RegExp {
  return anyPhrase(
    texts.flatMap((text) => ['', 's', 'es'].map((ending) => text.trim() + ending)),
    { locale, wholeWords: true },
  );
}

/** All of the texts, one after another. */
export function phrasesInOrder(texts: string[], options: PhraseOptions = {}): RegExp {
  return new RegExp(texts.map((text) => patternOf(text.trim(), options)).join('[^]*?'), 'i');
}
