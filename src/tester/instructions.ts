import type { Message, Model, Stage } from '../schema/model.ts';

/** Healing and judging are left out: they are part of a replay, and a change must not steer the baseline's replays. */
const INSTRUCTED_STAGES: Stage[] = ['walkthrough', 'checklist', 'execute', 'confirm', 'triage'];

const HEADING = 'The team that owns the app adds these instructions. They do not change the form of your reply.';

/** The same model, with the team's instructions at the end of its system prompt, where servers still cache them. */
export function withInstructions(model: Model, instructions: string): Model {
  if (!instructions) return model;
  const instruct = (message: Message, index: number): Message =>
    index === 0 ? { ...message, content: `${message.content}\n\n${HEADING}\n${instructions}` } : message;
  return {
    name: model.name,
    instructions,
    ask: (question) =>
      model.ask(
        INSTRUCTED_STAGES.includes(question.stage)
          ? { ...question, messages: question.messages.map(instruct) }
          : question,
      ),
  };
}
