// A page's fields and buttons, under keys that are the same for every record and on every host.

import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { fits, isRecord } from '../../schema/roles.ts';
import { cached } from '../../utils/cached.ts';
import { clip, fold, oneLine } from '../../utils/text.ts';
import { opensSomething } from '../explore/safety.ts';
import { phrasesOf, stableName } from '../page/phrases.ts';
import { type Place, placesOf, recordOf } from '../page/places.ts';
import { does, holds } from '../probes/words.ts';
import { isTestData } from './tree.ts';

export interface Control {
  kind: 'field' | 'button';
  key: string;
  /** As a sentence names it: `"Save"`, `a row's "Delete"`. */
  label: string;
  name: string;
  place: Place;
  inRecord: boolean;
  /** Of a field: the button that sends its form. */
  submit?: Control;
  /** Of a button: the fields that it sends. */
  fields: Control[];
}

const FORMS = ['form', 'search', 'dialog', 'alertdialog'];
const BUTTONS = ['button', 'tab', 'menuitem'];
const MAX_NAME_LENGTH = 40;

export const controlsOn = cached((state: PageState): Control[] => {
  const controls = placesOf(state.root).flatMap((place) => controlAt(place) ?? []);
  for (const field of controls.filter(({ kind }) => kind === 'field')) {
    field.submit = submitOf(field, controls);
    field.submit?.fields.push(field);
  }
  for (const control of controls) {
    // "Save" on one form is not "Save" on another, nor is "Title".
    const partner = control.submit ?? control.fields[0];
    const isConfirming = control.kind === 'button' && control.place.within === 'dialog';
    control.key = fold([control.kind, control.name, partner?.name ?? (isConfirming ? 'dialog' : '')].join('|'));
    if (isConfirming && !partner) control.label = `a dialog's ${control.label.replace(/^a row's /, '')}`;
  }
  return controls;
});

/** A fault in a form for a password could lock the account that the other checks use. */
export function takesPassword({ fields }: Control): boolean {
  return fields.some(({ place }) => place.node.field?.type === 'password');
}

export function isQuery({ name, place: { node, within } }: Control): boolean {
  return within === 'search' || node.role === 'searchbox' || holds.query(name);
}

function controlAt(place: Place): Control | undefined {
  const { node, within } = place;
  if (within === 'status' || within === 'alert' || within === 'listbox') return undefined;
  const record = isPicker(place) ? undefined : recordAround(place);
  const isToggle = fits(node, 'check');
  const takesValue = node.field !== undefined || fits(node, 'fill') || fits(node, 'slide') || isPicker(place);
  const isField = isToggle ? !record : takesValue;
  const whole = node.name || node.field?.placeholder || '';
  const name = nameOf(record && !isField ? whole.replace(record.name, ' ').replace(/["“] ["”]/, '') : whole);
  // Most links are a site's menus or its data. One such as "New issue" or "Delete" does a button's job.
  const isButtonLink = node.role === 'link' && !/\d/.test(whole) && (opensSomething(name) || isScripted(node, name));
  const isButton = isToggle || BUTTONS.includes(node.role) || isButtonLink;
  const isNameless = name === '' && !(isToggle && record);
  if (isNameless || isTestData(name) || !(isField || (isButton && !isRecord(node)))) return undefined;
  const quoted = name === '' ? node.role : node.via === 'icon' ? `"${name}" icon` : `"${name}"`;
  const label = record && !isField ? `a row's ${quoted}` : quoted;
  return { kind: isField ? 'field' : 'button', key: '', label, name, place, inRecord: !!record, fields: [] };
}

/** Whether a link does something, where others lead somewhere. */
export function isScripted({ href = '#' }: PageNode, name: string): boolean {
  return /#$|^javascript:/.test(href) || does.remove(name);
}

/** A form's drop-down list that has no role: it is open, or it heads a box in which its choice is shown. */
function isPicker({ node, within, ancestors: [box] }: Place): boolean {
  const headsBox = box?.node.role === 'card' && box.node.children?.[0] === node;
  return node.role === 'clickable' && within === 'form' && (headsBox || node.states?.includes('expanded') === true);
}

/** A list of one card looks like any box, so a card counts too if the control is named after it. */
function recordAround(place: Place): PageNode | undefined {
  const { node, ancestors } = place;
  const box = ancestors.find((group) => group.node !== node && isRecord(group.node))?.node;
  const record =
    recordOf(place) ?? (box?.name && node.name !== box.name && node.name.includes(box.name) ? box : undefined);
  // The rows of a form repeat too, and a row's own form has nothing to fill in.
  return record && ![...walk(record)].some((part) => part.role === 'textbox') ? record : undefined;
}

function nameOf(text: string): string {
  const words = phrasesOf(stableName(text).replace(/(?:^| )\d[\d,.]*(?= |$)/g, ' ')).join(' ');
  return clip(oneLine(words), MAX_NAME_LENGTH);
}

function submitOf(field: Control, controls: Control[]): Control | undefined {
  // A dialog's buttons often stand outside the form that it holds.
  const formOf = ({ place }: Control): PageNode | undefined =>
    place.ancestors.findLast(({ node }) => FORMS.includes(node.role))?.node;
  const form = formOf(field);
  const isButton = (control: Control): boolean => control.place.node.role === 'button' && formOf(control) === form;
  const commits = ({ name }: Control): boolean => does.commit(name) || does.add(name);
  const later = controls.slice(controls.indexOf(field) + 1);
  if (!form) {
    const next = later.find(({ kind }) => kind === 'button');
    return next && isButton(next) && commits(next) && !next.inRecord && !isQuery(field) ? next : undefined;
  }
  const buttons = controls.filter((control) => isButton(control) && !does.retreat(control.name));
  const submits = buttons.filter(({ place }) => place.node.states?.includes('submit'));
  const candidates = submits.length > 0 ? submits : buttons.filter(commits);
  return candidates.find((button) => later.includes(button)) ?? candidates.at(-1) ?? buttons.at(-1);
}
