import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  oneLine,
  plural
} from "./chunk-FAFONTS2.js";

// src/report/figures.ts
var FIGURES = [
  { key: "coverage", label: "Coverage", short: "Coverage", rate: true },
  { key: "precision", label: "Precision", short: "Precision", rate: true },
  { key: "recall", label: "Recall", short: "Recall", rate: true },
  { key: "f1", label: "F1", short: "F1", rate: true },
  { key: "fp", label: "False alarms (FP)", short: "FP", rate: false },
  { key: "fn", label: "Missed defects (FN)", short: "FN", rate: false }
];
function percent(rate) {
  return rate === null ? "n/a" : `${(rate * 100).toFixed(1)}%`;
}
function figureOf(metrics, { key, rate }) {
  return rate ? percent(metrics[key]) : String(metrics[key]);
}
function deltaOf(now, before, figure) {
  const [to, from] = [now[figure.key], before[figure.key]];
  if (to === from) return { text: "\xB10", direction: "same" };
  if (to === null || from === null) return { text: `was ${figureOf(before, figure)}`, direction: "same" };
  const size = figure.rate ? (Math.abs(to - from) * 100).toFixed(1) : Math.abs(to - from);
  return { text: `${to > from ? "+" : "\u2212"}${size}`, direction: to > from === figure.rate ? "better" : "worse" };
}
function isChecklist({ mode, specs }) {
  const checks = specs.flatMap((spec) => spec.checks);
  return mode === "checklist" || checks.length > 0 && checks.every(({ verdict, notRun }) => !verdict && !notRun);
}
function scoresOf(report) {
  const { metrics, gate, specs } = report;
  if (metrics.items === 0) return [];
  const whole = !specs.some(({ items }) => items.some((item) => item.notRun));
  const before = whole ? gate.baseline?.metrics : void 0;
  return (isChecklist(report) ? FIGURES.slice(0, 1) : FIGURES).map((figure) => ({
    ...figure,
    value: figureOf(metrics, figure),
    delta: before?.items ? deltaOf(metrics, before, figure) : void 0
  }));
}
var BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
function sparkline(series, { key, rate }) {
  const values = series.map((metrics) => metrics[key]);
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const span = Math.max(high - low, rate ? 0.2 : 4);
  const floor = Math.min(Math.max(0, (low + high - span) / 2), rate ? 1 - span : low);
  return values.map((value) => value === null ? "\xB7" : BARS[Math.round((value - floor) / span * 7)]).join("");
}
function count(value) {
  return value.toLocaleString("en-US");
}
function duration(seconds) {
  const whole = Math.round(seconds);
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  return whole < 120 ? `${whole} s` : `${Number((seconds / 60).toFixed(1))} min`;
}
function money(cost) {
  return cost === void 0 ? "" : cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2);
}
function tokensOf({ promptTokens, completionTokens }) {
  return promptTokens + completionTokens;
}
function spendInWords(spend) {
  const { modelCalls, cachedTokens, cost, seconds } = spend;
  if (modelCalls === 0) return `no model calls, ${duration(seconds)}`;
  const tokens = `${count(tokensOf(spend))} tokens${cachedTokens > 0 ? ` (${count(cachedTokens)} cached)` : ""}`;
  const price = cost === void 0 ? [] : [`cost ${money(cost)}`];
  return [plural(modelCalls, "model call"), tokens, ...price, duration(seconds)].join(", ");
}
function shortCommit(commit) {
  return /^[0-9a-f]{8,}$/.test(commit) ? commit.slice(0, 7) : commit;
}

