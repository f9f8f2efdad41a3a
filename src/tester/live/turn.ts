import { StepError } from '../../schema/errors.ts';
import { type AskedStep, faultOf } from '../../schema/steps/reply.ts';
import { lastOf } from '../expect/content.ts';
import { newEventsText } from '../page/events.ts';
import { searchPage } from '../page/render.ts';
import type { Recorder } from './recorder.ts';

/** What came of one batch of steps. */
export interface Turn {
  /** For the model: what happened at each step that had something to tell. */
  lines: string[];
  /** Every step worked, and every expectation held. */
  complete: boolean;
  /** The page has been acted on since the model saw it. */
  acted: boolean;
  image?: string;
}

export async function takeTurn(recorder: Recorder, steps: AskedStep[], vision: boolean): Promise<Turn> {
  const turn: Turn = { lines: [], complete: true, acted: false };
  for (const [index, step] of steps.entries()) {
    const say = (text: string): number => turn.lines.push(`Step ${index + 1}: ${text}`);
    try {
      const fault = faultOf(step);
      if (fault) throw new StepError('unsupported', fault);
      const told = await take(recorder, step, turn, vision);
      if (told) say(told);
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      const next = steps[index + 1];
      const foreseen = error.kind === 'refused' && next !== undefined && 'expect' in next && next.expect === 'refused';
      say(`${error.kind === 'refused' ? 'refused' : 'failed'}. ${error.message}`);
      turn.complete = foreseen;
    }
    if (turn.complete) continue;
    if (index < steps.length - 1) turn.lines.push('The later steps were not run.');
    break;
  }
  return turn;
}

async function take(recorder: Recorder, step: AskedStep, turn: Turn, vision: boolean): Promise<string> {
  const { attempt } = recorder;
  if ('expect' in step) {
    const { holds, found } = await recorder.expect(step);
    turn.complete = holds;
    return holds ? '' : `does not hold: ${found}.`;
  }
  if (step.do === 'find') return searchPage(attempt.state, String(step.value ?? ''));
  if (step.do === 'restart') throw new StepError('unsupported', 'restart must be the first step of a reply.');
  if (step.do === 'look') {
    if (!vision) throw new StepError('unsupported', 'Screenshots are off. Decide from the page and its marks.');
    turn.image = (await attempt.session.screenshot()).toString('base64');
    return 'the screenshot is attached.';
  }
  turn.acted = true;
  await recorder.act(step, step.do);
  const { reacted } = lastOf(attempt.history);
  return newEventsText(attempt.history) || (step.do === 'click' && !reacted ? 'the page did not react.' : '');
}
