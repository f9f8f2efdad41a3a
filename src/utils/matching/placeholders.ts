import { randomInt } from 'node:crypto';
import { escapeRegExp } from '../text.ts';

const PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
const SENTENCE = 'A long text that goes on and on. ';

/** Any test's unique word, so that a page can be compared without the data of other tests and runs. */
export const UNIQUE_WORD = /qz[a-j][a-z]{6}/i;

/** The words, numbers and secrets of one test. Each placeholder is drawn once, and is new in the next test. */
export class Placeholders {
  readonly #drawn = new Map<string, { value: string; pattern: RegExp }>();

  constructor(private readonly secret: (name: string) => string) {}

  /** The text to give to the page. */
  fill(template: string): string {
    return template.replace(PLACEHOLDER, (whole, name: string) => {
      if (name.startsWith('secret:')) return this.secret(name.slice('secret:'.length));
      const value = this.#drawn.get(name)?.value ?? draw(name);
      if (value !== undefined) this.#drawn.set(name, { value, pattern: new RegExp(escapeRegExp(value), 'gi') });
      return value ?? whole;
    });
  }

  /** Puts the placeholders back in text from the page, so that neither a model nor a recording holds a drawn word. */
  mask(text: string): string {
    let masked = text;
    for (const [name, { pattern }] of this.#drawn) masked = masked.replace(pattern, `{{${name}}}`);
    return masked;
  }

  /** The text with the words that have been drawn so far, for a person to read. Secrets keep their placeholders. */
  reveal(text: string): string {
    return text.replace(PLACEHOLDER, (whole, name: string) => this.#drawn.get(name)?.value ?? whole);
  }
}

function draw(name: string): string | undefined {
  const [, kind, number = ''] = /^(unique|digits|chars)(\d{0,4})$/.exec(name) ?? [];
  const count = Number(number);
  if (kind === 'unique' && count <= 9) return uniqueWord(count);
  if (kind === 'digits' && count >= 4) return `7${pick('0123456789', count - 1)}`;
  if (kind === 'chars' && count >= 10) return `${`${uniqueWord(0)} `.padEnd(count, SENTENCE).slice(0, -1)}x`;
  return undefined;
}

/** The fixed start keeps initials and sort order the same in every attempt. */
function uniqueWord(index: number): string {
  return `Qz${'abcdefghij'[index]}${pick('bcdfghjkmnpstvwx', 6)}`;
}

function pick(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}
