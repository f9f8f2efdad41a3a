import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { useSite } from '../../support/browser.ts';
import { promptOf } from '../../support/model.ts';
import { ADD_NOTE, checklistOf, checkOf, click, QUICK, script, see, specOf, testerOn } from '../../support/tester.ts';

const site = useSite(QUICK);
const spec = specOf('People can add notes.');

/** Notes on a server, the newest first. */
function serveNotes() {
  const notes = ['Seed note'];
  site.pages['/seed'] = '<h1>Seed note</h1>';
  site.pages['/'] = async (request, response) => {
    if (request.method === 'POST') notes.unshift(new URLSearchParams(await text(request)).get('title'));
    response.setHeader('content-type', 'text/html').end(`<main><p>${notes.length} in all</p>
      <form method="post"><label>Title <input name="title"></label><button>Add</button></form>
      <ul>${notes.map((note) => `<li>${note}</li>`).join('')}</ul></main>`);
  };
}

test.each([
  ["a list's first page", 'Seed note'],
  ['a shared total', '1 in all'],
])('a recording that leans on %s is made anew, though it replayed before others wrote', async (_what, sought) => {
  serveNotes();
  const reads = (request) => {
    const isAdvised = promptOf(request).includes('Hint: An earlier try');
    const steps = isAdvised
      ? [
          { do: 'goto', value: '/seed' },
          { expect: 'url', value: '/seed' },
        ]
      : [see(sought)];
    return { steps, verdict: 'pass' };
  };
  const checks = { Reads: [reads], Adds: [{ steps: ADD_NOTE, verdict: 'pass' }] };
  const stored = [checklistOf(spec, ...Object.keys(checks).map((id) => checkOf(undefined, { id, text: id })))];
  const run = await (await testerOn(site, script({ checks }), { settings: { concurrency: 1 } })).test({ spec, stored });
  expect(run.checks.map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
  expect(run.checklist.checks[0].recording.steps[0]).toEqual({ do: 'goto', value: '/seed' });
  expect(run.writes).toMatchObject([{ request: 'POST /', by: 'check' }]);
});

describe('a list that has grown pages since it was recorded', () => {
  const add = [{ do: 'fill', on: { role: 'textbox', name: 'Title', within: 'form' }, value: 'Note {{unique}}' }];
  add.push(click('Add', { within: 'form' }));
  const isGone = see('Note {{unique}}', { not: true });
  const remove = [...add, click('Delete', { role: 'link', near: 'Note {{unique}}' }), isGone];

  /** The oldest first, and two on a page. Every write leads back to the first page. */
  function servePages({ saves = true, deletes = true }) {
    let notes = ['Ash', 'Elm'];
    site.pages['/'] = async (request, response) => {
      const query = new URL(request.url, site.url).searchParams;
      if (request.method === 'POST' && saves) notes.push(new URLSearchParams(await text(request)).get('title'));
      if (deletes) notes = notes.filter((note) => note !== query.get('delete'));
      const page = Number(query.get('page') ?? 1);
      const rows = notes
        .slice(page * 2 - 2, page * 2)
        .map((it) => `<li><b>${it}</b> <a href="/?delete=${it}">Delete</a>`);
      response.setHeader('content-type', 'text/html').end(`<ul>${rows.join('')}</ul>
        <form method="post"><label>Title <input name="title"></label><button>Add</button></form>
        ${page === 1 ? '<a href="/?page=2">Next</a>' : ''}`);
    };
  }

  test.each([
    [
      "still has the check's own record",
      {},
      checkOf([...remove.slice(0, 2), see('Note {{unique}}'), ...remove.slice(2)]),
      'pass',
    ],
    [
      'does not make up for a record that was not saved',
      { saves: false },
      checkOf([...add, see('Note {{unique}}')]),
      'fail',
    ],
    ['does not hide a record that was not deleted', { deletes: false }, checkOf(remove), 'fail'],
    ['does not end a known defect', {}, checkOf([...add, isGone], {}, { verdict: 'fail', page: 'a' }), 'fail'],
  ])('%s', async (_what, app, check, verdict) => {
    servePages(app);
    const [result] = await (await testerOn(site)).replay([check]);
    expect(result).toMatchObject({ verdict, outcome: verdict === 'fail' ? { cause: 'unmet' } : { status: 'passed' } });
  });
});
