// Checks share one database that may never be reset. These are the signs, at recording time, that a check will stop
// working as other checks add their records.

import type { PageNode, PageState } from '../../schema/page.ts';
import { linesOf, recordsWith, smallest, walk } from '../../schema/page-tree.ts';
import { isRecord } from '../../schema/roles.ts';
import { isAction, type Step } from '../../schema/step.ts';
import { clip } from '../../utils/text.ts';
import { OWN_WORD, pagerOf } from '../replay/paging.ts';
import { UNIQUE_WORD } from '../values.ts';

/** These may or may not be a pager's. Here they are only counted, never clicked. */
const MAY_SHOW_MORE = /^\W*(?:next|older|(?:load|show) more|page 2|加载更多)\W*$/i;
/** In a list that shows the newest first, only checks that run at the same moment can get ahead of a new record. */
const MAX_AHEAD_OF_NEW_RECORD = 8;

export interface ListDependence {
  message: string;
  /** The list has more pages already, so the record is sure to leave the first one. */
  isPaged: boolean;
}

/** Whether the step finds its record only because that is still on the first page of a list that tests add to. */
export function listDependence(
  step: Step,
  state: PageState,
  control: PageNode | undefined,
): ListDependence | undefined {
  const records = control
    ? smallest(state.root, (node) => isRecord(node) && [...walk(node)].includes(control))
    : recordsOf(step, state);
  const nodes = [...walk(state.root)];
  const isPaged = pagerOf(state, 1) !== undefined || nodes.some(({ ref, name }) => ref && MAY_SHOW_MORE.test(name));
  const isSinking = (record: PageNode): boolean => {
    const list = nodes.find(({ children }) => children?.includes(record))?.children?.filter(isRecord) ?? [];
    const ahead = list.slice(0, list.indexOf(record));
    if (OWN_WORD.test(textOf(record))) return isPaged && ahead.length > MAX_AHEAD_OF_NEW_RECORD;
    return ahead.some((other) => UNIQUE_WORD.test(textOf(other)));
  };
  const [first] = records;
  if (!first || first.role === 'option' || !records.every(isSinking)) return undefined;
  const message = `It looks for "${clip(textOf(first), 60)}" in a list where other tests' records push it down, in the end off the page.`;
  return { message, isPaged };
}

/** Whether a step compares a total with its earlier value, which a check running beside it could change meanwhile. */
export function readsSharedTotal(step: Step): boolean {
  if (isAction(step)) return false;
  const isRelative = step.expect === 'delta' || step.plus !== undefined || step.equals !== undefined;
  return isRelative && !OWN_WORD.test(`${step.in} ${step.value}`);
}

function recordsOf(step: Step, { root }: PageState): PageNode[] {
  if (isAction(step)) return [];
  const text = step.in || (!step.not && step.expect === 'text' && step.value);
  return text ? recordsWith(root, text).filter(isRecord) : [];
}

function textOf(node: PageNode): string {
  return linesOf(node).join(' ');
}
