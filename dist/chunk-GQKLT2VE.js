import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  sum
} from "./chunk-CX2UEOV5.js";

// src/evaluation/gate/noise.ts
var ENOUGH_REPEATS = 3;
var SIGNIFICANCE = 0.05 / 3;
var NORMAL_QUANTILE = 2.128;
var EXACT_UP_TO = 200;
function significantLoss(differences) {
  const steps = differences.map((difference) => Math.round(difference * 2520)).filter((step) => step !== 0);
  const total = sum(steps);
  if (total <= 0) return false;
  if (steps.length > EXACT_UP_TO) return total > NORMAL_QUANTILE * Math.sqrt(sum(steps.map((step) => step ** 2)));
  let chances = /* @__PURE__ */ new Map([[0, 1]]);
  for (const step of steps) {
    const next = /* @__PURE__ */ new Map();
    for (const [value, chance] of chances) {
      for (const reached of [value - step, value + step]) next.set(reached, (next.get(reached) ?? 0) + chance / 2);
    }
    chances = next;
  }
  return sum([...chances].map(([value, chance]) => value >= total ? chance : 0)) <= SIGNIFICANCE;
}

export {
  ENOUGH_REPEATS,
  significantLoss
};
