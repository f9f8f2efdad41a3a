import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  writtenCheck
} from "./chunk-H4IMPZZJ.js";
import {
  NOBODY
} from "./chunk-4SKDN64M.js";
import {
  suggest
} from "./chunk-5SMHRKIU.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/pipeline/written.ts
function assignWritten(file) {
  if (!file) return {};
  return {
    written: file.checks.map(writtenCheck),
    skip: file.skip,
    hints: new Map(file.checks.flatMap(({ id, hint }) => hint ? [[id, hint]] : [])),
    places: new Map(file.checks.map(({ id, place }) => [id, place()]))
  };
}
function pinWritten({ checks, skip }, golden) {
  for (const { id, golden: pin, place } of checks) {
    if (pin === void 0 || skip.has(id)) continue;
    const item = golden?.items.find((each) => each.id === pin);
    if (item) item.pins = [.../* @__PURE__ */ new Set([...item.pins ?? [], id])];
    else if (pin === null && golden) golden.unmatched = [.../* @__PURE__ */ new Set([...golden.unmatched ?? [], id])];
    else if (pin !== null) {
      const ids = golden?.items.map((each) => each.id) ?? [];
      const problem = golden ? `${golden.path} has no item "${pin}".` : `it names the item "${pin}", but the spec has no golden.`;
      throw new InputError(`${place("golden")}: ${problem} ${suggest(pin, ids)}`);
    }
  }
}
function checkUsers({ checks }, users) {
  const known = [...users, NOBODY];
  function check(user, place) {
    if (user === void 0 || known.includes(user)) return;
    throw new InputError(
      `${place()}: the user "${user}" is not under "users" in specgate.yml. ${suggest(user, known)}`
    );
  }
  for (const { user, steps = [], place } of checks) {
    check(user, () => place("user"));
    for (const [index, step] of steps.entries()) {
      if ("do" in step && step.do === "switchUser") check(step.value, () => place("steps", index));
    }
  }
}

export {
  assignWritten,
  pinWritten,
  checkUsers
};
