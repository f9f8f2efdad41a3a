import type { PageNode } from '../../domain/page.ts';
import type { Expectation } from '../../domain/step.ts';
import { walk } from '../../page/tree.ts';
import { digest } from '../../text/digest.ts';
import type { Days } from '../days.ts';
import { UNIQUE_WORD } from '../values.ts';
import { type History, lastOf, type Moment, pruned, textOf, withoutNotices } from './content.ts';
import { scopesOf } from './evaluate.ts';

const RECORD_ROLES = new Set(['row', 'listitem', 'card', 'article', 'option']);
const GENERATED_ID = /\b(?=[a-z_-]*\d)(?=[\d_-]*[a-z])[a-z\d_-]{8,}\b|\d{6,}/gi;
const TIME = /\b(\d{1,2}):(\d\d)(?::\d\d)?(?: ?[ap]m)?/gi;

/**
 * Digests of all that a judged answer could rest on: one with its dates as they are written, and one with them counted
 * from today, for data that moves with the calendar.
 */
export function evidenceOf(expectation: Expectation, history: History, days: Days): string {
  const moment = lastOf(history);
  const facts = [...scopesOf(expectation, moment.state).flatMap(factsOf), ...eventsOf(moment)];
  const digests = [false, true].map((all) => digest(facts.map((fact) => steady(days.steady(fact, all), history))));
  return [...new Set(digests)].join(' ');
}

export function isSameEvidence(one: string, other: string): boolean {
  return one.split(' ').some((it) => other.split(' ').includes(it));
}

/** A digest of what the last action did or, for a missing control, of the controls: how a check failed. */
export function failureOf(expectation: Expectation, history: History, days: Days): string {
  const moment = lastOf(history);
  const before = history.at(-2);
  const old = new Set(before ? factsOf(before.state.root) : []);
  const facts =
    expectation.expect === 'control'
      ? [...walk(ownContent(moment.state.root))].filter(({ ref }) => ref).map(({ name }) => name)
      : [...factsOf(moment.state.root).filter((fact) => !old.has(fact)), ...eventsOf(moment)];
  const undated = facts.map((fact) => days.steady(fact, true).replace(/\{\{\w*date[^{}]*\}\}/gi, '{{date}}'));
  return digest([...new Set(undated.map((fact) => steady(fact, history)))].sort());
}

/** This attempt's unique words are masked already, so a record that holds one belongs to another check or run. */
function ownContent(node: PageNode): PageNode {
  const isRecord = ({ role }: PageNode): boolean => RECORD_ROLES.has(role);
  const foreign = (child: PageNode): boolean =>
    isRecord(child) && ![...walk(child)].slice(1).some(isRecord) && UNIQUE_WORD.test(textOf(child));
  return pruned(withoutNotices(node), foreign);
}

function factsOf(node: PageNode): string[] {
  return [...walk(ownContent(node))]
    .map(({ name, value = '', states = [], colour = [] }) => [name, value, states, colour].flat().join(' ').trim())
    .filter((fact) => fact !== '');
}

function eventsOf({ events }: Moment): string[] {
  return events.filter(({ kind }) => kind !== 'console').map(({ kind, text }) => `${kind} ${text}`);
}

/** Takes out what differs from run to run in a correct app: the time now, and generated ids. */
function steady(fact: string, history: History): string {
  const minutes = history.map(({ state }) => Number(state.now.slice(11, 13)) * 60 + Number(state.now.slice(14, 16)));
  const isNow = (hour: string, minute: string): boolean =>
    minutes.some((now) => [0, 1].includes((now - (Number(hour) * 60 + Number(minute)) + 1440) % 720));
  return fact
    .replace(TIME, (time, hour, minute) => (isNow(hour, minute) ? '{{time}}' : time))
    .replace(GENERATED_ID, '{{id}}');
}
