import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  metricsOf,
  pooledMetrics,
  ratio
} from "./chunk-ITOZU2D3.js";
import {
  pLimit
} from "./chunk-JC2Q3HFQ.js";
import {
  SPECS_AT_ONCE,
  matchChecks,
  pinnedItems,
  reviewed,
  scoreItems
} from "./chunk-5WLOWUG6.js";
import {
  Outage
} from "./chunk-72U4XU72.js";
import "./chunk-KSGC2BZU.js";
import {
  count,
  sum
} from "./chunk-CX2UEOV5.js";
import "./chunk-QLSRHI7M.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  clip,
  oneLine,
  plural
} from "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/evaluation/scoring/calibration.ts
async function calibrate(runs, goldens, model) {
  const goldenOf = new Map(goldens.map((golden) => [golden.spec, golden]));
  const cases = runs.flatMap((run) => {
    const golden = goldenOf.get(run.name);
    const pins = golden && pinnedItems(run.checks, golden);
    return golden && pins?.size ? [{ run, golden, pins }] : [];
  });
  if (cases.length === 0) {
    throw new InputError(
      'No check is pinned, so there is nothing to measure against. Give checks a "golden" key in the results, or pin them with specgate accept.'
    );
  }
  const trials = await pLimit(SPECS_AT_ONCE).map(cases, async ({ run, golden, pins }) => {
    const items = reviewed(golden).map(({ pins: _pins, ...item }) => item);
    const bare = run.checks.map(({ pin: _pin, ...check }) => check);
    const { checks: checks2, matchOutage } = await matchChecks(bare, { ...golden, items, unmatched: [] }, { model });
    if (matchOutage !== void 0) throw new Outage("model", `The model could not match ${run.name}: ${matchOutage}`);
    const truth = ({ id, golden: chosen }) => pins.has(id) ? pins.get(id) ?? null : chosen;
    const listOnly = checks2.every(({ verdict }) => verdict === null);
    const score = (list) => ({
      checks: list,
      items: scoreItems(items, list, { listOnly })
    });
    return {
      pinned: score(checks2.map((check) => ({ ...check, golden: truth(check) }))),
      matched: score(checks2),
      disagreements: checks2.map((check) => ({
        spec: run.name,
        check: check.id,
        text: check.text,
        pinned: truth(check),
        matched: check.golden
      })).filter(({ pinned, matched }) => pinned !== matched)
    };
  });
  function shift(name) {
    const errors = trials.flatMap(({ pinned, matched }) => {
      const [a = null, b = null] = [pinned, matched].map(({ items, checks: checks2 }) => metricsOf(items, checks2)[name]);
      return a === null || b === null ? [] : [Math.abs(a - b)];
    });
    return {
      pinned: pooledMetrics(trials.map(({ pinned }) => pinned))[name],
      matched: pooledMetrics(trials.map(({ matched }) => matched))[name],
      meanError: ratio(sum(errors), errors.length)
    };
  }
  const disagreements = trials.flatMap((trial) => trial.disagreements);
  const checks = sum(cases.map(({ pins }) => pins.size));
  const agreed = checks - disagreements.length;
  return {
    format: 1,
    model: model?.name ?? null,
    specs: cases.length,
    checks,
    agreed,
    agreement: agreed / checks,
    coverage: shift("coverage"),
    f1: shift("f1"),
    disagreements
  };
}
var SHOWN = 20;
function describeCalibration(result) {
  const { disagreements } = result;
  const percent = (rate) => rate === null ? "n/a" : `${(rate * 100).toFixed(1)}%`;
  const moved = (label, { pinned, matched, meanError }) => `${label}${percent(pinned)} by the pins, ${percent(matched)} by the matcher` + (meanError === null ? "" : `; ${(meanError * 100).toFixed(1)} points apart in an average spec`);
  const missed = count(disagreements, ({ matched }) => matched === null);
  const spurious = count(disagreements, ({ pinned }) => pinned === null);
  const rows = disagreements.slice(0, SHOWN).map(
    ({ spec, check, text, pinned, matched }) => `  ${spec}/${check}: pinned to ${pinned ?? "nothing"}, matched to ${matched ?? "nothing"}: ${clip(oneLine(text), 70)}`
  );
  return [
    `Matcher    ${result.model ?? "text similarity (approximate)"}`,
    `Agreement  ${percent(result.agreement)}: ${result.agreed} of ${plural(result.checks, "pinned check")} in ${plural(result.specs, "spec")}`,
    `Errors     ${missed} left unmatched, ${spurious} matched needlessly, ${disagreements.length - missed - spurious} given another item`,
    moved("Coverage   ", result.coverage),
    moved("F1         ", result.f1),
    ...rows.length > 0 ? ["", "Disagreements", ...rows] : [],
    ...disagreements.length > SHOWN ? [`  and ${disagreements.length - SHOWN} more: --json lists them all`] : []
  ].join("\n");
}
export {
  calibrate,
  describeCalibration
};
