// Whether rows are in the order that a sort control promises.

import type { Expectation } from '../../../schema/step.ts';
import { fold } from '../../../utils/text.ts';
import type { Attempt } from '../../attempt.ts';
import { textOf } from '../../expect/content.ts';
import { negated } from '../response.ts';
import { listOn } from './rows.ts';

const ASCENDING =
  /\ba\W*(?:to)?\W*z\b|low\w*\W+(?:to\W+)?high|lowest|cheapest|\basc|(?<!reverse )alphabetical|升序|低到高/;
const DESCENDING = /\bz\W*(?:to)?\W*a\b|high\w*\W+(?:to\W+)?low|highest|\bdesc(?:ending)?\b|reverse|降序|高到低/;
const BY_NAME = /name|title|alphabet|\b[az]\W*(?:to)?\W*[az]\b|名称|标题/;
const BY_PRICE = /price|cheapest|价格/;
const PINNED = /\b(?:pinned|sponsored)\b|置顶/;

export interface Order {
  isSorted: boolean;
  /** What the label promises. Absent when the rows are out of order and it names no direction. */
  expectation?: Expectation;
}

/** Compares the main list with the label of a sort control. Gives nothing when the page does not show what it sorts by. */
export function orderBy(label: string, attempt: Attempt): Order | undefined {
  const wanted = fold(label);
  const { rows = [], columns = [] } = listOn(attempt.state) ?? {};
  const column = columns.find((title) => title && ` ${wanted} `.includes(` ${fold(title)} `));
  const cells = rows.map(({ children = [] }) => children[columns.indexOf(column ?? '')]);
  // A column of words such as "High" and "Low" has an order of its own.
  const isPlain = BY_NAME.test(wanted) || cells.every((cell) => cell && /\d/.test(textOf(cell)));
  const key = column ? isPlain && column : BY_NAME.test(wanted) ? 'title' : BY_PRICE.test(wanted) && 'price';
  if (!key || rows.some((row) => PINNED.test(textOf(row)))) return undefined;
  const up: Expectation = { expect: 'sorted', value: key };
  const down: Expectation = { ...up, descending: true };
  const promised = ASCENDING.test(wanted) ? [up] : DESCENDING.test(wanted) ? [down] : [up, down];
  const holding = promised.find((expectation) => attempt.check(expectation).holds);
  if (holding) return { isSorted: true, expectation: holding };
  if (!promised.every((expectation) => attempt.check(negated(expectation)).holds)) return undefined;
  return { isSorted: false, ...(promised.length === 1 && { expectation: promised[0] }) };
}
