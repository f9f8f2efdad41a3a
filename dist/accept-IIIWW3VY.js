import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  readReport
} from "./chunk-AH7INSLT.js";
import "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-TFM6UGZY.js";
import "./chunk-PVMDBRX2.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import {
  readResults
} from "./chunk-UWA7TU65.js";
import "./chunk-KSGC2BZU.js";
import {
  findSpecs,
  specFiles
} from "./chunk-JM7V52EQ.js";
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
} from "./chunk-HM3J2PQN.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import {
  require_dist
} from "./chunk-LNZLYRNA.js";
import {
  asLine,
  fieldsOf,
  isMarkdown,
  verdictOf
} from "./chunk-BZJNAQAR.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import "./chunk-CX2UEOV5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  parseJsonLines
} from "./chunk-Q3IFRQBG.js";
import {
  show,
  suggest,
  valueAt
} from "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  encodeLike,
  exists,
  insideProject,
  projectPath,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  fold,
  oneLine,
  plural
} from "./chunk-UPM3GFFS.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

// src/pipeline/accept.ts
import { join, posix, resolve } from "node:path";

// src/project/goldens/changes.ts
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
    const earlier = items.length > golden.items.length ? items.slice(-1) : items;
    if (!texts.has(fold(item.text))) items.push({ id: nextId(earlier), ...item, draft: true });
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

// src/project/goldens/edit-sheet.ts
function editSheet(file, { spec, fields, added, unmatched }) {
  const { table, sections } = parseSheet(file);
  const { header, columns, ticks, syntax, rows } = table;
  const section = sections.find((each) => each.spec === spec) ?? sections[0];
  const last = rows.at(-1);
  if (!section || !last) throw new InputError(`${file.path}: has no items to edit.`);
  const width = header.cells.length;
  const spellings = rows.map((row) => fieldsOf(table, row).verdict);
  const tick = rows[spellings.indexOf("pass")]?.cells[ticks?.get("pass") ?? 0] ?? "x";
  const changed = /* @__PURE__ */ new Set();
  const set2 = (row, field, value) => {
    changed.add(row);
    if (field === "verdict" && ticks) {
      for (const [verdict, at2] of ticks) row.cells[at2] = verdict === value ? tick : "";
      return;
    }
    if (!columns.has(field)) columns.set(field, header.cells.push(field) - 1);
    const word = field === "verdict" ? spellings.find((cell2) => verdictOf(cell2) === value) : void 0;
    const at = columns.get(field) ?? 0;
    const cell = word ?? syntax.escape([value ?? ""].flat().join("\n"));
    row.cells[at] = field === "id" && table.decimals.has(at) ? `${cell}.0` : cell;
  };
  const newRows = [];
  const addRow = (values) => {
    const row = { cells: [], line: 0, lastLine: 0 };
    for (const [field, value] of Object.entries({ ...columns.has("spec") && { spec }, ...values }))
      set2(row, field, value);
    newRows.push(row);
  };
  for (const { index, field, value } of fields) set2(section.items[index], field, value);
  for (const item of added) addRow(item);
  if (unmatched && section.unmatched.length === 0) addRow({ id: UNMATCHED_ROW, pins: unmatched.value });
  for (const [at, row] of unmatched ? section.unmatched.entries() : [])
    set2(row, "pins", at === 0 ? unmatched?.value : "");
  const print = ({ cells }) => syntax.print(header.cells.map((_heading, at) => cells[at] ?? ""));
  const lines = file.text.split("\n");
  lines.splice(last.lastLine, 0, ...newRows.map(print));
  for (const row of [header, ...rows].reverse()) {
    if (changed.has(row) || header.cells.length > width)
      lines.splice(row.line - 1, row.lastLine - row.line + 1, print(row));
  }
  if (isMarkdown(file.path) && header.cells.length > width)
    lines[header.line] = syntax.print(header.cells.map(() => "---"));
  return lines.join("\n");
}

