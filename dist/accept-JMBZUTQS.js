import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  stringify
} from "./chunk-JXW3RZSY.js";
import {
  readResults
} from "./chunk-LRA7I4Z7.js";
import "./chunk-4GVXUPRJ.js";
import {
  digest
} from "./chunk-I5SL7Q2Y.js";
import {
  readReport
} from "./chunk-3PHQ236X.js";
import {
  findSpecs,
  specFiles
} from "./chunk-ZQHJ2XUB.js";
import {
  UNMATCHED_ROW,
  canonicalKey,
  formatOf,
  goldenPathsFor,
  holdsItems,
  jsonDocuments,
  keyFor,
  parseGoldens,
  parseSheet,
  readGoldenFile,
  readGoldensBeside,
  specNameOf
} from "./chunk-D4PNQ65T.js";
import {
  parseYaml,
  require_dist
} from "./chunk-WOTEFCUH.js";
import {
  asCell,
  asLine,
  fieldsOf,
  verdictOf
} from "./chunk-AAO4LJU2.js";
import "./chunk-3LX2FWFF.js";
import "./chunk-UNAL4V4B.js";
import "./chunk-GIVWSLZQ.js";
import "./chunk-VHGNC3Q5.js";
import {
  parseJsonLines
} from "./chunk-PJFPNSFF.js";
import {
  show,
  suggest,
  valueAt
} from "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import {
  encodeLike,
  exists,
  insideProject,
  projectPath,
  writeAtomic
} from "./chunk-76V5AKBP.js";
import {
  fold,
  oneLine,
  plural
} from "./chunk-FAFONTS2.js";
import {
  InputError
} from "./chunk-4ULHO2QU.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

// src/pipeline/accept.ts
import { join, posix, resolve } from "node:path";

