import type { PageNode } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import type { Expectation } from '../../schema/step.ts';
import { textsOf } from '../../schema/steps/kind.ts';
import type { Days } from '../../utils/matching/days.ts';
import { fold } from '../../utils/text.ts';
import { type History, lastOf, mentions } from './content.ts';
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
  const readings = (some: string[]): string[][] =>
    readingsOf(history).map((read) => [...new Set(some.map(read))].sort());
  // The counts and rows around it change as the app's data grows, so text that must not be shown is also known by itself.
  const unwanted = undated.filter((fact) => isUnwanted(fact, expectation));
  return digestsOf([...readings(undated), ...(unwanted.length > 0 ? readings(unwanted) : [])]);
}

function isUnwanted(fact: string, expectation: Expectation): boolean {
  const { expect, not = false } = expectation;
  return expect === 'text' && not && textsOf(expectation).some((text) => mentions(fold(fact), text));
}

function factsOf(node: PageNode): string[] {
  return [...walk(ownContent(node))]
    .map(({ name, formerName = name, value = '', states = [], colour = [] }) =>
      [formerName, value, states, colour].flat().join(' ').trim(),
    )
    .filter((fact) => fact !== '');
}
