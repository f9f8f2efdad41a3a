import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  causesOf,
  checksIn,
  commandsOf,
  entriesOf,
  explanationOf,
  groupBlocked,
  isRegression,
  isUncovered,
  listHeading,
  nameOf,
  namesInWords,
  reasonLines,
  refOf,
  scoreNotes,
  scoresOf,
  untestedRequirements
} from "./chunk-GCIXLEA5.js";
import {
  CHANGES,
  approvalInWords,
  baselineInWords,
  caveats,
  checksInWords,
  headline,
  healInWords,
  hrefOf,
  present,
  purposeOf
} from "./chunk-RZEMBORG.js";
import {
  faultInWords,
  mutationInWords,
  unnoticedFaults
} from "./chunk-MMEK2RTY.js";
import {
  printableLine
} from "./chunk-P6G72H5K.js";
import {
  isChecklist,
  spendInWords
} from "./chunk-NXFSFSIW.js";
import {
  clip,
  plural
} from "./chunk-UPM3GFFS.js";

// src/reporters/terminal.ts
import { join } from "node:path";
var MAX_LINES = 10;
var MAX_CAUSES = 5;
var MAX_LINE_LENGTH = 800;
function renderSummary(report, outDir = "") {
  const entries = entriesOf(report);
  const { changes, checks, items } = entries;
  const causes = causesOf(report, entries);
  const inFull = causes.leading.slice(0, MAX_CAUSES);
  const inBrief = [...causes.leading.slice(MAX_CAUSES), ...causes.standing];
  const shown = checksIn(causes);
  const { first, rest } = reasonLines(report);
  const changed = changes.flatMap(({ change, entry }) => {
    const command = change.command ? ` ${purposeOf(change)}: ${change.command}` : "";
    return entry && isRegression(change) ? [] : `${CHANGES[change.kind]}, ${nameOf(change)}: ${change.message}${command}`;
  });
  const healed = checks.flatMap(
    (entry) => (entry.check.heals ?? []).map((heal) => `${nameOf(refOf(entry))}. ${healInWords(heal)}`)
  );
  const lacking = (isChecklist(report) ? items.filter(isUncovered) : []).map(
    (entry) => `${nameOf(refOf(entry))}: ${entry.item?.text}`
  );
  const blocked = groupBlocked(checks.filter(({ check }) => check.verdict === "blocked" && !shown.has(check)));
  const writes = report.specs.flatMap(
    ({ name, writes: writes2 = [] }) => writes2.map(({ request, count, by }) => `${name}: ${request}, ${plural(count, "time")}, by ${by}s`)
  );
  const untested = report.specs.flatMap((spec) => {
    const { length } = untestedRequirements(spec);
    return length ? [`${spec.name}: ${plural(length, "requirement")}, listed in index.html`] : [];
  });
  const blocks = [
    [headline(report), ...list([...first, ...rest].map(({ label, message }) => `${label}: ${message}`))],
    ...inFull.map((cause, index) => causeBlock(report, cause, index + 1, outDir)),
    titled(listHeading(inBrief, inFull.length > 0), inBrief.map(causeLine)),
    [approvalInWords(report)].filter(Boolean),
    figures(report),
    titled(inFull.length > 0 ? "What else changed" : "What changed", changed),
    report.mutation ? [mutationInWords(report), ...list(unnoticedFaults(report).map(faultInWords))] : [],
    titled("Healed", healed),
    titled("Golden items that the checklist lacks", lacking),
    titled("Blocked", blocked.map(blockedLine)),
    titled("Untested", untested),
    titled("Data written to the app", writes),
    titled("Notes", [...caveats(report), ...report.gate.warnings]),
    [printableLine(`${checksInWords(report)}; ${spendInWords(report.usage)}; ${baselineInWords(report)}`)]
  ];
  const written = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return written.join("\n\n").replaceAll("##[", "## [");
}
function causeBlock(report, cause, number, outDir) {
  const { title, first, others } = cause;
  const { screenshot = "" } = first.check ?? {};
  const refs = [first, ...others].map(({ spec, check }) => ({ spec: spec.name, check: check?.id }));
  const facts = present([
    ...explanationOf(cause),
    ["Screenshot", hrefOf(screenshot) && join(outDir, screenshot)],
    [`${refs.length} checks`, others.length > 0 && namesInWords(refs)],
    ...commandsOf(report, cause)
  ]);
  const width = Math.max(...facts.map(([name]) => name.length)) + 1;
  return [
    `${number}) ${labelOf(cause)}, ${oneLine(`${nameOf(refOf(first))} \u2014 ${title}`)}`,
    ...facts.map(([name, value]) => `   ${`${name}:`.padEnd(width)} ${oneLine(value)}`)
  ];
}
function labelOf({ label, finding, waivedBy }) {
  const notes = [finding?.severity, waivedBy && "waived"].filter(Boolean);
  return notes.length > 0 ? `${label} (${notes.join(", ")})` : label;
}
function causeLine(cause) {
  const { title, first, others } = cause;
  const more = others.length > 0 ? ` (${others.length + 1} checks)` : "";
  return `${labelOf(cause)}, ${nameOf(refOf(first))} \u2014 ${title}${more}`;
}
function blockedLine({ title, first, others }) {
  const observed = first.check?.observed;
  if (others.length > 0)
    return `${others.length + 1} checks (${namesInWords([first, ...others].map(refOf), 3)}): ${title}`;
  return `${nameOf(refOf(first))}: ${first.check?.text}${observed ? ` \u2014 ${observed}` : ""}`;
}
function figures(report) {
  const rows = scoresOf(report).map(({ label, value, delta }) => [label, value, delta?.text ?? ""]);
  return rows.length > 0 ? [columns({ rows, words: 1 }), ...list(scoreNotes(report))] : [];
}
function titled(title, lines) {
  return lines.length > 0 ? [title, ...list(lines)] : [];
}
function list(lines) {
  const shown = lines.slice(0, MAX_LINES).map((line) => `- ${oneLine(line)}`);
  return lines.length > MAX_LINES ? [...shown, `- and ${lines.length - MAX_LINES} more in index.html`] : shown;
}
function oneLine(text) {
  return clip(printableLine(text), MAX_LINE_LENGTH);
}
function columns({ rows, words }) {
  const cells = rows.map((row) => row.map(printableLine));
  const widths = cells[0]?.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const pad = (cell, column) => cell[column < words ? "padEnd" : "padStart"](widths?.[column] ?? 0);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export {
  renderSummary,
  columns
};
