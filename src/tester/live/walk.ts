import { UnusableReply } from '../../schema/errors.ts';
import type { Answer, Model } from '../../schema/model.ts';
import type { PageState } from '../../schema/page.ts';
import { WalkReply } from '../../schema/replies.ts';
import { type Action, isAction } from '../../schema/step.ts';
import { oneLine } from '../../utils/text.ts';
import type { Attempt } from '../attempt.ts';
import { renderChange, renderPage } from '../page/render.ts';
import { WALK } from '../prompts.ts';
import type { TesterSetup } from '../types.ts';
import { awaitSlowAnswer, describeSetup } from '../views.ts';
import { Recorder } from './recorder.ts';
import { Transcript } from './transcript.ts';
import { takeTurn } from './turn.ts';

/** The last reply only says what the one before it showed. */
const MAX_TURNS = 7;
const LAST_TURN = 'This is your last reply. Send no steps.';

/** What the model found out by using one flow of the app. */
export interface Walk {
  /** The page after each batch of steps, with all the steps that lead to it. */
  stops: { path: Action[]; state: PageState }[];
  learnt: string[];
  /** Defects that it saw. None counts until a check has reproduced it. */
  noticed: string[];
}

/** Has the model use one flow as a person would, in a conversation of its own. Throws `Outage`. */
export async function walk(goal: string, attempt: Attempt, model: Model, setup: TesterSetup): Promise<Walk> {
  const result: Walk = { stops: [], learnt: [], noticed: [] };
  const recorder = new Recorder(attempt);
  // The model's own notes stand in for the pages that it has left.
  const transcript = new Transcript(WALK, 1);
  const opening = [...describeSetup(attempt.state.now, setup), goal].join('\n');
  transcript.addPrompt(opening, { text: renderPage(attempt.state), whole: true });
  try {
    for (let turn = 1, tokens = 0, isLast = false; ; turn++) {
      const answer: Answer<WalkReply> = await model.ask({
        stage: 'walkthrough',
        schema: WalkReply,
        messages: transcript.messages,
      });
      const { steps, learnt, noticed } = answer.value;
      if (learnt?.trim()) result.learnt.push(oneLine(learnt));
      if (noticed?.trim()) result.noticed.push(oneLine(noticed));
      if (steps.length === 0 || isLast) return result;
      transcript.addReply(answer.value);
      tokens += answer.tokens;

      const shown = recorder.seen;
      const { lines } = await takeTurn(recorder, steps, false);
      await awaitSlowAnswer(attempt);
      result.stops.push({ path: recorder.steps.filter(isAction), state: attempt.state });
      const { maxCheckTokens, maxSteps } = setup.settings;
      isLast = turn + 1 === MAX_TURNS || tokens >= maxCheckTokens || recorder.steps.length >= maxSteps;
      const view = renderChange(shown, attempt.state);
      const told = [...lines, ...(isLast ? [LAST_TURN] : [])].join('\n');
      transcript.addPrompt(told || 'Done.', { text: view, whole: view.startsWith('Page ') });
      recorder.show();
    }
  } catch (error) {
    if (error instanceof UnusableReply) return result;
    throw error;
  }
}
