import { fieldsOf, isAction, type Step } from '../step.ts';
import { TARGET_REF } from './kind.ts';

/** The first release listed these by position. They stay so, since stored fingerprints depend on it. */
const LISTED = { do: ['value', 'dismiss', 'optional'], expect: ['not', 'in', 'value', 'values', 'n'] };

/** What a step does, types and expects: every field that its kind declares, but for those that find a control. */
export function meaningOf(step: Step): unknown[] {
  const data: Record<string, unknown> = { ...step, ...step.legacy };
  const listed = isAction(step)
    ? [step.do, data.value, step.dismiss, ...(step.optional ? ['optional'] : [])]
    : [step.expect, ...LISTED.expect.map((name) => data[name])];
  const others = fieldsOf(step)
    .filter(([name, schema]) => !LISTED[isAction(step) ? 'do' : 'expect'].includes(name) && !isTarget(schema))
    .flatMap(([name]) => (data[name] === undefined ? [] : [[name, data[name]]]));
  return others.length > 0 ? [...listed, Object.fromEntries(others)] : listed;
}

function isTarget(schema: object): boolean {
  return '$ref' in schema && schema.$ref === TARGET_REF;
}
