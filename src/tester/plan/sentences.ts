import type { Spec } from '../../schema/spec.ts';
import { digest } from '../../utils/digest.ts';
import { fold } from '../../utils/text.ts';

export interface Sentence {
  /** Counted from 1. A model cites a sentence by this, so a quote is in the spec by construction. */
  number: number;
  text: string;
  /** The digest of its paragraph. */
  paragraph: string;
  heading: boolean;
}

export function sentencesOf(spec: Spec): Sentence[] {
  const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
  return spec.paragraphs
    .flatMap(({ text, heading = false }) =>
      [...segmenter.segment(text.replaceAll('\n', ' '))].map(({ segment }) => ({
        text: segment.trim(),
        paragraph: digest(fold(text)),
        heading,
      })),
    )
    .filter(({ text }) => /\p{L}/u.test(text))
    .map((sentence, index) => ({ number: index + 1, ...sentence }));
}

/** The digests of the paragraphs that can hold a requirement. */
export function paragraphsOf(sentences: Sentence[]): string[] {
  return [...new Set(sentences.filter(({ heading }) => !heading).map(({ paragraph }) => paragraph))];
}

/** The spec for a model, which cites a sentence by its number. */
export function numberedSpec(sentences: Sentence[]): string {
  return sentences.map(({ number, text, heading }) => (heading ? `# ${text}` : `${number}. ${text}`)).join('\n');
}

export function numbersOf(sentences: Sentence[]): string {
  return sentences.map(({ number }) => number).join(', ');
}
