// Locators for what a person sees. Text is compared without regard to case or spacing.
import type { Locator, Page } from '@playwright/test';
import { addressHas } from '../../../utils/matching/address.ts';
import { anyPhrase, controlName, isLabel, loosely, phrasesInOrder } from '../../../utils/matching/phrases.ts';
import { engine } from './engines';
import { settings } from './settings';

type Scope = Page | Locator;
type Role = Parameters<Page['getByRole']>[0];

const LANDMARK = 'nav, header, footer, aside, form, dialog, [role=navigation], [role$=dialog]';
const CONTROLS = 'button link textbox searchbox spinbutton combobox checkbox radio switch slider tab menuitem option';
const UNLABELLED = ':is(input, select, textarea):not([aria-label], [aria-labelledby], [type=submit], label *)';
const LETTER = '[a-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7ff]';

const NOTE = '[(（\\[](?:\\d[\\d,.]*[k+]?|required|optional|必填|选填|可选)[)）\\]]';
const MARKS = `(?:[\\s*＊:：]|${NOTE})*`;
const COUNT = '\\d[\\d,.]*[k+]?';

export const phrase = (...texts: string[]): RegExp => anyPhrase(texts, settings);
export const inOrder = (...texts: string[]): RegExp => phrasesInOrder(texts, settings);

const withNotes = (name: string): string => loosely(name).replaceAll('\\s*', `(?:\\s|${NOTE})*`);

/** A control's whole name, with or without a mark such as "*", "(2)" or "(optional)". */
export const named = (name: string): RegExp => new RegExp(`^${MARKS}${withNotes(name)}${MARKS}$`, 'i');

/** The same for a link, button or tab, which may also have a badge with a count: "Inbox 3", "8 Closed". */
export function caption(name: string): RegExp {
  if (/\d/.test(name)) return named(name);
  return new RegExp(`^(?:${COUNT} )?${MARKS}${withNotes(name)}${MARKS}(?:${COUNT})?$`, 'i');
}

/** For `toHaveURL`. */
export function holding(...texts: string[]): (url: URL) => boolean {
  return ({ pathname, search, hash }) => texts.some((text) => addressHas(pathname + search + hash, text));
}

const pageOf = (scope: Scope): Page => ('page' in scope ? scope.page() : scope);

/** The modal dialog, even one that is only a box on a backdrop, or else any other. */
export const dialog = (page: Page): Locator => page.locator(engine('dialog'));
export const form = (page: Page): Locator => page.locator('form, [role=form]');

/** The modal dialog if one is open, else the page. */
export const top = (page: Page): Locator => page.locator(engine('top'));

/** The visible elements that show any of the texts. */
export const shown = (scope: Scope, ...texts: string[]): Locator =>
  scope.getByText(phrase(...texts)).filter({ visible: true });

/** The same outside toasts: one that repeats a record's name does not prove that the record is listed. */
export const listed = (scope: Scope, ...texts: string[]): Locator => shown(scope, ...texts).locator(engine('listed'));

/** Any of the texts, for a claim that one is there: "Close" is not found in "Closed", though "cancel" is in "cancelled". */
export const asIs = (...texts: string[]): RegExp =>
  new RegExp(texts.map((text) => anyPhrase([text], { ...settings, sameWord: isLabel(text) }).source).join('|'), 'i');

/** As `listed`, for a claim that a text is there. */
export const listedAsIs = (scope: Scope, ...texts: string[]): Locator =>
  scope
    .getByText(asIs(...texts))
    .filter({ visible: true })
    .locator(engine('listed'));

/** The rows or cards that hold the text, or else the sections. Of "Milk" and "Oat milk" in one list, "Milk" finds one. */
export function row(scope: Scope, text: string): Locator {
  const words = anyPhrase([text], { ...settings, wholeWords: true });
  return scope.locator(engine('row', words, new RegExp(`^${loosely(text)}$`)));
}

/** Of these controls, those in the row with this title, or under this text if they are in no row. */
export function near(controls: Locator, ...texts: string[]): Locator {
  // A long text is recorded cut.
  const whole = (text: string): RegExp =>
    new RegExp(`(?<!${LETTER}\\s*)${phrase(text).source}${text.length < 79 ? `(?!\\s*${LETTER})` : ''}`);
  return controls.locator(engine('near', ...texts.map(whole)));
}

