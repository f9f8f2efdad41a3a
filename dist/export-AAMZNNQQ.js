import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  arrow,
  configFile,
  filled,
  listOf,
  literal,
  namesIn,
  settingsFile
} from "./chunk-7HSQYLJW.js";
import {
  chordOf,
  secondsIn
} from "./chunk-5FZV6GOW.js";
import {
  select,
  withStoredRecordings,
  withWritten,
  writtenCheck
} from "./chunk-H4IMPZZJ.js";
import "./chunk-576ORNEA.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  ANY_ROLE,
  NEAR_SEPARATOR,
  describeStep,
  isAboutList,
  isAction,
  textsOf
} from "./chunk-7JSZTBQL.js";
import {
  checkLinks,
  projectPath,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import {
  fold
} from "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/export.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";

// src/reporters/playwright/locator.ts
var SCOPES = /* @__PURE__ */ new Map([
  ["form", "form(page)"],
  ["dialog", "dialog(page)"]
]);
var ROWS = ["row", "listitem", "article"];
var CAPTIONED = ["link", "button", "tab", "menuitem", "treeitem"];
var ROLELESS = ["clickable", "card", "text"];
function locatorOf(target) {
  const isByName = target.role === ANY_ROLE && target.nth === void 0;
  return isByName ? `(await pick(${candidatesOf(target)}))` : candidatesOf(target);
}
function candidatesOf(target) {
  const { role, within, near, nth } = target;
  const landmark = within === void 0 ? "page" : SCOPES.get(within) ?? `page.getByRole(${literal(within)})`;
  const found = controlOf(landmark, target);
  const control = near === void 0 ? found : `near(${found}, ${listOf(near.split(NEAR_SEPARATOR))})`;
  const apart = role === "link" && within === void 0 && near === void 0 ? ".and(inContent(page))" : "";
  return control + apart + (nth === void 0 ? "" : `.nth(${Number(nth)})`);
}
function controlOf(scope, { role, name, via }) {
  const text = filled(name);
  if (role === ANY_ROLE) return `control(${scope}, ${text})`;
  const kind = literal(ROLELESS.includes(role) ? "clickable" : role);
  if (via === "attribute") return `byAttribute(${scope}, ${kind}, ${text})`;
  if (via === "placeholder") return `${scope}.getByPlaceholder(named(${text})).filter({ visible: true })`;
  if (via === "icon") return `icon(${scope}, ${kind}, ${text})`;
  if (role === "clickable") return `clickable(${scope}, ${text})`;
  if (ROLELESS.includes(role)) return `${scope}.getByText(named(${text})).filter({ visible: true })`;
  if (via === "nearby") return `beside(${scope}, ${literal(role)}, ${text})`;
  if (ROWS.includes(role)) return `row(${scope}, ${text})`;
  const pattern = `${CAPTIONED.includes(role) ? "caption" : "named"}(${text})`;
  return `${scope}.getByRole(${literal(role)}${name === "" ? "" : `, { name: ${pattern} }`})`;
}

// src/reporters/playwright/actions.ts
var MAX_WAIT_SECONDS = 5;
var CALLS = {
  // A banner may come late or never, so Playwright closes it whenever it is there.
  click: (action, on) => action.optional ? `page.addLocatorHandler(${candidatesOf(action.on)}, (it) => it.click())` : `${on}.click()`,
  doubleClick: (_, on) => `${on}.dblclick()`,
  rightClick: (_, on) => `${on}.click({ button: 'right' })`,
  hover: (_, on) => `${on}.hover()`,
  check: (_, on) => `tick(${on})`,
  uncheck: (_, on) => `tick(${on}, false)`,
  fill: entry,
  type: entry,
  select: entry,
  pickDate: entry,
  slide: entry,
  drag: ({ to }, on) => `${on}.dragTo(${locatorOf(to)}, { steps: 6 })`,
  press: (action, on) => `${action.on ? on : "page.keyboard"}.press(${literal(chordOf(action.value))})`,
  upload: ({ value }, on) => `upload(${on}, ${filled(value.replace(/.*[\\/]/s, "") || "sample.txt")})`,
  goto: ({ value }) => `app.goto(${filled(value)})`,
  back: () => "page.goBack()",
  reload: () => "page.reload()",
  switchUser: ({ value }) => `app.switchUser(${literal(value)})`,
  scroll: ({ value }) => `scroll(page, ${filled(value)})`,
  network: ({ value }) => `page.context().setOffline(${value === "offline"})`,
  openEmailLink: () => void 0,
  fillEmailCode: () => void 0,
  fillTotp: () => void 0,
  wait({ value }) {
    const seconds = secondsIn(value);
    if (seconds === void 0) return void 0;
    return `page.${seconds > MAX_WAIT_SECONDS ? "clock.fastForward" : "waitForTimeout"}(${seconds * 1e3})`;
  },
  resize({ value }) {
    const [, width, height] = /^\s*(\d{3,4})\s*[x×]\s*(\d{3,4})\s*$/i.exec(value) ?? [];
    return width && `page.setViewportSize({ width: ${Number(width)}, height: ${Number(height)} })`;
  }
};
function movesClock(steps) {
  return steps.some((step) => isAction(step) && step.do === "wait" && (secondsIn(step.value) ?? 0) > MAX_WAIT_SECONDS);
}
function callOf(action, on = action.on ? locatorOf(action.on) : "page") {
  const call = CALLS[action.do](action, on);
  const text = action.do === "click" ? action.value : void 0;
  const answer = action.dismiss ? "{ dismiss: true }" : text !== void 0 && `{ text: ${filled(text)} }`;
  return call && answer ? `app.answering(${answer}, ${arrow(call)})` : call;
}
function entry(action, on) {
  const [kind, role, text, value] = [action.do, action.on.role, action.value, filled(action.value)];
  if (role === "slider" || kind === "slide") return `slide(${on}, ${value})`;
  if (kind === "pickDate") return role === "textbox" || role === ANY_ROLE ? `${on}.fill(${value})` : void 0;
  if (kind === "select" || kind === "fill" && role === "combobox") return `choose(${on}, ${value})`;
  const notNumber = role === "spinbutton" && !text.includes("{{") && Number.isNaN(Number(text));
  return kind === "type" && text !== "" || notNumber ? `typeIn(${on}, ${value})` : `${on}.fill(${value})`;
}

// src/reporters/playwright/quantities.ts
var listName = (step) => step.in === void 0 ? "undefined" : filled(step.in);
function readOf(step) {
  if (step.expect === "number") {
    const scope = step.in === void 0 ? "page.locator('body')" : `row(page, ${filled(step.in)})`;
    return `numberFor(${scope}, ${filled(step.value)})`;
  }
  const given = step.value !== void 0 ? [listName(step), filled(step.value)] : step.in ? [listName(step)] : [];
  return `rowCount(${["page", ...given].join(", ")})`;
}
function baseOf({ expect, in: place, value, equals, plus }) {
  if (equals !== void 0) return fold(equals);
  return plus === void 0 ? void 0 : ["first", expect, place, value].filter(Boolean).join(" ");
}
function comparisonOf(step) {
  const base = baseOf(step);
  const conditions = ["n", "min", "max", "plus"].flatMap((key) => step[key] === void 0 ? [] : `${key}: ${Number(step[key])}`).concat(base === void 0 ? [] : `equals: ${literal(base)}`);
  return `meets(page, await ${readOf(step)}, {${conditions.length > 0 ? ` ${conditions.join(", ")} ` : ""}})`;
}
function rememberedBy(step) {
  if (!isMeasured(step) || step.as === void 0) return [];
  return [`await remember(page, ${literal(fold(step.as))}, ${arrow(readOf(step))});`];
}
function firstValuesFor(later) {
  const notes = later.filter(isMeasured).filter(({ plus, equals }) => plus !== void 0 && equals === void 0).map((step) => `await remember(page, ${literal(baseOf(step) ?? "")}, ${arrow(readOf(step))}, { first: true });`);
  return notes.length > 0 ? ["await app.settled();", ...new Set(notes)] : [];
}
function isMeasured(step) {
  return !isAction(step) && (step.expect === "rows" || step.expect === "number");
}

// src/reporters/playwright/assertions.ts
var FIELDS = ["textbox", "searchbox", "spinbutton"];
var ARIA_STATES = ["selected", "pressed", "expanded", "current", "invalid"];
var SELECTORS = new Map([
  ["checked", ":checked, [aria-checked=true]"],
  ["disabled", ":disabled, [aria-disabled=true]"],
  ["readonly", "[readonly], [aria-readonly=true]"],
  ...ARIA_STATES.map((state) => [state, `[aria-${state}]:not([aria-${state}=false])`])
]);
var ASSERTIONS = {
  text(step, { message, texts, scope, wideScope, present, poll, holds }) {
    if (step.position !== void 0)
      return holds(`rowHas(page, ${listName(step)}, ${Number(step.position)}, ${texts})`);
    if (step.in !== void 0 || !message)
      return present(step.not ? `listed(${wideScope}, ${texts})` : `listedAsIs(${scope}, ${texts})`);
    return step.not ? present(`shown(page, ${texts})`) : `${poll(`app.says(${texts})`)}.toBe(true)`;
  },
  count: ({ n }, { expect, wideScope, texts, not }) => `${expect}(${n === 0 ? "listed" : "listedAsIs"}(${wideScope}, ${texts}))${not}.toHaveCount(${Number(n)})`,
  order: (step, { expect, scope, texts, not }) => `${expect}(${scope}${step.in === void 0 ? "" : ".first()"})${not}.toContainText(inOrder(${texts}), { useInnerText: true })`,
  sorted: (step, { texts, holds }) => holds(`isSorted(page, ${listName(step)}, ${texts}, '${step.descending ? "descending" : "ascending"}')`),
  rows: (step, { holds }) => holds(comparisonOf(step)),
  number: (step, { holds }) => holds(comparisonOf(step)),
  options: ({ on, only, not }, { scope, texts, holds }) => holds(`offers(${on ? locatorOf(on) : scope}, '${only ? "only" : not ? "any" : "all"}', ${texts})`),
  title: (_, { expect, texts, not }) => `${expect}(page)${not}.toHaveTitle(phrase(${texts}))`,
  delta: ({ n }, { expect, earlier, not }) => `${expect}.poll(${earlier})${not}.toBe(${Number(n)})`,
  value: ({ on }, { expect, texts, not, poll }) => FIELDS.includes(on.role) ? `${expect}(${locatorOf(on)})${not}.toHaveValue(${texts})` : `${poll(`shownValue(${locatorOf(on)})`)}${not}.toMatch(named(${texts}))`,
  state({ on, value, not: negated }, { expect, scope, not, present, some }) {
    if (value === "struck") return some(`looking(${on ? locatorOf(on) : scope}, 'struck')`);
    const selector = SELECTORS.get(value);
    if (!selector || !on) return selector && present(`${scope}.locator(${literal(selector)})`);
    const control = `${expect}(${locatorOf(on)})`;
    if (value === "checked") return `${control}${not}.toBeChecked()`;
    if (value === "disabled") return `${control}${not}.toBeDisabled()`;
    if (value === "readonly") return `${control}${negated ? "" : ".not"}.toBeEditable()`;
    return `${control}${not}.toHaveAttribute(${literal(`aria-${value}`)}, /^(?!false)/)`;
  },
  control: ({ aliases = [] }, { scope, texts, present }) => present(`controls(${[scope, texts, ...aliases.map(filled)].join(", ")})`),
  url: (_, { expect, texts, not }) => `${expect}(page)${not}.toHaveURL(holding(${texts}))`,
  status: (step, { texts, poll }) => `${poll(`app.hasStatus(${texts})`)}.toBe(${!step.not})`,
  event: ({ value }, { texts, some, holds }) => value === "success" || value === "error" ? holds(`announced(app, page, ${texts})`) : some(`app.saw(${texts})`),
  refused: (_, { some }) => some("app.saw('validation')"),
  changed: (step, { earlier, poll }) => `${poll(appearanceOf(step))}${step.not ? "" : ".not"}.toBe(${earlier})`,
  flaw: ({ on, value }, { scope, some }) => some(`looking(${on ? locatorOf(on) : scope}, ${literal(value)})`),
  judged: () => void 0
};
function appearanceOf({ on, in: text, value }) {
  const part = on ? locatorOf(on) : text === void 0 ? "top(page)" : `row(page, ${filled(text)}).first()`;
  return value === "anything" ? "app.activity()" : `appearance(${part})`;
}
function assertionsOf(expectation, context) {
  const { expect } = context;
  const { not, n } = expectation;
  const rows = expectation.in === void 0 || isAboutList(expectation) ? void 0 : `row(page, ${filled(expectation.in)})`;
  const poll = (read) => `${expect}.poll(${arrow(read)})`;
  const assertion = ASSERTIONS[expectation.expect](expectation, {
    ...context,
    texts: listOf(textsOf(expectation)),
    scope: rows ?? "top(page)",
    wideScope: rows ?? "page",
    not: not ? ".not" : "",
    poll,
    holds: (read) => `${poll(read)}.toBe(${!not})`,
    present: (locator) => not ? `${expect}(${locator}).toHaveCount(0)` : `${expect}(${locator}.first()).toBeVisible()`,
    some: (list) => `${poll(list)}${not ? "" : ".not"}.toEqual([])`
  });
  const guard = rows && (not || n === 0) ? [`await ${expect}(${rows}.first()).toBeVisible();`] : [];
  return assertion === void 0 ? void 0 : [...guard, `await ${assertion};`, ...rememberedBy(expectation)];
}

// src/reporters/playwright/test-body.ts
var GUARDS = ["count", "delta", "changed", "flaw", "rows", "number"];
var WAIT_THEMSELVES = ["goto", "switchUser", "wait"];
function bodyOf(check, { steps, verdict, observed, written }) {
  const figures = figuresOf(steps);
  const lines = [...figures].map(([label, name]) => `const ${name} = await app.follow(${label});`);
  const refusalPasses = check.source.kind === "probe" && check.class === "constraint";
  const lastExpectation = steps.findLastIndex((step) => !isAction(step));
  let settled = false;
  let mayBeLoading = false;
  for (const [index, step] of steps.entries()) {
    if (isAction(step)) {
      const cleaning = !written && lastExpectation >= 0 && index > lastExpectation;
      if (mayBeLoading && !settled && !WAIT_THEMSELVES.includes(step.do)) lines.push("await app.loaded();");
      mayBeLoading = mayLoad(step);
      if (cleaning) return [...lines, ...cleanUp(steps.slice(index))];
      const statements = act(step, index, steps, refusalPasses);
      if (!statements)
        return [...lines, `test.fixme(true, ${literal(`Write this step by hand: ${describeStep(step)}`)});`];
      lines.push(...statements);
      settled = false;
      continue;
    }
    const known = verdict === "fail" && index === steps.length - 1;
    const assertions = assertionsOf(step, {
      expect: known ? "expectBriefly" : "expect",
      message: !isData(step, steps.slice(0, index)),
      earlier: figures.get(labelOf(step)) ?? `before${index + 1}`
    });
    const failure = literal(`Known failure: ${observed ?? describeStep(step)}`);
    if (!assertions || step.expect === "changed" && !steps.slice(0, index).some(isAction)) {
      lines.push(`notAsserted(${literal(describeStep(step))});`, ...known ? [`test.fixme(true, ${failure});`] : []);
      continue;
    }
    if (!settled && (known || step.not || GUARDS.includes(step.expect))) {
      lines.push("await app.settled();");
      settled = true;
    }
    if (known) lines.push(`test.fail(true, ${failure});`);
    lines.push(...assertions);
  }
  return lines;
}
function mayLoad({ do: kind, on, optional }) {
  return kind === "press" || kind === "click" && !optional && !["textbox", "combobox", "tab"].includes(on?.role ?? "");
}
function act(action, index, steps, refusalPasses) {
  const rest = steps.slice(index + 1);
  const end = rest.findIndex(isAction);
  const following = end < 0 ? rest : rest.slice(0, end);
  const appearances = following.flatMap(
    (next, offset) => next.expect === "changed" ? [`const before${index + offset + 2} = await ${appearanceOf(next)};`] : []
  );
  const noted = [...firstValuesFor(rest), ...appearances];
  const expectsRefusal = following[0]?.expect === "refused";
  const refusable = (expectsRefusal || refusalPasses) && !action.optional && action.on;
  const call = callOf(action, refusable ? "it" : void 0);
  if (!call) return void 0;
  if (!refusable) return [...noted, `await ${call};`];
  const tried = `await app.tries(${locatorOf(refusable)}, ${arrow(call, "it")})`;
  return [...noted, expectsRefusal ? `${tried};` : `if (!(${tried})) return;`];
}
function cleanUp(actions) {
  const calls = actions.flatMap((action) => callOf(action) ?? []);
  return ["await app.cleanUp(async () => {", ...calls.map((call) => `  await ${call};`), "});"];
}
function figuresOf(steps) {
  const labels = new Set(steps.flatMap((step) => isAction(step) ? [] : labelOf(step) || []));
  return new Map([...labels].map((label, index) => [label, `moved${index + 1}`]));
}
function labelOf(step) {
  return step.expect === "delta" ? listOf([step.value, ...step.in === void 0 ? [] : [step.in]]) : "";
}
function isData(expectation, before) {
  const data = before.flatMap((step) => [
    step.on?.near,
    isAction(step) ? step.do === "fill" || step.do === "type" ? step.value : void 0 : step.in
  ]);
  return textsOf(expectation).every((text) => data.some((it) => it !== void 0 && fold(it).includes(fold(text))));
}

// src/reporters/playwright/spec-file.ts
var HELPERS = `announced appearance beside byAttribute caption choose clickable control controls dialog expect
  expectBriefly form holding icon inContent inOrder isSorted listed listedAsIs looking meets named near notAsserted
  numberFor offers phrase pick remember row rowCount rowHas scroll shown shownValue slide test tick top typeIn
  upload`.split(/\s+/);
var FIXTURES = ["page", "app", "data"];
function fileNameOf({ name }) {
  const safe = name.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60);
  return `${safe && safe === name ? safe : `${safe || "spec"}.${digest(name).slice(0, 6)}`}.spec.ts`;
}
function specFile(spec, checks, hasClock = false) {
  const tests = checks.map((check) => testOf(spec, check, hasClock)).join("\n\n");
  const used = namesIn(tests);
  return `import { ${HELPERS.filter((name) => used.has(name)).join(", ")} } from './support';

${tests}
`;
}
function testOf(spec, check, hasClock) {
  const title = literal(`${check.text} (${check.id})`);
  if (!check.recording) return `// It has no recording.
test.fixme(${title}, () => {});`;
  const user = check.user ?? spec.user;
  const lines = [
    ...!hasClock && movesClock(check.recording.steps) ? ["await page.clock.install();"] : [],
    `await app.open(${[spec.start ?? "", ...user === void 0 ? [] : [user]].map(literal).join(", ")});`,
    ...bodyOf(check, check.recording)
  ];
  const body = lines.map((line) => `  ${line}
`).join("");
  const used = namesIn(body);
  const fixtures = FIXTURES.filter((name) => used.has(name)).join(", ");
  return `test(${title}, ${check.alone ? "{ tag: '@alone' }, " : ""}async ({ ${fixtures} }) => {
${body}});`;
}

