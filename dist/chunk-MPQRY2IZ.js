import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  fold,
  oneLine
} from "./chunk-FAFONTS2.js";
import {
  StepError
} from "./chunk-4ULHO2QU.js";

// src/page/phrases.ts
var MONTH = "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b\\.?";
var WEEKDAY = "(?:\\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
var DAY = "\\d{1,2}(?:st|nd|rd|th)?\\b";
var BREAKS = new RegExp(
  [
    // Ids
    "\\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\\b",
    "#\\s?[\\w-]*\\d[\\w-]*",
    "\\b[a-z]{1,5}[-_][\\w-]*\\d{3}[\\w-]*",
    "\\b(?=(?:[a-z]*\\d){3})[a-z\\d]{10,}\\b",
    "\\b\\d{6,}\\b",
    // Dates and times
    "\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?",
    `${WEEKDAY}\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}`,
    `${WEEKDAY}(?:\\b${MONTH} ${DAY}|\\b${DAY} ${MONTH})(?:,? \\d{4})?`,
    `\\b${MONTH} \\d{4}`,
    "(?:\\d{4}\u5E74)?\\d{1,2}\u6708(?:\\d{1,2}\u65E5)?",
    "(?:\\bat )?\\d{1,2}:\\d\\d(?::\\d\\d)?(?: ?[ap]m\\b)?",
    "\\b(?:(?:about|over|almost|less than) )?(?:\\d+ ?|an? )[a-z]+ ago\\b",
    "\\bjust now\\b|\\d+ ?(?:\u79D2|\u5206\u949F|\u5C0F\u65F6|\u5929|\u5468|\u4E2A\u6708|\u5E74)\u524D|\u521A\u521A",
    // Counts and amounts
    "\\(\\d[^)]*\\)|\uFF08\\d[^\uFF09]*\uFF09",
    "[$\u20AC\xA3\xA5\uFFE5]\\s?\\d[\\d,.]*[km]?",
    "\\d[\\d,.]*%",
    "(?<=[:\uFF1A]) ?\\d[\\d,.]*",
    // Separators
    "[\xB7\u2022|\u203A]| [-\u2013\u2014] "
  ].join("|"),
  "gi"
);
var COUNT = new RegExp("^\\d[\\d,.]*[km+]?(?: ?\\/ ?\\d+| of \\d+)?(?: \\p{L}+(?: \\p{Ll}+)?| ?\\p{Script=Han}{1,3})?$", "u");
var LONGEST = 80;
function phrasesOf(line) {
  return line.split(BREAKS).map((part) => part.replace(/^[\s,:;/，：–—-]+|[\s,:;/，：–—-]+$/g, "")).filter((part) => new RegExp("\\p{L}", "u").test(part) && !COUNT.test(part)).map((part) => [...part].slice(0, LONGEST).join("").trim());
}
function isSlot(line) {
  return /^(?:\d{1,2}:[03]0(?: ?[ap]m)?(?: ?[-–—~] ?)?){1,2}$/i.test(line);
}
function stableName(name) {
  const bare = name.replace(/[(（[]\s*(?:\d[\d,.]*[k+]?|required|optional|必填|选填|可选)\s*[)）\]]/gi, " ").replace(/^[\s*＊]+|[\s*＊:：]+$/g, "");
  return oneLine(bare) || name;
}

// src/page/roles.ts
var RECORDS = /* @__PURE__ */ new Set(["row", "listitem", "card", "article"]);
var NOTICES = /* @__PURE__ */ new Set(["status", "alert"]);
var TEXT_FIELDS = ["textbox", "searchbox", "spinbutton", "combobox"];
var CHOOSERS = ["combobox", "listbox"];
var TOGGLES = ["checkbox", "switch", "radio", "menuitemcheckbox", "menuitemradio"];
var BUTTONS = ["button", "link", "clickable", "tab", "menuitem"];
var ROLES_FOR = {
  fill: TEXT_FIELDS,
  type: TEXT_FIELDS,
  select: CHOOSERS,
  check: TOGGLES,
  uncheck: TOGGLES,
  pickDate: ["textbox", "grid"],
  slide: ["slider"]
};
function isRecord(node) {
  return RECORDS.has(node.role) || BUTTONS.includes(node.role) && (node.children?.length ?? 0) > 1;
}
function isNotice(node) {
  return NOTICES.has(node.role);
}
function fits(node, kind) {
  if (kind === "upload") return node.field?.type === "file";
  if (kind === "drag") return node.states?.includes("draggable") ?? false;
  return ROLES_FOR[kind]?.includes(node.role) ?? [...BUTTONS, ...TOGGLES, "option"].includes(node.role);
}
function areCompatible(role, other) {
  return role === other || [BUTTONS, TEXT_FIELDS, CHOOSERS, TOGGLES].some((family) => family.includes(role) && family.includes(other));
}

