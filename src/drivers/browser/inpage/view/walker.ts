import { oneLine } from '../../../../utils/text.ts';
import { childrenOf } from '../dom.ts';
import { editorFrame } from '../editors.ts';
import { calendarItem } from './calendar.ts';
import { accentOf, isGreyish, opacityOf, textLook } from './colour.ts';
import { controlItems, groupItems, headingItems, markControl } from './compose.ts';
import { fieldItem, isHiddenButUsable, markUnreadable, segmentedField } from './fields.ts';
import { card, hasCardContent, isBoxed, joinParts, type Part } from './groups.ts';
import { iconRow, isLigature } from './icons.ts';
import { addState, type Item, type Scope } from './item.ts';
import { drawingItems, mediaItems } from './media.ts';
import { joinLabels, labelOf } from './names.ts';
import { notePlainBars, percentOf } from './progress.ts';
import { CONTROL_ROLES, FIELD_ROLES, isClickable, isDraggable, roleOf, statesOf, TOGGLE_ROLES } from './roles.ts';
import { enter, flawsOf } from './visibility.ts';

const NEVER_RENDERED = new Set(['script', 'style', 'template', 'noscript', 'head', 'datalist', 'link', 'meta']);
/** Colour tells of a status or a figure. In longer text it is decoration. */
const MAX_LABEL_LENGTH = 30;
const MEDIA = new Set(['img', 'iframe', 'video', 'audio']);

/** What a person sees of an element. A wrapper that means nothing gives its content in its place. */
export function itemsOf(element: Element, outer: Scope): Item[] {
  if (NEVER_RENDERED.has(element.localName) || outer.skip?.includes(element)) return [];
  const style = getComputedStyle(element);
  const scope = enter(element, style, outer);
  if (!scope) {
    const field = [element, element.firstElementChild].find((it) => it && editorFrame(it)) ?? element;
    if (!isHiddenButUsable(field)) return [];
    return [{ ...fieldItem(field, roleOf(field, outer) ?? 'button'), states: statesOf(field) }];
  }
  if (style.visibility !== 'visible' && !scope.hoverOnly) return contentOf(element, scope);
  const role = roleOf(element, scope);
  if (role === 'status' || role === 'alert') scope.inNotice = true;

  const isFile = element instanceof HTMLInputElement && element.type === 'file';
  if (role && (FIELD_ROLES.has(role) || TOGGLE_ROLES.has(role) || isFile) && !wrapsItsField(element)) {
    const field = markControl(fieldItem(element, role), style, scope);
    markUnreadable(field, style);
    return [field];
  }
  const draggable = isDraggable(element, style, outer);
  const isControl = role !== undefined && CONTROL_ROLES.has(role);
  if (!isControl && !draggable && !isClickable(element, style, outer)) return staticItems(element, role, style, scope);

  const inner = { ...scope, inControl: true };
  const content = isControl ? contentOf(element, inner) : staticItems(element, role, style, inner);
  const items = controlItems(element, isControl ? role : undefined, content, style, scope);
  if (items[0] && draggable) addState(items[0], 'draggable');
  return items;
}

/** The older pattern for a combobox puts the role on a box around the input. */
function wrapsItsField(element: Element): boolean {
  return element.getAttribute('role') === 'combobox' && element.querySelector('input:not([type=hidden])') !== null;
}

function staticItems(element: Element, role: string | undefined, style: CSSStyleDeclaration, scope: Scope): Item[] {
  if (element instanceof SVGSVGElement) return drawingItems(element, scope);
  if (role && MEDIA.has(role)) return mediaItems(element, role);
  if (role === 'progressbar' || role === 'meter') {
    const value = element.getAttribute('aria-valuenow') ?? element.getAttribute('value');
    return [{ element, role, name: labelOf(element), value: value ?? undefined, percent: percentOf(element) }];
  }
  if (isLigature(element)) return [];
  const calendar = role === 'table' && calendarItem(element);
  if (calendar) return [calendar];

  const content = contentOf(element, scope);
  const icons = iconRow(element);
  if (icons) content.unshift({ element, role: 'img', name: icons, via: 'icon' });
  const date = role === 'group' && segmentedField(element);
  if (date) return [{ ...date, states: statesOf(element) }, ...groupItems(element, role, content, scope)];
  if (role === 'heading') return headingItems(element, content);
  if (role && !FIELD_ROLES.has(role)) return groupItems(element, role, content, scope);
  return !scope.inControl && hasCardContent(content) && isBoxed(element, style) ? [card(element, content)] : content;
}

