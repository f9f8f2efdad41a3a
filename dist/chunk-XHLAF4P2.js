import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Meter
} from "./chunk-6JXRZE7Z.js";
import {
  plural
} from "./chunk-FAFONTS2.js";
import {
  Outage
} from "./chunk-4ULHO2QU.js";

// src/pipeline/context.ts
import { setMaxListeners } from "node:events";
async function withContext(job, work) {
  const { tokens, minutes } = job.settings.budget;
  const controller = new AbortController();
  const interrupt = () => controller.abort(job.signal?.reason);
  if (job.signal?.aborted) interrupt();
  job.signal?.addEventListener("abort", interrupt);
  setMaxListeners(0, controller.signal);
  const timer = minutes && setTimeout(() => controller.abort(timeIsUp(minutes)), minutes * 6e4);
  try {
    return await work({
      ...job,
      filesDir: job.filesDir ?? job.project,
      meter: new Meter({ maxTokens: tokens }),
      signal: controller.signal,
      gate: { baseline: job.baseline ?? null, settings: job.settings.gate, approvals: job.approvals ?? [] }
    });
  } finally {
    clearTimeout(timer);
    controller.abort(new Outage("interrupted", "The run has ended."));
    job.signal?.removeEventListener("abort", interrupt);
  }
}
function timeIsUp(minutes) {
  const message = `The budget of ${plural(minutes, "minute")} is spent. Run again to go on from here, or raise it.`;
  return new Outage("budget", message);
}
async function connect(settings, context) {
  return settings && (await import("./model-FVIWQVVG.js")).createModel(settings, context);
}

export {
  withContext,
  connect
};
