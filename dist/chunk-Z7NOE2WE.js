import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  checksPathFor,
  parseChecksFile
} from "./chunk-JM7V52EQ.js";
import {
  inline
} from "./chunk-CAIBRAH5.js";
import {
  parseYaml,
  require_dist
} from "./chunk-LNZLYRNA.js";
import {
  checkLinks,
  decode,
  encodeLike,
  exists,
  readText,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

// src/project/checks/save.ts
var import_yaml = __toESM(require_dist(), 1);
import { resolve } from "node:path";
async function saveCheck(spec, check, root) {
  const path = await checksPathFor(spec, root);
  await checkLinks(root, path);
  const file = await exists(resolve(root, path)) ? await readText(path, { root }) : decode(path, "");
  const index = parseChecksFile(file).checks.findIndex(({ id }) => id === check.id);
  const text = withCheck(file.text.replace(/(?<=[^\n])$/, "\n"), path, linesOf(check), index);
  const saved = parseChecksFile({ path, text }).checks.find(({ id }) => id === check.id);
  if (!saved) throw new InputError(`${path}: the check "${check.id}" could not be added.`);
  await writeAtomic(resolve(root, path), encodeLike(file, text));
  return saved.place();
}
function linesOf({ steps, ...check }) {
  const fields = Object.entries(check).filter(([, value]) => value !== void 0);
  const lines = [
    ...fields.map(([key, value]) => value === null ? `${key}: null` : inline({ [key]: value })),
    ...steps ? ["steps:", ...steps.map((step) => `  - ${inline(step)}`)] : []
  ];
  return lines.map((line, index) => `${index === 0 ? "-" : " "} ${line}`);
}
function withCheck(text, path, lines, index) {
  const { document } = parseYaml({ path, text }, { allAsText: true });
  const indented = (indent = "  ") => lines.map((line) => `${indent}${line}
`).join("");
  const lineStart = (offset) => text.lastIndexOf("\n", offset - 1) + 1;
  const nextLine = (offset) => text.indexOf("\n", offset - 1) + 1;
  const splice = (from, to, added) => text.slice(0, from) + added + text.slice(to);
  const pair = sectionOf(document, path);
  if (!pair) return `${text}checks:
${indented()}`;
  const { key, list } = pair;
  if (!(0, import_yaml.isSeq)(list) || list.items.length === 0) {
    return splice(lineStart(startOf(key)), nextLine(Math.max(endOf(key), endOf(list))), `checks:
${indented()}`);
  }
  if (list.flow)
    throw new InputError(`${path}: "checks" is a list in [ ]. Start each of its entries with "- " instead.`);
  const entries = list.items.filter(import_yaml.isNode);
  const entry = indented(text.slice(lineStart(startOf(list)), startOf(list)));
  const replaced = entries[index];
  const end = nextLine(endOf(replaced ?? entries.at(-1)));
  return splice(replaced ? lineStart(text.lastIndexOf("-", startOf(replaced) - 1)) : end, end, entry);
}
function sectionOf({ contents }, path) {
  if (!(0, import_yaml.isMap)(contents)) return void 0;
  if (contents.flow)
    throw new InputError(`${path}: is one mapping in { }. Put "checks:" on a line of its own instead.`);
  const pair = contents.items.find(({ key }) => (0, import_yaml.isScalar)(key) && key.value === "checks");
  return pair && { key: pair.key, list: (0, import_yaml.isNode)(pair.value) ? pair.value : void 0 };
}
var startOf = (node) => node.range?.[0] ?? 0;
var endOf = (node) => node?.range?.[1] ?? 0;

export {
  saveCheck
};
