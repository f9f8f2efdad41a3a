import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  CHANGES,
  GATED_AS,
  REASONS,
  factsOf,
  present,
  reproduceCommand,
  requirementOf
} from "./chunk-RZEMBORG.js";
import {
  printable
} from "./chunk-P6G72H5K.js";
import {
  FIGURES,
  figureOf,
  isChecklist,
  itemsNotRun,
  percent
} from "./chunk-NXFSFSIW.js";
import {
  byId,
  count,
  groupBy
} from "./chunk-CX2UEOV5.js";
import {
  plural
} from "./chunk-UPM3GFFS.js";

// src/reporters/review/entries.ts
function entriesOf(report) {
  const removed = (report.removedSpecs ?? []).map((spec) => {
    const { metrics, benchmark } = report;
    return { ...spec, golden: null, checks: [], items: [], matches: [], metrics, benchmark };
  });
  const specs = [...report.specs, ...removed];
  const indexes = new Map(specs.map((spec) => [spec.name, indexSpec(spec)]));
  const all = [...indexes.values()];
  const order = Object.keys(CHANGES);
  return {
    specs,
    items: all.flatMap(({ spec, find }) => spec.items.map(({ id }) => find({ item: id }))),
    checks: all.flatMap(
      ({ spec, find }) => spec.checks.map((check) => ({ ...find({ item: check.golden ?? void 0 }), check }))
    ),
    changes: report.gate.changes.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind)).map((change) => ({ change, entry: indexes.get(change.spec)?.find(change, SHOWN_VERDICTS[change.kind]) })),
    find: (ref) => indexes.get(ref.spec)?.find(ref),
    addressOf({ spec, item, check, isBaselineReplay }) {
      if (!check) return address(spec.name, item?.id);
      const isAmbiguous = indexes.get(spec.name)?.items.has(check.id);
      return address(spec.name, isBaselineReplay ? "baseline" : isAmbiguous ? "check" : void 0, check.id);
    }
  };
}
function address(...parts) {
  return parts.flatMap((part) => part === void 0 ? [] : encodeURIComponent(printable(part))).join("/");
}
var SHOWN_VERDICTS = { "app-broke": "fail", "newly-blocked": "blocked" };
function indexSpec(spec) {
  const items = byId(spec.golden?.items);
  const results = byId(spec.items);
  const checks = byId(spec.checks);
  const replays = byId(spec.witnesses);
  function decidingCheck(result) {
    const matched = result?.checks.map((id) => checks.get(id)) ?? [];
    const predicted = result?.predicted ?? null;
    const inSomeRepeat = matched.find((one) => one?.verdicts?.includes(predicted));
    return matched.find((one) => one?.verdict === predicted) ?? inSomeRepeat ?? matched[0];
  }
  return {
    spec,
    items,
    find({ item, check: id }, verdict) {
      const result = results.get(item);
      const [own, replay] = [checks.get(id), replays.get(id)];
      const isBaselineReplay = replay !== void 0 && (!own || replay.verdict === verdict);
      const check = id === void 0 ? decidingCheck(result) : isBaselineReplay ? replay : own;
      return { spec, item: items.get(item), result, check, isBaselineReplay };
    }
  };
}
function isPossibleDefect({ item, check, isBaselineReplay }) {
  return check?.verdict === "fail" && !isBaselineReplay && (!item || item.draft === true);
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
function titleOf({ item, check }) {
  return item?.text ?? check?.text ?? "";
}

// src/reporters/review/causes.ts
function isRegression({ kind }) {
  return kind === "app-broke" || kind === "newly-blocked" || kind === "tester-worse";
}
function causesOf(report, entries) {
  const regressions = regressionsIn(entries);
  const failed = entries.checks.filter(({ check }) => check.verdict === "fail");
  const failures = new Map([...failed, ...regressions.toReversed()].map((failure) => [refKeyOf(failure), failure]));
  const found = (report.findings ?? []).flatMap((finding) => {
    const keys = finding.refs.map((ref) => keyOf(ref.baselineReplay && "baseline", ref));
    const members = keys.flatMap((key) => failures.get(key) ?? []);
    return causeOf(members, finding);
  });
  const placed = new Set(found.flatMap(({ first, others }) => [first, ...others]));
  const rest = [.../* @__PURE__ */ new Set([...regressions, ...failures.values()])].filter((failure) => !placed.has(failure));
  const waivers = new Map(
    report.gate.waived.flatMap(({ kind, refs = [], by }) => refs.map((ref) => [keyOf(kind, ref), by]))
  );
  const waiverOf = ({ change }) => change && waivers.get(keyOf(GATED_AS[change.kind], change));
  const causes = [...found, ...groupBlocked(rest)].map((cause) => {
    const isWaived = cause.others.every((failure) => !failure.change || waiverOf(failure));
    return { ...cause, waivedBy: isWaived ? waiverOf(cause.first) : void 0 };
  });
  const rank = ({ first, waivedBy }) => !first.change ? 2 : waivedBy ? 1 : 0;
  return {
    leading: causes.filter(isLeading).sort((a, b) => rank(a) - rank(b)),
    standing: causes.filter((cause) => !isLeading(cause))
  };
}
function regressionsIn({ changes }) {
  const all = changes.flatMap(({ change, entry }) => isRegression(change) && entry ? { ...entry, change } : []);
  const blocked = new Set(all.map(({ change, check }) => change.kind === "newly-blocked" && check));
  return all.filter(({ change, check }) => change.kind !== "tester-worse" || !blocked.has(check));
}
function keyOf(kind, { spec, item, check }) {
  return JSON.stringify([kind, spec, check ?? item]);
}
function refKeyOf({ spec, check, isBaselineReplay }) {
  return keyOf(isBaselineReplay ? "baseline" : void 0, { spec: spec.name, check: check?.id });
}
function groupBlocked(failures) {
  const reasonOf = ({ check }) => check?.verdict === "blocked" ? check.observed?.replace(/Step \d+ /, "") : void 0;
  return [...groupBy(failures, (failure) => reasonOf(failure) || failure)].flatMap(
    ([reason, members]) => causeOf(members, void 0, typeof reason === "string" && members.length > 1 ? reason : void 0)
  );
}
function causeOf(members, finding, title = finding?.title) {
  const first = members.find(({ change }) => change) ?? members[0];
  if (!first) return [];
  const others = members.filter((member) => member !== first);
  return { finding, label: labelOf(first, others, finding), title: title ?? titleOf(first), first, others };
}
function isLeading({ finding, first, others }) {
  const isStanding = finding?.kind === "suggestion" || finding?.inBaseline || isKnownDefect([first, ...others]);
  return first.change !== void 0 || !isStanding;
}
function isKnownDefect(failures) {
  return failures.some(isInGolden) && failures.every(({ result }) => result?.cell !== "fp");
}
function isInGolden({ item, check }) {
  return item?.verdict === "fail" && !item.draft && check?.match !== "similarity";
}
function labelOf(first, others, finding) {
  const { change, check, result } = first;
  if (change) return CHANGES[change.kind];
  if (check?.verdict === "blocked") return "Blocked";
  if (finding?.kind === "suggestion") return "Suggestion";
  if (isKnownDefect([first, ...others])) return "Known defect";
  if (result?.cell === "fp") return "Fails, but the golden says Pass";
  return finding?.inBaseline ? "Also in the baseline" : "Possible new defect";
}
function checksIn({ leading, standing }) {
  return new Set(
    [...leading, ...standing].flatMap(({ first, others }) => [first, ...others].map(({ check }) => check))
  );
}
function listHeading(causes, isAfterOthers) {
  const suggestions = count(causes, ({ finding }) => finding?.kind === "suggestion");
  const noun = suggestions === causes.length ? "suggestion" : "finding";
  const among = suggestions > 0 && suggestions < causes.length ? ` (${plural(suggestions, "suggestion")})` : "";
  return `${plural(causes.length, isAfterOthers && noun === "finding" ? "more finding" : noun)}${among}`;
}
function explanationOf({ first }) {
  const { change, check } = first;
  return present([
    ["Requirement", requirementOf(first)],
    ["Change", change?.kind === "tester-worse" && change.message],
    ...check ? factsOf(check) : []
  ]);
}
function commandsOf(report, { first, others }) {
  const accepts = new Set([first, ...others].flatMap(({ change }) => change?.command ?? []));
  const [accept] = accepts.size === 1 ? accepts : [];
  return present([
    ["Reproduce", reproduceCommand(report, first)],
    ["To accept it", accept]
  ]);
}

// src/reporters/review/reasons.ts
var MAX_OF_ONE_KIND = 3;
var MAX_NAMES = 10;
var SHOWN_AS_CAUSES = ["app-regression", "newly-blocked"];
function reasonLines(report) {
  const { gate, incomplete } = report;
  const standing = gate.reasons.filter(({ kind, refs }) => !refs || !SHOWN_AS_CAUSES.includes(kind));
  const lines = [
    ...standing.map(({ kind, message, refs = [] }) => ({ label: REASONS[kind].label, message, refs })),
    ...incomplete.map((message) => ({ label: "Incomplete", message, refs: [] })),
    ...waiverLines(gate.waived),
    ...hasUngatedFails(report) ? [NO_BASELINE] : []
  ];
  const seen = /* @__PURE__ */ new Map();
  const split = { first: [], rest: [] };
  for (const line of lines) {
    const place = (seen.get(line.label) ?? 0) + 1;
    seen.set(line.label, place);
    split[place <= MAX_OF_ONE_KIND ? "first" : "rest"].push(line);
  }
  return split;
}
var NO_BASELINE = {
  label: "No baseline",
  message: "Some checks fail, but the gate does not count them, since nothing shows that they ever passed.",
  refs: []
};
function hasUngatedFails({ status, gate, metrics }) {
  return status === "passed" && !gate.baseline && gate.reasons.length === 0 && metrics.fp + metrics.unmatchedFails > 0;
}
function waiverLines(waived) {
  const lines = /* @__PURE__ */ new Map();
  for (const { kind, message, by, refs: own = [] } of waived) {
    const isList = own.length > 0 && SHOWN_AS_CAUSES.includes(kind);
    const key = JSON.stringify([kind, by, isList || message]);
    const refs = [...lines.get(key)?.refs ?? [], ...own];
    const what = isList ? `${namesInWords(refs)}.` : message;
    lines.set(key, { label: `${REASONS[kind].label}, waived`, message: `${what} (Waived by ${by}.)`, refs });
  }
  return [...lines.values()];
}
function namesInWords(refs, most = MAX_NAMES) {
  const names = [...new Set(refs.map(nameOf))];
  return `${names.slice(0, most).join(", ")}${names.length > most ? ` and ${names.length - most} more` : ""}`;
}

// src/reporters/review/scores.ts
var RAISED_BY_A_BREAK = ["precision", "recall", "f1"];
function scoresOf(report) {
  const { mutation } = report;
  const scores = goldenScores(report);
  if (!mutation) return scores;
  const score = { key: "mutation", label: "Mutation score", value: percent(mutation.score) };
  return hasNoDefects(report) ? scores.toSpliced(1, 0, score) : [...scores, score];
}
function goldenScores(report) {
  const { metrics, gate } = report;
  if (metrics.items === 0) return [];
  const notRun = itemsNotRun(report);
  const before = notRun === 0 && gate.baseline?.metrics.items ? gate.baseline.metrics : void 0;
  const score = (figure) => ({
    key: figure.key,
    label: figure.label,
    // A rate over the few items that ran would pass for that of the whole golden.
    value: figure.key === "coverage" && notRun > 0 ? `${metrics.covered} of ${metrics.items + notRun}` : figureOf(metrics, figure),
    delta: before && deltaOf(metrics, before, figure, hasBreak(report))
  });
  if (isChecklist(report)) return FIGURES.slice(0, 1).map(score);
  if (!hasNoDefects(report)) return FIGURES.map(score);
  const passing = {
    key: "passing",
    label: "Items that pass",
    value: `${metrics.covered - metrics.blocked} of ${metrics.items + notRun}`
  };
  return [passing, ...FIGURES.filter(({ key }) => !RAISED_BY_A_BREAK.includes(key)).map(score)];
}
function deltaOf(now, before, figure, isBroken) {
  const [to, from] = [now[figure.key], before[figure.key]];
  const isWorse = to !== null && from !== null && (figure.rate ? to < from : to > from);
  if (isBroken && !isWorse && (to !== from || RAISED_BY_A_BREAK.includes(figure.key))) {
    return { text: "not compared", direction: "same" };
  }
  if (to === from) return { text: "\xB10", direction: "same" };
  if (to === null || from === null) return { text: `was ${figureOf(before, figure)}`, direction: "same" };
  const size = figure.rate ? (Math.abs(to - from) * 100).toFixed(1) : Math.abs(to - from);
  return { text: `${to > from ? "+" : "\u2212"}${size}`, direction: isWorse ? "worse" : "better" };
}
function hasBreak({ gate }) {
  return gate.changes.some(({ kind }) => kind === "app-broke");
}
function hasNoDefects({ metrics, gate }) {
  return metrics.f1 === null && !gate.baseline?.metrics.f1;
}
function scoreNotes(report) {
  if (report.metrics.items === 0) return [];
  return [movementInWords(report), ...limitsInWords(report), leanInWords(report)].filter(Boolean);
}
var MOVES = [
  ["app-fixed", (names) => `the app was fixed in ${names}`],
  ["tester-worse", (names) => `the tester got worse on ${names}`],
  ["tester-better", (names) => `the tester got better on ${names}`],
  ["newly-blocked", (names) => `${names} became blocked`],
  ["golden-edit", (names) => `the golden was edited in ${names}`]
];
var MAX_NAMES2 = 3;
function movementInWords(report) {
  const { baseline, changes } = report.gate;
  if (!baseline?.metrics.items || itemsNotRun(report) > 0) return "";
  const namesOf = (kind) => namesInWords(
    changes.filter((change) => change.kind === kind && (change.item || kind === "golden-edit")),
    MAX_NAMES2
  );
  const causes = MOVES.flatMap(([kind, inWords]) => namesOf(kind) ? inWords(namesOf(kind)) : []);
  const list = new Intl.ListFormat("en").format(causes);
  if (hasBreak(report)) {
    const broke = "The figures rate the tester, not the app: catching a break raises them, which is no improvement.";
    return list ? `${broke} They also moved because ${list}.` : broke;
  }
  if (FIGURES.every(({ key }) => report.metrics[key] === baseline.metrics[key])) return "";
  return `The figures moved because ${list || "the specs or items that are scored differ from those of the baseline"}.`;
}
function limitsInWords(report) {
  const { items, covered, blocked } = report.metrics;
  const notRun = itemsNotRun(report);
  return [
    notRun > 0 && `${notRun} of ${plural(items + notRun, "golden item")} did not run, and the figures are of the other ${items} only.`,
    blocked > 0 && `${blocked} of the ${plural(covered, "covered item")} got no verdict: a blocked check counts toward Coverage.`,
    hasNoDefects(report) && !isChecklist(report) && `Precision, Recall and F1 are n/a, since no item${notRun > 0 ? " that ran" : ""} is a known defect or failed.`
  ].filter((line) => line !== false);
}
var LEANS = {
  noisy: "The tester leans noisy.",
  silent: "The tester leans silent.",
  balanced: "The tester is balanced."
};
function leanInWords(report) {
  const { lean, advice } = report.diagnosis;
  if (lean === null) return advice;
  const isTelling = report.incomplete.length === 0 && itemsNotRun(report) === 0 && !hasNoDefects(report);
  return isTelling ? `${LEANS[lean]} ${advice}` : "";
}

// src/reporters/review/untested.ts
var METADATA = /^(status|owners?|authors?|reviewers?|approvers?|approved by|assignee|stakeholders?|team|date|created|(last )?(updated|modified|edited|reviewed)|version|revision|priority|ticket|issue|jira|epic|sprint|milestone|labels?|tags?|figma|designs?|links?|related|see also|状态|作者|负责人|日期|版本|优先级)\s*[:：|]\s*\S+(\s+\S+){0,5}$/i;
var LEAD_IN = /[:：]$|^(acceptance criteria|background|context|goals?|non-goals|notes?|open questions|overview|requirements|summary|user stor(y|ies)|验收标准|背景)\.?$/i;
var EXCLUSION = /\bout of scope\b|不在.{0,6}范围/i;
function untestedRequirements({ untested }) {
  return untested?.requirements.filter((text) => ![METADATA, LEAD_IN, EXCLUSION].some((kind) => kind.test(text))) ?? [];
}
function untestedInWords({ specs }) {
  return specs.flatMap((spec) => [
    ...untestedRequirements(spec).map((sentence) => `${spec.name}: \u201C${sentence}\u201D`),
    ...spec.untested?.rules.length ? [`${spec.name}, rules: ${spec.untested.rules.join(", ")}`] : []
  ]);
}

export {
  entriesOf,
  address,
  isPossibleDefect,
  isUncovered,
  isEdit,
  refOf,
  nameOf,
  titleOf,
  isRegression,
  causesOf,
  keyOf,
  groupBlocked,
  checksIn,
  listHeading,
  explanationOf,
  commandsOf,
  reasonLines,
  namesInWords,
  scoresOf,
  hasBreak,
  scoreNotes,
  untestedRequirements,
  untestedInWords
};
