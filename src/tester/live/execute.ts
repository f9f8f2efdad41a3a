import type { Check } from '../../schema/check.ts';
import { StepError, UnusableReply } from '../../schema/errors.ts';
import type { Answer, Model } from '../../schema/model.ts';
import { type Blocked, blocked } from '../../schema/outcome.ts';
import { type Action, describeExpectation, describeStep, isAction, type Step } from '../../schema/step.ts';
import { type ExecuteReply, executeReply } from '../../schema/steps/reply.ts';
import { digest } from '../../utils/digest.ts';
import { oneLine } from '../../utils/text.ts';
import type { Attempt } from '../attempt.ts';
import { eventsText } from '../page/events.ts';
import { renderChange, renderPage } from '../page/render.ts';
import { EXECUTE, PROOF_REQUEST, VISION } from '../prompts.ts';
import type { SessionPool, Start } from '../session-pool.ts';
import type { TesterSetup } from '../types.ts';
import { awaitSlowAnswer, describeSetup } from '../views.ts';
import { PROOF_SCHEMA } from './proof.ts';
import { Recorder } from './recorder.ts';
import { Transcript } from './transcript.ts';
import { type Turn, takeTurn } from './turn.ts';

const MAX_TURNS = 12;
const MAX_REPEATS = 3;

export type Execution =
  | { verdict: 'pass' | 'fail'; observed?: string; steps: Step[]; wrote: boolean }
  | { verdict: 'blocked'; outcome: Blocked; steps: Step[] };

/** How to go about a check. It is not stored. */
export interface Advice {
  /** What the checklist's writer, or an earlier attempt, has to tell. */
  hint?: string;
  /** Steps to do before the model's first turn, so that it begins on the screen that the check is about. */
  path?: Action[];
}

export interface Briefing extends Advice {
  /** Is told of each defect that the model sees beside the check. */
  onNoticed(defect: string): void;
}

interface Task extends Briefing {
  check: Check;
  start: Start;
}

/**
 * Has the model test one check, in a conversation of its own. `onBlocked` is called while the page is still open.
 * Throws `Outage`.
 */
export async function execute(
  task: Task,
  pool: SessionPool,
  model: Model,
  onBlocked: (attempt: Attempt) => Promise<void>,
): Promise<Execution> {
  const { settings } = pool.setup;
  const start = { ...task.start, prepare: awaitSlowAnswer };
  let recorder = new Recorder(await pool.open(start));
  async function restart(): Promise<void> {
    await pool.close(recorder.attempt, start);
    recorder = new Recorder(await pool.open(start));
  }
  async function stop(cause: Blocked['cause'], message: string): Promise<Execution> {
    await onBlocked(recorder.attempt);
    const { steps } = recorder;
    return { verdict: 'blocked', outcome: blocked(cause, message, steps.length + 1), steps };
  }
  try {
    await recorder.follow(task.path ?? []).catch((error: unknown) => {
      if (!(error instanceof StepError)) throw error;
      return restart();
    });
    const transcript = startTranscript(task, recorder, pool.setup);
    const spent = { tokens: 0, steps: 0 };
    const earlier: string[] = [];
    let repeatsPass = false;
    let lacksExpectation = false;
    for (let turns = 0; turns < MAX_TURNS; turns++) {
      if (spent.tokens >= settings.maxCheckTokens)
        return await stop('limit-reached', `It used up its ${settings.maxCheckTokens} tokens.`);
      const { value: reply, tokens }: Answer<ExecuteReply> = await model.ask({
        stage: 'execute',
        schema: lacksExpectation ? PROOF_SCHEMA : executeReply(settings.vision),
        messages: transcript.messages,
      });
      transcript.addReply(reply);
      if (reply.noticed?.trim()) task.onNoticed(oneLine(reply.noticed));
      spent.tokens += tokens;
      spent.steps += reply.steps.filter((step) => 'do' in step).length;
      if (reply.verdict === 'blocked')
        return await stop('model-gave-up', reply.observed || 'The model could not test it.');
      if (spent.steps > settings.maxSteps)
        return await stop('limit-reached', `It needs more than ${settings.maxSteps} steps.`);

      const shown = recorder.seen;
      const [first] = reply.steps;
      const restarts = first !== undefined && 'do' in first && first.do === 'restart';
      if (restarts) await restart();
      const turn = await takeTurn(recorder, reply.steps.slice(restarts ? 1 : 0), settings.vision);
      const ending = conclude(reply, turn, recorder, repeatsPass);
      if (typeof ending === 'object') return ending;
      repeatsPass = reply.verdict === 'pass' && turn.complete;
      lacksExpectation = repeatsPass && recorder.steps.every(isAction);

      await awaitSlowAnswer(recorder.attempt);
      const { state } = recorder.attempt;
      const situation = digest([reply.steps, renderPage(state)]);
      earlier.push(situation);
      const times = earlier.filter((it) => it === situation).length;
      if (times >= MAX_REPEATS) return await stop('model-gave-up', 'The model went round in a loop.');
      const view = renderChange(shown, state);
      const lines = [
        ...turn.lines,
        lacksExpectation ? PROOF_REQUEST : ending,
        times > 1 && 'You have done this before. Try another way, or give a verdict.',
      ];
      transcript.addPrompt(
        lines.filter(Boolean).join('\n') || 'Done.',
        { text: view, whole: view.startsWith('Page ') },
        turn.image,
      );
      recorder.show();
    }
    return await stop('limit-reached', `It reached no verdict in ${MAX_TURNS} turns.`);
  } catch (error) {
    if (!(error instanceof UnusableReply)) throw error;
    return await stop('unusable-reply', error.message);
  } finally {
    await pool.close(recorder.attempt, start);
  }
}

