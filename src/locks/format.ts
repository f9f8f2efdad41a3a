import schema from '../../schemas/lock.schema.json' with { type: 'json' };
import type { Lock } from '../domain/lock.ts';
import { isRecord } from '../files/parsed.ts';

const { check, source, recording, tester, action, expectation, target, match } = schema.definitions;

/** For the values under each key, the schema whose order their keys follow. */
const SHAPES: Record<string, object> = {
  lock: schema.properties,
  tester: tester.properties,
  checks: check.properties,
  source: source.properties,
  recording: recording.properties,
  steps: { do: 0, expect: 0, not: 0, on: 0, to: 0, in: 0, ...action.properties, ...expectation.properties },
  on: target.properties,
  to: target.properties,
  answer: expectation.properties.answer.properties,
  matches: match.properties,
};

/** What spreads over lines. The rest takes one line, so that a changed step or match is a one-line diff. */
const SPREAD_LISTS = new Set(['paragraphs', 'checks', 'steps', 'matches']);
const SPREAD_RECORDS = new Set(['lock', 'checks', 'recording']);

/** Equal locks give equal text, in whatever order their keys were set and their matches were found. */
export function formatLock(lock: Lock): string {
  const matches = lock.matches.toSorted((a, b) => a.check.localeCompare(b.check, 'en', { numeric: true }));
  return `${render({ ...lock, matches }, 'lock')}\n`;
}

function render(value: unknown, under: string): string {
  if (Array.isArray(value)) {
    const entries = value.map((entry) => render(entry, under));
    return SPREAD_LISTS.has(under) && entries.length > 0 ? `[${spread(entries)}]` : `[${entries.join(', ')}]`;
  }
  if (!isRecord(value)) return JSON.stringify(value);
  const keys = new Set([...Object.keys(SHAPES[under] ?? {}), ...Object.keys(value).sort()]);
  const members = [...keys]
    .filter((key) => value[key] !== undefined)
    .map((key) => `${JSON.stringify(key)}: ${render(value[key], key)}`);
  return SPREAD_RECORDS.has(under) ? `{${spread(members)}}` : `{ ${members.join(', ')} }`;
}

function spread(parts: string[]): string {
  return `${`\n${parts.join(',\n')}`.replaceAll('\n', '\n  ')}\n`;
}
