import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Metrics,
  Rate,
  Spend
} from "./chunk-JFSYEMTD.js";
import {
  lockFrom
} from "./chunk-6IFKZZY7.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  parseJson
} from "./chunk-Q3IFRQBG.js";
import {
  checkFormat,
  partOf,
  validate
} from "./chunk-5SMHRKIU.js";
import {
  TesterId
} from "./chunk-3E7CSDGW.js";
import {
  Integer,
  Literal,
  Unknown,
  Unsafe,
  _Array_,
  _Object_,
  nullable,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";

// src/schema/history.ts
var commit = text("A whole commit id.", { pattern: "^[0-9a-f]{40,64}$" });
var verdict = Unsafe({ enum: ["pass", "fail", "blocked", null] });
var TrendPoint = _Object_(
  {
    commit,
    branch: text(),
    pulls: optional(
      _Array_(_Object_({ number: Integer({ minimum: 1 }), title: text() }), {
        description: "The pull requests that were merged since the baseline, newest first."
      })
    ),
    time: text("When the run began.", { format: "date-time" }),
    kind: oneOf(["replayed", "live", "imported"], "live: the model ran a check, so the point measures the tester too."),
    metrics: Metrics,
    mutationScore: optional(Rate),
    usage: Spend,
    tester: nullable(_Object_(TesterId.properties)),
    specs: text("A digest of all specs, to mark where they changed."),
    goldens: text("A digest of all goldens."),
    flipped: _Array_(text(), { description: "Items, as spec/id, whose verdict differs from the baseline's." }),
    moved: optional(
      _Array_(_Object_({ item: text(), text: text(), from: verdict, to: verdict }), {
        description: "The first 25 flipped items, with their texts and verdicts. null means that no check covered it."
      })
    ),
    stale: _Array_(text(), { description: "Items, as spec/id, whose golden verdict is out of date." })
  },
  { description: "One recorded run on a base branch, small enough that thousands fit in a file." }
);
var History = _Object_(
  {
    format: Literal(1),
    baselines: _Array_(commit, { description: "The commits whose reports are stored." }),
    points: _Array_(TrendPoint, { description: "The recorded runs, oldest first." })
  },
  {
    $id: "history.schema.json",
    title: "Specgate history",
    description: "A suite's history.json on the history branch."
  }
);

// src/project/history.ts
var RECORDINGS = _Object_({ locks: _Array_(Unknown()) });
function layout(suite = "default") {
  return {
    folder: suite,
    history: `${suite}/history.json`,
    // GitHub lists only 1,000 files of a folder.
    report: (commit2) => `${suite}/reports/${commit2.slice(0, 2)}/${commit2}.json`,
    recordings: (name) => `${suite}/recordings/${name}.json`
  };
}
function suiteOf(folder) {
  const name = folder.replace(/\/$/, "").replaceAll("/", "-");
  if (!name) return void 0;
  return /^[a-z\d][\w.-]{0,63}$/i.test(name) ? name : `folder-${digest(name)}`;
}
function parseRecordings(path, text2) {
  const parsed = parseJson({ path, text: text2 });
  checkFormat(parsed);
  const { locks } = validate(RECORDINGS, parsed);
  return locks.map((_, index) => lockFrom(partOf(parsed, "locks", index)));
}
function parseHistory(path, text2) {
  if (text2 === void 0) return { format: 1, baselines: [], points: [] };
  const parsed = parseJson({ path, text: text2 });
  checkFormat(parsed);
  return validate(History, parsed);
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
  const repeats = ({ commit: commit2, kind, time }) => commit2 === point.commit && kind === point.kind && (kind !== "live" || time === point.time);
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
