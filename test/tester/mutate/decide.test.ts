import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoreMutation } from '../../../src/evaluation/scoring/mutation.ts';
import { OPERATORS } from '../../../src/schema/mutation.ts';
import { evaluate } from '../../../src/tester/expect/evaluate.ts';
import { decide } from '../../../src/tester/mutate/decide.ts';
import { faultsOn, inOrder } from '../../../src/tester/mutate/faults.ts';
import { describe as describeControl, locate } from '../../../src/tester/page/locate.ts';
import { makeReport, recorded } from '../../support/reports.ts';

const text = (name) => ({ role: 'text', name });
const button = (name, ref, states) => ({ role: 'button', name, ref, states });
const SEED = [
  { title: 'Milk', tag: 'Shop' },
  { title: 'Taxes', tag: 'Desk' },
];

/** The page of a small app, as the browser would read it. */
function pageOf({ notes, draft = {}, error = false, url = '/notes' }) {
  const field = (name, ref, rules) => ({
    role: 'textbox',
    name,
    ref,
    value: draft[ref],
    field: { type: 'text', ...rules },
  });
  const form = [field('Title', 'title', { pattern: '.+' }), field('Tag', 'tag'), button('Add note', 'add', ['submit'])];
  const cell = (name) => ({ role: 'cell', name });
  const rows = notes.map(({ title, tag }) => {
    const actions = { role: 'cell', name: '', children: [button(`Delete ${title}`, `delete ${title}`)] };
    return { role: 'row', name: title, children: [cell(title), cell(tag ?? ''), actions] };
  });
  const children = [
    text(`Total: ${notes.length}`),
    { role: 'form', name: '', children: [...form, ...(error ? [text('A title is required')] : [])] },
    {
      role: 'table',
      name: 'Notes',
      children: [{ role: 'row', name: '', children: ['Title', 'Tag', ''].map(cell) }, ...rows],
    },
    button('Help', 'help'),
    button('Archive', 'archive', ['disabled']),
  ];
  return { url, title: 'Notes', now: '2026-01-05T10:00', root: { role: 'page', name: '', children } };
}

/** Plays a check on that app, with or without a fault. A step names its control by its ref. */
function play({ id, steps }, { mode, positions = [] } = {}) {
  let [app, saved] = [{ notes: SEED }, SEED];
  const history = [{ state: pageOf(app), events: [], reacted: true }];
  const traced = [];
  for (const [index, { ref, ...given }] of steps.entries()) {
    const moment = history.at(-1);
    const { state } = moment;
    if (ref?.startsWith('delete') && !JSON.stringify(state).includes(ref)) return undefined;
    const step = { ...given, ...(ref && { on: describeControl(state, ref) }) };
    const entry = { position: index + 1, step, moment, at: history.length - 1 };
    traced.push(entry);
    if (step.expect) {
      if (evaluate(step, history).holds) continue;
      return undefined;
    }
    const [before, events, isFaulty] = [app, [], positions.includes(index + 1)];
    if (isFaulty && mode === 'ignore') app = before;
    else if (step.do === 'fill') app = { ...app, draft: { ...app.draft, [ref]: step.value } };
    else if (step.do === 'reload') app = { notes: saved };
    else if (ref === 'add') app = app.draft?.title ? { notes: [...app.notes, app.draft] } : { ...app, error: true };
    else if (ref !== 'help') app = { notes: app.notes.filter(({ title }) => `delete ${title}` !== ref) };
    if (step.do === 'click' && app.notes !== before.notes) {
      entry.stored = true;
      events.push({ kind: 'notice', text: 'Saved' });
      if (!isFaulty) saved = app.notes;
    }
    history.push({ state: pageOf(app), events, reacted: app !== before, typed: step.value });
  }
  return { check: { id, steps }, steps: traced, history };
}

const FAULTS = inOrder(faultsOn(pageOf({ notes: SEED })));

async function mutate(checks) {
  const traces = checks.map((check) => play(check));
  const replay = async ({ check }, injection) =>
    play(check, injection) ? { status: 'survived' } : { status: 'caught', observed: '' };
  const faults = [];
  for (const fault of FAULTS) {
    const { status, checks } = await decide(fault, traces, replay);
    faults.push({ ...fault, status, checks, spec: 'notes' });
  }
  return scoreMutation([{ faults, unscored: [], skipped: [], warnings: [] }]);
}

const see = (value, more) => ({ expect: 'text', value, ...more });
const click = (ref) => ({ do: 'click', ref });
const fill = (ref, value) => ({ do: 'fill', ref, value });
const ADD = [fill('title', 'Bread'), fill('tag', 'Bakery'), click('add')];
const ANYTHING = see('No such text', { not: true });

