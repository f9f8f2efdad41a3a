import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  buildReport
} from "./chunk-N3IYPPUU.js";
import "./chunk-GLJ6YHJT.js";
import {
  pLimit
} from "./chunk-JC2Q3HFQ.js";
import "./chunk-S6SNRM6S.js";
import {
  CHECKLIST,
  CONFIRM,
  EXECUTE,
  GAPS,
  HEAL,
  JUDGE,
  NOBODY,
  PROOF_REQUEST,
  Users,
  VISION,
  checkReferences,
  ensureChromium,
  launchBrowser,
  openTarget,
  readKnowledge,
  rulesOf,
  shown,
  testerIdOf
} from "./chunk-NUCGZZHJ.js";
import {
  ANYTHING,
  claimOf,
  evaluate,
  isAction,
  lastOf,
  layersOf,
  mentions,
  phrase,
  proseOf,
  pruned,
  scopesOf,
  shownIn,
  textOf,
  withoutNotices
} from "./chunk-XI3TDB5P.js";
import {
  describe,
  findByName,
  fits,
  isNotice,
  isRecord,
  linesOf,
  locate,
  nameOf,
  nodeByRef,
  ownLeaves,
  peersOf,
  phrasesOf,
  placesOf,
  recordOf,
  smallest,
  stableName,
  walk
} from "./chunk-MPQRY2IZ.js";
import {
  checksToRerun
} from "./chunk-TKM673Q5.js";
import {
  connect
} from "./chunk-XHLAF4P2.js";
import {
  removeEvidence
} from "./chunk-QICSJMM5.js";
import {
  redacted
} from "./chunk-BD4J5QT5.js";
import "./chunk-6JXRZE7Z.js";
import {
  shareOf
} from "./chunk-Z5Y5AIHM.js";
import "./chunk-CQ3RV4DQ.js";
import "./chunk-3L3KJ7P2.js";
import {
  combineRepeats
} from "./chunk-4GVXUPRJ.js";
import {
  digest
} from "./chunk-I5SL7Q2Y.js";
import {
  readReport
} from "./chunk-3PHQ236X.js";
import {
  loadSuite,
  selectSpecs,
  strayGoldens
} from "./chunk-ZQHJ2XUB.js";
import "./chunk-D4PNQ65T.js";
import "./chunk-WOTEFCUH.js";
import "./chunk-AAO4LJU2.js";
import "./chunk-3LX2FWFF.js";
import "./chunk-UNAL4V4B.js";
import "./chunk-GIVWSLZQ.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import {
  suggest
} from "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import {
  exists,
  writeAtomic
} from "./chunk-76V5AKBP.js";
import {
  clip,
  escapeRegExp,
  fold,
  oneLine,
  plural
} from "./chunk-FAFONTS2.js";
import {
  InputError,
  Outage,
  StepError,
  UnusableReply,
  messageOf
} from "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/plan.ts
import { join, resolve } from "node:path";
async function planRun(work, context) {
  const { filesDir, settings, secrets, baseline } = context;
  const mode = work.oracle ? "oracle" : work.checklistOnly ? "checklist" : "run";
  const suite = await loadSuite(filesDir, settings.specs);
  for (const warning of await strayGoldens(filesDir, settings.specs, suite.specs)) context.progress.warn(warning);
  const { specs, goldens } = redacted({ specs: suite.specs, goldens: suite.goldens }, secrets);
  const last = await lastReport(context);
  const unfinished = last?.incomplete.length && last.suite === settings.suite ? last : void 0;
  function lockIn(report, { name }) {
    if (!report || report.mode === "oracle" !== (mode === "oracle")) return void 0;
    return report.specs.find((spec) => spec.name === name)?.lock;
  }
  const matches = /* @__PURE__ */ new Map();
  const chosen = selectSpecs(specs, work.specs).map((spec) => {
    const committed = work.oracle ? void 0 : suite.locks.get(spec.name);
    const recordings = work.oracle ? [] : (work.recordings ?? []).filter((lock) => lock.spec === spec.name);
    const earlier = [lockIn(unfinished, spec) ?? [], recordings].flat();
    const base = lockIn(baseline?.report, spec);
    const stored = [committed ?? [], earlier, base ?? []].flat();
    matches.set(
      spec.name,
      stored.flatMap((lock) => lock.matches)
    );
    return {
      spec,
      stored: stored.map(withoutMatches),
      resume: earlier[0] && withoutMatches(earlier[0]),
      baseline: base && withoutMatches(base),
      fresh: work.fresh || (work.repeats ?? 1) > 1 && !settings.noModel,
      oracle: work.oracle ? oracleTexts(goldens.find((golden) => golden.spec === spec.name)) : void 0,
      checklistOnly: work.checklistOnly,
      only: work.checks
    };
  });
  const runnable = work.checks ? holdingChecks(chosen, work.checks) : work.oracle ? withGoldens(chosen) : chosen;
  const subset = runnable.length < specs.length || work.narrowed && await baselineHasMore(specs, context);
  const scope = {
    ...subset && { specs: runnable.map(({ spec }) => spec.name) },
    ...work.checks && { checks: work.checks },
    ...work.shard && { shard: work.shard }
  };
  return { mode, scope, assignments: shareOf(runnable, work.shard), goldens, matches, last };
}
function withoutMatches({ tester, paragraphs, checks }) {
  return { tester, paragraphs, checks };
}
function oracleTexts(golden) {
  return (golden?.items ?? []).filter(({ draft }) => !draft).map((item) => ({ text: item.text, class: item.class }));
}
function withGoldens(assignments) {
  const some = assignments.filter(({ oracle }) => oracle?.length);
  if (some.length > 0) return some;
  throw new InputError("--oracle takes its checklist from a golden, and no selected spec has one with reviewed items.");
}
function holdingChecks(assignments, wanted) {
  const idsOf = ({ stored }) => stored.flatMap(({ checks }) => checks.map(({ id }) => id));
  const known = [...new Set(assignments.flatMap(idsOf))];
  const unknown = wanted.find((id) => !known.includes(id));
  if (unknown === void 0) return assignments.filter((one) => idsOf(one).some((id) => wanted.includes(id)));
  const fix = known.length > 0 ? suggest(unknown, known) : "Write a lock with --update first, or give a --baseline.";
  throw new InputError(`No lock or baseline holds a check "${unknown}". ${fix}`);
}
async function baselineHasMore(specs, { baseline, filesDir }) {
  for (const { name, golden } of baseline?.report.specs ?? []) {
    if (golden && !specs.some((spec) => spec.name === name) && await exists(resolve(filesDir, golden.path)))
      return true;
  }
  return false;
}
async function lastReport({ outDir, project, progress }) {
  const path = join(outDir, "report.json");
  if (!await exists(path)) return void 0;
  return readReport(path, project).catch((error) => {
    progress.warn(`Nothing is resumed from the last run: ${messageOf(error)}`);
    return void 0;
  });
}

// src/pipeline/redo.ts
async function redo(assignment, first, ids, tester) {
  if (!ids) return first;
  const { checklist } = first;
  const { spec, oracle, baseline } = assignment;
  const second = await tester.test({
    spec,
    oracle,
    baseline,
    stored: checklist ? [checklist] : [],
    only: ids,
    redo: ids
  });
  const results = new Map(second.checks.filter(({ id }) => ids.includes(id)).map((check) => [check.id, check]));
  const checks = first.checks.map((check) => better(check, results.get(check.id)));
  const replaced = new Set(
    checks.filter((check, index) => check !== first.checks[index] && !check.notRun).map(({ id }) => id)
  );
  const recorded2 = new Map(second.checklist?.checks.map((check) => [check.id, check]));
  const superseded = first.checks.filter(({ id, origin }) => replaced.has(id) && origin !== "new");
  const replays = [...superseded, ...first.witnesses ?? [], ...second.witnesses ?? []];
  const witnesses = new Map(replays.map((one) => [one.id, one]));
  return {
    ...first,
    checks,
    checklist: checklist && {
      ...checklist,
      checks: checklist.checks.map((check) => replaced.has(check.id) && recorded2.get(check.id) || check)
    },
    ...witnesses.size > 0 && { witnesses: [...witnesses.values()] }
  };
}
function better(first, second) {
  const settled = second?.verdict === "pass" || second?.verdict === "fail";
  return second && (settled || second.notRun && first.origin === "new") ? second : first;
}

// src/tester/explore/guide.ts
var Guide = class {
  constructor(open) {
    this.open = open;
  }
  open;
  #visit;
  /** Nothing has been done in this session that could have changed its data. */
  #isClean = true;
  async start() {
    return (await this.#reopen()).state;
  }
  /** The page after the move, or nothing when the move could not be made. */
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
      await this.close();
      return void 0;
    }
  }
  async close() {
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
    const isThere = () => isSame(visit.state, from.state) || this.#isClean && isAtHand(visit.state, move);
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
    await this.close();
    const session = await this.open();
    try {
      this.#visit = { session, state: await session.read(), canGoBack: false };
    } catch (error) {
      await session.close();
      throw error;
    }
    this.#isClean = true;
    return this.#visit;
  }
};
function isAtHand(state, { action, from, isNavigation }) {
  const [here, there] = [state, from.state].map((page) => action.on && locate(page, action.on));
  if (!isNavigation || !here || !there) return false;
  return here.role === "link" ? here.href === there.href : state.url === from.state.url;
}
function stepsLeft(state, { path }) {
  const first = path.findLastIndex(({ on }) => on && ["link", "tab"].includes(on.role) && locate(state, on));
  return first < 0 ? [] : path.slice(first);
}
function isSame(state, other) {
  const textOf2 = ({ root }) => linesOf(root).join("\n").replace(/\d\d?(?::\d\d)+/g, "");
  return state.url === other.url && textOf2(state) === textOf2(other);
}
async function perform(visit, { on, do: kind, value }) {
  const ref = on && locate(visit.state, on)?.ref;
  if (on && !ref) throw new StepError("gone", "The control is no longer on the page.");
  await visit.session.perform({ do: kind, on: ref, value, dismiss: true });
  const state = await visit.session.read();
  if (state.url !== visit.state.url) visit.canGoBack = kind !== "back";
  visit.state = state;
}

