import { oneLine } from '../../../utils/text.ts';

/** Shadow roots by their hosts, closed ones too. */
export const shadows = new WeakMap<object, ShadowRoot>();

const shadowOf = (host: object): ShadowRoot | undefined =>
  shadows.get(host) ?? (host as Element).shadowRoot ?? undefined;

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : node.parentElement;
}

/** The parent in the tree that is drawn, where an element may be in a slot. */
export const renderedParentOf = (element: Element): Element | null => element.assignedSlot ?? parentOf(element);

/** The element and its ancestors, nearest first, through slots and shadow roots. */
export function lineage(element: Element): Element[] {
  const line: Element[] = [];
  for (let at: Element | null = element; at; at = renderedParentOf(at)) line.push(at);
  return line;
}

export const isInside = (element: Element | null, outer: Element): boolean =>
  closest(element, (at) => at === outer) !== undefined;

/** The element or the closest one around it that passes the test. */
export function closest(element: Element | null, test: (element: Element) => boolean): Element | undefined {
  for (let at = element; at; at = renderedParentOf(at)) if (test(at)) return at;
  return undefined;
}

/** What a click at this point would reach. */
export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  while (hit) {
    const inner = shadowOf(hit)?.elementFromPoint(x, y);
    if (!inner || inner === hit || inner.getRootNode() !== shadowOf(hit)) break;
    hit = inner;
  }
  return hit;
}

export function elementAtCentre({ left, top, width, height }: DOMRect): Element | null {
  return elementAt(left + width / 2, top + height / 2);
}

/** The elements that an attribute such as `aria-labelledby` points to. */
export function referredBy(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.map((id) => root.getElementById(id)).filter((found) => found !== null);
}

export const isPositioned = (element: Element): boolean => /fixed|absolute/.test(getComputedStyle(element).position);

export function fillsWindow(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
}

export const classesOf = (element: Element): string => element.getAttribute('class') ?? '';

export const hasOwnText = (element: Element): boolean =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');

/** `querySelectorAll`, through shadow roots. */
export function findAll(root: ParentNode, selector: string): Element[] {
  const all = elementsOf(root, '*');
  const inner = [root, ...all].filter(shadowOf).flatMap((host) => findAll(shadowOf(host) as ShadowRoot, selector));
  return (selector === '*' ? all : elementsOf(root, selector)).concat(inner);
}

/** Indexing a NodeList takes a fraction of the time of its iterator. */
function elementsOf(root: ParentNode, selector: string): Element[] {
  const list = root.querySelectorAll(selector);
  const elements: Element[] = [];
  for (let at = 0, end = list.length; at < end; at++) elements[at] = list[at] as Element;
  return elements;
}

/** The element itself if it matches, else its first descendant that does. */
export function selfOrInner(element: Element, selector: string): Element | undefined {
  return element.matches(selector) ? element : findAll(element, selector)[0];
}

/** Opacity is left out: what is fading in has arrived. Text for screen readers alone takes up one pixel. */
export function isShown(element: Element): boolean {
  if (!element.checkVisibility({ checkVisibilityCSS: true })) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 1 || height > 1;
}

/** The children as they are drawn: through shadow roots and slots, and only the summary of closed details. */
export function childrenOf(element: Element): Iterable<Node> {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) return element.querySelectorAll(':scope > summary');
  return (shadowOf(element) ?? element).childNodes;
}

export function textOf(element: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is drawn counts
  return oneLine((element instanceof HTMLElement ? element.innerText : element.textContent) ?? '');
}

/** On a form, `labels` would be its field of that name. */
export function labelsOf(element: Element): Element[] {
  const { labels } = element as HTMLInputElement;
  return labels instanceof NodeList && !(element instanceof HTMLFormElement) ? [...labels] : [];
}

export function isDisabled(element: Element): boolean {
  const marked = '[aria-disabled=true], [data-disabled]:not([data-disabled=false])';
  return element.matches(`:disabled, ${marked}`) || element.closest('button:disabled, [aria-disabled=true]') !== null;
}

/**
 * Follows an element that the app may replace with an equal one, as frameworks do when they remount a component. The
 * successor is whatever element of the same tag takes its position.
 */
export function follow(element: Element): () => Element | undefined {
  const root = element.getRootNode() as ParentNode;
  const path: number[] = [];
  for (let at: Element | null = element; at?.parentNode; at = at.parentElement) {
    path.unshift([...at.parentNode.children].indexOf(at));
  }
  return () => {
    if (element.isConnected) return element;
    const successor = path.reduce<ParentNode | undefined>((at, index) => at?.children[index], root);
    return successor instanceof Element && successor.tagName === element.tagName ? successor : undefined;
  };
}

// biome-ignore lint/suspicious/noExplicitAny: the methods that are wrapped have every kind of signature
type Loose = any;

/** Runs `around` in place of a built-in method, which keeps its name and still looks native to the app. */
export function wrap<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  around: (proceed: () => Loose, args: Loose[], self: Owner) => unknown,
): void {
  const original: Loose = owner[name];
  if (typeof original !== 'function') return;
  owner[name] = new Proxy(original, {
    apply: (method, self, args) => around(() => Reflect.apply(method, self, args), args, self),
  });
}
