// Names that the first locks did not have. They are given once the view is built, and each control keeps its former
// name, so that those locks still find it and their digests stay the same.

import { oneLine } from '../../../../utils/text.ts';
import { classesOf, closest, labelsOf } from '../dom.ts';
import { flattenItems, hasLetters, type Item } from './item.ts';
import { spokenText } from './spoken-text.ts';

type Naming = Pick<Item, 'name' | 'via'>;

const LABEL_CONTROLS = 'a, button, [role=button]';
const TOGGLE_CLASS = /(?:^|[\s_-])(checkbox|radio|switch)(?:$|[\s_-])/i;
/** How far above a control its widget's class may be. */
const MAX_WRAPPERS = 3;

const lastNames = new WeakMap<Element, Naming>();

export function improveNames(root: Item): void {
  const items = flattenItems([root]);
  const controls = items.filter(({ acts }) => acts);
  for (const item of controls) rename(item, item.field ? fieldName(item) : wrappedFieldName(item));
  nameDrawnToggles(controls.filter(isUnnamedButton));
  for (const item of items) if (item.role === 'table') nameIconsByColumn(item);
}

function rename(item: Item, naming: Naming | undefined): void {
  if (naming && naming.name !== item.name) Object.assign(item, { formerName: item.formerName ?? item.name }, naming);
}

/** A label that floats, or serves as a placeholder, may be removed once the field is filled. */
function fieldName(item: Item): Naming | undefined {
  const { element, name, via } = item;
  if (name === '' || via === 'attribute') return lastNames.get(element);
  const naming = { name: withoutTrailingControls(item), via };
  lastNames.set(element, naming);
  return naming;
}

/** A label often ends in a link such as "Clear" or "Forgot it?". A checkbox's is a sentence, which needs its link. */
function withoutTrailingControls({ element, name, role }: Item): string {
  const [label] = labelsOf(element);
  if (role === 'checkbox' || role === 'radio' || !label?.querySelector(LABEL_CONTROLS)) return name;
  const own = oneLine(spokenText(label, LABEL_CONTROLS));
  return hasLetters(own) && name.startsWith(own) ? own : name;
}

const isUnnamedButton = ({ acts, field, name }: Item): boolean =>
  acts === true && !field && name.replaceAll('\u200b', '') === '';

/** A select may be a button around its input, which has the label. */
function wrappedFieldName(item: Item): Naming | undefined {
  const field = isUnnamedButton(item) && item.children?.find((child) => child.field && child.name);
  return field ? { name: field.name, via: 'nearby' } : undefined;
}

/** A tick box with no role and no input is known by its class. Of its parts, the last is on top and takes the click. */
function nameDrawnToggles(unnamed: Item[]): void {
  const parts = new Map<Element | undefined, Item>();
  for (const item of unnamed) {
    let depth = 0;
    parts.set(
      closest(item.element, (at) => depth++ === MAX_WRAPPERS || TOGGLE_CLASS.test(classesOf(at))),
      item,
    );
  }
  for (const [widget, item] of parts) {
    const name = widget && TOGGLE_CLASS.exec(classesOf(widget))?.[1];
    if (name) rename(item, { name: name.toLowerCase(), via: 'icon' });
  }
}

/** An icon that is only a drawing says nothing but by its column. */
function nameIconsByColumn({ children: [header, ...rows] = [] }: Item): void {
  if (!header?.element.querySelector('th, [role=columnheader]')) return;
  for (const { children: cells = [] } of rows.filter(({ children }) => children?.length === header.children?.length)) {
    for (const [index, { children = [] }] of cells.entries()) {
      const title = header.children?.[index]?.name;
      const icons = children.filter(isUnnamedButton);
      for (const icon of title ? icons : []) rename(icon, { name: `${title} icon`, via: 'nearby' });
    }
  }
}
