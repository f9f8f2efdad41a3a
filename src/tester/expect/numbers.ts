// Reads a number from a page: beside a label, or from a progress bar, a slider or a row of stars.

import type { PageNode } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { numberBeside } from '../../utils/matching/numbers.ts';
import { starsIn } from '../../utils/matching/sorting.ts';
import { fold } from '../../utils/text.ts';
import { mentions, phrase, textOf } from './content.ts';

const MIN_STARS = 3;

type Gauge = (node: PageNode) => number | undefined;

const sliderValue: Gauge = ({ role, value }) => (role === 'slider' && value ? Number(value) : undefined);
const barValue: Gauge = ({ percent }) => percent;

/** The stars of a rating that can be set are buttons, each of which may be named "3 stars". */
const starsValue: Gauge = ({ name, ref, children }) => {
  if (!children) return ref ? undefined : starsIn(name);
  const stars = children.filter((child) => child.ref && /\bstars?\b/i.test(child.name));
  const filled = stars.filter((star) => star.filled).length;
  // Stars that are not outlines show their state in some other way.
  return stars.length >= MIN_STARS && filled > 0 ? filled : undefined;
};

const GAUGES = new Map<string, Gauge>([
  ['progress bar', barValue],
  ['slider', sliderValue],
  ['stars', starsValue],
]);

/** The values of all gauges of the kind that `label` names, or else of those that have it as their name. */
export function gaugeValues(scope: PageNode, label: string): number[] {
  const nodes = [...walk(scope)];
  const ofKind = GAUGES.get(fold(label));
  if (ofKind) return nodes.flatMap((node) => ofKind(node) ?? []);
  return nodes
    .filter(({ role, name }) => role !== 'text' && fold(name) === fold(label))
    .flatMap((node) => sliderValue(node) ?? barValue(node) ?? []);
}

/** The number beside a label, within the smallest part of the page that holds both. */
export function numberBy(node: PageNode, label: string, locale: string | undefined): number | null | undefined {
  if (!mentions(textOf(node), label)) return undefined;
  for (const child of node.children ?? []) {
    const inner = numberBy(child, label, locale);
    if (inner !== undefined) return inner;
  }
  return numberBeside(textOf(node), phrase(label), locale);
}
