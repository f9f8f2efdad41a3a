import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  count,
  groupBy
} from "./chunk-CX2UEOV5.js";

// src/evaluation/scoring/repeats.ts
function majority(verdicts) {
  const of = (wanted) => count(verdicts, (verdict) => verdict === wanted);
  if (verdicts.length === 0 || of(null) * 2 > verdicts.length) return null;
  if (of("fail") > 0 && of("fail") >= of("pass") + of(null)) return "fail";
  return of("pass") + of("fail") > 0 ? "pass" : "blocked";
}
function combineRepeats(runs) {
  const [first] = runs;
  if (!first) throw new RangeError("There are no runs to combine.");
  if (runs.length === 1) return first;
  const sightings = runs.flatMap(
    (run, repeat) => [...groupBy(run.checks, ({ text, pin }) => JSON.stringify({ text, pin }))].flatMap(
      ([key, alike]) => alike.map((check, nth) => ({ key: `${nth}${key}`, check, repeat }))
    )
  );
  const taken = /* @__PURE__ */ new Set();
  const checks = [...groupBy(sightings, ({ key }) => key).values()].map((seen) => {
    const verdicts = runs.map((_, at) => seen.find(({ repeat }) => repeat === at)?.check.verdict ?? null);
    const verdict = majority(verdicts.filter((each) => each !== null));
    const [earliest] = seen;
    const { check: shown } = seen.find(({ check }) => check.verdict === verdict) ?? earliest;
    const notRun2 = seen.find(({ check }) => check.notRun)?.check.notRun;
    let { id } = earliest.check;
    while (taken.has(id)) id = `${id}.${earliest.repeat + 1}`;
    taken.add(id);
    return { ...shown, id, verdict, ...verdict && { verdicts }, ...notRun2 && { notRun: notRun2 } };
  });
  const notRun = runs.find((run) => run.notRun)?.notRun;
  return { ...first, checks, ...notRun && { notRun } };
}

export {
  majority,
  combineRepeats
};
