import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { runJob } from '../../../src/pipeline/run-job.ts';
import { loadSettings } from '../../../src/project/settings/load.ts';
import { QUIET } from '../../pipeline/in-process.ts';
import { cleanEnv, project } from '../../support/cli.ts';
import { listen } from '../../support/http.ts';
import { lockIn } from '../../support/locks.ts';
import { promptOf, startModel } from '../../support/model.ts';
import { checklistOf, specOf } from '../../support/tester.ts';

const SETTINGS = { tester: { probes: false, concurrency: 2 }, browser: { blockOutside: true, expectSeconds: 0.3 } };

async function mutate(files, url, { work = {}, env = {} } = {}) {
  const made = project({ 'specs/app.md': 'People keep notes.', 'specgate.yml': SETTINGS, ...files });
  const loaded = await loadSettings({
    project: made.dir,
    env: cleanEnv({ SPECGATE_MODEL: 'none', ...env }),
    overrides: { url },
  });
  const job = { ...loaded, project: made.dir, commit: null, outDir: made.path('out'), progress: QUIET };
  const { report } = await runJob({ ...job, work: { kind: 'run', mutate: true, ...work } });
  const fault = (operator, words) =>
    report.mutation.faults.find((one) => one.operator === operator && one.description.includes(words));
  return { ...made, report, fault };
}

describe('an app that the server renders', () => {
  const data = { notes: [{ title: 'Water the plants', tag: 'Home' }], isLocked: false };
  let server;
  let run;

  function page() {
    const rows = data.notes.map(({ title, tag }) => `<tr><td>${title}</td><td>${tag}</td></tr>`).join('');
    return `<!doctype html><title>Notes</title><h1>Notes</h1><p>Total: ${data.notes.length}</p>
      <form method="post" action="/add"><label>Title <input name="title"></label>
        <label>Tag <select name="tag"><option>Home<option>Work</select></label><button>Add note</button></form>
      <table><tr><th>Title</th><th>Tag</th></tr>${rows}</table>
      <form method="post" action="/lock"><p>The board is ${data.isLocked ? 'locked' : 'open'}</p>
        <button>${data.isLocked ? 'Unlock' : 'Lock'} board</button></form>
      <button type="button">Help</button>`;
  }

  beforeAll(async () => {
    server = await listen(async (request, response) => {
      if (request.method === 'GET') return response.writeHead(200, { 'content-type': 'text/html' }).end(page());
      if (request.url === '/lock') data.isLocked = !data.isLocked;
      else data.notes.push(Object.fromEntries(new URLSearchParams(await text(request))));
      response.writeHead(303, { location: '/' }).end();
    });
    const add = [{ fill: 'Title', value: '{{unique}}' }, { select: 'Tag', value: 'Work' }, { click: 'Add note' }];
    const lock = [{ click: 'Help' }, { click: 'Lock board' }, { see: 'is locked' }, { click: 'Unlock board' }];
    const checks = [
      { id: 'add', text: 'A note is added', steps: [...add, { see: '{{unique}}' }] },
      { id: 'lock', text: 'The board locks', steps: [...lock, { see: 'is open' }] },
    ];
    run = await mutate({ 'specs/app.checks.yml': { checks } }, server.url);
  });
  afterAll(() => server.close());

  it('gives each fault the status that the checks earn', () => {
    const statuses = Object.fromEntries(run.report.mutation.faults.map((one) => [one.description, one.status]));
    expect(statuses).toEqual({
      'Pressing "Add note" can do nothing': 'caught',
      'Pressing "Add note" can seem to work and save nothing': 'caught',
      'Pressing "Add note" can show no confirmation': 'no-effect',
      'Pressing "Add note" can silently drop what was entered in "Tag"': 'survived',
      'Pressing "Add note" can silently drop what was entered in "Title"': 'caught',
      'Pressing "Add note" can refuse bad input with no error message': 'uncovered',
      'Pressing "Help" can do nothing': 'no-effect',
      'Pressing "Lock board" can do nothing': 'caught',
      'Pressing "Lock board" can seem to work and save nothing': 'caught',
      'Pressing "Lock board" can show no confirmation': 'no-effect',
      'The number by "Total" can be off by one': 'survived',
      'The table "Notes" can leave out a record': 'caught',
      'The table "Notes" can show the wrong "Tag" for a record': 'survived',
      'The table "Notes" can show the wrong "Title" for a record': 'caught',
    });
  });

  it('shows a survivor with a screenshot and the closest checks', () => {
    const survivors = run.report.mutation.faults.filter(({ status }) => status === 'survived');
    expect(run.list('out/evidence')).toEqual(
      expect.arrayContaining(survivors.map(({ screenshot }) => `out/${screenshot}`)),
    );
    expect(run.fault('dropped-field', '"Tag"').checks).toEqual(['add']);
    expect(run.read('out/comment.md')).toContain('and no check notices');
  });

  it('does not score what only a check reaches, and undoes what a caught check left half done', () => {
    expect(run.report.mutation.unscored).toContainEqual(
      expect.objectContaining({
        operator: 'lost-write',
        description: expect.stringContaining('Unlock'),
        status: 'caught',
      }),
    );
    expect(data.isLocked).toBe(false);
  });

  it('reports the writes of the replays under faults too', () => {
    const { count } = run.report.specs[0].writes.find(({ request }) => request === 'POST /add');
    expect(count).toBeGreaterThanOrEqual(data.notes.length - 1);
  });
});

