import type { PageNode } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import type { Expectation } from '../../schema/step.ts';
import type { Days } from '../../utils/matching/days.ts';
import { type History, lastOf } from './content.ts';
import { digestsOf, eventsOf, ownContent, readingsOf } from './readings.ts';

/** Digests of what the last action did or, for a missing control, of the controls: how a check failed. */
export function failureOf(expectation: Expectation, history: History, days: Days): string {
  const moment = lastOf(history);
  const before = history.at(-2);
  const old = new Set(before ? factsOf(before.state.root) : []);
  const facts =
    expectation.expect === 'control'
      ? [...walk(ownContent(moment.state.root))]
          .filter(({ ref }) => ref)
          .map(({ name, formerName }) => formerName ?? name)
      : [...factsOf(moment.state.root).filter((fact) => !old.has(fact)), ...eventsOf(moment)];
  const undated = facts.map((fact) => days.steady(fact, true).replace(/\{\{\w*date[^{}]*\}\}/gi, '{{date}}'));
  return digestsOf(readingsOf(history).map((read) => [...new Set(undated.map(read))].sort()));
}

function factsOf(node: PageNode): string[] {
  return [...walk(ownContent(node))]
    .map(({ name, formerName = name, value = '', states = [], colour = [] }) =>
      [formerName, value, states, colour].flat().join(' ').trim(),
    )
    .filter((fact) => fact !== '');
}
