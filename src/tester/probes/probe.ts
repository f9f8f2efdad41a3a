import type { Check } from '../../domain/check.ts';
import { UnusableReply } from '../../domain/errors.ts';
import type { Spec } from '../../domain/spec.ts';
import { confirm } from '../live/confirm.ts';
import type { UserMap } from '../plan/survey.ts';
import type { Rule } from '../types.ts';
import { UNIQUE_WORD } from '../values.ts';
import type { Workbench } from '../workbench.ts';
import { probeControls } from './controls.ts';
import { formsOn, makesNew } from './forms.ts';
import { GUARDED, type Mistake, mistakesOf } from './mistakes.ts';
import { probePages, type Visit } from './pages.ts';
import { probeMistake } from './refusal.ts';
import { probeRepeat, repeatClaim } from './repeat.ts';
import { probeTwinRow, rowNameOf } from './rows.ts';
import { probeSignIn } from './sign-in.ts';
import { gather, type Probed, type Survey } from './trail.ts';
import { keyOf, type Lead, type Proof, probeValidCase } from './valid.ts';
import { wordingFor } from './wording.ts';

// Counts rather than a time limit, so that a busy machine writes the same checks.
const MOST_FORMS = 5;
const MOST_TRIALS = 10;

/** The rules whose probes send forms. With all of them off, probes write nothing. */
const FORM_RULES = [
  'date-direction',
  'start-before-end',
  'formats',
  'ranges',
  'required',
  'unique-names',
  'counts-once',
  'no-overlap',
  'acknowledged',
  'ask-first',
];

interface Trial extends Pick<Mistake, 'claim' | 'rank'> {
  run(): Promise<Probed[]>;
}

/** Tests the catalogue rules that need no model on the screens of the maps, and gives recorded checks. Throws `Outage`. */
export async function probe(maps: UserMap[], spec: Spec, bench: Workbench, rules: Rule[]): Promise<Check[]> {
  const began = performance.now();
  const survey: Survey = {
    spec,
    bench,
    rules: new Map(rules.map((rule) => [rule.id, rule])),
    say: wordingFor(spec),
  };
  // A record that another run made may be gone when the recording is replayed.
  const visits = maps
    .flatMap(({ user, map }) => map.screens.map((screen) => ({ user, screen })))
    .filter(({ screen }) => !UNIQUE_WORD.test(JSON.stringify(screen.path)));
  const probed = await gather([
    probeForms(survey, visits),
    probePages(survey, visits),
    probeControls(survey, visits),
    probeSignIn(survey, visits),
  ]).finally(() => bench.setup.spent('probe', (performance.now() - began) / 1000));
  const distinct = probed.filter(
    ({ check }, index) => probed.findIndex((other) => other.check.id === check.id) === index,
  );
  return gather(distinct.map((one) => reviewed(one, survey)));
}

async function probeForms(survey: Survey, visits: Visit[]): Promise<Probed[]> {
  if (!FORM_RULES.some((rule) => survey.rules.has(rule))) return [];
  const cases = await gather(leadsOf(visits).map((lead) => probeValidCase(survey, lead)));
  const trials = cases.flatMap(({ proof }) => (proof ? trialsOf(proof, survey) : []));
  const chosen = trials
    .filter(({ claim, rank }) => survey.rules.has(claim.rule) && (rank < GUARDED || !survey.bench.setup.model))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_TRIALS);
  return [...cases.flatMap(({ probed }) => probed), ...(await gather(chosen.map(({ run }) => run())))];
}

function trialsOf(proof: Proof, survey: Survey): Trial[] {
  const trials: Trial[] = mistakesOf(proof, survey.say).map((mistake) => ({
    ...mistake,
    run: () => probeMistake(survey, proof, mistake),
  }));
  const repeat = repeatClaim(proof, survey.say);
  if (repeat) trials.push({ claim: repeat, rank: 0, run: () => probeRepeat(survey, proof, repeat) });
  const row = rowNameOf(proof);
  if (row) {
    const claim = survey.say('duplicate', proof.title, row.label);
    trials.push({ claim, rank: 0, run: () => probeTwinRow(survey, proof, row, claim) });
  }
  return trials;
}

/** The forms that make something new, each once, the largest first. */
function leadsOf(visits: Visit[]): Lead[] {
  const leads = new Map<string, Lead>();
  for (const { user, screen } of visits) {
    const screens = visits.flatMap((visit) => (visit.user === user ? [visit.screen] : []));
    for (const form of formsOn(screen.state)) {
      if (makesNew(form, screen.path.at(-1)?.on?.name) && !leads.has(keyOf(form)))
        leads.set(keyOf(form), { user, screen, form, screens });
    }
  }
  return [...leads.values()].sort((a, b) => b.form.inputs.length - a.form.inputs.length).slice(0, MOST_FORMS);
}

/**
 * Beside a model's checklist, which covers the same rules, a Pass is not worth its replay in every later run. A Fail must
 * survive the review that any other does, since a probe knows nothing of the spec.
 */
async function reviewed({ check, scene }: Probed, { bench, spec }: Survey): Promise<Check[]> {
  const { model } = bench.setup;
  if (!model) return [check];
  if (scene === undefined || !check.recording) return [];
  const { steps, observed = '' } = check.recording;
  try {
    const { outcome } = await confirm({ check, spec, steps, observed, scene }, model, bench.setup);
    return outcome === 'upheld' ? [check] : [];
  } catch (error) {
    if (error instanceof UnusableReply) return [];
    throw error;
  }
}
