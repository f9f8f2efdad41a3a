import { type Action, type ActionKind, type ActionOf, isAction, type Step } from '../../schema/step.ts';
import { ANY_ROLE } from '../../schema/steps/target.ts';
import { secondsIn } from '../../utils/duration.ts';
import { chordOf } from '../../utils/keys.ts';
import { arrow, filled, literal } from './code.ts';
import { candidatesOf, locatorOf } from './locator.ts';

const MAX_WAIT_SECONDS = 5;

/** The call for each kind, without `await`, on the locator `on`. Nothing for a step that has to be written by hand. */
const CALLS: { [K in ActionKind]: (action: ActionOf<K>, on: string) => string | undefined } = {
  // A banner may come late or never, so Playwright closes it whenever it is there.
  click: (action, on) =>
    action.optional ? `page.addLocatorHandler(${candidatesOf(action.on)}, (it) => it.click())` : `${on}.click()`,
  doubleClick: (_, on) => `${on}.dblclick()`,
  rightClick: (_, on) => `${on}.click({ button: 'right' })`,
  hover: (_, on) => `${on}.hover()`,
  check: (_, on) => `tick(${on})`,
  uncheck: (_, on) => `tick(${on}, false)`,
  fill: entry,
  type: entry,
  select: entry,
  pickDate: entry,
  slide: entry,
  drag: ({ to }, on) => `${on}.dragTo(${locatorOf(to)}, { steps: 6 })`,
  press: (action, on) => `${action.on ? on : 'page.keyboard'}.press(${literal(chordOf(action.value))})`,
  upload: ({ value }, on) => `upload(${on}, ${filled(value.replace(/.*[\\/]/s, '') || 'sample.txt')})`,
  goto: ({ value }) => `app.goto(${filled(value)})`,
  back: () => 'page.goBack()',
  reload: () => 'page.reload()',
  switchUser: ({ value }) => `app.switchUser(${literal(value)})`,
  scroll: ({ value }) => `scroll(page, ${filled(value)})`,
  network: ({ value }) => `page.context().setOffline(${value === 'offline'})`,
  openEmailLink: () => undefined,
  fillEmailCode: () => undefined,
  fillTotp: () => undefined,
  wait({ value }) {
    const seconds = secondsIn(value);
    if (seconds === undefined) return undefined;
    return `page.${seconds > MAX_WAIT_SECONDS ? 'clock.fastForward' : 'waitForTimeout'}(${seconds * 1000})`;
  },
  resize({ value }) {
    const [, width, height] = /^\s*(\d{3,4})\s*[x×]\s*(\d{3,4})\s*$/i.exec(value) ?? [];
    return width && `page.setViewportSize({ width: ${Number(width)}, height: ${Number(height)} })`;
  },
};

/** Such a test installs Playwright's clock before it opens the app, or the app's timers would not move with it. */
export function movesClock(steps: Step[]): boolean {
  return steps.some((step) => isAction(step) && step.do === 'wait' && (secondsIn(step.value) ?? 0) > MAX_WAIT_SECONDS);
}

export function callOf(action: Action, on = action.on ? locatorOf(action.on) : 'page'): string | undefined {
  const call = CALLS[action.do](action as never, on);
  const text = action.do === 'click' ? action.value : undefined;
  const answer = action.dismiss ? '{ dismiss: true }' : text !== undefined && `{ text: ${filled(text)} }`;
  return call && answer ? `app.answering(${answer}, ${arrow(call)})` : call;
}

/** As in replay, what the control is decides how it gets its value. */
function entry(action: ActionOf<'fill' | 'type' | 'select' | 'pickDate' | 'slide'>, on: string): string | undefined {
  const [kind, role, text, value] = [action.do, action.on.role, action.value, filled(action.value)];
  if (role === 'slider' || kind === 'slide') return `slide(${on}, ${value})`;
  if (kind === 'pickDate') return role === 'textbox' || role === ANY_ROLE ? `${on}.fill(${value})` : undefined;
  if (kind === 'select' || (kind === 'fill' && role === 'combobox')) return `choose(${on}, ${value})`;
  const notNumber = role === 'spinbutton' && !text.includes('{{') && Number.isNaN(Number(text));
  return (kind === 'type' && text !== '') || notNumber ? `typeIn(${on}, ${value})` : `${on}.fill(${value})`;
}
