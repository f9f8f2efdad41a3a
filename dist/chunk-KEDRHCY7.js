import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  STATUSES
} from "./chunk-RIB3AUNW.js";
import {
  compareText,
  count,
  groupBy
} from "./chunk-CX2UEOV5.js";

// src/evaluation/scoring/mutation.ts
function tally(faults) {
  const having = (wanted) => count(faults, ({ status }) => status === wanted);
  const [caught, survived, uncovered] = [having("caught"), having("survived"), having("uncovered")];
  const total = caught + survived + uncovered;
  return { score: total > 0 ? caught / total : null, caught, survived, uncovered };
}
function scoreMutation(runs) {
  const scored = new Set(runs.flatMap(({ faults: faults2 }) => faults2.map(({ id }) => id)));
  const byId = groupBy(
    runs.flatMap(({ faults: faults2, unscored }) => [...faults2, ...unscored]),
    ({ id }) => id
  );
  const all = [...byId.values()].map((same) => same.reduce(stronger)).sort((a, b) => compareText(a.id, b.id));
  const faults = all.filter(({ id }) => scored.has(id));
  const before = faults.map((fault) => ({ ...fault, status: fault.statusBefore ?? fault.status }));
  const strengthened = runs.some((run) => run.strengthened) && {
    checks: [...new Set(runs.flatMap((run) => run.strengthened?.checks ?? []))].sort(compareText),
    before: tally(before),
    heldOutBefore: tally(before.filter(({ heldOut }) => heldOut))
  };
  const notRun = runs.find((run) => run.notRun)?.notRun;
  return {
    ...tally(faults),
    faults,
    unscored: all.filter(({ id }) => !scored.has(id)),
    heldOut: tally(faults.filter(({ heldOut }) => heldOut)),
    skipped: [...new Set(runs.flatMap(({ skipped }) => skipped))].filter((id) => !byId.has(id)).sort(compareText),
    warnings: [...new Set(runs.flatMap(({ warnings }) => warnings))].sort(compareText),
    ...strengthened && { strengthened },
    ...notRun && { notRun }
  };
}
function stronger(a, b) {
  const order = STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || compareText(a.spec, b.spec);
  const { statusBefore: _own, ...fault } = order <= 0 ? a : b;
  const statusBefore = STATUSES.find((status) => [a, b].some((one) => (one.statusBefore ?? one.status) === status));
  return statusBefore === fault.status ? fault : { ...fault, statusBefore };
}

export {
  scoreMutation
};
