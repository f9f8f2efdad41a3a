import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  digest
} from "./chunk-I5SL7Q2Y.js";
import {
  lockFrom
} from "./chunk-VHGNC3Q5.js";
import {
  parseJson
} from "./chunk-PJFPNSFF.js";
import {
  checkFormat,
  partOf,
  validate
} from "./chunk-3YJGMMFT.js";

// schemas/history.schema.json
var history_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  $id: "history.schema.json",
  title: "Specgate history",
  description: "A suite's history.json on the history branch.",
  type: "object",
  required: ["format", "baselines", "points"],
  properties: {
    format: { const: 1 },
    baselines: {
      description: "The commits whose reports are stored.",
      type: "array",
      items: { $ref: "#/definitions/commit" }
    },
    points: {
      description: "The recorded runs, oldest first.",
      type: "array",
      items: { $ref: "#/definitions/point" }
    }
  },
  definitions: {
    commit: { description: "A whole commit id.", type: "string", pattern: "^[0-9a-f]{40,64}$" },
    rate: { type: ["number", "null"], minimum: 0, maximum: 1 },
    amount: { type: "number", minimum: 0 },
    items: { description: "Golden items, as spec/id.", type: "array", items: { type: "string" } },
    point: {
      type: "object",
      required: [
        "commit",
        "branch",
        "time",
        "kind",
        "metrics",
        "usage",
        "tester",
        "specs",
        "goldens",
        "flipped",
        "stale"
      ],
      properties: {
        commit: { $ref: "#/definitions/commit" },
        branch: { type: "string" },
        time: { description: "When the run began.", type: "string", format: "date-time" },
        kind: { enum: ["replayed", "live", "imported"] },
        metrics: {
          type: "object",
          required: [
            "coverage",
            "precision",
            "recall",
            "f1",
            "tp",
            "fp",
            "fn",
            "tn",
            "unmatchedFails",
            "blocked",
            "items",
            "covered"
          ],
          properties: {
            coverage: { $ref: "#/definitions/rate" },
            precision: { $ref: "#/definitions/rate" },
            recall: { $ref: "#/definitions/rate" },
            f1: { $ref: "#/definitions/rate" }
          },
          additionalProperties: { $ref: "#/definitions/amount" }
        },
        usage: {
          type: "object",
          required: ["modelCalls", "promptTokens", "cachedTokens", "completionTokens", "seconds"],
          additionalProperties: { $ref: "#/definitions/amount" }
        },
        tester: {
          type: ["object", "null"],
          required: ["model", "prompts", "knowledge"],
          properties: {
            model: { type: ["string", "null"] },
            prompts: { type: "string" },
            knowledge: { type: "string" }
          }
        },
        specs: { description: "A digest of all specs.", type: "string" },
        goldens: { description: "A digest of all goldens.", type: "string" },
        flipped: { $ref: "#/definitions/items" },
        stale: { $ref: "#/definitions/items" }
      }
    }
  }
};

// src/github/history-format.ts
var RECORDINGS = {
  type: "object",
  required: ["locks"],
  properties: { format: { const: 1 }, locks: { type: "array" } }
};
function layout(suite = "default") {
  return {
    folder: suite,
    history: `${suite}/history.json`,
    // GitHub lists only 1,000 files of a folder.
    report: (commit) => `${suite}/reports/${commit.slice(0, 2)}/${commit}.json`,
    recordings: (name) => `${suite}/recordings/${name}.json`
  };
}
function suiteOf(folder) {
  const name = folder.replace(/\/$/, "").replaceAll("/", "-");
  if (!name) return void 0;
  return /^[a-z\d][\w.-]{0,63}$/i.test(name) ? name : `folder-${digest(name)}`;
}
function parseRecordings(path, text) {
  const parsed = parseJson({ path, text });
  checkFormat(parsed);
  const { locks } = validate(RECORDINGS, parsed);
  return locks.map((_, index) => lockFrom(partOf(parsed, "locks", index)));
}
function parseHistory(path, text) {
  if (text === void 0) return { format: 1, baselines: [], points: [] };
  const parsed = parseJson({ path, text });
  checkFormat(parsed);
  return validate(history_schema_default, parsed);
}
function formatHistory({ format, baselines, points }) {
  const lines = (entries) => entries.map((entry) => JSON.stringify(entry)).join(",\n");
  return `{"format":${format},"baselines":[
${lines(baselines)}
],"points":[
${lines(points)}
]}
`;
}
function withPoint(history, point, isBaseline) {
  const repeats = ({ commit, kind, time }) => commit === point.commit && kind === point.kind && (kind !== "live" || time === point.time);
  const earlier = history.points.find(repeats);
  const points = [...history.points.filter((other) => !repeats(other)), { ...point, time: (earlier ?? point).time }];
  return {
    ...history,
    baselines: isBaseline ? [.../* @__PURE__ */ new Set([...history.baselines, point.commit])] : history.baselines,
    points: points.sort((a, b) => Date.parse(a.time) - Date.parse(b.time))
  };
}

export {
  layout,
  suiteOf,
  parseRecordings,
  parseHistory,
  formatHistory,
  withPoint
};
