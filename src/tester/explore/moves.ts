import type { PageNode, PageState } from '../../schema/page.ts';
import { fits, isNotice, isRecord } from '../../schema/roles.ts';
import type { Action } from '../../schema/step.ts';
import { fold } from '../../utils/text.ts';
import { describe } from '../page/locate.ts';
import { phrasesOf } from '../page/phrases.ts';
import { ownLeaves, type Place, placesOf, recordOf } from '../page/places.ts';
import { type Feature, routeOf } from './feature.ts';
import type { Screen } from './map.ts';
import { isSafe, opensSomething, switchesRole } from './safety.ts';

/** One control for the explorer to try, on the screen where it was seen. */
export interface Move {
  from: Screen;
  action: Action;
  /** The lowest goes first. */
  cost: number;
  /** Shared by controls that stand side by side. */
  row: string;
  /** A link or a tab, which changes no data. */
  isNavigation: boolean;
  /** It is expected to lead to a screen of the spec's feature. */
  inFeature: boolean;
}

const PRESSED = ['button', 'link', 'tab', 'menuitem', 'clickable', 'card', 'row', 'listitem', 'article', 'combobox'];
const UNFINISHED = /^(draft|pending|submitted|in progress|草稿|待|进行中).{0,10}$/;
const COST_OF_A_STEP = 1.5;
/** What a move gains by being surely part of the feature, and loses by leading out of it. */
const FEATURE_BONUS = 4;
const DETOUR_COST = 6;
const MAX_MOVES_A_SCREEN = 40;
const MAX_ROLES = 3;
/** Up to this many cards side by side are taken for different roles or sections, and more for records of one kind. */
const MAX_SECTION_CARDS = 3;

/** The moves on a screen that are of a kind not yet in `kinds`, to which they are added. */
export function movesOn(from: Screen, kinds: Set<string>, feature: Feature): Move[] {
  const candidates = placesOf(from.state.root)
    .filter((place) => isWorthTrying(place, from))
    .map((place) => ({ place, promise: isRoleSwitch(place) ? 0.5 : feature.promiseOf(place, from) }))
    // A large site's menus come first on the page, and would use up a screen's moves.
    .sort((a, b) => Number(b.promise > 0) - Number(a.promise > 0));
  const moves: Move[] = [];
  for (const { place, promise } of candidates) {
    const inFeature = promise > 0;
    const kind = kindOf(place, from.state);
    // A link that led out of the feature under one name is tried again under a name that the spec uses.
    const known = inFeature ? `feature ${kind}` : kind;
    if (moves.length >= MAX_MOVES_A_SCREEN || kinds.has(known)) continue;
    kinds.add(kind).add(known);
    const { node } = place;
    const on = describe(from.state, node.ref ?? '');
    const roles = node.field?.options?.filter((option) => option !== node.value).slice(0, MAX_ROLES);
    const actions: Action[] = roles?.map((value) => ({ do: 'select', on, value })) ?? [{ do: 'click', on }];
    const isNavigation = node.role === 'tab' || routeOfLink(place) !== undefined;
    // A menu that opens in place may hold more of the feature, where a link that is named otherwise leaves it.
    const detour = DETOUR_COST + (feature.isFocused && isNavigation ? DETOUR_COST : 0);
    const relevance = inFeature ? -promise * FEATURE_BONUS : detour;
    const cost = costOf(place, isNavigation, from.state) + from.path.length * COST_OF_A_STEP + relevance;
    const row = rowOf(place, from);
    for (const action of actions) moves.push({ from, action, cost, row, isNavigation, inFeature });
  }
  return moves;
}

/** Another role shows the same feature from another side. */
function isRoleSwitch({ node }: Place): boolean {
  return node.role === 'option' || node.role === 'menuitemradio' || node.field?.options !== undefined;
}

function isWorthTrying(place: Place, { state, path }: Screen): boolean {
  const { node, within } = place;
  const isOut = node.states?.some((flag) => ['disabled', 'selected', 'current', 'new-tab', 'expanded'].includes(flag));
  if (isOut || within === 'status' || within === 'alert') return false;
  if (node.role === 'option' || node.role === 'menuitemradio') return switchesRole(node.name, path.at(-1)?.on?.name);
  if (node.field?.options) return switchesRole(node.name, ...node.field.options);
  if (!PRESSED.includes(node.role) || (node.field && node.field.type !== 'select')) return false;
  if (
    node.role !== 'tab' &&
    node.href !== undefined &&
    (!node.href.startsWith('/') || node.href === state.url || isAnchor(place))
  ) {
    return node.href.startsWith('javascript:') && isSafe(place);
  }
  return isSafe(place);
}

