import { beforeAll, expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';
import { promptOf } from '../../support/model.ts';
import { notesPage, QUICK, script, specOf, testerOn } from '../../support/tester.ts';

const site = useSite(QUICK);
// Only someone who has added a note sees the form that shares it.
const SHARE = `<label>Recipient <input></label><button onclick=\\"this.after(String.raw\`Shared\`)\\">Share</button>`;
beforeAll(() => {
  site.pages['/'] = notesPage({ add: `list(text); document.forms[0].insertAdjacentHTML('afterend', "${SHARE}")` });
});

const spec = specOf('People add notes and share them.');
const flows = { flows: [{ goal: 'Add a note.' }] };
const ADD = [
  { do: 'fill', on: 'Title', value: 'Note {{unique}}' },
  { do: 'click', on: 'Add' },
];
const draft = (text, rest = {}) => ({ text, class: 'functionality', expected: text, sentence: 1, ...rest });
const inTurn =
  (...replies) =>
  () =>
    replies.shift() ?? { checks: [] };

test('the writer learns what lies behind a form, a check begins there, and a side finding becomes a finding', async () => {
  const lacksDelete = { steps: [{ expect: 'control', value: 'Delete' }], verdict: 'fail', observed: 'No Delete.' };
  const share = [
    { do: 'click', on: 'Share' },
    { expect: 'text', value: 'Shared' },
  ];
  const tester = await testerOn(
    site,
    script({
      flows,
      walk: inTurn({ steps: ADD }, { steps: [], learnt: 'A new note can be shared.', noticed: 'The title stays.' }),
      checklist: inTurn({ checks: [draft('Shares', { screen: 2 })] }, { checks: [] }, { checks: [draft('Deletes')] }),
      checks: { Shares: [{ steps: share, verdict: 'pass', noticed: 'Nothing deletes.' }], Deletes: [lacksDelete] },
      triage: { findings: [{ checks: [1], title: 'Notes cannot be deleted', kind: 'suggestion', severity: 'minor' }] },
    }),
  );
  const { checks, checklist } = await tester.test({ spec });

  expect(promptOf(tester.asked('flows')[0])).not.toContain('Recipient');
  const [first, , followUp] = tester.asked('checklist').map(promptOf);
  expect(first).toMatch(/## 2\. textbox "Title".*"Recipient".*A new note can be shared\..*- The title stays\./s);
  expect(followUp).toContain('- Nothing deletes.');
  expect(promptOf(tester.asked('execute')[0])).toMatch(/"Recipient".*Done so far: /s);
  expect(checks.map(({ text, verdict, steps }) => [text, verdict, steps.length])).toEqual([
    ['Shares', 'pass', 4],
    ['Deletes', 'fail', 1],
  ]);
  expect(checklist.checks[1].recording.finding).toMatchObject({ title: 'Notes cannot be deleted', kind: 'suggestion' });

  const asked = tester.asked().length;
  expect((await tester.test({ spec, stored: [checklist] })).checklist).toEqual(checklist);
  expect(tester.asked()).toHaveLength(asked);
});

test('a model that never stops walking is stopped, and one that names no flow still writes checks', async () => {
  const checks = { Lists: [{ steps: [{ expect: 'text', value: 'Water the plants' }], verdict: 'pass' }] };
  const endless = await testerOn(site, script({ flows, checks, walk: { steps: [{ do: 'click', on: 'Clear' }] } }));
  expect((await endless.test({ spec })).checks).toMatchObject([{ verdict: 'pass' }]);
  expect(endless.asked('walk')).toHaveLength(7);

  const lost = await testerOn(site, script({ flows: 'I cannot say.', checks }));
  expect((await lost.test({ spec })).checks).toMatchObject([{ verdict: 'pass' }]);
});

test('listing the checks uses no flow, since that would write to the app', async () => {
  const tester = await testerOn(site, script({ flows, checks: { Adds: [] } }));
  expect((await tester.test({ spec, checklistOnly: true })).checks).toHaveLength(1);
  expect([...tester.asked('flows'), ...tester.asked('walk')]).toEqual([]);
});