// src/reporters/playwright/support/app.ts?raw
var app_default = "import { setTimeout as sleep } from 'node:timers/promises';\nimport type { FullConfig, Locator, Page, Request } from '@playwright/test';\nimport { statusIs } from '../../../utils/matching/address.ts';\nimport { difference } from '../../../utils/matching/numbers.ts';\nimport { numberBy } from './controls';\nimport { Events, MARK } from './events';\nimport { asIs, listed, phrase, row, top } from './locators';\nimport { appearance } from './looks';\nimport { become } from './users';\n\nconst SETTLE_MS = 10_000;\nconst POLL_MS = 5;\n\n/** What a test needs of the app beyond `page`. */\nexport class App {\n  readonly events = new Events();\n\n  constructor(\n    private readonly page: Page,\n    private readonly config: FullConfig,\n  ) {}\n\n  open(path: string, user = 'nobody'): Promise<void> {\n    return become(this.page, user, path, { config: this.config, settled: () => this.settled() });\n  }\n\n  async switchUser(user: string): Promise<void> {\n    await this.loaded();\n    await become(this.page, user, this.page.url(), { config: this.config, settled: () => this.settled(), used: true });\n  }\n\n  /** Follows the app's own link where there is one, since a load would lose what a single-page app has in memory. */\n  async goto(path: string): Promise<void> {\n    await this.loaded();\n    const { href, origin } = new URL(path, this.page.url());\n    if (origin !== new URL(this.page.url()).origin) throw new Error(`\"${path}\" is outside the app.`);\n    this.events.list = [];\n    const link = this.page.locator(`a[href=${JSON.stringify(path)}]:not([target])`).filter({ visible: true });\n    if ((await link.count()) > 0) await link.first().click();\n    else await this.page.goto(href, { waitUntil: 'domcontentloaded' });\n    await this.loaded();\n  }\n\n  /**\n   * Waits for a save that is under way, which leaving the page would cancel, and for the scripts of a page that is\n   * loading, without which a click does nothing. If there is neither, it returns at once.\n   */\n  async loaded(): Promise<void> {\n    const isAwaited = (request: Request): boolean => request.isNavigationRequest() || request.method() !== 'GET';\n    await this.#answered(isAwaited, () => this.events.hasWritten);\n    this.events.hasWritten = false;\n    await this.page.waitForLoadState('domcontentloaded');\n  }\n\n  /** Waits for the answer to the last input. Without it, \"this is not shown\" would hold before the app has answered. */\n  async settled(): Promise<void> {\n    const end = Date.now() + SETTLE_MS;\n    let loads: number;\n    do {\n      loads = this.events.loads;\n      await this.page.waitForLoadState();\n      await this.#answered(() => true);\n    } while (loads !== this.events.loads && Date.now() < end);\n  }\n\n  /** Waits until no such request is under way, even after a frame in which the page can act on the last answer. */\n  async #answered(isAwaited: (request: Request) => boolean, needsFrame = (): boolean => true): Promise<void> {\n    const { pending } = this.events;\n    const end = Date.now() + SETTLE_MS;\n    const isBusy = (): boolean => Date.now() < end && [...pending].some(isAwaited);\n    do {\n      while (isBusy()) await sleep(POLL_MS);\n      if (needsFrame()) await this.page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});\n    } while (isBusy());\n    // A request that has outlasted the wait, such as a long poll, is not waited for again.\n    for (const request of pending) if (isAwaited(request)) pending.delete(request);\n  }\n\n  /** The texts of the events of these kinds since the last input that hold any of `texts`, if any are given. */\n  async saw(kinds: string | string[], ...texts: string[]): Promise<string[]> {\n    // The page's reports arrive before the answer to this.\n    await this.page.evaluate((type) => dispatchEvent(new Event(type)), MARK).catch(() => {});\n    const found = this.events.list.filter(\n      ({ kind, text }) => [kinds].flat().includes(kind) && phrase(...texts).test(text),\n    );\n    return found.map(({ text }) => text);\n  }\n\n  /** Whether any of the texts is shown, or was since the last input: in a toast, an alert or a validation bubble. */\n  async says(...texts: string[]): Promise<boolean> {\n    const pattern = asIs(...texts);\n    const visible = await top(this.page).getByText(pattern).filter({ visible: true }).count();\n    return visible > 0 || (await this.saw(['notice', 'dialog', 'validation'])).some((text) => pattern.test(text));\n  }\n\n  /** Whether the page was served with any of these statuses, such as \"404\" or \"2xx\". */\n  hasStatus(...statuses: string[]): boolean {\n    return statusIs(this.events.statuses.get(new URL(this.page.url()).pathname), statuses);\n  }\n\n  /** Answers the native dialog that a step opens. */\n  async answering(answer: Events['answer'], step: () => Promise<unknown>): Promise<void> {\n    this.events.answer = answer;\n    await step();\n    await this.settled();\n    this.events.answer = {};\n  }\n\n  /** Does a step unless its control is disabled or read-only, which counts as a refusal. Says whether it did. */\n  async tries(control: Locator, step: (control: Locator) => Promise<unknown>): Promise<boolean> {\n    const barred = await control.evaluate((element) => element.matches(':disabled, [aria-disabled=true], [readonly]'));\n    if (barred) this.events.list = [{ kind: 'validation', text: 'The control cannot be used.' }];\n    else await step(control);\n    return !barred;\n  }\n\n  /** Gives a function that says how far the number by a label has moved since the label was first seen. */\n  async follow(text: string, within?: string): Promise<() => Promise<number | undefined>> {\n    const label = listed(within === undefined ? this.page : row(this.page, within), text).first();\n    let first: number | undefined;\n    const note = async (): Promise<void> => {\n      first = await numberBy(label, text);\n    };\n    await this.settled();\n    if (await label.isVisible()) await note();\n    else await this.page.addLocatorHandler(label, note, { times: 1, noWaitAfter: true });\n    return async () => {\n      const now = await numberBy(label, text);\n      return first === undefined || now === undefined ? undefined : difference(first, now);\n    };\n  }\n\n  /** Steps that only remove the test's data, and so cannot fail it. */\n  async cleanUp(steps: () => Promise<void>): Promise<void> {\n    this.page.setDefaultTimeout(2000);\n    await steps().catch(() => {});\n  }\n\n  /** Differs after any response at all: a change, a request, a download or a scroll. */\n  async activity(): Promise<string> {\n    const scroll = await this.page.evaluate(() => scrollY);\n    return JSON.stringify([await appearance(top(this.page)), this.events.total, scroll]);\n  }\n}\n";

// src/reporters/playwright/support/controls.ts?raw
var controls_default = "// Steps whose Playwright call depends on how the app has built the control.\n// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts\nimport { expect, type Locator, type Page } from '@playwright/test';\nimport { numberBeside } from '../../../utils/matching/numbers.ts';\nimport { named, phrase, shown } from './locators';\n\nconst PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';\n\n/** Picks an option of a native or a custom select. */\nexport async function choose(select: Locator, option: string): Promise<void> {\n  const { tag, labels, isTyped } = await select.evaluate((element) => ({\n    tag: element.localName,\n    isTyped: element.matches('input:read-write'),\n    labels: [...element.querySelectorAll('option')].map(({ label }) => label),\n  }));\n  if (tag === 'select') {\n    const label = labels.find((it) => named(option).test(it)) ?? labels.find((it) => phrase(option).test(it));\n    await select.selectOption(label ?? option);\n    return;\n  }\n  await (isTyped ? select.fill(option) : select.click());\n  await select\n    .page()\n    .getByRole('option', { name: named(option) })\n    .click();\n}\n\n/** Unlike `check`, it leaves it to the test to say what must follow: the box may stay as it was, or leave the page. */\nexport async function tick(box: Locator, wanted = true): Promise<void> {\n  if ((await box.isChecked()) !== wanted) await box.click();\n}\n\nexport async function slide(slider: Locator, value: string): Promise<void> {\n  if (await slider.evaluate((element) => element.localName === 'input')) return slider.fill(value);\n  const distance = async (): Promise<number> => Number(value) - Number(await slider.getAttribute('aria-valuenow'));\n  for (let left = await distance(), before = Infinity; left !== 0 && Math.abs(left) < before; left = await distance()) {\n    before = Math.abs(left);\n    await slider.press(left > 0 ? 'ArrowRight' : 'ArrowLeft');\n  }\n}\n\n/** Gives the control a small made-up file of this name: an image or a text. No file is read. */\nexport async function upload(control: Locator, name: string): Promise<void> {\n  const file = /\\.(png|jpe?g|gif|webp)$/i.test(name)\n    ? { name, mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') }\n    : { name, mimeType: 'text/plain', buffer: Buffer.from('A sample file.\\n') };\n  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), control.click()]);\n  await chooser.setFiles(file);\n}\n\n/** What a field or a native or custom select shows. */\nexport function shownValue(control: Locator): Promise<string> {\n  return control.evaluate((element: HTMLElement) => {\n    if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(', ');\n    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;\n    return element.getAttribute('aria-valuenow') ?? element.innerText.trim();\n  });\n}\n\n/** The number that stands closest to a label. */\nexport async function numberBy(label: Locator, text: string): Promise<number | undefined> {\n  const { outward, locale } = await label.evaluate((element: HTMLElement) => {\n    const texts = [];\n    for (let at: HTMLElement | null = element; at && texts.length < 5; at = at.parentElement) texts.push(at.innerText);\n    return { outward: texts, locale: document.documentElement.lang || navigator.language };\n  });\n  return outward.map((it) => numberBeside(it, phrase(text), locale)).find((it) => it !== undefined) ?? undefined;\n}\n\n/** Scrolls the page and its lists to the top, to the bottom, or until they draw a text. */\nexport async function scroll(page: Page, to: string): Promise<void> {\n  const by = (screens: number): Promise<void> =>\n    page\n      .locator('*')\n      .evaluateAll((all, share) => all.forEach((it) => void it.scrollBy(0, it.clientHeight * share)), screens);\n  await by(to === 'bottom' ? 1e6 : -1e6);\n  if (to === 'top' || to === 'bottom') return;\n  const isDrawn = async (): Promise<unknown> => (await shown(page, to).first().isVisible()) || by(0.8);\n  await expect.poll(isDrawn, { intervals: [50], timeout: 30_000 }).toBe(true);\n}\n\n/** Replaces a field's content key by key. */\nexport async function typeIn(field: Locator, text: string): Promise<void> {\n  await field.selectText();\n  await field.pressSequentially(text);\n}\n";

// src/reporters/playwright/support/data.ts?raw
var data_default = "// Test data. Each placeholder is drawn once in a test, and anew in the next, so tests can share a server.\nimport { Days } from '../../../utils/matching/days.ts';\nimport { Placeholders } from '../../../utils/matching/placeholders.ts';\nimport { settings } from './settings';\n\nexport interface Data {\n  /** Fills in `{{unique}}`, `{{digits8}}`, `{{chars81}}`, `{{date+3}}`, `{{freeDate}}` and `{{secret:NAME}}`. */\n  (template: string): string;\n  /** For `{{date-2=2030-01-13}}`, a date that the app showed: it is fixed or moves with the calendar, as the page says. */\n  asShown(template: string): Promise<string>;\n}\n\n/** `today` is `YYYY-MM-DD` on the page's clock. `pageText` reads what the page holds now. */\nexport function createData(today: string, pageText: () => Promise<string>): Data {\n  let seen = '';\n  const words = new Placeholders(secret);\n  const days = new Days(\n    today,\n    () => words.mask(seen),\n    () => settings.locale,\n  );\n  const fill = (template: string): string => words.fill(days.fill(template));\n  async function asShown(template: string): Promise<string> {\n    seen += await pageText();\n    return fill(template);\n  }\n  return Object.assign(fill, { asShown });\n}\n\nexport const withSecrets = (template: string): string => new Placeholders(secret).fill(template);\n\nfunction secret(name: string): string {\n  // A recording must not be able to type just any variable into a page.\n  const value = settings.secrets.includes(name) ? process.env[name] : undefined;\n  if (!value)\n    throw new Error(`The secret ${name} has no value. List it in settings.ts, and set it in the environment.`);\n  return value;\n}\n";

