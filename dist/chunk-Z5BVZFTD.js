import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  SessionPool
} from "./chunk-QNZR52CW.js";
import {
  Feature,
  MAX_SCREENS,
  NO_CRASH,
  NO_ERROR_STATUS,
  Recorder,
  Transcript,
  TriageReply,
  WalkReply,
  WriteLog,
  about,
  awaitSlowAnswer,
  checklistReply,
  closingOf,
  confirm,
  crashed,
  describePath,
  describeSetup,
  does,
  explore,
  failureOf,
  flowsReply,
  healedBy,
  holds,
  isBlank,
  isChinese,
  isSafe,
  listed,
  negated,
  newLines,
  notFoundOn,
  objected,
  printResult,
  promises,
  recheckNew,
  renderChange,
  renderMap,
  renderPage,
  routeOf,
  runCheck,
  says,
  sceneOf,
  signsOf,
  spoken,
  takeTurn,
  traitsOf,
  withRecording,
  without,
  wordsOf
} from "./chunk-STJOP2FP.js";
import {
  ANYTHING,
  UNIQUE_WORD,
  cached,
  lastOf,
  layersOf,
  listsIn,
  mentions,
  phrase,
  pruned,
  textOf,
  weightOf,
  withoutNotices
} from "./chunk-62TZJZP7.js";
import {
  select,
  withStoredRecordings,
  withWritten
} from "./chunk-H4IMPZZJ.js";
import {
  BROWSER_DATA,
  CHECKLIST,
  FLOWS,
  FOLLOW_UP,
  GAPS,
  NOBODY,
  TRIAGE,
  WALK,
  describe,
  fits,
  isRecord,
  linesOf,
  locate,
  nodeByRef,
  phrasesOf,
  placesOf,
  recordOf,
  rulesOf,
  smallest,
  stableName,
  testerIdOf,
  titlesOf,
  walk
} from "./chunk-4SKDN64M.js";
import {
  Outage,
  StepError,
  UnusableReply
} from "./chunk-72U4XU72.js";
import {
  keyOf
} from "./chunk-576ORNEA.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  describeStep,
  isAction
} from "./chunk-7JSZTBQL.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  clip,
  fold,
  oneLine,
  plural
} from "./chunk-UPM3GFFS.js";

// src/tester/probes/forms/fields.ts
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
var TYPED_NUMBER = /(?:\b(?:price|amount|quantity|qty|cost|budget|age)|价格|金额|数量)(?: ?\(.*\))?$/i;
var OPENS_CALENDAR = /^(?:pick|select|choose) (?:a |the )?(?:\w+ )?date$|^选择日期$|^[a-z]+ \d\d?(?:st|nd|rd|th)?, \d{4}$|^date$/i;
function inputOf(node) {
  const label = stableName(node.name).replace(/(?:\.{3}|…)$/, "");
  if (!node.ref || node.states?.some((state) => state === "disabled" || state === "readonly")) return void 0;
  if (node.role === "button" && OPENS_CALENDAR.test(label)) return { node, kind: "date", label: "Date" };
  const kind = node.field && kindOf(node.field.type, node.name, node.field.placeholder ?? "");
  if (!kind || holds.query(node.name) || /^search/i.test(node.field?.placeholder ?? "")) return void 0;
  return { node, kind: kind === "choice" && CLOCK_TIME.test(node.field?.options?.[1] ?? "") ? "time" : kind, label };
}
function kindOf(type, name, placeholder) {
  if (type !== "text") return KINDS_BY_TYPE[type];
  const [format, other] = FORMATS.filter(
    (kind) => holds[kind](kind === "cardExpiry" ? `${name} ${placeholder}` : name)
  );
  if (format && !other && !holds.title(name)) return format;
  if (TYPED_NUMBER.test(stableName(name))) return "number";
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

// src/tester/probes/forms/find.ts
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
  return titleAbove(dialog ?? groups.at(-1) ?? first, first);
}
function titleAbove(root, node) {
  const nodes = [...walk(root)];
  const headings = nodes.slice(0, nodes.indexOf(node)).filter(({ role }) => role === "heading");
  const title = root.role === "dialog" ? root.name || headings[0]?.name : headings.at(-1)?.name;
  const [lasting] = phrasesOf(title ?? "");
  return lasting && clip(lasting, 60);
}
function makesNew(form, opener = "") {
  const { title, button, inputs, scope } = form;
  if (isEditor(form, opener) || does.reachFar(`${title} | ${button.name} | ${opener}`)) return false;
  if (inputs.some(({ kind }) => kind === "password")) return does.signUp(button.name);
  if (inputs.some(({ kind }) => kind !== "choice") || inputs.length > 0 && BOXES.includes(scope.role)) return true;
  const waits = button.states?.includes("disabled") === true;
  return waits && (does.advance(button.name) || about.booking(`${title} | ${button.name}`));
}
function isEditor({ title, button, inputs, scope }, opener) {
  if (does.add(button.name) && opener === button.name && !button.states?.includes("submit") && !BOXES.includes(scope.role))
    return true;
  const texts = inputs.filter(({ kind }) => kind === "text" || kind === "prose");
  if (does.add(button.name) && texts.every(({ node }) => !node.value)) return false;
  const isFilled = texts.length > 0 && texts[0]?.node.value !== "" && texts.every(({ node, kind }) => node.value || kind === "prose");
  const isRow = does.add(button.name) && !button.states?.includes("submit") && !!texts[0]?.node.value;
  return does.edit(`${title} ${button.name} ${opener}`) || isRow || isFilled && /save|保存/i.test(button.name);
}

