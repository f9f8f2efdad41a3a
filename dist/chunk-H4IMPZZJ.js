import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  fingerprintOf
} from "./chunk-576ORNEA.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";

// src/tester/plan/written.ts
function writtenCheck(entry) {
  const { id, text, expected = text, user, alone, steps } = entry;
  return {
    ...{ id, text, class: entry.class ?? "functionality", expected, source: { kind: "written" } },
    ...user !== void 0 && { user },
    ...alone && { alone },
    ...steps && { recording: { fingerprint: fingerprintOf(steps), verdict: "pass", written: true, steps } }
  };
}
function withStoredRecordings(written, stored) {
  const saying = ({ id, text, expected, user, source }) => digest([id, text, expected, user, source]);
  const recorded = new Map(
    stored.filter(({ recording }) => !recording?.written).map((check) => [saying(check), check])
  );
  return written.map((check) => check.recording ? check : { ...recorded.get(saying(check)), ...check });
}
function withWritten(generated, written) {
  const ids = new Set(written.map(({ id }) => id));
  return { ...generated, checks: [...written, ...generated.checks.filter(({ id }) => !ids.has(id))] };
}
function select(checks, { only, skip = /* @__PURE__ */ new Map() }) {
  if (only) return { selected: checks.filter(({ id }) => only.includes(id)), skipped: [], warnings: [] };
  const unknown = [...skip.keys()].filter((id) => !checks.some((check) => check.id === id));
  return {
    selected: checks.filter(({ id }) => !skip.has(id)),
    skipped: checks.filter(({ id }) => skip.has(id)).map(({ id, text }) => ({ id, text, why: skip.get(id) ?? "" })),
    warnings: unknown.map((id) => `The checks file skips "${id}", but no check has that id. Correct or remove it.`)
  };
}

export {
  writtenCheck,
  withStoredRecordings,
  withWritten,
  select
};
