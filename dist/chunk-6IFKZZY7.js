import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  migrateStep
} from "./chunk-2AGLR3BZ.js";
import {
  fingerprintOf
} from "./chunk-576ORNEA.js";
import {
  coerce,
  inline,
  parseStep
} from "./chunk-CAIBRAH5.js";
import {
  toShortForm
} from "./chunk-J2KYZLYB.js";
import {
  parseYaml
} from "./chunk-LNZLYRNA.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  parseJson
} from "./chunk-Q3IFRQBG.js";
import {
  checkFormat,
  isRecord,
  partOf,
  placeOf,
  show,
  validate,
  valueAt
} from "./chunk-5SMHRKIU.js";
import {
  Check,
  Checklist,
  ItemClass,
  Recording,
  SOURCE_KINDS,
  TesterId
} from "./chunk-3E7CSDGW.js";
import {
  ANY_ROLE,
  STEP_DEFINITIONS
} from "./chunk-7JSZTBQL.js";
import {
  checkLinks,
  exists,
  lineAt,
  readText,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import {
  Boolean as Boolean2,
  Integer,
  Literal,
  Record,
  Unknown,
  _Array_,
  _Object_,
  closed,
  nullable,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/project/locks/lock.ts
import { rm } from "node:fs/promises";
import { resolve } from "node:path";

// src/schema/lock.ts
var StoredMatch = closed(
  {
    check: text(),
    golden: nullable(text('null is "matches nothing".')),
    digest: text("Of the check's text with the item's text or, for null, with all the golden's texts."),
    by: oneOf(["model", "similarity"])
  },
  { description: "A match that is reused while both texts are unchanged." }
);
var Lock = closed(
  {
    format: Literal(1, { description: "The version of this file format." }),
    spec: text("The spec's name.", { minLength: 1 }),
    ...Checklist.properties,
    matches: _Array_(StoredMatch)
  },
  {
    $id: "lock.schema.json",
    title: "Specgate lock",
    description: "One spec's checklist, recordings and matches, as a report holds them. NAME.lock.json has this shape.",
    definitions: STEP_DEFINITIONS
  }
);
var LockFile = closed({
  format: Integer({ const: 2 }),
  spec: Lock.properties.spec,
  tester: closed({ ...TesterId.properties, model: optional(text()) }),
  matches: optional(Record(text(), text(), { description: "Those of written checks, by id." })),
  checks: nullable(_Array_(_Object_({}), { description: "Entries of the kinds in LOCK_ENTRIES." }))
});
var NO_PARAGRAPH = "none";
var { id, text: checkText, user, needs, blocked } = Check.properties;
var { observed, page, finding } = Recording.properties;
var steps = optional(_Array_(Unknown()));
var LOCK_ENTRIES = {
  paragraph: closed({
    paragraph: text("The paragraph's digest."),
    pending: optional(Boolean2({ description: "No model has written checks for its present wording." })),
    controls: optional(Record(text(), text()))
  }),
  quote: closed({ quote: text() }),
  check: closed({
    ...{ id, text: checkText, user, needs, blocked, observed, page, finding, steps, control: steps },
    expected: optional(text()),
    class: optional(ItemClass),
    source: optional(text("Its kind, then its ref.", { pattern: `^(${SOURCE_KINDS.join("|")})( |$)` })),
    alone: optional(Boolean2()),
    match: optional(text()),
    verdict: optional(Recording.properties.verdict)
  })
};

// src/project/specs/beside.ts
import { posix } from "node:path";
function pathBeside({ name, path }, ending) {
  return posix.join(posix.dirname(path), `${name.replace(/[/\\]/g, encodeURIComponent)}.${ending}`);
}

// src/project/locks/matches.ts
var NOTHING = "nothing";
var MATCH = /^(.*) \(([^(),]*)(, by similarity)?\)$/s;
var HALF = 8;
var halfOf = (text2) => text2 === void 0 ? "" : digest(text2).slice(0, HALF);
function writeMatch({ golden, digest: whole, by }, text2) {
  const item = golden === NOTHING || golden?.startsWith("=") ? `=${golden}` : golden ?? NOTHING;
  const half = halfOf(text2);
  const shortened = whole.length === 2 * HALF && whole.startsWith(half) ? whole.slice(half.length) : whole;
  return `${item} (${shortened}${by === "similarity" ? ", by similarity" : ""})`;
}
function readMatch(parsed, check, text2) {
  const [, item, given = "", bySimilarity] = MATCH.exec(String(parsed.value)) ?? [];
  if (item === void 0) {
    throw new InputError(
      `${placeOf(parsed)}: the match is ${show(parsed.value)}, but must be like "G3 (5e1c09aa)". Remove it.`
    );
  }
  return {
    check,
    golden: item === NOTHING ? null : item.replace(/^=/, ""),
    digest: given.length === HALF ? halfOf(text2) + given : given,
    by: bySimilarity ? "similarity" : "model"
  };
}

// src/project/locks/steps.ts
import { isDeepStrictEqual } from "node:util";
var CONTROL = /^(\S+)(?: in (\S+))?(?: via (\S+))?(?: \((.*)\))?$/;
var MAX_KEY_LENGTH = 200;
function describeControl({ on, peers }) {
  if (!on || on.name === "<<" || on.name.length > MAX_KEY_LENGTH) return void 0;
  const parts = [
    on.role,
    on.within && `in ${on.within}`,
    on.via && `via ${on.via}`,
    peers !== void 0 && `(${peers})`
  ];
  return parts.filter(Boolean).join(" ");
}
function isListed(step, controls) {
  return step.on !== void 0 && controls.has(step.on.name) && controls.get(step.on.name) === describeControl(step);
}
function controlsOf(steps2, earlier) {
  const aimed = steps2.filter((step) => describeControl(step) !== void 0);
  if (earlier && 2 * aimed.filter((step) => isListed(step, earlier)).length >= aimed.length) return earlier;
  const counts = /* @__PURE__ */ new Map();
  for (const step of aimed) {
    const [name, control] = [step.on?.name ?? "", describeControl(step) ?? ""];
    const key = JSON.stringify([name, control]);
    counts.set(key, { name, control, uses: (counts.get(key)?.uses ?? 0) + 1 });
  }
  const leastUsedFirst = [...counts.values()].sort((a, b) => a.uses - b.uses);
  const controls = new Map(leastUsedFirst.map(({ name, control }) => [name, control]));
  return new Map([...controls].sort(([a], [b]) => a < b ? -1 : 1));
}
function writeStep(step, controls) {
  const forms = [toShortForm(step)];
  if (step.on && isListed(step, controls)) {
    const { name, near, nth } = step.on;
    forms.unshift(toShortForm({ ...step, peers: void 0, on: { role: ANY_ROLE, name, near, nth } }));
  }
  const json = JSON.stringify(step);
  const readsBack = (value) => {
    try {
      return isDeepStrictEqual(JSON.parse(JSON.stringify(readStep({ path: "", value }, controls))), JSON.parse(json));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return forms.find(readsBack) ?? { json };
}
function readStep(parsed, controls) {
  const { json, peers, ...short } = isRecord(parsed.value) ? parsed.value : {};
  if (typeof json === "string") return parseJson({ path: placeOf(parsed), text: json }).value;
  const step = parseStep(isRecord(parsed.value) ? { ...parsed, value: short } : parsed);
  if (step.on?.role !== ANY_ROLE) return peers === void 0 ? step : { ...step, peers };
  const [, role, within, via, listedPeers] = CONTROL.exec(controls.get(step.on.name) ?? "") ?? [];
  if (!role) {
    throw new InputError(
      `${placeOf(parsed)}: ${show(step.on.name)} is not under "controls" above, and has no "role". To edit a check by hand, move it to the checks file with "specgate copy ID".`
    );
  }
  const on = { ...step.on, role, ...within && { within }, ...via && { via } };
  return { ...step, on, ...listedPeers !== void 0 && { peers: listedPeers } };
}

// src/project/locks/format.ts
var HEADER = '# Written by "specgate run --update". To edit a check, use "specgate copy ID".';
var SEPARATOR = "# ---";
function formatLock(lock, earlier = /* @__PURE__ */ new Map()) {
  const { spec, tester, matches, checks } = lock;
  const { model, prompts, knowledge, settings } = tester;
  const head = [
    HEADER,
    ...fieldLines({ format: 2, spec, tester: { model: model ?? void 0, prompts, knowledge, settings } })
  ];
  const others = matches.filter(({ check }) => !checks.some(({ id: id2 }) => id2 === check));
  const written = others.map((match) => `  ${line({ [match.check]: writeMatch(match) })}`).sort();
  const sections = paragraphsInOrder(lock).map((paragraph) => sectionOf(paragraph, lock, earlier.get(paragraph)));
  return `${[[...head, ...written.length > 0 ? ["matches:", ...written] : [], "checks:"].join("\n"), ...sections].join("\n\n")}
`;
}
var line = (value) => inline(value, { padded: false });
var paragraphOf = ({ source }) => source.paragraph ?? NO_PARAGRAPH;
function fieldLines(fields) {
  return Object.entries(fields).flatMap(([key, value]) => value === void 0 ? [] : line({ [key]: value }));
}
function entry(lines) {
  return `- ${lines.join("\n  ")}`;
}
function paragraphsInOrder({ paragraphs, checks }) {
  const order = [...new Set(paragraphs)];
  const cited = checks.map(paragraphOf).filter((paragraph) => paragraph !== NO_PARAGRAPH);
  for (const [index, paragraph] of cited.entries()) {
    if (!order.includes(paragraph)) order.splice(order.indexOf(cited[index - 1] ?? "") + 1, 0, paragraph);
  }
  return cited.length < checks.length ? [...order, NO_PARAGRAPH] : order;
}
function sectionOf(paragraph, lock, earlier) {
  const checks = lock.checks.filter((check) => paragraphOf(check) === paragraph);
  const steps2 = checks.flatMap(({ recording }) => [...recording?.steps ?? [], ...recording?.control ?? []]);
  const controls = controlsOf(steps2, earlier);
  const pending = paragraph !== NO_PARAGRAPH && !lock.paragraphs.includes(paragraph) || void 0;
  const table = [...controls].map(([name, control]) => `  ${line({ [name]: control })}`);
  const entries = [
    entry([...fieldLines({ paragraph, pending }), ...table.length > 0 ? ["controls:", ...table] : []])
  ];
  for (const quote of /* @__PURE__ */ new Set([void 0, ...checks.map(({ source }) => source.quote)])) {
    if (quote !== void 0) entries.push(entry(fieldLines({ quote })));
    const citing = checks.filter(({ source }) => source.quote === quote);
    entries.push(...citing.map((check) => entry(checkLines(check, lock, controls))));
  }
  return `${SEPARATOR}
${entries.join("\n\n")}`;
}
function checkLines(check, { matches }, controls) {
  const { id: id2, text: text2, expected, source, user: user2, alone, needs: needs2, blocked: blocked2, recording } = check;
  const match = matches.find((each) => each.check === id2);
  const origin = [source.kind, source.ref ?? []].flat().join(" ");
  const lists = Object.entries({ steps: recording?.steps, control: recording?.control });
  return [
    ...fieldLines({
      ...{ id: id2, text: text2, expected: expected === text2 ? void 0 : expected },
      class: check.class === "functionality" ? void 0 : check.class,
      ...{ source: origin === "spec" ? void 0 : origin, user: user2, alone, needs: needs2 },
      ...{ match: match && writeMatch(match, text2), blocked: blocked2 },
      ...{
        verdict: recording?.verdict === "fail" ? "fail" : void 0,
        observed: recording?.observed,
        page: recording?.page,
        finding: recording?.finding
      }
    }),
    ...lists.flatMap(([key, steps2]) => {
      if (!steps2) return [];
      return steps2.length === 0 ? `${key}: []` : [`${key}:`, ...steps2.map((step) => `- ${line(writeStep(step, controls))}`)];
    })
  ];
}

// src/project/locks/parse.ts
function parseFormat2(file) {
  const parsed = parseYaml(file, { allAsText: true });
  checkFormat(parsed, 2);
  const { spec, tester, matches: others = {}, checks: entries } = read(LockFile, parsed);
  const matches = Object.keys(others).map((id2) => readMatch(partOf(parsed, "matches", id2), id2));
  const paragraphs = [];
  const checks = /* @__PURE__ */ new Map();
  const tables = /* @__PURE__ */ new Map();
  let section = { controls: /* @__PURE__ */ new Map() };
  for (const [index, given] of (entries ?? []).entries()) {
    const part = partOf(parsed, "checks", index);
    if ("paragraph" in given) {
      const { paragraph, pending, controls = {} } = read(LOCK_ENTRIES.paragraph, part);
      const isNone = paragraph === NO_PARAGRAPH;
      section = { ...!isNone && { paragraph }, controls: new Map(Object.entries(controls)) };
      tables.set(paragraph, section.controls);
      if (!isNone && !pending) paragraphs.push(paragraph);
    } else if ("quote" in given) {
      section.quote = read(LOCK_ENTRIES.quote, part).quote;
    } else {
      const entry2 = read(LOCK_ENTRIES.check, part);
      if (checks.has(entry2.id))
        throw new InputError(`${placeOf(part)}: duplicate check id ${show(entry2.id)}. Keep one.`);
      checks.set(entry2.id, checkOf(entry2, part, section));
      if (entry2.match !== void 0) matches.push(readMatch(partOf(part, "match"), entry2.id, entry2.text));
    }
  }
  const lock = {
    format: 1,
    spec,
    tester: { model: null, ...tester },
    paragraphs,
    checks: [...checks.values()],
    matches
  };
  return { lock, tables };
}
function read(schema, parsed) {
  return validate(schema, { ...parsed, value: coerce(parsed.value, schema) });
}
function checkOf(entry2, parsed, { controls, ...cited }) {
  const { source = "spec", match: _match, verdict = "pass", observed: observed2, page: page2, finding: finding2, steps: steps2, control, ...check } = entry2;
  const [, kind, ref] = /^(\S*)(?: (.*))?$/s.exec(source) ?? [];
  const stepsOf = (key, list) => list?.map((_, index) => readStep(partOf(parsed, key, index), controls));
  const recording = steps2 && {
    ...{ fingerprint: "", verdict, observed: observed2, page: page2, finding: finding2 },
    ...{ steps: stepsOf("steps", steps2), control: stepsOf("control", control) }
  };
  const whole = { class: "functionality", expected: check.text, ...check, source: { kind, ref, ...cited }, recording };
  return JSON.parse(JSON.stringify(whole));
}

// src/project/locks/lock.ts
async function lockPathsOf(spec, root) {
  const paths = [pathBeside(spec, "lock.json"), pathBeside(spec, "lock.yml")];
  const found = await Promise.all(paths.map((path) => exists(resolve(root, path))));
  return paths.filter((_, index) => found[index]);
}
async function readLock(spec, root) {
  const [path] = await lockPathsOf(spec, root);
  if (!path) return void 0;
  await checkLinks(root, path);
  return parseLock(await readText(path, { root }));
}
function parseLock(file) {
  refuseConflict(file);
  if (!file.path.endsWith(".yml")) return lockFrom(parseJson(file));
  const lock = lockFrom({ path: file.path, value: parseFormat2(file).lock });
  for (const { recording } of lock.checks) if (recording) recording.fingerprint = fingerprintOf(recording.steps);
  return lock;
}
function refuseConflict({ path, text: text2 }) {
  const marker = text2.search(/^(?:<{7} |={7}$|>{7} )/m);
  if (marker < 0) return;
  throw new InputError(
    `${path}:${lineAt(text2, marker)}: holds a merge conflict, since two branches recorded the same part of the spec. Keep either side of each conflict, or of the whole file with "git checkout --ours" or "--theirs". Then run "specgate run --update", which records what that side lacks.`
  );
}
function lockFrom(parsed) {
  checkFormat(parsed);
  migrateSteps(parsed.value);
  const lock = validate(Lock, parsed);
  const ids = /* @__PURE__ */ new Set();
  for (const [index, { id: id2 }] of lock.checks.entries()) {
    if (ids.has(id2)) {
      throw new InputError(`${placeOf(parsed, "checks", index, "id")}: duplicate check id ${show(id2)}. Keep one.`);
    }
    ids.add(id2);
  }
  return lock;
}
function migrateSteps(lock) {
  for (const check of [valueAt(lock, ["checks"])].flat()) {
    const recording = valueAt(check, ["recording"]);
    if (isRecord(recording) && Array.isArray(recording.steps)) {
      recording.steps = recording.steps.map((step) => isRecord(step) ? migrateStep(step) : step);
    }
  }
}
async function writeLock(spec, lock, root) {
  const path = pathBeside(spec, "lock.yml");
  await checkLinks(root, path);
  const [current] = await lockPathsOf(spec, root);
  const earlier = current === path ? parseFormat2(await readText(path, { root })).tables : void 0;
  const text2 = formatLock(lock, earlier);
  parseLock({ path, text: text2 });
  await writeAtomic(resolve(root, path), text2);
  if (current && current !== path) await rm(resolve(root, current));
  return path;
}

export {
  StoredMatch,
  pathBeside,
  lockPathsOf,
  readLock,
  lockFrom,
  writeLock
};
