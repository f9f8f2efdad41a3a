import type { Check, Recording } from '../../schema/check.ts';
import { type Action, describeStep, type Expectation, isAction, type Step } from '../../schema/step.ts';
import { textsOf } from '../../schema/steps/kind.ts';
import { fold } from '../../utils/text.ts';
import { callOf } from './actions.ts';
import { appearanceOf, assertionsOf } from './assertions.ts';
import { arrow, listOf, literal } from './code.ts';
import { locatorOf } from './locator.ts';
import { firstValuesFor } from './quantities.ts';

/** Like any "not", these could hold before the app has answered. */
const GUARDS = ['count', 'delta', 'changed', 'flaw', 'rows', 'number'];
const WAIT_THEMSELVES = ['goto', 'switchUser', 'wait'];

/** The statements of a test, from when its page is open. */
export function bodyOf(check: Check, { steps, verdict, observed, written }: Recording): string[] {
  const figures = figuresOf(steps);
  const lines = [...figures].map(([label, name]) => `const ${name} = await app.follow(${label});`);
  const refusalPasses = check.source.kind === 'probe' && check.class === 'constraint';
  const lastExpectation = steps.findLastIndex((step) => !isAction(step));
  let settled = false;
  let mayBeLoading = false;
  for (const [index, step] of steps.entries()) {
    if (isAction(step)) {
      const cleaning = !written && lastExpectation >= 0 && index > lastExpectation;
      if (mayBeLoading && !settled && !WAIT_THEMSELVES.includes(step.do)) lines.push('await app.loaded();');
      mayBeLoading = mayLoad(step);
      if (cleaning) return [...lines, ...cleanUp(steps.slice(index) as Action[])];
      const statements = act(step, index, steps, refusalPasses);
      if (!statements)
        return [...lines, `test.fixme(true, ${literal(`Write this step by hand: ${describeStep(step)}`)});`];
      lines.push(...statements);
      settled = false;
      continue;
    }
    const known = verdict === 'fail' && index === steps.length - 1;
    const assertions = assertionsOf(step, {
      expect: known ? 'expectBriefly' : 'expect',
      message: !isData(step, steps.slice(0, index)),
      earlier: figures.get(labelOf(step)) ?? `before${index + 1}`,
    });
    const failure = literal(`Known failure: ${observed ?? describeStep(step)}`);
    if (!assertions || (step.expect === 'changed' && !steps.slice(0, index).some(isAction))) {
      lines.push(`notAsserted(${literal(describeStep(step))});`, ...(known ? [`test.fixme(true, ${failure});`] : []));
      continue;
    }
    if (!settled && (known || step.not || GUARDS.includes(step.expect))) {
      lines.push('await app.settled();');
      settled = true;
    }
    // Only now, so that a failure of any earlier step is still news.
    if (known) lines.push(`test.fail(true, ${failure});`);
    lines.push(...assertions);
  }
  return lines;
}

/** Whether an action may save something or lead to another page. */
function mayLoad({ do: kind, on, optional }: Action): boolean {
  return (
    kind === 'press' || (kind === 'click' && !optional && !['textbox', 'combobox', 'tab'].includes(on?.role ?? ''))
  );
}

function act(action: Action, index: number, steps: Step[], refusalPasses: boolean): string[] | undefined {
  const rest = steps.slice(index + 1);
  const end = rest.findIndex(isAction);
  const following = (end < 0 ? rest : rest.slice(0, end)) as Expectation[];
  const appearances = following.flatMap((next, offset) =>
    next.expect === 'changed' ? [`const before${index + offset + 2} = await ${appearanceOf(next)};`] : [],
  );
  const noted = [...firstValuesFor(rest), ...appearances];
  const expectsRefusal = following[0]?.expect === 'refused';
  const refusable = (expectsRefusal || refusalPasses) && !action.optional && action.on;
  const call = callOf(action, refusable ? 'it' : undefined);
  if (!call) return undefined;
  if (!refusable) return [...noted, `await ${call};`];
  const tried = `await app.tries(${locatorOf(refusable)}, ${arrow(call, 'it')})`;
  return [...noted, expectsRefusal ? `${tried};` : `if (!(${tried})) return;`];
}

/** Actions after the last expectation cannot change the verdict. */
function cleanUp(actions: Action[]): string[] {
  const calls = actions.flatMap((action) => callOf(action) ?? []);
  return ['await app.cleanUp(async () => {', ...calls.map((call) => `  await ${call};`), '});'];
}

/** A variable for each number that `delta` follows, by the arguments that find it. */
function figuresOf(steps: Step[]): Map<string, string> {
  const labels = new Set(steps.flatMap((step) => (isAction(step) ? [] : labelOf(step) || [])));
  return new Map([...labels].map((label, index) => [label, `moved${index + 1}`]));
}

function labelOf(step: Expectation): string {
  return step.expect === 'delta' ? listOf([step.value, ...(step.in === undefined ? [] : [step.in])]) : '';
}

/** Whether the text is something that the check typed, or that names a row. */
function isData(expectation: Expectation, before: Step[]): boolean {
  const data = before.flatMap((step) => [
    step.on?.near,
    isAction(step) ? (step.do === 'fill' || step.do === 'type' ? step.value : undefined) : step.in,
  ]);
  return textsOf(expectation).every((text) => data.some((it) => it !== undefined && fold(it).includes(fold(text))));
}
