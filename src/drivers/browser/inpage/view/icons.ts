import { oneLine } from '../../../../utils/text.ts';
import { classesOf } from '../dom.ts';

const ICON_CLASS =
  /(?:^|\s)(?:lucide|icon-tabler|tabler-icon|feather|fa|bi|mdi|ri|ti|ph|bx|pi|ion|glyphicon|anticon|octicon|el-icon|layui-icon|van-icon|icon)-([a-z][a-z\d-]*)/g;
const NOT_A_SHAPE = /^(?:solid|regular|light|brands|fw|lg|sm|xs|md|xl|spin|icon|only|button|btn|wrapper|left|right)$/;
const LIGATURE_FONT = /material-(?:icons|symbols)/;
const FILLABLE = /^(?:star|heart|bookmark|thumbs? (?:up|down)|pin|flag)$/;
const MAY_BE_ICON = 'svg, i, img, [class*=icon], [class*=material-symbols], [data-icon]';

/** The name of the first icon in an element, such as "trash", from the marks that icon sets leave in the markup. */
export function iconIn(element: Element): string {
  for (const candidate of [...element.querySelectorAll(MAY_BE_ICON), element]) {
    const name = iconName(candidate);
    if (name) return name;
  }
  return '';
}

export function iconName(element: Element): string {
  const byClass = [...classesOf(element).matchAll(ICON_CLASS)].map((match) => match[1] ?? '');
  const name =
    byClass.findLast((shape) => !NOT_A_SHAPE.test(shape)) ??
    element.getAttribute('data-icon') ??
    element.getAttribute('data-lucide') ??
    element.getAttribute('data-testid')?.match(/^(\w+)Icon$/)?.[1] ??
    (isLigature(element) ? element.textContent : fileOf(element)) ??
    '';
  return wordsOf(name.replace(/^icon-|-?\d+$|-icon$/g, ''));
}

/** An icon font that draws a word as a picture. */
export function isLigature(element: Element): boolean {
  return LIGATURE_FONT.test(classesOf(element));
}

function fileOf(element: Element): string | undefined {
  if (element instanceof HTMLImageElement)
    return element.getAttribute('src')?.match(/([a-z][a-z_-]+)\.(?:svg|png)$/i)?.[1];
  const use = element instanceof SVGSVGElement ? element.querySelector('use') : null;
  return use?.href.baseVal.split('#')[1];
}

/** "firstName" and "first_name" as "first name". */
export function wordsOf(identifier: string): string {
  return oneLine(identifier.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[-_.:[\]]/g, ' ')).toLowerCase();
}

/** Whether a control's icon is one that shows a choice by being filled, and is. */
export function hasFilledIcon(control: Element): boolean {
  const icon = control instanceof SVGSVGElement ? control : control.querySelector('svg');
  // An icon that is drawn with a fill alone has one in either state.
  if (icon?.getAttribute('stroke') == null || !FILLABLE.test(iconName(icon))) return false;
  return !['none', 'rgba(0, 0, 0, 0)'].includes(getComputedStyle(icon).fill);
}

/** A row of like icons, such as a rating: "4 of 5 star icons filled". */
export function iconRow(element: Element): string {
  const { children, firstElementChild: first } = element;
  if (children.length < 3 || children.length > 10 || !(first instanceof SVGSVGElement)) return '';
  const name = iconName(first);
  const icons = [...children].filter((child) => child instanceof SVGSVGElement && iconName(child) === name);
  if (!name || icons.length < 3) return '';
  const fills = icons.map((icon) => getComputedStyle(icon).fill);
  const filled = fills.filter((fill) => fill === fills[0] && fill !== 'none' && fill !== 'rgba(0, 0, 0, 0)');
  return `${filled.length} of ${icons.length} ${name} icons filled`;
}
