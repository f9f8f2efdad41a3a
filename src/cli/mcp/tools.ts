import type { Tool as ToolListing } from '@modelcontextprotocol/sdk/types.js';
import * as Type from 'typebox/type';
import { runGate } from '../../pipeline/agent/gate.ts';
import { saveReplayedCheck } from '../../pipeline/agent/save.ts';
import type { AgentSession } from '../../pipeline/agent/session.ts';
import { describeProject } from '../../pipeline/agent/specs.ts';
import { Check } from '../../schema/check.ts';
import { closed, optional, text } from '../../schema/fields.ts';
import { explain } from '../../schema/outcome.ts';
import type { ShortStep } from '../../schema/steps/short-form.ts';
import { STEP_LANGUAGE } from './guide.ts';

export interface Reply {
  /** Specgate's own words, or the project's. */
  text: string;
  /** Anything that may quote the app. */
  data?: string;
  isError?: true;
}

type Handler<Input> = (input: Input, session: AgentSession, cancelled: AbortSignal) => Promise<Reply>;

function tool<P extends Type.TProperties>(
  listing: Omit<ToolListing, 'inputSchema'>,
  input: P,
  run: Handler<Type.Static<Type.TObject<P>>>,
): ToolListing & { run: Handler<never> } {
  return { ...listing, inputSchema: { ...closed(input) } as ToolListing['inputSchema'], run };
}

const words = (description: string): Type.TString => text(description, { minLength: 1 });
const user = optional(words("The named user to start as. Default: the spec's, or nobody."));
const steps = Type.Array(Type.Unsafe<ShortStep>({ anyOf: [{ type: 'object' }, { type: 'string' }] }), {
  description: 'Steps such as {"click":"Save"}. list_specs gives the language.',
  minItems: 1,
  maxItems: 200,
});

export const TOOLS = [
  tool(
    {
      name: 'list_specs',
      description:
        "Call this first. Gives the specs with their written checks, the named users, the secrets' names and the step language.",
      annotations: { readOnlyHint: true },
    },
    {},
    async (_input, session) => ({
      text: `${JSON.stringify(await describeProject(await session.loadProject()))}\n\n${STEP_LANGUAGE}`,
    }),
  ),

  tool(
    {
      name: 'open_page',
      description: 'Opens the app in a fresh browser context, as a check starts, and gives the page as text.',
    },
    {
      spec: optional(words('Start where, and as whom, the checks of this spec start.')),
      path: optional(words('The path to open, such as /issues.')),
      user,
    },
    async (start, session) => {
      await session.open(start);
      return { text: 'The page is open.', data: await session.view() };
    },
  ),

  tool(
    {
      name: 'view_page',
      description: 'Gives the open page as text, as it is now.',
      annotations: { readOnlyHint: true },
    },
    { search: optional(words('Give only the rows and lines that hold this text. Use it on a page that was cut.')) },
    async ({ search }, session) => ({ text: 'The page as it is now.', data: await session.view(search) }),
  ),

  tool(
    {
      name: 'try_steps',
      description:
        "Runs steps on the open page until one does not work, and gives what changed. They really act on the app's data. Nothing is saved.",
    },
    { steps },
    async (input, session) => {
      const { problem, changes } = await session.trySteps(input.steps);
      if (!problem) return { text: 'Every step worked.', data: changes };
      return {
        text: `Step ${problem.step} did not work, and the rest were not run.`,
        data: `${explain(problem)}\n\n${changes}`,
        isError: true,
      };
    },
  ),

  tool(
    {
      name: 'save_check',
      description:
        "Replays a check in a fresh context and, only if it passes, saves it in the spec's checks file. Give all its steps from the spec's start page, with at least one expectation.",
    },
    {
      spec: words("The spec's name."),
      id: Check.properties.id,
      text: words('The behaviour that it tests, in a sentence.'),
      steps,
      user,
      alone: optional(
        Type.Boolean({ description: 'It reads or changes data that other checks share, so it must run by itself.' }),
      ),
      replace: optional(Type.Boolean({ description: 'Replace the written check that has this id.' })),
      specText: optional(words('Creates the spec, if it does not exist: its requirements, in Markdown.')),
    },
    async (input, session, cancelled) => {
      const { place, problem } = await saveReplayedCheck(input, session, cancelled);
      return place
        ? { text: `It passed in a fresh context, and is saved at ${place}.` }
        : { text: 'It did not pass in a fresh context, so nothing was saved.', data: problem, isError: true };
    },
  ),

  tool(
    {
      name: 'run_gate',
      description:
        'Replays the checks with no model and applies the gate, as CI does. Gives the status, the findings (failures grouped by cause, worst first) and the checks that did not pass. It closes the open page.',
    },
    { spec: optional(words('Run only this spec.')) },
    async ({ spec }, session, cancelled) => {
      const { findings, problems, ...summary } = await runGate(spec, session, cancelled);
      const data = problems.length > 0 ? JSON.stringify({ findings, problems }) : undefined;
      return { text: JSON.stringify(summary), data };
    },
  ),
];