// src/report/words.ts
var REASONS = {
  "app-regression": { label: "App regression", headline: "the app broke" },
  "tester-regression": { label: "Tester regression", headline: "the tester got worse" },
  "newly-blocked": { label: "Newly blocked", headline: "checks became blocked" },
  "golden-edit": { label: "Golden edit", headline: "a golden edit needs approval" },
  "below-floor": { label: "Outside a limit", headline: "a figure is outside its limit" }
};
var CHANGES = {
  "app-broke": "The app broke",
  "tester-worse": "The tester got worse",
  "newly-blocked": "Newly blocked",
  "golden-edit": "Golden edited",
  "lock-edit": "Lock edited",
  "app-fixed": "The app was fixed",
  flaky: "Flaky",
  "tester-better": "The tester got better"
};
var MISSES = {
  "never-listed": "never listed",
  "judged-wrongly": "judged wrongly",
  blocked: "blocked"
};
var MATCHES = {
  pin: "pinned",
  stored: "a stored match",
  equal: "equal text",
  model: "matched by the model",
  similarity: "similar text, approximate"
};
var LEANS = {
  noisy: "The tester leans noisy.",
  silent: "The tester leans silent.",
  balanced: "The tester is balanced."
};
var FOREMOST_GROUNDS = 3;
function headline({ status, gate }) {
  const kinds = Object.entries(REASONS).filter(([kind]) => gate.reasons.some((reason) => reason.kind === kind));
  const why = new Intl.ListFormat("en").format(kinds.map(([, words]) => words.headline));
  if (status === "failed") return `Specgate failed: ${why}`;
  if (status === "incomplete") return "Specgate is incomplete";
  if (why) return `Specgate passed in informational mode, but ${why}`;
  return gate.waived.length > 0 ? `Specgate passed, with ${plural(gate.waived.length, "waiver")}` : "Specgate passed";
}
function grounds({ gate, incomplete }) {
  return [
    ...gate.reasons.map(({ kind, message }) => ({ label: REASONS[kind].label, message })),
    ...incomplete.map((message) => ({ label: "Incomplete", message })),
    ...gate.waived.map(({ kind, message, by }) => ({
      label: `${REASONS[kind].label}, waived`,
      message: `${message} (Waived by ${by}.)`
    }))
  ];
}
function foremostGrounds(report) {
  const seen = /* @__PURE__ */ new Map();
  const split = { first: [], rest: [] };
  for (const ground of grounds(report)) {
    const place = (seen.get(ground.label) ?? 0) + 1;
    seen.set(ground.label, place);
    split[place <= FOREMOST_GROUNDS ? "first" : "rest"].push(ground);
  }
  return split;
}
function approvalInWords({ status, gate }, literal = (typed) => typed) {
  if (status !== "failed") return "";
  const kinds = [...new Set(gate.reasons.map(({ kind }) => kind))];
  const labels = new Intl.ListFormat("en").format(kinds.map((kind) => literal(`specgate:approve-${kind}`)));
  const flags = literal(kinds.map((kind) => `--approve ${kind}`).join(" "));
  return `To merge all the same, label the pull request ${labels}, or pass ${flags}.`;
}
function purposeOf({ kind }) {
  return kind === "app-fixed" ? "Update the golden" : "If it is intended";
}
function leanInWords({ diagnosis }) {
  const { lean, advice, alwaysFailF1 } = diagnosis;
  const reference = alwaysFailF1 === null ? "" : `Failing every check would score F1 ${percent(alwaysFailF1)}.`;
  return [lean && LEANS[lean], advice, reference].filter(Boolean).join(" ");
}
function caveats(report) {
  const { mode, scope, specs, diagnosis } = report;
  const unscored = specs.filter((spec) => !spec.golden).map((spec) => spec.name);
  return [
    mode === "oracle" && "Oracle run: the golden items were the checklist, so this measures execution alone.",
    isChecklist(report) && "Checklist only: nothing was executed, so there is only Coverage.",
    scope.shard && `Shard ${scope.shard.index} of ${scope.shard.total}: merge the shards for the whole result.`,
    scope.specs && `Only these specs were selected: ${scope.specs.join(", ")}.`,
    scope.checks && `Only these checks were selected: ${scope.checks.join(", ")}.`,
    unscored.length > 0 && `Not scored, for lack of a golden: ${unscored.join(", ")}.`,
    diagnosis.approximate && "Some checks were matched by text similarity, so the figures are approximate."
  ].filter((line) => typeof line === "string");
}
function baselineInWords({ gate: { baseline } }) {
  if (!baseline) return "no baseline";
  const distance = baseline.distance ? ` (${plural(baseline.distance, "commit")} before the base)` : "";
  return `compared with ${baseline.commit ? shortCommit(baseline.commit) : "the baseline"}${distance}`;
}
function subjectInWords(report) {
  const { commit, target, tester } = report;
  const tested = [commit && shortCommit(commit), target].filter(Boolean).join(" at ");
  const parts = [tested && `Tested ${tested}`, tester?.model && `model ${tester.model}`, baselineInWords(report)];
  return parts.filter(Boolean).join(" \xB7 ");
}
function verdictOf({ verdict, notRun }) {
  return verdict ?? (notRun ? "not run" : "listed");
}
function checksInWords({ specs }) {
  const checks = specs.flatMap((spec) => spec.checks);
  if (checks.length === 0) return "no checks";
  const verdicts = tally(checks.map(verdictOf), ["pass", "fail", "blocked", "not run", "listed"]);
  const origins = tally(
    checks.map((check) => check.origin),
    ["replayed", "healed", "new"]
  );
  return `${plural(checks.length, "check")}: ${verdicts}${origins && ` (${origins})`}`;
}
function tally(values, kinds) {
  const counts = kinds.map((kind) => [values.filter((value) => value === kind).length, kind]);
  return counts.flatMap((pair) => pair[0] ? pair.join(" ") : []).join(", ");
}
function sourceInWords({ kind, ref, quote }) {
  if (kind === "oracle") return "the golden item";
  return `${kind}${ref ? ` ${ref}` : ""}${quote ? `: \u201C${quote}\u201D` : ""}`;
}
function healInWords({ step, before, after }) {
  const moved = placeInWords(before) !== placeInWords(after);
  const was = `${before.role} \u201C${before.name}\u201D${moved ? placeInWords(before) : ""}`;
  return `Step ${step}: ${was} \u2192 ${after.role} \u201C${after.name}\u201D${placeInWords(after)}`;
}
function placeInWords({ within, near, nth }) {
  const place = [within && `in the ${within}`, near && `near \u201C${near}\u201D`, nth !== void 0 && `(position ${nth})`];
  return place.map((words) => words ? ` ${words}` : "").join("");
}

