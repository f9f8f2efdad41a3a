import { renderedParentOf } from '../dom.ts';
import { iconName } from './icons.ts';

type Colour = [red: number, green: number, blue: number, alpha: number];

/** Far below the 4.5 of WCAG: this marks text that cannot be read, not text that could be better. */
const MIN_CONTRAST = 1.7;
const MIN_SATURATION = 0.26;
const WHITE: Colour = [255, 255, 255, 1];
/** Each name with the hue, in degrees, at which it ends. */
const HUES = { red: 15, orange: 45, yellow: 70, green: 165, cyan: 200, blue: 250, purple: 300, pink: 340 };

const colours = new Map<string, Colour>();

export function colourOf(css: string): Colour {
  let colour = colours.get(css);
  if (!colour) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = css.startsWith('rgb')
      ? (css.match(/[\d.]+/g) ?? []).map(Number)
      : paint(css);
    colour = [red, green, blue, alpha];
    colours.set(css, colour);
  }
  return colour;
}

/** A computed colour stays in its own space, such as oklch, and only painting converts it. */
function paint(css: string): number[] {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!pen) return [];
  pen.fillStyle = css;
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data].map((part, index) => (index === 3 ? part / 255 : part));
}

export function opacityOf(css: string): number {
  return colourOf(css)[3];
}

/** The name of a colour, and nothing for a grey. */
export function hueOf([red, green, blue, alpha]: Colour): string | undefined {
  if (alpha < 0.05 || Math.max(red, green, blue) - Math.min(red, green, blue) < 40) return undefined;
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? 'red';
}

/** The colour of a badge, or of text that is not in the page's own colour. */
export function accentOf(style: CSSStyleDeclaration): string | undefined {
  const isOwn = style.color !== getComputedStyle(document.body ?? document.documentElement).color;
  return hueOf(colourOf(style.backgroundColor)) ?? (isOwn ? hueOf(colourOf(style.color)) : undefined);
}

/** Muted text is often a grey with a tint of blue, which has a hue and yet marks nothing. */
export function isGreyish(style: CSSStyleDeclaration): boolean {
  if (hueOf(colourOf(style.backgroundColor))) return false;
  const parts = colourOf(style.color).slice(0, 3);
  const [most, least] = [Math.max(...parts), Math.min(...parts)];
  return (most - least) / (255 - Math.abs(most + least - 255)) < MIN_SATURATION;
}

function over([red, green, blue, alpha]: Colour, under: Colour): Colour {
  const mix = (top: number, bottom: number): number => top * alpha + bottom * (1 - alpha);
  return [mix(red, under[0]), mix(green, under[1]), mix(blue, under[2]), 1];
}

function luminance([red, green, blue]: Colour): number {
  const linear = (part: number): number => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

let backgrounds = new WeakMap<Element, Colour | undefined>();

export function clearBackgroundCache(): void {
  backgrounds = new WeakMap();
}

/** Nothing when a picture or a gradient lies behind the element. */
function backgroundOf(element: Element | null): Colour | undefined {
  if (!element) return getComputedStyle(document.documentElement).colorScheme === 'dark' ? undefined : WHITE;
  if (!backgrounds.has(element)) {
    const style = getComputedStyle(element);
    const own = colourOf(style.backgroundColor);
    const under = own[3] === 1 ? own : backgroundOf(renderedParentOf(element));
    backgrounds.set(element, style.backgroundImage === 'none' && under ? over(own, under) : undefined);
  }
  return backgrounds.get(element);
}

export function hasLowContrast(element: Element, style: CSSStyleDeclaration): boolean {
  const background = backgroundOf(element);
  if (!background) return false;
  const [one, other] = [luminance(over(colourOf(style.color), background)) + 0.05, luminance(background) + 0.05];
  if (Math.max(one / other, other / one) >= MIN_CONTRAST) return false;
  return style.textShadow === 'none' && !element.closest(':disabled, [aria-disabled=true]') && !isLayered(element);
}

/** Whether something other than its ancestors may be painted behind the element, as a photo is behind a title. */
function isLayered(element: Element): boolean {
  const isOutOfFlow = (style: CSSStyleDeclaration): boolean =>
    style.position === 'absolute' || style.position === 'fixed';
  for (let at: Element | null = element; at && at !== document.body; at = renderedParentOf(at)) {
    const style = getComputedStyle(at);
    const layers = [...at.children].map((child) => getComputedStyle(child));
    if ([...layers, getComputedStyle(at, '::before'), getComputedStyle(at, '::after')].some(isOutOfFlow)) return true;
    if (opacityOf(style.backgroundColor) === 1) return false;
    if (isOutOfFlow(style)) return true;
  }
  return false;
}

/** The styles that tell a chosen chip or a warning from its neighbours. Not focus rings, nor lines between rows. */
export function paintOf(style: CSSStyleDeclaration): string {
  const border = style.borderLeftWidth === '0px' ? '' : style.borderLeftColor;
  return [
    style.color,
    style.backgroundColor,
    style.backgroundImage,
    border,
    style.fontWeight,
    style.textDecorationLine,
  ].join();
}

export function textLook(style: CSSStyleDeclaration): string {
  return hash([style.color, style.backgroundColor, style.fontWeight, style.textDecorationLine].join());
}

export function controlLook(element: Element, style: CSSStyleDeclaration): string {
  const icon = element.querySelector('svg, i');
  const iconStyle = icon && getComputedStyle(icon);
  const shape = icon && (iconName(icon) || icon.querySelector('path')?.getAttribute('d'));
  const underline = style.borderBottomWidth === '0px' ? '' : style.borderBottomColor;
  return hash([paintOf(style), underline, ringOf(element, style), shape, iconStyle?.color, iconStyle?.fill].join());
}

/** Swatches all differ in colour, so the chosen one is shown by a ring or by its size. */
export function ringOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  return element.hasChildNodes() || element instanceof HTMLInputElement
    ? undefined
    : [style.boxShadow, style.transform, style.scale, style.borderLeft].join();
}

export function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}
