import { expect, test } from 'vitest';
import { keyOf } from '../../src/schema/key.ts';
import { withRecording } from '../../src/tester/recording.ts';

const check = { id: 'c-1', text: 'Saves', class: 'functionality', expected: 'It is saved', source: { kind: 'spec' } };
const steps = [{ expect: 'text', value: 'Saved' }];
const finding = { key: 'save', title: 'Nothing is saved', severity: 'critical', kind: 'defect' };
const known = withRecording(check, steps, { observed: 'It is lost.', finding });

test('a finding is outside the key', () => {
  expect(known.recording.finding).toEqual(finding);
  expect(keyOf(known)).toBe(keyOf(withRecording(check, steps, { observed: 'It is lost.' })));
});

test('a finding lasts as long as the failure that it describes', () => {
  expect(withRecording(known, steps, { observed: 'It is lost.' }).recording.finding).toEqual(finding);
  expect(withRecording(known, steps, { observed: 'It is doubled.' }).recording).not.toHaveProperty('finding');
  expect(withRecording(known, steps).recording).not.toHaveProperty('finding');
});
