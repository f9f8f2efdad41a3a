// Which list an expectation means. When that is in doubt, it means none.

import type { PageNode } from '../../schema/page.ts';
import { linesOf, walk } from '../../schema/page-tree.ts';
import { fits, isRecord } from '../../schema/roles.ts';
import { quoted } from '../../schema/steps/kind.ts';
import { saysEmpty } from '../../utils/matching/messages.ts';
import { clip, fold } from '../../utils/text.ts';
import { type List, listsIn, weightOf } from '../page/lists.ts';
import { sectionsOf, titleIs } from '../page/sections.ts';
import { type History, lastOf, layersOf, phrase, pruned, textOf, withoutNotices } from './content.ts';
import { isSameView } from './scope.ts';

/** The main list has at least so many times the text of any other. */
const MAIN_LIST_RATIO = 2;
const NO_ROWS: List = { rows: [], columns: [], title: '', shape: '', isMinor: false };

/** The lists that a name could mean in one layer, and the parts of the layer that they were sought in. */
interface Search {
  lists: List[];
  areas: PageNode[];
}

/** The list that `name` means at the end of a history, or why there is none, in words that can follow "but". */
export function findList(name: string | undefined, history: History): List | string {
  const { state } = lastOf(history);
  const earlier = history.slice(0, -1).filter((moment) => isSameView(moment.state, state));
  // An open form has no list of its own, so the one behind it is meant. Any other dialog may be an empty list.
  const layers = name === undefined && hidesPage(state.root) ? [state.root] : layersOf(state);
  let reason = name === undefined ? 'there is no list' : `there is no list for "${name}"`;
  for (const layer of layers) {
    const past = earlier.flatMap((moment) => layersOf(moment.state)).filter(({ role }) => role === layer.role);
    const found = findIn(withoutNotices(layer), name, past.map(withoutNotices));
    if (typeof found === 'object') return found;
    if (found === undefined) continue;
    reason = found;
    break;
  }
  return reason;
}

function hidesPage(root: PageNode): boolean {
  return root.role === 'dialog' && ![...walk(root)].some((node) => fits(node, 'fill'));
}

function findIn(layer: PageNode, name: string | undefined, past: PageNode[]): List | string | undefined {
  const now = search(layer, name);
  // Another list does not become the main one because that one has shrunk.
  const bystanders: string[] = [];
  let known: List | undefined;
  for (const { lists } of past.map((it) => search(it, name))) {
    const main = mainOf(lists.filter(({ shape }) => !bystanders.includes(shape)));
    if (!main?.rows.length) continue;
    bystanders.push(...lists.map(({ shape }) => shape).filter((shape) => shape !== main.shape));
    known = main;
  }
  const isKnown = ({ shape, title }: List): boolean =>
    shape === known?.shape && title.replace(/\d/g, '') === known?.title.replace(/\d/g, '');
  // A list that was named by one of its rows is the same list without that row.
  const candidates = now.areas.length > 0 ? now.lists : listsIn(layer).filter(isKnown);
  const lists = candidates.filter(({ shape }) => !bystanders.includes(shape));
  const lines = (now.areas.length > 0 ? now.areas : [layer]).flatMap(linesOf);
  const main = mainOf(lists);
  // A list that is empty has no rows to outweigh the others with.
  const emptiness = name === undefined && linesOf(pruned(layer, isOutsideContent)).find(saysEmpty);
  if (main?.rows.length && emptiness)
    return `the page has a list, and also says "${clip(emptiness, 60)}": name one with "in"`;
  if (main) return main;
  if (lists.length > 0) {
    const names = lists.slice(0, 4).map(({ title, rows }) => clip(title || rows.flatMap(linesOf)[0] || '', 40));
    return `there are ${lists.length} lists (${quoted(names, ', ')}): name one with "in"`;
  }
  const saysSo = lines.some(saysEmpty);
  if (!known) return now.areas.length > 0 && saysSo ? NO_ROWS : undefined;
  // A single row that is not drawn as a box looks like any other text.
  const left = known.rows.map((row) => row.name || linesOf(row)[0]).find((title) => title && lines.includes(title));
  if (left && !saysSo) return `"${clip(left, 60)}" is still shown, but not as a row of a list`;
  return now.areas.length > 0 || saysSo || listsIn(layer).length === 0 ? { ...known, rows: [] } : undefined;
}

function search(layer: PageNode, name: string | undefined): Search {
  const major = (lists: List[]): List[] => lists.filter(({ isMinor }) => !isMinor);
  if (name === undefined) return { lists: major(listsIn(layer)), areas: [layer] };
  const all = listsIn(layer);
  const pattern = phrase(name, { wholeWords: true });
  const says = (text: string): boolean => fold(text).search(pattern) >= 0;
  const rows = new Set(all.flatMap((list) => list.rows.map(({ children }) => children?.[0])));
  const under = (isWanted: (heading: string) => boolean): Search => {
    const sections = sectionsOf(layer, isWanted);
    // The title of a card heads a section only if that holds records, or says that it has none.
    const areas = sections.filter(
      (it) => !rows.has(it.children?.[0]) || listsIn(it).length > 0 || linesOf(it).some(saysEmpty),
    );
    const lists = areas.flatMap(listsIn);
    return { lists: major(lists).length > 0 || areas.some(isPage) ? major(lists) : lists, areas };
  };
  const where = (test: (list: List) => boolean): Search => {
    const lists = all.filter(test);
    return { lists: major(lists).length > 0 ? major(lists) : lists, areas: lists.length > 0 ? [layer] : [] };
  };
  const searches = [
    () => under((heading) => titleIs(heading, name)),
    () => where(({ title, columns }) => [title, ...columns].some((it) => titleIs(it, name))),
    () => under(says),
    () => where((list) => list.rows.some((row) => says(textOf(row)))),
  ];
  return searches.map((run) => run()).find(({ areas }) => areas.length > 0) ?? { lists: [], areas: [] };
}

function isOutsideContent(node: PageNode): boolean {
  const isFiller = linesOf(node).slice(0, 1).some(saysEmpty);
  return (isRecord(node) && !isFiller) || node.role === 'complementary' || node.role === 'banner';
}

function isPage({ role }: PageNode): boolean {
  return role === 'page' || role === 'main';
}

/** The only list, or one that is built unlike the others and is much larger. An empty table may be the main one. */
function mainOf(lists: List[]): List | undefined {
  const [first, ...others] = lists.toSorted((a, b) => weightOf(b.rows) - weightOf(a.rows));
  const isRival = ({ shape, rows }: List): boolean =>
    shape === first?.shape || rows.length === 0 || weightOf(rows) * MAIN_LIST_RATIO > weightOf(first?.rows ?? []);
  return others.some(isRival) ? undefined : first;
}

/** A list as one would name it to a person. */
export function describeList({ title }: List): string {
  return title ? `the list under "${clip(title, 60)}"` : 'the list';
}