/** What takes clicks but has no role, by its text. */
export const clickable = (scope: Scope, name: string): Locator => scope.locator(engine('clickable', caption(name)));

/** For `and`: the links that are not in the navigation, header, footer, a form or a dialog. */
export const inContent = (page: Page): Locator =>
  page.locator(`:is(a, [role=link]):is(:not(:is(${LANDMARK}) *), main header *)`);

/** The controls of a role. Of those that have no role, only the ones that show no words. */
const withRole = (scope: Scope, role: Role | 'clickable'): Locator =>
  role === 'clickable' ? scope.locator(engine('clickable', new RegExp(`^(?!.*${LETTER})`))) : scope.getByRole(role);

/** A control that has no name, by the name of its icon. */
export function icon(scope: Scope, role: Role | 'clickable', name: string): Locator {
  const spellings = new Set(['-', '_', '', ' '].map((joint) => JSON.stringify(name.replaceAll(' ', joint))));
  const selectors = ['class', 'data-icon', 'data-lucide', 'data-testid', 'src', 'href'].flatMap((attribute) =>
    [...spellings].map((spelling) => `[${attribute}*=${spelling} i]`),
  );
  const [all, marks] = [withRole(scope, role), pageOf(scope).locator(selectors.join(', '))];
  return role === 'clickable' ? all.filter({ has: marks }).or(all.and(marks)) : all.filter({ has: marks });
}

/** A control that has no name, by its title, id or the like. "first name" finds `firstName` and `first_name`. */
export function byAttribute(scope: Scope, role: Role | 'clickable', name: string): Locator {
  const joint = '[-_.:[\\]\\s]*';
  const words = loosely(name).replaceAll('\\s*', joint);
  return withRole(scope, role).locator(engine('attribute', new RegExp(`^${joint}${words}${joint}$`)));
}

/** A field whose label stands beside it and is not tied to it. */
export const beside = (scope: Scope, role: Role, label: string): Locator =>
  scope.getByRole(role).locator(engine('beside', named(label)));

/** The controls of any role, or of none, with a name like this. */
export function anyControl(scope: Scope, name: RegExp): Locator {
  const byRole = (CONTROLS.split(' ') as Role[]).map((role) => scope.getByRole(role, { name }));
  const fields = scope.locator('input, select, textarea, [contenteditable]').filter({ visible: true });
  const untied = scope.locator(UNLABELLED).filter({ visible: true }).locator(engine('beside', name));
  const others = [scope.getByLabel(name).and(fields), scope.getByPlaceholder(name).and(fields), untied];
  return [...byRole, ...others, scope.locator(engine('clickable', name))].reduce((all, some) => all.or(some));
}

/** The controls whose names hold any of the texts. */
export function controls(scope: Scope, ...texts: string[]): Locator {
  const byIcon = texts.map((text) => icon(scope, 'button', text).filter({ hasNotText: /\S/ }));
  return byIcon.reduce((all, some) => all.or(some), anyControl(scope, controlName(texts, settings)));
}

/** The controls that a person would call by this name. */
export const control = (scope: Scope, text: string): Locator =>
  anyControl(scope, caption(text)).filter({ visible: true });

/**
 * Of controls that share a name, the likeliest in the top layer: the first of links to one address, else a form's submit
 * button, else one that comes after the fields, since a header often repeats the name of a form's button.
 */
export async function pick(found: Locator): Promise<Locator> {
  const reachable = found.and(top(found.page()).locator('*'));
  await reachable.first().waitFor();
  const indexes = await reachable.evaluateAll((all) => {
    const address = all[0]?.getAttribute('href');
    if (address && all.every((it) => it.getAttribute('href') === address)) return [0];
    const fields = document.querySelectorAll('input:not([type=submit], [type=button]), select, textarea');
    const lastField = [...fields].findLast((it) => it.checkVisibility());
    const submits = all.filter((it) => (it as HTMLButtonElement).form && (it as HTMLButtonElement).type === 'submit');
    const afterFields = all.filter((it) => lastField?.compareDocumentPosition(it) === Node.DOCUMENT_POSITION_FOLLOWING);
    return ([submits, afterFields].find(({ length }) => length > 0) ?? all).map((it) => all.indexOf(it));
  });
  return indexes.map((index) => reachable.nth(index)).reduce((all, one) => all.or(one), reachable.nth(indexes[0] ?? 0));
}
