import { expect, test } from 'vitest';
import { scoreTable, tally } from '../../bench/qa-bench/score.ts';

test('a label counts once, and only a bug that still reproduces counts at all', () => {
  const counts = tally(['B1', 'B1', 'B2', 'B3', 'X1', 'X1', null], [true, false, true, true, true]);
  expect(scoreTable([{ name: 'labels', isComplete: true, tokens: 0, ...counts }])).toContain(
    '| labels | 50.0% | 66.7% | 5 | 4 | 7 | 2 | 1 | 2 | 2 | 0 |',
  );
});
