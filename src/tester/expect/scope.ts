// Where an expectation looks. With `in`, that is one row, card or section, and never more because that one is gone.

import type { PageNode, PageState } from '../../schema/page.ts';
import { recordsWhere, walk } from '../../schema/page-tree.ts';
import { isRecord } from '../../schema/roles.ts';
import { type Expectation, isAboutList, type Target } from '../../schema/step.ts';
import { textsOf } from '../../schema/steps/kind.ts';
import { fold } from '../../utils/text.ts';
import { ownLeaves } from '../page/places.ts';
import { sectionsOf, titleIs } from '../page/sections.ts';
import { type History, lastOf, layersOf, phrase, pruned, textOf, withoutNotices } from './content.ts';

/** A row, card or section that holds the text. */
interface Match {
  node: PageNode;
  parent: PageNode | undefined;
  /** One of many like things, and not a section or a lone box drawn round others. */
  isRow: boolean;
  /** The text is a whole line of it. */
  isExact: boolean;
}

/** The parts of the page to look in. None, when no row, card or section fits `in`. */
export function scopesOf({ expect, in: text, not }: Expectation, history: History): PageNode[] {
  const { state } = lastOf(history);
  if (text === undefined) {
    // A form that stays open hides the list behind it, which is where a refused record must not turn up.
    const looksBehind = expect === 'count' || expect === 'delta' || expect === 'number' || (expect === 'text' && not);
    return looksBehind ? layersOf(state) : [state.root];
  }
  const pattern = phrase(text, { locale: state.locale, wholeWords: true });
  const says = (words: string): boolean => words.search(pattern) >= 0;
  const matchesIn = (layer: PageNode): Match[] => matchesOf(withoutNotices(layer), fold(text), says);
  const earlier = history
    .slice(0, -1)
    .filter((moment) => isSameView(moment.state, state))
    .flatMap((moment) => layersOf(moment.state).flatMap(matchesIn))
    .filter(({ isRow }) => isRow);
  for (const layer of layersOf(state)) {
    const matches = closest(matchesIn(layer));
    // The rows of a section that merely mentions the text are about other things. They can only count against a "not".
    const own = ({ node, isRow, isExact }: Match): PageNode =>
      not || isRow || isExact || isTitled(node, says) ? node : pruned(node, isRecord);
    const found = matches.some((match) => isSuccessor(match, earlier, says)) ? matches.map(own) : [];
    // A stored answer holds a digest of what was found, so a judged expectation keeps that.
    const mayBeSection = expect !== 'judged' || found.length === 0;
    const sections = mayBeSection ? sectionsNamed(withoutNotices(layer), text, says, [...matches, ...earlier]) : [];
    if (sections.length + found.length > 0) return sections.length > 0 ? sections : found;
  }
  return [];
}

/**
 * The sections that the text heads. A whole heading wins over rows that only mention it, as the section "Done" does over
 * rows with a "Done" button. A row that has the text as its title wins over both, also once it is gone.
 */
function sectionsNamed(layer: PageNode, text: string, says: (words: string) => boolean, matches: Match[]): PageNode[] {
  const rows = matches.filter(({ node, isRow }) => isRow && ![...walk(node)].slice(1).some(isRecord));
  if (rows.some(({ node }) => titleIs(node.name || (textOf(node).split('\n')[0] ?? ''), text))) return [];
  // A row may have several headings, as a post has its author and its title. Any of them stands for all of it.
  if (matches.some(({ node, isRow }) => isRow && headingsOf(node).some((it) => titleIs(it, text)))) return [];
  const whole = sectionsOf(layer, (heading) => titleIs(heading, text));
  if (whole.length > 0) return whole;
  return matches.some(({ isRow }) => isRow) ? [] : sectionsOf(layer, (heading) => says(fold(heading)));
}

/** What a virtualised list must have drawn before the expectation can be told: its control, its row or its texts. */
export function soughtBy(expectation: Expectation): (Target | string)[] {
  const { expect, on, in: row } = expectation;
  if (isAboutList(expectation)) return [];
  const place = on ?? row;
  if (place) return [place];
  return expect === 'text' || expect === 'control' || expect === 'count' ? textsOf(expectation) : [];
}

