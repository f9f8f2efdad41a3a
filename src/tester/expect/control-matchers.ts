// Expectations about controls, and about how things look.

import type { NodeState, PageNode } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { quoted, textsOf } from '../../schema/steps/kind.ts';
import { dayOf, writingsOf } from '../../utils/matching/dates.ts';
import { controlName } from '../../utils/matching/phrases.ts';
import { clip, fold } from '../../utils/text.ts';
import { observeOptions } from './options.ts';
import type { Matchers } from './subject.ts';

const OPPOSITES: Partial<Record<NodeState, string>> = {
  disabled: 'enabled',
  readonly: 'editable',
  checked: 'unchecked',
  expanded: 'collapsed',
  invalid: 'valid',
};
const MAX_NAMES = 8;

export const CONTROL_MATCHERS: Matchers<'value' | 'state' | 'options' | 'control' | 'flaw'> = {
  value({ expectation, node, state }) {
    const value = node?.value ?? (node?.field ? '' : (node?.name ?? ''));
    const day = /^\d{4}-\d\d-\d\d$/.test(expectation.value) ? dayOf(expectation.value) : undefined;
    const accepted = [expectation.value, ...(day?.getTime() ? writingsOf(day, state.locale) : [])];
    const seen = value === '' ? 'it is empty' : `it holds "${clip(value, 200)}"`;
    return { matches: accepted.map(fold).includes(fold(value)), seen };
  },

  state({ expectation: { value }, node, scopes }) {
    const found = (node ? [node] : nodesOf(scopes)).find(({ states }) => states?.includes(value));
    if (found) return { matches: true, seen: `${node ? 'it' : nameOf(found)} is ${value}`, place: placeOf(found) };
    return { matches: false, seen: node ? `it is ${OPPOSITES[value] ?? `not ${value}`}` : `nothing there is ${value}` };
  },

  options: observeOptions,

  control({ expectation, scopes }) {
    const pattern = controlName(textsOf(expectation).map(fold));
    const fits = (name: string): boolean => pattern.test(name) || (expectation.aliases ?? []).map(fold).includes(name);
    const controls = nodesOf(scopes).filter(({ ref }) => ref);
    const found = controls.find(({ name }) => fits(fold(name)));
    if (found) return { matches: true, seen: `there is a ${nameOf(found)}`, place: placeOf(found) };
    const names = [...new Set(controls.flatMap(({ name }) => clip(name, 40) || []))];
    const isFew = names.length > 0 && names.length <= MAX_NAMES;
    return { matches: false, seen: isFew ? `the controls there are ${quoted(names, ', ')}` : 'there is none' };
  },

  flaw({ expectation: { value }, node, scopes }) {
    const found = nodesOf(node ? [node] : scopes).find(({ states }) => states?.includes(value));
    if (!found) return { matches: false, seen: `nothing is ${value}` };
    return { matches: true, seen: `${nameOf(found)} is ${value}`, place: placeOf(found) };
  },
};

function nodesOf(scopes: PageNode[]): PageNode[] {
  return scopes.flatMap((scope) => [...walk(scope)]);
}

function nameOf({ role, name }: PageNode): string {
  return `${role} "${clip(name, 80)}"`;
}

function placeOf({ ref, name }: PageNode): { ref?: string; text?: string } {
  return ref ? { ref } : { text: name };
}
