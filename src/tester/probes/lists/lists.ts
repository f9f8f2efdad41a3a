import { nodeByRef } from '../../../schema/page-tree.ts';
import type { Action, Expectation } from '../../../schema/step.ts';
import { clip } from '../../../utils/text.ts';
import { routeOf } from '../../explore/feature.ts';
import { stableName } from '../../page/phrases.ts';
import {
  firstTried,
  gather,
  type ProbeCheck,
  type ProbeContext,
  type ProbeRecorder,
  pageName,
  recordProbe,
  type Visit,
} from '../recorder.ts';
import { negated } from '../response.ts';
import { asSuggestion } from '../wording.ts';
import { holds, promises } from '../words.ts';
import { filterOn, optionsOf, searchOn, sortersOn } from './controls.ts';
import { isMiscounted, probeCounts, resultsOn } from './counts.ts';
import { orderBy } from './order.ts';
import { linkOf, pagerOn, rowsOn, shows, titlesIn } from './rows.ts';
import { probeSearch } from './search.ts';
import { probeSorts, type Sort } from './sort.ts';

const MAX_LISTS = 2;
const MAX_FILTER_OPTIONS = 2;

/** A sort, a filter or a page that has been chosen, and what shows that it is still in effect. */
interface Choice {
  label: string;
  proofs: Expectation[];
  isInAddress: boolean;
}

/** Tests the lists that can be sorted, filtered or searched. */
export function probeLists(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  const controlsOf = ({ screen: { state } }: Visit): number =>
    state.behind || titlesIn(rowsOn(state)).length < 2
      ? 0
      : [sortersOn(state)[0], filterOn(state), searchOn(state), pagerOn(state)].filter(Boolean).length;
  const lists = visits.filter((visit) => controlsOf(visit) > 0).sort((a, b) => controlsOf(b) - controlsOf(a));
  const keyOf = ({ screen }: Visit): string => routeOf(screen.state.url);
  const searched = lists.filter(({ screen }) => searchOn(screen.state));
  const miscounted = visits.filter(({ screen }) => isMiscounted(screen.state));
  return gather([
    ...firstTried(context, ['search', 1], searched, keyOf).map((visit) => probeSearch(context, visit)),
    ...firstTried(context, ['count', 1], miscounted, keyOf).map((visit) =>
      recordProbe(context, { ...visit, readOnly: true }, (it) => probeCounts(context, it, resultsOn(it.state))),
    ),
    ...firstTried(context, ['list', MAX_LISTS], lists, keyOf).map(async (visit) => {
      const { checks, sorts } = await probeSorts(context, visit);
      return [...checks, ...(await probeTogether(context, visit, sorts))];
    }),
  ]);
}

/** Sorts, filters, sorts again, turns the page, opens a row and goes back. No step may undo an earlier choice. */
async function probeTogether(context: ProbeContext, visit: Visit, [sort, resort]: Sort[]): Promise<ProbeCheck[]> {
  const { state } = visit.screen;
  const parts = [sort, filterOn(state), pagerOn(state), rowsOn(state).some(linkOf) || resultsOn(state)[0]];
  if (!context.rules.has('keeps-view') || parts.filter(Boolean).length < 2) return [];
  return recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const page = pageName(recorder.state);
    const moves: [part: string, move: () => Promise<Choice | undefined>][] = [
      ['sort', async () => sort && chooseSort(recorder, sort)],
      ['filter', () => chooseFilter(recorder)],
      ['sort', async () => resort && chooseSort(recorder, resort)],
      ['page', () => turnPage(recorder)],
    ];
    const chosen = new Map<string, Choice>();
    const checks: ProbeCheck[] = [];
    for (const [part, move] of moves) {
      const choice = await move();
      if (!choice) continue;
      if (part === 'filter') checks.push(...(await probeCounts(context, recorder, resultsOn(recorder.state))));
      chosen.delete(part);
      const [dropped, proof] = await firstDropped(recorder, [...chosen.values()]);
      if (dropped && proof)
        return [...checks, ...recorder.failed(context.claimOf('combines', page, dropped.label, choice.label), proof)];
      chosen.set(part, choice);
    }
    return [...checks, ...(await probeBack(context, recorder, [...chosen.values()], page))];
  });
}

