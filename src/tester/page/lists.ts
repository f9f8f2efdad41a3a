// The lists and tables of a page: runs of like records.

import type { PageNode } from '../../schema/page.ts';
import { linesOf, walk } from '../../schema/page-tree.ts';
import { fits, isNotice, isRecord } from '../../schema/roles.ts';
import { saysEmpty } from '../../utils/matching/messages.ts';

export interface List {
  rows: PageNode[];
  /** The titles of a table's columns. */
  columns: string[];
  /** Its label, or else the heading that it comes under. */
  title: string;
  /** Equal for lists that are built alike. */
  shape: string;
  /** It is a menu, a row of figures or a part of a record, and so never the page's main list. */
  isMinor: boolean;
}

const SIDE_ROLES = ['navigation', 'banner', 'contentinfo', 'complementary', 'tablist', 'menubar'];
const MAX_TILE_LINES = 4;
/** A card with a price is a record, so only a bare number marks a tile. */
const FIGURE = /^\d[\d.,]*\s?[%km+]?$/i;

/** Every list under a node, in reading order. A table with no rows is one too. */
export function listsIn(root: PageNode): List[] {
  const lists: List[] = [];
  let heading = '';
  const visit = (parent: PageNode, isAside: boolean): void => {
    const { children = [], role } = parent;
    const columns = children.findLast(({ outsideBody }) => outsideBody === 'header')?.children?.map(cellText) ?? [];
    const label = role === 'table' || role === 'list' ? parent.name : '';
    const start = (shape: string): List => {
      lists.push({ rows: [], columns, title: label || heading, shape, isMinor: isAside });
      return lists.at(-1) as List;
    };
    const table = role === 'table' ? start(`table ${columns}`) : undefined;
    let run: List | undefined;
    for (const child of children) {
      if (child.role === 'heading') [heading, run] = [linesOf(child).join(' '), undefined];
      if (isNotice(child) || child.outsideBody) continue;
      const isRow = isRecord(child) && (table !== undefined || !isContainer(child, children));
      if (isRow && !isFiller(child, columns)) {
        const shape = `${child.role} ${child.list}`;
        run = table ?? (run?.shape === shape ? run : start(shape));
        run.rows.push(child);
      }
      const outer = heading;
      visit(child, isAside || isRow || SIDE_ROLES.includes(child.role));
      if (isRecord(child)) heading = outer;
    }
  };
  visit(root, false);
  return lists.map((list) => ({ ...list, isMinor: list.isMinor || isDecoration(list) }));
}

export function cellText(cell: PageNode): string {
  return linesOf(cell).join(' ') || ([...walk(cell)].find(({ value }) => value)?.value ?? '');
}

/** How much text some rows hold. */
export function weightOf(rows: PageNode[]): number {
  return rows.flatMap(linesOf).join('').length;
}

/** A box that is drawn round a form, a table or other records, as a column of a board is. */
function isContainer(node: PageNode, siblings: PageNode[]): boolean {
  if (node.role !== 'card' && node.role !== 'article') return false;
  const inner = [...walk(node)].slice(1);
  const isAlone = !siblings.some((other) => other !== node && isRecord(other) && other.list === node.list);
  if (inner.some(({ role }) => role === 'table' || role === 'form')) return true;
  if (isAlone && inner.some((part) => part.role === 'textbox' || part.role === 'searchbox' || fits(part, 'select')))
    return true;
  const parts = (node.children ?? []).flatMap((child) => (child.role === 'list' ? (child.children ?? []) : [child]));
  return weightOf(parts.filter(isRecord)) > weightOf([node]) * 0.6;
}

/** A row that says that there are none, or that spans a table to head a group or to show details. */
function isFiller(row: PageNode, columns: string[]): boolean {
  if (columns.length > 1) return (row.children?.length ?? 0) < 2;
  const lines = linesOf(row);
  return lines.length <= 3 && saysEmpty(lines[0] ?? '');
}

/** Tiles that each show one figure, such as "12 Open". */
function isDecoration({ rows }: List): boolean {
  const isTile = (row: PageNode): boolean => {
    const lines = linesOf(row);
    const hasFigure = lines.some((line) => FIGURE.test(line));
    return row.role === 'card' && lines.length <= MAX_TILE_LINES && hasFigure && ![...walk(row)].some(({ ref }) => ref);
  };
  return rows.length > 0 && rows.filter(isTile).length * 2 >= rows.length;
}
