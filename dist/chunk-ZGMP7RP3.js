import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  comparable
} from "./chunk-5WLOWUG6.js";
import {
  suggest
} from "./chunk-5SMHRKIU.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/pipeline/select-checks.ts
function selectChecks(specs, names) {
  const selected = /* @__PURE__ */ new Map();
  for (const name of names) {
    const found = specs.flatMap((spec) => named(spec, name).map((check) => ({ spec: spec.name, check })));
    if (found.length === 0) throw new InputError(whyUnknown(specs, name));
    for (const { spec, check } of found) {
      const others = selected.get(spec) ?? [];
      if (!others.some(({ id }) => id === check.id)) selected.set(spec, [...others, check]);
    }
  }
  return selected;
}
function idIn({ name: spec }, name) {
  return name.startsWith(`${spec}/`) ? name.slice(spec.length + 1) : name;
}
function named(spec, name) {
  const id = idIn(spec, name);
  const own = spec.checks.filter((check) => check.id === id);
  return own.length > 0 ? own : spec.checks.filter((check) => itemOf(check, spec) === id);
}
function itemOf({ id, text }, { golden, matches }) {
  const isPinned = (pins = []) => pins.includes(id) || pins.includes(text);
  if (!golden || isPinned(golden.unmatched)) return void 0;
  return golden.items.find(({ pins }) => isPinned(pins))?.id ?? matches.find(({ check }) => check === id)?.golden ?? golden.items.find((item) => comparable(item.text) === comparable(text))?.id;
}
function whyUnknown(specs, name) {
  if (specs.some((spec) => spec.golden?.items.some(({ id }) => id === idIn(spec, name)))) {
    return `No check is known to test the golden item "${name}". Write one with "golden: ${name}", or run all checks first.`;
  }
  const known = specs.flatMap(({ checks, golden }) => [...checks, ...golden?.items ?? []].map(({ id }) => id));
  const hasChecks = specs.some(({ checks }) => checks.length > 0);
  const fix = hasChecks ? suggest(name, [...new Set(known)]) : "Write a lock with --update first, or give a --baseline.";
  return `No lock, checks file or baseline holds a check "${name}". ${fix}`;
}

export {
  selectChecks
};