// src/page/tree.ts
function* walk(node) {
  yield node;
  for (const child of node.children ?? []) yield* walk(child);
}
function nodeByRef(state, ref) {
  for (const node of walk(state.root)) if (node.ref === ref) return node;
  return void 0;
}
function linesOf(node) {
  return [...walk(node)].filter(isLine).map(({ name }) => name);
}
function isLine(node) {
  return !node.children && node.name !== "" && !["img", "iframe", "video", "audio"].includes(node.role);
}
function recordsWith(root, text) {
  const wanted = fold(text);
  const holdsText = (node) => holds(fold(linesOf(node).join(" ")), wanted);
  const records = smallest(root, (node) => isRecord(node) && holdsText(node));
  return records.length > 0 ? records : smallest(root, (node) => isSection(node) && holdsText(node));
}
function isSection(node) {
  return node.children !== void 0 && !["page", "cell", "heading", "button", "link"].includes(node.role);
}
function smallest(node, test) {
  const inner = (node.children ?? []).flatMap((child) => smallest(child, test));
  return inner.length === 0 && test(node) ? [node] : inner;
}
function holds(text, part) {
  if (part === "") return false;
  const splitsNumber = (at) => at > 0 && /^\d\d$/.test(text.slice(at - 1, at + 1));
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
    if (!splitsNumber(at) && !splitsNumber(at + part.length)) return true;
  }
  return false;
}

// src/page/places.ts
var OVERLAYS = /* @__PURE__ */ new Set(["dialog", "menu", "listbox", "status", "alert"]);
var LANDMARKS = /* @__PURE__ */ new Set(["form", "search", "navigation", "banner", "contentinfo", "complementary"]);
function placesOf(root) {
  const places = [];
  const visit = (group, outer, within) => {
    const { node } = group;
    const ancestors = node.children ? [group, ...outer] : outer;
    if (node.ref) places.push({ node, ancestors, within });
    for (const child of groupsIn(node)) visit(child, ancestors, landmarkIn(node, within));
  };
  visit({ node: root, repeated: false }, [], void 0);
  return places;
}
function landmarkIn(node, outer) {
  const role = node.role === "alertdialog" ? "dialog" : node.role;
  return OVERLAYS.has(role) || LANDMARKS.has(role) && !OVERLAYS.has(outer ?? "") ? role : outer;
}
function groupsIn({ children = [] }) {
  const several = children.filter(isRecord).length > 1;
  return children.map((node) => ({ node, repeated: isRecord(node) && (several || node.role !== "card") }));
}
var leavesByGroup = /* @__PURE__ */ new WeakMap();
function ownLeaves(group) {
  let leaves = leavesByGroup.get(group);
  if (!leaves) {
    leaves = groupsIn(group).flatMap(({ node, repeated }) => {
      if (repeated || isNotice(node)) return [];
      return node.children ? ownLeaves(node) : [node];
    });
    leavesByGroup.set(group, leaves);
  }
  return leaves;
}
function isContent(node) {
  return isLine(node) && !node.via && (!node.ref || ["link", "clickable", "heading", "cell"].includes(node.role));
}
function phrasesIn(lines) {
  return [...lines.flatMap(phrasesOf), ...lines.filter(isSlot)];
}
var phrasesByGroup = /* @__PURE__ */ new WeakMap();
function titlesOf(group) {
  let phrases = phrasesByGroup.get(group);
  if (!phrases) {
    const content = ownLeaves(group).filter(isContent);
    phrases = phrasesIn([...headingsOf(group), group.name, ...content.map(({ name }) => name)]);
    phrasesByGroup.set(group, phrases);
  }
  return phrases;
}
function headingsOf(group) {
  return ownLeaves(group).flatMap(({ role, name }) => role === "heading" ? [name] : []);
}
function recordOf(place) {
  return place.ancestors.find(
    ({ node, repeated }) => repeated && ownLeaves(node).length > 1 && titlesOf(node).length > 0
  )?.node;
}
function contextOf(place) {
  const groups = place.ancestors.filter(({ node }) => node.role !== "page" && node.role !== "main");
  const [inner, ...outer] = groups.map(({ node }) => titlesOf(node));
  const before = phrasesIn(linesBefore(place));
  return recordOf(place) ? [...inner ?? [], ...outer.flat(), ...before] : [...before, ...inner ?? [], ...outer.flat()];
}
function linesBefore({ node, ancestors }) {
  const lines = [];
  let open = true;
  let inner = node;
  for (const { node: group } of ancestors) {
    const siblings = group.children ?? [];
    for (let index = siblings.indexOf(inner) - 1; index >= 0; index--) {
      const sibling = siblings[index];
      if (sibling.role === "heading") return [sibling.name, ...lines];
      open &&= !sibling.children && !(sibling.role === node.role && sibling.name === node.name);
      if (open && isContent(sibling)) lines.push(sibling.name);
    }
    open &&= group === node;
    inner = group;
  }
  return lines;
}
function isNear(place, [first = "", ...rest]) {
  const record = recordOf(place);
  const headings = record ? phrasesIn(headingsOf(record)) : [];
  const own = record && (headings.length > 0 ? [...headings, ...phrasesOf(record.name)] : titlesOf(record));
  if (!hasPhrase(own ?? contextOf(place), first)) return false;
  return rest.every((phrase) => hasPhrase(contextOf(place), phrase));
}
function hasPhrase(phrases, wanted) {
  const folded = fold(wanted);
  return phrases.some((phrase) => fold(phrase) === folded);
}

