import type { PageNode } from '../../../schema/page.ts';
import { walk } from '../../../schema/page-tree.ts';
import { isRecord } from '../../../schema/roles.ts';
import { isSafe } from '../../explore/safety.ts';
import { type Place, placesOf, recordOf } from '../../page/places.ts';
import { about, does, holds } from '../words.ts';
import { inputOf } from './fields.ts';
import type { Form } from './find.ts';

const CHOSEN = ['button', 'clickable', 'card', 'radio', 'option'];

/** Consent, and one of each group of radio buttons or of many boxes, where none is ticked. */
export function boxesToTick(scope: PageNode | undefined): PageNode[] {
  const nodes = scope ? [...walk(scope)].filter(isUsable) : [];
  const unticked = (role: string, least: number): PageNode[] => {
    const group = nodes.filter((node) => node.role === role);
    return group.length < least || group.some(({ states }) => states?.includes('checked')) ? [] : group.slice(0, 1);
  };
  const consents = nodes.filter(
    ({ role, name, field }) => role === 'checkbox' && (field?.required || holds.consent(name)),
  );
  return [...new Set([...unticked('radio', 2), ...unticked('checkbox', 3), ...consents])];
}

/** The fourth star of the first rating, which is a row of buttons that says nothing of being unset. */
export function starToPress(scope: PageNode | undefined): PageNode | undefined {
  const isStar = (node: PageNode): boolean => node.role === 'button' && isUsable(node) && about.star(node.name);
  const rows = scope ? [...walk(scope)].map(({ children = [] }) => children.filter(isStar)) : [];
  return rows.find((stars) => stars.length >= 5)?.[3];
}

/**
 * What may enable a form's button: one of a row of like controls that is not in `tried`, such as days, slots or plans,
 * or else a button that adds a row of fields.
 */
export function nextChoice({ scope, button }: Form, tried: Set<string>): PageNode | undefined {
  const nodes = placesOf(scope)
    .filter((place) => isChoice(place, button))
    .map(({ node }) => node)
    .filter((node) => node !== button && !tried.has(shapeOf(node)));
  const rows = nodes.map((node) => nodes.filter((other) => shapeOf(other) === shapeOf(node)));
  // The first of a row is often today, or chosen already.
  const choice =
    rows.find((row) => row.length > 1 && !does.add(row[0]?.name ?? ''))?.[1] ??
    nodes.find(({ name }) => does.add(name));
  if (choice) tried.add(shapeOf(choice));
  return choice;
}

function isChoice(place: Place, sender: PageNode): boolean {
  const { node, within } = place;
  if (!CHOSEN.includes(node.role) || !isUsable(node) || inputOf(node)) return false;
  if (within !== undefined && within !== 'form' && within !== 'dialog') return false;
  if (node.children) return true;
  const acts = [does.destroy, does.retreat, does.commit, does.advance, does.edit].some((test) => test(node.name));
  // A record's buttons act on that record, but the card that holds the form's own button is a step of the form.
  const isInStep = place.ancestors.some((group) => isRecord(group.node) && [...walk(group.node)].includes(sender));
  const isFree = isInStep || !recordOf(place);
  return !acts && (does.add(node.name) || (isFree && isSafe({ node, within: undefined, ancestors: [] })));
}

/** "Mon 15" and "Tue 16" have one shape, and "9:00" another. */
function shapeOf({ role, name, children }: PageNode): string {
  const outline = name.replace(/\p{L}+(?: \p{L}+)*/gu, 'a').replace(/\d+/g, '0');
  return `${role} ${children ? 'record' : outline}`;
}

export function isUsable({ ref, states }: PageNode): boolean {
  return ref !== undefined && !states?.includes('disabled');
}

export function isSeat({ role, name }: Pick<PageNode, 'role' | 'name'>): boolean {
  return role === 'button' && /^(?:seat )?[a-z]?\d\d?$/i.test(name);
}
