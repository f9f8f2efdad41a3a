import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  parseJson
} from "./chunk-PJFPNSFF.js";
import {
  checkFormat,
  isRecord,
  placeOf,
  show,
  validate
} from "./chunk-3YJGMMFT.js";
import {
  checkLinks,
  exists,
  projectPath,
  readText,
  writeAtomic
} from "./chunk-76V5AKBP.js";
import {
  InputError
} from "./chunk-4ULHO2QU.js";

// src/locks/lock.ts
import { posix, resolve } from "node:path";

// schemas/lock.schema.json
var lock_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  $id: "lock.schema.json",
  title: "Specgate lock",
  description: "One spec's checklist, recordings and matches, as `specgate run --update` writes them.",
  type: "object",
  required: ["format", "spec", "tester", "paragraphs", "checks", "matches"],
  additionalProperties: false,
  properties: {
    format: { description: "The version of this file format.", const: 1 },
    spec: { description: "The spec's name.", type: "string", minLength: 1 },
    tester: { $ref: "#/definitions/tester" },
    paragraphs: {
      description: "Digests of the spec paragraphs that the checks were written for.",
      type: "array",
      items: { type: "string" }
    },
    checks: { type: "array", maxItems: 5e3, items: { $ref: "#/definitions/check" } },
    matches: { type: "array", items: { $ref: "#/definitions/match" } }
  },
  definitions: {
    tester: {
      description: "What makes one tester differ from another.",
      type: "object",
      required: ["model", "prompts", "knowledge"],
      additionalProperties: false,
      properties: {
        model: { description: "null when only probes ran.", type: ["string", "null"] },
        prompts: { description: "A digest of the prompts and of the settings that shape them.", type: "string" },
        knowledge: { description: "A digest of the rule catalogue and the knowledge files.", type: "string" }
      }
    },
    check: {
      description: "One behaviour to test.",
      type: "object",
      required: ["id", "text", "class", "expected", "source"],
      additionalProperties: false,
      properties: {
        id: {
          description: 'An id has letters, digits, "_", "-", ":" and "." only.',
          type: "string",
          pattern: "^\\w[\\w.:-]{0,99}$"
        },
        text: { type: "string", minLength: 1 },
        class: { enum: ["functionality", "constraint", "interaction", "content"] },
        expected: { description: "What a correct app does.", type: "string" },
        source: { $ref: "#/definitions/source" },
        user: { description: "The named user that it starts as.", type: "string" },
        alone: { description: "It runs by itself, after the reset.", const: true },
        needs: { description: "The id of the check for the feature that this one needs.", type: "string" },
        blocked: { description: "What kept it from being recorded.", type: "string" },
        recording: { $ref: "#/definitions/recording" }
      }
    },
    source: {
      description: "Why a check exists.",
      type: "object",
      required: ["kind"],
      additionalProperties: false,
      properties: {
        kind: { enum: ["spec", "rule", "knowledge", "probe", "oracle"] },
        ref: { description: "A rule's or probe's id, or a knowledge line as file:line.", type: "string" },
        quote: { description: "Words from the spec or the knowledge file.", type: "string" },
        paragraph: { description: "The digest of the spec paragraph that the check belongs to.", type: "string" }
      }
    },
    recording: {
      description: "What replay runs.",
      type: "object",
      required: ["fingerprint", "verdict", "steps"],
      additionalProperties: false,
      properties: {
        fingerprint: { description: "A digest of the actions, data and expectations.", type: "string" },
        verdict: { enum: ["pass", "fail"] },
        observed: { description: "For a Fail: what the app did instead.", type: "string" },
        page: { description: "For a Fail: digests of the page on which it failed.", type: "string" },
        steps: {
          type: "array",
          maxItems: 1e3,
          items: {
            type: "object",
            if: { required: ["expect"] },
            then: { $ref: "#/definitions/expectation" },
            else: { $ref: "#/definitions/action" }
          }
        }
      }
    },
    target: {
      description: "A control, by what a person sees.",
      type: "object",
      required: ["role", "name"],
      additionalProperties: false,
      properties: {
        role: { type: "string" },
        name: { type: "string" },
        via: {
          description: "Where the name came from, when it is not the accessible name.",
          enum: ["icon", "nearby", "placeholder", "attribute"]
        },
        within: { description: "The role of the closest dialog, menu, form or landmark.", type: "string" },
        near: {
          description: "Text that tells this control's row, card or section from the others.",
          type: "string"
        },
        nth: { description: "The position among equal controls.", type: "integer", minimum: 0 }
      }
    },
    action: {
      description: "Something that a user does.",
      type: "object",
      required: ["do"],
      additionalProperties: false,
      properties: {
        do: {
          description: 'A step is an action, with "do", or an expectation, with "expect".',
          enum: [
            "click",
            "doubleClick",
            "rightClick",
            "hover",
            "fill",
            "type",
            "select",
            "check",
            "uncheck",
            "pickDate",
            "slide",
            "drag",
            "press",
            "upload",
            "goto",
            "back",
            "reload",
            "switchUser",
            "wait",
            "resize"
          ]
        },
        on: { $ref: "#/definitions/target" },
        to: { $ref: "#/definitions/target" },
        value: { description: "May hold placeholders, such as {{unique}}.", type: "string" },
        dismiss: { description: "Dismiss a native dialog that this opens.", const: true },
        peers: { description: "A digest of the like controls beside this one.", type: "string" }
      }
    },
    expectation: {
      description: "Something that must hold.",
      type: "object",
      required: ["expect"],
      additionalProperties: false,
      properties: {
        expect: {
          enum: [
            "text",
            "count",
            "order",
            "delta",
            "value",
            "state",
            "control",
            "url",
            "event",
            "refused",
            "changed",
            "flaw",
            "judged"
          ]
        },
        not: { description: "The opposite must hold.", const: true },
        on: { $ref: "#/definitions/target" },
        in: { description: "Look only in the row, card or section that holds this text.", type: "string" },
        value: { type: "string" },
        values: { type: "array", items: { type: "string" } },
        n: { type: "number" },
        peers: { description: "As in an action.", type: "string" },
        aliases: {
          description: "For a control: the names that heals have found it under since.",
          type: "array",
          items: { type: "string" }
        },
        answer: {
          description: "The model's answer, which stands while the evidence is identical.",
          type: "object",
          required: ["holds", "evidence"],
          additionalProperties: false,
          properties: {
            holds: { type: "boolean" },
            evidence: { description: "Digests of the whole page.", type: "string" },
            parts: {
              description: "Digests of the parts that the answer rests on. It also stands while these are identical.",
              type: "array",
              minItems: 1,
              items: { type: "string" }
            },
            anyOrder: {
              description: "The order of those parts, and of their records and buttons, does not matter.",
              const: true
            }
          }
        }
      }
    },
    match: {
      description: "A match that is reused while both texts are unchanged.",
      type: "object",
      required: ["check", "golden", "digest", "by"],
      additionalProperties: false,
      properties: {
        check: { type: "string" },
        golden: { description: 'null is "matches nothing".', type: ["string", "null"] },
        digest: { type: "string" },
        by: { enum: ["model", "similarity"] }
      }
    }
  }
};

