import { type Expectation, type ExpectationKind, type ExpectationOf, isAboutList } from '../../schema/step.ts';
import { textsOf } from '../../schema/steps/kind.ts';
import { arrow, filled, listOf, literal } from './code.ts';
import { locatorOf } from './locator.ts';
import { comparisonOf, listName, rememberedBy } from './quantities.ts';

/** What an assertion needs to know of the test around it. */
interface Context {
  /** The name of the `expect` function. */
  expect: string;
  /** Whether its text may be a message, which can come and go, and not the name of a record. */
  message: boolean;
  /** The variable that holds what `delta` or `changed` compares with. */
  earlier: string;
}

/** The pieces of code that assertions are made of. */
interface Pieces extends Context {
  texts: string;
  /** The rows that `in` names, or else the top layer of the page. */
  scope: string;
  /** The same, but with the page behind a dialog. */
  wideScope: string;
  not: string;
  poll(read: string): string;
  /** Asserts that an expression is true or, with `not`, false. Undefined is neither. */
  holds(read: string): string;
  /** Asserts that a locator finds something or, with `not`, nothing. */
  present(locator: string): string;
  /** Asserts that a list has entries or, with `not`, none. */
  some(list: string): string;
}

const FIELDS = ['textbox', 'searchbox', 'spinbutton'];
const ARIA_STATES = ['selected', 'pressed', 'expanded', 'current', 'invalid'];
const SELECTORS = new Map([
  ['checked', ':checked, [aria-checked=true]'],
  ['disabled', ':disabled, [aria-disabled=true]'],
  ['readonly', '[readonly], [aria-readonly=true]'],
  ...ARIA_STATES.map((state): [string, string] => [state, `[aria-${state}]:not([aria-${state}=false])`]),
]);

/** The assertion for each kind, without `await`. Nothing for one that only Specgate can evaluate. */
const ASSERTIONS: { [K in ExpectationKind]: (expectation: ExpectationOf<K>, pieces: Pieces) => string | undefined } = {
  text(step, { message, texts, scope, wideScope, present, poll, holds }) {
    if (step.position !== undefined)
      return holds(`rowHas(page, ${listName(step)}, ${Number(step.position)}, ${texts})`);
    if (step.in !== undefined || !message)
      return present(step.not ? `listed(${wideScope}, ${texts})` : `listedAsIs(${scope}, ${texts})`);
    return step.not ? present(`shown(page, ${texts})`) : `${poll(`app.says(${texts})`)}.toBe(true)`;
  },
  count: ({ n }, { expect, wideScope, texts, not }) =>
    `${expect}(${n === 0 ? 'listed' : 'listedAsIs'}(${wideScope}, ${texts}))${not}.toHaveCount(${Number(n)})`,
  order: (step, { expect, scope, texts, not }) =>
    `${expect}(${scope}${step.in === undefined ? '' : '.first()'})${not}.toContainText(inOrder(${texts}), { useInnerText: true })`,
  sorted: (step, { texts, holds }) =>
    holds(`isSorted(page, ${listName(step)}, ${texts}, '${step.descending ? 'descending' : 'ascending'}')`),
  rows: (step, { holds }) => holds(comparisonOf(step)),
  number: (step, { holds }) => holds(comparisonOf(step)),
  options: ({ on, only, not }, { scope, texts, holds }) =>
    holds(`offers(${on ? locatorOf(on) : scope}, '${only ? 'only' : not ? 'any' : 'all'}', ${texts})`),
  title: (_, { expect, texts, not }) => `${expect}(page)${not}.toHaveTitle(phrase(${texts}))`,
  delta: ({ n }, { expect, earlier, not }) => `${expect}.poll(${earlier})${not}.toBe(${Number(n)})`,
  value: ({ on }, { expect, texts, not, poll }) =>
    FIELDS.includes(on.role)
      ? `${expect}(${locatorOf(on)})${not}.toHaveValue(${texts})`
      : `${poll(`shownValue(${locatorOf(on)})`)}${not}.toMatch(named(${texts}))`,
  state({ on, value, not: negated }, { expect, scope, not, present, some }) {
    if (value === 'struck') return some(`looking(${on ? locatorOf(on) : scope}, 'struck')`);
    const selector = SELECTORS.get(value);
    if (!selector || !on) return selector && present(`${scope}.locator(${literal(selector)})`);
    const control = `${expect}(${locatorOf(on)})`;
    if (value === 'checked') return `${control}${not}.toBeChecked()`;
    if (value === 'disabled') return `${control}${not}.toBeDisabled()`;
    if (value === 'readonly') return `${control}${negated ? '' : '.not'}.toBeEditable()`;
    return `${control}${not}.toHaveAttribute(${literal(`aria-${value}`)}, /^(?!false)/)`;
  },
  control: ({ aliases = [] }, { scope, texts, present }) =>
    present(`controls(${[scope, texts, ...aliases.map(filled)].join(', ')})`),
  url: (_, { expect, texts, not }) => `${expect}(page)${not}.toHaveURL(holding(${texts}))`,
  status: (step, { texts, poll }) => `${poll(`app.hasStatus(${texts})`)}.toBe(${!step.not})`,
  event: ({ value }, { texts, some, holds }) =>
    value === 'success' || value === 'error' ? holds(`announced(app, page, ${texts})`) : some(`app.saw(${texts})`),
  refused: (_, { some }) => some("app.saw('validation')"),
  changed: (step, { earlier, poll }) => `${poll(appearanceOf(step))}${step.not ? '' : '.not'}.toBe(${earlier})`,
  flaw: ({ on, value }, { scope, some }) => some(`looking(${on ? locatorOf(on) : scope}, ${literal(value)})`),
  judged: () => undefined,
};

/** The expression whose value `changed` compares. */
export function appearanceOf({ on, in: text, value }: ExpectationOf<'changed'>): string {
  const part = on ? locatorOf(on) : text === undefined ? 'top(page)' : `row(page, ${filled(text)}).first()`;
  return value === 'anything' ? 'app.activity()' : `appearance(${part})`;
}

/** The statements that assert an expectation, if Playwright can. */
export function assertionsOf(expectation: Expectation, context: Context): string[] | undefined {
  const { expect } = context;
  const { not, n } = expectation;
  const rows =
    expectation.in === undefined || isAboutList(expectation) ? undefined : `row(page, ${filled(expectation.in)})`;
  const poll = (read: string): string => `${expect}.poll(${arrow(read)})`;
  const assertion = ASSERTIONS[expectation.expect](expectation as never, {
    ...context,
    texts: listOf(textsOf(expectation)),
    scope: rows ?? 'top(page)',
    wideScope: rows ?? 'page',
    not: not ? '.not' : '',
    poll,
    holds: (read) => `${poll(read)}.toBe(${!not})`,
    present: (locator) =>
      not ? `${expect}(${locator}).toHaveCount(0)` : `${expect}(${locator}.first()).toBeVisible()`,
    some: (list) => `${poll(list)}${not ? '' : '.not'}.toEqual([])`,
  });
  // A row that is missing would satisfy any claim of absence.
  const guard = rows && (not || n === 0) ? [`await ${expect}(${rows}.first()).toBeVisible();`] : [];
  return assertion === undefined ? undefined : [...guard, `await ${assertion};`, ...rememberedBy(expectation)];
}