// src/goldens/changes.ts
function flip(golden, id) {
  const item = itemOf(golden, id);
  const verdict = item.verdict === "pass" ? "fail" : "pass";
  const reminder = verdict === "pass" && item.note ? " Its note is kept: check that it is still true." : "";
  return {
    golden: { ...golden, items: golden.items.map((each) => each === item ? { ...item, verdict } : each) },
    said: `${id} is now ${verdict}.${reminder}`
  };
}
function review(golden, ids) {
  const chosen = ids.length > 0 ? ids.map((id) => itemOf(golden, id)) : golden.items;
  const drafts = new Set(chosen.filter(({ draft: draft2 }) => draft2));
  return {
    golden: { ...golden, items: golden.items.map((item) => drafts.has(item) ? { ...item, draft: void 0 } : item) },
    said: `${plural(drafts.size, "draft")} marked as reviewed.`
  };
}
function pin(golden, check, id) {
  const target = id === null ? null : itemOf(golden, id);
  refusePinned(check, id);
  const text = oneLine(check.text);
  const repin = (pins = [], here) => {
    const others = pins.filter((name) => name !== check.id && (name !== text || here));
    return here && !others.includes(text) ? [...others, text] : others;
  };
  return {
    golden: {
      ...golden,
      items: golden.items.map((item) => ({ ...item, pins: repin(item.pins, item === target) })),
      unmatched: repin(golden.unmatched, target === null)
    },
    said: `${check.id} is pinned to ${id ?? "no item"}.`
  };
}
function add(golden, check) {
  if (check.verdict !== "pass" && check.verdict !== "fail") {
    throw new InputError(`${check.id} has no pass or fail to record. Run it to a verdict, or use --draft.`);
  }
  const same = golden.items.find(({ text }) => fold(text) === fold(check.text));
  if (same)
    throw new InputError(`${golden.path}: ${check.id} is already there, as ${same.id}. --flip changes its verdict.`);
  const id = nextId(golden.items);
  const { golden: pinned } = pin({ ...golden, items: [...golden.items, { id, ...draftOf(check) }] }, check, id);
  const items = pinned.items.map((item) => item.id === id ? { ...item, pins: void 0 } : item);
  return { golden: { ...pinned, items }, said: `${check.id} is added as ${id}, with the verdict ${check.verdict}.` };
}
function draft(golden, drafts, source) {
  const items = [...golden.items];
  const texts = new Set([...items.map(({ text }) => text), ...golden.unmatched ?? []].map(fold));
  for (const item of drafts) {
    if (!texts.has(fold(item.text))) items.push({ id: nextId(items), ...item, draft: true });
    texts.add(fold(item.text));
  }
  const count = items.length - golden.items.length;
  const next = count > 0 ? " Correct their texts and verdicts, then accept them with --reviewed. Until then they are not scored." : "";
  return { golden: { ...golden, items }, said: `${plural(count, "draft")} added from ${source}.${next}` };
}
function draftOf({ text, class: kind, verdict, observed }) {
  const unknown = verdict === "pass" || verdict === "fail" ? void 0 : "The run gave no verdict. Check the app.";
  const note = verdict === "fail" ? observed : unknown;
  return {
    text: oneLine(text),
    class: kind,
    verdict: verdict === "fail" ? "fail" : "pass",
    note: oneLine(note ?? "") || void 0
  };
}
function draftsOfSpec({ paragraphs }) {
  const sentences = new Intl.Segmenter("en", { granularity: "sentence" });
  return paragraphs.filter(({ heading }) => !heading).flatMap(({ text }) => [...sentences.segment(text)].map(({ segment }) => segment.trim())).filter((text) => text && !/[:：]$/.test(text)).map((text) => ({ text, verdict: "pass" }));
}
function itemOf({ path, items }, id) {
  const item = items.find((each) => each.id === id);
  if (item) return item;
  throw new InputError(
    `${path}: has no item ${show(id)}. ${suggest(
      id,
      items.map((each) => each.id)
    )}`
  );
}
function refusePinned(check, id) {
  if (check.pin === void 0 || check.pin === id) return;
  throw new InputError(
    `${check.id} is pinned to ${check.pin ?? "no item"} in the results themselves. Remove its "golden" or its @golden tag there first.`
  );
}
function nextId(items) {
  const [, prefix = "G", digits = ""] = /^(.*?)(\d{1,9})$/.exec(items.at(-1)?.id ?? "") ?? [];
  const numbers = items.map(
    ({ id }) => id.startsWith(prefix) && /^\d{1,9}$/.test(id.slice(prefix.length)) ? Number(id.slice(prefix.length)) : 0
  );
  return prefix + String(Math.max(0, ...numbers) + 1).padStart(digits.length, "0");
}

// src/goldens/edit-sheet.ts
function editSheet(file, { spec, fields, added, unmatched }) {
  const { table, sections } = parseSheet(file);
  const { header, columns, delimiter, rows } = table;
  const section = sections.find((each) => each.spec === spec) ?? sections[0];
  const last = rows.at(-1);
  if (!section || !last) throw new InputError(`${file.path}: has no items to edit.`);
  const width = header.cells.length;
  const spellings = rows.map((row) => fieldsOf(table, row).verdict);
  const changed = /* @__PURE__ */ new Set();
  const set = (row, field, value) => {
    if (!columns.has(field)) columns.set(field, header.cells.push(field) - 1);
    const word = field === "verdict" ? spellings.find((cell2) => verdictOf(cell2) === value) : void 0;
    const at = columns.get(field) ?? 0;
    const cell = word ?? asCell([value ?? ""].flat().join("\n"));
    row.cells[at] = field === "id" && table.pointed.has(at) ? `${cell}.0` : cell;
    changed.add(row);
  };
  const newRows = [];
  const addRow = (values) => {
    const row = { cells: [], line: 0, lastLine: 0 };
    for (const [field, value] of Object.entries({ ...columns.has("spec") && { spec }, ...values }))
      set(row, field, value);
    newRows.push(row);
  };
  for (const { index, field, value } of fields) set(section.items[index], field, value);
  for (const item of added) addRow(item);
  if (unmatched && section.unmatched.length === 0) addRow({ id: UNMATCHED_ROW, pins: unmatched.value });
  for (const [at, row] of unmatched ? section.unmatched.entries() : [])
    set(row, "pins", at === 0 ? unmatched?.value : "");
  const print = ({ cells }) => stringify([header.cells.map((_heading, at) => cells[at] ?? "")], { delimiter, eof: false, record_delimiter: "\n" });
  const lines = file.text.split("\n");
  lines.splice(last.lastLine, 0, ...newRows.map(print));
  for (const row of [header, ...rows].reverse()) {
    if (changed.has(row) || header.cells.length > width)
      lines.splice(row.line - 1, row.lastLine - row.line + 1, print(row));
  }
  return lines.join("\n");
}

