import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ACTIONS,
  ANY_ROLE,
  EXPECTATIONS,
  FIELD_ORDER,
  TARGET_REF,
  Target,
  isAction,
  requiringSome
} from "./chunk-7JSZTBQL.js";
import {
  IsOptional
} from "./chunk-JUNYBI5A.js";

// src/schema/steps/short-form.ts
function keywordsOf(tag, kinds) {
  return Object.entries(kinds).map(([name, kind]) => [kind.keyword ?? name, { tag, name, kind }]);
}
var KEYWORDS = new Map([...keywordsOf("do", ACTIONS), ...keywordsOf("expect", EXPECTATIONS)]);
function fromShortForm(short) {
  const given = typeof short === "string" ? { [short]: null } : short;
  const keyword = Object.keys(given).find((key) => KEYWORDS.has(key)) ?? "";
  const { tag, name, kind } = KEYWORDS.get(keyword);
  const { [keyword]: main, role, via, within, near, nth, ...fields } = given;
  if (kind.main && main !== null && main !== true) {
    const any = main.any;
    fields[any ? "values" : kind.main] = any ?? main;
  }
  const { in: row, ...withoutRow } = fields;
  const isControlsRow = !("in" in kind.fields);
  const step = isControlsRow ? withoutRow : fields;
  if ("on" in step) step.on = targetOf(step.on, { role, via, within, near, nth, in: isControlsRow ? row : void 0 });
  if ("to" in step) step.to = targetOf(step.to, {});
  return present({ [tag]: name, ...step });
}
function targetOf(control, beside) {
  const given = typeof control === "string" ? { name: control } : control;
  const { role = ANY_ROLE, name, in: row, ...rest } = { ...beside, ...given };
  return present({ role, name, ...rest, near: rest.near ?? row });
}
function toShortForm(step) {
  const { do: _do, expect: _expect, on, to, ...fields } = step;
  const name = isAction(step) ? step.do : step.expect;
  const kinds = isAction(step) ? ACTIONS : EXPECTATIONS;
  const { keyword = name, main = "", fields: declared } = kinds[name];
  const { name: control, ...beside } = on ? shortTarget(on, "in" in declared) : { name: void 0 };
  const destination = to && shortTarget(to, false);
  Object.assign(fields, {
    on: control,
    to: destination && Object.keys(destination).length === 1 ? to.name : destination
  });
  const isAny = main === "value" && fields.value === void 0;
  const { [isAny ? "values" : main]: first, not, ...rest } = fields;
  const ordered = Object.fromEntries([...FIELD_ORDER, ...Object.keys(rest)].map((key) => [key, rest[key]]));
  const others = present({ ...ordered, not, ...beside });
  if (first === void 0 && Object.keys(others).length === 0) return keyword;
  return { [keyword]: isAny ? { any: first } : first ?? null, ...others };
}
function shortTarget({ name, role, within, via, near, nth }, hasOwnIn) {
  const row = { [hasOwnIn ? "near" : "in"]: near };
  return present({ name, ...row, role: role === ANY_ROLE ? void 0 : role, within, via, nth });
}
function present(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== void 0 && value !== false));
}
var { name: _name, ...TARGET_FIELDS } = Target.properties;
var NAME = { type: "string", description: "The control's visible name." };
var CONTROL_FIELDS = {
  in: { type: "string", description: "Text of the row, card or section that holds the control." },
  ...TARGET_FIELDS,
  role: { type: "string", description: "The control's role, such as button or link." },
  nth: { ...TARGET_FIELDS.nth, description: "Which of several equal controls, counted from 0." }
};
function shortField(field) {
  if (field.const === true) return { type: "boolean", description: field.description };
  if (field.$ref !== TARGET_REF) return field;
  const properties = { name: NAME, ...CONTROL_FIELDS };
  return { ...NAME, type: ["string", "object"], properties, required: ["name"], additionalProperties: false };
}
function mainField({ main = "", fields, summary }) {
  const field = fields[main];
  if (!field) return { description: summary, type: ["null", "boolean"], not: { const: false } };
  if (main === "on" || main === "in")
    return { description: summary, type: IsOptional(field) ? ["string", "null"] : "string" };
  if (!IsOptional(field)) return { ...field, description: summary };
  const any = { properties: { any: fields.values }, required: ["any"], additionalProperties: false };
  return { ...field, ...any, description: summary, type: ["string", "object"] };
}
function shortSchema(keyword, kind) {
  const fields = Object.entries(kind.fields).filter(([key]) => key !== kind.main && key !== "peers");
  const properties = {
    [keyword]: mainField(kind),
    ..."on" in kind.fields && CONTROL_FIELDS,
    ...Object.fromEntries(fields.map(([key, field]) => [key, shortField(field)]))
  };
  const required = fields.filter(([, field]) => !IsOptional(field)).map(([key]) => key);
  return {
    type: "object",
    properties,
    required,
    additionalProperties: false,
    ...requiringSome({ fields: kind.fields, someOf: kind.someOf })
  };
}
var SHORT_SCHEMAS = new Map([...KEYWORDS].map(([keyword, { kind }]) => [keyword, shortSchema(keyword, kind)]));
function editorSchema() {
  const isBare = ([keyword, { properties, required }]) => required?.length === 0 && !KEYWORDS.get(keyword)?.kind.someOf && [properties?.[keyword]?.type].flat().includes("null");
  const kinds = [...SHORT_SCHEMAS].map(([keyword, schema]) => ({
    ...schema,
    required: [keyword, ...schema.required ?? []]
  }));
  const bare = [...SHORT_SCHEMAS].filter(isBare).map(([keyword]) => keyword);
  return { anyOf: [{ enum: bare }, ...kinds] };
}
function acceptingScalars(schema) {
  return JSON.parse(
    JSON.stringify(schema),
    (key, value) => key === "type" && [value].flat().includes("string") ? [value, "number", "boolean"].flat() : value
  );
}

export {
  KEYWORDS,
  fromShortForm,
  toShortForm,
  SHORT_SCHEMAS,
  editorSchema,
  acceptingScalars
};
