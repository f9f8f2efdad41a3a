import type { NodeState } from '../../../../schema/page.ts';
import { oneLine } from '../../../../utils/text.ts';
import { closest } from '../dom.ts';
import { controlLook, hash, paintOf } from './colour.ts';
import { hasFilledIcon, iconIn } from './icons.ts';
import { addState, flattenItems, hasLetters, type Item, isText, type Scope } from './item.ts';
import { controlName, labelOf, nameByColumns, titleOf } from './names.ts';
import { FIELD_ROLES, statesOf } from './roles.ts';
import { isTicked } from './ticks.ts';
import { flawsOf } from './visibility.ts';

const MAX_NAME_LENGTH = 80;
const RECORDS = ['row', 'listitem', 'article'];
/** Groups that are left out of the view unless they have a name. */
const NEEDS_NAME = ['region', 'group', 'toolbar'];

/** Adds the states and the look that every control has. */
export function markControl(item: Item, style: CSSStyleDeclaration, scope: Scope): Item {
  const { element } = item;
  const flaws = flawsOf(element, element.getBoundingClientRect(), scope, 'control');
  item.states = [...new Set([...statesOf(element), ...flaws, ...(item.states ?? [])])];
  if (!FIELD_ROLES.has(item.role) && isTicked(element)) addState(item, 'checked');
  // A field's border changes with the focus.
  if (!FIELD_ROLES.has(item.role)) item.look = controlLook(element, style);
  if (!item.children && hasFilledIcon(element)) item.filled = true;
  item.acts = true;
  return item;
}

/** A button, a link or, with no `role`, any other element that takes clicks or drags. It comes first in the result. */
export function controlItems(
  element: Element,
  role: string | undefined,
  content: Item[],
  style: CSSStyleDeclaration,
  scope: Scope,
): Item[] {
  const only = content.length === 1 ? content[0] : undefined;
  if (!role && only?.element === element && only.role !== 'text') return [markControl(only, style, scope)];
  // A wrapper that does nothing but hold a control is that control.
  if (!role && only?.acts && !/grab|move/.test(style.cursor) && !element.hasAttribute('draggable')) return content;
  const { width, height } = element.getBoundingClientRect();
  if (content.length === 0 && width * height === 0 && !scope.unplaced) return [];

  const children = only?.role === 'card' && !only.acts ? (only.children ?? []) : content;
  const [item, ...beside] =
    role === 'link' && only?.role === 'button' && !only.children
      ? [{ ...only, element, role }]
      : isRich(children)
        ? [richControl(element, role, children)]
        : plainControl(element, role, children);
  if (element instanceof HTMLAnchorElement && element.href) item.href = addressOf(element.href, scope.origin);
  return [markControl(item, style, scope), ...beside];
}

/** Whether a control is a whole card, with more in it than a name could hold. */
function isRich(content: Item[]): boolean {
  const parts = flattenItems(content);
  const texts = parts.filter(({ role }) => role !== 'img');
  if (parts.some((part) => part.acts)) return true;
  const length = texts.reduce((sum, { name }) => sum + name.length, 0);
  return texts.length > 2 || (texts.length === 2 && (length > 40 || texts.some(({ role }) => role === 'heading')));
}

function richControl(element: Element, role: string | undefined, children: Item[]): Item {
  const name = labelOf(element) || titleOf(children) || (children.find((child) => child.name)?.name ?? '');
  return { element, role: role ?? 'card', name, children };
}

