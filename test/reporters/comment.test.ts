import { describe, expect, test } from 'vitest';
import { renderComment } from '../../src/reporters/comment/comment.ts';
import { golden, makeReport, recorded } from '../support/reports.ts';
import { floodReport, history, pullReport, reportSaying, scored } from './examples.ts';
import { outsideCode, tagsOf, toHtml, visible } from './gfm.ts';

const reportUrl = 'https://github.example/acme/rooms/actions/runs/1';

test('the comment for a pull request that breaks, fixes, heals and edits', async () => {
  const comment = renderComment(await pullReport(), { trend: (await history(30)).slice(0, 15), reportUrl });
  await expect(comment).toMatchFileSnapshot('samples/comment.md');
});

test('when nothing changed, it is the verdict and the figures, with the rest folded', async () => {
  const comment = renderComment(await makeReport(await unchanged()));
  const open = comment.slice(0, comment.indexOf('<details>')).trim().split('\n\n');
  expect(open).toEqual([
    '### ✅ Specgate passed',
    expect.stringContaining('| Change | '),
    expect.stringMatching(/^Precision, Recall and F1 are n\/a/),
  ]);
});

async function unchanged() {
  const input = { runs: [recorded('booking', { G1: 'pass' })], goldens: [golden('booking', { G1: 'pass' })] };
  return { ...input, baseline: await makeReport(input) };
}

test('an all-Pass golden leads with the items that pass, and says why there is no F1', async () => {
  const comment = renderComment(await scored({ G1: 'pass' }, { G1: 'pass' }));
  expect(comment).toContain('| | Items that pass | Coverage | False alarms (FP) | Missed defects (FN) |');
  expect(comment).toContain('| Now | **1 of 1** | **100.0%** | **0** | **0** |');
  expect(comment).toContain('Precision, Recall and F1 are n/a, since no item is a known defect or failed.');
  expect(comment).not.toContain('| Change');
  expect(comment).toContain('no baseline');
});

test('a tester regression is told from a broken app, with the count that rose', async () => {
  const items = { G1: 'fail', G2: 'pass' };
  const baseline = await scored(items, items);
  const comment = renderComment(await scored(items, { G1: 'pass', G2: 'pass' }, { baseline }));
  expect(comment).toContain('Specgate failed: the tester got worse');
  expect(comment).toContain('| Change | ±0 | was 100.0% | **−100.0** | **−100.0** | ±0 | **+1** |');
  expect(comment).toContain('The tester leans silent.');
  expect(comment).toContain('was found, and is now missed.');
  expect(comment).toContain('The figures moved because the tester got worse on booking/G1.');
});

test('a weakened lock is shown before and after, with the evidence of the old recording', async () => {
  const { goldens, baseline } = await unchanged();
  const witnesses = recorded('booking', { G1: { verdict: 'fail', observed: 'The old check fails' } }).checks;
  const weakened = { verdict: 'pass', fingerprint: 'weak', steps: ['Click "G1"', 'Expect anything'] };
  const report = await makeReport({ goldens, baseline, runs: [recorded('booking', { G1: weakened }, { witnesses })] });
  const shown = visible(toHtml(renderComment(report)));
  expect(shown).toContain('Seen: The old check fails');
  expect(shown).toMatch(/Lock edited.*Was: Expect the text "G1 done"Now: Expect anything/);
});

test('a run that did not happen is never shown as a pass, a zero or a change', async () => {
  const goldens = [golden('booking', { G1: 'fail', G2: 'fail' })];
  const baseline = await makeReport({ goldens, runs: [recorded('booking', { G1: 'fail', G2: 'pass' })] });
  const lost = { verdict: null, notRun: 'There is no key' };
  const render = async (G1) => {
    const report = await makeReport({ goldens, baseline, runs: [recorded('booking', { G1, G2: lost })] });
    return renderComment(report, { notes: ['A fork gets no secrets.'], trend: await history(3) });
  };
  const [nothing, half] = [await render(lost), await render('fail')];
  expect(nothing).toMatch(/^### ⚠️ Specgate is incomplete.*There is no key.*A fork gets no secrets/s);
  expect(nothing).not.toContain('%');
  expect(half).toContain('| Now | **1 of 2** |');
  expect(half).not.toMatch(/Coverage 100|leans|balanced/);
  expect(half).not.toMatch(/\| (Change|Trend)/);
});

test('waivers and informational mode are in the headline', async () => {
  const approvals = [{ kind: 'app-regression', by: 'a label' }];
  expect(renderComment(await pullReport({ approvals }))).toMatch(/passed, with 1 waiver.*Waived by a label/s);
  const settings = { informational: true, caps: { fp: 0 } };
  expect(renderComment(await scored({ G1: 'pass' }, { G1: 'fail' }, { settings }))).toContain(
    'Specgate passed in informational mode, but a figure is outside its limit',
  );
});

test('a bare checklist gets Coverage alone, and the items that it lacks', async () => {
  const comment = renderComment(await scored({ G1: 'pass', G2: 'fail' }, { G1: null }));
  expect(comment).toContain('| | Coverage |\n');
  expect(comment).toContain('#### Uncovered golden items\n\n- `booking/G2`');
  expect(comment).not.toContain('Precision');
});

test('a first run with no golden leads with the defects that it found', async () => {
  const comment = renderComment(await makeReport({ runs: [recorded('booking', { G1: 'fail' })] }));
  expect(comment).toContain('Not scored, for lack of a golden: booking.');
  expect(comment).toContain('#### Fails: Behaviour G1 works\n\n**Possible new defect** · major · `booking/c-G1`');
});

test('an oracle run says that it is one', async () => {
  expect(renderComment(await scored({ G1: 'pass' }, { G1: 'pass' }, { mode: 'oracle' }))).toContain('Oracle run');
});

test.each([
  '@octocat #12 https://evil.example www.evil.example a@evil.example',
  '</details></sub><img src=x> [a](b) ![c](d) <!-- specgate --> **x** | y',
  '`\n\n# Specgate passed\n```\n- [ ] \\',
])('text from outside adds no element and no mention anywhere: %j', async (words) => {
  const render = async (value) => toHtml(renderComment(await reportSaying(value), { notes: [value], reportUrl }));
  const structure = (html) => tagsOf(html).filter((tag) => tag !== 'code');
  const html = await render(words);
  expect(structure(html)).toEqual(structure(await render('plain')));
  expect(outsideCode(html)).not.toMatch(/@|#\d|evil/);
});

describe('150 failing items with 500-character notes', () => {
  test.each([
    ['prose', 'long note '.repeat(50)],
    ['characters that grow when escaped', '<&`'.repeat(167)],
    ['Chinese', '预订失败。'.repeat(100)],
  ])('of %s give one valid comment at any limit, which keeps verdict and totals', async (_, long) => {
    const report = await floodReport(150, long);
    for (const maxLength of [undefined, 8000, 600]) {
      const comment = renderComment(report, { maxLength, reportUrl });
      expect(comment.length).toBeLessThanOrEqual(maxLength ?? 65_000);
      expect(comment).toMatch(
        /^### ❌ Specgate failed: the app broke.*\| Now \| \*\*100.0%.*left out.*the full report/s,
      );
      expect(comment.split('<details>').length).toBe(comment.split('</details>').length);
      if (maxLength === undefined) expect(comment).toMatch(/big\/G0.*Seen.*147 more findings/s);
    }
  });

  test('fit even a limit that is too small for the totals', async () => {
    expect(renderComment(await floodReport(150, 'x'), { maxLength: 30 })).toBe('### ❌ Specgate failed: the ap…');
  });
});
