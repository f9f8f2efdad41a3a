import type { Frame } from 'playwright-core';
import type { Json } from './inpage/agent.ts';

/** Playwright's way to mark a call as its own. It is not public API, so a test of traces checks that it still works. */
interface WrapsCalls {
  _wrapApiCall<T>(call: () => Promise<T>, options: { internal: boolean; title: string }): Promise<T>;
}

/**
 * `frame.evaluate` that is left out of traces. A trace copies the DOM before and after each call that it lists, and
 * reading and waiting take several calls a step.
 */
export function evaluateUntraced<T>(frame: Frame, expression: string): Promise<T> {
  const options = { internal: true, title: 'frame.evaluate' };
  return (frame as unknown as WrapsCalls)._wrapApiCall(() => frame.evaluate<T>(expression), options);
}

/**
 * Evaluates an expression in a frame, and brings its value back as JSON. Playwright's own serialiser gives undefined for
 * every object in a page that declares its own `Map`. A frame that runs no scripts of ours gives `fallback`.
 */
export async function evaluateJson<T>(frame: Frame, expression: string, fallback?: T): Promise<T> {
  const json = await evaluateUntraced<string>(
    frame,
    `typeof specgateAgent === 'object' ? specgateAgent.toJson(${expression}) : ''`,
  );
  return json ? JSON.parse(json).value : (fallback as T);
}

/** The same for a function that runs on a handle, and that returns `specgateAgent.toJson(value)`. */
export function fromJson<T>(json: Json<T>): T {
  return JSON.parse(json).value;
}
