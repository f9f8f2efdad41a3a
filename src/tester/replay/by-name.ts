// Finds the controls of a step that a person wrote, by their visible names.

import { distance } from 'fastest-levenshtein';
import { StepError } from '../../schema/errors.ts';
import type { PageNode, PageState } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { fits } from '../../schema/roles.ts';
import { type ActionKind, isAction, type Step, type Target } from '../../schema/step.ts';
import { ANY_ROLE, describeTarget } from '../../schema/steps/target.ts';
import { fold } from '../../utils/text.ts';
import type { Attempt } from '../attempt.ts';
import { findByName, locate } from '../page/locate.ts';
import { stableName } from '../page/phrases.ts';
import { placesOf } from '../page/places.ts';

const MAX_LISTED = 5;

/** The actions that suit the same controls as another one does, or any control. */
const SEARCHED_AS: Partial<Record<ActionKind, ActionKind>> = {
  fillEmailCode: 'fill',
  fillTotp: 'fill',
  press: undefined,
};

interface Search {
  kind?: ActionKind;
  /** Take part of a name, and the first of several controls, as logins always have. */
  lenient?: boolean;
}

/** The step with its controls as a recording names them, or nothing for an optional one that is not there. */
export async function findControls(
  attempt: Attempt,
  step: Step,
  { lenient }: Pick<Search, 'lenient'> = {},
): Promise<Step | undefined> {
  if (!step.on) return step;
  if (!isAction(step)) {
    const kind = step.expect === 'value' ? 'fill' : step.expect === 'options' ? 'select' : undefined;
    const on = await findControl(attempt, { ...step.on, near: step.on.near ?? step.in }, { kind, lenient });
    return { ...step, on };
  }
  const search = { kind: step.do in SEARCHED_AS ? SEARCHED_AS[step.do] : step.do, lenient };
  if (step.optional && matching(attempt.state, attempt.dated(step.on), search).length === 0) return undefined;
  const on = await findControl(attempt, step.on, search);
  return step.to ? { ...step, on, to: await findControl(attempt, step.to, { lenient }) } : { ...step, on };
}

async function findControl(attempt: Attempt, wanted: Target, search: Search): Promise<Target> {
  const found = (): PageNode[] => matching(attempt.state, attempt.dated(wanted), search);
  await attempt.waitFor(wanted, () => found().length > 0);
  const nodes = found();
  const list = (some: PageNode[]): string =>
    some
      .slice(0, MAX_LISTED)
      .map(({ ref = '' }) => describeTarget(attempt.record(ref).on))
      .join('; ');
  const [first] = nodes;
  if (!first?.ref) {
    const near = nearMisses(attempt.state, wanted.name, search.kind);
    const advice = near.length > 0 ? ` The closest: ${list(near)}.` : '';
    throw new StepError('gone', `There is no ${describeTarget(wanted)} at ${attempt.state.url}.${advice}`);
  }
  if (nodes.length === 1 || search.lenient) return attempt.record(first.ref).on;
  const fix = 'Say which with "in", "role", "within" or "nth".';
  throw new StepError('unsupported', `${nodes.length} controls are named "${wanted.name}": ${list(nodes)}. ${fix}`);
}

function matching(state: PageState, wanted: Target, { kind, lenient }: Search): PageNode[] {
  const { name, role, within, near, nth } = wanted;
  // A step that was copied from a recording has all that the recording had.
  const recorded = role === ANY_ROLE ? undefined : locate(state, wanted);
  if (recorded) return [recorded];
  const allowed = placesOf(state.root)
    .filter((place) => (role === ANY_ROLE || place.node.role === role) && (!within || place.within === within))
    .filter(({ node }) => lenient || namesOf(node).includes(bare(name)));
  const nodes = findByName(withRefsOnly(state, new Set(allowed.map(({ node }) => node))), name, { kind, in: near });
  return nth === undefined ? likeliest(nodes, state, lenient) : nodes.slice(nth, nth + 1);
}

/** A header's link often has the same name as a form's button, and links to one address are as good as one. */
function likeliest(nodes: PageNode[], { root }: PageState, lenient = false): PageNode[] {
  if (nodes.every(({ href }) => href && href === nodes[0]?.href)) return nodes.slice(0, 1);
  const order = [...walk(root)];
  const lastField = order.findLastIndex(({ field }) => field);
  const submits = nodes.filter(({ states }) => states?.includes('submit'));
  const afterFields = nodes.filter(({ ref, field }) => !field && order.findIndex((it) => it.ref === ref) > lastField);
  const preferred = [submits, afterFields].find(({ length }) => length > 0) ?? nodes;
  const areOthersLinks = nodes.every((node) => preferred.includes(node) || node.role === 'link');
  return lenient || (areOthersLinks && preferred.every(({ role }) => role !== 'link')) ? preferred : nodes;
}

/** The page with the same text, in which only these nodes can be found. */
function withRefsOnly(state: PageState, nodes: Set<PageNode>): PageState {
  const copy = (node: PageNode): PageNode => ({
    ...node,
    ref: nodes.has(node) ? node.ref : undefined,
    children: node.children?.map(copy),
  });
  return { ...state, root: copy(state.root) };
}

const bare = (name: string): string => fold(stableName(name));

/** A tab or button often ends in a badge with a count. A select with no label is known by the choice that it shows. */
function namesOf({ name, formerName, role, value, field }: PageNode): string[] {
  const others = [formerName, field?.placeholder, role === 'combobox' && !name ? value : undefined];
  return [name, name.replace(/ \d+$/, ''), ...others].flatMap((text) => (text ? bare(text) : []));
}

/** The controls whose names are most like this one, those that suit the step first. */
function nearMisses({ root }: PageState, name: string, kind: ActionKind | undefined): PageNode[] {
  const wanted = bare(name);
  const gap = (other: string): number => {
    const edits = distance(wanted, other) / Math.max(wanted.length, other.length);
    return other.includes(wanted) || wanted.includes(other) ? edits / 2 : edits;
  };
  const scored = placesOf(root)
    .filter(({ node }) => node.name !== '')
    .map(({ node }) => ({ node, score: Math.min(...namesOf(node).map(gap)) + (kind && !fits(node, kind) ? 0.3 : 0) }));
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, 3)
    .map(({ node }) => node);
}
