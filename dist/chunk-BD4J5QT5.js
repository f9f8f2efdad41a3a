import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/pipeline/redact.ts
var STRUCTURAL = new Set(
  `status mode kind verdict verdicts predicted repeats cell miss stale match class basis origin lean do expect role via
  id spec specs check checks item golden needs cause user path screenshot trace commit suite
  fingerprint digest paragraph paragraphs page peers prompts knowledge evidence`.split(/\s+/)
);
function redacted(value, secrets) {
  const walk = (item, key) => {
    if (typeof item === "string") return STRUCTURAL.has(key) ? item : secrets.redact(item);
    if (Array.isArray(item)) return item.map((entry) => walk(entry, key));
    if (item === null || typeof item !== "object") return item;
    const isSpec = key === "specs";
    const entries = Object.entries(item).map(([name, entry]) => [
      name,
      isSpec && name === "name" ? entry : walk(entry, name)
    ]);
    return Object.fromEntries(entries);
  };
  return secrets.spellings.length === 0 ? value : walk(value, "");
}

export {
  redacted
};
