import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Mutation
} from "./chunk-RIB3AUNW.js";
import {
  Count,
  Metrics,
  Rate,
  Rates,
  Spend
} from "./chunk-JFSYEMTD.js";
import {
  Conditions
} from "./chunk-TFM6UGZY.js";
import {
  Outcome
} from "./chunk-PVMDBRX2.js";
import {
  REASON_KINDS
} from "./chunk-QAKS6J73.js";
import {
  StoredMatch,
  lockFrom
} from "./chunk-6IFKZZY7.js";
import {
  parseJson
} from "./chunk-Q3IFRQBG.js";
import {
  checkFormat,
  partOf,
  validate,
  valueAt
} from "./chunk-5SMHRKIU.js";
import {
  Finding,
  ItemClass,
  Source,
  TesterId
} from "./chunk-3E7CSDGW.js";
import {
  Target
} from "./chunk-7JSZTBQL.js";
import {
  readText
} from "./chunk-6MNVV2VR.js";
import {
  Boolean,
  Integer,
  Intersect,
  Literal,
  Number,
  Unsafe,
  _Array_,
  _Object_,
  flag,
  nullable,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/project/report.ts
import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";

// src/schema/gate.ts
var StoredSettings = Unsafe(
  _Object_({
    informational: Boolean(),
    strict: Boolean(),
    tolerance: _Object_({ fn: Count, fp: Count, covered: Count }),
    floors: _Object_({}, { additionalProperties: Number({ minimum: 0, maximum: 1 }) }),
    caps: _Object_({}, { additionalProperties: Count })
  })
);
var ItemRef = _Object_({ spec: text(), item: optional(text()), check: optional(text()) });
var Reason = _Object_({
  id: optional(text("The same in every run in which this reason stands. Reports of version 0.1.0 have none.")),
  kind: oneOf(REASON_KINDS),
  message: text("Plain text."),
  refs: optional(_Array_(ItemRef))
});
var Change = _Object_(
  {
    kind: oneOf([
      "app-broke",
      "app-fixed",
      "flaky",
      "tester-worse",
      "tester-better",
      "newly-blocked",
      "golden-edit",
      "lock-edit"
    ]),
    ...ItemRef.properties,
    message: text("Plain text."),
    before: optional(text()),
    after: optional(text()),
    command: optional(text("A command that brings the golden up to date."))
  },
  { description: "One difference from the baseline, with its attribution." }
);
var Gate = _Object_({
  reasons: _Array_(Reason, { description: "What fails the run. In informational mode they are only listed." }),
  waived: _Array_(_Object_({ ...Reason.properties, by: text("What waived it.") })),
  warnings: _Array_(text()),
  changes: _Array_(Change),
  /** The stricter of this run's settings and the baseline's. */
  applied: StoredSettings,
  baseline: nullable(_Object_({ commit: nullable(text()), distance: optional(Count), metrics: Metrics }))
});

// src/schema/report.ts
var definitions = {};
function shared(name, schema) {
  definitions[name] = schema;
  return Unsafe({ $ref: `#/definitions/${name}` });
}
function mapOf(values) {
  return Unsafe({ type: "object", additionalProperties: values });
}
function oneOfOrNull(values, description) {
  return Unsafe({ description, enum: [...values, null] });
}
var texts = _Array_(text());
var metrics = shared("metrics", Metrics);
var target = shared("target", _Object_(Target.properties));
var matches = _Array_(shared("match", _Object_(StoredMatch.properties)));
var verdict = Unsafe({ enum: ["pass", "fail", "blocked", null] });
var check = shared(
  "check",
  Unsafe(
    _Object_({
      id: text(),
      text: text(),
      verdict,
      verdicts: optional(_Array_(verdict, { maxItems: 1e3, description: "One for each repeat." })),
      outcome: optional(Outcome),
      notRun: optional(text("The outage that kept it from running.")),
      pin: optional(nullable(text("Imported results only: the golden item that it is pinned to."))),
      class: optional(ItemClass),
      source: optional(_Object_(Source.properties)),
      expected: optional(text()),
      observed: optional(text()),
      steps: optional(texts),
      key: optional(text("Equal for two checks that run and are judged alike.")),
      fingerprint: optional(text()),
      basis: optional(oneOf(["asserted", "judged"])),
      origin: optional(oneOf(["replayed", "healed", "new", "written"])),
      why: optional(text()),
      heals: optional(_Array_(_Object_({ step: Count, before: target, after: target }))),
      confirmed: flag("It failed again in a fresh context."),
      flaky: flag("It failed, then passed on the retry."),
      cause: optional(text()),
      screenshot: optional(text()),
      trace: optional(text())
    })
  )
);
var MatchOrigin = oneOf(["pin", "stored", "equal", "model", "similarity"], "Absent when the spec has no golden.");
var ScoredCheck = Intersect([check, _Object_({ golden: nullable(text()), match: optional(MatchOrigin) })]);
var Miss = oneOf(["never-listed", "judged-wrongly", "blocked"]);
var ItemResult = _Object_(
  {
    id: text(),
    checks: texts,
    predicted: verdict,
    repeats: optional(_Array_(verdict, { description: "One for each repeat, when there are several." })),
    cell: oneOfOrNull(["tp", "fp", "fn", "tn"], "null when it was not run, or is in a checklist without verdicts."),
    miss: optional(Miss),
    stale: optional(oneOf(["fixed", "broke"], "The app changed, so the item is scored against what it does now.")),
    covered: Boolean({ description: "A check matched it; over repeats, in at least half of them." }),
    notRun: flag("An outage, or a choice of checks, kept it from being measured. It is in no figure.")
  },
  { description: "What the run made of one golden item." }
);
var golden = _Object_(
  {
    spec: text(),
    path: text(),
    items: _Array_(
      _Object_({
        id: text(),
        text: text(),
        verdict: oneOf(["pass", "fail"]),
        class: optional(ItemClass),
        note: optional(text()),
        draft: flag("Nobody has reviewed it yet, so it is not scored."),
        pins: optional(texts),
        line: optional(Count)
      })
    ),
    unmatched: optional(texts)
  },
  { description: "null for a spec that is not scored." }
);
var witnesses = _Array_(check, {
  description: "Baseline replays: the baseline's recordings that this change edits or drops. They gate, but are not scored."
});
var SpecReport = _Object_({
  name: text(),
  path: optional(text("The spec's file.")),
  renamedFrom: optional(text("Its name in the baseline, if that differs.")),
  text: optional(text("The spec's prose, when the run had it.")),
  plainText: optional(text("The same as plain text, one paragraph a line.")),
  conditions: optional(Conditions),
  golden: nullable(golden),
  metrics,
  benchmark: Rates,
  checks: _Array_(ScoredCheck),
  items: _Array_(ItemResult),
  matches,
  /** The model's matches for checks that only the baseline has, where the baseline matched them by similarity. */
  baselineMatches: optional(matches),
  matchOutage: optional(text("Why the model could not match some checks. Their matches do not gate.")),
  witnesses: optional(witnesses),
  lock: optional(Unsafe({ description: "As in lock.schema.json.", type: "object" })),
  untested: optional(_Object_({ requirements: texts, rules: texts })),
  notes: optional(
    _Array_(text(), { description: "The tester's remarks, which are among the gate's warnings too." })
  ),
  skipped: optional(
    _Array_(_Object_({ id: text(), text: text(), why: text() }), {
      description: "The checks that the checks file switches off. They are not in `checks`."
    })
  ),
  writes: optional(
    _Array_(_Object_({ request: text(), count: Count, by: oneOf(["probe", "check"]) }), {
      description: "The requests by which the tester changed data in the app."
    })
  ),
  notRun: optional(text("The outage that kept the checklist, or part of it, from being written."))
});
var Diagnosis = _Object_({
  misses: _Object_({ "never-listed": Count, "judged-wrongly": Count, blocked: Count }),
  byClass: mapOf(metrics),
  byBasis: mapOf(metrics),
  /** Precision with the unmatched Fails counted as false alarms. */
  strictPrecision: Rate,
  /** The F1 of failing every check on the same checklists. */
  alwaysFailF1: Rate,
  lean: oneOfOrNull(["noisy", "silent", "balanced"], "null when there are no verdicts to judge by."),
  advice: text(),
  approximate: Boolean({ description: "Some match rests on text similarity." })
});
var position = Integer({ minimum: 1, maximum: 1e4 });
var Scope = _Object_(
  {
    specs: optional(texts),
    checks: optional(texts),
    shard: optional(_Object_({ index: position, total: position }))
  },
  { description: "What was selected; empty for a whole run. A shard does not narrow `specs`." }
);
var Report = _Object_(
  {
    format: Literal(1),
    status: oneOf(["passed", "failed", "incomplete"]),
    incomplete: _Array_(text(), { description: "Why the run is incomplete. A failed run may have entries too." }),
    commit: nullable(text()),
    suite: optional(text()),
    target: optional(text("The address that was tested.")),
    mode: oneOf(["run", "score", "oracle", "checklist"]),
    scope: Scope,
    tester: nullable(_Object_(TesterId.properties)),
    /** This run's own gate settings. */
    settings: StoredSettings,
    metrics,
    benchmark: Rates,
    diagnosis: Diagnosis,
    findings: optional(
      _Array_(Finding, {
        description: "Defects before suggestions, then by severity. Reports of version 0.1.0 have none."
      })
    ),
    specs: _Array_(SpecReport),
    removedSpecs: optional(
      _Array_(_Object_({ name: text(), witnesses }), {
        description: "The baseline's specs that this run lacks."
      })
    ),
    mutation: optional(Mutation),
    gate: Gate,
    usage: Unsafe(_Object_({ ...Spend.properties, stages: mapOf(Spend) }))
  },
  {
    $id: "report.schema.json",
    title: "Specgate report",
    description: "The report.json of one run, and the baseline of a later one. Fields may be added without a new format.",
    definitions
  }
);

// src/project/report.ts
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
  const report = validate(Report, parsed);
  for (const [index, { lock }] of report.specs.entries()) if (lock) lockFrom(partOf(parsed, "specs", index, "lock"));
  return report;
}

export {
  readReport,
  parseReport
};
