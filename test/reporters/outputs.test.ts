import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { describe, expect, test } from 'vitest';
import { annotations } from '../../src/reporters/annotations.ts';
import { sparkline } from '../../src/reporters/figures.ts';
import { renderJunit } from '../../src/reporters/junit.ts';
import { renderSummary } from '../../src/reporters/terminal.ts';
import { floodReport, mainReport, pullReport, reportSaying, scored } from './examples.ts';

describe('the terminal summary', () => {
  test('of a failing pull request', async () => {
    await expect(`${renderSummary(await pullReport())}\n`).toMatchFileSnapshot('samples/summary.txt');
  });

  test('of a checklist names the items that it lacks', async () => {
    expect(renderSummary(await scored({ G1: 'pass', G2: 'fail' }, { G1: null }))).toContain('lacks\n- booking/G2');
  });

  test('stays short', async () => {
    const summary = renderSummary(await floodReport(400, 'x'));
    expect(summary.split('\n').length).toBeLessThan(70);
    expect(summary).toContain('395 more findings');
  });

  test('holds no workflow command and no escape sequence', async () => {
    const summary = renderSummary(await reportSaying('\n::error::x\r::stop-commands::y ##[error]z \u001b]0;t\u0007'));
    expect(summary).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
  });
});

describe('annotations', () => {
  const brief = (report) => annotations(report).map(({ level, line, title }) => [level, line, title]);

  test("stand on the golden's lines, gravest first", async () => {
    const report = await pullReport();
    expect(brief(report)).toEqual([
      ['error', 5, 'The app broke: G2'],
      ['notice', 26, 'Golden edited: G9'],
      ['notice', 8, 'The app was fixed: G3'],
    ]);
    expect(annotations(report)[0]).toMatchObject({
      file: 'specs/booking.golden.yml',
      message: expect.stringContaining('Seen: it is shown 2 times'),
    });
  });

  test('are errors only for what fails the gate', async () => {
    const report = await pullReport({ approvals: [{ kind: 'app-regression', by: 'a label' }] });
    expect(brief(report)[0]).toEqual(['warning', 5, 'The app broke: G2']);
  });

  test('with no baseline mark what the tester got wrong', async () => {
    expect(brief(await mainReport())).toEqual([
      ['notice', 11, 'Missed defect, never listed: G4'],
      ['notice', 17, 'False alarm: G6'],
    ]);
  });

  test("fit GitHub's 4,096 characters", async () => {
    expect(annotations(await floodReport(1, 'x'.repeat(9000)))[0].message.length).toBeLessThan(4096);
  });
});

describe('junit.xml', () => {
  function parse(report) {
    const xml = renderJunit(report);
    expect(XMLValidator.validate(xml)).toBe(true);
    const isArray = (name) => name === 'testsuite' || name === 'testcase';
    return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(xml).testsuites;
  }

  test('has the gate, and a case for each check with its verdict', async () => {
    const { testsuite, ...totals } = parse(await pullReport());
    expect(totals).toMatchObject({ tests: '10', failures: '5', errors: '1', skipped: '0' });
    expect(testsuite[0].testcase[0].failure.type).toBe('app-regression');
    const [passing, broken, , , , known, , , blocked] = testsuite[1].testcase;
    expect(passing).toEqual({ classname: 'booking', name: 'c-G1 A member can book a free room' });
    expect(broken.failure['#text']).toContain('Expected: The second booking is refused\nObserved: Both');
    expect([known.failure.type, blocked.error.type]).toEqual(['known-defect', 'blocked']);
  });

  test('is never all green for an incomplete run', async () => {
    const { testsuite } = parse(await scored({ G1: 'pass' }, { G1: { verdict: null, notRun: 'No key' } }));
    expect(testsuite[0].testcase[0].error.type).toBe('incomplete');
    expect(testsuite[1].testcase[0].skipped.message).toBe('No key');
  });

  test('keeps text as text, less the characters that XML forbids', async () => {
    const words = ']]></failure><a b="&amp;">';
    const report = await reportSaying(`${words}\u0000\u001b\ud800\uffff`);
    expect(parse(report).testsuite[1].testcase[1].failure.message).toBe(words);
  });
});

test.each([
  ['f1', [0, 0.5, 1, null], '▁▅█·'],
  ['f1', [0.7, 0.71], '▄▅'],
  ['f1', [1, 1], '██'],
  ['f1', [null, null], '··'],
  ['fp', [0, 0, 1], '▁▁▃'],
  ['fp', [10, 30], '▁█'],
])('the sparkline of %s %j is %s', (key, values, bars) => {
  expect(sparkline(values, key === 'f1')).toBe(bars);
});
