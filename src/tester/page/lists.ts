// The lists and tables of a page: runs of like records.

import type { PageNode } from '../../schema/page.ts';
import { linesOf, walk } from '../../schema/page-tree.ts';
import { isNotice, isRecord } from '../../schema/roles.ts';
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
const MAX_FILLER_LINES = 4;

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
      if (isRow && !isFiller(child, columns, children)) {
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
  return lists.map((list) => ({ ...list, isMinor: list.isMinor || areTiles(list) }));
}

export function cellText(cell: PageNode): string {
  return linesOf(cell).join(' ') || ([...walk(cell)].find(({ value }) => value)?.value ?? '');
}

/** How much text some rows hold. */
export function weightOf(rows: PageNode[]): number {
  return rows.flatMap(linesOf).join('').length;
}

/** A box that is drawn round a form, a table, a chart or other records, as a column of a board is. */
function isContainer(node: PageNode, siblings: PageNode[]): boolean {
  if (node.role !== 'card' && node.role !== 'article') return false;
  const inner = [...walk(node)].slice(1);
  if (inner.some(({ role }) => role === 'table' || role === 'form')) return true;
  const isPanelPart = ({ role, drawn }: PageNode): boolean =>
    role === 'textbox' || role === 'searchbox' || Boolean(drawn);
  if (isAlone(node, siblings) && inner.some(isPanelPart)) return true;
  const parts = (node.children ?? []).flatMap((child) => (child.role === 'list' ? (child.children ?? []) : [child]));
  return weightOf(parts.filter(isRecord)) > weightOf([node]) * 0.6;
}

/** A row that says that there are none, or that spans a table to head a group or to show details. */
function isFiller(row: PageNode, columns: string[], siblings: PageNode[]): boolean {
  if (columns.length > 1) return (row.children?.length ?? 0) < 2;
  const lines = linesOf(row);
  return lines.length <= MAX_FILLER_LINES && lines.slice(0, isAlone(row, siblings) ? undefined : 1).some(saysEmpty);
}

function isAlone(node: PageNode, siblings: PageNode[]): boolean {
  return !siblings.some((other) => other !== node && isRecord(other) && other.list === node.list);
}

function areTiles({ rows }: List): boolean {
  return rows.length > 0 && rows.filter(({ tile }) => tile).length * 2 >= rows.length;
}