/** A jump within a page. A bare `#` is a script's button, `#/` starts a route, and so may any `#name` in the navigation. */
function isAnchor({ node, within }: Place): boolean {
  return within !== 'navigation' && /#[^/!]/.test(node.href ?? '');
}

function costOf(place: Place, isNavigation: boolean, { url }: PageState): number {
  const { node, within } = place;
  // A link that changes only the query sorts, filters or pages the same screen.
  if (node.href?.includes('?') && routeOf(node.href) === routeOf(url)) return 4;
  if (isNavigation) return within === 'contentinfo' ? 4 : 0;
  if (node.role === 'option' || switchesRole(node.name, node.value) || within === 'navigation') return 0.5;
  if (opensSomething(node.name) || isRecord(node) || within === 'menu') return 1;
  if (node.role === 'combobox') return 4;
  return recordOf(place) ? 3 : 2.5;
}

function rowOf({ node, ancestors }: Place, { path, state }: Screen): string {
  const siblings = ancestors.find((group) => group.node !== node)?.node.children ?? [];
  const before = siblings.slice(0, siblings.indexOf(node));
  const first = siblings[before.findLastIndex(({ role }) => role !== node.role) + 1];
  const isApart = opensSomething(node.name) && !isRecord(node);
  return JSON.stringify([path, state.url, isApart ? node.ref : first?.ref]);
}

/** Controls of one kind lead to screens of one kind, so one of them is sample enough. */
function kindOf(place: Place, state: PageState): string {
  const { node, within, ancestors } = place;
  const route = routeOfLink(place);
  const record = recordOf(place);
  if (route) return route + stageOf(record);
  const peers = ancestors.find((group) => group.node !== node)?.node.children?.filter(isRecord) ?? [];
  const isTitle = record?.name === node.name && (record !== node || peers.length > MAX_SECTION_CARDS);
  const name = isTitle ? '*' : record && record !== node ? node.name.replace(record.name, '') : node.name;
  const isEverywhere =
    within !== undefined && ['banner', 'navigation', 'contentinfo', 'complementary'].includes(within);
  return [isEverywhere ? '' : routeOf(state.url), within, node.role, wordsOf(name) || name.replace(/\d/g, '')].join(
    '|',
  );
}

/** The page of an unfinished record has controls that a finished one lacks, so each such stage is a kind. */
function stageOf(record: PageNode | undefined): string {
  const badges = record ? ownLeaves(record).filter(({ ref }) => !ref) : [];
  return badges.map(({ name }) => UNFINISHED.exec(fold(name))?.[1]).find(Boolean) ?? '';
}

function wordsOf(name: string): string {
  return fold(phrasesOf(name).join(' ')).replace(/\d+/g, '');
}

function routeOfLink(place: Place): string | undefined {
  const { href } = place.node;
  if (!href?.startsWith('/') || href.endsWith('#')) return undefined;
  // In a record, the last part of a longer path is that record's id even when it is a word.
  if (recordOf(place)) return routeOf(href).replace(/(?<=[^/#]\/)[^/]+$/, '*');
  return /\?\D*$/.test(href) ? href : routeOf(href);
}

/** What makes a screen what it is, whatever records it lists. A screen is new when its new traits weigh enough. */
export function traitsOf(state: PageState): { key: string; weight: number }[] {
  const weights = new Map([[routeOf(state.url), 2]]);
  const visit = (node: PageNode, record: PageNode | undefined): void => {
    if (isNotice(node)) return;
    const key = `${node.role} ${wordsOf(node.name)}`;
    if (fits(node, 'fill') || node.role === 'dialog' || node.role === 'alertdialog') weights.set(key, 2);
    else if (node.role === 'tabpanel') weights.set(key, 1);
    else if (!record && (node.ref || node.role === 'heading') && !isRecord(node)) weights.set(key, 1);
    else if (record && node.role === 'button' && !node.name.includes(record.name)) weights.set(key, 1);
    const several = (node.children ?? []).filter(isRecord).length > 1;
    for (const child of node.children ?? []) visit(child, several && isRecord(child) ? child : record);
  };
  visit(state.root, undefined);
  return [...weights].map(([key, weight]) => ({ key, weight }));
}
