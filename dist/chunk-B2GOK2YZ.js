import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  CHANGES,
  approvalInWords,
  baselineInWords,
  caveats,
  checksInWords,
  findingsOf,
  foremostGrounds,
  headline,
  healInWords,
  isChecklist,
  isPossibleDefect,
  isUncovered,
  leanInWords,
  nameOf,
  printableLine,
  purposeOf,
  refOf,
  scoresOf,
  spendInWords
} from "./chunk-N5PY7A7Q.js";
import {
  clip,
  plural
} from "./chunk-FAFONTS2.js";

// src/report/terminal.ts
var MOST_LINES = 10;
var LONGEST_LINE = 800;
function renderSummary(report) {
  const { changes, checks, items } = findingsOf(report);
  const { first, rest } = foremostGrounds(report);
  const changed = changes.map(({ change }) => {
    const command = change.command ? ` ${purposeOf(change)}: ${change.command}` : "";
    return `${CHANGES[change.kind]}, ${nameOf(change)}: ${change.message}${command}`;
  });
  const healed = checks.flatMap(
    (finding) => (finding.check.heals ?? []).map((heal) => `${nameOf(refOf(finding))}. ${healInWords(heal)}`)
  );
  const lacking = (isChecklist(report) ? items.filter(isUncovered) : []).map(
    (finding) => `${nameOf(refOf(finding))}: ${finding.item?.text}`
  );
  const defects = checks.filter(isPossibleDefect).map((finding) => {
    const { text, observed } = finding.check;
    return `${nameOf(refOf(finding))}: ${text}${observed ? ` \u2014 ${observed}` : ""}`;
  });
  const untested = report.specs.flatMap(({ name, untested: untested2 }) => {
    const length = untested2?.requirements.length;
    return length ? [`${name}: ${plural(length, "requirement")}, listed in index.html`] : [];
  });
  const blocks = [
    [headline(report), ...list([...first, ...rest].map(({ label, message }) => `${label}: ${message}`))],
    figures(report),
    titled("What changed", changed),
    titled("Healed", healed),
    titled("Golden items that the checklist lacks", lacking),
    titled("Possible new defects", defects),
    titled("Untested", untested),
    titled("Notes", [...caveats(report), ...report.gate.warnings]),
    [approvalInWords(report)].filter(Boolean),
    [printableLine(`${checksInWords(report)}; ${spendInWords(report.usage)}; ${baselineInWords(report)}`)]
  ];
  const written = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return written.join("\n\n").replaceAll("##[", "## [");
}
function figures(report) {
  const rows = scoresOf(report).map(({ label, value, delta }) => [label, value, delta?.text ?? ""]);
  if (rows.length === 0) return [];
  return [columns({ rows, words: 1 }), ...list([leanInWords(report)].filter(Boolean))];
}
function titled(title, lines) {
  return lines.length > 0 ? [title, ...list(lines)] : [];
}
function list(lines) {
  const shown = lines.slice(0, MOST_LINES).map((line) => `- ${clip(printableLine(line), LONGEST_LINE)}`);
  return lines.length > MOST_LINES ? [...shown, `- and ${lines.length - MOST_LINES} more in index.html`] : shown;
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
