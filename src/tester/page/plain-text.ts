// Text that is no control as the target of a step: a label that is edited on a double click, or one with a tooltip.

import type { PageNode, PageState } from '../../schema/page.ts';
import { holds, linesOf, recordsWith, smallest, walk } from '../../schema/page-tree.ts';
import { isNotice, isRecord } from '../../schema/roles.ts';
import type { Target } from '../../schema/step.ts';
import { fold } from '../../utils/text.ts';
import { titlesOf } from './places.ts';

const TEXT_ROLE = 'text';

/** The lines that are this text, each with a ref. `in` is text of their row, card or section. */
export function findText({ root }: PageState, name: string, options: { in?: string } = {}): PageNode[] {
  const inNotices = new Set([...walk(root)].filter(isNotice).flatMap((notice) => [...walk(notice)]));
  return (options.in ? recordsWith(root, options.in) : [root])
    .flatMap((scope) => [...walk(scope)])
    .filter((node) => node.textRef !== undefined && fold(node.name) === fold(name) && !inNotices.has(node))
    .map((node) => ({ ...node, ref: `e${node.textRef}` }));
}

/** The one line that a target with the role `text` means. A control that is missing is never taken for its text. */
export function locateText(state: PageState, { role, name, near, nth }: Target): PageNode | undefined {
  const found = role === TEXT_ROLE ? findText(state, name, { in: near }) : [];
  return nth === undefined && found.length > 1 ? undefined : found[nth ?? 0];
}

/** How a recording names the text that has this ref. Nothing for the ref of a control. */
export function describeText(state: PageState, ref: string): Target | undefined {
  const isIt = ({ textRef }: PageNode): boolean => `e${textRef}` === ref;
  const node = [...walk(state.root)].find(isIt);
  if (!node) return undefined;
  const [record] = smallest(state.root, (it) => isRecord(it) && [...walk(it)].some(isIt));
  const [title] = record ? titlesOf(record) : [];
  const isOwn =
    title && record && fold(title) !== fold(node.name) && holds(fold(linesOf(record).join(' ')), fold(title));
  const near = isOwn ? title : undefined;
  const namesakes = findText(state, node.name, { in: near });
  const nth = namesakes.length > 1 && { nth: namesakes.findIndex(isIt) };
  return { role: TEXT_ROLE, name: node.name, ...(near && { near }), ...nth };
}
