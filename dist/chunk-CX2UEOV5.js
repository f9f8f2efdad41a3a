import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/utils/group.ts
function groupBy(values, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const value of values) {
    const key = keyOf(value);
    if (key === null || key === void 0) continue;
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
function byId(values = []) {
  return new Map(values.map((value) => [value.id, value]));
}
function count(values, test) {
  return values.reduce((total, value) => total + (test(value) ? 1 : 0), 0);
}
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
function compareText(a, b) {
  return Number(a > b) - Number(a < b);
}

export {
  groupBy,
  byId,
  count,
  sum,
  compareText
};