describe('drawing faults', () => {
  it('uses every operator, in turns, so that a small sample has them all', () => {
    expect(FAULTS.slice(0, OPERATORS.length).map(({ operator }) => operator)).toEqual(OPERATORS);
    expect(inOrder([...FAULTS, ...FAULTS].toReversed())).toEqual(FAULTS);
  });

  it('gives the same ids whatever the data, the query and the ids in the address', () => {
    const notes = [...SEED, { title: 'Qzabcdfgh', tag: '7' }].toReversed();
    const idsOn = (app) => inOrder(faultsOn(pageOf(app))).map(({ id }) => id);
    expect(idsOn({ notes, url: '/boards/2?sort=new' })).toEqual(idsOn({ notes: SEED, url: '/boards/71' }));
  });

  it("takes a dialog's own button for the one that sends its form, and a drop-down list with no role for a field", () => {
    const picker = { role: 'clickable', name: 'Milestone', ref: 'milestone' };
    const form = [
      { role: 'textbox', name: 'Name', ref: 'name', field: { type: 'text', required: true } },
      { role: 'button', name: 'shuffle', ref: 'shuffle', via: 'icon' },
      { role: 'card', name: 'Milestone', children: [picker, text('None')] },
    ];
    const page = pageOf({ notes: [] });
    const dropped = (root) =>
      faultsOn({ ...page, root }).flatMap(({ operator, description }) =>
        operator === 'dropped-field' ? description : [],
      );
    const inForm = { role: 'form', name: '', children: [...form, button('Save', 'save', ['submit'])] };
    expect(dropped({ role: 'page', name: '', children: [inForm] })).toEqual([
      'Pressing "Save" can silently drop what was entered in "Milestone"',
    ]);
    const note = { role: 'textbox', name: 'Note', ref: 'note', field: { type: 'text' } };
    const children = [{ role: 'form', name: '', children: [note, form[1]] }, button('Save', 'save')];
    expect(dropped({ role: 'dialog', name: 'Edit', children })).toEqual([
      'Pressing "Save" can silently drop what was entered in "Note"',
    ]);
  });

  it('leaves a form for a password alone, where a fault could lock the account', () => {
    const state = pageOf({ notes: [] });
    locate(state, { role: 'textbox', name: 'Tag', within: 'form' }).field.type = 'password';
    const onForm = faultsOn(state).filter(({ description }) => description.includes('Add note'));
    expect(onForm.map(({ operator }) => operator)).toEqual(['missing-refusal', 'dead-control']);
  });
});

describe('an operator', () => {
  it.each([
    ['lost-write', 'Add note', ADD, [{ do: 'reload' }, see('Bread')], [see('Bread')]],
    ['dropped-field', '"Tag"', ADD, [see('Bakery')], [see('Bread')]],
    ['missing-validation', '"Title"', [click('add')], [see('is required')], [see('Milk')]],
    ['wrong-number', 'Total', ADD, [{ expect: 'delta', value: 'Total', n: 1 }], [see('Bread')]],
    ['missing-row', 'Notes', ADD, [see('Bread')], [see('Milk')]],
    ['stale-row', 'Notes', [click('delete Milk')], [see('Milk', { not: true })], [see('Taxes')]],
    ['wrong-value', '"Tag"', [], [see('Shop', { in: 'Milk' })], [see('Milk')]],
    ['wrong-order', 'Notes', [], [{ expect: 'order', values: ['Milk', 'Taxes'] }], [see('Milk'), see('Taxes')]],
    ['missing-refusal', 'Add note', [click('add')], [see('is required')], [see('Total: 2')]],
    ['missing-refusal', 'Archive', [], [{ expect: 'state', ref: 'archive', value: 'disabled' }], [see('Archive')]],
    ['missing-message', 'Add note', ADD, [{ expect: 'event', value: 'notice' }], [see('Bread')]],
    ['dead-control', 'Delete', [click('delete Milk')], [see('Milk', { not: true })], [see('Taxes')]],
  ])(
    '%s at %s is caught by a sharp check, and survives a blunt one',
    async (operator, words, actions, sharp, blunt) => {
      const statusUnder = async (...checks) => {
        const { faults } = await mutate(checks.map((steps) => ({ id: 'c', steps: [...actions, ...steps] })));
        return faults.find((fault) => fault.operator === operator && fault.description.includes(words)).status;
      };
      expect([await statusUnder(sharp), await statusUnder(blunt), await statusUnder()]).toEqual([
        'caught',
        'survived',
        'uncovered',
      ]);
    },
  );

  it('closes the dialog of a form that accepts a bad value, and shows the record, for the field at fault alone', async () => {
    const input = (name, value) => ({
      role: 'textbox',
      name,
      ref: name,
      value,
      field: { type: 'text', required: true },
    });
    const behind = { role: 'page', name: '', children: [text('People')] };
    const momentWith = (...errors) => {
      const children = [input('Name', '{{unique}}'), input('Email', 'a@'), ...errors.map(text), button('Save', 'save')];
      const root = { role: 'dialog', name: 'New person', children };
      return { state: { ...pageOf({ notes: [] }), root, behind }, events: [], reacted: true };
    };
    const history = [momentWith(), momentWith('The email is invalid')];
    const faults = faultsOn(history[0].state).filter(({ operator }) => operator === 'missing-validation');
    const statusesUnder = (expectation) => {
      const steps = [{ do: 'click', on: describeControl(history[0].state, 'save') }, expectation];
      const traced = steps.map((step, at) => ({ position: at + 1, step, moment: history[at], at }));
      const trace = { check: { id: 'c' }, steps: traced, history };
      return Promise.all(faults.map(async (fault) => (await decide(fault, [trace])).status));
    };
    expect(await statusesUnder({ expect: 'control', value: 'Save' })).toEqual(['uncovered', 'caught']);
    expect(await statusesUnder(see('{{unique}}', { not: true }))).toEqual(['uncovered', 'caught']);
    expect(await statusesUnder(ANYTHING)).toEqual(['uncovered', 'survived']);
  });

  it('does not count what comes after the last expectation as reached', async () => {
    const { faults } = await mutate([{ id: 'c', steps: [see('Milk'), click('delete Milk')] }]);
    expect(faults.filter(({ description }) => description.includes('Delete')).map(({ status }) => status)).toEqual(
      Array(3).fill('uncovered'),
    );
  });
});

