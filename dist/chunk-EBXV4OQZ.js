import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  judge,
  selects
} from "./chunk-NVUXVCY4.js";
import {
  pLimit
} from "./chunk-JC2Q3HFQ.js";
import {
  SPECS_AT_ONCE,
  matchChecks,
  reviewed
} from "./chunk-5WLOWUG6.js";
import {
  count
} from "./chunk-CX2UEOV5.js";
import {
  fold
} from "./chunk-UPM3GFFS.js";

// src/evaluation/gate/renames.ts
var MIN_SIMILARITY = 0.5;
function findRenames(before, now) {
  const only = (side, other) => side.filter(({ name }) => !other.some((spec) => spec.name === name)).map((spec) => ({ name: spec.name, texts: textsOf(spec) }));
  const gone = only(before, now);
  const candidates = only(now, before).flatMap(
    (added) => gone.map(({ name, texts }) => {
      const shared = count([...texts], (text) => added.texts.has(text));
      return { from: name, to: added.name, shared, similarity: shared / Math.min(texts.size, added.texts.size) };
    })
  );
  const renames = /* @__PURE__ */ new Map();
  for (const { from, to, similarity } of candidates.sort((a, b) => b.shared - a.shared)) {
    if (similarity >= MIN_SIMILARITY && !renames.has(to) && ![...renames.values()].includes(from))
      renames.set(to, from);
  }
  return renames;
}
function textsOf({ plainText = "", golden, checks = [] }) {
  const entries = [...golden?.items ?? [], ...checks].map(({ text }) => text);
  return new Set([...plainText.split("\n"), ...entries].map(fold).filter(Boolean));
}

// src/evaluation/gate/build-report.ts
async function buildReport(input) {
  const goldens = new Map(input.goldens.filter((each) => reviewed(each).length > 0).map((each) => [each.spec, each]));
  const specs = new Map(input.specs?.map((spec) => [spec.name, spec]));
  const earlier = input.baseline.report?.specs ?? [];
  const runs = new Map(input.runs.map((run) => [run.name, run]));
  for (const name of input.scope.shard ? [] : goldens.keys()) {
    if (!runs.has(name) && selects(input.scope, name)) runs.set(name, { name, checks: [] });
  }
  const contents = [...runs.values()].map((run) => ({ ...run, golden: goldens.get(run.name) }));
  const renames = findRenames(earlier, input.specs ? [] : contents);
  const matched = await pLimit(SPECS_AT_ONCE).map(runs.values(), async (run) => {
    const facts = specs.get(run.name) ?? { renamedFrom: renames.get(run.name) };
    const baseline = earlier.find(({ name }) => name === (facts.renamedFrom ?? run.name));
    const options = { stored: input.stored?.get(run.name), model: input.model, baseline };
    return { ...facts, ...await matchSpec(run, goldens.get(run.name), options) };
  });
  return judge({ ...input, specs: matched, usage: input.usage(), whole: !input.scope.shard }, input);
}
async function matchSpec({ checklist, ...run }, golden, options) {
  const matching = golden ? await matchChecks(run.checks, golden, options) : { checks: run.checks.map((check) => ({ ...check, golden: null })), matches: [] };
  const lock = checklist && {
    format: 1,
    spec: run.name,
    ...checklist,
    // A run of some checks keeps the stored matches of the others.
    matches: checklist.checks.flatMap(({ id }) => {
      const ran = run.checks.some((check) => check.id === id);
      return (ran ? matching.matches : options.stored)?.find(({ check }) => check === id) ?? [];
    })
  };
  return { ...run, golden: golden ?? null, ...matching, lock };
}

export {
  findRenames,
  buildReport
};
