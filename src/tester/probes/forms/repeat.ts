import { walk } from '../../../schema/page-tree.ts';
import type { Action, Expectation } from '../../../schema/step.ts';
import { layersOf, phrase, textOf, withoutNotices } from '../../expect/content.ts';
import { type ProbeCheck, type ProbeContext, type ProbeRecorder, recordProbe, withOtherWords } from '../recorder.ts';
import { negated } from '../response.ts';
import type { Claim, Wording } from '../wording.ts';
import { about, does, holds } from '../words.ts';
import { isSeat } from './choices.ts';
import { inputOf } from './fields.ts';
import type { Entry } from './fill.ts';
import { expectRefusal, isInDoubt, isPass, isTakenWith, returnToForm } from './refusal.ts';
import { OWN } from './saved.ts';
import type { ValidForm } from './valid.ts';

/** What sending this form twice would break, where that is plain. Two tasks or two people may well share a name. */
export function repeatClaim({ entries, subject, title, form, steps }: ValidForm, claimOf: Wording): Claim | undefined {
  const has = (kind: Entry['kind']): Entry | undefined => entries.find((entry) => entry.kind === kind);
  const picksSlot = steps.some((step) => step.do === 'click' && /^\d\d?:\d\d/.test(step.on?.name ?? ''));
  const picksSeat = steps.some(({ on }, index) => on && isSeat(on) && does.addToCart(steps[index + 1]?.on?.name ?? ''));
  if (picksSeat) return claimOf('overlap', title);
  if (about.booking(subject) && (picksSlot || (has('date') && has('time')))) return claimOf('overlap', title);
  if (about.plan(subject) && form.inputs.some(({ kind }) => kind === 'choice') && has('time'))
    return claimOf('clash', title);
  const email = has('email');
  // Signing up signs the user in, which hides the form.
  if (has('password')) return undefined;
  if (email && about.application(subject)) return claimOf('repeated', title);
  if (about.posting(subject) && has('prose') && has('text')) return claimOf('repeated', title);
  if (email && (does.add(subject) || /create|创建/i.test(subject))) return claimOf('duplicate', title, email.label);
  const key = entries.find(({ action }) => action.value?.includes(OWN));
  if (key?.kind !== 'text' || email || has('phone') || holds.person(`${key.label} ${key.node.field?.placeholder}`))
    return undefined;
  const addsLabel = entries.length === 1 && does.add(form.button.name) && about.label(`${key.label} ${subject}`);
  return holds.name(key.label) || addsLabel ? claimOf('duplicate', title, key.label) : undefined;
}

/** Sends a proven form twice with the same values, and expects the second to be refused. */
export function probeRepeat(context: ProbeContext, valid: ValidForm, claim: Claim): Promise<ProbeCheck[]> {
  return recordProbe(context, { user: valid.user }, async (recorder) => {
    const { attempt } = recorder;
    const [sign] = valid.signs;
    await recorder.take(...valid.steps);
    if (!sign || !(await attempt.verify(sign.expectation)).holds) return [];
    const [once, landing] = [timesShown(recorder), recorder.state.url];
    await returnToForm(recorder, valid);
    recorder.control = [...valid.steps, sign.expectation];
    const stale = attempt.check(sign.expectation).holds && sign.expectation.expect === 'text';
    const expectation: Expectation =
      sign.kind === 'listed' ? { expect: 'count', not: true, value: OWN, n: once * 2 } : negated(sign.expectation);
    if (sign.kind === 'listed' ? once === 0 : stale) return [];
    // An app that says "saved" and keeps one entry has merged the two, unless each has a page of its own.
    const isMerged = (): boolean => once > 0 && timesShown(recorder) <= once && recorder.state.url === landing;
    const hasDoubt = (): boolean => isMerged() || attempt.check(expectation).holds;
    const again = valid.steps.slice(valid.approach);
    const checks = await expectRefusal(recorder, again, claim, expectation, hasDoubt);
    const name = valid.entries.find(({ action }) => action.value?.includes(OWN));
    const isAtHand = name?.action.on !== undefined && attempt.find(name.action.on) !== undefined;
    if (claim.rule !== 'unique-names' || !checks.some(isPass) || !name || !isAtHand || !claim.text.includes(name.label))
      return checks;
    const named = (value: string): Action => ({ ...name.action, value }) as Action;
    const padded = named(` ${name.action.value} `);
    const paddedClaim = context.claimOf('paddedDuplicate', valid.title, name.label);
    const second = await expectRefusal(recorder, [padded, ...again.slice(-1)], paddedClaim, expectation, hasDoubt);
    if (second.length > 0 && !second.some(isPass)) return [...checks, ...second];
    // The name was the cause only if the form takes the same entry under another.
    const renamed = { ...valid, signs: withOtherWords(valid.signs, { '': 4 }) };
    return (await isTakenWith(recorder, renamed, [withOtherWords(name.action, { '': 4 })], again.slice(-1)))
      ? checks
      : [];
  });
}

/** The name field of a row that a button added to the form, such as a column of a table that is being defined. */
export function rowNameOf({ entries, steps, approach }: ValidForm): Entry | undefined {
  return entries.find(({ at, kind, label, node }) => {
    const before = steps[at - 1];
    const isAdded = at > approach && before?.do === 'click' && does.add(before.on?.name ?? '');
    return isAdded && kind === 'text' && holds.name(label) && !holds.person(`${label} ${node.field?.placeholder}`);
  });
}

/** Adds a second row of the same name to a proven form, and expects it to be refused. */
export function probeTwinRow(
  context: ProbeContext,
  valid: ValidForm,
  entry: Entry,
  claim: Claim,
): Promise<ProbeCheck[]> {
  return recordProbe(context, { user: valid.user }, async (recorder) => {
    const [adder, sign] = [valid.steps[entry.at - 1], valid.signs[0]];
    if (!adder || !sign) return [];
    recorder.control = [...valid.steps, sign.expectation];
    await recorder.take(...valid.steps.slice(0, -1), adder);
    const twin = [...walk(recorder.state.root)].findLast((node) => !node.value && inputOf(node)?.label === entry.label);
    if (!twin) return [];
    await recorder.take(recorder.stepFor('fill', twin, entry.action.value));
    const expectation = negated(sign.expectation);
    return expectRefusal(recorder, valid.steps.slice(-1), claim, expectation, () =>
      isInDoubt(recorder, valid, expectation),
    );
  });
}

function timesShown({ state }: ProbeRecorder): number {
  const text = layersOf(state).map((layer) => textOf(withoutNotices(layer)));
  return [...text.join(' ').matchAll(phrase(OWN))].length;
}
