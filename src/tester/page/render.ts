import type { PageNode, PageState } from '../../schema/page.ts';
import { linesOf, smallest, walk } from '../../schema/page-tree.ts';
import { isNotice, isRecord } from '../../schema/roles.ts';
import { clip, fold, plural } from '../../utils/text.ts';
import { editsBetween, MAX_REMOVALS, restyled } from './diff.ts';
import { type Line, layOut } from './lines.ts';

const MAX_CHARS = 9000;
const MAX_SEARCH_CHARS = 4000;
const MAX_ASIDE_CHARS = 1500;
const OVERLAY_MARKS = ['expanded', 'covered', 'disabled', 'hover-only', 'stands-out'];

/** The page as the model reads it. A page over `maxChars` loses lines from its middle, and says so. */
export function renderPage(state: PageState, maxChars = MAX_CHARS): string {
  const title = state.title && ` ${JSON.stringify(clip(state.title, 80))}`;
  const overlay = state.behind ? `, under this ${state.root.role}` : '';
  const lines = layOut(state.root).map(indented);
  if (state.virtualized)
    lines.push('[A list here draws only some of its rows. Name a row, or scroll to it, to reach it.]');
  return cutToSize(
    [`Page ${clip(state.url, 200)}${title}${overlay}`, ...(lines.length > 0 ? lines : ['(blank)'])],
    maxChars,
  );
}

/** Some neighbours of a page, uncut. */
export function renderNodes(children: PageNode[]): string {
  return layOut({ role: 'page', name: '', children }).map(indented).join('\n');
}

function indented({ depth, text }: Line): string {
  return ' '.repeat(depth) + text;
}

/** Keeps the end as well as the start: toasts, totals, paging and new rows are there. */
function cutToSize(lines: string[], maxChars: number): string {
  const whole = lines.join('\n');
  if (whole.length <= maxChars) return whole;
  const notice = (count: number): string => `[${plural(count, 'line')} cut here. Search the page to see them.]`;
  const room = maxChars - notice(lines.length).length - 1;
  const tail = leading(lines.slice(1).reverse(), room / 5).reverse();
  const head = leading(lines, room - tail.join('\n').length - 1);
  return [...head, notice(lines.length - head.length - tail.length), ...tail].join('\n');
}

function leading(lines: string[], room: number): string[] {
  let used = 0;
  const end = lines.findIndex((line) => {
    used += line.length + 1;
    return used > room;
  });
  return end < 0 ? lines : lines.slice(0, end);
}

/**
 * What an action did: the changes ("Changes…"), the whole page if that is shorter ("Page …"), or "No change.". A page
 * that is cut may lack the very lines that changed, so it never takes their place.
 */
export function renderChange(before: PageState, after: PageState): string {
  const page = renderPage(after);
  const isCut = page !== renderPage(after, Infinity);
  const edits = before.root.role === after.root.role ? editsBetween(before.root, after.root) : undefined;
  const behind = changesBehind(before, after);
  if (!edits) {
    const isSamePage = before.url === after.url && before.behind && !after.behind;
    const uncovered = isSamePage && isCut ? editsBetween(before.behind as PageNode, after.root) : undefined;
    return [page, ...titled('Changed meanwhile:', uncovered), ...behind].join('\n');
  }
  // After a reload the same controls may have other refs, which the model needs, and which are no change.
  const apartFromRefs = edits.length > 0 ? editsBetween(withOneRef(before.root), withOneRef(after.root)) : undefined;
  if (apartFromRefs && apartFromRefs.length * 2 < edits.length && before.url === after.url) {
    const [told = 'Only the refs have changed.'] = titled('Changed, apart from the refs:', apartFromRefs);
    return [page, told, ...behind].join('\n');
  }
  const changes = [
    ...(before.url === after.url ? [] : [`The address is now ${clip(after.url, 200)}`]),
    ...(before.title === after.title ? [] : [`The title is now ${JSON.stringify(clip(after.title, 80))}`]),
    ...edits,
    ...restyled(before.root, after.root),
  ];
  if (changes.length + behind.length === 0) return 'No change.';
  const diff = cutToSize(['Changes:', ...changes], MAX_CHARS);
  // After a move to another page, a list of what went would be cut short and mislead.
  const isAnotherPage = before.url !== after.url && edits.length > MAX_REMOVALS;
  return [(diff.length < page.length || isCut) && !isAnotherPage ? diff : page, ...behind].join('\n');
}

/** What changed under an overlay that is open now, such as the row that its form has added. */
function changesBehind(before: PageState, { behind, root, url }: PageState): string[] {
  if (!behind || (!before.behind && before.url !== url)) return [];
  const edits = editsBetween(withoutMarks(before.behind ?? before.root), withoutMarks(behind));
  return edits ? titled(`Behind the ${root.role}:`, edits) : [`Most of the page behind the ${root.role} changed.`];
}

/** Without the marks that an overlay adds to the page, or takes from it, just by opening. */
function withoutMarks(node: PageNode): PageNode {
  const states = node.states?.filter((state) => !OVERLAY_MARKS.includes(state));
  return { ...node, states: states?.length ? states : undefined, children: node.children?.map(withoutMarks) };
}

/** A control is told from text by its ref, so it keeps one. */
function withOneRef(node: PageNode): PageNode {
  return { ...node, ref: node.ref && 'e0', children: node.children?.map(withOneRef) };
}

function titled(title: string, lines: string[] = []): string[] {
  return lines.length > 0 ? [cutToSize([title, ...lines], MAX_ASIDE_CHARS)] : [];
}

/** The records that hold the text, or the lines where no record does, however large the page. */
export function searchPage(state: PageState, text: string): string {
  const wanted = fold(text);
  const shows = (node: PageNode): boolean =>
    [node.name, node.value, node.field?.placeholder, ...(node.field?.options ?? [])].some(
      (part) => part && fold(part).includes(wanted),
    );
  const holdsText = (node: PageNode): boolean =>
    [...walk(node)].some(shows) || fold(linesOf(node).join(' ')).includes(wanted);
  const hits = smallest(state.root, (node) => (isRecord(node) || isNotice(node)) && holdsText(node));
  const inHits = new Set(hits.flatMap((hit) => [...walk(hit)]));
  const loose = smallest(state.root, shows).filter((node) => !inHits.has(node));
  const found = [...hits, ...loose];
  const quoted = JSON.stringify(clip(text, 80));
  if (found.length === 0) return `Nothing on the page holds ${quoted}.`;
  const lines = found.flatMap((node) => layOut(node)).map(indented);
  return cutToSize([`${plural(found.length, 'match', 'matches')} for ${quoted}:`, ...lines], MAX_SEARCH_CHARS);
}
