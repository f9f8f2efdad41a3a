import type { PageNode, PageState } from '../../../schema/page.ts';
import { walk } from '../../../schema/page-tree.ts';
import type { Expectation } from '../../../schema/step.ts';
import { cached } from '../../../utils/cached.ts';
import { fold } from '../../../utils/text.ts';
import { mentions, textOf } from '../../expect/content.ts';
import { type List, listsIn, weightOf } from '../../page/lists.ts';
import { placesOf, recordOf, titlesOf } from '../../page/places.ts';
import { UNIQUE_WORD } from '../../values.ts';

export interface Row {
  node: PageNode;
  /** Text that only this row shows, and that a later run will find. Another run's record has none. */
  title: string | undefined;
}

/** The list that holds the most text, of those that are the page's content. */
export const listOn = cached(
  ({ root }: PageState): List | undefined =>
    listsIn(root)
      .filter(({ isMinor }) => !isMinor)
      .sort((a, b) => weightOf(b.rows) - weightOf(a.rows))[0],
);

export const rowsOn = cached((state: PageState): Row[] => {
  const nodes = listOn(state)?.rows ?? [];
  return nodes.map((node) => {
    const isOwn = (title: string): boolean =>
      title.length > 1 && nodes.every((other) => other === node || !mentions(textOf(other), title));
    const isPassing = UNIQUE_WORD.test(textOf(node)) || textOf(node).includes('{{');
    // Initials in an avatar come first in many rows.
    const titles = titlesOf(node).filter((title) => !/^[A-Z]{1,2}$/.test(title) && mentions(textOf(node), title));
    return { node, title: isPassing ? undefined : titles.slice(0, 2).find(isOwn) };
  });
});

export function titlesIn(rows: Row[]): string[] {
  return rows.flatMap(({ title }) => title ?? []);
}

export const shows = (title: string): Expectation => ({ expect: 'text', value: title });

/** The control that leads to the rest of a list: its next page, or more of this one. */
export function pagerOn({ root }: PageState): PageNode | undefined {
  const isPager = ({ name, states }: PageNode): boolean =>
    /^(?:(?:go to )?next(?: page)?|(?:load|show) more|下一页|加载更多)\W*$/.test(fold(name)) &&
    !states?.includes('disabled');
  return placesOf(root).find((place) => isPager(place.node) && !recordOf(place))?.node;
}

/** The link that opens a row, which is the row itself or bears its title. */
export function linkOf({ node, title = '' }: Row): PageNode | undefined {
  return [...walk(node)].find((part) => part.href?.startsWith('/') && (part === node || part.name.includes(title)));
}
