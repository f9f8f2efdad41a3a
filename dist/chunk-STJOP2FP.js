import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  DriverError,
  TargetUnavailable,
  UNIQUE_WORD,
  basisOf,
  evaluate,
  isGuard,
  isTelling,
  lastOf,
  mapTexts,
  mentions,
  pruned,
  scopesOf,
  successorsOf,
  textOf,
  withoutNotices
} from "./chunk-62TZJZP7.js";
import {
  CONFIRM,
  EXECUTE,
  ExecuteReply,
  HEAL,
  JUDGE,
  NOBODY,
  PROOF_REQUEST,
  SHARED_DATA,
  VISION,
  askedSteps,
  describe,
  draftOf,
  executeReply,
  faultOf,
  findByName,
  findControls,
  findText,
  fits,
  isNotice,
  isRecord,
  linesOf,
  locate,
  nodeByRef,
  ownLeaves,
  phrasesOf,
  placesOf,
  recordOf,
  recordsWith,
  retryDelay,
  rulesOf,
  smallest,
  stableName,
  walk
} from "./chunk-4SKDN64M.js";
import {
  Outage,
  StepError,
  UnusableReply
} from "./chunk-72U4XU72.js";
import {
  blocked,
  explain,
  verdictOf
} from "./chunk-PVMDBRX2.js";
import {
  fingerprintOf,
  keyOf
} from "./chunk-576ORNEA.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  FindingKind,
  ITEM_CLASSES,
  Severity
} from "./chunk-3E7CSDGW.js";
import {
  NEAR_SEPARATOR,
  describeExpectation,
  describeStep,
  describeTarget,
  isAction,
  textsOf
} from "./chunk-7JSZTBQL.js";
import {
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import {
  Boolean as Boolean2,
  Integer,
  String as String2,
  _Array_,
  closed,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  clip,
  fold,
  oneLine,
  plural
} from "./chunk-UPM3GFFS.js";

// src/tester/page/events.ts
var MAX_EVENTS = 6;
var isBackground = ({ kind }) => kind === "console" || kind === "request" || kind === "blocked";
function eventsText(events) {
  const sorted = events.toSorted((a, b) => Number(isBackground(a)) - Number(isBackground(b)));
  const lines = new Set(sorted.map(({ kind, text: text2 }) => `${kind} "${clip(text2, 240)}"`));
  return [...lines].slice(0, MAX_EVENTS).join("; ");
}
function newEventsText(history) {
  const earlier = new Set(history.slice(0, -1).flatMap(({ events }) => events.map(({ text: text2 }) => text2)));
  const isNoise = ({ kind, method, text: text2 }) => kind === "console" || kind === "request" && method === "GET" && earlier.has(text2);
  return eventsText(history.at(-1)?.events.filter((event) => !isNoise(event)) ?? []);
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/tester/page/lines.ts
var LINE_WIDTH = 200;
var MAX_TEXT_LENGTH = 600;
var MAX_OPTIONS = 20;
var SILENT_ROLES = /* @__PURE__ */ new Set(["page", "main", "list"]);
function layOut(node, depth = 0, group = "") {
  const inner = unwrap(node);
  if (!inner.children) return [{ depth, text: leafText(inner), group }];
  const shown = inner.children.filter(({ role }) => role !== "noscript");
  const children = shown.map((child) => withoutRepeatedName(unwrap(child), inner));
  if (SILENT_ROLES.has(inner.role) && !inner.ref) return layOutAll(children, depth, group);
  const head = headOf(inner);
  const isFlat = children.every((child) => !child.children && (isRecord(inner) || !fits(child, "fill")));
  if (isFlat) {
    const text2 = `${head} ${children.map(leafText).join(" | ")}`;
    if (text2.length <= LINE_WIDTH * 2) return [{ depth, text: text2, group }];
  }
  const lines = layOutAll(children, depth + 1, inner.name ? `${inner.role} "${clip(inner.name, 60)}"` : group);
  const [first, ...rest] = lines;
  return first && !children[0]?.children ? [{ depth, text: `${head} ${first.text}`, group }, ...rest] : [{ depth, text: head, group }, ...lines];
}
function layOutAll(nodes, depth, group) {
  const lines = [];
  let open;
  for (const node of nodes) {
    if (node.children) {
      for (const line of layOut(node, depth, group)) lines.push(line);
      open = void 0;
      continue;
    }
    const text2 = leafText(node);
    const isField = fits(node, "fill");
    if (open && !isField && node.role !== "heading" && open.text.length + text2.length < LINE_WIDTH) {
      open.text += ` | ${text2}`;
    } else {
      const line = { depth, text: text2, group };
      lines.push(line);
      open = isField ? void 0 : line;
    }
  }
  return lines;
}
function unwrap(node) {
  if (node.ref || node.states) return node;
  if (node.role === "row" && node.children) return { ...node, children: node.children.map(joinCell) };
  const [only, other] = node.children ?? [];
  return only && !other && ["listitem", "cell"].includes(node.role) ? unwrap(only) : node;
}
function withoutRepeatedName(node, group) {
  return node.role === "img" && node.name === group.name ? { ...node, name: "" } : node;
}
function joinCell(cell) {
  if (cell.role !== "cell" || cell.ref || !cell.children || cell.children.some((child) => child.children)) return cell;
  return { role: "cells", name: cell.children.map(leafText).join(", ") };
}
function headOf(node) {
  const isShownInside = node.children?.some(function shows(child) {
    return child.children ? child.children.some(shows) : child.name === node.name;
  });
  const name = isShownInside ? "" : node.name;
  if (isRecord(node) && !node.ref) return ["-", ...notesOf(node)].join(" ");
  return `${isRecord(node) ? "- " : ""}${controlText({ ...node, name })}:`;
}
function leafText(node) {
  if (node.role === "cells") return node.name;
  const isPlain = !node.ref && ["text", "cell", "heading"].includes(node.role);
  if (!isPlain) return controlText(node);
  return [...node.role === "heading" ? ["#"] : [], clip(node.name, MAX_TEXT_LENGTH), ...notesOf(node)].join(" ");
}
function controlText(node) {
  return [
    node.via === "icon" && node.role === "button" ? "icon-button" : node.role,
    node.name && JSON.stringify(clip(node.name, LINE_WIDTH)),
    node.ref,
    node.href && clip(node.href, 80),
    node.value && `=${JSON.stringify(clip(node.value, MAX_TEXT_LENGTH))}`,
    ...notesOf(node)
  ].filter(Boolean).join(" ");
}
function notesOf(node) {
  const notes = [...node.field ? fieldNotes(node, node.field) : [], ...node.states ?? []];
  if (node.colour && !node.greyish) notes.push(node.colour);
  if (node.filled) notes.push("filled");
  if (node.drawn) notes.push(node.drawn);
  if (node.tone && isNotice(node)) notes.push(node.tone);
  if (node.percent !== void 0 && String(node.percent) !== node.value)
    notes.push(`${node.role === "text" ? "progress bar " : ""}${node.percent}%`);
  return notes.length > 0 ? [`(${notes.join(", ")})`] : [];
}
function fieldNotes(node, field) {
  const { type, required, placeholder, options = [] } = field;
  const more = options.length > MAX_OPTIONS ? ` and ${options.length - MAX_OPTIONS} more` : "";
  const listed2 = options.slice(0, MAX_OPTIONS).map((option) => clip(option, 60));
  return [
    ["text", "select", "range", "search", "number", node.name].includes(type) ? "" : type,
    required ? "required" : "",
    ...["min", "max", "step", "maxLength", "pattern"].map(
      (key) => field[key] === void 0 ? "" : `${key} ${clip(String(field[key]), 80)}`
    ),
    placeholder && placeholder !== node.name && !node.value ? `hint ${JSON.stringify(clip(placeholder, 60))}` : "",
    listed2.length > 0 ? `options: ${listed2.join(" / ")}${more}` : ""
  ].filter(Boolean);
}

// src/tester/page/diff.ts
var MAX_EDITS = 400;
var MAX_REMOVALS = 6;
var MAX_NAMED_REMOVALS = 20;
var MAX_OLD_LINE_LENGTH = 120;
var CONTEXT_LENGTH = 40;
var MAX_RESTYLED = 8;
var MAX_TOAST_LENGTH = 300;
function withoutToasts(node) {
  const isToast = (child) => child.role === "status" && linesOf(child).join(" ").length <= MAX_TOAST_LENGTH && ![...walk(child)].some(({ ref, name, via }) => ref && !via && !/^(close|dismiss|×$|$)/i.test(name));
  return node.children ? { ...node, children: node.children.filter((child) => !isToast(child)).map(withoutToasts) } : node;
}
function editsBetween(earlier, later) {
  const [before, after] = [layOut(withoutToasts(earlier)), layOut(withoutToasts(later))];
  const parts = diffArrays(before, after, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDITS });
  if (!parts) return void 0;
  const edits = [];
  let group = "";
  let previous;
  for (const [index, { added, removed, value: lines }] of parts.entries()) {
    const isReplacement = parts[index - 1]?.removed;
    if (added && previous && !isReplacement) edits.push(`after: ${clip(previous.text, 50)}`);
    if (!removed) previous = lines.at(-1);
    if (!added && !removed) continue;
    const shown = removed ? lines.slice(0, MAX_REMOVALS) : lines;
    const successors = parts[index + 1]?.added ? parts[index + 1]?.value : void 0;
    for (const [at, line] of shown.entries()) {
      if (line.group !== group) edits.push(`in ${line.group || "the page"}:`);
      group = line.group;
      edits.push(added ? `now: ${line.text}` : `was: ${clipAtDifference(line.text, successors?.[at]?.text)}`);
    }
    if (shown.length < lines.length) edits.push(`was: ${summaryOf(lines.slice(shown.length))}`);
  }
  return edits.length > 0 ? edits : editsInLongTexts(earlier, later);
}
function summaryOf(lines) {
  const starts = lines.slice(0, MAX_NAMED_REMOVALS).map(({ text: text2 }) => clip(text2.replace(/^[-# ]+/, ""), 30));
  return `${plural(lines.length, "more line")} (${starts.join("; ")}${starts.length < lines.length ? "; \u2026" : ""})`;
}
function clipAtDifference(text2, other = "") {
  if (text2.length <= MAX_OLD_LINE_LENGTH) return text2;
  let same = 0;
  while (same < text2.length && text2[same] === other[same]) same++;
  if (same < MAX_OLD_LINE_LENGTH - CONTEXT_LENGTH) return clip(text2, MAX_OLD_LINE_LENGTH);
  const rest = text2.slice(same - CONTEXT_LENGTH / 2).replace(/^[\udc00-\udfff]/, "");
  return clip(text2, CONTEXT_LENGTH) + clip(rest, MAX_OLD_LINE_LENGTH - CONTEXT_LENGTH);
}
function editsInLongTexts(earlier, later) {
  const textsOf2 = (root) => [...walk(withoutToasts(root))].flatMap(({ name, value = "", field }) => [name, value, field?.options?.join(" / ") ?? ""]).filter((text2) => text2.length > CONTEXT_LENGTH);
  const [before, after] = [textsOf2(earlier), textsOf2(later)];
  return after.flatMap((text2, index) => {
    const old = before[index];
    if (old === void 0 || old === text2 || before.length !== after.length) return [];
    return [`was: ${clipAtDifference(old, text2)}`, `now: ${clipAtDifference(text2, old)}`];
  });
}
function restyled(before, after) {
  const earlier = looksOf(before);
  const changed = [...looksOf(after)].flatMap(
    ([text2, look]) => look && earlier.has(text2) && earlier.get(text2) !== look ? [`restyled: ${clip(text2, 80)}`] : []
  );
  const more = changed.length - MAX_RESTYLED;
  return more > 0 ? [...changed.slice(0, MAX_RESTYLED), `restyled: ${more} more`] : changed;
}
function looksOf(root) {
  const looks = /* @__PURE__ */ new Map();
  const counts = /* @__PURE__ */ new Map();
  for (const node of walk(root)) {
    const text2 = leafText(node);
    const count = (counts.get(text2) ?? 0) + 1;
    counts.set(text2, count);
    looks.set(count === 1 ? text2 : `${text2} (number ${count})`, node.look);
  }
  return looks;
}

// src/tester/page/render.ts
var MAX_CHARS = 9e3;
var MAX_SEARCH_CHARS = 4e3;
var MAX_ASIDE_CHARS = 1500;
var OVERLAY_MARKS = ["expanded", "covered", "disabled", "hover-only", "stands-out"];
function renderPage(state, maxChars = MAX_CHARS) {
  const title = state.title && ` ${JSON.stringify(clip(state.title, 80))}`;
  const overlay = state.behind ? `, under this ${state.root.role}` : "";
  const lines = layOut(state.root).map(indented);
  if (state.virtualized)
    lines.push("[A list here draws only some of its rows. Name a row, or scroll to it, to reach it.]");
  return cutToSize(
    [`Page ${clip(state.url, 200)}${title}${overlay}`, ...lines.length > 0 ? lines : ["(blank)"]],
    maxChars
  );
}
function renderNodes(children) {
  return layOut({ role: "page", name: "", children }).map(indented).join("\n");
}
function indented({ depth, text: text2 }) {
  return " ".repeat(depth) + text2;
}
function cutToSize(lines, maxChars) {
  const whole = lines.join("\n");
  if (whole.length <= maxChars) return whole;
  const notice = (count) => `[${plural(count, "line")} cut here. Search the page to see them.]`;
  const room = maxChars - notice(lines.length).length - 1;
  const tail = leading(lines.slice(1).reverse(), room / 5).reverse();
  const head = leading(lines, room - tail.join("\n").length - 1);
  return [...head, notice(lines.length - head.length - tail.length), ...tail].join("\n");
}
function leading(lines, room) {
  let used = 0;
  const end = lines.findIndex((line) => {
    used += line.length + 1;
    return used > room;
  });
  return end < 0 ? lines : lines.slice(0, end);
}
function renderChange(before, after) {
  const page = renderPage(after);
  const isCut = page !== renderPage(after, Infinity);
  const edits = before.root.role === after.root.role ? editsBetween(before.root, after.root) : void 0;
  const behind = changesBehind(before, after);
  if (!edits) {
    const isSamePage = before.url === after.url && before.behind && !after.behind;
    const uncovered = isSamePage && isCut ? editsBetween(before.behind, after.root) : void 0;
    return [page, ...titled("Changed meanwhile:", uncovered), ...behind].join("\n");
  }
  const apartFromRefs = edits.length > 0 ? editsBetween(withOneRef(before.root), withOneRef(after.root)) : void 0;
  if (apartFromRefs && apartFromRefs.length * 2 < edits.length && before.url === after.url) {
    const [told = "Only the refs have changed."] = titled("Changed, apart from the refs:", apartFromRefs);
    return [page, told, ...behind].join("\n");
  }
  const changes = [
    ...before.url === after.url ? [] : [`The address is now ${clip(after.url, 200)}`],
    ...before.title === after.title ? [] : [`The title is now ${JSON.stringify(clip(after.title, 80))}`],
    ...edits,
    ...restyled(before.root, after.root)
  ];
  if (changes.length + behind.length === 0) return "No change.";
  const diff = cutToSize(["Changes:", ...changes], MAX_CHARS);
  const isAnotherPage = before.url !== after.url && edits.length > MAX_REMOVALS;
  return [(diff.length < page.length || isCut) && !isAnotherPage ? diff : page, ...behind].join("\n");
}
function changesBehind(before, { behind, root, url }) {
  if (!behind || !before.behind && before.url !== url) return [];
  const edits = editsBetween(withoutMarks(before.behind ?? before.root), withoutMarks(behind));
  return edits ? titled(`Behind the ${root.role}:`, edits) : [`Most of the page behind the ${root.role} changed.`];
}
function withoutMarks(node) {
  const states = node.states?.filter((state) => !OVERLAY_MARKS.includes(state));
  return { ...node, states: states?.length ? states : void 0, children: node.children?.map(withoutMarks) };
}
function withOneRef(node) {
  return { ...node, ref: node.ref && "e0", children: node.children?.map(withOneRef) };
}
function titled(title, lines = []) {
  return lines.length > 0 ? [cutToSize([title, ...lines], MAX_ASIDE_CHARS)] : [];
}
function searchPage(state, text2) {
  const wanted = fold(text2);
  const shows = (node) => [node.name, node.value, node.field?.placeholder, ...node.field?.options ?? []].some(
    (part) => part && fold(part).includes(wanted)
  );
  const holdsText = (node) => [...walk(node)].some(shows) || fold(linesOf(node).join(" ")).includes(wanted);
  const hits = smallest(state.root, (node) => (isRecord(node) || isNotice(node)) && holdsText(node));
  const inHits = new Set(hits.flatMap((hit) => [...walk(hit)]));
  const loose = smallest(state.root, shows).filter((node) => !inHits.has(node));
  const found = [...hits, ...loose];
  const quoted = JSON.stringify(clip(text2, 80));
  if (found.length === 0) return `Nothing on the page holds ${quoted}.`;
  const lines = found.flatMap((node) => layOut(node)).map(indented);
  return cutToSize([`${plural(found.length, "match", "matches")} for ${quoted}:`, ...lines], MAX_SEARCH_CHARS);
}

// node_modules/date-fns/locale/en-US/_lib/formatDistance.js
var formatDistanceLocale = {
  lessThanXSeconds: {
    one: "less than a second",
    other: "less than {{count}} seconds"
  },
  xSeconds: {
    one: "1 second",
    other: "{{count}} seconds"
  },
  halfAMinute: "half a minute",
  lessThanXMinutes: {
    one: "less than a minute",
    other: "less than {{count}} minutes"
  },
  xMinutes: {
    one: "1 minute",
    other: "{{count}} minutes"
  },
  aboutXHours: {
    one: "about 1 hour",
    other: "about {{count}} hours"
  },
  xHours: {
    one: "1 hour",
    other: "{{count}} hours"
  },
  xDays: {
    one: "1 day",
    other: "{{count}} days"
  },
  aboutXWeeks: {
    one: "about 1 week",
    other: "about {{count}} weeks"
  },
  xWeeks: {
    one: "1 week",
    other: "{{count}} weeks"
  },
  aboutXMonths: {
    one: "about 1 month",
    other: "about {{count}} months"
  },
  xMonths: {
    one: "1 month",
    other: "{{count}} months"
  },
  aboutXYears: {
    one: "about 1 year",
    other: "about {{count}} years"
  },
  xYears: {
    one: "1 year",
    other: "{{count}} years"
  },
  overXYears: {
    one: "over 1 year",
    other: "over {{count}} years"
  },
  almostXYears: {
    one: "almost 1 year",
    other: "almost {{count}} years"
  }
};
var formatDistance = (token, count, options) => {
  let result;
  const tokenValue = formatDistanceLocale[token];
  if (typeof tokenValue === "string") {
    result = tokenValue;
  } else if (count === 1) {
    result = tokenValue.one;
  } else {
    result = tokenValue.other.replace("{{count}}", count.toString());
  }
  if (options?.addSuffix) {
    if (options.comparison && options.comparison > 0) {
      return "in " + result;
    } else {
      return result + " ago";
    }
  }
  return result;
};

// node_modules/date-fns/locale/_lib/buildFormatLongFn.js
function buildFormatLongFn(args) {
  return (options = {}) => {
    const width = options.width ? String(options.width) : args.defaultWidth;
    const format2 = args.formats[width] || args.formats[args.defaultWidth];
    return format2;
  };
}

// node_modules/date-fns/locale/en-US/_lib/formatLong.js
var dateFormats = {
  full: "EEEE, MMMM do, y",
  long: "MMMM do, y",
  medium: "MMM d, y",
  short: "MM/dd/yyyy"
};
var timeFormats = {
  full: "h:mm:ss a zzzz",
  long: "h:mm:ss a z",
  medium: "h:mm:ss a",
  short: "h:mm a"
};
var dateTimeFormats = {
  full: "{{date}} 'at' {{time}}",
  long: "{{date}} 'at' {{time}}",
  medium: "{{date}}, {{time}}",
  short: "{{date}}, {{time}}"
};
var formatLong = {
  date: buildFormatLongFn({
    formats: dateFormats,
    defaultWidth: "full"
  }),
  time: buildFormatLongFn({
    formats: timeFormats,
    defaultWidth: "full"
  }),
  dateTime: buildFormatLongFn({
    formats: dateTimeFormats,
    defaultWidth: "full"
  })
};

// node_modules/date-fns/locale/en-US/_lib/formatRelative.js
var formatRelativeLocale = {
  lastWeek: "'last' eeee 'at' p",
  yesterday: "'yesterday at' p",
  today: "'today at' p",
  tomorrow: "'tomorrow at' p",
  nextWeek: "eeee 'at' p",
  other: "P"
};
var formatRelative = (token, _date, _baseDate, _options) => formatRelativeLocale[token];

// node_modules/date-fns/locale/_lib/buildLocalizeFn.js
function buildLocalizeFn(args) {
  return (value, options) => {
    const context = options?.context ? String(options.context) : "standalone";
    let valuesArray;
    if (context === "formatting" && args.formattingValues) {
      const defaultWidth = args.defaultFormattingWidth || args.defaultWidth;
      const width = options?.width ? String(options.width) : defaultWidth;
      valuesArray = args.formattingValues[width] || args.formattingValues[defaultWidth];
    } else {
      const defaultWidth = args.defaultWidth;
      const width = options?.width ? String(options.width) : args.defaultWidth;
      valuesArray = args.values[width] || args.values[defaultWidth];
    }
    const index = args.argumentCallback ? args.argumentCallback(value) : value;
    return valuesArray[index];
  };
}

// node_modules/date-fns/locale/en-US/_lib/localize.js
var eraValues = {
  narrow: ["B", "A"],
  abbreviated: ["BC", "AD"],
  wide: ["Before Christ", "Anno Domini"]
};
var quarterValues = {
  narrow: ["1", "2", "3", "4"],
  abbreviated: ["Q1", "Q2", "Q3", "Q4"],
  wide: ["1st quarter", "2nd quarter", "3rd quarter", "4th quarter"]
};
var monthValues = {
  narrow: ["J", "F", "M", "A", "M", "J", "J", "A", "S", "O", "N", "D"],
  abbreviated: [
    "Jan",
    "Feb",
    "Mar",
    "Apr",
    "May",
    "Jun",
    "Jul",
    "Aug",
    "Sep",
    "Oct",
    "Nov",
    "Dec"
  ],
  wide: [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December"
  ]
};
var dayValues = {
  narrow: ["S", "M", "T", "W", "T", "F", "S"],
  short: ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"],
  abbreviated: ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"],
  wide: [
    "Sunday",
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday"
  ]
};
var dayPeriodValues = {
  narrow: {
    am: "a",
    pm: "p",
    midnight: "mi",
    noon: "n",
    morning: "morning",
    afternoon: "afternoon",
    evening: "evening",
    night: "night"
  },
  abbreviated: {
    am: "AM",
    pm: "PM",
    midnight: "midnight",
    noon: "noon",
    morning: "morning",
    afternoon: "afternoon",
    evening: "evening",
    night: "night"
  },
  wide: {
    am: "a.m.",
    pm: "p.m.",
    midnight: "midnight",
    noon: "noon",
    morning: "morning",
    afternoon: "afternoon",
    evening: "evening",
    night: "night"
  }
};
var formattingDayPeriodValues = {
  narrow: {
    am: "a",
    pm: "p",
    midnight: "mi",
    noon: "n",
    morning: "in the morning",
    afternoon: "in the afternoon",
    evening: "in the evening",
    night: "at night"
  },
  abbreviated: {
    am: "AM",
    pm: "PM",
    midnight: "midnight",
    noon: "noon",
    morning: "in the morning",
    afternoon: "in the afternoon",
    evening: "in the evening",
    night: "at night"
  },
  wide: {
    am: "a.m.",
    pm: "p.m.",
    midnight: "midnight",
    noon: "noon",
    morning: "in the morning",
    afternoon: "in the afternoon",
    evening: "in the evening",
    night: "at night"
  }
};
var ordinalNumber = (dirtyNumber, _options) => {
  const number = Number(dirtyNumber);
  const rem100 = number % 100;
  if (rem100 > 20 || rem100 < 10) {
    switch (rem100 % 10) {
      case 1:
        return number + "st";
      case 2:
        return number + "nd";
      case 3:
        return number + "rd";
    }
  }
  return number + "th";
};
var localize = {
  ordinalNumber,
  era: buildLocalizeFn({
    values: eraValues,
    defaultWidth: "wide"
  }),
  quarter: buildLocalizeFn({
    values: quarterValues,
    defaultWidth: "wide",
    argumentCallback: (quarter) => quarter - 1
  }),
  month: buildLocalizeFn({
    values: monthValues,
    defaultWidth: "wide"
  }),
  day: buildLocalizeFn({
    values: dayValues,
    defaultWidth: "wide"
  }),
  dayPeriod: buildLocalizeFn({
    values: dayPeriodValues,
    defaultWidth: "wide",
    formattingValues: formattingDayPeriodValues,
    defaultFormattingWidth: "wide"
  })
};

// node_modules/date-fns/locale/_lib/buildMatchFn.js
function buildMatchFn(args) {
  return (string, options = {}) => {
    const width = options.width;
    const matchPattern = width && args.matchPatterns[width] || args.matchPatterns[args.defaultMatchWidth];
    const matchResult = string.match(matchPattern);
    if (!matchResult) {
      return null;
    }
    const matchedString = matchResult[0];
    const parsePatterns = width && args.parsePatterns[width] || args.parsePatterns[args.defaultParseWidth];
    const key = Array.isArray(parsePatterns) ? findIndex(parsePatterns, (pattern) => pattern.test(matchedString)) : (
      // [TODO] -- I challenge you to fix the type
      findKey(parsePatterns, (pattern) => pattern.test(matchedString))
    );
    let value;
    value = args.valueCallback ? args.valueCallback(key) : key;
    value = options.valueCallback ? (
      // [TODO] -- I challenge you to fix the type
      options.valueCallback(value)
    ) : value;
    const rest = string.slice(matchedString.length);
    return { value, rest };
  };
}
function findKey(object, predicate) {
  for (const key in object) {
    if (Object.prototype.hasOwnProperty.call(object, key) && predicate(object[key])) {
      return key;
    }
  }
  return void 0;
}
function findIndex(array, predicate) {
  for (let key = 0; key < array.length; key++) {
    if (predicate(array[key])) {
      return key;
    }
  }
  return void 0;
}

// node_modules/date-fns/locale/_lib/buildMatchPatternFn.js
function buildMatchPatternFn(args) {
  return (string, options = {}) => {
    const matchResult = string.match(args.matchPattern);
    if (!matchResult) return null;
    const matchedString = matchResult[0];
    const parseResult = string.match(args.parsePattern);
    if (!parseResult) return null;
    let value = args.valueCallback ? args.valueCallback(parseResult[0]) : parseResult[0];
    value = options.valueCallback ? options.valueCallback(value) : value;
    const rest = string.slice(matchedString.length);
    return { value, rest };
  };
}

// node_modules/date-fns/locale/en-US/_lib/match.js
var matchOrdinalNumberPattern = /^(\d+)(th|st|nd|rd)?/i;
var parseOrdinalNumberPattern = /\d+/i;
var matchEraPatterns = {
  narrow: /^(b|a)/i,
  abbreviated: /^(b\.?\s?c\.?|b\.?\s?c\.?\s?e\.?|a\.?\s?d\.?|c\.?\s?e\.?)/i,
  wide: /^(before christ|before common era|anno domini|common era)/i
};
var parseEraPatterns = {
  any: [/^b/i, /^(a|c)/i]
};
var matchQuarterPatterns = {
  narrow: /^[1234]/i,
  abbreviated: /^q[1234]/i,
  wide: /^[1234](th|st|nd|rd)? quarter/i
};
var parseQuarterPatterns = {
  any: [/1/i, /2/i, /3/i, /4/i]
};
var matchMonthPatterns = {
  narrow: /^[jfmasond]/i,
  abbreviated: /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i,
  wide: /^(january|february|march|april|may|june|july|august|september|october|november|december)/i
};
var parseMonthPatterns = {
  narrow: [
    /^j/i,
    /^f/i,
    /^m/i,
    /^a/i,
    /^m/i,
    /^j/i,
    /^j/i,
    /^a/i,
    /^s/i,
    /^o/i,
    /^n/i,
    /^d/i
  ],
  any: [
    /^ja/i,
    /^f/i,
    /^mar/i,
    /^ap/i,
    /^may/i,
    /^jun/i,
    /^jul/i,
    /^au/i,
    /^s/i,
    /^o/i,
    /^n/i,
    /^d/i
  ]
};
var matchDayPatterns = {
  narrow: /^[smtwf]/i,
  short: /^(su|mo|tu|we|th|fr|sa)/i,
  abbreviated: /^(sun|mon|tue|wed|thu|fri|sat)/i,
  wide: /^(sunday|monday|tuesday|wednesday|thursday|friday|saturday)/i
};
var parseDayPatterns = {
  narrow: [/^s/i, /^m/i, /^t/i, /^w/i, /^t/i, /^f/i, /^s/i],
  any: [/^su/i, /^m/i, /^tu/i, /^w/i, /^th/i, /^f/i, /^sa/i]
};
var matchDayPeriodPatterns = {
  narrow: /^(a|p|mi|n|(in the|at) (morning|afternoon|evening|night))/i,
  any: /^([ap]\.?\s?m\.?|midnight|noon|(in the|at) (morning|afternoon|evening|night))/i
};
var parseDayPeriodPatterns = {
  any: {
    am: /^a/i,
    pm: /^p/i,
    midnight: /^mi/i,
    noon: /^no/i,
    morning: /morning/i,
    afternoon: /afternoon/i,
    evening: /evening/i,
    night: /night/i
  }
};
var match = {
  ordinalNumber: buildMatchPatternFn({
    matchPattern: matchOrdinalNumberPattern,
    parsePattern: parseOrdinalNumberPattern,
    valueCallback: (value) => parseInt(value, 10)
  }),
  era: buildMatchFn({
    matchPatterns: matchEraPatterns,
    defaultMatchWidth: "wide",
    parsePatterns: parseEraPatterns,
    defaultParseWidth: "any"
  }),
  quarter: buildMatchFn({
    matchPatterns: matchQuarterPatterns,
    defaultMatchWidth: "wide",
    parsePatterns: parseQuarterPatterns,
    defaultParseWidth: "any",
    valueCallback: (index) => index + 1
  }),
  month: buildMatchFn({
    matchPatterns: matchMonthPatterns,
    defaultMatchWidth: "wide",
    parsePatterns: parseMonthPatterns,
    defaultParseWidth: "any"
  }),
  day: buildMatchFn({
    matchPatterns: matchDayPatterns,
    defaultMatchWidth: "wide",
    parsePatterns: parseDayPatterns,
    defaultParseWidth: "any"
  }),
  dayPeriod: buildMatchFn({
    matchPatterns: matchDayPeriodPatterns,
    defaultMatchWidth: "any",
    parsePatterns: parseDayPeriodPatterns,
    defaultParseWidth: "any"
  })
};

// node_modules/date-fns/locale/en-US.js
var enUS = {
  code: "en-US",
  formatDistance,
  formatLong,
  formatRelative,
  localize,
  match,
  options: {
    weekStartsOn: 0,
    firstWeekContainsDate: 1
  }
};

// node_modules/date-fns/_lib/defaultOptions.js
var defaultOptions = {};
function getDefaultOptions() {
  return defaultOptions;
}

// node_modules/date-fns/constants.js
var daysInYear = 365.2425;
var maxTime = Math.pow(10, 8) * 24 * 60 * 60 * 1e3;
var minTime = -maxTime;
var millisecondsInWeek = 6048e5;
var millisecondsInDay = 864e5;
var secondsInHour = 3600;
var secondsInDay = secondsInHour * 24;
var secondsInWeek = secondsInDay * 7;
var secondsInYear = secondsInDay * daysInYear;
var secondsInMonth = secondsInYear / 12;
var secondsInQuarter = secondsInMonth * 3;
var constructFromSymbol = /* @__PURE__ */ Symbol.for("constructDateFrom");

// node_modules/date-fns/constructFrom.js
function constructFrom(date, value) {
  if (typeof date === "function") return date(value);
  if (date && typeof date === "object" && constructFromSymbol in date)
    return date[constructFromSymbol](value);
  if (date instanceof Date) return new date.constructor(value);
  return new Date(value);
}

// node_modules/date-fns/toDate.js
function toDate(argument, context) {
  return constructFrom(context || argument, argument);
}

// node_modules/date-fns/_lib/getTimezoneOffsetInMilliseconds.js
function getTimezoneOffsetInMilliseconds(date) {
  const _date = toDate(date);
  const utcDate = new Date(
    Date.UTC(
      _date.getFullYear(),
      _date.getMonth(),
      _date.getDate(),
      _date.getHours(),
      _date.getMinutes(),
      _date.getSeconds(),
      _date.getMilliseconds()
    )
  );
  utcDate.setUTCFullYear(_date.getFullYear());
  return +date - +utcDate;
}

// node_modules/date-fns/_lib/normalizeDates.js
function normalizeDates(context, ...dates) {
  const normalize = constructFrom.bind(
    null,
    context || dates.find((date) => typeof date === "object")
  );
  return dates.map(normalize);
}

// node_modules/date-fns/startOfDay.js
function startOfDay(date, options) {
  const _date = toDate(date, options?.in);
  _date.setHours(0, 0, 0, 0);
  return _date;
}

// node_modules/date-fns/differenceInCalendarDays.js
function differenceInCalendarDays(laterDate, earlierDate, options) {
  const [laterDate_, earlierDate_] = normalizeDates(
    options?.in,
    laterDate,
    earlierDate
  );
  const laterStartOfDay = startOfDay(laterDate_);
  const earlierStartOfDay = startOfDay(earlierDate_);
  const laterTimestamp = +laterStartOfDay - getTimezoneOffsetInMilliseconds(laterStartOfDay);
  const earlierTimestamp = +earlierStartOfDay - getTimezoneOffsetInMilliseconds(earlierStartOfDay);
  return Math.round((laterTimestamp - earlierTimestamp) / millisecondsInDay);
}

// node_modules/date-fns/startOfYear.js
function startOfYear(date, options) {
  const date_ = toDate(date, options?.in);
  date_.setFullYear(date_.getFullYear(), 0, 1);
  date_.setHours(0, 0, 0, 0);
  return date_;
}

// node_modules/date-fns/getDayOfYear.js
function getDayOfYear(date, options) {
  const _date = toDate(date, options?.in);
  const diff = differenceInCalendarDays(_date, startOfYear(_date));
  const dayOfYear = diff + 1;
  return dayOfYear;
}

// node_modules/date-fns/startOfWeek.js
function startOfWeek(date, options) {
  const defaultOptions2 = getDefaultOptions();
  const weekStartsOn = options?.weekStartsOn ?? options?.locale?.options?.weekStartsOn ?? defaultOptions2.weekStartsOn ?? defaultOptions2.locale?.options?.weekStartsOn ?? 0;
  const _date = toDate(date, options?.in);
  const day = _date.getDay();
  const diff = (day < weekStartsOn ? 7 : 0) + day - weekStartsOn;
  _date.setDate(_date.getDate() - diff);
  _date.setHours(0, 0, 0, 0);
  return _date;
}

// node_modules/date-fns/startOfISOWeek.js
function startOfISOWeek(date, options) {
  return startOfWeek(date, { ...options, weekStartsOn: 1 });
}

// node_modules/date-fns/getISOWeekYear.js
function getISOWeekYear(date, options) {
  const _date = toDate(date, options?.in);
  const year = _date.getFullYear();
  const fourthOfJanuaryOfNextYear = constructFrom(_date, 0);
  fourthOfJanuaryOfNextYear.setFullYear(year + 1, 0, 4);
  fourthOfJanuaryOfNextYear.setHours(0, 0, 0, 0);
  const startOfNextYear = startOfISOWeek(fourthOfJanuaryOfNextYear);
  const fourthOfJanuaryOfThisYear = constructFrom(_date, 0);
  fourthOfJanuaryOfThisYear.setFullYear(year, 0, 4);
  fourthOfJanuaryOfThisYear.setHours(0, 0, 0, 0);
  const startOfThisYear = startOfISOWeek(fourthOfJanuaryOfThisYear);
  if (_date.getTime() >= startOfNextYear.getTime()) {
    return year + 1;
  } else if (_date.getTime() >= startOfThisYear.getTime()) {
    return year;
  } else {
    return year - 1;
  }
}

// node_modules/date-fns/startOfISOWeekYear.js
function startOfISOWeekYear(date, options) {
  const year = getISOWeekYear(date, options);
  const fourthOfJanuary = constructFrom(options?.in || date, 0);
  fourthOfJanuary.setFullYear(year, 0, 4);
  fourthOfJanuary.setHours(0, 0, 0, 0);
  return startOfISOWeek(fourthOfJanuary);
}

// node_modules/date-fns/getISOWeek.js
function getISOWeek(date, options) {
  const _date = toDate(date, options?.in);
  const diff = +startOfISOWeek(_date) - +startOfISOWeekYear(_date);
  return Math.round(diff / millisecondsInWeek) + 1;
}

// node_modules/date-fns/getWeekYear.js
function getWeekYear(date, options) {
  const _date = toDate(date, options?.in);
  const year = _date.getFullYear();
  const defaultOptions2 = getDefaultOptions();
  const firstWeekContainsDate = options?.firstWeekContainsDate ?? options?.locale?.options?.firstWeekContainsDate ?? defaultOptions2.firstWeekContainsDate ?? defaultOptions2.locale?.options?.firstWeekContainsDate ?? 1;
  const firstWeekOfNextYear = constructFrom(options?.in || date, 0);
  firstWeekOfNextYear.setFullYear(year + 1, 0, firstWeekContainsDate);
  firstWeekOfNextYear.setHours(0, 0, 0, 0);
  const startOfNextYear = startOfWeek(firstWeekOfNextYear, options);
  const firstWeekOfThisYear = constructFrom(options?.in || date, 0);
  firstWeekOfThisYear.setFullYear(year, 0, firstWeekContainsDate);
  firstWeekOfThisYear.setHours(0, 0, 0, 0);
  const startOfThisYear = startOfWeek(firstWeekOfThisYear, options);
  if (+_date >= +startOfNextYear) {
    return year + 1;
  } else if (+_date >= +startOfThisYear) {
    return year;
  } else {
    return year - 1;
  }
}

// node_modules/date-fns/startOfWeekYear.js
function startOfWeekYear(date, options) {
  const defaultOptions2 = getDefaultOptions();
  const firstWeekContainsDate = options?.firstWeekContainsDate ?? options?.locale?.options?.firstWeekContainsDate ?? defaultOptions2.firstWeekContainsDate ?? defaultOptions2.locale?.options?.firstWeekContainsDate ?? 1;
  const year = getWeekYear(date, options);
  const firstWeek = constructFrom(options?.in || date, 0);
  firstWeek.setFullYear(year, 0, firstWeekContainsDate);
  firstWeek.setHours(0, 0, 0, 0);
  const _date = startOfWeek(firstWeek, options);
  return _date;
}

// node_modules/date-fns/getWeek.js
function getWeek(date, options) {
  const _date = toDate(date, options?.in);
  const diff = +startOfWeek(_date, options) - +startOfWeekYear(_date, options);
  return Math.round(diff / millisecondsInWeek) + 1;
}

// node_modules/date-fns/_lib/addLeadingZeros.js
function addLeadingZeros(number, targetLength) {
  const sign = number < 0 ? "-" : "";
  const output = Math.abs(number).toString().padStart(targetLength, "0");
  return sign + output;
}

// node_modules/date-fns/_lib/format/lightFormatters.js
var lightFormatters = {
  // Year
  y(date, token) {
    const signedYear = date.getFullYear();
    const year = signedYear > 0 ? signedYear : 1 - signedYear;
    return addLeadingZeros(token === "yy" ? year % 100 : year, token.length);
  },
  // Month
  M(date, token) {
    const month = date.getMonth();
    return token === "M" ? String(month + 1) : addLeadingZeros(month + 1, 2);
  },
  // Day of the month
  d(date, token) {
    return addLeadingZeros(date.getDate(), token.length);
  },
  // AM or PM
  a(date, token) {
    const dayPeriodEnumValue = date.getHours() / 12 >= 1 ? "pm" : "am";
    switch (token) {
      case "a":
      case "aa":
        return dayPeriodEnumValue.toUpperCase();
      case "aaa":
        return dayPeriodEnumValue;
      case "aaaaa":
        return dayPeriodEnumValue[0];
      case "aaaa":
      default:
        return dayPeriodEnumValue === "am" ? "a.m." : "p.m.";
    }
  },
  // Hour [1-12]
  h(date, token) {
    return addLeadingZeros(date.getHours() % 12 || 12, token.length);
  },
  // Hour [0-23]
  H(date, token) {
    return addLeadingZeros(date.getHours(), token.length);
  },
  // Minute
  m(date, token) {
    return addLeadingZeros(date.getMinutes(), token.length);
  },
  // Second
  s(date, token) {
    return addLeadingZeros(date.getSeconds(), token.length);
  },
  // Fraction of second
  S(date, token) {
    const numberOfDigits = token.length;
    const milliseconds = date.getMilliseconds();
    const fractionalSeconds = Math.trunc(
      milliseconds * Math.pow(10, numberOfDigits - 3)
    );
    return addLeadingZeros(fractionalSeconds, token.length);
  }
};

// node_modules/date-fns/_lib/format/formatters.js
var dayPeriodEnum = {
  am: "am",
  pm: "pm",
  midnight: "midnight",
  noon: "noon",
  morning: "morning",
  afternoon: "afternoon",
  evening: "evening",
  night: "night"
};
var formatters = {
  // Era
  G: function(date, token, localize2) {
    const era = date.getFullYear() > 0 ? 1 : 0;
    switch (token) {
      // AD, BC
      case "G":
      case "GG":
      case "GGG":
        return localize2.era(era, { width: "abbreviated" });
      // A, B
      case "GGGGG":
        return localize2.era(era, { width: "narrow" });
      // Anno Domini, Before Christ
      case "GGGG":
      default:
        return localize2.era(era, { width: "wide" });
    }
  },
  // Year
  y: function(date, token, localize2) {
    if (token === "yo") {
      const signedYear = date.getFullYear();
      const year = signedYear > 0 ? signedYear : 1 - signedYear;
      return localize2.ordinalNumber(year, { unit: "year" });
    }
    return lightFormatters.y(date, token);
  },
  // Local week-numbering year
  Y: function(date, token, localize2, options) {
    const signedWeekYear = getWeekYear(date, options);
    const weekYear = signedWeekYear > 0 ? signedWeekYear : 1 - signedWeekYear;
    if (token === "YY") {
      const twoDigitYear = weekYear % 100;
      return addLeadingZeros(twoDigitYear, 2);
    }
    if (token === "Yo") {
      return localize2.ordinalNumber(weekYear, { unit: "year" });
    }
    return addLeadingZeros(weekYear, token.length);
  },
  // ISO week-numbering year
  R: function(date, token) {
    const isoWeekYear = getISOWeekYear(date);
    return addLeadingZeros(isoWeekYear, token.length);
  },
  // Extended year. This is a single number designating the year of this calendar system.
  // The main difference between `y` and `u` localizers are B.C. years:
  // | Year | `y` | `u` |
  // |------|-----|-----|
  // | AC 1 |   1 |   1 |
  // | BC 1 |   1 |   0 |
  // | BC 2 |   2 |  -1 |
  // Also `yy` always returns the last two digits of a year,
  // while `uu` pads single digit years to 2 characters and returns other years unchanged.
  u: function(date, token) {
    const year = date.getFullYear();
    return addLeadingZeros(year, token.length);
  },
  // Quarter
  Q: function(date, token, localize2) {
    const quarter = Math.ceil((date.getMonth() + 1) / 3);
    switch (token) {
      // 1, 2, 3, 4
      case "Q":
        return String(quarter);
      // 01, 02, 03, 04
      case "QQ":
        return addLeadingZeros(quarter, 2);
      // 1st, 2nd, 3rd, 4th
      case "Qo":
        return localize2.ordinalNumber(quarter, { unit: "quarter" });
      // Q1, Q2, Q3, Q4
      case "QQQ":
        return localize2.quarter(quarter, {
          width: "abbreviated",
          context: "formatting"
        });
      // 1, 2, 3, 4 (narrow quarter; could be not numerical)
      case "QQQQQ":
        return localize2.quarter(quarter, {
          width: "narrow",
          context: "formatting"
        });
      // 1st quarter, 2nd quarter, ...
      case "QQQQ":
      default:
        return localize2.quarter(quarter, {
          width: "wide",
          context: "formatting"
        });
    }
  },
  // Stand-alone quarter
  q: function(date, token, localize2) {
    const quarter = Math.ceil((date.getMonth() + 1) / 3);
    switch (token) {
      // 1, 2, 3, 4
      case "q":
        return String(quarter);
      // 01, 02, 03, 04
      case "qq":
        return addLeadingZeros(quarter, 2);
      // 1st, 2nd, 3rd, 4th
      case "qo":
        return localize2.ordinalNumber(quarter, { unit: "quarter" });
      // Q1, Q2, Q3, Q4
      case "qqq":
        return localize2.quarter(quarter, {
          width: "abbreviated",
          context: "standalone"
        });
      // 1, 2, 3, 4 (narrow quarter; could be not numerical)
      case "qqqqq":
        return localize2.quarter(quarter, {
          width: "narrow",
          context: "standalone"
        });
      // 1st quarter, 2nd quarter, ...
      case "qqqq":
      default:
        return localize2.quarter(quarter, {
          width: "wide",
          context: "standalone"
        });
    }
  },
  // Month
  M: function(date, token, localize2) {
    const month = date.getMonth();
    switch (token) {
      case "M":
      case "MM":
        return lightFormatters.M(date, token);
      // 1st, 2nd, ..., 12th
      case "Mo":
        return localize2.ordinalNumber(month + 1, { unit: "month" });
      // Jan, Feb, ..., Dec
      case "MMM":
        return localize2.month(month, {
          width: "abbreviated",
          context: "formatting"
        });
      // J, F, ..., D
      case "MMMMM":
        return localize2.month(month, {
          width: "narrow",
          context: "formatting"
        });
      // January, February, ..., December
      case "MMMM":
      default:
        return localize2.month(month, { width: "wide", context: "formatting" });
    }
  },
  // Stand-alone month
  L: function(date, token, localize2) {
    const month = date.getMonth();
    switch (token) {
      // 1, 2, ..., 12
      case "L":
        return String(month + 1);
      // 01, 02, ..., 12
      case "LL":
        return addLeadingZeros(month + 1, 2);
      // 1st, 2nd, ..., 12th
      case "Lo":
        return localize2.ordinalNumber(month + 1, { unit: "month" });
      // Jan, Feb, ..., Dec
      case "LLL":
        return localize2.month(month, {
          width: "abbreviated",
          context: "standalone"
        });
      // J, F, ..., D
      case "LLLLL":
        return localize2.month(month, {
          width: "narrow",
          context: "standalone"
        });
      // January, February, ..., December
      case "LLLL":
      default:
        return localize2.month(month, { width: "wide", context: "standalone" });
    }
  },
  // Local week of year
  w: function(date, token, localize2, options) {
    const week = getWeek(date, options);
    if (token === "wo") {
      return localize2.ordinalNumber(week, { unit: "week" });
    }
    return addLeadingZeros(week, token.length);
  },
  // ISO week of year
  I: function(date, token, localize2) {
    const isoWeek = getISOWeek(date);
    if (token === "Io") {
      return localize2.ordinalNumber(isoWeek, { unit: "week" });
    }
    return addLeadingZeros(isoWeek, token.length);
  },
  // Day of the month
  d: function(date, token, localize2) {
    if (token === "do") {
      return localize2.ordinalNumber(date.getDate(), { unit: "date" });
    }
    return lightFormatters.d(date, token);
  },
  // Day of year
  D: function(date, token, localize2) {
    const dayOfYear = getDayOfYear(date);
    if (token === "Do") {
      return localize2.ordinalNumber(dayOfYear, { unit: "dayOfYear" });
    }
    return addLeadingZeros(dayOfYear, token.length);
  },
  // Day of week
  E: function(date, token, localize2) {
    const dayOfWeek = date.getDay();
    switch (token) {
      // Tue
      case "E":
      case "EE":
      case "EEE":
        return localize2.day(dayOfWeek, {
          width: "abbreviated",
          context: "formatting"
        });
      // T
      case "EEEEE":
        return localize2.day(dayOfWeek, {
          width: "narrow",
          context: "formatting"
        });
      // Tu
      case "EEEEEE":
        return localize2.day(dayOfWeek, {
          width: "short",
          context: "formatting"
        });
      // Tuesday
      case "EEEE":
      default:
        return localize2.day(dayOfWeek, {
          width: "wide",
          context: "formatting"
        });
    }
  },
  // Local day of week
  e: function(date, token, localize2, options) {
    const dayOfWeek = date.getDay();
    const localDayOfWeek = (dayOfWeek - options.weekStartsOn + 8) % 7 || 7;
    switch (token) {
      // Numerical value (Nth day of week with current locale or weekStartsOn)
      case "e":
        return String(localDayOfWeek);
      // Padded numerical value
      case "ee":
        return addLeadingZeros(localDayOfWeek, 2);
      // 1st, 2nd, ..., 7th
      case "eo":
        return localize2.ordinalNumber(localDayOfWeek, { unit: "day" });
      case "eee":
        return localize2.day(dayOfWeek, {
          width: "abbreviated",
          context: "formatting"
        });
      // T
      case "eeeee":
        return localize2.day(dayOfWeek, {
          width: "narrow",
          context: "formatting"
        });
      // Tu
      case "eeeeee":
        return localize2.day(dayOfWeek, {
          width: "short",
          context: "formatting"
        });
      // Tuesday
      case "eeee":
      default:
        return localize2.day(dayOfWeek, {
          width: "wide",
          context: "formatting"
        });
    }
  },
  // Stand-alone local day of week
  c: function(date, token, localize2, options) {
    const dayOfWeek = date.getDay();
    const localDayOfWeek = (dayOfWeek - options.weekStartsOn + 8) % 7 || 7;
    switch (token) {
      // Numerical value (same as in `e`)
      case "c":
        return String(localDayOfWeek);
      // Padded numerical value
      case "cc":
        return addLeadingZeros(localDayOfWeek, token.length);
      // 1st, 2nd, ..., 7th
      case "co":
        return localize2.ordinalNumber(localDayOfWeek, { unit: "day" });
      case "ccc":
        return localize2.day(dayOfWeek, {
          width: "abbreviated",
          context: "standalone"
        });
      // T
      case "ccccc":
        return localize2.day(dayOfWeek, {
          width: "narrow",
          context: "standalone"
        });
      // Tu
      case "cccccc":
        return localize2.day(dayOfWeek, {
          width: "short",
          context: "standalone"
        });
      // Tuesday
      case "cccc":
      default:
        return localize2.day(dayOfWeek, {
          width: "wide",
          context: "standalone"
        });
    }
  },
  // ISO day of week
  i: function(date, token, localize2) {
    const dayOfWeek = date.getDay();
    const isoDayOfWeek = dayOfWeek === 0 ? 7 : dayOfWeek;
    switch (token) {
      // 2
      case "i":
        return String(isoDayOfWeek);
      // 02
      case "ii":
        return addLeadingZeros(isoDayOfWeek, token.length);
      // 2nd
      case "io":
        return localize2.ordinalNumber(isoDayOfWeek, { unit: "day" });
      // Tue
      case "iii":
        return localize2.day(dayOfWeek, {
          width: "abbreviated",
          context: "formatting"
        });
      // T
      case "iiiii":
        return localize2.day(dayOfWeek, {
          width: "narrow",
          context: "formatting"
        });
      // Tu
      case "iiiiii":
        return localize2.day(dayOfWeek, {
          width: "short",
          context: "formatting"
        });
      // Tuesday
      case "iiii":
      default:
        return localize2.day(dayOfWeek, {
          width: "wide",
          context: "formatting"
        });
    }
  },
  // AM or PM
  a: function(date, token, localize2) {
    const hours = date.getHours();
    const dayPeriodEnumValue = hours / 12 >= 1 ? "pm" : "am";
    switch (token) {
      case "a":
      case "aa":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "abbreviated",
          context: "formatting"
        });
      case "aaa":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "abbreviated",
          context: "formatting"
        }).toLowerCase();
      case "aaaaa":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "narrow",
          context: "formatting"
        });
      case "aaaa":
      default:
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "wide",
          context: "formatting"
        });
    }
  },
  // AM, PM, midnight, noon
  b: function(date, token, localize2) {
    const hours = date.getHours();
    let dayPeriodEnumValue;
    if (hours === 12) {
      dayPeriodEnumValue = dayPeriodEnum.noon;
    } else if (hours === 0) {
      dayPeriodEnumValue = dayPeriodEnum.midnight;
    } else {
      dayPeriodEnumValue = hours / 12 >= 1 ? "pm" : "am";
    }
    switch (token) {
      case "b":
      case "bb":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "abbreviated",
          context: "formatting"
        });
      case "bbb":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "abbreviated",
          context: "formatting"
        }).toLowerCase();
      case "bbbbb":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "narrow",
          context: "formatting"
        });
      case "bbbb":
      default:
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "wide",
          context: "formatting"
        });
    }
  },
  // in the morning, in the afternoon, in the evening, at night
  B: function(date, token, localize2) {
    const hours = date.getHours();
    let dayPeriodEnumValue;
    if (hours >= 17) {
      dayPeriodEnumValue = dayPeriodEnum.evening;
    } else if (hours >= 12) {
      dayPeriodEnumValue = dayPeriodEnum.afternoon;
    } else if (hours >= 4) {
      dayPeriodEnumValue = dayPeriodEnum.morning;
    } else {
      dayPeriodEnumValue = dayPeriodEnum.night;
    }
    switch (token) {
      case "B":
      case "BB":
      case "BBB":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "abbreviated",
          context: "formatting"
        });
      case "BBBBB":
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "narrow",
          context: "formatting"
        });
      case "BBBB":
      default:
        return localize2.dayPeriod(dayPeriodEnumValue, {
          width: "wide",
          context: "formatting"
        });
    }
  },
  // Hour [1-12]
  h: function(date, token, localize2) {
    if (token === "ho") {
      let hours = date.getHours() % 12;
      if (hours === 0) hours = 12;
      return localize2.ordinalNumber(hours, { unit: "hour" });
    }
    return lightFormatters.h(date, token);
  },
  // Hour [0-23]
  H: function(date, token, localize2) {
    if (token === "Ho") {
      return localize2.ordinalNumber(date.getHours(), { unit: "hour" });
    }
    return lightFormatters.H(date, token);
  },
  // Hour [0-11]
  K: function(date, token, localize2) {
    const hours = date.getHours() % 12;
    if (token === "Ko") {
      return localize2.ordinalNumber(hours, { unit: "hour" });
    }
    return addLeadingZeros(hours, token.length);
  },
  // Hour [1-24]
  k: function(date, token, localize2) {
    let hours = date.getHours();
    if (hours === 0) hours = 24;
    if (token === "ko") {
      return localize2.ordinalNumber(hours, { unit: "hour" });
    }
    return addLeadingZeros(hours, token.length);
  },
  // Minute
  m: function(date, token, localize2) {
    if (token === "mo") {
      return localize2.ordinalNumber(date.getMinutes(), { unit: "minute" });
    }
    return lightFormatters.m(date, token);
  },
  // Second
  s: function(date, token, localize2) {
    if (token === "so") {
      return localize2.ordinalNumber(date.getSeconds(), { unit: "second" });
    }
    return lightFormatters.s(date, token);
  },
  // Fraction of second
  S: function(date, token) {
    return lightFormatters.S(date, token);
  },
  // Timezone (ISO-8601. If offset is 0, output is always `'Z'`)
  X: function(date, token, _localize) {
    const timezoneOffset = date.getTimezoneOffset();
    if (timezoneOffset === 0) {
      return "Z";
    }
    switch (token) {
      // Hours and optional minutes
      case "X":
        return formatTimezoneWithOptionalMinutes(timezoneOffset);
      // Hours, minutes and optional seconds without `:` delimiter
      // Note: neither ISO-8601 nor JavaScript supports seconds in timezone offsets
      // so this token always has the same output as `XX`
      case "XXXX":
      case "XX":
        return formatTimezone(timezoneOffset);
      // Hours, minutes and optional seconds with `:` delimiter
      // Note: neither ISO-8601 nor JavaScript supports seconds in timezone offsets
      // so this token always has the same output as `XXX`
      case "XXXXX":
      case "XXX":
      // Hours and minutes with `:` delimiter
      default:
        return formatTimezone(timezoneOffset, ":");
    }
  },
  // Timezone (ISO-8601. If offset is 0, output is `'+00:00'` or equivalent)
  x: function(date, token, _localize) {
    const timezoneOffset = date.getTimezoneOffset();
    switch (token) {
      // Hours and optional minutes
      case "x":
        return formatTimezoneWithOptionalMinutes(timezoneOffset);
      // Hours, minutes and optional seconds without `:` delimiter
      // Note: neither ISO-8601 nor JavaScript supports seconds in timezone offsets
      // so this token always has the same output as `xx`
      case "xxxx":
      case "xx":
        return formatTimezone(timezoneOffset);
      // Hours, minutes and optional seconds with `:` delimiter
      // Note: neither ISO-8601 nor JavaScript supports seconds in timezone offsets
      // so this token always has the same output as `xxx`
      case "xxxxx":
      case "xxx":
      // Hours and minutes with `:` delimiter
      default:
        return formatTimezone(timezoneOffset, ":");
    }
  },
  // Timezone (GMT)
  O: function(date, token, _localize) {
    const timezoneOffset = date.getTimezoneOffset();
    switch (token) {
      // Short
      case "O":
      case "OO":
      case "OOO":
        return "GMT" + formatTimezoneShort(timezoneOffset, ":");
      // Long
      case "OOOO":
      default:
        return "GMT" + formatTimezone(timezoneOffset, ":");
    }
  },
  // Timezone (specific non-location)
  z: function(date, token, _localize) {
    const timezoneOffset = date.getTimezoneOffset();
    switch (token) {
      // Short
      case "z":
      case "zz":
      case "zzz":
        return "GMT" + formatTimezoneShort(timezoneOffset, ":");
      // Long
      case "zzzz":
      default:
        return "GMT" + formatTimezone(timezoneOffset, ":");
    }
  },
  // Seconds timestamp
  t: function(date, token, _localize) {
    const timestamp = Math.trunc(+date / 1e3);
    return addLeadingZeros(timestamp, token.length);
  },
  // Milliseconds timestamp
  T: function(date, token, _localize) {
    return addLeadingZeros(+date, token.length);
  }
};
function formatTimezoneShort(offset, delimiter = "") {
  const sign = offset > 0 ? "-" : "+";
  const absOffset = Math.abs(offset);
  const hours = Math.trunc(absOffset / 60);
  const minutes = absOffset % 60;
  if (minutes === 0) {
    return sign + String(hours);
  }
  return sign + String(hours) + delimiter + addLeadingZeros(minutes, 2);
}
function formatTimezoneWithOptionalMinutes(offset, delimiter) {
  if (offset % 60 === 0) {
    const sign = offset > 0 ? "-" : "+";
    return sign + addLeadingZeros(Math.abs(offset) / 60, 2);
  }
  return formatTimezone(offset, delimiter);
}
function formatTimezone(offset, delimiter = "") {
  const sign = offset > 0 ? "-" : "+";
  const absOffset = Math.abs(offset);
  const hours = addLeadingZeros(Math.trunc(absOffset / 60), 2);
  const minutes = addLeadingZeros(absOffset % 60, 2);
  return sign + hours + delimiter + minutes;
}

