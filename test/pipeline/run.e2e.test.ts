import { expect, test } from 'vitest';
import { listen } from '../support/http.ts';
import { lockIn } from '../support/locks.ts';
import { failure, promptOf, titleOf } from '../support/model.ts';
import { buttonOf, claim, diligent, page, shop, specFiles, verdicts } from './shop.ts';

test('records once, replays with no model call, catches a break, and records an approved change anew', async () => {
  let approved = false;
  const script = (request) =>
    approved && titleOf(request) === 'execute'
      ? {
          steps: [
            { do: 'click', on: 'Add' },
            { expect: 'text', value: 'Oops' },
          ],
          verdict: 'pass',
        }
      : diligent(request);
  const it = await shop({ buttons: ['Add', 'Pay'], broken: ['Pay'], script });

  const first = await it.run(['--update', '--out', 'main']);
  expect(first.code, first.output).toBe(0);
  expect(it.report('main').metrics).toMatchObject({ coverage: 1, tp: 1, tn: 1, fp: 0, fn: 0 });
  expect(it.list('main')).toEqual(
    expect.arrayContaining(['comment.md', 'index.html', 'junit.xml'].map((name) => `main/${name}`)),
  );
  expect(it.read('main/index.html')).toContain('data:image/jpeg;base64,');
  const lock = it.read('specs/shop.lock.yml');
  expect(lock).not.toContain('127.0.0.1');

  it.app.html = page(['Add', 'Pay'], ['Add', 'Pay']);
  const broken = await it.run(['--baseline', 'main/report.json', '--json']);
  expect(broken.code, broken.output).toBe(1);
  expect(JSON.parse(broken.stdout)).toEqual(it.report());
  expect(it.report().gate.reasons.map(({ kind }) => kind)).toEqual(['app-regression']);
  expect(it.report().usage.modelCalls).toBe(0);
  expect(it.read('specs/shop.lock.yml')).toBe(lock);

  approved = true;
  const waived = await it.run(['--baseline', 'main/report.json', '--approve', 'app-regression', '--update']);
  expect(waived.code, waived.output).toBe(0);
  expect(it.report().gate.waived).toMatchObject([{ kind: 'app-regression', by: '--approve app-regression' }]);
  expect(verdicts(it.report())).toEqual({ Add: 'pass', Pay: 'fail' });
  const [add] = lockIn(it, 'shop').checks;
  expect(add.recording.steps.at(-1)).toEqual({ expect: 'text', value: 'Oops' });
});

test("nothing from a golden reaches the tester's prompts, nor does an oracle's checklist by way of its report", async () => {
  const item = { id: 'MARKER-id', text: `${claim('Add')} MARKER-text`, verdict: 'pass', note: 'MARKER-note' };
  const it = await shop({
    files: { 'specs/shop.md': claim('Add'), 'specs/shop.golden.json': { items: [item] } },
    script: (request) =>
      titleOf(request) === 'match' ? { matches: [{ check: 'C1', item: 'R1' }] } : diligent(request),
  });
  const testerPrompts = () =>
    it.model.requests
      .splice(0)
      .filter((request) => titleOf(request) !== 'match')
      .map(promptOf)
      .join('\n');

  const oracle = await it.run(['--oracle', '--out', 'oracle']);
  expect(oracle.code, oracle.output).toBe(0);
  expect(it.report('oracle')).toMatchObject({ mode: 'oracle', metrics: { coverage: 1, tn: 1 } });
  expect(new Set(testerPrompts().match(/MARKER-\w+/g))).toEqual(new Set(['MARKER-text']));

  const ordinary = await it.run(['--baseline', 'oracle/report.json']);
  expect(ordinary.code, ordinary.output).toBe(0);
  expect(it.asked('match').map(promptOf).join()).toContain('MARKER-text');
  const prompts = testerPrompts();
  expect(prompts).toContain(claim('Add'));
  expect(prompts).not.toContain('MARKER');
  expect(it.list('specs')).toEqual(['specs/shop.golden.json', 'specs/shop.md']);
});

test('a live verdict that got worse is run again before it counts', async () => {
  let careless = 0;
  const script = (request) =>
    titleOf(request) === 'execute' && careless-- > 0
      ? { steps: [{ do: 'click', on: 'Pay' }, { expect: 'changed' }], verdict: 'pass' }
      : diligent(request);
  const it = await shop({ buttons: ['Pay'], broken: ['Pay'], script });
  await it.run(['--out', 'main']);

  careless = 1;
  const once = await it.run(['--fresh', '--baseline', 'main/report.json']);
  expect(once.code, once.output).toBe(0);
  expect(verdicts(it.report())).toEqual({ Pay: 'fail' });

  careless = 2;
  const twice = await it.run(['--fresh', '--baseline', 'main/report.json']);
  expect(twice.code, twice.output).toBe(1);
  expect(it.report().gate.reasons.map(({ kind }) => kind)).toEqual(['tester-regression']);
});