// node_modules/node-diff3/dist/js/diff3.mjs
function LCS(buffer1, buffer2) {
  let prefixEnd = { buffer1index: -1, buffer2index: -1, chain: null };
  const maxPrefix = Math.min(buffer1.length, buffer2.length);
  for (let p = 0; p < maxPrefix && buffer1[p] === buffer2[p]; p++) {
    prefixEnd = { buffer1index: p, buffer2index: p, chain: prefixEnd };
  }
  const prefixLength = prefixEnd.buffer1index + 1;
  const SMALL_CLASS = 16;
  const equivalenceClasses = /* @__PURE__ */ new Map();
  const largeClasses = [];
  for (let j = prefixLength; j < buffer2.length; j++) {
    const item = buffer2[j];
    const indices = equivalenceClasses.get(item);
    if (indices) {
      indices.push(j);
      if (indices.length === SMALL_CLASS + 1) {
        largeClasses.push(indices);
      }
    } else {
      equivalenceClasses.set(item, [j]);
    }
  }
  const taken = new Uint8Array(buffer2.length);
  const slotOf = new Int32Array(buffer2.length).fill(-1);
  const slotStart = /* @__PURE__ */ new Map();
  let slotCount = 0;
  for (const indices of largeClasses) {
    slotStart.set(indices, slotCount);
    for (let k = 0; k < indices.length; k++) {
      slotOf[indices[k]] = slotCount + k;
    }
    slotCount += indices.length;
  }
  let size = 1;
  while (size < slotCount)
    size <<= 1;
  const free = new Int32Array(2 * size);
  free.fill(1, size, size + slotCount);
  for (let k = size - 1; k > 0; k--) {
    free[k] = free[2 * k] + free[2 * k + 1];
  }
  function nextFreeSlot(slot) {
    if (slot >= slotCount)
      return -1;
    let k = slot + size;
    while (free[k] === 0) {
      while (k & 1)
        k >>= 1;
      if (k === 0)
        return -1;
      k++;
    }
    while (k < size) {
      k = free[2 * k] ? 2 * k : 2 * k + 1;
    }
    return k - size;
  }
  function setTaken(j, isTaken) {
    taken[j] = isTaken ? 1 : 0;
    const slot = slotOf[j];
    if (slot < 0)
      return;
    const delta = isTaken ? -1 : 1;
    for (let k = slot + size; k > 0; k >>= 1) {
      free[k] += delta;
    }
  }
  function setCandidate(r, c) {
    const old = candidates[r];
    if (old === c)
      return;
    if (old)
      setTaken(old.buffer2index, false);
    setTaken(c.buffer2index, true);
    candidates[r] = c;
  }
  const candidates = [prefixEnd];
  for (let i = prefixLength; i < buffer1.length; i++) {
    const item = buffer1[i];
    const indices = equivalenceClasses.get(item);
    if (!indices)
      continue;
    const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
    let r = 0;
    let c = candidates[0];
    let k = 0;
    while (true) {
      const after = candidates[r].buffer2index;
      let lo = k;
      let hi = indices.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (indices[mid] <= after) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      if (start < 0) {
        while (lo < indices.length && taken[indices[lo]])
          lo++;
        if (lo === indices.length)
          break;
        k = lo;
      } else {
        const slot = nextFreeSlot(start + lo);
        if (slot === -1 || slot >= start + indices.length)
          break;
        k = slot - start;
      }
      const j = indices[k];
      lo = r + 1;
      hi = candidates.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (candidates[mid].buffer2index < j) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      const s = lo - 1;
      const newCandidate = { buffer1index: i, buffer2index: j, chain: candidates[s] };
      setCandidate(r, c);
      r = s + 1;
      c = newCandidate;
      if (r === candidates.length) {
        break;
      }
      k++;
    }
    setCandidate(r, c);
  }
  return candidates[candidates.length - 1];
}
function diffIndices(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  for (let candidate = lcs; candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: [tail1 + 1, mismatchLength1],
        buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
        buffer2: [tail2 + 1, mismatchLength2],
        buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diff3MergeRegions(a, o, b) {
  const hunks = [];
  function addHunk(h, ab) {
    hunks.push({
      ab,
      oStart: h.buffer1[0],
      oLength: h.buffer1[1],
      abStart: h.buffer2[0],
      abLength: h.buffer2[1]
    });
  }
  diffIndices(o, a).forEach((item) => addHunk(item, "a"));
  diffIndices(o, b).forEach((item) => addHunk(item, "b"));
  hunks.sort((x, y) => x.oStart - y.oStart);
  const results = [];
  let currOffset = 0;
  function advanceTo(endOffset) {
    if (endOffset > currOffset) {
      results.push({
        stable: true,
        buffer: "o",
        bufferStart: currOffset,
        bufferLength: endOffset - currOffset,
        bufferContent: o.slice(currOffset, endOffset)
      });
      currOffset = endOffset;
    }
  }
  let hunkIndex = 0;
  while (hunkIndex < hunks.length) {
    const hunk = hunks[hunkIndex++];
    const regionStart = hunk.oStart;
    let regionEnd = hunk.oStart + hunk.oLength;
    const regionHunks = [hunk];
    advanceTo(regionStart);
    while (hunkIndex < hunks.length) {
      const nextHunk = hunks[hunkIndex];
      const nextHunkStart = nextHunk.oStart;
      if (nextHunkStart > regionEnd)
        break;
      regionEnd = Math.max(regionEnd, nextHunkStart + nextHunk.oLength);
      regionHunks.push(nextHunk);
      hunkIndex++;
    }
    if (regionHunks.length === 1) {
      if (hunk.abLength > 0) {
        const buffer = hunk.ab === "a" ? a : b;
        results.push({
          stable: true,
          buffer: hunk.ab,
          bufferStart: hunk.abStart,
          bufferLength: hunk.abLength,
          bufferContent: buffer.slice(hunk.abStart, hunk.abStart + hunk.abLength)
        });
      }
    } else {
      const bounds = {
        a: [a.length, -1, o.length, -1],
        b: [b.length, -1, o.length, -1]
      };
      for (const regionHunk of regionHunks) {
        const oStart = regionHunk.oStart;
        const oEnd = oStart + regionHunk.oLength;
        const abStart = regionHunk.abStart;
        const abEnd = abStart + regionHunk.abLength;
        const bound = bounds[regionHunk.ab];
        bound[0] = Math.min(abStart, bound[0]);
        bound[1] = Math.max(abEnd, bound[1]);
        bound[2] = Math.min(oStart, bound[2]);
        bound[3] = Math.max(oEnd, bound[3]);
      }
      const aStart = bounds.a[0] + (regionStart - bounds.a[2]);
      const aEnd = bounds.a[1] + (regionEnd - bounds.a[3]);
      const bStart = bounds.b[0] + (regionStart - bounds.b[2]);
      const bEnd = bounds.b[1] + (regionEnd - bounds.b[3]);
      results.push({
        stable: false,
        aStart,
        aLength: aEnd - aStart,
        aContent: a.slice(aStart, aEnd),
        oStart: regionStart,
        oLength: regionEnd - regionStart,
        oContent: o.slice(regionStart, regionEnd),
        bStart,
        bLength: bEnd - bStart,
        bContent: b.slice(bStart, bEnd)
      });
    }
    currOffset = regionEnd;
  }
  advanceTo(o.length);
  return results;
}
function pushAll(target, items) {
  for (const item of items) {
    target.push(item);
  }
}
function toArray(buffer, separator) {
  return typeof buffer === "string" ? buffer.split(separator) : buffer;
}
function diff3Merge(a, o, b, options) {
  const defaults = {
    excludeFalseConflicts: true,
    stringSeparator: /\s+/
  };
  const opts = { ...defaults, ...options };
  const regions = diff3MergeRegions(toArray(a, opts.stringSeparator), toArray(o, opts.stringSeparator), toArray(b, opts.stringSeparator));
  const results = [];
  let okBuffer = [];
  function flushOk() {
    if (okBuffer.length) {
      results.push({ ok: okBuffer });
    }
    okBuffer = [];
  }
  function isFalseConflict(a2, b2) {
    if (a2.length !== b2.length)
      return false;
    for (let i = 0; i < a2.length; i++) {
      if (a2[i] !== b2[i])
        return false;
    }
    return true;
  }
  regions.forEach((region) => {
    if (region.stable) {
      pushAll(okBuffer, region.bufferContent);
    } else {
      if (opts.excludeFalseConflicts && isFalseConflict(region.aContent, region.bContent)) {
        pushAll(okBuffer, region.aContent);
      } else {
        flushOk();
        results.push({
          conflict: {
            a: region.aContent,
            aIndex: region.aStart,
            o: region.oContent,
            oIndex: region.oStart,
            b: region.bContent,
            bIndex: region.bStart
          }
        });
      }
    }
  });
  flushOk();
  return results;
}

// src/project/goldens/edit-yaml.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_MERGED = 5e3;
var parse = (text) => (0, import_yaml.parseDocument)(text, { schema: "failsafe", uniqueKeys: false });
var nodeOf = (value) => parse((0, import_yaml.stringify)(value, { lineWidth: 0 })).contents;
function editYaml({ path, text }, { fields, added, unmatched }) {
  const document = parse(text);
  const style = { lineWidth: 0, indentSeq: !/^- /m.test(text), flowCollectionPadding: /[[{] /.test(text) };
  const print = () => document.toString(style);
  const before = print();
  const top = document.contents;
  const items = (0, import_yaml.isMap)(top) ? pairFor(top, "items")?.value : top;
  const refuse = (cause) => {
    throw new InputError(`${path}: cannot be edited, because ${cause}. Make the change by hand.`);
  };
  if (!(0, import_yaml.isSeq)(items)) return refuse("its items are an alias");
  for (const { index, field, value } of fields) {
    const item = items.items[index];
    set((0, import_yaml.isMap)(item) ? item : refuse("the item is an alias"), field, value);
  }
  items.items.push(...added.map(nodeOf));
  if (unmatched) {
    set(
      (0, import_yaml.isMap)(top) ? top : refuse('a bare list has no place for "unmatched" (put it under "items:")'),
      "unmatched",
      unmatched.value
    );
  }
  return [merge([text, before, print()], /^/m, /(\s)/), print()];
}
function merge(versions, unit, ...smaller) {
  const [typed = [], before = [], after = []] = versions.map(
    (text) => unit ? text.split(unit).filter(Boolean) : [text]
  );
  if (!unit || before.length > MAX_MERGED) return after.join("");
  const resolve2 = (parts) => merge(
    parts.map((part) => part.join("")),
    ...smaller
  );
  return diff3Merge(typed, before, after).map(({ ok = [], conflict }) => conflict ? resolve2([conflict.a, conflict.o, conflict.b]) : ok.join("")).join("");
}
function newYaml(spec, items) {
  return `# verdict: how the app really behaves today, pass or fail.
${(0, import_yaml.stringify)({ format: 1, spec, items }, { lineWidth: 0 })}`;
}
function set(map, field, value) {
  const pair = pairFor(map, field);
  const comments = commentsIn(map);
  if (value === void 0) map.delete(pair?.key);
  else if ((0, import_yaml.isSeq)(pair?.value) && Array.isArray(value)) {
    const old = new Map(pair.value.items.map((entry) => [(0, import_yaml.isScalar)(entry) && asLine(entry.value), entry]));
    pair.value.items = value.map((entry) => old.get(entry) ?? nodeOf(entry));
  } else if ((0, import_yaml.isScalar)(pair?.value) && typeof value === "string") {
    pair.value.value = /^(true|false)$/i.test(String(pair.value.value)) ? String(value === "pass") : value;
  } else map.set(pair?.key ?? nodeOf(field), nodeOf(value));
  const kept = new Set(commentsIn(map));
  const lost = comments.filter((comment) => !kept.has(comment));
  if (lost.length > 0) map.commentBefore = [map.commentBefore ?? [], lost].flat().join("\n");
}
function commentsIn(map) {
  const comments = [];
  (0, import_yaml.visit)(map, { Node: (_key, node) => void comments.push(node.commentBefore ?? "", node.comment ?? "") });
  return comments.filter(Boolean);
}
function pairFor(map, field) {
  return map.items.find(({ key }) => (0, import_yaml.isScalar)(key) && canonicalKey(String(key.value)) === field);
}

// src/project/goldens/patch.ts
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

// src/project/goldens/edit.ts
function editGolden(file, before, after) {
  const patch = patchBetween(before, after);
  const candidates = [{ yaml: editYaml, table: editSheet, json: editJson }[formatOf(file)](file, patch)].flat();
  const wanted = parseGoldens(file).map((golden) => golden.spec === after.spec ? after : golden);
  const text = candidates.find((text2) => meaningOf(readBack({ ...file, text: text2 })) === meaningOf(wanted));
  if (text !== void 0) return text;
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
  const set2 = (record, field, value) => {
    const key = keyFor(record, field) ?? keyFor(model, field) ?? (field === "note" && "checklist" in top ? "bug" : field);
    const like = typeof (record[key] ?? model?.[key]);
    if (field === "verdict" && like === "boolean") record[key] = value === "pass";
    else record[key] = like === "number" && /^[1-9]\d*$/.test(String(value)) ? Number(value) : value;
  };
  for (const { index, field, value } of fields) set2(items[index], field, value);
  for (const item of added) {
    const record = {};
    for (const [field, value] of Object.entries(item)) set2(record, field, value);
    items.push(record);
  }
  if (unmatched) set2(top, "unmatched", unmatched.value);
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
