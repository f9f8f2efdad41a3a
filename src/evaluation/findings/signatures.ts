// The evidence that two failures have one cause. Two causes in one finding hide a bug, while one cause in two findings
// only costs some reading, so a signature includes whatever could tell two causes apart.

import type { SpecReport } from '../../schema/report.ts';
import { type Action, type Expectation, isAction, type Step, type Target } from '../../schema/step.ts';
import { NEAR_SEPARATOR } from '../../schema/steps/target.ts';
import { digest } from '../../utils/digest.ts';
import { fold } from '../../utils/text.ts';
import { type Failure, isPageError } from './failures.ts';

/** Controls that only lead to a page, where any number of things may be wrong. */
const NAVIGATING_ROLES = ['link', 'tab'];

/** Other harnesses give one message, such as "expected true", to failures that have nothing in common. */
const SPECIFIC_MESSAGES = [
  /(?<!\w)["'“‘`](?!(?:true|false|null|undefined)\b)[^"'”’`\n]{0,200}\p{L}{2}[^"'”’`\n]{0,200}["'”’`]/u,
  /\b(?:GET|POST|PUT|PATCH|DELETE) \/|\bhttps?:\/\//,
  /\b(?:Type|Reference|Range)Error: /,
];

/** The names of the controls that the spec's passing checks use. */
export function workingControls({ checks, lock }: Pick<SpecReport, 'checks' | 'lock'>): Set<string> {
  const passed = new Set(checks.filter(({ verdict }) => verdict === 'pass').map(({ id }) => id));
  const steps = lock?.checks.flatMap(({ id, recording }) => (passed.has(id) && recording?.steps) || []) ?? [];
  return new Set(steps.flatMap((step) => (step.on ? nameOf(step.on) : [])));
}

/** What identifies this failure's cause in any run, whichever other checks ran. */
export function identityOf(failure: Failure): string {
  const { spec, check, recorded, outcome } = failure;
  if (recorded) return digest(['key', spec, recorded.key]);
  return digest(outcome ? evidenceOf(failure, new Set())[0] : ['check', spec, check.text]);
}

/** Failures that share any signature have one cause. */
export function signaturesOf(failure: Failure, working: Set<string>): string[] {
  const { spec, check, recorded, outcome } = failure;
  return [
    recorded && ['key', spec, recorded.key],
    // Specs that start on one page get the same probes.
    check.fingerprint && ['twin', check.id, check.fingerprint, check.steps, outcome?.step, outcome?.cause],
    ...evidenceOf(failure, working),
    outcome && sameFormAndRule(failure),
    outcome && suspectControl(failure, working),
  ].flatMap((parts) => (parts ? digest(parts) : []));
}

function evidenceOf(failure: Failure, working: Set<string>): unknown[][] {
  const { spec, check, outcome, step, before } = failure;
  if (!outcome) {
    const message = check.observed?.replace(/Step \d+ /, '') ?? '';
    return SPECIFIC_MESSAGES.some((pattern) => pattern.test(message)) ? [['message', message]] : [];
  }
  const action = actionOf(before.findLast(isAction));
  const missing = missingControlOf(failure);
  // A control that works in other checks is not gone. It is missing here because of what came before.
  if (missing) return [working.has(missing) ? ['missing', spec, missing, action] : ['missing', missing]];
  if (isPageError(failure)) return [['error', outcome.seen]];
  if (outcome.cause === 'control-missing') return [['obstacle', outcome.seen]];
  if (!step) return [['steps', spec, check.steps?.slice(0, outcome.step) ?? check.id, outcome.seen]];
  if (isAction(step)) return [['refused', spec, step.on?.name, outcome.seen]];
  if (outcome.cause === 'broken-page') return [['broken', spec, action, outcome.seen]];
  const entry = before.findLastIndex((each) => isEntry(each) && !step.not && expects(step, each));
  if (entry >= 0) {
    const submit = before.slice(entry).find((each) => isAction(each) && !isEntry(each));
    return [['lost value', spec, before[entry]?.on?.name, submit?.on?.name, action]];
  }
  const inputs = isOfInput(failure, step) ? inputsOf(before).map(actionOf) : [];
  return [['unmet', spec, inputs, action, step.expect, step.not, step.on?.name, step.value, step.values, step.n]];
}

/** The name of the control that a step could not find, or that the check expected to be there. */
function missingControlOf({ outcome, step }: Failure): string | undefined {
  if (!step) return undefined;
  if (outcome?.cause === 'control-missing') return step.on && nameOf(step.on);
  return !isAction(step) && step.expect === 'control' && !step.not && step.value ? fold(step.value) : undefined;
}

/** One form breaks one rule, such as by accepting any required field left blank. */
function sameFormAndRule({ spec, check, outcome, step, before }: Failure): unknown[] | undefined {
  const { kind, ref } = check.source ?? {};
  const isOfRule = (kind === 'rule' || kind === 'probe') && ref && check.class === 'constraint';
  const isAtEnd = outcome?.cause === 'unmet' && outcome.step === check.steps?.length;
  const [first] = inputsOf(before);
  if (!isOfRule || !isAtEnd || !step || !first) return undefined;
  // Forms share the name of their button, so the step that opened the form counts too.
  const opener = before.slice(0, before.indexOf(first)).findLast(isAction);
  return ['form', spec, ref, actionOf(opener), before.findLast(isAction)?.on?.name];
}

/** Checks that passed until now all fail straight after one control, and no check that uses it still passes. */
function suspectControl({ spec, isRegression, before }: Failure, working: Set<string>): unknown[] | undefined {
  const control = before.findLast(isAction)?.on;
  if (!isRegression || !control?.name || working.has(nameOf(control))) return undefined;
  const isSubmit = control.role !== 'checkbox' && inputsOf(before).length > 0;
  return isSubmit || NAVIGATING_ROLES.includes(control.role) ? undefined : ['after', spec, nameOf(control)];
}

/** It tests what the app does with bad input, so what was entered is part of the cause. */
function isOfInput({ check }: Failure, { expect, not }: Expectation): boolean {
  return not === true || check.class === 'constraint' || ['refused', 'state', 'event'].includes(expect);
}

/** The fields that were filled in just before the last action. */
function inputsOf(steps: Step[]): Action[] {
  const actions = steps.filter(isAction).slice(0, -1);
  return actions.slice(actions.findLastIndex((action) => !isEntry(action)) + 1);
}

function isEntry(step: Step): boolean {
  return isAction(step) && step.on !== undefined && step.do !== 'click' && step.do !== 'press';
}

function expects({ expect, value }: Expectation, entry: Step): boolean {
  return (expect === 'text' || expect === 'value') && Boolean(value) && value === entry.value;
}

/** An action, without the row that it was done in. */
function actionOf(action: Action | undefined): unknown[] | undefined {
  return action && [action.do, action.on?.name, action.value];
}

/** A control's name without the words of its row, so that "Remove Tea" and "Remove Rice" are one control. */
function nameOf({ name, near }: Target): string {
  const phrases = near?.split(NEAR_SEPARATOR) ?? [];
  return fold(phrases.reduce((rest, phrase) => rest.replace(phrase, ''), name)) || fold(name);
}