// src/goldens/edit-yaml.ts
var import_yaml = __toESM(require_dist(), 1);
function editYaml(file, { fields, added, unmatched }) {
  const { text } = file;
  const top = parseYaml(file, { numbersAsText: true }).document.contents;
  const items = (0, import_yaml.isMap)(top) ? pairFor(top, "items")?.value : top;
  const refuse = (cause) => {
    throw new InputError(`${file.path}: cannot be edited, because ${cause}. Make the change by hand.`);
  };
  if (!(0, import_yaml.isSeq)(items)) return refuse("its items are an alias");
  const splices = fields.flatMap(({ index, field, value }) => {
    const item = items.items[index];
    return (0, import_yaml.isMap)(item) ? setKey(text, item, field, value) : refuse("the item is an alias");
  });
  if (added.length > 0) splices.push(append(text, items, added));
  if (unmatched) {
    splices.push(
      ...(0, import_yaml.isMap)(top) ? setKey(text, top, "unmatched", unmatched.value) : refuse('a bare list has no place for "unmatched" (put it under "items:")')
    );
  }
  return splices.reverse().sort(([a], [b]) => b - a).reduce((whole, [start, end, insert]) => whole.slice(0, start) + insert + whole.slice(end), text);
}
function newYaml(spec, items) {
  return `# verdict: how the app really behaves today, pass or fail.
${block({ format: 1, spec, items })}
`;
}
function setKey(text, map, field, value) {
  const pair = pairFor(map, field);
  const spelled = (0, import_yaml.isScalar)(pair?.value) && typeof pair.value.value === "boolean" && field === "verdict" ? value === "pass" : value;
  if (!pair) return value === void 0 ? [] : [append(text, map, { [field]: value })];
  if (value === void 0) return removeKey(text, map, pair);
  if ((0, import_yaml.isSeq)(pair.value) && !pair.value.flow && Array.isArray(value)) return setList(text, pair.value, value);
  return [[endOf(text, pair.key), endOf(text, pair), `: ${flow(spelled)}`]];
}
function removeKey(text, map, pair) {
  const [start, end] = [startOf(pair.key), endOf(text, pair)];
  if ((0, import_yaml.isSeq)(pair.value) && !pair.value.flow) {
    return [remove(text, start, text.indexOf(":", start) + 1), ...setList(text, pair.value, [])];
  }
  if (!map.flow) return [remove(text, start, end)];
  const lasting = pairFor(map, "id") ?? pairFor(map, "items");
  const comma = text.slice(0, start).search(/,\s*$/);
  if (comma >= 0 && startOf(lasting?.key) < start) return [[comma, end, ""]];
  return [[start, end + (/^\s*,\s*/.exec(text.slice(end))?.[0].length ?? 0), ""]];
}
function setList(text, list, wanted) {
  const valueIn = (entry) => String(asLine((0, import_yaml.isScalar)(entry) ? entry.value : ""));
  const missing = wanted.filter((value) => !list.items.some((entry) => valueIn(entry) === value));
  const removals = list.items.filter((entry) => !wanted.includes(valueIn(entry))).map((entry) => remove(text, text.lastIndexOf("-", startOf(entry) - 1), endOf(text, entry)));
  return missing.length > 0 ? [...removals, append(text, list, missing)] : removals;
}
function append(text, parent, entries) {
  const end = endOf(text, parent.items.at(-1));
  if (parent.flow) return [end, end, `, ${flow(entries).slice(2, -2)}`];
  const start = startOf(parent);
  const indent = " ".repeat(start - lineStart(text, start));
  const at = lineEnd(text, end);
  return [at, at, `
${block(entries).replace(/^(?=.)/gm, indent)}`];
}
function remove(text, start, end) {
  const [from, to] = [lineStart(text, start), lineEnd(text, end)];
  const alone = from > 0 && !(text.slice(from, start) + text.slice(end, to)).trim();
  return alone ? [from - 1, to, ""] : [start, end, ""];
}
function pairFor(map, field) {
  return map.items.find(({ key }) => (0, import_yaml.isScalar)(key) && canonicalKey(String(key.value)) === field);
}
var startOf = (node) => node.range?.[0] ?? 0;
function endOf(text, node) {
  if (((0, import_yaml.isMap)(node) || (0, import_yaml.isSeq)(node)) && !node.flow) return endOf(text, node.items.at(-1));
  if (!(0, import_yaml.isNode)(node)) return endOf(text, node.value ?? node.key);
  return text.slice(0, node.range?.[1]).trimEnd().length;
}
var lineStart = (text, at) => text.lastIndexOf("\n", at - 1) + 1;
var lineEnd = (text, at) => `${text}
`.indexOf("\n", at);
var block = (value) => (0, import_yaml.stringify)(value, { lineWidth: 0 }).trimEnd();
var flow = (value) => (0, import_yaml.stringify)(value, { lineWidth: 0, collectionStyle: "flow" }).trimEnd();

