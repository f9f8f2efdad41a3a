// What a chart draws. Its labels alone do not say whether it has any data.

import { plural } from '../../../../utils/text.ts';
import { colourOf, hueOf } from './colour.ts';
import { flattenItems, type Item } from './item.ts';

const MIN_CHART_SIZE = 100;
const MAX_MARKS = 500;

/** As "7 shapes, 2 lines". Axes and grids are grey, so only what has a colour counts. Nothing for a small drawing. */
export function marksOf(svg: SVGSVGElement): string | undefined {
  const { width, height } = svg.getBoundingClientRect();
  if (Math.min(width, height) < MIN_CHART_SIZE) return undefined;
  const isColoured = (paint: string): boolean =>
    paint.startsWith('url') || (paint !== 'none' && hueOf(colourOf(paint)) !== undefined);
  const styles = [...svg.querySelectorAll('path, rect, circle, ellipse, polygon, polyline')]
    .slice(0, MAX_MARKS)
    .filter((mark) => !mark.closest('defs, clipPath, mask'))
    .map((mark) => getComputedStyle(mark));
  const shapes = styles.filter(({ fill }) => isColoured(fill)).length;
  const lines = styles.filter(({ fill, stroke }) => fill === 'none' && isColoured(stroke)).length;
  const counts = [shapes > 0 && plural(shapes, 'coloured shape'), lines > 0 && plural(lines, 'line')];
  return counts.filter(Boolean).join(', ') || undefined;
}

/** A chart with no labels, as a pie often is, has no node. The heading before it then says that it is there. */
export function noteBareCharts(layer: Item, overlay?: Element): void {
  const items = flattenItems([layer]);
  const shown = new Set(items.map(({ element }) => element));
  for (const svg of layer.element.querySelectorAll<SVGSVGElement>('svg:has(> g)')) {
    const marks = !shown.has(svg) && !overlay?.contains(svg) && marksOf(svg);
    if (!marks) continue;
    const heading = items.findLast(
      ({ role, element }) =>
        role === 'heading' && svg.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING,
    );
    if (heading) heading.drawn = `above a drawing of ${marks}`;
  }
}