// src/tester/probes/recorder.ts
var SCENE_CHARS = 4e3;
var MAX_WAIT_MS = 1500;
var ProbeRecorder = class {
  constructor(attempt, context, user) {
    this.attempt = attempt;
    this.context = context;
    this.user = user;
    this.startUrl = attempt.state.url;
  }
  attempt;
  context;
  user;
  steps = [];
  /** For a probe of a mistake: the steps that show the same form taking valid values. */
  control;
  startUrl;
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
      if (!("optional" in lastOf(this.attempt.history))) this.steps.push(action);
    }
  }
  /** Takes the steps in turn. False when the app refuses one. */
  async isAllowed(...actions) {
    try {
      await this.take(...actions);
      return true;
    } catch (error) {
      if (error instanceof StepError && error.kind === "refused") return false;
      throw error;
    }
  }
  until(done, timeout = MAX_WAIT_MS) {
    return this.attempt.until(done, Math.min(timeout, this.attempt.session.expectTimeout));
  }
  /** For work on records that are not the probe's own. What it sends to a server is stopped, and then it gives nothing. */
  async unlessItWrites(work) {
    const refuse = () => ({ status: 403, headers: [], body: Buffer.alloc(0) });
    const { result, exchanges, stored } = await this.attempt.session.interceptWrites(work, refuse);
    return exchanges.length > 0 || stored ? [] : result;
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
    await awaitSlowAnswer(this.attempt);
  }
  /** A Pass, unless the expectation does not hold now. */
  passed(claim, expectation, steps = this.steps) {
    return this.attempt.check(expectation).holds ? this.#recorded(claim, [...steps, expectation]) : [];
  }
  /** A Fail, unless the expectation holds now. */
  failed(claim, expectation, steps = this.steps) {
    if (this.attempt.check(expectation).holds) return [];
    const { history, days } = this.attempt;
    const { finding } = claim;
    const failure = { observed: finding.title, page: failureOf(expectation, history, days), finding };
    const scene = sceneOf(history, SCENE_CHARS);
    return this.#recorded(claim, [...steps, expectation], failure).map((probed) => ({ ...probed, scene }));
  }
  #recorded({ rule, text }, steps, failure) {
    const { rules, spec, entry } = this.context;
    const kind = rules.get(rule)?.class;
    if (!kind) return [];
    const check = {
      id: `p-${digest(fold(text)).slice(0, 6)}`,
      text,
      class: kind,
      expected: text,
      source: { kind: "probe", ref: rule },
      ...this.user !== (spec.user ?? NOBODY) && { user: this.user }
    };
    this.context.tick(`${spec.name}: ${text}`);
    return [
      { check: withRecording(check, [...entry, ...steps], failure, this.control && [...entry, ...this.control]) }
    ];
  }
};
async function actOnceThere(attempt, action) {
  const { on } = action;
  if (on) await attempt.waitFor(on, () => attempt.find(on) !== void 0);
  await attempt.act(action);
}
function startOf({ spec, entry, writes }, user, readOnly) {
  const prepare = (attempt) => attempt.session.writing(async () => {
    for (const action of entry) await actOnceThere(attempt, action);
  });
  return { path: spec.start, user, readOnly, prepare, onClose: (sent) => writes.add("probe", sent) };
}
function recordProbe(context, { user, screen, readOnly }, work) {
  const { pool } = context;
  async function run(attempt) {
    const recorder = new ProbeRecorder(attempt, context, user);
    const path = screen?.path ?? [];
    if (path.some((step) => step.do === "fill")) await attempt.session.writing(() => recorder.follow(path));
    else await recorder.follow(path);
    return work(recorder);
  }
  return pool.schedule(
    false,
    () => orNothing(pool.restarting(() => pool.attempt(startOf(context, user, readOnly), run)))
  );
}
function pageName({ root, title, url }) {
  const main = [...walk(root)].find(({ role }) => role === "main") ?? root;
  const headings = [...walk(main)].filter(({ role, name }) => role === "heading" && name);
  const heading = headings.find(({ level }) => level === 1) ?? headings[0];
  return clip(phrasesOf(heading?.name || title)[0] ?? url, 60);
}
function withOtherWords(value, numbers = { "": 1, 2: 6 }) {
  const renumber = (whole, number) => number in numbers ? `{{unique${numbers[number]}}}` : whole;
  return JSON.parse(JSON.stringify(value).replace(/\{\{unique(\d?)\}\}/g, renumber));
}
function firstTried({ tried }, [kind, max], candidates, keyOf2) {
  let left = max - [...tried].filter((key) => key.startsWith(`${kind} `)).length;
  return candidates.filter((one) => {
    const key = `${kind} ${keyOf2(one)}`;
    return !tried.has(key) && left-- > 0 && tried.add(key);
  });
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

// src/tester/probes/behind.ts
var MAX_SCREENS2 = 8;
function withSignUp(screens) {
  const has = (screen, test2) => screen !== void 0 && formsOn(screen.state).some(({ button }) => test2(button.name));
  if (!has(screens[0], does.signIn)) return screens;
  return screens.map(
    (screen) => has(screen, does.signUp) ? { ...screen, inFeature: true, covers: () => true } : screen
  );
}
function signUpAmong(validForms) {
  const signUp = validForms.find(
    ({ entries, after }) => entries.some(({ kind }) => kind === "password") && ![...walk(after.root)].some(({ field }) => field?.type === "password")
  );
  return signUp && withOtherWords(signUp.steps, { "": 5, 2: 7, 3: 8, 4: 9 });
}
function screensInside(context) {
  const { pool, spec } = context;
  const open = async () => (await pool.open(startOf(context, NOBODY, true))).session;
  const options = { signal: pool.setup.signal, spec, maxScreens: MAX_SCREENS2 };
  return pool.schedule(false, () => orNothing(explore(open, options).then(({ screens }) => screens)));
}

// src/tester/probes/forms/choices.ts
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
  const nodes = placesOf(scope).filter((place) => isChoice(place, button)).map(({ node }) => node).filter((node) => node !== button && !tried.has(shapeOf(node)));
  const rows = nodes.map((node) => nodes.filter((other) => shapeOf(other) === shapeOf(node)));
  const choice = rows.find((row) => row.length > 1 && !does.add(row[0]?.name ?? ""))?.[1] ?? nodes.find(({ name }) => does.add(name));
  if (choice) tried.add(shapeOf(choice));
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
function shapeOf({ role, name, children }) {
  const outline = name.replace(new RegExp("\\p{L}+(?: \\p{L}+)*", "gu"), "a").replace(/\d+/g, "0");
  return `${role} ${children ? "record" : outline}`;
}
function isUsable({ ref, states }) {
  return ref !== void 0 && !states?.includes("disabled");
}
function isSeat({ role, name }) {
  return role === "button" && /^(?:seat )?[a-z]?\d\d?$/i.test(name);
}

// src/tester/probes/lists/rows.ts
var listOn = cached(
  ({ root }) => listsIn(root).filter(({ isMinor }) => !isMinor).sort((a, b) => weightOf(b.rows) - weightOf(a.rows))[0]
);
var rowsOn = cached((state) => {
  const nodes = listOn(state)?.rows ?? [];
  return nodes.map((node) => {
    const isOwn = (title) => title.length > 1 && nodes.every((other) => other === node || !mentions(textOf(other), title));
    const isPassing = UNIQUE_WORD.test(textOf(node)) || textOf(node).includes("{{");
    const titles = titlesOf(node).filter((title) => !/^[A-Z]{1,2}$/.test(title) && mentions(textOf(node), title));
    return { node, title: isPassing ? void 0 : titles.slice(0, 2).find(isOwn) };
  });
});
function titlesIn(rows) {
  return rows.flatMap(({ title }) => title ?? []);
}
var shows = (title) => ({ expect: "text", value: title });
function pagerOn({ root }) {
  const isPager = ({ name, states }) => /^(?:(?:go to )?next(?: page)?|(?:load|show) more|下一页|加载更多)\W*$/.test(fold(name)) && !states?.includes("disabled");
  return placesOf(root).find((place) => isPager(place.node) && !recordOf(place))?.node;
}
function linkOf({ node, title = "" }) {
  return [...walk(node)].find((part) => part.href?.startsWith("/") && (part === node || part.name.includes(title)));
}

// src/tester/probes/lists/controls.ts
function controlsOn(state) {
  const rows = rowsOn(state).map(({ node }) => node);
  const saves = (form) => [...walk(form)].some(({ role, name }) => role === "button" && (does.create(name) || does.save(name)));
  return placesOf(state.root).filter(
    ({ node, ancestors, within }) => isUsable(node) && within !== "contentinfo" && !ancestors.some((group) => rows.includes(group.node) || group.node.role === "form" && saves(group.node))
  );
}
function sortersOn(state) {
  return controlsOn(state).filter(({ node, ancestors, within }) => {
    const { role, name, value = "", field, children } = node;
    if (field) return field.type === "select" && [name, value, ...field.options ?? []].some(holds.order);
    if (role === "checkbox" || children && role !== "cell" && role !== "menu") return false;
    const isHeader = ancestors.some((group) => group.node.outsideBody === "header");
    if (isHeader) return new RegExp("\\p{L}", "u").test(name) && !does.openMenu(name) && !children?.some(isUsable);
    return name.length < 30 && holds.order(name) && within !== "navigation";
  }).map(({ node }) => node);
}
function filterOn(state) {
  const controls = controlsOn(state).flatMap(({ node, within }) => within === "navigation" ? [] : node);
  const select2 = controls.find(({ field, value = "" }) => field?.type === "select" && holds.everything(value));
  const all = controls.findIndex(({ field, name }) => !field && holds.everything(name));
  const next = controls[all + 1];
  const isChoice2 = all >= 0 && next?.role === controls[all]?.role && !does.create(next?.name ?? "");
  return select2 ?? (isChoice2 && !does.destroy(next?.name ?? "") ? next : void 0);
}
function searchOn(state) {
  const isSearch = (node) => fits(node, "fill") && /^(?:text|search)$/.test(node.field?.type ?? "") && !node.value && (node.role === "searchbox" || /\bsearch|搜索/.test(fold(`${node.name} ${node.field?.placeholder}`)));
  return controlsOn(state).findLast(({ node }) => isSearch(node))?.node;
}
async function optionsOf(recorder, select2) {
  if (select2.field?.options) return select2.field.options;
  const { length } = recorder.steps;
  await recorder.click(select2);
  const options = [...walk(recorder.state.root)].filter((node) => node.role === "option" && isUsable(node));
  await recorder.take({ do: "press", value: "Escape" });
  recorder.steps.length = length;
  return options.map(({ name }) => name);
}

// src/tester/probes/changes.ts
var MAX_CHANGES = 2;
async function leaveAndReturn(recorder) {
  const { url } = recorder.state;
  const link = wayOut(recorder.state);
  if (!link) return void 0;
  await recorder.click(link);
  if (recorder.state.url === url) return void 0;
  await recorder.take({ do: "back" });
  return recorder.state.url === url ? clip(link.name, 60) : void 0;
}
function wayOut({ root, url, behind }) {
  const leadsOut = ({ href, states, name }) => !!name && !!href?.startsWith("/") && routeOf(href) !== routeOf(url) && !states?.includes("new-tab");
  const links = behind ? [] : placesOf(root).filter((place) => leadsOut(place.node) && isSafe(place));
  return links.find(({ within }) => within === "navigation")?.node;
}
async function probeChanges(context, visits) {
  if (!context.rules.has("consistent")) return [];
  const pages = visits.filter(({ screen: { state } }) => wayOut(state) && settingOn(state));
  const keyOf2 = ({ screen }) => routeOf(screen.state.url);
  return gather(
    firstTried(context, ["change", MAX_CHANGES], pages, keyOf2).map(
      (visit) => recordProbe(
        context,
        { ...visit, readOnly: true },
        (recorder) => recorder.unlessItWrites(() => changeAndReturn(context, recorder))
      )
    )
  );
}
async function changeAndReturn({ claimOf }, recorder) {
  const { attempt } = recorder;
  const place = settingOn(recorder.state);
  const change = place && await changeOf(recorder, place.node);
  if (!place || !change) return [];
  const [action, kept] = change;
  await recorder.take(action);
  const record = recordOf(place);
  const isSaved = record !== void 0 || spoken(attempt.history).some(says.success);
  if (!isSaved || !attempt.check(kept).holds) return [];
  const other = await leaveAndReturn(recorder);
  if (other === void 0 || !action.on || !attempt.find(action.on)) return [];
  const name = clip(record && titlesOf(record)[0] || place.node.value || place.node.name, 60);
  return recorder.failed(claimOf("staysChanged", name, pageName(recorder.state), other), kept);
}
async function changeOf(recorder, node) {
  const { on } = recorder.attempt.record(node.ref ?? "");
  if (node.role === "switch") {
    const isOn = node.states?.includes("checked");
    const kept = { expect: "state", on, value: "checked", ...isOn && { not: true } };
    return [recorder.stepFor(isOn ? "uncheck" : "check", node), kept];
  }
  const values = node.role === "slider" ? [node.field?.max, node.field?.min] : await optionsOf(recorder, node);
  const value = values.find((other) => other && other !== node.value && !does.destroy(other));
  if (!value) return void 0;
  return [recorder.stepFor(node.role === "slider" ? "slide" : "select", node, value), { expect: "value", on, value }];
}
function settingOn(state) {
  const places = placesOf(state.root);
  if (formsOn(state).some(({ inputs }) => inputs.length > 0) || places.some(({ node }) => does.save(node.name)))
    return void 0;
  const settings = places.filter((place) => {
    const { role, name, value = "", field, states } = place.node;
    if (states?.includes("disabled") || place.within || UNIQUE_WORD.test(recordOf(place)?.name ?? "")) return false;
    if (role === "slider" || role === "switch") return recordOf(place) !== void 0 && !holds.query(name);
    const isOfRecord = recordOf(place) !== void 0 || routeOf(state.url).includes("*");
    return field?.type === "select" && isOfRecord && value !== "" && !holds.query(name) && !holds.everything(value);
  });
  return settings.find(({ node }) => node.role === "slider") ?? settings[0];
}

// src/tester/probes/claims.json
var claims_default = {
  accepted: {
    rule: "manage",
    severity: "critical",
    kind: "defect",
    en: [
      'Users can fill in and submit the "A" form, and the new entry is accepted.',
      'The "A" form does not accept valid values.'
    ],
    zh: ["\u7528\u6237\u53EF\u4EE5\u586B\u5199\u5E76\u63D0\u4EA4\u201CA\u201D\u8868\u5355\uFF0C\u65B0\u5185\u5BB9\u4F1A\u88AB\u63A5\u53D7\u3002", "\u201CA\u201D\u8868\u5355\u4E0D\u63A5\u53D7\u6709\u6548\u7684\u5185\u5BB9\u3002"]
  },
  acknowledged: {
    rule: "acknowledged",
    severity: "minor",
    kind: "suggestion",
    en: [
      'Submitting the "A" form successfully shows a confirmation message.',
      'The "A" form closes with no message, and the page does not change.'
    ],
    zh: ["\u6210\u529F\u63D0\u4EA4\u201CA\u201D\u8868\u5355\u540E\uFF0C\u4F1A\u663E\u793A\u6210\u529F\u63D0\u793A\u3002", "\u201CA\u201D\u8868\u5355\u5173\u95ED\u540E\u6CA1\u6709\u4EFB\u4F55\u63D0\u793A\uFF0C\u9875\u9762\u4E5F\u6CA1\u6709\u53D8\u5316\u3002"]
  },
  past: {
    rule: "date-direction",
    severity: "major",
    kind: "defect",
    en: [
      'In the "A" form, "B" cannot be a date that has already passed.',
      'The "A" form accepts a past date as "B".'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u8FC7\u53BB\u7684\u65E5\u671F\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u8FC7\u53BB\u7684\u65E5\u671F\u4F5C\u4E3A\u201CB\u201D\u3002"]
  },
  earlierToday: {
    rule: "date-direction",
    severity: "major",
    kind: "defect",
    en: [
      'In the "A" form, "B" cannot be a time that has already passed today.',
      'The "A" form accepts midnight at the start of today as "B".'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u4ECA\u5929\u5DF2\u7ECF\u8FC7\u53BB\u7684\u65F6\u95F4\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u4ECA\u5929\u96F6\u70B9\u4F5C\u4E3A\u201CB\u201D\u3002"]
  },
  future: {
    rule: "date-direction",
    severity: "major",
    kind: "defect",
    en: ['In the "A" form, "B" cannot be a future date.', 'The "A" form accepts a future date as "B".'],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u672A\u6765\u7684\u65E5\u671F\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u672A\u6765\u7684\u65E5\u671F\u4F5C\u4E3A\u201CB\u201D\u3002"]
  },
  futureDone: {
    rule: "date-direction",
    severity: "major",
    kind: "defect",
    en: [
      'In the "A" form, "B" cannot be a future date for an entry that is "C".',
      'The "A" form accepts an entry that is "C" on a future date.'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u72B6\u6001\u4E3A\u201CC\u201D\u65F6\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u672A\u6765\u7684\u65E5\u671F\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u65E5\u671F\u5728\u672A\u6765\u3001\u72B6\u6001\u5374\u4E3A\u201CC\u201D\u7684\u5185\u5BB9\u3002"]
  },
  expired: {
    rule: "date-direction",
    severity: "major",
    kind: "defect",
    en: [
      'In the "A" form, a card whose "B" has passed is refused.',
      'The "A" form accepts a card that expired in 2020.'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u5DF2\u8FC7\u7684\u5361\u4F1A\u88AB\u62D2\u7EDD\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7 2020 \u5E74\u5230\u671F\u7684\u5361\u3002"]
  },
  reversed: {
    rule: "start-before-end",
    severity: "major",
    kind: "defect",
    en: [
      'In the "A" form, "B" cannot be later or greater than "C".',
      'The "A" form accepts "B" and "C" in the wrong order.'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u665A\u4E8E\u6216\u5927\u4E8E\u201CC\u201D\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u987A\u5E8F\u98A0\u5012\u7684\u201CB\u201D\u548C\u201CC\u201D\u3002"]
  },
  malformed: {
    rule: "formats",
    severity: "major",
    kind: "defect",
    en: [
      'The "A" form cannot be submitted when "B" is not in a valid format.',
      'The "A" form accepts "C" as "B".'
    ],
    zh: ["\u201CB\u201D\u7684\u683C\u5F0F\u4E0D\u6B63\u786E\u65F6\uFF0C\u4E0D\u80FD\u63D0\u4EA4\u201CA\u201D\u8868\u5355\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u201CC\u201D\u4F5C\u4E3A\u201CB\u201D\u3002"]
  },
  negative: {
    rule: "ranges",
    severity: "major",
    kind: "defect",
    en: ['In the "A" form, "B" cannot be negative.', 'The "A" form accepts a negative "B".'],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u662F\u8D1F\u6570\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u8D1F\u6570\u4F5C\u4E3A\u201CB\u201D\u3002"]
  },
  blank: {
    rule: "required",
    severity: "minor",
    kind: "defect",
    en: ['The "A" form refuses a "B" of only spaces.', 'The "A" form accepts a "B" of only spaces.'],
    zh: ["\u201CB\u201D\u53EA\u6709\u7A7A\u683C\u65F6\uFF0C\u4E0D\u80FD\u63D0\u4EA4\u201CA\u201D\u8868\u5355\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u53EA\u6709\u7A7A\u683C\u7684\u201CB\u201D\u3002"]
  },
  duplicate: {
    rule: "unique-names",
    severity: "minor",
    kind: "suggestion",
    en: [
      'In the "A" form, "B" must be unique: the same one cannot be added twice.',
      'The "A" form accepts the same "B" twice.'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u201CB\u201D\u4E0D\u80FD\u91CD\u590D\u6DFB\u52A0\u3002", "\u201CA\u201D\u8868\u5355\u4E24\u6B21\u63A5\u53D7\u76F8\u540C\u7684\u201CB\u201D\u3002"]
  },
  paddedDuplicate: {
    rule: "odd-input",
    severity: "minor",
    kind: "defect",
    en: [
      'In the "A" form, a "B" that is taken is also refused with spaces around it.',
      'The "A" form accepts a "B" that is taken, once it has spaces around it.'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u5DF2\u5B58\u5728\u7684\u201CB\u201D\u524D\u540E\u52A0\u4E0A\u7A7A\u683C\u4E5F\u4F1A\u88AB\u62D2\u7EDD\u3002", "\u5DF2\u5B58\u5728\u7684\u201CB\u201D\u524D\u540E\u52A0\u4E0A\u7A7A\u683C\u540E\uFF0C\u201CA\u201D\u8868\u5355\u5C31\u63A5\u53D7\u4E86\u3002"]
  },
  repeated: {
    rule: "counts-once",
    severity: "minor",
    kind: "suggestion",
    en: [
      'The same content cannot be submitted twice with the "A" form.',
      'The "A" form accepts an identical second submission.'
    ],
    zh: ["\u4E0D\u80FD\u901A\u8FC7\u201CA\u201D\u8868\u5355\u91CD\u590D\u63D0\u4EA4\u76F8\u540C\u7684\u5185\u5BB9\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u5B8C\u5168\u76F8\u540C\u7684\u7B2C\u4E8C\u6B21\u63D0\u4EA4\u3002"]
  },
  overlap: {
    rule: "no-overlap",
    severity: "major",
    kind: "defect",
    en: [
      'In the "A" form, the same resource cannot be booked twice for the same time.',
      'The "A" form accepts a second booking for the same time.'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u540C\u4E00\u8D44\u6E90\u7684\u540C\u4E00\u65F6\u6BB5\u4E0D\u80FD\u91CD\u590D\u9884\u8BA2\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u540C\u4E00\u65F6\u6BB5\u7684\u7B2C\u4E8C\u6B21\u9884\u8BA2\u3002"]
  },
  clash: {
    rule: "no-overlap",
    severity: "major",
    kind: "defect",
    en: [
      'In the "A" form, the same person or thing cannot be scheduled twice for the same time without a warning.',
      'The "A" form accepts a second entry for the same time.'
    ],
    zh: ["\u5728\u201CA\u201D\u8868\u5355\u4E2D\uFF0C\u540C\u4E00\u5BF9\u8C61\u5728\u540C\u4E00\u65F6\u95F4\u4E0D\u80FD\u88AB\u91CD\u590D\u5B89\u6392\u800C\u6CA1\u6709\u4EFB\u4F55\u63D0\u793A\u3002", "\u201CA\u201D\u8868\u5355\u63A5\u53D7\u540C\u4E00\u65F6\u95F4\u7684\u7B2C\u4E8C\u6761\u5B89\u6392\u3002"]
  },
  asksFirst: {
    rule: "ask-first",
    severity: "minor",
    kind: "suggestion",
    en: [
      'Deleting or cancelling an entry made with the "A" form asks for confirmation first.',
      'One click removes an entry of the "A" form, with no question and no way to undo.'
    ],
    zh: [
      "\u5220\u9664\u6216\u53D6\u6D88\u901A\u8FC7\u201CA\u201D\u8868\u5355\u521B\u5EFA\u7684\u5185\u5BB9\u524D\uFF0C\u4F1A\u8981\u6C42\u786E\u8BA4\u3002",
      "\u901A\u8FC7\u201CA\u201D\u8868\u5355\u521B\u5EFA\u7684\u5185\u5BB9\u70B9\u51FB\u4E00\u6B21\u5C31\u88AB\u5220\u9664\uFF0C\u6CA1\u6709\u786E\u8BA4\uFF0C\u4E5F\u65E0\u6CD5\u64A4\u9500\u3002"
    ]
  },
  listed: {
    rule: "manage",
    severity: "critical",
    kind: "defect",
    en: [
      'An entry that is saved with the "A" form can be found in the list afterwards.',
      'The "A" form says that it has saved, but no page shows the entry.'
    ],
    zh: ["\u901A\u8FC7\u201CA\u201D\u8868\u5355\u4FDD\u5B58\u7684\u5185\u5BB9\u968F\u540E\u53EF\u4EE5\u5728\u5217\u8868\u4E2D\u627E\u5230\u3002", "\u201CA\u201D\u8868\u5355\u63D0\u793A\u5DF2\u4FDD\u5B58\uFF0C\u4F46\u6CA1\u6709\u4EFB\u4F55\u9875\u9762\u663E\u793A\u8BE5\u5185\u5BB9\u3002"]
  },
  editable: {
    rule: "keeps-input",
    severity: "major",
    kind: "defect",
    en: ['The "A" form opens with the details that were last saved.', 'The "A" form opens with an empty "B".'],
    zh: ["\u201CA\u201D\u8868\u5355\u6253\u5F00\u65F6\u4F1A\u663E\u793A\u4E0A\u6B21\u4FDD\u5B58\u7684\u4FE1\u606F\u3002", "\u201CA\u201D\u8868\u5355\u6253\u5F00\u65F6\u201CB\u201D\u662F\u7A7A\u7684\u3002"]
  },
  removable: {
    rule: "manage",
    severity: "major",
    kind: "defect",
    en: [
      'Users can delete an entry that was made with the "A" form.',
      'Deleting an entry of the "A" form does nothing.'
    ],
    zh: ["\u7528\u6237\u53EF\u4EE5\u5220\u9664\u901A\u8FC7\u201CA\u201D\u8868\u5355\u521B\u5EFA\u7684\u5185\u5BB9\u3002", "\u5220\u9664\u901A\u8FC7\u201CA\u201D\u8868\u5355\u521B\u5EFA\u7684\u5185\u5BB9\u65F6\u6CA1\u6709\u4EFB\u4F55\u6548\u679C\u3002"]
  },
  staysSaved: {
    rule: "consistent",
    severity: "critical",
    kind: "defect",
    en: [
      'An entry that is saved with the "A" form is still there after switching to another page and back.',
      'An entry of the "A" form is lost on going to "B" and back.'
    ],
    zh: ["\u901A\u8FC7\u201CA\u201D\u8868\u5355\u4FDD\u5B58\u7684\u5185\u5BB9\u5728\u5207\u6362\u9875\u9762\u518D\u8FD4\u56DE\u540E\u4ECD\u7136\u5B58\u5728\u3002", "\u6253\u5F00\u201CB\u201D\u518D\u8FD4\u56DE\u540E\uFF0C\u901A\u8FC7\u201CA\u201D\u8868\u5355\u4FDD\u5B58\u7684\u5185\u5BB9\u4E22\u5931\u4E86\u3002"]
  },
  staysChanged: {
    rule: "consistent",
    severity: "major",
    kind: "defect",
    en: [
      'A change to "A" on the "B" page is kept after switching to another page and back.',
      'A change to "A" is undone by going to "C" and back.'
    ],
    zh: ["\u5728\u201CB\u201D\u9875\u9762\u4E0A\u5BF9\u201CA\u201D\u7684\u4FEE\u6539\u5728\u5207\u6362\u9875\u9762\u518D\u8FD4\u56DE\u540E\u4ECD\u7136\u4FDD\u7559\u3002", "\u6253\u5F00\u201CC\u201D\u518D\u8FD4\u56DE\u540E\uFF0C\u5BF9\u201CA\u201D\u7684\u4FEE\u6539\u88AB\u8FD8\u539F\u4E86\u3002"]
  },
  persists: {
    rule: "persistence",
    severity: "critical",
    kind: "defect",
    en: [
      'An entry that is saved with the "A" form is stored, and is still there after a reload.',
      'An entry of the "A" form is lost on a reload.'
    ],
    zh: ["\u901A\u8FC7\u201CA\u201D\u8868\u5355\u4FDD\u5B58\u7684\u5185\u5BB9\u5728\u5237\u65B0\u9875\u9762\u540E\u4ECD\u7136\u5B58\u5728\u3002", "\u5237\u65B0\u9875\u9762\u540E\uFF0C\u901A\u8FC7\u201CA\u201D\u8868\u5355\u4FDD\u5B58\u7684\u5185\u5BB9\u4E22\u5931\u4E86\u3002"]
  },
  signsIn: {
    rule: "permissions",
    severity: "critical",
    kind: "defect",
    en: [
      "Users cannot sign in with an unknown account or a wrong password.",
      "A made-up account and password are let in."
    ],
    zh: ["\u8D26\u53F7\u4E0D\u5B58\u5728\u6216\u5BC6\u7801\u9519\u8BEF\u65F6\u4E0D\u80FD\u767B\u5F55\u3002", "\u7F16\u9020\u7684\u8D26\u53F7\u548C\u5BC6\u7801\u53EF\u4EE5\u767B\u5F55\u3002"]
  },
  sorts: {
    rule: "live-lists",
    severity: "major",
    kind: "defect",
    en: [
      'On the "A" page, sorting by "B" puts the list in that order.',
      'Sorting by "B" leaves the list out of order.'
    ],
    zh: ["\u5728\u201CA\u201D\u9875\u9762\u4E0A\uFF0C\u6309\u201CB\u201D\u6392\u5E8F\u540E\uFF0C\u5217\u8868\u6309\u8BE5\u987A\u5E8F\u6392\u5217\u3002", "\u6309\u201CB\u201D\u6392\u5E8F\u540E\uFF0C\u5217\u8868\u7684\u987A\u5E8F\u4E0D\u6B63\u786E\u3002"]
  },
  searches: {
    rule: "find",
    severity: "major",
    kind: "defect",
    en: [
      'On the "A" page, users can search by keyword, and the list shows only what matches.',
      'The search on the "A" page does nothing.'
    ],
    zh: ["\u5728\u201CA\u201D\u9875\u9762\u4E0A\uFF0C\u7528\u6237\u53EF\u4EE5\u6309\u5173\u952E\u8BCD\u641C\u7D22\uFF0C\u5217\u8868\u53EA\u663E\u793A\u5339\u914D\u7684\u5185\u5BB9\u3002", "\u201CA\u201D\u9875\u9762\u4E0A\u7684\u641C\u7D22\u6CA1\u6709\u4EFB\u4F55\u4F5C\u7528\u3002"]
  },
  paddedSearch: {
    rule: "odd-input",
    severity: "minor",
    kind: "defect",
    en: [
      'On the "A" page, a search finds the same entry when the keyword has spaces around it.',
      'The search on the "A" page misses an entry once its name has spaces around it.'
    ],
    zh: [
      "\u5728\u201CA\u201D\u9875\u9762\u4E0A\uFF0C\u5173\u952E\u8BCD\u524D\u540E\u5E26\u7A7A\u683C\u65F6\uFF0C\u641C\u7D22\u4ECD\u80FD\u627E\u5230\u540C\u4E00\u6761\u5185\u5BB9\u3002",
      "\u5173\u952E\u8BCD\u524D\u540E\u5E26\u7A7A\u683C\u65F6\uFF0C\u201CA\u201D\u9875\u9762\u4E0A\u7684\u641C\u7D22\u627E\u4E0D\u5230\u8BE5\u5185\u5BB9\u3002"
    ]
  },
  searchesAllPages: {
    rule: "keeps-view",
    severity: "major",
    kind: "defect",
    en: [
      'On the "A" page, a search that starts from a later page of the list finds entries of the first.',
      'A search from the second page of "A" misses an entry of the first.'
    ],
    zh: ["\u5728\u201CA\u201D\u9875\u9762\u4E0A\uFF0C\u4ECE\u5217\u8868\u7684\u540E\u7EED\u9875\u5F00\u59CB\u641C\u7D22\uFF0C\u4E5F\u80FD\u627E\u5230\u7B2C\u4E00\u9875\u7684\u5185\u5BB9\u3002", "\u5728\u201CA\u201D\u7684\u7B2C\u4E8C\u9875\u641C\u7D22\u65F6\uFF0C\u627E\u4E0D\u5230\u7B2C\u4E00\u9875\u7684\u5185\u5BB9\u3002"]
  },
  combines: {
    rule: "keeps-view",
    severity: "major",
    kind: "defect",
    en: ['On the "A" page, "B" stays in effect after using "C".', 'Using "C" drops "B".'],
    zh: ["\u5728\u201CA\u201D\u9875\u9762\u4E0A\uFF0C\u4F7F\u7528\u201CC\u201D\u540E\uFF0C\u201CB\u201D\u4ECD\u7136\u6709\u6548\u3002", "\u4F7F\u7528\u201CC\u201D\u540E\uFF0C\u201CB\u201D\u5931\u6548\u4E86\u3002"]
  },
  returns: {
    rule: "keeps-view",
    severity: "minor",
    kind: "defect",
    en: [
      'On the "A" page, "B" stays in effect after opening an entry and going back.',
      'Opening an entry of "A" and going back drops "B".'
    ],
    zh: ["\u5728\u201CA\u201D\u9875\u9762\u4E0A\uFF0C\u6253\u5F00\u4E00\u6761\u5185\u5BB9\u518D\u8FD4\u56DE\u540E\uFF0C\u201CB\u201D\u4ECD\u7136\u6709\u6548\u3002", "\u5728\u201CA\u201D\u9875\u9762\u6253\u5F00\u4E00\u6761\u5185\u5BB9\u518D\u8FD4\u56DE\u540E\uFF0C\u201CB\u201D\u5931\u6548\u4E86\u3002"]
  },
  counts: {
    rule: "correct-figures",
    severity: "major",
    kind: "defect",
    en: [
      'On the "A" page, the count "B" agrees with the entries that are listed.',
      'The count "B" differs from the number of entries that are listed.'
    ],
    zh: ["\u5728\u201CA\u201D\u9875\u9762\u4E0A\uFF0C\u201CB\u201D\u7684\u6570\u91CF\u4E0E\u5217\u51FA\u7684\u5185\u5BB9\u4E00\u81F4\u3002", "\u201CB\u201D\u7684\u6570\u91CF\u4E0E\u5217\u51FA\u7684\u5185\u5BB9\u4E0D\u4E00\u81F4\u3002"]
  },
  narrow: {
    rule: "narrow-screens",
    severity: "major",
    kind: "defect",
    en: [
      `On a phone's screen, "B" can still be reached from the "A" page.`,
      'On a screen 375 pixels wide, "B" is hidden or cut off, and no menu leads to it.'
    ],
    zh: ["\u5728\u624B\u673A\u5C4F\u5E55\u4E0A\uFF0C\u4ECD\u7136\u53EF\u4EE5\u4ECE\u201CA\u201D\u9875\u9762\u4F7F\u7528\u201CB\u201D\u3002", "\u5C4F\u5E55\u5BBD 375 \u50CF\u7D20\u65F6\uFF0C\u201CB\u201D\u88AB\u9690\u85CF\u6216\u622A\u65AD\uFF0C\u4E5F\u6CA1\u6709\u83DC\u5355\u53EF\u4EE5\u6253\u5F00\u5B83\u3002"]
  },
  responds: {
    rule: "no-dead-controls",
    severity: "major",
    kind: "defect",
    en: [
      'Clicking the "A" button on the "B" page does something.',
      'The "A" button does nothing: no change, message or request.'
    ],
    zh: ["\u70B9\u51FB\u201CB\u201D\u9875\u9762\u4E0A\u7684\u201CA\u201D\u6309\u94AE\u4F1A\u6709\u54CD\u5E94\u3002", "\u70B9\u51FB\u201CA\u201D\u6309\u94AE\u6CA1\u6709\u4EFB\u4F55\u53D8\u5316\u3001\u63D0\u793A\u6216\u8BF7\u6C42\u3002"]
  },
  survives: {
    rule: "no-dead-controls",
    severity: "critical",
    kind: "defect",
    en: ['Using "A" works without crashing the page.', 'Using "A" throws an uncaught error.'],
    zh: ["\u4F7F\u7528\u201CA\u201D\u65F6\u9875\u9762\u4E0D\u4F1A\u5D29\u6E83\u3002", "\u4F7F\u7528\u201CA\u201D\u65F6\u9875\u9762\u629B\u51FA\u4E86\u672A\u6355\u83B7\u7684\u9519\u8BEF\u3002"]
  },
  leads: {
    rule: "navigation",
    severity: "major",
    kind: "defect",
    en: ['Clicking "A" leads to a page that exists.', '"A" leads to a page that says "B".'],
    zh: ["\u70B9\u51FB\u201CA\u201D\u4F1A\u6253\u5F00\u5B58\u5728\u7684\u9875\u9762\u3002", "\u201CA\u201D\u6253\u5F00\u7684\u9875\u9762\u663E\u793A\u201CB\u201D\u3002"]
  },
  starts: {
    rule: "navigation",
    severity: "critical",
    kind: "defect",
    en: ['The start page loads without an error, and shows "A".', "The start page does not load."],
    zh: ["\u8D77\u59CB\u9875\u80FD\u6B63\u5E38\u52A0\u8F7D\uFF0C\u5E76\u663E\u793A\u201CA\u201D\u3002", "\u8D77\u59CB\u9875\u6CA1\u6709\u6B63\u5E38\u52A0\u8F7D\u3002"]
  },
  loads: {
    rule: "legible",
    severity: "minor",
    kind: "defect",
    en: ['The images and media on the "A" page load and display.', '"B" does not load.'],
    zh: ["\u201CA\u201D\u9875\u9762\u4E0A\u7684\u56FE\u7247\u548C\u5A92\u4F53\u80FD\u6B63\u5E38\u52A0\u8F7D\u663E\u793A\u3002", "\u201CB\u201D\u6CA1\u6709\u52A0\u8F7D\u51FA\u6765\u3002"]
  },
  readable: {
    rule: "legible",
    severity: "major",
    kind: "defect",
    en: [
      'On the "A" page, the text in each field is visible.',
      'The field that holds "B" is too small to show it.'
    ],
    zh: ["\u201CA\u201D\u9875\u9762\u4E0A\u5404\u8F93\u5165\u6846\u4E2D\u7684\u6587\u5B57\u6E05\u6670\u53EF\u89C1\u3002", "\u586B\u6709\u201CB\u201D\u7684\u8F93\u5165\u6846\u592A\u5C0F\uFF0C\u65E0\u6CD5\u663E\u793A\u5185\u5BB9\u3002"]
  }
};

// src/tester/probes/wording.ts
function wordingFor({ text }) {
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  const language = count(new RegExp("\\p{Script=Han}", "gu")) > count(/[a-z]+|[\p{Script=Hiragana}\p{Script=Katakana}]/giu) ? "zh" : "en";
  return (topic, ...names) => {
    const { rule, severity, kind, [language]: lines } = claims_default[topic];
    const [text2 = "", title = ""] = lines.map(
      (line) => line.replace(/(?<=["“])[ABC](?=["”])/g, (slot) => names["ABC".indexOf(slot)] ?? "")
    );
    const key = [topic, ...names.slice(0, 1)].join(":");
    return { rule, text: text2, finding: { key, title, severity, kind } };
  };
}
function asSuggestion(claim) {
  return { ...claim, finding: { ...claim.finding, severity: "minor", kind: "suggestion" } };
}

// src/tester/probes/forms/mistakes.ts
var GUARDED = 3;
var MALFORMED = {
  email: "not-an-email",
  phone: "not-a-phone",
  card: "1234",
  date: "not-a-date"
};
var MAX_NEGATIVES = 2;
function mistakesOf(valid, context) {
  return [dates, expired, order, formats, negative, blank].flatMap((kind) => kind(valid, context));
}
function dates({ entries, subject, title }, { claimOf, spec }) {
  const days = entries.filter(({ kind }) => kind === "date");
  const status = entries.find(({ node }) => node.field?.options?.some(about.done) && about.notYet(node.value ?? ""));
  const others = entries.filter((entry) => entry !== status);
  const isHistory = about.history([subject, ...entries.map(({ label }) => label)].join(" | "));
  const day = days.find((entry) => directionOf(entry, subject, others)) ?? days.find(({ label }) => holds.start(label) && (!isHistory || promises.futureDates(spec.text)));
  if (!day) return [];
  const isDistant = takesDistantDays(day);
  if (directionOf(day, subject, others) === "behind") {
    const values2 = /* @__PURE__ */ new Map([[day, isDistant ? "{{freeDate}}" : "{{date+30}}"]]);
    const done = status?.node.field?.options?.find(about.done);
    if (status && done) values2.set(status, done);
    const claim2 = done ? claimOf("futureDone", title, day.label, done) : claimOf("future", title, day.label);
    return [{ claim: claim2, values: values2, rank: day.node.field?.max ? GUARDED : 0 }];
  }
  const pastDay = ({ label }) => `{{${isDistant ? "freeDate-310" : "date-"}${holds.end(label) ? 6 : 7}}}`;
  const period = days.filter((entry) => entry === day || holds.start(entry.label) || holds.end(entry.label));
  const values = new Map(period.map((entry) => [entry, pastDay(entry)]));
  const isCertain = about.booking(subject) || about.plan(subject) || promises.futureDates(spec.text);
  const claim = claimOf("past", title, day.label);
  const past = { claim: isCertain ? claim : asSuggestion(claim), values, rank: day.node.field?.min ? GUARDED : 0 };
  const [start, end] = entries.filter(({ node }) => node.field?.type === "time");
  if (!start || days.length > 1) return [past];
  const today = /* @__PURE__ */ new Map([
    [day, "{{date}}"],
    [start, "00:00"]
  ]);
  if (end) today.set(end, "00:30");
  return [past, { claim: claimOf("earlierToday", title, start.label), values: today, rank: 1 }];
}
function expired({ entries, title }, { claimOf }) {
  const entry = entries.find(({ kind }) => kind === "cardExpiry");
  return entry ? [{ claim: claimOf("expired", title, entry.label), values: /* @__PURE__ */ new Map([[entry, "01/20"]]), rank: 0 }] : [];
}
function order({ entries, title }, { claimOf }) {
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
    return [{ claim: claimOf("reversed", title, start.label, end.label), values, rank: 0 }];
  });
}
function formats({ entries, title, form }, { claimOf }) {
  return entries.flatMap((entry) => {
    const { type, pattern } = entry.node.field ?? {};
    const value = MALFORMED[entry.kind];
    if (!value || entry.kind === "date" && type !== "text") return [];
    const isGuarded = (type === "email" || pattern) && form.button.states?.includes("submit");
    const claim = claimOf("malformed", title, entry.label, value);
    const mistake = { claim, values: /* @__PURE__ */ new Map([[entry, value]]), rank: isGuarded ? GUARDED : 0 };
    if (entry.kind !== "phone") return [mistake];
    const tooShort = {
      claim: claimOf("malformed", title, entry.label, "12"),
      values: /* @__PURE__ */ new Map([[entry, "12"]]),
      rank: 0
    };
    return [{ ...mistake, otherwise: tooShort }];
  });
}
function negative({ entries, title, form }, { claimOf }) {
  const isGuarded = ({ node }) => !!node.field?.min && !!form.button.states?.includes("submit");
  const numbers = entries.filter(
    ({ kind, label, node }) => kind === "number" && new RegExp("\\p{L}", "u").test(label) && !holds.signed(label) && !(Number(node.field?.min) < 0)
  );
  return numbers.map((entry) => {
    const claim = claimOf("negative", title, entry.label);
    const isAmount = holds.amount(entry.label) || entry.node.field?.min !== void 0;
    const rank = isGuarded(entry) ? GUARDED : isAmount ? 1 : 2;
    return { claim: isAmount ? claim : asSuggestion(claim), values: /* @__PURE__ */ new Map([[entry, "-5"]]), rank };
  }).sort((a, b) => a.rank - b.rank).filter(({ rank }, index) => index < (rank === GUARDED ? 1 : MAX_NEGATIVES));
}
function blank({ entries, title }, { claimOf }) {
  const texts = entries.filter(({ kind, label }) => (kind === "text" || kind === "prose") && label);
  const isEssential = (entry2) => !holds.optional(entry2.node.name) && (entries.length === 1 || entry2 === texts[0] && holds.title(entry2.label));
  const entry = texts.find(isRequired) ?? texts.find(isEssential);
  return entry ? [{ claim: claimOf("blank", title, entry.label), values: /* @__PURE__ */ new Map([[entry, "   "]]), rank: 2 }] : [];
}

// src/tester/probes/forms/refusal.ts
async function probeMistake(context, valid, { claim, values, otherwise }) {
  const wrong = new Map(
    [...values].map(([entry, value]) => {
      const kind = entry.node.field?.type === "text" && !value.includes("{{") ? "fill" : entry.action.do;
      return [entry, { ...entry.action, do: kind, value }];
    })
  );
  const steps = valid.steps.flatMap((step, index) => {
    const here = [...wrong].filter(([{ at }]) => at === index);
    return [...here.map(([, action]) => action), ...here.some(([{ action }]) => action === step) ? [] : [step]];
  });
  const sign = signFor(valid, steps);
  if (!sign) return [];
  const expectation = negated(sign.expectation);
  let isCorrected = false;
  const probed = await recordProbe(context, { user: valid.user }, async (recorder) => {
    recorder.control = [...valid.steps, sign.expectation];
    const mistakes = [...wrong.values()];
    const first = steps.findIndex((step) => mistakes.includes(step));
    await recorder.take(...steps.slice(0, first));
    let checks = [];
    let at = first;
    for (; at < steps.length - 1 && checks.length === 0; at++) {
      const step = steps[at];
      if (!await recorder.isAllowed(step)) {
        checks = recorder.passed(claim, expectation, steps);
        if (mistakes.includes(step) || checks.length === 0) return checks;
      } else if (mistakes.includes(step) && wasCorrected(recorder, step)) {
        isCorrected = true;
        return [];
      }
    }
    if (checks.length === 0) {
      const hasDoubt = () => isInDoubt(recorder, valid, expectation);
      checks = await expectRefusal(recorder, steps.slice(at++), claim, expectation, hasDoubt);
    }
    if (!checks.some(isPass)) return checks;
    const corrections = [...values.keys()].map(
      ({ action, node }) => ({ ...action, value: action.value ?? node.value ?? "" })
    );
    return await isTakenWith(recorder, valid, corrections, steps.slice(at - 1)) ? checks : [];
  });
  return isCorrected && otherwise ? probeMistake(context, valid, otherwise) : probed;
}
var isPass = ({ check }) => check.recording?.verdict === "pass";
async function isTakenWith(recorder, valid, corrections, remaining) {
  const { attempt } = recorder;
  const fieldOf = ({ on }) => on && attempt.find(on);
  if (corrections.every(fieldOf)) {
    const emptied = valid.entries.map(({ action }) => action).filter((action) => action.value && fieldOf(action) && !fieldOf(action)?.value);
    await recorder.take(...emptied, ...corrections, ...remaining);
  } else {
    await returnToForm(recorder, valid);
    const corrected = (step) => corrections.find(({ on }) => on === step.on) ?? step;
    await recorder.take(...valid.steps.slice(valid.approach).map(corrected));
  }
  return recorder.until(() => valid.signs.some(({ expectation }) => attempt.check(expectation).holds));
}
async function returnToForm(recorder, { steps, approach }) {
  const start = recorder.startUrl;
  const isAtHand = ({ on }) => on !== void 0 && recorder.attempt.find(on) !== void 0;
  const filling = steps.findIndex(({ on }) => does.addToCart(on?.name ?? ""));
  const way = steps.slice(0, filling < 0 ? approach + 1 : Math.max(filling - 1, 1));
  if (!way.some(isAtHand) && recorder.state.behind) await recorder.take({ do: "press", value: "Escape" });
  if (!way.some(isAtHand) && recorder.state.url !== start) await recorder.take({ do: "back" });
  if (!way.some(isAtHand)) await recorder.take({ do: "goto", value: start });
  await recorder.take(...steps.slice(Math.max(way.findLastIndex(isAtHand), 0), approach));
}
async function expectRefusal(recorder, actions, claim, expectation, hasDoubt) {
  const { attempt } = recorder;
  const steps = [...recorder.steps, ...actions];
  if (!await recorder.isAllowed(...actions)) return recorder.passed(claim, expectation, steps);
  await recorder.until(() => objected(attempt.history) || !attempt.check(expectation).holds);
  if (objected(attempt.history)) return recorder.passed(claim, expectation);
  if (hasDoubt()) return [];
  return [...recorder.passed(claim, expectation), ...recorder.failed(claim, expectation)];
}
function isInDoubt({ attempt }, valid, expectation) {
  if (attempt.check(expectation).holds) return false;
  const { history } = attempt;
  const onlyClosed = closingOf(history) === "unchanged" && valid.closing === "changed" && expectation.expect === "control";
  return onlyClosed || newLines(history).some(says.standIn);
}
function signFor({ signs }, steps) {
  return signs.find(
    ({ kind, expectation }) => kind !== "listed" || steps.some(({ value }) => value?.includes(expectation.value ?? ""))
  );
}
function wasCorrected({ attempt }, { on, value = "" }) {
  const field = on && attempt.find(on);
  if (!field?.field || value.includes("{{")) return false;
  const bare = (text) => fold(text).replace(/[ ()]/g, "");
  return bare(field.value ?? "") !== bare(value);
}

// src/tester/probes/lists/counts.ts
var OF_RESULTS = new RegExp("^(?:(showing) \\d+(?: of \\d+)?(?: \\p{L}+){0,2}|\\d+(?: \\p{L}+){0,2}? (result|found)s?(?: found)?)$", "u");
var OF_ALL = new RegExp("^(?:\\d+ (\\p{L}{3,}?)(?:ie)?s|(\\p{L}+(?: \\p{L}+)?) \\(\\d+\\)|(total(?: \\p{L}+s)?):?(?: \\d+)?)$", "u");
var HAS_MORE = /^(?:(?:go to )?(?:next|previous)(?: page)?|(?:load|show|view|see) (?:more|all).*|page \d+|2|下一页|加载更多)\W*$/;
var AGREES = { expect: "rows", equals: "count" };
function labelsOn(state, pattern) {
  const rows = listOn(state)?.rows ?? [];
  const rest = pruned(state.root, (node) => rows.includes(node));
  if (rows.length === 0 || [...walk(rest)].some(({ ref, name }) => ref && HAS_MORE.test(fold(name)))) return [];
  return linesOf(rest).flatMap((line) => pattern.exec(fold(line))?.slice(1).find(Boolean) ?? []);
}
function resultsOn(state) {
  return labelsOn(state, OF_RESULTS).slice(0, 1);
}
function isMiscounted(state) {
  const line = resultsOn(state).length > 0 && linesOf(state.root).find((it) => OF_RESULTS.test(fold(it)));
  return !!line && Number(/\d+/.exec(line)) !== listOn(state)?.rows.length;
}
function totalsOn(state, subject) {
  const count = listOn(state)?.rows.length ?? 0;
  const lines = linesOf(state.root).map(fold);
  const isEqual = (label) => {
    const at = lines.findIndex((line) => OF_ALL.exec(line)?.includes(label));
    const near = /\d/.test(lines[at] ?? "") ? [lines[at]] : [lines[at - 1], lines[at + 1]];
    return near.some((line) => /^\D*(\d+)\D*$/.exec(line ?? "")?.[1] === String(count));
  };
  const topic = fold(`total all ${subject} ${pageName(state)}`);
  const isOnTopic = (label) => label.split(" ").some((word) => topic.includes(word.replace(/s$/, "")));
  return count < 2 ? [] : [...resultsOn(state), ...labelsOn(state, OF_ALL).filter(isEqual).filter(isOnTopic)];
}
async function probeCounts({ rules, claimOf }, recorder, labels) {
  const { attempt } = recorder;
  for (const value of rules.has("correct-figures") ? labels : []) {
    const figure = { expect: "number", value, as: "count" };
    if (!attempt.check(figure).holds) continue;
    await attempt.verify(figure);
    if (await recorder.until(() => !attempt.check(negated(AGREES)).holds)) continue;
    return recorder.failed(claimOf("counts", pageName(recorder.state), value), AGREES, [...recorder.steps, figure]);
  }
  return [];
}

// src/tester/probes/forms/saved.ts
var OWN = "{{unique}}";
var SHOWN = { expect: "text", value: OWN };
var MAX_LOOKS = 4;
var MAX_RELOADS = 2;
function ownRecord({ root }, test2 = (_node) => true) {
  const isOwn = (node) => isRecord(node) && linesOf(node).some((line) => line.includes(OWN));
  return smallest(withoutNotices(root), (node) => isOwn(node) && test2(node))[0];
}
async function lookAround(recorder, screens, test2) {
  const isAtHand = ({ path: [first, other] }) => !other && /^(?:link|tab|button)$/.test(first?.on?.role ?? "") && !!first?.on && !!recorder.attempt.find(first.on);
  const pages = screens.filter((screen) => !screen.state.behind && isAtHand(screen)).slice(0, MAX_LOOKS);
  const { length } = recorder.steps;
  for (const screen of pages) {
    if (test2()) break;
    if (!isAtHand(screen)) continue;
    recorder.steps.length = length;
    await recorder.follow(screen.path);
  }
  return test2();
}
async function probeSaved(context, recorder, valid) {
  const { attempt } = recorder;
  const { claimOf } = context;
  if (isPartOfDraft(valid)) return [];
  if (!ownRecord(recorder.state)) return probeUnlisted(context, recorder, valid);
  const before = attempt.history.findLast(
    ({ state }) => state.url === valid.after.url && !state.behind && !ownRecord(state)
  );
  const isRow = rowsOn(valid.after).some(({ node }) => textOf(node).includes(OWN));
  const checks = before && isRow ? await probeCounts(context, recorder, totalsOn(before.state, valid.subject)) : [];
  if (valid.isStored) return checks;
  const isSameView = viewOf(recorder.state);
  const other = await leaveAndReturn(recorder);
  const isLost = other !== void 0 && isSameView(recorder.state);
  if (isLost) checks.push(...recorder.failed(claimOf("staysSaved", valid.title, other), SHOWN));
  if (ownRecord(recorder.state)) recorder.steps.length = valid.steps.length;
  return checks;
}
async function probeUnlisted({ claimOf }, recorder, { signs, closing, subject, entries, screens, title }) {
  const isNamed = entries.some(({ kind, action }) => kind === "text" && action.value?.includes(OWN));
  const isSaved = signs[0]?.kind === "message" && !spoken(recorder.attempt.history).some(says.pending);
  const isSomewhere = () => JSON.stringify(withoutNotices(recorder.state.root)).includes(OWN);
  const isWholeList = (state) => rowsOn(state).length > 1 && !pagerOn(state) && !state.virtualized;
  if (!isNamed || !isSaved || !does.create(subject) || about.message(subject) || isSomewhere()) return [];
  if (closing !== "unchanged") {
    const isNamesake = ({ path, state }) => path.length === 1 && without(wordsOf(path[0]?.on?.name ?? ""), wordsOf(subject)).length === 0 && isWholeList(state) && state.url !== recorder.state.url;
    const { url } = recorder.state;
    if (!await lookAround(recorder, screens.filter(isNamesake), () => recorder.state.url !== url)) return [];
  }
  const isMissing2 = isWholeList(recorder.state) && !await recorder.until(isSomewhere);
  const checks = isMissing2 ? recorder.failed(claimOf("listed", title), SHOWN) : [];
  const isElsewhere = isMissing2 && await lookAround(recorder, screens, isSomewhere);
  return isElsewhere ? [] : checks;
}
function isPartOfDraft({ form, after, isStored }) {
  const savesDraft = ({ role, name }) => role === "button" && does.keep(name);
  return !isStored && does.add(form.button.name) && [...walk(after.root)].some(savesDraft);
}
function isListed({ after, signs, steps }) {
  const button = steps.at(-1)?.on;
  return !!ownRecord(after) || signs[0]?.expectation.value === OWN && !!button && !!locate(after, button);
}
async function probeReloads(context, validForms) {
  const listed2 = context.rules.has("persistence") ? validForms.filter((it) => isListed(it) && !isPartOfDraft(it)) : [];
  const storesAny = listed2.some(({ isStored }) => isStored);
  if (listed2.length === 0 || !storesAny && (!promises.saving(context.spec.text) || context.tried.has("reload")))
    return [];
  context.tried.add("reload");
  const chosen = listed2.sort((a, b) => Number(a.isStored) - Number(b.isStored)).slice(0, storesAny ? MAX_RELOADS : 1);
  return gather(
    chosen.map(
      ({ user, steps, approach, title, isStored }) => recordProbe(context, { user }, async (recorder) => {
        const { attempt } = recorder;
        await recorder.take(...steps);
        if (!(await attempt.verify(SHOWN)).holds) return [];
        const isSameView = viewOf(recorder.state);
        await recorder.take({ do: "reload" });
        const isBack = () => attempt.check(SHOWN).holds || isSameView(recorder.state);
        for (const step of steps.slice(0, approach)) {
          if (!isBack() && isStored && does.create(step.on?.name ?? "")) return [];
          if (!isBack() && step.do === "click" && step.on && attempt.find(step.on)) await recorder.take(step);
        }
        const claim = context.claimOf("persists", title);
        if (await recorder.until(() => attempt.check(SHOWN).holds)) return recorder.passed(claim, SHOWN);
        return isSameView(recorder.state) ? recorder.failed(storesAny ? claim : asSuggestion(claim), SHOWN) : [];
      })
    )
  );
}
function viewOf(state) {
  const own = ownRecord(state);
  const nodes = [...walk(withoutNotices(state.root))];
  const inOwn = own ? [...walk(own)] : [];
  const siblings = nodes.find(({ children }) => own && children?.includes(own))?.children ?? [];
  const neighbour = siblings.find((node) => node !== own && node.role === own?.role && !UNIQUE_WORD.test(node.name));
  const marks = (neighbour ? [...walk(neighbour)] : nodes.filter((node) => node.ref && !inOwn.includes(node))).flatMap(({ name }) => phrasesOf(name)).filter((name) => !name.includes("{{"));
  return (later) => {
    const names = new Set([...walk(later.root)].flatMap(({ name }) => phrasesOf(name)));
    return later.url === state.url && !pagerOn(later) && marks.length > 0 && marks.every((mark) => names.has(mark));
  };
}

// src/tester/probes/forms/repeat.ts
function repeatClaim({ entries, subject, title, form, steps }, claimOf) {
  const has = (kind) => entries.find((entry) => entry.kind === kind);
  const picksSlot = steps.some((step) => step.do === "click" && /^\d\d?:\d\d/.test(step.on?.name ?? ""));
  const picksSeat = steps.some(({ on }, index) => on && isSeat(on) && does.addToCart(steps[index + 1]?.on?.name ?? ""));
  if (picksSeat) return claimOf("overlap", title);
  if (about.booking(subject) && (picksSlot || has("date") && has("time"))) return claimOf("overlap", title);
  if (about.plan(subject) && form.inputs.some(({ kind }) => kind === "choice") && has("time"))
    return claimOf("clash", title);
  const email = has("email");
  if (has("password")) return void 0;
  if (email && about.application(subject)) return claimOf("repeated", title);
  if (about.posting(subject) && has("prose") && has("text")) return claimOf("repeated", title);
  if (email && (does.add(subject) || /create|创建/i.test(subject))) return claimOf("duplicate", title, email.label);
  const key = entries.find(({ action }) => action.value?.includes(OWN));
  if (key?.kind !== "text" || email || has("phone") || holds.person(`${key.label} ${key.node.field?.placeholder}`))
    return void 0;
  const addsLabel = entries.length === 1 && does.add(form.button.name) && about.label(`${key.label} ${subject}`);
  return holds.name(key.label) || addsLabel ? claimOf("duplicate", title, key.label) : void 0;
}
function probeRepeat(context, valid, claim) {
  return recordProbe(context, { user: valid.user }, async (recorder) => {
    const { attempt } = recorder;
    const [sign] = valid.signs;
    await recorder.take(...valid.steps);
    if (!sign || !(await attempt.verify(sign.expectation)).holds) return [];
    const [once, landing] = [timesShown(recorder), recorder.state.url];
    await returnToForm(recorder, valid);
    recorder.control = [...valid.steps, sign.expectation];
    const stale = attempt.check(sign.expectation).holds && sign.expectation.expect === "text";
    const expectation = sign.kind === "listed" ? { expect: "count", not: true, value: OWN, n: once * 2 } : negated(sign.expectation);
    if (sign.kind === "listed" ? once === 0 : stale) return [];
    const isMerged = () => once > 0 && timesShown(recorder) <= once && recorder.state.url === landing;
    const hasDoubt = () => isMerged() || attempt.check(expectation).holds;
    const again = valid.steps.slice(valid.approach);
    const checks = await expectRefusal(recorder, again, claim, expectation, hasDoubt);
    const name = valid.entries.find(({ action }) => action.value?.includes(OWN));
    const isAtHand = name?.action.on !== void 0 && attempt.find(name.action.on) !== void 0;
    if (claim.rule !== "unique-names" || !checks.some(isPass) || !name || !isAtHand || !claim.text.includes(name.label))
      return checks;
    const named = (value) => ({ ...name.action, value });
    const padded = named(` ${name.action.value} `);
    const paddedClaim = context.claimOf("paddedDuplicate", valid.title, name.label);
    const second = await expectRefusal(recorder, [padded, ...again.slice(-1)], paddedClaim, expectation, hasDoubt);
    if (second.length > 0 && !second.some(isPass)) return [...checks, ...second];
    const renamed = { ...valid, signs: withOtherWords(valid.signs, { "": 4 }) };
    return await isTakenWith(recorder, renamed, [withOtherWords(name.action, { "": 4 })], again.slice(-1)) ? checks : [];
  });
}
function rowNameOf({ entries, steps, approach }) {
  return entries.find(({ at, kind, label, node }) => {
    const before = steps[at - 1];
    const isAdded = at > approach && before?.do === "click" && does.add(before.on?.name ?? "");
    return isAdded && kind === "text" && holds.name(label) && !holds.person(`${label} ${node.field?.placeholder}`);
  });
}
function probeTwinRow(context, valid, entry, claim) {
  return recordProbe(context, { user: valid.user }, async (recorder) => {
    const [adder, sign] = [valid.steps[entry.at - 1], valid.signs[0]];
    if (!adder || !sign) return [];
    recorder.control = [...valid.steps, sign.expectation];
    await recorder.take(...valid.steps.slice(0, -1), adder);
    const twin = [...walk(recorder.state.root)].findLast((node) => !node.value && inputOf(node)?.label === entry.label);
    if (!twin) return [];
    await recorder.take(recorder.stepFor("fill", twin, entry.action.value));
    const expectation = negated(sign.expectation);
    return expectRefusal(
      recorder,
      valid.steps.slice(-1),
      claim,
      expectation,
      () => isInDoubt(recorder, valid, expectation)
    );
  });
}
function timesShown({ state }) {
  const text = layersOf(state).map((layer) => textOf(withoutNotices(layer)));
  return [...text.join(" ").matchAll(phrase(OWN))].length;
}

// src/tester/probes/forms/fill.ts
var MAX_PAGES = 6;
var MAX_INPUTS = 16;
var MAX_CHOICES = 4;
async function send(recorder, first, soon) {
  const entries = [];
  let subject = recorder.steps.at(-1)?.on?.name ?? "";
  let form = first;
  for (let pages = 0; form && pages < MAX_PAGES; pages++) {
    subject = `${subject} | ${form.title} | ${form.button.name}`;
    form = await complete(recorder, form, form.skipsFields ? [] : entries, { subject, soon });
    if (!form) return void 0;
    await recorder.click(form.button);
    const { history } = recorder.attempt;
    if (!does.advance(form.button.name) || crashed(history)) return { form, entries, subject };
    if (objected(history)) return void 0;
    const forms = formsOn(recorder.state).filter(({ button, inputs }) => inputs.length > 0 || !does.add(button.name));
    form = forms.findLast(({ button }) => !does.add(button.name)) ?? forms.at(-1) ?? reviewOn(recorder);
  }
  return void 0;
}
function reviewOn({ state }) {
  const button = placesOf(state.root).findLast((place) => {
    const { role, name } = place.node;
    const isFree = !recordOf(place) || place.ancestors[0]?.node.children?.some((it) => /^(?:back|previous|上一步)/i.test(it.name));
    return role === "button" && place.within !== "banner" && isFree && does.commit(name) && !does.destroy(name);
  })?.node;
  return button && { button, scope: state.root, inputs: [], title: button.name };
}
async function complete(recorder, start, entries, manner) {
  const done = /* @__PURE__ */ new Set();
  const tried = /* @__PURE__ */ new Set();
  const current = () => {
    const forms = formsOn(recorder.state);
    const button = nodeByRef(recorder.state, start.button.ref ?? "");
    return forms.find((form) => form.button === button) ?? forms.find((form) => form.button.name === start.button.name) ?? (button && { ...start, button });
  };
  for (let choices = 0; choices <= MAX_CHOICES; choices++) {
    for (let form2 = current(); form2; form2 = current()) {
      const input = form2.inputs.find((it) => !done.has(it.node.ref) && (done.size < MAX_INPUTS || isRequired(it)));
      if (!input) break;
      if (done.add(input.node.ref).size > 3 * MAX_INPUTS) return void 0;
      const hasKey = entries.some(({ action }) => action.value?.includes("{{unique}}"));
      await enter(recorder, input, entries, {
        ...manner,
        inputs: form2.inputs,
        key: hasKey ? void 0 : keyFieldOf(form2)
      });
    }
    if (choices === 0) {
      for (const box of boxesToTick(current()?.scope)) await recorder.take(recorder.stepFor("check", box));
      const star = starToPress(current()?.scope);
      if (star) await recorder.click(star);
    }
    const form = current();
    if (!form?.button.states?.includes("disabled")) return form;
    const choice = nextChoice(form, tried);
    if (!choice) return void 0;
    await recorder.click(choice);
  }
  return void 0;
}
function keyFieldOf({ inputs }) {
  const empty = inputs.filter(({ node }) => !node.value);
  return empty.find(({ kind }) => kind === "text") ?? empty.find(({ kind }) => kind === "prose");
}
async function enter(recorder, input, entries, filling) {
  const value = validValue(input, filling);
  const action = recorder.stepFor(verbOf(input), input.node, value);
  const at = recorder.steps.length;
  if (value === void 0 && input.kind === "choice" && !input.node.value) return chooseFirst(recorder, input.node);
  const taken = value === void 0 ? [true] : await orNothing(recorder.take(action).then(() => [true]));
  if (taken.length > 0) entries.push({ ...input, action, at });
}
async function chooseFirst(recorder, select2) {
  await recorder.click(select2);
  const option = [...walk(recorder.state.root)].find((node) => node.role === "option" && isUsable(node));
  await (option ? recorder.click(option) : recorder.take({ do: "press", value: "Escape" }));
}

// src/tester/probes/forms/removal.ts
async function probeRemoval({ rules, claimOf }, recorder, title, screens) {
  if (!rules.has("ask-first") || !recorder.steps.some(({ value }) => value?.includes(OWN))) return [];
  const button = await reachRemover(recorder, screens);
  if (!button) return [];
  const { attempt } = recorder;
  const writes = attempt.session.writes.length;
  await recorder.take({ ...recorder.stepFor("click", button), dismiss: true });
  const claim = claimOf("asksFirst", title);
  const stays = { expect: "count", not: true, value: OWN, n: 0 };
  const asked = recorder.state.behind !== void 0 || attempt.history.at(-1)?.events.some(({ kind }) => kind === "dialog");
  if (asked) return recorder.passed(claim, stays);
  const isIdle = () => attempt.check(stays).holds && lastOf(attempt.history).events.length === 0 && attempt.session.writes.length === writes && !newLines(attempt.history).some((line) => /delet|remov|confirm|sure|yes|删除|确/i.test(line));
  if (does.remove(button.name) && !await recorder.until(() => !isIdle()))
    return recorder.failed(claimOf("removable", title), { expect: "text", not: true, value: OWN });
  const canUndo = [...spoken(attempt.history), ...newLines(attempt.history)].some(says.undo);
  return canUndo ? [] : recorder.failed(claim, stays);
}
async function reachRemover(recorder, screens) {
  const lists = screens.filter(({ state }) => hasRemovers(state));
  await lookAround(recorder, lists, () => ownControls(recorder.state).some((it) => removes(it) || opensMenu(it)));
  const controls = ownControls(recorder.state);
  const menu = controls.find(opensMenu);
  if (controls.some(removes) || !menu) return controls.find(removes);
  await recorder.click(menu);
  return [...walk(recorder.state.root)].find((node) => node.role === "menuitem" && removes(node));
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
function ownControls(state) {
  const buttonsIn = (node) => [...walk(node)].filter((it) => it.role === "button" || it.role === "link" && removes(it));
  const record = ownRecord(state, (node) => buttonsIn(node).length > 0);
  if (!record) return [];
  const lines = linesOf(record);
  const leads = linesOf(pruned(record, ({ via }) => via === "icon")).filter((line) => new RegExp("\\p{L}{3}|\\p{Script=Han}", "u").test(line)).slice(0, 2).some((line) => line.includes(OWN));
  const isAlone = !lines.some((line) => UNIQUE_WORD.test(line)) && ![...walk(record)].slice(1).some(isRecord);
  const buttons = buttonsIn(record);
  return leads && isAlone && buttons.filter(removes).length <= 1 ? buttons : [];
}

// src/tester/probes/forms/valid.ts
var MIN_FIELDS = 2;
async function probeValidCase(context, found, soon = false) {
  let isDistant = false;
  const cases = await recordProbe(context, found, async (recorder) => {
    const approach = recorder.steps.length;
    const writesBefore = recorder.attempt.session.writes.length;
    const form = formsOn(recorder.state).find((other) => formKey(other) === formKey(found.form));
    const sent = form && await send(recorder, form, soon);
    isDistant = recorder.steps.some(({ value }) => value?.includes("freeDate"));
    if (!sent) return [];
    const { attempt } = recorder;
    const title = nameOf(sent.form.inputs.length > 0 ? sent.form : found.form, found.screen.path.at(-1)?.on?.name);
    if (crashed(attempt.history)) return [{ probed: recorder.failed(context.claimOf("survives", title), NO_CRASH) }];
    await recorder.until(() => objected(attempt.history) || signsOf(attempt, sent.form).length > 0);
    const signs = signsOf(attempt, sent.form);
    const closing = closingOf(attempt.history);
    if (!signs.some(({ kind }) => kind !== "closed" || closing)) return [];
    const valid = {
      ...sent,
      user: found.user,
      title,
      steps: [...recorder.steps],
      approach,
      signs,
      closing,
      after: recorder.state,
      screens: found.screens,
      isStored: attempt.session.writes.length > writesBefore || await isInStorage(attempt),
      reached: [screenOf(recorder, found.screen)]
    };
    const probed = await acknowledgement(context, recorder, valid);
    probed.push(...await orNothing(probeSaved(context, recorder, valid)));
    valid.reached.push(...await orNothing(openEntry(recorder, found)));
    const isWorthAsking = sent.entries.length >= MIN_FIELDS;
    const removal = isWorthAsking ? await orNothing(probeRemoval(context, recorder, title, found.screens)) : [];
    return [{ valid, probed: [...probed, ...removal] }];
  });
  if (cases.length > 0) return cases;
  if (isDistant && !soon) return probeValidCase(context, found, true);
  context.pool.setup.progress.info(
    `The form "${nameOf(found.form)}" showed no sign of taking valid values, so it is not probed.`
  );
  return [];
}
async function isInStorage(attempt) {
  const stored = JSON.stringify(await attempt.session.identity());
  return [OWN, "{{unique2}}"].some((word) => stored.includes(attempt.reveal(word)));
}
function screenOf({ steps, state }, { covers }) {
  return { path: [...steps], state, inFeature: true, covers };
}
async function openEntry(recorder, { screen: from, screens }) {
  const { url, root } = recorder.state;
  const link = [...walk(root)].find(({ href, name }) => href?.startsWith("/") && name.includes(OWN));
  if (!link || screens.some(({ state }) => routeOf(state.url) === routeOf(link.href ?? ""))) return [];
  const { length } = recorder.steps;
  await recorder.click(link);
  const screen = screenOf(recorder, from);
  if (recorder.state.url !== url) await recorder.take({ do: "back" });
  recorder.steps.length = length;
  return [screen];
}
function formKey({ button, inputs }) {
  return [button.name, ...inputs.map(({ label }) => label)].join("|").replace(/\d/g, "");
}
function nameOf({ title, button, scope, inputs }, opener = "") {
  const { name, via } = button;
  if (opener === title && !does.create(title) && !via && !does.advance(name)) return name;
  if (via && inputs.length === 1 && inputs[0]?.label) return inputs[0].label;
  const [lasting = ""] = phrasesOf(name);
  const isDescriptive = !via && new RegExp("\\s|\\p{Script=Han}{3}", "u").test(lasting) && !/\d/.test(lasting) && !does.advance(name);
  return isDescriptive && (scope.role !== "dialog" || does.add(name)) ? lasting : title;
}
async function acknowledgement({ claimOf }, recorder, { title, signs, closing, after }) {
  const message = signs.find(({ kind }) => kind === "message");
  if (message) return recorder.passed(claimOf("acknowledged", title), message.expectation);
  const { attempt } = recorder;
  const isUnmoved = closing === "unchanged" && attempt.history.at(-2)?.state.url === after.url;
  const isSilent = isUnmoved && !await recorder.until(() => spoken(attempt.history).length > 0 || closingOf(attempt.history) === "changed");
  const silence = isSilent ? recorder.failed(claimOf("acknowledged", title), { expect: "event", value: "notice" }) : [];
  return [
    ...silence,
    ...signs.slice(0, 1).flatMap(({ expectation }) => recorder.passed(claimOf("accepted", title), expectation))
  ];
}

// src/tester/probes/forms/forms.ts
var MAX_FORMS = 5;
var MAX_LATER_FORMS = 2;
var MAX_MISTAKES = 12;
var MAX_GUARDED = 2;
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
function sendsForms({ rules }) {
  return FORM_RULES.some((rule) => rules.has(rule));
}
function formsToProbe(context, visits, isBehindForm) {
  if (!sendsForms(context)) return [];
  const forms = visits.flatMap((visit) => {
    const { state, covers, path } = visit.screen;
    return formsOn(state).filter(({ inputs, button }) => covers([...inputs.map(({ node }) => node), button])).filter((form) => makesNew(form, path.at(-1)?.on?.name)).map((form) => ({ ...visit, form }));
  });
  if (!context.spec.start) forms.sort((a, b) => b.form.inputs.length - a.form.inputs.length);
  return firstTried(
    context,
    ["form", MAX_FORMS + (isBehindForm ? MAX_LATER_FORMS : 0)],
    forms,
    ({ form }) => formKey(form)
  );
}
async function probeForms(context, forms) {
  const cases = await gather(forms.map((found) => probeValidCase(context, found)));
  const validForms = cases.flatMap(({ valid }) => valid ?? []);
  const probes = validForms.flatMap((valid) => formProbesOf(valid, context)).filter(({ claim }) => context.rules.has(claim.rule)).sort((a, b) => a.rank - b.rank);
  const guarded = context.pool.setup.model ? [] : probes.filter(({ rank }) => rank === GUARDED).slice(0, MAX_GUARDED);
  const chosen = [...probes.filter(({ rank }) => rank < GUARDED), ...guarded].slice(0, MAX_MISTAKES);
  const tried = await gather([...chosen.map(({ run }) => run()), probeReloads(context, validForms)]);
  return { checks: [...cases.flatMap(({ probed }) => probed), ...tried], validForms };
}
function formProbesOf(valid, context) {
  const probes = mistakesOf(valid, context).map((mistake) => ({
    ...mistake,
    run: () => probeMistake(context, valid, mistake)
  }));
  const repeat = repeatClaim(valid, context.claimOf);
  if (repeat) probes.push({ claim: repeat, rank: 0, run: () => probeRepeat(context, valid, repeat) });
  const row = rowNameOf(valid);
  if (row) {
    const claim = context.claimOf("duplicate", valid.title, row.label);
    probes.push({ claim, rank: 0, run: () => probeTwinRow(context, valid, row, claim) });
  }
  return probes;
}

// src/tester/probes/checkout.ts
var MIN_SEATS = 43;
var controlsOn2 = ({ root }) => [...walk(root)].filter((it) => isUsable(it) && !it.children);
var adderOn = (state) => controlsOn2(state).find(({ name }) => does.addToCart(name));
var checkoutOn = (state) => controlsOn2(state).findLast(({ name }) => does.checkOut(name));
function seatOn(state) {
  const seats = controlsOn2(state).filter(isSeat);
  return seats.length >= MIN_SEATS ? seats[0] : void 0;
}
async function reachCheckout(context, [start]) {
  if (!start || !sendsForms(context) || !about.purchase(context.spec.text)) return [];
  const shelves = start.screens.filter(({ state }) => adderOn(state) ?? seatOn(state));
  return gather(
    firstTried(context, ["checkout", 1], shelves, () => "").map(
      (shelf) => recordProbe(context, { ...start, screen: shelf }, async (recorder) => {
        const press = async (node) => node && recorder.click(node);
        await press(seatOn(recorder.state));
        await press(adderOn(recorder.state));
        if (!checkoutOn(recorder.state))
          await press(controlsOn2(recorder.state).find(({ name }) => about.cart(name) && !does.addToCart(name)));
        await press(checkoutOn(recorder.state));
        const { steps, state } = recorder;
        const screen = { path: steps, state, inFeature: true, covers: start.screen.covers };
        return formsOn(state).some(({ inputs }) => inputs.length > 0) ? [{ ...start, screen }] : [];
      })
    )
  );
}

// src/tester/probes/controls.ts
var MAX_SCREENS3 = 3;
var MAX_BUTTONS_PER_SCREEN = 6;
var MAX_BUTTONS_PER_ROW = 3;
var MAX_REPORTED = 3;
async function probeControls(context, visits) {
  if (!context.rules.has("no-dead-controls")) return [];
  const seen = context.tried;
  for (const { screen } of visits) for (const { on } of screen.path) seen.add(`button ${fold(on?.name ?? "")}`);
  const rounds = visits.filter(({ screen }) => !screen.state.behind).map((visit) => candidatesOn(visit, seen)).filter((candidates) => candidates.length > 0).slice(0, MAX_SCREENS3);
  const idle = await gather(rounds.map((candidates) => findIdle(context, candidates)));
  return gather(idle.slice(0, MAX_REPORTED).map((candidate) => recordDeadButton(context, candidate)));
}
function candidatesOn(visit, seen) {
  const { state } = visit.screen;
  const senders = formsOn(state).map(({ button }) => button);
  const candidates = [];
  const rows = /* @__PURE__ */ new Map();
  for (const place of placesOf(state.root)) {
    const { node, ancestors } = place;
    const kind = `button ${fold(node.name.replace(recordOf(place)?.name ?? "", "")).replace(/\d+/g, "")}`;
    if (seen.has(kind) || senders.includes(node) || !shouldRespond(place) || !visit.screen.covers([node])) continue;
    const siblings = ancestors[0]?.node.children ?? [];
    const index = siblings.indexOf(node);
    const first = siblings[siblings.slice(0, index).findLastIndex(({ role }) => role !== "button") + 1];
    rows.set(first, (rows.get(first) ?? 0) + 1);
    if ((rows.get(first) ?? 0) > MAX_BUTTONS_PER_ROW) continue;
    if (candidates.length === MAX_BUTTONS_PER_SCREEN) break;
    seen.add(kind);
    const beside = [siblings[index + 1], siblings[index - 1]].find((other) => other?.role === "button");
    const neighbour = beside?.ref && isHarmless({ ...place, node: beside }) ? describe(state, beside.ref) : void 0;
    candidates.push({ ...visit, on: describe(state, node.ref ?? ""), neighbour });
  }
  return candidates;
}
function isHarmless(place) {
  const { name } = place.node;
  return !does.reachFar(name) && (isSafe(place) || does.export(name) && !does.destroy(name));
}
function shouldRespond(place) {
  const { role, name, states = [], children } = place.node;
  const isAtRest = states.some(
    (state) => ["disabled", "selected", "current", "pressed", "checked", "draggable"].includes(state)
  );
  const isPlain = role === "button" && !children && new RegExp("\\p{L}{2}", "u").test(name) && !UNIQUE_WORD.test(name);
  return isPlain && !isAtRest && !does.nothingAtTimes(name) && isHarmless(place);
}
function findIdle(context, candidates) {
  const [first] = candidates;
  if (!first) return Promise.resolve([]);
  return recordProbe(context, { ...first, readOnly: true }, async (recorder) => {
    const { url } = recorder.state;
    const idle = [];
    for (const candidate of candidates) idle.push(...await orNothing(idleOrNothing(recorder, candidate, url)));
    return idle;
  });
}
async function idleOrNothing(recorder, candidate, url) {
  const { attempt } = recorder;
  const respondsTo = async (on) => {
    if (recorder.state.behind) await recorder.take({ do: "press", value: "Escape" });
    if (recorder.state.url !== url) await recorder.take({ do: "back" });
    if (!on || !attempt.find(on)) return void 0;
    await recorder.take({ do: "click", on, dismiss: true });
    return lastOf(attempt.history).reacted && !crashed(attempt.history);
  };
  if (await respondsTo(candidate.on) !== false) return [];
  if (crashed(attempt.history) || !await respondsTo(candidate.neighbour)) return [candidate];
  return await respondsTo(candidate.on) === false ? [candidate] : [];
}
function recordDeadButton(context, { user, screen, on }) {
  return recordProbe(context, { user, screen, readOnly: true }, async (recorder) => {
    const { attempt } = recorder;
    await recorder.follow([{ do: "click", on }]);
    const name = clip(on.name, 60);
    if (crashed(attempt.history)) return recorder.failed(context.claimOf("survives", name), NO_CRASH);
    if (fold(pageName(screen.state)).includes(fold(name))) return [];
    const responded = () => lastOf(attempt.history).reacted || lastOf(attempt.history).events.length > 0;
    if (await recorder.until(responded)) return [];
    return recorder.failed(context.claimOf("responds", name, pageName(screen.state)), {
      expect: "changed",
      value: ANYTHING
    });
  });
}

// src/tester/probes/forms/editors.ts
var MAX_PERIODS = 2;
var COMPLAINT = {
  expect: "text",
  values: ["invalid", "must be", "cannot be", "earlier than", "later than", "\u4E0D\u80FD", "\u5FC5\u987B"]
};
async function probeEditors(context, visits) {
  if (!context.rules.has("start-before-end")) return [];
  const editors = visits.filter(({ screen }) => periodOn(screen.state));
  const keyOf2 = ({ screen }) => periodOn(screen.state)?.title ?? "";
  return gather(
    firstTried(context, ["period", MAX_PERIODS], editors, keyOf2).map(
      (visit) => recordProbe(
        context,
        { ...visit, readOnly: true },
        (recorder) => recorder.unlessItWrites(async () => {
          const period = periodOn(recorder.state);
          if (!period) return [];
          const { start, end, title } = period;
          const day = start.node.field?.type === "month" ? "" : "-15";
          await recorder.take(recorder.stepFor("fill", start.node, `2009-06${day}`));
          await recorder.take(recorder.stepFor("fill", end.node, `2007-03${day}`));
          const { history } = recorder.attempt;
          const isTaken = !objected(history) && newLines(history).some((line) => line.includes("2007"));
          return isTaken ? recorder.failed(context.claimOf("reversed", title, start.label, end.label), COMPLAINT) : [];
        })
      )
    )
  );
}
function periodOn(state) {
  const sent = formsOn(state).flatMap(
    (form) => makesNew(form) && form.button.states?.includes("submit") ? form.inputs.map(({ node }) => node) : []
  );
  const days = [...walk(state.root)].filter((node) => !node.value && /^(?:date|month)$/.test(node.field?.type ?? "") && !sent.includes(node)).flatMap((node) => inputOf(node) ?? []);
  const [start, end] = days.slice(days.findIndex(({ label }) => holds.start(label)));
  if (state.behind || !start || !end || !holds.end(end.label)) return void 0;
  return { start, end, title: titleAbove(state.root, start.node) ?? start.label };
}

// src/tester/probes/forms/sign-in.ts
var WAY_OUT = { expect: "control", values: ["log out", "sign out", "\u9000\u51FA"] };
var WELCOME = {
  expect: "event",
  value: "notice",
  values: ["welcome", "logged in", "signed in", "\u767B\u5F55\u6210\u529F"]
};
async function probeSignIn(context, visits) {
  const visit = visits.find(({ screen }) => formsOn(screen.state).some(isSignIn));
  if (!visit || !context.rules.has("permissions")) return [];
  return recordProbe(context, visit, async (recorder) => {
    const { attempt } = recorder;
    const form = formsOn(recorder.state).find(isSignIn);
    const signs = attempt.check(WAY_OUT).holds ? [WELCOME] : [WAY_OUT, WELCOME];
    if (!form || !await send(recorder, form, false)) return [];
    const claim = context.claimOf("signsIn");
    if (objected(attempt.history)) return recorder.passed(claim, negated(signs[0] ?? WELCOME));
    const sign = !formsOn(recorder.state).some(isSignIn) && signs.find((one) => attempt.check(one).holds);
    return sign ? recorder.failed(claim, negated(sign)) : [];
  });
}
function isSignIn({ button, inputs }) {
  const [account, password, ...others] = inputs;
  const isEmpty = !account?.node.value && !password?.node.value;
  return does.signIn(button.name) && password?.kind === "password" && others.length === 0 && isEmpty;
}

// src/tester/probes/links.ts
var MAX_LINKS = 3;
var ARRIVED = [{ expect: "changed" }, NO_CRASH, NO_ERROR_STATUS];
var FOUND = { expect: "text", not: true, values: ["page not found", "cannot get", "\u9875\u9762\u4E0D\u5B58\u5728"] };
var works = ({ screen: { state } }) => (state.status ?? 200) < 400 && !isBlank(state) && notFoundOn(state) === void 0;
async function probeLinks(context, visits) {
  if (context.pool.setup.model) return [];
  const linkOf2 = ({ screen: { path } }) => path.length === 1 ? path[0]?.on : void 0;
  const links = visits.filter(
    (visit) => works(visit) && linkOf2(visit)?.name && /^(?:link|tab)$/.test(linkOf2(visit)?.role ?? "")
  );
  const lasting = links.filter((visit) => linkOf2(visit)?.within === "navigation");
  return gather(
    (lasting.length > 0 ? lasting : links).slice(0, MAX_LINKS).map(
      (visit) => recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
        if (!ARRIVED.every((expectation) => recorder.attempt.check(expectation).holds)) return [];
        const claim = context.claimOf("leads", clip(linkOf2(visit)?.name ?? "", 60));
        return recorder.passed(claim, FOUND, [...recorder.steps, ...ARRIVED]);
      })
    )
  );
}
async function probeStart(context, [start]) {
  if (context.pool.setup.model || !start || !works(start)) return [];
  return recordProbe(context, { user: start.user, readOnly: true }, async (recorder) => {
    const { root } = recorder.state;
    const headings = [...walk(root)].flatMap(({ role, name: name2 }) => role === "heading" ? [name2] : []);
    const [name] = [...headings, ...linesOf(root)].flatMap(phrasesOf);
    if (!name || !recorder.attempt.check(NO_CRASH).holds) return [];
    return recorder.passed(context.claimOf("starts", name), { expect: "text", value: name }, [NO_CRASH]);
  });
}

// src/tester/probes/lists/order.ts
var ASCENDING = /\ba\W*(?:to)?\W*z\b|low\w*\W+(?:to\W+)?high|lowest|cheapest|\basc|(?<!reverse )alphabetical|升序|低到高/;
var DESCENDING = /\bz\W*(?:to)?\W*a\b|high\w*\W+(?:to\W+)?low|highest|\bdesc(?:ending)?\b|reverse|降序|高到低/;
var BY_NAME = /name|title|alphabet|\b[az]\W*(?:to)?\W*[az]\b|名称|标题/;
var BY_PRICE = /price|cheapest|价格/;
var PINNED = /\b(?:pinned|sponsored)\b|置顶/;
function orderBy(label, attempt) {
  const wanted = fold(label);
  const { rows = [], columns = [] } = listOn(attempt.state) ?? {};
  const column = columns.find((title) => title && ` ${wanted} `.includes(` ${fold(title)} `));
  const cells = rows.map(({ children = [] }) => children[columns.indexOf(column ?? "")]);
  const isPlain = BY_NAME.test(wanted) || cells.every((cell) => cell && /\d/.test(textOf(cell)));
  const key = column ? isPlain && column : BY_NAME.test(wanted) ? "title" : BY_PRICE.test(wanted) && "price";
  if (!key || rows.some((row) => PINNED.test(textOf(row)))) return void 0;
  const up = { expect: "sorted", value: key };
  const down = { ...up, descending: true };
  const promised = ASCENDING.test(wanted) ? [up] : DESCENDING.test(wanted) ? [down] : [up, down];
  const holding = promised.find((expectation) => attempt.check(expectation).holds);
  if (holding) return { isSorted: true, expectation: holding };
  if (!promised.every((expectation) => attempt.check(negated(expectation)).holds)) return void 0;
  return { isSorted: false, ...promised.length === 1 && { expectation: promised[0] } };
}

// src/tester/probes/lists/search.ts
var SETTLE_MS = 500;
var NOTHING = ["no results", "no matches", "nothing found", "\u6CA1\u6709\u627E\u5230"];
async function probeSearch(context, visit) {
  if (!context.rules.has("find") || !searchOn(visit.screen.state)) return [];
  return recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const { attempt } = recorder;
    const { claimOf } = context;
    const isShown = (title) => attempt.check(shows(title)).holds;
    const box = searchOn(recorder.state);
    const [wanted, ...others] = titlesIn(rowsOn(recorder.state)).filter(isShown);
    if (!box || !wanted || others.length === 0) return [];
    const [page, pager, start] = [pageName(recorder.state), pagerOn(recorder.state), recorder.state];
    const { length } = recorder.steps;
    const fill = recorder.stepFor("fill", box, wanted);
    const submit = [];
    const search = (value) => recorder.take({ ...fill, value }, ...submit);
    const isNarrowed = () => !others.every(isShown);
    await search(wanted);
    if (!isNarrowed()) {
      const nodes = [...walk(recorder.state.root)];
      const next2 = nodes.slice(nodes.findIndex(({ ref }) => ref === box.ref) + 1).find(({ ref }) => ref);
      const button = next2?.role === "button" && /^(?:search|find|go|搜索|查询)/i.test(next2.name) ? next2 : void 0;
      submit.push(button ? recorder.stepFor("click", button) : recorder.stepFor("press", box, "Enter"));
      await recorder.take(...submit);
    }
    if (!await recorder.until(isNarrowed)) {
      const isIdle = () => recorder.state.url === start.url && looksOf(recorder.state.root) === looksOf(start.root);
      const dead = isIdle() ? recorder.failed(claimOf("searches", page), negated(shows(others.at(-1) ?? ""))) : [];
      if (dead.length > 0) await search(longestWordIn(rowsOn(start)[0]?.node, wanted));
      return dead.length > 0 && !await recorder.until(() => !isIdle(), SETTLE_MS) ? dead : [];
    }
    const isListed2 = () => isShown(wanted) && !attempt.check({ expect: "text", values: NOTHING }).holds;
    const hidden = others.find((title) => !isShown(title));
    if (!hidden || !await recorder.until(isListed2)) return [];
    const checks = recorder.passed(claimOf("searches", page), negated(shows(hidden)), [
      ...recorder.steps,
      shows(wanted)
    ]);
    checks.push(...await probeCounts(context, recorder, resultsOn(recorder.state)));
    if (!fill.on || !attempt.find(fill.on)) return checks;
    recorder.steps.length = length;
    await search(` ${wanted} `);
    if (await recorder.until(() => !isShown(wanted), SETTLE_MS)) {
      if (!await recorder.until(isListed2))
        checks.push(...recorder.failed(claimOf("paddedSearch", page), shows(wanted)));
    }
    if (!pager) return checks;
    await search("");
    recorder.steps.length = length;
    const next = pagerOn(recorder.state);
    if (next) await recorder.click(next);
    await search(wanted);
    await recorder.until(isListed2);
    return [...checks, ...recorder.failed(claimOf("searchesAllPages", page), shows(wanted))];
  });
}
function longestWordIn(row, title) {
  const words = (row ? linesOf(row) : []).join(" ").replace(title, "").match(new RegExp("\\p{L}+", "gu")) ?? [];
  return words.sort((a, b) => b.length - a.length)[0] ?? title;
}
function looksOf(root) {
  return JSON.stringify([...walk(root)].flatMap(({ name, look, field }) => field ? [] : [name, look]));
}

// src/tester/probes/lists/sort.ts
var MAX_SORTERS = 5;
var MAX_OPTIONS = 3;
var MAX_TITLES = 8;
async function probeSorts(context, visit) {
  if (!context.rules.has("live-lists") || sortersOn(visit.screen.state).length === 0) return { checks: [], sorts: [] };
  const tried = await recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const all = [];
    for (let index = 0; index < MAX_SORTERS; index++) {
      const sorter = sortersOn(recorder.state)[index];
      if (sorter) all.push(...await orNothing(trySorter(recorder, sorter)));
    }
    return all;
  });
  const sorts = tried.filter(({ verdict, hasMoved }) => hasMoved && verdict !== "fail");
  const failing = tried.filter(({ verdict }) => verdict === "fail").slice(0, 2);
  const working = context.pool.setup.model ? [] : sorts.filter(({ verdict }) => verdict === "pass").slice(0, 1);
  const checks = [];
  for (const sort of [...failing, ...working]) checks.push(...await recordSort(context, visit, sort));
  return { checks, sorts };
}
async function trySorter(recorder, sorter) {
  const orderNow = () => rowsOn(recorder.state).map(({ node }) => textOf(node)).join();
  const first = orderNow();
  const tried = [];
  for (const sort of await sortsOf(recorder, sorter)) {
    const before = orderNow();
    await recorder.take(...sort.next ?? sort.actions);
    const order2 = orderBy(sort.label, recorder.attempt);
    const verdict = order2 && (order2.isSorted ? "pass" : "fail");
    tried.push({ ...sort, verdict, hasMoved: orderNow() !== before && orderNow() !== first });
  }
  const [one, other] = tried;
  const isStill = orderNow() === first && tried.every(({ hasMoved, verdict }) => !hasMoved && !verdict);
  const isDead = isStill && other && rowsOn(recorder.state).length > 2 && !mayTie(recorder, sorter, tried);
  return one && other && isDead ? [{ ...sorter.field ? other : one, verdict: "fail" }] : tried;
}
function mayTie(recorder, sorter, tried) {
  if (!sorter.field && tried[0]?.label === tried[1]?.label) {
    return holds.direction(sorter.name) || recorder.attempt.check({ expect: "changed" }).holds;
  }
  return !tried.some(({ label }) => /oldest|最早/i.test(label));
}
async function sortsOf(recorder, sorter) {
  if (sorter.field) {
    const options = (await optionsOf(recorder, sorter)).filter((option) => !holds.prompt(option));
    return [
      ...options.filter((option) => option !== sorter.value),
      ...options.filter((option) => option === sorter.value)
    ].slice(0, MAX_OPTIONS).map((label2) => ({ label: label2, actions: [recorder.stepFor("select", sorter, label2)] }));
  }
  const press = recorder.stepFor("click", sorter);
  const label = sorter.name.replace(/^(?:sort|order)(?:ed)? by:?\s*|\s*[▲▼↑↓↕⇅]/gi, "") || sorter.name;
  if (!/^(?:sort|order)(?: by)?\W*$|^排序$/i.test(sorter.name)) return presses(label, press);
  const known = new Set([...walk(recorder.state.root)].map(({ ref }) => ref));
  await recorder.take(press);
  const items = [...walk(recorder.state.root)].filter(
    (node) => isUsable(node) && !known.has(node.ref) && !node.children && /^(?:menuitem|option|link)/.test(node.role)
  );
  const isMenu = items.length > 0 && !items.some(({ name }) => does.destroy(name));
  const sorts = items.slice(0, MAX_OPTIONS).map((item, index) => {
    const pick = recorder.stepFor("click", item);
    return { label: item.name, actions: [press, pick], ...index === 0 && { next: [pick] } };
  });
  return isMenu ? sorts : presses(label, press);
}
function presses(label, press) {
  return [[press], [press, press]].map((actions) => ({ label, actions, next: [press] }));
}
function recordSort(context, visit, { label, actions, verdict }) {
  return recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const claim = context.claimOf("sorts", pageName(recorder.state), clip(label, 60));
    await recorder.take(...actions);
    const isSorted = await recorder.until(() => orderBy(label, recorder.attempt)?.isSorted === true);
    const expectation = orderBy(label, recorder.attempt)?.expectation;
    if (isSorted || verdict === "pass") return isSorted && expectation ? recorder.passed(claim, expectation) : [];
    const values = titlesIn(rowsOn(recorder.state)).slice(0, MAX_TITLES);
    if (!expectation && values.length < 2) return [];
    return recorder.failed(claim, expectation ?? { expect: "order", not: true, values });
  });
}