test('a spent token budget keeps what is done, and the next run goes on from there', async () => {
  const it = await shop({ buttons: ['Add', 'Pay'], settings: { budget: { tokens: 400 }, tester: { concurrency: 1 } } });
  const capped = await it.run(['--update']);
  expect(capped.code, capped.output).toBe(2);
  expect(it.report().incomplete.join()).toContain('400 tokens');
  expect(verdicts(it.report())).toEqual({ Add: 'pass', Pay: 'not run' });
  expect(it.list('specs')).not.toContain('specs/shop.lock.yml');

  // An outage in between must not cost the partial work.
  const closed = await listen(() => {});
  await closed.close();
  const down = await it.cli(['run', '--start', 'exit 3', '--url', closed.url], it.model.env);
  expect(down.code, down.output).toBe(2);

  it.model.requests.length = 0;
  const resumed = await it.run(['--update']);
  expect(resumed.code, resumed.output).toBe(0);
  expect(it.model.requests.map(buttonOf)).toEqual(['Pay']);
  expect(lockIn(it, 'shop').checks.filter(({ recording }) => recording)).toHaveLength(2);
});

test('a server that refuses max_tokens, temperature and schemas is adapted to once, and the cost is shown by stage', async () => {
  const refusals = [];
  function script(request) {
    const refused = ['max_tokens', 'temperature', 'response_format'].find((name) => name in request);
    if (refused) return refusals.push(refused) && failure(400, `Unsupported parameter: '${refused}'.`);
    const title = /"title":"(\w+)"/.exec(promptOf(request))[1];
    return diligent({ ...request, response_format: { json_schema: { schema: { title } } } });
  }
  const model = { temperature: 0, prices: { prompt: 1000, completion: 5000 } };
  const it = await shop({ script, settings: { model } });
  const { code, output } = await it.run();
  expect(code, output).toBe(0);
  expect(verdicts(it.report())).toEqual({ Add: 'pass' });
  expect(refusals).toEqual(['max_tokens', 'temperature', 'response_format', 'response_format']);
  expect(it.report().usage.stages.execute).toMatchObject({ modelCalls: 1, promptTokens: 100, cost: 0.2 });
  expect(it.read('specgate-out/comment.md')).toMatch(/^\| execute .* 0\.20 \|$/m);
});

test('repeats are independent live runs, and one spec or check can be run alone', async () => {
  const it = await shop({
    buttons: ['Add', 'Pay', 'Tip'],
    files: { ...specFiles('cart', ['Add']), ...specFiles('till', ['Pay', 'Tip']) },
  });
  const listed = await it.run(['--checklist-only', '--update']);
  expect(listed.code, listed.output).toBe(0);
  expect(it.report()).toMatchObject({ mode: 'checklist', scope: {}, metrics: { coverage: 1, f1: null } });
  expect(it.asked('execute')).toEqual([]);

  const { id } = lockIn(it, 'till').checks[1];
  const one = await it.run(['--check', id, '--update']);
  expect(one.code, one.output).toBe(0);
  expect(verdicts(it.report())).toEqual({ Tip: 'pass' });
  expect(it.report().scope).toEqual({ specs: ['till'], checks: [id] });
  expect(lockIn(it, 'till').checks.map(({ recording }) => recording?.verdict)).toEqual([undefined, 'pass']);

  it.model.requests.length = 0;
  const repeated = await it.run(['--spec', 'cart', '--repeats', '2']);
  expect(repeated.code, repeated.output).toBe(0);
  expect(it.report().specs).toMatchObject([{ name: 'cart', checks: [{ verdicts: ['pass', 'pass'] }] }]);
  expect(it.asked('execute')).toHaveLength(2);
  expect(it.list('specgate-out/evidence')).toHaveLength(1);
});

test('serves a folder, takes a WebTestBench file as its specs, and is incomplete when it needs a model that it lacks', async () => {
  const record = (index, button) =>
    JSON.stringify({ index, instruction: claim(button), checklist: [{ id: 1, content: claim(button), pass: true }] });
  const it = await shop({
    files: {
      'bench.jsonl': `${record('app-1', 'Add')}\n${record('app-3', 'Pay')}\n`,
      'site/index.html': page(['Pay']),
    },
  });
  const args = ['run', '--serve', 'site', '--specs', 'bench.jsonl', '--spec', 'app-3'];

  const keyless = await it.cli(args);
  expect(keyless.code, keyless.output).toBe(2);
  expect(it.report().incomplete.join()).toContain('--no-model');

  const live = await it.cli(args, it.model.env);
  expect(live.code, live.output).toBe(0);
  expect(it.report()).toMatchObject({ scope: { specs: ['app-3'] }, metrics: { coverage: 1, tn: 1 } });
});
