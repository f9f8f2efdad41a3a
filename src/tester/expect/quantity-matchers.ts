// Expectations about a number: one that the page shows, or the number of rows in a list.

import type { ExpectationOf } from '../../schema/step.ts';
import { difference } from '../../utils/matching/numbers.ts';
import { fold, plural } from '../../utils/text.ts';
import { type History, lastOf, strictPhrase, textOf, withoutNotices } from './content.ts';
import { describeList, findList } from './list-scope.ts';
import { gaugeValues, numberBy } from './numbers.ts';
import { scopesOf } from './scope.ts';
import type { Matchers, Observation } from './subject.ts';

type Measured = ExpectationOf<'rows' | 'number' | 'delta'>;

/** `value` is absent when there is no such number, and `seen` then says why. */
interface Measurement {
  value?: number;
  seen: string;
  /** Tells one list from another. */
  source?: string;
}

export const QUANTITY_MATCHERS: Matchers<'rows' | 'number' | 'delta'> = {
  rows: ({ expectation, history }) => compare(expectation, history),
  number: ({ expectation, history }) => ({ ...compare(expectation, history), place: { text: expectation.value } }),

  delta({ expectation, history }) {
    const place = { text: expectation.value };
    const { value: last, seen } = measure(expectation, history);
    if (last === undefined) return { matches: undefined, seen, place };
    const first = earlierMeasurements(expectation, history)[0]?.value ?? last;
    const matches = difference(first, last) === difference(0, expectation.n);
    return { matches, seen: `it went from ${first} to ${last}`, place };
  },
};

function compare(expectation: ExpectationOf<'rows' | 'number'>, history: History): Observation {
  const { n, min = -Infinity, max = Infinity, equals, plus } = expectation;
  const now = measure(expectation, history);
  const { value, seen } = now;
  if (value === undefined) return { matches: undefined, seen };
  const isInRange = (n === undefined || difference(n, value) === 0) && value >= min && value <= max;
  if (equals === undefined && plus === undefined) return { matches: isInRange, seen };
  const base = equals === undefined ? firstSeen(expectation, now, history) : recall(equals, expectation, history);
  if (base.value === undefined) return { matches: undefined, seen: base.seen };
  return {
    matches: isInRange && difference(base.value, value) === difference(0, plus ?? 0),
    seen: `${seen}, and ${equals === undefined ? 'at first it' : `"${equals}"`} was ${base.value}`,
  };
}

/** An empty list has no markup to be known by, so it counts as the start of one that is at the same address. */
function firstSeen(expectation: Measured, { source }: Measurement, history: History): Measurement {
  const path = (url: string): string => url.replace(/\?[^#]*/, '');
  const first = earlierMeasurements(expectation, history).find(
    (it) => it.source === source || ((!it.source || !source) && path(it.url) === path(lastOf(history).state.url)),
  );
  return first ?? { seen: 'it was not seen before the last action' };
}

function earlierMeasurements(expectation: Measured, history: History): (Measurement & { url: string })[] {
  return history
    .slice(0, -1)
    .map(({ state }, index) => ({ ...measure(expectation, history.slice(0, index + 1)), url: state.url }))
    .filter(({ value }) => value !== undefined);
}

function recall(name: string, asking: Measured, history: History): Measurement {
  const isNamed = (step: Measured): boolean => fold(step.as ?? '') === fold(name);
  const index = history.findLastIndex(({ remembered }) => remembered?.some(isNamed));
  const step = history[index]?.remembered?.findLast(isNamed);
  if (!step) return { seen: `no earlier step remembered "${name}"` };
  const isItself = step.expect === asking.expect && step.value === asking.value && step.in === asking.in;
  if (isItself && index === history.length - 1) return { seen: `nothing was done since "${name}" was remembered` };
  return measure(step, history.slice(0, index + 1));
}

function measure(expectation: Measured, history: History): Measurement {
  if (expectation.expect === 'rows') return countRows(expectation, history);
  const { value: label } = expectation;
  for (const scope of scopesOf(expectation, history).map(withoutNotices)) {
    const gauges = expectation.expect === 'number' ? new Set(gaugeValues(scope, label)) : new Set<number>();
    if (gauges.size > 1) return { seen: `"${label}" has several values (${[...gauges].join(', ')}): add "in"` };
    const value = [...gauges][0] ?? numberBy(scope, label, lastOf(history).state.locale);
    if (value === null) break;
    if (value !== undefined) return { value, seen: `it is ${value}` };
  }
  return { seen: `there is no number by "${label}"` };
}

function countRows({ in: name, value: text }: ExpectationOf<'rows'>, history: History): Measurement {
  const { locale, virtualized } = lastOf(history).state;
  if (virtualized) return { seen: 'a list here draws only some of its rows, so they cannot be counted' };
  const list = findList(name, history);
  if (typeof list === 'string') return { seen: list };
  const pattern = text === undefined ? '' : strictPhrase(text, locale);
  const value = list.rows.filter((row) => textOf(row).search(pattern) >= 0).length;
  const seen = `${describeList(list)} has ${plural(value, 'row')}${text ? ` with "${text}"` : ''}`;
  return { value, seen, source: list.shape };
}
