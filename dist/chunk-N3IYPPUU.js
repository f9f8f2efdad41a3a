import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  judge,
  selects
} from "./chunk-GLJ6YHJT.js";
import {
  pLimit
} from "./chunk-JC2Q3HFQ.js";
import {
  SPECS_AT_ONCE,
  matchChecks,
  reviewed
} from "./chunk-S6SNRM6S.js";

// src/gate/build-report.ts
async function buildReport(input) {
  const goldens = new Map(input.goldens.filter((each) => reviewed(each).length > 0).map((each) => [each.spec, each]));
  const specs = new Map(input.specs?.map((spec) => [spec.name, spec]));
  const earlier = new Map(input.baseline?.report.specs.map((spec) => [spec.name, spec]));
  const runs = new Map(input.runs.map((run) => [run.name, run]));
  for (const name of input.scope.shard ? [] : goldens.keys()) {
    if (!runs.has(name) && selects(input.scope, name)) runs.set(name, { name, checks: [] });
  }
  const matched = await pLimit(SPECS_AT_ONCE).map(
    runs.values(),
    (run) => matchSpec(run, specs.get(run.name), goldens.get(run.name), {
      stored: input.stored?.get(run.name),
      model: input.model,
      baseline: earlier.get(run.name)
    })
  );
  return judge({ ...input, specs: matched, usage: input.usage(), whole: !input.scope.shard }, input);
}
async function matchSpec({ checklist, ...run }, spec, golden, options) {
  const matching = golden ? await matchChecks(run.checks, golden, options) : { checks: run.checks.map((check) => ({ ...check, golden: null })), matches: [] };
  const lock = checklist && {
    format: 1,
    spec: run.name,
    ...checklist,
    // A run of some checks must not cost the others their matches.
    matches: checklist.checks.flatMap(({ id }) => {
      const ran = run.checks.some((check) => check.id === id);
      return (ran ? matching.matches : options.stored)?.find(({ check }) => check === id) ?? [];
    })
  };
  return {
    ...run,
    text: spec?.text,
    plainText: spec?.paragraphs.map(({ text }) => text).join("\n"),
    golden: golden ?? null,
    ...matching,
    lock
  };
}

export {
  buildReport
};