// src/locks/format.ts
var { check, source, recording, tester, action, expectation, target, match } = lock_schema_default.definitions;
var keysOf = ({ properties }) => Object.keys(properties);
var ORDER = {
  lock: keysOf(lock_schema_default),
  tester: keysOf(tester),
  checks: keysOf(check),
  source: keysOf(source),
  recording: keysOf(recording),
  steps: ["do", "expect", "not", "on", "to", "in", ...keysOf(action), ...keysOf(expectation)],
  on: keysOf(target),
  to: keysOf(target),
  answer: keysOf(expectation.properties.answer),
  matches: keysOf(match)
};
var SPREAD_LISTS = /* @__PURE__ */ new Set(["paragraphs", "checks", "steps", "matches"]);
var SPREAD_RECORDS = /* @__PURE__ */ new Set(["lock", "checks", "recording"]);
function formatLock(lock) {
  const matches = lock.matches.toSorted((a, b) => a.check.localeCompare(b.check, "en", { numeric: true }));
  return `${render({ ...lock, matches }, "lock")}
`;
}
function render(value, under) {
  if (Array.isArray(value)) {
    const entries = value.map((entry) => render(entry, under));
    return SPREAD_LISTS.has(under) && entries.length > 0 ? `[${spread(entries)}]` : `[${entries.join(", ")}]`;
  }
  if (!isRecord(value)) return JSON.stringify(value);
  const keys = /* @__PURE__ */ new Set([...ORDER[under] ?? [], ...Object.keys(value).sort()]);
  const members = [...keys].filter((key) => value[key] !== void 0).map((key) => `${JSON.stringify(key)}: ${render(value[key], key)}`);
  return SPREAD_RECORDS.has(under) ? `{${spread(members)}}` : `{ ${members.join(", ")} }`;
}
function spread(parts) {
  return `${`
${parts.join(",\n")}`.replaceAll("\n", "\n  ")}
`;
}

// src/locks/lock.ts
function lockPathFor({ name, path }) {
  const safe = name.replace(/[/\\]/g, encodeURIComponent);
  return posix.join(posix.dirname(path), `${safe}.lock.json`);
}
async function readLock(path, root = ".") {
  if (!await exists(resolve(root, path))) return void 0;
  await checkLinks(root, path);
  return parseLock(await readText(path, { root }));
}
function parseLock(file) {
  return lockFrom(parseJson(file));
}
function lockFrom(parsed) {
  checkFormat(parsed);
  const lock = validate(lock_schema_default, parsed);
  const ids = /* @__PURE__ */ new Set();
  for (const [index, { id }] of lock.checks.entries()) {
    if (ids.has(id)) {
      throw new InputError(`${placeOf(parsed, "checks", index, "id")}: duplicate check id ${show(id)}. Keep one.`);
    }
    ids.add(id);
  }
  return lock;
}
async function writeLock(path, lock, root = ".") {
  const text = formatLock(lock);
  lockFrom(parseJson({ path: projectPath(root, path), text }));
  await checkLinks(root, path);
  await writeAtomic(resolve(root, path), text);
}

export {
  lockPathFor,
  readLock,
  lockFrom,
  writeLock
};
