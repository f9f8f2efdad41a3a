// Expectations about the order of a list's rows.

import type { PageNode } from '../../schema/page.ts';
import { isLine, linesOf, walk } from '../../schema/page-tree.ts';
import type { ExpectationOf } from '../../schema/step.ts';
import { quoted, textsOf } from '../../schema/steps/kind.ts';
import { validLocale } from '../../utils/matching/numbers.ts';
import { checkOrder, isAmount, type Reader, timeIn } from '../../utils/matching/sorting.ts';
import { clip, fold, plural } from '../../utils/text.ts';
import { cellText, type List } from '../page/lists.ts';
import { titleIs } from '../page/sections.ts';
import { UNIQUE_WORD } from '../values.ts';
import { type History, lastOf, mentions, phrase, strictPhrase, textOf } from './content.ts';
import { describeList, findList } from './list-scope.ts';
import { gaugeValues, numberBy } from './numbers.ts';
import type { Matchers, Observation } from './subject.ts';

const MAX_VALUES_SHOWN = 6;

export const LIST_MATCHERS: Matchers<'sorted'> = {
  sorted({ expectation: { in: name, value: key, descending }, history, state }) {
    const list = findList(name, history);
    if (typeof list === 'string') return { matches: undefined, seen: list };
    const reader = { locale: state.locale, now: new Date(state.now) };
    const values = valuesOf(list, key, reader);
    if (!values) return { matches: undefined, seen: `the rows of ${describeList(list)} have no "${key}"` };
    const { sorted, breaksAt = 0 } = checkOrder(values.map(asSorted), descending === true, reader);
    if (sorted === undefined) return { matches: undefined, seen: `no two rows differ in "${key}"` };
    const start = Math.max(0, breaksAt - MAX_VALUES_SHOWN + 2);
    const shown = values.slice(start, start + MAX_VALUES_SHOWN).map((value) => clip(value, 40));
    const seen = `${start > 0 ? `from row ${start + 1} ` : ''}the order is ${quoted(shown, ', ')}`;
    return { matches: sorted, seen, place: { text: values[breaksAt] } };
  },
};

export function observePosition(expectation: ExpectationOf<'text'>, position: number, history: History): Observation {
  const { locale, virtualized } = lastOf(history).state;
  if (virtualized) return { matches: undefined, seen: 'a list here draws only some of its rows' };
  const list = findList(expectation.in, history);
  if (typeof list === 'string') return { matches: undefined, seen: list };
  const row = list.rows.at(position > 0 ? position - 1 : position);
  if (!row) return { matches: undefined, seen: `${describeList(list)} has ${plural(list.rows.length, 'row')}` };
  const isIn = (text: string): boolean => {
    if (expectation.not) return mentions(textOf(row), text, locale);
    // As with `in`, the row "Milk" is not the row "Oat milk".
    const exact = list.rows.filter((it) => textOf(it).split('\n').includes(fold(text)));
    return exact.length > 0 ? exact.includes(row) : strictPhrase(text, locale).test(textOf(row));
  };
  const lines = linesOf(row);
  const seen = `that row shows "${clip(lines.join(' · '), 200)}"`;
  return { matches: textsOf(expectation).some(isIn), seen, place: { text: row.name || lines[0] } };
}

/** Each row's value for a key, or nothing when most rows have none. */
function valuesOf({ rows, columns }: List, key: string, reader: Reader): string[] | undefined {
  const says = (title: string): boolean => phrase(key, { wholeWords: true }).test(fold(title));
  const exact = columns.findIndex((title) => titleIs(title, key));
  const column = exact >= 0 ? exact : columns.findIndex(says);
  if (column >= 0) return rows.map(({ children = [] }) => cellValue(children[column]));
  const values = rows.map((row) => rowValue(row, key, reader));
  const found = values.filter((value) => value !== undefined).length;
  return found * 2 > rows.length || rows.length === 0 ? values.map((value) => value ?? '') : undefined;
}

/** An avatar's initials or an old price may stand in a cell before its value. */
function cellValue(cell: PageNode | undefined): string {
  const lines = cell ? currentLines(cell) : [];
  const [first = '', ...rest] = lines;
  const value = (/^\p{Lu}{1,2}$/u.test(first) && rest.length > 0 ? rest : lines).join(' ');
  return value || (cell ? String(gaugeValues(cell, 'stars')[0] ?? cellText(cell)) : '');
}

function rowValue(row: PageNode, key: string, reader: Reader): string | undefined {
  const lines = currentLines(row);
  const word = fold(key);
  const isDate = (line: string): boolean => timeIn(line, reader) !== undefined;
  const labelled = lines.findIndex((line) => fold(line) === word || fold(line).startsWith(`${word}:`));
  if (labelled >= 0) {
    const after = lines[labelled]?.replace(/^[^:：]*[:：]?/, '').trim() || lines[labelled + 1];
    if (after && (isDate(after) || /[:：]/.test(lines[labelled] ?? ''))) return after;
  }
  if (word === 'title' || word === 'name') return row.name || lines[0];
  if (word === 'price') return lines.find(isAmount) ?? lines.find((line) => /^free$/i.test(line));
  if (word === 'date') return lines.find(isDate);
  const dated = lines.find((line) => mentions(fold(line), key) && isDate(line));
  const number = gaugeValues(row, word === 'rating' ? 'stars' : key)[0] ?? numberBy(row, key, reader.locale);
  return dated ?? number?.toLocaleString(validLocale(reader.locale), { useGrouping: false });
}

function currentLines(node: PageNode): string[] {
  const lines = [...walk(node)].filter(isLine);
  const current = lines.filter(({ states }) => !states?.includes('struck'));
  return (current.length > 0 ? current : lines).map(({ name }) => name);
}

/** This attempt's unique words are masked, so of any such word only the fixed start can be compared. */
function asSorted(value: string): string {
  return value
    .replace(/\{\{unique(\d?)\}\}.*|\{\{chars\d+\}\}.*/, (_all, index = 0) => `Qz${'abcdefghij'[Number(index)]}`)
    .replace(new RegExp(`${UNIQUE_WORD.source}.*`, 'i'), (word) => word.slice(0, 3));
}
