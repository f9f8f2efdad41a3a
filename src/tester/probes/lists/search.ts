import type { PageNode } from '../../../schema/page.ts';
import { linesOf, walk } from '../../../schema/page-tree.ts';
import type { Action } from '../../../schema/step.ts';
import { type ProbeCheck, type ProbeContext, pageName, recordProbe, type Visit } from '../recorder.ts';
import { negated } from '../response.ts';
import { searchOn } from './controls.ts';
import { probeCounts, resultsOn } from './counts.ts';
import { pagerOn, rowsOn, shows, titlesIn } from './rows.ts';

const SETTLE_MS = 500;
const NOTHING = ['no results', 'no matches', 'nothing found', '没有找到'];

/** Searches for the title of a row: as it is, with spaces around it, and from the list's second page. */
export async function probeSearch(context: ProbeContext, visit: Visit): Promise<ProbeCheck[]> {
  if (!context.rules.has('find') || !searchOn(visit.screen.state)) return [];
  return recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const { attempt } = recorder;
    const { claimOf } = context;
    const isShown = (title: string): boolean => attempt.check(shows(title)).holds;
    const box = searchOn(recorder.state);
    const [wanted, ...others] = titlesIn(rowsOn(recorder.state)).filter(isShown);
    if (!box || !wanted || others.length === 0) return [];
    const [page, pager, start] = [pageName(recorder.state), pagerOn(recorder.state), recorder.state];
    const { length } = recorder.steps;
    const fill = recorder.stepFor('fill', box, wanted);
    const submit: Action[] = [];
    const search = (value: string): Promise<void> => recorder.take({ ...fill, value } as Action, ...submit);
    const isNarrowed = (): boolean => !others.every(isShown);

    await search(wanted);
    if (!isNarrowed()) {
      const nodes = [...walk(recorder.state.root)];
      const next = nodes.slice(nodes.findIndex(({ ref }) => ref === box.ref) + 1).find(({ ref }) => ref);
      const button = next?.role === 'button' && /^(?:search|find|go|搜索|查询)/i.test(next.name) ? next : undefined;
      submit.push(button ? recorder.stepFor('click', button) : recorder.stepFor('press', box, 'Enter'));
      await recorder.take(...submit);
    }
    if (!(await recorder.until(isNarrowed))) {
      // A search may also highlight its matches, or list them in a pop-up.
      const isIdle = (): boolean =>
        recorder.state.url === start.url && looksOf(recorder.state.root) === looksOf(start.root);
      const dead = isIdle() ? recorder.failed(claimOf('searches', page), negated(shows(others.at(-1) ?? ''))) : [];
      // It may also cover the rows' text and not their titles, as a chat's does not cover the senders.
      if (dead.length > 0) await search(longestWordIn(rowsOn(start)[0]?.node, wanted));
      return dead.length > 0 && !(await recorder.until(() => !isIdle(), SETTLE_MS)) ? dead : [];
    }
    // The search may not cover this text, and a page of results may repeat the query.
    const isListed = (): boolean => isShown(wanted) && !attempt.check({ expect: 'text', values: NOTHING }).holds;
    const hidden = others.find((title) => !isShown(title));
    if (!hidden || !(await recorder.until(isListed))) return [];
    const checks = recorder.passed(claimOf('searches', page), negated(shows(hidden)), [
      ...recorder.steps,
      shows(wanted),
    ]);
    checks.push(...(await probeCounts(context, recorder, resultsOn(recorder.state))));
    if (!fill.on || !attempt.find(fill.on)) return checks;

    recorder.steps.length = length;
    await search(` ${wanted} `);
    // A search that waits for a pause in typing still shows the last results.
    if (await recorder.until(() => !isShown(wanted), SETTLE_MS)) {
      if (!(await recorder.until(isListed)))
        checks.push(...recorder.failed(claimOf('paddedSearch', page), shows(wanted)));
    }
    if (!pager) return checks;

    await search('');
    recorder.steps.length = length;
    const next = pagerOn(recorder.state);
    if (next) await recorder.click(next);
    await search(wanted);
    await recorder.until(isListed);
    return [...checks, ...recorder.failed(claimOf('searchesAllPages', page), shows(wanted))];
  });
}

function longestWordIn(row: PageNode | undefined, title: string): string {
  const words =
    (row ? linesOf(row) : [])
      .join(' ')
      .replace(title, '')
      .match(/\p{L}+/gu) ?? [];
  return words.sort((a, b) => b.length - a.length)[0] ?? title;
}

function looksOf(root: PageNode): string {
  return JSON.stringify([...walk(root)].flatMap(({ name, look, field }) => (field ? [] : [name, look])));
}
