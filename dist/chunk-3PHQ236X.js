import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  lockFrom
} from "./chunk-VHGNC3Q5.js";
import {
  parseJson
} from "./chunk-PJFPNSFF.js";
import {
  checkFormat,
  partOf,
  validate,
  valueAt
} from "./chunk-3YJGMMFT.js";
import {
  readText
} from "./chunk-76V5AKBP.js";
import {
  InputError
} from "./chunk-4ULHO2QU.js";

// src/results/report.ts
import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";

// schemas/report.schema.json
var report_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  $id: "report.schema.json",
  title: "Specgate report",
  description: "The report.json of one run, and the baseline of a later one. Fields may be added without a new format.",
  type: "object",
  required: [
    "format",
    "status",
    "incomplete",
    "commit",
    "mode",
    "scope",
    "tester",
    "settings",
    "metrics",
    "benchmark",
    "diagnosis",
    "specs",
    "gate",
    "usage"
  ],
  properties: {
    format: { const: 1 },
    status: {
      enum: ["passed", "failed", "incomplete"]
    },
    incomplete: {
      description: "Why the run is incomplete. A failed run may have entries too.",
      type: "array",
      items: { type: "string" }
    },
    commit: {
      type: ["string", "null"]
    },
    mode: {
      enum: ["run", "score", "oracle", "checklist"]
    },
    scope: {
      description: "What was selected; empty for a whole run.",
      type: "object",
      properties: {
        specs: { $ref: "#/definitions/strings" },
        checks: { $ref: "#/definitions/strings" },
        shard: {
          type: "object",
          required: ["index", "total"],
          properties: {
            index: {
              type: "integer",
              minimum: 1,
              maximum: 1e4
            },
            total: {
              type: "integer",
              minimum: 1,
              maximum: 1e4
            }
          }
        }
      }
    },
    tester: {
      type: ["object", "null"],
      required: ["model", "prompts", "knowledge"],
      properties: {
        model: {
          type: ["string", "null"]
        },
        prompts: { type: "string" },
        knowledge: { type: "string" }
      }
    },
    settings: { $ref: "#/definitions/settings" },
    metrics: { $ref: "#/definitions/metrics" },
    benchmark: { $ref: "#/definitions/rates" },
    diagnosis: {
      type: "object",
      required: ["misses", "byClass", "byBasis", "strictPrecision", "alwaysFailF1", "lean", "advice", "approximate"],
      properties: {
        misses: {
          type: "object",
          required: ["never-listed", "judged-wrongly", "blocked"],
          properties: {
            "never-listed": { $ref: "#/definitions/count" },
            "judged-wrongly": { $ref: "#/definitions/count" },
            blocked: { $ref: "#/definitions/count" }
          }
        },
        byClass: {
          type: "object",
          additionalProperties: { $ref: "#/definitions/metrics" }
        },
        byBasis: {
          type: "object",
          additionalProperties: { $ref: "#/definitions/metrics" }
        },
        strictPrecision: { $ref: "#/definitions/rate" },
        alwaysFailF1: { $ref: "#/definitions/rate" },
        lean: {
          enum: ["noisy", "silent", "balanced", null]
        },
        advice: { type: "string" },
        approximate: { type: "boolean" }
      }
    },
    specs: {
      type: "array",
      items: { $ref: "#/definitions/spec" }
    },
    gate: {
      type: "object",
      required: ["reasons", "waived", "warnings", "changes", "applied", "baseline"],
      properties: {
        reasons: {
          type: "array",
          items: { $ref: "#/definitions/reason" }
        },
        waived: {
          type: "array",
          items: {
            allOf: [
              { $ref: "#/definitions/reason" },
              {
                type: "object",
                required: ["by"],
                properties: {
                  by: { type: "string" }
                }
              }
            ]
          }
        },
        warnings: { $ref: "#/definitions/strings" },
        changes: {
          type: "array",
          items: { $ref: "#/definitions/change" }
        },
        applied: { $ref: "#/definitions/settings" },
        baseline: {
          type: ["object", "null"],
          required: ["commit", "metrics"],
          properties: {
            commit: {
              type: ["string", "null"]
            },
            metrics: { $ref: "#/definitions/metrics" },
            distance: { $ref: "#/definitions/count" }
          }
        }
      }
    },
    usage: {
      allOf: [
        { $ref: "#/definitions/spend" },
        {
          type: "object",
          required: ["stages"],
          properties: {
            stages: {
              type: "object",
              additionalProperties: { $ref: "#/definitions/spend" }
            }
          }
        }
      ]
    },
    suite: { type: "string" },
    target: { type: "string" }
  },
  definitions: {
    count: {
      type: "integer",
      minimum: 0
    },
    strings: {
      type: "array",
      items: { type: "string" }
    },
    rate: {
      description: "From 0 to 1, or null for an empty denominator.",
      type: ["number", "null"],
      minimum: 0,
      maximum: 1
    },
    verdict: {
      enum: ["pass", "fail", "blocked", null]
    },
    rates: {
      type: "object",
      required: ["coverage", "precision", "recall", "f1"],
      properties: {
        coverage: { $ref: "#/definitions/rate" },
        precision: { $ref: "#/definitions/rate" },
        recall: { $ref: "#/definitions/rate" },
        f1: { $ref: "#/definitions/rate" }
      }
    },
    metrics: {
      description: "Counts are of golden items, but for unmatchedFails, which counts checks. Fail is the positive class.",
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
        f1: { $ref: "#/definitions/rate" },
        tp: { $ref: "#/definitions/count" },
        fp: { $ref: "#/definitions/count" },
        fn: { $ref: "#/definitions/count" },
        tn: { $ref: "#/definitions/count" },
        unmatchedFails: { $ref: "#/definitions/count" },
        blocked: { $ref: "#/definitions/count" },
        items: { $ref: "#/definitions/count" },
        covered: { $ref: "#/definitions/count" }
      }
    },
    spend: {
      type: "object",
      required: ["modelCalls", "promptTokens", "cachedTokens", "completionTokens", "seconds"],
      properties: {
        modelCalls: {
          type: "number",
          minimum: 0
        },
        promptTokens: {
          type: "number",
          minimum: 0
        },
        cachedTokens: {
          type: "number",
          minimum: 0
        },
        completionTokens: {
          type: "number",
          minimum: 0
        },
        seconds: {
          type: "number",
          minimum: 0
        },
        cost: {
          type: "number",
          minimum: 0
        }
      }
    },
    settings: {
      type: "object",
      required: ["informational", "strict", "tolerance", "floors", "caps"],
      properties: {
        informational: { type: "boolean" },
        strict: { type: "boolean" },
        tolerance: {
          type: "object",
          required: ["fn", "fp", "covered"],
          properties: {
            fn: { $ref: "#/definitions/count" },
            fp: { $ref: "#/definitions/count" },
            covered: { $ref: "#/definitions/count" }
          }
        },
        floors: {
          type: "object",
          additionalProperties: {
            type: "number",
            minimum: 0,
            maximum: 1
          }
        },
        caps: {
          type: "object",
          additionalProperties: { $ref: "#/definitions/count" }
        }
      }
    },
    target: {
      type: "object",
      required: ["role", "name"],
      properties: {
        role: { type: "string" },
        name: { type: "string" },
        via: { type: "string" },
        within: { type: "string" },
        near: { type: "string" },
        nth: { $ref: "#/definitions/count" }
      }
    },
    check: {
      type: "object",
      required: ["id", "text", "verdict"],
      properties: {
        id: { type: "string" },
        text: { type: "string" },
        verdict: { $ref: "#/definitions/verdict" },
        verdicts: {
          description: "One for each repeat; null where that repeat did not list the check.",
          type: "array",
          items: { $ref: "#/definitions/verdict" },
          maxItems: 1e3
        },
        notRun: { type: "string" },
        pin: {
          type: ["string", "null"]
        },
        class: {
          enum: ["functionality", "constraint", "interaction", "content"]
        },
        source: {
          type: "object",
          required: ["kind"],
          properties: {
            kind: {
              enum: ["spec", "rule", "knowledge", "probe", "oracle"]
            },
            ref: { type: "string" },
            quote: { type: "string" },
            paragraph: { type: "string" }
          }
        },
        expected: { type: "string" },
        observed: { type: "string" },
        steps: { $ref: "#/definitions/strings" },
        fingerprint: { type: "string" },
        basis: {
          enum: ["asserted", "judged"]
        },
        origin: {
          enum: ["replayed", "healed", "new"]
        },
        why: { type: "string" },
        heals: {
          type: "array",
          items: {
            type: "object",
            required: ["step", "before", "after"],
            properties: {
              step: { $ref: "#/definitions/count" },
              before: { $ref: "#/definitions/target" },
              after: { $ref: "#/definitions/target" }
            }
          }
        },
        confirmed: { const: true },
        flaky: { const: true },
        cause: { type: "string" },
        screenshot: { type: "string" },
        trace: { type: "string" }
      }
    },
    match: {
      type: "object",
      required: ["check", "golden", "digest", "by"],
      properties: {
        check: { type: "string" },
        golden: {
          type: ["string", "null"]
        },
        digest: { type: "string" },
        by: {
          enum: ["model", "similarity"]
        }
      }
    },
    golden: {
      description: "null for a spec that is unscored.",
      type: ["object", "null"],
      required: ["spec", "path", "items"],
      properties: {
        spec: { type: "string" },
        path: { type: "string" },
        items: {
          type: "array",
          items: {
            type: "object",
            required: ["id", "text", "verdict"],
            properties: {
              id: { type: "string" },
              text: { type: "string" },
              verdict: {
                enum: ["pass", "fail"]
              },
              class: {
                enum: ["functionality", "constraint", "interaction", "content"]
              },
              note: { type: "string" },
              draft: { const: true },
              pins: { $ref: "#/definitions/strings" },
              line: { $ref: "#/definitions/count" }
            }
          }
        },
        unmatched: { $ref: "#/definitions/strings" }
      }
    },
    item: {
      description: "What the run made of one golden item.",
      type: "object",
      required: ["id", "checks", "predicted", "cell", "covered"],
      properties: {
        id: { type: "string" },
        checks: { $ref: "#/definitions/strings" },
        predicted: { $ref: "#/definitions/verdict" },
        cell: {
          enum: ["tp", "fp", "fn", "tn", null]
        },
        covered: { type: "boolean" },
        repeats: {
          type: "array",
          items: { $ref: "#/definitions/verdict" }
        },
        miss: {
          enum: ["never-listed", "judged-wrongly", "blocked"]
        },
        stale: {
          enum: ["fixed", "broke"]
        },
        notRun: { const: true }
      }
    },
    spec: {
      type: "object",
      required: ["name", "golden", "metrics", "benchmark", "checks", "items", "matches"],
      properties: {
        name: { type: "string" },
        golden: { $ref: "#/definitions/golden" },
        metrics: { $ref: "#/definitions/metrics" },
        benchmark: { $ref: "#/definitions/rates" },
        checks: {
          type: "array",
          items: {
            allOf: [
              { $ref: "#/definitions/check" },
              {
                type: "object",
                required: ["golden"],
                properties: {
                  golden: {
                    type: ["string", "null"]
                  },
                  match: {
                    enum: ["pin", "stored", "equal", "model", "similarity"]
                  }
                }
              }
            ]
          }
        },
        items: {
          type: "array",
          items: { $ref: "#/definitions/item" }
        },
        matches: {
          type: "array",
          items: { $ref: "#/definitions/match" }
        },
        text: { type: "string" },
        plainText: { type: "string" },
        baselineMatches: {
          type: "array",
          items: { $ref: "#/definitions/match" }
        },
        matchOutage: { type: "string" },
        witnesses: {
          description: "Replays of the baseline's recordings that the change edits or drops.",
          type: "array",
          items: { $ref: "#/definitions/check" }
        },
        lock: {
          description: "As in lock.schema.json.",
          type: "object"
        },
        untested: {
          type: "object",
          required: ["requirements", "rules"],
          properties: {
            requirements: { $ref: "#/definitions/strings" },
            rules: { $ref: "#/definitions/strings" }
          }
        },
        notRun: { type: "string" }
      }
    },
    reason: {
      type: "object",
      required: ["kind", "message"],
      properties: {
        kind: {
          enum: ["tester-regression", "app-regression", "newly-blocked", "golden-edit", "below-floor"]
        },
        message: { type: "string" },
        refs: {
          type: "array",
          items: {
            type: "object",
            required: ["spec"],
            properties: {
              spec: { type: "string" },
              item: { type: "string" },
              check: { type: "string" }
            }
          }
        }
      }
    },
    change: {
      description: "One difference from the baseline, with its attribution.",
      type: "object",
      required: ["kind", "spec", "message"],
      properties: {
        kind: {
          enum: [
            "app-broke",
            "app-fixed",
            "flaky",
            "tester-worse",
            "tester-better",
            "newly-blocked",
            "golden-edit",
            "lock-edit"
          ]
        },
        spec: { type: "string" },
        message: { type: "string" },
        item: { type: "string" },
        check: { type: "string" },
        before: { type: "string" },
        after: { type: "string" },
        command: { type: "string" }
      }
    }
  }
};

// src/results/report.ts
async function readReport(path, root = ".") {
  const info = await stat(resolve(root, path)).catch(() => void 0);
  return parseReport(await readText(info?.isDirectory() ? join(path, "report.json") : path, { root }));
}
function parseReport(file) {
  const parsed = parseJson(file);
  checkFormat(parsed);
  if (valueAt(parsed.value, ["specs"]) === void 0) {
    throw new InputError(`${file.path}: is not a Specgate report. Give the report.json that an earlier run wrote.`);
  }
  const report = validate(report_schema_default, parsed);
  for (const [index, { lock }] of report.specs.entries()) if (lock) lockFrom(partOf(parsed, "specs", index, "lock"));
  return report;
}

export {
  readReport,
  parseReport
};