function startTranscript({ check, start, hint }: Task, { attempt, steps }: Recorder, setup: TesterSetup): Transcript {
  const transcript = new Transcript(EXECUTE + (setup.settings.vision ? VISION : ''));
  const events = eventsText(attempt.history.flatMap((moment) => moment.events));
  const lines = [
    steps.length > 0 && `Done so far: ${steps.map(describeStep).join('; ')}.`,
    events && `${steps.length > 0 ? 'On the way' : 'While it loaded'}: ${events}`,
    ...describeSetup(attempt.state.now, setup),
    start.user && `You are logged in as ${start.user}.`,
    `Check: ${check.text}`,
    check.expected !== check.text && `Expected: ${check.expected}`,
    hint && `Hint: ${hint}`,
  ];
  transcript.addPrompt(lines.filter(Boolean).join('\n'), { text: renderPage(attempt.state), whole: true });
  return transcript;
}

/** The end of the check if the recorded expectations support the model's verdict; else what to tell the model. */
function conclude(
  reply: ExecuteReply,
  turn: Turn,
  recorder: Recorder,
  repeatsPass: boolean,
): Execution | string | undefined {
  const { steps, unmet, proof } = recorder;
  const wrote = recorder.attempt.session.writes.length > 0;
  if (reply.verdict === 'fail') {
    if (turn.acted) return 'Look at the result first. If it is a defect, say fail again.';
    if (!unmet) return 'A fail must end with an expectation of a correct app that does not hold here.';
    return {
      verdict: 'fail',
      observed: reply.observed || `Expected ${describeExpectation(unmet)}.`,
      steps: [...steps, unmet],
      wrote,
    };
  }
  if (reply.verdict !== 'pass' || !turn.complete) return undefined;
  if (proof === 'effect' || (proof === 'no-change' && repeatsPass))
    return { verdict: 'pass', observed: reply.observed, steps, wrote };
  return proof === 'no-change'
    ? 'Your expectations held before you acted too. Add one that shows the effect or, if no change is the point, say pass again.'
    : 'A pass needs an expectation that holds now and did not hold before you acted.';
}
