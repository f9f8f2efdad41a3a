import { colourOf } from './colour.ts';

const LARGEST_SHAPE = 64;
/** Each name with the hue, in degrees, at which it ends. */
const HUES = { red: 15, orange: 45, yellow: 70, green: 165, cyan: 200, blue: 250, purple: 300, pink: 340 };

/** A small control with nothing in it, by how it is drawn: "empty circle" for a tick box, "red circle" for a swatch. */
export function shapeName(element: Element): string {
  const { width, height } = element.getBoundingClientRect();
  if (element.childElementCount > 0 || Math.max(width, height) > LARGEST_SHAPE) return '';
  const style = getComputedStyle(element);
  if (style.backgroundImage !== 'none') return '';
  const shape = Number.parseFloat(style.borderTopLeftRadius) >= Math.min(width, height) / 2 ? 'circle' : 'square';
  const [red, green, blue, alpha] = colourOf(style.backgroundColor);
  const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) < 40;
  if (alpha < 0.1 || (isGrey && red > 220)) return style.borderTopWidth === '0px' ? '' : `empty ${shape}`;
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return `${isGrey ? 'grey' : (Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? 'red')} ${shape}`;
}
