import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  scoreMutation
} from "./chunk-KEDRHCY7.js";
import {
  WriteLog,
  describePath,
  does,
  explore,
  holds,
  isSafe,
  newLines,
  objected,
  opensSomething,
  replay,
  routeOf,
  runCheck,
  says,
  spoken,
  startOf,
  whyBroken
} from "./chunk-STJOP2FP.js";
import {
  DriverError,
  TargetUnavailable,
  UNIQUE_WORD,
  cached,
  evaluate,
  lastOf,
  layersOf,
  mapTexts,
  textOf,
  withoutNotices
} from "./chunk-62TZJZP7.js";
import {
  NOBODY,
  fits,
  isLine,
  isNotice,
  isRecord,
  linesOf,
  locate,
  nodeByRef,
  phrasesOf,
  placesOf,
  recordOf,
  stableName,
  walk
} from "./chunk-4SKDN64M.js";
import {
  pLimit
} from "./chunk-JC2Q3HFQ.js";
import {
  unnoticedFaults
} from "./chunk-MMEK2RTY.js";
import "./chunk-NXFSFSIW.js";
import {
  Outage,
  StepError
} from "./chunk-72U4XU72.js";
import {
  OPERATORS,
  STATUSES
} from "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import {
  explain
} from "./chunk-PVMDBRX2.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-J2KYZLYB.js";
import {
  groupBy
} from "./chunk-CX2UEOV5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import "./chunk-3E7CSDGW.js";
import {
  describeExpectation,
  describeStep,
  describeTarget,
  isAction
} from "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  clip,
  fold,
  oneLine
} from "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/tester/mutate/tree.ts
var TEST_DATA = new RegExp(`\\{\\{|%7B%7B|${UNIQUE_WORD.source}`, "i");
function isTestData(text) {
  return TEST_DATA.test(text);
}
function pageOf({ url }) {
  const parts = routeOf(url).replace(/#[^/!].*/, "").split("/");
  return parts.map((part) => isTestData(part) ? "*" : part).join("/").replace(/(?<=.)\/$/, "");
}
function edited(node, edit) {
  const old = node.children ?? [];
  const children = old.flatMap((child) => {
    const next = edit(child);
    return next === null ? [] : next ?? edited(child, edit);
  });
  return children.length === old.length && children.every((child, at) => child === old[at]) ? node : { ...node, children };
}
function editedMoment(moment, edit) {
  const { state } = moment;
  const apply = (layer) => edit(layer) ?? edited(layer, edit);
  const [root, behind] = [apply(state.root), state.behind && apply(state.behind)];
  return root === state.root && behind === state.behind ? moment : { ...moment, state: { ...state, root, behind } };
}

// src/tester/mutate/controls.ts
var FORMS = ["form", "search", "dialog", "alertdialog"];
var BUTTONS = ["button", "tab", "menuitem"];
var MAX_NAME_LENGTH = 40;
var controlsOn = cached((state) => {
  const controls = placesOf(state.root).flatMap((place) => controlAt(place) ?? []);
  for (const field of controls.filter(({ kind }) => kind === "field")) {
    field.submit = submitOf(field, controls);
    field.submit?.fields.push(field);
  }
  for (const control of controls) {
    const partner = control.submit ?? control.fields[0];
    const isConfirming = control.kind === "button" && control.place.within === "dialog";
    control.key = fold([control.kind, control.name, partner?.name ?? (isConfirming ? "dialog" : "")].join("|"));
    if (isConfirming && !partner) control.label = `a dialog's ${control.label.replace(/^a row's /, "")}`;
  }
  return controls;
});
function takesPassword({ fields }) {
  return fields.some(({ place }) => place.node.field?.type === "password");
}
function isQuery({ name, place: { node, within } }) {
  return within === "search" || node.role === "searchbox" || holds.query(name);
}
function controlAt(place) {
  const { node, within } = place;
  if (within === "status" || within === "alert" || within === "listbox") return void 0;
  const record = isPicker(place) ? void 0 : recordAround(place);
  const isToggle = fits(node, "check");
  const takesValue = node.field !== void 0 || fits(node, "fill") || fits(node, "slide") || isPicker(place);
  const isField = isToggle ? !record : takesValue;
  const whole = node.name || node.field?.placeholder || "";
  const name = nameOf(record && !isField ? whole.replace(record.name, " ").replace(/["“] ["”]/, "") : whole);
  const isButtonLink = node.role === "link" && !/\d/.test(whole) && (opensSomething(name) || isScripted(node, name));
  const isButton = isToggle || BUTTONS.includes(node.role) || isButtonLink;
  const isNameless = name === "" && !(isToggle && record);
  if (isNameless || isTestData(name) || !(isField || isButton && !isRecord(node))) return void 0;
  const quoted = name === "" ? node.role : node.via === "icon" ? `"${name}" icon` : `"${name}"`;
  const label = record && !isField ? `a row's ${quoted}` : quoted;
  return { kind: isField ? "field" : "button", key: "", label, name, place, inRecord: !!record, fields: [] };
}
function isScripted({ href = "#" }, name) {
  return /#$|^javascript:/.test(href) || does.remove(name);
}
function isPicker({ node, within, ancestors: [box] }) {
  const headsBox = box?.node.role === "card" && box.node.children?.[0] === node;
  return node.role === "clickable" && within === "form" && (headsBox || node.states?.includes("expanded") === true);
}
function recordAround(place) {
  const { node, ancestors } = place;
  const box = ancestors.find((group) => group.node !== node && isRecord(group.node))?.node;
  const record = recordOf(place) ?? (box?.name && node.name !== box.name && node.name.includes(box.name) ? box : void 0);
  return record && ![...walk(record)].some((part) => part.role === "textbox") ? record : void 0;
}
function nameOf(text) {
  const words = phrasesOf(stableName(text).replace(/(?:^| )\d[\d,.]*(?= |$)/g, " ")).join(" ");
  return clip(oneLine(words), MAX_NAME_LENGTH);
}
function submitOf(field, controls) {
  const formOf = ({ place }) => place.ancestors.findLast(({ node }) => FORMS.includes(node.role))?.node;
  const form = formOf(field);
  const isButton = (control) => control.place.node.role === "button" && formOf(control) === form;
  const commits2 = ({ name }) => does.commit(name) || does.add(name);
  const later = controls.slice(controls.indexOf(field) + 1);
  if (!form) {
    const next = later.find(({ kind }) => kind === "button");
    return next && isButton(next) && commits2(next) && !next.inRecord && !isQuery(field) ? next : void 0;
  }
  const buttons = controls.filter((control) => isButton(control) && !does.retreat(control.name));
  const submits = buttons.filter(({ place }) => place.node.states?.includes("submit"));
  const candidates = submits.length > 0 ? submits : buttons.filter(commits2);
  return candidates.find((button) => later.includes(button)) ?? candidates.at(-1) ?? buttons.at(-1);
}

// src/tester/mutate/uses.ts
var OPTIONS = ["option", "menuitemcheckbox", "menuitemradio"];
var MAX_LINES_OF_A_REFUSAL = 6;
var usesOf = cached(({ steps, history }) => {
  const uses = [];
  const lastExpectation = steps.findLastIndex(({ step }) => !isAction(step));
  for (const [number, { step: action, moment: before, position, exchanges, stored }] of steps.entries()) {
    if (!isAction(action)) continue;
    const index = steps[number + 1]?.at ?? history.length - 1;
    const after = history[index];
    const previous = uses.at(-1);
    const node = action.on && locate(before.state, action.on);
    const isEnter = action.do === "press" && action.value === "Enter";
    const followsField = (node ? isOption(action.on) : isEnter) && previous?.control?.kind === "field";
    const control = followsField ? previous.control : controlsOn(before.state).find(({ place }) => place.node === node);
    const own = control?.kind === "field" ? isEnter && control.submit : action.do !== "hover" && control;
    const isAnswer = previous?.result === "asked";
    const buttons = [...own ? [own] : [], ...isAnswer ? previous.buttons : []];
    const sent = exchanges?.some(({ status }) => status < 400) ?? false;
    const use = {
      position,
      exchanges,
      action,
      before,
      after,
      index,
      control,
      buttons,
      lines: newLines([before, after])
    };
    const wrote = sent || stored === true;
    const result = resultOf(use, wrote, isAnswer);
    uses.push({ ...use, result, sent: sent && result !== "refused", wrote, isChecked: number < lastExpectation });
  }
  return uses;
});
function isOption(target) {
  return target !== void 0 && (OPTIONS.includes(target.role) || target.within === "listbox" && target.role !== "textbox");
}
function closesList({ action: { on }, after }) {
  return on !== void 0 && isOption(on) && !locate(after.state, on);
}
function destroys({ sent, exchanges = [], buttons }) {
  return sent && (exchanges.some(({ method }) => method === "DELETE") || buttons.some(({ name }) => does.destroy(name)));
}
function resultOf({ action, before, after, buttons: [button], lines }, wrote, isAnswer) {
  if (!button) return "done";
  if (isQuestion(after.state) && !isQuestion(before.state)) return "asked";
  if (action.dismiss) return "cancelled";
  const isStillThere = isAsEntered(button, after.state);
  const isInPlace = isStillThere || after.state.url === before.state.url;
  if (objected([before, after]) && (isInPlace || spoken([after]).some(says.refusal))) return "refused";
  const said = [...lines, ...spoken([after])];
  if (isStillThere && !wrote && !said.some(says.success) && !does.look(button.name)) {
    return said.length > 0 && lines.length <= MAX_LINES_OF_A_REFUSAL ? "refused" : "pending";
  }
  const contentOf = ({ root, behind }) => textOf(withoutNotices(behind ?? root));
  return isAnswer && !wrote && contentOf(before.state) === contentOf(after.state) ? "cancelled" : "done";
}
function isQuestion({ root, behind }) {
  return !!behind && root.role.endsWith("dialog") && linesOf(root).length > 0 && ![...walk(root)].some(({ field }) => field);
}
function isAsEntered({ key, fields }, state) {
  const valuesOf = (some) => some.map(({ place }) => place.node.value ?? "").join("\n");
  const same = controlsOn(state).find((control) => control.key === key);
  return fields.length > 0 && same !== void 0 && valuesOf(same.fields) === valuesOf(fields);
}

// src/tester/mutate/operators/actions.ts
var PRESSES = ["click", "doubleClick", "check", "uncheck"];
var ENTRIES = ["fill", "type", "select", "pickDate", "slide", "upload", ...PRESSES];
var LEAVES_ACCOUNT = /\b(?:log|sign)[ -]?(?:out|off)\b|退出|注销/i;
function commits(control) {
  const { kind, name, place, inRecord, fields } = control;
  const { role } = place.node;
  if (kind !== "button" || role === "tab" || role === "link" && !isScripted(place.node, name)) return false;
  if (takesPassword(control) || LEAVES_ACCOUNT.test(name) || does.look(name) || does.export(name)) return false;
  if (fields.length > 0) return !fields.every(isQuery);
  if (place.within === "dialog" && !inRecord) return false;
  if (inRecord) return fits(place.node, "check") || !opensSomething(name);
  if (/^(?:cancel|close|x|back|reset|clear|取消|关闭|返回|重置|清空)$/i.test(name)) return false;
  return place.within === "form" ? place.node.states?.includes("submit") || does.commit(name) || does.remove(name) : !isSafe(place);
}
function siteAt(control, description, requirement) {
  const { fields } = control.submit ?? control;
  const members = /* @__PURE__ */ new Set([control, control.submit ?? control, ...fields]);
  return { key: control.key, description, requirement, controls: [...members].map(({ place }) => place.node) };
}
function labelWithForm({ label, name, fields: [first] }) {
  return first && !name.includes(" ") && !does.look(name) ? `${label} on the form with ${first.label}` : label;
}
function pressesOf(key, trace) {
  return usesOf(trace).filter(({ isChecked, buttons }) => isChecked && buttons.some((button) => button.key === key));
}
function injectionOf(mode, uses, promising) {
  return uses.length > 0 ? { mode, positions: uses.map(({ position }) => position), promising } : void 0;
}
var lostWrite = {
  sitesOn: (state) => controlsOn(state).filter(commits).map((button) => {
    const label = labelWithForm(button);
    return siteAt(
      button,
      `Pressing ${label} can seem to work and save nothing`,
      `What ${label} does outlasts a reload.`
    );
  }),
  reach(key, trace) {
    const presses = pressesOf(key, trace);
    const writes = presses.filter(({ wrote, result }) => wrote && result !== "refused");
    const [first] = writes;
    if (!first) return { noEffect: presses.some(({ result, after }) => result === "done" && after.reacted) };
    const loadsAgain = usesOf(trace).some((use) => use.position > first.position && use.isChecked && loadsPage(use));
    if (!loadsAgain && !writes.some(({ sent }) => sent)) return { blindAt: first.position };
    return { injection: injectionOf("lose", writes, loadsAgain) };
  }
};
function loadsPage({ action, before, after }) {
  const [from, to] = [before, after].map(({ state }) => state.url.replace(/#.*/, ""));
  return ["reload", "goto", "switchUser"].includes(action.do) || from !== to;
}
function isIndispensable({ place: { node } }) {
  return node.field?.required === true && !node.value;
}
var droppedField = {
  sitesOn: (state) => controlsOn(state).filter(({ kind, submit }) => kind === "field" && !(submit && takesPassword(submit))).filter(({ place: { node } }) => node.field?.type !== "password" && !node.states?.includes("readonly")).filter((field) => !isIndispensable(field)).map((field) => {
    const { label } = field;
    const submit = field.submit && commits(field.submit) ? field.submit : void 0;
    const description = submit ? `Pressing ${submit.label} can silently drop what was entered in ${label}` : `What is entered in ${label} can be ignored`;
    return siteAt(
      field,
      description,
      `What is entered in ${label} takes effect${submit ? ` after ${submit.label}` : ""}.`
    );
  }),
  reach(key, trace) {
    const uses = usesOf(trace);
    const isRefusedNext = ({ position, control }) => uses.find((use) => use.position > position && use.buttons.some((button) => button.key === control?.submit?.key))?.result === "refused";
    const entries = uses.filter(
      (use) => use.isChecked && use.control?.key === key && enters(use) && !isRefusedNext(use)
    );
    const expected = JSON.stringify(trace.steps.flatMap(({ step }) => isAction(step) ? [] : step));
    const isReadBack = entries.some(({ action }) => expected.includes(action.value || action.on?.name || "\n"));
    return { injection: injectionOf("ignore", entries, isReadBack) };
  }
};
function enters({ action, control, after }) {
  const old = control?.place.node;
  if (!old || !ENTRIES.includes(action.do) || after.refused || isIndispensable(control)) return false;
  if (PRESSES.includes(action.do) && !fits(old, "check")) return isOption(action.on);
  const now = nodeByRef(after.state, old.ref ?? "");
  const isChecked = (node) => node.states?.includes("checked") ?? false;
  return !now || now.value !== old.value || isChecked(now) !== isChecked(old) || action.do === "upload";
}
var deadControl = {
  sitesOn: (state) => controlsOn(state).filter(({ kind, place }) => kind === "button" && !place.node.states?.includes("disabled")).filter(
    (button) => button.place.within !== "form" || button.inRecord || button.fields.length > 0 || commits(button)
  ).map((button) => {
    const label = labelWithForm(button);
    return siteAt(button, `Pressing ${label} can do nothing`, `Pressing ${label} does what it says.`);
  }),
  reach(key, trace) {
    const presses = usesOf(trace).filter(
      ({ isChecked, control, action, after }) => isChecked && control?.key === key && PRESSES.includes(action.do) && !after.refused
    );
    const isIdle = ({ before, after, wrote, action }) => action.do === "click" && !wrote && !after.reacted && JSON.stringify(before.state.root) === JSON.stringify(after.state.root);
    const isChosen = ({ control }) => control?.place.node.states?.some((state) => ["selected", "current", "pressed"].includes(state)) ?? false;
    const working = presses.filter((use) => !isIdle(use));
    return {
      injection: injectionOf("ignore", working, false),
      noEffect: working.length === 0 && presses.some((use) => !isChosen(use))
    };
  }
};

// src/tester/mutate/lists.ts
var SKIPPED = ["navigation", "contentinfo", "menu", "listbox", "tablist", "grid", "status", "alert"];
var BARE_NUMBER = new RegExp("^[-+]?[$\u20AC\xA3\xA5\uFFE5]?\\s?\\d[\\d,.]*\\s?(?:[%\u20AC]|\\p{L}{1,3})?$", "u");
var LABELLED_NUMBER = /^(?:\d[\d,.]* (\D{2,24})|(\D{2,24}?)[ :：(（]\s?[$€£¥￥]?\d[\d,.]*[%)）]?)$/u;
var NOT_A_FIGURE = /\bago\b|前|#|©|\b(?:step|page|version|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ch|il|e|y|ust|tember|ober|ember)?\b/i;
var MAX_LABEL_LENGTH = 40;
var contentOn = cached((state) => {
  const found = { lists: [], figures: [] };
  let heading = "";
  function visit(node, isInForm) {
    if (["heading", "region", "tabpanel"].includes(node.role) && !isTestData(node.name))
      heading = phrasesOf(node.name)[0] ?? heading;
    if (!node.children || SKIPPED.includes(node.role)) return;
    const list = isInForm && !["table", "list"].includes(node.role) ? void 0 : listIn(node, pageOf(state), heading);
    if (list) found.lists.push(list);
    if (node.role === "table") return;
    found.figures.push(...figuresIn(node.children));
    for (const child of node.children) if (!list?.rows.includes(child)) visit(child, isInForm || child.role === "form");
    if (node.role === "banner") heading = "";
  }
  for (const layer of layersOf(state)) visit(layer, false);
  return found;
});
function listIn(parent, page, heading) {
  const records = parent.children?.filter(isRecord) ?? [];
  const own = ["table", "list", "region"].includes(parent.role) && !isTestData(parent.name) ? stableName(parent.name) : "";
  const title = clip(own || heading, MAX_LABEL_LENGTH);
  const columns = parent.role === "table" ? records[0]?.children?.map((cell) => stableName(linesOf(cell).join(" "))) : [];
  if (columns?.length && !columns.some((column) => /\d/.test(column) || isTestData(column))) {
    const label2 = title ? `the table "${title}"` : `the table of ${columns.slice(0, 2).join(" and ")}`;
    return { key: fold(["table", ...columns].join("|")), label: label2, parent, rows: records.slice(1), columns };
  }
  const rows = records.filter(isData);
  const [first] = rows;
  const isMenu = rows.some((row) => [...walk(row)].some(({ states }) => states?.includes("current")));
  if (!first || isMenu || first.role === "card" && rows.length < 2) return void 0;
  const label = title ? `the list ${own ? "" : "under "}"${title}"` : `the list on ${page}`;
  return { key: fold(["list", page, first.role, own].join("|")), label, parent, rows };
}
function isData(record) {
  const parts = [...walk(record)].slice(1);
  const isSection = parts.some(({ role }) => role === "table" || role === "textbox") || parts.filter(isRecord).length > 1;
  const isTile = record.role === "card" && parts.length === 2 && figuresIn(parts).length > 0;
  return record.name !== "" && !isSection && !isTile;
}
function figuresIn(nodes) {
  const isText = (node) => node !== void 0 && isLine(node) && !node.field;
  const isNumber = (node) => isText(node) && BARE_NUMBER.test(node.name);
  const isLabel = (node) => isText(node) && !node.ref && !/\d/.test(node.name);
  const side = isLabel(nodes[nodes.findIndex(isNumber) - 1]) ? -1 : 1;
  return nodes.flatMap((node, at) => {
    if (!isText(node)) return [];
    const [, after, before] = LABELLED_NUMBER.exec(node.name) ?? [];
    const beside = isNumber(node) && !node.ref && isLabel(nodes[at + side]) ? nodes[at + side]?.name : void 0;
    const isTitle = node.role === "heading" && !/[:：(（]/.test(node.name) && !after;
    const label = oneLine(stableName(beside ?? (isTitle ? "" : after ?? before ?? "")));
    const isFigure = new RegExp("\\p{L}", "u").test(label) && label.length <= MAX_LABEL_LENGTH && label.split(" ").length <= 3;
    if (!isFigure || NOT_A_FIGURE.test(label) || isTestData(label)) return [];
    return [{ key: fold(label).replace(/s\b/g, ""), label, node }];
  });
}

// src/tester/mutate/operators/content.ts
var COLUMN = "\n";
var capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function listsOn(state, key) {
  return contentOn(state).lists.filter((list) => list.key === key);
}
function siteOf({ key, label }, fault, requirement) {
  return { key, description: `${capital(label)} can ${fault}`, requirement: `${capital(label)} ${requirement}.` };
}
function isForeign(row) {
  return UNIQUE_WORD.test(textOf(row)) && !textOf(row).includes("{{");
}
function withRows(key, change) {
  return (moment, index) => {
    const lists = listsOn(moment.state, key);
    if (lists.length === 0) return moment;
    return editedMoment(moment, (node) => {
      const list = lists.find(({ parent }) => parent === node);
      if (!list) return void 0;
      const [rows, children = []] = [change(list, index), node.children];
      if (rows.length === list.rows.length && rows.every((row, at) => row === list.rows[at])) return node;
      const start = list.rows[0] ? children.indexOf(list.rows[0]) : children.length;
      const others = children.filter((child) => !list.rows.includes(child));
      return { ...node, children: others.toSpliced(start, 0, ...rows) };
    });
  };
}
var missingRow = {
  sitesOn: (state) => contentOn(state).lists.map((list) => siteOf(list, "leave out a record", "shows every record, a new one included")),
  /** The record that the check entered or, where the list has none, the last one. */
  reach(key, { history }) {
    const typed = history.flatMap((moment) => moment.typed && moment.typed.length > 3 ? fold(moment.typed) : []);
    const isOwn = (row) => ["{{unique", ...typed].some((text) => textOf(row).includes(text));
    const view = withRows(key, ({ rows }) => {
      const lost = rows.some(isOwn) ? rows.filter(isOwn) : rows.filter((row) => !isForeign(row)).slice(-1);
      return rows.filter((row) => !lost.includes(row));
    });
    return { view };
  }
};
var staleRow = {
  sitesOn(state) {
    const controls = controlsOn(state);
    const canShrink = controls.some(
      ({ kind, name, submit }) => kind === "field" ? !submit || does.look(submit.name) : does.remove(name)
    );
    const fault = "keep a record that was removed or filtered out";
    return canShrink ? contentOn(state).lists.map((list) => siteOf(list, fault, "drops what is removed or filtered out")) : [];
  },
  reach(key, { history }) {
    const earlier = (index) => history.slice(0, index).filter(({ state }) => listsOn(state, key).length > 0);
    function goneAt(index, rows) {
      const past = earlier(index).flatMap(({ state }) => listsOn(state, key).flatMap((list) => list.rows));
      const gone = past.filter((row) => !isForeign(row) && !rows.some(({ name }) => name === row.name));
      return [...new Map(gone.map((row) => [row.name, row])).values()];
    }
    const refill = withRows(key, ({ rows }, index) => [...rows, ...goneAt(index, rows)]);
    const view = (moment, index) => {
      const { state } = moment;
      if (listsOn(state, key).length > 0) return refill(moment, index);
      const last = earlier(index).at(-1)?.state;
      const [list] = last && pageOf(last) === pageOf(state) && !state.behind ? listsOn(last, key) : [];
      const children = list ? goneAt(index, []) : [];
      if (children.length === 0) return moment;
      const root = { ...state.root, children: [...state.root.children ?? [], { role: "list", name: "", children }] };
      return { ...moment, state: { ...state, root } };
    };
    return { view };
  }
};
var wrongOrder = {
  sitesOn: (state) => contentOn(state).lists.filter(({ rows }) => rows.length > 1).map((list) => siteOf(list, "be in the wrong order", "is in the right order")),
  reach: (key) => ({ view: withRows(key, ({ rows }) => rows.toReversed()) })
};
var isValue = (node) => isLine(node) && !node.via && (!node.ref || node.role === "link");
function valuesIn(row, { columns }, column) {
  const part = columns ? row.children?.[columns.findIndex((name) => fold(name) === column)] : row;
  return part ? [...walk(part)].filter((node) => isValue(node) && (columns || node.name !== row.name)) : [];
}
var garbled = (text) => text.replace(new RegExp("\\p{L}", "gu"), "x").replace(/\d/g, (digit) => `${(+digit + 1) % 10}`);
var wrongValue = {
  sitesOn: (state) => contentOn(state).lists.flatMap(
    (list) => (list.columns?.filter(Boolean) ?? [""]).filter((column) => list.rows.some((row) => valuesIn(row, list, fold(column)).length > 0)).map((column) => {
      const what = column ? `"${column}" for a record` : "details beside a record's title";
      return {
        ...siteOf(list, `show the wrong ${what}`, `shows the right ${what}`),
        key: list.key + COLUMN + fold(column)
      };
    })
  ),
  reach(key) {
    const [listKey = "", column = ""] = key.split(COLUMN);
    const view = withRows(
      listKey,
      (list) => list.rows.map((row) => {
        const values = isForeign(row) ? [] : valuesIn(row, list, column);
        const wrong = edited(
          row,
          (node) => values.includes(node) ? { ...node, name: garbled(node.name) } : void 0
        );
        return values.some(({ name }) => name === row.name) ? { ...wrong, name: garbled(row.name) } : wrong;
      })
    );
    return { view };
  }
};
var wrongNumber = {
  sitesOn: (state) => contentOn(state).figures.map(({ key, label }) => ({
    key,
    description: `The number by "${label}" can be off by one`,
    requirement: `The number by "${label}" is right, and follows the actions that change it.`
  })),
  /** A number that the check moves is off once it has moved, and any other from the start. */
  reach(key, { history }) {
    const nodesOn = ({ state }) => contentOn(state).figures.flatMap((figure) => figure.key === key ? figure.node : []);
    const shown = history.map((moment) => nodesOn(moment)[0]?.name);
    const first = shown.find(Boolean);
    const moved = shown.findIndex((name) => name !== void 0 && name !== first);
    const plusOne = (text) => text.replace(/\d+(?=[.,]\d\d?\b|\D*$)/, (whole) => `${+whole + 1}`);
    const view = (moment, index) => {
      const nodes = index < moved ? [] : nodesOn(moment);
      if (nodes.length === 0) return moment;
      return editedMoment(moment, (node) => nodes.includes(node) ? { ...node, name: plusOne(node.name) } : void 0);
    };
    return { view };
  }
};

// src/tester/mutate/operators/messages.ts
var DISABLED = "disabled ";
var MAX_LINES_OF_A_MESSAGE = 6;
var isDisabled = ({ place }) => place.node.states?.includes("disabled") ?? false;
var missingRefusal = {
  sitesOn: (state) => controlsOn(state).flatMap((control) => {
    if (control.kind !== "button" || does.look(control.name)) return [];
    const label = labelWithForm(control);
    const isPaging = does.retreat(control.name) || /^(?:next|first|last|下一页|上一页)/i.test(control.name);
    const enabled = siteAt(
      control,
      `A user can press ${label} where it should be disabled`,
      `Where ${label} must not be used, it is disabled.`
    );
    const silent = siteAt(
      control,
      `Pressing ${label} can refuse bad input with no error message`,
      `Pressing ${label} refuses bad input with a message that says what is wrong.`
    );
    const takesText = control.fields.some((field) => field.place.node.role !== "combobox" && !isQuery(field));
    return [
      ...isDisabled(control) && !isPaging ? [{ ...enabled, key: DISABLED + control.key }] : [],
      ...takesText ? [silent] : []
    ];
  }),
  reach(key, trace) {
    if (key.startsWith(DISABLED))
      return { view: enabling(key.slice(DISABLED.length), pressesOf(key.slice(DISABLED.length), trace)) };
    const refusals = pressesOf(key, trace).filter(({ result }) => result === "refused");
    if (refusals.length === 0) return {};
    return { view: withoutErrors(refusals, refusals.flatMap(errorsOf)) };
  }
};
function errorsOf(use) {
  return use.lines.length > MAX_LINES_OF_A_MESSAGE ? noticesOf(use) : use.lines;
}
function withoutErrors(refusals, lines) {
  return silencing(refusals, lines, ["notice", "validation", "dialog"]);
}
var missingMessage = {
  sitesOn: (state) => controlsOn(state).filter(commits).map((button) => {
    const label = labelWithForm(button);
    return siteAt(button, `Pressing ${label} can show no confirmation`, `Pressing ${label} shows a confirmation.`);
  }),
  reach(key, trace) {
    const done = pressesOf(key, trace).filter(({ result, after }) => result === "done" && after.reacted);
    const confirmed = done.filter((use) => confirmationsOf(use).length > 0);
    if (confirmed.length === 0) return { noEffect: done.length > 0 };
    return { view: silencing(confirmed, confirmed.flatMap(confirmationsOf), ["notice"]) };
  }
};
function noticesOf({ after, lines }) {
  const boxed = [...walk(after.state.root)].filter(isNotice).flatMap(linesOf);
  const spoken2 = after.events.filter(({ kind }) => kind === "notice").map(({ text }) => text);
  return [...boxed.filter((line) => lines.includes(line)), ...spoken2];
}
function confirmationsOf(use) {
  return [...noticesOf(use), ...use.lines.length > MAX_LINES_OF_A_MESSAGE ? [] : use.lines.filter(says.success)];
}
function silencing(uses, lines, kinds) {
  return (moment, index) => {
    if (index < (uses[0]?.index ?? 0)) return moment;
    const quiet = editedMoment(moment, (node) => {
      if (node.role === "text" && lines.includes(node.name)) return null;
      return kinds.includes("validation") ? without(node, "invalid") : void 0;
    });
    if (!uses.some((use) => use.index === index)) return quiet;
    return { ...quiet, refused: void 0, events: moment.events.filter(({ kind }) => !kinds.includes(kind)) };
  };
}
function enabling(key, presses) {
  return (moment, index) => {
    const nodes = controlsOn(moment.state).flatMap((control) => control.key === key ? control.place.node : []);
    const enabled = editedMoment(moment, (node) => nodes.includes(node) ? without(node, "disabled") : void 0);
    return moment.refused && presses.some((use) => use.index === index) ? { ...enabled, refused: void 0 } : enabled;
  };
}
function without(node, state) {
  return node.states?.includes(state) ? { ...node, states: node.states.filter((one) => one !== state) } : void 0;
}

// src/tester/mutate/operators/validation.ts
var TYPES_WITH_A_FORMAT = ["email", "url", "tel", "number", "date", "time", "datetime-local"];
function hasRule({ place: { node } }) {
  const { type = "select", required, pattern } = node.field ?? {};
  if (type === "select" || node.states?.some((state) => state === "readonly" || state === "disabled")) return false;
  return required === true || pattern !== void 0 || TYPES_WITH_A_FORMAT.includes(type);
}
var missingValidation = {
  sitesOn: (state) => controlsOn(state).flatMap((field) => {
    const { label, submit } = field;
    if (!submit || !commits(submit) || !hasRule(field)) return [];
    const description = `Pressing ${submit.label} can accept a bad or missing ${label}`;
    return siteAt(field, description, `Pressing ${submit.label} refuses each kind of bad ${label}, and says why.`);
  }),
  reach(key, trace) {
    const refusals = usesOf(trace).flatMap((use) => {
      const blamed = use.isChecked && use.result === "refused" ? fieldsAtFault(use, trace) : [];
      const field = blamed.find((one) => one.key === key);
      return field ? [{ use, field, others: blamed.filter((one) => one !== field) }] : [];
    });
    if (refusals.length === 0) return {};
    const changes = refusals.map(
      ({ use, field, others }) => others.length === 0 ? accepting(use, trace) : excusing(use, field)
    );
    return { view: (moment, index) => changes.reduce((changed, change) => change(changed, index), moment) };
  }
};
var names = ({ name }, text) => fold(text).includes(fold(name));
function fieldsAtFault(use, trace) {
  const fields = use.buttons[0]?.fields ?? [];
  const said = [...errorsOf(use), ...use.after.events.map(({ text }) => text)];
  const marked = fields.filter(
    ({ place }) => nodeByRef(use.after.state, place.node.ref ?? "")?.states?.includes("invalid")
  );
  const named = fields.filter((field) => said.some((text) => names(field, text)));
  const empty = fields.filter(({ place: { node } }) => node.field?.required && !node.value?.trim());
  const last = usesOf(trace).findLast(({ position, control }) => position <= use.position && control?.kind === "field");
  const filledLast = fields.filter(({ key }) => key === last?.control?.key);
  return [marked, named, empty.slice(0, 1), filledLast].find((some) => some.length > 0) ?? [];
}
function excusing(use, field) {
  const own = errorsOf(use).filter((line) => names(field, line));
  const edit = (node) => {
    if (node.role === "text" && own.includes(node.name)) return null;
    if (node.ref !== field.place.node.ref || !node.states?.includes("invalid")) return void 0;
    return { ...node, states: node.states.filter((state) => state !== "invalid") };
  };
  return (moment, index) => {
    if (index !== use.index) return moment;
    const events = moment.events.filter(({ text }) => !own.includes(text));
    return { ...editedMoment(moment, edit), events };
  };
}
function accepting(use, { history }) {
  const [button] = use.buttons;
  const hasDialog = ({ state }) => state.behind !== void 0 && controlsOn(state).some(({ key }) => key === button?.key);
  const entered = (button?.fields ?? []).flatMap(
    ({ place: { node } }) => node.value?.includes("{{") ? { role: "text", name: node.value } : []
  );
  const silence = withoutErrors([use], errorsOf(use));
  return (moment, index) => {
    if (index < use.index) return moment;
    const { state, ...rest } = index === use.index ? silence(moment, index) : moment;
    const isClosed = history.slice(use.index, index + 1).every(hasDialog);
    const page = isClosed && state.behind || state.root;
    const root = { ...page, children: [...page.children ?? [], ...entered] };
    return { ...rest, state: { ...state, root, behind: isClosed ? void 0 : state.behind } };
  };
}

// src/tester/mutate/faults.ts
var OPERATOR_TABLE = {
  "lost-write": lostWrite,
  "dropped-field": droppedField,
  "missing-validation": missingValidation,
  "wrong-number": wrongNumber,
  "missing-row": missingRow,
  "stale-row": staleRow,
  "wrong-value": wrongValue,
  "wrong-order": wrongOrder,
  "missing-refusal": missingRefusal,
  "missing-message": missingMessage,
  "dead-control": deadControl
};
var HELD_OUT_EVERY = 4;
function faultsOn(state, covers = () => true) {
  return OPERATORS.flatMap(
    (operator) => OPERATOR_TABLE[operator].sitesOn(state).filter(({ controls }) => !controls || covers(controls)).map(({ controls: _controls, ...site }) => {
      const hash = digest([operator, site.key]).slice(0, 8);
      const heldOut = Number.parseInt(hash, 16) % HELD_OUT_EVERY === 0;
      return { ...site, id: `f-${hash}`, operator, page: pageOf(state), ...heldOut && { heldOut } };
    })
  );
}
function inOrder(faults) {
  const unique = [...new Map(faults.toReversed().map((fault) => [fault.id, fault])).values()];
  const byId = unique.sort((a, b) => a.id < b.id ? -1 : 1);
  const queues = OPERATORS.map((operator) => byId.filter((fault) => fault.operator === operator));
  return byId.flatMap((_fault, turn) => queues.flatMap((queue) => queue[turn] ?? []));
}

// src/tester/mutate/reevaluate.ts
function reevaluate({ steps, history }, change) {
  const changed = history.map(change);
  const firstChanged = changed.findIndex((moment, index) => moment !== history[index]);
  const result = {};
  const end = steps.findLastIndex(({ step }) => !isAction(step));
  for (const { step, moment, at, position } of steps.slice(0, end + 1)) {
    const isFinal = moment.state === history[at]?.state && moment.events === history[at].events;
    const sound = isFinal ? history[at] : moment;
    const faulty = isFinal ? changed[at] : change(moment, at);
    if (faulty === sound && (firstChanged < 0 || firstChanged >= at)) continue;
    result.first ??= position;
    const failure = failureOf(step, [...changed.slice(0, at), faulty]);
    if (failure && !failureOf(step, [...history.slice(0, at), sound])) return { ...result, failure };
  }
  return result;
}
function failureWithout({ steps, history }, position) {
  const start = steps.findIndex((traced) => traced.position === position);
  const { moment, at } = steps[start];
  if (moment.state.virtualized) return void 0;
  const idle = [...history.slice(0, at), moment, { state: moment.state, events: [], reacted: false }];
  for (const next of steps.slice(start + 1)) {
    const { step } = next;
    const failure = failureOf(step, [...history.slice(0, next.at), next.moment]) ? void 0 : failureOf(step, idle);
    if (failure || isAction(step)) return failure;
  }
  return void 0;
}
function failureOf(step, history) {
  if (isAction(step)) {
    const isMissing = step.on && !step.optional && !locate(lastOf(history).state, step.on);
    return isMissing ? `There is no ${describeTarget(step.on)}.` : void 0;
  }
  const { holds: holds2, seen } = evaluate(step, history);
  return holds2 ? void 0 : `Expected ${describeExpectation(step)}, but ${seen}.`;
}

// src/tester/mutate/decide.ts
var MAX_CLOSEST = 3;
async function decide(fault, traces, replay2) {
  const caught = ({ check }, observed) => ({
    status: "caught",
    checks: [check.id],
    observed
  });
  const encounters = [];
  const toReplay = [];
  const showNoEffect = [];
  for (const trace of traces) {
    const { view, injection, blindAt, noEffect } = OPERATOR_TABLE[fault.operator].reach(fault.key, trace);
    const { first, failure } = view ? reevaluate(trace, view) : {};
    const [position = 0] = injection?.positions ?? [];
    const certain = failure ?? (injection && fault.operator === "dead-control" ? failureWithout(trace, position) : void 0);
    if (certain) return caught(trace, certain);
    if (first) encounters.push({ trace, position: first });
    if (blindAt) encounters.push({ trace, position: blindAt });
    if (injection) toReplay.push({ trace, injection });
    if (noEffect) showNoEffect.push(trace.check.id);
  }
  const cost = ({ trace, injection }) => trace.steps.length + (injection.promising ? 0 : 1e3);
  for (const { trace, injection } of toReplay.sort((a, b) => cost(a) - cost(b))) {
    const trial = await replay2(trace, injection);
    if (trial.status === "caught") return caught(trace, trial.observed);
    if (trial.status === "survived") encounters.push({ trace, position: injection.positions[0] ?? 0 });
  }
  if (showNoEffect.length > 0) return { status: "no-effect", checks: showNoEffect.slice(0, 1) };
  encounters.sort((a, b) => closeness(b) - closeness(a));
  const checks = encounters.slice(0, MAX_CLOSEST).map(({ trace }) => trace.check.id);
  return { status: encounters.length > 0 ? "survived" : "uncovered", checks };
}
function closeness({ trace: { steps }, position }) {
  const later = steps.filter((traced) => traced.position >= position);
  const url = later[0]?.moment.state.url;
  const expectations = later.filter(({ step }) => !isAction(step));
  return expectations.length + 3 * expectations.filter(({ moment }) => moment.state.url === url).length;
}

// src/tester/mutate/draw.ts
import { once } from "node:events";

// src/tester/mutate/overriding.ts
function overriding(session, members) {
  return new Proxy(session, {
    get(target, name) {
      const member = Reflect.get(name in members ? members : target, name);
      return typeof member === "function" ? member.bind(target) : member;
    }
  });
}

// src/tester/mutate/draw.ts
var MAX_USERS = 4;
var MAX_STEPS = 80;
var MAX_STEPS_OF_OTHERS = 12;
async function drawFaults(spec, pool, wrap) {
  const { settings, signal, progress } = pool.setup;
  const users = [.../* @__PURE__ */ new Set([spec.user ?? NOBODY, ...Object.keys(settings.users)])].slice(0, MAX_USERS);
  async function drawAs(user) {
    const { open, deadline } = limited(
      async () => (await pool.open({ path: spec.start, user, readOnly: true, wrap })).session,
      (spec.user ?? user) === user ? MAX_STEPS : MAX_STEPS_OF_OTHERS
    );
    const { screens } = await explore(open, { signal, spec, deadline }).catch((error) => {
      if (!(error instanceof StepError)) throw error;
      throw new Outage("target", `The start page of ${spec.name} could not be read as ${user}: ${error.message}`);
    });
    const area = spec.start && screens[0] ? pageOf(screens[0].state).replace(/\/[^/]*$/, "") : "";
    return screens.filter(({ inFeature, state }) => inFeature && pageOf(state).startsWith(area)).flatMap(
      ({ state, covers, path }) => faultsOn(state, covers).map((fault) => ({ ...fault, seen: { user, path: describePath(path) } }))
    );
  }
  const task = progress.task(`Drawing the faults of ${spec.name}`);
  const drawn = users.map((user) => pool.schedule(false, () => pool.restarting(() => drawAs(user))));
  await Promise.allSettled(drawn).finally(task.end);
  return inOrder((await Promise.all(drawn)).flat());
}
function limited(open, steps) {
  const spent = new AbortController();
  let left = steps;
  async function step(work) {
    if (left-- > 0) return work();
    spent.abort();
    throw new StepError("gone", "The exploring has used up its steps.");
  }
  return {
    deadline: once(spent.signal, "abort"),
    async open() {
      const session = await step(open);
      return overriding(session, { perform: (action) => step(() => session.perform(action)) });
    }
  };
}

// src/tester/mutate/new-check.ts
var MAX_SPEC_LENGTH = 4e3;
var ADVICE = {
  "lost-write": "Reload straight after the action, then expect each of its effects.",
  "missing-validation": "Keep the other fields valid. Try it empty, with only spaces, and just outside each limit or format of the spec, and expect each exact error. Then see that the values just inside the limits are taken.",
  "missing-refusal": "Try each reason for refusing that the spec gives, and expect each exact error.",
  "missing-message": "Expect the exact message.",
  "wrong-number": "Follow it through each action that should move it.",
  "wrong-value": "Cover each kind of value that the spec gives it, in a new and in a changed record.",
  "stale-row": "Expect both what stays and what goes."
};
var CLASSES = {
  "missing-validation": "constraint",
  "missing-refusal": "constraint",
  "missing-message": "interaction",
  "wrong-number": "content",
  "wrong-value": "content",
  "wrong-order": "content"
};
function checkFor(fault, closest, spec) {
  const { id, operator, requirement, description, page, seen } = fault;
  const user = closest ? closest.user : seen?.user;
  const steps = closest?.recording?.steps.map(describeStep).join("; ");
  const check = {
    id: id.replace(/^f-/, "m-"),
    text: requirement,
    class: CLASSES[operator] ?? "functionality",
    expected: requirement,
    source: { kind: "rule", ref: operator },
    ...user !== void 0 && { user }
  };
  const hint = [
    `Your check must fail on a version of the app with this bug, or one like it: ${description}.`,
    ADVICE[operator],
    "Expect exact texts and values, and all that each action changes. Do not use judged.",
    "It is kept only if it passes, so leave out whatever this app gets wrong.",
    `It is on ${page}${seen ? `, reached by: ${seen.path}` : ""}.`,
    steps && `These steps go there, but miss the bug: ${steps}.`,
    `The spec: ${clip(spec, MAX_SPEC_LENGTH)}`
  ];
  return { check, hint: hint.filter(Boolean).join(" ") };
}

// src/tester/mutate/screenshots.ts
import { join } from "node:path";
var ALWAYS_REPLAYED = ["dead-control", "dropped-field"];
var Screenshots = class {
  constructor(spec, outDir) {
    this.spec = spec;
    this.outDir = outDir;
  }
  spec;
  outDir;
  /** The page on which a fault was first seen, and the page on which a check passed in spite of it. */
  #sound = /* @__PURE__ */ new Map();
  #faulty = /* @__PURE__ */ new Map();
  /** Pictures each page that has a fault with no picture yet, just before the session moves on from it. */
  watch = (session) => {
    if (this.outDir === void 0) return session;
    let shown;
    const leave = async () => {
      const faults = shown ? faultsOn(shown) : [];
      shown = void 0;
      const fresh = faults.filter(({ id, operator }) => !this.#sound.has(id) && !ALWAYS_REPLAYED.includes(operator));
      if (fresh.length === 0) return;
      const image = pictureOf(session);
      for (const { id } of fresh)
        this.#sound.set(
          id,
          image.catch(() => void 0)
        );
      await image;
    };
    return overriding(session, {
      async read() {
        shown = await session.read();
        return shown;
      },
      perform: (action) => leave().then(() => session.perform(action)),
      close: () => Promise.allSettled([leave()]).then(() => session.close())
    });
  };
  async takeUnderFault(fault, session) {
    if (this.outDir !== void 0 && !this.#faulty.has(fault)) this.#faulty.set(fault, await pictureOf(session));
  }
  /** The path of the fault's picture in the output folder, if it has one. Faults on one page share a file. */
  async save(fault) {
    const image = this.#faulty.get(fault) ?? await this.#sound.get(fault);
    if (!image || this.outDir === void 0) return void 0;
    const path = `evidence/${digest([this.spec, image.toString("base64")])}.jpg`;
    await writeAtomic(join(this.outDir, path), image);
    return path;
  }
};
function pictureOf(session) {
  return session.screenshot().catch((error) => {
    if (error instanceof DriverError || error instanceof StepError) return void 0;
    throw error;
  });
}

// src/tester/mutate/tracing.ts
var MAY_WRITE = ["click", "doubleClick", "check", "uncheck", "select", "press", "drag", "upload"];
function replayOptionsOf(check) {
  const mayBeRefused = check.source.kind === "probe" && check.class === "constraint";
  return { model: null, written: check.recording?.written, mayBeRefused, whyBroken: whyBroken(check) };
}
var isAsserted = (step) => isAction(step) || step.expect !== "judged";
function assertedSteps({ recording }) {
  return recording?.steps.filter(isAsserted) ?? [];
}
async function dryRun(task) {
  const { pool, check } = task;
  const run = (given) => pool.schedule(given.check.alone === true, () => pool.restarting(() => traceOnce(given)));
  return await run(task) ?? run(pool.setup.reset ? { ...task, check: { ...check, alone: true } } : task);
}
async function traceOnce(task) {
  const { check, pool } = task;
  let result;
  const tracer = createTracer((traced) => {
    result = { ...traced, task, check };
  });
  await pool.attempt(
    { ...startOf(task), wrap: tracer.wrap },
    (attempt) => tracer.replay(attempt, { steps: assertedSteps(check) }, replayOptionsOf(check))
  );
  return result;
}
function createTracer(onPassed) {
  const steps = [];
  const waits = /* @__PURE__ */ new Map();
  let position = 0;
  const wrap = (session) => overriding(session, {
    async perform(action) {
      const traced = steps.findLast((one) => one.position === position && isAction(one.step));
      const isAimed = traced?.step.on !== void 0 || action.do === "press";
      if (!traced || !isAimed || !MAY_WRITE.includes(action.do)) return session.perform(action);
      const { result, ...written } = await session.interceptWrites(() => session.perform(action));
      Object.assign(traced, written);
      return result;
    },
    async nextChange(milliseconds) {
      const began = performance.now();
      const effects = await session.nextChange(milliseconds);
      if (effects) waits.set(position, (waits.get(position) ?? 0) + performance.now() - began);
      return effects;
    }
  });
  function noteStep(step, { history, days }) {
    const dated = mapTexts(step, (text) => days.fill(text));
    steps.push({ position, step: dated, moment: { ...lastOf(history) }, at: history.length - 1 });
  }
  const tracedReplay = async (attempt, recording, options) => {
    const replayed = await replay(attempt, recording, {
      ...options,
      onStep(step, number) {
        position = recording.steps.slice(0, number).filter(isAsserted).length;
        options.onStep?.(step, number);
      },
      inspect(step) {
        if (isAsserted(step)) noteStep(step, attempt);
        options.inspect?.(step, attempt);
      }
    });
    if (replayed.outcome.status !== "passed") return replayed;
    const recorded = replayed.steps.filter(isAsserted);
    const placeholders = JSON.stringify(recorded).match(/\{\{[^{}]+\}\}/g) ?? [];
    onPassed({
      ...{ recorded, steps, history: attempt.history },
      values: new Map(placeholders.map((name) => [name, attempt.reveal(name)])),
      waited: Math.max(0, ...waits.values()),
      incidents: attempt.session.incidents.map(({ url }) => url)
    });
    return replayed;
  };
  return { wrap, replay: tracedReplay };
}

// src/tester/mutate/trial.ts
var MIN_WAIT_MS = 1e3;
var ESCAPE = { do: "press", value: "Escape" };
var NO_CONTENT = { status: 204, headers: [], body: Buffer.alloc(0) };
function runTrial(trace, injection, onSurvived) {
  const { pool, check } = trace.task;
  const once2 = () => pool.schedule(check.alone === true, () => pool.restarting(() => tryOnce(trace, injection, onSurvived)));
  return once2().then((trial) => trial.status === "unreached" ? once2() : trial);
}
function tryOnce(trace, { mode, positions }, onSurvived) {
  const { task, recorded } = trace;
  const uses = usesOf(trace);
  const deletion = uses.find(
    (use) => use.position > (positions[0] ?? 0) && destroys(use) && !positions.includes(use.position)
  );
  const steps = recorded.slice(0, deletion && deletion.position - 1);
  const [addresses, done] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  let position = 0;
  let isFaulty = false;
  let reveal = (text) => text;
  const wrap = (session) => overriding(session, {
    get expectTimeout() {
      return isFaulty ? Math.min(session.expectTimeout, MIN_WAIT_MS + 3 * trace.waited) : session.expectTimeout;
    },
    async perform(action) {
      if (!positions.includes(position)) {
        const effects = await session.perform(action);
        done.add(position);
        return effects;
      }
      const use = uses.find((one) => one.position === position);
      if (mode === "ignore") {
        isFaulty = true;
        return use && closesList(use) ? session.perform(ESCAPE) : { events: [], reacted: false };
      }
      const respond = responder(use?.exchanges, trace.values, reveal);
      const { result, exchanges, stored } = await session.interceptWrites(() => session.perform(action), respond);
      isFaulty ||= stored || exchanges.length > 0;
      return result;
    }
  });
  return task.pool.attempt({ ...startOf(task), wrap }, async (attempt) => {
    reveal = (text) => attempt.reveal(text);
    let started = 0;
    const inspect = () => {
      position = started;
    };
    const onStep = (_step, next) => {
      [position, started] = [0, next];
      addresses.set(next, attempt.reveal(attempt.state.url));
    };
    const { outcome } = await replay(attempt, { steps }, { ...replayOptionsOf(task.check), onStep, inspect });
    const incident = attempt.session.incidents.find(
      ({ url, code }) => code !== "script-blocked" && !trace.incidents.includes(url)
    );
    const wasFaulty = isFaulty;
    if (wasFaulty && outcome.status !== "failed") await onSurvived(attempt);
    [position, isFaulty] = [0, false];
    await finishWrites(trace, attempt, done, addresses);
    if (!wasFaulty) return { status: "unreached" };
    if (outcome.status !== "failed") return { status: "survived" };
    if (incident) throw new TargetUnavailable(`${incident.url} was throttled or unavailable.`, incident);
    return { status: "caught", observed: explain(outcome) ?? "" };
  });
}
function responder(recorded = [], values, reveal) {
  const left = [...recorded];
  return (method) => {
    const at = left.findIndex((exchange) => exchange.method === method);
    const [answer = NO_CONTENT] = at < 0 ? [] : left.splice(at, 1);
    const swap = (text) => [...values].reduce((swapped, [name, old]) => swapped.replaceAll(old, reveal(name)), text);
    const body = Buffer.from(swap(answer.body.toString("latin1")), "latin1");
    return { ...answer, body, headers: answer.headers.map(({ name, value }) => ({ name, value: swap(value) })) };
  };
}
async function finishWrites(trace, attempt, done, addresses) {
  const writes = usesOf(trace).flatMap(({ sent, position }) => sent ? position : []);
  const lastDone = writes[writes.findIndex((position) => !done.has(position)) - 1];
  if (lastDone === void 0 || trace.task.check.alone && trace.task.pool.setup.reset) return;
  try {
    await attempt.act({ do: "goto", value: addresses.get(lastDone + 1) ?? attempt.reveal(attempt.state.url) });
    await attempt.act({ do: "reload" });
  } catch (error) {
    if (error instanceof StepError) return;
    throw error;
  }
  const steps = trace.recorded.slice(lastDone, writes.at(-1)).filter(isAction);
  await replay(attempt, { steps }, { model: null, written: trace.check.recording?.written });
}

// src/tester/mutate/trial-runner.ts
var TrialRunner = class {
  /** `hasSharedData`: checks write to a server, so a check's second run does not start as its first did. */
  constructor(hasSharedData) {
    this.hasSharedData = hasSharedData;
  }
  hasSharedData;
  /** The ids of the checks that passed once, and then not again. */
  unrepeatable = /* @__PURE__ */ new Set();
  #turnsOf = cached((_trace) => pLimit(1));
  #controlOf = cached((trace) => this.#inTurn(trace, () => dryRun(trace.task)));
  /** Throws `Outage`. */
  async run(trace, injection, onSurvived) {
    const { check } = trace;
    if (this.unrepeatable.has(check.id)) return { status: "unreached" };
    const trial = await this.#inTurn(trace, () => runTrial(trace, injection, onSurvived));
    if (trial.status === "survived" || !this.hasSharedData) return trial;
    const control = await this.#controlOf(trace);
    if (!control) {
      this.unrepeatable.add(check.id);
      return { status: "unreached" };
    }
    const needsReset = control.task !== trace.task;
    return needsReset ? runTrial(control, injection, onSurvived) : trial;
  }
  /** A check that writes is made to run beside others, but not beside itself. */
  #inTurn(trace, work) {
    return usesOf(trace).some(({ sent }) => sent) ? this.#turnsOf(trace)(work) : work();
  }
};

// src/tester/mutate/mutator.ts
var traceKey = ({ id }, steps) => digest([id, steps]);
var Mutator = class {
  constructor(spec, pool, maxFaults, isOwn) {
    this.spec = spec;
    this.pool = pool;
    this.maxFaults = maxFaults;
    this.isOwn = isOwn;
    this.#screenshots = new Screenshots(spec.name, pool.setup.outDir);
  }
  spec;
  pool;
  maxFaults;
  isOwn;
  #drawn = [];
  #checks = [];
  #notRun;
  #trials = new TrialRunner(true);
  #strengthened;
  #decided = /* @__PURE__ */ new Map();
  /** The run's own passing replays, by `traceKey`. */
  #traced = /* @__PURE__ */ new Map();
  #writes = new WriteLog();
  #screenshots;
  /** The faults that count in the score. */
  get sample() {
    return this.#drawn.slice(0, this.maxFaults);
  }
  /** Must come before any check runs, so that the faults do not depend on the data that checks leave. */
  async draw() {
    this.#drawn = await this.#unlessOutage(() => drawFaults(this.spec, this.pool, this.#screenshots.watch)) ?? [];
  }
  /** Traces one of the run's own replays of the check. */
  tracerOf(check) {
    const { wrap, replay: replay2 } = createTracer((traced) => this.#traced.set(traceKey(check, traced.recorded), traced));
    return { wrap: (session) => this.#screenshots.watch(wrap(session)), replay: replay2 };
  }
  /** What the replays under faults sent, or tried to send, to the app. */
  get writes() {
    return this.#writes.summary;
  }
  /** Tries the faults on checks that have just passed. */
  async inject(checks, { hasSharedData, isSpent, scoredElsewhere, required }) {
    this.#checks = checks;
    this.#trials = new TrialRunner(hasSharedData);
    const traces = await this.#tracesOf(checks.filter((check) => !assertedSteps(check).every(isAction)));
    const { sample } = this;
    const isDrawn = (fault) => this.#drawn.some(({ id }) => id === fault.id);
    const met = traces.flatMap(({ history }) => history.flatMap(({ state }) => faultsOn(state)));
    const beyond = inOrder(met.filter((fault) => !isDrawn(fault)));
    const isWanted = ({ id }) => required.has(id) || scoredElsewhere.has(id);
    const faults = [
      ...sample,
      ...this.#drawn.slice(this.maxFaults).filter(isWanted),
      ...beyond.filter((fault, at) => at < this.maxFaults || isWanted(fault))
    ].filter(({ id }) => this.isOwn(id));
    const { progress, settings } = this.pool.setup;
    const counter = progress.task(`Injecting the faults of ${this.spec.name}`, faults.length);
    await pLimit(2 * settings.concurrency).map(faults, async (fault) => {
      const isLeftOut = isSpent() && !required.has(fault.id);
      const decision = isLeftOut ? void 0 : await this.#decide(fault, traces);
      if (decision) this.#decided.set(fault, decision);
      counter.tick(`${decision?.status ?? "skipped"}  ${this.spec.name} ${fault.id}  ${fault.description}`);
    });
    counter.end();
  }
  /**
   * Has the model record a check for each of these faults, up to `most`, and gives the checks that pass on the sound
   * app and catch their fault. A held-out fault is never shown to it.
   */
  async strengthen(wanted, most) {
    const { progress, settings } = this.pool.setup;
    const kept = [];
    const isOpen = (fault) => this.#decided.get(fault)?.status !== "caught" && !fault.heldOut;
    let queue = wanted.flatMap((id) => [...this.#decided.keys()].filter((fault) => fault.id === id && isOpen(fault)));
    const counter = progress.task(`Writing checks for the unnoticed faults of ${this.spec.name}`);
    for (let left = most; left > 0 && queue.length > 0; queue = queue.filter(isOpen)) {
      const batch = queue.splice(0, Math.min(left, settings.concurrency));
      left -= batch.length;
      const written = await Promise.all(batch.map((fault) => this.#writeCheck(fault, counter.tick)));
      const proven = written.filter((one) => one !== void 0);
      kept.push(...proven.map(({ run }) => run));
      const traces = proven.map(({ trace }) => trace);
      const others = [...this.#decided].filter(([, { status }]) => status !== "caught");
      await pLimit(settings.concurrency).map(others, async ([fault, old]) => {
        const next = await this.#decide(fault, traces);
        if (!next || STATUSES.indexOf(next.status) >= STATUSES.indexOf(old.status)) return;
        this.#decided.set(fault, { ...next, statusBefore: old.statusBefore ?? old.status });
      });
    }
    counter.end();
    this.#strengthened = { checks: kept.map(({ check }) => check.id) };
    return kept;
  }
  async result() {
    const { sample } = this;
    const run = {
      faults: [],
      unscored: [],
      skipped: [],
      warnings: this.#warnings(),
      notRun: this.#notRun,
      strengthened: this.#strengthened
    };
    for (const [fault, { status, statusBefore, checks, observed }] of this.#decided) {
      const { id, operator, description, page, heldOut } = fault;
      const screenshot = status === "survived" ? await this.#screenshots.save(id) : void 0;
      const result = { id, operator, description, status, checks, spec: this.spec.name, page };
      const list = sample.includes(fault) ? run.faults : status === "uncovered" ? [] : run.unscored;
      list.push({
        ...result,
        ...statusBefore && { statusBefore },
        ...observed && { observed },
        ...screenshot && { screenshot },
        ...heldOut && { heldOut }
      });
    }
    const skipped = this.#drawn.filter((fault) => this.isOwn(fault.id) && !this.#decided.has(fault));
    return { ...run, skipped: skipped.map(({ id }) => id) };
  }
  #warnings() {
    const ids = [...this.#trials.unrepeatable].sort();
    if (ids.length === 0 || this.#notRun) return [];
    return [
      `${this.spec.name}: these checks passed once but not again, so they cannot be replayed with a fault: ${ids.join(", ")}. Set "reset", or have them create the records that they change.`
    ];
  }
  async #tracesOf(checks) {
    const traces = await Promise.all(checks.map((check) => this.#traceOf(check)));
    for (const [at, { id }] of checks.entries()) if (!traces[at]) this.#trials.unrepeatable.add(id);
    return traces.filter((trace) => trace !== void 0);
  }
  /** A check is replayed for its trace only if it passed in a replay that was not traced, such as a retry. */
  async #traceOf(check) {
    const [task, traced] = [this.#taskOf(check), this.#traced.get(traceKey(check, assertedSteps(check)))];
    return traced ? { ...traced, task, check } : this.#unlessOutage(() => dryRun(task));
  }
  #decide(fault, traces) {
    return this.#unlessOutage(
      () => decide(
        fault,
        traces,
        (trace, injection) => this.#trials.run(trace, injection, ({ session }) => this.#screenshots.takeUnderFault(fault.id, session))
      )
    );
  }
  async #writeCheck(fault, tell) {
    const [closestId] = this.#decided.get(fault)?.checks ?? [];
    const closest = this.#checks.find(({ id }) => id === closestId);
    const { check, hint } = checkFor(fault, closest, this.spec.text);
    if (this.#notRun) return void 0;
    const run = await runCheck(this.#taskOf(check), { hint, why: `No check caught this fault: ${fault.description}.` });
    this.#notRun ??= run.result.notRun;
    const passes = run.result.outcome?.status === "passed" && run.check.recording !== void 0;
    const trace = passes ? await this.#traceOf(run.check) : void 0;
    const catches = trace && (await this.#decide(fault, [trace]))?.status === "caught";
    const whyNot = passes ? "It does not catch its fault." : run.result.observed ?? "";
    tell(`${catches ? "kept" : "dropped"}  ${this.spec.name} ${check.id}  ${catches ? check.text : whyNot}`);
    return catches ? { run: { check: run.check, result: run.result }, trace } : void 0;
  }
  #taskOf(check) {
    return { check, spec: this.spec, pool: this.pool, writes: this.#writes };
  }
  /** Gives nothing once there has been an outage. */
  async #unlessOutage(work) {
    try {
      this.pool.setup.signal.throwIfAborted();
      return this.#notRun === void 0 ? await work() : void 0;
    } catch (error) {
      if (error instanceof InputError) throw error;
      const isKnown = error instanceof Outage || error instanceof StepError;
      const message = this.pool.setup.secrets.redact(messageOf(error));
      this.#notRun ??= isKnown ? message : `This is a bug in Specgate, not in the app: ${message}`;
      return void 0;
    }
  }
};

// src/pipeline/mutate.ts
async function prepareFaults(specs, pool, options) {
  const { settings, baseline, update, share: { index, total } = { index: 1, total: 1 } } = options;
  const { progress, model } = pool.setup;
  const isOwn = (id) => Number.parseInt(id.slice("f-".length), 16) % total === index - 1;
  const mutators = specs.map((spec) => new Mutator(spec, pool, settings.maxFaults, isOwn));
  const score = async () => scoreMutation(await Promise.all(mutators.map((one) => one.result())));
  progress.stage("Drawing faults from the app");
  await Promise.all(mutators.map((mutator) => mutator.draw()));
  const mutatorOf = (name) => mutators.find(({ spec }) => spec.name === name);
  pool.tracerOf = (name, check) => mutatorOf(name)?.tracerOf(check);
  return async (runs) => {
    progress.stage("Injecting faults");
    const deadline = performance.now() + (settings.minutes ?? Number.POSITIVE_INFINITY) * 6e4;
    const earlier = [...baseline?.mutation?.faults ?? [], ...baseline?.mutation?.unscored ?? []];
    const injecting = {
      hasSharedData: runs.some(({ writes }) => writes?.length),
      isSpent: () => performance.now() > deadline,
      scoredElsewhere: new Set(mutators.flatMap(({ sample }) => sample.map(({ id }) => id))),
      required: new Set(earlier.filter(({ status }) => status === "caught").map(({ id }) => id))
    };
    const runOf = ({ spec }) => runs.find(({ name }) => name === spec.name);
    await Promise.all(mutators.map((mutator) => mutator.inject(passingChecks(runOf(mutator)), injecting)));
    const added = /* @__PURE__ */ new Map();
    if (update && model && settings.maxNewChecks > 0) {
      progress.stage("Writing checks for the faults that went unnoticed");
      const unnoticed = unnoticedFaults({ mutation: await score() });
      await Promise.all(
        mutators.map(async (mutator) => {
          const { name } = mutator.spec;
          const taken = new Set(runOf(mutator)?.checklist?.checks.map(({ id }) => id.replace(/^m-/, "f-")));
          const wanted = unnoticed.filter(({ id, spec }) => spec === name && !taken.has(id)).map(({ id }) => id);
          added.set(name, await mutator.strengthen(wanted, settings.maxNewChecks));
        })
      );
    }
    pool.tracerOf = void 0;
    return {
      mutation: await score(),
      runs: runs.map((run) => withWrites(withChecks(run, added.get(run.name)), mutatorOf(run.name)?.writes))
    };
  };
}
function withChecks(run, added = []) {
  if (!run.checklist) return run;
  const checklist = { ...run.checklist, checks: [...run.checklist.checks, ...added.map(({ check }) => check)] };
  return { ...run, checklist, checks: [...run.checks, ...added.map(({ result }) => result)] };
}
function withWrites(run, more = []) {
  const alike = groupBy([...run.writes ?? [], ...more], ({ by, request }) => `${by} ${request}`);
  const writes = [...alike.values()].flatMap(
    ([first, second]) => first ? { ...first, count: first.count + (second?.count ?? 0) } : []
  );
  return writes.length > 0 ? { ...run, writes } : run;
}
function passingChecks(run) {
  const passed = new Set(run?.checks.filter(({ verdict, flaky }) => verdict === "pass" && !flaky).map(({ id }) => id));
  return run?.checklist?.checks.filter(({ id, recording }) => recording && passed.has(id)) ?? [];
}
export {
  prepareFaults
};