// src/reporters/playwright/support/engines.ts?raw
var engines_default = "// Selector engines for what CSS cannot say. As parts of locators, they are retried like any other selector.\nimport type { Selectors } from '@playwright/test';\nimport { findModal } from './modal';\nimport { createReader, type Line, type Reader } from './reader';\n\nexport const NOTICE = ':is([role=alert], [role=status], [data-sonner-toast], [data-swipe-direction])';\nconst NAMES = ['top', 'dialog', 'row', 'near', 'beside', 'clickable', 'listed', 'attribute'] as const;\n\ntype Name = (typeof NAMES)[number];\ntype Query = (root: Element, ...patterns: RegExp[]) => Element[];\n\n/** A selector for one of the engines. */\nexport const engine = (name: Name, ...patterns: RegExp[]): string =>\n  `specgate-${name}=${JSON.stringify(patterns.map(({ source }) => source))}`;\n\n/** Must be called before a page is opened. */\nexport async function registerEngines(selectors: Selectors): Promise<void> {\n  const queries = `(${createQueries})((${createReader})(${JSON.stringify(NOTICE)}), ${findModal}, ${JSON.stringify(NOTICE)})`;\n  for (const name of NAMES) {\n    const content = `{\n      queryAll(scope, body) {\n        const root = scope instanceof Document ? scope.body : scope;\n        return root ? ${queries}.${name}(root, ...JSON.parse(body).map((source) => new RegExp(source, 'i'))) : [];\n      },\n      query(scope, body) { return this.queryAll(scope, body)[0]; },\n    }`;\n    await selectors.register(`specgate-${name}`, { content });\n  }\n}\n\n/** Runs in the page, as source text, so it may use nothing from outside its body. */\nfunction createQueries(reader: Reader, modal: typeof findModal, notice: string): Record<Name, Query> {\n  const { lines, ownLines, outward, isClickable, isRow, isRecord } = reader;\n  const HEADING = 'h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]';\n  const GROUP = `form, fieldset, dialog, nav, aside, header, footer, ul, ol, table, section:has(${HEADING}), [role=form],\n    [role$=dialog], [role=region], [role=group], [role=navigation], [role=tabpanel], [role=list], [role=menu], ${notice}`;\n\n  const isHeading = ({ element }: Line): boolean => element.closest(HEADING) !== null;\n  const isContent = ({ kind, text }: Line): boolean => (kind === 'text' || kind === 'link') && /[\\p{L}\\d]/u.test(text);\n  const says = (some: Line[], text: RegExp): boolean => some.some((line) => text.test(line.text));\n  const isGroup = (element: Element): boolean => element.matches(GROUP) || isRecord(element);\n  const siblingsOf = (element: Element): Element[] => [...(element.parentElement?.children ?? [])];\n  const innermost = (all: Element[]): Element[] => {\n    const outer = new Set(all.flatMap((it) => outward(it).slice(1)));\n    return [...new Set(all)].filter((it) => !outer.has(it));\n  };\n  const indexIn = (some: Line[], control: Element): number =>\n    some.findIndex(({ element, kind }) => control.contains(element) || (kind !== 'text' && element.contains(control)));\n\n  function titleOf(record: Element): Line[] {\n    const content = ownLines(record).filter(isContent);\n    return (content.some(isHeading) ? content.filter(isHeading) : content).slice(0, 1);\n  }\n\n  /** A row's actions may be list items that repeat its title, as \"Edit Milk\" does, and its title may stand in a box. */\n  function wholeRow(record: Element, text: RegExp, exact: RegExp): Element {\n    const outer = outward(record).slice(1).find(isRecord);\n    if (!outer) return record;\n    const isAction = ownLines(record).every((line) => line.kind !== 'text' && !exact.test(line.text));\n    return (isAction && says(ownLines(outer), text)) || (!isRow(record) && isRow(outer)) ? outer : record;\n  }\n\n  /** The largest parts of an element that hold no row. */\n  function withoutRows(element: Element): Element[] {\n    if (isRow(element)) return [];\n    return ownLines(element).length === lines(element).length ? [element] : [...element.children].flatMap(withoutRows);\n  }\n\n  /** A heading and what follows it, up to the next heading of its level or a higher one. */\n  function underHeading(heading: Element): Element[] {\n    const level = Number(heading.localName[1]);\n    const peers = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].slice(0, level).join();\n    // A heading often shares a bar with a few buttons.\n    const isBar = (it: Element): boolean =>\n      lines(it).every((line) => heading.contains(line.element) || !isContent(line));\n    const start = outward(heading).findLast((it) => isBar(it) && !it.matches('html, body')) ?? heading;\n    const following = siblingsOf(start).slice(siblingsOf(start).indexOf(start) + 1);\n    const end = following.findIndex((it) => it.matches(peers) || it.querySelector(peers));\n    return [start, ...(end < 0 ? following : following.slice(0, end))];\n  }\n\n  function rowsIn(root: Element, text: RegExp, exact: RegExp): Element[] {\n    const found = lines(root).filter((line) => text.test(line.text) && !line.element.closest(notice));\n    const around = (test: (element: Element) => boolean): Element[] =>\n      innermost(found.flatMap(({ element }) => outward(element).find((at) => at === root || test(at)) ?? []));\n    const inRecords = found.flatMap(({ element }) => outward(element).find(isRecord) ?? []);\n    const records = [...new Set(innermost(inRecords).map((it) => wholeRow(it, text, exact)))];\n    const sections = (): Element[] =>\n      around((it) => it.matches(`${GROUP}, main, [role=main]`)).filter((it) => it !== document.body);\n    const headings = found.flatMap(({ element }) => element.closest('h1, h2, h3, h4, h5, h6') ?? []);\n    const sharesSection = (heading: Element): boolean =>\n      (heading.closest(`${GROUP}, main, body`)?.querySelectorAll(heading.localName).length ?? 0) > 1;\n    if (records.length === 0 && headings.some(sharesSection)) return headings.flatMap(underHeading);\n    const matches = records.length > 0 ? records : sections();\n    const isExact = (element: Element): boolean => says(lines(element), exact);\n    // In one list, the row \"Milk\" is meant, and not the row \"Oat milk\" beside it.\n    const listsWithExact = new Set(matches.filter(isExact).map((it) => it.parentElement));\n    return matches.flatMap((it) => {\n      if (isExact(it)) return [it];\n      if (listsWithExact.has(it.parentElement)) return [];\n      // The rows of a section that merely mentions the text are about other things.\n      const titles = isRecord(it) ? titleOf(it) : ownLines(it).filter(isHeading);\n      return isRow(it) || says(titles, text) ? [it] : withoutRows(it);\n    });\n  }\n\n  /** The heading that a control comes under, and the text between that or its last namesake and the control. */\n  function linesBefore(control: Element): Line[] {\n    const all = lines(document.body);\n    const index = indexIn(all, control);\n    const before = all.slice(0, Math.max(index, 0));\n    const heading = before.findLastIndex(isHeading);\n    const namesake = before.findLastIndex(({ kind, text }) => kind === all[index]?.kind && text === all[index].text);\n    const isInOtherRow = ({ element }: Line): boolean =>\n      outward(element).some((at) => !at.contains(control) && isRow(at));\n    return before.filter((line, at) => (at === heading || at > Math.max(heading, namesake)) && !isInOtherRow(line));\n  }\n\n  function isNear(control: Element, [title, ...others]: RegExp[]): boolean {\n    const groups = outward(control).filter(isGroup);\n    const isAround = (text: RegExp): boolean =>\n      groups.some((group) => says(ownLines(group), text)) || says(linesBefore(control), text);\n    // A list item that holds only the control is not the control's row.\n    const row = groups.find((it) => isRow(it) && ownLines(it).length > 1 && ownLines(it).some(isContent));\n    if (!title || !(row ? says(ownLines(row), title) : isAround(title))) return false;\n    // A row that has the title beats one that only mentions it.\n    const hasTitle = (it: Element): boolean => isRow(it) && says(titleOf(it), title);\n    return (!row || hasTitle(row) || !siblingsOf(row).some(hasTitle)) && others.every(isAround);\n  }\n\n  /** The text before a field or after a checkbox, or else the header of its column. */\n  function labelsOf(field: Element): Line[] {\n    const cell = field.closest('td');\n    if (cell && lines(cell).length === 1) {\n      const header = cell.closest('table')?.querySelector('tr:has(th)')?.children[cell.cellIndex];\n      if (header) return lines(header);\n    }\n    const isToggle = field.matches('[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]');\n    // A slider often shows its value between its label and itself.\n    const offsets = isToggle ? [1, -1] : field.matches('[type=range], [role=slider]') ? [-2, -1] : [-1];\n    for (const wrapper of outward(field).slice(1)) {\n      const all = lines(wrapper).filter(({ text, kind, element }) => text || kind === 'field' || element === field);\n      const index = indexIn(all, field);\n      const beside = offsets.flatMap((offset) => all[index + offset] ?? []);\n      const texts = beside.filter(({ kind, text }) => kind === 'text' && /\\p{L}/u.test(text));\n      if (index < 0 || texts.length > 0 || (beside.length > 0 && !isToggle)) return index < 0 ? [] : texts.slice(0, 1);\n    }\n    return [];\n  }\n\n  function captionOf(element: Element): string {\n    const shown = lines(element).map(({ text }) => text);\n    return element.getAttribute('aria-label') ?? shown.join(' ').trim();\n  }\n\n  return {\n    top: (root) => [modal() ?? root],\n    dialog(root) {\n      const open = modal();\n      return open ? [open] : [...root.querySelectorAll('dialog, [role$=dialog]')];\n    },\n    row(root, text = /$^/, exact = text) {\n      const layers = root === document.body ? [modal() ?? [], root].flat() : [root];\n      return layers.map((layer) => rowsIn(layer, text, exact)).find(({ length }) => length > 0) ?? [];\n    },\n    listed: (element) => (element.closest(notice) ? [] : [element]),\n    attribute(control, value = /$^/) {\n      const names = ['title', 'data-tooltip', 'name', 'data-testid', 'data-action', 'id'];\n      return names.some((name) => value.test(control.getAttribute(name) ?? '')) ? [control] : [];\n    },\n    near: (control, ...texts) => (isNear(control, texts) ? [control] : []),\n    beside: (field, label = /$^/) => (says(labelsOf(field), label) ? [field] : []),\n    clickable(root, name = /$^/) {\n      // A wrapper that does nothing but hold a control is that control.\n      const isWrapper = (it: Element): boolean =>\n        lines(it).length === 1 && lines(it).every(({ element, kind }) => element !== it && kind !== 'text');\n      return [...root.querySelectorAll('*')].filter(\n        (it) => it.checkVisibility() && isClickable(it) && !isWrapper(it) && name.test(captionOf(it)),\n      );\n    },\n  };\n}\n";

// src/reporters/playwright/support/events.ts?raw
var events_default = "// What comes and goes: toasts, native dialogs and validation, tabs, downloads and errors.\nimport type { BrowserContext, Request } from '@playwright/test';\nimport { NOTICE } from './engines';\nimport { findModal } from './modal';\n\nexport const MARK = 'test-event:';\n\n/** Keeps what has happened since the user's last input. */\nexport class Events {\n  list: { kind: string; text: string }[] = [];\n  /** How to answer the next native dialog. Otherwise it is accepted. */\n  answer: { dismiss?: boolean; text?: string } = {};\n  /** The requests that the last input or load may have caused, and that are under way. */\n  readonly pending = new Set<Request>();\n  /** The status of each document, by its path. */\n  readonly statuses = new Map<string, number>();\n  /** Whether a request that writes has been made, whose answer may still send the page elsewhere. */\n  hasWritten = false;\n  /** Counts the times that a page or a frame has changed its address. */\n  loads = 0;\n  /** Counts every request and event. */\n  total = 0;\n\n  add(kind: string, text: string): void {\n    this.list.push({ kind, text });\n    this.total++;\n  }\n\n  #input(): void {\n    this.list = [];\n    // A read that was open before the input, such as a long poll, is no answer to it.\n    for (const request of this.pending) if (request.method() === 'GET') this.pending.delete(request);\n  }\n\n  async watch(context: BrowserContext): Promise<void> {\n    context.on('console', (message) => {\n      const text = message.text();\n      const [, kind, said = ''] = text.startsWith(MARK) ? (/:(\\w+) (.*)/s.exec(text) ?? []) : [];\n      if (kind === 'input') this.#input();\n      else if (kind) this.add(kind, said);\n      else if (message.type() === 'error' && !text.startsWith('Failed to load resource')) this.add('console', text);\n    });\n    context.on('dialog', (dialog) => {\n      this.add('dialog', `${dialog.type()}: ${dialog.message()}`);\n      const { dismiss, text = dialog.defaultValue() } = this.answer;\n      (dismiss ? dialog.dismiss() : dialog.accept(text)).catch(() => {});\n    });\n    context.on('weberror', (thrown) => this.add('crash', String(thrown.error())));\n    context.on('request', (request) => {\n      this.total++;\n      if (request.isNavigationRequest()) this.pending.clear();\n      if (!['fetch', 'xhr', 'document'].includes(request.resourceType())) return;\n      this.pending.add(request);\n      this.hasWritten = request.isNavigationRequest() ? false : this.hasWritten || request.method() !== 'GET';\n    });\n    context.on('requestfinished', (request) => this.pending.delete(request));\n    context.on('requestfailed', (request) => this.pending.delete(request));\n    context.on('response', (response) => {\n      if (response.request().isNavigationRequest())\n        this.statuses.set(new URL(response.url()).pathname, response.status());\n      if (response.status() >= 400) this.add('request', `${response.status()} ${response.url()}`);\n    });\n    for (const page of context.pages()) {\n      page.on('framenavigated', () => this.loads++);\n      page.on('download', (download) => this.add('download', download.suggestedFilename()));\n      page.on('popup', (tab) => this.add('tab', tab.url()));\n    }\n    await context.addInitScript(`(${reportFromPage})(${JSON.stringify({ mark: MARK, notice: NOTICE })}, ${findModal})`);\n  }\n}\n\nfunction reportFromPage({ mark, notice }: { mark: string; notice: string }, modal: typeof findModal): void {\n  const log = console.debug;\n  const report = (kind: string, text = ''): void => log(`${mark}${kind} ${text}`);\n  for (const type of ['pointerdown', 'keydown', 'beforeinput']) addEventListener(type, () => report('input'), true);\n  // A dialog with no role may open by a style alone, which no observer would see. So `App.saw` asks.\n  let modalBefore: Element | undefined;\n  const noteModal = (): void => {\n    modalBefore = modal();\n  };\n  for (const type of ['pointerdown', 'keydown']) addEventListener(type, noteModal, true);\n  addEventListener(mark, () => {\n    const now = modal();\n    if (now && now !== modalBefore) report('dialog', now.textContent ?? '');\n    modalBefore = now;\n  });\n  // Playwright sets selects and dates by script.\n  addEventListener('input', ({ isTrusted }) => isTrusted || report('input'), true);\n  addEventListener(\n    'invalid',\n    ({ target }) => report('validation', (target as HTMLInputElement).validationMessage),\n    true,\n  );\n  addEventListener('copy', () => report('clipboard', String(getSelection())), true);\n  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => report('clipboard', text);\n\n  const open = new WeakSet<Element>();\n  new MutationObserver((changes) => {\n    const touched = changes.flatMap(({ target, addedNodes }) => [\n      (target instanceof Element ? target : target.parentElement)?.closest(notice),\n      ...[...addedNodes].flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll(notice)] : [])),\n    ]);\n    for (const element of new Set(touched)) {\n      const text = element?.matches(notice) && element.checkVisibility() && element.textContent?.trim();\n      // A live region that is hidden from sight repeats a toast later, when it is no news.\n      if (text && element?.clientWidth !== 1) report('notice', text);\n    }\n    for (const dialog of document.querySelectorAll('dialog, [role$=dialog]')) {\n      if (!dialog.checkVisibility()) open.delete(dialog);\n      else if (!open.has(dialog) && open.add(dialog)) report('dialog', dialog.textContent ?? '');\n    }\n  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['open', 'hidden'] });\n}\n";

// src/reporters/playwright/support/figures.ts?raw
var figures_default = "// Reads numbers and messages, and remembers numbers from one step to a later one.\nimport type { Locator, Page } from '@playwright/test';\nimport { toneOf } from '../../../utils/matching/messages.ts';\nimport { difference } from '../../../utils/matching/numbers.ts';\nimport { starsIn } from '../../../utils/matching/sorting.ts';\nimport type { App } from './app';\nimport { numberBy } from './controls';\nimport { NOTICE } from './engines';\nimport { listed, named } from './locators';\n\ntype Read = () => Promise<number | undefined>;\n\nconst GAUGES = new Map([\n  ['progress bar', 'progress, meter, [role=progressbar], [role=meter]'],\n  ['slider', 'input[type=range], [role=slider]'],\n]);\n\n/** The number beside a label, or the value of a progress bar, a slider or a row of stars. */\nexport async function numberFor(scope: Locator, label: string): Promise<number | undefined> {\n  const kind = label.toLowerCase();\n  const byName = scope.getByLabel(named(label)).and(scope.locator([...GAUGES.values()].join()));\n  const selector = GAUGES.get(kind);\n  const gauges = await (selector ? scope.locator(selector) : byName).evaluateAll(gaugeValues);\n  const values = new Set(kind === 'stars' ? await starsOf(scope) : gauges);\n  if (values.size > 0) return values.size === 1 ? [...values][0] : undefined;\n  const text = listed(scope, label).first();\n  return (await text.isVisible()) ? numberBy(text, label) : undefined;\n}\n\nfunction gaugeValues(gauges: Element[]): number[] {\n  return gauges.map((gauge) => {\n    const read = (name: string): string | null => gauge.getAttribute(`aria-value${name}`);\n    const native = gauge as HTMLMeterElement;\n    const value = Number(read('now') ?? native.value);\n    if (gauge.matches('input, [role=slider]')) return value;\n    const [min, max] = [Number(read('min') ?? native.min ?? 0), Number(read('max') ?? native.max ?? 100)];\n    const shift = /translateX\\((-?[\\d.]+)%/.exec(gauge.firstElementChild?.getAttribute('style') ?? '')?.[1];\n    return Math.round(Number.isNaN(value) ? 100 + Number(shift) : ((value - min) / (max - min)) * 100);\n  });\n}\n\nasync function starsOf(scope: Locator): Promise<number[]> {\n  const labels = await scope.locator('*').evaluateAll((all) =>\n    all.map((element) => {\n      const fills = [...element.querySelectorAll(':scope > svg[class*=star i]')].map((it) => getComputedStyle(it).fill);\n      const filled = fills.filter((fill) => fill === fills[0] && fill !== 'none' && fill !== 'rgba(0, 0, 0, 0)');\n      if (fills.length > 2) return `${filled.length} stars`;\n      return element.getAttribute('aria-label') ?? (element.childElementCount === 0 ? (element.textContent ?? '') : '');\n    }),\n  );\n  return labels.flatMap((label) => starsIn(label) ?? []);\n}\n\nconst memories = new WeakMap<Page, Map<string, number>>();\n\n/** Keeps a number under a name. With `first`, one that is kept already stays. */\nexport async function remember(page: Page, name: string, read: Read, { first = false } = {}): Promise<void> {\n  const memory = memories.get(page) ?? new Map<string, number>();\n  memories.set(page, memory);\n  const value = first && memory.has(name) ? undefined : await read();\n  if (value !== undefined) memory.set(name, value);\n}\n\n/** Whether a number meets all of the conditions. Nothing when it, or the one to compare it with, is missing. */\nexport function meets(\n  page: Page,\n  value: number | undefined,\n  wanted: { n?: number; min?: number; max?: number; equals?: string; plus?: number },\n): boolean | undefined {\n  const { n = value, min = -Infinity, max = Infinity, equals, plus = 0 } = wanted;\n  const base = equals === undefined ? value : memories.get(page)?.get(equals);\n  if (value === undefined || base === undefined) return undefined;\n  return value === n && value >= min && value <= max && difference(base, value) === difference(0, plus);\n}\n\n/** Whether the last input brought a message of this tone. Nothing when there is one whose tone cannot be told. */\nexport async function announced(\n  app: App,\n  page: Page,\n  tone: 'success' | 'error',\n  ...texts: string[]\n): Promise<boolean | undefined> {\n  const drawn = async (text: string): Promise<typeof tone | undefined> => {\n    const has = (marks: string): Promise<number> =>\n      page.locator(`${NOTICE}:is(${marks})`).filter({ hasText: text }).count();\n    if (await has('[data-type=error], .destructive, [class*=error], [class*=danger]')) return 'error';\n    return (await has('[data-type=success], [class*=success]')) ? 'success' : undefined;\n  };\n  const tonesOf = async (...wanted: string[]): Promise<(string | undefined)[]> => [\n    ...(await app.saw('validation', ...wanted)).map(() => 'error'),\n    ...(await Promise.all((await app.saw('notice', ...wanted)).map(async (it) => toneOf(it, await drawn(it))))),\n    ...(await app.saw('dialog', ...wanted)).filter((it) => it.startsWith('alert: ')).map((it) => toneOf(it)),\n  ];\n  const tones = await tonesOf(...texts);\n  if (tones.includes(tone)) return tone === 'error' || !(await tonesOf()).includes('error');\n  return tones.includes(undefined) ? undefined : false;\n}\n";

// src/reporters/playwright/support/index.ts?raw
var support_default = "// Playwright's `test` with two more fixtures, `app` and `data`, and the helpers that the tests import.\n// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts\nimport { test as base, expect } from '@playwright/test';\nimport { App } from './app';\nimport { createData, type Data } from './data';\nimport { registerEngines } from './engines';\nimport reset, { headers } from './reset';\nimport { settings } from './settings';\nimport { forgetLogins } from './users';\n\nexport * from './controls';\nexport * from './figures';\nexport * from './lists';\nexport * from './locators';\nexport * from './looks';\nexport { expect };\n\n/** For a known failure, which is not worth the whole wait. */\nexport const expectBriefly = expect.configure({ timeout: 500 });\n\nexport const test = base.extend<{ app: App; data: Data }, { engines: undefined }>({\n  engines: [\n    async ({ playwright }, use) => {\n      await registerEngines(playwright.selectors);\n      await use(undefined);\n    },\n    { scope: 'worker', auto: true },\n  ],\n\n  async app({ page, context, baseURL }, use, { project, config }) {\n    if (project.name === 'alone') {\n      forgetLogins();\n      await reset(config);\n    }\n    if (Object.keys(settings.headers).length > 0) {\n      await context.route(\n        ({ origin }) => origin === new URL(baseURL ?? '').origin,\n        // Not `continue`, which would take the headers along when a redirect leaves the origin.\n        async (route, request) => {\n          const all = { ...(await request.allHeaders()), ...headers() };\n          // A stream never ends, so it cannot be fetched first.\n          if (request.resourceType() === 'eventsource') return route.continue({ headers: all });\n          await route.fulfill({ response: await route.fetch({ headers: all, maxRedirects: 0 }) });\n        },\n      );\n    }\n    // The page reads the time, since it is a local one in the page's zone.\n    if (settings.clock) {\n      await context.clock.install({ time: await page.evaluate((time) => new Date(time).getTime(), settings.clock) });\n    }\n    const app = new App(page, config);\n    await app.events.watch(context);\n    await use(app);\n    await context.unrouteAll({ behavior: 'ignoreErrors' });\n  },\n\n  async data({ page, timezoneId }, use) {\n    const today = settings.clock?.slice(0, 10) ?? new Date().toLocaleDateString('sv-SE', { timeZone: timezoneId });\n    const pageText = (): Promise<string> =>\n      page.evaluate(() =>\n        [document.body.innerText, ...[...document.querySelectorAll('input')].map((it) => it.value)].join(),\n      );\n    await use(createData(today, pageText));\n  },\n});\n\n/** Notes on the test something that was recorded, and that only Specgate can evaluate. */\nexport function notAsserted(description: string): void {\n  test.info().annotations.push({ type: 'not asserted', description });\n}\n";

