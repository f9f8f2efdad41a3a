// Faults in what the app says about an action.

import type { EventKind, PageNode } from '../../../schema/page.ts';
import { linesOf, walk } from '../../../schema/page-tree.ts';
import { isNotice } from '../../../schema/roles.ts';
import type { Moment } from '../../expect/content.ts';
import { does, says } from '../../probes/words.ts';
import { type Control, controlsOn, isQuery } from '../controls.ts';
import { editedMoment } from '../tree.ts';
import type { Operator, ViewChange } from '../types.ts';
import type { Use } from '../uses.ts';
import { commits, labelWithForm, pressesOf, siteAt } from './actions.ts';

const DISABLED = 'disabled ';
const MAX_LINES_OF_A_MESSAGE = 6;

const isDisabled = ({ place }: Control): boolean => place.node.states?.includes('disabled') ?? false;

export const missingRefusal: Operator = {
  sitesOn: (state) =>
    controlsOn(state).flatMap((control) => {
      if (control.kind !== 'button' || does.look(control.name)) return [];
      const label = labelWithForm(control);
      const isPaging = does.retreat(control.name) || /^(?:next|first|last|下一页|上一页)/i.test(control.name);
      const enabled = siteAt(
        control,
        `A user can press ${label} where it should be disabled`,
        `Where ${label} must not be used, it is disabled.`,
      );
      const silent = siteAt(
        control,
        `Pressing ${label} can refuse bad input with no error message`,
        `Pressing ${label} refuses bad input with a message that says what is wrong.`,
      );
      const takesText = control.fields.some((field) => field.place.node.role !== 'combobox' && !isQuery(field));
      return [
        ...(isDisabled(control) && !isPaging ? [{ ...enabled, key: DISABLED + control.key }] : []),
        ...(takesText ? [silent] : []),
      ];
    }),

  reach(key, trace) {
    if (key.startsWith(DISABLED))
      return { view: enabling(key.slice(DISABLED.length), pressesOf(key.slice(DISABLED.length), trace)) };
    const refusals = pressesOf(key, trace).filter(({ result }) => result === 'refused');
    if (refusals.length === 0) return {};
    return { view: withoutErrors(refusals, refusals.flatMap(errorsOf)) };
  },
};

/** The lines with which the app refused an action. */
export function errorsOf(use: Use): string[] {
  return use.lines.length > MAX_LINES_OF_A_MESSAGE ? noticesOf(use) : use.lines;
}

export function withoutErrors(refusals: Use[], lines: string[]): ViewChange {
  return silencing(refusals, lines, ['notice', 'validation', 'dialog']);
}

export const missingMessage: Operator = {
  sitesOn: (state) =>
    controlsOn(state)
      .filter(commits)
      .map((button) => {
        const label = labelWithForm(button);
        return siteAt(button, `Pressing ${label} can show no confirmation`, `Pressing ${label} shows a confirmation.`);
      }),

  reach(key, trace) {
    const done = pressesOf(key, trace).filter(({ result, after }) => result === 'done' && after.reacted);
    const confirmed = done.filter((use) => confirmationsOf(use).length > 0);
    if (confirmed.length === 0) return { noEffect: done.length > 0 };
    return { view: silencing(confirmed, confirmed.flatMap(confirmationsOf), ['notice']) };
  },
};

function noticesOf({ after, lines }: Use): string[] {
  const boxed = [...walk(after.state.root)].filter(isNotice).flatMap(linesOf);
  const spoken = after.events.filter(({ kind }) => kind === 'notice').map(({ text }) => text);
  return [...boxed.filter((line) => lines.includes(line)), ...spoken];
}

function confirmationsOf(use: Use): string[] {
  return [...noticesOf(use), ...(use.lines.length > MAX_LINES_OF_A_MESSAGE ? [] : use.lines.filter(says.success))];
}

/** Takes away the events of these actions and, from the first of them on, these lines and the marks on bad fields. */
function silencing(uses: Use[], lines: string[], kinds: EventKind[]): ViewChange {
  return (moment, index) => {
    if (index < (uses[0]?.index ?? 0)) return moment;
    const quiet = editedMoment(moment, (node) => {
      if (node.role === 'text' && lines.includes(node.name)) return null;
      return kinds.includes('validation') ? without(node, 'invalid') : undefined;
    });
    if (!uses.some((use) => use.index === index)) return quiet;
    return { ...quiet, refused: undefined, events: moment.events.filter(({ kind }) => !kinds.includes(kind)) };
  };
}

function enabling(key: string, presses: Use[]): ViewChange {
  return (moment, index): Moment => {
    const nodes = controlsOn(moment.state).flatMap((control) => (control.key === key ? control.place.node : []));
    const enabled = editedMoment(moment, (node) => (nodes.includes(node) ? without(node, 'disabled') : undefined));
    return moment.refused && presses.some((use) => use.index === index) ? { ...enabled, refused: undefined } : enabled;
  };
}

function without(node: PageNode, state: 'invalid' | 'disabled'): PageNode | undefined {
  return node.states?.includes(state) ? { ...node, states: node.states.filter((one) => one !== state) } : undefined;
}
