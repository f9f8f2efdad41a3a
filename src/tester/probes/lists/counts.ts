import type { PageState } from '../../../schema/page.ts';
import { linesOf, walk } from '../../../schema/page-tree.ts';
import type { Expectation } from '../../../schema/step.ts';
import { fold } from '../../../utils/text.ts';
import { pruned } from '../../expect/content.ts';
import { type ProbeCheck, type ProbeContext, type ProbeRecorder, pageName } from '../recorder.ts';
import { negated } from '../response.ts';
import { listOn } from './rows.ts';

/** "6 results", "6 homes found", "Showing 6 of 20". A range, as in "Showing 1-10", is a page. */
const OF_RESULTS = /^(?:(showing) \d+(?: of \d+)?(?: \p{L}+){0,2}|\d+(?: \p{L}+){0,2}? (result|found)s?(?: found)?)$/u;
/** "12 books", "Books (12)", "Total books". */
const OF_ALL = /^(?:\d+ (\p{L}{3,}?)(?:ie)?s|(\p{L}+(?: \p{L}+)?) \(\d+\)|(total(?: \p{L}+s)?):?(?: \d+)?)$/u;
const HAS_MORE =
  /^(?:(?:go to )?(?:next|previous)(?: page)?|(?:load|show|view|see) (?:more|all).*|page \d+|2|下一页|加载更多)\W*$/;
const AGREES: Expectation = { expect: 'rows', equals: 'count' };

/** The labels of the figures that may count the main list's rows. A list that has more pages has none. */
function labelsOn(state: PageState, pattern: RegExp): string[] {
  const rows = listOn(state)?.rows ?? [];
  const rest = pruned(state.root, (node) => rows.includes(node));
  if (rows.length === 0 || [...walk(rest)].some(({ ref, name }) => ref && HAS_MORE.test(fold(name)))) return [];
  return linesOf(rest).flatMap((line) => pattern.exec(fold(line))?.slice(1).find(Boolean) ?? []);
}

/** The figure that says how many results there are. It counts the rows whatever is filtered. */
export function resultsOn(state: PageState): string[] {
  return labelsOn(state, OF_RESULTS).slice(0, 1);
}

/** Whether a page of the map says that it has another number of results than it lists. */
export function isMiscounted(state: PageState): boolean {
  const line = resultsOn(state).length > 0 && linesOf(state.root).find((it) => OF_RESULTS.test(fold(it)));
  return !!line && Number(/\d+/.exec(line)) !== listOn(state)?.rows.length;
}

/**
 * The totals that equal the number of rows on a page. They should still do so once a form has added a row. A figure that
 * names something else than that form's `subject` or the page, such as likes, is equal only by chance.
 */
export function totalsOn(state: PageState, subject: string): string[] {
  const count = listOn(state)?.rows.length ?? 0;
  const lines = linesOf(state.root).map(fold);
  const isEqual = (label: string): boolean => {
    const at = lines.findIndex((line) => OF_ALL.exec(line)?.includes(label));
    const near = /\d/.test(lines[at] ?? '') ? [lines[at]] : [lines[at - 1], lines[at + 1]];
    return near.some((line) => /^\D*(\d+)\D*$/.exec(line ?? '')?.[1] === String(count));
  };
  const topic = fold(`total all ${subject} ${pageName(state)}`);
  const isOnTopic = (label: string): boolean => label.split(' ').some((word) => topic.includes(word.replace(/s$/, '')));
  return count < 2 ? [] : [...resultsOn(state), ...labelsOn(state, OF_ALL).filter(isEqual).filter(isOnTopic)];
}

/** A Fail if the figure by one of these labels differs from the number of rows. */
export async function probeCounts(
  { rules, claimOf }: ProbeContext,
  recorder: ProbeRecorder,
  labels: string[],
): Promise<ProbeCheck[]> {
  const { attempt } = recorder;
  for (const value of rules.has('correct-figures') ? labels : []) {
    const figure: Expectation = { expect: 'number', value, as: 'count' };
    if (!attempt.check(figure).holds) continue;
    await attempt.verify(figure);
    if (await recorder.until(() => !attempt.check(negated(AGREES)).holds)) continue;
    return recorder.failed(claimOf('counts', pageName(recorder.state), value), AGREES, [...recorder.steps, figure]);
  }
  return [];
}