// src/reporters/playwright/support/lists.ts?raw
var lists_default = "// Reads lists, tables and options, for assertions that no locator can make.\n// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts\nimport type { Locator, Page } from '@playwright/test';\nimport { saysEmpty } from '../../../utils/matching/messages.ts';\nimport { numberBeside } from '../../../utils/matching/numbers.ts';\nimport { compareOptions } from '../../../utils/matching/options.ts';\nimport { checkOrder, isAmount, starsIn, timeIn } from '../../../utils/matching/sorting.ts';\nimport { named, phrase } from './locators';\nimport { settings } from './settings';\n\ninterface List {\n  /** The markup of the list and of its rows, by which it is known once it has one row or none. */\n  shape: string;\n  title: string;\n  columns: string[];\n  rows: { lines: string[]; cells: string[]; title: string }[];\n}\n\n/** The list that each name last meant, by the page's path and that name. */\nconst known = new WeakMap<Page, Map<string, List>>();\n\n/** The list that has this heading, label, column or row, or else the page's main list. Nothing when that is in doubt. */\nasync function listOf(page: Page, name?: string): Promise<List | undefined> {\n  const memory = known.get(page) ?? new Map<string, List>();\n  known.set(page, memory);\n  const key = `${new URL(page.url()).pathname} ${name}`;\n  const last = memory.get(key);\n  const { lists, lines } = await page.evaluate(readLists, last?.shape);\n  const has = (text: string): boolean => name === undefined || phrase(name).test(text);\n  const bare = (title: string): string => title.replace(/\\d/g, '');\n  const tests: ((list: List) => boolean)[] = last\n    ? [({ shape, title }) => shape === last.shape && (name === undefined || bare(title) === bare(last.title))]\n    : [({ title, columns }) => [title, ...columns].some(has), ({ rows }) => rows.some((row) => row.lines.some(has))];\n  const size = ({ rows }: List): number => rows.flatMap((row) => row.lines).join('').length;\n  const [list, rival] = (tests.map((test) => lists.filter(test)).find(({ length }) => length > 0) ?? [])\n    .map((it) => ({ ...it, rows: it.rows.filter((row) => row.lines.length > 3 || !saysEmpty(row.lines[0] ?? '')) }))\n    .sort((a, b) => size(b) - size(a));\n  if (!list) return last || lines.some(saysEmpty) ? { shape: '', title: '', columns: [], rows: [] } : undefined;\n  if (rival && (rival.shape === list.shape || size(rival) * 2 > size(list))) return undefined;\n  memory.set(key, list);\n  return list;\n}\n\nfunction readLists(knownShape: string | undefined): { lists: List[]; lines: string[] } {\n  const textOf = (element: Element | null | undefined): string => (element as HTMLElement)?.innerText?.trim() ?? '';\n  const linesOf = (element: Element): string[] =>\n    textOf(element)\n      .split(/\\s*[\\n\\t]\\s*/)\n      .filter(Boolean);\n  const markOf = (element: Element): string => `${element.localName}.${element.classList[0] ?? ''}`;\n  const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';\n  const headings = [...document.querySelectorAll(HEADING)].filter((it) => it.checkVisibility());\n  const boxes = [...document.body.querySelectorAll('*')].filter(\n    (box) => !box.closest('nav, header, footer, aside, thead, tfoot, tr, [role=row]') && box.checkVisibility(),\n  );\n  const found = boxes.flatMap((box) => {\n    const table =\n      box.matches('tbody, [role=rowgroup], [role=table], [role=grid]') &&\n      box.closest('table, [role=table], [role=grid]');\n    const columns = table\n      ? [...table.querySelectorAll('thead th, tr:not(:has(td)) > th, [role=columnheader]')].map(textOf)\n      : [];\n    const children = [...box.children].filter((it) => it.checkVisibility() && textOf(it) !== '');\n    const isRow = (it: Element): boolean =>\n      table\n        ? it.querySelectorAll(':scope > :is(td, th[scope=row], [role$=cell])').length >=\n          Math.min(2, columns.length || 1)\n        : it.matches('li, article, [role=listitem]') ||\n          (linesOf(it).length > 1 && !it.matches('form, section, table, ul, ol') && !it.querySelector('form, table'));\n    const candidates = children.filter(isRow);\n    const shapeOf = (it?: Element): string => `${box.localName} ${box.className} ${table ? columns : it && markOf(it)}`;\n    const isRepeated = (it: Element): boolean =>\n      candidates.some((other) => other !== it && markOf(other) === markOf(it));\n    const rows = candidates.filter(\n      (it) => table || it.matches('li, [role=listitem]') || isRepeated(it) || shapeOf(it) === knownShape,\n    );\n    const isTile = (it: Element): boolean =>\n      it.matches('div:not(:has(a, button, input))') && linesOf(it).length < 5 && /^\\d[\\d.,]*%?$/m.test(textOf(it));\n    if (!table && rows.every(isTile)) return [];\n    const before = headings.filter(\n      (it) => it.compareDocumentPosition(rows[0] ?? box) & Node.DOCUMENT_POSITION_FOLLOWING,\n    );\n    const label = (table || box).getAttribute('aria-label') ?? (table ? textOf(table.querySelector('caption')) : '');\n    return [{ rows, columns, shape: shapeOf(rows[0]), title: label || textOf(before.at(-1)) }];\n  });\n  // Of two lists within each other, the inner one counts if it is most of the outer one, as the cards of a board are.\n  const size = (rows: Element[]): number => rows.map(textOf).join('').length;\n  const isWithin = (inner: Element[], outer: Element[]): boolean =>\n    inner !== outer && outer.some((row) => row.contains(inner[0] ?? null));\n  const records = found.filter(({ rows }) => {\n    const inner = found.filter(\n      (other) => isWithin(other.rows, rows) && other.rows.every((it) => linesOf(it).length > 1),\n    );\n    return size(inner.flatMap((it) => it.rows)) <= size(rows) * 0.6 || !rows.every((it) => it.querySelector(HEADING));\n  });\n  const lists = records\n    .filter(({ rows }) => !records.some((outer) => isWithin(rows, outer.rows)))\n    .map((list) => ({\n      ...list,\n      rows: list.rows.map((row) => ({\n        lines: linesOf(row),\n        cells: [...row.children].map(textOf),\n        title: textOf(row.querySelector(HEADING)) || (linesOf(row)[0] ?? ''),\n      })),\n    }));\n  return { lists, lines: linesOf(document.body) };\n}\n\n/** How many rows the list has, or how many of them hold a text. */\nexport async function rowCount(page: Page, list?: string, text?: string): Promise<number | undefined> {\n  const rows = (await listOf(page, list))?.rows;\n  return rows?.filter(({ lines }) => text === undefined || phrase(text).test(lines.join('\\n'))).length;\n}\n\n/** Whether a row holds any of the texts. 1 is the first row, and -1 the last. Nothing when there is no such row. */\nexport async function rowHas(\n  page: Page,\n  list: string | undefined,\n  position: number,\n  ...texts: string[]\n): Promise<boolean | undefined> {\n  const row = (await listOf(page, list))?.rows.at(position > 0 ? position - 1 : position);\n  return row && phrase(...texts).test(row.lines.join('\\n'));\n}\n\n/** Whether the rows are sorted by a column or a label. Nothing unless two of them differ in it. */\nexport async function isSorted(\n  page: Page,\n  list: string | undefined,\n  key: string,\n  direction: 'ascending' | 'descending',\n): Promise<boolean | undefined> {\n  const { rows = [], columns = [] } = (await listOf(page, list)) ?? {};\n  const reader = { locale: settings.locale, now: new Date(await page.evaluate(() => Date.now())) };\n  const exact = columns.findIndex((title) => named(key).test(title));\n  const column = exact >= 0 ? exact : columns.findIndex((title) => phrase(key).test(title));\n  const values = rows.map(({ lines, cells, title }) => {\n    if (column >= 0) return cells[column];\n    const dates = lines.filter((line) => timeIn(line, reader) !== undefined);\n    if (/^(?:title|name)$/i.test(key)) return title;\n    if (/^price$/i.test(key)) return lines.find(isAmount);\n    if (/^date$/i.test(key)) return dates[0];\n    if (/^(?:stars|rating)$/i.test(key)) return lines.map(starsIn).find((it) => it !== undefined);\n    return dates.find((line) => phrase(key).test(line)) ?? numberBeside(lines.join('\\n'), phrase(key), reader.locale);\n  });\n  const texts = values.map((value) => String(value ?? ''));\n  return checkOrder(texts, direction === 'descending', reader).sorted;\n}\n\n/** Whether a select, or else the open list, offers all of the names, only those, or any. Nothing when it has no options. */\nexport async function offers(\n  scope: Locator,\n  how: 'all' | 'only' | 'any',\n  ...names: string[]\n): Promise<boolean | undefined> {\n  const open = scope.page().locator('[role=option], [role^=menuitem]').filter({ visible: true });\n  const isSelect = await scope.first().evaluate((element) => element.localName === 'select');\n  const own = scope.locator('option:not([hidden]), input[type=radio], [role=radio], [role=tab]');\n  const options = await (isSelect || (await open.count()) === 0 ? own : open).evaluateAll((all) =>\n    all\n      .filter((it) => !it.matches(':disabled, [aria-disabled=true]'))\n      .map((it) => ((it as HTMLInputElement).labels?.[0] ?? it).textContent?.trim() ?? ''),\n  );\n  if (options.length === 0) return undefined;\n  const { missing, others } = compareOptions(options, names);\n  return how === 'any' ? missing.length < names.length : missing.length + (how === 'only' ? others.length : 0) === 0;\n}\n";

// src/reporters/playwright/support/locators.ts?raw
var locators_default = "// Locators for what a person sees. Text is compared without regard to case or spacing.\nimport type { Locator, Page } from '@playwright/test';\nimport { addressHas } from '../../../utils/matching/address.ts';\nimport { anyPhrase, controlName, isLabel, loosely, phrasesInOrder } from '../../../utils/matching/phrases.ts';\nimport { engine } from './engines';\nimport { settings } from './settings';\n\ntype Scope = Page | Locator;\ntype Role = Parameters<Page['getByRole']>[0];\n\nconst LANDMARK = 'nav, header, footer, aside, form, dialog, [role=navigation], [role$=dialog]';\nconst CONTROLS = 'button link textbox searchbox spinbutton combobox checkbox radio switch slider tab menuitem option';\nconst UNLABELLED = ':is(input, select, textarea):not([aria-label], [aria-labelledby], [type=submit], label *)';\nconst LETTER = '[a-z\\\\u00c0-\\\\u00d6\\\\u00d8-\\\\u00f6\\\\u00f8-\\\\u1fff\\\\u3040-\\\\ud7ff]';\n\nconst NOTE = '[(\uFF08\\\\[](?:\\\\d[\\\\d,.]*[k+]?|required|optional|\u5FC5\u586B|\u9009\u586B|\u53EF\u9009)[)\uFF09\\\\]]';\nconst MARKS = `(?:[\\\\s*\uFF0A:\uFF1A]|${NOTE})*`;\nconst COUNT = '\\\\d[\\\\d,.]*[k+]?';\n\nexport const phrase = (...texts: string[]): RegExp => anyPhrase(texts, settings);\nexport const inOrder = (...texts: string[]): RegExp => phrasesInOrder(texts, settings);\n\nconst withNotes = (name: string): string => loosely(name).replaceAll('\\\\s*', `(?:\\\\s|${NOTE})*`);\n\n/** A control's whole name, with or without a mark such as \"*\", \"(2)\" or \"(optional)\". */\nexport const named = (name: string): RegExp => new RegExp(`^${MARKS}${withNotes(name)}${MARKS}$`, 'i');\n\n/** The same for a link, button or tab, which may also have a badge with a count: \"Inbox 3\", \"8 Closed\". */\nexport function caption(name: string): RegExp {\n  if (/\\d/.test(name)) return named(name);\n  return new RegExp(`^(?:${COUNT} )?${MARKS}${withNotes(name)}${MARKS}(?:${COUNT})?$`, 'i');\n}\n\n/** For `toHaveURL`. */\nexport function holding(...texts: string[]): (url: URL) => boolean {\n  return ({ pathname, search, hash }) => texts.some((text) => addressHas(pathname + search + hash, text));\n}\n\nconst pageOf = (scope: Scope): Page => ('page' in scope ? scope.page() : scope);\n\n/** The modal dialog, even one that is only a box on a backdrop, or else any other. */\nexport const dialog = (page: Page): Locator => page.locator(engine('dialog'));\nexport const form = (page: Page): Locator => page.locator('form, [role=form]');\n\n/** The modal dialog if one is open, else the page. */\nexport const top = (page: Page): Locator => page.locator(engine('top'));\n\n/** The visible elements that show any of the texts. */\nexport const shown = (scope: Scope, ...texts: string[]): Locator =>\n  scope.getByText(phrase(...texts)).filter({ visible: true });\n\n/** The same outside toasts: one that repeats a record's name does not prove that the record is listed. */\nexport const listed = (scope: Scope, ...texts: string[]): Locator => shown(scope, ...texts).locator(engine('listed'));\n\n/** Any of the texts, for a claim that one is there: \"Close\" is not found in \"Closed\", though \"cancel\" is in \"cancelled\". */\nexport const asIs = (...texts: string[]): RegExp =>\n  new RegExp(texts.map((text) => anyPhrase([text], { ...settings, sameWord: isLabel(text) }).source).join('|'), 'i');\n\n/** As `listed`, for a claim that a text is there. */\nexport const listedAsIs = (scope: Scope, ...texts: string[]): Locator =>\n  scope\n    .getByText(asIs(...texts))\n    .filter({ visible: true })\n    .locator(engine('listed'));\n\n/** The rows or cards that hold the text, or else the sections. Of \"Milk\" and \"Oat milk\" in one list, \"Milk\" finds one. */\nexport function row(scope: Scope, text: string): Locator {\n  const words = anyPhrase([text], { ...settings, wholeWords: true });\n  return scope.locator(engine('row', words, new RegExp(`^${loosely(text)}$`)));\n}\n\n/** Of these controls, those in the row with this title, or under this text if they are in no row. */\nexport function near(controls: Locator, ...texts: string[]): Locator {\n  // A long text is recorded cut.\n  const whole = (text: string): RegExp =>\n    new RegExp(`(?<!${LETTER}\\\\s*)${phrase(text).source}${text.length < 79 ? `(?!\\\\s*${LETTER})` : ''}`);\n  return controls.locator(engine('near', ...texts.map(whole)));\n}\n\n/** What takes clicks but has no role, by its text. */\nexport const clickable = (scope: Scope, name: string): Locator => scope.locator(engine('clickable', caption(name)));\n\n/** For `and`: the links that are not in the navigation, header, footer, a form or a dialog. */\nexport const inContent = (page: Page): Locator =>\n  page.locator(`:is(a, [role=link]):is(:not(:is(${LANDMARK}) *), main header *)`);\n\n/** The controls of a role. Of those that have no role, only the ones that show no words. */\nconst withRole = (scope: Scope, role: Role | 'clickable'): Locator =>\n  role === 'clickable' ? scope.locator(engine('clickable', new RegExp(`^(?!.*${LETTER})`))) : scope.getByRole(role);\n\n/** A control that has no name, by the name of its icon. */\nexport function icon(scope: Scope, role: Role | 'clickable', name: string): Locator {\n  const spellings = new Set(['-', '_', '', ' '].map((joint) => JSON.stringify(name.replaceAll(' ', joint))));\n  const selectors = ['class', 'data-icon', 'data-lucide', 'data-testid', 'src', 'href'].flatMap((attribute) =>\n    [...spellings].map((spelling) => `[${attribute}*=${spelling} i]`),\n  );\n  const [all, marks] = [withRole(scope, role), pageOf(scope).locator(selectors.join(', '))];\n  return role === 'clickable' ? all.filter({ has: marks }).or(all.and(marks)) : all.filter({ has: marks });\n}\n\n/** A control that has no name, by its title, id or the like. \"first name\" finds `firstName` and `first_name`. */\nexport function byAttribute(scope: Scope, role: Role | 'clickable', name: string): Locator {\n  const joint = '[-_.:[\\\\]\\\\s]*';\n  const words = loosely(name).replaceAll('\\\\s*', joint);\n  return withRole(scope, role).locator(engine('attribute', new RegExp(`^${joint}${words}${joint}$`)));\n}\n\n/** A field whose label stands beside it and is not tied to it. */\nexport const beside = (scope: Scope, role: Role, label: string): Locator =>\n  scope.getByRole(role).locator(engine('beside', named(label)));\n\n/** The controls of any role, or of none, with a name like this. */\nexport function anyControl(scope: Scope, name: RegExp): Locator {\n  const byRole = (CONTROLS.split(' ') as Role[]).map((role) => scope.getByRole(role, { name }));\n  const fields = scope.locator('input, select, textarea, [contenteditable]').filter({ visible: true });\n  const untied = scope.locator(UNLABELLED).filter({ visible: true }).locator(engine('beside', name));\n  const others = [scope.getByLabel(name).and(fields), scope.getByPlaceholder(name).and(fields), untied];\n  return [...byRole, ...others, scope.locator(engine('clickable', name))].reduce((all, some) => all.or(some));\n}\n\n/** The controls whose names hold any of the texts. */\nexport function controls(scope: Scope, ...texts: string[]): Locator {\n  const byIcon = texts.map((text) => icon(scope, 'button', text).filter({ hasNotText: /\\S/ }));\n  return byIcon.reduce((all, some) => all.or(some), anyControl(scope, controlName(texts, settings)));\n}\n\n/** The controls that a person would call by this name. */\nexport const control = (scope: Scope, text: string): Locator =>\n  anyControl(scope, caption(text)).filter({ visible: true });\n\n/**\n * Of controls that share a name, the likeliest in the top layer: the first of links to one address, else a form's submit\n * button, else one that comes after the fields, since a header often repeats the name of a form's button.\n */\nexport async function pick(found: Locator): Promise<Locator> {\n  const reachable = found.and(top(found.page()).locator('*'));\n  await reachable.first().waitFor();\n  const indexes = await reachable.evaluateAll((all) => {\n    const address = all[0]?.getAttribute('href');\n    if (address && all.every((it) => it.getAttribute('href') === address)) return [0];\n    const fields = document.querySelectorAll('input:not([type=submit], [type=button]), select, textarea');\n    const lastField = [...fields].findLast((it) => it.checkVisibility());\n    const submits = all.filter((it) => (it as HTMLButtonElement).form && (it as HTMLButtonElement).type === 'submit');\n    const afterFields = all.filter((it) => lastField?.compareDocumentPosition(it) === Node.DOCUMENT_POSITION_FOLLOWING);\n    return ([submits, afterFields].find(({ length }) => length > 0) ?? all).map((it) => all.indexOf(it));\n  });\n  return indexes.map((index) => reachable.nth(index)).reduce((all, one) => all.or(one), reachable.nth(indexes[0] ?? 0));\n}\n";

