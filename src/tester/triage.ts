import type { Check } from '../schema/check.ts';
import { Outage, UnusableReply } from '../schema/errors.ts';
import type { RecordedFinding } from '../schema/finding.ts';
import type { Model } from '../schema/model.ts';
import { TriageReply } from '../schema/replies.ts';
import type { Spec } from '../schema/spec.ts';
import { describeStep } from '../schema/step.ts';
import { clip, oneLine } from '../utils/text.ts';
import { TRIAGE } from './prompts.ts';

const SPEC_CHARS = 6000;
const LAST_STEPS = 3;

/**
 * Has the model group the failing recordings of a spec by cause, and rate each cause. Only the checks in `newIds` are
 * changed: one that shares its cause with an older Fail joins that Fail's finding. If the model gives no answer, the
 * checks stay as they are, and the report groups them by their evidence.
 */
export async function triage(
  spec: Pick<Spec, 'text'>,
  checks: Check[],
  newIds: Set<string>,
  model: Model,
): Promise<Check[]> {
  const failing = checks.filter(({ recording }) => recording?.verdict === 'fail');
  const findings = new Map<string, RecordedFinding>();
  for (const { checks: numbers, title, severity, kind } of await askForGroups(spec, failing, model)) {
    const members = numbers.flatMap((number) => failing[number - 1] ?? []).filter(({ id }) => !findings.has(id));
    const [first] = members;
    if (!first) continue;
    const older = members.find(({ id, recording }) => !newIds.has(id) && recording?.finding)?.recording?.finding;
    for (const { id } of members) findings.set(id, older ?? { key: first.id, title: oneLine(title), severity, kind });
  }
  return checks.map((check) => {
    const finding = newIds.has(check.id) && findings.get(check.id);
    return finding && check.recording ? { ...check, recording: { ...check.recording, finding } } : check;
  });
}

async function askForGroups(
  spec: Pick<Spec, 'text'>,
  failing: Check[],
  model: Model,
): Promise<TriageReply['findings']> {
  const entries = failing.map(({ text, recording }, index) => {
    const steps = recording?.steps.slice(-LAST_STEPS).map(describeStep) ?? [];
    return `${index + 1}. ${text}\nLast steps: ${steps.join('; ')}\nObserved: ${recording?.observed ?? ''}`;
  });
  try {
    const { value } = await model.ask<TriageReply>({
      stage: 'triage',
      schema: TriageReply,
      messages: [
        { role: 'system', content: TRIAGE },
        {
          role: 'user',
          content: [`Spec:\n${clip(spec.text.trim(), SPEC_CHARS)}\n\nFailed checks:`, ...entries].join('\n'),
        },
      ],
    });
    return value.findings;
  } catch (error) {
    if (error instanceof UnusableReply || error instanceof Outage) return [];
    throw error;
  }
}