// src/goldens/patch.ts
function patchBetween(before, after) {
  const fields = before.items.flatMap(
    (old, index) => ["verdict", "draft", "pins"].map((field) => ({ index, field, value: written(after.items[index]?.[field]) })).filter(({ field, value }) => differ(old[field], value))
  );
  return {
    spec: before.spec,
    fields,
    added: after.items.slice(before.items.length).map(fieldsToWrite),
    ...differ(before.unmatched, after.unmatched) && { unmatched: { value: written(after.unmatched) } }
  };
}
function isEmpty({ fields, added, unmatched }) {
  return fields.length + added.length === 0 && !unmatched;
}
function fieldsToWrite({
  id,
  text,
  class: kind,
  verdict,
  note,
  draft: draft2,
  pins
}) {
  const fields = Object.entries({ id, text, class: kind, verdict, note, draft: draft2, pins: written(pins) });
  return Object.fromEntries(fields.filter(([, value]) => value !== void 0));
}
var written = (value) => Array.isArray(value) && value.length === 0 ? void 0 : value;
var differ = (a, b) => JSON.stringify(written(a)) !== JSON.stringify(written(b));

// src/goldens/edit.ts
var EDITORS = { yaml: editYaml, table: editSheet, json: editJson };
function editGolden(file, before, after) {
  const text = EDITORS[formatOf(file)](file, patchBetween(before, after));
  const wanted = parseGoldens(file).map((golden) => golden.spec === after.spec ? after : golden);
  if (meaningOf(readBack({ ...file, text })) === meaningOf(wanted)) return text;
  throw new InputError(
    `${file.path}: cannot be edited without changing something else, such as items that share a YAML anchor. Make the change by hand.`
  );
}
function readBack(file) {
  try {
    return parseGoldens(file);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
function meaningOf(goldens) {
  const meaning = goldens.map(({ spec, items, unmatched = [] }) => [spec, items.map(fieldsToWrite), unmatched]);
  return digest(JSON.stringify(meaning).normalize("NFC"));
}
function editJson(file, patch) {
  const values = parseJsonLines(file);
  if (holdsItems(values)) {
    const top2 = { items: values.map(({ value: value2 }) => value2) };
    patchRecord(top2, patch);
    return (patch.unmatched ? [top2] : top2.items).map((value2) => `${JSON.stringify(value2)}
`).join("");
  }
  const isOurs = ({ value: value2 }) => String(valueAt(value2, [keyFor(value2, "spec") ?? "spec"]) ?? patch.spec).trim() === patch.spec;
  const whole = values.find((value2) => jsonDocuments([value2]).some(isOurs));
  const golden = whole && jsonDocuments([whole]).find(isOurs)?.value;
  if (!whole || !golden) return file.text;
  const listed = Array.isArray(golden);
  const top = listed ? { items: golden } : golden;
  patchRecord(top, patch);
  const value = listed && patch.unmatched ? top : whole.value;
  if (values.length === 1) return `${JSON.stringify(value, null, /^[ \t]+(?=\S)/m.exec(file.text)?.[0])}
`;
  return file.text.split("\n").with((whole.lineOf?.([]) ?? 1) - 1, JSON.stringify(value)).join("\n");
}
function patchRecord(top, { fields, added, unmatched }) {
  const items = top[keyFor(top, "items") ?? "items"];
  const [model] = items;
  const set = (record, field, value) => {
    const key = keyFor(record, field) ?? keyFor(model, field) ?? (field === "note" && "checklist" in top ? "bug" : field);
    const like = typeof (record[key] ?? model?.[key]);
    if (field === "verdict" && like === "boolean") record[key] = value === "pass";
    else record[key] = like === "number" && /^[1-9]\d*$/.test(String(value)) ? Number(value) : value;
  };
  for (const { index, field, value } of fields) set(items[index], field, value);
  for (const item of added) {
    const record = {};
    for (const [field, value] of Object.entries(item)) set(record, field, value);
    items.push(record);
  }
  if (unmatched) set(top, "unmatched", unmatched.value);
}

// src/pipeline/accept.ts
var DEFAULT_REPORT = join("specgate-out", "report.json");
async function accept(root, globs, given, options) {
  const specs = await findSpecs(root, await globsWithSpecs(root, globs));
  const spec = specs.find(({ name: name2, path: path2 }) => name2 === given || path2 === projectPath(root, given));
  const name = spec?.name ?? given;
  const reportPath = options.results?.join(", ") ?? options.report ?? DEFAULT_REPORT;
  const runs = await runsFor(root, name, options);
  const subject = { name, spec, reportPath, run: runs.find((run) => run.name === name) };
  const edits = editsOf(subject, options);
  const path = options.golden ?? await goldenPathOf(root, globs, subject);
  if (path === void 0) {
    const known = [...new Set([...specs, ...runs].map((each) => each.name))];
    const advice = known.length > 0 ? suggest(name, known) : "Name its golden with --golden.";
    throw new InputError(`There is no spec named ${show(name)}. ${advice}`);
  }
  const { file, golden: before } = await open(root, path, name, options);
  let golden = before;
  const said = edits.map((edit) => {
    const edited = edit(golden);
    golden = edited.golden;
    return edited.said;
  });
  if (isEmpty(patchBetween(before, golden))) return [...said, `${before.path} is unchanged.`].join("\n");
  const target = options.golden ? resolve(root, path) : await insideProject(root, path);
  await writeAtomic(
    target,
    file ? encodeLike(file, editGolden(file, before, golden)) : newYaml(name === specNameOf(path) ? void 0 : name, golden.items.map(fieldsToWrite))
  );
  return [...said, `Wrote ${before.path}.`].join("\n");
}
async function globsWithSpecs(root, globs) {
  const found = await Promise.allSettled(globs.map((glob) => specFiles(root, [glob])));
  return globs.filter((_glob, index) => found[index]?.status === "fulfilled");
}
async function runsFor(root, name, { report, results }) {
  if (!results) {
    const present = report || await exists(resolve(root, DEFAULT_REPORT));
    return present ? (await readReport(report ?? DEFAULT_REPORT, root)).specs : [];
  }
  const runs = await readResults(results, { root });
  return runs.map((run) => ({
    name: runs.length === 1 ? name : run.name,
    golden: null,
    checks: run.checks.map((check) => ({ ...check, golden: check.pin ?? null }))
  }));
}
function editsOf(subject, options) {
  const { reviewed } = options;
  if (options.draft && reviewed) throw new InputError("Drafts are for a person to read: run --draft, then --reviewed.");
  const edits = [
    ...(options.add ?? []).map((id) => (golden) => add(golden, checkOf(subject, id))),
    ...(options.pin ?? []).map((pair) => (golden) => pinPair(golden, subject, pair)),
    ...[...new Set(options.flip)].map((id) => (golden) => flip(golden, id)),
    ...options.draft ? [(golden) => draftFrom(golden, subject)] : [],
    ...reviewed ? [(golden) => review(golden, reviewed === true ? [] : reviewed)] : []
  ];
  if (edits.length > 0) return edits;
  throw new InputError("Say what to accept: --draft, --reviewed, --flip ITEM, --add CHECK or --pin CHECK=ITEM.");
}
function pinPair(golden, subject, pair) {
  const [, check, item] = /^(.+)=(.+)$/.exec(pair) ?? [];
  if (!check || !item) throw new InputError(`--pin is ${show(pair)}, but must be CHECK=ITEM or CHECK=none.`);
  return pin(golden, checkOf(subject, check), item === "none" ? null : item);
}
function draftFrom(golden, { name, spec, run, reportPath }) {
  if (run?.checks.length) {
    const unmatched = run.checks.filter((check) => !golden.items.some(({ id }) => id === check.golden));
    const failed = new Map(unmatched.filter(({ verdict }) => verdict === "fail").map((check) => [check.text, check]));
    return draft(
      golden,
      unmatched.map((check) => draftOf(failed.get(check.text) ?? check)),
      reportPath
    );
  }
  if (spec) return draft(golden, draftsOfSpec(spec), spec.path);
  throw new InputError(
    `There is nothing to draft from: ${show(name)} has no spec file, and no checks in ${reportPath}.`
  );
}
function checkOf({ name, run, reportPath }, given) {
  if (!run) throw new InputError(`${reportPath}: no run of ${show(name)} is there. Run it first, or give --report.`);
  const check = run.checks.find(({ id }) => id === given) ?? run.checks.find(({ text }) => text === given);
  if (check) return check;
  const ids = run.checks.map(({ id }) => id);
  throw new InputError(`${reportPath}: ${show(name)} has no check ${show(given)}. ${suggest(given, ids)}`);
}
async function goldenPathOf(root, globs, { name, spec, run }) {
  const places = spec ? [spec] : globs.map((glob) => ({ name, path: posix.join(posix.dirname(glob.replace("**/", "")), `${name}.md`) }));
  const [beside] = await readGoldensBeside(places, root);
  if (beside) return beside.path;
  if (run?.golden && await exists(await insideProject(root, run.golden.path))) return run.golden.path;
  if (spec) return goldenPathsFor(spec.path)[0];
  return run && posix.join("specs", `${name.replace(/[/\\]/g, "-")}.golden.yml`);
}
async function open(root, path, name, options) {
  const shown = projectPath(root, path);
  if (await exists(resolve(root, path))) {
    const file = await readGoldenFile(path, root);
    const golden = parseGoldens(file).find(({ spec }) => spec === name);
    if (golden) return { file, golden };
    throw new InputError(
      `${shown}: holds no golden for ${show(name)}. Name another file, or a new one, with --golden.`
    );
  }
  if (!options.draft && !options.add) throw new InputError(`${shown}: does not exist yet. Start it with --draft.`);
  if (!/\.ya?ml$/i.test(path)) throw new InputError(`${shown}: a new golden is written as YAML. End its name in .yml.`);
  return { golden: { spec: name, path: shown, items: [] } };
}
export {
  accept
};
