import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  KEYWORDS,
  SHORT_SCHEMAS,
  fromShortForm
} from "./chunk-J2KYZLYB.js";
import {
  require_dist
} from "./chunk-LNZLYRNA.js";
import {
  isRecord,
  placeOf,
  show,
  suggest,
  validate
} from "./chunk-5SMHRKIU.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

// src/project/checks/steps.ts
var import_yaml = __toESM(require_dist(), 1);
function parseStep(parsed) {
  return fromShortForm(parseShortStep(parsed));
}
function parseShortStep(parsed) {
  const refuse = (message, ...route) => {
    throw new InputError(`${placeOf(parsed, ...route)}: ${message}`);
  };
  const given = typeof parsed.value === "string" ? { [parsed.value]: null } : parsed.value;
  if (!isRecord(given)) return refuse(`the step is ${show(given)}, but must be like "click: Save".`);
  const keys = Object.keys(given);
  const [keyword, second] = keys.filter((key) => KEYWORDS.has(key));
  if (keyword === void 0) return refuse(describeUnknown(keys));
  if (second) refuse(`"${keyword}" and "${second}" are two steps. Start each with "- ".`, second);
  const schema = SHORT_SCHEMAS.get(keyword);
  const main = given[keyword];
  const stray = keys.find((key) => given[key] === null && !schema.properties?.[key]);
  if (stray) refuse(`${show(stray)} has no value. Inside { }, put quotes around text that holds a comma.`, stray);
  if (Array.isArray(main) && schema.properties?.[keyword]?.properties) {
    refuse(`"${keyword}" takes one text. Write a step for each or, if any one will do, ${keyword}: { any: [A, B] }.`);
  }
  const isBare = [schema.properties?.[keyword]?.type].flat().includes("null") && String(main) === "true";
  const value = coerce(isBare ? { ...given, [keyword]: null } : given, schema);
  const short = validate(schema, { ...parsed, value }, { name: `the step "${keyword}"` });
  const { either } = KEYWORDS.get(keyword)?.kind ?? {};
  if (either && short[keyword] === null && !(either[1] in short)) {
    refuse(`the step "${keyword}" needs a control's name, or "${either[1]}".`);
  }
  return typeof parsed.value === "string" ? keyword : short;
}
function describeUnknown(keys) {
  const fields = [...SHORT_SCHEMAS.values()].flatMap(({ properties = {} }) => Object.keys(properties));
  const found = keys.find((key) => !fields.includes(key));
  if (found === void 0) return `the step says nothing to do. If it belongs to the step above, remove its "- ".`;
  const [, word = "", rest] = /^(\w+)[: ]\s*(.+)/.exec(found) ?? [];
  const renamed = [...KEYWORDS].find(([, { name }]) => name === found)?.[0];
  const meant = KEYWORDS.has(word) ? `${word}: ${rest}` : renamed;
  return `unknown step ${show(found)}. ${meant ? `Did you mean ${show(meant)}?` : suggest(found, [...KEYWORDS.keys()])}`;
}
var FLAGS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true]),
  ...["false", "no", "off"].map((word) => [word, false])
]);
function coerce(value, schema) {
  if (!schema) return value;
  if (Array.isArray(value)) return value.map((entry) => coerce(entry, schema.items));
  if (isRecord(value)) {
    const entries = Object.entries(value).map(([key, each]) => [key, coerce(each, schema.properties?.[key])]);
    return Object.fromEntries(entries);
  }
  if (value === null || value === void 0) return value;
  const [type, text] = [[schema.type].flat()[0], String(value)];
  if (type === "boolean") return FLAGS.get(text.toLowerCase()) ?? value;
  if (type === "integer" || type === "number")
    return text.trim() && Number.isFinite(Number(text)) ? Number(text) : value;
  return type === "string" ? text : value;
}
function inline(value, { padded = true } = {}) {
  const document = new import_yaml.Document(value, { aliasDuplicateObjects: false });
  (0, import_yaml.visit)(document, {
    Collection(_key, node, path) {
      node.flow = path.length > 1 || !isRecord(value) || node.items.length !== 1;
    },
    Scalar(_key, node) {
      if (/[\p{C}\p{Zl}\p{Zp}]/u.test(String(node.value))) node.type = "QUOTE_DOUBLE";
    }
  });
  const options = { lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: padded, nullStr: "" };
  return document.toString(options).trimEnd();
}

export {
  parseStep,
  parseShortStep,
  coerce,
  inline
};
