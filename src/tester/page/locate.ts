import { StepError } from '../../schema/errors.ts';
import type { PageNode, PageState } from '../../schema/page.ts';
import { holds, isLine, walk } from '../../schema/page-tree.ts';
import { areCompatible, fits, isRecord } from '../../schema/roles.ts';
import type { ActionKind, Target } from '../../schema/step.ts';
import { NEAR_SEPARATOR } from '../../schema/steps/target.ts';
import { fold } from '../../utils/text.ts';
import { stableName, withoutCount } from './phrases.ts';
import { contextOf, hasPhrase, isNear, ownLeaves, type Place, placesOf, recordOf, titlesOf } from './places.ts';
import { locateText } from './plain-text.ts';

const MAX_PHRASES = 3;
const MAX_RECORD_LEAVES = 12;
const WRAPPERS = ['form', 'search'];
const SETS_APART = ['banner', 'navigation', 'contentinfo', 'complementary'];

/**
 * The shortest description that finds this control again, on another day and with other data around it. `typed` is the text that the
 * check has entered so far: a record that shows some of it is known by that too, since a later run may find the records
 * of earlier ones beside its own. Throws `StepError` when the top layer has no such ref.
 */
export function describe(state: PageState, ref: string, typed: string[] = []): Target {
  const places = placesOf(state.root);
  const place = places.find(({ node }) => node.ref === ref);
  if (!place) throw new StepError('gone', `There is no ${ref} on the page now.`);
  const { node, within } = place;
  const base: Target = {
    role: node.role,
    name: lastingName(place, places),
    ...(node.via && { via: node.via }),
    ...(within && { within }),
  };
  const near = recordPhrases(place, typed);
  let matches = narrow(likeOf(places, base), near);
  for (const phrase of contextOf(place).slice(0, 20)) {
    if (matches.length === 1 || near.length === MAX_PHRASES) break;
    const fewer = narrow(matches, [...near, phrase]);
    if (fewer.length === matches.length || !fewer.includes(place)) continue;
    near.push(phrase);
    matches = fewer;
  }
  const target = { ...base, ...(near.length > 0 && { near: near.join(NEAR_SEPARATOR) }) };
  if (matches.length === 1) return target;
  const counted = { ...target, name: node.name };
  return matchesOf(places, counted).length === 1 ? counted : { ...target, nth: matches.indexOf(place) };
}

/** A tab's name without its count, unless the number is what tells it from another, as in "4 stars" and "5 stars". */
function lastingName({ node }: Place, places: Place[]): string {
  const bare = withoutCount(node);
  const isRival = (other: PageNode): boolean => other !== node && (withoutCount(other) ?? other.name) === bare;
  return bare && !places.some((other) => isRival(other.node)) ? bare : stableName(node.name);
}

function recordPhrases(place: Place, typed: string[]): string[] {
  const record = recordOf(place) ?? place.ancestors.map(({ node }) => node).find(couldBeOnlyRecord);
  const titles = record ? titlesOf(record) : [];
  const entered = typed.map(fold).filter((text) => text.length > 3);
  const own = titles.find((phrase) => entered.some((text) => holds(fold(phrase), text)));
  return [...new Set([titles[0], own])].filter((phrase) => phrase !== undefined);
}

/** A list of one looks like any box. One that is small and has nothing to fill in is taken for a record. */
function couldBeOnlyRecord(node: PageNode): boolean {
  if (node.role !== 'card') return false;
  const inner = [...walk(node)].slice(1);
  return inner.length <= MAX_RECORD_LEAVES && !inner.some((part) => isRecord(part) || fits(part, 'fill'));
}

/** The one control that the target means, or nothing when none or several fit. */
export function locate(state: PageState, target: Target): PageNode | undefined {
  const matches = matchesOf(placesOf(state.root), target);
  if (matches.length === 0) return locateText(state, target);
  return target.nth === undefined && matches.length > 1 ? undefined : matches[target.nth ?? 0]?.node;
}

/** A control that had no landmark may since have been wrapped in a form. It is not the one in the header's form. */
function matchesOf(places: Place[], target: Target): Place[] {
  const inPlace = narrow(likeOf(places, target), phrasesOfTarget(target));
  if (inPlace.length > 0 || target.within) return inPlace;
  const wrapped = places.filter(({ ancestors }) => ancestors.every(({ node }) => !SETS_APART.includes(node.role)));
  return WRAPPERS.flatMap((within) => narrow(likeOf(wrapped, { ...target, within }), phrasesOfTarget(target)));
}