// src/tester/probes/lists/lists.ts
var MAX_LISTS = 2;
var MAX_FILTER_OPTIONS = 2;
function probeLists(context, visits) {
  const controlsOf = ({ screen: { state } }) => state.behind || titlesIn(rowsOn(state)).length < 2 ? 0 : [sortersOn(state)[0], filterOn(state), searchOn(state), pagerOn(state)].filter(Boolean).length;
  const lists = visits.filter((visit) => controlsOf(visit) > 0).sort((a, b) => controlsOf(b) - controlsOf(a));
  const keyOf2 = ({ screen }) => routeOf(screen.state.url);
  const searched = lists.filter(({ screen }) => searchOn(screen.state));
  const miscounted = visits.filter(({ screen }) => isMiscounted(screen.state));
  return gather([
    ...firstTried(context, ["search", 1], searched, keyOf2).map((visit) => probeSearch(context, visit)),
    ...firstTried(context, ["count", 1], miscounted, keyOf2).map(
      (visit) => recordProbe(context, { ...visit, readOnly: true }, (it) => probeCounts(context, it, resultsOn(it.state)))
    ),
    ...firstTried(context, ["list", MAX_LISTS], lists, keyOf2).map(async (visit) => {
      const { checks, sorts } = await probeSorts(context, visit);
      return [...checks, ...await probeTogether(context, visit, sorts)];
    })
  ]);
}
async function probeTogether(context, visit, [sort, resort]) {
  const { state } = visit.screen;
  const parts = [sort, filterOn(state), pagerOn(state), rowsOn(state).some(linkOf) || resultsOn(state)[0]];
  if (!context.rules.has("keeps-view") || parts.filter(Boolean).length < 2) return [];
  return recordProbe(context, { ...visit, readOnly: true }, async (recorder) => {
    const page = pageName(recorder.state);
    const moves = [
      ["sort", async () => sort && chooseSort(recorder, sort)],
      ["filter", () => chooseFilter(recorder)],
      ["sort", async () => resort && chooseSort(recorder, resort)],
      ["page", () => turnPage(recorder)]
    ];
    const chosen = /* @__PURE__ */ new Map();
    const checks = [];
    for (const [part, move] of moves) {
      const choice = await move();
      if (!choice) continue;
      if (part === "filter") checks.push(...await probeCounts(context, recorder, resultsOn(recorder.state)));
      chosen.delete(part);
      const [dropped, proof] = await firstDropped(recorder, [...chosen.values()]);
      if (dropped && proof)
        return [...checks, ...recorder.failed(context.claimOf("combines", page, dropped.label, choice.label), proof)];
      chosen.set(part, choice);
    }
    return [...checks, ...await probeBack(context, recorder, [...chosen.values()], page)];
  });
}
async function probeBack({ claimOf, spec, tried }, recorder, choices, page) {
  const { url } = recorder.state;
  const link = rowsOn(recorder.state).flatMap((row) => (row.title && linkOf(row)) ?? [])[0];
  if (!link || choices.length === 0 || tried.has("back")) return [];
  tried.add("back");
  await recorder.click(link);
  if (routeOf(recorder.state.url) === routeOf(url)) return [];
  await recorder.take({ do: "back" });
  const [dropped, proof] = await firstDropped(recorder, choices);
  if (!dropped || !proof) return [];
  const claim = claimOf("returns", page, dropped.label);
  return recorder.failed(dropped.isInAddress || promises.keepingPlace(spec.text) ? claim : asSuggestion(claim), proof);
}
async function firstDropped(recorder, choices) {
  for (const choice of choices) {
    for (const proof of choice.proofs) {
      const isMoot = () => proof.expect === "sorted" && !recorder.attempt.check(negated(proof)).holds;
      if (!await recorder.until(() => recorder.attempt.check(proof).holds || isMoot())) return [choice, proof];
    }
  }
  return [];
}
async function choose(recorder, label, actions) {
  const parametersOf = () => /\?([^#]*)/.exec(recorder.state.url)?.[1]?.split("&") ?? [];
  const before = parametersOf();
  await recorder.take(...actions);
  const gained = parametersOf().filter((parameter) => !before.includes(parameter) && /=./.test(parameter));
  const { on, do: kind, value = "" } = actions.at(-1) ?? {};
  const proofs = on && kind === "select" ? [{ expect: "value", on, value }] : [];
  if (proofs.length === 0 && gained.length === 1) proofs.push({ expect: "url", value: gained.join() });
  const holding = proofs.filter((proof) => recorder.attempt.check(proof).holds);
  return { label: clip(stableName(label), 60), proofs: holding, isInAddress: gained.length > 0 };
}
async function chooseSort(recorder, { label, actions }) {
  const choice = await choose(recorder, label, actions);
  const order2 = orderBy(label, recorder.attempt);
  return order2?.isSorted && order2.expectation ? { ...choice, proofs: [order2.expectation, ...choice.proofs] } : choice;
}
async function chooseFilter(recorder) {
  const control = filterOn(recorder.state);
  if (!control) return void 0;
  const titles = titlesIn(rowsOn(recorder.state));
  const options = control.field ? await optionsOf(recorder, control) : [control.name];
  const { length } = recorder.steps;
  for (const option of options.filter((name) => !holds.everything(name)).slice(0, MAX_FILTER_OPTIONS)) {
    const node = nodeByRef(recorder.state, control.ref ?? "");
    if (!node) break;
    recorder.steps.length = length;
    const action = node.field ? recorder.stepFor("select", node, option) : recorder.stepFor("click", node);
    const choice = await choose(recorder, option, [action]);
    const hidden = titles.filter((title) => !recorder.attempt.check(shows(title)).holds);
    if (hidden.length === 0 || hidden.length === titles.length) continue;
    return { ...choice, proofs: [...hidden.slice(0, 1).map((title) => negated(shows(title))), ...choice.proofs] };
  }
  return void 0;
}
async function turnPage(recorder) {
  const pager = pagerOn(recorder.state);
  if (!pager) return void 0;
  const choice = await choose(recorder, pager.name, [recorder.stepFor("click", pager)]);
  return { ...choice, proofs: titlesIn(rowsOn(recorder.state)).slice(-1).map(shows) };
}

// src/tester/probes/narrow.ts
var PHONE = "375x667";
var MAX_PAGES2 = 2;
var MAX_MENUS = 3;
var MENUS = ["menu", "navigation", "\u83DC\u5355"];
async function probeNarrow(context, visits) {
  if (!context.rules.has("narrow-screens")) return [];
  const pages = visits.filter(({ screen }) => !screen.state.behind);
  const chosen = firstTried(context, ["narrow", MAX_PAGES2], pages, ({ screen }) => routeOf(screen.state.url));
  const found = await gather(
    chosen.map(
      (visit) => recordProbe(context, { ...visit, readOnly: true }, (recorder) => probePage(context, recorder, visit))
    )
  );
  return found.slice(0, 1);
}
async function probePage({ claimOf }, recorder, { screen }) {
  const wide = recorder.state;
  const before = placesOf(wide.root);
  let lost = before.filter((place) => matters(place, wide) && screen.covers([place.node])).map(({ node }) => node);
  await recorder.take({ do: "resize", value: PHONE });
  const narrow = recorder.state;
  const keepLost = () => {
    lost = lost.filter((node) => !isOffered(node, recorder.state));
  };
  keepLost();
  const failures = new Map(
    lost.map((node) => {
      const name = stableName(node.name);
      const isCut = [...walk(narrow.root)].some(({ ref }) => ref === node.ref);
      const expectation = isCut ? { expect: "flaw", not: true, on: recorder.attempt.record(node.ref ?? "").on, value: "clipped" } : { expect: "control", values: [name, ...MENUS] };
      return [node, recorder.failed(claimOf("narrow", pageName(wide), clip(name, 60)), expectation)];
    })
  );
  const menus = placesOf(narrow.root).filter(
    ({ node }) => /^(?:button|clickable|combobox)$/.test(node.role) && !does.destroy(node.name) && (does.openMenu(node.name) || !before.some((place) => place.node.ref === node.ref))
  );
  if (menus.length > MAX_MENUS) return [];
  for (const { node } of menus) {
    if (lost.length === 0) break;
    if (recorder.state.behind) await recorder.take({ do: "press", value: "Escape" });
    await recorder.click(node);
    keepLost();
  }
  return lost.flatMap((node) => failures.get(node) ?? []).slice(0, 1);
}
function matters({ node, within }, { url }) {
  const { role, name, href, via, states } = node;
  if (!new RegExp("\\p{L}{2}", "u").test(name) || UNIQUE_WORD.test(name) || isRecord(node) || within === "contentinfo") return false;
  if (states?.some((state) => ["clipped", "disabled", "hover-only", "current"].includes(state))) return false;
  if (role === "link") return !!href?.startsWith("/") && !href.includes("#") && href !== "/" && href !== url;
  return role === "tab" || role === "button" && via === void 0 && !does.layOut(name);
}
function isOffered({ ref, href, name }, { root }) {
  const isSame = (other) => other.ref === ref || href !== void 0 && other.href === href || [other.name, ...other.field?.options ?? []].some((text) => fold(text).includes(fold(stableName(name))));
  return [...walk(root)].some((other) => other.ref && !other.states?.includes("clipped") && isSame(other));
}

// src/tester/probes/pages.ts
var MAX_OF_A_KIND = 2;
var FLAWS = [
  {
    rule: "no-dead-controls",
    shows: isBlank,
    report: (recorder, { claimOf }) => crashed(recorder.attempt.history) ? recorder.failed(claimOf("survives", openerOf(recorder)), NO_CRASH) : []
  },
  {
    rule: "navigation",
    shows: (state) => isMissing(state) || notFoundOn(state) !== void 0,
    report(recorder, { claimOf }) {
      if (lastOf(recorder.attempt.history).events.some(({ kind }) => kind === "blocked")) return [];
      const line = notFoundOn(recorder.state);
      const claim = claimOf("leads", openerOf(recorder), line ?? `status ${recorder.state.status}`);
      if (isMissing(recorder.state)) return recorder.failed(claim, NO_ERROR_STATUS);
      return line ? recorder.failed(claim, { expect: "text", not: true, value: line }) : [];
    }
  },
  {
    rule: "keeps-input",
    shows: (state, path) => emptyNameOn(state, path) !== void 0,
    report(recorder, { claimOf }) {
      const { title = "", name } = emptyNameOn(recorder.state, recorder.steps) ?? {};
      if (!name) return [];
      const { on } = recorder.attempt.record(name.node.ref ?? "");
      return recorder.failed(claimOf("editable", title, name.label), { expect: "value", not: true, on, value: "" });
    }
  },
  marked("broken", "loads", ({ name, role }) => name || role),
  marked("clipped", "readable", ({ role, value }) => role === "textbox" && value)
];
function probePages(context, visits) {
  const flaws = FLAWS.filter(({ rule }) => context.rules.has(rule));
  return gather(
    flaws.flatMap(
      ({ shows: shows2, report }) => visits.filter(({ screen }) => shows2(screen.state, screen.path)).slice(0, MAX_OF_A_KIND).map((visit) => recordProbe(context, visit, async (recorder) => report(recorder, context)))
    )
  );
}
function emptyNameOn(state, path) {
  if (!/^(?:edit|(?:square )?pen(?:cil)?\b|编辑)/i.test(path.at(-1)?.on?.name ?? "")) return void 0;
  const form = formsOn(state).find(({ title, button }) => does.edit(title) && does.save(button.name));
  const texts = form?.inputs.filter(({ kind }) => kind === "text") ?? [];
  const name = texts.find(({ label }) => holds.title(label));
  return form && name && texts.every(({ node }) => !node.value) ? { title: form.title, name } : void 0;
}
function openerOf({ steps, state }) {
  return clip(steps.at(-1)?.on?.name || state.url, 60);
}
function isMissing({ status = 200 }) {
  return status === 404 || status === 410 || status >= 500;
}
function marked(flaw, topic, nameOf2) {
  const find = ({ root }) => [...walk(root)].find((node) => node.states?.includes(flaw) && nameOf2(node) && !node.name.includes("{{unique"));
  return {
    rule: "legible",
    shows: (state) => find(state) !== void 0,
    report(recorder, { claimOf }) {
      const node = find(recorder.state);
      if (!node) return [];
      const place = flaw === "clipped" && node.ref && recorder.attempt.record(node.ref);
      const claim = claimOf(topic, pageName(recorder.state), clip(nameOf2(node) || "", 60));
      return recorder.failed(claim, { expect: "flaw", not: true, ...place, value: flaw });
    }
  };
}

// src/tester/probes/probe.ts
var ENOUGH_CHECKS = 4;
async function probe(maps, shared, rules) {
  const { spec, pool } = shared;
  const began = performance.now();
  const task = pool.setup.progress.task(`Probing ${spec.name}`);
  const context = {
    ...shared,
    rules: new Map(rules.map((rule) => [rule.id, rule])),
    claimOf: wordingFor(spec),
    entry: [],
    tried: /* @__PURE__ */ new Set(),
    tick: task.tick
  };
  const hasUsers = Object.keys(pool.setup.settings.users).length > 0;
  const visits = maps.flatMap(({ user, map }) => visitsOf(user, hasUsers ? map.screens : withSignUp(map.screens)));
  const probed = await probeApp(context, visits).finally(task.end).finally(() => pool.setup.spent("probe", (performance.now() - began) / 1e3));
  const distinct = probed.filter(
    ({ check }, index) => probed.findIndex((other) => other.check.id === check.id) === index
  );
  return gather(distinct.map((one) => reviewed(one, context)));
}
async function probeApp(context, visits) {
  const found = await gather([
    probeScreens(context, visits),
    probeSignIn(context, visits),
    probeNarrow(context, visits)
  ]);
  if (found.length < ENOUGH_CHECKS) found.push(...await probeLinks(context, visits));
  return found.length > 0 ? found : probeStart(context, visits);
}
function visitsOf(user, screens) {
  return screens.filter(({ path, inFeature }) => inFeature && !UNIQUE_WORD.test(JSON.stringify(path))).map(({ path, state, ...rest }) => ({ user, screen: { ...rest, ...withOtherWords({ path, state }) }, screens }));
}
function probeScreens(context, visits, isBehindForm = false) {
  return gather([
    probeFormsAndBeyond(context, visits, isBehindForm),
    probeEditors(context, visits),
    probeLists(context, visits),
    probeChanges(context, visits),
    probePages(context, visits),
    probeControls(context, visits)
  ]);
}
async function probeFormsAndBeyond(context, visits, isLast) {
  const checkout = isLast ? [] : await reachCheckout(context, visits);
  const { checks, validForms } = await probeForms(context, formsToProbe(context, [...visits, ...checkout], isLast));
  if (isLast) return checks;
  const hasUsers = Object.keys(context.pool.setup.settings.users).length > 0;
  const entry = hasUsers || context.entry.length > 0 ? void 0 : signUpAmong(validForms);
  if (entry) {
    const inside = { ...context, entry };
    return [...checks, ...await probeScreens(inside, visitsOf(NOBODY, await screensInside(inside)))];
  }
  const beyond = validForms.flatMap(
    ({ user, reached, screens }) => visitsOf(user, reached).map((visit) => ({ ...visit, screens }))
  );
  return [...checks, ...await probeScreens(context, beyond, true)];
}
async function reviewed({ check, scene }, { pool, spec }) {
  const { model } = pool.setup;
  if (!model) return [check];
  if (scene === void 0 || !check.recording) return [];
  const { steps, observed = "" } = check.recording;
  try {
    const { decision } = await confirm({ check, spec, steps, observed, scene }, model, pool.setup);
    return decision === "confirmed" ? [check] : [];
  } catch (error) {
    if (error instanceof UnusableReply) return [];
    throw error;
  }
}

// src/tester/plan/rewording.ts
var MIN_SIMILARITY = 0.5;
var MAX_ADDED_WORDS = 2;
var NEGATION = /^(?:not|no|never|cannot|without|\w+n't)$|[不无禁]/;
var NUMBER = /\d|^(?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|once|twice)$|^[二两三四五六七八九十百千]/;
function successorOf(quote, sentences, edited) {
  const bare = bareOf(quote);
  const same = sentences.find(({ text }) => bareOf(text) === bare) ?? sentences.find(({ text }) => fold(text).includes(fold(quote)));
  if (same) return { sentence: same, change: "kept" };
  const regrouped = edited.filter(({ paragraph }) => bareOf(textOf2(paragraph, edited)).includes(bare));
  const words = wordsOf(quote);
  const [best] = (regrouped.length > 0 ? regrouped : edited).map((sentence2) => ({ sentence: sentence2, others: wordsOf(sentence2.text) })).map((match) => ({ ...match, score: similarity(words, match.others) })).sort((a, b) => b.score - a.score);
  if (best && regrouped.length > 0) return { sentence: best.sentence, change: "kept" };
  if (!best || best.score < MIN_SIMILARITY) return void 0;
  const { sentence, others } = best;
  const numbers = (all) => String(all.filter((word) => NUMBER.test(word)).sort());
  const isNegated = (all) => all.some((word) => NEGATION.test(word));
  if (numbers(words) !== numbers(others) || isNegated(words) !== isNegated(others)) {
    return { sentence, change: "contradicted" };
  }
  return { sentence, change: others.length - words.length > MAX_ADDED_WORDS ? "extended" : "reworded" };
}
function textOf2(paragraph, sentences) {
  return sentences.flatMap((sentence) => sentence.paragraph === paragraph ? [sentence.text] : []).join(" ");
}
function bareOf(text) {
  return (fold(text).match(new RegExp("(?<!\\w)-(?=\\d)|\\d(?:[.,:]?\\d)*|\\p{L}", "gu")) ?? []).join("");
}
function similarity(a, b) {
  return 1 - (without(a, b).length + without(b, a).length) / Math.max(a.length + b.length, 1);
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
function numberedSpec(sentences) {
  return sentences.map(({ number, text, heading }) => heading ? `# ${text}` : `${number}. ${text}`).join("\n");
}
function numbersOf(sentences) {
  return sentences.map(({ number }) => number).join(", ");
}

// src/tester/plan/reuse.ts
function reuse(assignment, sentences, id) {
  const paragraphs = paragraphsOf(sentences);
  const base = assignment.fresh ? void 0 : choose2(assignment, id, paragraphs);
  if (!base) {
    const [why, notes] = [whyAfresh(assignment, id), notesOnDropping(assignment.stored[0])];
    return { checks: [], orphans: [], written: [], unwritten: paragraphs, why, notes };
  }
  const edited = sentences.filter(({ paragraph, heading }) => !heading && !base.paragraphs.includes(paragraph));
  const citations = /* @__PURE__ */ new Map();
  const orphans = [];
  const checks = base.checks.flatMap((check) => {
    const { kind, quote } = check.source;
    if (kind === "knowledge" || quote === void 0) return [check];
    const successor = citations.get(quote) ?? successorOf(quote, sentences, edited);
    if (!successor && edited.length > 0) orphans.push(check);
    if (!successor || successor.change === "contradicted") return [];
    citations.set(quote, { ...successor, quote });
    const { text, paragraph } = successor.sentence;
    return [
      { ...check, source: { ...check.source, quote: fold(text).includes(fold(quote)) ? quote : text, paragraph } }
    ];
  });
  const cited = [...citations.values()];
  const isWritten = (paragraph) => base.paragraphs.includes(paragraph) || saysNothingNew(paragraph, edited, cited, base.paragraphs);
  const reworded = cited.filter(({ change }) => change === "reworded");
  const isOlder = id.model !== null && (base.tester.prompts !== id.prompts || base.tester.knowledge !== id.knowledge);
  return {
    tester: id.model === null ? base.tester : { settings: id.settings, ...base.tester },
    checks,
    orphans,
    written: paragraphs.filter(isWritten),
    unwritten: paragraphs.filter((paragraph) => !isWritten(paragraph)),
    why: "This part of the spec is new or changed.",
    notes: [
      ...isOlder ? [OLDER_TESTER] : [],
      ...reworded.map(
        ({ sentence }) => `"${sentence.text}" was reworded, and keeps its checks. If it now means something else, run with --fresh.`
      )
    ]
  };
}
var OLDER_TESTER = "These checks were recorded with earlier prompts or rules, and were replayed. Run with --fresh to measure the newer tester.";
function saysNothingNew(paragraph, edited, cited, old) {
  const own = edited.filter((sentence) => sentence.paragraph === paragraph);
  const here = cited.filter(({ sentence, change }) => own.includes(sentence) && change !== "extended");
  const restored = own.map((sentence) => {
    const reworded = here.find((citation) => citation.sentence === sentence && citation.change === "reworded");
    return (reworded ?? here.find(({ quote }) => bareOf(quote) === bareOf(sentence.text)))?.quote ?? sentence.text;
  });
  const uncited = here.reduce((rest, { quote }) => rest.replace(bareOf(quote), ""), bareOf(restored.join(" ")));
  return uncited === "" || [" ", ""].some((gap) => old.includes(digest(fold(restored.join(gap)))));
}
function fits2({ model, settings }, id) {
  return id.model === null || model === id.model && (settings ?? id.settings) === id.settings;
}
function choose2({ stored, resume }, id, paragraphs) {
  const chosen = stored.find(({ tester }) => fits2(tester, id));
  if (!resume || !fits2(resume.tester, id)) return chosen;
  if (!chosen) return resume;
  const covers = (checklist) => paragraphs.filter((it) => checklist.paragraphs.includes(it)).length;
  const base = covers(resume) > covers(chosen) ? resume : chosen;
  const all = [...resume.checks, ...chosen.checks];
  const done = [...all.filter((check) => check.blocked), ...all.filter((check) => check.recording)];
  const byId = new Map(done.map((check) => [check.id, check]));
  return { ...base, checks: base.checks.map((check) => byId.get(check.id) ?? check) };
}
function notesOnDropping(old) {
  const { length } = old?.checks.filter(({ id }) => id.startsWith("m-")) ?? [];
  const dropped = `The new checklist leaves out ${plural(length, "check")} that --mutate --update wrote.`;
  return length > 0 ? [`${dropped} Run that again to have them written anew.`] : [];
}
function whyAfresh({ fresh, stored: [first] }, id) {
  if (fresh) return "A fresh run was asked for.";
  if (!first) return "Nothing was recorded for this spec.";
  if (first.tester.model !== id.model) return `The model changed from ${first.tester.model ?? "none"} to ${id.model}.`;
  return "The rules, the knowledge files or the tester's settings changed.";
}

// src/tester/plan/survey.ts
import { setTimeout as sleep } from "node:timers/promises";
var MAX_USERS = 4;
var MAX_SECONDS = 60;
var MAX_SCREENS_OF_OTHERS = 6;
var GRACE_MS = 5e3;
async function survey(spec, pool) {
  const { settings, spent } = pool.setup;
  const users = [.../* @__PURE__ */ new Set([spec.user ?? NOBODY, ...Object.keys(settings.users)])].slice(0, MAX_USERS);
  const began = performance.now();
  let deadline;
  const maps = users.map(
    (user) => pool.schedule(false, async () => {
      deadline ??= sleep(MAX_SECONDS * 1e3, void 0, { ref: false });
      try {
        const exploring = exploreAs(user, spec, pool, deadline).then((map) => [{ user, map }]);
        if (user === users[0]) return await exploring;
        return await Promise.race([exploring, deadline.then(() => sleep(GRACE_MS, [], { ref: false }))]);
      } catch (error) {
        if (!(error instanceof StepError)) throw error;
        const message = `The start page of ${spec.name} could not be read as ${user}: ${error.message}`;
        if (user === users[0]) throw new Outage("target", message);
        pool.setup.progress.warn(message);
        return [];
      }
    })
  );
  try {
    return (await Promise.all(maps)).flat();
  } finally {
    await Promise.allSettled(maps);
    spent("explore", (performance.now() - began) / 1e3);
  }
}
function screensOf(maps) {
  return maps.flatMap(({ user, map }) => map.screens.map((screen) => ({ user, screen })));
}
function startTimeOf([first]) {
  return first?.map.screens[0]?.state.now ?? (/* @__PURE__ */ new Date()).toISOString();
}
function describeMaps(maps, { brief = false } = {}) {
  const drawn = maps.map(({ user, map }, index) => {
    const first = screensOf(maps.slice(0, index)).length + 1;
    return `Map of the app${maps.length > 1 ? `, as ${user}` : ""}:
${renderMap(map, { first, brief })}`;
  });
  return drawn.join("\n");
}
async function exploreAs(user, spec, pool, deadline) {
  const { progress, signal } = pool.setup;
  const title = `Exploring ${spec.name} as ${user}`;
  const maxScreens = spec.user === void 0 || spec.user === user ? MAX_SCREENS : MAX_SCREENS_OF_OTHERS;
  const task = progress.task(title, maxScreens);
  const open = async () => (await pool.open({ path: spec.start, user, readOnly: true })).session;
  const onScreen = ({ path, inFeature }) => task.tick(`${spec.name} as ${user}: ${describePath(path)}${inFeature ? "" : " (outside the spec)"}`);
  const map = await explore(open, { signal, spec, deadline, maxScreens, onScreen }).finally(task.end);
  for (const problem of map.problems) progress.info(`${title}: could not use ${problem}`);
  if (map.timedOut) {
    progress.info(`${title}: stopped after ${MAX_SECONDS} s, with ${plural(map.screens.length, "screen")} mapped.`);
  }
  return map;
}

// src/tester/live/walk.ts
var MAX_TURNS = 7;
var LAST_TURN = "This is your last reply. Send no steps.";
async function walk2(goal, attempt, model, setup) {
  const result = { stops: [], learnt: [], noticed: [] };
  const recorder = new Recorder(attempt);
  const transcript = new Transcript(WALK, 1);
  const opening = [...describeSetup(attempt.state.now, setup), goal].join("\n");
  transcript.addPrompt(opening, { text: renderPage(attempt.state), whole: true });
  try {
    for (let turn = 1, tokens = 0, isLast = false; ; turn++) {
      const answer = await model.ask({
        stage: "walkthrough",
        schema: WalkReply,
        messages: transcript.messages
      });
      const { steps, learnt, noticed } = answer.value;
      if (learnt?.trim()) result.learnt.push(oneLine(learnt));
      if (noticed?.trim()) result.noticed.push(oneLine(noticed));
      if (steps.length === 0 || isLast) return result;
      transcript.addReply(answer.value);
      tokens += answer.tokens;
      const shown = recorder.seen;
      const { lines } = await takeTurn(recorder, steps, false);
      await awaitSlowAnswer(attempt);
      result.stops.push({ path: recorder.steps.filter(isAction), state: attempt.state });
      const { maxCheckTokens, maxSteps } = setup.settings;
      isLast = turn + 1 === MAX_TURNS || tokens >= maxCheckTokens || recorder.steps.length >= maxSteps;
      const view = renderChange(shown, attempt.state);
      const told = [...lines, ...isLast ? [LAST_TURN] : []].join("\n");
      transcript.addPrompt(told || "Done.", { text: view, whole: view.startsWith("Page ") });
      recorder.show();
    }
  } catch (error) {
    if (error instanceof UnusableReply) return result;
    throw error;
  }
}

// src/tester/plan/walkthrough.ts
var MAX_FLOWS = 4;
var SENTENCES_PER_FLOW = 2;
async function walkThrough({ sentences, wanted }, maps, task, model) {
  const { spec, pool } = task;
  const drafts = await chooseFlows(sentences, wanted, maps, task, model);
  const counter = pool.setup.progress.task(`Using the main flows of ${spec.name}`, drafts.length);
  const walks = drafts.map(async (draft) => {
    const goal = oneLine(draft.goal);
    const { user } = maps.find(({ user: user2 }) => user2 === draft.user) ?? maps[0];
    const walked = await walkFlow(goal, user, task, model);
    counter.tick(`${spec.name}: ${goal}`);
    return { goal, user, ...walked };
  });
  try {
    const walked = await Promise.all(walks);
    const stopsOf = (name) => walked.flatMap(({ user, stops }) => user === name ? stops : []);
    return {
      flows: walked.map(({ goal, learnt, noticed }) => ({ goal, learnt, noticed })),
      maps: maps.map(({ user, map }) => ({ user, map: withStops(map, stopsOf(user), spec) }))
    };
  } finally {
    await Promise.allSettled(walks);
    counter.end();
  }
}
async function chooseFlows(sentences, wanted, maps, { spec, pool: { setup } }, model) {
  const isWhole = wanted.length === sentences.filter(({ heading }) => !heading).length;
  const limit = isWhole ? MAX_FLOWS : Math.min(MAX_FLOWS, Math.ceil(wanted.length / SENTENCES_PER_FLOW));
  const parts = [
    `Spec:
${numberedSpec(sentences)}`,
    describeMaps(maps, { brief: true }),
    ...describeSetup(startTimeOf(maps), setup),
    `Name at most ${limit} flows${isWhole ? "" : `, for sentences ${numbersOf(wanted)} only`}.`
  ];
  const task = setup.progress.task(`Choosing the main flows of ${spec.name}`);
  try {
    const { value } = await model.ask({
      stage: "walkthrough",
      schema: flowsReply(MAX_FLOWS * 2),
      messages: [
        { role: "system", content: FLOWS },
        { role: "user", content: parts.join("\n") }
      ]
    });
    return value.flows.slice(0, limit);
  } catch (error) {
    if (!(error instanceof UnusableReply)) throw error;
    setup.progress.warn(`The model named no flows of ${spec.name}, so its checks are written from the map alone.`);
    return [];
  } finally {
    task.end();
  }
}
async function walkFlow(goal, user, { spec, pool, writes }, model) {
  const start = {
    path: spec.start,
    user,
    prepare: awaitSlowAnswer,
    onClose: (sent) => writes.add("check", sent)
  };
  const use = () => pool.attempt(start, (attempt) => walk2(`Flow: ${goal}`, attempt, model, pool.setup));
  try {
    return await pool.schedule(false, () => pool.restarting(use));
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    pool.setup.progress.warn(`A flow of ${spec.name} could not be used: ${error.message}`);
    return { stops: [], learnt: [], noticed: [] };
  }
}
function withStops(map, stops, spec) {
  const screens = [...map.screens];
  const [start] = screens;
  if (!start) return map;
  const feature = new Feature(spec, start.state);
  const known = new Set(screens.flatMap(({ state }) => traitsOf(state).map(({ key }) => key)));
  for (const { path, state } of stops) {
    const unseen = traitsOf(state).filter(({ key }) => !known.has(key));
    if (unseen.reduce((sum, { weight }) => sum + weight, 0) < 2) continue;
    for (const { key } of unseen) known.add(key);
    screens.push({ path, state, inFeature: true, covers: (controls) => feature.covers(state, controls, false) });
  }
  return { ...map, screens };
}

// src/tester/plan/write.ts
var SHARES = { first: 0.6, second: 0.87 };
var MIN_CHECKS_PER_PARAGRAPH = 4;
var MAX_OBSERVED_LENGTH = 160;
function checkId(text) {
  return `c-${digest(fold(text)).slice(0, 6)}`;
}
async function writeChecks(request, model, leavesRoom) {
  const { wanted, kept, maxChecks, flows } = request;
  const probes = request.probes.map(({ id, text, recording }) => ({ id, text, verdict: recording?.verdict }));
  const noticed = flows.flatMap((flow) => flow.noticed);
  const total = leavesRoom ? Math.ceil(maxChecks * SHARES.second) : maxChecks;
  if (kept.length > 0) {
    const paragraphs = new Set(wanted.map(({ paragraph }) => paragraph));
    const limit2 = Math.max(total - kept.length, MIN_CHECKS_PER_PARAGRAPH * paragraphs.size);
    const task = `The spec has changed. Add only the checks that sentences ${numbersOf(wanted)} need and that are missing.`;
    return askForChecks(request, model, { task, limit: limit2, existing: [...kept, ...probes], noticed });
  }
  const limit = Math.ceil(maxChecks * SHARES.first);
  const first = await askForChecks(request, model, { task: "Write the checklist.", limit, existing: probes, noticed });
  const written = first.map(({ check }) => check);
  const second = await askForMore(request, model, {
    task: gapsOf([...written, ...request.probes], wanted, request.rules),
    limit: total - first.length,
    existing: [...probes, ...written],
    noticed
  });
  return [...first, ...second];
}
function writeFollowUps(request, model, { results, noticed }) {
  const room = request.maxChecks - results.filter(({ source }) => isByModel(source)).length;
  const limit = request.kept.length > 0 ? Math.min(room, noticed.length) : room;
  return askForMore(request, model, { task: FOLLOW_UP, limit, existing: results, noticed });
}
function isByModel(source) {
  return source?.kind !== "probe" && source?.kind !== "written";
}
async function askForMore(request, model, pass) {
  try {
    return pass.limit > 0 ? await askForChecks(request, model, pass) : [];
  } catch (error) {
    if (error instanceof UnusableReply) return [];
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
function promptOf(request, { task, limit, existing, noticed }) {
  const { sentences, rules, knowledge, maps, flows, setup } = request;
  const sections = [
    ["Rules:", rules.map(({ id, text }) => `${id}: ${text}`)],
    ["Team notes:", knowledge.map(({ text }, index) => `${index + 1}. ${text}`)],
    ["Spec:", [numberedSpec(sentences)]],
    [describeMaps(maps), setup],
    ["Learnt by using the app:", flows.flatMap(({ learnt }) => learnt.length > 0 ? `- ${learnt.join(" ")}` : [])],
    ["Defects that were noticed:", [...new Set(noticed)].map((text) => `- ${text}`)],
    ["The checklist so far:", existing.map(describeExisting)],
    [task, [`At most ${limit} checks.`]]
  ];
  return sections.flatMap(([title, lines]) => lines.length > 0 ? [title, ...lines].join("\n") : []).join("\n\n");
}
function describeExisting({ text, verdict, observed, outcome }) {
  if (outcome?.status === "dismissed") return `- ${text} [dismissed]`;
  if (!verdict || verdict === "pass") return `- ${text}`;
  return `- ${text} [${verdict}${observed ? `: ${clip(observed, MAX_OBSERVED_LENGTH)}` : ""}]`;
}
async function askForChecks(request, model, pass) {
  const { limit, existing } = pass;
  const isFirst = existing.length === request.probes.length;
  const { value } = await model.ask({
    stage: "checklist",
    // The limit ends a weak model's endless list. It is the same in all passes, since a schema is part of the cached prefix.
    schema: checklistReply(Math.ceil(Math.max(request.maxChecks, limit) * 1.25)),
    messages: [
      { role: "system", content: CHECKLIST },
      { role: "user", content: promptOf(request, pass) }
    ],
    objection: ({ checks }) => !isFirst || checks.some((draft) => sourceOf(draft, request)) ? void 0 : "Write at least one check, with the number of a sentence of the spec."
  });
  const ids = new Set(existing.map(({ id }) => id));
  const written = value.checks.flatMap((draft, index) => {
    const source = sourceOf(draft, request);
    const id = checkId(draft.text);
    if (!source || ids.has(id) || draft.text.trim() === "") return [];
    ids.add(id);
    const needed = draft.needs !== void 0 && draft.needs <= index ? value.checks[draft.needs - 1] : void 0;
    const { user, path } = startOf2(draft, request);
    const check = {
      id,
      text: oneLine(draft.text),
      class: draft.class,
      expected: oneLine(draft.expected),
      source,
      ...user !== void 0 && { user },
      ...draft.alone && { alone: true },
      ...needed && { needs: checkId(needed.text) }
    };
    return [{ check, hint: draft.how, path }];
  });
  return written.slice(0, limit);
}
function startOf2(draft, { maps, users }) {
  const named = users.find((user) => user === draft.user);
  const chosen = screensOf(maps)[(draft.screen ?? 0) - 1];
  if (!chosen || named !== void 0 && named !== chosen.user) return { user: named };
  return { user: chosen.user === maps[0]?.user ? named : chosen.user, path: chosen.screen.path };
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
var ONLY_WRITTEN = "No model is set, so only the written checks and the probes ran.";
var NEEDS_MODEL = "Writing checks needs a model. Set one, write checks in NAME.checks.yml, or pass --no-model to replay and probe only.";
async function plan(assignment, sentences, id, { pool, writes }) {
  if (assignment.oracle) return oraclePlan(assignment.oracle, id);
  const { setup } = pool;
  const rules = rulesOf(setup);
  const { tester = id, checks: reused, orphans, written, unwritten, why, notes } = reuse(assignment, sentences, id);
  const stored = reused.filter(({ source }) => source.kind !== "written");
  const checks = stored.filter(({ source }) => source.kind !== "probe" || isSwitchedOn(source.ref, rules, setup));
  const result = {
    checklist: { tester, paragraphs: written, checks: [...checks, ...orphans] },
    written: withStoredRecordings(assignment.written ?? [], reused),
    advice: /* @__PURE__ */ new Map(),
    why,
    notes
  };
  const { model } = setup;
  const isProbing = setup.settings.probes && needsProbes(assignment, [...stored, ...orphans]);
  const isWrittenOnly = assignment.only?.every((wanted2) => result.written.some((check) => check.id === wanted2));
  const needsChecks = unwritten.length > 0 && !isWrittenOnly;
  const isWriting = needsChecks && model !== null;
  if (needsChecks && !model && !setup.noModel) {
    if (result.written.length > 0 && written.length + orphans.length === 0) notes.push(ONLY_WRITTEN);
    else result.notRun = NEEDS_MODEL;
  }
  if (!isWriting && !isProbing) return result;
  const { spec, checklistOnly = false } = assignment;
  const task = { spec, pool, writes };
  const wanted = sentences.filter(({ paragraph, heading }) => !heading && unwritten.includes(paragraph));
  const add = ({ check, ...advice }) => {
    result.checklist.checks.push(check);
    result.advice.set(check.id, advice);
  };
  try {
    const explored = await survey(spec, pool);
    const { maps, flows } = isWriting && !checklistOnly ? await walkThrough({ sentences, wanted }, explored, task, model) : { maps: explored, flows: [] };
    const keepsDataInBrowser = flows.length > 0 && writes.summary.length === 0;
    const probed = isProbing ? await probe(maps, task, rules) : [];
    for (const check of probed) add({ check });
    if (!isWriting) return result;
    const request = {
      sentences,
      wanted,
      kept: checks.filter(({ source }) => source.kind !== "probe"),
      probes: result.checklist.checks.filter(({ source }) => source.kind === "probe"),
      maps,
      flows,
      setup: [...keepsDataInBrowser ? [BROWSER_DATA] : [], ...describeSetup(startTimeOf(maps), setup)],
      rules,
      knowledge: setup.knowledge,
      users: [...Object.keys(setup.settings.users), NOBODY],
      maxChecks: setup.settings.maxChecks
    };
    const { end } = setup.progress.task(`Writing the checklist of ${spec.name}`);
    const drafts = await writeChecks(request, model, !checklistOnly).finally(end);
    result.checklist = { tester, paragraphs: paragraphsOf(sentences), checks: [...checks] };
    for (const draft of [...drafts, ...probed.map((check) => ({ check }))]) add(draft);
    return { ...result, request };
  } catch (error) {
    if (error instanceof Outage) return { ...result, notRun: error.message };
    if (error instanceof UnusableReply)
      return { ...result, notRun: `The model wrote no usable checklist: ${error.message}` };
    throw error;
  }
}
function needsProbes({ checklistOnly, only }, stored) {
  return !checklistOnly && !only && !stored.some(({ recording, blocked }) => recording ?? blocked);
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
    written: [],
    notes: [],
    advice: new Map(unique.map(({ id }) => [id, {}])),
    why: "The checklist was given."
  };
}

// src/tester/run/renames.ts
async function runFollowingRenames(checks, run) {
  const runs = await Promise.all(checks.map((check) => run(check)));
  const renames = runs.flatMap(({ result }) => result.verdict === "pass" && result.heals || []);
  return Promise.all(runs.map((first, index) => follow(checks[index], first, renames, run)));
}
async function follow(check, first, renames, run) {
  const { recording } = check;
  if (!recording || recording.written || first.result.origin === "new") return first;
  const heals = recording.steps.map((step, index) => healOf(step, renames, index + 1));
  const { outcome } = first.result;
  const lackedModel = outcome?.status === "not-run" && outcome.outage === "model";
  const usesRenamed = recording.steps.some((step) => renames.some(({ before }) => before.name === step.on?.name));
  if (!heals.some(Boolean)) return lackedModel && usesRenamed ? run(check, renames) : first;
  const steps = recording.steps.map((step, index) => withAlias(step, heals[index]));
  const aliased = { ...check, recording: { ...recording, steps } };
  const second = await run(aliased, renames);
  const { result } = second;
  const isReplayed = result.origin === "replayed" || result.origin === "healed";
  const all = [...result.heals ?? [], ...heals.flatMap((heal) => heal ?? [])];
  return {
    ...second,
    // The aliases are stored only when the replay ended as recorded.
    check: second.check === aliased ? check : second.check,
    result: { ...result, ...result.origin !== "new" && { key: keyOf(check) }, ...isReplayed && healedBy(all) }
  };
}
function healOf(step, renames, number) {
  if (isAction(step) || step.expect !== "control") return void 0;
  const names = [step.value ?? [], step.values ?? [], step.aliases ?? []].flat().map(fold);
  const rename = renames.find(
    ({ before, after }) => names.includes(fold(before.name)) && !names.includes(fold(after.name))
  );
  return rename && { ...rename, step: number };
}
function withAlias(step, heal) {
  if (!heal || isAction(step) || step.expect !== "control") return step;
  return { ...step, aliases: [...step.aliases ?? [], heal.after.name] };
}

// src/tester/triage.ts
var SPEC_CHARS = 6e3;
var LAST_STEPS = 3;
async function triage(spec, checks, newIds, model) {
  const failing = checks.filter(({ recording }) => recording?.verdict === "fail");
  const findings = /* @__PURE__ */ new Map();
  for (const { checks: numbers, title, severity, kind } of await askForGroups(spec, failing, model)) {
    const members = numbers.flatMap((number) => failing[number - 1] ?? []).filter(({ id }) => !findings.has(id));
    const [first] = members;
    if (!first) continue;
    const older = members.find(({ id, recording }) => !newIds.has(id) && recording?.finding)?.recording?.finding;
    for (const { id } of members) findings.set(id, older ?? { key: first.id, title: oneLine(title), severity, kind });
  }
  return checks.map((check) => {
    const finding = newIds.has(check.id) && findings.get(check.id);
    return finding && check.recording ? { ...check, recording: { ...check.recording, finding } } : check;
  });
}
async function askForGroups(spec, failing, model) {
  const entries = failing.map(({ text, recording }, index) => {
    const steps = recording?.steps.slice(-LAST_STEPS).map(describeStep) ?? [];
    return `${index + 1}. ${text}
Last steps: ${steps.join("; ")}
Observed: ${recording?.observed ?? ""}`;
  });
  try {
    const { value } = await model.ask({
      stage: "triage",
      schema: TriageReply,
      messages: [
        { role: "system", content: TRIAGE },
        {
          role: "user",
          content: [`Spec:
${clip(spec.text.trim(), SPEC_CHARS)}

Failed checks:`, ...entries].join("\n")
        }
      ]
    });
    return value.findings;
  } catch (error) {
    if (error instanceof UnusableReply || error instanceof Outage) return [];
    throw error;
  }
}

// src/tester/tester.ts
function createTester(setup) {
  const pool = new SessionPool(setup);
  const id = testerIdOf(setup);
  return {
    id,
    pool,
    test: (assignment) => test(assignment, id, pool),
    replay: (spec, checks) => replayBaseline(spec, checks, pool)
  };
}
async function test(assignment, id, pool) {
  const { spec, redo = [], retryBlocked, debug } = assignment;
  const users = [...Object.keys(pool.setup.settings.users), NOBODY];
  if (spec.user !== void 0 && !users.includes(spec.user)) {
    throw new InputError(
      `${spec.path}: it starts as the user "${spec.user}", but the settings name only: ${users.join(", ")}.`
    );
  }
  const task = { spec, pool, writes: new WriteLog(), debug };
  const sentences = sentencesOf(spec);
  const { advice, why, notRun, request, ...planned } = await plan(assignment, sentences, id, task);
  const checklist = withWritten(planned.checklist, planned.written);
  const { selected, skipped, warnings } = select(checklist.checks, assignment);
  const notes = [...planned.notes, ...warnings];
  const common = {
    name: spec.name,
    ...notRun && { notRun },
    ...notes.length > 0 && { notes },
    ...skipped.length > 0 && { skipped }
  };
  if (assignment.checklistOnly) return { ...common, checks: selected.map(listed), checklist };
  const firstRuns = await runAll(selected, task, ({ id: id2 }) => ({
    ...advice.has(id2) && { why },
    ...assignment.hints?.has(id2) ? { hint: assignment.hints.get(id2) } : advice.get(id2),
    redo: redo.includes(id2),
    retryBlocked
  }));
  const unproven = new Set(firstRuns.filter((run) => isUnprovenProbe(run, selected)).map(({ check }) => check.id));
  const proven = firstRuns.filter(({ check }) => !unproven.has(check.id));
  const isComplete = !assignment.only && proven.every(({ result }) => !result.notRun);
  const followUps = request && isComplete ? await followUp(request, proven, skipped, task) : [];
  const runs = await recheckAll([...proven, ...followUps], task);
  const updated = new Map(runs.map(({ check }) => [check.id, check]));
  const recorded = [...checklist.checks, ...followUps.map(({ check }) => check)].filter(({ id: id2 }) => !unproven.has(id2)).map((check) => updated.get(check.id) ?? check);
  const stored = await withFindings(recorded, runs, task);
  const checks = runs.map((run) => withOrigin(withCause(run, runs), assignment.places?.get(run.check.id)));
  if (debug?.printSteps) for (const result of checks) printResult(result, pool.setup);
  const writes = task.writes.summary;
  const isByHand = planned.written.length > 0 && checklist.paragraphs.length === 0;
  return {
    ...common,
    checks,
    ...writes.length > 0 && { writes },
    ...!assignment.oracle && {
      checklist: { ...checklist, checks: stored },
      ...!isByHand && { untested: untested(checks, planned.checklist.checks, sentences, rulesOf(pool.setup)) }
    }
  };
}
async function runAll(checks, task, optionsOf2) {
  if (checks.length === 0) return [];
  const { progress } = task.pool.setup;
  const title = `${task.isBaseline ? "Replaying the baseline's" : "Running the"} checks of ${task.spec.name}`;
  const counter = progress.task(title, checks.length);
  return runFollowingRenames(checks, async (check, renames) => {
    const run = await runCheck({ ...task, check }, { ...optionsOf2(check), renames });
    const { verdict, observed } = run.result;
    const name = `${task.spec.name} ${check.id}`;
    if (!renames) counter.tick(`${verdict ?? "not run"}  ${name}  ${check.text}`);
    if (verdict === "blocked") progress.info(`${name} is blocked: ${observed}`);
    return run;
  }).finally(counter.end);
}
async function followUp(request, runs, skipped, task) {
  const { model, progress } = task.pool.setup;
  if (!model) return [];
  const learnt = { results: runs.map(({ result }) => result), noticed: runs.flatMap(({ noticed = [] }) => noticed) };
  const { end } = progress.task(`Planning further checks of ${task.spec.name}`);
  const drafts = await writeFollowUps(request, model, learnt).catch((error) => {
    if (!(error instanceof Outage)) throw error;
    progress.warn(`No further checks of ${task.spec.name} were written: ${error.message}`);
    return [];
  }).finally(end);
  const checks = drafts.map(({ check }) => check).filter((check) => !skipped.some(({ id }) => id === check.id));
  const why = "It follows from what the other checks showed.";
  return runAll(checks, task, ({ id }) => {
    const { hint, path } = drafts.find(({ check }) => check.id === id) ?? {};
    return { why, hint, path };
  });
}
async function withFindings(checks, runs, { spec, pool }) {
  const { model, progress } = pool.setup;
  const newFails = runs.filter(({ check, result }) => result.origin === "new" && check.recording?.verdict === "fail");
  if (!model || newFails.length === 0) return checks;
  const { end } = progress.task(`Grouping the Fails of ${spec.name} by cause`);
  return triage(spec, checks, new Set(newFails.map(({ check }) => check.id)), model).finally(end);
}
function isUnprovenProbe({ check, result }, planned) {
  if (check.source.kind !== "probe" || result.origin !== "new" || result.notRun) return false;
  const { verdict, steps = [] } = planned.find(({ id }) => id === check.id)?.recording ?? {};
  const { outcome, flaky } = result;
  if (outcome?.status !== "failed") return outcome?.status !== "passed" || verdict !== "pass";
  return verdict !== "fail" || flaky === true || outcome.cause !== "unmet" || outcome.step !== steps.length;
}
async function recheckAll(runs, task) {
  const { reset, progress } = task.pool.setup;
  const isNew = ({ check, result }) => result.origin === "new" && check.recording !== void 0 && check.source.kind !== "probe";
  if (reset || runs.length < 2 || task.writes.summary.length === 0 || !runs.some(isNew)) return runs;
  const counter = progress.task(
    `Replaying the new recordings of ${task.spec.name} on the data of the others`,
    runs.filter(isNew).length
  );
  async function again(run, mayRecord) {
    if (!isNew(run)) return run;
    const next = await recheckNew({ ...task, check: run.check }, run, mayRecord);
    counter.tick(`${next.result.verdict ?? "not run"}  ${task.spec.name} ${run.check.id}  ${run.check.text}`);
    return next;
  }
  try {
    const second = await Promise.all(runs.map((run) => again(run, true)));
    return await Promise.all(second.map((run, index) => run === runs[index] ? run : again(run, false)));
  } finally {
    counter.end();
  }
}
async function replayBaseline(spec, checks, pool) {
  const task = { spec: { ...spec, text: "" }, pool, writes: new WriteLog(), isBaseline: true };
  const runs = await runAll(checks, task, () => ({ replayOnly: true }));
  return runs.map(({ result }) => withOrigin(result));
}
function withOrigin(result, ref) {
  if (!result.origin || result.source?.kind !== "written") return result;
  return { ...result, origin: "written", source: { kind: "written", ref } };
}
function withCause({ check, result }, all) {
  const end = check.recording?.steps.at(-1);
  const lacksControl = result.verdict === "fail" && end !== void 0 && !isAction(end) && end.expect === "control";
  const cause = lacksControl && all.find((other) => other.check.id === check.needs && other.result.verdict === "fail");
  return cause ? { ...result, cause: cause.check.id } : result;
}
function untested(results, generated, sentences, rules) {
  const sources = results.filter(({ verdict }) => verdict === "pass" || verdict === "fail").map(({ id, source }) => generated.find((check) => check.id === id)?.source ?? source);
  return {
    requirements: sentences.filter(({ text, heading }) => !heading && !sources.some((source) => source?.quote === text)).map(({ text }) => text),
    rules: rules.filter(({ id }) => !sources.some((source) => source?.ref === id)).map(({ id }) => id)
  };
}

export {
  createTester
};
