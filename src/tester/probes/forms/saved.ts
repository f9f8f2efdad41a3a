// What must hold of an entry once a form has saved it.

import type { PageNode, PageState } from '../../../schema/page.ts';
import { linesOf, smallest, walk } from '../../../schema/page-tree.ts';
import { isRecord } from '../../../schema/roles.ts';
import type { Expectation } from '../../../schema/step.ts';
import { textOf, withoutNotices } from '../../expect/content.ts';
import type { Screen } from '../../explore/explore.ts';
import { locate } from '../../page/locate.ts';
import { phrasesOf } from '../../page/phrases.ts';
import { UNIQUE_WORD } from '../../values.ts';
import { without, wordsOf } from '../../words.ts';
import { leaveAndReturn } from '../changes.ts';
import { probeCounts, totalsOn } from '../lists/counts.ts';
import { pagerOn, rowsOn } from '../lists/rows.ts';
import { gather, type ProbeCheck, type ProbeContext, type ProbeRecorder, recordProbe } from '../recorder.ts';
import { spoken } from '../response.ts';
import { asSuggestion } from '../wording.ts';
import { about, does, promises, says } from '../words.ts';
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
  if (isPartOfDraft(valid)) return [];
  if (!ownRecord(recorder.state)) return probeUnlisted(context, recorder, valid);
  const before = attempt.history.findLast(
    ({ state }) => state.url === valid.after.url && !state.behind && !ownRecord(state),
  );
  const isRow = rowsOn(valid.after).some(({ node }) => textOf(node).includes(OWN));
  const checks = before && isRow ? await probeCounts(context, recorder, totalsOn(before.state, valid.subject)) : [];
  // What has been stored is tested by the reload.
  if (valid.isStored) return checks;
  const isSameView = viewOf(recorder.state);
  const other = await leaveAndReturn(recorder);
  const isLost = other !== undefined && isSameView(recorder.state);
  if (isLost) checks.push(...recorder.failed(claimOf('staysSaved', valid.title, other), SHOWN));
  if (ownRecord(recorder.state)) recorder.steps.length = valid.steps.length;
  return checks;
}

/** For a form that says that it has saved something new: the list under it, or the one named after it, must show that. */
async function probeUnlisted(
  { claimOf }: ProbeContext,
  recorder: ProbeRecorder,
  { signs, closing, subject, entries, screens, title }: ValidForm,
): Promise<ProbeCheck[]> {
  const isNamed = entries.some(({ kind, action }) => kind === 'text' && action.value?.includes(OWN));
  const isSaved = signs[0]?.kind === 'message' && !spoken(recorder.attempt.history).some(says.pending);
  // A field or a closed menu may hold the entry, so its name counts wherever it stands.
  const isSomewhere = (): boolean => JSON.stringify(withoutNotices(recorder.state.root)).includes(OWN);
  const isWholeList = (state: PageState): boolean => rowsOn(state).length > 1 && !pagerOn(state) && !state.virtualized;
  if (!isNamed || !isSaved || !does.create(subject) || about.message(subject) || isSomewhere()) return [];
  if (closing !== 'unchanged') {
    const isNamesake = ({ path, state }: Screen): boolean =>
      path.length === 1 &&
      without(wordsOf(path[0]?.on?.name ?? ''), wordsOf(subject)).length === 0 &&
      isWholeList(state) &&
      state.url !== recorder.state.url;
    const { url } = recorder.state;
    if (!(await lookAround(recorder, screens.filter(isNamesake), () => recorder.state.url !== url))) return [];
  }
  const isMissing = isWholeList(recorder.state) && !(await recorder.until(isSomewhere));
  const checks = isMissing ? recorder.failed(claimOf('listed', title), SHOWN) : [];
  const isElsewhere = isMissing && (await lookAround(recorder, screens, isSomewhere));
  return isElsewhere ? [] : checks;
}

/** An "Add" in an editor, as for a tag, saves nothing before the editor's own button is pressed. */
function isPartOfDraft({ form, after, isStored }: ValidForm): boolean {
  const savesDraft = ({ role, name }: PageNode): boolean => role === 'button' && does.keep(name);
  return !isStored && does.add(form.button.name) && [...walk(after.root)].some(savesDraft);
}

/** The page shows the entry as a record, or beside the form that made it, and not only on a receipt. */
function isListed({ after, signs, steps }: ValidForm): boolean {
  const button = steps.at(-1)?.on;
  return !!ownRecord(after) || (signs[0]?.expectation.value === OWN && !!button && !!locate(after, button));
}

/**
 * Expects what was saved to be there after a reload. An app that stores nothing at all is taken to be built so: it is
 * tested only if the spec promises saving, and then gets one suggestion.
 */
export async function probeReloads(context: ProbeContext, validForms: ValidForm[]): Promise<ProbeCheck[]> {
  const listed = context.rules.has('persistence') ? validForms.filter((it) => isListed(it) && !isPartOfDraft(it)) : [];
  const storesAny = listed.some(({ isStored }) => isStored);
  if (listed.length === 0 || (!storesAny && (!promises.saving(context.spec.text) || context.tried.has('reload'))))
    return [];
  context.tried.add('reload');
  const chosen = listed.sort((a, b) => Number(a.isStored) - Number(b.isStored)).slice(0, storesAny ? MAX_RELOADS : 1);
  return gather(
    chosen.map(({ user, steps, approach, title, isStored }) =>
      recordProbe(context, { user }, async (recorder) => {
        const { attempt } = recorder;
        await recorder.take(...steps);
        if (!(await attempt.verify(SHOWN)).holds) return [];
        const isSameView = viewOf(recorder.state);
        await recorder.take({ do: 'reload' });
        const isBack = (): boolean => attempt.check(SHOWN).holds || isSameView(recorder.state);
        // An app that does not keep its place in the address starts on its first screen again.
        for (const step of steps.slice(0, approach)) {
          // Such a button may start another document, which rightly lacks the entry.
          if (!isBack() && isStored && does.create(step.on?.name ?? '')) return [];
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