describe('the built CLI', () => {
  const PAGE = `<!doctype html><title>Notes</title><h1>Notes</h1><p id="total">Total: 0</p><p>Archived: 3</p><p>Pinned: 2</p><p>Shared: 1</p>
    <button onclick="total.textContent = 'Total: 1'; said.textContent = 'A note is there'">Add note</button><p id="said"></p>`;
  const checksFile = (see) => ({
    'specs/app.checks.yml': {
      checks: [{ id: 'add', text: 'A note is counted', steps: [{ click: 'Add note' }, { see }] }],
    },
  });
  let [server, made] = [];
  const run = async (out, ...args) => {
    const { code } = await made.run(['run', '--no-model', '--url', server.url, '--out', out, ...args]);
    return { code, ...made.report(out) };
  };

  beforeAll(async () => {
    server = await listen((_request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE));
    made = project({ 'specs/app.md': 'People keep notes.', 'specgate.yml': SETTINGS, ...checksFile('Total: 1') });
  });
  afterAll(() => server.close());

  it("shares one spec's faults among shards, and fails a weakened check against the merged baseline", async () => {
    const shards = await Promise.all(
      [1, 2].map((index) => run(`shards/${index}`, '--mutate', '--shard', `${index}/2`)),
    );
    await made.run(['merge', 'shards', '--out', 'base']);
    const before = made.report('base').mutation;
    const counts = shards.map(({ mutation }) => mutation.faults.length);
    expect(counts).not.toContain(0);
    expect(before).toMatchObject({ faults: { length: counts[0] + counts[1] }, skipped: [] });

    made.write(checksFile('A note is there'));
    const { code, gate, mutation } = await run('out', '--mutate', '--baseline', 'base/report.json');
    expect(mutation.faults.map(({ id }) => id)).toEqual(before.faults.map(({ id }) => id));
    expect(mutation.score).toBeLessThan(before.score);
    expect(code).toBe(1);
    expect(gate.reasons).toContainEqual(
      expect.objectContaining({ kind: 'weaker-checks', message: expect.stringContaining('"Total" can be off by one') }),
    );
  });
});

describe('a single-page app', () => {
  const SAVES = {
    'a JSON API': {
      load: "(await fetch('/api')).json()",
      save: "(await fetch('/api', { method: 'POST', body: JSON.stringify(note) })).json()",
    },
    'the local storage': {
      load: "JSON.parse(localStorage.notes ?? '[]')",
      save: '(localStorage.notes = JSON.stringify([note]), note)',
    },
  };

  async function startApp({ load, save }) {
    const notes = [];
    const server = await listen(async (request, response) => {
      if (request.url === '/api') {
        const note = request.method === 'POST' && JSON.parse(await text(request));
        if (note) notes.push(note);
        return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(note || notes));
      }
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html><title>Notes</title><h1>Notes</h1>
        <form><label>Title <input name="note"></label><button>Save</button></form><main></main>
        <script type="module">
          const show = ({ title }) => document.querySelector('main').append(' ' + title);
          (await ${load}).forEach(show);
          document.forms[0].onsubmit = async (event) => {
            event.preventDefault();
            const note = { title: event.target.note.value };
            event.target.reset();
            show(await ${save});
          };
        </script>`);
    });
    onTestFinished(() => server.close());
    return server.url;
  }
  const steps = [{ fill: 'Title', value: '{{unique}}' }, { click: 'Save' }, { see: '{{unique}}' }];
  const files = { 'specs/app.checks.yml': { checks: [{ id: 'add', text: 'A note is added', steps }] } };
  const RECORDED = [
    { do: 'fill', on: 'Title', value: '{{unique}}' },
    { do: 'click', on: 'Save' },
    { do: 'reload' },
    { expect: 'text', value: '{{unique}}' },
  ];

  it.each(Object.entries(SAVES))('loses a write to %s unnoticed, until a new check reloads', async (_name, saves) => {
    const model = await startModel((request) =>
      promptOf(request).includes('Check: ')
        ? { steps: promptOf(request).includes('outlasts') ? RECORDED : RECORDED.toSpliced(2, 1), verdict: 'pass' }
        : undefined,
    );
    onTestFinished(() => model.close());
    const lock = { format: 1, spec: 'app', ...checklistOf(specOf('People keep notes.')), matches: [] };
    const run = await mutate({ ...files, 'specs/app.lock.json': lock }, await startApp(saves), {
      work: { update: true },
      env: model.env,
    });
    const { strengthened, faults } = run.report.mutation;
    const lost = run.fault('lost-write', 'Save');
    expect(strengthened.before.survived).toBe(1);
    // The model also wrote a check for the missing error, which passed but did not catch that fault.
    expect(lost).toMatchObject({ status: 'caught', checks: strengthened.checks });
    expect(lockIn(run, 'app').checks.map(({ id }) => id)).toContain(strengthened.checks[0]);
    const prompts = model.requests.map(promptOf).join();
    for (const { description, heldOut } of faults) if (heldOut) expect(prompts).not.toContain(description);
  });
});
