import type { PageNode, PageState } from '../../../schema/page.ts';
import { linesOf, walk } from '../../../schema/page-tree.ts';
import { isRecord } from '../../../schema/roles.ts';
import type { Expectation } from '../../../schema/step.ts';
import { lastOf, pruned } from '../../expect/content.ts';
import type { Screen } from '../../explore/explore.ts';
import { UNIQUE_WORD } from '../../values.ts';
import type { ProbeCheck, ProbeContext, ProbeRecorder } from '../recorder.ts';
import { newLines, spoken } from '../response.ts';
import { does, says } from '../words.ts';
import { lookAround, OWN, ownRecord } from './saved.ts';

/** Presses "delete" on the entry that this attempt has just made, and on no other, and expects to be asked first. */
export async function probeRemoval(
  { rules, claimOf }: ProbeContext,
  recorder: ProbeRecorder,
  title: string,
  screens: Screen[],
): Promise<ProbeCheck[]> {
  if (!rules.has('ask-first') || !recorder.steps.some(({ value }) => value?.includes(OWN))) return [];
  const button = await reachRemover(recorder, screens);
  if (!button) return [];
  const { attempt } = recorder;
  const writes = attempt.session.writes.length;
  await recorder.take({ ...recorder.stepFor('click', button), dismiss: true });
  const claim = claimOf('asksFirst', title);
  const stays: Expectation = { expect: 'count', not: true, value: OWN, n: 0 };
  const asked =
    recorder.state.behind !== undefined || attempt.history.at(-1)?.events.some(({ kind }) => kind === 'dialog');
  if (asked) return recorder.passed(claim, stays);
  const isIdle = (): boolean =>
    attempt.check(stays).holds &&
    lastOf(attempt.history).events.length === 0 &&
    attempt.session.writes.length === writes &&
    !newLines(attempt.history).some((line) => /delet|remov|confirm|sure|yes|删除|确/i.test(line));
  if (does.remove(button.name) && !(await recorder.until(() => !isIdle())))
    return recorder.failed(claimOf('removable', title), { expect: 'text', not: true, value: OWN });
  const canUndo = [...spoken(attempt.history), ...newLines(attempt.history)].some(says.undo);
  return canUndo ? [] : recorder.failed(claim, stays);
}

/** Looks on this page and then on those whose records the map shows with such a button, in the entry and in its menu. */
async function reachRemover(recorder: ProbeRecorder, screens: Screen[]): Promise<PageNode | undefined> {
  const lists = screens.filter(({ state }) => hasRemovers(state));
  await lookAround(recorder, lists, () => ownControls(recorder.state).some((it) => removes(it) || opensMenu(it)));
  const controls = ownControls(recorder.state);
  const menu = controls.find(opensMenu);
  if (controls.some(removes) || !menu) return controls.find(removes);
  await recorder.click(menu);
  return [...walk(recorder.state.root)].find((node) => node.role === 'menuitem' && removes(node));
}

function removes({ name, ref, children, states }: PageNode): boolean {
  return (
    !!ref &&
    !children &&
    !states?.includes('disabled') &&
    (does.remove(name) || does.cancel(name)) &&
    !/\ball\b|全部/i.test(name)
  );
}

function opensMenu({ role, name }: PageNode): boolean {
  return role === 'button' && /ellipsis|^more|menu|actions|更多/i.test(name);
}

function hasRemovers({ root }: PageState): boolean {
  return [...walk(root)].some(
    (node) => isRecord(node) && [...walk(node)].some((part) => removes(part) || opensMenu(part)),
  );
}

/** The buttons of the record that is titled with this attempt's word and holds no other record. */
function ownControls(state: PageState): PageNode[] {
  const buttonsIn = (node: PageNode): PageNode[] =>
    [...walk(node)].filter((it) => it.role === 'button' || (it.role === 'link' && removes(it)));
  const record = ownRecord(state, (node) => buttonsIn(node).length > 0);
  if (!record) return [];
  const lines = linesOf(record);
  // An entry inside another's record, such as a comment under a post, must not take that record's button.
  const leads = linesOf(pruned(record, ({ via }) => via === 'icon'))
    .filter((line) => /\p{L}{3}|\p{Script=Han}/u.test(line))
    .slice(0, 2)
    .some((line) => line.includes(OWN));
  const isAlone = !lines.some((line) => UNIQUE_WORD.test(line)) && ![...walk(record)].slice(1).some(isRecord);
  const buttons = buttonsIn(record);
  return leads && isAlone && buttons.filter(removes).length <= 1 ? buttons : [];
}