// node_modules/date-fns/_lib/format/longFormatters.js
var dateLongFormatter = (pattern, formatLong2) => {
  switch (pattern) {
    case "P":
      return formatLong2.date({ width: "short" });
    case "PP":
      return formatLong2.date({ width: "medium" });
    case "PPP":
      return formatLong2.date({ width: "long" });
    case "PPPP":
    default:
      return formatLong2.date({ width: "full" });
  }
};
var timeLongFormatter = (pattern, formatLong2) => {
  switch (pattern) {
    case "p":
      return formatLong2.time({ width: "short" });
    case "pp":
      return formatLong2.time({ width: "medium" });
    case "ppp":
      return formatLong2.time({ width: "long" });
    case "pppp":
    default:
      return formatLong2.time({ width: "full" });
  }
};
var dateTimeLongFormatter = (pattern, formatLong2) => {
  const matchResult = pattern.match(/(P+)(p+)?/) || [];
  const datePattern = matchResult[1];
  const timePattern = matchResult[2];
  if (!timePattern) {
    return dateLongFormatter(pattern, formatLong2);
  }
  let dateTimeFormat;
  switch (datePattern) {
    case "P":
      dateTimeFormat = formatLong2.dateTime({ width: "short" });
      break;
    case "PP":
      dateTimeFormat = formatLong2.dateTime({ width: "medium" });
      break;
    case "PPP":
      dateTimeFormat = formatLong2.dateTime({ width: "long" });
      break;
    case "PPPP":
    default:
      dateTimeFormat = formatLong2.dateTime({ width: "full" });
      break;
  }
  return dateTimeFormat.replace("{{date}}", dateLongFormatter(datePattern, formatLong2)).replace("{{time}}", timeLongFormatter(timePattern, formatLong2));
};
var longFormatters = {
  p: timeLongFormatter,
  P: dateTimeLongFormatter
};

