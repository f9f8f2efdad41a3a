import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  prepareOutDir,
  writeOutputs
} from "./chunk-RQXUU26H.js";
import {
  readBaselineScreenshots,
  saveBaselineScreenshots
} from "./chunk-A7KPSXCW.js";
import {
  setAsideOutputs
} from "./chunk-KV2YGACI.js";
import {
  Outage
} from "./chunk-72U4XU72.js";
import {
  plural
} from "./chunk-UPM3GFFS.js";

// src/pipeline/deadline.ts
import { setMaxListeners } from "node:events";
async function withDeadline(minutes, interrupt, work) {
  const controller = new AbortController();
  const signal = AbortSignal.any(interrupt ? [interrupt, controller.signal] : [controller.signal]);
  setMaxListeners(0, signal);
  const spent = `The budget of ${plural(minutes ?? 0, "minute")} is spent. Run again to go on from here, or raise it.`;
  const timer = minutes && setTimeout(() => controller.abort(new Outage("budget", spent)), minutes * 6e4);
  try {
    return await work(signal);
  } finally {
    clearTimeout(timer);
    controller.abort(new Outage("interrupted", "The run has ended."));
  }
}

// src/pipeline/run-job.ts
var EXIT_CODES = { passed: 0, failed: 1, incomplete: 2 };
async function runJob(job) {
  const { project, outDir, settings, work, warnings = [] } = job;
  await prepareOutDir(project, outDir);
  const before = await readBaselineScreenshots(job);
  const report = await withDeadline(settings.budget.minutes, job.signal, (signal) => perform(job, signal)).catch(
    async (error) => {
      await setAsideOutputs(project, outDir);
      throw error;
    }
  );
  report.gate.warnings.unshift(...warnings.map((warning) => job.secrets.redact(warning)));
  await saveBaselineScreenshots(report, before, outDir);
  await writeOutputs(report, outDir);
  if (work.kind === "run" && work.update)
    await (await import("./update-TC4UHUYF.js")).updateLocks(report, project, job.progress);
  return { report, outDir, exitCode: EXIT_CODES[report.status] };
}
async function perform(job, signal) {
  const { work } = job;
  switch (work.kind) {
    case "run": {
      const [{ run }, { openEnvironment }] = await Promise.all([import("./run-OYIY5IDY.js"), import("./environment-3IZI6NHO.js")]);
      return run(work, job, signal, openEnvironment);
    }
    case "score":
      return (await import("./score-55IZASTC.js")).score(work, job, signal);
    case "merge":
      return (await import("./merge-VGV5V4Y2.js")).merge(work, job);
  }
}

export {
  runJob
};
