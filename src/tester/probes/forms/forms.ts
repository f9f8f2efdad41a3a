import { firstTried, gather, type ProbeCheck, type ProbeContext, type Visit } from '../recorder.ts';
import { formsOn, makesNew } from './find.ts';
import { GUARDED, type Mistake, mistakesOf } from './mistakes.ts';
import { probeMistake } from './refusal.ts';
import { probeRepeat, probeTwinRow, repeatClaim, rowNameOf } from './repeat.ts';
import { probeReloads } from './saved.ts';
import { type FoundForm, formKey, probeValidCase, type ValidForm } from './valid.ts';

// Counts rather than a time limit, so that a busy machine writes the same checks.
const MAX_FORMS = 5;
const MAX_LATER_FORMS = 2;
const MAX_MISTAKES = 12;
/** Of the mistakes that a field's own limits should stop. */
const MAX_GUARDED = 2;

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

interface FormProbe extends Pick<Mistake, 'claim' | 'rank'> {
  run(): Promise<ProbeCheck[]>;
}

export function sendsForms({ rules }: ProbeContext): boolean {
  return FORM_RULES.some((rule) => rules.has(rule));
}

/** The forms that make something new, each once: the nearest to the spec's start page first or, without one, the largest. */
export function formsToProbe(context: ProbeContext, visits: Visit[], isBehindForm: boolean): FoundForm[] {
  if (!sendsForms(context)) return [];
  const forms = visits.flatMap((visit) => {
    const { state, covers, path } = visit.screen;
    return formsOn(state)
      .filter(({ inputs, button }) => covers([...inputs.map(({ node }) => node), button]))
      .filter((form) => makesNew(form, path.at(-1)?.on?.name))
      .map((form) => ({ ...visit, form }));
  });
  if (!context.spec.start) forms.sort((a, b) => b.form.inputs.length - a.form.inputs.length);
  return firstTried(context, ['form', MAX_FORMS + (isBehindForm ? MAX_LATER_FORMS : 0)], forms, ({ form }) =>
    formKey(form),
  );
}

/** Sends each form with valid values, and then those that took them with one mistake at a time. */
export async function probeForms(
  context: ProbeContext,
  forms: FoundForm[],
): Promise<{ checks: ProbeCheck[]; validForms: ValidForm[] }> {
  const cases = await gather(forms.map((found) => probeValidCase(context, found)));
  const validForms = cases.flatMap(({ valid }) => valid ?? []);
  const probes = validForms
    .flatMap((valid) => formProbesOf(valid, context))
    .filter(({ claim }) => context.rules.has(claim.rule))
    .sort((a, b) => a.rank - b.rank);
  const guarded = context.pool.setup.model ? [] : probes.filter(({ rank }) => rank === GUARDED).slice(0, MAX_GUARDED);
  const chosen = [...probes.filter(({ rank }) => rank < GUARDED), ...guarded].slice(0, MAX_MISTAKES);
  const tried = await gather([...chosen.map(({ run }) => run()), probeReloads(context, validForms)]);
  return { checks: [...cases.flatMap(({ probed }) => probed), ...tried], validForms };
}

function formProbesOf(valid: ValidForm, context: ProbeContext): FormProbe[] {
  const probes: FormProbe[] = mistakesOf(valid, context).map((mistake) => ({
    ...mistake,
    run: () => probeMistake(context, valid, mistake),
  }));
  const repeat = repeatClaim(valid, context.claimOf);
  if (repeat) probes.push({ claim: repeat, rank: 0, run: () => probeRepeat(context, valid, repeat) });
  const row = rowNameOf(valid);
  if (row) {
    const claim = context.claimOf('duplicate', valid.title, row.label);
    probes.push({ claim, rank: 0, run: () => probeTwinRow(context, valid, row, claim) });
  }
  return probes;
}
