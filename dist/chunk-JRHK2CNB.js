import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  columns
} from "./chunk-Y2BCCCMY.js";
import {
  printableLine
} from "./chunk-P6G72H5K.js";
import {
  FIGURES,
  count,
  duration,
  figureOf,
  money,
  shortCommit,
  tokensOf
} from "./chunk-NXFSFSIW.js";
import {
  stringify
} from "./chunk-JXW3RZSY.js";

// src/reporters/trend/trend.ts
function marked(points) {
  const newest = /* @__PURE__ */ new Map();
  return points.map((point) => {
    const before = newest.get(point.branch) ?? point;
    newest.set(point.branch, point);
    const differs = (of) => of(point) !== of(before);
    const shifts = {
      model: differs(({ tester }) => tester?.model),
      tester: differs(({ tester }) => tester?.prompts) || differs(({ tester }) => tester?.knowledge),
      spec: differs(({ specs }) => specs),
      golden: differs(({ goldens }) => goldens)
    };
    return { ...point, changed: Object.keys(shifts).filter((shift) => shifts[shift]) };
  });
}
function flips(points) {
  const seen = /* @__PURE__ */ new Map();
  for (const last of points) {
    for (const item of last.flipped) seen.set(item, { item, times: (seen.get(item)?.times ?? 0) + 1, last });
  }
  return [...seen.values()].sort((a, b) => b.times - a.times);
}
function byBranch(points) {
  const branches = [...new Set(points.map(({ branch }) => branch))];
  return branches.map((name) => points.filter(({ branch }) => branch === name)).sort((a, b) => b.length - a.length);
}
function dayOf({ time }) {
  return time.slice(0, 10);
}
function staleInWords(points) {
  const stale = points.at(-1)?.stale ?? [];
  if (stale.length === 0) return "";
  return `The golden is out of date for ${stale.join(", ")}. Update it with specgate accept.`;
}
function trendTable(entries) {
  const priced = entries.some(({ usage }) => usage.cost !== void 0);
  const branches = new Set(entries.map(({ branch }) => branch)).size;
  const rows = entries.map((entry) => [
    dayOf(entry),
    branches > 1 ? `${shortCommit(entry.commit)} ${entry.branch}` : shortCommit(entry.commit),
    entry.kind,
    entry.changed.join(", "),
    ...FIGURES.map((figure) => figureOf(entry.metrics, figure)),
    count(tokensOf(entry.usage)),
    duration(entry.usage.seconds),
    ...priced ? [money(entry.usage.cost)] : []
  ]);
  const header = ["Date", "Commit", "Run", "Changed", ...FIGURES.map(({ short }) => short), "Tokens", "Time"];
  return { rows: [priced ? [...header, "Cost"] : header, ...rows], words: 4 };
}
function trendText(entries, total) {
  if (entries.length === 0) return "No run is recorded yet.";
  const flipping = flips(entries).slice(0, 5).map(({ item, times }) => `${item} (${times})`);
  const notes = [
    total > entries.length ? `The newest ${entries.length} of ${count(total)} runs. Add --last ${total} for all.` : "",
    flipping.length > 0 ? `Flips most: ${flipping.join(", ")}.` : "",
    staleInWords(entries)
  ];
  return `${columns(trendTable(entries))}

${notes.filter(Boolean).map(printableLine).join("\n")}`.trimEnd();
}
var COLUMNS = [
  ...["time", "commit", "branch", "kind", "model", "changed"],
  ...["coverage", "precision", "recall", "f1", "tp", "fp", "fn", "tn", "unmatchedFails", "blocked"],
  ...["modelCalls", "promptTokens", "cachedTokens", "completionTokens", "seconds", "cost", "flipped", "stale"],
  ...["pulls", "mutationScore"]
];
function trendCsv(entries) {
  const records = entries.map((entry) => ({
    ...entry,
    ...entry.metrics,
    ...entry.usage,
    model: entry.tester?.model,
    pulls: entry.pulls?.map(({ number }) => number)
  }));
  return stringify(records, {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    // A spreadsheet set to semicolons would otherwise start a new cell, and perhaps a formula, at one.
    quoted_match: ";",
    cast: { string: printableLine, object: (list) => printableLine(Object.values(list).join(" ")) }
  });
}

export {
  marked,
  flips,
  byBranch,
  dayOf,
  staleInWords,
  trendText,
  trendCsv
};
