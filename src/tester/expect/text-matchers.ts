// Expectations about the text on the page.

import { distance } from 'fastest-levenshtein';
import type { EventKind, PageNode } from '../../schema/page.ts';
import { linesOf, walk } from '../../schema/page-tree.ts';
import { fits, isRecord } from '../../schema/roles.ts';
import { quoted, textsOf } from '../../schema/steps/kind.ts';
import { phrasesInOrder } from '../../utils/matching/phrases.ts';
import { clip, fold, plural } from '../../utils/text.ts';
import {
  type History,
  isData,
  lastOf,
  layersOf,
  mentions,
  phrase,
  pruned,
  strictPhrase,
  textOf,
  withoutNotices,
} from './content.ts';
import { observePosition } from './list-matchers.ts';
import type { Matchers, Observation, Subject } from './subject.ts';

const ECHOING = ['checkbox', 'switch', 'radio', 'button'];
const SPOKEN: EventKind[] = ['notice', 'validation', 'dialog'];
const MAX_SEEN = 200;

export const TEXT_MATCHERS: Matchers<'text' | 'count' | 'order'> = {
  text(subject) {
    const { expectation, history, scopes, state } = subject;
    if (expectation.position !== undefined) return observePosition(expectation, expectation.position, history);
    const texts = textsOf(expectation);
    // Either way a doubtful match counts against the expectation.
    const isIn = (content: string, text: string): boolean =>
      expectation.not ? mentions(content, text, state.locale) : strictPhrase(text, state.locale).test(content);
    const shown = (text: string): Observation => {
      const line = scopes.flatMap(linesOf).find((it) => isIn(fold(it), text)) ?? text;
      return { matches: true, seen: `"${clip(line, MAX_SEEN)}" is shown`, place: { text: line } };
    };
    const listed = texts.find((text) => isIn(contentOf(scopes), text));
    if (listed !== undefined) return shown(listed);
    const events = expectation.in === undefined ? lastOf(history).events : [];
    const spoken = events.filter(({ kind }) => SPOKEN.includes(kind)).map(({ text }) => fold(text));
    const notices = [...scopes.map(textOf), ...spoken].join('\n');
    const said = texts.filter((text) => isIn(notices, text));
    const message = said.find((text) => !isData(text, history));
    if (message !== undefined) return shown(message);
    return {
      matches: false,
      ...(said.length > 0 ? { seen: 'it is only repeated in a notice' } : shownInstead(subject)),
    };
  },

  count({ expectation: { value, n, in: row }, scopes, history, state: { locale, root, behind } }) {
    const pattern = n === 0 ? phrase(value, { locale }) : strictPhrase(value, locale);
    const countIn = (nodes: PageNode[]): number =>
      [...contentOf(nodes.map((node) => withoutEchoes(node, value))).matchAll(pattern)].length;
    const isLayered = behind && row === undefined && n > 0;
    const isBehind = isLayered && isAboutPageBehind(value, history, countIn);
    const count = countIn(isLayered ? [isBehind ? behind : root] : scopes);
    const where = isLayered ? ` ${isBehind ? 'behind' : 'in'} the ${root.role}` : '';
    return { matches: count === n, seen: `it is shown ${plural(count, 'time')}${where}`, place: { text: value } };
  },

  order({ expectation: { values }, scopes, state: { locale } }) {
    const missingFrom = (nodes: PageNode[]): string | undefined =>
      values.find((text) => !mentions(contentOf(nodes), text, locale));
    const hasAll = (nodes: PageNode[]): boolean => nodes.length > 0 && missingFrom(nodes) === undefined;
    if (!hasAll(scopes)) return { matches: undefined, seen: `"${missingFrom(scopes)}" is not shown` };
    // A filter or a summary may name the same things in an order of its own, so the fullest list that has them all decides.
    const [content = contentOf(scopes)] = scopes
      .flatMap((scope) => [...walk(withoutNotices(scope))])
      .map(({ children = [] }) => children.filter(isRecord))
      .filter((rows) => hasAll(rows) && !rows.some((row) => hasAll([row])))
      .map(contentOf)
      .sort((a, b) => b.length - a.length);
    const at = (text: string): number => content.search(phrase(text, { locale }));
    const matches = phrasesInOrder(values.map(fold), { locale }).test(content);
    const order = matches ? values : values.toSorted((a, b) => at(a) - at(b));
    return { matches, seen: `the order is ${quoted(order, ', ')}`, place: { text: order[0] } };
  },
};

/**
 * A count is of one layer. That is the page behind when the overlay is a form or a menu, or when it lacks the text and
 * the check has put the text on the page.
 */
function isAboutPageBehind(text: string, history: History, countIn: (nodes: PageNode[]) => number): boolean {
  const counts = history.map(({ state }) => countIn([state.behind ?? state.root]));
  const { root } = lastOf(history).state;
  if (counts.at(-1) === 0) return false;
  const isForm = [...walk(pruned(root, isRecord))].some((node) => fits(node, 'fill'));
  if (isForm || !root.role.endsWith('dialog')) return true;
  const wasTyped = history.some(({ typed }) => typed !== undefined && mentions(fold(typed), text));
  return countIn([root]) === 0 && (wasTyped || counts.some((count) => count !== counts.at(-1)));
}

/** What a reviewer would take for the missing text: the row, a line that is like it, or what the last action brought. */
function shownInstead({ expectation, history, scopes }: Subject<'text'>): Omit<Observation, 'matches'> {
  const lines = scopes.flatMap(linesOf);
  if (expectation.in !== undefined) return { seen: `it shows "${clip(lines.join(' · '), MAX_SEEN)}"` };
  const outline = (text: string): string => fold(text).replace(/[-(]?[$€£]?-?\d[\d.,]*\)?/g, '0');
  const wanted = outline(textsOf(expectation)[0] ?? '');
  const before = history.at(-2)?.state;
  const old = new Set(before ? layersOf(before).flatMap(linesOf) : lines);
  const fresh = lines.filter((line) => !old.has(line));
  const isAlike = (line: string): boolean =>
    (wanted.length > 4 && outline(line).includes(wanted)) || distance(outline(line), wanted) <= wanted.length / 4;
  const alike = fresh.find(isAlike) ?? (/\p{L}/u.test(wanted) ? lines.find(isAlike) : undefined);
  if (alike) return { seen: `the page shows "${clip(alike, MAX_SEEN)}"`, place: { text: alike } };
  const notices = lastOf(history).events.filter(({ kind }) => SPOKEN.includes(kind));
  const news = [...new Set([...notices.map(({ text }) => text), ...fresh])];
  if (news.length === 0) return { seen: 'it is not shown' };
  return {
    seen: `it is not shown, and the last action brought "${clip(news.join(' · '), MAX_SEEN)}"`,
    place: { text: fresh[0] },
  };
}

/** A row's checkbox or button is often named after the row, which is no second showing of its title. */
function withoutEchoes(node: PageNode, text: string): PageNode {
  const isEcho = (child: PageNode): boolean => ECHOING.includes(child.role) && !child.children;
  const titled = isRecord(node) && node.children?.some((child) => !isEcho(child) && mentions(textOf(child), text));
  const children = node.children?.filter((child) => !(titled && isEcho(child)));
  return { ...node, children: children?.map((child) => withoutEchoes(child, text)) };
}

function contentOf(scopes: PageNode[]): string {
  return scopes.map((scope) => textOf(withoutNotices(scope))).join('\n');
}
