export type Stage =
  'walkthrough' | 'checklist' | 'execute' | 'confirm' | 'triage' | 'heal' | 'judge' | 'match' | 'doctor';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
  /** A JPEG, in base64. */
  image?: string;
}

export interface Question<T> {
  stage: Stage;
  /** They must describe the reply's form: some servers never show the schema to the model. */
  messages: Message[];
  /** The JSON Schema that the reply must meet. Its `title` names it. */
  schema: object;
  /** Further demands on a valid reply: returns what is wrong, for the model to mend. */
  objection?: (reply: T) => string | undefined;
  maxTokens?: number;
}

export interface Answer<T> {
  value: T;
  /** Prompt and completion, second tries included. */
  tokens: number;
}

export interface Model {
  name: string;
  /** The team's own instructions, when this model adds them to its prompts. */
  instructions?: string;
  /** Throws `UnusableReply` or `Outage`, and nothing else. */
  ask<T>(question: Question<T>): Promise<Answer<T>>;
}

export interface Spend {
  modelCalls: number;
  /** Cached ones included. */
  promptTokens: number;
  cachedTokens: number;
  completionTokens: number;
  seconds: number;
  /** In the currency of the prices, when they are set. */
  cost?: number;
}

/** `seconds` is the run's wall time in the total, and the time spent in each stage under `stages`. */
export interface Usage extends Spend {
  stages: Partial<Record<Stage | 'explore' | 'probe' | 'replay', Spend>>;
}
