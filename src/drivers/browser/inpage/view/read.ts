import { pageLocale } from '../dates.ts';
import { isVirtualized, scrollers } from '../virtual-lists.ts';
import { improveNames } from './better-names.ts';
import { noteBareCharts } from './charts.ts';
import { clearBackgroundCache } from './colour.ts';
import { addressOf } from './compose.ts';
import { flattenItems, type Item } from './item.ts';
import { findLayers } from './layers.ts';
import { titleOf } from './names.ts';
import type { FrameView, SourcedNode } from './protocol.ts';
import { refOf, textRefOf } from './refs.ts';
import { structureOf } from './structure.ts';
import { pageScope } from './visibility.ts';
import { itemsOf } from './walker.ts';

const OVERLAYS = ['dialog', 'alertdialog', 'menu', 'listbox'];
const PLAIN_TEXT = ['text', 'heading', 'cell'];
const DROP_TARGETS = ['card', 'listitem', 'row', 'list', 'region', 'article'];

/** Reads this document, without its frames. */
export function readDocument(origin: string, firstRef: number): FrameView {
  clearBackgroundCache();
  const scope = pageScope(origin);
  const element = document.body ?? document.documentElement;
  const { modal, popups } = element ? findLayers() : { popups: [] };
  const overlay = modal && overlayItem(modal, itemsOf(modal, { ...scope, skip: popups }));
  const skip = overlay ? [modal, ...popups] : popups;
  // Under a backdrop everything is covered, which is no flaw: an empty window leaves that untested.
  const pageWindow = overlay ? { left: 0, top: 0, right: 0, bottom: 0 } : scope.window;
  const children = element ? itemsOf(element, { ...scope, window: pageWindow, skip }) : [];
  const page: Item = { element, role: 'page', name: '', children };
  (overlay ?? page).children?.push(...popups.flatMap((popup) => itemsOf(popup, scope)));
  if (overlay) overlay.children?.push(...takeToasts(page));

  const sources: string[] = [];
  const finish = (item: Item): SourcedNode => {
    improveNames(item);
    addGroupRefs(item);
    if (item.element) noteBareCharts(item, item === page && overlay ? modal : undefined);
    return nodeOf(item, firstRef, sources);
  };
  // The page comes first, so that its refs do not depend on whether an overlay is open at the first look.
  const behind = finish(page);
  const layers = overlay ? { root: finish(overlay), behind } : { root: behind };
  const virtualized = (element && scrollers().some(isVirtualized)) || undefined;
  return {
    url: addressOf(location.href, origin),
    title: document.title,
    locale: pageLocale(),
    now: localTime(),
    ...layers,
    virtualized,
    sources,
  };
}

function overlayItem(element: Element, items: Item[]): Item | undefined {
  const [only, other] = items;
  if (!only) return undefined;
  if (!other && OVERLAYS.includes(only.role)) return only;
  const children = !other && only.role === 'card' ? (only.children ?? []) : items;
  return { element, role: 'dialog', name: titleOf(children), children };
}

/** Toasts show above any overlay, wherever they are in the document. */
function takeToasts(group: Item): Item[] {
  const { children = [] } = group;
  const toasts = children.flatMap((child) => (child.floating ? [child] : takeToasts(child)));
  if (toasts.length > 0) group.children = children.filter((child) => !child.floating && child.children?.length !== 0);
  return toasts;
}

/** Groups get refs where something can be dropped on them, or where hovering over them shows text. */
function addGroupRefs(root: Item): void {
  const items = flattenItems([root]);
  const hasDraggables = items.some(({ states }) => states?.includes('draggable'));
  for (const item of items) {
    if (!DROP_TARGETS.includes(item.role)) continue;
    item.acts ||= hasDraggables || item.children?.some(({ acts, states }) => !acts && states?.includes('hover-only'));
  }
}

function nodeOf(item: Item, firstRef: number, sources: string[]): SourcedNode {
  const { role, name, via, value, states, field, href, look, colour, children, url } = item;
  const { percent, tone, greyish, filled, drawn } = item;
  return {
    role,
    name,
    formerName: item.formerName,
    via,
    ref: item.acts ? refOf(item.element, firstRef) : undefined,
    value,
    states: states?.length ? states : undefined,
    field,
    href,
    look,
    colour,
    percent,
    tone,
    greyish,
    filled,
    drawn,
    ...structureOf(item),
    textRef: !item.acts && PLAIN_TEXT.includes(role) && name ? textRefOf(item.element, firstRef) : undefined,
    source: url === undefined ? undefined : sources.push(url) - 1,
    children: children?.length ? children.map((child) => nodeOf(child, firstRef, sources)) : undefined,
  };
}

function localTime(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
