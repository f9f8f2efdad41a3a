import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { fits, isRecord } from '../../schema/roles.ts';
import type { Action } from '../../schema/step.ts';
import { clip, plural } from '../../utils/text.ts';
import { layOut } from '../page/lines.ts';
import { stableName } from '../page/phrases.ts';

/** What the explorer saw of an app. The first screen is the start page. */
export interface AppMap {
  screens: Screen[];
  /** Controls that the explorer chose and could not use, each with the cause. */
  problems: string[];
  /** The time ran out before the explorer was done. */
  timedOut: boolean;
}

export interface Screen {
  /** The steps that lead here from the start page, as they are recorded. */
  path: Action[];
  state: PageState;
  /** The screen belongs to what the spec is about. The start page always does. */
  inFeature: boolean;
  /** Whether one control of this screen, or a form given as its fields and button, belongs to what the spec is about. */
  covers(controls: Pick<PageNode, 'role' | 'name'>[]): boolean;
}

/** About 4,000 tokens. */
const MAX_BYTES = 16_000;
const MAX_BRIEF_BYTES = 6000;
/** A longer path is shown by its end. */
const MAX_PATH_STEPS = 8;
const MAX_TEXT_LENGTH = 70;
const MAX_TEXTS = 6;
const MAX_TITLES = 3;
const MAX_IN_A_ROW = 20;

/**
 * The map for a model: how each screen is reached and what it holds. What an earlier screen showed is left out.
 * Screens are numbered from `first`.
 */
export function renderMap({ screens }: Pick<AppMap, 'screens'>, { first = 1, brief = false } = {}): string {
  const shown = new Set<string>();
  const sections = screens.map(({ path, state }, index) => {
    const lines = layOut(outline(state.root)).map(({ depth, text }) => ' '.repeat(depth) + text);
    const fresh = lines.filter((line) => !shown.has(line.trim()) || /^\s*(?:\w*box|spinbutton) /.test(line));
    for (const line of lines) shown.add(line.trim());
    return [`## ${first + index}. ${describePath(path)} (${clip(state.url, 60)})`, ...fresh];
  });
  return shareBudget(sections, brief ? MAX_BRIEF_BYTES : MAX_BYTES).join('\n');
}

export function describePath(path: Action[]): string {
  const steps = path.slice(-MAX_PATH_STEPS).map(({ do: kind, on, value }) => {
    const control = on ? `${on.role} "${clip(on.name, 40)}"` : kind;
    return value ? `${control} = "${clip(value, 30)}"` : control;
  });
  const hidden = path.length - steps.length;
  return [...(hidden > 0 ? [`(${plural(hidden, 'step')})`] : []), ...steps].join(' > ') || 'Start page';
}

/** Short sections stay whole, and the long ones share the rest evenly. */
function shareBudget(sections: string[][], maxBytes: number): string[] {
  const bySize = sections.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  let left = maxBytes;
  for (const [index, lines] of bySize.entries()) {
    const share = left / (bySize.length - index);
    // Plain text goes before controls do.
    while (sizeOf(lines) > share && lines.length > 1) {
      const plain = lines.findLastIndex((line, at) => at > 0 && !/"|#/.test(line));
      lines.splice(plain > 0 ? plain : -1, 1);
    }
    left -= sizeOf(lines);
  }
  return sections.flat();
}

/** A Chinese character takes about as many tokens as three Latin ones. */
function sizeOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
}

/** The tree without refs, long text, and all but one of each kind of record. */
function outline(node: PageNode): PageNode {
  const { role, via, value, field, href } = node;
  const states = node.states?.filter((state) => state === 'disabled' || state === 'draggable');
  const bare = { role, name: clip(node.name, MAX_TEXT_LENGTH), via, field, ...(states?.length && { states }) };
  if (!node.children || role === 'img') return { ...bare, href, value: value && clip(value, 30) };

  const parts = node.children.map((child) => soleField(child) ?? child);
  const kinds = new Map<string, PageNode[]>();
  // A table's first row names its columns.
  for (const child of parts.slice(role === 'table' ? 1 : 0).filter(isRecord)) {
    const kind = kinds.get(shapeOf(child));
    if (kind) kind.push(child);
    else kinds.set(shapeOf(child), [child]);
  }
  let texts = 0;
  let inARow = 0;
  const children = parts.flatMap((child, index, all): PageNode[] => {
    if (!isRecord(child)) {
      inARow = all[index - 1]?.role === child.role ? inARow + 1 : 0;
      // A chart has a ref. Without it, its heading would seem to stand over nothing.
      const isPicture = child.role === 'img' && !child.ref;
      const isDropped = child.role === 'text' ? ++texts > MAX_TEXTS : isPicture || inARow > MAX_IN_A_ROW;
      return isDropped ? [] : [outline(child)];
    }
    const kind = kinds.get(shapeOf(child));
    if (!kind?.includes(child)) return [outline(child)];
    return child === kind[0] ? [outline(child), ...moreLike(kind.slice(1))] : [];
  });
  return { ...bare, ...(children.length > 0 && { children }) };
}

/** A field and its label may be boxed like a record, but the fields of a form are each one of a kind. */
function soleField(node: PageNode): PageNode | undefined {
  const [field, ...others] = [...walk(node)].filter(({ ref }) => ref);
  const isLabel = ({ name }: PageNode): boolean => field?.name.includes(name) === true;
  return node.role === 'card' && field?.field && others.length === 0 && node.children?.every(isLabel)
    ? field
    : undefined;
}

function moreLike(others: PageNode[]): PageNode[] {
  if (others.length === 0) return [];
  const titles = others.slice(0, MAX_TITLES).map(({ name }) => JSON.stringify(clip(name, 30)));
  return [
    { role: 'text', name: `(${others.length} more: ${titles.join(', ')}${others.length > MAX_TITLES ? ', …' : ''})` },
  ];
}

/** Records are of one kind when they have the same buttons and fields. A menu entry or a section is one of a kind. */
function shapeOf(record: PageNode): string {
  const parts = [...walk(record)].slice(1);
  const controls = parts.filter((part) => part.ref && part.role !== 'link' && !part.children);
  const names = controls.map(({ role, name }) =>
    fits({ role, name }, 'check') ? role : stableName(name.replace(record.name, '')),
  );
  const isUnique = (parts.length === 1 && parts[0]?.ref !== undefined) || parts.filter(isRecord).length > 1;
  return JSON.stringify([
    record.role,
    isUnique && record.name,
    [...new Set(names)].map((name) => name.replace(/\d/g, '')),
  ]);
}