// src/reporters/playwright/support/looks.ts?raw
var looks_default = "// How things look, which no built-in assertion can say.\nimport type { Locator } from '@playwright/test';\n\nexport type Look = 'broken' | 'clipped' | 'covered' | 'low-contrast' | 'struck';\n\n/** The texts of the visible things in `scope` that have this look. */\nexport function looking(scope: Locator, look: Look): Promise<string[]> {\n  return scope.evaluateAll((roots, wanted) => {\n    const outward = (element: Element | null): Element[] =>\n      element ? [element, ...outward(element.parentElement)] : [];\n    const rgba = (colour: string): number[] => colour.match(/[\\d.]+/g)?.map(Number) ?? [];\n    const luminance = (colour: string): number =>\n      [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * ((rgba(colour)[at] ?? 0) / 255) ** 2.2, 0.05);\n    const isOpaque = (element: Element): boolean => (rgba(getComputedStyle(element).backgroundColor)[3] ?? 1) > 0.9;\n    const boxOf = (element: Element): DOMRect => {\n      const range = document.createRange();\n      range.selectNodeContents(element);\n      return (element.matches('input, select, textarea, img') ? element : range).getBoundingClientRect();\n    };\n    const tests: Record<Look, (element: Element) => boolean> = {\n      broken: (element) => element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0,\n      struck: (element) =>\n        outward(element).some((at) => getComputedStyle(at).textDecorationLine.includes('line-through')),\n      clipped(element) {\n        const box = boxOf(element);\n        return outward(element).some((at) => {\n          const [style, frame] = [getComputedStyle(at), at.getBoundingClientRect()];\n          if (at === document.body || frame.width <= 1) return false;\n          if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return false;\n          const cutX =\n            /hidden|clip/.test(style.overflowX) && (box.left < frame.left - 2 || box.right > frame.right + 2);\n          const cutY =\n            /hidden|clip/.test(style.overflowY) && (box.top < frame.top - 8 || box.bottom > frame.bottom + 8);\n          return cutX || cutY;\n        });\n      },\n      covered(element) {\n        const box = boxOf(element);\n        const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);\n        if (!hit || box.width < 2 || hit.contains(element) || element.contains(hit)) return false;\n        const over = outward(hit).filter((at) => !at.contains(element));\n        return over.some(isOpaque) && !over.some((at) => /fixed|sticky/.test(getComputedStyle(at).position));\n      },\n      'low-contrast'(element) {\n        const layers = outward(element);\n        if (element.closest(':disabled') || layers.some((at) => getComputedStyle(at).backgroundImage !== 'none'))\n          return false;\n        const ground = layers.find(isOpaque);\n        const ratio =\n          luminance(getComputedStyle(element).color) /\n          (ground ? luminance(getComputedStyle(ground).backgroundColor) : 1.05);\n        return Math.max(ratio, 1 / ratio) < 1.7;\n      },\n    };\n    const isLeaf = (element: Element): boolean =>\n      element.matches('img, input, select, textarea') ||\n      [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');\n    return roots\n      .flatMap((root) => [root, ...root.querySelectorAll('*')])\n      .filter((element) => isLeaf(element) && element.checkVisibility() && tests[wanted](element))\n      .map((element) => element.textContent || element.localName);\n  }, look);\n}\n\n/** The markup and the values of a part of the page, to tell whether a step has changed it. */\nexport function appearance(part: Locator): Promise<string> {\n  return part.evaluate((element) => {\n    const fields = [element, ...element.querySelectorAll('input, select, textarea')] as HTMLInputElement[];\n    return JSON.stringify([location.href, element.outerHTML, fields.map(({ value, checked }) => [value, checked])]);\n  });\n}\n";

// src/reporters/playwright/support/modal.ts?raw
var modal_default = "// Runs in the page, as source text, so it may use nothing from outside its body.\n\n/** The dialog that blocks the rest of the page, whether or not its markup says that it is one. */\nexport function findModal(): Element | undefined {\n  const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });\n  const dialogs = [...document.querySelectorAll('dialog, [role$=dialog]')].filter(isShown);\n  const isPageInert = document.body?.style.pointerEvents === 'none';\n  const marked = dialogs.findLast((it) => isPageInert || it.matches(':modal, [aria-modal=true]'));\n  if (marked) return marked;\n\n  // Otherwise there is a backdrop: a fixed, see-through sheet over the whole window.\n  const corner = document.elementFromPoint(2, 2);\n  const fillsWindow = (element: Element): boolean => {\n    const { width, height } = element.getBoundingClientRect();\n    return width > innerWidth * 0.9 && height > innerHeight * 0.9;\n  };\n  const dims = (element: Element): boolean => {\n    const { backgroundColor, opacity, backdropFilter } = getComputedStyle(element);\n    const alpha = Number(/(?:rgba.*,|\\/) ([\\d.]+)\\)$/.exec(backgroundColor)?.[1] ?? 1) * Number(opacity);\n    return fillsWindow(element) && ((alpha > 0 && alpha < 1) || backdropFilter !== 'none');\n  };\n  let sheet = corner;\n  while (sheet && !(getComputedStyle(sheet).position === 'fixed' && fillsWindow(sheet))) sheet = sheet.parentElement;\n  if (!corner || !sheet || !(dims(corner) || dims(sheet))) return undefined;\n  const centre = document.elementFromPoint(innerWidth / 2, innerHeight / 2);\n  const besideSheet = [sheet.nextElementSibling, sheet.previousElementSibling].filter((it) => it?.contains(centre));\n  const hasText = (element: Element | null): element is Element => Boolean(element?.textContent?.trim());\n  return dialogs.at(-1) ?? [sheet, ...besideSheet].find(hasText);\n}\n";

// src/reporters/playwright/support/reader.ts?raw
var reader_default = "// Runs in the page, as source text, so it may use nothing from outside its body.\n\n/** A run of text, or one control. */\nexport interface Line {\n  text: string;\n  element: Element;\n  kind: 'text' | 'link' | 'button' | 'field';\n}\n\nexport interface Reader {\n  /** What an element shows, in reading order. */\n  lines(element: Element): Line[];\n  /** The same without the lines of the rows and notices inside it. */\n  ownLines(element: Element): Line[];\n  /** The element and its ancestors, innermost first. */\n  outward(element: Element): Element[];\n  /** Takes clicks, though it has no role that says so. */\n  isClickable(element: Element): boolean;\n  /** One of a list: by its markup, or as one of several like boxes. */\n  isRow(element: Element): boolean;\n  /** A row, or a box that stands alone. */\n  isRecord(element: Element): boolean;\n}\n\n/** Reads the page as lines and rows. It remembers what it has read, so it serves one query. */\nexport function createReader(notice: string): Reader {\n  const ROW = 'tr, li, article, [role=row], [role=listitem], [role=article]';\n  const BUTTON =\n    'button, summary, [type=submit], [type=button], [role=button], [role=tab], [role^=menuitem], [role=option]';\n  const FIELD = `input, select, textarea, [contenteditable=true], [role=textbox], [role=checkbox], [role=radio],\n    [role=switch], [role=slider], [role=spinbutton], [role=combobox]:not(:has(input:not([type=hidden])))`;\n  const LINK = 'a[href], [role=link]';\n\n  function memoized<T>(compute: (element: Element) => T): (element: Element) => T {\n    const known = new Map<Element, T>();\n    return (element) => (known.has(element) ? known : known.set(element, compute(element))).get(element) as T;\n  }\n  const style = memoized((element) => getComputedStyle(element));\n  const parentOf = (element: Element): Element | undefined =>\n    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;\n  const outward = (element?: Element): Element[] => (element ? [element, ...outward(parentOf(element))] : []);\n\n  function childrenOf(element: Element): Node[] {\n    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];\n    return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];\n  }\n\n  function isClickable(element: Element): boolean {\n    const parent = parentOf(element);\n    if (!parent || (element as HTMLLabelElement).control) return false;\n    const startsPointer = style(element).cursor === 'pointer' && style(parent).cursor !== 'pointer';\n    // Roots and panels listen too, only to delegate.\n    const listens = (element as HTMLElement).onclick && !element.querySelector(`${FIELD}, ${BUTTON}, ${LINK}, h1`);\n    return Boolean(startsPointer || listens) && !element.matches(FIELD) && !element.closest(`${BUTTON}, ${LINK}`);\n  }\n\n  function kindOf(element: Element): Line['kind'] {\n    if (element.matches(BUTTON)) return 'button';\n    if (element.matches(FIELD)) return 'field';\n    return element.matches(LINK) || isClickable(element) ? 'link' : 'text';\n  }\n\n  /** Bold words are part of the sentence. A badge or a label is a line of its own. */\n  function flowsWithText(element: Element): boolean {\n    const { display, marginLeft, marginRight, paddingLeft } = style(element);\n    const isTight = [marginLeft, marginRight, paddingLeft].every((gap) => gap === '0px');\n    return display === 'inline' && isTight && !element.matches('label, br, svg') && kindOf(element) === 'text';\n  }\n\n  function contentOf(element: Element): Line[] {\n    const found: Line[] = [];\n    let run = '';\n    const endRun = (): void => {\n      const text = run.replace(/\\s+/g, ' ').trim();\n      if (text && style(element).visibility === 'visible') found.push({ text, element, kind: 'text' });\n      run = '';\n    };\n    const collect = (node: Node): void => {\n      if (node instanceof Text) run += node.data;\n      if (!(node instanceof Element) || style(node).display === 'none') return;\n      if (flowsWithText(node)) childrenOf(node).forEach(collect);\n      else {\n        endRun();\n        for (const line of lines(node)) found.push(line);\n      }\n    };\n    childrenOf(element).forEach(collect);\n    endRun();\n    return found;\n  }\n\n  const lines = memoized((element): Line[] => {\n    if (style(element).display === 'none' || element.matches('svg, noscript')) return [];\n    const kind = kindOf(element);\n    if (kind === 'field')\n      return [{ text: element.matches('[type=text]') ? (element as HTMLInputElement).value : '', element, kind }];\n    const content = contentOf(element);\n    // A control that holds more than a caption is a card.\n    if (kind === 'text' || content.length > 2 || content.some((line) => line.kind !== 'text')) return content;\n    const caption = content.map(({ text }) => text).join(' ');\n    return [{ text: caption || (element.getAttribute('aria-label') ?? ''), element, kind }];\n  });\n\n  /** The lines, with a field and its label counted as one. */\n  function partsOf(element: Element): Line[] {\n    const all = lines(element);\n    const isLabel = (line: Line, index: number): boolean =>\n      line.kind === 'text' && all[index + 1]?.kind === 'field' && (all.length === 2 || line.element.matches('label'));\n    return all.filter((line, index) => !isLabel(line, index));\n  }\n\n  function areAlike(one: Element, other: Element): boolean {\n    if (one.localName !== other.localName || one.firstElementChild?.localName !== other.firstElementChild?.localName)\n      return false;\n    const shared = [...one.classList].filter((name) => other.classList.contains(name)).length;\n    const counts = [one.classList.length, other.classList.length];\n    if (shared * 2 < Math.max(...counts) && !(shared > 0 && shared === Math.min(...counts))) return false;\n    const [mine, theirs] = [partsOf(one), partsOf(other)];\n    // The rows of a form repeat too, but each holds different things.\n    const startsWithField = mine[0]?.kind === 'field' && !mine[0].element.matches('[type=checkbox], [role=checkbox]');\n    return theirs.length > 1 && mine[0]?.kind === theirs[0]?.kind && !startsWithField;\n  }\n\n  /** A list that a search has narrowed to one row repeats nothing, so only its class names show what it is. */\n  function isOnlyEntry({ className, parentElement: list }: Element): boolean {\n    if (list?.childElementCount !== 1 || !/\\b(?:item|entry|row)\\b/i.test(className)) return false;\n    return /\\b(?:list|items|results)\\b/i.test(`${list.id} ${list.className}`);\n  }\n\n  function isBox(element: Element): boolean {\n    const { borderTopWidth, borderRightWidth, borderBottomWidth, boxShadow, borderTopLeftRadius, backgroundColor } =\n      style(element);\n    const isDrawn =\n      ![borderTopWidth, borderRightWidth, borderBottomWidth].includes('0px') ||\n      boxShadow !== 'none' ||\n      (borderTopLeftRadius !== '0px' && backgroundColor !== 'rgba(0, 0, 0, 0)');\n    return isDrawn && partsOf(element).length > 1 && partsOf(element).some(({ kind }) => kind === 'text');\n  }\n\n  const mayBeCard = (element: Element): boolean =>\n    !element.matches('html, body, td, th, thead, tbody, table, ul, ol, form, [role$=cell], [role=rowgroup]') &&\n    partsOf(element).length > 1 &&\n    lines(element).some(({ kind }) => kind === 'text' || kind === 'link');\n\n  function neighbour(element: Element, side: 'previousElementSibling' | 'nextElementSibling'): Element[] {\n    let at = element[side];\n    while (at && lines(at).length === 0) at = at[side];\n    return at ? [at] : [];\n  }\n\n  const isRow = memoized((element) => {\n    if (element.matches(ROW)) return true;\n    if (!mayBeCard(element)) return false;\n    const beside = [...neighbour(element, 'previousElementSibling'), ...neighbour(element, 'nextElementSibling')];\n    return isOnlyEntry(element) || beside.some((other) => areAlike(element, other) || [element, other].every(isBox));\n  });\n\n  function ownLines(element: Element): Line[] {\n    return lines(element).filter((line) => {\n      const path = outward(line.element);\n      return !path.slice(0, path.indexOf(element)).some((at) => isRow(at) || at.matches(notice));\n    });\n  }\n\n  const isRecord = (element: Element): boolean => isRow(element) || (mayBeCard(element) && isBox(element));\n  return { lines, ownLines, outward, isClickable, isRow, isRecord };\n}\n";

// src/reporters/playwright/support/reset.ts?raw
var reset_default = "// Puts the app's data back: once before all tests, and before each one that is tagged @alone.\nimport { execSync } from 'node:child_process';\nimport { dirname, resolve } from 'node:path';\nimport type { FullConfig } from '@playwright/test';\nimport { withSecrets } from './data';\nimport { settings } from './settings';\n\n/** Resolves a path of the settings. */\nexport const fromConfig = ({ configFile = '.' }: FullConfig, path = '.'): string => resolve(dirname(configFile), path);\n\nexport const headers = (): Record<string, string> =>\n  Object.fromEntries(Object.entries(settings.headers).map(([name, value]) => [name, withSecrets(value)]));\n\nexport default async function reset(config: FullConfig): Promise<void> {\n  const base = config.projects[0]?.use.baseURL;\n  if (!base) throw new Error('Set BASE_URL to the address of the app.');\n  const { url, command, cwd } = settings.reset ?? {};\n  if (command) {\n    execSync(withSecrets(command), { cwd: fromConfig(config, cwd), env: { ...process.env, SPECGATE_URL: base } });\n  } else if (url) {\n    const address = new URL(withSecrets(url), base);\n    const own = address.origin === new URL(base).origin;\n    const { status } = await fetch(address, { method: 'POST', redirect: 'manual', headers: own ? headers() : {} });\n    if (status >= 300 && status !== 303) throw new Error(`The reset answered ${status}.`);\n  }\n}\n";

// src/reporters/playwright/support/types.ts?raw
var types_default = "/** As in specgate.yml, such as `{ fill: 'Email', value: 'maya@example.com' }`. */\nexport type LoginStep = Record<string, unknown>;\n\n/** Paths are relative to playwright.config.ts. */\nexport interface Settings {\n  /** The environment variables that `{{secret:NAME}}` may read. */\n  secrets: string[];\n  /** Sent to the app's origin only. */\n  headers: Record<string, string>;\n  users: Record<string, { login?: LoginStep[]; storageState?: string }>;\n  reset?: { url?: string; command?: string; cwd?: string };\n  /** Decides how dates and numbers are read. */\n  locale?: string;\n  /** The page's clock starts at this local time. */\n  clock?: string;\n}\n";

