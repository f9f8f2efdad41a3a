import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scheduler } from '../../src/tester/scheduler.ts';

test('work that runs alone never overlaps other work, and the limit holds, whatever fails', async () => {
  const job = fc.record({ alone: fc.boolean(), delay: fc.nat(6), length: fc.nat(4), fails: fc.boolean() });
  const wait = async (ticks) => {
    for (let done = 0; done < ticks; done++) await tick();
  };
  await fc.assert(
    fc.asyncProperty(fc.array(job, { maxLength: 14 }), async (jobs) => {
      const scheduler = new Scheduler(3);
      const running = new Set();
      const crowds = [];
      const ends = await Promise.allSettled(
        jobs.map(async (it) => {
          await wait(it.delay);
          return scheduler[it.alone ? 'alone' : 'shared'](async () => {
            running.add(it);
            crowds.push([...running]);
            await wait(it.length);
            running.delete(it);
            if (it.fails) throw new Error('failed');
          });
        }),
      );
      expect(ends.map(({ status }) => status === 'rejected')).toEqual(jobs.map(({ fails }) => fails));
      for (const crowd of crowds) expect(crowd.length).toBeLessThanOrEqual(crowd.some((it) => it.alone) ? 1 : 3);
    }),
    { seed: 11, numRuns: 200 },
  );
});
