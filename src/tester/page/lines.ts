import type { Field, PageNode } from '../../schema/page.ts';
import { fits, isNotice, isRecord } from '../../schema/roles.ts';
import { clip } from '../../utils/text.ts';

/** One line of the view. */
export interface Line {
  depth: number;
  text: string;
  /** The named group that the line is in, for showing it out of context. */
  group: string;
}

const LINE_WIDTH = 200;
const MAX_TEXT_LENGTH = 600;
const MAX_OPTIONS = 20;
const SILENT_ROLES = new Set(['page', 'main', 'list']);

/** The view of a tree. A group that holds no other goes on one line. */
export function layOut(node: PageNode, depth = 0, group = ''): Line[] {
  const inner = unwrap(node);
  if (!inner.children) return [{ depth, text: leafText(inner), group }];
  const shown = inner.children.filter(({ role }) => role !== 'noscript');
  const children = shown.map((child) => withoutRepeatedName(unwrap(child), inner));
  if (SILENT_ROLES.has(inner.role) && !inner.ref) return layOutAll(children, depth, group);
  const head = headOf(inner);
  const isFlat = children.every((child) => !child.children && (isRecord(inner) || !fits(child, 'fill')));
  if (isFlat) {
    const text = `${head} ${children.map(leafText).join(' | ')}`;
    if (text.length <= LINE_WIDTH * 2) return [{ depth, text, group }];
  }
  const lines = layOutAll(children, depth + 1, inner.name ? `${inner.role} "${clip(inner.name, 60)}"` : group);
  const [first, ...rest] = lines;
  return first && !children[0]?.children
    ? [{ depth, text: `${head} ${first.text}`, group }, ...rest]
    : [{ depth, text: head, group }, ...lines];
}

/** Leaves share lines, but a heading starts one and a field has its own, so that a diff stays small. */
function layOutAll(nodes: PageNode[], depth: number, group: string): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const node of nodes) {
    if (node.children) {
      for (const line of layOut(node, depth, group)) lines.push(line);
      open = undefined;
      continue;
    }
    const text = leafText(node);
    const isField = fits(node, 'fill');
    if (open && !isField && node.role !== 'heading' && open.text.length + text.length < LINE_WIDTH) {
      open.text += ` | ${text}`;
    } else {
      const line = { depth, text, group };
      lines.push(line);
      open = isField ? undefined : line;
    }
  }
  return lines;
}

/** A cell or list item around one thing says nothing more than that thing. */
function unwrap(node: PageNode): PageNode {
  if (node.ref || node.states) return node;
  if (node.role === 'row' && node.children) return { ...node, children: node.children.map(joinCell) };
  const [only, other] = node.children ?? [];
  return only && !other && ['listitem', 'cell'].includes(node.role) ? unwrap(only) : node;
}

/** A record's picture is mostly named after the record. */
function withoutRepeatedName(node: PageNode, group: PageNode): PageNode {
  return node.role === 'img' && node.name === group.name ? { ...node, name: '' } : node;
}

function joinCell(cell: PageNode): PageNode {
  if (cell.role !== 'cell' || cell.ref || !cell.children || cell.children.some((child) => child.children)) return cell;
  return { role: 'cells', name: cell.children.map(leafText).join(', ') };
}

function headOf(node: PageNode): string {
  const isShownInside = node.children?.some(function shows(child): boolean {
    return child.children ? child.children.some(shows) : child.name === node.name;
  });
  const name = isShownInside ? '' : node.name;
  if (isRecord(node) && !node.ref) return ['-', ...notesOf(node)].join(' ');
  return `${isRecord(node) ? '- ' : ''}${controlText({ ...node, name })}:`;
}

/** One node without its children: `textbox "Email" e4 ="a@b.c" (email, required)`. */
export function leafText(node: PageNode): string {
  if (node.role === 'cells') return node.name;
  const isPlain = !node.ref && ['text', 'cell', 'heading'].includes(node.role);
  if (!isPlain) return controlText(node);
  return [...(node.role === 'heading' ? ['#'] : []), clip(node.name, MAX_TEXT_LENGTH), ...notesOf(node)].join(' ');
}

function controlText(node: PageNode): string {
  return [
    node.via === 'icon' && node.role === 'button' ? 'icon-button' : node.role,
    node.name && JSON.stringify(clip(node.name, LINE_WIDTH)),
    node.ref,
    node.href && clip(node.href, 80),
    node.value && `=${JSON.stringify(clip(node.value, MAX_TEXT_LENGTH))}`,
    ...notesOf(node),
  ]
    .filter(Boolean)
    .join(' ');
}

function notesOf(node: PageNode): string[] {
  const notes = [...(node.field ? fieldNotes(node, node.field) : []), ...(node.states ?? [])];
  if (node.colour && !node.greyish) notes.push(node.colour);
  if (node.filled) notes.push('filled');
  if (node.drawn) notes.push(node.drawn);
  if (node.tone && isNotice(node)) notes.push(node.tone);
  if (node.percent !== undefined && String(node.percent) !== node.value)
    notes.push(`${node.role === 'text' ? 'progress bar ' : ''}${node.percent}%`);
  return notes.length > 0 ? [`(${notes.join(', ')})`] : [];
}

function fieldNotes(node: PageNode, field: Field): string[] {
  const { type, required, placeholder, options = [] } = field;
  const more = options.length > MAX_OPTIONS ? ` and ${options.length - MAX_OPTIONS} more` : '';
  const listed = options.slice(0, MAX_OPTIONS).map((option) => clip(option, 60));
  return [
    ['text', 'select', 'range', 'search', 'number', node.name].includes(type) ? '' : type,
    required ? 'required' : '',
    ...(['min', 'max', 'step', 'maxLength', 'pattern'] as const).map((key) =>
      field[key] === undefined ? '' : `${key} ${clip(String(field[key]), 80)}`,
    ),
    placeholder && placeholder !== node.name && !node.value ? `hint ${JSON.stringify(clip(placeholder, 60))}` : '',
    listed.length > 0 ? `options: ${listed.join(' / ')}${more}` : '',
  ].filter(Boolean);
}
