import { trendPoint } from '../../src/reporters/trend/point.ts';
import { golden, imported, makeReport, recorded } from '../support/reports.ts';

const ITEMS = {
  G1: ['A member can book a free room', 'functionality', 'pass'],
  G2: ['A room cannot be booked twice for the same hour', 'constraint', 'pass'],
  G3: ['A booking cannot end before it starts', 'constraint', 'fail'],
  G4: ['A member cannot cancel the booking of another', 'constraint', 'fail'],
  G5: ['The list of rooms can be filtered by size', 'interaction', 'pass'],
  G6: ['Each room shows its size and floor', 'content', 'pass'],
  G7: ['A booking in the past is refused', 'constraint', 'fail'],
  G8: ['A member can cancel their own booking', 'functionality', 'pass'],
};

const bookingGolden = (more = {}) =>
  golden('booking', {
    ...Object.fromEntries(
      Object.entries(ITEMS).map(([id, [text, kind, verdict]]) => [id, { text, class: kind, verdict }]),
    ),
    ...more,
  });

function bookingRun(changes = {}) {
  const usual = {
    ...{ G1: 'pass', G2: 'pass', G3: 'fail', G5: 'pass', G6: 'fail', G7: 'fail', G8: 'pass' },
    X1: 'fail',
    X2: 'blocked',
  };
  const texts = { X1: 'A blank title is refused', X2: 'The calendar file can be imported' };
  const checks = Object.entries(usual).map(([id, verdict]) => [
    id,
    { verdict, text: ITEMS[id]?.[0] ?? texts[id], ...(id.startsWith('X') && { pin: null }), ...changes[id] },
  ]);
  const untested = {
    requirements: ['An administrator can export the bookings.'],
    rules: ['long-text', 'double-submit'],
  };
  return recorded('booking', Object.fromEntries(checks), { untested });
}

const TESTER = { model: 'local-model', prompts: 'p1', knowledge: 'k1' };

export const mainReport = () =>
  makeReport({ runs: [bookingRun()], goldens: [bookingGolden()], commit: '3f9c2ab1'.repeat(5), tester: TESTER });

const HEAL_SPEND = {
  modelCalls: 2,
  promptTokens: 5200,
  cachedTokens: 3100,
  completionTokens: 140,
  seconds: 4.2,
  cost: 0.0061,
};

/** A pull request that breaks one behaviour, fixes another, renames a control and adds a golden item. */
export async function pullReport(rest = {}) {
  const cancel = { role: 'button', within: 'table', near: 'Oak room' };
  const run = bookingRun({
    G2: {
      verdict: 'fail',
      source: { kind: 'rule', ref: 'no-double-booking' },
      expected: 'The second booking is refused',
      observed: 'Both bookings of the Oak room are listed for 10:00',
      outcome: {
        status: 'failed',
        step: 3,
        cause: 'unmet',
        expected: 'one booking of "Oak room"',
        seen: 'it is shown 2 times',
      },
      steps: ['Book "Oak room" for {{date+3}} at 10:00', 'Book it again for the same hour', 'Expect one booking'],
      screenshot: 'evidence/booking/c-G2.png',
      trace: 'evidence/booking/c-G2.zip',
    },
    G3: { verdict: 'pass' },
    G8: {
      origin: 'healed',
      why: 'a control was renamed',
      heals: [{ step: 1, before: { ...cancel, name: 'Cancel' }, after: { ...cancel, name: 'Cancel booking' } }],
    },
  });
  const replay = { modelCalls: 0, promptTokens: 0, cachedTokens: 0, completionTokens: 0, seconds: 19 };
  return makeReport({
    runs: [run],
    goldens: [bookingGolden({ G9: { text: 'A booking can be moved to another room', verdict: 'pass' } })],
    baseline: await mainReport(),
    commit: '8d41e07c'.repeat(5),
    target: 'https://pr-12.preview.example',
    tester: TESTER,
    usage: { ...HEAL_SPEND, seconds: 12.4, stages: { replay, heal: HEAL_SPEND } },
    ...rest,
  });
}

/** Every one of `count` healthy items starts to fail, and all its texts are `long`. */
export async function floodReport(count, long) {
  const all = (value) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`G${at}`, value]));
  const goldens = [golden('big', all({ verdict: 'pass', note: long }))];
  const baseline = await makeReport({ runs: [recorded('big', all('pass'))], goldens });
  const run = recorded('big', all({ verdict: 'fail', expected: long, steps: Array(8).fill(long) }));
  for (const check of run.checks) check.observed = `${check.id} ${long}`;
  return makeReport({ runs: [run], goldens, baseline });
}

/** A report in which every text from outside is `words`. Fields are filled after scoring, so that any text will do. */
export async function reportSaying(words) {
  const report = await pullReport({ suite: 'web', approvals: [{ kind: 'app-regression', by: 'a label' }] });
  const outside =
    /^(title|text|note|expected|observed|seen|why|quote|ref|message|before|after|by|near|suite|target|model|advice|commit|command)$/;
  const renamed = JSON.stringify(report).replace(/"(booking|G2)"/g, (_, name) => JSON.stringify(`${words}${name}`));
  return JSON.parse(renamed, (key, value) => {
    if (['steps', 'warnings', 'incomplete', 'requirements', 'rules'].includes(key)) return [words, words];
    return typeof value === 'string' && outside.test(key) ? words : value;
  });
}

export const scored = (items, checks, rest = {}) =>
  makeReport({ goldens: [golden('booking', items)], runs: [imported('booking', checks)], ...rest });

/** A history in which the model changes a third of the way in, and the golden two thirds. */
export async function history(length) {
  const first = trendPoint(await mainReport(), { branch: 'main', time: '' });
  return Array.from({ length }, (_, at) => {
    const era = Math.floor((at * 3) / length);
    const live = at % 7 === 0;
    const fp = [3, 1, 1][era] + Number(at % 9 === 4);
    const [tp, fn] = [
      [2, 4],
      [4, 2],
      [5, 2],
    ][era];
    const rates = {
      coverage: 0.7 + era / 10,
      precision: tp / (tp + fp),
      recall: tp / (tp + fn),
      f1: (2 * tp) / (2 * tp + fp + fn),
    };
    return {
      ...first,
      commit: ((at + 1) * 0x9e3779b1).toString(16).slice(-8).repeat(5),
      time: new Date(Date.UTC(2026, 0, 1 + at)).toISOString(),
      kind: live ? 'live' : 'replayed',
      metrics: { ...first.metrics, ...rates, tp, fp, fn },
      usage: live
        ? { ...HEAL_SPEND, promptTokens: 210_000, seconds: 240, cost: 0.42 }
        : { ...first.usage, seconds: 14 },
      tester: { ...TESTER, model: era === 0 ? 'small-model' : 'large-model' },
      goldens: era === 2 ? 'edited' : first.goldens,
      flipped: [...(at % 9 === 4 || at % 9 === 5 ? ['booking/G6'] : []), ...(at === 10 ? ['booking/G4'] : [])],
      stale: at === length - 1 ? ['booking/G3'] : [],
    };
  });
}
