import type { Message } from '../../schema/model.ts';

interface Entry extends Message {
  /** What the message says about the page, kept apart so that it can be dropped when it is old. */
  view?: { text: string; whole: boolean };
}

/** The conversation about one check. It stays short, because it forgets old pages. */
export class Transcript {
  readonly #entries: Entry[];

  /** By default it keeps the present page and the one before it, which a check may compare. */
  constructor(
    system: string,
    private readonly pagesKept = 2,
  ) {
    this.#entries = [{ role: 'system', content: system }];
  }

  addPrompt(content: string, view?: Entry['view'], image?: string): void {
    for (const entry of this.#entries) entry.image = undefined;
    this.#entries.push({ role: 'user', content, view, image });
  }

  addReply(reply: unknown): void {
    this.#entries.push({ role: 'assistant', content: JSON.stringify(reply) });
  }

  get messages(): Message[] {
    const wholePages = this.#entries.flatMap(({ view }, index) => (view?.whole ? [index] : []));
    const oldest = wholePages.at(-this.pagesKept) ?? 0;
    return this.#entries.map(({ role, content, view, image }, index) => {
      const page = view && (index < oldest ? '(An earlier page is left out.)' : view.text);
      // The first page comes before the check, so that it too is a prefix that every check shares.
      const parts = index === 1 ? [page, content] : [content, page];
      return { role, content: parts.filter(Boolean).join('\n'), ...(image && { image }) };
    });
  }
}
