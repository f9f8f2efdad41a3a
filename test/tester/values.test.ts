import { describe, expect, test } from 'vitest';
import { Secrets } from '../../src/secrets/secrets.ts';
import { UNIQUE_WORD, Values } from '../../src/tester/values.ts';

const valuesOn = (day, secrets = {}) => new Values(`${day}T09:30`, new Secrets(secrets));

describe('test data', () => {
  test('a unique word holds for one attempt and is new in the next', () => {
    const [first, second] = [valuesOn('2030-01-15'), valuesOn('2030-01-15')];
    const word = first.fill('{{unique}}');
    expect(word).toMatch(UNIQUE_WORD);
    expect(first.fill('Team {{unique}}')).toBe(`Team ${word}`);
    expect(first.fill('{{unique2}}')).not.toBe(word);
    expect(second.fill('{{unique}}')).not.toBe(word);
  });

  test('drawn words are masked in page text, in any letter case', () => {
    const values = valuesOn('2030-01-15');
    const [word, digits] = [values.fill('{{unique}}'), values.fill('{{digits8}}')];
    expect(digits).toMatch(/^\d{8}$/);
    expect(values.mask(`${word.toUpperCase()} has ${digits}`)).toBe('{{unique}} has {{digits8}}');
  });

  test("dates follow the page's clock, across the end of a year", () => {
    expect(valuesOn('2030-12-30').fill('{{date}} {{date+3}} {{date-30}}')).toBe('2030-12-30 2031-01-02 2030-11-30');
  });

  test('a written date is recorded as a placeholder, and is right on a later day', () => {
    const recording = valuesOn('2030-01-15');
    recording.fill('{{date+7}}');
    const template = recording.relativeDates('Jan 22, 2030 or 2030年1月15日, not Jan 22, 2029 or Jan 2');
    expect(valuesOn('2031-06-01').withDates(template)).toBe('Jun 8, 2031 or 2031年6月1日, not Jan 22, 2029 or Jan 2');
  });

  test('a free date and the day after it are weekdays', () => {
    for (let round = 0; round < 50; round++) {
      const days = valuesOn('2030-01-15').fill('{{freeDate}} {{freeDate+1}}').split(' ');
      const weekdays = days.map((day) => new Date(day).getUTCDay());
      expect([1, 2, 3, 4]).toContain(weekdays[0]);
      expect(weekdays[1]).toBe(weekdays[0] + 1);
    }
  });

  test('a secret is filled in for the page, and never for a comparison', () => {
    const values = valuesOn('2030-01-15', { PASSWORD: 'tr0ub4dor' });
    expect(values.fill('{{secret:PASSWORD}}')).toBe('tr0ub4dor');
    expect(values.withDates('{{secret:PASSWORD}}')).toBe('{{secret:PASSWORD}}');
    expect(() => values.fill('{{secret:HOME}}')).toThrow('No secret is named HOME. Known: PASSWORD.');
  });

  test('braces that name nothing stay as they are', () => {
    expect(valuesOn('2030-01-15').fill('{{name}} {{date|nonsense}}')).toBe('{{name}} {{date|nonsense}}');
  });
});
