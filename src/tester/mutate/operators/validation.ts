// A form takes a value that it should refuse. No server is made to do that: the page view is changed as if it had.

import type { PageNode } from '../../../schema/page.ts';
import { nodeByRef } from '../../../schema/page-tree.ts';
import { fold } from '../../../utils/text.ts';
import type { Moment } from '../../expect/content.ts';
import { type Control, controlsOn } from '../controls.ts';
import { editedMoment } from '../tree.ts';
import type { Operator, Trace, ViewChange } from '../types.ts';
import { type Use, usesOf } from '../uses.ts';
import { commits, siteAt } from './actions.ts';
import { errorsOf, withoutErrors } from './messages.ts';

const TYPES_WITH_A_FORMAT = ['email', 'url', 'tel', 'number', 'date', 'time', 'datetime-local'];

/** Whether the markup says that some value of the field is wrong. */
function hasRule({ place: { node } }: Control): boolean {
  const { type = 'select', required, pattern } = node.field ?? {};
  if (type === 'select' || node.states?.some((state) => state === 'readonly' || state === 'disabled')) return false;
  return required === true || pattern !== undefined || TYPES_WITH_A_FORMAT.includes(type);
}

export const missingValidation: Operator = {
  sitesOn: (state) =>
    controlsOn(state).flatMap((field) => {
      const { label, submit } = field;
      if (!submit || !commits(submit) || !hasRule(field)) return [];
      const description = `Pressing ${submit.label} can accept a bad or missing ${label}`;
      return siteAt(field, description, `Pressing ${submit.label} refuses each kind of bad ${label}, and says why.`);
    }),

  reach(key, trace) {
    const refusals = usesOf(trace).flatMap((use) => {
      const blamed = use.isChecked && use.result === 'refused' ? fieldsAtFault(use, trace) : [];
      const field = blamed.find((one) => one.key === key);
      return field ? [{ use, field, others: blamed.filter((one) => one !== field) }] : [];
    });
    if (refusals.length === 0) return {};
    const changes = refusals.map(({ use, field, others }) =>
      others.length === 0 ? accepting(use, trace) : excusing(use, field),
    );
    return { view: (moment, index) => changes.reduce((changed, change) => change(changed, index), moment) };
  },
};

const names = ({ name }: Control, text: string): boolean => fold(text).includes(fold(name));

/** The fields that the app marks or names in its error or, failing that, an empty required one or the last to be filled. */
function fieldsAtFault(use: Use, trace: Trace): Control[] {
  const fields = use.buttons[0]?.fields ?? [];
  const said = [...errorsOf(use), ...use.after.events.map(({ text }) => text)];
  const marked = fields.filter(({ place }) =>
    nodeByRef(use.after.state, place.node.ref ?? '')?.states?.includes('invalid'),
  );
  const named = fields.filter((field) => said.some((text) => names(field, text)));
  const empty = fields.filter(({ place: { node } }) => node.field?.required && !node.value?.trim());
  const last = usesOf(trace).findLast(({ position, control }) => position <= use.position && control?.kind === 'field');
  const filledLast = fields.filter(({ key }) => key === last?.control?.key);
  return [marked, named, empty.slice(0, 1), filledLast].find((some) => some.length > 0) ?? [];
}

/** The form is still refused for its other fields, so only this one's error goes. */
function excusing(use: Use, field: Control): ViewChange {
  const own = errorsOf(use).filter((line) => names(field, line));
  const edit = (node: PageNode): PageNode | null | undefined => {
    if (node.role === 'text' && own.includes(node.name)) return null;
    if (node.ref !== field.place.node.ref || !node.states?.includes('invalid')) return undefined;
    return { ...node, states: node.states.filter((state) => state !== 'invalid') };
  };
  return (moment, index) => {
    if (index !== use.index) return moment;
    const events = moment.events.filter(({ text }) => !own.includes(text));
    return { ...editedMoment(moment, edit), events };
  };
}

/** No error is shown, the form's dialog closes, and from then on every page shows the words that were made up for it. */
function accepting(use: Use, { history }: Trace): ViewChange {
  const [button] = use.buttons;
  const hasDialog = ({ state }: Moment): boolean =>
    state.behind !== undefined && controlsOn(state).some(({ key }) => key === button?.key);
  const entered = (button?.fields ?? []).flatMap(({ place: { node } }) =>
    node.value?.includes('{{') ? { role: 'text', name: node.value } : [],
  );
  const silence = withoutErrors([use], errorsOf(use));
  return (moment, index) => {
    if (index < use.index) return moment;
    const { state, ...rest } = index === use.index ? silence(moment, index) : moment;
    const isClosed = history.slice(use.index, index + 1).every(hasDialog);
    const page = (isClosed && state.behind) || state.root;
    const root = { ...page, children: [...(page.children ?? []), ...entered] };
    return { ...rest, state: { ...state, root, behind: isClosed ? undefined : state.behind } };
  };
}
