import type { Check } from '../../schema/check.ts';
import { UnusableReply } from '../../schema/errors.ts';
import type { Screen } from '../explore/explore.ts';
import { confirm } from '../live/confirm.ts';
import type { UserMap } from '../plan/survey.ts';
import type { Rule } from '../types.ts';
import { NOBODY } from '../users.ts';
import { UNIQUE_WORD } from '../values.ts';
import { screensInside, signUpAmong, withSignUp } from './behind.ts';
import { probeChanges } from './changes.ts';
import { reachCheckout } from './checkout.ts';
import { probeControls } from './controls.ts';
import { probeEditors } from './forms/editors.ts';
import { formsToProbe, probeForms } from './forms/forms.ts';
import { probeSignIn } from './forms/sign-in.ts';
import { probeLinks, probeStart } from './links.ts';
import { probeLists } from './lists/lists.ts';
import { probeNarrow } from './narrow.ts';
import { probePages } from './pages.ts';
import { gather, type ProbeCheck, type ProbeContext, type Visit, withOtherWords } from './recorder.ts';
import { wordingFor } from './wording.ts';

/** With fewer checks than this, an app's links are recorded too. */
const ENOUGH_CHECKS = 4;

/** Tests the invariants, which need no model, on the screens of the maps, and gives recorded checks. Throws `Outage`. */
export async function probe(
  maps: UserMap[],
  shared: Pick<ProbeContext, 'spec' | 'pool' | 'writes'>,
  rules: Rule[],
): Promise<Check[]> {
  const { spec, pool } = shared;
  const began = performance.now();
  const task = pool.setup.progress.task(`Probing ${spec.name}`);
  const context: ProbeContext = {
    ...shared,
    rules: new Map(rules.map((rule) => [rule.id, rule])),
    claimOf: wordingFor(spec),
    entry: [],
    tried: new Set(),
    tick: task.tick,
  };
  const hasUsers = Object.keys(pool.setup.settings.users).length > 0;
  const visits = maps.flatMap(({ user, map }) => visitsOf(user, hasUsers ? map.screens : withSignUp(map.screens)));
  const probed = await probeApp(context, visits)
    .finally(task.end)
    .finally(() => pool.setup.spent('probe', (performance.now() - began) / 1000));
  const distinct = probed.filter(
    ({ check }, index) => probed.findIndex((other) => other.check.id === check.id) === index,
  );
  return gather(distinct.map((one) => reviewed(one, context)));
}

async function probeApp(context: ProbeContext, visits: Visit[]): Promise<ProbeCheck[]> {
  const found = await gather([
    probeScreens(context, visits),
    probeSignIn(context, visits),
    probeNarrow(context, visits),
  ]);
  if (found.length < ENOUGH_CHECKS) found.push(...(await probeLinks(context, visits)));
  return found.length > 0 ? found : probeStart(context, visits);
}

/** The screens of the spec's feature, except those of another run's records, which may be gone by the next replay. */
function visitsOf(user: string, screens: Screen[]): Visit[] {
  return screens
    .filter(({ path, inFeature }) => inFeature && !UNIQUE_WORD.test(JSON.stringify(path)))
    .map(({ path, state, ...rest }) => ({ user, screen: { ...rest, ...withOtherWords({ path, state }) }, screens }));
}

function probeScreens(context: ProbeContext, visits: Visit[], isBehindForm = false): Promise<ProbeCheck[]> {
  return gather([
    probeFormsAndBeyond(context, visits, isBehindForm),
    probeEditors(context, visits),
    probeLists(context, visits),
    probeChanges(context, visits),
    probePages(context, visits),
    probeControls(context, visits),
  ]);
}

/** Probes the forms, and then the screens that they lead to. Where no user is named, most may lie behind a sign-up. */
async function probeFormsAndBeyond(context: ProbeContext, visits: Visit[], isLast: boolean): Promise<ProbeCheck[]> {
  const checkout = isLast ? [] : await reachCheckout(context, visits);
  const { checks, validForms } = await probeForms(context, formsToProbe(context, [...visits, ...checkout], isLast));
  if (isLast) return checks;
  const hasUsers = Object.keys(context.pool.setup.settings.users).length > 0;
  const entry = hasUsers || context.entry.length > 0 ? undefined : signUpAmong(validForms);
  if (entry) {
    const inside = { ...context, entry };
    return [...checks, ...(await probeScreens(inside, visitsOf(NOBODY, await screensInside(inside))))];
  }
  const beyond = validForms.flatMap(({ user, reached, screens }) =>
    visitsOf(user, reached).map((visit) => ({ ...visit, screens })),
  );
  return [...checks, ...(await probeScreens(context, beyond, true))];
}

/**
 * Beside a model's checklist, which covers the same rules, a Pass is not worth its replay in every later run. A Fail must
 * survive the review that any other does, since a probe knows nothing of the spec.
 */
async function reviewed({ check, scene }: ProbeCheck, { pool, spec }: ProbeContext): Promise<Check[]> {
  const { model } = pool.setup;
  if (!model) return [check];
  if (scene === undefined || !check.recording) return [];
  const { steps, observed = '' } = check.recording;
  try {
    const { decision } = await confirm({ check, spec, steps, observed, scene }, model, pool.setup);
    return decision === 'confirmed' ? [check] : [];
  } catch (error) {
    if (error instanceof UnusableReply) return [];
    throw error;
  }
}