// src/reporters/playwright/support/users.ts?raw
var users_default = "import { readFileSync } from 'node:fs';\nimport { type BrowserContext, expect, type FullConfig, type Locator, type Page } from '@playwright/test';\nimport { choose, tick, typeIn } from './controls';\nimport { withSecrets } from './data';\nimport { anyControl, control, holding, phrase, pick, row, shown } from './locators';\nimport { fromConfig } from './reset';\nimport { settings } from './settings';\nimport type { LoginStep } from './types';\n\nconst FIELDS = 'input:not([type=submit], [type=checkbox], [type=radio]), textarea, [contenteditable]';\n\ntype Session = { origin: string; entries: [string, string][] };\ntype Identity = Awaited<ReturnType<BrowserContext['storageState']>> & { session?: Session };\n\n/** Each worker logs a user in once. */\nconst identities = new Map<string, Identity>();\n/** The users whose login lives in the page's memory, and so is taken again in each test. */\nconst inMemory = new Set<string>();\n\n/** A reset or a sign-out may have ended the sessions. */\nexport const forgetLogins = (): void => identities.clear();\n\ninterface Visit {\n  config: FullConfig;\n  /** Waits for the app's answer to the last input. */\n  settled(): Promise<void>;\n  /** The context has had another user. */\n  used?: boolean;\n}\n\n/** Makes the page's context that of a user, and opens `path`. */\nexport async function become(page: Page, name: string, path: string, { config, settled, used }: Visit): Promise<void> {\n  const user = Object.hasOwn(settings.users, name) ? settings.users[name] : undefined;\n  if (!user && name !== 'nobody') throw new Error(`No user is named \"${name}\" in support/settings.ts.`);\n  const context = page.context();\n  const identity: Identity | undefined = user?.storageState\n    ? { cookies: [], origins: [], ...JSON.parse(readFileSync(fromConfig(config, user.storageState), 'utf8')) }\n    : identities.get(name);\n  if (used) {\n    await page.evaluate(() => sessionStorage.clear());\n    await page.goto('about:blank');\n  }\n  if (used || identity?.origins.length) await context.setStorageState(identity ?? { cookies: [], origins: [] });\n  else if (identity) await context.addCookies(identity.cookies);\n  if (identity || !user?.login) return openWithSession(page, path, identity?.session);\n  const { login } = user;\n  const logIn = async (): Promise<void> => {\n    if (!('goto' in (login[0] ?? {}))) await page.goto(path);\n    for (const step of login) await take(page, step);\n    await settled();\n  };\n  await logIn();\n  if (inMemory.has(name)) return;\n  const state = await context.storageState({ indexedDB: true });\n  const session = await page.evaluate(() => ({ origin: location.origin, entries: Object.entries(sessionStorage) }));\n  if (state.cookies.length + state.origins.length + session.entries.length === 0) return;\n  if (await survivesLoad(page, path, settled)) {\n    identities.set(name, { ...state, session });\n    return;\n  }\n  inMemory.add(name);\n  await logIn();\n}\n\n/** Opens `path`, and says whether the user is still logged in. An app may set cookies and yet keep the login in memory. */\nasync function survivesLoad(page: Page, path: string, settled: Visit['settled']): Promise<boolean> {\n  const password = page.locator('input[type=password]').filter({ visible: true }).first();\n  const asksAt = async (address: string): Promise<boolean> => {\n    await page.goto(address);\n    await settled();\n    return password.isVisible();\n  };\n  const [landing, asked] = [page.url(), await password.isVisible()];\n  if (!(await asksAt(path)) || asked) return true;\n  // The page at `path` may have a password field of its own.\n  if (await asksAt(landing)) return false;\n  await page.goto(path);\n  return true;\n}\n\n/** Playwright's storage state leaves out sessionStorage, so a script puts it back for the first load. */\nasync function openWithSession(page: Page, path: string, session?: Session): Promise<void> {\n  const restore = ({ origin, entries }: Session): void => {\n    if (location.origin === origin) for (const [key, value] of entries) sessionStorage.setItem(key, value);\n  };\n  const script = session?.entries.length ? await page.addInitScript(restore, session) : undefined;\n  await page.goto(path, { waitUntil: 'domcontentloaded' });\n  await script?.dispose();\n}\n\n/** A login may give only a part of a name. `among` narrows the search, as to fields. */\nasync function find(scope: Page | Locator, name: string, among = '*'): Promise<Locator> {\n  const [exact, partial] = [control(scope, name), anyControl(scope, phrase(name))].map((found) =>\n    found.and(scope.locator(among)),\n  ) as [Locator, Locator];\n  await exact.or(partial).first().waitFor();\n  return (await pick((await exact.count()) > 0 ? exact : partial)).first();\n}\n\nasync function take(page: Page, step: LoginStep): Promise<unknown> {\n  const text = (key: string): string => withSecrets(String(step[key]));\n  const kind = ['goto', 'see', 'url', 'fill', 'type', 'select', 'check', 'click', 'press', 'reload'].find(\n    (it) => it in step,\n  );\n  const scope = 'in' in step ? row(page, text('in')) : page;\n  switch (kind) {\n    case 'goto':\n      return page.goto(text(kind));\n    case 'reload':\n      return page.reload();\n    case 'see':\n      return expect(shown(scope, text(kind)).first()).toBeVisible({ visible: !step.not });\n    case 'url':\n      return expect(page).toHaveURL((url) => holding(text(kind))(url) !== (step.not === true));\n    case 'fill':\n    case 'type': {\n      const field = await find(scope, text(kind), FIELDS);\n      return kind === 'fill' ? field.fill(text('value')) : typeIn(field, text('value'));\n    }\n    case 'select':\n      return choose(await find(scope, text(kind)), text('value'));\n    case 'check':\n      return tick(await find(scope, text(kind)));\n    case 'press':\n      return page.keyboard.press(text(kind));\n    case 'click':\n      if (step.optional) return page.addLocatorHandler(control(scope, text(kind)).first(), (it) => it.click());\n      await (await find(scope, text(kind))).click();\n      return page.waitForLoadState('domcontentloaded');\n    default:\n      throw new Error(`Add this login step to support/users.ts: ${Object.keys(step).join(', ')}`);\n  }\n}\n";

// src/utils/matching/address.ts?raw
var address_default = `// Compares addresses part by part, so that a path is never found in a query, nor a parameter in a longer one.

import { escapeRegExp } from '../text.ts';

interface Address {
  /** The path and, after it, the fragment, in which a hash router keeps a path of its own. */
  route: string;
  query: [name: string, value: string][];
}

/** As \`decodeURIComponent\`, but a stray \`%\` stays as it is. */
export function decoded(text: string): string {
  return text.replace(/(?:%[\\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('%', ''), 'hex').toString());
}

function parse(written: string): Address {
  // A fragment may hold parameters too, as in "#next=/orders".
  const address = written.replace(/#(?=[\\w-]+=)/, '#?');
  const queries = address.match(/\\?[^#]*/g) ?? [];
  return {
    route: decoded(address.replace(/\\?[^#]*/g, '')).toLowerCase(),
    query: queries
      .flatMap((query) => [...new URLSearchParams(query)])
      .map(([name, value]) => [name.toLowerCase(), value.toLowerCase()]),
  };
}

/** "/orders" is in "/shop/orders/1" and "/orders.html", but not in "/orders-old". An id may have a slug after it. */
function holdsPart(text: string, part: string): boolean {
  const start = /^[\\p{L}\\d]/u.test(part) ? '(?<![\\\\p{L}\\\\d])' : '';
  const isName = part.includes('/') && /\\p{L}$/u.test(part);
  const end = /[\\p{L}\\d]$/u.test(part) ? \`(?![\\\\p{L}\\\\d\${isName ? '_-' : ''}])\` : '';
  return new RegExp(start + escapeRegExp(part) + end, 'u').test(text);
}

/**
 * Whether the address has what \`wanted\` names: a path, a fragment, parameters in any order, or a word of any of them.
 * \`address\` is the path, query and fragment on the app's origin, and the whole URL elsewhere.
 */
export function addressHas(address: string, wanted: string): boolean {
  const { route, query } = parse(address);
  const sought = parse(wanted.trim().replace(/^&?(?=[^/?#]+=)/, '?'));
  const hasQuery = sought.query.every(([name, value]) =>
    query.some((pair) => pair[0] === name && (value === '' || pair[1] === value)),
  );
  if (!hasQuery) return false;
  if (sought.route === '/') return /^\\/(?:#(?!!?\\/.).*)?$/.test(route);
  if (sought.route === '#/') return route.endsWith('#/');
  if (sought.route === '') return sought.query.length > 0 || query.length > 0;
  // A parameter that holds a path says where the user may go next, not where they are.
  const words = /[/#]/.test(sought.route) ? [] : query.flat().filter((text) => !text.includes('/'));
  return [route, ...words].some((text) => holdsPart(text, sought.route));
}

/** Whether an HTTP status is any of these, each a number such as "404" or a class such as "4xx". */
export function statusIs(status: number | undefined, wanted: string[]): boolean {
  return wanted.some((text) => String(status).startsWith(text.replace('xx', '')));
}
`;

// src/utils/matching/dates.ts?raw
var dates_default = "// Dates as pages write them. A form is a pattern such as \"MMM d, yyyy\", with English names, or a locale and one of its\n// styles, such as \"de:long\".\n\nimport { escapeRegExp, oneLine } from '../text.ts';\nimport { validLocale } from './numbers.ts';\n\nexport const ISO = 'yyyy-MM-dd';\n\n/** Longer patterns come first, since they hold the shorter ones. */\nconst PATTERNS = [\n  'EEEE, MMMM d, yyyy',\n  'EEEE, MMMM do, yyyy',\n  'EEEE, d MMMM yyyy',\n  'EEEE d MMMM yyyy',\n  'EEE, MMM d, yyyy',\n  'EEE, d MMM yyyy',\n  'EEE d MMM yyyy',\n  'MMMM do, yyyy',\n  'MMMM do yyyy',\n  'MMM do, yyyy',\n  'do MMMM yyyy',\n  'MMMM d, yyyy',\n  'MMM d, yyyy',\n  'MMM dd, yyyy',\n  'd MMMM yyyy',\n  'd MMM yyyy',\n  ISO,\n  'yyyy/MM/dd',\n  'yyyy/M/d',\n  'yyyy\u5E74MM\u6708dd\u65E5',\n  'yyyy\u5E74M\u6708d\u65E5',\n  'MM/dd/yyyy',\n  'M/d/yyyy',\n  'dd/MM/yyyy',\n  'd/M/yyyy',\n  'dd.MM.yyyy',\n  'EEEE, MMMM d',\n  'EEE, MMM d',\n  'MMMM do',\n  'MMM do',\n  'do MMMM',\n  'MMMM d',\n  'MMM d',\n  'd MMMM',\n  'd MMM',\n  'M\u6708d\u65E5',\n];\n\nconst STYLES: Record<string, Intl.DateTimeFormatOptions> = {\n  full: { dateStyle: 'full' },\n  long: { dateStyle: 'long' },\n  abbreviated: { day: 'numeric', month: 'short', year: 'numeric' },\n  padded: { day: '2-digit', month: '2-digit', year: 'numeric' },\n  numeric: { day: 'numeric', month: 'numeric', year: 'numeric' },\n  short: { dateStyle: 'short' },\n  dayAndMonth: { day: 'numeric', month: 'long' },\n  dayAndShortMonth: { day: 'numeric', month: 'short' },\n};\n\nexport const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');\nconst MONTHS = 'January February March April May June July August September October November December'.split(' ');\nconst SHORT_MONTHS = MONTHS.map((month) => month.slice(0, 3));\n/** A day of each month. */\nconst SAMPLES = MONTHS.map((_name, month) => new Date(2001, month, 2, 12));\n\n/** A day at noon, so that no change of the clocks moves it. */\nexport function dayOf(iso: string): Date {\n  return new Date(`${iso.slice(0, 10)}T12:00`);\n}\n\nfunction memoized<T>(make: (key: string) => T): (key: string) => T {\n  const made = new Map<string, T>();\n  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key) as T;\n}\n\nconst formatterOf = memoized((form): Intl.DateTimeFormat | undefined => {\n  const [locale, style = ''] = form.split(':');\n  const options = { ...STYLES[style], calendar: 'gregory', numberingSystem: 'latn' };\n  return Object.hasOwn(STYLES, style) ? new Intl.DateTimeFormat(validLocale(locale), options) : undefined;\n});\n\nexport function isForm(form: string): boolean {\n  return PATTERNS.includes(form) || formatterOf(form) !== undefined;\n}\n\nexport function format(day: Date, form: string): string {\n  const formatter = formatterOf(form);\n  if (formatter) return oneLine(formatter.format(day));\n  const date = day.getDate();\n  const numbers: Record<string, number> = { y: day.getFullYear(), M: day.getMonth() + 1, d: date };\n  return form.replace(/do|E+|M+|d+|y+/g, (token) => {\n    if (token === 'do') return `${date}${(Math.floor(date / 10) !== 1 && ['th', 'st', 'nd', 'rd'][date % 10]) || 'th'}`;\n    const name = token.startsWith('E') ? WEEKDAYS[day.getDay()] : token.startsWith('MMM') && MONTHS[day.getMonth()];\n    if (name) return token.length === 3 ? name.slice(0, 3) : name;\n    return String(numbers[token.charAt(0)]).padStart(token.length, '0');\n  });\n}\n\n/** Finds a date by the groups `y`, `m` and `d`. `m` is one of `months`, or a number. */\ninterface Shape {\n  pattern: RegExp;\n  months: string[];\n}\n\nconst MONTH = `(?<m>${SHORT_MONTHS.join('|')})[a-z]*`;\nconst SHAPES: Shape[] = [\n  '(?<y>\\\\d{4})[-/\u5E74](?<m>\\\\d\\\\d?)[-/\u6708](?<d>\\\\d\\\\d?)',\n  '(?<![\\\\d\u5E74])(?<m>\\\\d\\\\d?)\u6708(?<d>\\\\d\\\\d?)\u65E5',\n  `${MONTH} (?<d>\\\\d\\\\d?)(?:[a-z]{2})?\\\\b(?:(?:,|(?<=[a-z])) (?<y>\\\\d{4}))?`,\n  `\\\\b(?<d>\\\\d\\\\d?)(?:st|nd|rd|th)? ${MONTH}(?: (?<y>\\\\d{4}))?`,\n  '(?<m>\\\\d\\\\d?)/(?<d>\\\\d\\\\d?)/(?<y>\\\\d{4})',\n  '(?<d>\\\\d\\\\d?)[/.](?<m>\\\\d\\\\d?)[/.](?<y>\\\\d{4})',\n].map((shape) => ({ pattern: new RegExp(shape, 'g'), months: SHORT_MONTHS }));\n\n/** Stands after a date without a year, so that it is not found within one that has a year. */\nconst NO_YEAR = '(?!\\\\.?,? (?:de )?\\\\d{4})';\n\nfunction shapeOf(form: string): Shape {\n  const samples = SAMPLES.map((day) => formatterOf(form)?.formatToParts(day) ?? []);\n  const months = samples.map((parts) => parts.find(({ type }) => type === 'month')?.value ?? '');\n  const groups: Record<string, string> = {\n    weekday: '[\\\\p{L}-]+',\n    day: '(?<d>\\\\d\\\\d?)',\n    month: `(?<m>${months.map(escapeRegExp).join('|')})`,\n    year: '(?<y>\\\\d{4}|\\\\d\\\\d)',\n  };\n  const parts = samples[0]?.map(({ type, value }) => groups[type] ?? escapeRegExp(value).replace(/\\s/g, '\\\\s')) ?? [];\n  return { pattern: new RegExp(`(?<!\\\\d)${parts.join('')}(?!\\\\d)${hasYear(form) ? '' : NO_YEAR}`, 'gu'), months };\n}\n\nfunction hasYear(form: string): boolean {\n  return form.includes(':') ? !form.includes(':dayAnd') : form.includes('y');\n}\n\n/** The forms to try on a page of this locale, and the shapes that find them. */\nconst conventionsOf = memoized((tag): { forms: string[]; shapes: Shape[]; isDayFirst: boolean } => {\n  const locale = validLocale(tag);\n  const written = (form: string): string => SAMPLES.map((day) => format(day, form)).join();\n  const known = new Set(PATTERNS.map(written));\n  const styles = locale.startsWith('en') ? ['short'] : Object.keys(STYLES);\n  const own = styles.map((style) => `${locale}:${style}`).filter((form) => !known.has(written(form)));\n  const isDayFirst = formatterOf(`${locale}:numeric`)?.formatToParts(SAMPLES[0])[0]?.type === 'day';\n  // \"03/04/2030\" is read in the locale's order. The other order is tried last, for a date such as \"25/04/2030\".\n  const isForeign = (form: string): boolean => isDayFirst && /^M+\\//.test(form);\n  const forms = [...own, ...PATTERNS.filter((form) => !isForeign(form)), ...PATTERNS.filter(isForeign)];\n  return { forms, shapes: [...SHAPES, ...own.map(shapeOf)], isDayFirst };\n});\n\n/** The ways in which a page of this locale may write the day with its year, and mean no other day. */\nexport function writingsOf(day: Date, locale = 'en'): string[] {\n  const { forms, isDayFirst } = conventionsOf(locale);\n  const isAmbiguous = (form: string): boolean => day.getDate() <= 12 && (isDayFirst ? /^M+\\// : /^d+\\//).test(form);\n  return [...new Set(forms.filter((form) => hasYear(form) && !isAmbiguous(form)).map((form) => format(day, form)))];\n}\n\n/** The days that a text may name. One without a year is taken to be the nearest to `today`. */\nexport function daysIn(text: string, today: Date, locale = 'en'): Date[] {\n  const distance = (day: Date): number => Math.abs(day.getTime() - today.getTime());\n  return conventionsOf(locale).shapes.flatMap(({ pattern, months }) =>\n    [...text.matchAll(pattern)].flatMap(({ groups: { y, m = '', d } = {} }) => {\n      const month = months.includes(m) ? months.indexOf(m) : Number(m) - 1;\n      const years = y ? [Number(y.padStart(4, '20'))] : [-1, 0, 1].map((offset) => today.getFullYear() + offset);\n      const days = years.map((year) => new Date(year, month, Number(d), 12)).filter((day) => day.getMonth() === month);\n      return days.sort((a, b) => distance(a) - distance(b)).slice(0, 1);\n    }),\n  );\n}\n\n/** Replaces each of the named days, however it is written, with a placeholder of that name. */\nexport function withPlaceholders(text: string, days: [name: string, day: Date][], locale = 'en'): string {\n  // Placeholders are put in last, since one may hold a date itself.\n  const found: string[] = [];\n  const park = (placeholder: string): string => `\\uE000${String.fromCharCode(0xe000 + found.push(placeholder))}`;\n  let parked = text.replace(/\\{\\{[^{}]+\\}\\}/g, park);\n  for (const form of days.length > 0 ? conventionsOf(locale).forms : []) {\n    const noYear = hasYear(form) ? '' : NO_YEAR;\n    for (const [name, day] of days) {\n      const written = new RegExp(`(?<![\\\\d\u5E74])${escapeRegExp(format(day, form))}(?![\\\\da-z])${noYear}`, 'g');\n      parked = parked.replace(written, () => park(form === ISO ? `{{${name}}}` : `{{${name}|${form}}}`));\n    }\n  }\n  return parked.replace(/\\uE000(.)/g, (whole, mark: string) => found[mark.charCodeAt(0) - 0xe001] ?? whole);\n}\n";