describe('deleting a check, or weakening an expectation', () => {
  const STEPS = [
    ADD,
    ...ADD.map((step) => [step]),
    ...[click('delete Milk'), click('help'), { do: 'reload' }, { expect: 'event', value: 'notice' }].map((step) => [
      step,
    ]),
    ...['Bread', 'Bakery', 'Shop', 'Taxes', 'is required', 'Total: 3'].map((value) => [see(value)]),
    [see('Milk', { not: true })],
    [{ expect: 'order', values: ['Milk', 'Taxes'] }],
  ];
  /** Keeps the steps with which the check still passes. */
  function passing(steps) {
    const kept = [];
    for (const step of steps) if (play({ steps: [...kept, step] })) kept.push(step);
    return kept;
  }
  const check = fc
    .array(fc.constantFrom(...STEPS), { minLength: 3, maxLength: 9 })
    .map((steps) => [...passing(steps.flat()), ANYTHING]);

  it('never raises the score, and fails the gate exactly when it loses a catch', async () => {
    let losses = 0;
    const property = fc.asyncProperty(
      fc.array(check, { minLength: 1, maxLength: 3 }),
      fc.nat(),
      fc.option(fc.nat(), { freq: 2 }),
      async (all, which, expectation) => {
        const checks = all.map((steps, at) => ({ id: `c-${at}`, steps }));
        const victim = checks[which % checks.length];
        const expectations = victim.steps.filter((step) => step.expect);
        const weakest = expectations[expectation % expectations.length];
        const weakened = { ...victim, steps: victim.steps.map((step) => (step === weakest ? ANYTHING : step)) };
        const fewer = checks.flatMap((one) => (one !== victim ? one : expectation === null ? [] : weakened));
        const [before, after] = [await mutate(checks), await mutate(fewer)];
        expect(after.score).toBeLessThanOrEqual(before.score);

        // The gate replays the baseline's version of an edited or dropped check, and it passes on the sound app.
        const verdicts = Object.fromEntries(checks.map((_check, at) => [at, 'pass']));
        const witnesses = recorded('notes', verdicts).checks.filter(({ id }) => id === victim.id);
        const baseline = await makeReport({ runs: [recorded('notes', verdicts)], mutation: before });
        const { gate } = await makeReport({
          runs: [recorded('notes', verdicts, { witnesses })],
          mutation: after,
          baseline,
        });
        expect(gate.reasons.map(({ kind }) => kind)).toEqual(Array(before.caught - after.caught).fill('weaker-checks'));
        losses += Number(gate.reasons.length > 0);
      },
    );
    await fc.assert(property, { seed: 16, numRuns: 40 });
    expect(losses).toBeGreaterThan(5);
  }, 120_000);
});
