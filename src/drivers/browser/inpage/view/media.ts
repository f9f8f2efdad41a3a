import { oneLine } from '../../../../utils/text.ts';
import { marksOf } from './charts.ts';
import { controlLook } from './colour.ts';
import { iconName } from './icons.ts';
import type { Item, Scope } from './item.ts';
import { labelOf } from './names.ts';

const MAX_ICON_SIZE = 64;
const MAX_SHAPES = 40;
const MAX_LABELS = 60;

/** An image, a player or a frame. Decoration that loaded says nothing, and is left out. */
export function mediaItems(element: Element, role: string): Item[] {
  const name = labelOf(element) || oneLine(element.getAttribute('alt') ?? element.getAttribute('title') ?? '');
  const item: Item = { element, role, name };
  if (role === 'iframe') return [{ ...item, acts: true, url: (element as HTMLIFrameElement).src }];
  if (element instanceof HTMLMediaElement) {
    const failed = element.error !== null || element.networkState === element.NETWORK_NO_SOURCE;
    const url = element.currentSrc || element.querySelector('source')?.src;
    return [{ ...item, acts: true, ...(failed && { states: ['broken'], url }) }];
  }
  if (element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0) {
    return [{ ...item, states: ['broken'], url: element.currentSrc || element.src }];
  }
  if (element instanceof HTMLCanvasElement) return [{ ...item, name: name || 'canvas', acts: true }];
  return name || element.getBoundingClientRect().width > MAX_ICON_SIZE ? [item] : [];
}

/** A chart or a diagram: its labels, and the shapes that take the pointer. An icon gives nothing. */
export function drawingItems(svg: SVGSVGElement, scope: Scope): Item[] {
  const { width, height } = svg.getBoundingClientRect();
  const name = labelOf(svg) || oneLine(svg.querySelector(':scope > title')?.textContent ?? '');
  if (Math.max(width, height) <= MAX_ICON_SIZE || iconName(svg)) {
    return name && !scope.inControl ? [{ element: svg, role: 'img', name }] : [];
  }
  const shapes = [...svg.querySelectorAll('g, a, path, line, polyline, polygon, rect, circle, ellipse, text')]
    .filter(takesPointer)
    .slice(0, MAX_SHAPES);
  const labels = [...svg.querySelectorAll('text, foreignObject')]
    .filter((text) => text.checkVisibility() && !shapes.some((shape) => shape.contains(text)))
    .map((text): Item => ({ element: text, role: 'text', name: oneLine(text.textContent ?? '') }))
    .filter((label) => label.name)
    .slice(0, MAX_LABELS);
  const children = [...labels, ...shapes.map(shapeItem)];
  if (children.length === 0) return name ? [{ element: svg, role: 'img', name }] : [];
  return [
    {
      element: svg,
      role: 'img',
      name: name || 'drawing',
      ...(!name && { via: 'attribute' }),
      acts: true,
      drawn: marksOf(svg),
      children,
    },
  ];
}

function takesPointer(shape: Element): boolean {
  const style = getComputedStyle(shape);
  if (style.pointerEvents === 'none' || !shape.parentElement || !shape.checkVisibility()) return false;
  const outer = getComputedStyle(shape.parentElement);
  // A layer of connectors lets the pointer through, but for the shapes that want it.
  return (
    (style.cursor === 'pointer' && outer.cursor !== 'pointer') ||
    outer.pointerEvents === 'none' ||
    shape.matches('[role=button], [onclick]')
  );
}

function shapeItem(shape: Element): Item {
  const kind = shape.localName === 'g' ? (shape.firstElementChild ?? shape) : shape;
  const label = labelOf(shape) || oneLine(shape.textContent ?? '') || shape.getAttribute('name');
  const look = controlLook(shape, getComputedStyle(shape));
  return {
    element: shape,
    role: 'clickable',
    name: label || `${kind.localName} shape`,
    via: 'attribute',
    acts: true,
    look,
  };
}
