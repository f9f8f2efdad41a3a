// Checklists of different strength, each made from a whole one by a fixed rule.

export const HOLDS_ON_ANY_PAGE = { expect: 'text', value: 'No page shows this text', not: true };

const wholes = new WeakMap();

/** The check that a weakened one was made from, or else the check itself. */
export const wholeOf = (check) => wholes.get(check) ?? check;

/** The check with only some of its expectations. */
function weakened(check, keep) {
  const { steps } = check.recording;
  const kept = keep(steps.filter((step) => 'expect' in step));
  // The last expectation keeps its place, since the actions after it only clean up and cannot fail the check.
  const last = steps.findLast((step) => 'expect' in step);
  const fewer = steps.flatMap((step) => {
    if ('do' in step || kept.includes(step)) return step;
    return step === last ? HOLDS_ON_ANY_PAGE : [];
  });
  const weak = { ...check, recording: { ...check.recording, steps: fewer } };
  wholes.set(weak, check);
  return weak;
}

/** The checks that were recorded as passing, less the expectations that only a model can judge. */
export function assertedChecks(checks) {
  return checks
    .filter(({ recording }) => recording?.verdict === 'pass')
    .map(({ recording, ...check }) => {
      const steps = recording.steps.filter(({ expect }) => expect !== 'judged');
      return { ...check, recording: { ...recording, steps } };
    })
    .filter(({ recording }) => recording.steps.some((step) => 'expect' in step));
}

const every = (step, from) => (checks) => checks.filter((_check, at) => at % step === from);
const firstOnly = (checks) => checks.map((check) => weakened(check, (all) => all.slice(0, 1)));
const actionsOnly = (checks) => checks.map((check) => weakened(check, () => []));

export const CHECKLISTS = {
  whole: (checks) => checks,
  half: every(2, 0),
  'other-half': every(2, 1),
  quarter: every(4, 0),
  eighth: every(8, 3),
  'first-expectation': firstOnly,
  'no-expectation': actionsOnly,
  'half-first-expectation': (checks) => firstOnly(every(2, 1)(checks)),
  'half-no-expectation': (checks) => actionsOnly(every(2, 0)(checks)),
  probes: (_checks, probes) => probes,
};
