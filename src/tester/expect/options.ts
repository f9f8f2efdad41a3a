import type { PageNode } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { quoted } from '../../schema/steps/kind.ts';
import { compareOptions } from '../../utils/matching/options.ts';
import { clip } from '../../utils/text.ts';
import type { Observation, Subject } from './subject.ts';

const OPEN_LISTS = [/^option$/, /^menuitem/];
const GROUPS = [/^radio$/, /^tab$/];
/** The page's reader keeps no more than this many options of a select. */
const MAX_READ_OPTIONS = 500;

export function observeOptions({ expectation, node, scopes, state }: Subject<'options'>): Observation {
  const { values, only, not } = expectation;
  const options = node ? optionsOf(node, state.root) : optionsIn(scopes);
  if (options.length === 0)
    return { matches: undefined, seen: 'no single list of options is shown: name it, or open it first' };
  const { missing, others } = compareOptions(options, values);
  const isPartial = node?.field?.options ? options.length >= MAX_READ_OPTIONS : state.virtualized;
  if (isPartial && (only || missing.length > 0)) return { matches: undefined, seen: 'only some options can be read' };
  const matches = not && !only ? missing.length < values.length : missing.length + (only ? others.length : 0) === 0;
  const lack = missing.length > 0 && !not ? `it lacks ${quoted(missing, ', ')}, and ` : '';
  return { matches, seen: `${lack}it offers ${clip(quoted(options, ', '), 300)}` };
}

function optionsOf({ field, states }: PageNode, root: PageNode): string[] {
  return field?.options ?? (states?.includes('expanded') ? namesOf([...walk(root)], OPEN_LISTS) : undefined) ?? [];
}

function optionsIn(scopes: PageNode[]): string[] {
  const nodes = scopes.flatMap((scope) => [...walk(scope)]);
  const selects = nodes.filter(({ role }) => role === 'combobox').map(({ field }) => field?.options ?? []);
  // With several, a select that failed to open could be judged by the tabs beside it.
  const [only = [], other] = [...selects, ...GROUPS.map((roles) => namesOf(nodes, [roles]))].filter(Boolean);
  return namesOf(nodes, OPEN_LISTS) ?? (other ? [] : only);
}

/** Of the first family of roles that is there, those that can be chosen. */
function namesOf(nodes: PageNode[], families: RegExp[]): string[] | undefined {
  return families
    .map((roles) => nodes.filter(({ role }) => roles.test(role)))
    .find(({ length }) => length > 0)
    ?.filter(({ states }) => !states?.includes('disabled'))
    .map(({ name }) => name);
}
