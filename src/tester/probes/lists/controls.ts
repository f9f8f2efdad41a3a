// The controls that sort, filter and search a list.

import type { PageNode, PageState } from '../../../schema/page.ts';
import { walk } from '../../../schema/page-tree.ts';
import { fits } from '../../../schema/roles.ts';
import { fold } from '../../../utils/text.ts';
import { type Place, placesOf } from '../../page/places.ts';
import { isUsable } from '../forms/choices.ts';
import type { ProbeRecorder } from '../recorder.ts';
import { does, holds } from '../words.ts';
import { rowsOn } from './rows.ts';

/** The usable controls outside the list's rows, and outside any form that saves something. */
function controlsOn(state: PageState): Place[] {
  const rows = rowsOn(state).map(({ node }) => node);
  const saves = (form: PageNode): boolean =>
    [...walk(form)].some(({ role, name }) => role === 'button' && (does.create(name) || does.save(name)));
  return placesOf(state.root).filter(
    ({ node, ancestors, within }) =>
      isUsable(node) &&
      within !== 'contentinfo' &&
      !ancestors.some((group) => rows.includes(group.node) || (group.node.role === 'form' && saves(group.node))),
  );
}

/** Selects, buttons and menus that speak of sorting, and column headers that can be pressed. */
export function sortersOn(state: PageState): PageNode[] {
  return controlsOn(state)
    .filter(({ node, ancestors, within }) => {
      const { role, name, value = '', field, children } = node;
      if (field) return field.type === 'select' && [name, value, ...(field.options ?? [])].some(holds.order);
      if (role === 'checkbox' || (children && role !== 'cell' && role !== 'menu')) return false;
      const isHeader = ancestors.some((group) => group.node.outsideBody === 'header');
      if (isHeader) return /\p{L}/u.test(name) && !does.openMenu(name) && !children?.some(isUsable);
      return name.length < 30 && holds.order(name) && within !== 'navigation';
    })
    .map(({ node }) => node);
}

/** A select that is set to "All", or the button after an "All" button. */
export function filterOn(state: PageState): PageNode | undefined {
  const controls = controlsOn(state).flatMap(({ node, within }) => (within === 'navigation' ? [] : node));
  const select = controls.find(({ field, value = '' }) => field?.type === 'select' && holds.everything(value));
  const all = controls.findIndex(({ field, name }) => !field && holds.everything(name));
  const next = controls[all + 1];
  const isChoice = all >= 0 && next?.role === controls[all]?.role && !does.create(next?.name ?? '');
  return select ?? (isChoice && !does.destroy(next?.name ?? '') ? next : undefined);
}

/** The search box nearest to the list. */
export function searchOn(state: PageState): PageNode | undefined {
  const isSearch = (node: PageNode): boolean =>
    fits(node, 'fill') &&
    /^(?:text|search)$/.test(node.field?.type ?? '') &&
    !node.value &&
    (node.role === 'searchbox' || /\bsearch|搜索/.test(fold(`${node.name} ${node.field?.placeholder}`)));
  return controlsOn(state).findLast(({ node }) => isSearch(node))?.node;
}

/** A custom select shows its options only while it is open. Looking at them leaves no step. */
export async function optionsOf(recorder: ProbeRecorder, select: PageNode): Promise<string[]> {
  if (select.field?.options) return select.field.options;
  const { length } = recorder.steps;
  await recorder.click(select);
  const options = [...walk(recorder.state.root)].filter((node) => node.role === 'option' && isUsable(node));
  await recorder.take({ do: 'press', value: 'Escape' });
  recorder.steps.length = length;
  return options.map(({ name }) => name);
}