/** The control, then what it shows that its name does not tell: a badge on a picture, or a picture that failed. */
function plainControl(element: Element, role: string | undefined, content: Item[]): [Item, ...Item[]] {
  const parts = flattenItems(content);
  const texts = parts.filter((part) => part.role !== 'img' && !part.children && part.name);
  const shown = element instanceof HTMLInputElement ? [inputCaption(element)] : texts.map(({ name }) => name);
  const text = shown.join(' ');
  const picture = parts.find((part) => part.role === 'img' && part.name && !part.via);
  const isBadged = picture && texts.every((badge) => isLaidOver(badge.element, element));
  const item: Item = {
    element,
    role: role ?? 'clickable',
    ...controlName(element, isBadged ? [picture.name] : shown),
    states: isBadged ? [] : statesIn(texts),
    prominence: role === 'button' || isBadged ? undefined : texts[0]?.prominence,
  };
  // A label for screen readers may leave out what the control shows.
  const nameHasText = isBadged || !labelOf(element) || item.name.toLowerCase().includes(text.toLowerCase());
  if (!nameHasText && /[\p{L}\d]/u.test(text)) item.value = text;
  const failed = parts.filter(({ states }) => states?.includes('broken'));
  return [item, ...failed, ...(isBadged ? texts : [])];
}

function isLaidOver(part: Element, control: Element): boolean {
  return closest(part, (at) => at === control || getComputedStyle(at).position === 'absolute') !== control;
}

function inputCaption(input: HTMLInputElement): string {
  return oneLine(input.value || input.alt) || { submit: 'Submit', reset: 'Reset' }[input.type] || '';
}

function statesIn(texts: Item[]): NodeState[] {
  return [...new Set(texts.flatMap(({ states = [] }) => states))];
}

/** Path, query and hash on the target's origin; the whole URL elsewhere. */
export function addressOf(url: string, origin: string): string {
  return url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
}

export function headingItems(element: Element, content: Item[]): Item[] {
  const texts = content.filter(isText);
  const [first] = texts;
  if (!first) {
    const name = content.find((item) => hasLetters(item.name))?.name;
    return name ? [{ element, role: 'heading', name, children: content }] : content;
  }
  const name = texts.map((text) => text.name).join(' ');
  return [
    { ...first, element, role: 'heading', name, states: statesIn(texts) },
    ...content.filter((item) => !isText(item)),
  ];
}

/** A landmark, list, table or the like. An empty one is left out, but for a cell, which holds a column's place. */
export function groupItems(element: Element, role: string, content: Item[], scope: Scope): Item[] {
  if (role === 'cell') return [cellItem(element, content)];
  if (role === 'table') nameByColumns(content);
  const [only, other] = content;
  if (!only) return [];
  if (role === 'status' || role === 'alert') return noticeItems(element, role, content, scope);
  if ((role === 'list' || role === 'region') && content.every(isNotice)) return content;
  const children = !other && only.role === 'card' && !only.acts ? (only.children ?? []) : content;
  if (RECORDS.includes(role)) {
    const look = hash(paintOf(getComputedStyle(element)));
    const name = titleOf(children) || (children.find((child) => child.role === 'button' && !child.via)?.name ?? '');
    return [{ element, role, name, children, states: statesOf(element), look }];
  }
  const legend = role === 'group' && only.element.closest('legend') ? only.name : '';
  const heading = children.find((child) => child.role === 'heading')?.name ?? '';
  const isTitled = ['region', 'form', 'dialog', 'alertdialog'].includes(role);
  const name = labelOf(element) || legend || (isTitled ? heading : '');
  if (!name && NEEDS_NAME.includes(role)) return content;
  // A header or footer tag is no landmark when it only heads a box.
  if (scope.inControl && role !== 'table') return content;
  return [{ element, role, name: name.slice(0, MAX_NAME_LENGTH), children }];
}

const isNotice = ({ role }: Item): boolean => role === 'status' || role === 'alert';

function noticeItems(element: Element, role: string, content: Item[], scope: Scope): Item[] {
  const children = content.flatMap((item) => (item.role === 'card' && !item.acts ? (item.children ?? []) : [item]));
  if (children.every(isNotice)) return children;
  return [{ element, role, name: '', children, floating: scope.floating }];
}

function cellItem(element: Element, content: Item[]): Item {
  const [only, other] = content;
  if (!only) {
    const icon = element.childElementCount > 0 ? iconIn(element) : '';
    return { element, role: 'cell', name: icon && `${icon} icon`, ...(icon && { via: 'icon' }) };
  }
  return isText(only) && !other
    ? { ...only, element, role: 'cell' }
    : { element, role: 'cell', name: '', children: content };
}
