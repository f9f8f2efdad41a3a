import type { PageNode, PageState } from '../../schema/page.ts';
import type { Target } from '../../schema/step.ts';
import { digest } from '../../utils/digest.ts';
import { fold } from '../../utils/text.ts';
import { locate, peersOf } from '../page/locate.ts';
import { UNIQUE_WORD } from '../values.ts';

const SELF = '*';
const MAX_PEERS = 60;

/** The controls beside a target, in order, each as three characters, with `*` for the target. */
export function peersDigest(state: PageState, target: Target): string {
  const self = locate(state, target);
  return steadyPeers(state, target)
    .map((peer) => (peer === self ? SELF : tagOf(peer)))
    .join(' ');
}

export interface Successors {
  /** Controls beside the lost one's place that were not there when it was recorded. */
  candidates: PageNode[];
  /** The one candidate, when it stands in the very place of the lost control and nothing else differs. */
  inPlace?: PageNode;
}

/** What a lost control may have become. A control that already stood beside it is never a candidate. */
export function successorsOf(state: PageState, target: Target, recorded: string | undefined): Successors {
  if (!recorded?.includes(SELF)) return { candidates: [] };
  const known = new Set(recorded.split(' '));
  const peers = steadyPeers(state, target);
  const candidates = peers.filter((peer) => !known.has(tagOf(peer)));
  const [only] = candidates;
  const isInPlace = peers.map((peer) => (peer === only ? SELF : tagOf(peer))).join(' ') === recorded;
  return isInPlace && only?.role === target.role ? { candidates, inPlace: only } : { candidates };
}

function steadyPeers(state: PageState, target: Target): PageNode[] {
  return peersOf(state, target)
    .filter(({ name }) => !UNIQUE_WORD.test(name))
    .slice(0, MAX_PEERS);
}

function tagOf({ name, formerName = name }: PageNode): string {
  return digest(fold(formerName).replace(/[^\p{L}]/gu, '')).slice(0, 3);
}
