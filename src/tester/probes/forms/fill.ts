import type { PageNode } from '../../../schema/page.ts';
import { nodeByRef, walk } from '../../../schema/page-tree.ts';
import type { Action } from '../../../schema/step.ts';
import { placesOf, recordOf } from '../../page/places.ts';
import { orNothing, type ProbeRecorder } from '../recorder.ts';
import { crashed, objected } from '../response.ts';
import { does } from '../words.ts';
import { boxesToTick, isUsable, nextChoice, starToPress } from './choices.ts';
import { type Filling, type Input, isRequired, validValue, verbOf } from './fields.ts';
import { type Form, formsOn } from './find.ts';

const MAX_PAGES = 6;
/** Past this many fields, only the required ones are filled in. */
const MAX_INPUTS = 16;
const MAX_CHOICES = 4;

/** A field of a filled form, and how to give it another value. */
export interface Entry extends Input {
  /** Without a value when the field was left as it was. */
  action: Action;
  /** The number of steps that came before it. */
  at: number;
}

/** A form that has been filled in with valid values and sent. */
export interface Sent {
  /** The last page of it. */
  form: Form;
  entries: Entry[];
  /** Its title and buttons, and the control that opened it. */
  subject: string;
}

/** Fills in a form and sends it, page by page where it is a wizard. Gives nothing when it never gets to send. */
export async function send(recorder: ProbeRecorder, first: Form, soon: boolean): Promise<Sent | undefined> {
  const entries: Entry[] = [];
  let subject = recorder.steps.at(-1)?.on?.name ?? '';
  let form: Form | undefined = first;
  for (let pages = 0; form && pages < MAX_PAGES; pages++) {
    subject = `${subject} | ${form.title} | ${form.button.name}`;
    // A mistake in a field that is never sent would be no evidence.
    form = await complete(recorder, form, form.skipsFields ? [] : entries, { subject, soon });
    if (!form) return undefined;
    await recorder.click(form.button);
    const { history } = recorder.attempt;
    if (!does.advance(form.button.name) || crashed(history)) return { form, entries, subject };
    if (objected(history)) return undefined;
    const forms = formsOn(recorder.state).filter(({ button, inputs }) => inputs.length > 0 || !does.add(button.name));
    form = forms.findLast(({ button }) => !does.add(button.name)) ?? forms.at(-1) ?? reviewOn(recorder);
  }
  return undefined;
}

/** The last page of a wizard, which only shows what was entered. */
function reviewOn({ state }: ProbeRecorder): Form | undefined {
  const button = placesOf(state.root).findLast((place) => {
    const { role, name } = place.node;
    // A wizard may be drawn as a card, and then has its "Back" beside the button.
    const isFree =
      !recordOf(place) || place.ancestors[0]?.node.children?.some((it) => /^(?:back|previous|上一步)/i.test(it.name));
    return role === 'button' && place.within !== 'banner' && isFree && does.commit(name) && !does.destroy(name);
  })?.node;
  return button && { button, scope: state.root, inputs: [], title: button.name };
}

/** Fills in and chooses until the button can be pressed. Gives the form as it then is. */
async function complete(
  recorder: ProbeRecorder,
  start: Form,
  entries: Entry[],
  manner: Pick<Filling, 'subject' | 'soon'>,
): Promise<Form | undefined> {
  const done = new Set<string | undefined>();
  const tried = new Set<string>();
  const current = (): Form | undefined => {
    const forms = formsOn(recorder.state);
    const button = nodeByRef(recorder.state, start.button.ref ?? '');
    return (
      forms.find((form) => form.button === button) ??
      forms.find((form) => form.button.name === start.button.name) ??
      (button && { ...start, button })
    );
  };
  for (let choices = 0; choices <= MAX_CHOICES; choices++) {
    for (let form = current(); form; form = current()) {
      const input = form.inputs.find((it) => !done.has(it.node.ref) && (done.size < MAX_INPUTS || isRequired(it)));
      if (!input) break;
      if (done.add(input.node.ref).size > 3 * MAX_INPUTS) return undefined;
      const hasKey = entries.some(({ action }) => action.value?.includes('{{unique}}'));
      await enter(recorder, input, entries, {
        ...manner,
        inputs: form.inputs,
        key: hasKey ? undefined : keyFieldOf(form),
      });
    }
    if (choices === 0) {
      for (const box of boxesToTick(current()?.scope)) await recorder.take(recorder.stepFor('check', box));
      const star = starToPress(current()?.scope);
      if (star) await recorder.click(star);
    }
    const form = current();
    if (!form?.button.states?.includes('disabled')) return form;
    const choice = nextChoice(form, tried);
    if (!choice) return undefined;
    await recorder.click(choice);
  }
  return undefined;
}

function keyFieldOf({ inputs }: Form): Input | undefined {
  const empty = inputs.filter(({ node }) => !node.value);
  return empty.find(({ kind }) => kind === 'text') ?? empty.find(({ kind }) => kind === 'prose');
}

async function enter(recorder: ProbeRecorder, input: Input, entries: Entry[], filling: Filling): Promise<void> {
  const value = validValue(input, filling);
  const action = recorder.stepFor(verbOf(input), input.node, value);
  const at = recorder.steps.length;
  if (value === undefined && input.kind === 'choice' && !input.node.value) return chooseFirst(recorder, input.node);
  // A field that takes no such value may be optional, so the form gets its chance without it.
  const taken = value === undefined ? [true] : await orNothing(recorder.take(action).then(() => [true]));
  if (taken.length > 0) entries.push({ ...input, action, at });
}

/** A custom select shows its options only while it is open. */
async function chooseFirst(recorder: ProbeRecorder, select: PageNode): Promise<void> {
  await recorder.click(select);
  const option = [...walk(recorder.state.root)].find((node) => node.role === 'option' && isUsable(node));
  await (option ? recorder.click(option) : recorder.take({ do: 'press', value: 'Escape' }));
}
