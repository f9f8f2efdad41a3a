import { execFileSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { project } from '../support/cli.ts';
import { listen } from '../support/http.ts';
import { promptOf, startModel, titleOf } from '../support/model.ts';

export const claim = (button) => `Pressing ${button} shows ${button} done.`;

/** A page of buttons, each of which says that it is done unless it is broken. */
export const page = (buttons, broken = []) =>
  `<!doctype html><title>Shop</title><h1>Shop</h1><p id="said"></p>${buttons
    .map(
      (name) =>
        `<button onclick="said.textContent='${broken.includes(name) ? 'Oops' : `${name} done`}'">${name}</button>`,
    )
    .join('')}`;

/** A spec and its golden: one sentence and one item for each button. */
export const specFiles = (name, buttons, broken = []) => ({
  [`specs/${name}.md`]: buttons.map(claim).join('\n\n'),
  [`specs/${name}.golden.json`]: {
    items: buttons.map((button) => ({
      id: button,
      text: claim(button),
      verdict: broken.includes(button) ? 'fail' : 'pass',
    })),
  },
});

export const buttonOf = (request) => /^Check: Pressing (\w+)/m.exec(promptOf(request))?.[1];

/** A model that lists one check for each sentence, presses its button, and reports what the page did. */
export function diligent(request) {
  const prompt = promptOf(request);
  switch (titleOf(request)) {
    case 'flows':
      return { flows: [] };
    case 'checklist':
      return {
        checks: [...prompt.matchAll(/^(\d+)\. (Pressing .*)$/gm)]
          .filter(([, , text]) => !prompt.includes(`- ${text}`))
          .map(([, sentence, text]) => ({ text, class: 'functionality', expected: text, sentence: Number(sentence) })),
      };
    case 'execute': {
      const button = buttonOf(request);
      if (request.messages.length > 2) return { steps: [], verdict: 'fail', observed: `${button} did nothing useful.` };
      return {
        steps: [
          { do: 'click', on: button },
          { expect: 'text', value: `${button} done` },
        ],
        verdict: 'pass',
      };
    }
    case 'triage':
      return { findings: [] };
    case 'confirm':
      return { reason: 'The spec says so.', shown: true, demand: 'stated' };
    default:
      return undefined;
  }
}

/**
 * A project, its app and a scripted model, which last for one test. `app.html` may be changed between runs, and
 * `handle` may answer a request in its place by returning true.
 */
export async function shop({ buttons = ['Add'], broken = [], files, settings, script = diligent, handle } = {}) {
  const app = { html: page(buttons, broken), requests: [] };
  const server = await listen((request, response) => {
    app.requests.push({ method: request.method, url: request.url, headers: request.headers });
    if (!handle?.(request, response)) response.writeHead(200, { 'content-type': 'text/html' }).end(app.html);
  });
  const model = await startModel(script);
  onTestFinished(() => Promise.all([server.close(), model.close()]));
  const home = project({
    ...(files ?? specFiles('shop', buttons, broken)),
    'specgate.yml': {
      ...settings,
      // The shop answers at once, so a longer wait would only slow down each check that fails.
      browser: { expectSeconds: 0.2, ...settings?.browser },
      tester: { probes: false, ...settings?.tester },
    },
  });
  const start = (args = [], env = {}) => home.start(['run', '--url', server.url, ...args], { ...model.env, ...env });
  return {
    ...home,
    cli: home.run,
    app: Object.assign(app, server),
    model,
    asked: (title) => model.requests.filter((request) => titleOf(request) === title),
    start,
    run: (args, env) => start(args, env).done,
  };
}

/** The verdict of each check by its button, with `not run` for those that an outage took. */
export const verdicts = (report) =>
  Object.fromEntries(
    report.specs.flatMap(({ checks }) =>
      checks.map((check) => [check.text.split(' ')[1], check.notRun ? 'not run' : check.verdict]),
    ),
  );

/** The ids of the living processes that descend from `pid`. */
export function descendants(pid) {
  const rows = processes();
  const under = (parent) => rows.filter((row) => row.parent === parent).flatMap((row) => [row.pid, ...under(row.pid)]);
  return under(pid);
}

export const living = (pids) => processes().flatMap(({ pid }) => (pids.includes(pid) ? [pid] : []));

function processes() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}
