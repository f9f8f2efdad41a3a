// What expectations need to know of a page's structure. None of it is part of a stored digest.

import type { PageNode, Tone } from '../../../../schema/page.ts';
import { isNotice, isRecord } from '../../../../schema/roles.ts';
import { classesOf } from '../dom.ts';
import { accentOf, hash } from './colour.ts';
import { flattenItems, type Item } from './item.ts';

const MARKS: [Tone, RegExp][] = [
  ['error', /(?:^|[ _-])(?:error|danger|destructive|failure|negative)(?![^ _-])|[a-z]Error\b/],
  ['success', /(?:^|[ _-])(?:success|positive)(?![^ _-])|[a-z]Success\b/],
];
const MAX_TILE_PARTS = 5;
/** As of bold text of 18 pixels. */
const MIN_FIGURE_PROMINENCE = 25;
const FIGURE = /^[^\p{L}\d]{0,2}\d[\d.,]*\s?[%km+€]?$/iu;
const TONES: Record<string, Tone | undefined> = { red: 'error', green: 'success' };

export function structureOf(item: Item): Pick<PageNode, 'level' | 'list' | 'outsideBody' | 'tile' | 'tone'> {
  const { element, role } = item;
  if (role === 'heading') return { level: Number(element.getAttribute('aria-level') ?? element.localName[1]) || 2 };
  if (isNotice(item)) return { tone: toneOf(item) };
  if (!isRecord(item)) return {};
  return {
    list: listOf(element),
    outsideBody: role === 'row' ? outsideBody(element) : undefined,
    tile: isTile(item) || undefined,
  };
}

function isTile({ role, children = [] }: Item): boolean {
  if (role !== 'card' || children.length > MAX_TILE_PARTS || children.some((it) => it.acts || it.children))
    return false;
  const largest = Math.max(...children.map(({ prominence = 0 }) => prominence));
  const isLarge = largest >= MIN_FIGURE_PROMINENCE || children.length === 2;
  return isLarge && children.some(({ name, prominence }) => prominence === largest && FIGURE.test(name));
}

/** Each card may have a wrapper of its own, so the list is known by what the two elements around a record look like. */
function listOf({ parentElement: parent }: Element): number {
  const marks = [parent, parent?.parentElement].map((it) => it && `${it.localName} ${classesOf(it)}`);
  return Number.parseInt(hash(marks.join()), 36);
}

function outsideBody(row: Element): PageNode['outsideBody'] {
  const part = row.parentElement?.localName;
  if (part === 'tfoot') return 'footer';
  const hasOnlyTitles = [...row.children].every((cell) => cell.matches('th:not([scope=row]), td:empty'));
  return part === 'thead' || hasOnlyTitles || row.querySelector('[role=columnheader]') ? 'header' : undefined;
}

function toneOf(notice: Item): Tone | undefined {
  const { element } = notice;
  const boxes = [element, element.firstElementChild].filter((box) => box !== null);
  // A class with a colon applies only in some variant, as `group-[.destructive]:border` does.
  const marks = boxes
    .map((box) => `${classesOf(box).replace(/\S*:\S*/g, '')} ${box.getAttribute('data-type') ?? ''}`)
    .join(' ');
  const named = MARKS.find(([, pattern]) => pattern.test(marks))?.[0];
  const firstText = flattenItems([notice]).find(({ role }) => role === 'text');
  return named ?? TONES[accentOf(getComputedStyle(element)) ?? firstText?.colour ?? ''];
}