/** A choice that the address does not hold is often not meant to last, so losing it is only worth a word if the spec cares. */
async function probeBack(
  { claimOf, spec, tried }: ProbeContext,
  recorder: ProbeRecorder,
  choices: Choice[],
  page: string,
): Promise<ProbeCheck[]> {
  const { url } = recorder.state;
  const link = rowsOn(recorder.state).flatMap((row) => (row.title && linkOf(row)) ?? [])[0];
  if (!link || choices.length === 0 || tried.has('back')) return [];
  tried.add('back');
  await recorder.click(link);
  if (routeOf(recorder.state.url) === routeOf(url)) return [];
  await recorder.take({ do: 'back' });
  const [dropped, proof] = await firstDropped(recorder, choices);
  if (!dropped || !proof) return [];
  const claim = claimOf('returns', page, dropped.label);
  return recorder.failed(dropped.isInAddress || promises.keepingPlace(spec.text) ? claim : asSuggestion(claim), proof);
}

async function firstDropped(recorder: ProbeRecorder, choices: Choice[]): Promise<[Choice?, Expectation?]> {
  for (const choice of choices) {
    for (const proof of choice.proofs) {
      // A list of one row is neither in order nor out of it.
      const isMoot = (): boolean => proof.expect === 'sorted' && !recorder.attempt.check(negated(proof)).holds;
      if (!(await recorder.until(() => recorder.attempt.check(proof).holds || isMoot()))) return [choice, proof];
    }
  }
  return [];
}

/** Takes the actions. The proofs are the value that a select was given or, failing that, what the address has gained. */
async function choose(recorder: ProbeRecorder, label: string, actions: Action[]): Promise<Choice> {
  const parametersOf = (): string[] => /\?([^#]*)/.exec(recorder.state.url)?.[1]?.split('&') ?? [];
  const before = parametersOf();
  await recorder.take(...actions);
  const gained = parametersOf().filter((parameter) => !before.includes(parameter) && /=./.test(parameter));
  const { on, do: kind, value = '' } = actions.at(-1) ?? {};
  const proofs: Expectation[] = on && kind === 'select' ? [{ expect: 'value', on, value }] : [];
  if (proofs.length === 0 && gained.length === 1) proofs.push({ expect: 'url', value: gained.join() });
  const holding = proofs.filter((proof) => recorder.attempt.check(proof).holds);
  return { label: clip(stableName(label), 60), proofs: holding, isInAddress: gained.length > 0 };
}

async function chooseSort(recorder: ProbeRecorder, { label, actions }: Sort): Promise<Choice> {
  const choice = await choose(recorder, label, actions);
  const order = orderBy(label, recorder.attempt);
  return order?.isSorted && order.expectation ? { ...choice, proofs: [order.expectation, ...choice.proofs] } : choice;
}

/** Picks the first option that hides some row and leaves another. */
async function chooseFilter(recorder: ProbeRecorder): Promise<Choice | undefined> {
  const control = filterOn(recorder.state);
  if (!control) return undefined;
  const titles = titlesIn(rowsOn(recorder.state));
  const options = control.field ? await optionsOf(recorder, control) : [control.name];
  const { length } = recorder.steps;
  for (const option of options.filter((name) => !holds.everything(name)).slice(0, MAX_FILTER_OPTIONS)) {
    const node = nodeByRef(recorder.state, control.ref ?? '');
    if (!node) break;
    recorder.steps.length = length;
    const action = node.field ? recorder.stepFor('select', node, option) : recorder.stepFor('click', node);
    const choice = await choose(recorder, option, [action]);
    const hidden = titles.filter((title) => !recorder.attempt.check(shows(title)).holds);
    if (hidden.length === 0 || hidden.length === titles.length) continue;
    return { ...choice, proofs: [...hidden.slice(0, 1).map((title) => negated(shows(title))), ...choice.proofs] };
  }
  return undefined;
}

async function turnPage(recorder: ProbeRecorder): Promise<Choice | undefined> {
  const pager = pagerOn(recorder.state);
  if (!pager) return undefined;
  const choice = await choose(recorder, pager.name, [recorder.stepFor('click', pager)]);
  return { ...choice, proofs: titlesIn(rowsOn(recorder.state)).slice(-1).map(shows) };
}
