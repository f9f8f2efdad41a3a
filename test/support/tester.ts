import { onTestFinished } from 'vitest';
import { Meter } from '../../src/drivers/model/meter.ts';
import { createModel } from '../../src/drivers/model/model.ts';
import { paragraphsOf, sentencesOf } from '../../src/tester/plan/sentences.ts';
import { createTester } from '../../src/tester/tester.ts';
import { Secrets } from '../../src/utils/secrets.ts';
import { promptOf, startModel, titleOf } from './model.ts';

const SILENT = { stage() {}, tick() {}, info() {}, warn() {}, task: () => ({ tick() {}, end() {} }) };
const SETTINGS = {
  concurrency: 2,
  maxChecks: 45,
  maxSteps: 40,
  maxCheckTokens: 40_000,
  lean: 'balanced',
  vision: false,
  heal: true,
  probes: false,
  users: {},
  disabledRules: [],
};

/** Browser settings for tests that wait out an expectation which does not hold. */
export const QUICK = { expectSeconds: 0.2 };

/** `peers` says that it was the only such control on its page. */
export const click = (name, more = {}) => ({ do: 'click', on: { role: 'button', name, ...more }, peers: '*' });
export const see = (value, more = {}) => ({ expect: 'text', value, ...more });

/** A check that was recorded as a pass or, with no steps, one that is yet to be recorded. */
export function checkOf(steps, more = {}, recording = {}) {
  const check = { id: 'c-1', text: 'It works', class: 'functionality', expected: 'It works', source: { kind: 'spec' } };
  return { ...check, ...more, ...(steps && { recording: { fingerprint: '', verdict: 'pass', steps, ...recording } }) };
}

/** A stored checklist that covers the whole spec, which spares a test the exploring and the writing. */
export function checklistOf(spec, ...checks) {
  return {
    tester: { model: 'scripted', prompts: '', knowledge: '' },
    paragraphs: paragraphsOf(sentencesOf(spec)),
    checks,
  };
}

export function specOf(...paragraphs) {
  return {
    name: 'app',
    path: 'specs/app.md',
    text: paragraphs.join('\n\n'),
    paragraphs: paragraphs.map((text) => ({ text })),
  };
}

/**
 * A model that follows a script. `checks` maps a check's text to its replies, turn by turn, and the last one repeats.
 * The other keys answer the stage of that name.
 */
export function script({ checks = {}, ...stages }) {
  const defaults = {
    flows: { flows: [] },
    triage: { findings: [] },
    checklist: {
      checks: Object.keys(checks).map((text) => ({ text, class: 'functionality', expected: text, sentence: 1 })),
    },
    confirm: { reason: 'The spec says so.', shown: true, demand: 'stated' },
    judge: { reason: 'As it says.', holds: true },
    execute(request) {
      const turns = checks[/^Check: (.*)$/m.exec(promptOf(request))[1]];
      const turn = request.messages.filter(({ role }) => role === 'assistant').length;
      return answer(turns[Math.min(turn, turns.length - 1)], request);
    },
  };
  const answer = (reply, request) => (typeof reply === 'function' ? reply(request) : reply);
  return (request) => answer({ ...defaults, ...stages }[titleOf(request)], request);
}

/** A real tester on a site's browser. Without `handler` it runs as under `--no-model`. */
export async function testerOn(site, handler = undefined, { settings = {}, ...rest } = {}) {
  const secrets = rest.secrets ?? new Secrets();
  const server = handler && (await startModel(handler));
  if (server) onTestFinished(() => server.close());
  const tester = createTester({
    browser: site.browser,
    model: server ? createModel(server.settings, { meter: new Meter({}), secrets }) : null,
    noModel: !server,
    settings: { ...SETTINGS, ...settings },
    secrets,
    rules: [],
    knowledge: [],
    progress: SILENT,
    spent() {},
    signal: new AbortController().signal,
    ...rest,
  });
  return {
    test: (assignment) => tester.test({ stored: [], ...assignment }),
    replay: (checks) => tester.replay({ name: 'app' }, checks),
    asked: (stage) => (server?.requests ?? []).filter((request) => !stage || titleOf(request) === stage),
  };
}

/** A list to which notes are added. `add` is the script that runs on submit, with the note in `text`. */
export function notesPage({
  add = 'list(text)',
  buttons = '<button>Add</button><button type="reset">Clear</button>',
  top = '',
} = {}) {
  return `<title>Notes</title>${top}<main><h1>Notes</h1>
    <form><label>Title <input name="title"></label>${buttons}</form><ul><li>Water the plants</li></ul></main>
    <script>
      const list = (text) => document.querySelector('ul').append(Object.assign(document.createElement('li'), { textContent: text }));
      document.forms[0].onsubmit = (event) => { event.preventDefault(); const text = event.target.elements.title.value; ${add} };
    </script>`;
}

export const ADD_NOTE = [
  { do: 'fill', on: 'Title', value: 'Note {{unique}}' },
  { do: 'click', on: 'Add' },
  { expect: 'text', value: 'Note {{unique}}' },
];
