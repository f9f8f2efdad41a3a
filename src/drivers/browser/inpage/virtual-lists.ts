// A virtualised list draws only the rows near its scroll position, and keeps blank space for the others.

import { findAll, hasOwnText } from './dom.ts';

/** Blank space up to this height is padding. */
const MAX_PADDING = 48;
const MIN_ROWS = 3;

export const pageScroller = (): Element => document.scrollingElement ?? document.documentElement;

/** The boxes that scroll vertically, and the page if it does. A list may hide its overflow and draw its own scrollbar. */
export function scrollers(): Element[] {
  const page = pageScroller();
  const overflows = (box: Element): boolean => box.scrollHeight > box.clientHeight + MAX_PADDING;
  const scrolls = (box: Element): boolean => {
    if (box === page || box.clientHeight <= MAX_PADDING || !overflows(box)) return false;
    const { overflowY } = getComputedStyle(box);
    return /auto|scroll/.test(overflowY) || (overflowY === 'hidden' && hasSizer(box));
  };
  return [...findAll(document, '*').filter(scrolls), page].filter(overflows);
}

export function isVirtualized(scroller: Element): boolean {
  const isPage = scroller === pageScroller();
  if (isPage && scroller.scrollHeight < scroller.clientHeight * 2) return false;
  const rows = findAll(scroller, '*')
    .filter((element) => element.childElementCount === 0 || hasOwnText(element))
    .filter((element) => element.hasChildNodes() || element.matches('img, canvas, video, iframe, input'))
    .map((element) => element.getBoundingClientRect())
    .filter(({ height }) => height > 0)
    .sort((a, b) => a.top - b.top);
  if (rows.length < MIN_ROWS) return false;
  const start = (isPage ? 0 : scroller.getBoundingClientRect().top) - scroller.scrollTop;
  let [gap, end] = [0, start];
  for (const { top, bottom } of rows) [gap, end] = [Math.max(gap, top - end), Math.max(end, bottom)];
  gap = Math.max(gap, start + scroller.scrollHeight - end);
  return gap > scroller.clientHeight || (!isPage && gap > MAX_PADDING && hasSizer(scroller));
}

/** Whether a script has given something in the box the height of all that can be scrolled through. */
function hasSizer(scroller: Element): boolean {
  return [...scroller.querySelectorAll<HTMLElement>('[style*=height]')].some(
    ({ style }) => style.height.endsWith('px') && Number.parseFloat(style.height) >= scroller.scrollHeight * 0.8,
  );
}
