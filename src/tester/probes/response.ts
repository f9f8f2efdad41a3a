import type { PageState } from '../../schema/page.ts';
import { linesOf, walk } from '../../schema/page-tree.ts';
import { isRecord } from '../../schema/roles.ts';
import type { Expectation } from '../../schema/step.ts';
import type { Attempt } from '../attempt.ts';
import { type History, lastOf, pruned, textOf, withoutNotices } from '../expect/content.ts';
import { evaluate } from '../expect/evaluate.ts';
import { phrasesOf } from '../page/phrases.ts';
import { UNIQUE_WORD } from '../values.ts';
import type { Form } from './forms/find.ts';
import { says } from './words.ts';

const MAX_MESSAGE_LENGTH = 160;
const MAX_NEW_LINES = 6;
/** A page that says no more than this is about nothing but its error. */
const MAX_LINES_OF_AN_ERROR = 30;

/** Something that shows once a form has been accepted, and did not show just before. */
export interface Sign {
  kind: 'message' | 'listed' | 'closed';
  expectation: Expectation;
}

export function negated({ not, ...expectation }: Expectation): Expectation {
  return not ? expectation : { ...expectation, not: true };
}

/** The text that the last action brought onto the page. */
export function newLines(history: History, linesOn = ({ root }: PageState) => linesOf(root)): string[] {
  const before = history.at(-2)?.state;
  const old = new Set([before?.root, before?.behind].flatMap((layer) => (layer ? linesOf(layer) : [])));
  return linesOn(lastOf(history).state).filter((line) => !old.has(line) && line.length <= MAX_MESSAGE_LENGTH);
}

export function spoken(history: History): string[] {
  return lastOf(history).events.flatMap(({ kind, text }) => (kind === 'notice' || kind === 'dialog' ? [text] : []));
}

/** Whether the app objected to the last action in any way. */
export function objected(history: History): boolean {
  const { state, events, refused } = lastOf(history);
  const lines = newLines(history);
  // A whole new page may hold any word.
  const messages = [...spoken(history), ...(lines.length <= MAX_NEW_LINES ? lines : [])];
  return (
    refused !== undefined ||
    events.some(({ kind, method }) => kind === 'validation' || (kind === 'request' && method !== 'GET')) ||
    [...walk(state.root)].some(({ states }) => states?.includes('invalid')) ||
    messages.some(
      (text) =>
        says.refusal(text) && !says.success(text.replace(/(?:already|not|n't)(?: be(?:en)?)? \w+|be \w+/gi, '')),
    )
  );
}

/** The signs that the last action, which sent this form, was accepted. The strongest comes first. */
export function signsOf({ history }: Attempt, { button, inputs }: Form): Sign[] {
  if (objected(history)) return [];
  const { events } = lastOf(history);
  const announced = events
    .filter(({ text }) => says.success(text))
    .flatMap(({ kind, text }): Expectation[] =>
      kind === 'notice' || kind === 'dialog' ? [{ expect: 'event', value: kind, values: [gistOf(text)] }] : [],
    );
  const written = newLines(history, ({ root }) => linesOf(pruned(root, ({ role, ref }) => !!ref || role === 'row')))
    .filter(says.success)
    .map((line): Expectation => ({ expect: 'text', value: gistOf(line) }));
  const names = [button.name, ...inputs.map(({ label }) => label)].filter((name) => name && !/\d/.test(name));
  const signs: Sign[] = [
    ...announced.map((expectation): Sign => ({ kind: 'message', expectation })),
    ...['{{unique}}', '{{unique2}}'].map((value): Sign => ({ kind: 'listed', expectation: { expect: 'text', value } })),
    ...written.map((expectation): Sign => ({ kind: 'message', expectation })),
    ...names.map((value): Sign => ({ kind: 'closed', expectation: { expect: 'control', not: true, value } })),
  ];
  const before = history.slice(0, -1);
  return signs.filter(
    ({ expectation }) => evaluate(expectation, history).holds && !evaluate(expectation, before).holds,
  );
}

/** If the last action closed a dialog: whether the page that was behind it reads differently now. */
export function closingOf(history: History): 'changed' | 'unchanged' | undefined {
  const [behind, { state }] = [history.at(-2)?.state.behind, lastOf(history)];
  if (!behind || state.behind) return undefined;
  return textOf(withoutNotices(behind)) === textOf(withoutNotices(state.root)) ? 'unchanged' : 'changed';
}

/** The part of a message that is the same whatever was entered. */
function gistOf(message: string): string {
  const parts = message.split(new RegExp(`\\{\\{\\w+\\}\\}|${UNIQUE_WORD.source}|["“”!！。]|\\. |\\d+`, 'i'));
  return parts.flatMap(phrasesOf).find(says.success) ?? message;
}

/** Whether the last action left a page with nothing on it. */
export function isBlank({ root }: PageState): boolean {
  return ![...walk(root)].slice(1).some((node) => node.name || node.ref || isRecord(node));
}

/** An uncaught exception that took the page with it, or that was all that the action did. */
export function crashed(history: History): boolean {
  const { events, state, reacted } = lastOf(history);
  return events.some(({ kind }) => kind === 'crash') && (isBlank(state) || !reacted);
}

/** The line with which a page says that it does not exist, as an app that routes in the browser must. */
export function notFoundOn({ root }: PageState): string | undefined {
  const lines = linesOf(root);
  const headings = [...walk(root)].flatMap(({ role, name }) => (role === 'heading' ? [name] : []));
  const isError = (line: string): boolean => line.length <= 40 && says.notFound(line);
  return lines.length > MAX_LINES_OF_AN_ERROR ? undefined : (lines.length <= 2 ? lines : headings).find(isError);
}

export const NO_ERROR_STATUS: Expectation = { expect: 'status', not: true, values: ['4xx', '5xx'] };
export const NO_CRASH: Expectation = { expect: 'event', not: true, value: 'crash' };
