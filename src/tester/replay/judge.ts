import { Outage, UnusableReply } from '../../schema/errors.ts';
import type { Model } from '../../schema/model.ts';
import { JudgeReply } from '../../schema/replies.ts';
import type { Answer, Expectation } from '../../schema/step.ts';
import type { Attempt } from '../attempt.ts';
import { Evidence } from '../expect/evidence.ts';
import { renderNodes } from '../page/render.ts';
import { JUDGE } from '../prompts.ts';
import { mapTexts } from '../steps.ts';
import { sceneOf, timeOf } from '../views.ts';

/** A longer page is shown cut, and the answer then rests on all of it. */
const MAX_CHARS = 9000;

export function evidenceFor(attempt: Attempt, expectation: Expectation): Evidence {
  const dated = mapTexts(expectation, (text) => attempt.days.fill(text));
  return new Evidence(dated, attempt.history, attempt.days);
}

/** The recorded answer, while what it rests on is identical. */
export async function storedAnswer(attempt: Attempt, expectation: Expectation): Promise<Answer | undefined> {
  const { answer } = expectation;
  return answer && (await attempt.until(() => evidenceFor(attempt, expectation).supports(answer))) ? answer : undefined;
}

export async function judge(attempt: Attempt, expectation: Expectation, model: Model | null): Promise<Answer> {
  if (!model) throw new Outage('model', 'The page differs from the one that was judged, and judging it needs a model.');
  const evidence = evidenceFor(attempt, expectation);
  const numbered = evidence.parts.map((part, index) => `[${index + 1}] ${renderNodes(part)}`).join('\n');
  const isWhole = numbered.length <= MAX_CHARS;
  const page = isWhole ? `Page ${attempt.state.url}\n${numbered}` : sceneOf(attempt.history);
  const where = expectation.in === undefined ? '' : ` (about "${expectation.in}")`;
  const question = attempt.days.fill(`${expectation.value}${where}`);
  const { value } = await model.ask<JudgeReply>({
    stage: 'judge',
    schema: JudgeReply,
    messages: [
      { role: 'system', content: JUDGE },
      { role: 'user', content: `${page}\n\n${timeOf(attempt.state.now)}\nQuestion: ${question}` },
    ],
  });
  const indexes = (value.parts ?? []).map((number) => number - 1);
  const areReal = isWhole && indexes.every((index) => evidence.parts[index]);
  return evidence.answer(value.holds, areReal ? indexes : [], !value.anyOrder);
}

/** Asks what a new answer rests on, so that a change elsewhere on the page costs no call. In doubt, it rests on everything. */
export async function narrowAnswer(
  attempt: Attempt,
  expectation: Expectation,
  answer: Answer,
  model: Model,
): Promise<Answer> {
  try {
    const second = await judge(attempt, expectation, model);
    return second.holds === answer.holds ? second : answer;
  } catch (error) {
    if (error instanceof UnusableReply) return answer;
    throw error;
  }
}
