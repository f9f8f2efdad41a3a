import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  isChecklist,
  shortCommit
} from "./chunk-NXFSFSIW.js";
import {
  plural
} from "./chunk-UPM3GFFS.js";

// src/reporters/words.ts
var REASONS = {
  "app-regression": { label: "App regression", headline: "the app broke" },
  "tester-regression": { label: "Tester regression", headline: "the tester got worse" },
  "newly-blocked": { label: "Newly blocked", headline: "checks became blocked" },
  "golden-edit": { label: "Golden edit", headline: "a golden edit needs approval" },
  "below-floor": { label: "Outside a limit", headline: "a figure is outside its limit" },
  "weaker-checks": { label: "Weaker checks", headline: "the checks catch less" }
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
var GATED_AS = {
  "app-broke": "app-regression",
  "tester-worse": "tester-regression",
  "newly-blocked": "newly-blocked",
  "golden-edit": "golden-edit"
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
var MAX_NAMED_APPROVALS = 3;
function headline({ status, gate }) {
  const kinds = Object.entries(REASONS).filter(([kind]) => gate.reasons.some((reason) => reason.kind === kind));
  const why = new Intl.ListFormat("en").format(kinds.map(([, words]) => words.headline));
  if (status === "failed") return `Specgate failed: ${why}`;
  if (status === "incomplete") return "Specgate is incomplete";
  if (why) return `Specgate passed in informational mode, but ${why}`;
  return gate.waived.length > 0 ? `Specgate passed, with ${plural(gate.waived.length, "waiver")}` : "Specgate passed";
}
function approvalInWords({ status, gate }, literal = (typed) => typed) {
  if (status !== "failed") return "";
  const kinds = [...new Set(gate.reasons.map(({ kind }) => kind))];
  const labels = new Intl.ListFormat("en").format(kinds.map((kind) => literal(`specgate:approve-${kind}`)));
  const named = gate.reasons.flatMap(
    ({ kind, refs }) => refs?.map(({ spec, item, check }) => `${kind}:${[spec, check ?? item].filter(Boolean).join("/")}`) ?? kind
  );
  const isShort = named.length <= MAX_NAMED_APPROVALS && named.every((name) => /^[\w./:-]{1,100}$/.test(name));
  const flags = literal([...new Set(isShort ? named : kinds)].map((name) => `--approve ${name}`).join(" "));
  return `If this is intended, label the pull request ${labels}, or pass ${flags}.`;
}
function purposeOf({ kind }) {
  return kind === "app-fixed" ? "Update the golden" : "To accept it";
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
    ["replayed", "healed", "new", "written"]
  );
  const skipped = specs.flatMap((spec) => spec.skipped ?? []).length;
  return `${plural(checks.length, "check")}: ${verdicts}${origins && ` (${origins})`}${skipped ? `, and ${skipped} skipped` : ""}`;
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

// src/reporters/review/failure.ts
function present(facts) {
  return facts.filter((fact) => Boolean(fact[1]));
}
function stoppedAt({ outcome }) {
  const inner = outcome?.status === "not-replayed" ? outcome.replay : outcome;
  return inner?.status === "failed" || inner?.status === "blocked" ? inner.step : void 0;
}
function stepsOf(check) {
  const stop = stoppedAt(check) ?? (check.outcome?.status === "passed" ? Number.POSITIVE_INFINITY : void 0);
  const stopped = check.verdict === "fail" ? "failed" : "blocked";
  return (check.steps ?? []).map((text, index) => {
    if (stop === void 0) return { text };
    return { text, state: index + 1 < stop ? "done" : index + 1 === stop ? stopped : "not run" };
  });
}
function factsOf(check) {
  const { outcome, verdict, expected, observed, notRun } = check;
  if (outcome?.status === "failed") {
    return present([
      ["Failed at", placeInWords2(check, outcome.cause === "unmet" || outcome.cause === "broken-page")],
      ["Expected", outcome.expected],
      ["Seen", outcome.seen]
    ]);
  }
  return present([
    ["Stopped at", placeInWords2(check, false)],
    ["Expected", expected],
    [verdict === "blocked" ? "Blocked" : "Seen", observed],
    ["Not run", notRun]
  ]);
}
function placeInWords2(check, isExpectation) {
  const { steps = [] } = check;
  const step = stoppedAt(check);
  if (step === void 0) return void 0;
  const before = isExpectation && steps.slice(0, step - 1).findLast((text) => !text.startsWith("Expect "));
  const place = step <= steps.length ? `step ${step} of ${steps.length}` : `step ${step}`;
  return before ? `${place}, after: ${before}` : place;
}
function requirementOf({ spec, check }) {
  const source = check?.source;
  if (!source?.quote) return source && sourceInWords(source);
  const place = source.kind === "spec" ? spec.path : [source.kind, source.ref].filter(Boolean).join(" ");
  return place ? `\u201C${source.quote}\u201D (${place})` : `\u201C${source.quote}\u201D`;
}
var LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/;
function reproduceCommand({ mode, target }, entry) {
  const { spec, check, isBaselineReplay } = entry;
  if (mode !== "run" || !check?.origin || isBaselineReplay) return void 0;
  const url = target && !LOOPBACK.test(target) ? ["--url", target] : [];
  return ["specgate", "run", "--spec", spec.name, "--check", check.id, ...url].map(shellWord).join(" ");
}
function shellWord(text) {
  return /^[\p{L}\p{N}_./:-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
function hrefOf(path = "") {
  const parts = path.split("/");
  const isInside = parts.every((part) => /^[^\\\p{C}]+$/u.test(part) && part !== "..");
  return isInside ? parts.map(encodeURIComponent).join("/") : void 0;
}
function baselineScreenshotPath(screenshot) {
  return screenshot.replace(/(\.\w+)?$/, ".baseline$1");
}

export {
  REASONS,
  CHANGES,
  GATED_AS,
  MISSES,
  MATCHES,
  headline,
  approvalInWords,
  purposeOf,
  caveats,
  baselineInWords,
  subjectInWords,
  verdictOf,
  checksInWords,
  sourceInWords,
  healInWords,
  present,
  stoppedAt,
  stepsOf,
  factsOf,
  requirementOf,
  reproduceCommand,
  hrefOf,
  baselineScreenshotPath
};
