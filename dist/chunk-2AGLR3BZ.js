import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ACTIONS,
  EXPECTATIONS
} from "./chunk-7JSZTBQL.js";

// src/schema/steps/format-1.ts
import { isDeepStrictEqual } from "node:util";
var DATA = { do: ["value"], expect: ["in", "value", "values", "n"] };
var LOCATORS = ["on", "to", "peers"];
function migrateStep(step) {
  const { legacy, ...own } = step;
  return legacy && isDeepStrictEqual(migrate({ ...own, ...legacy }), step) ? step : migrate(own);
}
function migrate(old) {
  const tag = "expect" in old ? "expect" : "do";
  const kinds = tag === "do" ? ACTIONS : EXPECTATIONS;
  const fields = kinds[String(old[tag])]?.fields;
  if (!fields) return old;
  const step = { ...old };
  for (const key of [...DATA[tag], ...tag === "do" ? LOCATORS : []]) if (!(key in fields)) delete step[key];
  if (old.expect === "changed" && old.value !== "anything") delete step.value;
  if (old.expect === "order" && "value" in old) step.values = [old.value, old.values ?? []].flat();
  const moved = DATA[tag].filter((key) => step[key] !== old[key] && key in old);
  return moved.length > 0 ? { ...step, legacy: Object.fromEntries(moved.map((key) => [key, old[key]])) } : step;
}

export {
  migrateStep
};
