// What must hold of an entry once a form has saved it.

import type { PageNode, PageState } from '../../../schema/page.ts';
import { linesOf, smallest, walk } from '../../../schema/page-tree.ts';
import { isRecord } from '../../../schema/roles.ts';
import type { Expectation } from '../../../schema/step.ts';
import { textOf, withoutNotices } from '../../expect/content.ts';
import type { Screen } from '../../explore/explore.ts';
import { phrasesOf } from '../../page/phrases.ts';
import { UNIQUE_WORD } from '../../values.ts';
import { leaveAndReturn } from '../changes.ts';
import { probeCounts, totalsOn } from '../lists/counts.ts';
import { pagerOn, rowsOn } from '../lists/rows.ts';
import { gather, type ProbeCheck, type ProbeContext, type ProbeRecorder, recordProbe } from '../recorder.ts';
import { asSuggestion } from '../wording.ts';
import { about, does, promises } from '../words.ts';
import type { ValidForm } from './valid.ts';

export const OWN = '{{unique}}';
const SHOWN: Expectation = { expect: 'text', value: OWN };
const MAX_LOOKS = 4;
const MAX_RELOADS = 2;

/** The smallest record that shows this attempt's word, and passes the test. */
export function ownRecord({ root }: PageState, test = (_node: PageNode) => true): PageNode | undefined {
  const isOwn = (node: PageNode): boolean => isRecord(node) && linesOf(node).some((line) => line.includes(OWN));
  return smallest(withoutNotices(root), (node) => isOwn(node) && test(node))[0];
}

/** Goes to the pages that the navigation offers, until the test passes on one. */
export async function lookAround(recorder: ProbeRecorder, screens: Screen[], test: () => boolean): Promise<boolean> {
  const isAtHand = ({ path: [first, other] }: Screen): boolean =>
    !other && /^(?:link|tab|button)$/.test(first?.on?.role ?? '') && !!first?.on && !!recorder.attempt.find(first.on);
  const pages = screens.filter((screen) => !screen.state.behind && isAtHand(screen)).slice(0, MAX_LOOKS);
  const { length } = recorder.steps;
  for (const screen of pages) {
    if (test()) break;
    if (!isAtHand(screen)) continue;
    recorder.steps.length = length;
    await recorder.follow(screen.path);
  }
  return test();
}

/** Expects the entry that was just saved to be listed, and to stay so when the user goes to another page and back. */
export async function probeSaved(
  context: ProbeContext,
  recorder: ProbeRecorder,
  valid: ValidForm,
): Promise<ProbeCheck[]> {
  const { attempt } = recorder;
  const { claimOf } = context;
  if (!ownRecord(recorder.state)) {
    if (!addsToList(valid) || (await recorder.until(() => attempt.check(SHOWN).holds))) return [];
    const unlisted = recorder.failed(claimOf('listed', valid.title), SHOWN);
    // A menu that is closed may hold the entry, so the name counts wherever it stands.
    const isSomewhere = (): boolean => JSON.stringify(recorder.state).includes(OWN);
    return (await lookAround(recorder, valid.screens, isSomewhere)) ? [] : unlisted;
  }
  const before = attempt.history.findLast(
    ({ state }) => state.url === valid.after.url && !state.behind && !ownRecord(state),
  );
  const isRow = rowsOn(valid.after).some(({ node }) => textOf(node).includes(OWN));
  const checks = before && isRow ? await probeCounts(context, recorder, totalsOn(before.state)) : [];
  // What has been stored is tested by the reload.
  if (valid.isStored) return checks;
  const isSameView = viewOf(recorder.state);
  const other = await leaveAndReturn(recorder);
  const isLost = other !== undefined && isSameView(recorder.state);
  if (isLost) checks.push(...recorder.failed(claimOf('staysSaved', valid.title, other), SHOWN));
  if (ownRecord(recorder.state)) recorder.steps.length = valid.steps.length;
  return checks;
}

/** A dialog over a short list said that it had saved something new, and left the list as it was. */
function addsToList({ signs, closing, after, subject, entries }: ValidForm): boolean {
  const isNamed = entries.some(({ kind, action }) => kind === 'text' && action.value?.includes(OWN));
  const isSaved = signs.some(({ kind }) => kind === 'message') && closing === 'unchanged';
  const isOverList = rowsOn(after).length > 0 && !pagerOn(after) && !after.virtualized;
  return isNamed && isSaved && isOverList && does.create(subject) && !about.message(subject);
}

/**
 * Expects what was saved to be there after a reload. An app that stores nothing at all is taken to be built so: it is
 * tested only if the spec promises saving, and then gets one suggestion.
 */
export async function probeReloads(context: ProbeContext, validForms: ValidForm[]): Promise<ProbeCheck[]> {
  const listed = context.rules.has('persistence') ? validForms.filter(({ after }) => ownRecord(after)) : [];
  const storesAny = listed.some(({ isStored }) => isStored);
  if (listed.length === 0 || (!storesAny && (!promises.saving(context.spec.text) || context.tried.has('reload'))))
    return [];
  context.tried.add('reload');
  const chosen = listed.sort((a, b) => Number(a.isStored) - Number(b.isStored)).slice(0, storesAny ? MAX_RELOADS : 1);
  return gather(
    chosen.map(({ user, steps, approach, title }) =>
      recordProbe(context, { user }, async (recorder) => {
        const { attempt } = recorder;
        await recorder.take(...steps);
        if (!(await attempt.verify(SHOWN)).holds) return [];
        const isSameView = viewOf(recorder.state);
        await recorder.take({ do: 'reload' });
        const isBack = (): boolean => attempt.check(SHOWN).holds || isSameView(recorder.state);
        // An app that does not keep its place in the address starts on its first screen again.
        for (const step of steps.slice(0, approach)) {
          if (!isBack() && step.do === 'click' && step.on && attempt.find(step.on)) await recorder.take(step);
        }
        const claim = context.claimOf('persists', title);
        if (await recorder.until(() => attempt.check(SHOWN).holds)) return recorder.passed(claim, SHOWN);
        return isSameView(recorder.state) ? recorder.failed(storesAny ? claim : asSuggestion(claim), SHOWN) : [];
      }),
    ),
  );
}

/**
 * A test of whether a later page shows the list that the entry is in now: the same address and a neighbour of the entry
 * or, where it has none, the same controls. An entry that is missing from any other view, or from one page of many, is not lost.
 */
function viewOf(state: PageState): (later: PageState) => boolean {
  const own = ownRecord(state);
  const nodes = [...walk(withoutNotices(state.root))];
  const inOwn = own ? [...walk(own)] : [];
  const siblings = nodes.find(({ children }) => own && children?.includes(own))?.children ?? [];
  const neighbour = siblings.find((node) => node !== own && node.role === own?.role && !UNIQUE_WORD.test(node.name));
  const marks = (neighbour ? [...walk(neighbour)] : nodes.filter((node) => node.ref && !inOwn.includes(node)))
    .flatMap(({ name }) => phrasesOf(name))
    .filter((name) => !name.includes('{{'));
  return (later) => {
    const names = new Set([...walk(later.root)].flatMap(({ name }) => phrasesOf(name)));
    return later.url === state.url && !pagerOn(later) && marks.length > 0 && marks.every((mark) => names.has(mark));
  };
}