// node_modules/date-fns/_lib/protectedTokens.js
var dayOfYearTokenRE = /^D+$/;
var weekYearTokenRE = /^Y+$/;
var throwTokens = ["D", "DD", "YY", "YYYY"];
function isProtectedDayOfYearToken(token) {
  return dayOfYearTokenRE.test(token);
}
function isProtectedWeekYearToken(token) {
  return weekYearTokenRE.test(token);
}
function warnOrThrowProtectedError(token, format2, input) {
  const _message = message(token, format2, input);
  console.warn(_message);
  if (throwTokens.includes(token)) throw new RangeError(_message);
}
function message(token, format2, input) {
  const subject = token[0] === "Y" ? "years" : "days of the month";
  return `Use \`${token.toLowerCase()}\` instead of \`${token}\` (in \`${format2}\`) for formatting ${subject} to the input \`${input}\`; see: https://github.com/date-fns/date-fns/blob/master/docs/unicodeTokens.md`;
}

// node_modules/date-fns/isDate.js
function isDate(value) {
  return value instanceof Date || typeof value === "object" && Object.prototype.toString.call(value) === "[object Date]";
}

// node_modules/date-fns/isValid.js
function isValid(date) {
  return !(!isDate(date) && typeof date !== "number" || isNaN(+toDate(date)));
}

