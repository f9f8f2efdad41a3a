import { compareText, sum } from '../../utils/group.ts';
import { fold } from '../../utils/text.ts';

/** Below this cosine, a check matches nothing. */
const THRESHOLD = 0.125;
/** Below this cosine, a check gives way when another fits the same item far better: they share only a topic. */
const CERTAIN = 0.4;
const RIVAL_SHARE = 0.7;

/** A feature that more items share is too common to search by. This keeps the cost of a check the same in any golden. */
const MAX_POSTINGS = 64;
/** This many of a check's rarest features are searched for however common they are, so that it always has candidates. */
const RAREST = 3;
/** How many of the best candidates then get their exact cosine. */
const FINALISTS = 8;

const GRAM = 4;
const HAN = /(\p{sc=Han})/u;
const FILLER = new Set(
  `a an and are as at be been by can check ensure for from has have if in into is it its of on or should test that the
  their them then there these they this to user users verify was when which will with`.split(/\s+/),
);
const CHINESE_FILLER = /用户|可以|能够|应该|应当|验证|检查|是否|[的了]/g;

/** Pieces of words, so that inflections meet with no stemmer. A Chinese character is a word: near-synonyms share one. */
function features(text: string): Set<string> {
  const words = fold(text)
    .replace(CHINESE_FILLER, ' ')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .flatMap((run) => run.split(HAN))
    .filter((word) => word !== '' && !FILLER.has(word));
  const pieces = words.flatMap((word) =>
    Array.from({ length: Math.max(1, word.length + 3 - GRAM) }, (_, at) => ` ${word} `.slice(at, at + GRAM)),
  );
  return new Set(pieces);
}

interface Entry {
  id: string;
  features: Set<string>;
  /** The length of its vector. */
  length: number;
  /** Its cosine with the check that fits it best. */
  best: number;
}

/** For each of a checklist's texts, the id of the most similar item by TF-IDF cosine, or `null`. */
export function matchBySimilarity(
  texts: readonly string[],
  items: readonly { id: string; text: string }[],
): Map<string, string | null> {
  const checks = [...new Set(texts)].map((text) => ({ text, features: features(text) }));
  const entries = items.map(({ id, text }): Entry => ({ id, features: features(text), length: 0, best: 0 }));
  const all = [...checks, ...entries];
  const uses = new Map<string, number>();
  for (const each of all) for (const feature of each.features) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  const weights = new Map([...uses].map(([feature, count]) => [feature, Math.log(1 + all.length / count) ** 2]));
  const weight = (feature: string): number => weights.get(feature) ?? 0;
  const index = new Map<string, Entry[]>();
  for (const entry of entries) {
    entry.length = Math.sqrt(sum([...entry.features].map(weight)));
    for (const feature of entry.features) if (!index.get(feature)?.push(entry)) index.set(feature, [entry]);
  }

  const nearest = checks.map(({ text, features: own }) => {
    const length = Math.sqrt(sum([...own].map(weight)));
    const shared = [...own].map((feature) => ({
      feature,
      share: weight(feature) / length,
      postings: index.get(feature) ?? [],
    }));
    const cosines = cosinesOf(shared.filter(({ postings }) => postings.length > 0));
    for (const [entry, cosine] of cosines) entry.best = Math.max(entry.best, cosine);
    return { text, top: ranked(cosines)[0] };
  });

  return new Map(
    nearest.map(({ text, top }) => {
      if (!top) return [text, null];
      const [entry, cosine] = top;
      const needed = Math.min(CERTAIN, Math.max(THRESHOLD, entry.best * RIVAL_SHARE));
      return [text, cosine >= needed ? entry.id : null];
    }),
  );
}

/** A check's cosines with the items. In a golden of more than `MAX_POSTINGS` items, only with the likeliest. */
function cosinesOf(terms: { feature: string; share: number; postings: Entry[] }[]): Map<Entry, number> {
  const rarest = terms.toSorted((a, b) => a.postings.length - b.postings.length).slice(0, RAREST);
  const searched = terms.filter((term) => term.postings.length <= MAX_POSTINGS || rarest.includes(term));
  const cosines = new Map<Entry, number>();
  for (const { share, postings } of searched) {
    for (const entry of postings.slice(0, MAX_POSTINGS))
      cosines.set(entry, (cosines.get(entry) ?? 0) + share / entry.length);
  }
  if (terms.every(({ postings }) => postings.length <= MAX_POSTINGS)) return cosines;
  const exact = ({ features, length }: Entry): number =>
    sum(terms.map(({ feature, share }) => (features.has(feature) ? share / length : 0)));
  return new Map(
    ranked(cosines)
      .slice(0, FINALISTS)
      .map(([entry]) => [entry, exact(entry)]),
  );
}

function ranked(cosines: Map<Entry, number>): [Entry, number][] {
  return [...cosines].sort((a, b) => b[1] - a[1] || compareText(a[0].id, b[0].id));
}
