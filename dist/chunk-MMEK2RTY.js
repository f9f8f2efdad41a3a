import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  percent
} from "./chunk-NXFSFSIW.js";
import {
  OPERATORS
} from "./chunk-RIB3AUNW.js";
import {
  clip,
  plural
} from "./chunk-UPM3GFFS.js";

// src/reporters/mutation.ts
var UNNOTICED = {
  survived: "and no check notices",
  uncovered: "and no check goes there"
};
var totalOf = ({ caught, survived, uncovered }) => caught + survived + uncovered;
function mutationInWords({ mutation }) {
  if (!mutation) return "";
  const { score, caught, survived, uncovered, skipped, unscored, heldOut, strengthened, notRun } = mutation;
  const beyond = unscored.filter(({ status }) => status === "survived").length;
  return [
    score === null ? "No fault could be scored, so there is no mutation score." : `Mutation score ${percent(score)}: the checks caught ${caught} of ${plural(totalOf(mutation), "injected fault")}; ${survived} survived, and no check reaches ${uncovered}.`,
    beyond > 0 && `${beyond} more survived outside the scored set.`,
    skipped.length > 0 && `${plural(skipped.length, "fault")} ${notRun ? "could not be tried" : "did not fit the budget"}.`,
    strengthened && `With ${plural(strengthened.checks.length, "new check")} it went from ${percent(strengthened.before.score)}. On the ${plural(totalOf(heldOut), "fault")} that the model never saw, it went from ${percent(strengthened.heldOutBefore.score)} to ${percent(heldOut.score)}.`
  ].filter(Boolean).join(" ");
}
function unnoticedFaults({ mutation }) {
  const rank = ({ status, operator }) => (status === "survived" ? 0 : OPERATORS.length) + OPERATORS.indexOf(operator);
  return [...mutation?.faults ?? [], ...mutation?.unscored ?? []].filter(({ status }) => UNNOTICED[status]).sort((a, b) => rank(a) - rank(b));
}
function faultInWords({ description, status }) {
  return `${[description, UNNOTICED[status] ?? []].flat().join(", ")}.`;
}
function faultTable(report) {
  const rows = unnoticedFaults(report).map((fault) => {
    const checks = report.specs.find(({ name }) => name === fault.spec)?.checks ?? [];
    const closest = fault.checks.map((id) => `${id} ${clip(checks.find((one) => one.id === id)?.text ?? "", 80)}`);
    return [faultInWords(fault), fault.page, closest.join("; ")];
  });
  return rows.length > 0 ? { rows: [["Fault", "Page", "Closest checks"], ...rows], words: 3 } : void 0;
}

export {
  mutationInWords,
  unnoticedFaults,
  faultInWords,
  faultTable
};
