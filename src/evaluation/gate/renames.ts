import type { Golden } from '../../schema/golden.ts';
import { count } from '../../utils/group.ts';
import { fold } from '../../utils/text.ts';

/** What is known of a spec's content. */
export interface SpecContent {
  name: string;
  plainText?: string;
  golden?: Golden | null;
  checks?: { text: string }[];
}

/** As in Git, a file is taken for a renamed one when at least half of the content is the same. */
const MIN_SIMILARITY = 0.5;

/** From the name of each renamed spec to its name in the baseline. */
export function findRenames(before: SpecContent[], now: SpecContent[]): Map<string, string> {
  const only = (side: SpecContent[], other: SpecContent[]): { name: string; texts: Set<string> }[] =>
    side
      .filter(({ name }) => !other.some((spec) => spec.name === name))
      .map((spec) => ({ name: spec.name, texts: textsOf(spec) }));
  const gone = only(before, now);
  const candidates = only(now, before).flatMap((added) =>
    gone.map(({ name, texts }) => {
      const shared = count([...texts], (text) => added.texts.has(text));
      return { from: name, to: added.name, shared, similarity: shared / Math.min(texts.size, added.texts.size) };
    }),
  );
  const renames = new Map<string, string>();
  for (const { from, to, similarity } of candidates.sort((a, b) => b.shared - a.shared)) {
    if (similarity >= MIN_SIMILARITY && !renames.has(to) && ![...renames.values()].includes(from))
      renames.set(to, from);
  }
  return renames;
}

function textsOf({ plainText = '', golden, checks = [] }: SpecContent): Set<string> {
  const entries = [...(golden?.items ?? []), ...checks].map(({ text }) => text);
  return new Set([...plainText.split('\n'), ...entries].map(fold).filter(Boolean));
}
