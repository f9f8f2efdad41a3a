import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/utils/duration.ts
var UNITS = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };
var DURATION = /^(\d*\.?\d+)\s*(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)?$/;
var MAX_SECONDS = 366 * UNITS.d;
function secondsIn(text) {
  const [, amount, unit = "s"] = DURATION.exec(text.trim().toLowerCase() || "1") ?? [];
  const seconds = Number(amount) * (unit === "ms" ? 1e-3 : UNITS[unit[0]]);
  return seconds <= MAX_SECONDS ? seconds : void 0;
}

// src/utils/keys.ts
var NAMES = `Enter Escape Tab Space Backspace Delete Insert Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight
  Shift Control Alt Meta`.split(/\s+/);
var ALIASES = new Map([
  ...NAMES.flatMap((name) => [name, name.replace("Arrow", "")].map((alias) => [alias.toLowerCase(), name])),
  ...Object.entries({ esc: "Escape", return: "Enter", del: "Delete", ctrl: "Control", cmd: "ControlOrMeta" })
]);
function chordOf(keys) {
  const parts = keys.split(/\s*\+\s*(?=.)/);
  const plain = (key) => parts.length > 1 && key.length === 1 && !/shift/i.test(keys) ? key.toLowerCase() : key;
  return parts.map((key) => ALIASES.get(key.toLowerCase().replaceAll(" ", "")) ?? plain(key)).join("+");
}

export {
  secondsIn,
  chordOf
};