/** A name that was recorded with its count needed it, so only then must the count agree. */
function likeOf(places: Place[], { role, name, within }: Target): Place[] {
  const isWanted = (other = ''): boolean => fold(other) === fold(name);
  // An option is always in a list, and a menu item in a menu, so a target need not say so.
  const isInPlace = (landmark: string | undefined): boolean =>
    landmark === within || (within === undefined && landmark === ownerOf(role));
  const alike = places.filter((place) => place.node.role === role && isInPlace(place.within));
  const named = alike.filter(({ node }) =>
    [node.name, node.formerName ?? node.name].some((text) => isWanted(text) || isWanted(stableName(text))),
  );
  return named.length > 0 || name === '' ? named : alike.filter(({ node }) => isWanted(withoutCount(node)));
}

function ownerOf(role: string): string | undefined {
  return role === 'option' ? 'listbox' : role.startsWith('menuitem') ? 'menu' : undefined;
}

function phrasesOfTarget({ near }: Target): string[] {
  return near?.split(NEAR_SEPARATOR) ?? [];
}

/** The places that are near the phrases. A record titled by the first beats one that only mentions it. */
function narrow(places: Place[], phrases: string[]): Place[] {
  const [title] = phrases;
  if (title === undefined) return places;
  const near = places.filter((place) => isNear(place, phrases));
  const titled = near.filter((place) => {
    const record = recordOf(place);
    return !record || hasPhrase(titlesOf(record).slice(0, 1), title);
  });
  return titled.length > 0 ? titled : near;
}

/** The controls that could be the target under another name: of a compatible role, in its landmark and record. */
export function peersOf(state: PageState, target: Target): PageNode[] {
  const phrases = phrasesOfTarget(target);
  const peers = placesOf(state.root).filter(
    (place) =>
      place.within === target.within &&
      areCompatible(place.node.role, target.role) &&
      (phrases.length > 0 || !recordOf(place)),
  );
  return narrow(peers, phrases).map(({ node }) => node);
}

/**
 * The controls that best fit a name as a person would give it, all of them if several fit equally well. `in` is text
 * of the control's row, card or section.
 */
export function findByName(
  state: PageState,
  name: string,
  options: { kind?: ActionKind; in?: string } = {},
): PageNode[] {
  const { kind, in: text } = options;
  const wanted = fold(stableName(name));
  const scored = placesOf(state.root).flatMap((place) => {
    const likeness = likenessOf(place.node, fold(name), wanted);
    const distance = likeness === undefined || !text ? 0 : distanceTo(place, fold(text));
    if (likeness === undefined || distance === undefined) return [];
    const misfit = kind && !fits(place.node, kind) ? 1 : 0;
    const partial = likeness >= PARTIAL ? 1 : 0;
    // Anything can be clicked, so there an exact name counts for more than the role. Only a field can be filled.
    const rank = kind && fits({ role: 'button', name: '' }, kind) ? [partial, misfit] : [misfit, partial];
    return [{ node: place.node, score: [...rank, distance, likeness].reduce((sum, part) => sum * 1000 + part) }];
  });
  const best = scored.reduce((least, { score }) => Math.min(least, score), Number.POSITIVE_INFINITY);
  return scored.filter(({ score }) => score === best).map(({ node }) => node);
}

const PARTIAL = 3;

/** Lower is better. A select with no label is known by the choice that it shows. */
function likenessOf(node: PageNode, exact: string, wanted: string): number | undefined {
  const shown = node.role === 'combobox' && !node.name ? node.value : undefined;
  const name = fold(stableName(node.name));
  const hint = fold(node.field?.placeholder ?? shown ?? '');
  const isNamed = name === wanted || fold(stableName(node.formerName ?? '')) === wanted;
  const tests = [fold(node.name) === exact, isNamed, hint === wanted, holds(name, wanted), holds(hint, wanted)];
  return wanted !== '' && tests.includes(true) ? tests.indexOf(true) : undefined;
}

/** How many groups out the text is, never counting other records. A whole line is closer than part of one. */
function distanceTo(place: Place, text: string): number | undefined {
  for (const [index, { node }] of place.ancestors.entries()) {
    if (node.role === 'page' || node.role === 'main') break;
    const lines = [node, ...ownLeaves(node).filter(isLine)].map(({ name }) => fold(name));
    if (lines.includes(text)) return index * 2;
    if (holds(lines.join(' '), text)) return index * 2 + 1;
  }
  return contextOf(place).some((phrase) => holds(fold(phrase), text)) ? place.ancestors.length * 2 : undefined;
}
