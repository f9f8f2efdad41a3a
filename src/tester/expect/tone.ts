// Tells a message of success from an error message.

import type { PageNode, Tone } from '../../schema/page.ts';
import { isLine, linesOf, walk } from '../../schema/page-tree.ts';
import { isNotice, isRecord } from '../../schema/roles.ts';
import { announcesSuccess, toneOf } from '../../utils/matching/messages.ts';
import { clip, fold } from '../../utils/text.ts';
import { type History, lastOf, layersOf, mentions, pruned } from './content.ts';
import type { Observation } from './subject.ts';

interface Message {
  text: string;
  /** Absent when neither its words nor its look tell. */
  tone: Tone | undefined;
}

/** What the app said in answer to the last action: in notices, alerts, validation bubbles and new lines of the page. */
function messagesOf(history: History): Message[] {
  const { state, events } = lastOf(history);
  const typed = history.flatMap((moment) => (moment.typed && moment.typed.length > 3 ? fold(moment.typed) : []));
  const read = (text: string, drawn?: Tone): Message => ({
    text,
    tone: toneOf(
      typed.reduce((rest, own) => rest.replaceAll(own, ''), fold(text)),
      drawn,
    ),
  });
  const textOf = (node: PageNode): string => linesOf(node).join(' ');
  const overlap = (a: string, b: string): boolean => fold(a).includes(fold(b)) || fold(b).includes(fold(a));
  const notices = [...walk(state.root)].filter((node) => isNotice(node) && textOf(node) !== '');
  const told = events.flatMap(({ kind, text }): Message[] => {
    if (kind === 'validation') return [{ text, tone: 'error' }];
    if (kind === 'notice') return [read(text, notices.find((node) => overlap(textOf(node), text))?.tone)];
    return kind === 'dialog' && text.startsWith('alert: ') ? [read(text.slice('alert: '.length))] : [];
  });
  const old = new Set(history.slice(-2, -1).flatMap((moment) => layersOf(moment.state).flatMap(linesOf)));
  const isNew = (node: PageNode): boolean => history.length > 1 && linesOf(node).some((line) => !old.has(line));
  const isListed = (node: PageNode): boolean => isNotice(node) || (isRecord(node) && node.role !== 'card');
  const inline = [...walk(pruned(state.root, isListed))].filter((node) => isLine(node) && !node.ref && isNew(node));
  const shown = [
    ...notices.filter(isNew).map((node) => read(textOf(node), node.tone)),
    ...inline.flatMap((node) => (isInlineMessage(node) ? read(node.name) : [])),
  ];
  return [...told, ...shown.filter(({ text }) => !told.some((other) => overlap(other.text, text)))];
}

/** A hint such as "Must have 8 characters" is worded like an error, so only its colour makes it one. */
function isInlineMessage({ name, colour, tone }: PageNode): boolean {
  return announcesSuccess(name) || ((colour === 'red' || tone === 'error') && toneOf(name) === 'error');
}

export function observeTone(wanted: Tone, texts: string[], not: boolean, history: History): Observation {
  const { locale } = lastOf(history).state;
  const messages = messagesOf(history);
  const fitting = messages.filter(
    ({ text }) => texts.length === 0 || texts.some((it) => mentions(fold(text), it, locale)),
  );
  const found = fitting.find(({ tone }) => tone === wanted);
  const error = messages.find(({ tone }) => tone === 'error');
  if (found && wanted === 'success' && error && !not) return { matches: false, seen: describe(error) };
  if (found) return { matches: true, seen: describe(found) };
  const unclear = fitting.find(({ tone }) => tone === undefined);
  if (unclear) return { matches: undefined, seen: describe(unclear) };
  return { matches: false, seen: messages[0] ? describe(messages[0]) : 'there was no message' };
}

function describe({ text, tone }: Message): string {
  const said = `"${clip(text, 160)}"`;
  return tone ? `there was the ${tone} message ${said}` : `the notice ${said} is not clearly a success or an error`;
}
