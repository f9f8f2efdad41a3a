import { expect, onTestFinished, test, vi } from 'vitest';
import { annotate, verdictOf } from '../../src/action/show.ts';
import { pullReport } from '../reporters/examples.ts';
import { project } from '../support/cli.ts';

test("a regression is an error on the line of the checkout's spec, front matter counted", async () => {
  const text = '# Rooms\n\nA room is booked once an hour.';
  const checkout = project({ 'specs/booking.md': `---\nstart: /\n---\n${text}\n` });
  const report = await pullReport({ specs: [{ name: 'booking', path: 'specs/booking.md', text }] });
  report.specs[0].checks[1].source = { kind: 'spec', quote: 'A room is booked once an hour.' };
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  await annotate(report, { project: checkout.dir, prefix: 'web' });
  expect(write.mock.calls.join('')).toMatch(
    /^::error title=.*G2,file=web\/specs\/booking.md,line=6::.*it is shown 2 times/m,
  );
});

test('the commit status names the first cause', async () => {
  expect(verdictOf(await pullReport())).toBe(
    'Specgate failed: the app broke. Fails: A room cannot be booked twice for the same hour',
  );
});