// node_modules/date-fns/format.js
var formattingTokensRegExp = /[yYQqMLwIdDecihHKkms]o|(\w)\1*|''|'(''|[^'])+('|$)|./g;
var longFormattingTokensRegExp = /P+p+|P+|p+|''|'(''|[^'])+('|$)|./g;
var escapedStringRegExp = /^'([^]*?)'?$/;
var doubleQuoteRegExp = /''/g;
var unescapedLatinCharacterRegExp = /[a-zA-Z]/;
function format(date, formatStr, options) {
  const defaultOptions2 = getDefaultOptions();
  const locale = options?.locale ?? defaultOptions2.locale ?? enUS;
  const firstWeekContainsDate = options?.firstWeekContainsDate ?? options?.locale?.options?.firstWeekContainsDate ?? defaultOptions2.firstWeekContainsDate ?? defaultOptions2.locale?.options?.firstWeekContainsDate ?? 1;
  const weekStartsOn = options?.weekStartsOn ?? options?.locale?.options?.weekStartsOn ?? defaultOptions2.weekStartsOn ?? defaultOptions2.locale?.options?.weekStartsOn ?? 0;
  const originalDate = toDate(date, options?.in);
  if (!isValid(originalDate)) {
    throw new RangeError("Invalid time value");
  }
  let parts = formatStr.match(longFormattingTokensRegExp).map((substring) => {
    const firstCharacter = substring[0];
    if (firstCharacter === "p" || firstCharacter === "P") {
      const longFormatter = longFormatters[firstCharacter];
      return longFormatter(substring, locale.formatLong);
    }
    return substring;
  }).join("").match(formattingTokensRegExp).map((substring) => {
    if (substring === "''") {
      return { isToken: false, value: "'" };
    }
    const firstCharacter = substring[0];
    if (firstCharacter === "'") {
      return { isToken: false, value: cleanEscapedString(substring) };
    }
    if (formatters[firstCharacter]) {
      return { isToken: true, value: substring };
    }
    if (firstCharacter.match(unescapedLatinCharacterRegExp)) {
      throw new RangeError(
        "Format string contains an unescaped latin alphabet character `" + firstCharacter + "`"
      );
    }
    return { isToken: false, value: substring };
  });
  if (locale.localize.preprocessor) {
    parts = locale.localize.preprocessor(originalDate, parts);
  }
  const formatterOptions = {
    firstWeekContainsDate,
    weekStartsOn,
    locale
  };
  return parts.map((part) => {
    if (!part.isToken) return part.value;
    const token = part.value;
    if (!options?.useAdditionalWeekYearTokens && isProtectedWeekYearToken(token) || !options?.useAdditionalDayOfYearTokens && isProtectedDayOfYearToken(token)) {
      warnOrThrowProtectedError(token, formatStr, String(date));
    }
    const formatter = formatters[token[0]];
    return formatter(originalDate, token, locale.localize, formatterOptions);
  }).join("");
}
function cleanEscapedString(input) {
  const matched = input.match(escapedStringRegExp);
  if (!matched) {
    return input;
  }
  return matched[1].replace(doubleQuoteRegExp, "'");
}

// src/tester/views.ts
async function awaitSlowAnswer(attempt) {
  await attempt.until(() => false, 0);
}
function timeOf(now) {
  return `The app's time is ${format(new Date(now), "EEEE yyyy-MM-dd HH:00")}.`;
}
function describeSetup(now, { settings, secrets }) {
  const users = Object.entries(settings.users).map(([name, { about: about2, login = [] }]) => {
    const fields = login.flatMap(
      (step) => typeof step !== "string" && "fill" in step ? [`${step.fill}: ${step.value}`] : []
    );
    const facts = [about2, ...fields].filter(Boolean).join(", ");
    return facts ? `${name} (${facts})` : name;
  });
  return [
    users.length > 0 ? `Users: ${[...users, NOBODY].join("; ")}.` : "",
    secrets.names.length > 0 ? `Secrets: ${secrets.names.map((name) => `{{secret:${name}}}`).join(", ")}.` : "",
    timeOf(now)
  ].filter(Boolean);
}
function sceneOf(history, maxChars) {
  const { state, events } = lastOf(history);
  return [renderPage(state, maxChars), ...events.length > 0 ? [`Just before: ${eventsText(events)}`] : []].join("\n");
}

// src/tester/expect/readings.ts
var RECORD_ROLES = /* @__PURE__ */ new Set(["row", "listitem", "card", "article", "option"]);
var GENERATED_ID = /\b(?=[a-z_-]*\d)(?=[\d_-]*[a-z])[a-z\d_-]{8,}\b|\d{6,}/gi;
var TIME = /\b(\d{1,2}):(\d\d)(?::\d\d)?(?: ?[ap]m)?/gi;
function readingsOf(history) {
  const minutes = history.map(({ state }) => Number(state.now.slice(11, 13)) * 60 + Number(state.now.slice(14, 16)));
  const isNow = (hour, minute) => minutes.some((now) => [0, 1].includes((now - (Number(hour) * 60 + Number(minute)) + 1440) % 720));
  const timed = (fact) => fact.replace(GENERATED_ID, "{{id}}");
  return [
    (fact) => timed(fact.replace(TIME, (time, hour, minute) => isNow(hour, minute) ? "{{time}}" : time)),
    timed
  ];
}
function digestsOf(readings) {
  return [...new Set(readings.map((reading) => digest(reading)))].join(" ");
}
function agree(digests, others) {
  return digests?.split(" ").some((one) => others?.split(" ").includes(one)) ?? false;
}
function ownContent(node) {
  const isRecord2 = ({ role }) => RECORD_ROLES.has(role);
  const foreign = (child) => isRecord2(child) && ![...walk(child)].slice(1).some(isRecord2) && UNIQUE_WORD.test(textOf(child));
  return pruned(withoutNotices(node), foreign);
}
function eventsOf({ events }) {
  return events.filter(({ kind }) => kind !== "console").map(({ kind, text: text2 }) => `${kind} ${text2}`);
}

// src/tester/expect/failure.ts
function failureOf(expectation, history, days) {
  const moment = lastOf(history);
  const before = history.at(-2);
  const old = new Set(before ? factsOf(before.state.root) : []);
  const facts = expectation.expect === "control" ? [...walk(ownContent(moment.state.root))].filter(({ ref }) => ref).map(({ name, formerName }) => formerName ?? name) : [...factsOf(moment.state.root).filter((fact) => !old.has(fact)), ...eventsOf(moment)];
  const undated = facts.map((fact) => days.steady(fact, true).replace(/\{\{\w*date[^{}]*\}\}/gi, "{{date}}"));
  const readings = (some) => readingsOf(history).map((read) => [...new Set(some.map(read))].sort());
  const unwanted = undated.filter((fact) => isUnwanted(fact, expectation));
  return digestsOf([...readings(undated), ...unwanted.length > 0 ? readings(unwanted) : []]);
}
function isUnwanted(fact, expectation) {
  const { expect, not = false } = expectation;
  return expect === "text" && not && textsOf(expectation).some((text2) => mentions(fold(fact), text2));
}
function factsOf(node) {
  return [...walk(ownContent(node))].map(
    ({ name, formerName = name, value = "", states = [], colour = [] }) => [formerName, value, states, colour].flat().join(" ").trim()
  ).filter((fact) => fact !== "");
}

// src/tester/replay/format-1.ts
var CLOSES_BANNER = /^(?:(?:accept|allow|reject|decline) (?:all|(?:all )?cookies)|(?:only )?(?:necessary|essential) (?:only|cookies(?: only)?)|got it|no,? thanks|skip (?:the )?tour)\W*$/i;
function closesBanner(steps, index) {
  const [step, next] = steps.slice(index);
  return next !== void 0 && isAction(next) && CLOSES_BANNER.test(step?.on?.name ?? "");
}
function isOlderRefusalProbe({ source, class: kind }, { verdict, steps }) {
  const [only, ...others] = steps.flatMap((step) => isAction(step) ? [] : [step]);
  const isOfMistake = source.kind === "probe" && kind === "constraint" && source.ref !== "permissions";
  const entersValue = steps.some((step) => isAction(step) && step.value !== void 0);
  const expectsRefusal = only?.not === true || only?.expect === "control";
  return isOfMistake && verdict === "pass" && entersValue && others.length === 0 && expectsRefusal;
}

// src/schema/replies.ts
var DraftFlow = closed({ goal: String2({ minLength: 1 }), user: optional(text()) });
function flowsReply(maxItems) {
  return closed({ flows: _Array_(DraftFlow, { maxItems }) }, { title: "flows" });
}
var WalkReply = closed(
  { learnt: optional(text()), noticed: optional(text()), steps: askedSteps(["find"]) },
  { title: "walk" }
);
var DraftCheck = closed({
  text: String2({ minLength: 1 }),
  class: oneOf(ITEM_CLASSES),
  expected: String2({ minLength: 1 }),
  sentence: Integer(),
  rule: optional(text()),
  note: optional(Integer()),
  screen: optional(Integer()),
  how: optional(text()),
  user: optional(text()),
  alone: optional(Boolean2()),
  needs: optional(Integer())
});
function checklistReply(maxItems) {
  return closed({ checks: _Array_(DraftCheck, { maxItems }) }, { title: "checklist" });
}
var ConfirmReply = closed(
  { reason: text(), shown: Boolean2(), demand: oneOf(["stated", "essential", "customary", "invented"]) },
  { title: "confirm" }
);
var Group = closed({
  checks: _Array_(Integer(), { maxItems: 200 }),
  title: String2({ minLength: 1 }),
  kind: FindingKind,
  severity: Severity
});
var TriageReply = closed({ findings: _Array_(Group, { maxItems: 200 }) }, { title: "triage" });
var HealReply = closed({ reason: text(), candidate: Integer({ minimum: 0 }) }, { title: "heal" });
var JudgeReply = closed(
  {
    reason: text(),
    holds: Boolean2(),
    parts: optional(_Array_(Integer(), { maxItems: 100 })),
    anyOrder: optional(Boolean2())
  },
  { title: "judge" }
);

// src/tester/words.ts
var segmenter = new Intl.Segmenter("en", { granularity: "word" });
var FILLERS = new Set(
  "a an the this that these those my your their its it as of for with is are be now please here who which \u7684 \u4E86".split(
    " "
  )
);
function wordsOf(text2) {
  return [...segmenter.segment(fold(text2))].filter(({ isWordLike, segment }) => isWordLike && !FILLERS.has(segment)).map(({ segment }) => segment);
}
function areAlike(a, b) {
  const stem = (word) => word.replace(new RegExp("(?<=\\p{L}{3})(?:ing|ed|es|e|s)$", "u"), "");
  if (stem(a) === stem(b)) return true;
  if (Math.min(a.length, b.length) < 5 || /\d/.test(a + b)) return false;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  const swapped = at >= 0 && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  const restAgrees = (skipA, skipB) => a.slice(at + skipA) === b.slice(at + skipB);
  return swapped || at > 0 && (restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1));
}
function without(words, others) {
  return words.filter((word) => !others.some((other) => areAlike(word, other)));
}
function wordPattern(words, chinese, ending = "") {
  const latin = words.replaceAll(" ", "|").replaceAll("_", "[ _-]?");
  return new RegExp(`\\b(?:${latin})${ending}\\b|${chinese.replaceAll(" ", "|")}`);
}

// src/tester/replay/names.ts
var SYNONYMS = [
  "add create new insert plus \u6DFB\u52A0 \u65B0\u589E \u65B0\u5EFA \u521B\u5EFA \u589E\u52A0",
  "save submit confirm ok apply done update \u4FDD\u5B58 \u63D0\u4EA4 \u786E\u5B9A \u786E\u8BA4 \u529E\u7406",
  "delete remove trash erase \u5220\u9664 \u79FB\u9664",
  "edit change modify \u7F16\u8F91 \u4FEE\u6539",
  "book reserve \u9884\u8BA2 \u9884\u7EA6",
  "buy purchase order checkout \u8D2D\u4E70 \u4E0B\u5355",
  "next continue proceed \u7EE7\u7EED",
  "back previous prev \u8FD4\u56DE",
  "search find \u641C\u7D22 \u67E5\u627E \u67E5\u8BE2",
  "show view open expand \u663E\u793A \u67E5\u770B \u6253\u5F00 \u5C55\u5F00",
  "download export \u4E0B\u8F7D \u5BFC\u51FA",
  "title name subject \u6807\u9898 \u540D\u79F0",
  "settings preferences options \u8BBE\u7F6E",
  ..."all archive cancel copy draft pay print publish reset share".split(" ")
].map((line) => line.split(" "));
var OPPOSITES = [
  "open reopen show expand \u6253\u5F00 \u663E\u793A \u5C55\u5F00 / close hide collapse resolve \u5173\u95ED \u9690\u85CF \u6536\u8D77",
  "reopen undo restore resume \u6062\u590D \u64A4\u9500 / done complete finish archive delete remove pause \u5B8C\u6210 \u5220\u9664 \u6682\u505C",
  "add create increase more plus \u6DFB\u52A0 \u589E\u52A0 / remove delete decrease less fewer minus \u5220\u9664 \u79FB\u9664 \u51CF\u5C11",
  "approve accept allow yes confirm save submit \u901A\u8FC7 \u6279\u51C6 \u63A5\u53D7 \u786E\u8BA4 \u4FDD\u5B58 / reject decline deny no cancel discard \u62D2\u7EDD \u9A73\u56DE \u53D6\u6D88",
  "start play begin resume from \u5F00\u59CB / stop pause end finish until \u505C\u6B62 \u7ED3\u675F",
  "enable on \u542F\u7528 / disable off \u7981\u7528 \u505C\u7528",
  "in login join \u767B\u5F55 \u52A0\u5165 / out logout leave \u9000\u51FA",
  "next forward last / previous prev back first",
  "up upvote ascending max maximum newest / down downvote descending min minimum oldest",
  "import upload borrow buy deposit \u5BFC\u5165 \u501F\u51FA / export download return sell withdraw \u5BFC\u51FA \u5F52\u8FD8",
  "public / private"
].map((line) => line.split(" / ").map((side) => side.split(" ")));
var NEGATIONS = ["not", "don't", "no", "never", "\u4E0D", "\u53D6\u6D88"];
function compareNames(before, after) {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const [lost, gained] = [old.filter((word) => !now.includes(word)), now.filter((word) => !old.includes(word))];
  if (undoes(lost, gained) || undoes(gained, lost)) return "opposite";
  const [oldMeanings, meanings] = [meaningsOf(old), meaningsOf(now)];
  const unshared = [...without(oldMeanings, meanings), ...without(meanings, oldMeanings)];
  if (unshared.length > 0 && oldMeanings.length > 0 && meanings.length > 0) return "different";
  const [oldRest, rest] = [
    without(old.map(meaningOf), now.map(meaningOf)),
    without(now.map(meaningOf), old.map(meaningOf))
  ];
  if (oldRest.length === old.length) return "unknown";
  return unshared.length === 0 && (oldRest.length === 0 || rest.length === 0) ? "same" : "related";
}
function undoes(words, others) {
  const hasAny = (side = [], among) => side.some((word) => among.includes(word));
  return hasAny(NEGATIONS, words) || OPPOSITES.some(([one, other]) => hasAny(one, words) && hasAny(other, others)) || words.some((word) => others.includes(word.replace(/^(?:un|dis|de|in)/, "")));
}
function meaningOf(word) {
  return SYNONYMS.find((group) => group.includes(word))?.[0] ?? word;
}
function meaningsOf(words) {
  return words.filter((word) => SYNONYMS.some((group) => group.includes(word))).map(meaningOf);
}

// src/tester/replay/heal.ts
async function heal(attempt, lost, { model, beforeModel }) {
  const { target } = lost;
  const step = lost.steps[lost.index];
  const found = successorsOf(attempt.state, attempt.dated(target), step.peers);
  const candidates = found.candidates.filter((node) => !isAnotherControl(node, lost));
  if (candidates.length === 0) return void 0;
  if (found.inPlace && meansTheSame(attempt, found.inPlace, lost)) return found.inPlace;
  beforeModel?.();
  if (!model) throw new Outage("model", `The ${describeTarget(target)} is gone, and finding it again needs a model.`);
  const listed2 = candidates.map(({ role, name }, index) => `${index + 1}. ${role} "${name}"`).join("\n");
  const { value } = await model.ask({
    stage: "heal",
    schema: HealReply,
    messages: [
      { role: "system", content: HEAL },
      { role: "user", content: `${renderPage(attempt.state)}

Step: ${describeStep(step)}
Candidates:
${listed2}` }
    ],
    objection: ({ candidate }) => candidate > candidates.length ? `There is no candidate ${candidate}.` : void 0
  });
  return candidates[value.candidate - 1];
}
function isAnotherControl({ name, role }, { target, steps, index, renames }) {
  const isIt = (other) => other?.role === role && fold(other.name) === fold(name);
  const relation = compareNames(target.name, name);
  if (relation === "opposite") return true;
  if (relation === "same") return isIt(steps.slice(0, index).findLast(isAction)?.on);
  const renamed = renames.filter(({ before }) => fold(before.name) !== fold(target.name)).map(({ after }) => after);
  return [...steps.map(({ on }) => on), ...renamed].some(isIt);
}
function meansTheSame(attempt, node, lost) {
  const { target, renames } = lost;
  const relation = compareNames(target.name, node.name);
  if (relation === "same" || relation === "related" && node.field) return true;
  if (renames.some(({ before, after }) => before.name === target.name && after.name === node.name)) return true;
  return relation !== "different" && willShowEffect(attempt, node, lost);
}
function willShowEffect(attempt, node, { steps, index }) {
  if (!isAction(steps[index])) return false;
  for (const step of steps.slice(index + 1)) {
    if (!isAction(step)) {
      const isSpecific = !step.not && step.expect !== "judged" && step.expect !== "changed";
      if (isSpecific && !attempt.check(step).holds) return true;
    } else if (!node.field) {
      const next = step.on;
      return next !== void 0 && !attempt.find(next);
    }
  }
  return false;
}

// src/tester/expect/parts.ts
function partsOf(node) {
  if (!node.children || node.field || isRecord(node)) return [[node]];
  const { children, ...own } = node;
  const runs = runsOf(children, (child) => isRecord(child) ? "record" : child.children || child.field ? "" : "leaf");
  const parts = runs.flatMap((run) => run.length === 1 ? run.flatMap(partsOf) : [run]);
  return own.name || own.states ? [[own], ...parts] : parts;
}
function runsOf(nodes, kindOf2) {
  const runs = [];
  for (const [index, node] of nodes.entries()) {
    const before = nodes[index - 1];
    if (before && kindOf2(node) !== "" && kindOf2(before) === kindOf2(node)) runs.at(-1)?.push(node);
    else runs.push([node]);
  }
  return runs;
}

