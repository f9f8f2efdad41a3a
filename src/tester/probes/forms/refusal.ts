import type { PageNode } from '../../../schema/page.ts';
import type { Action, Expectation } from '../../../schema/step.ts';
import { fold } from '../../../utils/text.ts';
import { type ProbeCheck, type ProbeContext, type ProbeRecorder, recordProbe } from '../recorder.ts';
import { closingOf, negated, newLines, objected, type Sign } from '../response.ts';
import type { Claim } from '../wording.ts';
import { does, says } from '../words.ts';
import type { Mistake } from './mistakes.ts';
import type { ValidForm } from './valid.ts';

/** Sends a proven form with one mistake in it, and expects no sign that it was accepted. */
export async function probeMistake(
  context: ProbeContext,
  valid: ValidForm,
  { claim, values, otherwise }: Mistake,
): Promise<ProbeCheck[]> {
  const wrong = new Map(
    [...values].map(([entry, value]) => {
      const kind = entry.node.field?.type === 'text' && !value.includes('{{') ? 'fill' : entry.action.do;
      return [entry, { ...entry.action, do: kind, value } as Action];
    }),
  );
  const steps = valid.steps.flatMap((step, index): Action[] => {
    const here = [...wrong].filter(([{ at }]) => at === index);
    return [...here.map(([, action]) => action), ...(here.some(([{ action }]) => action === step) ? [] : [step])];
  });
  const sign = signFor(valid, steps);
  if (!sign) return [];
  const expectation = negated(sign.expectation);
  let isCorrected = false;
  const probed = await recordProbe(context, { user: valid.user }, async (recorder) => {
    recorder.control = [...valid.steps, sign.expectation];
    const mistakes: Action[] = [...wrong.values()];
    const first = steps.findIndex((step) => mistakes.includes(step));
    await recorder.take(...steps.slice(0, first));
    let checks: ProbeCheck[] = [];
    let at = first;
    for (; at < steps.length - 1 && checks.length === 0; at++) {
      const step = steps[at] as Action;
      if (!(await recorder.isAllowed(step))) {
        checks = recorder.passed(claim, expectation, steps);
        // A calendar that disables the very day needs no other proof.
        if (mistakes.includes(step) || checks.length === 0) return checks;
      } else if (mistakes.includes(step) && wasCorrected(recorder, step)) {
        // A field that corrects what it is given, as by dropping the letters, has let no mistake through.
        isCorrected = true;
        return [];
      }
    }
    if (checks.length === 0) {
      const hasDoubt = (): boolean => isInDoubt(recorder, valid, expectation);
      checks = await expectRefusal(recorder, steps.slice(at++), claim, expectation, hasDoubt);
    }
    if (!checks.some(isPass)) return checks;
    const corrections = [...values.keys()].map(
      ({ action, node }) => ({ ...action, value: action.value ?? node.value ?? '' }) as Action,
    );
    return (await isTakenWith(recorder, valid, corrections, steps.slice(at - 1))) ? checks : [];
  });
  return isCorrected && otherwise ? probeMistake(context, valid, otherwise) : probed;
}

export const isPass = ({ check }: ProbeCheck): boolean => check.recording?.verdict === 'pass';

/**
 * Whether a form that has just refused takes the same entry with these corrections. Only then were the corrected fields
 * the cause, and not a limit, a clash or a fault. A form that has gone, or has emptied itself, is filled in anew.
 */
export async function isTakenWith(
  recorder: ProbeRecorder,
  valid: ValidForm,
  corrections: Action[],
  remaining: Action[],
): Promise<boolean> {
  const { attempt } = recorder;
  const fieldOf = ({ on }: Action): PageNode | undefined => on && attempt.find(on);
  if (corrections.every(fieldOf)) {
    const emptied = valid.entries
      .map(({ action }) => action)
      .filter((action) => action.value && fieldOf(action) && !fieldOf(action)?.value);
    await recorder.take(...emptied, ...corrections, ...remaining);
  } else {
    await returnToForm(recorder, valid);
    const corrected = (step: Action): Action => corrections.find(({ on }) => on === step.on) ?? step;
    await recorder.take(...valid.steps.slice(valid.approach).map(corrected));
  }
  return recorder.until(() => valid.signs.some(({ expectation }) => attempt.check(expectation).holds));
}

/** Stays in the app, since loading it anew would empty one that keeps its data in memory. */
export async function returnToForm(recorder: ProbeRecorder, { steps, approach }: ValidForm): Promise<void> {
  const start = recorder.startUrl;
  const isAtHand = ({ on }: Action): boolean => on !== undefined && recorder.attempt.find(on) !== undefined;
  // The cart is empty again, so the way must be taken up before it is filled.
  const filling = steps.findIndex(({ on }) => does.addToCart(on?.name ?? ''));
  const way = steps.slice(0, filling < 0 ? approach + 1 : Math.max(filling - 1, 1));
  if (!way.some(isAtHand) && recorder.state.behind) await recorder.take({ do: 'press', value: 'Escape' });
  if (!way.some(isAtHand) && recorder.state.url !== start) await recorder.take({ do: 'back' });
  if (!way.some(isAtHand)) await recorder.take({ do: 'goto', value: start });
  await recorder.take(...steps.slice(Math.max(way.findLastIndex(isAtHand), 0), approach));
}

/** Takes the last steps of what the app should not accept. It fails only on a sign of acceptance that is beyond doubt. */
export async function expectRefusal(
  recorder: ProbeRecorder,
  actions: Action[],
  claim: Claim,
  expectation: Expectation,
  hasDoubt: () => boolean,
): Promise<ProbeCheck[]> {
  const { attempt } = recorder;
  const steps = [...recorder.steps, ...actions];
  if (!(await recorder.isAllowed(...actions))) return recorder.passed(claim, expectation, steps);
  await recorder.until(() => objected(attempt.history) || !attempt.check(expectation).holds);
  if (objected(attempt.history)) return recorder.passed(claim, expectation);
  if (hasDoubt()) return [];
  return [...recorder.passed(claim, expectation), ...recorder.failed(claim, expectation)];
}

/** A dialog may close on bad input and save nothing, and an app may put "Untitled" in place of a blank. */
export function isInDoubt({ attempt }: ProbeRecorder, valid: ValidForm, expectation: Expectation): boolean {
  if (attempt.check(expectation).holds) return false;
  const { history } = attempt;
  const onlyClosed =
    closingOf(history) === 'unchanged' && valid.closing === 'changed' && expectation.expect === 'control';
  return onlyClosed || newLines(history).some(says.standIn);
}

/** An entry cannot be found by a word that the mistake has taken out of it. */
function signFor({ signs }: ValidForm, steps: Action[]): Sign | undefined {
  return signs.find(
    ({ kind, expectation }) => kind !== 'listed' || steps.some(({ value }) => value?.includes(expectation.value ?? '')),
  );
}

function wasCorrected({ attempt }: ProbeRecorder, { on, value = '' }: Action): boolean {
  const field = on && attempt.find(on);
  if (!field?.field || value.includes('{{')) return false;
  const bare = (text: string): string => fold(text).replace(/[ ()]/g, '');
  return bare(field.value ?? '') !== bare(value);
}