// src/tester/explore/safety.ts
function anyOf(words, chinese) {
  return new RegExp(
    `\\b(?:${words.replaceAll(" ", "|").replaceAll("_", "[ _-]?")})\\b|${chinese.replaceAll(" ", "|")}`
  );
}
var DESTROYS = anyOf(
  "delete remove trash destroy discard clear reset erase revoke cancel unsubscribe deactivate disable ban log_out sign_out log_off",
  "\u5220\u9664 \u79FB\u9664 \u6E05\u7A7A \u6E05\u9664 \u91CD\u7F6E \u53D6\u6D88 \u9000\u51FA \u6CE8\u9500 \u64A4\u9500"
);
var COMMITS = anyOf(
  "submit save send confirm ok yes pay place_order publish unpublish approve reject accept decline archive restore complete finish done mark check duplicate copy add_to like heart thumbs vote upvote downvote star favou?rite bookmark follow subscribe x close dismiss minus export download print share moon sun theme",
  "\u63D0\u4EA4 \u4FDD\u5B58 \u53D1\u9001 \u786E\u5B9A \u786E\u8BA4 \u652F\u4ED8 \u53D1\u5E03 \u6279\u51C6 \u901A\u8FC7 \u62D2\u7EDD \u9A73\u56DE \u5F52\u6863 \u5B8C\u6210 \u52A0\u5165 \u6536\u85CF \u70B9\u8D5E \u5173\u95ED \u5BFC\u51FA \u4E0B\u8F7D \u6253\u5370"
);
var OPENS = anyOf(
  "new add create plus edit pencil pen view details? open manage settings more menu ellipsis book reserve apply start register log_in sign_in sign_up cart checkout write post compare history profile",
  "\u65B0\u5EFA \u65B0\u589E \u6DFB\u52A0 \u521B\u5EFA \u7F16\u8F91 \u4FEE\u6539 \u67E5\u770B \u8BE6\u60C5 \u7BA1\u7406 \u8BBE\u7F6E \u66F4\u591A \u9884\u8BA2 \u9884\u7EA6 \u7533\u8BF7 \u767B\u5F55 \u6CE8\u518C"
);
var ROLES = anyOf(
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
var MOST_MOVES_A_SCREEN = 40;
var MOST_ROLES = 3;
var MOST_DOORS = 3;
function movesOn(from, kinds) {
  const moves = [];
  for (const place of placesOf(from.state.root)) {
    const kind = kindOf(place, from.state);
    if (moves.length >= MOST_MOVES_A_SCREEN || kinds.has(kind) || !isWorthTrying(place, from)) continue;
    kinds.add(kind);
    const { node } = place;
    const on = describe(from.state, node.ref ?? "");
    const roles = node.field?.options?.filter((option) => option !== node.value).slice(0, MOST_ROLES);
    const actions = roles?.map((value) => ({ do: "select", on, value })) ?? [{ do: "click", on }];
    const isNavigation = node.role === "tab" || routeOfLink(place) !== void 0;
    const cost = costOf(place, isNavigation) + from.path.length * COST_OF_A_STEP;
    for (const action of actions) moves.push({ from, action, cost, row: rowOf(place, from), isNavigation });
  }
  return moves;
}
function isWorthTrying(place, { state, path }) {
  const { node, within } = place;
  const isOut = node.states?.some((flag) => ["disabled", "selected", "current", "new-tab", "expanded"].includes(flag));
  if (isOut || within === "status" || within === "alert") return false;
  if (node.role === "option" || node.role === "menuitemradio") return switchesRole(node.name, path.at(-1)?.on?.name);
  if (node.field?.options) return switchesRole(node.name, ...node.field.options);
  if (!PRESSED.includes(node.role) || node.field && node.field.type !== "select") return false;
  if (node.href !== void 0 && (!node.href.startsWith("/") || node.href === state.url || isAnchor(node.href))) {
    return node.href.startsWith("javascript:") && isSafe(place);
  }
  return isSafe(place);
}
function isAnchor(href) {
  return /#[^/!]/.test(href);
}
function costOf(place, isNavigation) {
  const { node, within } = place;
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
  const record = recordOf(place);
  if (route) return route + stageOf(record);
  const peers = ancestors.find((group) => group.node !== node)?.node.children?.filter(isRecord) ?? [];
  const isTitle = record?.name === node.name && (record !== node || peers.length > MOST_DOORS);
  const name = isTitle ? "*" : record && record !== node ? node.name.replace(record.name, "") : node.name;
  const isEverywhere = within !== void 0 && ["banner", "navigation", "contentinfo", "complementary"].includes(within);
  return [isEverywhere ? "" : routeOf(state.url), within, node.role, wordsOf(name) || name.replace(/\d/g, "")].join(
    "|"
  );
}
function stageOf(record) {
  const badges = record ? ownLeaves(record).filter(({ ref }) => !ref) : [];
  return badges.map(({ name }) => UNFINISHED.exec(fold(name))?.[1]).find(Boolean) ?? "";
}
function wordsOf(name) {
  return fold(phrasesOf(name).join(" ")).replace(/\d+/g, "");
}
function routeOfLink(place) {
  const { href } = place.node;
  if (!href?.startsWith("/") || href.endsWith("#")) return void 0;
  if (recordOf(place)) return routeOf(href).replace(/(?<=[^/#]\/)[^/]+$/, "*");
  return /\?\D*$/.test(href) ? href : routeOf(href);
}
function routeOf(url) {
  return url.replace(/\?[^#]*|#$/g, "").replace(/(?<=\/)[^/.]*\d[^/.]*(?=\/|$)/g, "*");
}
function featuresOf(state) {
  const weights = /* @__PURE__ */ new Map([[routeOf(state.url), 2]]);
  const visit = (node, record) => {
    if (isNotice(node)) return;
    const key = `${node.role} ${wordsOf(node.name)}`;
    if (fits(node, "fill") || node.role === "dialog" || node.role === "alertdialog") weights.set(key, 2);
    else if (node.role === "tabpanel") weights.set(key, 1);
    else if (!record && (node.ref || node.role === "heading") && !isRecord(node)) weights.set(key, 1);
    else if (record && node.role === "button" && !node.name.includes(record.name)) weights.set(key, 1);
    const several = (node.children ?? []).filter(isRecord).length > 1;
    for (const child of node.children ?? []) visit(child, several && isRecord(child) ? child : record);
  };
  visit(state.root, void 0);
  return [...weights].map(([key, weight]) => ({ key, weight }));
}

// src/page/lines.ts
var LINE_WIDTH = 200;
var LONGEST_TEXT = 600;
var MOST_OPTIONS = 20;
var SILENT_ROLES = /* @__PURE__ */ new Set(["page", "main", "list"]);
function layOut(node, depth = 0, group = "") {
  const inner = unwrap(node);
  if (!inner.children) return [{ depth, text: leafText(inner), group }];
  const children = inner.children.map((child) => withoutEcho(unwrap(child), inner));
  if (SILENT_ROLES.has(inner.role) && !inner.ref) return layOutAll(children, depth, group);
  const head = headOf(inner);
  const isFlat = children.every((child) => !child.children && (isRecord(inner) || !fits(child, "fill")));
  if (isFlat) {
    const text = `${head} ${children.map(leafText).join(" | ")}`;
    if (text.length <= LINE_WIDTH * 2) return [{ depth, text, group }];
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
    const text = leafText(node);
    const isField = fits(node, "fill");
    if (open && !isField && node.role !== "heading" && open.text.length + text.length < LINE_WIDTH) {
      open.text += ` | ${text}`;
    } else {
      const line = { depth, text, group };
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
function withoutEcho(node, group) {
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
  return [...node.role === "heading" ? ["#"] : [], clip(node.name, LONGEST_TEXT), ...notesOf(node)].join(" ");
}
function controlText(node) {
  return [
    node.via === "icon" && node.role === "button" ? "icon-button" : node.role,
    node.name && JSON.stringify(clip(node.name, LINE_WIDTH)),
    node.ref,
    node.href && clip(node.href, 80),
    node.value && `=${JSON.stringify(clip(node.value, LONGEST_TEXT))}`,
    ...notesOf(node)
  ].filter(Boolean).join(" ");
}
function notesOf(node) {
  const notes = [...node.field ? fieldNotes(node, node.field) : [], ...node.states ?? []];
  if (node.colour) notes.push(node.colour);
  return notes.length > 0 ? [`(${notes.join(", ")})`] : [];
}
function fieldNotes(node, field) {
  const { type, required, placeholder, options = [] } = field;
  const more = options.length > MOST_OPTIONS ? ` and ${options.length - MOST_OPTIONS} more` : "";
  const listed2 = options.slice(0, MOST_OPTIONS).map((option) => clip(option, 60));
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

// src/tester/explore/map.ts
var BUDGET = 14e3;
var LONGEST_TEXT2 = 70;
var MOST_TEXTS = 6;
var MOST_TITLES = 3;
var MOST_IN_A_ROW = 20;
function renderMap({ screens }) {
  const shown2 = /* @__PURE__ */ new Set();
  const sections = screens.map(({ path, state }) => {
    const steps = path.map(
      ({ on, value }) => `${on?.role} "${clip(on?.name ?? "", 40)}"${value ? ` = "${value}"` : ""}`
    );
    const lines = layOut(outline(state.root)).map(({ depth, text }) => " ".repeat(depth) + text);
    const fresh = lines.filter((line) => !shown2.has(line.trim()) || /^\s*(?:\w*box|spinbutton) /.test(line));
    for (const line of lines) shown2.add(line.trim());
    return [`## ${steps.join(" > ") || "Start page"} (${clip(state.url, 60)})`, ...fresh];
  });
  return shareBudget(sections).join("\n");
}
function shareBudget(sections) {
  const bySize = sections.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  let left = BUDGET;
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
  const bare = { role, name: clip(node.name, LONGEST_TEXT2), via, field, ...states?.length && { states } };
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
      const isDropped = child.role === "text" ? ++texts > MOST_TEXTS : isPicture || inARow > MOST_IN_A_ROW;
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
  const titles = others.slice(0, MOST_TITLES).map(({ name }) => JSON.stringify(clip(name, 30)));
  return [
    { role: "text", name: `(${others.length} more: ${titles.join(", ")}${others.length > MOST_TITLES ? ", \u2026" : ""})` }
  ];
}
function shapeOf(record) {
  const parts = [...walk(record)].slice(1);
  const controls = parts.filter((part) => part.ref && part.role !== "link" && !part.children);
  const names = controls.map(
    ({ role, name }) => fits({ role, name }, "check") ? role : stableName(name.replace(record.name, ""))
  );
  const isUnique = parts.length === 1 && parts[0]?.ref !== void 0 || parts.filter(isRecord).length > 1;
  return JSON.stringify([
    record.role,
    isUnique && record.name,
    [...new Set(names)].map((name) => name.replace(/\d/g, ""))
  ]);
}

// src/tester/explore.ts
var MOST_MOVES = 32;
var MOST_SCREENS = 18;
var MOST_DEPTH = 3;
var MOST_MISSES = 2;
async function explore(open, { signal }) {
  const guide = new Guide(open);
  try {
    const survey2 = new Survey(await guide.start());
    for (let count = 0; count < MOST_MOVES && survey2.screens.length < MOST_SCREENS; count++) {
      signal.throwIfAborted();
      const move = survey2.nextMove();
      if (!move) break;
      survey2.note(move, await guide.take(move));
    }
    return { screens: survey2.screens };
  } finally {
    await guide.close();
  }
}
var Survey = class {
  screens = [];
  #moves = [];
  #kinds = /* @__PURE__ */ new Set();
  #features = /* @__PURE__ */ new Set();
  #misses = /* @__PURE__ */ new Map();
  constructor(start) {
    this.#add([], start);
  }
  nextMove() {
    const move = this.#moves.sort((a, b) => a.cost - b.cost).shift();
    return move && (this.#misses.get(move.row) ?? 0) >= MOST_MISSES ? this.nextMove() : move;
  }
  note(move, state) {
    if (state && this.#isNew(state, move)) this.#add([...move.from.path, move.action], state);
    else this.#misses.set(move.row, (this.#misses.get(move.row) ?? 0) + 1);
  }
  /** One new button or heading may only be a toggle that flipped, unless a tab or the navigation led to it. */
  #isNew(state, move) {
    const fresh = featuresOf(state).filter(({ key }) => !this.#features.has(key));
    const weight = fresh.reduce((sum, feature) => sum + feature.weight, 0);
    const { on } = move.action;
    return weight >= (on?.role === "tab" || on?.within === "navigation" ? 1 : 2);
  }
  #add(path, state) {
    const screen = { path, state };
    this.screens.push(screen);
    for (const { key } of featuresOf(state)) this.#features.add(key);
    if (path.length < MOST_DEPTH) this.#moves.push(...movesOn(screen, this.#kinds));
  }
};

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
function normalizeDates(context, ...dates2) {
  const normalize = constructFrom.bind(
    null,
    context || dates2.find((date) => typeof date === "object")
  );
  return dates2.map(normalize);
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
      if (plan2) {
        components = this.expandDiscarded(components, plan2, options);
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
    const plan2 = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan2 ? plan2.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan2 ? plan2.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan2) {
      maxEditLength -= plan2.discard.discardedOld + plan2.discard.discardedNew;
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
  expandDiscarded(components, plan2, options) {
    const { prefixLen, discard } = plan2;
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

// src/page/render.ts
var MOST_CHARS = 9e3;
var MOST_SEARCH_CHARS = 4e3;
var MOST_EDITS = 400;
var MOST_REMOVALS = 6;
var MOST_RESTYLED = 8;
var LONGEST_TOAST = 300;
function renderPage(state, maxChars = MOST_CHARS) {
  const title = state.title && ` ${JSON.stringify(clip(state.title, 80))}`;
  const overlay = state.behind ? `, under this ${state.root.role}` : "";
  const lines = layOut(state.root).map(indented);
  return cutToSize(
    [`Page ${clip(state.url, 200)}${title}${overlay}`, ...lines.length > 0 ? lines : ["(blank)"]],
    maxChars
  );
}
function renderNodes(children) {
  return layOut({ role: "page", name: "", children }).map(indented).join("\n");
}
function indented({ depth, text }) {
  return " ".repeat(depth) + text;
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
  if (before.root.role !== after.root.role) return page;
  const edits = editsBetween(layOut(withoutToasts(before.root)), layOut(withoutToasts(after.root)));
  if (!edits) return page;
  const changes = [
    ...before.url === after.url ? [] : [`The address is now ${clip(after.url, 200)}`],
    ...before.title === after.title ? [] : [`The title is now ${JSON.stringify(clip(after.title, 80))}`],
    ...edits,
    ...restyled(before.root, after.root),
    ...changesBehind(before, after)
  ];
  if (changes.length === 0) return "No change.";
  const diff = ["Changes:", ...changes].join("\n");
  const isAnotherPage = before.url !== after.url && edits.length > MOST_REMOVALS;
  return diff.length < page.length && !isAnotherPage ? diff : page;
}
function withoutToasts(node) {
  const isToast = (child) => child.role === "status" && linesOf(child).join(" ").length <= LONGEST_TOAST && ![...walk(child)].some(({ ref, name, via }) => ref && !via && !/^(close|dismiss|×$|$)/i.test(name));
  return node.children ? { ...node, children: node.children.filter((child) => !isToast(child)).map(withoutToasts) } : node;
}
function editsBetween(before, after) {
  const parts = diffArrays(before, after, { comparator: (a, b) => a.text === b.text, maxEditLength: MOST_EDITS });
  if (!parts) return void 0;
  const edits = [];
  let group = "";
  let previous;
  for (const [index, { added, removed, value: lines }] of parts.entries()) {
    const isReplacement = parts[index - 1]?.removed;
    if (added && previous && !isReplacement) edits.push(`after: ${clip(previous.text, 50)}`);
    if (!removed) previous = lines.at(-1);
    if (!added && !removed) continue;
    const shown2 = removed ? lines.slice(0, MOST_REMOVALS) : lines;
    for (const line of shown2) {
      if (line.group !== group) edits.push(`in ${line.group || "the page"}:`);
      group = line.group;
      edits.push(added ? `now: ${line.text}` : `was: ${clip(line.text, 120)}`);
    }
    if (shown2.length < lines.length) edits.push(`was: ${plural(lines.length - shown2.length, "more line")}`);
  }
  return edits;
}
function restyled(before, after) {
  const earlier = looksOf(before);
  const changed = [...looksOf(after)].flatMap(
    ([text, look]) => look && earlier.has(text) && earlier.get(text) !== look ? [`restyled: ${clip(text, 80)}`] : []
  );
  const more = changed.length - MOST_RESTYLED;
  return more > 0 ? [...changed.slice(0, MOST_RESTYLED), `restyled: ${more} more`] : changed;
}
function looksOf(root) {
  const looks = /* @__PURE__ */ new Map();
  const counts = /* @__PURE__ */ new Map();
  for (const node of walk(root)) {
    const text = leafText(node);
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    looks.set(count === 1 ? text : `${text} (number ${count})`, node.look);
  }
  return looks;
}
function changesBehind({ behind: before }, { behind: after }) {
  const textOf2 = (root) => layOut(withoutToasts(root)).map(indented).join("\n");
  return before && after && textOf2(before) !== textOf2(after) ? ["The page behind changed too."] : [];
}
function searchPage(state, text) {
  const wanted = fold(text);
  const shows = (node) => [node.name, node.value, node.field?.placeholder, ...node.field?.options ?? []].some(
    (part) => part && fold(part).includes(wanted)
  );
  const holdsText = (node) => [...walk(node)].some(shows) || fold(linesOf(node).join(" ")).includes(wanted);
  const hits = smallest(state.root, (node) => (isRecord(node) || isNotice(node)) && holdsText(node));
  const inHits = new Set(hits.flatMap((hit) => [...walk(hit)]));
  const loose = smallest(state.root, shows).filter((node) => !inHits.has(node));
  const found = [...hits, ...loose];
  const quoted = JSON.stringify(clip(text, 80));
  if (found.length === 0) return `Nothing on the page holds ${quoted}.`;
  const lines = found.flatMap((node) => layOut(node)).map(indented);
  return cutToSize([`${plural(found.length, "match", "matches")} for ${quoted}:`, ...lines], MOST_SEARCH_CHARS);
}

// src/tester/views.ts
var MOST_EVENTS = 6;
function eventsText(events) {
  const lines = new Set(events.map(({ kind, text }) => `${kind} "${clip(text, 240)}"`));
  return [...lines].slice(0, MOST_EVENTS).join("; ");
}
function timeOf(now) {
  return `The app's time is ${format(new Date(now), "EEEE yyyy-MM-dd HH:00")}.`;
}
function sceneOf(history, maxChars) {
  const { state, events } = lastOf(history);
  return [renderPage(state, maxChars), ...events.length > 0 ? [`Just before: ${eventsText(events)}`] : []].join("\n");
}

// src/tester/live/brief.ts
function briefOf(now, { settings, secrets }) {
  const users = Object.entries(settings.users).map(([name, { about: about2, login = [] }]) => {
    const fields = login.flatMap((step) => "fill" in step ? [`${step.fill}: ${step.value}`] : []);
    const facts = [about2, ...fields].filter(Boolean).join(", ");
    return facts ? `${name} (${facts})` : name;
  });
  return [
    timeOf(now),
    users.length > 0 ? `Users: ${[...users, NOBODY].join("; ")}.` : "",
    secrets.names.length > 0 ? `Secrets: ${secrets.names.map((name) => `{{secret:${name}}}`).join(", ")}.` : ""
  ].filter(Boolean);
}

// schemas/reply-confirm.schema.json
var reply_confirm_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "confirm",
  description: "The model's review of a Fail that reproduces.",
  type: "object",
  properties: {
    reason: {
      type: "string"
    },
    shown: {
      type: "boolean"
    },
    demand: {
      enum: ["stated", "essential", "customary", "invented"]
    }
  },
  required: ["reason", "shown", "demand"],
  additionalProperties: false
};

// src/tester/live/confirm.ts
var SPEC_CHARS = 6e3;
var REPORTED = {
  precision: ["stated", "essential"],
  balanced: ["stated", "essential", "customary"]
};
async function confirm(accusation, model, setup) {
  const { lean } = setup.settings;
  if (lean === "recall") return { outcome: "upheld", reason: "It reproduces." };
  const { check, spec, steps, observed, scene } = accusation;
  const { kind, quote, ref } = check.source;
  const rule = rulesOf(setup).find(({ id }) => id === ref)?.text;
  const lines = [
    `Spec:
${clip(spec.text.trim(), SPEC_CHARS)}
`,
    `Check: ${check.text}`,
    quote && `${kind === "knowledge" ? "The team's note" : "It belongs to"}: ${quote}`,
    rule && `The team tests by the rule: ${rule}`,
    ...steps.map((step, index) => `${index + 1}. ${proseOf(step)}`),
    `Observed: ${observed}
`,
    scene
  ];
  const { value } = await model.ask({
    stage: "confirm",
    schema: reply_confirm_schema_default,
    messages: [
      { role: "system", content: CONFIRM },
      { role: "user", content: lines.filter(Boolean).join("\n") }
    ]
  });
  const demanded = kind === "oracle" || REPORTED[lean].includes(value.demand);
  return { outcome: !value.shown ? "unproven" : demanded ? "upheld" : "undemanded", reason: value.reason };
}

// src/tester/values.ts
import { randomInt } from "node:crypto";
var PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
var UNIQUE_WORD = /qz[a-j][a-z]{6}/i;
var SENTENCE = "A long text that goes on and on. ";
var Values = class {
  constructor(secrets) {
    this.secrets = secrets;
  }
  secrets;
  #words = /* @__PURE__ */ new Map();
  /** The text to give to the page. */
  fill(template) {
    return template.replace(PLACEHOLDER, (whole, name) => this.#valueOf(name) ?? whole);
  }
  /** Puts the placeholders back in text from the page, so that neither model nor recording holds a drawn word. */
  mask(text) {
    let masked = text;
    for (const [name, word] of this.#words)
      masked = masked.replace(new RegExp(escapeRegExp(word), "gi"), `{{${name}}}`);
    return masked;
  }
  #valueOf(name) {
    if (name.startsWith("secret:")) return this.#secret(name.slice("secret:".length));
    const word = this.#words.get(name) ?? draw(name);
    if (word !== void 0) this.#words.set(name, word);
    return word;
  }
  #secret(name) {
    const value = this.secrets.get(name);
    if (value !== void 0) return value;
    throw new StepError(
      "unsupported",
      `No secret is named ${name}. Known: ${this.secrets.names.join(", ") || "none"}.`
    );
  }
};
function draw(name) {
  const [, kind, number = ""] = /^(unique|digits|chars)(\d{0,4})$/.exec(name) ?? [];
  const count = Number(number);
  if (kind === "unique" && count <= 9) return uniqueWord(count);
  if (kind === "digits" && count >= 4) return `7${pick("0123456789", count - 1)}`;
  if (kind === "chars" && count >= 10) return `${`${uniqueWord(0)} `.padEnd(count, SENTENCE).slice(0, -1)}x`;
  return void 0;
}
function uniqueWord(index) {
  return `Qz${"abcdefghij"[index]}${pick("bcdfghjkmnpstvwx", 6)}`;
}
function pick(alphabet, length) {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}

// src/tester/probes/words.ts
function anyOf2(words, chinese) {
  const latin = words.replaceAll(" ", "|").replaceAll("_", "[ _-]?");
  const pattern = new RegExp(`\\b(?:${latin})s?\\b|${chinese.replaceAll(" ", "|")}`);
  return (text) => pattern.test(fold(text));
}
var isChinese = (text) => new RegExp("\\p{Script=Han}", "u").test(text);
var does = {
  commit: anyOf2(
    "save create submit send post publish book reserve register sign_up confirm record schedule assign apply place_order pay complete finish done invite log(?!_(?:in|out))",
    "\u4FDD\u5B58 \u521B\u5EFA \u63D0\u4EA4 \u53D1\u9001 \u53D1\u5E03 \u9884\u8BA2 \u9884\u7EA6 \u6CE8\u518C \u786E\u8BA4 \u786E\u5B9A \u767B\u8BB0 \u7533\u8BF7 \u652F\u4ED8 \u5B8C\u6210"
  ),
  add: anyOf2("add plus", "\u6DFB\u52A0 \u65B0\u589E \u589E\u52A0"),
  advance: anyOf2(
    "next(?!_(?:page|week|month|day|slide)) continue proceed check_?out to_cart",
    "\u4E0B\u4E00\u6B65 \u7EE7\u7EED \u7ED3\u7B97 \u52A0\u5165\u8D2D\u7269\u8F66"
  ),
  look: anyOf2("search find filter show sort go preview calculate compare", "\u641C\u7D22 \u67E5\u627E \u67E5\u8BE2 \u7B5B\u9009 \u663E\u793A \u9884\u89C8"),
  retreat: anyOf2("back previous cancel close x reset clear", "\u8FD4\u56DE \u4E0A\u4E00\u6B65 \u53D6\u6D88 \u5173\u95ED \u91CD\u7F6E \u6E05\u7A7A"),
  remove: anyOf2("delete remove trash\\d?", "\u5220\u9664 \u79FB\u9664"),
  cancel: anyOf2("cancel x", "\u53D6\u6D88"),
  destroy: anyOf2(
    "delete remove trash\\d? destroy erase wipe revoke deactivate disable ban reset merge transfer withdraw refund close_account log_out sign_out",
    "\u5220\u9664 \u79FB\u9664 \u6E05\u7A7A \u91CD\u7F6E \u6CE8\u9500 \u9000\u51FA \u5408\u5E76 \u8F6C\u8D26 \u63D0\u73B0 \u9000\u6B3E"
  ),
  edit: anyOf2("edit update rename change pencil pen setting profile preference", "\u7F16\u8F91 \u4FEE\u6539 \u66F4\u65B0 \u8BBE\u7F6E \u8D44\u6599"),
  signIn: anyOf2("log_in sign_in", "\u767B\u5F55"),
  signUp: anyOf2("register sign_up create_(?:an_)?account", "\u6CE8\u518C"),
  export: anyOf2("export download", "\u5BFC\u51FA \u4E0B\u8F7D"),
  /** A correct button of this kind can do nothing that shows: it is at its limit, or works outside the page. */
  nothingAtTimes: anyOf2(
    "all any today now home top scroll prev previous next first last left right up down zoom fit center centre undo redo refresh reload retry sync rotate search filter sort apply play pause mute volume fullscreen maximize print share upload import browse choose attach paperclip camera photo image mic call phone e_mail mail locat\\w+ bold italic underline minus grip\\w* drag",
    "\u5168\u90E8 \u4ECA\u5929 \u9996\u9875 \u9876\u90E8 \u4E0A\u4E00 \u4E0B\u4E00 \u5237\u65B0 \u641C\u7D22 \u67E5\u8BE2 \u7B5B\u9009 \u6392\u5E8F \u64AD\u653E \u6682\u505C \u5168\u5C4F \u6253\u5370 \u5206\u4EAB \u4E0A\u4F20 \u5BFC\u5165 \u9009\u62E9 \u64A4\u9500"
  )
};
var holds = {
  query: anyOf2("search filter sort find", "\u641C\u7D22 \u7B5B\u9009 \u6392\u5E8F \u67E5\u627E"),
  email: anyOf2("e_mail", "\u90AE\u7BB1 \u7535\u5B50\u90AE\u4EF6"),
  phone: anyOf2("(?:tele)?phone mobile tel", "\u7535\u8BDD \u624B\u673A"),
  url: anyOf2("url website link", "\u7F51\u5740 \u94FE\u63A5"),
  card: anyOf2("card_(?:number|no)", "\u5361\u53F7"),
  cardExpiry: anyOf2("mm_/_yy", "\u6708/\u5E74"),
  cardCode: anyOf2("cvv cvc security_code", "\u5B89\u5168\u7801"),
  postcode: anyOf2("zip post(?:al)?_code", "\u90AE\u7F16"),
  date: anyOf2("date deadline birthday", "\u65E5\u671F"),
  amount: anyOf2(
    "price cost fee rate salary budget amount quantity qty stock capacity duration hour minute age weight seat guest attendee people page estimate copies serving bedroom",
    "\u4EF7\u683C \u5355\u4EF7 \u91D1\u989D \u8D39\u7528 \u9884\u7B97 \u6570\u91CF \u5E93\u5B58 \u4EBA\u6570 \u518C\u6570 \u65F6\u957F \u5E74\u9F84"
  ),
  signed: anyOf2("adjust\\w* change balance offset difference variance", "\u8C03\u6574 \u4F59\u989D \u5DEE"),
  start: anyOf2("start\\w* from begin\\w* check_in min(?:imum)?", "\u5F00\u59CB \u8D77\u59CB \u5165\u4F4F \u6700\u4F4E \u6700\u5C0F"),
  end: anyOf2("end\\w* to until finish check_out max(?:imum)?", "\u7ED3\u675F \u622A\u6B62 \u9000\u623F \u6700\u9AD8 \u6700\u5927"),
  name: anyOf2("name", "\u540D\u79F0"),
  title: anyOf2("name title subject", "\u540D \u6807\u9898 \u4E3B\u9898"),
  person: anyOf2(
    "(?:full|first|last|your|given|family|display|author|contact|customer|client|patient|guest|employee|holder)_name name_on_card john jane",
    "\u59D3\u540D"
  ),
  optional: anyOf2("optional", "\u9009\u586B \u53EF\u9009"),
  consent: anyOf2("agree accept terms consent", "\u540C\u610F"),
  prompt: anyOf2("select choose pick none", "\u8BF7\u9009\u62E9"),
  plannedDay: anyOf2(
    "due deadline target check_in departure appointment delivery pick_?up preferred expir\\w+",
    "\u622A\u6B62 \u5E94\u8FD8 \u5230\u671F \u9884\u7EA6 \u5165\u4F4F \u51FA\u53D1"
  ),
  pastDay: anyOf2("birth\\w* dob completion completed purchased? paid received incident", "\u51FA\u751F \u5B8C\u6210\u65E5\u671F \u8D2D\u4E70")
};
var about = {
  booking: anyOf2(
    "book(?:ing)?(?=$|_(?:a|an|now|room|table|appointment)) booking reserve reservation appointment",
    "\u9884\u8BA2 \u9884\u7EA6"
  ),
  plan: anyOf2("schedule upcoming shift", "\u5B89\u6392 \u6392\u73ED"),
  spending: anyOf2("transaction expense reimbursement receipt", "\u4EA4\u6613 \u652F\u51FA \u62A5\u9500 \u8BB0\u8D26"),
  notYet: anyOf2("planned pending scheduled forecast upcoming expected", "\u8BA1\u5212 \u5F85"),
  done: anyOf2("paid completed received settled", "\u5DF2\u4ED8 \u5DF2\u652F\u4ED8 \u5DF2\u5B8C\u6210"),
  application: anyOf2("apply application register registration sign_up enrol+ rsvp", "\u7533\u8BF7 \u62A5\u540D \u6CE8\u518C"),
  label: anyOf2("tag label category option criterion criteria skill group folder", "\u6807\u7B7E \u5206\u7C7B \u9009\u9879"),
  posting: anyOf2("thread discussion post review", "\u5E16 \u8BC4\u4EF7"),
  star: anyOf2("star", "\u661F")
};
var says = {
  refusal: anyOf2(
    "error invalid required must cannot can't couldn't could_not unable failed please(?!_(?:wait|check_your_(?:e_mail|inbox)|allow|note|arrive)) already duplicate conflict\\w* overlap\\w* missing incorrect wrong not_(?:valid|allowed|available) at_least too_(?:short|long|many) enter_an? warning",
    "\u9519\u8BEF \u65E0\u6548 \u5931\u8D25 \u5FC5\u987B \u4E0D\u80FD \u4E0D\u53EF \u65E0\u6CD5 \u5FC5\u586B \u8BF7\u8F93\u5165 \u8BF7\u586B\u5199 \u8BF7\u9009\u62E9 \u5DF2\u5B58\u5728 \u91CD\u590D \u51B2\u7A81 \u4E0D\u6B63\u786E \u4E0D\u5F97"
  ),
  success: anyOf2(
    "success\\w* saved created added submitted sent posted published booked confirmed reserved recorded scheduled thank",
    "\u6210\u529F \u5DF2\u4FDD\u5B58 \u5DF2\u6DFB\u52A0 \u5DF2\u521B\u5EFA \u5DF2\u63D0\u4EA4 \u5DF2\u53D1\u9001 \u5DF2\u53D1\u5E03 \u611F\u8C22"
  ),
  standIn: anyOf2("untitled unnamed anonymous", "\u672A\u547D\u540D \u65E0\u6807\u9898 \u533F\u540D"),
  undo: anyOf2("undo restore", "\u64A4\u9500 \u6062\u590D"),
  notFound: anyOf2(
    "(?<=^|error_)404(?=$|\\W+(?:page|not|error)) (?<=^|page_)not_found cannot_get",
    "\u9875\u9762\u4E0D\u5B58\u5728 \u627E\u4E0D\u5230\u9875\u9762 \u9875\u9762\u672A\u627E\u5230"
  )
};

// src/tester/probes/fields.ts
var FORMATS = ["email", "phone", "url", "card", "cardExpiry", "cardCode", "postcode"];
var KINDS_BY_TYPE = {
  email: "email",
  tel: "phone",
  url: "url",
  number: "number",
  date: "date",
  month: "date",
  "datetime-local": "date",
  time: "time",
  select: "choice",
  password: "password",
  textarea: "prose",
  editable: "prose"
};
var CLOCK_TIME = /^\d{1,2}:\d\d(?: ?[ap]m)?$/i;
var OPENS_CALENDAR = /^(?:pick|select|choose) (?:a |the )?(?:\w+ )?date$|^选择日期$|^[a-z]+ \d\d?(?:st|nd|rd|th)?, \d{4}$|^date$/i;
function inputOf(node) {
  const label = stableName(node.name).replace(/(?:\.{3}|…)$/, "");
  if (!node.ref || node.states?.some((state) => state === "disabled" || state === "readonly")) return void 0;
  if (node.role === "button" && OPENS_CALENDAR.test(label)) return { node, kind: "date", label: "Date" };
  const kind = node.field && kindOf2(node.field.type, node.name, node.field.placeholder ?? "");
  if (!kind || holds.query(node.name) || /^search/i.test(node.field?.placeholder ?? "")) return void 0;
  return { node, kind: kind === "choice" && CLOCK_TIME.test(node.field?.options?.[1] ?? "") ? "time" : kind, label };
}
function kindOf2(type, name, placeholder) {
  if (type !== "text") return KINDS_BY_TYPE[type];
  const [format2, other] = FORMATS.filter(
    (kind) => holds[kind](kind === "cardExpiry" ? `${name} ${placeholder}` : name)
  );
  if (format2 && !other && !holds.title(name)) return format2;
  return holds.date(name) ? "date" : "text";
}
function isRequired({ node }) {
  return node.field?.required === true || /[*＊]|required|必填/i.test(node.name);
}
function directionOf({ label }, subject, inputs) {
  const [ahead, behind] = [holds.plannedDay(label), holds.pastDay(label)];
  if (ahead || behind) return ahead === behind ? void 0 : ahead ? "ahead" : "behind";
  if (about.booking(subject) || about.plan(subject)) return "ahead";
  const isPlanned = inputs.some(({ kind, node }) => kind === "choice" && about.notYet(node.value ?? ""));
  return about.spending(subject) && !isPlanned ? "behind" : void 0;
}
function takesDistantDays({ node }) {
  return node.field !== void 0 && node.field.max === void 0;
}
function verbOf({ node, kind }) {
  if (node.field?.type === "select") return "select";
  return kind === "date" ? "pickDate" : "fill";
}
function validValue(input, filling) {
  const { node, kind, label } = input;
  if (kind === "date") return validDay(input, filling);
  if (node.field?.type === "select") return validOption(input);
  if (kind === "time") return node.value ? void 0 : holds.end(label) ? "11:00" : "10:00";
  if (kind === "number") return Number(node.value) > 0 ? void 0 : validNumber(input);
  if (node.value && input !== filling.key) return void 0;
  const word = input === filling.key ? "{{unique}}" : "{{unique2}}";
  const digits = /(\d\d?) ?(?:位数字|-?digit)/i.exec(`${label} ${node.field?.placeholder}`)?.[1];
  if (digits && Number(digits) >= 4 && kind === "text") return `{{digits${digits}}}`;
  const room = node.field?.maxLength ?? Number.POSITIVE_INFINITY;
  const values = {
    email: "{{unique3}}@example.com",
    phone: isChinese(label) ? "13{{digits9}}" : "202555{{digits4}}",
    url: "https://example.com/{{unique3}}",
    card: "4242424242424242",
    cardExpiry: "12/39",
    cardCode: "123",
    postcode: isChinese(label) ? "100000" : "10001",
    password: "Pw7!{{unique4}}",
    prose: room < 70 ? word : `Sample text ${word}, written to see that this form takes an entry.`
  };
  return values[kind] ?? (room < 16 || /user ?name|code|slug|用户名/i.test(label) ? word : `Sample ${word}`);
}
function validDay(input, { subject, inputs, soon }) {
  const direction = directionOf(input, subject, inputs);
  const isEnd = holds.end(input.label);
  if (/birth|dob|出生/i.test(input.label)) return "1990-05-15";
  if (direction === "behind" || !direction && !isEnd && !holds.start(input.label)) {
    return input.node.value ? void 0 : "{{date}}";
  }
  if (soon || !takesDistantDays(input)) return isEnd ? "{{date+3}}" : "{{date+1}}";
  return isEnd ? "{{freeDate+1}}" : "{{freeDate}}";
}
function validOption({ node, label, kind }) {
  if (node.value && !holds.prompt(node.value) && !/^-+/.test(node.value)) return void 0;
  const options = node.field?.options?.filter((option) => !holds.prompt(option) && !/^-+/.test(option));
  return options?.[kind === "time" && holds.end(label) ? 1 : 0];
}
function validNumber({ node, label }) {
  const { min = "0", max = "Infinity", placeholder } = node.field ?? {};
  const usual = Number(placeholder) > 0 ? Number(placeholder) : holds.end(label) ? 4 : 2;
  return String(Math.min(Math.max(usual, Number(min)), Number(max)));
}

// src/tester/probes/forms.ts
var BOXES = ["form", "dialog", "alertdialog"];
function formsOn({ root }) {
  const buttons = placesOf(root).filter(({ node }) => sends(node));
  const forms = buttons.flatMap((place) => {
    const form = formOf(place, buttons);
    const record = recordOf(place);
    const isApart = record && !BOXES.includes(form.scope.role) && ![...walk(record)].some(inputOf);
    const isStep = does.advance(place.node.name) && buttons.filter(({ node }) => does.advance(node.name)).length === 1;
    return isApart && !isStep ? [] : [form];
  });
  return forms.flatMap((form) => {
    const { inputs, button, scope } = form;
    const [first] = inputs;
    if (!first)
      return does.advance(button.name) || BOXES.includes(scope.role) && does.commit(button.name) ? [form] : [];
    const rivals = forms.filter((rival) => rival.inputs[0]?.node === first.node);
    if ((rivals.findLast((rival) => !does.add(rival.button.name)) ?? rivals.at(-1)) !== form) return [];
    const takesThem = (rival) => rival !== form && does.add(rival.button.name) && rival.inputs.length === inputs.length;
    return [{ ...form, skipsFields: does.advance(button.name) && rivals.some(takesThem) }];
  });
}
function sends({ role, name, states, children }) {
  if (role !== "button" || children || does.destroy(name) || does.look(name)) return false;
  if (does.retreat(name) || name.length > 40) return false;
  return states?.includes("submit") === true || [does.commit, does.add, does.advance, does.signIn].some((it) => it(name));
}
function formOf({ node: button, ancestors }, buttons) {
  const groups = ancestors.map(({ node }) => node);
  const isAdder = does.add(button.name) && !button.states?.includes("submit");
  const box = groups.find(({ role }) => BOXES.includes(role));
  const before = (group) => {
    const nodes2 = [...walk(group)];
    return nodes2.slice(0, nodes2.indexOf(button));
  };
  const nearest = groups.find((group) => group === box || before(group).some(inputOf));
  const isLast = (group) => [...walk(group)].findLast(sends) === button;
  const scope = (box && (!isAdder || isLast(box)) ? box : nearest) ?? groups.at(-1) ?? button;
  const nodes = before(scope);
  const isWhole = scope === box && (!isAdder || isLast(box));
  const ends = (node) => {
    if (isAdder && node.role === "button" && does.destroy(node.name)) return true;
    const isSender = buttons.some((place) => place.node === node);
    return !isWhole && (isAdder ? isSender || node.role === "heading" : isSender && does.commit(node.name));
  };
  const own = nodes.slice(nodes.findLastIndex(ends) + 1);
  const inputs = own.flatMap((node) => inputOf(node) ?? []);
  return { button, scope, inputs, title: titleOf(groups, inputs[0]?.node ?? button) ?? stableName(button.name) };
}
function titleOf(groups, first) {
  const dialog = groups.find(({ role }) => role === "dialog");
  const nodes = [...walk(dialog ?? groups.at(-1) ?? first)];
  const headings = nodes.slice(0, nodes.indexOf(first)).filter(({ role }) => role === "heading");
  const title = dialog ? dialog.name || headings[0]?.name : headings.at(-1)?.name;
  const [lasting] = phrasesOf(title ?? "");
  return lasting && clip(lasting, 60);
}
function makesNew(form, opener = "") {
  const { title, button, inputs, scope } = form;
  if (isEditor(form, opener)) return false;
  if (inputs.some(({ kind }) => kind === "password")) return does.signUp(button.name);
  if (inputs.some(({ kind }) => kind !== "choice") || inputs.length > 0 && BOXES.includes(scope.role)) return true;
  const waits = button.states?.includes("disabled") === true;
  return waits && (does.advance(button.name) || about.booking(`${title} | ${button.name}`));
}
function isEditor({ title, button, inputs }, opener) {
  const texts = inputs.filter(({ kind }) => kind === "text" || kind === "prose");
  if (does.add(button.name) && texts.every(({ node }) => !node.value)) return false;
  const isFilled = texts.length > 0 && texts[0]?.node.value !== "" && texts.every(({ node, kind }) => node.value || kind === "prose");
  const isRow = does.add(button.name) && !button.states?.includes("submit") && !!texts[0]?.node.value;
  return does.edit(`${title} ${button.name} ${opener}`) || isRow || isFilled && /save|保存/i.test(button.name);
}

// src/tester/probes/response.ts
var LONGEST_MESSAGE = 160;
var MOST_NEW_LINES = 6;
function negated({ not, ...expectation }) {
  return not ? expectation : { ...expectation, not: true };
}
function newLines(history, linesOn = ({ root }) => linesOf(root)) {
  const before = history.at(-2)?.state;
  const old = new Set([before?.root, before?.behind].flatMap((layer) => layer ? linesOf(layer) : []));
  return linesOn(lastOf(history).state).filter((line) => !old.has(line) && line.length <= LONGEST_MESSAGE);
}
function spoken(history) {
  return lastOf(history).events.flatMap(({ kind, text }) => kind === "notice" || kind === "dialog" ? [text] : []);
}
function objected(history) {
  const { state, events, refused } = lastOf(history);
  const lines = newLines(history);
  const messages = [...spoken(history), ...lines.length <= MOST_NEW_LINES ? lines : []];
  return refused !== void 0 || events.some(({ kind, text }) => kind === "validation" || kind === "request" && !text.startsWith("GET")) || [...walk(state.root)].some(({ states }) => states?.includes("invalid")) || messages.some(
    (text) => says.refusal(text) && !says.success(text.replace(/(?:already|not|n't)(?: be(?:en)?)? \w+|be \w+/gi, ""))
  );
}
function signsOf({ history }, { button, inputs }) {
  if (objected(history)) return [];
  const { events } = lastOf(history);
  const announced = events.filter(({ kind, text }) => (kind === "notice" || kind === "dialog") && says.success(text)).map(({ kind, text }) => ({ expect: "event", value: kind, values: [gistOf(text)] }));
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
var NO_CRASH = { expect: "event", not: true, value: "crash" };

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
  return events.filter(({ kind }) => kind !== "console").map(({ kind, text }) => `${kind} ${text}`);
}

// src/tester/expect/failure.ts
function failureOf(expectation, history, days) {
  const moment = lastOf(history);
  const before = history.at(-2);
  const old = new Set(before ? factsOf(before.state.root) : []);
  const facts = expectation.expect === "control" ? [...walk(ownContent(moment.state.root))].filter(({ ref }) => ref).map(({ name }) => name) : [...factsOf(moment.state.root).filter((fact) => !old.has(fact)), ...eventsOf(moment)];
  const undated = facts.map((fact) => days.steady(fact, true).replace(/\{\{\w*date[^{}]*\}\}/gi, "{{date}}"));
  return digestsOf(readingsOf(history).map((read) => [...new Set(undated.map(read))].sort()));
}
function factsOf(node) {
  return [...walk(ownContent(node))].map(({ name, value = "", states = [], colour = [] }) => [name, value, states, colour].flat().join(" ").trim()).filter((fact) => fact !== "");
}

// src/tester/steps.ts
function fingerprintOf(steps) {
  return digest(
    steps.map(
      (step) => isAction(step) ? [step.do, step.value, step.dismiss] : [step.expect, step.not, step.in, step.value, step.values, step.n]
    )
  );
}
function basisOf(steps) {
  const expectations = steps.filter((step) => !isAction(step));
  const judged = expectations.length === 0 || expectations.some((step) => "answer" in step);
  return judged ? "judged" : "asserted";
}
function mapTexts(step, change) {
  const copy = { ...step };
  if (copy.on) copy.on = mapTarget(copy.on, change);
  if (copy.value !== void 0) copy.value = change(copy.value);
  if (isAction(copy)) {
    if (copy.to) copy.to = mapTarget(copy.to, change);
    return copy;
  }
  if (copy.in !== void 0) copy.in = change(copy.in);
  if (copy.values) copy.values = copy.values.map(change);
  return copy;
}
function mapTarget(target, change) {
  return { ...target, name: change(target.name), ...target.near !== void 0 && { near: change(target.near) } };
}

// src/tester/run/result.ts
function listed({ id, text, class: kind, source, expected }) {
  return { id, text, verdict: null, class: kind, source, expected };
}
function resultOf(check, trial2, origin) {
  const { verdict, steps, heals, observed, files } = trial2;
  return {
    ...listed(check),
    verdict,
    ...observed && { observed },
    steps: steps.map(proseOf),
    fingerprint: fingerprintOf(steps),
    basis: basisOf(steps),
    origin,
    ...heals.length > 0 && healedBy(heals),
    ...files
  };
}
function healedBy(heals) {
  return { origin: "healed", why: "A control was renamed.", heals: heals.toSorted((a, b) => a.step - b.step) };
}
function recorded(check, steps, failure) {
  const recording = {
    fingerprint: fingerprintOf(steps),
    verdict: failure ? "fail" : "pass",
    ...failure,
    steps
  };
  return { ...unrecorded(check), recording };
}
function unrecorded({ recording: _recording, blocked: _blocked, ...check }) {
  return check;
}

// src/tester/probes/trail.ts
var SCENE_CHARS = 4e3;
var Trail = class {
  constructor(attempt, survey2, user) {
    this.attempt = attempt;
    this.survey = survey2;
    this.user = user;
  }
  attempt;
  survey;
  user;
  steps = [];
  get state() {
    return this.attempt.state;
  }
  /** The step that would do this to a control of the present page. */
  stepFor(kind, node, value) {
    return { do: kind, ...this.attempt.record(node.ref ?? ""), ...value !== void 0 && { value } };
  }
  async take(...actions) {
    for (const action of actions) {
      await actOnceThere(this.attempt, action);
      this.steps.push(action);
    }
  }
  click(node) {
    return this.take(this.stepFor("click", node));
  }
  /** Takes a path of the map, and names each control as a recording must. */
  async follow(path) {
    for (const action of path) {
      const node = action.on && this.attempt.find(action.on);
      await this.take(node ? this.stepFor(action.do, node, action.value) : action);
    }
  }
  /** A Pass, unless the expectation does not hold now. */
  passed(claim, expectation, steps = this.steps) {
    const check = this.attempt.check(expectation).holds && this.#check(claim);
    return check ? [{ check: recorded(check, [...this.survey.entry, ...steps, expectation]) }] : [];
  }
  /** A Fail, unless the expectation holds now. */
  failed(claim, expectation) {
    const { history, days } = this.attempt;
    const check = !this.attempt.check(expectation).holds && this.#check(claim);
    if (!check) return [];
    const failure = { observed: claim.observed, page: failureOf(expectation, history, days) };
    const steps = [...this.survey.entry, ...this.steps, expectation];
    return [{ check: recorded(check, steps, failure), scene: sceneOf(history, SCENE_CHARS) }];
  }
  #check({ rule, text }) {
    const kind = this.survey.rules.get(rule)?.class;
    return kind && {
      id: `p-${digest(fold(text)).slice(0, 6)}`,
      text,
      class: kind,
      expected: text,
      source: { kind: "probe", ref: rule },
      ...this.user !== (this.survey.spec.user ?? NOBODY) && { user: this.user }
    };
  }
};
async function actOnceThere(attempt, action) {
  const { on } = action;
  if (on) await attempt.until(() => attempt.find(on) !== void 0);
  await attempt.act(action);
}
function enter({ entry }, attempt) {
  return attempt.session.writing(async () => {
    for (const action of entry) await actOnceThere(attempt, action);
  });
}
function onTrail(survey2, start, work) {
  const { bench, spec } = survey2;
  const walk2 = async (attempt) => {
    await enter(survey2, attempt);
    return work(new Trail(attempt, survey2, start.user));
  };
  return bench.schedule(false, () => orNothing(bench.attempt({ path: spec.start, ...start }, walk2)));
}
async function orNothing(work) {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StepError) return [];
    throw error;
  }
}
async function gather(work) {
  await Promise.allSettled(work);
  return (await Promise.all(work)).flat();
}

// src/tester/probes/pages.ts
var MOST_OF_A_KIND = 2;
var MOST_LINES_OF_AN_ERROR = 30;
var FLAWS = [
  {
    rule: "no-dead-controls",
    shows: isBlank,
    report: (trail, { say }) => crashed(trail.attempt.history) ? trail.failed(say("survives", openerOf(trail)), NO_CRASH) : []
  },
  {
    rule: "navigation",
    shows: (state) => notFoundOn(state) !== void 0,
    report(trail, { say }) {
      const line = notFoundOn(trail.state);
      const wasBlocked = lastOf(trail.attempt.history).events.some(({ kind }) => kind === "blocked");
      if (!line || wasBlocked) return [];
      return trail.failed(say("leads", openerOf(trail), line), { expect: "text", not: true, value: line });
    }
  },
  {
    rule: "legible",
    shows: (state) => brokenOn(state) !== void 0,
    report(trail, { say }) {
      const media = brokenOn(trail.state);
      const claim = media && say("loads", pageName(trail.state), media.name || media.role);
      return claim ? trail.failed(claim, { expect: "flaw", not: true, value: "broken" }) : [];
    }
  },
  {
    rule: "legible",
    shows: (state) => faintOn(state) !== void 0,
    report(trail, { say }) {
      const text = faintOn(trail.state);
      const claim = text && say("contrast", pageName(trail.state), clip(text.name, 60));
      return claim ? trail.failed(claim, { expect: "flaw", not: true, value: "low-contrast" }) : [];
    }
  },
  {
    rule: "legible",
    shows: (state) => squeezedOn(state) !== void 0,
    report(trail, { say }) {
      const field = squeezedOn(trail.state);
      if (!field?.ref) return [];
      const expectation = {
        expect: "flaw",
        not: true,
        ...trail.attempt.record(field.ref),
        value: "clipped"
      };
      return trail.failed(say("readable", pageName(trail.state), field.value ?? ""), expectation);
    }
  }
];
function probePages(survey2, visits) {
  const flaws = FLAWS.filter(({ rule }) => survey2.rules.has(rule));
  return gather(
    flaws.flatMap(
      ({ shows, report }) => visits.filter(({ screen }) => shows(screen.state)).slice(0, MOST_OF_A_KIND).map(
        ({ user, screen }) => onTrail(survey2, { user }, async (trail) => {
          await trail.follow(screen.path);
          return report(trail, survey2);
        })
      )
    )
  );
}
function pageName({ root, title, url }) {
  const main = [...walk(root)].find(({ role }) => role === "main") ?? root;
  const heading = [...walk(main)].find(({ role, name }) => role === "heading" && name);
  return clip(phrasesOf(heading?.name || title)[0] ?? url, 60);
}
function openerOf({ steps, state }) {
  return clip(steps.at(-1)?.on?.name || state.url, 60);
}
function notFoundOn({ root }) {
  const lines = linesOf(root);
  const headings = [...walk(root)].flatMap(({ role, name }) => role === "heading" ? [name] : []);
  const isError = (line) => line.length <= 40 && says.notFound(line);
  return lines.length > MOST_LINES_OF_AN_ERROR ? void 0 : (lines.length <= 2 ? lines : headings).find(isError);
}
function brokenOn({ root }) {
  return [...walk(root)].find(({ states }) => states?.includes("broken"));
}
function faintOn({ root }) {
  const isSentence = (text) => new RegExp("(?:\\p{L}+\\s+){2}\\p{L}|\\p{Script=Han}{5}", "u").test(text);
  return [...walk(root)].find(({ name, states }) => states?.includes("low-contrast") && isSentence(name));
}
function squeezedOn({ root }) {
  return [...walk(root)].find((node) => node.role === "textbox" && node.value && node.states?.includes("clipped"));
}

// src/tester/probes/controls.ts
var MOST_SCREENS2 = 3;
var MOST_BUTTONS_A_SCREEN = 6;
var MOST_BUTTONS_A_ROW = 3;
var MOST_REPORTED = 3;
async function probeControls(survey2, visits) {
  if (!survey2.rules.has("no-dead-controls")) return [];
  const seen = new Set(visits.flatMap(({ screen }) => screen.path.map(({ on }) => fold(on?.name ?? ""))));
  const rounds = visits.filter(({ screen }) => !screen.state.behind).map((visit) => suspectsOn(visit, seen)).filter((suspects) => suspects.length > 0).slice(0, MOST_SCREENS2);
  const idle = await gather(rounds.map((suspects) => sift(survey2, suspects)));
  return gather(idle.slice(0, MOST_REPORTED).map((suspect) => accuse(survey2, suspect)));
}
function suspectsOn(visit, seen) {
  const { state } = visit.screen;
  const senders = formsOn(state).map(({ button }) => button);
  const suspects = [];
  const rows = /* @__PURE__ */ new Map();
  for (const place of placesOf(state.root)) {
    const { node, ancestors } = place;
    const kind = fold(node.name.replace(recordOf(place)?.name ?? "", "")).replace(/\d+/g, "");
    if (seen.has(kind) || senders.includes(node) || !shouldRespond(place)) continue;
    const siblings = ancestors[0]?.node.children ?? [];
    const index = siblings.indexOf(node);
    const first = siblings[siblings.slice(0, index).findLastIndex(({ role }) => role !== "button") + 1];
    rows.set(first, (rows.get(first) ?? 0) + 1);
    if ((rows.get(first) ?? 0) > MOST_BUTTONS_A_ROW) continue;
    if (suspects.length === MOST_BUTTONS_A_SCREEN) break;
    seen.add(kind);
    const beside = [siblings[index + 1], siblings[index - 1]].find((other) => other?.role === "button");
    const neighbour = beside?.ref && isHarmless({ ...place, node: beside }) ? describe(state, beside.ref) : void 0;
    suspects.push({ ...visit, on: describe(state, node.ref ?? ""), neighbour });
  }
  return suspects;
}
function isHarmless(place) {
  return isSafe(place) || does.export(place.node.name) && !does.destroy(place.node.name);
}
function shouldRespond(place) {
  const { role, name, states = [], children } = place.node;
  const isAtRest = states.some(
    (state) => ["disabled", "selected", "current", "pressed", "checked", "draggable"].includes(state)
  );
  const isPlain = role === "button" && !children && new RegExp("\\p{L}{2}", "u").test(name) && !UNIQUE_WORD.test(name);
  return isPlain && !isAtRest && !does.nothingAtTimes(name) && isHarmless(place);
}
function sift(survey2, suspects) {
  const [first] = suspects;
  if (!first) return Promise.resolve([]);
  return onTrail(survey2, { user: first.user, readOnly: true }, async (trail) => {
    await trail.follow(first.screen.path);
    const { url } = trail.state;
    const idle = [];
    for (const suspect of suspects) idle.push(...await orNothing(tryOut(trail, suspect, url)));
    return idle;
  });
}
async function tryOut(trail, suspect, url) {
  const { attempt } = trail;
  const respondsTo = async (on) => {
    if (trail.state.behind) await trail.take({ do: "press", value: "Escape" });
    if (trail.state.url !== url) await trail.take({ do: "back" });
    if (!on || !attempt.find(on)) return void 0;
    await trail.take({ do: "click", on, dismiss: true });
    return lastOf(attempt.history).reacted && !crashed(attempt.history);
  };
  if (await respondsTo(suspect.on) !== false) return [];
  if (crashed(attempt.history) || !await respondsTo(suspect.neighbour)) return [suspect];
  return await respondsTo(suspect.on) === false ? [suspect] : [];
}
function accuse(survey2, { user, screen, on }) {
  return onTrail(survey2, { user, readOnly: true }, async (trail) => {
    const { attempt } = trail;
    const click = { do: "click", on };
    await trail.follow([...screen.path, click]);
    const name = clip(on.name, 60);
    if (crashed(attempt.history)) return trail.failed(survey2.say("survives", name), NO_CRASH);
    if (fold(pageName(screen.state)).includes(fold(name))) return [];
    const stirred = () => lastOf(attempt.history).reacted || lastOf(attempt.history).events.length > 0;
    if (await attempt.until(stirred)) return [];
    return trail.failed(survey2.say("responds", name, pageName(screen.state)), { expect: "changed", value: ANYTHING });
  });
}

// src/tester/probes/links.ts
var MOST_LINKS = 4;
var ARRIVED = [{ expect: "changed" }, NO_CRASH];
var FOUND = { expect: "text", not: true, values: ["page not found", "cannot get", "\u9875\u9762\u4E0D\u5B58\u5728"] };
var works = ({ screen: { state } }) => !isBlank(state) && notFoundOn(state) === void 0;
async function probeLinks(survey2, visits) {
  if (survey2.bench.setup.model || survey2.entry.length > 0) return [];
  const links = visits.filter(works).flatMap(({ user, screen: { path } }) => {
    const on = path.length === 1 ? path[0]?.on : void 0;
    return on?.name && ["link", "tab"].includes(on.role) ? [{ user, path, on }] : [];
  });
  const lasting = links.filter(({ on }) => on.within === "navigation");
  return gather(
    (lasting.length > 0 ? lasting : links).slice(0, MOST_LINKS).map(
      ({ user, path, on }) => onTrail(survey2, { user, readOnly: true }, async (trail) => {
        await trail.follow(path);
        if (!ARRIVED.every((expectation) => trail.attempt.check(expectation).holds)) return [];
        return trail.passed(survey2.say("leads", clip(on.name, 60)), FOUND, [...trail.steps, ...ARRIVED]);
      })
    )
  );
}
async function probeStart(survey2, [start]) {
  if (survey2.bench.setup.model || !start || !works(start)) return [];
  return onTrail(survey2, { user: start.user, readOnly: true }, async (trail) => {
    const { root } = trail.state;
    const headings = [...walk(root)].flatMap(({ role, name: name2 }) => role === "heading" ? [name2] : []);
    const [name] = [...headings, ...linesOf(root)].flatMap(phrasesOf);
    if (!name || !trail.attempt.check(NO_CRASH).holds) return [];
    return trail.passed(survey2.say("starts", name), { expect: "text", value: name }, [NO_CRASH]);
  });
}

// src/tester/probes/mistakes.ts
var GUARDED = 3;
var MALFORMED = {
  email: "not-an-email",
  phone: "not-a-phone",
  card: "1234",
  date: "not-a-date"
};
function mistakesOf(proof, say) {
  return [dates, expired, order, formats, negative, blank].flatMap((kind) => kind(proof, say));
}
function dates({ entries, subject, title }, say) {
  const days = entries.filter(({ kind }) => kind === "date");
  const status = entries.find(({ node }) => node.field?.options?.some(about.done) && about.notYet(node.value ?? ""));
  const others = entries.filter((entry) => entry !== status);
  const day = days.find((entry) => directionOf(entry, subject, others));
  if (!day) return [];
  const isDistant = takesDistantDays(day);
  if (directionOf(day, subject, others) === "behind") {
    const values2 = /* @__PURE__ */ new Map([[day, isDistant ? "{{freeDate}}" : "{{date+30}}"]]);
    const done = status?.node.field?.options?.find(about.done);
    if (status && done) values2.set(status, done);
    const claim = done ? say("futureDone", title, day.label, done) : say("future", title, day.label);
    return [{ claim, values: values2, rank: day.node.field?.max ? GUARDED : 0 }];
  }
  const pastDay = ({ label }) => `{{${isDistant ? "freeDate-310" : "date-"}${holds.end(label) ? 6 : 7}}}`;
  const period = days.filter((entry) => entry === day || holds.start(entry.label) || holds.end(entry.label));
  const values = new Map(period.map((entry) => [entry, pastDay(entry)]));
  const past = { claim: say("past", title, day.label), values, rank: day.node.field?.min ? GUARDED : 0 };
  const [start, end] = entries.filter(({ node }) => node.field?.type === "time");
  if (!start || days.length > 1) return [past];
  const today = /* @__PURE__ */ new Map([
    [day, "{{date}}"],
    [start, "00:00"]
  ]);
  if (end) today.set(end, "00:30");
  return [past, { claim: say("earlierToday", title, start.label), values: today, rank: 1 }];
}
function expired({ entries, title }, say) {
  const entry = entries.find(({ kind }) => kind === "cardExpiry");
  return entry ? [{ claim: say("expired", title, entry.label), values: /* @__PURE__ */ new Map([[entry, "01/20"]]), rank: 0 }] : [];
}
function order({ entries, title }, say) {
  const contentOf = ({ action, node }) => action.value ?? node.value;
  return entries.flatMap((start, index) => {
    const end = entries[index + 1];
    const isPair = end?.kind === start.kind && ["date", "time", "number"].includes(start.kind);
    if (!end || !isPair || !holds.start(start.label) || !holds.end(end.label)) return [];
    const [low, high] = [contentOf(start), contentOf(end)];
    if (!low || !high || low === high || start.kind === "time" && /shift|sleep|quiet|班/i.test(title)) return [];
    const values = /* @__PURE__ */ new Map([
      [start, high],
      [end, low]
    ]);
    return [{ claim: say("reversed", title, start.label, end.label), values, rank: 0 }];
  });
}
function formats({ entries, title, form }, say) {
  return entries.flatMap((entry) => {
    const { type, pattern } = entry.node.field ?? {};
    const value = MALFORMED[entry.kind];
    if (!value || entry.kind === "date" && type !== "text") return [];
    const isGuarded = (type === "email" || pattern) && form.button.states?.includes("submit");
    const claim = say("malformed", title, entry.label, value);
    return [{ claim, values: /* @__PURE__ */ new Map([[entry, value]]), rank: isGuarded ? GUARDED : 0 }];
  });
}
function negative({ entries, title, form }, say) {
  const isGuarded = ({ node }) => !!node.field?.min && !!form.button.states?.includes("submit");
  const amounts = entries.filter(
    ({ kind, label, node }) => kind === "number" && holds.amount(label) && !holds.signed(label) && !(Number(node.field?.min) < 0)
  );
  const entry = amounts.find((amount) => !isGuarded(amount)) ?? amounts[0];
  if (!entry) return [];
  return [
    {
      claim: say("negative", title, entry.label),
      values: /* @__PURE__ */ new Map([[entry, "-5"]]),
      rank: isGuarded(entry) ? GUARDED : 1
    }
  ];
}
function blank({ entries, title }, say) {
  const texts = entries.filter(({ kind, label }) => (kind === "text" || kind === "prose") && label);
  const isEssential = (entry2) => !holds.optional(entry2.node.name) && (entries.length === 1 || entry2 === texts[0] && holds.title(entry2.label));
  const entry = texts.find(isRequired) ?? texts.find(isEssential);
  return entry ? [{ claim: say("blank", title, entry.label), values: /* @__PURE__ */ new Map([[entry, "   "]]), rank: 2 }] : [];
}

// src/tester/probes/newcomer.ts
var ACCOUNT_WORDS = 5;
function signUpAmong(proofs) {
  const signUp = proofs.find(
    ({ entries, after }) => entries.some(({ kind }) => kind === "password") && ![...walk(after.root)].some(({ field }) => field?.type === "password")
  );
  const apart = (text) => text.replace(/\{\{unique(\d?)\}\}/g, (_, number) => `{{unique${Number(number) + ACCOUNT_WORDS}}}`);
  return signUp?.steps.map((step) => mapTexts(step, apart));
}
function screensInside(survey2) {
  const { bench, spec } = survey2;
  async function open() {
    const attempt = await bench.open({ path: spec.start, readOnly: true });
    try {
      await enter(survey2, attempt);
      return attempt.session;
    } catch (error) {
      await attempt.session.close();
      throw error;
    }
  }
  return bench.schedule(false, () => orNothing(explore(open, bench.setup).then(({ screens }) => screens)));
}

// src/tester/probes/refusal.ts
function probeMistake(survey2, proof, { claim, values }) {
  const wrong = new Map(
    [...values].map(([entry, value]) => {
      const kind = entry.node.field?.type === "text" && !value.includes("{{") ? "fill" : entry.action.do;
      return [entry, { ...entry.action, do: kind, value }];
    })
  );
  const steps = proof.steps.flatMap((step, index) => {
    const here = [...wrong].filter(([{ at }]) => at === index);
    return [...here.map(([, action]) => action), ...here.some(([{ action }]) => action === step) ? [] : [step]];
  });
  const sign = signFor(proof, steps);
  if (!sign) return Promise.resolve([]);
  const expectation = negated(sign.expectation);
  return onTrail(survey2, { user: proof.user }, async (trail) => {
    const mistakes = [...wrong.values()];
    const first = steps.findIndex((step) => mistakes.includes(step));
    await trail.take(...steps.slice(0, first));
    for (const step of steps.slice(first, -1)) {
      if (!await isAllowed(trail, step)) return trail.passed(claim, expectation, steps);
      if (mistakes.includes(step) && wasCorrected(trail, step)) return [];
    }
    return verdictOn(trail, proof, claim, expectation);
  });
}
async function verdictOn(trail, proof, claim, expectation) {
  const { attempt } = trail;
  const last = proof.steps.slice(-1);
  const steps = [...trail.steps, ...last];
  for (const step of last) if (!await isAllowed(trail, step)) return trail.passed(claim, expectation, steps);
  await attempt.until(() => objected(attempt.history) || !attempt.check(expectation).holds);
  if (attempt.check(expectation).holds) return trail.passed(claim, expectation);
  const { history } = attempt;
  const onlyClosed = closingOf(history) === "unchanged" && proof.closing === "changed" && expectation.expect === "control";
  const isInDoubt = onlyClosed || objected(history) || newLines(history).some(says.standIn);
  return isInDoubt ? [] : trail.failed(claim, expectation);
}
function signFor({ signs }, steps) {
  return signs.find(
    ({ kind, expectation }) => kind !== "listed" || steps.some(({ value }) => value?.includes(expectation.value ?? ""))
  );
}
function wasCorrected({ attempt }, { on, value = "" }) {
  const field = on && attempt.find(on);
  if (!field?.field || value.includes("{{")) return false;
  const bare = (text) => fold(text).replaceAll(" ", "");
  return bare(field.value ?? "") !== bare(value);
}
async function isAllowed(trail, step) {
  try {
    await trail.take(step);
    return true;
  } catch (error) {
    if (error instanceof StepError && error.kind === "refused") return false;
    throw error;
  }
}

// src/tester/probes/repeat.ts
var OWN = "{{unique}}";
function repeatClaim({ entries, subject, title, form, steps }, say) {
  const has = (kind) => entries.find((entry) => entry.kind === kind);
  const picksSlot = steps.some((step) => step.do === "click" && /^\d\d?:\d\d/.test(step.on?.name ?? ""));
  if (about.booking(subject) && (picksSlot || has("date") && has("time"))) return say("overlap", title);
  if (about.plan(subject) && form.inputs.some(({ kind }) => kind === "choice") && has("time"))
    return say("clash", title);
  const email = has("email");
  if (has("password")) return void 0;
  if (email && about.application(subject)) return say("repeated", title);
  if (about.posting(subject) && has("prose") && has("text")) return say("repeated", title);
  if (email && (does.add(subject) || /create|创建/i.test(subject))) return say("duplicate", title, email.label);
  const key = entries.find(({ action }) => action.value?.includes(OWN));
  if (key?.kind !== "text" || email || has("phone") || holds.person(`${key.label} ${key.node.field?.placeholder}`))
    return void 0;
  const addsLabel = entries.length === 1 && does.add(form.button.name) && about.label(`${key.label} ${subject}`);
  return holds.name(key.label) || addsLabel ? say("duplicate", title, key.label) : void 0;
}
function probeRepeat(survey2, proof, claim) {
  return onTrail(survey2, { user: proof.user }, async (trail) => {
    const { attempt } = trail;
    const [sign] = proof.signs;
    const start = trail.state.url;
    await trail.take(...proof.steps);
    if (!sign || !await attempt.until(() => attempt.check(sign.expectation).holds)) return [];
    const [once, landing] = [timesShown(trail), trail.state.url];
    await returnToForm(trail, proof, start);
    const again = proof.steps.slice(proof.approach);
    const steps = [...trail.steps, ...again];
    const stale = attempt.check(sign.expectation).holds && sign.expectation.expect === "text";
    const expectation = sign.kind === "listed" ? { expect: "count", not: true, value: OWN, n: once * 2 } : negated(sign.expectation);
    if (sign.kind === "listed" ? once === 0 : stale) return [];
    for (const step of again) if (!await isAllowed(trail, step)) return trail.passed(claim, expectation, steps);
    await attempt.until(() => objected(attempt.history) || !attempt.check(expectation).holds);
    if (objected(attempt.history)) return trail.passed(claim, expectation);
    const isMerged = once > 0 && timesShown(trail) <= once && trail.state.url === landing;
    return isMerged ? [] : trail.failed(claim, expectation);
  });
}
function timesShown({ state }) {
  const text = layersOf(state).map((layer) => textOf(withoutNotices(layer)));
  return [...text.join(" ").matchAll(phrase(OWN))].length;
}
async function returnToForm(trail, { steps, approach }, start) {
  const isAtHand2 = ({ on }) => on !== void 0 && trail.attempt.find(on) !== void 0;
  const way = steps.slice(0, approach + 1);
  if (!way.some(isAtHand2) && trail.state.behind) await trail.take({ do: "press", value: "Escape" });
  if (!way.some(isAtHand2) && trail.state.url !== start) await trail.take({ do: "back" });
  if (!way.some(isAtHand2)) await trail.take({ do: "goto", value: start });
  await trail.take(...way.slice(Math.max(way.findLastIndex(isAtHand2), 0), approach));
}

// src/tester/probes/rows.ts
function rowNameOf({ entries, steps, approach }) {
  return entries.find(({ at, kind, label, node }) => {
    const before = steps[at - 1];
    const isAdded = at > approach && before?.do === "click" && does.add(before.on?.name ?? "");
    return isAdded && kind === "text" && holds.name(label) && !holds.person(`${label} ${node.field?.placeholder}`);
  });
}
function probeTwinRow(survey2, proof, entry, claim) {
  return onTrail(survey2, { user: proof.user }, async (trail) => {
    const [adder, sign] = [proof.steps[entry.at - 1], proof.signs[0]];
    if (!adder || !sign) return [];
    await trail.take(...proof.steps.slice(0, -1), adder);
    const twin = [...walk(trail.state.root)].findLast((node) => !node.value && inputOf(node)?.label === entry.label);
    if (!twin) return [];
    await trail.take(trail.stepFor("fill", twin, entry.action.value));
    return verdictOn(trail, proof, claim, negated(sign.expectation));
  });
}

// src/tester/probes/choices.ts
var CHOSEN = ["button", "clickable", "card", "radio", "option"];
function boxesToTick(scope) {
  const nodes = scope ? [...walk(scope)].filter(isUsable) : [];
  const unticked = (role, least) => {
    const group = nodes.filter((node) => node.role === role);
    return group.length < least || group.some(({ states }) => states?.includes("checked")) ? [] : group.slice(0, 1);
  };
  const consents = nodes.filter(
    ({ role, name, field }) => role === "checkbox" && (field?.required || holds.consent(name))
  );
  return [.../* @__PURE__ */ new Set([...unticked("radio", 2), ...unticked("checkbox", 3), ...consents])];
}
function starToPress(scope) {
  const isStar = (node) => node.role === "button" && isUsable(node) && about.star(node.name);
  const rows = scope ? [...walk(scope)].map(({ children = [] }) => children.filter(isStar)) : [];
  return rows.find((stars) => stars.length >= 5)?.[3];
}
function nextChoice({ scope, button }, tried) {
  const nodes = placesOf(scope).filter((place) => isChoice(place, button)).map(({ node }) => node).filter((node) => node !== button && !tried.has(shapeOf2(node)));
  const rows = nodes.map((node) => nodes.filter((other) => shapeOf2(other) === shapeOf2(node)));
  const choice = rows.find((row) => row.length > 1 && !does.add(row[0]?.name ?? ""))?.[1] ?? nodes.find(({ name }) => does.add(name));
  if (choice) tried.add(shapeOf2(choice));
  return choice;
}
function isChoice(place, sender) {
  const { node, within } = place;
  if (!CHOSEN.includes(node.role) || !isUsable(node) || inputOf(node)) return false;
  if (within !== void 0 && within !== "form" && within !== "dialog") return false;
  if (node.children) return true;
  const acts = [does.destroy, does.retreat, does.commit, does.advance, does.edit].some((test2) => test2(node.name));
  const isInStep = place.ancestors.some((group) => isRecord(group.node) && [...walk(group.node)].includes(sender));
  const isFree = isInStep || !recordOf(place);
  return !acts && (does.add(node.name) || isFree && isSafe({ node, within: void 0, ancestors: [] }));
}
function shapeOf2({ role, name, children }) {
  const outline2 = name.replace(new RegExp("\\p{L}+(?: \\p{L}+)*", "gu"), "a").replace(/\d+/g, "0");
  return `${role} ${children ? "record" : outline2}`;
}
function isUsable({ ref, states }) {
  return ref !== void 0 && !states?.includes("disabled");
}

// src/tester/probes/fill.ts
var MOST_PAGES = 6;
var MOST_INPUTS = 16;
var MOST_CHOICES = 4;
async function send(trail, first, soon) {
  const entries = [];
  let subject = trail.steps.at(-1)?.on?.name ?? "";
  let form = first;
  for (let pages = 0; form && pages < MOST_PAGES; pages++) {
    subject = `${subject} | ${form.title} | ${form.button.name}`;
    form = await complete(trail, form, form.skipsFields ? [] : entries, { subject, soon });
    if (!form) return void 0;
    await trail.click(form.button);
    const { history } = trail.attempt;
    if (!does.advance(form.button.name) || crashed(history)) return { form, entries, subject };
    if (objected(history)) return void 0;
    const forms = formsOn(trail.state).filter(({ button, inputs }) => inputs.length > 0 || !does.add(button.name));
    form = forms.findLast(({ button }) => !does.add(button.name)) ?? forms.at(-1) ?? reviewOn(trail);
  }
  return void 0;
}
function reviewOn({ state }) {
  const button = placesOf(state.root).findLast((place) => {
    const { role, name } = place.node;
    return role === "button" && place.within !== "banner" && !recordOf(place) && does.commit(name) && !does.destroy(name);
  })?.node;
  return button && { button, scope: state.root, inputs: [], title: button.name };
}
async function complete(trail, start, entries, manner) {
  const done = /* @__PURE__ */ new Set();
  const tried = /* @__PURE__ */ new Set();
  const current = () => {
    const forms = formsOn(trail.state);
    const button = nodeByRef(trail.state, start.button.ref ?? "");
    return forms.find((form) => form.button === button) ?? forms.find((form) => form.button.name === start.button.name) ?? (button && { ...start, button });
  };
  for (let choices = 0; choices <= MOST_CHOICES; choices++) {
    for (let form2 = current(); form2; form2 = current()) {
      const input = form2.inputs.find(({ node }) => !done.has(node.ref));
      if (!input) break;
      if (done.add(input.node.ref).size > MOST_INPUTS) return void 0;
      const hasKey = entries.some(({ action }) => action.value?.includes("{{unique}}"));
      await enter2(trail, input, entries, { ...manner, inputs: form2.inputs, key: hasKey ? void 0 : keyOf(form2) });
    }
    if (choices === 0) {
      for (const box of boxesToTick(current()?.scope)) await trail.take(trail.stepFor("check", box));
      const star = starToPress(current()?.scope);
      if (star) await trail.click(star);
    }
    const form = current();
    if (!form?.button.states?.includes("disabled")) return form;
    const choice = nextChoice(form, tried);
    if (!choice) return void 0;
    await trail.click(choice);
  }
  return void 0;
}
function keyOf({ inputs }) {
  const empty = inputs.filter(({ node }) => !node.value);
  return empty.find(({ kind }) => kind === "text") ?? empty.find(({ kind }) => kind === "prose");
}
async function enter2(trail, input, entries, filling) {
  const value = validValue(input, filling);
  const action = trail.stepFor(verbOf(input), input.node, value);
  const at = trail.steps.length;
  if (value === void 0 && input.kind === "choice" && !input.node.value) return chooseFirst(trail, input.node);
  const taken = value === void 0 ? [true] : await orNothing(trail.take(action).then(() => [true]));
  if (taken.length > 0) entries.push({ ...input, action, at });
}
async function chooseFirst(trail, select) {
  await trail.click(select);
  const option = [...walk(trail.state.root)].find((node) => node.role === "option" && isUsable(node));
  await (option ? trail.click(option) : trail.take({ do: "press", value: "Escape" }));
}

// src/tester/probes/sign-in.ts
var WAY_OUT = { expect: "control", values: ["log out", "sign out", "\u9000\u51FA"] };
var WELCOME = {
  expect: "event",
  value: "notice",
  values: ["welcome", "logged in", "signed in", "\u767B\u5F55\u6210\u529F"]
};
async function probeSignIn(survey2, visits) {
  const visit = visits.find(({ screen }) => formsOn(screen.state).some(isSignIn));
  if (!visit || !survey2.rules.has("permissions")) return [];
  return onTrail(survey2, { user: visit.user }, async (trail) => {
    const { attempt } = trail;
    await trail.follow(visit.screen.path);
    const form = formsOn(trail.state).find(isSignIn);
    const signs = attempt.check(WAY_OUT).holds ? [WELCOME] : [WAY_OUT, WELCOME];
    if (!form || !await send(trail, form, false)) return [];
    const claim = survey2.say("signsIn");
    if (objected(attempt.history)) return trail.passed(claim, negated(signs[0] ?? WELCOME));
    const sign = !formsOn(trail.state).some(isSignIn) && signs.find((one) => attempt.check(one).holds);
    return sign ? trail.failed(claim, negated(sign)) : [];
  });
}
function isSignIn({ button, inputs }) {
  const [account, password, ...others] = inputs;
  const isEmpty = !account?.node.value && !password?.node.value;
  return does.signIn(button.name) && password?.kind === "password" && others.length === 0 && isEmpty;
}

// src/tester/probes/removal.ts
var OWN2 = "{{unique}}";
var MOST_LOOKS = 2;
async function probeRemoval({ rules, say }, trail, title, screens) {
  if (!rules.has("ask-first") || !trail.steps.some(({ value }) => value?.includes(OWN2))) return [];
  const button = await reachRemover(trail, screens);
  if (!button) return [];
  const { attempt } = trail;
  await trail.take({ ...trail.stepFor("click", button), dismiss: true });
  const claim = say("asksFirst", title);
  const stays = { expect: "count", not: true, value: OWN2, n: 0 };
  const asked = trail.state.behind !== void 0 || attempt.history.at(-1)?.events.some(({ kind }) => kind === "dialog");
  if (asked) return trail.passed(claim, stays);
  const canUndo = [...spoken(attempt.history), ...newLines(attempt.history)].some(says.undo);
  return canUndo ? [] : trail.failed(claim, stays);
}
async function reachRemover(trail, screens) {
  const lists = screens.filter(({ path, state }) => path.length === 1 && !state.behind && hasRemovers(state));
  for (const screen of [void 0, ...lists.slice(0, MOST_LOOKS)]) {
    const on = screen?.path[0]?.on;
    if (screen && !(on && ["link", "tab", "button"].includes(on.role) && trail.attempt.find(on))) continue;
    await trail.follow(screen?.path ?? []);
    const controls = ownControls(trail.state);
    const button = controls.find(removes);
    if (button) return button;
    const menu = controls.find(opensMenu);
    if (!menu) continue;
    await trail.click(menu);
    return [...walk(trail.state.root)].find((node) => node.role === "menuitem" && removes(node));
  }
  return void 0;
}
function removes({ name, ref, children, states }) {
  return !!ref && !children && !states?.includes("disabled") && (does.remove(name) || does.cancel(name)) && !/\ball\b|全部/i.test(name);
}
function opensMenu({ role, name }) {
  return role === "button" && /ellipsis|^more|menu|actions|更多/i.test(name);
}
function hasRemovers({ root }) {
  return [...walk(root)].some(
    (node) => isRecord(node) && [...walk(node)].some((part) => removes(part) || opensMenu(part))
  );
}
function ownControls({ root }) {
  const buttonsIn = (node) => [...walk(node)].filter(({ role }) => role === "button");
  const [record] = smallest(
    withoutNotices(root),
    (node) => isRecord(node) && linesOf(node).some((line) => line.includes(OWN2)) && buttonsIn(node).length > 0
  );
  if (!record) return [];
  const lines = linesOf(record);
  const leads = lines.filter((line) => new RegExp("\\p{L}{3}|\\p{Script=Han}", "u").test(line)).slice(0, 2).some((line) => line.includes(OWN2));
  const isAlone = !lines.some((line) => UNIQUE_WORD.test(line)) && ![...walk(record)].slice(1).some(isRecord);
  const buttons = buttonsIn(record);
  return leads && isAlone && buttons.filter(removes).length <= 1 ? buttons : [];
}

// src/tester/probes/valid.ts
var LEAST_FIELDS = 2;
async function probeValidCase(survey2, lead, soon = false) {
  let isDistant = false;
  const cases = await onTrail(survey2, { user: lead.user }, async (trail) => {
    await trail.follow(lead.screen.path);
    const approach = trail.steps.length;
    const form = formsOn(trail.state).find((other) => keyOf2(other) === keyOf2(lead.form));
    const sent = form && await send(trail, form, soon);
    isDistant = trail.steps.some(({ value }) => value?.includes("freeDate"));
    if (!sent) return [];
    const { attempt } = trail;
    const title = nameOf2(sent.form.inputs.length > 0 ? sent.form : lead.form);
    if (crashed(attempt.history)) return [{ probed: trail.failed(survey2.say("survives", title), NO_CRASH) }];
    await attempt.until(() => objected(attempt.history) || signsOf(attempt, sent.form).length > 0);
    const signs = signsOf(attempt, sent.form);
    const closing = closingOf(attempt.history);
    if (!signs.some(({ kind }) => kind !== "closed" || closing)) return [];
    const proof = {
      ...sent,
      user: lead.user,
      title,
      steps: [...trail.steps],
      approach,
      signs,
      closing,
      after: trail.state
    };
    const probed = await acknowledgement(survey2, trail, proof);
    const isPrecious = sent.entries.length >= LEAST_FIELDS;
    const removal = isPrecious ? await orNothing(probeRemoval(survey2, trail, title, lead.screens)) : [];
    return [{ proof, probed: [...probed, ...removal] }];
  });
  return cases.length === 0 && isDistant ? probeValidCase(survey2, lead, true) : cases;
}
function keyOf2({ button, inputs }) {
  return [button.name, ...inputs.map(({ label }) => label)].join("|").replace(/\d/g, "");
}
function nameOf2({ title, button, scope, inputs }) {
  const { name, via } = button;
  if (via && inputs.length === 1 && inputs[0]?.label) return inputs[0].label;
  const isTelling2 = !via && new RegExp("\\s|\\p{Script=Han}{3}", "u").test(name) && !/\d/.test(name) && !does.advance(name);
  return isTelling2 && (scope.role !== "dialog" || does.add(name)) ? name : title;
}
async function acknowledgement({ say }, trail, { title, signs, closing, after }) {
  const message2 = signs.find(({ kind }) => kind === "message");
  if (message2) return trail.passed(say("acknowledged", title), message2.expectation);
  const { attempt } = trail;
  const isUnmoved = closing === "unchanged" && attempt.history.at(-2)?.state.url === after.url;
  const isSilent = isUnmoved && !await attempt.until(() => spoken(attempt.history).length > 0 || closingOf(attempt.history) === "changed");
  const silence = isSilent ? trail.failed(say("acknowledged", title), { expect: "event", value: "notice" }) : [];
  return [
    ...silence,
    ...signs.slice(0, 1).flatMap(({ expectation }) => trail.passed(say("accepted", title), expectation))
  ];
}

// src/tester/probes/wording.ts
var CLAIMS = {
  accepted: {
    rule: "manage",
    en: ['Users can fill in and submit the "A" form, and the new entry is accepted.', "The form was not accepted."],
    zh: ["\u7528\u6237\u53EF\u4EE5\u586B\u5199\u5E76\u63D0\u4EA4\u201CA\u201D\u8868\u5355\uFF0C\u65B0\u5185\u5BB9\u4F1A\u88AB\u63A5\u53D7\u3002", "\u8868\u5355\u6CA1\u6709\u88AB\u63A5\u53D7\u3002"]
  },
  acknowledged: {
    rule: "acknowledged",
    en: [
      'Submitting the "A" form successfully shows a confirmation message.',
      "The form closed with no message, and the page did not change."
    ],
    zh: ["\u6210\u529F\u63D0\u4EA4\u201CA\u201D\u8868\u5355\u540E\uFF0C\u4F1A\u663E\u793A\u6210\u529F\u63D0\u793A\u3002", "\u8868\u5355\u5DF2\u5173\u95ED\uFF0C\u4F46\u6CA1\u6709\u4EFB\u4F55\u63D0\u793A\uFF0C\u9875\u9762\u4E5F\u6CA1\u6709\u53D8\u5316\u3002"]
  },
  past: {
    rule: "date-direction",
    en: ['In the "A" form, "B" cannot be a date that has already passed.', "A date in the past was accepted."],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u8FC7\u53BB\u7684\u65E5\u671F\u3002", "\u8FC7\u53BB\u7684\u65E5\u671F\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  earlierToday: {
    rule: "date-direction",
    en: [
      'In the "A" form, "B" cannot be a time that has already passed today.',
      "Midnight at the start of today was accepted."
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u4ECA\u5929\u5DF2\u7ECF\u8FC7\u53BB\u7684\u65F6\u95F4\u3002", "\u4ECA\u5929\u96F6\u70B9\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  future: {
    rule: "date-direction",
    en: ['In the "A" form, "B" cannot be a future date.', "A date in the future was accepted."],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u672A\u6765\u7684\u65E5\u671F\u3002", "\u672A\u6765\u7684\u65E5\u671F\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  futureDone: {
    rule: "date-direction",
    en: [
      'In the "A" form, "B" cannot be a future date for an entry that is "C".',
      "A date in the future was accepted."
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u72B6\u6001\u4E3A\u201CC\u201D\u65F6\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u672A\u6765\u7684\u65E5\u671F\u3002", "\u672A\u6765\u7684\u65E5\u671F\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  expired: {
    rule: "date-direction",
    en: ['In the "A" form, a card whose "B" has passed is refused.', "A card that expired in 2020 was accepted."],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u5DF2\u8FC7\u7684\u5361\u4F1A\u88AB\u62D2\u7EDD\u3002", "2020 \u5E74\u5230\u671F\u7684\u5361\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  reversed: {
    rule: "start-before-end",
    en: ['In the "A" form, "B" cannot be later or greater than "C".', "The two were accepted in the wrong order."],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u665A\u4E8E\u6216\u5927\u4E8E\u201CC\u201D\u3002", "\u987A\u5E8F\u98A0\u5012\u7684\u4E24\u4E2A\u503C\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  malformed: {
    rule: "formats",
    en: ['The "A" form cannot be submitted when "B" is not in a valid format.', 'It was accepted with "C".'],
    zh: ["\u201CB\u201D\u7684\u683C\u5F0F\u4E0D\u6B63\u786E\u65F6\uFF0C\u4E0D\u80FD\u63D0\u4EA4\u201CA\u201D\u8868\u5355\u3002", "\u586B\u5199\u201CC\u201D\u4E5F\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  negative: {
    rule: "ranges",
    en: ['In the "A" form, "B" cannot be negative.', "A negative number was accepted."],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u8D1F\u6570\u3002", "\u8D1F\u6570\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  blank: {
    rule: "required",
    en: ['The "A" form cannot be submitted when "B" is empty or only spaces.', "It was accepted with only spaces."],
    zh: ["\u201CB\u201D\u4E3A\u7A7A\u6216\u53EA\u6709\u7A7A\u683C\u65F6\uFF0C\u4E0D\u80FD\u63D0\u4EA4\u201CA\u201D\u8868\u5355\u3002", "\u53EA\u586B\u7A7A\u683C\u4E5F\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  duplicate: {
    rule: "unique-names",
    en: [
      'In the "A" form, "B" must be unique: the same one cannot be added twice.',
      "The same one was accepted twice."
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u91CD\u590D\u6DFB\u52A0\u3002", "\u76F8\u540C\u7684\u5185\u5BB9\u88AB\u63A5\u53D7\u4E86\u4E24\u6B21\u3002"]
  },
  repeated: {
    rule: "counts-once",
    en: [
      'The same content cannot be submitted twice with the "A" form.',
      "An identical second submission was accepted."
    ],
    zh: ["\u4E0D\u80FD\u901A\u8FC7\u201CA\u201D\u8868\u5355\u91CD\u590D\u63D0\u4EA4\u76F8\u540C\u7684\u5185\u5BB9\u3002", "\u5B8C\u5168\u76F8\u540C\u7684\u7B2C\u4E8C\u6B21\u63D0\u4EA4\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  overlap: {
    rule: "no-overlap",
    en: [
      'In the "A" form, the same resource cannot be booked twice for the same time.',
      "A second booking for the same time was accepted."
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u540C\u4E00\u8D44\u6E90\u7684\u540C\u4E00\u65F6\u6BB5\u4E0D\u80FD\u91CD\u590D\u9884\u8BA2\u3002", "\u540C\u4E00\u65F6\u6BB5\u7684\u7B2C\u4E8C\u6B21\u9884\u8BA2\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  clash: {
    rule: "no-overlap",
    en: [
      'In the "A" form, the same person or thing cannot be scheduled twice for the same time without a warning.',
      "A second entry for the same time was accepted."
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u540C\u4E00\u5BF9\u8C61\u5728\u540C\u4E00\u65F6\u95F4\u4E0D\u80FD\u88AB\u91CD\u590D\u5B89\u6392\u800C\u6CA1\u6709\u4EFB\u4F55\u63D0\u793A\u3002", "\u540C\u4E00\u65F6\u95F4\u7684\u7B2C\u4E8C\u6761\u5B89\u6392\u88AB\u63A5\u53D7\u4E86\u3002"]
  },
  asksFirst: {
    rule: "ask-first",
    en: [
      'Deleting or cancelling an entry made with the "A" form asks for confirmation first.',
      "One click removed it, with no question and no way to undo."
    ],
    zh: ["\u5220\u9664\u6216\u53D6\u6D88\u901A\u8FC7\u201CA\u201D\u8868\u5355\u521B\u5EFA\u7684\u5185\u5BB9\u524D\uFF0C\u4F1A\u8981\u6C42\u786E\u8BA4\u3002", "\u70B9\u51FB\u4E00\u6B21\u5C31\u88AB\u5220\u9664\uFF0C\u6CA1\u6709\u786E\u8BA4\uFF0C\u4E5F\u65E0\u6CD5\u64A4\u9500\u3002"]
  },
  signsIn: {
    rule: "permissions",
    en: [
      "Users cannot sign in with an unknown account or a wrong password.",
      "A made-up account and password were let in."
    ],
    zh: ["\u8D26\u53F7\u4E0D\u5B58\u5728\u6216\u5BC6\u7801\u9519\u8BEF\u65F6\u4E0D\u80FD\u767B\u5F55\u3002", "\u7F16\u9020\u7684\u8D26\u53F7\u548C\u5BC6\u7801\u767B\u5F55\u6210\u529F\u4E86\u3002"]
  },
  responds: {
    rule: "no-dead-controls",
    en: ['Clicking the "A" button on the "B" page does something.', "Nothing happened: no change, message or request."],
    zh: ["\u70B9\u51FB\u201CB\u201D\u9875\u9762\u4E0A\u7684\u201CA\u201D\u6309\u94AE\u4F1A\u6709\u54CD\u5E94\u3002", "\u6CA1\u6709\u4EFB\u4F55\u53D8\u5316\u3001\u63D0\u793A\u6216\u8BF7\u6C42\u3002"]
  },
  survives: {
    rule: "no-dead-controls",
    en: ['Using "A" works without crashing the page.', "The page threw an uncaught error."],
    zh: ["\u4F7F\u7528\u201CA\u201D\u65F6\u9875\u9762\u4E0D\u4F1A\u5D29\u6E83\u3002", "\u9875\u9762\u629B\u51FA\u4E86\u672A\u6355\u83B7\u7684\u9519\u8BEF\u3002"]
  },
  leads: {
    rule: "navigation",
    en: ['Clicking "A" leads to a page that exists.', 'It leads to a page that says "B".'],
    zh: ["\u70B9\u51FB\u201CA\u201D\u4F1A\u6253\u5F00\u5B58\u5728\u7684\u9875\u9762\u3002", "\u6253\u5F00\u7684\u9875\u9762\u663E\u793A\u201CB\u201D\u3002"]
  },
  starts: {
    rule: "navigation",
    en: ['The start page loads without an error, and shows "A".', "It did not."],
    zh: ["\u8D77\u59CB\u9875\u80FD\u6B63\u5E38\u52A0\u8F7D\uFF0C\u5E76\u663E\u793A\u201CA\u201D\u3002", "\u8D77\u59CB\u9875\u6CA1\u6709\u6B63\u5E38\u52A0\u8F7D\u3002"]
  },
  loads: {
    rule: "legible",
    en: ['The images and media on the "A" page load and display.', '"B" did not load.'],
    zh: ["\u201CA\u201D\u9875\u9762\u4E0A\u7684\u56FE\u7247\u548C\u5A92\u4F53\u80FD\u6B63\u5E38\u52A0\u8F7D\u663E\u793A\u3002", "\u201CB\u201D\u6CA1\u6709\u52A0\u8F7D\u51FA\u6765\u3002"]
  },
  contrast: {
    rule: "legible",
    en: ['Text on the "A" page has enough contrast to be read.', '"B" can hardly be told from its background.'],
    zh: ["\u201CA\u201D\u9875\u9762\u4E0A\u7684\u6587\u5B57\u4E0E\u80CC\u666F\u5BF9\u6BD4\u6E05\u6670\uFF0C\u53EF\u4EE5\u8FA8\u8BA4\u3002", "\u201CB\u201D\u51E0\u4E4E\u65E0\u6CD5\u4ECE\u80CC\u666F\u4E2D\u5206\u8FA8\u51FA\u6765\u3002"]
  },
  readable: {
    rule: "legible",
    en: ['On the "A" page, the text in each field is visible.', 'The field that holds "B" is too small to show it.'],
    zh: ["\u201CA\u201D\u9875\u9762\u4E0A\u5404\u8F93\u5165\u6846\u4E2D\u7684\u6587\u5B57\u6E05\u6670\u53EF\u89C1\u3002", "\u586B\u6709\u201CB\u201D\u7684\u8F93\u5165\u6846\u592A\u5C0F\uFF0C\u65E0\u6CD5\u663E\u793A\u5185\u5BB9\u3002"]
  }
};
function wordingFor({ text }) {
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  const language = count(new RegExp("\\p{Script=Han}", "gu")) > count(/[a-z]+|[\p{Script=Hiragana}\p{Script=Katakana}]/giu) ? "zh" : "en";
  return (topic, ...names) => {
    const named = (line) => line.replace(/(?<=["“])[ABC](?=["”])/g, (slot) => names["ABC".indexOf(slot)] ?? "");
    const { rule, [language]: lines } = CLAIMS[topic];
    return { rule, text: named(lines[0]), observed: named(lines[1]) };
  };
}

// src/tester/probes/probe.ts
var MOST_FORMS = 5;
var MOST_TRIALS = 10;
var FORM_RULES = [
  "date-direction",
  "start-before-end",
  "formats",
  "ranges",
  "required",
  "unique-names",
  "counts-once",
  "no-overlap",
  "acknowledged",
  "ask-first"
];
async function probe(maps, spec, bench, rules) {
  const began = performance.now();
  const survey2 = {
    spec,
    bench,
    rules: new Map(rules.map((rule) => [rule.id, rule])),
    say: wordingFor(spec),
    entry: []
  };
  const visits = maps.flatMap(({ user, map }) => visitsOf(user, map.screens));
  const probed = await gather([probeScreens(survey2, visits), probeSignIn(survey2, visits)]).then((found) => found.length > 0 ? found : probeStart(survey2, visits)).finally(() => bench.setup.spent("probe", (performance.now() - began) / 1e3));
  const distinct = probed.filter(
    ({ check }, index) => probed.findIndex((other) => other.check.id === check.id) === index
  );
  return gather(distinct.map((one) => reviewed(one, survey2)));
}
function visitsOf(user, screens) {
  return screens.filter(({ path }) => !UNIQUE_WORD.test(JSON.stringify(path))).map((screen) => ({ user, screen }));
}
function probeScreens(survey2, visits, known = []) {
  const leads = leadsOf(visits).filter((lead) => !known.some(({ form }) => keyOf2(form) === keyOf2(lead.form)));
  return gather([
    probeForms(survey2, leads.slice(0, MOST_FORMS)),
    probePages(survey2, visits),
    probeControls(survey2, visits),
    probeLinks(survey2, visits)
  ]);
}
async function probeForms(survey2, leads) {
  if (!FORM_RULES.some((rule) => survey2.rules.has(rule))) return [];
  const cases = await gather(leads.map((lead) => probeValidCase(survey2, lead)));
  const proofs = cases.flatMap(({ proof }) => proof ?? []);
  const chosen = proofs.flatMap((proof) => trialsOf(proof, survey2)).filter(({ claim, rank }) => survey2.rules.has(claim.rule) && (rank < GUARDED || !survey2.bench.setup.model)).sort((a, b) => a.rank - b.rank).slice(0, MOST_TRIALS);
  const tried = await gather([...chosen.map(({ run: run2 }) => run2()), probeAsNewcomer(survey2, proofs, leads)]);
  return [...cases.flatMap(({ probed }) => probed), ...tried];
}
async function probeAsNewcomer(outside, proofs, known) {
  const hasUsers = Object.keys(outside.bench.setup.settings.users).length > 0;
  const entry = hasUsers || outside.entry.length > 0 ? void 0 : signUpAmong(proofs);
  if (!entry) return [];
  const survey2 = { ...outside, entry };
  return probeScreens(survey2, visitsOf(NOBODY, await screensInside(survey2)), known);
}
function trialsOf(proof, survey2) {
  const trials = mistakesOf(proof, survey2.say).map((mistake) => ({
    ...mistake,
    run: () => probeMistake(survey2, proof, mistake)
  }));
  const repeat2 = repeatClaim(proof, survey2.say);
  if (repeat2) trials.push({ claim: repeat2, rank: 0, run: () => probeRepeat(survey2, proof, repeat2) });
  const row = rowNameOf(proof);
  if (row) {
    const claim = survey2.say("duplicate", proof.title, row.label);
    trials.push({ claim, rank: 0, run: () => probeTwinRow(survey2, proof, row, claim) });
  }
  return trials;
}
function leadsOf(visits) {
  const leads = /* @__PURE__ */ new Map();
  for (const { user, screen } of visits) {
    const screens = visits.flatMap((visit) => visit.user === user ? [visit.screen] : []);
    for (const form of formsOn(screen.state)) {
      if (makesNew(form, screen.path.at(-1)?.on?.name) && !leads.has(keyOf2(form)))
        leads.set(keyOf2(form), { user, screen, form, screens });
    }
  }
  return [...leads.values()].sort((a, b) => b.form.inputs.length - a.form.inputs.length);
}
async function reviewed({ check, scene }, { bench, spec }) {
  const { model } = bench.setup;
  if (!model) return [check];
  if (scene === void 0 || !check.recording) return [];
  const { steps, observed = "" } = check.recording;
  try {
    const { outcome } = await confirm({ check, spec, steps, observed, scene }, model, bench.setup);
    return outcome === "upheld" ? [check] : [];
  } catch (error) {
    if (error instanceof UnusableReply) return [];
    throw error;
  }
}

// src/tester/plan/sentences.ts
function sentencesOf(spec) {
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  return spec.paragraphs.flatMap(
    ({ text, heading = false }) => [...segmenter.segment(text.replaceAll("\n", " "))].map(({ segment }) => ({
      text: segment.trim(),
      paragraph: digest(fold(text)),
      heading
    }))
  ).filter(({ text }) => new RegExp("\\p{L}", "u").test(text)).map((sentence, index) => ({ number: index + 1, ...sentence }));
}
function paragraphsOf(sentences) {
  return [...new Set(sentences.filter(({ heading }) => !heading).map(({ paragraph }) => paragraph))];
}

// src/tester/plan/reuse.ts
function reuse(assignment, sentences, id) {
  const paragraphs = paragraphsOf(sentences);
  const base = assignment.fresh ? void 0 : choose(assignment, id, paragraphs);
  if (!base) return { checks: [], written: [], unwritten: paragraphs, why: whyAfresh(assignment, id) };
  const byText = new Map(sentences.map((sentence) => [fold(sentence.text), sentence]));
  const checks = base.checks.flatMap((check) => {
    const { source } = check;
    if (source.kind === "knowledge" || source.quote === void 0) return [check];
    const quote = fold(source.quote);
    const sentence = byText.get(quote) ?? sentences.find(({ text }) => fold(text).includes(quote));
    return sentence ? [{ ...check, source: { ...source, paragraph: sentence.paragraph } }] : [];
  });
  return {
    tester: base.tester,
    checks,
    written: paragraphs.filter((paragraph) => base.paragraphs.includes(paragraph)),
    unwritten: paragraphs.filter((paragraph) => !base.paragraphs.includes(paragraph)),
    why: "This part of the spec is new or changed."
  };
}
function choose({ stored, resume }, id, paragraphs) {
  const fits2 = ({ tester }) => id.model === null || digest(tester) === digest(id);
  const chosen = stored.find(fits2);
  if (!resume || !fits2(resume)) return chosen;
  if (!chosen) return resume;
  const covers = (checklist) => paragraphs.filter((it) => checklist.paragraphs.includes(it)).length;
  const base = covers(resume) > covers(chosen) ? resume : chosen;
  const done = [...resume.checks, ...chosen.checks].filter((check) => check.recording ?? check.blocked);
  const byId = new Map(done.map((check) => [check.id, check]));
  return { ...base, checks: base.checks.map((check) => byId.get(check.id) ?? check) };
}
function whyAfresh({ fresh, stored: [first] }, id) {
  if (fresh) return "A fresh run was asked for.";
  if (!first) return "Nothing was recorded for this spec.";
  if (first.tester.model !== id.model) return `The model changed from ${first.tester.model ?? "none"} to ${id.model}.`;
  if (first.tester.knowledge !== id.knowledge) return "The rules or knowledge files changed.";
  return "The tester's prompts or settings changed.";
}

// src/tester/plan/survey.ts
var MOST_USERS = 4;
async function survey(spec, bench) {
  const { settings, signal, spent } = bench.setup;
  const users = [.../* @__PURE__ */ new Set([spec.user ?? NOBODY, ...Object.keys(settings.users)])].slice(0, MOST_USERS);
  const began = performance.now();
  const maps = users.map(
    (user) => bench.schedule(false, async () => {
      const open = async () => (await bench.open({ path: spec.start, user, readOnly: true })).session;
      try {
        return { user, map: await explore(open, { signal }) };
      } catch (error) {
        if (error instanceof StepError) return { user, map: { screens: [] } };
        throw error;
      }
    })
  );
  try {
    return await Promise.all(maps);
  } finally {
    await Promise.allSettled(maps);
    spent("explore", (performance.now() - began) / 1e3);
  }
}

// schemas/reply-checklist.schema.json
var reply_checklist_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "checklist",
  description: "The model's reply when it writes checks for a spec.",
  type: "object",
  properties: {
    checks: {
      type: "array",
      maxItems: 200,
      items: {
        type: "object",
        properties: {
          text: {
            type: "string",
            minLength: 1
          },
          class: {
            enum: ["functionality", "constraint", "interaction", "content"]
          },
          expected: {
            type: "string",
            minLength: 1
          },
          sentence: {
            type: "integer"
          },
          rule: {
            type: "string"
          },
          note: {
            type: "integer"
          },
          how: {
            type: "string"
          },
          user: {
            type: "string"
          },
          alone: {
            type: "boolean"
          },
          needs: {
            type: "integer"
          }
        },
        required: ["text", "class", "expected", "sentence"],
        additionalProperties: false
      }
    }
  },
  required: ["checks"],
  additionalProperties: false
};

// src/tester/plan/write.ts
var FIRST_PASS = 0.7;
var CHECKS_A_PARAGRAPH = 4;
function checkId(text) {
  return `c-${digest(fold(text)).slice(0, 6)}`;
}
async function writeChecks(commission, model) {
  const { sentences, paragraphs, kept, maxChecks } = commission;
  const wanted = sentences.filter(({ paragraph, heading }) => !heading && paragraphs.includes(paragraph));
  if (kept.length > 0) {
    const room2 = Math.max(maxChecks - kept.length, CHECKS_A_PARAGRAPH * paragraphs.length);
    const task = `The spec has changed. Add only the checks that sentences ${numbersOf(wanted)} need and that are missing.`;
    return pass(commission, model, { task, room: room2, existing: kept });
  }
  const room = Math.ceil(maxChecks * FIRST_PASS);
  const first = await pass(commission, model, { task: "Write the checklist.", room, existing: [] });
  if (first.length >= maxChecks) return first;
  const existing = first.map(({ check }) => check);
  try {
    const task = gapsOf(existing, wanted, commission.rules);
    return [...first, ...await pass(commission, model, { task, room: maxChecks - first.length, existing })];
  } catch (error) {
    if (error instanceof UnusableReply) return first;
    throw error;
  }
}
function gapsOf(existing, sentences, rules) {
  const untouched = sentences.filter(({ text }) => !existing.some(({ source }) => source.quote === text));
  const unused = rules.filter(({ id }) => !existing.some(({ source }) => source.ref === id));
  return [
    GAPS,
    untouched.length > 0 && `Sentences ${numbersOf(untouched)} have no check yet.`,
    unused.length > 0 && `These rules are unused, and some may not fit: ${unused.map(({ id }) => id).join(", ")}.`
  ].filter(Boolean).join("\n");
}
function numbersOf(sentences) {
  return sentences.map(({ number }) => number).join(", ");
}
async function pass(commission, model, { task, room, existing }) {
  const { sentences, rules, knowledge, app } = commission;
  const section = (title, lines) => lines.length > 0 ? [`${title}
${lines.join("\n")}`] : [];
  const parts = [
    ...section(
      "Rules:",
      rules.map(({ id, text }) => `${id}: ${text}`)
    ),
    ...section(
      "Team notes:",
      knowledge.map(({ text }, index) => `${index + 1}. ${text}`)
    ),
    ...section(
      "Spec:",
      sentences.map(({ number, text, heading }) => heading ? `# ${text}` : `${number}. ${text}`)
    ),
    app,
    ...section(
      "The checklist so far:",
      existing.map(({ text }) => `- ${text}`)
    ),
    `${task}
At most ${room} checks.`
  ];
  const { value } = await model.ask({
    stage: "checklist",
    schema: schemaFor(room),
    messages: [
      { role: "system", content: CHECKLIST },
      { role: "user", content: parts.join("\n\n") }
    ],
    objection: ({ checks }) => existing.length > 0 || checks.some((draft) => sourceOf(draft, commission)) ? void 0 : "Write at least one check, with the number of a sentence of the spec."
  });
  const ids = new Set(existing.map(({ id }) => id));
  const written = value.checks.flatMap((draft, index) => {
    const source = sourceOf(draft, commission);
    const id = checkId(draft.text);
    if (!source || ids.has(id) || draft.text.trim() === "") return [];
    ids.add(id);
    const needed = draft.needs !== void 0 && draft.needs <= index ? value.checks[draft.needs - 1] : void 0;
    const check = {
      id,
      text: oneLine(draft.text),
      class: draft.class,
      expected: oneLine(draft.expected),
      source,
      ...draft.user !== void 0 && commission.users.includes(draft.user) && { user: draft.user },
      ...draft.alone && { alone: true },
      ...needed && { needs: checkId(needed.text) }
    };
    return [{ check, how: draft.how }];
  });
  return written.slice(0, room);
}
function schemaFor(room) {
  const checks = { ...reply_checklist_schema_default.properties.checks, maxItems: Math.ceil(room * 1.25) };
  return { ...reply_checklist_schema_default, properties: { checks } };
}
function sourceOf(draft, { sentences, rules, knowledge }) {
  const note = draft.note === void 0 ? void 0 : knowledge[draft.note - 1];
  if (note) return { kind: "knowledge", ref: `${note.file}:${note.line}`, quote: note.text };
  const sentence = sentences[draft.sentence - 1];
  const cited = sentence && { quote: sentence.text, paragraph: sentence.paragraph };
  if (rules.some(({ id }) => id === draft.rule)) return { kind: "rule", ref: draft.rule, ...cited };
  return cited && { kind: "spec", ...cited };
}

// src/tester/plan/plan.ts
async function plan(assignment, sentences, id, bench) {
  if (assignment.oracle) return oraclePlan(assignment.oracle, id);
  const { setup } = bench;
  const rules = rulesOf(setup);
  const { tester = id, checks: stored, written, unwritten, why } = reuse(assignment, sentences, id);
  const checks = stored.filter(({ source }) => source.kind !== "probe" || isSwitchedOn(source.ref, rules, setup));
  const result = { checklist: { tester, paragraphs: written, checks }, fresh: /* @__PURE__ */ new Map(), why };
  const { model } = setup;
  const isProbing = setup.settings.probes && needsProbes(assignment, stored);
  const isWriting = unwritten.length > 0 && model !== null;
  if (unwritten.length > 0 && !model && !setup.noModel) {
    result.notRun = "Writing checks needs a model. Set one, or pass --no-model to replay and probe only.";
  }
  if (!isWriting && !isProbing) return result;
  const unlessOutage = (work) => work.catch((error) => {
    if (error instanceof UnusableReply) result.notRun = `The model wrote no usable checklist: ${error.message}`;
    else if (error instanceof Outage) result.notRun = error.message;
    else throw error;
    return [];
  });
  const maps = await unlessOutage(survey(assignment.spec, bench));
  if (maps.length === 0) return result;
  const write = async (writer) => {
    const commission = {
      sentences,
      paragraphs: unwritten,
      kept: checks.filter(({ source }) => source.kind !== "probe"),
      app: appText(maps, setup),
      rules,
      knowledge: setup.knowledge,
      users: [...Object.keys(setup.settings.users), NOBODY],
      maxChecks: setup.settings.maxChecks
    };
    const drafts2 = await writeChecks(commission, writer);
    result.checklist.paragraphs = paragraphsOf(sentences);
    return drafts2;
  };
  const [drafts, probed] = await Promise.all([
    isWriting ? unlessOutage(write(model)) : [],
    isProbing ? unlessOutage(probe(maps, assignment.spec, bench, rules)) : []
  ]);
  for (const { check, how } of [...drafts, ...probed.map((check2) => ({ check: check2 }))]) {
    checks.push(check);
    result.fresh.set(check.id, how);
  }
  return result;
}
function needsProbes({ checklistOnly, only }, stored) {
  return !checklistOnly && !only && !stored.some(({ recording, blocked: blocked2 }) => recording ?? blocked2);
}
function isSwitchedOn(rule, rules, { settings }) {
  return settings.probes && rules.some(({ id }) => id === rule);
}
function oraclePlan(items, tester) {
  const checks = items.map(
    ({ text, class: kind = "functionality" }) => ({
      id: checkId(text),
      text,
      class: kind,
      expected: text,
      source: { kind: "oracle" }
    })
  );
  const unique = [...new Map(checks.map((check) => [check.id, check])).values()];
  return {
    checklist: { tester, paragraphs: [], checks: unique },
    fresh: new Map(unique.map(({ id }) => [id, void 0])),
    why: "The checklist was given."
  };
}
function appText(maps, setup) {
  const now = maps.flatMap(({ map }) => map.screens)[0]?.state.now;
  const drawn = maps.map(
    ({ user, map }) => `Map of the app${maps.length > 1 ? `, as ${user}` : ""}:
${renderMap(map)}`
  );
  return [...drawn, ...now ? briefOf(now, setup) : []].join("\n");
}

// schemas/reply-execute.schema.json
var reply_execute_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "execute",
  description: "The model's reply in each turn of a check.",
  type: "object",
  properties: {
    steps: {
      type: "array",
      maxItems: 40,
      items: {
        anyOf: [
          {
            type: "object",
            properties: {
              do: {
                enum: [
                  "click",
                  "doubleClick",
                  "rightClick",
                  "hover",
                  "check",
                  "uncheck",
                  "fill",
                  "type",
                  "select",
                  "pickDate",
                  "slide",
                  "drag",
                  "press",
                  "upload",
                  "goto",
                  "back",
                  "reload",
                  "switchUser",
                  "wait",
                  "resize",
                  "find",
                  "restart",
                  "look"
                ]
              },
              on: {
                type: "string"
              },
              in: {
                type: "string"
              },
              to: {
                type: "string"
              },
              value: {
                type: ["string", "number"]
              },
              dismiss: {
                type: "boolean"
              }
            },
            required: ["do"],
            additionalProperties: false
          },
          {
            type: "object",
            properties: {
              expect: {
                enum: [
                  "text",
                  "count",
                  "order",
                  "delta",
                  "value",
                  "state",
                  "control",
                  "url",
                  "event",
                  "refused",
                  "changed",
                  "flaw",
                  "judged"
                ]
              },
              not: {
                type: "boolean"
              },
              on: {
                type: "string"
              },
              in: {
                type: "string"
              },
              value: {
                type: ["string", "number"]
              },
              values: {
                type: "array",
                maxItems: 30,
                items: {
                  type: "string",
                  minLength: 1
                }
              },
              n: {
                type: "number"
              },
              holds: {
                type: "boolean"
              }
            },
            required: ["expect"],
            additionalProperties: false
          }
        ]
      }
    },
    verdict: {
      enum: ["pass", "fail", "blocked"]
    },
    observed: {
      type: "string"
    }
  },
  required: ["steps"],
  additionalProperties: false
};

// src/tester/live/proof.ts
var SHOWN_TEXT = {
  type: "object",
  properties: { expect: { enum: ["text"] }, value: { type: "string" } },
  required: ["expect", "value"],
  additionalProperties: false
};
var PROOF_SCHEMA = {
  ...reply_execute_schema_default,
  properties: { ...reply_execute_schema_default.properties, steps: { type: "array", minItems: 1, maxItems: 1, items: SHOWN_TEXT } }
};

// src/tester/expect/telling.ts
function isTelling(expectation, history) {
  if (history.length === 1 || expectation.expect === "judged") return true;
  const { expect, not, value = "" } = expectation;
  if (expect === "text" && not && history.some(({ typed }) => typed && mentions(fold(typed), value))) return true;
  return history.slice(0, -1).some((_, index) => !evaluate(expectation, history.slice(0, index + 1)).holds);
}
function isGuard({ expect, not }) {
  return not === true || expect === "count" || expect === "delta" || expect === "state";
}

// schemas/reply-judge.schema.json
var reply_judge_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "judge",
  description: "The model's answer to a question about a page, and what it rests on.",
  type: "object",
  properties: {
    reason: {
      type: "string"
    },
    holds: {
      type: "boolean"
    },
    parts: {
      type: "array",
      maxItems: 100,
      items: { type: "integer" }
    },
    anyOrder: {
      type: "boolean"
    }
  },
  required: ["reason", "holds"],
  additionalProperties: false
};

// src/tester/expect/parts.ts
function partsOf(node) {
  if (!node.children || node.field || isRecord(node)) return [[node]];
  const { children, ...own } = node;
  const runs = runsOf(children, (child) => isRecord(child) ? "record" : child.children || child.field ? "" : "leaf");
  const parts = runs.flatMap((run2) => run2.length === 1 ? run2.flatMap(partsOf) : [run2]);
  return own.name || own.states ? [[own], ...parts] : parts;
}
function runsOf(nodes, kindOf3) {
  const runs = [];
  for (const [index, node] of nodes.entries()) {
    const before = nodes[index - 1];
    if (before && kindOf3(node) !== "" && kindOf3(before) === kindOf3(node)) runs.at(-1)?.push(node);
    else runs.push([node]);
  }
  return runs;
}

// src/tester/expect/evidence.ts
var Evidence = class {
  /** What the last action caused is the last of them. */
  parts;
  #readings;
  /** The expectation's dates are filled in. */
  constructor(expectation, history, days) {
    const moment = lastOf(history);
    const events = eventsOf(moment).map((name) => ({ role: "text", name }));
    const caused = [{ role: "text", name: `Just before:${events.length > 0 ? "" : " nothing"}` }, ...events];
    this.parts = [...scopesOf(expectation, moment.state).map(ownContent).flatMap(partsOf), caused];
    this.#readings = readingsOf(history).flatMap(
      (read) => [false, true].map((all) => (fact) => read(days.steady(fact, all)))
    );
  }
  /** An answer that rests on the parts with these indexes or, with none, on everything. */
  answer(holds2, indexes = [], ordered = true) {
    const parts = this.parts.filter((_, index) => indexes.includes(index)).map((part) => this.#digests(part, ordered));
    const narrowed2 = parts.length > 0 && { parts, ...!ordered && { anyOrder: true } };
    return { holds: holds2, evidence: this.#digests(this.parts.flat(), true), ...narrowed2 };
  }
  /** Whether what the answer rests on is still here, unchanged. */
  bearsOut({ evidence, parts, anyOrder }) {
    if (agree(evidence, this.#digests(this.parts.flat(), true))) return true;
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
  const kindOf3 = (node) => isRecord(node) ? "record" : node.role === "button" ? "button" : "";
  const own = (node) => [read(factOf(node)), ...factsOf2(node.children ?? [], read, ordered)];
  return runsOf(nodes, kindOf3).flatMap((run2) => ordered ? run2.map(own) : run2.map(own).sort()).flat().filter((fact) => fact !== "");
}
function factOf({ role, name, value, states, colour, href, field, children }) {
  const { options = [], ...limits } = field ?? {};
  const lasting = options.filter((option) => !UNIQUE_WORD.test(option));
  const said = role === "cell" && children ? "" : name;
  return [said, value, states, colour, href, Object.entries(limits), lasting].flat(2).filter(Boolean).join(" ");
}

// src/tester/replay/judge.ts
var MOST_CHARS2 = 9e3;
function evidenceFor(attempt, expectation) {
  const dated = mapTexts(expectation, (text) => attempt.days.fill(text));
  return new Evidence(dated, attempt.history, attempt.days);
}
async function storedAnswer(attempt, expectation) {
  const { answer } = expectation;
  return answer && await attempt.until(() => evidenceFor(attempt, expectation).bearsOut(answer)) ? answer : void 0;
}
async function judge(attempt, expectation, model) {
  if (!model) throw new Outage("model", "The page differs from the one that was judged, and judging it needs a model.");
  const evidence = evidenceFor(attempt, expectation);
  const numbered = evidence.parts.map((part, index) => `[${index + 1}] ${renderNodes(part)}`).join("\n");
  const isWhole = numbered.length <= MOST_CHARS2;
  const page = isWhole ? `Page ${attempt.state.url}
${numbered}` : sceneOf(attempt.history);
  const where = expectation.in === void 0 ? "" : ` (about "${expectation.in}")`;
  const question = attempt.days.fill(`${expectation.value}${where}`);
  const { value } = await model.ask({
    stage: "judge",
    schema: reply_judge_schema_default,
    messages: [
      { role: "system", content: JUDGE },
      { role: "user", content: `${page}

Question: ${question}` }
    ]
  });
  const indexes = (value.parts ?? []).map((number) => number - 1);
  const areReal = isWhole && indexes.every((index) => evidence.parts[index]);
  return evidence.answer(value.holds, areReal ? indexes : [], !value.anyOrder);
}
async function narrowed(attempt, expectation, answer, model) {
  try {
    const second = await judge(attempt, expectation, model);
    return second.holds === answer.holds ? second : answer;
  } catch (error) {
    if (error instanceof UnusableReply) return answer;
    throw error;
  }
}

// src/tester/live/recorder.ts
var REF = /^(f\d+)?e\d+$/;
var ON_A_CONTROL = ["value", "state", "changed", "flaw"];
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
  /** Throws `StepError`. */
  async act(asked, kind) {
    this.unmet = void 0;
    this.#refused = void 0;
    const action = {
      do: kind,
      ...asked.on && await this.#target(asked.on, asked.in, kind),
      ...asked.to && { to: (await this.#target(asked.to)).on },
      ...asked.value !== void 0 && { value: this.attempt.days.record(String(asked.value)) },
      ...asked.dismiss && { dismiss: true }
    };
    try {
      await this.attempt.act(action);
    } catch (error) {
      if (error instanceof StepError && error.kind === "refused") this.#refused = action;
      throw error;
    }
    this.steps.push(action);
  }
  /** Throws `StepError` when the control that it names cannot be found. */
  async expect(asked) {
    const { attempt } = this;
    this.unmet = void 0;
    const expectation = await this.#expectation(asked);
    const finding = asked.expect === "judged" ? this.#judged(expectation, asked.holds === true) : await this.#asserted(expectation);
    if (!finding.holds) {
      this.unmet = expectation;
      return finding;
    }
    if (expectation.expect === "refused" && this.#refused) this.steps.push(this.#refused);
    this.#refused = void 0;
    this.steps.push(expectation);
    if (isTelling(
      mapTexts(expectation, (text) => attempt.days.fill(text)),
      attempt.history
    ))
      this.proof = "effect";
    else if (isGuard(expectation) && this.proof === "nothing") this.proof = "no-change";
    return finding;
  }
  async #asserted(expectation) {
    await this.attempt.until(() => this.attempt.check(expectation).holds);
    return this.attempt.check(expectation);
  }
  #judged(expectation, holds2) {
    if (this.seen !== this.attempt.state)
      throw new StepError("unsupported", "Judge a page only after you have seen it.");
    expectation.answer = evidenceFor(this.attempt, expectation).answer(holds2);
    return { holds: holds2 !== (expectation.not === true), found: "you judged otherwise" };
  }
  async #expectation(asked) {
    const on = ON_A_CONTROL.includes(asked.expect) && asked.on ? await this.#target(asked.on, asked.in) : void 0;
    const expectation = {
      expect: asked.expect,
      ...asked.not && { not: true },
      ...on,
      ...!on && asked.in && { in: asked.in },
      ...asked.value !== void 0 && { value: String(asked.value) },
      ...asked.values?.length && { values: asked.values },
      ...asked.n !== void 0 && { n: asked.n }
    };
    return mapTexts(expectation, (text) => this.attempt.days.record(text));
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
    await attempt.until(() => found().length > 0);
    const nodes = found();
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
var PAGES_KEPT = 2;
var Transcript = class {
  #entries;
  constructor(system) {
    this.#entries = [{ role: "system", content: system }];
  }
  tell(content, view, image) {
    for (const entry of this.#entries) entry.image = void 0;
    this.#entries.push({ role: "user", content, view, image });
  }
  heard(reply) {
    this.#entries.push({ role: "assistant", content: JSON.stringify(reply) });
  }
  get messages() {
    const wholePages = this.#entries.flatMap(({ view }, index) => view?.whole ? [index] : []);
    const oldest = wholePages.at(-PAGES_KEPT) ?? 0;
    return this.#entries.map(({ role, content, view, image }, index) => {
      const page = view && (index < oldest ? "(An earlier page is left out.)" : view.text);
      const parts = index === 1 ? [page, content] : [content, page];
      return { role, content: parts.filter(Boolean).join("\n"), ...image && { image } };
    });
  }
};

// src/tester/live/reply.ts
var NEEDS = {
  click: ["on"],
  doubleClick: ["on"],
  rightClick: ["on"],
  hover: ["on"],
  check: ["on"],
  uncheck: ["on"],
  fill: ["on", "value"],
  type: ["on", "value"],
  select: ["on", "value"],
  pickDate: ["on", "value"],
  slide: ["on", "value"],
  upload: ["on", "value"],
  drag: ["on", "to"],
  press: ["value"],
  goto: ["value"],
  switchUser: ["value"],
  wait: ["value"],
  resize: ["value"],
  count: ["value", "n"],
  order: ["values"],
  delta: ["value", "n"],
  value: ["on", "value"],
  state: ["value"],
  event: ["value"],
  flaw: ["value"],
  judged: ["value", "holds"]
};
var CHOICES = {
  state: [
    "checked",
    "selected",
    "pressed",
    "expanded",
    "current",
    "disabled",
    "readonly",
    "invalid",
    "struck",
    "stands-out",
    "draggable",
    "new-tab"
  ],
  event: ["notice", "validation", "dialog", "tab", "download", "clipboard", "console", "crash", "request"],
  flaw: ["broken", "clipped", "covered", "low-contrast"]
};
var LOOKS_FOR_TEXT = ["text", "count", "delta", "control", "url"];
function faultOf(step) {
  const kind = "do" in step ? step.do : step.expect;
  const missing = NEEDS[kind]?.find((key) => !(key in step));
  if (missing) return `${kind} needs "${missing}".`;
  if ("do" in step) return void 0;
  if (kind === "state" && !step.on && !step.in) return 'state needs "on" or "in".';
  const choices = CHOICES[step.expect];
  if (choices && !choices.some((choice) => choice === step.value))
    return `${kind} takes one of: ${choices.join(", ")}.`;
  const texts = [...step.value === void 0 ? [] : [String(step.value)], ...step.values ?? []];
  if (LOOKS_FOR_TEXT.includes(step.expect) && (texts.length === 0 || texts.some((text) => text.trim() === ""))) {
    return `${kind} needs some text in "value".`;
  }
  return kind === "order" && texts.length < 2 ? 'order needs two or more "values".' : void 0;
}

// src/tester/live/turn.ts
async function takeTurn(recorder, steps, vision) {
  const turn = { lines: [], complete: true, acted: false };
  for (const [index, step] of steps.entries()) {
    const say = (text) => turn.lines.push(`Step ${index + 1}: ${text}`);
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
  const { events, reacted } = lastOf(attempt.history);
  return eventsText(events) || (step.do === "click" && !reacted ? "the page did not react." : "");
}

// src/tester/live/execute.ts
var MOST_TURNS = 12;
var SAME_TURNS = 3;
async function execute(task, bench, model) {
  const { settings } = bench.setup;
  let recorder = new Recorder(await bench.open(task.start));
  const blocked2 = (observed) => ({ verdict: "blocked", observed, steps: recorder.steps });
  try {
    const transcript = opening(task, recorder.attempt, bench.setup);
    const spent = { tokens: 0, steps: 0 };
    const earlier = [];
    let insisted = false;
    let owesProof = false;
    for (let turns = 0; turns < MOST_TURNS; turns++) {
      if (spent.tokens >= settings.maxCheckTokens) return blocked2(`It used up its ${settings.maxCheckTokens} tokens.`);
      const { value: reply, tokens } = await model.ask({
        stage: "execute",
        schema: owesProof ? PROOF_SCHEMA : reply_execute_schema_default,
        messages: transcript.messages
      });
      transcript.heard(reply);
      spent.tokens += tokens;
      spent.steps += reply.steps.filter((step) => "do" in step).length;
      if (reply.verdict === "blocked") return blocked2(reply.observed || "The model could not test it.");
      if (spent.steps > settings.maxSteps) return blocked2(`It needs more than ${settings.maxSteps} steps.`);
      const shown2 = recorder.seen;
      const [first] = reply.steps;
      const restarts = first !== void 0 && "do" in first && first.do === "restart";
      if (restarts) {
        await recorder.attempt.session.close();
        recorder = new Recorder(await bench.open(task.start));
      }
      const turn = await takeTurn(recorder, reply.steps.slice(restarts ? 1 : 0), settings.vision);
      const ending = conclude(reply, turn, recorder, insisted);
      if (typeof ending === "object") return ending;
      insisted = reply.verdict === "pass" && turn.complete;
      owesProof = insisted && recorder.steps.every(isAction);
      const { state } = recorder.attempt;
      const situation = digest([reply.steps, renderPage(state)]);
      earlier.push(situation);
      const times = earlier.filter((it) => it === situation).length;
      if (times >= SAME_TURNS) return blocked2("The model went round in a loop.");
      const view = renderChange(shown2, state);
      const lines = [
        ...turn.lines,
        owesProof ? PROOF_REQUEST : ending,
        times > 1 && "You have done this before. Try another way, or give a verdict."
      ];
      transcript.tell(
        lines.filter(Boolean).join("\n") || "Done.",
        { text: view, whole: view.startsWith("Page ") },
        turn.image
      );
      recorder.show();
    }
    return blocked2(`It reached no verdict in ${MOST_TURNS} turns.`);
  } finally {
    await recorder.attempt.session.close();
  }
}
function opening({ check, start, hint }, attempt, setup) {
  const transcript = new Transcript(EXECUTE + (setup.settings.vision ? VISION : ""));
  const events = eventsText(attempt.history.flatMap((moment) => moment.events));
  const lines = [
    events && `While it loaded: ${events}`,
    ...briefOf(attempt.state.now, setup),
    start.user && `You are logged in as ${start.user}.`,
    `Check: ${check.text}`,
    check.expected !== check.text && `Expected: ${check.expected}`,
    hint && `Hint: ${hint}`
  ];
  transcript.tell(lines.filter(Boolean).join("\n"), { text: renderPage(attempt.state), whole: true });
  return transcript;
}
function conclude(reply, turn, recorder, insisted) {
  const { steps, unmet, proof } = recorder;
  if (reply.verdict === "fail") {
    if (turn.acted) return "Look at the result first. If it is a defect, say fail again.";
    if (!unmet) return "A fail must end with an expectation of a correct app that does not hold here.";
    return { verdict: "fail", observed: reply.observed || `Expected ${claimOf(unmet)}.`, steps: [...steps, unmet] };
  }
  if (reply.verdict !== "pass" || !turn.complete) return void 0;
  if (proof === "effect" || proof === "no-change" && insisted)
    return { verdict: "pass", observed: reply.observed, steps };
  return proof === "no-change" ? "Your expectations held before you acted too. Add one that shows the effect or, if no change is the point, say pass again." : "A pass needs an expectation that holds now and did not hold before you acted.";
}

// src/tester/run/trial.ts
import { mkdir } from "node:fs/promises";
import { dirname, join as join2 } from "node:path";

// schemas/reply-heal.schema.json
var reply_heal_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "heal",
  description: "The model's choice among the controls that a lost one may have become; 0 is none.",
  type: "object",
  properties: {
    reason: {
      type: "string"
    },
    candidate: {
      type: "integer",
      minimum: 0
    }
  },
  required: ["reason", "candidate"],
  additionalProperties: false
};

// src/tester/replay/peers.ts
var SELF = "*";
var MOST_PEERS = 60;
function peersDigest(state, target) {
  const self = locate(state, target);
  return steadyPeers(state, target).map((peer) => peer === self ? SELF : tagOf(peer)).join(" ");
}
function successorsOf(state, target, recorded2) {
  if (!recorded2?.includes(SELF)) return { candidates: [] };
  const known = new Set(recorded2.split(" "));
  const peers = steadyPeers(state, target);
  const candidates = peers.filter((peer) => !known.has(tagOf(peer)));
  const [only] = candidates;
  const inPlace = peers.map((peer) => peer === only ? SELF : tagOf(peer)).join(" ") === recorded2;
  return inPlace && only?.role === target.role ? { candidates, certain: only } : { candidates };
}
function steadyPeers(state, target) {
  return peersOf(state, target).filter(({ name }) => !UNIQUE_WORD.test(name)).slice(0, MOST_PEERS);
}
function tagOf({ name }) {
  return digest(fold(name).replace(/[^\p{L}]/gu, "")).slice(0, 3);
}

// src/tester/replay/heal.ts
async function heal(attempt, step, lost, model) {
  const { candidates, certain } = successorsOf(attempt.state, attempt.dated(lost), step.peers);
  if (certain || candidates.length === 0) return certain;
  if (!model) throw new Outage("model", `The ${nameOf(lost)} is gone, and finding it again needs a model.`);
  const listed2 = candidates.map(({ role, name }, index) => `${index + 1}. ${role} "${name}"`).join("\n");
  const { value } = await model.ask({
    stage: "heal",
    schema: reply_heal_schema_default,
    messages: [
      { role: "system", content: HEAL },
      { role: "user", content: `${renderPage(attempt.state)}

Step: ${proseOf(step)}
Candidates:
${listed2}` }
    ],
    objection: ({ candidate }) => candidate > candidates.length ? `There is no candidate ${candidate}.` : void 0
  });
  return candidates[value.candidate - 1];
}

// src/tester/replay/replay.ts
async function replay(attempt, recording, options) {
  const steps = [...recording.steps];
  const heals = [];
  const lastExpectation = steps.findLastIndex((step) => !isAction(step));
  for (const [index, recorded2] of recording.steps.entries()) {
    const stop = (verdict, observed, page) => ({
      verdict,
      steps,
      heals,
      stoppedAt: index,
      observed,
      page
    });
    const cleaning = lastExpectation >= 0 && index > lastExpectation;
    try {
      const step = await located(attempt, recorded2, cleaning ? { model: null, heal: false } : options);
      if (step.on && recorded2.on && step !== recorded2)
        heals.push({ step: index + 1, before: recorded2.on, after: step.on });
      steps[index] = step;
      if (isAction(step)) {
        await act(attempt, step, steps[index + 1]);
        continue;
      }
      const known = index === steps.length - 1 ? recording.page : void 0;
      const { expectation, unmet } = await assess(attempt, step, known, options);
      steps[index] = expectation;
      if (unmet)
        return stop("fail", `Expected ${claimOf(step)}, but ${unmet}.`, failureOf(step, attempt.history, attempt.days));
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      if (cleaning || options.refusalPasses && error.kind === "refused") break;
      return stop(
        error.kind === "unsupported" ? "blocked" : "fail",
        `Step ${index + 1} (${proseOf(recorded2)}): ${error.message}`
      );
    }
  }
  return { verdict: "pass", steps, heals };
}
async function located(attempt, step, options) {
  const { on } = step;
  if (!on || await attempt.until(() => attempt.find(on) !== void 0)) return step;
  const ref = options.heal ? (await heal(attempt, step, on, options.model))?.ref : void 0;
  if (ref) return { ...step, ...attempt.record(ref) };
  throw new StepError("gone", `There is no ${nameOf(on)}${options.heal ? "" : ", and healing is off"}.`);
}
async function act(attempt, action, next) {
  try {
    await attempt.act(action);
  } catch (error) {
    if (!(error instanceof StepError) || error.kind !== "refused") throw error;
    if (next && !isAction(next) && next.expect === "refused") return;
    const refusedOn = attempt.state;
    if (!await attempt.until(() => attempt.state !== refusedOn)) throw error;
    await attempt.act(action);
  }
}
async function assess(attempt, expectation, knownFailure, { model, author }) {
  if (expectation.expect === "judged") {
    const stored = await storedAnswer(attempt, expectation);
    if (!stored && author) throw new StepError("unsupported", "The page that was judged differs from run to run.");
    const kept = stored && author ? await narrowed(attempt, expectation, stored, author) : stored;
    const answer = kept ?? await judge(attempt, expectation, model);
    const met = answer.holds !== (expectation.not === true);
    return { expectation: { ...expectation, answer }, unmet: met ? void 0 : "the model judged otherwise" };
  }
  await attempt.until(
    () => attempt.check(expectation).holds || knownFailure !== void 0 && agree(failureOf(expectation, attempt.history, attempt.days), knownFailure)
  );
  const { holds: holds2, found } = attempt.check(expectation);
  return { expectation, unmet: holds2 ? void 0 : found };
}

// src/tester/run/trial.ts
var SCENE_CHARS2 = 4e3;
function endsUnmet({ steps, stoppedAt, page }) {
  return stoppedAt === steps.length - 1 && page !== void 0;
}
function startOf({ check, spec }) {
  return { path: spec.start, user: check.user ?? spec.user, alone: check.alone };
}
async function trial(on, recording, options) {
  const { outDir, spent } = on.bench.setup;
  const began = performance.now();
  const trace = options.suspect && outDir !== void 0;
  try {
    return await on.bench.attempt({ ...startOf(on), trace, ownLogin: options.ownLogin }, async (attempt) => {
      const outcome = await replay(attempt, recording, options);
      const failed = outcome.verdict === "fail";
      const name = `evidence/${digest([on.spec.name, on.check.id, recording.steps])}`;
      const files = outDir === void 0 ? {} : await keepEvidence(attempt, outDir, name, trace && failed);
      const scene = failed ? `${timeOf(attempt.state.now)}
${sceneOf(attempt.history, SCENE_CHARS2)}` : "";
      return { ...outcome, files, scene };
    });
  } finally {
    spent("replay", (performance.now() - began) / 1e3);
  }
}
async function keepEvidence(attempt, outDir, name, trace) {
  const files = {};
  try {
    await writeAtomic(join2(outDir, `${name}.jpg`), await attempt.session.screenshot());
    files.screenshot = `${name}.jpg`;
    if (!trace) return files;
    await mkdir(dirname(join2(outDir, name)), { recursive: true });
    await attempt.session.saveTrace(join2(outDir, `${name}.zip`));
    files.trace = `${name}.zip`;
  } catch (error) {
    if (!(error instanceof StepError || error instanceof Outage)) throw error;
  }
  return files;
}

// src/tester/run/live.ts
async function runLive(on, model, how) {
  const attempt = async (hint) => prove(on, await execute({ check: on.check, start: startOf(on), hint }, on.bench, model), model);
  const first = await attempt(how);
  if (!("advice" in first)) return first;
  const second = await attempt([how, first.advice].filter(Boolean).join("\n"));
  return "advice" in second ? second.fallback : second;
}
async function prove(on, execution, model) {
  const { check, spec } = on;
  const { verdict, steps, observed = "" } = execution;
  if (verdict === "blocked") return blocked(on, observed, steps);
  const suspect = verdict === "fail";
  const proof = await trial(on, { steps }, { model: null, heal: false, suspect, ownLogin: suspect, author: model });
  const result = { ...resultOf(check, proof, "new"), observed: observed || void 0 };
  const reproduced = proof.verdict === verdict && (verdict === "pass" || endsUnmet(proof));
  if (!reproduced) {
    const difference = proof.observed ?? "Every expectation held.";
    const advice = `An earlier try ended in ${verdict}, but replaying it in a fresh browser, with new values, gave: ${difference} Depend on nothing that varies.`;
    if (verdict === "fail" && proof.verdict !== "pass") {
      return { advice, fallback: blocked(on, `It failed, but could not be reproduced. ${difference}`, steps) };
    }
    const { fingerprint: _fingerprint, trace: _trace, ...unproven2 } = result;
    const why = `It has no recording, because its steps did not replay. ${difference}`;
    const flaky = verdict === "fail" && { flaky: true };
    return { advice, fallback: { check: unrecorded(check), result: { ...unproven2, verdict: "pass", why, ...flaky } } };
  }
  if (verdict === "pass") return { check: recorded(check, proof.steps), result };
  const accusation = { check, spec, steps, observed, scene: proof.scene };
  const { outcome, reason } = await confirm(accusation, model, on.bench.setup);
  if (outcome === "upheld") {
    return {
      check: recorded(check, proof.steps, { observed, page: proof.page }),
      result: { ...result, confirmed: true }
    };
  }
  if (outcome === "unproven") {
    const advice = `An earlier try reported "${observed}", and a reviewer objected: ${reason}`;
    return { advice, fallback: blocked(on, `A Fail was reported, but not shown. ${reason}`, steps) };
  }
  const rest = proof.steps.slice(0, -1);
  const passed = { ...proof, verdict: "pass", steps: rest, files: { screenshot: proof.files.screenshot } };
  return {
    check: recorded(check, rest),
    result: { ...resultOf(check, passed, "new"), observed: `${observed} Not counted as a defect: ${reason}` }
  };
}
function blocked({ check }, observed, steps) {
  return {
    check: { ...unrecorded(check), blocked: observed },
    result: { ...listed(check), verdict: "blocked", observed, steps: steps.map(proseOf), origin: "new" }
  };
}

// src/tester/run/recorded.ts
async function runRecorded(on, recording) {
  const { model, settings } = on.bench.setup;
  const refusalPasses = on.check.source.kind === "probe" && on.check.class === "constraint";
  const replay2 = (again) => {
    const suspect = again || recording.verdict === "fail";
    return trial(on, recording, { model, heal: settings.heal, suspect, ownLogin: again, refusalPasses });
  };
  const first = await replay2(false);
  if (isAsRecorded(first, recording)) return { ...settle(on, recording, first), reproduced: true };
  const second = await replay2(true);
  const outcome = settle(on, recording, second);
  if (first.verdict === second.verdict) return { ...outcome, reproduced: endsAsRecorded(second, recording) };
  const { confirmed: _confirmed, ...result } = outcome.result;
  const wavers = first.verdict !== "blocked" && second.verdict !== "blocked";
  return {
    check: on.check,
    result: wavers ? { ...result, flaky: true, observed: first.observed ?? second.observed } : result
  };
}
function endsAsRecorded(last, { verdict }) {
  return last.verdict === verdict && (verdict === "pass" || endsUnmet(last));
}
function isAsRecorded(last, recording) {
  return endsAsRecorded(last, recording) && (last.verdict === "pass" || agree(last.page, recording.page));
}
function settle({ check }, recording, last) {
  const result = resultOf(check, last, "replayed");
  if (last.verdict === "blocked") return { check, result };
  if (last.verdict === "pass") {
    const end = recording.steps.at(-1);
    const appeared = recording.verdict === "fail" && end && !isAction(end) && end.expect === "control" && !end.not;
    return {
      check: recorded(check, last.steps),
      result,
      outdated: appeared ? "The feature that was missing is there now." : void 0
    };
  }
  const failed = { ...result, confirmed: true };
  if (recording.verdict === "pass") return { check, result: failed };
  if (!isAsRecorded(last, recording))
    return { check, result: failed, outdated: "The page on which it failed has changed." };
  const { observed, page } = recording;
  return {
    check: recorded(check, last.steps, { observed, page }),
    result: { ...failed, observed: observed ?? last.observed }
  };
}

// src/tester/run/check.ts
async function runCheck(on, orders) {
  const { check, bench } = on;
  try {
    return await bench.schedule(check.alone === true, () => decide(on, orders));
  } catch (error) {
    if (error instanceof Outage) return { check, result: { ...listed(check), notRun: error.message } };
    if (!(error instanceof UnusableReply || error instanceof StepError)) throw error;
    return { check, result: { ...listed(check), verdict: "blocked", observed: error.message, origin: "new" } };
  }
}
async function decide(on, { why, how, redo: redo2, replayOnly }) {
  const { check } = on;
  const { noModel } = on.bench.setup;
  const model = replayOnly || check.source.kind === "probe" ? null : on.bench.setup.model;
  const live = async (reason) => {
    if (!model) throw new Outage("model", "It has no recording, and no model is configured.");
    const outcome = await runLive(on, model, how);
    return { ...outcome, result: { why: reason, ...outcome.result } };
  };
  if (redo2 && model) return live("It was run again on request.");
  if (check.recording) {
    const { outdated, reproduced, ...outcome } = await runRecorded(on, check.recording);
    if (outdated && model) return live(outdated);
    if (why && check.source.kind === "probe" && !reproduced) return unproven(check);
    return why ? { ...outcome, result: { ...outcome.result, origin: "new", why } } : outcome;
  }
  const observed = check.blocked ?? (noModel ? "It has no recording, and this run uses no model." : void 0);
  if (observed === void 0) return live(why ?? "It had no recording.");
  return { check, result: { ...listed(check), verdict: "blocked", observed, origin: "replayed" } };
}
function unproven(check) {
  const observed = "The probe did not give the same result in a fresh context.";
  return {
    check: { ...unrecorded(check), blocked: observed },
    result: { ...listed(check), verdict: "blocked", observed, origin: "new" }
  };
}

// src/tester/run/renames.ts
async function runFollowingRenames(checks, run2) {
  const outcomes = await Promise.all(checks.map(run2));
  const renames = outcomes.flatMap(({ result }) => result.heals ?? []);
  return Promise.all(
    outcomes.map((first, index) => {
      const check = checks[index];
      return check && first.result.origin !== "new" ? follow(check, renames, run2) ?? first : first;
    })
  );
}
function follow(check, renames, run2) {
  const { recording } = check;
  const heals = recording?.steps.map((step, index) => healOf(step, renames, index + 1)) ?? [];
  if (!recording || !heals.some(Boolean)) return void 0;
  const steps = recording.steps.map((step, index) => withAlias(step, heals[index]));
  const aliased = { ...check, recording: { ...recording, steps } };
  return run2(aliased).then(({ result, check: updated }) => {
    const isReplayed = result.origin === "replayed" || result.origin === "healed";
    const all = [...result.heals ?? [], ...heals.flatMap((heal2) => heal2 ?? [])];
    return { check: updated === aliased ? check : updated, result: { ...result, ...isReplayed && healedBy(all) } };
  });
}
function healOf(step, renames, number) {
  if (isAction(step) || step.expect !== "control") return void 0;
  const names = [step.value ?? [], step.values ?? [], step.aliases ?? []].flat().map(fold);
  const rename = renames.find(
    ({ before, after }) => names.includes(fold(before.name)) && !names.includes(fold(after.name))
  );
  return rename && { ...rename, step: number };
}
function withAlias(step, heal2) {
  return heal2 && !isAction(step) ? { ...step, aliases: [...step.aliases ?? [], heal2.after.name] } : step;
}

// src/tester/days.ts
import { randomInt as randomInt2 } from "node:crypto";

// node_modules/date-fns/addDays.js
function addDays(date, amount, options) {
  const _date = toDate(date, options?.in);
  if (isNaN(amount)) return constructFrom(options?.in || date, NaN);
  if (!amount) return _date;
  _date.setDate(_date.getDate() + amount);
  return _date;
}

// node_modules/date-fns/isSameDay.js
function isSameDay(laterDate, earlierDate, options) {
  const [dateLeft_, dateRight_] = normalizeDates(
    options?.in,
    laterDate,
    earlierDate
  );
  return +startOfDay(dateLeft_) === +startOfDay(dateRight_);
}

// src/tester/date-forms.ts
var ISO = "yyyy-MM-dd";
var DATE_FORMS = [
  "EEEE, MMMM d, yyyy",
  "EEEE, MMMM do, yyyy",
  "EEEE, d MMMM yyyy",
  "EEEE d MMMM yyyy",
  "EEE, MMM d, yyyy",
  "EEE, d MMM yyyy",
  "EEE d MMM yyyy",
  "MMMM do, yyyy",
  "MMMM d, yyyy",
  "MMM d, yyyy",
  "MMM dd, yyyy",
  "d MMMM yyyy",
  "d MMM yyyy",
  ISO,
  "yyyy/MM/dd",
  "yyyy/M/d",
  "yyyy\u5E74MM\u6708dd\u65E5",
  "yyyy\u5E74M\u6708d\u65E5",
  "MM/dd/yyyy",
  "M/d/yyyy",
  "dd/MM/yyyy",
  "dd.MM.yyyy",
  "EEEE, MMMM d",
  "EEE, MMM d",
  "MMMM d",
  "MMM d",
  "d MMMM",
  "d MMM",
  "M\u6708d\u65E5"
];
var MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
var MONTH = `(?<m>${MONTHS.join("|")})[a-z]*`;
var SHAPES = [
  "(?<y>\\d{4})[-/\u5E74](?<m>\\d\\d?)[-/\u6708](?<d>\\d\\d?)",
  "(?<![\\d\u5E74])(?<m>\\d\\d?)\u6708(?<d>\\d\\d?)\u65E5",
  `${MONTH} (?<d>\\d\\d?)(?:[a-z]{2})?\\b(?:, (?<y>\\d{4}))?`,
  `\\b(?<d>\\d\\d?) ${MONTH}(?: (?<y>\\d{4}))?`,
  "(?<m>\\d\\d?)/(?<d>\\d\\d?)/(?<y>\\d{4})",
  "(?<d>\\d\\d?)[/.](?<m>\\d\\d?)[/.](?<y>\\d{4})"
].map((shape) => new RegExp(shape, "g"));
function dayOf(iso) {
  return /* @__PURE__ */ new Date(`${iso.slice(0, 10)}T12:00`);
}
function daysIn(text, today) {
  const distance = (day) => Math.abs(day.getTime() - today.getTime());
  return SHAPES.flatMap((shape) => [...text.matchAll(shape)]).flatMap(({ groups: { y, m = "", d } = {} }) => {
    const month = MONTHS.includes(m) ? MONTHS.indexOf(m) : Number(m) - 1;
    const years = y ? [Number(y)] : [-1, 0, 1].map((offset) => today.getFullYear() + offset);
    const days = years.map((year) => new Date(year, month, Number(d), 12)).filter((day) => day.getMonth() === month);
    return days.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
  });
}
function withPlaceholders(text, days) {
  const found = [];
  const park = (placeholder) => `\uE000${String.fromCharCode(57344 + found.push(placeholder))}`;
  let parked = text.replace(/\{\{[^{}]+\}\}/g, park);
  for (const form of days.length > 0 ? DATE_FORMS : []) {
    const noYear = form.includes("y") ? "" : "(?!,? \\d{4})";
    for (const [name, day] of days) {
      const written = new RegExp(`(?<![\\d\u5E74])${escapeRegExp(format(day, form))}(?![\\da-z])${noYear}`, "g");
      parked = parked.replace(written, () => park(form === ISO ? `{{${name}}}` : `{{${name}|${form}}}`));
    }
  }
  return parked.replace(/\uE000(.)/g, (whole, mark) => found[mark.charCodeAt(0) - 57345] ?? whole);
}

// src/tester/days.ts
var WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
var BASE = `date|freeDate|next(?:${WEEKDAYS.join("|")})`;
var DATE = new RegExp(
  `\\{\\{(${BASE})([+-]\\d{1,5})?(?:=(\\d{4}-(?:0\\d|1[0-2])-[0-3]\\d))?(?:\\|([^{}]+))?\\}\\}`,
  "g"
);
var NEAR_DAYS = 730;
var Days = class {
  /** `now` is the page's own clock, which may be shifted. `shown` gives all the text that the page has held. */
  constructor(now, shown2) {
    this.shown = shown2;
    this.#today = dayOf(now);
    this.#drawn.set("date", this.#today);
  }
  shown;
  #today;
  /** The days in use, by the name of the placeholder that gives each. */
  #drawn = /* @__PURE__ */ new Map();
  #freeDay;
  #fixed = false;
  /** Fills in the dates, and leaves the other placeholders. */
  fill(template) {
    const [moved, fixed] = [this.#fill(template, false), this.#fill(template, true)];
    if (moved !== fixed) this.#fixed = this.#isFixed(moved, fixed) ?? this.#fixed;
    return this.#fixed ? fixed : moved;
  }
  /** A text as a recording holds it: every date near today becomes a placeholder. */
  record(text) {
    return this.#replace(text, (day, name) => {
      if (Math.abs(differenceInCalendarDays(day, this.#today)) > NEAR_DAYS) return void 0;
      return this.#isShown(day) ? `${name}=${format(day, ISO)}` : name;
    });
  }
  /** A text without what the calendar changes in it: today and the drawn days or, with `all`, every date. */
  steady(text, all) {
    return this.#replace(text, (_day, name) => all ? name : void 0);
  }
  #replace(text, nameOther) {
    const named = daysIn(text, this.#today).flatMap((day) => {
      const offset = differenceInCalendarDays(day, this.#today);
      const drawn = [...this.#drawn].find(([, it]) => isSameDay(it, day))?.[0];
      const name = drawn ?? nameOther(day, `date${offset > 0 ? "+" : ""}${offset}`);
      return name === void 0 ? [] : [[name, day]];
    });
    return withPlaceholders(text, named);
  }
  #fill(template, fixed) {
    return template.replace(DATE, (whole, base, offset = "", then, form = ISO) => {
      if (!DATE_FORMS.includes(form)) return whole;
      const day = then && fixed ? dayOf(then) : addDays(this.#base(base), Number(offset));
      if (Number.isNaN(day.getTime())) return whole;
      if (!then) this.#drawn.set(base + offset, day);
      return format(day, form);
    });
  }
  #base(name) {
    if (name === "date") return this.#today;
    if (name !== "freeDate") {
      return addDays(this.#today, (WEEKDAYS.indexOf(name.slice("next".length)) - this.#today.getDay() + 7) % 7 || 7);
    }
    this.#freeDay ??= freeDay(this.#today);
    return this.#freeDay;
  }
  /** Which of two readings of a text the page bears out, if only one. */
  #isFixed(moved, fixed) {
    const tests = [
      (text) => this.shown().includes(text),
      (text) => daysIn(text, this.#today).every((day) => this.#isShown(day))
    ];
    return tests.find((test2) => test2(moved) !== test2(fixed))?.(fixed);
  }
  #isShown(day) {
    return daysIn(this.shown(), this.#today).some((it) => isSameDay(it, day));
  }
};
function freeDay(today) {
  const day = addDays(today, randomInt2(60, 3e3));
  return day.getDay() >= 1 && day.getDay() <= 4 ? day : freeDay(today);
}

// src/tester/attempt.ts
var PATIENCE_MS = 1500;
var MOST_CHANGES = 8;
var Attempt = class {
  constructor(session, first, secrets, switchUser) {
    this.session = session;
    this.switchUser = switchUser;
    this.days = new Days(first.now, () => shownIn(this.#moments));
    this.#values = new Values(secrets);
    this.#moments = [{ state: first, ...session.opening }];
  }
  session;
  switchUser;
  days;
  #values;
  #moments;
  get history() {
    return this.#moments;
  }
  /** The page, with placeholders in place of this attempt's unique words. */
  get state() {
    return lastOf(this.#moments).state;
  }
  /** How a recording names a control of the present page, or of an earlier one. */
  record(ref, state = this.state) {
    const target = describe(
      state,
      ref,
      this.#moments.flatMap(({ typed }) => typed ?? [])
    );
    return { on: mapTarget(target, (text) => this.days.record(text)), peers: peersDigest(state, target) };
  }
  dated(target) {
    return mapTarget(target, (text) => this.days.fill(text));
  }
  find(target) {
    return locate(this.state, this.dated(target));
  }
  /** Throws `StepError`. An action that the app refuses is part of the history, since it can be expected. */
  async act(action) {
    if (action.do === "switchUser") return this.switchUser(action.value ?? "", this);
    const typed = action.do === "fill" || action.do === "type" ? action.value : void 0;
    try {
      await this.observe(await this.#perform(action), { typed });
    } catch (error) {
      if (error instanceof StepError && error.kind === "refused") {
        await this.observe({ events: [], reacted: false }, { refused: error.message });
      }
      throw error;
    }
  }
  /** Evaluates an asserted expectation on the page as it is. */
  check(expectation) {
    return evaluate(
      mapTexts(expectation, (text) => this.days.fill(text)),
      this.#moments
    );
  }
  /** Follows the page for as long as it keeps changing by itself, until `done`. */
  async until(done) {
    for (let changes = 0; !done(); changes++) {
      const effects = changes < MOST_CHANGES && await this.session.nextChange(PATIENCE_MS);
      if (!effects) return false;
      await this.#refresh(effects);
    }
    return true;
  }
  /** Adds the page as it is now to the history. */
  async observe(effects, facts = {}) {
    this.#moments.push({ ...facts, ...this.#masked({ state: await this.session.read(), ...effects }) });
  }
  /** Starts the history anew, once a user has logged in. */
  forgetPast() {
    this.#moments.splice(0, this.#moments.length, { state: this.state, events: [], reacted: false });
  }
  async #perform(action) {
    const value = action.value === void 0 ? void 0 : this.#values.fill(this.days.fill(action.value));
    const bound = () => ({
      do: action.do,
      on: this.#refOf(action.on),
      to: this.#refOf(action.to),
      value,
      dismiss: action.dismiss
    });
    try {
      return await this.session.perform(bound());
    } catch (error) {
      if (!(error instanceof StepError) || error.kind !== "gone") throw error;
      await this.#refresh({ events: [], reacted: false });
      return this.session.perform(bound());
    }
  }
  #refOf(target) {
    const ref = target && this.find(target)?.ref;
    if (target && !ref) throw new StepError("gone", `There is no ${nameOf(target)}.`);
    return ref;
  }
  async #refresh(effects) {
    const { state, events } = this.#masked({ state: await this.session.read(), ...effects });
    const moment = lastOf(this.#moments);
    Object.assign(moment, { state, events: [...moment.events, ...events], reacted: moment.reacted || effects.reacted });
  }
  #masked(moment) {
    return JSON.parse(this.#values.mask(JSON.stringify(moment)));
  }
};

// src/tester/scheduler.ts
var Scheduler = class {
  #limit;
  #sharing = /* @__PURE__ */ new Set();
  #turns = pLimit(1);
  #exclusive;
  constructor(concurrency) {
    this.#limit = pLimit(concurrency);
  }
  async shared(work) {
    while (this.#exclusive) await this.#exclusive;
    const running = this.#limit(work);
    const ended = running.catch(() => {
    }).then(() => this.#sharing.delete(ended));
    this.#sharing.add(ended);
    return running;
  }
  alone(work) {
    return this.#turns(async () => {
      while (this.#sharing.size > 0) await Promise.all(this.#sharing);
      const running = work();
      this.#exclusive = running.catch(() => {
      }).then(() => {
        this.#exclusive = void 0;
      });
      await this.#exclusive;
      return running;
    });
  }
};

// src/tester/workbench.ts
var Workbench = class {
  constructor(setup) {
    this.setup = setup;
    this.#scheduler = new Scheduler(setup.settings.concurrency);
    this.users = new Users(setup.settings.users, (work) => this.attempt({}, work));
  }
  setup;
  users;
  #scheduler;
  /** The reset that the next shared work must wait for; `undefined` when one is due. */
  #clean;
  /** Waits for a free place, or with `alone` for the whole target. */
  schedule(alone, work) {
    if (alone) {
      return this.#scheduler.alone(
        () => work().finally(() => {
          this.#clean = void 0;
        })
      );
    }
    return this.#scheduler.shared(async () => {
      this.#clean ??= this.#reset();
      await this.#clean;
      return work();
    });
  }
  async attempt(start, work) {
    const attempt = await this.open(start);
    try {
      return await work(attempt);
    } finally {
      await attempt.session.close();
    }
  }
  /** The caller closes the attempt's session. */
  async open({ path, user = NOBODY, alone, ownLogin, trace, readOnly }) {
    this.setup.signal.throwIfAborted();
    if (alone) await this.#reset();
    if (ownLogin) this.users.forget();
    const identity = await this.users.identityOf(user);
    const session = await this.setup.browser.open({ path, identity, trace, readOnly });
    try {
      const attempt = new Attempt(
        session,
        await session.read(),
        this.setup.secrets,
        (name, on) => this.#switch(name, on)
      );
      if (!identity && user !== NOBODY) {
        await this.users.logInHere(user, attempt);
        attempt.forgetPast();
      }
      return attempt;
    } catch (error) {
      await session.close();
      throw error;
    }
  }
  async #switch(name, attempt) {
    const identity = await this.users.identityOf(name);
    await attempt.observe(await attempt.session.become(identity));
    if (!identity) await this.users.logInHere(name, attempt);
  }
  async #reset() {
    this.setup.signal.throwIfAborted();
    this.users.forget();
    try {
      await this.setup.reset?.();
    } catch (error) {
      throw error instanceof Outage ? error : new Outage("target", `The reset failed: ${messageOf(error)}`);
    }
  }
};

// src/tester/tester.ts
function createTester(setup) {
  const bench = new Workbench(setup);
  const id = testerIdOf(setup);
  return { id, test: (assignment) => test(assignment, id, bench) };
}
async function test(assignment, id, bench) {
  const { spec, only, redo: redo2 = [] } = assignment;
  const { progress, settings } = bench.setup;
  const users = [...Object.keys(settings.users), NOBODY];
  if (spec.user !== void 0 && !users.includes(spec.user)) {
    throw new InputError(
      `${spec.path}: it starts as the user "${spec.user}", but the settings name only: ${users.join(", ")}.`
    );
  }
  const sentences = sentencesOf(spec);
  const { checklist, fresh, why, notRun: notRun2 } = await plan(assignment, sentences, id, bench);
  const isSelected = (check) => !only || only.includes(check.id);
  const selected = checklist.checks.filter(isSelected);
  const common = { name: spec.name, ...notRun2 && { notRun: notRun2 } };
  if (assignment.checklistOnly) return { ...common, checks: selected.map(listed), checklist };
  const run2 = async (check, orders) => {
    const outcome = await runCheck({ check, spec, bench }, orders);
    progress.tick(`${outcome.result.verdict ?? "not run"}  ${spec.name} ${check.id}  ${check.text}`);
    return outcome;
  };
  const outcomes = await runFollowingRenames(
    selected,
    (check) => run2(check, { why: fresh.has(check.id) ? why : void 0, how: fresh.get(check.id), redo: redo2.includes(check.id) })
  );
  const displaced = displacedChecks(assignment, checklist.checks).filter(isSelected);
  const witnessed = await runFollowingRenames(displaced, (check) => run2(check, { replayOnly: true }));
  const witnesses = witnessed.map(({ result }) => result);
  const updated = new Map(outcomes.map(({ check }) => [check.id, check]));
  const checks = outcomes.map((outcome) => withCause(outcome, outcomes));
  return {
    ...common,
    checks,
    ...witnesses.length > 0 && { witnesses },
    ...!assignment.oracle && {
      checklist: { ...checklist, checks: checklist.checks.map((check) => updated.get(check.id) ?? check) },
      untested: untested(checks, sentences, rulesOf(bench.setup))
    }
  };
}
function displacedChecks({ baseline, oracle }, checks) {
  if (oracle) return [];
  const essence = ({ id, user, recording }) => digest([id, user, recording?.steps]);
  const present = new Set(checks.map(essence));
  return (baseline?.checks ?? []).filter((check) => check.recording && !present.has(essence(check)));
}
function withCause({ check, result }, all) {
  const end = check.recording?.steps.at(-1);
  const lacksControl = result.verdict === "fail" && end !== void 0 && !isAction(end) && end.expect === "control";
  const cause = lacksControl && all.find((other) => other.check.id === check.needs && other.result.verdict === "fail");
  return cause ? { ...result, cause: cause.check.id } : result;
}
function untested(results, sentences, rules) {
  const sources = results.filter(({ verdict }) => verdict === "pass" || verdict === "fail").map(({ source }) => source);
  return {
    requirements: sentences.filter(({ text, heading }) => !heading && !sources.some((source) => source?.quote === text)).map(({ text }) => text),
    rules: rules.filter(({ id }) => !sources.some((source) => source?.ref === id)).map(({ id }) => id)
  };
}

// src/pipeline/rig.ts
async function openRig({ specs, knowledge, installBrowser }, context) {
  const { settings, secrets, progress, signal, meter, outDir } = context;
  progress.stage("Starting");
  const model = await connect(settings.model, context);
  const target = await openTarget(context, specs);
  try {
    const { executable, remote } = settings.browser;
    if (installBrowser && !remote) await ensureChromium(executable, progress.info);
    const browser = await launchBrowser({ url: target.url, settings: settings.browser, secrets, signal });
    const tester = createTester({
      browser,
      model,
      noModel: settings.noModel,
      settings: settings.tester,
      secrets,
      rules: settings.rules,
      knowledge,
      reset: target.reset,
      outDir,
      progress,
      spent: (stage, seconds) => meter.record(stage, { seconds }),
      signal
    });
    return { url: target.url, tester, close: () => browser.close().finally(target.close) };
  } catch (error) {
    await target.close();
    throw error;
  }
}

// src/pipeline/run.ts
async function run(work, context) {
  const { settings, progress } = context;
  const plan2 = await planRun(work, context);
  const { assignments } = plan2;
  const specs = assignments.map(({ spec }) => spec);
  checkReferences(settings, specs);
  const knowledge = await readKnowledge(context.filesDir, settings.knowledge);
  for (const name of settings.unsetSecrets) progress.warn(`The secret ${name} has no value in the environment.`);
  if (assignments.length === 0) return judge2(plan2, context, { runs: [] });
  const rig = await openRig({ specs, knowledge, installBrowser: work.installBrowser }, context).catch(
    (error) => {
      if (error instanceof Outage) return error;
      throw error;
    }
  );
  if (rig instanceof Outage) return judge2(plan2, context, { runs: assignments.map((one) => notRun(one, rig)) });
  try {
    const { tester } = rig;
    if (plan2.last) await removeEvidence(plan2.last, context.outDir);
    const facts = { tester: tester.id, target: shown(new URL(rig.url)) };
    const repeats = work.repeats ?? 1;
    progress.stage(`Testing ${facts.target}`);
    const runs = await Promise.all(assignments.map((assignment) => repeat(assignment, repeats, tester)));
    const first = await judge2(plan2, context, { ...facts, runs });
    const doubtful = settings.model && repeats === 1 ? checksToRerun(first) : /* @__PURE__ */ new Map();
    if (doubtful.size === 0) return first;
    progress.stage("Running again what got worse");
    const again = await Promise.all(
      assignments.map((one, index) => redo(one, runs[index], doubtful.get(one.spec.name), tester))
    );
    const stored = new Map(first.specs.map(({ name, matches }) => [name, matches]));
    return await judge2(plan2, context, { ...facts, runs: again, stored });
  } finally {
    await rig.close();
  }
}
async function repeat(assignment, times, tester) {
  const runs = [];
  while (runs.length < times) runs.push(await tester.test(assignment));
  return combineRepeats(runs);
}
function notRun({ spec, resume }, outage) {
  return { name: spec.name, checks: [], checklist: resume, notRun: outage.message };
}
async function judge2(plan2, context, findings) {
  const { settings, meter, progress, secrets, signal } = context;
  const cutShort = findings.runs.some((run2) => run2.notRun || run2.checks.some((check) => check.notRun));
  progress.stage("Scoring");
  return buildReport({
    ...context.gate,
    mode: plan2.mode,
    scope: plan2.scope,
    commit: context.commit,
    suite: settings.suite,
    // A check that the browser's closing cut off does not know why it was closed.
    incomplete: signal.aborted && cutShort ? [messageOf(signal.reason)] : [],
    tester: null,
    specs: plan2.assignments.map(({ spec }) => spec),
    goldens: plan2.goldens,
    stored: plan2.matches,
    model: await connect(settings.matcher, context),
    usage: () => meter.usage(),
    ...findings,
    runs: redacted(findings.runs, secrets)
  });
}
export {
  run
};
