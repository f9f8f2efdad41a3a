import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  TARGET_REF,
  fieldsOf,
  isAction
} from "./chunk-7JSZTBQL.js";

// src/schema/steps/meaning.ts
var LISTED = { do: ["value", "dismiss", "optional"], expect: ["not", "in", "value", "values", "n"] };
function meaningOf(step) {
  const data = { ...step, ...step.legacy };
  const listed = isAction(step) ? [step.do, data.value, step.dismiss, ...step.optional ? ["optional"] : []] : [step.expect, ...LISTED.expect.map((name) => data[name])];
  const others = fieldsOf(step).filter(([name, schema]) => !LISTED[isAction(step) ? "do" : "expect"].includes(name) && !isTarget(schema)).flatMap(([name]) => data[name] === void 0 ? [] : [[name, data[name]]]);
  return others.length > 0 ? [...listed, Object.fromEntries(others)] : listed;
}
function isTarget(schema) {
  return "$ref" in schema && schema.$ref === TARGET_REF;
}

// src/schema/key.ts
function keyOf(check) {
  const { id: _id, text: _text, expected: _expected, needs: _needs, blocked: _blocked, ...rest } = check;
  const { quote: _quote, paragraph: _paragraph, ...source } = check.source;
  const { fingerprint: _fingerprint, observed: _observed, page: _page, ...stored } = { ...check.recording };
  const { finding: _finding, ...recording } = stored;
  return digest({ ...rest, source, recording });
}
function fingerprintOf(steps) {
  return digest(steps.map(meaningOf));
}

export {
  keyOf,
  fingerprintOf
};
