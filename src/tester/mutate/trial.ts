// Replays one check with one fault in what the app does, and leaves the server as the check itself would.

import { TargetUnavailable } from '../../drivers/browser/errors.ts';
import type { Session, WriteExchange, WriteResponder } from '../../drivers/browser/types.ts';
import { StepError } from '../../schema/errors.ts';
import { explain } from '../../schema/outcome.ts';
import { isAction } from '../../schema/step.ts';
import type { Attempt } from '../attempt.ts';
import { replay } from '../replay/replay.ts';
import { startOf } from '../run/result.ts';
import type { Trial } from './decide.ts';
import { overriding } from './overriding.ts';
import { type DryRun, replayOptionsOf } from './tracing.ts';
import type { Injection } from './types.ts';
import { closesList, destroys, usesOf } from './uses.ts';

/** Every catch waits out an expectation, so after the fault that wait is cut to this, plus thrice the dry run's. */
const MIN_WAIT_MS = 1000;
const ESCAPE = { do: 'press', value: 'Escape' } as const;
const NO_CONTENT = { status: 204, headers: [], body: Buffer.alloc(0) };

/** `onSurvived` is called on the page on which the check passed. Throws `Outage`. */
export function runTrial(
  trace: DryRun,
  injection: Injection,
  onSurvived: (attempt: Attempt) => Promise<void>,
): Promise<Trial> {
  const { pool, check } = trace.task;
  const once = (): Promise<Trial> =>
    pool.schedule(check.alone === true, () => pool.restarting(() => tryOnce(trace, injection, onSurvived)));
  return once().then((trial) => (trial.status === 'unreached' ? once() : trial));
}

function tryOnce(
  trace: DryRun,
  { mode, positions }: Injection,
  onSurvived: (attempt: Attempt) => Promise<void>,
): Promise<Trial> {
  const { task, recorded } = trace;
  const uses = usesOf(trace);
  // After a fault, "the first row" may be another record, so nothing is deleted while the fault is on.
  const deletion = uses.find(
    (use) => use.position > (positions[0] ?? 0) && destroys(use) && !positions.includes(use.position),
  );
  const steps = recorded.slice(0, deletion && deletion.position - 1);
  /** The address at which each step began, and the steps that were really done. */
  const [addresses, done] = [new Map<number, string>(), new Set<number>()];
  /** The step whose action is being done. It is 0 while the replay looks for a control, which may turn a list's pages. */
  let position = 0;
  let isFaulty = false;
  let reveal = (text: string): string => text;

  const wrap = (session: Session): Session =>
    overriding(session, {
      get expectTimeout() {
        return isFaulty ? Math.min(session.expectTimeout, MIN_WAIT_MS + 3 * trace.waited) : session.expectTimeout;
      },
      async perform(action) {
        if (!positions.includes(position)) {
          const effects = await session.perform(action);
          done.add(position);
          return effects;
        }
        const use = uses.find((one) => one.position === position);
        if (mode === 'ignore') {
          isFaulty = true;
          // A list that stayed open would hide the page, and the check would fail for that and not for the lost choice.
          return use && closesList(use) ? session.perform(ESCAPE) : { events: [], reacted: false };
        }
        const respond = responder(use?.exchanges, trace.values, reveal);
        const { result, exchanges, stored } = await session.interceptWrites(() => session.perform(action), respond);
        isFaulty ||= stored || exchanges.length > 0;
        return result;
      },
    });

  return task.pool.attempt({ ...startOf(task), wrap }, async (attempt): Promise<Trial> => {
    reveal = (text) => attempt.reveal(text);
    let started = 0;
    const inspect = (): void => {
      position = started;
    };
    const onStep = (_step: unknown, next: number): void => {
      [position, started] = [0, next];
      addresses.set(next, attempt.reveal(attempt.state.url));
    };
    const { outcome } = await replay(attempt, { steps }, { ...replayOptionsOf(task.check), onStep, inspect });
    const incident = attempt.session.incidents.find(
      ({ url, code }) => code !== 'script-blocked' && !trace.incidents.includes(url),
    );
    const wasFaulty = isFaulty;
    if (wasFaulty && outcome.status !== 'failed') await onSurvived(attempt);

    [position, isFaulty] = [0, false];
    await finishWrites(trace, attempt, done, addresses);
    if (!wasFaulty) return { status: 'unreached' };
    if (outcome.status !== 'failed') return { status: 'survived' };
    // Throttling or an outage may be why the check failed, and that is no catch.
    if (incident) throw new TargetUnavailable(`${incident.url} was throttled or unavailable.`, incident);
    return { status: 'caught', observed: explain(outcome) ?? '' };
  });
}

/** Answers each write as the server did in the dry run, with this attempt's words in place of that one's. */
function responder(
  recorded: WriteExchange[] = [],
  values: DryRun['values'],
  reveal: (text: string) => string,
): WriteResponder {
  const left = [...recorded];
  return (method) => {
    const at = left.findIndex((exchange) => exchange.method === method);
    const [answer = NO_CONTENT] = at < 0 ? [] : left.splice(at, 1);
    const swap = (text: string): string =>
      [...values].reduce((swapped, [name, old]) => swapped.replaceAll(old, reveal(name)), text);
    // Latin-1 keeps every byte as it is, and the words are ASCII.
    const body = Buffer.from(swap(answer.body.toString('latin1')), 'latin1');
    return { ...answer, body, headers: answer.headers.map(({ name, value }) => ({ name, value: swap(value) })) };
  };
}

/**
 * A check that stops halfway may have closed a shared record and not reopened it. So if some of its writes reached the
 * server and later ones did not, its actions are done from there on, with no fault, until one cannot be.
 */
async function finishWrites(
  trace: DryRun,
  attempt: Attempt,
  done: Set<number>,
  addresses: Map<number, string>,
): Promise<void> {
  const writes = usesOf(trace).flatMap(({ sent, position }) => (sent ? position : []));
  const lastDone = writes[writes.findIndex((position) => !done.has(position)) - 1];
  if (lastDone === undefined || (trace.task.check.alone && trace.task.pool.setup.reset)) return;
  try {
    await attempt.act({ do: 'goto', value: addresses.get(lastDone + 1) ?? attempt.reveal(attempt.state.url) });
    await attempt.act({ do: 'reload' });
  } catch (error) {
    if (error instanceof StepError) return;
    throw error;
  }
  const steps = trace.recorded.slice(lastDone, writes.at(-1)).filter(isAction);
  await replay(attempt, { steps }, { model: null, written: trace.check.recording?.written });
}
