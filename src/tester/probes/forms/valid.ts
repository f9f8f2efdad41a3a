import type { PageState } from '../../../schema/page.ts';
import { walk } from '../../../schema/page-tree.ts';
import type { Action } from '../../../schema/step.ts';
import type { Attempt } from '../../attempt.ts';
import type { Screen } from '../../explore/explore.ts';
import { routeOf } from '../../explore/feature.ts';
import { phrasesOf } from '../../page/phrases.ts';
import {
  orNothing,
  type ProbeCheck,
  type ProbeContext,
  type ProbeRecorder,
  recordProbe,
  type Visit,
} from '../recorder.ts';
import { closingOf, crashed, NO_CRASH, objected, type Sign, signsOf, spoken } from '../response.ts';
import { does } from '../words.ts';
import { type Sent, send } from './fill.ts';
import { type Form, formsOn } from './find.ts';
import { probeRemoval } from './removal.ts';
import { OWN, probeSaved } from './saved.ts';

/** A form that the explorer found. */
export interface FoundForm extends Visit {
  form: Form;
}

/** A form that is proven to take valid values. Every other probe of it starts from here. */
export interface ValidForm extends Sent, Pick<Visit, 'user' | 'screens'> {
  title: string;
  /** From the start page to the click that sends it. */
  steps: Action[];
  /** How many of the steps only lead to the form. */
  approach: number;
  signs: Sign[];
  closing: ReturnType<typeof closingOf>;
  /** The page once it was accepted. */
  after: PageState;
  /** It sent a request that writes, or put the entry in the browser's storage. */
  isStored: boolean;
  /** The screens that showed only after it: where it led, and the entry's own page. */
  reached: Screen[];
}

export interface ValidCase {
  valid?: ValidForm;
  probed: ProbeCheck[];
}

/** What a quick "add" box makes is quickly made again. An entry of this many fields is worth a question. */
const MIN_FIELDS = 2;

/** Sends the form with valid values, and looks at what follows from that: a crash, a message, deleting the entry. */
export async function probeValidCase(context: ProbeContext, found: FoundForm, soon = false): Promise<ValidCase[]> {
  let isDistant = false;
  const cases = await recordProbe(context, found, async (recorder): Promise<ValidCase[]> => {
    const approach = recorder.steps.length;
    const writesBefore = recorder.attempt.session.writes.length;
    const form = formsOn(recorder.state).find((other) => formKey(other) === formKey(found.form));
    const sent = form && (await send(recorder, form, soon));
    isDistant = recorder.steps.some(({ value }) => value?.includes('freeDate'));
    if (!sent) return [];
    const { attempt } = recorder;
    const title = nameOf(sent.form.inputs.length > 0 ? sent.form : found.form, found.screen.path.at(-1)?.on?.name);
    if (crashed(attempt.history)) return [{ probed: recorder.failed(context.claimOf('survives', title), NO_CRASH) }];
    await recorder.until(() => objected(attempt.history) || signsOf(attempt, sent.form).length > 0);
    const signs = signsOf(attempt, sent.form);
    const closing = closingOf(attempt.history);
    if (!signs.some(({ kind }) => kind !== 'closed' || closing)) return [];
    const valid: ValidForm = {
      ...sent,
      user: found.user,
      title,
      steps: [...recorder.steps],
      approach,
      signs,
      closing,
      after: recorder.state,
      screens: found.screens,
      isStored: attempt.session.writes.length > writesBefore || (await isInStorage(attempt)),
      reached: [screenOf(recorder, found.screen)],
    };
    const probed = await acknowledgement(context, recorder, valid);
    probed.push(...(await orNothing(probeSaved(context, recorder, valid))));
    valid.reached.push(...(await orNothing(openEntry(recorder, found))));
    const isWorthAsking = sent.entries.length >= MIN_FIELDS;
    const removal = isWorthAsking ? await orNothing(probeRemoval(context, recorder, title, found.screens)) : [];
    return [{ valid, probed: [...probed, ...removal] }];
  });
  if (cases.length > 0) return cases;
  if (isDistant && !soon) return probeValidCase(context, found, true);
  context.pool.setup.progress.info(
    `The form "${nameOf(found.form)}" showed no sign of taking valid values, so it is not probed.`,
  );
  return [];
}

async function isInStorage(attempt: Attempt): Promise<boolean> {
  const stored = JSON.stringify(await attempt.session.identity());
  return [OWN, '{{unique2}}'].some((word) => stored.includes(attempt.reveal(word)));
}

function screenOf({ steps, state }: ProbeRecorder, { covers }: Screen): Screen {
  return { path: [...steps], state, inFeature: true, covers };
}

/** Opens the new entry's page and comes back, unless the map has the page of another such record. */
async function openEntry(recorder: ProbeRecorder, { screen: from, screens }: Visit): Promise<Screen[]> {
  const { url, root } = recorder.state;
  const link = [...walk(root)].find(({ href, name }) => href?.startsWith('/') && name.includes(OWN));
  if (!link || screens.some(({ state }) => routeOf(state.url) === routeOf(link.href ?? ''))) return [];
  const { length } = recorder.steps;
  await recorder.click(link);
  const screen = screenOf(recorder, from);
  if (recorder.state.url !== url) await recorder.take({ do: 'back' });
  recorder.steps.length = length;
  return [screen];
}

/** The same for a form wherever it is shown, and for the like form of each record. */
export function formKey({ button, inputs }: Form): string {
  return [button.name, ...inputs.map(({ label }) => label)].join('|').replace(/\d/g, '');
}

/** A page or a dialog may hold several small forms, so there a button that says what it sends names the form. */
function nameOf({ title, button, scope, inputs }: Form, opener = ''): string {
  const { name, via } = button;
  // A form that is titled after the record that opened it, such as a room, is the same form for every record.
  if (opener === title && !does.create(title) && !via && !does.advance(name)) return name;
  if (via && inputs.length === 1 && inputs[0]?.label) return inputs[0].label;
  const [lasting = ''] = phrasesOf(name);
  const isDescriptive = !via && /\s|\p{Script=Han}{3}/u.test(lasting) && !/\d/.test(lasting) && !does.advance(name);
  return isDescriptive && (scope.role !== 'dialog' || does.add(name)) ? lasting : title;
}

async function acknowledgement(
  { claimOf }: ProbeContext,
  recorder: ProbeRecorder,
  { title, signs, closing, after }: ValidForm,
): Promise<ProbeCheck[]> {
  const message = signs.find(({ kind }) => kind === 'message');
  if (message) return recorder.passed(claimOf('acknowledged', title), message.expectation);
  const { attempt } = recorder;
  // A page that shows the new entry, or a new total, has said enough.
  const isUnmoved = closing === 'unchanged' && attempt.history.at(-2)?.state.url === after.url;
  const isSilent =
    isUnmoved &&
    !(await recorder.until(() => spoken(attempt.history).length > 0 || closingOf(attempt.history) === 'changed'));
  const silence = isSilent ? recorder.failed(claimOf('acknowledged', title), { expect: 'event', value: 'notice' }) : [];
  return [
    ...silence,
    ...signs.slice(0, 1).flatMap(({ expectation }) => recorder.passed(claimOf('accepted', title), expectation)),
  ];
}
