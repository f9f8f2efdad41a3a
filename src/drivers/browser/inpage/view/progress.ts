// How full a progress bar is. Many bars tell only by how they are drawn.

import { opacityOf } from './colour.ts';
import { flattenItems, type Item } from './item.ts';

const MAX_BAR_HEIGHT = 24;
const MIN_BAR_WIDTH = 40;

/** Of an element with the role `progressbar` or `meter`. Nothing for a spinner. */
export function percentOf(bar: Element): number | undefined {
  if (bar instanceof HTMLProgressElement) return bar.position < 0 ? undefined : Math.round(bar.position * 100);
  if (bar instanceof HTMLMeterElement) return share(bar.value - bar.min, bar.max - bar.min);
  const [now, min = 0, max = 100] = ['now', 'min', 'max'].map(
    (name) => bar.getAttribute(`aria-value${name}`) ?? undefined,
  );
  return now === undefined ? drawnPercent(bar) : share(Number(now) - Number(min), Number(max) - Number(min));
}

/** Gives the value of each bar among an element's children that has no role to the text before it, or else after it. */
export function notePlainBars(parent: Element, items: Item[]): void {
  for (const track of items.length > 0 ? parent.children : []) {
    if (track.childElementCount !== 1 || track.hasAttribute('role') || !track.firstElementChild?.hasAttribute('style'))
      continue;
    const isBare = track.textContent?.trim() === '' && opacityOf(getComputedStyle(track).backgroundColor) > 0;
    const percent = isBare ? drawnPercent(track) : undefined;
    if (percent === undefined) continue;
    const texts = flattenItems(items).filter((item) => item.role === 'text' && item.percent === undefined);
    const isBefore = ({ element }: Item): boolean =>
      (track.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING) !== 0;
    const label = texts.findLast(isBefore) ?? texts[0];
    if (label) label.percent = percent;
  }
}

/** The inline style holds the value that the fill is moving to, which an animation does not affect. */
function drawnPercent(track: Element): number | undefined {
  const fill = track.firstElementChild;
  if (!(fill instanceof HTMLElement)) return undefined;
  const { width, height } = track.getBoundingClientRect();
  if (height === 0 || height > MAX_BAR_HEIGHT || width < Math.max(MIN_BAR_WIDTH, height * 3)) return undefined;
  const [, shift] = /^translateX\((-?[\d.]+)%\)$/.exec(fill.style.transform) ?? [];
  const [, length] = /^([\d.]+)%$/.exec(fill.style.width) ?? [];
  if (shift !== undefined) return Math.round(100 + Number(shift));
  return length === undefined ? undefined : Math.round(Number(length));
}

function share(part: number, whole: number): number | undefined {
  return whole > 0 && Number.isFinite(part) ? Math.round((part / whole) * 100) : undefined;
}