function contentOf(element: Element, scope: Scope): Item[] {
  const parts: Part[] = [];
  let run: Text[] = [];
  let runScope = scope;
  const endRun = (): void => {
    const text = textItem(run, runScope);
    if (text) parts.push({ items: [text] });
    run = [];
  };
  const collect = (parent: Element, parentScope: Scope): void => {
    for (const child of childrenOf(parent)) {
      if (child instanceof Text) {
        if (run.length === 0) runScope = parentScope;
        run.push(child);
      } else if (child instanceof Element && flowsWithText(child, parentScope)) {
        collect(child, parentScope);
      } else if (child instanceof Element) {
        const items = itemsOf(child, parentScope);
        if (items.length > 0 || child.localName === 'br' || child.checkVisibility()) endRun();
        if (items.length > 0) parts.push({ element: child, items });
      }
    }
  };
  collect(element, scope);
  endRun();
  const items = joinLabels(joinParts(parts));
  notePlainBars(element, items);
  return items;
}

/** Bold words and the like are part of the sentence. A badge, or a struck price, is a thing of its own. */
function flowsWithText(element: Element, scope: Scope): boolean {
  if (!(element instanceof HTMLElement) || element.localName === 'br' || scope.skip?.includes(element)) return false;
  const style = getComputedStyle(element);
  if (style.display !== 'inline' || style.visibility !== 'visible' || style.opacity === '0') return false;
  if (roleOf(element, scope) || isClickable(element, style, scope) || isDraggable(element, style, scope)) return false;
  if (element.localName === 'label' || isLigature(element) || style.textDecorationLine.includes('line-through'))
    return false;
  // An inline wrapper around boxes, as a custom element is by default, is no part of a sentence either.
  if (element.localName.includes('-')) return false;
  const isPadded = style.paddingLeft !== '0px' && opacityOf(style.backgroundColor) > 0;
  return (!isPadded || element.matches('mark, code, kbd')) && style.marginLeft === '0px' && style.marginRight === '0px';
}

let range: Range | undefined;

function textItem(run: Text[], scope: Scope): Item | undefined {
  const worded = run.filter(({ data }) => data.trim());
  const [first, last] = [worded[0], worded.at(-1)];
  const parent = first?.assignedSlot ?? first?.parentNode;
  const element = parent instanceof ShadowRoot ? parent.host : parent;
  if (!first || !last || !(element instanceof Element)) return undefined;
  const style = getComputedStyle(element);
  const size = Number.parseFloat(style.fontSize);
  if (size < 2 || (style.visibility !== 'visible' && !scope.hoverOnly)) return undefined;
  const name = oneLine(run.map(({ data }) => data).join(''));
  if (/^[·•|/,–—-]$/.test(name) && !scope.inControl) return undefined;

  // One range for all: the page updates every live range at each change to the DOM.
  range ??= new Range();
  range.setStart(first, 0);
  range.setEnd(last, last.length);
  const box = range.getBoundingClientRect();
  if (box.right + scrollX < -500 && scope.window.left <= 0) return undefined;
  const states = [...flawsOf(element, box, scope, 'text'), ...(scope.struck ? (['struck'] as const) : [])];
  const looks = new Set(worded.map(({ parentElement }) => textLook(getComputedStyle(parentElement ?? element))));
  const accent = accentOf(style);
  return {
    element,
    // No one sees this text, but stored answers have it in their digests, so it is left out only when printed.
    role: element.localName === 'noscript' ? 'noscript' : 'text',
    name,
    states,
    look: [...looks].join(''),
    colour: name.length <= MAX_LABEL_LENGTH ? accent : undefined,
    greyish: (accent !== undefined && isGreyish(style)) || undefined,
    tone: accent === 'red' && name.length > MAX_LABEL_LENGTH ? 'error' : undefined,
    prominence: size + Number(style.fontWeight) / 100,
  };
}
