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
const TONES: Record<string, Tone | undefined> = { red: 'error', green: 'success' };

export function structureOf(item: Item): Pick<PageNode, 'level' | 'list' | 'outsideBody' | 'tone'> {
  const { element, role } = item;
  if (role === 'heading') return { level: Number(element.getAttribute('aria-level') ?? element.localName[1]) || 2 };
  if (isNotice(item)) return { tone: toneOf(item) };
  if (!isRecord(item)) return {};
  return { list: listOf(element), outsideBody: role === 'row' ? outsideBody(element) : undefined };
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
