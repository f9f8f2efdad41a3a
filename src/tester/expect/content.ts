import type { PageEvent, PageNode, PageState } from '../../schema/page.ts';
import { linesOf, walk } from '../../schema/page-tree.ts';
import { isNotice } from '../../schema/roles.ts';
import type { ExpectationOf } from '../../schema/step.ts';
import { cached } from '../../utils/cached.ts';
import { anyPhrase, isLabel, type PhraseOptions } from '../../utils/matching/phrases.ts';
import { fold } from '../../utils/text.ts';

/** The page after one action, or as it was first loaded. */
export interface Moment {
  state: PageState;
  events: PageEvent[];
  /** The DOM changed, a request was sent, or the page scrolled or navigated. */
  reacted: boolean;
  /** What the action typed. */
  typed?: string;
  /** Why the app did not allow the action. */
  refused?: string;
  /** The steps that remembered a number on this page, with their dates filled in. */
  remembered?: ExpectationOf<'rows' | 'number'>[];
}

/** Oldest first, and never empty. */
export type History = readonly Moment[];

export function lastOf(history: History): Moment {
  return history[history.length - 1] as Moment;
}

export function layersOf(state: PageState): PageNode[] {
  return state.behind ? [state.root, state.behind] : [state.root];
}

/** All the text and field values that the page has held, as written. */
export function shownIn(history: History): string {
  const nodes = history.flatMap(({ state }) => layersOf(state)).flatMap((layer) => [...walk(layer)]);
  return [...new Set(nodes.flatMap(({ name, value }) => [name, value]))].join('\n');
}

/** A copy of the tree without the nodes that `drop` picks. */
export function pruned(node: PageNode, drop: (node: PageNode) => boolean): PageNode {
  if (!node.children) return node;
  return { ...node, children: node.children.filter((child) => !drop(child)).map((child) => pruned(child, drop)) };
}

/** Whether a toast is still up depends on timing, so nothing that must replay exactly may count it. */
export const withoutNotices = cached((node: PageNode) => pruned(node, isNotice));

/** Folded, and with a line break between lines, so that the numbers of two cells are never read as one. */
export const textOf = cached((node: PageNode) => linesOf(node).map(fold).join('\n'));

/** For `matchAll` on folded text. */
export function phrase(text: string, options?: PhraseOptions): RegExp {
  return new RegExp(anyPhrase([fold(text)], options), 'gi');
}

export function mentions(foldedText: string, text: string, locale?: string): boolean {
  return phrase(text, { locale }).test(foldedText);
}

/** As `phrase`, for a text that must be there: a label such as "Close" is then not found in "Closed". */
export function strictPhrase(text: string, locale?: string): RegExp {
  return phrase(text, { locale, sameWord: isLabel(text) });
}

/**
 * Whether the text is data, which the check typed or the page has listed, and not a message. A toast that repeats a
 * record's name proves neither that the record is listed nor that it is still there.
 */
export function isData(text: string, history: History): boolean {
  return history.some(
    ({ state, typed }, index) =>
      (typed !== undefined && mentions(fold(typed), text)) ||
      (index < history.length - 1 && mentions(textOf(withoutNotices(state.root)), text)),
  );
}
