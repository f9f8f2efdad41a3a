import { beforeAll, expect, test } from 'vitest';
import { useSite } from '../support/browser.ts';
import { promptOf } from '../support/model.ts';
import { ADD_NOTE, notesPage, QUICK, script, specOf, testerOn } from '../support/tester.ts';

const site = useSite(QUICK);
beforeAll(() => {
  site.pages['/'] = notesPage();
});

const draft = (text, sentence, rest = {}) => ({ text, class: 'functionality', expected: text, sentence, ...rest });
const PASSES = [{ steps: ADD_NOTE, verdict: 'pass' }];
const passes = (...replies) => {
  const queue = [...replies];
  return () => ({ checks: queue.shift() ?? [] });
};

test('each check carries a real source, and the second pass is told what is untouched', async () => {
  const first = [
    draft('Adds', 1),
    draft('Refuses blanks', 1, { rule: 'required' }),
    draft('No emoji', 0, { note: 1 }),
    draft('Made up', 9),
  ];
  const tester = await testerOn(site, script({ checklist: passes(first, [draft('Lists', 2), draft('adds', 1)]) }), {
    knowledge: [{ file: 'notes.md', line: 7, text: 'Emoji once broke the list.' }],
    rules: [{ id: 'house-style', class: 'content', text: 'Titles start with a capital.' }],
    settings: { disabledRules: ['ask-first'] },
  });
  const { checks } = await tester.test({ spec: specOf('People add notes. 笔记会列出。'), checklistOnly: true });
  expect(checks.map(({ text, source }) => [text, source.kind, source.ref, source.quote])).toEqual([
    ['Adds', 'spec', undefined, 'People add notes.'],
    ['Refuses blanks', 'rule', 'required', 'People add notes.'],
    ['No emoji', 'knowledge', 'notes.md:7', 'Emoji once broke the list.'],
    ['Lists', 'spec', undefined, '笔记会列出。'],
  ]);
  const [prompt, second] = tester.asked('checklist').map(promptOf);
  expect(prompt).toMatch(/house-style: Titles start.*"Title"/s);
  expect(prompt).not.toContain('ask-first');
  expect(second).toContain('Sentences 2 have no check yet.');
});

test('editing a sentence rewrites its checks alone; a changed tester rewrites all', async () => {
  const checks = { Adds: PASSES, 'Lists ten': PASSES, 'Lists twenty': PASSES };
  const checklist = passes([draft('Adds', 1), draft('Lists ten', 2)], [], [], [draft('Lists twenty', 2)]);
  const tester = await testerOn(site, script({ checks, checklist }));
  const before = await tester.test({ spec: specOf('People add notes.', 'Ten are listed.') });
  const edited = { spec: specOf('People add notes.', 'Twenty are listed.'), stored: [before.checklist] };
  const after = await tester.test(edited);
  expect(after.checks.map(({ text, origin }) => [text, origin])).toEqual([
    ['Adds', 'replayed'],
    ['Lists twenty', 'new'],
  ]);
  expect(after.checklist.checks[0]).toEqual(before.checklist.checks[0]);
  expect(tester.asked('execute')).toHaveLength(3);

  const wiser = await testerOn(site, script({ checks: { Adds: PASSES } }), {
    knowledge: [{ file: 'k.md', line: 1, text: 'New.' }],
  });
  expect((await wiser.test({ ...edited, checklistOnly: true })).checklist.checks[0].recording).toBeUndefined();

  const without = await (await testerOn(site)).test(edited);
  expect(without.notRun).toBeUndefined();
  expect(without.untested.requirements).toEqual(['Twenty are listed.']);
  expect((await (await testerOn(site, undefined, { noModel: false })).test(edited)).notRun).toContain('needs a model');
});

test('a model that writes no usable checklist leaves the spec not run', async () => {
  const tester = await testerOn(site, script({ checklist: { checks: [] } }));
  const run = await tester.test({ spec: specOf('People add notes.') });
  expect(run).toMatchObject({ checks: [], notRun: expect.stringContaining('no usable checklist') });
  expect(run.checklist.paragraphs).toEqual([]);
});

test('checks that fail for want of a feature are grouped under it', async () => {
  const absent = [
    { steps: [{ expect: 'control', values: ['Share', 'Send'] }], verdict: 'fail', observed: 'No sharing.' },
  ];
  const checklist = passes([draft('Shares', 1), draft('Confirms sharing', 1, { needs: 1 })]);
  const tester = await testerOn(site, script({ checks: { Shares: absent, 'Confirms sharing': absent }, checklist }));
  const { checks } = await tester.test({ spec: specOf('Notes can be shared.') });
  expect(checks.map(({ verdict, cause }) => [verdict, cause])).toEqual([
    ['fail', undefined],
    ['fail', checks[0].id],
  ]);
});

test('switching off a rule that does not exist is refused', async () => {
  await expect(testerOn(site, undefined, { settings: { disabledRules: ['ask-frist'] } })).rejects.toThrow(
    /"ask-frist".*ask-first/,
  );
});