// src/report/findings.ts
function findingsOf(report) {
  const specs = new Map(report.specs.map((spec) => [spec.name, indexSpec(spec)]));
  const all = [...specs.values()];
  const order = Object.keys(CHANGES);
  return {
    items: all.flatMap(({ spec, find }) => spec.items.map(({ id }) => find({ item: id }))),
    checks: all.flatMap(
      ({ spec, find }) => spec.checks.map((check) => ({ ...find({ item: check.golden ?? void 0 }), check }))
    ),
    changes: report.gate.changes.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind)).map((change) => ({ change, finding: specs.get(change.spec)?.find(change, change.kind === "app-broke") }))
  };
}
function indexSpec(spec) {
  const items = byId(spec.golden?.items);
  const results = byId(spec.items);
  const checks = byId(spec.checks);
  const witnesses = byId(spec.witnesses);
  function checkFor(id, broke) {
    const [current, witness] = [checks.get(id), witnesses.get(id)];
    return broke && witness?.verdict === "fail" ? witness : current ?? witness;
  }
  return {
    spec,
    find({ item, check }, broke = false) {
      const result = results.get(item);
      const matched = result?.checks.map((id) => checks.get(id)) ?? [];
      const deciding = matched.find((one) => one?.verdict === result?.predicted) ?? matched[0];
      return { spec, item: items.get(item), result, check: check === void 0 ? deciding : checkFor(check, broke) };
    }
  };
}
function byId(values = []) {
  return new Map(values.map((value) => [value.id, value]));
}
function isPossibleDefect({ item, check }) {
  return check?.verdict === "fail" && (!item || item.draft === true);
}
function isUncovered({ result }) {
  return result !== void 0 && !result.covered && !result.notRun;
}
function isEdit({ kind }) {
  return kind === "golden-edit" || kind === "lock-edit";
}
function refOf({ spec, item, check }) {
  return { spec: spec.name, item: item?.id, check: check?.id };
}
function nameOf({ spec, item, check }) {
  return [spec, item ?? check].filter((part) => part !== void 0).join("/");
}

// src/report/printable.ts
var UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
var COLOURS = /\u001b\[[\d;]*m/g;
function printable(text) {
  return text.replace(COLOURS, "").replace(/\r\n?/g, "\n").replace(UNPRINTABLE, "");
}
function printableLine(text) {
  return oneLine(printable(text));
}

export {
  FIGURES,
  percent,
  figureOf,
  isChecklist,
  scoresOf,
  sparkline,
  count,
  duration,
  money,
  tokensOf,
  spendInWords,
  shortCommit,
  REASONS,
  CHANGES,
  MISSES,
  MATCHES,
  headline,
  foremostGrounds,
  approvalInWords,
  purposeOf,
  leanInWords,
  caveats,
  baselineInWords,
  subjectInWords,
  verdictOf,
  checksInWords,
  sourceInWords,
  healInWords,
  findingsOf,
  isPossibleDefect,
  isUncovered,
  isEdit,
  refOf,
  nameOf,
  printable,
  printableLine
};