// src/utils/matching/days.ts?raw
var days_default = "import { randomInt } from 'node:crypto';\nimport { dayOf, daysIn, format, ISO, isForm, WEEKDAYS, withPlaceholders } from './dates.ts';\n\nconst BASE = `date|freeDate|next(?:${WEEKDAYS.join('|')})`;\nconst DATE = new RegExp(\n  `\\\\{\\\\{(${BASE})([+-]\\\\d{1,5})?(?:=(\\\\d{4}-(?:0\\\\d|1[0-2])-[0-3]\\\\d))?(?:\\\\|([^{}]+))?\\\\}\\\\}`,\n  'g',\n);\n/** A day further off than this, such as a birthday, is as good on any later day. */\nconst NEAR_DAYS = 730;\n\n/**\n * The dates of one test. A date that the app showed may be fixed, or may move with the calendar as sample data often\n * does. It is recorded both ways, as `{{date-2=2030-01-13}}`, and the page tells a replay which is meant.\n */\nexport class Days {\n  readonly #today: Date;\n  /** The days in use, by the name of the placeholder that gives each. */\n  readonly #drawn = new Map<string, Date>();\n  #freeDay: Date | undefined;\n  #fixed = false;\n\n  /** `now` is the page's own clock, which may be shifted. `shown` gives all the text that the page has held. */\n  constructor(\n    now: string,\n    private readonly shown: () => string,\n    private readonly locale: () => string | undefined = () => undefined,\n  ) {\n    this.#today = dayOf(now);\n    this.#drawn.set('date', this.#today);\n  }\n\n  /** Fills in the dates, and leaves the other placeholders. */\n  fill(template: string): string {\n    const [moved, fixed] = [this.#fill(template, false), this.#fill(template, true)];\n    if (moved !== fixed) this.#fixed = this.#isFixed(moved, fixed) ?? this.#fixed;\n    return this.#fixed ? fixed : moved;\n  }\n\n  /** A text as a recording holds it: every date near today becomes a placeholder. */\n  record(text: string): string {\n    return this.#replace(text, (day, name) => {\n      if (Math.abs(daysBetween(this.#today, day)) > NEAR_DAYS) return undefined;\n      return this.#isShown(day) ? `${name}=${format(day, ISO)}` : name;\n    });\n  }\n\n  /** A text without what the calendar changes in it: today and the drawn days or, with `all`, every date. */\n  steady(text: string, all: boolean): string {\n    return this.#replace(text, (_day, name) => (all ? name : undefined));\n  }\n\n  #replace(text: string, nameOther: (day: Date, name: string) => string | undefined): string {\n    const named = this.#daysIn(text).flatMap((day): [string, Date][] => {\n      const offset = daysBetween(this.#today, day);\n      const drawn = [...this.#drawn].find(([, it]) => daysBetween(it, day) === 0)?.[0];\n      const name = drawn ?? nameOther(day, `date${offset > 0 ? '+' : ''}${offset}`);\n      return name === undefined ? [] : [[name, day]];\n    });\n    return withPlaceholders(text, named, this.locale());\n  }\n\n  #fill(template: string, fixed: boolean): string {\n    return template.replace(DATE, (whole, base: string, offset = '', then: string | undefined, form = ISO) => {\n      if (!isForm(form)) return whole;\n      const day = then && fixed ? dayOf(then) : addDays(this.#base(base), Number(offset));\n      if (Number.isNaN(day.getTime())) return whole;\n      if (!then) this.#drawn.set(base + offset, day);\n      return format(day, form);\n    });\n  }\n\n  #base(name: string): Date {\n    if (name === 'date') return this.#today;\n    if (name !== 'freeDate') {\n      return addDays(this.#today, (WEEKDAYS.indexOf(name.slice('next'.length)) - this.#today.getDay() + 7) % 7 || 7);\n    }\n    this.#freeDay ??= freeDay(this.#today);\n    return this.#freeDay;\n  }\n\n  /** Which of two readings of a text the page confirms, if only one. */\n  #isFixed(moved: string, fixed: string): boolean | undefined {\n    const tests = [\n      (text: string): boolean => this.shown().includes(text),\n      (text: string): boolean => this.#daysIn(text).every((day) => this.#isShown(day)),\n    ];\n    return tests.find((test) => test(moved) !== test(fixed))?.(fixed);\n  }\n\n  #daysIn(text: string): Date[] {\n    return daysIn(text, this.#today, this.locale());\n  }\n\n  #isShown(day: Date): boolean {\n    return this.#daysIn(this.shown()).some((it) => daysBetween(it, day) === 0);\n  }\n}\n\nfunction addDays(day: Date, count: number): Date {\n  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + count, 12);\n}\n\nfunction daysBetween(from: Date, to: Date): number {\n  return Math.round((to.getTime() - from.getTime()) / 86_400_000);\n}\n\n/** A Monday to Thursday, so that the next day is a weekday too, among enough of them that runs seldom meet. */\nfunction freeDay(today: Date): Date {\n  const day = addDays(today, randomInt(60, 3000));\n  return day.getDay() >= 1 && day.getDay() <= 4 ? day : freeDay(today);\n}\n";

// src/utils/matching/messages.ts?raw
var messages_default = `// What the words of a message say: that something worked, that it did not, or that a list is empty.

const FAILURE = new RegExp(
  [
    "\\\\b(?:errors?|fail(?:ed|ure|s)?|invalid|incorrect|wrong|unable|cannot|(?:ca|could|did|does|is|was|wo)n't|unsuccessful)\\\\b",
    '\\\\b(?:not|must|required|missing|denied|forbidden|unauthori[sz]ed|unavailable|already|conflicts?|exceed(?:s|ed)?)\\\\b',
    '\\\\b(?:insufficient|too (?:long|short|many|large|big)|try again|sorry|oops|please (?:enter|fill|select|choose|provide))\\\\b',
    '\\\\b(?:fehler|fehlgeschlagen|ung\xFCltig|nicht|erreur|\xE9chec|impossible|invalide|inv\xE1lid[oa]|no se pudo)',
    '\u5931\u8D25|\u9519\u8BEF|\u65E0\u6548|\u4E0D\u80FD|\u65E0\u6CD5|\u4E0D\u53EF|\u5FC5\u987B|\u5FC5\u586B|\u8BF7(?:\u8F93\u5165|\u586B\u5199|\u9009\u62E9)|\u5DF2\u5B58\u5728|\u5DF2\u88AB|\u4E0D\u8DB3|\u51B2\u7A81|\u672A\u80FD|\u4E0D\u6210\u529F',
  ].join('|'),
  'i',
);
const EXPLICIT_SUCCESS = /\\b(?:success|succeeded|thank you|erfolgreich|succ\xE8s|correctamente)|\xE9xito|\u6210\u529F/i;
const DONE =
  /\\b(?:saved|created|added|updated|sent|submitted|booked|confirmed|copied|published|completed?|uploaded|placed|applied|done|welcome|gespeichert|enregistr\xE9|guardado)|\u5DF2(?:\u4FDD\u5B58|\u6DFB\u52A0|\u521B\u5EFA|\u66F4\u65B0|\u53D1\u9001|\u63D0\u4EA4|\u590D\u5236|\u5B8C\u6210)/i;
const UNDONE = /\\b(?:deleted|removed|cancell?ed|cleared|archived|gel\xF6scht|supprim\xE9|eliminado)|\u5DF2(?:\u5220\u9664|\u79FB\u9664|\u53D6\u6D88)/i;
const EMPTY =
  /^\\W*(?:no|0) (?:[\\p{L}-]+ ){0,3}(?:results?|match(?:es)?|data|items?|records?|rows|entries|found|yet|available|here|to (?:show|display))\\b|^\\W*no \\p{L}+s\\W*$|^\\W*nothing (?:here|found|to show|yet|matche[sd])|\\b(?:is empty|there (?:is|are) no|(?:have|has) no|(?:haven't|don't have) .*\\b(?:any|yet))\\b|\u6682\u65E0|\u6CA1\u6709\u627E\u5230|\u8FD8\u6CA1\u6709/iu;

type Tone = 'success' | 'error';

/**
 * How a message says that things went, from its words and from how it is \`drawn\`. Nothing when neither tells, or when
 * they disagree. Quoted text is left out, since it is mostly a record's name.
 */
export function toneOf(message: string, drawn?: Tone): Tone | undefined {
  const words = message.replace(/"[^"]*"|\u201C[^\u201D]*\u201D/g, '').replaceAll('\u2019', "'");
  const isExplicit = EXPLICIT_SUCCESS.test(words);
  if (FAILURE.test(words)) return drawn === 'success' || (isExplicit && /[.!] /.test(words)) ? undefined : 'error';
  // Many apps confirm a deletion in red.
  if (UNDONE.test(words)) return 'success';
  if (!isExplicit && !DONE.test(words)) return drawn;
  return drawn === 'error' ? undefined : 'success';
}

/** Whether a line that is no notice announces a success by itself. "Completed" may be a status or a tab. */
export function announcesSuccess(line: string): boolean {
  return EXPLICIT_SUCCESS.test(line) && toneOf(line) === 'success';
}

/** Whether a line says that a list has no rows. */
export function saysEmpty(line: string): boolean {
  return EMPTY.test(line.replaceAll('\u2019', "'"));
}
`;

// src/utils/matching/numbers.ts?raw
var numbers_default = "// Numbers and amounts of money, as pages write them in any locale.\n\nexport const MINUS = '[-\u2010-\u2015\u2212]';\nexport const CURRENCY = '(?:[a-z]{0,2}[$\u20AC\xA3\xA5\uFFE5\u20B9\u20A9\u20BD\u20BA\u20AA\u0E3F\u20AB\u20B4\u20A6](?:us|ca|au)?|chf|usd|eur|gbp|kr\\\\.?|z\u0142|k\u010D)';\nconst SPACE = '[ \\\\u00a0\\\\u202f]';\n\n/**\n * A pattern of no width that matches before the first digit of a negative number. A dash in a range (\"10-20\"), in an id\n * (\"ORD-20\") or between words (\"Lunch - $20\") is no sign, and brackets without a currency hold a count (\"Cart (20)\").\n */\nexport const NEGATIVE = [\n  `(?<=(?<![\\\\da-z}%]|\\\\d${SPACE}?${CURRENCY})${MINUS})`,\n  `(?<=(?<!\\\\d)${MINUS}${CURRENCY}${SPACE}?)`,\n  `(?<=(?<!\\\\d${SPACE}?)${CURRENCY}${SPACE}?${MINUS})`,\n  `(?<=(?:^|[:\\\\n])\\\\s*${MINUS}${SPACE}${CURRENCY}${SPACE}?)`,\n  `(?<=\\\\(${CURRENCY}${SPACE}?|${CURRENCY}${SPACE}?\\\\()(?=[\\\\d.,]+\\\\))`,\n  `(?<=\\\\()(?=(?:[\\\\d.,]|${SPACE})+${CURRENCY}\\\\))`,\n  `(?=[\\\\d.,]+[.,]\\\\d\\\\d${MINUS}(?:\\\\n|$))`,\n].join('|');\n\nconst IS_NEGATIVE = new RegExp(NEGATIVE, 'iy');\nconst DATE_OR_TIME = '\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d|\\\\d\\\\d?[./]\\\\d\\\\d?[./]\\\\d{4}|\\\\d\\\\d?:\\\\d\\\\d(?::\\\\d\\\\d)?';\nconst GROUPED = `\\\\d{1,3}(?:(?:${SPACE}|['\u2019])\\\\d{3})+(?!\\\\d)(?:[.,]\\\\d+)?`;\nconst NUMBER = new RegExp(`${DATE_OR_TIME}|(?<![\\\\d.]|[a-z](?<!${CURRENCY}))(${GROUPED}|\\\\d+(?:[.,]\\\\d+)*)`, 'gi');\n\n/** The locale if `Intl` accepts it, since a page may give anything as its `lang`. */\nexport function validLocale(locale = 'en'): string {\n  try {\n    return Intl.getCanonicalLocales(locale.replaceAll('_', '-'))[0] ?? 'en';\n  } catch {\n    return 'en';\n  }\n}\n\nconst separators = new Map<string | undefined, string>();\n\n/** What the locale writes between the thousands. */\nexport function groupSeparator(locale?: string): string {\n  const known = separators.get(locale);\n  if (known) return known;\n  const parts = new Intl.NumberFormat(validLocale(locale), { numberingSystem: 'latn' }).formatToParts(1e6);\n  const separator = parts.find(({ type }) => type === 'group')?.value ?? ',';\n  separators.set(locale, separator);\n  return separator;\n}\n\n/** \"1.234,56\" and \"1,234.56\" say by themselves which mark is the decimal one. Only \"1.234\" and \"1,234\" need the locale. */\nfunction parseNumber(written: string, locale?: string): number {\n  const marks = written.match(/[.,]/g) ?? [];\n  const last = marks.at(-1);\n  const isGroup = /^[1-9]\\d{0,2}[.,]\\d{3}$/.test(written)\n    ? last === groupSeparator(locale)\n    : marks.length > 1 && last === marks[0];\n  const point = last && !isGroup ? written.lastIndexOf(last) : written.length;\n  return Number(`${written.slice(0, point).replace(/\\D/g, '')}.${written.slice(point + 1)}`);\n}\n\n/** The numbers in a text, with their signs and places. Dates, times and digits within a word are left out. */\nexport function numbersIn(text: string, locale?: string): { value: number; start: number; end: number }[] {\n  // Arabic and Persian digits end in their value, as ASCII ones do.\n  const latin = text\n    .replace(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16))\n    .replaceAll('\u066B', '.')\n    .replaceAll('\u066C', \"'\");\n  return [...latin.matchAll(NUMBER)].flatMap(({ 1: written, index: start }) => {\n    if (written === undefined) return [];\n    IS_NEGATIVE.lastIndex = start;\n    const value = parseNumber(written, locale) * (IS_NEGATIVE.test(latin) ? -1 : 1);\n    return [{ value, start, end: start + written.length }];\n  });\n}\n\nconst NO_NUMBER = new RegExp(`^[\\\\s:]*${CURRENCY}?\\\\s*(?:nan|undefined|null|n/a|${MINUS}+(?:\\\\n|$))(?![a-z])`, 'i');\n\n/** The number that stands closest to the label. `null` when something such as \"NaN\" or a dash stands in its place. */\nexport function numberBeside(text: string, label: RegExp, locale?: string): number | null | undefined {\n  const found = label.exec(text);\n  if (!found) return undefined;\n  const [from, to] = [found.index, found.index + found[0].length];\n  if (NO_NUMBER.test(text.slice(to))) return null;\n  const numbers = numbersIn(text, locale);\n  const isLabelled = (start: number): boolean => /\\n[^\\n]*\\p{L}\\s*:[^\\n]*$/u.test(text.slice(to, start));\n  const after = numbers.find(({ start }) => start >= to);\n  const before = numbers.findLast(({ start }) => start < from);\n  // A colon or a currency sign may stand between a label and its number, so only letters count as distance.\n  const letters = (gap: string): number => gap.replace(new RegExp(CURRENCY, 'gi'), '').replace(/\\P{L}/gu, '').length;\n  const gapAfter = after && !isLabelled(after.start) ? letters(text.slice(to, after.start)) : Infinity;\n  const gapBefore = before ? letters(text.slice(before.end, from)) : Infinity;\n  // In a row of figures, the first one shows whether they stand before or after their labels.\n  const numberLeads = gapBefore === gapAfter && letters(text.slice(0, numbers[0]?.start)) === 0;\n  if (gapBefore < gapAfter || numberLeads) return before?.value;\n  return gapAfter === Infinity ? undefined : after?.value;\n}\n\n/** Without the noise of binary fractions. */\nexport function difference(from: number, to: number): number {\n  return Number((to - from).toFixed(6)) || 0;\n}\n";

// src/utils/matching/options.ts?raw
var options_default = `// Compares the options of a select with the ones that are expected.

import { fold } from '../text.ts';

const PROMPT = /^(?:-+|(?:please )?(?:select|choose|pick)\\b|\u8BF7\u9009\u62E9)/i;

/** An option may have an emoji before its name, and a count or a price after it. "Small" is not "Extra small". */
function isOption(option: string, name: string): boolean {
  const [shown, wanted] = [option, name].map((text) => fold(text).replace(/^[^\\p{L}\\d{]+(?=\\p{L})/u, '')) as [
    string,
    string,
  ];
  return shown.startsWith(wanted) && /^(?:$|\\s*[(\xB7|:]| - | [$\u20AC\xA3\xA5])/.test(shown.slice(wanted.length));
}

/** The names that no option has, and the options that no name stands for, without a first one such as "Choose\u2026". */
export function compareOptions(options: string[], names: string[]): { missing: string[]; others: string[] } {
  const choices = options.filter((option, index) => index > 0 || !PROMPT.test(option));
  return {
    missing: names.filter((name) => !options.some((option) => isOption(option, name))),
    others: choices.filter((option) => !names.some((name) => isOption(option, name))),
  };
}
`;

