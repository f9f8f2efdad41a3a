import type { Target } from '../../schema/step.ts';
import { ANY_ROLE, NEAR_SEPARATOR } from '../../schema/steps/target.ts';
import { filled, listOf, literal } from './code.ts';

/** Where Playwright's role would miss: a form needs a name to have one, and a dialog has two. */
const SCOPES = new Map([
  ['form', 'form(page)'],
  ['dialog', 'dialog(page)'],
]);
const ROWS = ['row', 'listitem', 'article'];
/** The roles whose names may have a count in them. */
const CAPTIONED = ['link', 'button', 'tab', 'menuitem', 'treeitem'];
/** Things that can be clicked and have no role of their own. */
const ROLELESS = ['clickable', 'card', 'text'];

/** The code of a Playwright locator for a control. */
export function locatorOf(target: Target): string {
  const isByName = target.role === ANY_ROLE && target.nth === undefined;
  return isByName ? `(await pick(${candidatesOf(target)}))` : candidatesOf(target);
}

/** The same without a wait. For a control that has only a name, it may find several. */
export function candidatesOf(target: Target): string {
  const { role, within, near, nth } = target;
  const landmark = within === undefined ? 'page' : (SCOPES.get(within) ?? `page.getByRole(${literal(within)})`);
  const found = controlOf(landmark, target);
  const control = near === undefined ? found : `near(${found}, ${listOf(near.split(NEAR_SEPARATOR))})`;
  // Menus often repeat the page's links.
  const apart = role === 'link' && within === undefined && near === undefined ? '.and(inContent(page))' : '';
  return control + apart + (nth === undefined ? '' : `.nth(${Number(nth)})`);
}

function controlOf(scope: string, { role, name, via }: Target): string {
  const text = filled(name);
  if (role === ANY_ROLE) return `control(${scope}, ${text})`;
  const kind = literal(ROLELESS.includes(role) ? 'clickable' : role);
  if (via === 'attribute') return `byAttribute(${scope}, ${kind}, ${text})`;
  if (via === 'placeholder') return `${scope}.getByPlaceholder(named(${text})).filter({ visible: true })`;
  if (via === 'icon') return `icon(${scope}, ${kind}, ${text})`;
  if (role === 'clickable') return `clickable(${scope}, ${text})`;
  if (ROLELESS.includes(role)) return `${scope}.getByText(named(${text})).filter({ visible: true })`;
  if (via === 'nearby') return `beside(${scope}, ${literal(role)}, ${text})`;
  if (ROWS.includes(role)) return `row(${scope}, ${text})`;
  const pattern = `${CAPTIONED.includes(role) ? 'caption' : 'named'}(${text})`;
  return `${scope}.getByRole(${literal(role)}${name === '' ? '' : `, { name: ${pattern} }`})`;
}
