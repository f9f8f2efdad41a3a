import type { PageNode, PageState } from '../../../schema/page.ts';
import { walk } from '../../../schema/page-tree.ts';
import { clip } from '../../../utils/text.ts';
import { phrasesOf, stableName } from '../../page/phrases.ts';
import { type Place, placesOf, recordOf } from '../../page/places.ts';
import { about, does } from '../words.ts';
import { type Input, inputOf } from './fields.ts';

/** Fields and the button that sends them, whether or not the app uses a form element. */
export interface Form {
  button: PageNode;
  /** The smallest part of the page that holds them. */
  scope: PageNode;
  /** In reading order. A step of a wizard may have none. */
  inputs: Input[];
  /** The fields belong to an "Add" beside them, and the button only goes on to the next step. */
  skipsFields?: boolean;
  /** Its heading, or failing that its button. */
  title: string;
}

const BOXES = ['form', 'dialog', 'alertdialog'];

export function formsOn({ root }: PageState): Form[] {
  const buttons = placesOf(root).filter(({ node }) => sends(node));
  const forms = buttons.flatMap((place) => {
    const form = formOf(place, buttons);
    const record = recordOf(place);
    // A record's own button, such as "Complete", does not send the fields that stand above the list.
    const isApart = record && !BOXES.includes(form.scope.role) && ![...walk(record)].some(inputOf);
    // A wizard's step may be drawn as a card.
    const isStep = does.advance(place.node.name) && buttons.filter(({ node }) => does.advance(node.name)).length === 1;
    return isApart && !isStep ? [] : [form];
  });
  // Of the buttons that send the same fields, such as "Save draft" and "Publish", the last is the main one.
  return forms.flatMap((form) => {
    const { inputs, button, scope } = form;
    const [first] = inputs;
    if (!first)
      return does.advance(button.name) || (BOXES.includes(scope.role) && does.commit(button.name)) ? [form] : [];
    const rivals = forms.filter((rival) => rival.inputs[0]?.node === first.node);
    if ((rivals.findLast((rival) => !does.add(rival.button.name)) ?? rivals.at(-1)) !== form) return [];
    const takesThem = (rival: Form): boolean =>
      rival !== form && does.add(rival.button.name) && rival.inputs.length === inputs.length;
    return [{ ...form, skipsFields: does.advance(button.name) && rivals.some(takesThem) }];
  });
}

function sends({ role, name, states, children }: PageNode): boolean {
  if (role !== 'button' || children || does.destroy(name) || does.look(name)) return false;
  if (does.retreat(name) || name.length > 40) return false;
  return (
    states?.includes('submit') === true || [does.commit, does.add, does.advance, does.signIn].some((it) => it(name))
  );
}

function formOf({ node: button, ancestors }: Place, buttons: Place[]): Form {
  const groups = ancestors.map(({ node }) => node);
  const isAdder = does.add(button.name) && !button.states?.includes('submit');
  const box = groups.find(({ role }) => BOXES.includes(role));
  const before = (group: PageNode): PageNode[] => {
    const nodes = [...walk(group)];
    return nodes.slice(0, nodes.indexOf(button));
  };
  const nearest = groups.find((group) => group === box || before(group).some(inputOf));
  const isLast = (group: PageNode): boolean => [...walk(group)].findLast(sends) === button;
  const scope = (box && (!isAdder || isLast(box)) ? box : nearest) ?? groups.at(-1) ?? button;
  const nodes = before(scope);
  const isWhole = scope === box && (!isAdder || isLast(box));
  // The fields of an "Add" begin after the rows that are there. With no box, fields also end at a heading or a button.
  const ends = (node: PageNode): boolean => {
    if (isAdder && node.role === 'button' && does.destroy(node.name)) return true;
    const isSender = buttons.some((place) => place.node === node);
    return !isWhole && (isAdder ? isSender || node.role === 'heading' : isSender && does.commit(node.name));
  };
  const own = nodes.slice(nodes.findLastIndex(ends) + 1);
  const inputs = own.flatMap((node) => inputOf(node) ?? []);
  return { button, scope, inputs, title: titleOf(groups, inputs[0]?.node ?? button) ?? stableName(button.name) };
}

function titleOf(groups: PageNode[], first: PageNode): string | undefined {
  const dialog = groups.find(({ role }) => role === 'dialog');
  return titleAbove(dialog ?? groups.at(-1) ?? first, first);
}

/** The title of a dialog, or the last heading of a page before the node. */
export function titleAbove(root: PageNode, node: PageNode): string | undefined {
  const nodes = [...walk(root)];
  const headings = nodes.slice(0, nodes.indexOf(node)).filter(({ role }) => role === 'heading');
  const title = root.role === 'dialog' ? root.name || headings[0]?.name : headings.at(-1)?.name;
  const [lasting] = phrasesOf(title ?? '');
  return lasting && clip(lasting, 60);
}

/** Whether the form is there to make something new. What exists, an account's password included, is not a probe's to change. */
export function makesNew(form: Form, opener = ''): boolean {
  const { title, button, inputs, scope } = form;
  if (isEditor(form, opener) || does.reachFar(`${title} | ${button.name} | ${opener}`)) return false;
  if (inputs.some(({ kind }) => kind === 'password')) return does.signUp(button.name);
  if (inputs.some(({ kind }) => kind !== 'choice') || (inputs.length > 0 && BOXES.includes(scope.role))) return true;
  // With nothing to type, only a button that waits for a choice is known to start something.
  const waits = button.states?.includes('disabled') === true;
  return waits && (does.advance(button.name) || about.booking(`${title} | ${button.name}`));
}

function isEditor({ title, button, inputs, scope }: Form, opener: string): boolean {
  // The button that has just added these fields would only add more.
  if (
    does.add(button.name) &&
    opener === button.name &&
    !button.states?.includes('submit') &&
    !BOXES.includes(scope.role)
  )
    return true;
  const texts = inputs.filter(({ kind }) => kind === 'text' || kind === 'prose');
  if (does.add(button.name) && texts.every(({ node }) => !node.value)) return false;
  const isFilled =
    texts.length > 0 && texts[0]?.node.value !== '' && texts.every(({ node, kind }) => node.value || kind === 'prose');
  // The fields above an "Add" may be the last row of a list that is saved as it is typed in.
  const isRow = does.add(button.name) && !button.states?.includes('submit') && !!texts[0]?.node.value;
  return does.edit(`${title} ${button.name} ${opener}`) || isRow || (isFilled && /save|保存/i.test(button.name));
}