// src/tester/expect/evidence.ts
var MAY_ASK_FOR_TITLE = /\b(?:title|tab)\b|标题/i;
var Evidence = class {
  /** What the last action caused is the last of them. */
  parts;
  #title;
  #readings;
  /** The expectation's dates are filled in. */
  constructor(expectation, history, days) {
    const moment = lastOf(history);
    const events = eventsOf(moment).map((name) => ({ role: "text", name }));
    const caused = [{ role: "text", name: `Just before:${events.length > 0 ? "" : " nothing"}` }, ...events];
    const hasTitle = expectation.in === void 0 && MAY_ASK_FOR_TITLE.test(expectation.value ?? "");
    this.#title = [{ role: "text", name: `The document's title: ${moment.state.title}` }];
    const page = scopesOf(expectation, history).map(ownContent).flatMap(partsOf);
    this.parts = [...page, ...hasTitle ? [this.#title] : [], caused];
    this.#readings = readingsOf(history).flatMap(
      (read) => [false, true].map((all) => (fact) => read(days.steady(fact, all)))
    );
  }
  /** An answer that rests on the parts with these indexes or, with none, on everything. */
  answer(holds2, indexes = [], ordered = true) {
    const parts = this.parts.filter((_, index) => indexes.includes(index)).map((part) => this.#digests(part, ordered));
    const narrowed = parts.length > 0 && { parts, ...!ordered && { anyOrder: true } };
    return { holds: holds2, evidence: this.#digests(this.parts.flat(), true), ...narrowed };
  }
  /** Whether what the answer rests on is still here, unchanged. */
  supports({ evidence, parts, anyOrder }) {
    const wholes = [this.parts, this.parts.filter((part) => part !== this.#title)];
    if (wholes.some((whole) => agree(evidence, this.#digests(whole.flat(), true)))) return true;
    if (!parts?.length) return false;
    const present = this.parts.map((part) => this.#digests(part, !anyOrder));
    return parts.every((part) => {
      const index = present.findIndex((other) => agree(part, other));
      if (anyOrder) present.splice(index, 1);
      else present.splice(0, index + 1);
      return index >= 0;
    });
  }
  #digests(nodes, ordered) {
    return digestsOf(this.#readings.map((read) => factsOf2(nodes, read, ordered)));
  }
};
function factsOf2(nodes, read, ordered) {
  const kindOf2 = (node) => isRecord(node) ? "record" : node.role === "button" ? "button" : "";
  const own = (node) => [read(factOf(node)), ...factsOf2(node.children ?? [], read, ordered)];
  return runsOf(nodes, kindOf2).flatMap((run) => ordered ? run.map(own) : run.map(own).sort()).flat().filter((fact) => fact !== "");
}
function factOf({ role, name, formerName = name, value, states, colour, href, field, children }) {
  const { options = [], ...limits } = field ?? {};
  const lasting = options.filter((option) => !UNIQUE_WORD.test(option));
  const said = role === "cell" && children ? "" : formerName;
  return [said, value, states, colour, href, Object.entries(limits), lasting].flat(2).filter(Boolean).join(" ");
}

// src/tester/replay/judge.ts
var MAX_CHARS2 = 9e3;
function evidenceFor(attempt, expectation) {
  const dated = mapTexts(expectation, (text2) => attempt.days.fill(text2));
  return new Evidence(dated, attempt.history, attempt.days);
}
async function storedAnswer(attempt, expectation) {
  const { answer } = expectation;
  return answer && await attempt.until(() => evidenceFor(attempt, expectation).supports(answer)) ? answer : void 0;
}
async function judge(attempt, expectation, model) {
  if (!model) throw new Outage("model", "The page differs from the one that was judged, and judging it needs a model.");
  const evidence = evidenceFor(attempt, expectation);
  const numbered = evidence.parts.map((part, index) => `[${index + 1}] ${renderNodes(part)}`).join("\n");
  const isWhole = numbered.length <= MAX_CHARS2;
  const page = isWhole ? `Page ${attempt.state.url}
${numbered}` : sceneOf(attempt.history);
  const where = expectation.in === void 0 ? "" : ` (about "${expectation.in}")`;
  const question = attempt.days.fill(`${expectation.value}${where}`);
  const { value } = await model.ask({
    stage: "judge",
    schema: JudgeReply,
    messages: [
      { role: "system", content: JUDGE },
      { role: "user", content: `${page}

${timeOf(attempt.state.now)}
Question: ${question}` }
    ]
  });
  const indexes = (value.parts ?? []).map((number) => number - 1);
  const areReal = isWhole && indexes.every((index) => evidence.parts[index]);
  return evidence.answer(value.holds, areReal ? indexes : [], !value.anyOrder);
}
async function narrowAnswer(attempt, expectation, answer, model) {
  try {
    const second = await judge(attempt, expectation, model);
    return second.holds === answer.holds ? second : answer;
  } catch (error) {
    if (error instanceof UnusableReply) return answer;
    throw error;
  }
}

// src/tester/replay/paging.ts
var OWN_WORD = /\{\{(?:unique|chars)/;
var MAX_TURNS = 50;
var PAGE_NUMBER = /[?&](?:p|page|paged)=(\d+)|\/page\/(\d+)/;
var POSITION = /[?&](?:p|page|paged|offset|start|skip|cursor|after|before)=/;
var SAYS_PAGE = /\bpage\b|页/i;
var NEXT = /^[^\p{L}]*(?:(?:go to )?next(?: page)?|older|下一页)[^\p{L}]*$/iu;
var PREVIOUS = /^[^\p{L}]*(?:(?:go to )?prev(?:ious)?(?: page)?|newer|上一页)[^\p{L}]*$/iu;
function pagerOf({ root, url = "" }, direction) {
  const numberOf = (address) => Number(PAGE_NUMBER.exec(address)?.slice(1).find(Boolean) ?? 1);
  const listOf = (address) => address.replace(/(?:\/page\/\d+)?\/?(?:[?#].*)?$/, "");
  const usable = placesOf(root).filter(({ node }) => !node.states?.includes("disabled"));
  const links = usable.filter(({ node: { href } }) => href !== void 0 && listOf(href) === listOf(url));
  const numbered = links.find(
    ({ node: { href = "" } }) => PAGE_NUMBER.test(href) && numberOf(href) === numberOf(url) + direction
  );
  const named = usable.find((place) => {
    const { name, href = "" } = place.node;
    const isLinkInList = links.includes(place) && POSITION.test(href + url);
    const isInPager = place.ancestors.some(({ node }) => /pagina/i.test(node.name));
    return (direction > 0 ? NEXT : PREVIOUS).test(name) && (SAYS_PAGE.test(name) || isLinkInList || isInPager);
  });
  return (named ?? numbered)?.node;
}
var PageSearch = class {
  /**
   * `doubtsAbsence` says that a record counts as absent only when it is on no page. That costs a load for each page, so
   * an ordinary check does it only once it has found a record on another page.
   */
  constructor(attempt, doubtsAbsence) {
    this.attempt = attempt;
    this.doubtsAbsence = doubtsAbsence;
  }
  attempt;
  doubtsAbsence;
  /** For an expectation that holds here: turns to the page that shows what it says is absent, if there is one. */
  async refutes(expectation) {
    return this.doubtsAbsence && expectation.expect === "text" && expectation.not === true && this.turnTo(expectation);
  }
  /** Turns to the other page that shows the step's record. With none, it comes back to this one and gives false. */
  async turnTo(step) {
    const { attempt } = this;
    const value = ownRecordOf(step);
    const isShown = () => value !== void 0 && attempt.check({ expect: "text", value }).holds;
    if (value === void 0 || isShown()) return false;
    const { url } = attempt.state;
    let offset = 0;
    for (const direction of [-1, 1]) {
      for (let turns = 0; turns < MAX_TURNS && await this.#turn(direction); turns++) {
        offset += direction;
        if (offset === 0 || !isShown()) continue;
        this.doubtsAbsence = true;
        return true;
      }
    }
    if (attempt.state.url !== url) await attempt.act({ do: "goto", value: url });
    else while (offset-- > 0 && await this.#turn(-1)) ;
    return false;
  }
  async #turn(direction) {
    const { attempt } = this;
    const ref = pagerOf(attempt.state, direction)?.ref;
    if (!ref) return false;
    const before = textOf(attempt.state.root);
    try {
      await attempt.act({ do: "click", on: attempt.record(ref).on });
    } catch (error) {
      if (error instanceof StepError) return false;
      throw error;
    }
    return attempt.until(() => textOf(attempt.state.root) !== before);
  }
};
function ownRecordOf(step) {
  const control = step.on ? [...step.on.near?.split(NEAR_SEPARATOR) ?? [], step.on.name] : [];
  const texts = isAction(step) ? [] : [step.in, step.expect === "text" ? step.value : void 0];
  return [...control, ...texts].find((text2) => text2 !== void 0 && OWN_WORD.test(text2));
}

// src/tester/replay/replay.ts
var NO_EXPECTATION = blocked("no-expectation", "Its steps expect nothing, so they prove nothing.");
async function replay(attempt, recording, options) {
  const progress = { steps: [...recording.steps], heals: [], held: [] };
  const { held } = progress;
  const pages = options.isNew ? void 0 : new PageSearch(attempt, recording.page !== void 0 || options.mayBeRefused === true);
  const lastExpectation = recording.steps.findLastIndex((step) => !isAction(step));
  const failed = (index, cause, expected, seen) => ({
    ...progress,
    outcome: {
      status: "failed",
      step: index + 1,
      cause,
      expected: attempt.reveal(expected),
      seen: attempt.reveal(seen)
    }
  });
  for (const [index, recorded] of recording.steps.entries()) {
    if (progress.refused && index !== lastExpectation) continue;
    const isCleanUp = index > lastExpectation && !options.written;
    options.onStep?.(recorded, index + 1);
    try {
      const resolve = () => options.written ? findControls(attempt, recorded) : locate2(attempt, recording.steps, index, progress, { ...options, heal: options.heal && !isCleanUp });
      const step = await resolve().catch(async (error) => {
        if (error instanceof StepError && error.kind === "gone" && await pages?.turnTo(recorded)) return resolve();
        throw error;
      });
      if (!step) continue;
      if (!options.written) progress.steps[index] = step;
      if (isAction(step)) {
        options.inspect?.(step, attempt);
        await act(attempt, step, recording.steps[index + 1]);
        continue;
      }
      const isLast = index === recording.steps.length - 1;
      const evaluate2 = async () => {
        const result = await assess(attempt, step, isLast ? recording.page : void 0, options);
        return result.holds || !isLast ? result : { ...result, page: failureOf(step, attempt.history, attempt.days) };
      };
      const here = await evaluate2();
      const isElsewhere = await (here.holds ? pages?.refutes(step) : pages?.turnTo(step));
      const { expectation, holds: holds2, expected, seen, place, page } = isElsewhere ? await evaluate2() : here;
      if (!options.written) progress.steps[index] = expectation;
      if (page !== void 0) progress.page = page;
      const problem = holds2 ? options.whyBroken?.(step, attempt) : seen;
      if (problem !== void 0) return { ...failed(index, holds2 ? "broken-page" : "unmet", expected, problem), place };
      options.inspect?.(step, attempt);
      held.push({ step: index + 1, expected, seen });
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      if (isCleanUp) break;
      if (error.kind === "unsupported") {
        const message2 = `Step ${index + 1} (${describeStep(recorded)}): ${error.message}`;
        return { ...progress, outcome: blocked("unsupported-step", message2, index + 1) };
      }
      if (error.kind !== "refused" || !options.mayBeRefused) {
        const cause = error.kind === "gone" ? "control-missing" : "refused";
        const ref = recorded.on && attempt.find(recorded.on)?.ref;
        return { ...failed(index, cause, describeStep(recorded), error.message), place: ref ? { ref } : void 0 };
      }
      progress.refused = true;
    }
  }
  const [first, ...rest] = held;
  return { ...progress, outcome: first ? { status: "passed", held: [first, ...rest] } : NO_EXPECTATION };
}
async function locate2(attempt, steps, index, { heals }, options) {
  const step = steps[index];
  const target = step.on;
  if (!target || attempt.find(target)) return step;
  if (isAction(step) && (step.optional || closesBanner(steps, index))) return void 0;
  if (await attempt.waitFor(target, () => attempt.find(target) !== void 0)) return step;
  const renames = [...heals, ...options.renames ?? []];
  const ref = options.heal && (await heal(attempt, { target, steps, index, renames }, options))?.ref;
  if (!ref) throw new StepError("gone", whyNotFound(attempt, target, options));
  const located = attempt.record(ref);
  heals.push({ step: index + 1, before: target, after: located.on });
  return { ...step, ...located };
}
function whyNotFound(attempt, target, { heal: heal2 }) {
  const control = describeTarget(target);
  if (target.nth === void 0 && attempt.find({ ...target, nth: 1 })) return `There is more than one ${control}.`;
  return `There is no ${control}${heal2 === false ? ", and healing is off" : ""}.`;
}
async function act(attempt, action, next) {
  const deadline = performance.now() + attempt.session.expectTimeout;
  for (; ; ) {
    try {
      return await attempt.act(action);
    } catch (error) {
      if (!(error instanceof StepError) || error.kind !== "refused") throw error;
      if (next && !isAction(next) && next.expect === "refused") return;
      const [refusedOn, left] = [attempt.state, deadline - performance.now()];
      if (left <= 0 || !await attempt.until(() => attempt.state !== refusedOn, left)) throw error;
    }
  }
}
async function assess(attempt, expectation, knownFailure, { model, isNew, author, beforeModel }) {
  if (expectation.expect === "judged") {
    const stored = await storedAnswer(attempt, expectation);
    if (!stored) beforeModel?.();
    if (!stored && isNew) throw new StepError("unsupported", "The page that was judged differs from run to run.");
    const kept = stored && author ? await narrowAnswer(attempt, expectation, stored, author) : stored;
    const answer = kept ?? await judge(attempt, expectation, model);
    const holds2 = answer.holds !== (expectation.not === true);
    const [expected, seen] = [describeExpectation(expectation), `the model judged ${holds2 ? "so" : "otherwise"}`];
    return { expectation: { ...expectation, answer }, holds: holds2, expected: attempt.reveal(expected), seen };
  }
  const failsAsKnown = () => knownFailure !== void 0 && agree(failureOf(expectation, attempt.history, attempt.days), knownFailure);
  return { expectation, ...await attempt.verify(expectation, failsAsKnown) };
}

// src/tester/run/result.ts
function startOf({ check, spec, writes }) {
  const by = check.source.kind === "probe" ? "probe" : "check";
  return {
    path: spec.start,
    user: check.user ?? spec.user,
    alone: check.alone,
    onClose: (sent) => writes.add(by, sent)
  };
}
function listed(check) {
  const { id, text: text2, source, expected } = check;
  return { id, text: text2, verdict: null, class: check.class, source, expected };
}
function resultOf(check, outcome, origin, { steps, heals = [], files } = {}) {
  const common = { ...listed(check), ...check.recording && { key: keyOf(check) }, outcome };
  if (outcome.status === "not-run") return { ...common, notRun: outcome.message };
  const observed = explain(outcome);
  return {
    ...common,
    verdict: verdictOf(outcome),
    ...observed && { observed },
    ...steps && { steps: steps.map(describeStep) },
    ...steps && check.recording && { fingerprint: fingerprintOf(steps), basis: basisOf(steps) },
    origin,
    ...outcome.status === "flaky" && { flaky: true },
    ...heals.length > 0 && healedBy(heals),
    ...files
  };
}
function healedBy(heals) {
  return { origin: "healed", why: "A control was renamed.", heals: heals.toSorted((a, b) => a.step - b.step) };
}

// src/tester/run/debug.ts
import { join } from "node:path";
function stepPrinter({ check, pool }, attempt) {
  return (step, position) => pool.setup.progress.info(`${check.id}: ${position}. ${attempt.reveal(describeStep(step))}`);
}
function printResult({ id, verdict, outcome, trace }, { progress, outDir = "." }) {
  const failure = outcome?.status === "flaky" ? outcome.failure : outcome?.status === "failed" ? outcome : void 0;
  const shown = failure ?? (outcome?.status === "passed" ? outcome.held.at(-1) : void 0);
  const lines = [
    `${id}: ${verdict ?? "not run"}${failure ? `, with a failure at step ${failure.step}` : ""}`,
    shown && `  Expected: ${shown.expected}`,
    shown && `  Seen:     ${shown.seen}`,
    trace && `  Trace:    ${join(outDir, trace)} (open it with "npx playwright show-trace")`
  ];
  progress.info(lines.filter(Boolean).join("\n"));
}

// src/tester/live/confirm.ts
var SPEC_CHARS = 6e3;
var REPORTED = {
  precision: ["stated", "essential"],
  balanced: ["stated", "essential", "customary"]
};
async function confirm(failure, model, setup) {
  const { lean } = setup.settings;
  if (lean === "recall") return { decision: "confirmed", reason: "It reproduces." };
  const { check, spec, steps, observed, scene } = failure;
  const { kind, quote, ref } = check.source;
  const rule = rulesOf(setup).find(({ id }) => id === ref)?.text;
  const lines = [
    `Spec:
${clip(spec.text.trim(), SPEC_CHARS)}
`,
    `Check: ${check.text}`,
    quote && `${kind === "knowledge" ? "The team's note" : "It belongs to"}: ${quote}`,
    rule && `The team tests by the rule: ${rule}`,
    ...steps.map((step, index) => `${index + 1}. ${describeStep(step)}`),
    `Observed: ${observed}
`,
    scene
  ];
  const { value } = await model.ask({
    stage: "confirm",
    schema: ConfirmReply,
    messages: [
      { role: "system", content: CONFIRM },
      { role: "user", content: lines.filter(Boolean).join("\n") }
    ]
  });
  const demanded = kind === "oracle" || REPORTED[lean].includes(value.demand);
  return { decision: !value.shown ? "not-shown" : demanded ? "confirmed" : "dismissed", reason: value.reason };
}

// src/tester/live/proof.ts
var SHOWN_TEXT = {
  type: "object",
  properties: { expect: { enum: ["text"] }, value: { type: "string" } },
  required: ["expect", "value"],
  additionalProperties: false
};
var PROOF_SCHEMA = {
  ...ExecuteReply,
  properties: { ...ExecuteReply.properties, steps: { type: "array", minItems: 1, maxItems: 1, items: SHOWN_TEXT } }
};

// src/tester/live/recorder.ts
var REF = /^(f\d+)?e\d+$/;
var Recorder = class {
  constructor(attempt) {
    this.attempt = attempt;
    this.#shown = [attempt.state];
  }
  attempt;
  steps = [];
  /** The last expectation, when it did not hold. It is recorded only if the model stands by it. */
  unmet;
  /** What the expectations that held can prove. */
  proof = "nothing";
  #refused;
  /** The last action, when it only closed a banner. It is recorded only if the check then expects an effect of it. */
  #dismissal;
  /** The pages that the model's refs come from, oldest first. */
  #shown;
  /** The page that the model saw last. */
  get seen() {
    return this.#shown.at(-1);
  }
  /** Notes that the model is shown the page as it is now. */
  show() {
    this.#shown.push(this.attempt.state);
  }
  /** Does steps that were recorded before, and shows the model the page at their end. Throws `StepError`. */
  async follow(path) {
    const { attempt } = this;
    for (const action of path) {
      const { on } = action;
      if (on) await attempt.waitFor(on, () => attempt.find(on) !== void 0);
      await attempt.act(action);
      this.steps.push(action);
    }
    await awaitSlowAnswer(attempt);
    this.#shown.splice(0, this.#shown.length, attempt.state);
  }
  /** Throws `StepError`. */
  async act(asked, kind) {
    this.unmet = void 0;
    this.#refused = void 0;
    this.#dismissal = void 0;
    const draft = draftOf(asked);
    const action = {
      ...draft,
      ...draft.on && await this.#target(draft.on, asked.in, kind),
      ...draft.to && { to: (await this.#target(draft.to)).on },
      ...draft.value !== void 0 && { value: this.attempt.days.record(draft.value) }
    };
    try {
      await this.attempt.act(action);
    } catch (error) {
      if (error instanceof StepError && error.kind === "refused") this.#refused = action;
      throw error;
    }
    if ("optional" in lastOf(this.attempt.history)) this.#dismissal = action;
    else this.steps.push(action);
  }
  /** Throws `StepError` when the control that it names cannot be found. */
  async expect(asked) {
    const { attempt } = this;
    this.unmet = void 0;
    const expectation = await this.#expectation(asked);
    const result = asked.expect === "judged" ? this.#judged(expectation, asked.holds === true) : await attempt.verify(expectation);
    const dated = mapTexts(expectation, (text2) => attempt.days.fill(text2));
    if (this.#dismissal && (dated.expect === "judged" || !evaluate(dated, attempt.history.slice(0, -1)).holds)) {
      this.steps.push(this.#dismissal);
      this.#dismissal = void 0;
    }
    if (!result.holds) {
      this.unmet = expectation;
      return result;
    }
    if (expectation.expect === "refused" && this.#refused) this.steps.push(this.#refused);
    this.#refused = void 0;
    this.steps.push(expectation);
    if (isTelling(dated, attempt.history)) this.proof = "effect";
    else if (isGuard(expectation) && this.proof === "nothing") this.proof = "no-change";
    return result;
  }
  #judged(expectation, holds2) {
    if (this.seen !== this.attempt.state)
      throw new StepError("unsupported", "Judge a page only after you have seen it.");
    expectation.answer = evidenceFor(this.attempt, expectation).answer(holds2);
    return { holds: holds2 !== (expectation.not === true), found: "you judged otherwise" };
  }
  async #expectation(asked) {
    const { in: row, on, ...draft } = draftOf(asked);
    const place = on ? await this.#target(on, asked.in) : row && { in: row };
    const expectation = { ...draft, ...place };
    return mapTexts(expectation, (text2) => this.attempt.days.record(text2));
  }
  async #target(on, within, kind) {
    return REF.test(on) ? this.#byRef(on) : this.#byName(on, within, kind);
  }
  #byRef(ref) {
    const source = this.#shown.findLast((page) => nodeByRef(page, ref));
    if (!source) throw new StepError("gone", `The page has no ${ref}.`);
    const { state } = this.attempt;
    const same = state.url === source.url && nodeByRef(state, ref)?.role === nodeByRef(source, ref)?.role;
    return this.attempt.record(ref, same ? state : source);
  }
  async #byName(name, within, kind) {
    const { attempt } = this;
    const options = { kind, in: within && attempt.days.fill(within) };
    const found = () => findByName(attempt.state, attempt.days.fill(name), options);
    await attempt.waitFor(within ?? name, () => found().length > 0);
    const nodes = found().length > 0 ? found() : findText(attempt.state, attempt.days.fill(name), options);
    const submits = nodes.filter(({ states }) => states?.includes("submit"));
    const [only, ...others] = kind === "click" && submits.length === 1 ? submits : nodes;
    if (!only?.ref) throw new StepError("gone", `No control is named "${name}"${within ? ` in "${within}"` : ""}.`);
    if (others.every(({ href }) => href !== void 0 && !href.endsWith("#") && href === only.href)) {
      return attempt.record(only.ref);
    }
    const refs = nodes.slice(0, 8).map(({ ref }) => ref);
    throw new StepError(
      "gone",
      `"${name}" fits ${nodes.length} controls (${refs.join(", ")}). Use a ref, or add "in".`
    );
  }
};

// src/tester/live/transcript.ts
var Transcript = class {
  /** By default it keeps the present page and the one before it, which a check may compare. */
  constructor(system, pagesKept = 2) {
    this.pagesKept = pagesKept;
    this.#entries = [{ role: "system", content: system }];
  }
  pagesKept;
  #entries;
  addPrompt(content, view, image) {
    for (const entry of this.#entries) entry.image = void 0;
    this.#entries.push({ role: "user", content, view, image });
  }
  addReply(reply) {
    this.#entries.push({ role: "assistant", content: JSON.stringify(reply) });
  }
  get messages() {
    const wholePages = this.#entries.flatMap(({ view }, index) => view?.whole ? [index] : []);
    const oldest = wholePages.at(-this.pagesKept) ?? 0;
    return this.#entries.map(({ role, content, view, image }, index) => {
      const page = view && (index < oldest ? "(An earlier page is left out.)" : view.text);
      const parts = index === 1 ? [page, content] : [content, page];
      return { role, content: parts.filter(Boolean).join("\n"), ...image && { image } };
    });
  }
};

// src/tester/live/turn.ts
async function takeTurn(recorder, steps, vision) {
  const turn = { lines: [], complete: true, acted: false };
  for (const [index, step] of steps.entries()) {
    const say = (text2) => turn.lines.push(`Step ${index + 1}: ${text2}`);
    try {
      const fault = faultOf(step);
      if (fault) throw new StepError("unsupported", fault);
      const told = await take(recorder, step, turn, vision);
      if (told) say(told);
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      const next = steps[index + 1];
      const foreseen = error.kind === "refused" && next !== void 0 && "expect" in next && next.expect === "refused";
      say(`${error.kind === "refused" ? "refused" : "failed"}. ${error.message}`);
      turn.complete = foreseen;
    }
    if (turn.complete) continue;
    if (index < steps.length - 1) turn.lines.push("The later steps were not run.");
    break;
  }
  return turn;
}
async function take(recorder, step, turn, vision) {
  const { attempt } = recorder;
  if ("expect" in step) {
    const { holds: holds2, found } = await recorder.expect(step);
    turn.complete = holds2;
    return holds2 ? "" : `does not hold: ${found}.`;
  }
  if (step.do === "find") return searchPage(attempt.state, String(step.value ?? ""));
  if (step.do === "restart") throw new StepError("unsupported", "restart must be the first step of a reply.");
  if (step.do === "look") {
    if (!vision) throw new StepError("unsupported", "Screenshots are off. Decide from the page and its marks.");
    turn.image = (await attempt.session.screenshot()).toString("base64");
    return "the screenshot is attached.";
  }
  turn.acted = true;
  await recorder.act(step, step.do);
  const { reacted } = lastOf(attempt.history);
  return newEventsText(attempt.history) || (step.do === "click" && !reacted ? "the page did not react." : "");
}

// src/tester/live/execute.ts
var MAX_TURNS2 = 12;
var MAX_REPEATS = 3;
async function execute(task, pool, model, onBlocked) {
  const { settings } = pool.setup;
  const start = { ...task.start, prepare: awaitSlowAnswer };
  let recorder = new Recorder(await pool.open(start));
  async function restart() {
    await pool.close(recorder.attempt, start);
    recorder = new Recorder(await pool.open(start));
  }
  async function stop(cause, message2) {
    await onBlocked(recorder.attempt);
    const { steps } = recorder;
    return { verdict: "blocked", outcome: blocked(cause, message2, steps.length + 1), steps };
  }
  try {
    await recorder.follow(task.path ?? []).catch((error) => {
      if (!(error instanceof StepError)) throw error;
      return restart();
    });
    const transcript = startTranscript(task, recorder, pool.setup);
    const spent = { tokens: 0, steps: 0 };
    const earlier = [];
    let repeatsPass = false;
    let lacksExpectation = false;
    for (let turns = 0; turns < MAX_TURNS2; turns++) {
      if (spent.tokens >= settings.maxCheckTokens)
        return await stop("limit-reached", `It used up its ${settings.maxCheckTokens} tokens.`);
      const { value: reply, tokens } = await model.ask({
        stage: "execute",
        schema: lacksExpectation ? PROOF_SCHEMA : executeReply(settings.vision),
        messages: transcript.messages
      });
      transcript.addReply(reply);
      if (reply.noticed?.trim()) task.onNoticed(oneLine(reply.noticed));
      spent.tokens += tokens;
      spent.steps += reply.steps.filter((step) => "do" in step).length;
      if (reply.verdict === "blocked")
        return await stop("model-gave-up", reply.observed || "The model could not test it.");
      if (spent.steps > settings.maxSteps)
        return await stop("limit-reached", `It needs more than ${settings.maxSteps} steps.`);
      const shown = recorder.seen;
      const [first] = reply.steps;
      const restarts = first !== void 0 && "do" in first && first.do === "restart";
      if (restarts) await restart();
      const turn = await takeTurn(recorder, reply.steps.slice(restarts ? 1 : 0), settings.vision);
      const ending = conclude(reply, turn, recorder, repeatsPass);
      if (typeof ending === "object") return ending;
      repeatsPass = reply.verdict === "pass" && turn.complete;
      lacksExpectation = repeatsPass && recorder.steps.every(isAction);
      await awaitSlowAnswer(recorder.attempt);
      const { state } = recorder.attempt;
      const situation = digest([reply.steps, renderPage(state)]);
      earlier.push(situation);
      const times = earlier.filter((it) => it === situation).length;
      if (times >= MAX_REPEATS) return await stop("model-gave-up", "The model went round in a loop.");
      const view = renderChange(shown, state);
      const lines = [
        ...turn.lines,
        lacksExpectation ? PROOF_REQUEST : ending,
        times > 1 && "You have done this before. Try another way, or give a verdict."
      ];
      transcript.addPrompt(
        lines.filter(Boolean).join("\n") || "Done.",
        { text: view, whole: view.startsWith("Page ") },
        turn.image
      );
      recorder.show();
    }
    return await stop("limit-reached", `It reached no verdict in ${MAX_TURNS2} turns.`);
  } catch (error) {
    if (!(error instanceof UnusableReply)) throw error;
    return await stop("unusable-reply", error.message);
  } finally {
    await pool.close(recorder.attempt, start);
  }
}
function startTranscript({ check, start, hint }, { attempt, steps }, setup) {
  const transcript = new Transcript(EXECUTE + (setup.settings.vision ? VISION : ""));
  const events = eventsText(attempt.history.flatMap((moment) => moment.events));
  const lines = [
    steps.length > 0 && `Done so far: ${steps.map(describeStep).join("; ")}.`,
    events && `${steps.length > 0 ? "On the way" : "While it loaded"}: ${events}`,
    ...describeSetup(attempt.state.now, setup),
    start.user && `You are logged in as ${start.user}.`,
    `Check: ${check.text}`,
    check.expected !== check.text && `Expected: ${check.expected}`,
    hint && `Hint: ${hint}`
  ];
  transcript.addPrompt(lines.filter(Boolean).join("\n"), { text: renderPage(attempt.state), whole: true });
  return transcript;
}
function conclude(reply, turn, recorder, repeatsPass) {
  const { steps, unmet, proof } = recorder;
  const wrote = recorder.attempt.session.writes.length > 0;
  if (reply.verdict === "fail") {
    if (turn.acted) return "Look at the result first. If it is a defect, say fail again.";
    if (!unmet) return "A fail must end with an expectation of a correct app that does not hold here.";
    return {
      verdict: "fail",
      observed: reply.observed || `Expected ${describeExpectation(unmet)}.`,
      steps: [...steps, unmet],
      wrote
    };
  }
  if (reply.verdict !== "pass" || !turn.complete) return void 0;
  if (proof === "effect" || proof === "no-change" && repeatsPass)
    return { verdict: "pass", observed: reply.observed, steps, wrote };
  return proof === "no-change" ? "Your expectations held before you acted too. Add one that shows the effect or, if no change is the point, say pass again." : "A pass needs an expectation that holds now and did not hold before you acted.";
}

// src/tester/recording.ts
function withRecording(check, steps, failure, control = check.recording?.control) {
  const verdict = failure ? "fail" : "pass";
  const earlier = failure && failure.observed === check.recording?.observed ? check.recording?.finding : void 0;
  const { finding = earlier, ...seen } = { ...failure };
  const recording = {
    fingerprint: fingerprintOf(steps),
    verdict,
    ...seen,
    ...finding && { finding },
    steps
  };
  return { ...withoutRecording(check), recording: { ...recording, ...control && { control } } };
}
function withoutRecording({ recording: _recording, blocked: _blocked, ...check }) {
  return check;
}

// src/tester/run/evidence.ts
import { mkdir } from "node:fs/promises";
import { join as join2 } from "node:path";
async function traceSteps(task, steps) {
  if (task.pool.setup.outDir === void 0) return void 0;
  try {
    return await task.pool.attempt({ ...startOf(task), trace: true }, async (attempt) => {
      await replay(attempt, { steps }, { model: null, isNew: true });
      return (await saveEvidence(task, attempt, { trace: true, screenshot: false }))?.trace;
    });
  } catch (error) {
    if (error instanceof StepError || error instanceof Outage) return void 0;
    throw error;
  }
}
async function saveEvidence({ check, spec, pool, isBaseline }, attempt, { trace, screenshot = true, place }) {
  const { outDir, progress } = pool.setup;
  const files = {};
  if (outDir === void 0) return files;
  const name = `evidence/${digest([spec.name, check.id, isBaseline])}`;
  try {
    if (screenshot) {
      await writeAtomic(join2(outDir, `${name}.jpg`), await attempt.session.screenshot(place));
      files.screenshot = `${name}.jpg`;
    }
    if (!trace) return files;
    await mkdir(join2(outDir, "evidence"), { recursive: true });
    await attempt.session.saveTrace(join2(outDir, `${name}.zip`));
    files.trace = `${name}.zip`;
  } catch (error) {
    if (error instanceof DriverError) progress.warn(`Could not save the evidence of ${check.id}: ${error.message}`);
    else if (!(error instanceof StepError || error instanceof Outage)) throw error;
  }
  return files;
}

// src/tester/run/fresh-replay.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/tester/probes/words.ts
function anyOf(words, chinese) {
  const pattern = wordPattern(words, chinese, "s?");
  return (text2) => pattern.test(fold(text2));
}
var isChinese = (text2) => new RegExp("\\p{Script=Han}", "u").test(text2);
var does = {
  commit: anyOf(
    "save create submit send post publish book reserve register sign_up confirm record schedule assign apply place_order pay complete finish done invite log(?!_(?:in|out))",
    "\u4FDD\u5B58 \u521B\u5EFA \u63D0\u4EA4 \u53D1\u9001 \u53D1\u5E03 \u9884\u8BA2 \u9884\u7EA6 \u6CE8\u518C \u786E\u8BA4 \u786E\u5B9A \u767B\u8BB0 \u7533\u8BF7 \u652F\u4ED8 \u5B8C\u6210"
  ),
  create: anyOf("add new create save", "\u6DFB\u52A0 \u65B0\u589E \u65B0\u5EFA \u521B\u5EFA \u4FDD\u5B58"),
  save: anyOf("save submit apply update", "\u4FDD\u5B58 \u63D0\u4EA4 \u5E94\u7528"),
  keep: anyOf("save publish", "\u4FDD\u5B58 \u53D1\u5E03"),
  add: anyOf("add plus", "\u6DFB\u52A0 \u65B0\u589E \u589E\u52A0"),
  advance: anyOf(
    "next(?!_(?:page|week|month|day|slide)) continue proceed check_?out to_cart",
    "\u4E0B\u4E00\u6B65 \u7EE7\u7EED \u7ED3\u7B97 \u52A0\u5165\u8D2D\u7269\u8F66"
  ),
  addToCart: anyOf("add\\b.*\\bto_(?:cart|basket|bag)", "\u52A0\u5165\u8D2D\u7269\u8F66"),
  checkOut: anyOf("checkout (?:proceed|continue|go)_to_(?:check_out|payment)", "\u7ED3\u7B97"),
  look: anyOf("search find filter show sort go preview calculate compare", "\u641C\u7D22 \u67E5\u627E \u67E5\u8BE2 \u7B5B\u9009 \u663E\u793A \u9884\u89C8"),
  retreat: anyOf("back previous cancel close x reset clear", "\u8FD4\u56DE \u4E0A\u4E00\u6B65 \u53D6\u6D88 \u5173\u95ED \u91CD\u7F6E \u6E05\u7A7A"),
  remove: anyOf("delete remove trash\\d?", "\u5220\u9664 \u79FB\u9664"),
  cancel: anyOf("cancel x", "\u53D6\u6D88"),
  destroy: anyOf(
    "delete remove trash\\d? destroy erase wipe revoke deactivate disable ban reset merge transfer withdraw refund close_account log_out sign_out",
    "\u5220\u9664 \u79FB\u9664 \u6E05\u7A7A \u91CD\u7F6E \u6CE8\u9500 \u9000\u51FA \u5408\u5E76 \u8F6C\u8D26 \u63D0\u73B0 \u9000\u6B3E"
  ),
  /** It copies or installs something large, or reaches people and systems outside the app. */
  reachFar: anyOf(
    "fork clone mirror migrat\\w+ import deploy install upgrade sync\\w* webhook (?:un)?watch broadcast campaign back_?up",
    "\u6D3E\u751F \u590D\u523B \u514B\u9686 \u955C\u50CF \u8FC1\u79FB \u5BFC\u5165 \u90E8\u7F72 \u5B89\u88C5 \u5347\u7EA7 \u540C\u6B65 \u7FA4\u53D1 \u5907\u4EFD"
  ),
  edit: anyOf("edit update rename change pencil pen setting profile preference", "\u7F16\u8F91 \u4FEE\u6539 \u66F4\u65B0 \u8BBE\u7F6E \u8D44\u6599"),
  signIn: anyOf("log_in sign_in", "\u767B\u5F55"),
  signUp: anyOf("register sign_up create_(?:an_)?account", "\u6CE8\u518C"),
  export: anyOf("export download", "\u5BFC\u51FA \u4E0B\u8F7D"),
  openMenu: anyOf("menu more ellipsis hamburger sidebar panel_left navigation filter", "\u83DC\u5355 \u66F4\u591A \u7B5B\u9009"),
  /** It arranges a large screen. */
  layOut: anyOf("collapse expand hide show preview split grid list view shortcut", "\u6536\u8D77 \u5C55\u5F00 \u9690\u85CF \u9884\u89C8"),
  /** A correct button of this kind can do nothing that shows: it is at its limit, or works outside the page. */
  nothingAtTimes: anyOf(
    "all any today now home top scroll prev previous next first last left right up down zoom fit center centre undo redo refresh reload retry sync rotate search filter sort apply play pause mute volume fullscreen maximize print share upload import browse files? choose attach paperclip camera photo image mic call phone e_mail mail locat\\w+ bold italic underline minus grip\\w* drag",
    "\u5168\u90E8 \u4ECA\u5929 \u9996\u9875 \u9876\u90E8 \u4E0A\u4E00 \u4E0B\u4E00 \u5237\u65B0 \u641C\u7D22 \u67E5\u8BE2 \u7B5B\u9009 \u6392\u5E8F \u64AD\u653E \u6682\u505C \u5168\u5C4F \u6253\u5370 \u5206\u4EAB \u4E0A\u4F20 \u5BFC\u5165 \u9009\u62E9 \u64A4\u9500"
  )
};
var holds = {
  query: anyOf("search filter sort find", "\u641C\u7D22 \u7B5B\u9009 \u6392\u5E8F \u67E5\u627E"),
  order: anyOf(
    "sort(?:ed)? order_by newest oldest most_popular top_rated a_(?:to_)?z z_(?:to_)?a low_to_high high_to_low alphabetical(?:ly)? arrow_up_down",
    "\u6392\u5E8F \u5347\u5E8F \u964D\u5E8F \u4ECE\u4F4E\u5230\u9AD8 \u4ECE\u9AD8\u5230\u4F4E"
  ),
  /** It names one order, which a list may be in already. */
  direction: anyOf(
    "newest oldest latest recent\\w* popular\\w* top most least relevan\\w+ default",
    "\u6700\u65B0 \u6700\u65E9 \u6700\u70ED \u9ED8\u8BA4"
  ),
  everything: (text2) => /^(?:all|any)\b|^(?:全部|所有)/.test(fold(text2)),
  email: anyOf("e_mail", "\u90AE\u7BB1 \u7535\u5B50\u90AE\u4EF6"),
  phone: anyOf("(?:tele)?phone mobile tel", "\u7535\u8BDD \u624B\u673A"),
  url: anyOf("url website link", "\u7F51\u5740 \u94FE\u63A5"),
  card: anyOf("card_(?:number|no)", "\u5361\u53F7"),
  cardExpiry: anyOf("mm_/_yy", "\u6708/\u5E74"),
  cardCode: anyOf("cvv cvc security_code", "\u5B89\u5168\u7801"),
  postcode: anyOf("zip post(?:al)?_code", "\u90AE\u7F16"),
  date: anyOf("date deadline birthday", "\u65E5\u671F"),
  amount: anyOf(
    "price cost fee rate salary budget amount quantity qty stock capacity duration hour minute age weight seat guest attendee people page estimate copies serving bedroom bathroom day night ticket count size length distance number_of traveller traveler participant total",
    "\u4EF7\u683C \u5355\u4EF7 \u91D1\u989D \u8D39\u7528 \u9884\u7B97 \u6570\u91CF \u5E93\u5B58 \u4EBA\u6570 \u518C\u6570 \u65F6\u957F \u5E74\u9F84"
  ),
  signed: anyOf(
    "adjust\\w* change balance offset difference variance temperature latitude longitude delta",
    "\u8C03\u6574 \u4F59\u989D \u5DEE \u6E29\u5EA6"
  ),
  start: anyOf("start\\w* from begin\\w* check_in min(?:imum)?", "\u5F00\u59CB \u8D77\u59CB \u5165\u4F4F \u6700\u4F4E \u6700\u5C0F"),
  end: anyOf("end\\w* to until finish check_out max(?:imum)?", "\u7ED3\u675F \u622A\u6B62 \u9000\u623F \u6700\u9AD8 \u6700\u5927"),
  name: anyOf("name", "\u540D\u79F0"),
  title: anyOf("name title subject", "\u540D \u6807\u9898 \u4E3B\u9898"),
  person: anyOf(
    "(?:full|first|last|your|given|family|display|author|contact|customer|client|patient|guest|employee|holder)_name name_on_card john jane",
    "\u59D3\u540D"
  ),
  optional: anyOf("optional", "\u9009\u586B \u53EF\u9009"),
  consent: anyOf("agree accept terms consent", "\u540C\u610F"),
  prompt: anyOf("select choose pick none", "\u8BF7\u9009\u62E9"),
  plannedDay: anyOf(
    "due deadline target check_in departure appointment delivery pick_?up preferred expir\\w+",
    "\u622A\u6B62 \u5E94\u8FD8 \u5230\u671F \u9884\u7EA6 \u5165\u4F4F \u51FA\u53D1"
  ),
  pastDay: anyOf("birth\\w* dob completion completed purchased? paid received incident", "\u51FA\u751F \u5B8C\u6210\u65E5\u671F \u8D2D\u4E70")
};
var about = {
  booking: anyOf(
    "book(?:ing)?(?=$|_(?:a|an|now|room|table|appointment)) booking reserve reservation appointment",
    "\u9884\u8BA2 \u9884\u7EA6"
  ),
  purchase: anyOf("cart basket checkout buy purchase", "\u8D2D\u7269\u8F66 \u7ED3\u7B97 \u8D2D\u4E70"),
  cart: anyOf("cart basket shopping_bag", "\u8D2D\u7269\u8F66"),
  plan: anyOf("schedule upcoming shift leave vacation time_off trip rental rent", "\u5B89\u6392 \u6392\u73ED \u8BF7\u5047 \u884C\u7A0B \u79DF"),
  history: anyOf(
    "experience education employ\\w+ hire staff member history log record report export read\\w* author filter",
    "\u7ECF\u5386 \u5165\u804C \u5386\u53F2 \u8BB0\u5F55 \u62A5\u8868 \u5BFC\u51FA \u9605\u8BFB"
  ),
  message: anyOf(
    "send message contact invit\\w+ request inquir\\w+ enquir\\w+ feedback question",
    "\u53D1\u9001 \u7559\u8A00 \u8054\u7CFB \u9080\u8BF7 \u54A8\u8BE2 \u53CD\u9988"
  ),
  spending: anyOf("transaction expense reimbursement receipt", "\u4EA4\u6613 \u652F\u51FA \u62A5\u9500 \u8BB0\u8D26"),
  notYet: anyOf("planned pending scheduled forecast upcoming expected", "\u8BA1\u5212 \u5F85"),
  done: anyOf("paid completed received settled", "\u5DF2\u4ED8 \u5DF2\u652F\u4ED8 \u5DF2\u5B8C\u6210"),
  application: anyOf(
    "apply application register registration sign_up enrol+ rsvp inquiry enquiry send_message",
    "\u7533\u8BF7 \u62A5\u540D \u6CE8\u518C \u54A8\u8BE2"
  ),
  label: anyOf("tag label category option criterion criteria skill group folder", "\u6807\u7B7E \u5206\u7C7B \u9009\u9879"),
  posting: anyOf("thread discussion post review", "\u5E16 \u8BC4\u4EF7"),
  star: anyOf("star", "\u661F")
};
var mentionsPast = anyOf("past future in_advance today_or_later", "\u8FC7\u53BB \u672A\u6765 \u63D0\u524D");
var mentionsSaving = anyOf("save[ds]? persist\\w* remember\\w* stored? reload refresh", "\u4FDD\u5B58 \u6301\u4E45 \u8BB0\u4F4F \u5237\u65B0");
var forgoesSaving = anyOf(
  "memory (?:not|never|n't)_(?:be_)?(?:saved|stored|kept|persist\\w*) no_persistence",
  "\u5185\u5B58 \u4E0D\u4FDD\u5B58 \u65E0\u9700\u4FDD\u5B58"
);
var promises = {
  futureDates: mentionsPast,
  saving: (text2) => mentionsSaving(text2) && !forgoesSaving(text2),
  keepingPlace: anyOf("(?:going|go|goes|navigating|pressing)_back back_button", "\u540E\u9000")
};
var says = {
  refusal: anyOf(
    "error invalid required must cannot can't couldn't could_not unable failed please(?!_(?:wait|check_your_(?:e_mail|inbox)|allow|note|arrive)) already duplicate conflict\\w* overlap\\w* missing incorrect wrong not_(?:valid|allowed|available) at_least too_(?:short|long|many) enter_an? warning",
    "\u9519\u8BEF \u65E0\u6548 \u5931\u8D25 \u5FC5\u987B \u4E0D\u80FD \u4E0D\u53EF \u65E0\u6CD5 \u5FC5\u586B \u8BF7\u8F93\u5165 \u8BF7\u586B\u5199 \u8BF7\u9009\u62E9 \u5DF2\u5B58\u5728 \u91CD\u590D \u51B2\u7A81 \u4E0D\u6B63\u786E \u4E0D\u5F97"
  ),
  success: anyOf(
    "success\\w* saved updated created added submitted sent posted published booked confirmed reserved recorded scheduled thank",
    "\u6210\u529F \u5DF2\u4FDD\u5B58 \u5DF2\u6DFB\u52A0 \u5DF2\u521B\u5EFA \u5DF2\u63D0\u4EA4 \u5DF2\u53D1\u9001 \u5DF2\u53D1\u5E03 \u611F\u8C22"
  ),
  pending: anyOf("review\\w* approv\\w+ moderat\\w+ pending", "\u5BA1\u6838"),
  standIn: anyOf("untitled unnamed anonymous", "\u672A\u547D\u540D \u65E0\u6807\u9898 \u533F\u540D"),
  undo: anyOf("undo restore", "\u64A4\u9500 \u6062\u590D"),
  notFound: anyOf(
    "(?<=^|error_)404(?=$|\\W+(?:page|not|error)) (?<=^|page_)not_found cannot_get",
    "\u9875\u9762\u4E0D\u5B58\u5728 \u627E\u4E0D\u5230\u9875\u9762 \u9875\u9762\u672A\u627E\u5230"
  )
};

// src/tester/probes/response.ts
var MAX_MESSAGE_LENGTH = 160;
var MAX_NEW_LINES = 6;
var MAX_LINES_OF_AN_ERROR = 30;
function negated({ not, ...expectation }) {
  return not ? expectation : { ...expectation, not: true };
}
function newLines(history, linesOn = ({ root }) => linesOf(root)) {
  const before = history.at(-2)?.state;
  const old = new Set([before?.root, before?.behind].flatMap((layer) => layer ? linesOf(layer) : []));
  return linesOn(lastOf(history).state).filter((line) => !old.has(line) && line.length <= MAX_MESSAGE_LENGTH);
}
function spoken(history) {
  return lastOf(history).events.flatMap(({ kind, text: text2 }) => kind === "notice" || kind === "dialog" ? [text2] : []);
}
function objected(history) {
  const { state, events, refused } = lastOf(history);
  const lines = newLines(history);
  const messages = [...spoken(history), ...lines.length <= MAX_NEW_LINES ? lines : []];
  return refused !== void 0 || events.some(({ kind, method }) => kind === "validation" || kind === "request" && method !== "GET") || [...walk(state.root)].some(({ states }) => states?.includes("invalid")) || messages.some(
    (text2) => says.refusal(text2) && !says.success(text2.replace(/(?:already|not|n't)(?: be(?:en)?)? \w+|be \w+/gi, ""))
  );
}
function signsOf({ history }, { button, inputs }) {
  if (objected(history)) return [];
  const { events } = lastOf(history);
  const announced = events.filter(({ text: text2 }) => says.success(text2)).flatMap(
    ({ kind, text: text2 }) => kind === "notice" || kind === "dialog" ? [{ expect: "event", value: kind, values: [gistOf(text2)] }] : []
  );
  const written = newLines(history, ({ root }) => linesOf(pruned(root, ({ role, ref }) => !!ref || role === "row"))).filter(says.success).map((line) => ({ expect: "text", value: gistOf(line) }));
  const names = [button.name, ...inputs.map(({ label }) => label)].filter((name) => name && !/\d/.test(name));
  const signs = [
    ...announced.map((expectation) => ({ kind: "message", expectation })),
    ...["{{unique}}", "{{unique2}}"].map((value) => ({ kind: "listed", expectation: { expect: "text", value } })),
    ...written.map((expectation) => ({ kind: "message", expectation })),
    ...names.map((value) => ({ kind: "closed", expectation: { expect: "control", not: true, value } }))
  ];
  const before = history.slice(0, -1);
  return signs.filter(
    ({ expectation }) => evaluate(expectation, history).holds && !evaluate(expectation, before).holds
  );
}
function closingOf(history) {
  const [behind, { state }] = [history.at(-2)?.state.behind, lastOf(history)];
  if (!behind || state.behind) return void 0;
  return textOf(withoutNotices(behind)) === textOf(withoutNotices(state.root)) ? "unchanged" : "changed";
}
function gistOf(message2) {
  const parts = message2.split(new RegExp(`\\{\\{\\w+\\}\\}|${UNIQUE_WORD.source}|["\u201C\u201D!\uFF01\u3002]|\\. |\\d+`, "i"));
  return parts.flatMap(phrasesOf).find(says.success) ?? message2;
}
function isBlank({ root }) {
  return ![...walk(root)].slice(1).some((node) => node.name || node.ref || isRecord(node));
}
function crashed(history) {
  const { events, state, reacted } = lastOf(history);
  return events.some(({ kind }) => kind === "crash") && (isBlank(state) || !reacted);
}
function notFoundOn({ root }) {
  const lines = linesOf(root);
  const headings = [...walk(root)].flatMap(({ role, name }) => role === "heading" ? [name] : []);
  const isError = (line) => line.length <= 40 && says.notFound(line);
  return lines.length > MAX_LINES_OF_AN_ERROR ? void 0 : (lines.length <= 2 ? lines : headings).find(isError);
}
var NO_ERROR_STATUS = { expect: "status", not: true, values: ["4xx", "5xx"] };
var NO_CRASH = { expect: "event", not: true, value: "crash" };

// src/tester/run/broken-page.ts
var PAGE_RULES = ["navigation", "legible", "no-dead-controls"];
function whyBroken({ source, recording }) {
  const isProbe = source.kind === "probe";
  const isAboutPage = isProbe && PAGE_RULES.includes(source.ref ?? "");
  const isDefect = recording?.verdict === "fail";
  return (expectation, { state, history, session }) => {
    const { status = 200 } = state;
    const isAbsence = expectation.not === true && expectation.expect !== "status";
    if (status >= (isAboutPage ? 400 : isAbsence ? 500 : Infinity)) return `the page answered with status ${status}`;
    const notFound = isAboutPage && notFoundOn(state);
    if (notFound) return `the page says "${notFound}"`;
    if (isAbsence && (isProbe || isDefect || recording?.written) && isBlank(state)) return "the page is blank";
    if (!isAbsence || !(isProbe || isDefect)) return void 0;
    if (crashed(history)) return "the page threw an uncaught error";
    if (!isDefect || expectation.expect !== "event" || expectation.value !== "crash") return void 0;
    const script = session.incidents.find(({ code }) => code === "script-blocked");
    if (script) return `the script ${script.url} was blocked, so it could not crash`;
    return history.length > 1 && !lastOf(history).reacted ? "nothing happened at all" : void 0;
  };
}

// src/tester/run/fresh-replay.ts
var SCENE_CHARS = 4e3;
var INCIDENT_TIMEOUTS = 3;
async function freshReplay(task, recording, options) {
  const { incidents, setup } = task.pool;
  let deadline;
  for (let tries = 0; ; tries++) {
    const { result, suspects, timeout } = await replayOnce(task, recording, options);
    const [incident] = suspects;
    if (!incident && !(result instanceof Outage)) return result;
    deadline ??= performance.now() + INCIDENT_TIMEOUTS * timeout;
    const left = deadline - performance.now();
    const isKnownToLast = suspects.every(({ url }) => incidents.lasting.has(url));
    if (tries === 0 || left > 0 && !isKnownToLast) {
      await sleep(Math.min(retryDelay(tries, incident), left), void 0, { signal: setup.signal }).catch(() => {
      });
      continue;
    }
    for (const { url } of suspects) incidents.lasting.add(url);
    if (result instanceof Outage) throw result;
    const wasEvaluated = result.outcome.status === "passed" || result.outcome.cause === "unmet";
    const isUnrelated = ({ url, background, siteWide }) => background && wasEvaluated || (background || siteWide) && incidents.passedWith.has(url);
    if (suspects.every(isUnrelated)) return result;
    const isRegression = recording.verdict === "pass" && result.outcome.status !== "passed";
    const flipsDefect = recording.verdict === "fail" && result.outcome.status === "passed";
    if (!isRegression && !flipsDefect && suspects.every(({ url }) => incidents.passedWith.has(url))) return result;
    throw new Outage("target", [...suspects.map(describeIncident), explain(result.outcome) ?? []].flat().join(" "));
  }
}
function transientIn({ session }) {
  return session.incidents.filter(({ code }) => code !== "script-blocked");
}
function describeIncident({ url, status }) {
  return `${url} kept giving ${status ? `status ${status}` : "no connection"}.`;
}
async function replayOnce(task, recording, options) {
  const { pool, check } = task;
  const debug = options.noEvidence ? void 0 : task.debug;
  const began = performance.now();
  const tracer = task.isBaseline || options.ownLogin ? void 0 : pool.tracerOf?.(task.spec.name, check);
  const trace = (options.trace === true || debug?.trace === true) && pool.setup.outDir !== void 0;
  async function run(attempt) {
    const beforeModel = () => {
      const incident = transientIn(attempt).find(({ url }) => !pool.incidents.passedWith.has(url));
      if (incident) throw new TargetUnavailable(describeIncident(incident), incident);
    };
    const onStep = debug?.printSteps ? stepPrinter(task, attempt) : void 0;
    const replayed = await (tracer?.replay ?? replay)(attempt, recording, {
      ...options,
      beforeModel,
      onStep,
      whyBroken: whyBroken(check)
    });
    const { outcome, place } = replayed;
    const transient = transientIn(attempt);
    const isSure = isUnaffected(replayed, recording);
    if (isSure && outcome.status === "passed") for (const { url } of transient) pool.incidents.passedWith.add(url);
    const scene = outcome.status === "failed" ? `${timeOf(attempt.state.now)}
${sceneOf(attempt.history, SCENE_CHARS)}` : "";
    const evidence = { trace: trace && (outcome.status !== "passed" || debug?.trace === true), place };
    const files = options.noEvidence ? {} : await saveEvidence(task, attempt, evidence);
    if (debug?.pause && outcome.status !== "passed" && !options.ownLogin) {
      pool.setup.progress.info(`${check.id}: ${explain(outcome)}`);
      await debug.pause();
    }
    return { result: { ...replayed, scene, files }, suspects: isSure ? [] : transient };
  }
  try {
    return await pool.attempt(
      { ...startOf(task), trace, wrap: tracer?.wrap, ownLogin: options.ownLogin },
      async (attempt) => {
        const ended = await run(attempt).catch((error) => {
          if (error instanceof TargetUnavailable) return { result: error, suspects: [error.incident] };
          throw error;
        });
        return { ...ended, timeout: attempt.session.expectTimeout };
      }
    );
  } finally {
    pool.setup.spent("replay", (performance.now() - began) / 1e3);
  }
}
function isUnaffected({ outcome, steps, page }, recording) {
  if (outcome.status !== "passed") return agree(page, recording.page);
  const last = steps.findLast((step) => !isAction(step));
  if (last === void 0 || isAction(last) || last.not || last.n === 0) return false;
  return !["changed", "rows", "number"].includes(last.expect);
}

// src/tester/run/recorded.ts
async function runRecorded(task, recording, renames) {
  const { check } = task;
  if (recording.steps.every(isAction)) return { check, result: resultOf(check, NO_EXPECTATION, "replayed", recording) };
  const first = await replayWithControl(task, recording, { renames, isRetry: false });
  const replays = isAsRecorded(first, recording) ? [first] : [first, await replayWithControl(task, recording, { renames, isRetry: true })];
  const run = conclude2(check, recording, replays);
  return recording.written ? { ...run, check } : run;
}
function isAsRecorded({ outcome, page }, { verdict }) {
  return verdict === "pass" ? outcome.status === "passed" : page !== void 0;
}
function conclude2(check, recording, replays) {
  const [first, last] = [replays[0], replays.at(-1)];
  const run = (outcome, shown = last, next = check) => ({
    check: next,
    result: resultOf(check, outcome, "replayed", shown)
  });
  if (last.outcome.status === "blocked") return run(last.outcome);
  if (last.outcome.status === "passed") {
    if (first.outcome.status === "passed") return run(last.outcome, last, withRecording(check, last.steps));
    if (first.outcome.status === "blocked") return run(last.outcome);
    if (recording.verdict === "pass") return run({ status: "flaky", failure: first.outcome, held: last.outcome.held });
    return withFlag(run(first.outcome, { ...first, files: {} }), "flaky");
  }
  if (first.outcome.status !== "failed") {
    return first.outcome.status === "passed" ? withFlag(run(last.outcome), "flaky") : run(last.outcome);
  }
  if (!isAsRecorded(last, recording)) return withFlag(run(last.outcome), "confirmed");
  const { observed, page } = recording;
  const defect = withFlag(run(last.outcome, last, withRecording(check, last.steps, { observed, page })), "confirmed");
  return observed && agree(last.page, page) ? { ...defect, result: { ...defect.result, observed } } : defect;
}
function withFlag({ check, result }, flag) {
  return { check, result: { ...result, [flag]: true } };
}
async function replayWithControl(task, recording, { renames, isRetry }) {
  const { model, settings } = task.pool.setup;
  const { control, verdict } = recording;
  const options = { model, heal: settings.heal, renames, ownLogin: isRetry, written: recording.written };
  const mayBeRefused = control !== void 0 || isOlderRefusalProbe(task.check, recording);
  if (isRetry && task.debug?.printSteps)
    task.pool.setup.progress.info(`${task.check.id}: once more, in a fresh browser`);
  const main = await freshReplay(task, recording, { ...options, mayBeRefused, trace: isRetry || verdict === "fail" });
  if (!control || main.outcome.status !== "passed" || verdict === "pass" && !main.refused) return main;
  const { outcome } = await freshReplay(task, { steps: control, verdict: "pass" }, { ...options, noEvidence: true });
  if (outcome.status === "passed") return main;
  const { step, expected } = main.outcome.held.at(-1) ?? main.outcome.held[0];
  const seen = `the form does not take valid values either (${explain(outcome)})`;
  return { ...main, outcome: { status: "failed", step, cause: "broken-page", expected, seen } };
}

// src/tester/run/shared-data.ts
var MAY_SHOW_MORE = /^\W*(?:next|older|(?:load|show) more|page 2|加载更多)\W*$/i;
var MAX_AHEAD_OF_NEW_RECORD = 8;
function listDependence(step, state, control) {
  const records = control ? smallest(state.root, (node) => isRecord(node) && [...walk(node)].includes(control)) : recordsOf(step, state);
  const nodes = [...walk(state.root)];
  const isPaged = pagerOf(state, 1) !== void 0 || nodes.some(({ ref, name }) => ref && MAY_SHOW_MORE.test(name));
  const isSinking = (record2) => {
    const list = nodes.find(({ children }) => children?.includes(record2))?.children?.filter(isRecord) ?? [];
    const ahead = list.slice(0, list.indexOf(record2));
    if (OWN_WORD.test(textOf2(record2))) return isPaged && ahead.length > MAX_AHEAD_OF_NEW_RECORD;
    return ahead.some((other) => UNIQUE_WORD.test(textOf2(other)));
  };
  const [first] = records;
  if (!first || first.role === "option" || !records.every(isSinking)) return void 0;
  const message2 = `It looks for "${clip(textOf2(first), 60)}" in a list where other tests' records push it down, in the end off the page.`;
  return { message: message2, isPaged };
}
function readsSharedTotal(step) {
  if (isAction(step)) return false;
  const isRelative = step.expect === "delta" || step.plus !== void 0 || step.equals !== void 0;
  return isRelative && !OWN_WORD.test(`${step.in} ${step.value}`);
}
function recordsOf(step, { root }) {
  if (isAction(step)) return [];
  const text2 = step.in || !step.not && step.expect === "text" && step.value;
  return text2 ? recordsWith(root, text2).filter(isRecord) : [];
}
function textOf2(node) {
  return linesOf(node).join(" ");
}

// src/tester/run/live.ts
async function runLive(task, model, { hint, path }) {
  const noticed = [];
  const onNoticed = (defect) => void noticed.push(defect);
  const first = await record(task, model, { hint, path, onNoticed });
  if (!first.advice) return { ...first, noticed };
  const second = await record(task, model, { hint: [hint, first.advice].filter(Boolean).join("\n"), onNoticed });
  return { ...better(first, second), noticed };
}
function better(first, second) {
  return first.check.recording && !second.check.recording ? first : second;
}
async function recheck(task, run) {
  const { recording } = task.check;
  if (!recording) return void 0;
  const proof = await task.pool.schedule(task.check.alone === true, () => replayNew(task, recording));
  if (!isAsRecorded(proof, recording)) return notReplayed(task, recording.verdict, proof);
  return proof.dependence && !run.advice ? withDependence(task, run, proof) : void 0;
}
async function record(task, model, briefing) {
  const { pool, check } = task;
  const start = startOf(task);
  const ended = await pool.schedule(check.alone === true, async () => {
    let files;
    const onBlocked = async (attempt) => {
      files = await saveEvidence(task, attempt, { trace: false });
    };
    const execution = await pool.restarting(() => execute({ check, start, ...briefing }, pool, model, onBlocked));
    if (execution.verdict === "blocked") {
      const trace = await traceSteps(task, execution.steps);
      return unrecorded(task, execution.outcome, { ...execution, files: { ...files, trace } });
    }
    const mustBeAlone = !check.alone && execution.wrote && execution.steps.some(readsSharedTotal);
    return mustBeAlone ? execution : prove(task, execution, model);
  });
  if ("result" in ended) return ended;
  return pool.schedule(true, () => prove({ ...task, check: { ...check, alone: true } }, ended, model));
}
async function replayNew(task, { steps, verdict }, author) {
  let dependence;
  const proof = await freshReplay(
    task,
    { steps },
    {
      model: null,
      trace: verdict === "fail",
      ownLogin: verdict === "fail",
      isNew: true,
      author,
      inspect(step, attempt) {
        const target = step.on;
        if (!task.pool.setup.reset) dependence ??= listDependence(step, attempt.state, target && attempt.find(target));
      }
    }
  );
  if (verdict === "fail" || proof.outcome.status === "passed") return { ...proof, dependence };
  return { ...proof, files: { ...proof.files, trace: proof.files?.trace ?? await traceSteps(task, steps) } };
}
async function prove(task, execution, model) {
  const proof = await replayNew(task, execution, model);
  if (!isAsRecorded(proof, execution)) return notReplayed(task, execution.verdict, proof);
  const { outcome } = proof;
  const { observed } = execution;
  if (outcome.status === "failed")
    return withDependence(task, await review(task, observed ?? "", outcome, proof, model), proof);
  const check = withRecording(task.check, proof.steps);
  const result = { ...resultOf(check, outcome, "new", proof), ...observed && { observed } };
  return withDependence(task, { check, result }, proof);
}
async function review(task, observed, failure, proof, model) {
  const { steps, scene, page } = proof;
  const { decision, reason } = await confirm({ ...task, steps, observed, scene }, model, task.pool.setup);
  if (decision === "confirmed") {
    const check2 = withRecording(task.check, steps, { observed, page });
    return { check: check2, result: { ...resultOf(check2, failure, "new", proof), observed, confirmed: true } };
  }
  if (decision === "not-shown") {
    const run = unrecorded(task, blocked("not-confirmed", `A Fail was reported, but not shown. ${reason}`), proof);
    return { ...run, advice: `An earlier try reported "${observed}", and a reviewer objected: ${reason}` };
  }
  const rest = steps.slice(0, -1);
  const outcome = { status: "dismissed", failure, reason, held: proof.held };
  if (rest.every(isAction)) {
    const advice = `An earlier try reported "${observed}", which is no defect: ${reason} Expect what the app rightly does.`;
    return { ...unrecorded(task, outcome, proof), advice };
  }
  const check = withRecording(task.check, rest);
  const evidence = { steps: rest, files: { screenshot: proof.files?.screenshot } };
  return { check, result: resultOf(check, outcome, "new", evidence) };
}
function notReplayed(task, verdict, proof) {
  const replay2 = proof.outcome;
  const difference = explain(replay2) ?? "Every expectation held.";
  const outcome = verdict === "pass" && replay2.status !== "passed" ? { status: "not-replayed", replay: replay2 } : blocked("not-reproduced", `It failed, but could not be reproduced. ${difference}`);
  const advice = `An earlier try ended in ${verdict}, but replaying it in a fresh browser, with new values, gave: ${difference} Depend on nothing that varies. ${SHARED_DATA}`;
  return { ...unrecorded(task, outcome, proof), advice };
}
function withDependence(task, run, proof) {
  const { dependence } = proof;
  if (!dependence || !run.check.recording) return run;
  const advice = `An earlier try would not last. ${dependence.message} ${SHARED_DATA}`;
  if (dependence.isPaged) return { ...unrecorded(task, blocked("shared-data", dependence.message), proof), advice };
  return { ...run, result: { ...run.result, why: `It may not last. ${dependence.message}` }, advice };
}
function unrecorded(task, outcome, evidence) {
  const check = { ...withoutRecording(task.check), blocked: explain(outcome) };
  return { check, result: resultOf(check, outcome, "new", evidence) };
}

// src/tester/run/check.ts
function runCheck(task, options) {
  return decide(task, options).catch((error) => runOfError(task, error));
}
async function recheckNew(task, run, mayRecord) {
  const { model } = task.pool.setup;
  try {
    const unstable = await recheck(task, run);
    if (!unstable || !mayRecord || !model) return unstable ?? run;
    return withReason(better(unstable, await runLive(task, model, { hint: unstable.advice })), run.result.why);
  } catch (error) {
    return error instanceof Outage ? run : runOfError(task, error);
  }
}
async function decide(task, options) {
  const { check, pool } = task;
  const { recording } = check;
  const { why, hint, path, redo, retryBlocked } = options;
  const model = options.replayOnly || check.source.kind === "probe" || recording?.written ? null : pool.setup.model;
  const live = async (reason, advice = hint) => {
    if (!model) throw new Outage("model", "It has no recording, and no model is configured.");
    return withReason(await runLive(task, model, { hint: advice, path }), reason);
  };
  if (redo && model) return live("It was run again on request.");
  if (recording) {
    const run = await pool.schedule(check.alone === true, () => runRecorded(task, recording, options.renames));
    const outdated = model && whyOutdated(check, run, retryBlocked);
    if (outdated) return live(outdated);
    return why ? withReason({ ...run, result: { ...run.result, origin: "new" } }, why) : run;
  }
  if (check.blocked !== void 0 && retryBlocked && model) {
    return live(
      "It was blocked before.",
      [hint ?? [], `An earlier run was blocked: ${check.blocked}`].flat().join("\n")
    );
  }
  const message2 = check.blocked ?? (pool.setup.noModel ? "It has no recording, and this run uses no model." : void 0);
  if (message2 === void 0) return live(why ?? "It had no recording.");
  return { check, result: resultOf(check, blocked("no-recording", message2), "replayed") };
}
function whyOutdated({ recording }, { result: { outcome } }, retryBlocked = false) {
  if (outcome?.status === "blocked" && outcome.cause === "no-expectation" && retryBlocked) return outcome.message;
  const end = recording?.steps.at(-1);
  const lackedControl = recording?.verdict === "fail" && end && !isAction(end) && end.expect === "control" && !end.not;
  return lackedControl && outcome?.status === "passed" ? "The feature that was missing is there now." : void 0;
}
function withReason(run, why) {
  return { ...run, result: { why, ...run.result } };
}
function runOfError({ check, pool }, error) {
  if (error instanceof InputError) throw error;
  const run = (outcome) => ({
    check,
    result: resultOf(check, outcome, check.recording ? "replayed" : "new")
  });
  if (error instanceof Outage) return run({ status: "not-run", outage: error.kind, message: error.message });
  if (error instanceof UnusableReply) return run(blocked("unusable-reply", error.message));
  if (error instanceof StepError) return run(blocked("unsupported-step", error.message));
  const message2 = `This is a bug in Specgate, not in the app: ${pool.setup.secrets.redact(messageOf(error))}`;
  pool.setup.progress.warn(`${check.id}: ${message2}
${error instanceof Error ? error.stack : ""}`);
  return run(check.recording ? { status: "not-run", outage: "internal", message: message2 } : blocked("internal-error", message2));
}

// src/tester/write-log.ts
var WriteLog = class {
  #entries = /* @__PURE__ */ new Map();
  add(by, writes) {
    for (const { method, path } of writes) {
      const parts = path.split("/").map((part) => isGenerated(part) ? ":id" : part);
      const request = `${method} ${parts.join("/")}`;
      const key = `${by} ${request}`;
      this.#entries.set(key, { request, by, count: (this.#entries.get(key)?.count ?? 0) + 1 });
    }
  }
  get summary() {
    return [...this.#entries].sort(([a], [b]) => a.localeCompare(b, "en")).map(([, entry]) => entry);
  }
};
function isGenerated(part) {
  return /^(?:\d+|[\da-f-]{16,})$/i.test(part) || UNIQUE_WORD.test(part);
}

// src/tester/explore/map.ts
var MAX_BYTES = 16e3;
var MAX_BRIEF_BYTES = 6e3;
var MAX_PATH_STEPS = 8;
var MAX_TEXT_LENGTH2 = 70;
var MAX_TEXTS = 6;
var MAX_TITLES = 3;
var MAX_IN_A_ROW = 20;
function renderMap({ screens }, { first = 1, brief = false } = {}) {
  const shown = /* @__PURE__ */ new Set();
  const sections = screens.map(({ path, state }, index) => {
    const lines = layOut(outline(state.root)).map(({ depth, text: text2 }) => " ".repeat(depth) + text2);
    const fresh = lines.filter((line) => !shown.has(line.trim()) || /^\s*(?:\w*box|spinbutton) /.test(line));
    for (const line of lines) shown.add(line.trim());
    return [`## ${first + index}. ${describePath(path)} (${clip(state.url, 60)})`, ...fresh];
  });
  return shareBudget(sections, brief ? MAX_BRIEF_BYTES : MAX_BYTES).join("\n");
}
function describePath(path) {
  const steps = path.slice(-MAX_PATH_STEPS).map(({ do: kind, on, value }) => {
    const control = on ? `${on.role} "${clip(on.name, 40)}"` : kind;
    return value ? `${control} = "${clip(value, 30)}"` : control;
  });
  const hidden = path.length - steps.length;
  return [...hidden > 0 ? [`(${plural(hidden, "step")})`] : [], ...steps].join(" > ") || "Start page";
}
function shareBudget(sections, maxBytes) {
  const bySize = sections.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  let left = maxBytes;
  for (const [index, lines] of bySize.entries()) {
    const share = left / (bySize.length - index);
    while (sizeOf(lines) > share && lines.length > 1) {
      const plain = lines.findLastIndex((line, at) => at > 0 && !/"|#/.test(line));
      lines.splice(plain > 0 ? plain : -1, 1);
    }
    left -= sizeOf(lines);
  }
  return sections.flat();
}
function sizeOf(lines) {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
}
function outline(node) {
  const { role, via, value, field, href } = node;
  const states = node.states?.filter((state) => state === "disabled" || state === "draggable");
  const bare = { role, name: clip(node.name, MAX_TEXT_LENGTH2), via, field, ...states?.length && { states } };
  if (!node.children || role === "img") return { ...bare, href, value: value && clip(value, 30) };
  const parts = node.children.map((child) => soleField(child) ?? child);
  const kinds = /* @__PURE__ */ new Map();
  for (const child of parts.slice(role === "table" ? 1 : 0).filter(isRecord)) {
    const kind = kinds.get(shapeOf(child));
    if (kind) kind.push(child);
    else kinds.set(shapeOf(child), [child]);
  }
  let texts = 0;
  let inARow = 0;
  const children = parts.flatMap((child, index, all) => {
    if (!isRecord(child)) {
      inARow = all[index - 1]?.role === child.role ? inARow + 1 : 0;
      const isPicture = child.role === "img" && !child.ref;
      const isDropped = child.role === "text" ? ++texts > MAX_TEXTS : isPicture || inARow > MAX_IN_A_ROW;
      return isDropped ? [] : [outline(child)];
    }
    const kind = kinds.get(shapeOf(child));
    if (!kind?.includes(child)) return [outline(child)];
    return child === kind[0] ? [outline(child), ...moreLike(kind.slice(1))] : [];
  });
  return { ...bare, ...children.length > 0 && { children } };
}
function soleField(node) {
  const [field, ...others] = [...walk(node)].filter(({ ref }) => ref);
  const isLabel = ({ name }) => field?.name.includes(name) === true;
  return node.role === "card" && field?.field && others.length === 0 && node.children?.every(isLabel) ? field : void 0;
}
function moreLike(others) {
  if (others.length === 0) return [];
  const titles = others.slice(0, MAX_TITLES).map(({ name }) => JSON.stringify(clip(name, 30)));
  return [
    { role: "text", name: `(${others.length} more: ${titles.join(", ")}${others.length > MAX_TITLES ? ", \u2026" : ""})` }
  ];
}
function shapeOf(record2) {
  const parts = [...walk(record2)].slice(1);
  const controls = parts.filter((part) => part.ref && part.role !== "link" && !part.children);
  const names = controls.map(
    ({ role, name }) => fits({ role, name }, "check") ? role : stableName(name.replace(record2.name, ""))
  );
  const isUnique = parts.length === 1 && parts[0]?.ref !== void 0 || parts.filter(isRecord).length > 1;
  return JSON.stringify([
    record2.role,
    isUnique && record2.name,
    [...new Set(names)].map((name) => name.replace(/\d/g, ""))
  ]);
}

// src/tester/explore/feature.ts
var segmenter2 = new Intl.Segmenter("en", { granularity: "word" });
var FUNCTION_WORDS = new Set(
  stemsOf("a an the of to in on up at by for from with and or is are be it this that my your all no not \u7684 \u548C \u6211")
);
var COMMON_WORDS = new Set(
  stemsOf(
    "new add create edit view open show detail more menu action option manage save submit send next back go continue page list item plus pencil ellipsis \u65B0\u5EFA \u65B0\u589E \u6DFB\u52A0 \u521B\u5EFA \u7F16\u8F91 \u67E5\u770B \u8BE6\u60C5 \u66F4\u591A \u4FDD\u5B58 \u63D0\u4EA4"
  )
);
var WEIGHTS = [0.35, 0.6, 1];
var MIN_RELEVANCE = { wholeApp: 0.1, nearStart: 0.3, farFromStart: 0.5 };
var SITE_WIDE_ROLES = ["banner", "navigation", "contentinfo", "complementary"];
var Feature = class {
  /** The spec names a start page, so it is about one part of the app. */
  isFocused;
  #weights = /* @__PURE__ */ new Map();
  /** The folder that holds the start page. */
  #area;
  /** The spec has no word in common with the app, as when they are in different languages. */
  #isUnknown;
  constructor(spec, start) {
    const counts = /* @__PURE__ */ new Map();
    for (const { text: text2, heading } of spec?.paragraphs ?? []) {
      for (const word of stemsOf(text2)) {
        if (FUNCTION_WORDS.has(word) || COMMON_WORDS.has(word) && !heading) continue;
        counts.set(word, (counts.get(word) ?? 0) + (heading ? WEIGHTS.length : 1));
      }
    }
    for (const [word, count] of counts) this.#weights.set(word, WEIGHTS[count - 1] ?? 1);
    const route = routeOf(start.url).replace(/\/$/, "");
    this.isFocused = spec?.start !== void 0 && route !== "";
    this.#area = route.slice(0, route.lastIndexOf("/")) || route;
    this.#isUnknown = ![...walk(start.root)].some(({ name }) => this.#relevanceOf(name));
  }
  /** How likely it is, from 0 to 1, that a control leads further into the feature. 0 means that it leads out. */
  promiseOf(place, from) {
    const { name, href } = place.node;
    const url = href?.startsWith("/") ? href : from.state.url;
    const own = this.#relevanceOf(name);
    if (this.#isEnough(own, url)) return (own ?? 0) + (this.#isNearStart(url) ? 0 : -0.2);
    const record2 = recordOf(place);
    const isNeutral = own === void 0 || isRecord(place.node) || record2 !== void 0 && this.#isTitle(place, record2);
    const inherits = isNeutral && from.inFeature && !isSiteWide(place) && this.#isNearStart(url);
    return inherits || this.#isUnknown && this.#isNearStart(url) ? 0.5 : 0;
  }
  /** Whether a screen shows by its own title or fields that it is part of the feature, whatever led to it. */
  describes(state) {
    const nodes = [...walk(state.root)];
    const title = nodes.find(({ role, name }) => name && (role === "dialog" || role === "heading"));
    if (this.#isEnough(this.#relevanceOf(title?.name ?? ""), state.url)) return true;
    const fields = nodes.filter(({ field }) => field);
    const mentioned = fields.filter(({ name }) => this.#relevanceOf(name));
    return !this.isFocused && mentioned.length >= 2 && mentioned.length > fields.length / 2;
  }
  /** On a screen of the feature, tells its controls from a newsletter form in the footer or a "Star" button. */
  covers(state, controls, isStart) {
    const scores = controls.flatMap(({ name }) => this.#relevanceOf(name) ?? []);
    if (this.#isUnknown || scores.length === 0 || scores.some((score) => score > 0)) return true;
    const places = placesOf(state.root).filter(
      ({ node }) => controls.some(({ role, name }) => role === node.role && name === node.name)
    );
    if (places.length > 0 && places.every(isSiteWide)) return false;
    return !this.isFocused || !isStart && controls.some((control) => fits(control, "fill"));
  }
  /** The mean weight of a name's words in the spec. A name of common words alone has none. */
  #relevanceOf(name) {
    const words = stemsOf(name).filter(
      (word) => this.#weights.has(word) || !(FUNCTION_WORDS.has(word) || COMMON_WORDS.has(word))
    );
    if (words.length === 0) return void 0;
    return words.reduce((sum, word) => sum + (this.#weights.get(word) ?? 0), 0) / words.length;
  }
  #isEnough(relevance, url) {
    const place = this.#isNearStart(url) ? "nearStart" : "farFromStart";
    return (relevance ?? 0) >= MIN_RELEVANCE[this.isFocused ? place : "wholeApp"];
  }
  #isNearStart(url) {
    return !this.isFocused || `${routeOf(url)}/`.startsWith(`${this.#area}/`);
  }
  #isTitle({ node }, record2) {
    return !this.isFocused || node.name.includes(record2.name) || record2.name.includes(node.name);
  }
};
function isSiteWide({ ancestors }) {
  return ancestors.some(({ node }) => SITE_WIDE_ROLES.includes(node.role));
}
function routeOf(url) {
  return url.replace(/\?[^#]*|#$/g, "").replace(/(?<=\/)[^/.]*\d[^/.]*(?=\/|$)/g, "*");
}
function stemsOf(text2) {
  return [...segmenter2.segment(fold(text2))].filter(({ segment }) => new RegExp("^\\p{L}", "u").test(segment)).map(({ segment }) => segment.replace(/'s$/, "").replace(/(?<=\w{3})(?:ies|y|ings?|ed|es|e|(?<!s)s)$/, ""));
}

// src/tester/explore/safety.ts
var DESTROYS = wordPattern(
  "delete remove trash destroy discard clear reset erase revoke cancel unsubscribe deactivate disable ban log_out sign_out log_off",
  "\u5220\u9664 \u79FB\u9664 \u6E05\u7A7A \u6E05\u9664 \u91CD\u7F6E \u53D6\u6D88 \u9000\u51FA \u6CE8\u9500 \u64A4\u9500"
);
var COMMITS = wordPattern(
  "submit save send confirm ok yes pay place_order publish unpublish approve reject accept decline archive restore complete finish done mark check duplicate copy add_to like heart thumbs vote upvote downvote star favou?rite bookmark follow subscribe x close dismiss minus export download print share moon sun theme",
  "\u63D0\u4EA4 \u4FDD\u5B58 \u53D1\u9001 \u786E\u5B9A \u786E\u8BA4 \u652F\u4ED8 \u53D1\u5E03 \u6279\u51C6 \u901A\u8FC7 \u62D2\u7EDD \u9A73\u56DE \u5F52\u6863 \u5B8C\u6210 \u52A0\u5165 \u6536\u85CF \u70B9\u8D5E \u5173\u95ED \u5BFC\u51FA \u4E0B\u8F7D \u6253\u5370"
);
var OPENS = wordPattern(
  "new add create plus edit pencil pen view details? open manage settings more menu ellipsis book reserve apply start register log_in sign_in sign_up cart checkout write post compare history profile",
  "\u65B0\u5EFA \u65B0\u589E \u6DFB\u52A0 \u521B\u5EFA \u7F16\u8F91 \u4FEE\u6539 \u67E5\u770B \u8BE6\u60C5 \u7BA1\u7406 \u8BBE\u7F6E \u66F4\u591A \u9884\u8BA2 \u9884\u7EA6 \u7533\u8BF7 \u767B\u5F55 \u6CE8\u518C"
);
var ROLES = wordPattern(
  "roles? switch view_as user admin administrator manager teacher student seller buyer employer owner guest",
  "\u89D2\u8272 \u5207\u6362 \u8EAB\u4EFD \u7BA1\u7406\u5458"
);
var INVITES = /^(?:submit|send|share) (?:an? |your |new )?\w+$/;
var BARE_SHAPE = /^(?:empty|grey|red|orange|yellow|green|cyan|blue|purple|pink) (?:circle|square)$/;
function opensSomething(name) {
  return OPENS.test(fold(name));
}
function switchesRole(...names) {
  return names.some((name) => name && ROLES.test(fold(name)));
}
function isSafe({ node, within, ancestors }) {
  const name = fold(node.name);
  if (node.role === "tab" || node.role === "combobox") return true;
  if (DESTROYS.test(fold(node.href ?? "")) || DESTROYS.test(name) && !isRecord(node)) return false;
  if (isRecord(node) || node.href?.startsWith("/") && !node.href.endsWith("#")) return true;
  if (!name || BARE_SHAPE.test(name) || within === "form" || within === "dialog") return false;
  const invites = (within === "banner" || within === "navigation") && INVITES.test(name);
  if (COMMITS.test(name) && !invites || node.states?.includes("submit")) return false;
  const siblings = ancestors[0]?.node.children ?? [];
  const before = siblings[siblings.indexOf(node) - 1];
  return !before || !fits(before, "fill") || /search|filter|sort|搜索/.test(fold(`${before.role} ${before.name}`)) || before.role === "combobox";
}

// src/tester/explore/moves.ts
var PRESSED = ["button", "link", "tab", "menuitem", "clickable", "card", "row", "listitem", "article", "combobox"];
var UNFINISHED = /^(draft|pending|submitted|in progress|草稿|待|进行中).{0,10}$/;
var COST_OF_A_STEP = 1.5;
var FEATURE_BONUS = 4;
var DETOUR_COST = 6;
var MAX_MOVES_A_SCREEN = 40;
var MAX_ROLES = 3;
var MAX_SECTION_CARDS = 3;
function movesOn(from, kinds, feature) {
  const candidates = placesOf(from.state.root).filter((place) => isWorthTrying(place, from)).map((place) => ({ place, promise: isRoleSwitch(place) ? 0.5 : feature.promiseOf(place, from) })).sort((a, b) => Number(b.promise > 0) - Number(a.promise > 0));
  const moves = [];
  for (const { place, promise } of candidates) {
    const inFeature = promise > 0;
    const kind = kindOf(place, from.state);
    const known = inFeature ? `feature ${kind}` : kind;
    if (moves.length >= MAX_MOVES_A_SCREEN || kinds.has(known)) continue;
    kinds.add(kind).add(known);
    const { node } = place;
    const on = describe(from.state, node.ref ?? "");
    const roles = node.field?.options?.filter((option) => option !== node.value).slice(0, MAX_ROLES);
    const actions = roles?.map((value) => ({ do: "select", on, value })) ?? [{ do: "click", on }];
    const isNavigation = node.role === "tab" || routeOfLink(place) !== void 0;
    const detour = DETOUR_COST + (feature.isFocused && isNavigation ? DETOUR_COST : 0);
    const relevance = inFeature ? -promise * FEATURE_BONUS : detour;
    const cost = costOf(place, isNavigation, from.state) + from.path.length * COST_OF_A_STEP + relevance;
    const row = rowOf(place, from);
    for (const action of actions) moves.push({ from, action, cost, row, isNavigation, inFeature });
  }
  return moves;
}
function isRoleSwitch({ node }) {
  return node.role === "option" || node.role === "menuitemradio" || node.field?.options !== void 0;
}
function isWorthTrying(place, { state, path }) {
  const { node, within } = place;
  const isOut = node.states?.some((flag) => ["disabled", "selected", "current", "new-tab", "expanded"].includes(flag));
  if (isOut || within === "status" || within === "alert") return false;
  if (node.role === "option" || node.role === "menuitemradio") return switchesRole(node.name, path.at(-1)?.on?.name);
  if (node.field?.options) return switchesRole(node.name, ...node.field.options);
  if (!PRESSED.includes(node.role) || node.field && node.field.type !== "select") return false;
  if (node.role !== "tab" && node.href !== void 0 && (!node.href.startsWith("/") || node.href === state.url || isAnchor(place))) {
    return node.href.startsWith("javascript:") && isSafe(place);
  }
  return isSafe(place);
}
function isAnchor({ node, within }) {
  return within !== "navigation" && /#[^/!]/.test(node.href ?? "");
}
function costOf(place, isNavigation, { url }) {
  const { node, within } = place;
  if (node.href?.includes("?") && routeOf(node.href) === routeOf(url)) return 4;
  if (isNavigation) return within === "contentinfo" ? 4 : 0;
  if (node.role === "option" || switchesRole(node.name, node.value) || within === "navigation") return 0.5;
  if (opensSomething(node.name) || isRecord(node) || within === "menu") return 1;
  if (node.role === "combobox") return 4;
  return recordOf(place) ? 3 : 2.5;
}
function rowOf({ node, ancestors }, { path, state }) {
  const siblings = ancestors.find((group) => group.node !== node)?.node.children ?? [];
  const before = siblings.slice(0, siblings.indexOf(node));
  const first = siblings[before.findLastIndex(({ role }) => role !== node.role) + 1];
  const isApart = opensSomething(node.name) && !isRecord(node);
  return JSON.stringify([path, state.url, isApart ? node.ref : first?.ref]);
}
function kindOf(place, state) {
  const { node, within, ancestors } = place;
  const route = routeOfLink(place);
  const record2 = recordOf(place);
  if (route) return route + stageOf(record2);
  const peers = ancestors.find((group) => group.node !== node)?.node.children?.filter(isRecord) ?? [];
  const isTitle = record2?.name === node.name && (record2 !== node || peers.length > MAX_SECTION_CARDS);
  const name = isTitle ? "*" : record2 && record2 !== node ? node.name.replace(record2.name, "") : node.name;
  const isEverywhere = within !== void 0 && ["banner", "navigation", "contentinfo", "complementary"].includes(within);
  return [isEverywhere ? "" : routeOf(state.url), within, node.role, wordsOf2(name) || name.replace(/\d/g, "")].join(
    "|"
  );
}
function stageOf(record2) {
  const badges = record2 ? ownLeaves(record2).filter(({ ref }) => !ref) : [];
  return badges.map(({ name }) => UNFINISHED.exec(fold(name))?.[1]).find(Boolean) ?? "";
}
function wordsOf2(name) {
  return fold(phrasesOf(name).join(" ")).replace(/\d+/g, "");
}
function routeOfLink(place) {
  const { href } = place.node;
  if (!href?.startsWith("/") || href.endsWith("#")) return void 0;
  if (recordOf(place)) return routeOf(href).replace(/(?<=[^/#]\/)[^/]+$/, "*");
  return /\?\D*$/.test(href) ? href : routeOf(href);
}
function traitsOf(state) {
  const weights = /* @__PURE__ */ new Map([[routeOf(state.url), 2]]);
  const visit = (node, record2) => {
    if (isNotice(node)) return;
    const key = `${node.role} ${wordsOf2(node.name)}`;
    if (fits(node, "fill") || node.role === "dialog" || node.role === "alertdialog") weights.set(key, 2);
    else if (node.role === "tabpanel") weights.set(key, 1);
    else if (!record2 && (node.ref || node.role === "heading") && !isRecord(node)) weights.set(key, 1);
    else if (record2 && node.role === "button" && !node.name.includes(record2.name)) weights.set(key, 1);
    const several = (node.children ?? []).filter(isRecord).length > 1;
    for (const child of node.children ?? []) visit(child, several && isRecord(child) ? child : record2);
  };
  visit(state.root, void 0);
  return [...weights].map(([key, weight]) => ({ key, weight }));
}

// src/tester/explore/navigator.ts
var Navigator = class {
  constructor(open) {
    this.open = open;
  }
  open;
  #visit;
  /** Nothing has been done in this session that could have changed its data. */
  #isClean = true;
  #isClosed = false;
  async start() {
    return (await this.#reopen()).state;
  }
  /** The page after the move, or the reason why the move could not be made. */
  async take(move) {
    try {
      const visit = await this.#reach(move);
      const before = visit.state;
      await perform(visit, move.action);
      const { state } = visit;
      const onlyLooked = move.isNavigation || state.behind !== void 0 || state.url !== before.url;
      this.#isClean &&= onlyLooked || isSame(state, before);
      return state;
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      await this.#leave();
      return error;
    }
  }
  /** May be called while a move is under way, which then fails. */
  close() {
    this.#isClosed = true;
    return this.#leave();
  }
  async #leave() {
    const visit = this.#visit;
    this.#visit = void 0;
    await visit?.session.close();
  }
  async #reach(move) {
    const visit = this.#visit;
    if (visit && await this.#returnTo(visit, move)) return visit;
    const fresh = await this.#reopen();
    for (const action of move.from.path) await perform(fresh, action);
    return fresh;
  }
  async #returnTo(visit, move) {
    const { from } = move;
    const isThere = () => isSame(visit.state, from.state) || this.#isClean && offersSameMove(visit.state, move);
    if (!isThere() && visit.state.behind) await perform(visit, { do: "press", value: "Escape" });
    if (isThere()) return true;
    if (!this.#isClean) return false;
    if (visit.canGoBack && visit.state.url !== from.state.url && stepsLeft(visit.state, from).length === 0) {
      await perform(visit, { do: "back" });
    }
    if (isThere()) return true;
    for (const action of stepsLeft(visit.state, from)) await perform(visit, action);
    return isThere();
  }
  async #reopen() {
    await this.#leave();
    const session = await this.open();
    try {
      const state = await readLoaded(session);
      if (this.#isClosed) throw new StepError("gone", "The exploring has ended.");
      this.#visit = { session, state, canGoBack: false };
    } catch (error) {
      await session.close();
      throw error;
    }
    this.#isClean = true;
    return this.#visit;
  }
};
function offersSameMove(state, { action, from, isNavigation }) {
  const [here, there] = [state, from.state].map((page) => action.on && locate(page, action.on));
  if (!isNavigation || !here || !there) return false;
  return here.role === "link" ? here.href === there.href : state.url === from.state.url;
}
function stepsLeft(state, { path }) {
  const first = path.findLastIndex(({ on }) => on && ["link", "tab"].includes(on.role) && locate(state, on));
  return first < 0 ? [] : path.slice(first);
}
function isSame(state, other) {
  const textOf3 = ({ root }) => linesOf(root).join("\n").replace(/\d\d?(?::\d\d)+/g, "");
  return state.url === other.url && textOf3(state) === textOf3(other);
}
async function perform(visit, { on, do: kind, value }) {
  const ref = on && locate(visit.state, on)?.ref;
  if (on && !ref) throw new StepError("gone", "The control is no longer on the page.");
  await visit.session.perform({ do: kind, on: ref, value, dismiss: true });
  const state = await readLoaded(visit.session);
  if (state.url !== visit.state.url) visit.canGoBack = kind !== "back";
  visit.state = state;
}
async function readLoaded(session) {
  await session.awaitAnswer();
  return session.read();
}

// src/tester/explore/explore.ts
var MAX_MOVES = 32;
var MAX_SCREENS = 18;
var MAX_DEPTH = 3;
var MAX_DETOURS = 3;
var MAX_MISSES = 2;
async function explore(open, options) {
  const { signal, maxScreens = MAX_SCREENS, deadline = new Promise(() => {
  }) } = options;
  const navigator = new Navigator(open);
  try {
    const frontier = new Frontier(await navigator.start(), options);
    const map = { screens: frontier.screens, problems: [], timedOut: false };
    const timeUp = deadline.then(() => void 0);
    for (let count = 0; count < MAX_MOVES && map.screens.length < maxScreens; count++) {
      signal.throwIfAborted();
      const move = frontier.nextMove();
      if (!move) break;
      const result = await Promise.race([timeUp, navigator.take(move)]);
      if (!result) return { ...map, timedOut: true };
      if (result instanceof StepError) {
        map.problems.push(`${describePath([...move.from.path, move.action])}: ${result.message}`);
      }
      frontier.record(move, result instanceof StepError ? void 0 : result);
    }
    return map;
  } finally {
    await navigator.close();
  }
}
var Frontier = class {
  constructor(start, options) {
    this.options = options;
    this.#feature = new Feature(options.spec, start);
    this.#add([], start, true);
  }
  options;
  screens = [];
  #feature;
  #moves = [];
  #kinds = /* @__PURE__ */ new Set();
  #traits = /* @__PURE__ */ new Set();
  #misses = /* @__PURE__ */ new Map();
  #detours = 0;
  nextMove() {
    const move = this.#moves.sort((a, b) => a.cost - b.cost).shift();
    if (!move) return void 0;
    if ((this.#misses.get(move.row) ?? 0) >= MAX_MISSES) return this.nextMove();
    const isDetour = this.#feature.isFocused && !move.inFeature;
    return isDetour && ++this.#detours > MAX_DETOURS ? this.nextMove() : move;
  }
  record(move, state) {
    if (state && this.#isNew(state, move)) {
      const isElsewhere = state.behind !== void 0 || state.url !== move.from.state.url || !this.#feature.isFocused;
      const inFeature = move.inFeature || isElsewhere && this.#feature.describes(state);
      this.#add([...move.from.path, move.action], state, inFeature);
    } else this.#misses.set(move.row, (this.#misses.get(move.row) ?? 0) + 1);
  }
  /** One new button or heading may only be a toggle that flipped, unless a tab or the navigation led to it. */
  #isNew(state, move) {
    const unseen = traitsOf(state).filter(({ key }) => !this.#traits.has(key));
    const weight = unseen.reduce((sum, trait) => sum + trait.weight, 0);
    const { on } = move.action;
    return weight >= (on?.role === "tab" || on?.within === "navigation" ? 1 : 2);
  }
  #add(path, state, inFeature) {
    const covers = (controls) => inFeature && this.#feature.covers(state, controls, path.length === 0);
    const screen = { path, state, inFeature, covers };
    this.screens.push(screen);
    this.options.onScreen?.(screen);
    for (const { key } of traitsOf(state)) this.#traits.add(key);
    if (path.length < MAX_DEPTH) this.#moves.push(...movesOn(screen, this.#kinds, this.#feature));
  }
};

export {
  eventsText,
  renderPage,
  renderChange,
  searchPage,
  failureOf,
  flowsReply,
  WalkReply,
  checklistReply,
  TriageReply,
  wordsOf,
  without,
  awaitSlowAnswer,
  describeSetup,
  sceneOf,
  NO_EXPECTATION,
  replay,
  confirm,
  Recorder,
  Transcript,
  takeTurn,
  withRecording,
  startOf,
  listed,
  healedBy,
  isChinese,
  does,
  holds,
  about,
  promises,
  says,
  negated,
  newLines,
  spoken,
  objected,
  signsOf,
  closingOf,
  isBlank,
  crashed,
  notFoundOn,
  NO_ERROR_STATUS,
  NO_CRASH,
  whyBroken,
  printResult,
  runCheck,
  recheckNew,
  WriteLog,
  opensSomething,
  isSafe,
  Feature,
  routeOf,
  renderMap,
  describePath,
  traitsOf,
  MAX_SCREENS,
  explore
};
