import { fieldsOf, isAction, type Step, type Target } from '../schema/step.ts';
import { TARGET_REF } from '../schema/steps/kind.ts';

export function basisOf(steps: Step[]): 'asserted' | 'judged' {
  const expectations = steps.filter((step) => !isAction(step));
  const judged = expectations.length === 0 || expectations.some((step) => 'answer' in step);
  return judged ? 'judged' : 'asserted';
}

/** A copy of a step with `change` applied to each text that can hold a placeholder, as its kind declares them. */
export function mapTexts<S extends Step>(step: S, change: (text: string) => string): S {
  const copy: Record<string, unknown> = { ...step };
  for (const [name, schema] of fieldsOf(step)) {
    if (copy[name] !== undefined) copy[name] = mapField(copy[name], schema, change);
  }
  return copy as S;
}

interface FieldSchema {
  type?: string;
  $ref?: string;
  items?: FieldSchema;
}

function mapField(value: unknown, { type, $ref, items }: FieldSchema, change: (text: string) => string): unknown {
  if ($ref === TARGET_REF) return mapTarget(value as Target, change);
  if (items) return (value as unknown[]).map((item) => mapField(item, items, change));
  return type === 'string' ? change(value as string) : value;
}

export function mapTarget(target: Target, change: (text: string) => string): Target {
  return { ...target, name: change(target.name), ...(target.near !== undefined && { near: change(target.near) }) };
}
