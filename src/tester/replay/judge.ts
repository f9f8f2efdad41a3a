import judgeSchema from '../../../schemas/reply-judge.schema.json' with { type: 'json' };
import { Outage } from '../../domain/errors.ts';
import type { Model } from '../../domain/model.ts';
import type { Expectation } from '../../domain/step.ts';
import type { Attempt } from '../attempt.ts';
import { evidenceOf, isSameEvidence } from '../expect/evidence.ts';
import { JUDGE } from '../prompts.ts';
import { mapTexts } from '../steps.ts';
import { sceneOf } from '../views.ts';

export function evidenceFor(attempt: Attempt, expectation: Expectation): string {
  const dated = mapTexts(expectation, (text) => attempt.days.fill(text));
  return evidenceOf(dated, attempt.history, attempt.days);
}

type Answer = NonNullable<Expectation['answer']>;

/** The recorded answer, while its evidence is identical. */
export async function storedAnswer(attempt: Attempt, expectation: Expectation): Promise<Answer | undefined> {
  const { answer } = expectation;
  return answer && (await attempt.until(() => isSameEvidence(evidenceFor(attempt, expectation), answer.evidence)))
    ? answer
    : undefined;
}

export async function judge(attempt: Attempt, expectation: Expectation, model: Model | null): Promise<Answer> {
  if (!model) throw new Outage('model', 'The page differs from the one that was judged, and judging it needs a model.');
  const where = expectation.in === undefined ? '' : ` (about "${expectation.in}")`;
  const question = attempt.days.fill(`${expectation.value}${where}`);
  const { value } = await model.ask<{ holds: boolean }>({
    stage: 'judge',
    schema: judgeSchema,
    messages: [
      { role: 'system', content: JUDGE },
      { role: 'user', content: `${sceneOf(attempt.history)}\n\nQuestion: ${question}` },
    ],
  });
  return { holds: value.holds, evidence: evidenceFor(attempt, expectation) };
}