// src/page/locate.ts
var AND = " \u203A ";
var MOST_PHRASES = 3;
var MOST_LEAVES_OF_A_RECORD = 12;
function describe(state, ref, typed = []) {
  const places = placesOf(state.root);
  const place = places.find(({ node: node2 }) => node2.ref === ref);
  if (!place) throw new StepError("gone", `There is no ${ref} on the page now.`);
  const { node, within } = place;
  const base = {
    role: node.role,
    name: stableName(node.name),
    ...node.via && { via: node.via },
    ...within && { within }
  };
  const near = recordPhrases(place, typed);
  let matches = narrow(places.filter(isLike(base)), near);
  for (const phrase of contextOf(place).slice(0, 20)) {
    if (matches.length === 1 || near.length === MOST_PHRASES) break;
    const fewer = narrow(matches, [...near, phrase]);
    if (fewer.length === matches.length || !fewer.includes(place)) continue;
    near.push(phrase);
    matches = fewer;
  }
  const target = { ...base, ...near.length > 0 && { near: near.join(AND) } };
  if (matches.length === 1) return target;
  const counted = { ...target, name: node.name };
  return matchesOf(places, counted).length === 1 ? counted : { ...target, nth: matches.indexOf(place) };
}
function recordPhrases(place, typed) {
  const record = recordOf(place) ?? place.ancestors.map(({ node }) => node).find(couldBeOnlyRecord);
  const titles = record ? titlesOf(record) : [];
  const entered = typed.map(fold).filter((text) => text.length > 3);
  const own = titles.find((phrase) => entered.some((text) => holds(fold(phrase), text)));
  return [.../* @__PURE__ */ new Set([titles[0], own])].filter((phrase) => phrase !== void 0);
}
function couldBeOnlyRecord(node) {
  if (node.role !== "card") return false;
  const inner = [...walk(node)].slice(1);
  return inner.length <= MOST_LEAVES_OF_A_RECORD && !inner.some((part) => isRecord(part) || fits(part, "fill"));
}
function locate(state, target) {
  const matches = matchesOf(placesOf(state.root), target);
  return target.nth === void 0 && matches.length > 1 ? void 0 : matches[target.nth ?? 0]?.node;
}
function matchesOf(places, target) {
  return narrow(places.filter(isLike(target)), phrasesOfTarget(target));
}
function isLike({ role, name, within }) {
  const wanted = fold(name);
  return ({ node, within: landmark }) => node.role === role && landmark === within && (fold(node.name) === wanted || fold(stableName(node.name)) === wanted);
}
function phrasesOfTarget({ near }) {
  return near?.split(AND) ?? [];
}
function narrow(places, phrases) {
  const [title] = phrases;
  if (title === void 0) return places;
  const near = places.filter((place) => isNear(place, phrases));
  const titled = near.filter((place) => {
    const record = recordOf(place);
    return !record || hasPhrase(titlesOf(record).slice(0, 1), title);
  });
  return titled.length > 0 ? titled : near;
}
function peersOf(state, target) {
  const phrases = phrasesOfTarget(target);
  const peers = placesOf(state.root).filter(
    (place) => place.within === target.within && areCompatible(place.node.role, target.role) && (phrases.length > 0 || !recordOf(place))
  );
  return narrow(peers, phrases).map(({ node }) => node);
}
function findByName(state, name, options = {}) {
  const { kind, in: text } = options;
  const wanted = fold(stableName(name));
  const scored = placesOf(state.root).flatMap((place) => {
    const likeness = likenessOf(place.node, fold(name), wanted);
    const distance = likeness === void 0 || !text ? 0 : distanceTo(place, fold(text));
    if (likeness === void 0 || distance === void 0) return [];
    const misfit = kind && !fits(place.node, kind) ? 1 : 0;
    const partial = likeness >= PARTIAL ? 1 : 0;
    const rank = kind && fits({ role: "button", name: "" }, kind) ? [partial, misfit] : [misfit, partial];
    return [{ node: place.node, score: [...rank, distance, likeness].reduce((sum, part) => sum * 1e3 + part) }];
  });
  const best = scored.reduce((least, { score }) => Math.min(least, score), Number.POSITIVE_INFINITY);
  return scored.filter(({ score }) => score === best).map(({ node }) => node);
}
var PARTIAL = 3;
function likenessOf(node, exact, wanted) {
  const shown = node.role === "combobox" && !node.name ? node.value : void 0;
  const name = fold(stableName(node.name));
  const hint = fold(node.field?.placeholder ?? shown ?? "");
  const tests = [fold(node.name) === exact, name === wanted, hint === wanted, holds(name, wanted), holds(hint, wanted)];
  return wanted !== "" && tests.includes(true) ? tests.indexOf(true) : void 0;
}
function distanceTo(place, text) {
  for (const [index, { node }] of place.ancestors.entries()) {
    if (node.role === "page" || node.role === "main") break;
    const lines = [node, ...ownLeaves(node).filter(isLine)].map(({ name }) => fold(name));
    if (lines.includes(text)) return index * 2;
    if (holds(lines.join(" "), text)) return index * 2 + 1;
  }
  return contextOf(place).some((phrase) => holds(fold(phrase), text)) ? place.ancestors.length * 2 : void 0;
}
var LANDMARK_WORDS = {
  banner: "header",
  contentinfo: "footer",
  complementary: "sidebar",
  search: "search form",
  listbox: "list of options",
  status: "notice"
};
function nameOf(target) {
  const { role, name, within, nth } = target;
  const near = phrasesOfTarget(target).filter((phrase) => phrase !== name);
  const where = [
    ...within ? [`in the ${LANDMARK_WORDS[within] ?? within}`] : [],
    ...near.length > 0 ? [`near ${near.map((phrase) => `"${phrase}"`).join(" and ")}`] : []
  ];
  return [
    name ? `${role} "${name}"` : `unnamed ${role}`,
    nth === void 0 ? "" : `(number ${nth + 1})`,
    where.join(", ")
  ].filter(Boolean).join(" ");
}

export {
  isRecord,
  isNotice,
  fits,
  walk,
  nodeByRef,
  linesOf,
  recordsWith,
  smallest,
  phrasesOf,
  stableName,
  placesOf,
  ownLeaves,
  recordOf,
  describe,
  locate,
  peersOf,
  findByName,
  nameOf
};
