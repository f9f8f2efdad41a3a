import type { RecordedFinding } from '../../schema/finding.ts';
import type { Spec } from '../../schema/spec.ts';
import CLAIMS from './claims.json' with { type: 'json' };

/** What a probe says: the rule, the requirement, and the finding if it fails. */
export interface Claim {
  rule: string;
  text: string;
  finding: RecordedFinding;
}

/**
 * A key of `claims.json`, which has the requirement and the finding's title in each language. `A` there is the form, page
 * or control that a claim is about; `B` and `C` are its fields or parts.
 */
export type Topic = keyof typeof CLAIMS;
export type Wording = (topic: Topic, ...names: string[]) => Claim;

/** Checks are written in Chinese for a spec that mostly is, and otherwise in English. */
export function wordingFor({ text }: Pick<Spec, 'text'>): Wording {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const language =
    count(/\p{Script=Han}/gu) > count(/[a-z]+|[\p{Script=Hiragana}\p{Script=Katakana}]/giu) ? 'zh' : 'en';
  return (topic, ...names) => {
    const { rule, severity, kind, [language]: lines } = CLAIMS[topic];
    const [text = '', title = ''] = lines.map((line) =>
      line.replace(/(?<=["“])[ABC](?=["”])/g, (slot) => names['ABC'.indexOf(slot)] ?? ''),
    );
    // The same fault in several fields of one form has one cause.
    const key = [topic, ...names.slice(0, 1)].join(':');
    return { rule, text, finding: { key, title, severity, kind } as RecordedFinding };
  };
}

/** The claim for a case in which the app's behaviour may well be its design. */
export function asSuggestion(claim: Claim): Claim {
  return { ...claim, finding: { ...claim.finding, severity: 'minor', kind: 'suggestion' } };
}
