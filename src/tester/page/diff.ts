// The differences between two trees, in words for a model.

import { diffArrays } from 'diff';
import type { PageNode } from '../../schema/page.ts';
import { linesOf, walk } from '../../schema/page-tree.ts';
import { clip, plural } from '../../utils/text.ts';
import { type Line, layOut, leafText } from './lines.ts';

const MAX_EDITS = 400;
/** So many lines that went in one place are shown in full. Of the others, only the start is. */
export const MAX_REMOVALS = 6;
const MAX_NAMED_REMOVALS = 20;
const MAX_OLD_LINE_LENGTH = 120;
const CONTEXT_LENGTH = 40;
const MAX_RESTYLED = 8;
const MAX_TOAST_LENGTH = 300;

/** A short status has been told as an event. It stays when it offers something to do, such as Undo. */
function withoutToasts(node: PageNode): PageNode {
  const isToast = (child: PageNode): boolean =>
    child.role === 'status' &&
    linesOf(child).join(' ').length <= MAX_TOAST_LENGTH &&
    ![...walk(child)].some(({ ref, name, via }) => ref && !via && !/^(close|dismiss|×$|$)/i.test(name));
  return node.children
    ? { ...node, children: node.children.filter((child) => !isToast(child)).map(withoutToasts) }
    : node;
}

/** The lines that went and came. Nothing when there are too many to compare. */
export function editsBetween(earlier: PageNode, later: PageNode): string[] | undefined {
  const [before, after] = [layOut(withoutToasts(earlier)), layOut(withoutToasts(later))];
  const parts = diffArrays(before, after, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDITS });
  if (!parts) return undefined;
  const edits: string[] = [];
  let group = '';
  let previous: Line | undefined;
  for (const [index, { added, removed, value: lines }] of parts.entries()) {
    const isReplacement = parts[index - 1]?.removed;
    // Without its neighbour, a new or moved row could be anywhere in the list.
    if (added && previous && !isReplacement) edits.push(`after: ${clip(previous.text, 50)}`);
    if (!removed) previous = lines.at(-1);
    if (!added && !removed) continue;
    const shown = removed ? lines.slice(0, MAX_REMOVALS) : lines;
    const successors = parts[index + 1]?.added ? parts[index + 1]?.value : undefined;
    for (const [at, line] of shown.entries()) {
      if (line.group !== group) edits.push(`in ${line.group || 'the page'}:`);
      group = line.group;
      edits.push(added ? `now: ${line.text}` : `was: ${clipAtDifference(line.text, successors?.[at]?.text)}`);
    }
    if (shown.length < lines.length) edits.push(`was: ${summaryOf(lines.slice(shown.length))}`);
  }
  return edits.length > 0 ? edits : editsInLongTexts(earlier, later);
}

function summaryOf(lines: Line[]): string {
  const starts = lines.slice(0, MAX_NAMED_REMOVALS).map(({ text }) => clip(text.replace(/^[-# ]+/, ''), 30));
  return `${plural(lines.length, 'more line')} (${starts.join('; ')}${starts.length < lines.length ? '; …' : ''})`;
}

/** Cuts a text so that it keeps its start, and the place where it first differs from another. */
function clipAtDifference(text: string, other = ''): string {
  if (text.length <= MAX_OLD_LINE_LENGTH) return text;
  let same = 0;
  while (same < text.length && text[same] === other[same]) same++;
  if (same < MAX_OLD_LINE_LENGTH - CONTEXT_LENGTH) return clip(text, MAX_OLD_LINE_LENGTH);
  const rest = text.slice(same - CONTEXT_LENGTH / 2).replace(/^[\udc00-\udfff]/, '');
  return clip(text, CONTEXT_LENGTH) + clip(rest, MAX_OLD_LINE_LENGTH - CONTEXT_LENGTH);
}

/** The view cuts a long text or list of options, so two views can be equal though the pages are not. */
function editsInLongTexts(earlier: PageNode, later: PageNode): string[] {
  const textsOf = (root: PageNode): string[] =>
    [...walk(withoutToasts(root))]
      .flatMap(({ name, value = '', field }) => [name, value, field?.options?.join(' / ') ?? ''])
      .filter((text) => text.length > CONTEXT_LENGTH);
  const [before, after] = [textsOf(earlier), textsOf(later)];
  return after.flatMap((text, index) => {
    const old = before[index];
    if (old === undefined || old === text || before.length !== after.length) return [];
    return [`was: ${clipAtDifference(old, text)}`, `now: ${clipAtDifference(text, old)}`];
  });
}

/** What changed in colour, weight or icon alone. */
export function restyled(before: PageNode, after: PageNode): string[] {
  const earlier = looksOf(before);
  const changed = [...looksOf(after)].flatMap(([text, look]) =>
    look && earlier.has(text) && earlier.get(text) !== look ? [`restyled: ${clip(text, 80)}`] : [],
  );
  const more = changed.length - MAX_RESTYLED;
  return more > 0 ? [...changed.slice(0, MAX_RESTYLED), `restyled: ${more} more`] : changed;
}

/** By each node's text, numbered where it repeats. */
function looksOf(root: PageNode): Map<string, string | undefined> {
  const looks = new Map<string, string | undefined>();
  const counts = new Map<string, number>();
  for (const node of walk(root)) {
    const text = leafText(node);
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    looks.set(count === 1 ? text : `${text} (number ${count})`, node.look);
  }
  return looks;
}
