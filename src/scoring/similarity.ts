import { fold } from '../text/plain.ts';
import { compareText, groupBy, sum } from './group.ts';

/** Below this cosine, a check matches nothing. */
const THRESHOLD = 0.25;
/** Below this cosine, a check gives way when another fits the same item far better: they share only a topic. */
const CERTAIN = 0.4;
const RIVAL_SHARE = 0.6;

const GRAM = 4;
const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]+)/u;
const FILLER = new Set(
  `a an and are as at be been by can check ensure for from has have if in into is it its of on or should test that the
  their them then there these they this to user users verify was when which will with`.split(/\s+/),
);
const CHINESE_FILLER = /用户|可以|能够|应该|应当|验证|检查|是否|[的了]/g;

/** Pieces of words, so that inflections meet with no stemmer; characters and their pairs where words are not spaced. */
function features(text: string): Set<string> {
  const found = new Set<string>();
  const words = fold(text)
    .replace(CHINESE_FILLER, ' ')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .flatMap((run) => run.split(UNSPACED));
  for (const word of words) {
    if (word === '' || FILLER.has(word)) continue;
    const unspaced = UNSPACED.test(word);
    const letters = [...(unspaced ? word : ` ${word} `)];
    for (const size of unspaced ? [1, 2] : [Math.min(GRAM, letters.length)]) {
      for (let at = 0; at + size <= letters.length; at++) found.add(letters.slice(at, at + size).join(''));
    }
  }
  return found;
}

/** For each of a checklist's texts, the id of the most similar item by TF-IDF cosine, or `null`. */
export function matchBySimilarity(
  texts: readonly string[],
  items: readonly { id: string; text: string }[],
): Map<string, string | null> {
  const entries = items.map(({ id, text }) => ({ id, features: [...features(text)], length: 0, best: 0 }));
  const index = groupBy(
    entries.flatMap((entry) => entry.features.map((feature) => ({ feature, entry }))),
    ({ feature }) => feature,
  );
  const weight = (feature: string): number => Math.log(1 + items.length / (index.get(feature)?.length ?? 1)) ** 2;
  for (const entry of entries) entry.length = Math.sqrt(sum(entry.features.map(weight)));

  const nearest = texts.map((text) => {
    const own = [...features(text)];
    const length = Math.sqrt(sum(own.map(weight)));
    const cosines = new Map<(typeof entries)[number], number>();
    for (const feature of own) {
      const share = weight(feature) / length;
      for (const { entry } of index.get(feature) ?? []) {
        cosines.set(entry, (cosines.get(entry) ?? 0) + share / entry.length);
      }
    }
    for (const [entry, cosine] of cosines) entry.best = Math.max(entry.best, cosine);
    return { text, top: [...cosines].sort(([a, x], [b, y]) => y - x || compareText(a.id, b.id))[0] };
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
