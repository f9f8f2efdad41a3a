import { type Expectation, type ExpectationKind, isAboutList } from '../../schema/step.ts';
import { describeTarget } from '../../schema/steps/target.ts';
import { locate } from '../page/locate.ts';
import { type History, lastOf, type Moment } from './content.ts';
import { CONTROL_MATCHERS } from './control-matchers.ts';
import { EFFECT_MATCHERS } from './effect-matchers.ts';
import { LIST_MATCHERS } from './list-matchers.ts';
import { QUANTITY_MATCHERS } from './quantity-matchers.ts';
import { scopesOf } from './scope.ts';
import type { Matchers, Observation } from './subject.ts';
import { TEXT_MATCHERS } from './text-matchers.ts';

/** As the `value` of `changed`, it lets any response count: a notice, a request, a download, a scroll. */
export const ANYTHING = 'anything';

const MATCHERS: Matchers<ExpectationKind> = {
  ...TEXT_MATCHERS,
  ...QUANTITY_MATCHERS,
  ...LIST_MATCHERS,
  ...CONTROL_MATCHERS,
  ...EFFECT_MATCHERS,
  judged: () => ({ matches: undefined, seen: 'only a model can judge it' }),
};

const ABOUT_CONTENT: ExpectationKind[] = ['text', 'count', 'control', 'flaw', 'title'];
const NEED_WORKING_PAGE: ExpectationKind[] = ['url', 'changed', 'rows'];

interface Result extends Observation {
  holds: boolean;
}

/** Evaluates an expectation, whose dates are filled in, at the end of a history. */
export function evaluate(expectation: Expectation, history: History): Result {
  const observation = observe(expectation, history);
  return { ...observation, holds: observation.matches === !expectation.not };
}

function observe(expectation: Expectation, history: History): Observation {
  const { state } = lastOf(history);
  const { expect, on, in: row, not, n } = expectation;
  // A page that does not work also lacks any text or row, has its address, and differs from the one before.
  const holdsOfAnyPage = ABOUT_CONTENT.includes(expect) ? not || n === 0 : NEED_WORKING_PAGE.includes(expect);
  const breakdown = holdsOfAnyPage && breakdownOf(lastOf(history));
  if (breakdown) return { matches: undefined, seen: breakdown };
  // A list is found by rules of its own, since one that has lost its last row may not be on the page at all.
  if (isAboutList(expectation)) return MATCHERS[expect]({ expectation, history, state, scopes: [] } as never);
  const scopes = scopesOf(expectation, history);
  if (scopes.length === 0) return { matches: undefined, seen: `there is no row, card or section for "${row}"` };
  const node = on && locate(state, on);
  if (on && !node) return { matches: undefined, seen: `there is no ${describeTarget(on)}` };
  const observation = MATCHERS[expect]({ expectation, history, state, scopes, node } as never);
  // The same text may stand in other rows too, so a row is found again by its own.
  const around = node ? { ref: node.ref } : row !== undefined && !observation.place?.ref && { text: row };
  return { ...observation, place: around || observation.place };
}

function breakdownOf({ state: { status = 200, root, url }, events }: Moment): string | undefined {
  if (url.startsWith('chrome-error:')) return 'the page did not load';
  if (status >= 500) return `the page is an error with the status ${status}`;
  const crash = !root.children?.length && events.find(({ kind }) => kind === 'crash');
  return crash ? `the page is blank after the error "${crash.text}"` : undefined;
}