function matchesOf(root: PageNode, text: string, says: (words: string) => boolean): Match[] {
  if (!says(textOf(root))) return [];
  const parents = new Map(
    [...walk(root)].flatMap((parent) => (parent.children ?? []).map((child) => [child, parent] as const)),
  );
  const recordAround = (node: PageNode | undefined): PageNode | undefined => {
    const parent = node && parents.get(node);
    return !parent || isRecord(parent) ? parent : recordAround(parent);
  };
  const nodes = recordsWhere(root, (node) => says(textOf(node))).map((node) => {
    const row = recordAround(node);
    return row && isPartOfRow(node, row, text, says) ? row : node;
  });
  return [...new Set(nodes)].map((node) => {
    const parent = parents.get(node);
    const isRow = isRecord(node) && (node.role !== 'card' || (parent?.children ?? []).filter(isRecord).length > 1);
    return { node, parent, isRow, isExact: textOf(node).split('\n').includes(text) };
  });
}

/** A row's actions may be list items that repeat its title, as "Edit Milk" does, and its title may stand in a box. */
function isPartOfRow(node: PageNode, row: PageNode, text: string, says: (words: string) => boolean): boolean {
  const isAction = ownLeaves(node).every(({ ref, name }) => ref && fold(name) !== text);
  if (isAction && ownLeaves(row).some(({ name }) => says(fold(name)))) return true;
  const cards = [...walk(row)].filter(({ role }) => role === 'card');
  return cards.length === 1 && cards[0] === node;
}

/** In one list, the row "Milk" is meant, and not the row "Oat milk" beside it. */
function closest(matches: Match[]): Match[] {
  const listsWithExact = new Set(matches.filter(({ isExact }) => isExact).map(({ parent }) => parent));
  return matches.filter(({ isExact, parent }) => isExact || !listsWithExact.has(parent));
}

/** Whether a match can be the row that the text named earlier on this view, and is not just what is left of the page. */
function isSuccessor({ node, isRow, isExact }: Match, earlier: Match[], says: (words: string) => boolean): boolean {
  if (earlier.length === 0) return true;
  const hasEarlierRole = ({ role }: PageNode): boolean => earlier.some((match) => match.node.role === role);
  // A dialog or a pane about the row, or the last card of a list, but not the section around the other rows.
  if (!isRow)
    return (
      (isTitled(node, says) || hasEarlierRole(node)) &&
      ![...walk(node)].slice(1).some((it) => isRecord(it) && hasEarlierRole(it))
    );
  if (isExact) return true;
  const named = closest(earlier);
  const lineOf = (row: PageNode): string | undefined => textOf(row).split('\n').find(says);
  const wasNeighbour = earlier.some((match) => !named.includes(match) && lineOf(match.node) === lineOf(node));
  return !wasNeighbour && hasEarlierRole(node);
}

function isTitled(node: PageNode, says: (words: string) => boolean): boolean {
  const firstLine = node.role === 'card' ? textOf(node).split('\n', 1) : [];
  return [fold(node.name), ...headingsOf(node), ...firstLine].some(says);
}

function headingsOf(node: PageNode): string[] {
  return (node.children ?? []).flatMap((child) => {
    if (child.role === 'heading') return [textOf(child)];
    return isRecord(child) ? [] : headingsOf(child);
  });
}

/** An app may show many views at one address, so a view also keeps its headings, but for the counts in them. */
export function isSameView(earlier: PageState, now: PageState): boolean {
  const pathOf = ({ url }: PageState): string => url.replace(/\?[^#]*/, '');
  const outline = ({ root, behind = root }: PageState): string[] =>
    headingsOf(behind).map((it) => it.replace(/\d+/g, ''));
  if (pathOf(earlier) !== pathOf(now)) return false;
  const headings = outline(now);
  return outline(earlier).every((heading) => headings.includes(heading));
}