// src/utils/matching/phrases.ts?raw
var phrases_default = "// Finds text as a reader would: whatever its case, spacing, quotes and dashes, and never as a part of something else.\n// The patterns do without the `u` flag and without bare quotes, so that Playwright's selectors can carry them.\n\nimport { escapeRegExp } from '../text.ts';\nimport { dayOf, writingsOf } from './dates.ts';\nimport { CURRENCY, groupSeparator, MINUS, NEGATIVE } from './numbers.ts';\n\n/** Letters of the scripts that put spaces between words. */\nconst LETTER = '[a-z\\\\u00c0-\\\\u00d6\\\\u00d8-\\\\u00f6\\\\u00f8-\\\\u024f\\\\u0370-\\\\u052f]';\nconst AMOUNT = new RegExp(`^(${CURRENCY}\\\\s?)?(\\\\d.*)$`, 'is');\n\nexport interface PhraseOptions {\n  /** The page's locale. */\n  locale?: string;\n  /** Otherwise the last word may go on: \"success\" is found in \"successfully\". */\n  wholeWords?: boolean;\n  /** The last word may go on only as a plural or an adverb does: \"close\" is not found in \"closed\". */\n  sameWord?: boolean;\n}\n\n/** A last word with a capital is quoted from the page. One without may be a stem, as \"cancel\" is of \"cancelled\". */\nexport function isLabel(text: string): boolean {\n  return /(?:^|\\P{L})\\p{Lu}\\p{L}*\\s*$/u.test(text);\n}\n\n/** The text with any spacing, quotes and dashes, and with or without the leading zeros of a numeric date. */\nexport function loosely(text: string): string {\n  return escapeRegExp(text.trim())\n    .replace(/\\b0?(\\d\\d?)(\\/|\\\\\\.)0?(\\d\\d?)\\2(?=\\d{4}\\b)/g, '0?$1$20?$3$2')\n    .replace(/(?<=\\d)\\s+(?=\\d)/g, '\\\\s+')\n    .replace(/\\s+/g, '\\\\s*')\n    .replace(/['\u2018\u2019\"\u201C\u201D]/g, '[\\\\x22\\\\x27\u2018\u2019\u201C\u201D]')\n    .replace(new RegExp(MINUS, 'g'), MINUS);\n}\n\n/** A date as YYYY-MM-DD stands for that day, however the page writes it. */\nfunction withDates(text: string, locale?: string): string {\n  const anyWriting = (iso: string): string => `(?:${[iso, ...writingsOf(dayOf(iso), locale)].map(loosely).join('|')})`;\n  const parts = text.split(/(\\s*\\b\\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\\d|3[01])\\b\\s*)/);\n  const spaced = (part: string): string => part.replace(/\\s+|\\S+/g, (it) => (it.trim() ? anyWriting(it) : '\\\\s*'));\n  return parts.map((part, index) => (index % 2 === 1 ? spaced(part) : loosely(part))).join('');\n}\n\nfunction patternOf(text: string, { locale, wholeWords, sameWord }: PhraseOptions): string {\n  const groupsBySpace = /\\d/.test(text) && (/\\d,\\d\\d(?!\\d)/.test(text) || /\\s/.test(groupSeparator(locale)));\n  const group = `[.,\\\\x27\u2019\\\\u00a0\\\\u202f${groupsBySpace ? ' ' : ''}]`;\n  const is = (pattern: string): boolean => new RegExp(pattern, 'i').test(text);\n  const [, currency = '', amount] = AMOUNT.exec(text) ?? [];\n  const guardsBefore = [\n    amount && `(?<!\\\\d|\\\\d[.,]|\\\\{\\\\{\\\\w*)(?!(?<=\\\\b\\\\d{1,3}${group})\\\\d{3}(?!\\\\d))(?!${NEGATIVE})`,\n    is(`^${MINUS}`) && '(?<!\\\\d)',\n    !amount && is(`^${LETTER}`) && `(?<!${LETTER}|(?:^|[:\\\\n])\\\\s*no[nt][ -])`,\n    // A small number is not a part of a time or of a date.\n    is('^\\\\d\\\\d?$') && '(?<!\\\\d:|\\\\d[-/]\\\\d+[-/])(?!\\\\d+(?::\\\\d\\\\d|[-/]\\\\d+[-/]\\\\d)|(?<=\\\\d[-/])\\\\d+[-/]\\\\d)',\n  ];\n  const guardsAfter = [\n    is('\\\\d$') && `(?!\\\\d|[.,]0*[1-9]|(?<!\\\\d{4}|[.,:]\\\\d\\\\d)${group}\\\\d{3}(?!\\\\d))`,\n    wholeWords && is(`${LETTER}$`) && `(?!${LETTER})`,\n    sameWord && is(`${LETTER}$`) && `(?=(?:e?s|ful|fully|ly)?(?!${LETTER}))`,\n  ];\n  const lead = currency && `${loosely(currency)}\\\\s*`;\n  return [lead, ...guardsBefore, withDates(amount ?? text, locale), ...guardsAfter].filter(Boolean).join('');\n}\n\n/** Any of the texts, but not within a longer number, with another sign, or at the end of a longer word. */\nexport function anyPhrase(texts: string[], options: PhraseOptions = {}): RegExp {\n  return new RegExp(texts.map((text) => patternOf(text.trim(), options)).join('|'), 'i');\n}\n\n/** Any of the texts in a control's name. \"Filter\" finds \"Filters\", but the tab \"Closed\" is no \"Close\" button. */\nexport function controlName(texts: string[], { locale }: PhraseOptions = {}): RegExp {\n  return anyPhrase(\n    texts.flatMap((text) => ['', 's', 'es'].map((ending) => text.trim() + ending)),\n    { locale, wholeWords: true },\n  );\n}\n\n/** All of the texts, one after another. */\nexport function phrasesInOrder(texts: string[], options: PhraseOptions = {}): RegExp {\n  return new RegExp(texts.map((text) => patternOf(text.trim(), options)).join('[^]*?'), 'i');\n}\n";

// src/utils/matching/placeholders.ts?raw
var placeholders_default = "import { randomInt } from 'node:crypto';\nimport { escapeRegExp } from '../text.ts';\n\nconst PLACEHOLDER = /\\{\\{([^{}]+)\\}\\}/g;\nconst SENTENCE = 'A long text that goes on and on. ';\n\n/** Any test's unique word, so that a page can be compared without the data of other tests and runs. */\nexport const UNIQUE_WORD = /qz[a-j][a-z]{6}/i;\n\n/** The words, numbers and secrets of one test. Each placeholder is drawn once, and is new in the next test. */\nexport class Placeholders {\n  readonly #drawn = new Map<string, { value: string; pattern: RegExp }>();\n\n  constructor(private readonly secret: (name: string) => string) {}\n\n  /** The text to give to the page. */\n  fill(template: string): string {\n    return template.replace(PLACEHOLDER, (whole, name: string) => {\n      if (name.startsWith('secret:')) return this.secret(name.slice('secret:'.length));\n      const value = this.#drawn.get(name)?.value ?? draw(name);\n      if (value !== undefined) this.#drawn.set(name, { value, pattern: new RegExp(escapeRegExp(value), 'gi') });\n      return value ?? whole;\n    });\n  }\n\n  /** Puts the placeholders back in text from the page, so that neither a model nor a recording holds a drawn word. */\n  mask(text: string): string {\n    let masked = text;\n    for (const [name, { pattern }] of this.#drawn) masked = masked.replace(pattern, `{{${name}}}`);\n    return masked;\n  }\n\n  /** The text with the words that have been drawn so far, for a person to read. Secrets keep their placeholders. */\n  reveal(text: string): string {\n    return text.replace(PLACEHOLDER, (whole, name: string) => this.#drawn.get(name)?.value ?? whole);\n  }\n}\n\nfunction draw(name: string): string | undefined {\n  const [, kind, number = ''] = /^(unique|digits|chars)(\\d{0,4})$/.exec(name) ?? [];\n  const count = Number(number);\n  if (kind === 'unique' && count <= 9) return uniqueWord(count);\n  if (kind === 'digits' && count >= 4) return `7${pick('0123456789', count - 1)}`;\n  if (kind === 'chars' && count >= 10) return `${`${uniqueWord(0)} `.padEnd(count, SENTENCE).slice(0, -1)}x`;\n  return undefined;\n}\n\n/** The fixed start keeps initials and sort order the same in every attempt. */\nfunction uniqueWord(index: number): string {\n  return `Qz${'abcdefghij'[index]}${pick('bcdfghjkmnpstvwx', 6)}`;\n}\n\nfunction pick(alphabet: string, length: number): string {\n  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');\n}\n";

// src/utils/matching/sorting.ts?raw
var sorting_default = `// Whether values are in order, as numbers, as dates or as text.

import { daysIn } from './dates.ts';
import { CURRENCY, numbersIn, validLocale } from './numbers.ts';

const BLANK = /^(?:[-\u2013\u2014]*|n\\/a)$/i;
const TIME = /\\b(\\d\\d?):(\\d\\d)(?::(\\d\\d))?(?:\\s?([ap])\\.?m)?/i;
const AGO = /\\b(\\d+|an?) ?(mo|[smhdwy])[a-z]* ago\\b/i;
const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800, mo: 2_630_000, y: 31_560_000 };
const SCALES = { k: 1e3, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12, M: 1e6, B: 1e9 };
const AMOUNT = new RegExp(\`(?:^|[^a-z])\${CURRENCY}\\\\s?[-\u2212]?\\\\d|\\\\d\\\\s?\${CURRENCY}(?![a-z])\`, 'i');

export interface Reader {
  locale?: string;
  /** The page's time, for dates such as "May 3" and "2 days ago". */
  now: Date;
}

export function isAmount(text: string): boolean {
  return AMOUNT.test(text);
}

/** The moment that a text names, in milliseconds. */
export function timeIn(text: string, { locale, now }: Reader): number | undefined {
  const [, amount, unit] = AGO.exec(text) ?? [];
  if (unit) return now.getTime() - (Number(amount) || 1) * SECONDS[unit.toLowerCase() as keyof typeof SECONDS] * 1000;
  if (/^(?:just )?now$/i.test(text)) return now.getTime();
  const nearDay = ['yesterday', 'today', 'tomorrow'].indexOf(/^\\w+/.exec(text.toLowerCase())?.[0] ?? '');
  const [, hours, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? [];
  const named = nearDay < 0 ? dayIn(text, now, locale) : new Date(now.getTime() + (nearDay - 1) * SECONDS.d * 1000);
  if (!named && !(hours && /^\\d/.test(text))) return undefined;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours ?? 0);
  return new Date(named ?? now).setHours(hour, Number(minutes), Number(seconds), 0);
}

/** "03/04/2030" is read in the locale's order. */
function dayIn(text: string, now: Date, locale: string | undefined): Date | undefined {
  const days = daysIn(text, now, locale);
  const [part] = new Intl.DateTimeFormat(validLocale(locale)).formatToParts(now);
  return part?.type === 'day' && /\\d\\/\\d\\d?\\/\\d{4}/.test(text) ? days.at(-1) : days[0];
}

/** The number of a value such as "$1,200", "4.5 (120 reviews)" or "1.2k". A name that holds a number has none. */
function quantityIn(text: string, locale: string | undefined): number | undefined {
  if (/^free$/i.test(text)) return 0;
  const [first] = numbersIn(text, locale);
  if (!first || (/\\p{L}/u.test(text.slice(0, first.start)) && !isAmount(text))) return undefined;
  const [, suffix = ''] = /^\\s?([kmgt]b|k|m|b)\\b/i.exec(text.slice(first.end)) ?? [];
  const scales: Record<string, number | undefined> = SCALES;
  return first.value * (scales[suffix] ?? scales[suffix.toLowerCase()] ?? 1);
}

/**
 * Blank values are left out, since apps put them first or last. \`sorted\` is undefined unless two values differ. Text may
 * be sorted with or without regard to its numbers and punctuation. \`breaksAt\` is the first value that is out of place.
 */
export function checkOrder(
  values: string[],
  descending: boolean,
  reader: Reader,
): { sorted: boolean | undefined; breaksAt?: number } {
  const filled = [...values.entries()].filter(([, value]) => !BLANK.test(value.trim()));
  const texts = filled.map(([, value]) => value.trim());
  const keys = [texts.map((it) => timeIn(it, reader)), texts.map((it) => quantityIn(it, reader.locale))].find((all) =>
    all.every((key) => key !== undefined),
  );
  const stepsOf = <T>(all: T[], compare: (a: T, b: T) => number): number[] =>
    all.slice(1).map((next, index) => compare(next, all[index] as T) * (descending ? -1 : 1));
  const readings = keys
    ? [stepsOf(keys, (a, b) => a - b)]
    : [{ numeric: true }, {}, { ignorePunctuation: true }].map((options) =>
        stepsOf(texts, new Intl.Collator(validLocale(reader.locale), { sensitivity: 'base', ...options }).compare),
      );
  const [steps = []] = readings;
  if (steps.every((step) => step === 0)) return { sorted: undefined };
  if (readings.some((reading) => reading.every((step) => step >= 0))) return { sorted: true };
  return { sorted: false, breaksAt: filled[steps.findIndex((step) => step < 0) + 1]?.[0] };
}

/** The rating in "\u2605\u2605\u2605\u2606\u2606", in a label such as "3 out of 5 stars", or in the view's "3 of 5 star icons filled". */
export function starsIn(text: string): number | undefined {
  const drawn = /[\u2605\u2B50\u2606]{3,}|^[\u2605\u2B50]+$/u.exec(text.replace(/\\s|\\ufe0f/g, ''))?.[0];
  if (drawn) return drawn.replaceAll('\u2606', '').length;
  const [, rating] = /(\\d+(?:\\.\\d+)?) (?:(?:out )?of \\d+ )?stars?\\b/i.exec(text) ?? [];
  return rating === undefined ? undefined : Number(rating);
}
`;

// src/utils/text.ts?raw
var text_default = "/** Text as a reader compares it: without regard to case, width, kind of quote or dash, or spacing. */\nexport function fold(text: string): string {\n  return oneLine(\n    text\n      .normalize('NFKC')\n      .toLowerCase()\n      .replace(/[\u2018\u2019]/g, \"'\")\n      .replace(/[\u201C\u201D]/g, '\"')\n      .replace(/[\u2010-\u2015\u2212]/g, '-'),\n  );\n}\n\nexport function oneLine(text: string): string {\n  return text.replace(/\\s+/g, ' ').trim();\n}\n\n/** Joins wrapped lines. Chinese and Japanese have no spaces, so a line break between their characters becomes nothing. */\nexport function unwrap(text: string): string {\n  return oneLine(text.replace(/(?<=[\\u3000-\\u9fff\\uff00-\\uffef])\\n *(?=[\\u3000-\\u9fff\\uff00-\\uffef])/g, ''));\n}\n\n/** At most `length` UTF-16 units, ending in an ellipsis when cut, and never in half a character. */\nexport function clip(text: string, length: number): string {\n  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\\ud800-\\udbff]$/, '')}\u2026`;\n}\n\nexport function plural(count: number, noun: string, nouns = `${noun}s`): string {\n  return `${count} ${count === 1 ? noun : nouns}`;\n}\n\nexport function escapeRegExp(text: string): string {\n  return text.replace(/[.*+?^${}()|[\\]\\\\]/g, '\\\\$&');\n}\n";

// src/pipeline/export.ts
var SUPPORT = {
  app: app_default,
  controls: controls_default,
  data: data_default,
  engines: engines_default,
  events: events_default,
  figures: figures_default,
  index: support_default,
  lists: lists_default,
  locators: locators_default,
  looks: looks_default,
  modal: modal_default,
  reader: reader_default,
  reset: reset_default,
  types: types_default,
  users: users_default
};
var MATCHING = { address: address_default, dates: dates_default, days: days_default, messages: messages_default, numbers: numbers_default, options: options_default, phrases: phrases_default, placeholders: placeholders_default, sorting: sorting_default };
function checksToExport(lock, file) {
  const stored = lock?.checks ?? [];
  const written = withStoredRecordings(file?.checks.map(writtenCheck) ?? [], stored);
  const generated = { checks: stored.filter(({ source }) => source.kind !== "written") };
  return select(withWritten(generated, written).checks, { skip: file?.skip }).selected;
}
function exportedFiles(recorded, around) {
  const all = recorded.flatMap(({ checks }) => checks);
  const hasClock = around.settings.browser.clock !== void 0;
  return new Map([
    ...recorded.map(({ spec, checks }) => [fileNameOf(spec), specFile(spec, checks, hasClock)]),
    ["playwright.config.ts", configFile(around, all)],
    ["support/settings.ts", settingsFile(around)],
    ...copied("support", SUPPORT),
    ...copied("support/shared", { text: text_default }),
    ...copied("support/shared/matching", MATCHING)
  ]);
}
function copied(folder, sources) {
  return Object.entries(sources).map(([name, source]) => [
    `${folder}/${name}.ts`,
    source.replaceAll("'../../../utils/", "'./shared/").replace(/( from '\.[^']*)\.ts'/g, "$1'")
  ]);
}
async function writeExport(files, { project, out }, force) {
  for (const [name, text] of files) {
    const path = join(out, name);
    await checkLinks(project, path);
    if (force || await readFile(path, "utf8").catch(() => text) === text) continue;
    throw new InputError(`${projectPath(project, path)}: is there already, and differs. Pass --force to replace it.`);
  }
  for (const [name, text] of files) await writeAtomic(join(out, name), text);
}
export {
  checksToExport,
  exportedFiles,
  writeExport
};
