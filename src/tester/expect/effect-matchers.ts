// Expectations about where the last action led and what it caused.

import type { PageEvent, PageNode } from '../../schema/page.ts';
import { linesOf, nodeByRef } from '../../schema/page-tree.ts';
import { quoted, textsOf } from '../../schema/steps/kind.ts';
import { addressHas, statusIs } from '../../utils/matching/address.ts';
import { clip, fold } from '../../utils/text.ts';
import { locate } from '../page/locate.ts';
import { type History, lastOf, mentions, phrase, withoutNotices } from './content.ts';
import { scopesOf } from './scope.ts';
import type { Matchers } from './subject.ts';
import { observeTone } from './tone.ts';

/** These differ when a page is only drawn anew, or while a chart is animated. */
const UNSTEADY_FIELDS = ['ref', 'textRef', 'list', 'drawn'];

export const EFFECT_MATCHERS: Matchers<'url' | 'title' | 'status' | 'event' | 'refused' | 'changed'> = {
  url({ expectation, state: { url } }) {
    return { matches: textsOf(expectation).some((text) => addressHas(url, text)), seen: `the address is ${url}` };
  },

  title({ expectation, state: { title, locale } }) {
    const options = { locale, wholeWords: !expectation.not };
    const matches = textsOf(expectation).some((text) => phrase(text, options).test(fold(title)));
    return { matches, seen: title ? `the title is "${clip(title, 200)}"` : 'the document has no title' };
  },

  status({ expectation, state: { status } }) {
    if (status === undefined) return { matches: false, seen: 'the app reached it without loading a document' };
    return { matches: statusIs(status, textsOf(expectation)), seen: `the status is ${status}` };
  },

  event({ expectation: { value: kind, values = [], not }, history, state }) {
    if (kind === 'success' || kind === 'error') return observeTone(kind, values, not === true, history);
    const texts = [...lastOf(history).events, ...openedDialog(history)]
      .filter((event) => event.kind === kind)
      .map(({ text }) => text);
    const fitting = texts.filter(
      (text) => values.length === 0 || values.some((it) => mentions(fold(text), it, state.locale)),
    );
    const said = (fitting.length > 0 ? fitting : texts).slice(0, 3).map((text) => clip(text, 120));
    const seen = said.length > 0 ? `there was the ${kind} ${quoted(said, ', ')}` : `there was no ${kind}`;
    return { matches: fitting.length > 0, seen };
  },

  refused({ history }) {
    const { refused, events } = lastOf(history);
    const reason = refused ?? events.find(({ kind }) => kind === 'validation')?.text;
    return { matches: reason !== undefined, seen: reason ?? 'the browser let the action through' };
  },

  changed({ expectation, history, state, scopes, node }) {
    const past = history.slice(0, -1);
    if (past.length === 0) return { matches: undefined, seen: 'no action came before it' };
    if (expectation.value === 'anything') {
      const { reacted } = lastOf(history);
      return { matches: reacted, seen: reacted ? 'the app responded' : 'nothing happened' };
    }
    const before = lastOf(past).state;
    const differs = (old: (PageNode | undefined)[], now: PageNode[]): boolean =>
      appearanceOf(old) !== appearanceOf(now);
    // A control that was only drawn anew has another ref, and has not changed.
    const matches =
      node && expectation.on
        ? differs([nodeByRef(before, node.ref ?? '') ?? locate(before, expectation.on)], [node])
        : differs(scopesOf(expectation, past), scopes) || (expectation.in === undefined && before.url !== state.url);
    return { matches, seen: matches ? 'it changed' : 'it did not change' };
  },
};

/** A dialog that the page draws itself counts as one that the browser shows. */
function openedDialog(history: History): PageEvent[] {
  const [before, { root }] = [history.at(-2)?.state.root, lastOf(history).state];
  const opened = root.role.endsWith('dialog') && before && (before.role !== root.role || before.name !== root.name);
  return opened ? [{ kind: 'dialog', text: linesOf(root).join(' ') }] : [];
}

function appearanceOf(nodes: (PageNode | undefined)[]): string {
  const lasting = nodes.map((node) => node && withoutNotices(node));
  return JSON.stringify(lasting, (key, value) => (UNSTEADY_FIELDS.includes(key) ? undefined : value));
}
