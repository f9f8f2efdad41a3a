import type { PageNode } from '../../../schema/page.ts';
import { walk } from '../../../schema/page-tree.ts';
import type { Action } from '../../../schema/step.ts';
import { clip } from '../../../utils/text.ts';
import { textOf } from '../../expect/content.ts';
import { isUsable } from '../forms/choices.ts';
import {
  orNothing,
  type ProbeCheck,
  type ProbeContext,
  type ProbeRecorder,
  pageName,
  recordProbe,
  type Visit,
} from '../recorder.ts';
import { does, holds } from '../words.ts';
import { optionsOf, sortersOn } from './controls.ts';
import { orderBy } from './order.ts';
import { rowsOn, titlesIn } from './rows.ts';

const MAX_SORTERS = 5;
const MAX_OPTIONS = 3;
const MAX_TITLES = 8;

/** One way to sort a list. */
export interface Sort {
  label: string;
  actions: Action[];
}

interface Tried extends Sort {
  verdict: 'pass' | 'fail' | undefined;
  /** It put the rows in another order. */
  hasMoved: boolean;
}

/** Uses each sort control of a list. Gives the checks, and the sorts that were seen to work. */
export async function probeSorts(
  context: ProbeContext,
  visit: Visit,
): Promise<{ checks: ProbeCheck[]; sorts: Sort[] }> {
  if (!context.rules.has('live-lists') || sortersOn(visit.screen.state).length === 0) return { checks: [], sorts: [] };
  const tried = await recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const all: Tried[] = [];
    for (let index = 0; index < MAX_SORTERS; index++) {
      const sorter = sortersOn(recorder.state)[index];
      if (sorter) all.push(...(await orNothing(trySorter(recorder, sorter))));
    }
    return all;
  });
  const sorts = tried.filter(({ verdict, hasMoved }) => hasMoved && verdict !== 'fail');
  const failing = tried.filter(({ verdict }) => verdict === 'fail').slice(0, 2);
  const working = context.pool.setup.model ? [] : sorts.filter(({ verdict }) => verdict === 'pass').slice(0, 1);
  const checks: ProbeCheck[] = [];
  for (const sort of [...failing, ...working]) checks.push(...(await recordSort(context, visit, sort)));
  return { checks, sorts };
}

async function trySorter(recorder: ProbeRecorder, sorter: PageNode): Promise<Tried[]> {
  const orderNow = (): string =>
    rowsOn(recorder.state)
      .map(({ node }) => textOf(node))
      .join();
  const first = orderNow();
  const tried: Tried[] = [];
  for (const sort of await sortsOf(recorder, sorter)) {
    const before = orderNow();
    await recorder.take(...(sort.next ?? sort.actions));
    const order = orderBy(sort.label, recorder.attempt);
    const verdict = order && (order.isSorted ? 'pass' : 'fail');
    tried.push({ ...sort, verdict, hasMoved: orderNow() !== before && orderNow() !== first });
  }
  // A control that never moves a row is dead, unless the rows may all tie or be in its order already.
  const [one, other] = tried;
  const isStill = orderNow() === first && tried.every(({ hasMoved, verdict }) => !hasMoved && !verdict);
  const isDead = isStill && other && rowsOn(recorder.state).length > 2 && !mayTie(recorder, sorter, tried);
  return one && other && isDead ? [{ ...(sorter.field ? other : one), verdict: 'fail' }] : tried;
}

function mayTie(recorder: ProbeRecorder, sorter: PageNode, tried: Tried[]): boolean {
  // Whatever a button does to itself or to the address shows that it is wired up.
  if (!sorter.field && tried[0]?.label === tried[1]?.label) {
    return holds.direction(sorter.name) || recorder.attempt.check({ expect: 'changed' }).holds;
  }
  return !tried.some(({ label }) => /oldest|最早/i.test(label));
}

/** The options of a select or a menu, or one and two presses of a button. `next` continues from the sort before. */
async function sortsOf(recorder: ProbeRecorder, sorter: PageNode): Promise<(Sort & { next?: Action[] })[]> {
  if (sorter.field) {
    const options = (await optionsOf(recorder, sorter)).filter((option) => !holds.prompt(option));
    // The option that is set comes last, since choosing it now would do nothing.
    return [
      ...options.filter((option) => option !== sorter.value),
      ...options.filter((option) => option === sorter.value),
    ]
      .slice(0, MAX_OPTIONS)
      .map((label) => ({ label, actions: [recorder.stepFor('select', sorter, label)] }));
  }
  const press = recorder.stepFor('click', sorter);
  const label = sorter.name.replace(/^(?:sort|order)(?:ed)? by:?\s*|\s*[▲▼↑↓↕⇅]/gi, '') || sorter.name;
  if (!/^(?:sort|order)(?: by)?\W*$|^排序$/i.test(sorter.name)) return presses(label, press);
  const known = new Set([...walk(recorder.state.root)].map(({ ref }) => ref));
  await recorder.take(press);
  const items = [...walk(recorder.state.root)].filter(
    (node) => isUsable(node) && !known.has(node.ref) && !node.children && /^(?:menuitem|option|link)/.test(node.role),
  );
  const isMenu = items.length > 0 && !items.some(({ name }) => does.destroy(name));
  const sorts = items.slice(0, MAX_OPTIONS).map((item, index) => {
    const pick = recorder.stepFor('click', item);
    return { label: item.name, actions: [press, pick], ...(index === 0 && { next: [pick] }) };
  });
  return isMenu ? sorts : presses(label, press);
}

function presses(label: string, press: Action): (Sort & { next: Action[] })[] {
  return [[press], [press, press]].map((actions) => ({ label, actions, next: [press] }));
}

/** Takes one sort again in a fresh context, so that its recording holds no other. */
function recordSort(context: ProbeContext, visit: Visit, { label, actions, verdict }: Tried): Promise<ProbeCheck[]> {
  return recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const claim = context.claimOf('sorts', pageName(recorder.state), clip(label, 60));
    await recorder.take(...actions);
    const isSorted = await recorder.until(() => orderBy(label, recorder.attempt)?.isSorted === true);
    const expectation = orderBy(label, recorder.attempt)?.expectation;
    if (isSorted || verdict === 'pass') return isSorted && expectation ? recorder.passed(claim, expectation) : [];
    const values = titlesIn(rowsOn(recorder.state)).slice(0, MAX_TITLES);
    if (!expectation && values.length < 2) return [];
    return recorder.failed(claim, expectation ?? { expect: 'order', not: true, values });
  });
}
