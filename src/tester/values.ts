import { randomInt } from 'node:crypto';
import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';
import { StepError } from '../domain/errors.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { escapeRegExp } from '../text/plain.ts';

const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
const DATE = /^(date|freeDate)([+-]\d{1,5})?(?:\|(.+))?$/;
const ISO = 'yyyy-MM-dd';

/** How apps write a day. Longer forms come first, since they hold the shorter ones. */
const DATE_FORMS = [
  'EEEE, MMMM d, yyyy',
  'EEEE, MMMM do, yyyy',
  'EEEE, d MMMM yyyy',
  'EEEE d MMMM yyyy',
  'EEE, MMM d, yyyy',
  'EEE, d MMM yyyy',
  'EEE d MMM yyyy',
  'MMMM do, yyyy',
  'MMMM d, yyyy',
  'MMM d, yyyy',
  'MMM dd, yyyy',
  'd MMMM yyyy',
  'd MMM yyyy',
  ISO,
  'yyyy/MM/dd',
  'yyyy/M/d',
  'yyyy年MM月dd日',
  'yyyy年M月d日',
  'MM/dd/yyyy',
  'M/d/yyyy',
  'dd/MM/yyyy',
  'dd.MM.yyyy',
  'EEEE, MMMM d',
  'EEE, MMM d',
  'MMMM d',
  'MMM d',
  'd MMMM',
  'd MMM',
  'M月d日',
];

/** Any attempt's unique word, so that a page can be compared without the data of other checks and runs. */
export const UNIQUE_WORD = /qz[a-j][a-z]{6}/i;

const LONG_TEXT = 'A long text that goes on and on. '.repeat(18).trim();

/** The test data of one attempt. Each placeholder is drawn once, and is new in the next attempt. */
export class Values {
  readonly #words = new Map<string, string>();
  /** The days in use, by the placeholder that gives each. */
  readonly #days = new Map<string, Date>();
  readonly #today: Date;
  #freeDay: Date | undefined;

  /** `now` is the page's own clock, which may be shifted. */
  constructor(
    now: string,
    private readonly secrets: Secrets,
  ) {
    this.#today = new Date(`${now.slice(0, 10)}T12:00`);
    this.#days.set('date', this.#today);
  }

  /** The text to give to the page. */
  fill(template: string): string {
    return template.replace(PLACEHOLDER, (whole, name: string) => this.#valueOf(name) ?? whole);
  }

  /** The text to look for in a page that has been through `mask`. */
  withDates(template: string): string {
    return template.replace(PLACEHOLDER, (whole, name: string) => this.#date(name) ?? whole);
  }

  /** Puts the placeholders back in text from the page, so that neither model nor recording holds a drawn word. */
  mask(text: string): string {
    let masked = text;
    for (const [name, word] of this.#words)
      masked = masked.replace(new RegExp(escapeRegExp(word), 'gi'), `{{${name}}}`);
    return masked;
  }

  /** Turns today, and the days that this attempt drew, into placeholders, however they are written. */
  relativeDates(text: string): string {
    if (!/\d/.test(text)) return text;
    let relative = text;
    for (const form of DATE_FORMS) {
      for (const [name, day] of this.#days) {
        const written = new RegExp(`(?<!\\d)${escapeRegExp(format(day, form))}(?!\\d|,? \\d{4})`, 'g');
        relative = relative.replace(written, form === ISO ? `{{${name}}}` : `{{${name}|${form}}}`);
      }
    }
    return relative;
  }

  #valueOf(name: string): string | undefined {
    if (name.startsWith('secret:')) return this.#secret(name.slice('secret:'.length));
    const word = this.#words.get(name) ?? draw(name);
    if (word === undefined) return this.#date(name);
    this.#words.set(name, word);
    return word;
  }

  #secret(name: string): string {
    const value = this.secrets.get(name);
    if (value !== undefined) return value;
    throw new StepError(
      'unsupported',
      `No secret is named ${name}. Known: ${this.secrets.names.join(', ') || 'none'}.`,
    );
  }

  #date(name: string): string | undefined {
    const [, base, offset = '', form = ISO] = DATE.exec(name) ?? [];
    if (!base || !DATE_FORMS.includes(form)) return undefined;
    if (base === 'freeDate') this.#freeDay ??= freeDay(this.#today);
    const day = addDays((base === 'freeDate' && this.#freeDay) || this.#today, Number(offset));
    this.#days.set(base + offset, day);
    return format(day, form);
  }
}

function draw(name: string): string | undefined {
  if (name === 'long') return LONG_TEXT;
  const unique = /^unique(\d?)$/.exec(name);
  // The fixed start keeps initials and sort order the same in every attempt.
  if (unique) return `Qz${'abcdefghij'[Number(unique[1])]}${pick('bcdfghjkmnpstvwx', 6)}`;
  const length = Number(/^digits(\d\d?)$/.exec(name)?.[1]);
  return length >= 4 ? `7${pick('0123456789', length - 1)}` : undefined;
}

function pick(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}

/** A Monday to Thursday, so that the next day is a weekday too, among enough of them that runs seldom meet. */
function freeDay(today: Date): Date {
  const day = addDays(today, randomInt(60, 3000));
  return day.getDay() >= 1 && day.getDay() <= 4 ? day : freeDay(today);
}
