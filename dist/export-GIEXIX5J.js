import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  isAction,
  proseOf
} from "./chunk-XI3TDB5P.js";
import "./chunk-MPQRY2IZ.js";
import {
  arrow,
  configFile,
  filled,
  listOf,
  literal,
  namesIn,
  settingsFile
} from "./chunk-JJ76SMFU.js";
import {
  digest
} from "./chunk-I5SL7Q2Y.js";
import {
  checkLinks,
  projectPath,
  writeAtomic
} from "./chunk-76V5AKBP.js";
import {
  fold
} from "./chunk-FAFONTS2.js";
import {
  InputError
} from "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/export/export.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";

// src/export/locator.ts
var SCOPES = /* @__PURE__ */ new Map([
  ["form", "form(page)"],
  ["dialog", "dialog(page)"]
]);
var OVERLAYS = ["dialog", "menu", "listbox"];
var ROLELESS = ["clickable", "card", "text"];
function locatorOf(target) {
  const { role, within, near, nth } = target;
  const landmark = within === void 0 ? "page" : SCOPES.get(within) ?? `page.getByRole(${literal(within)})`;
  const outer = OVERLAYS.includes(within ?? "") ? landmark : "page";
  const control = controlOf(near === void 0 ? landmark : `near(${outer}, ${listOf(near.split(" \u203A "))})`, target);
  const apart = role === "link" && within === void 0 && near === void 0 ? ".and(inContent(page))" : "";
  return control + apart + (nth === void 0 ? "" : `.nth(${Number(nth)})`);
}
function controlOf(scope, { role, name, via }) {
  const text = filled(name);
  if (via === "attribute") return `byAttribute(${scope}, ${text})`;
  if (via === "placeholder") return `${scope}.getByPlaceholder(named(${text}))`;
  if (via === "icon") return `icon(${scope}, ${literal(ROLELESS.includes(role) ? "generic" : role)}, ${text})`;
  if (ROLELESS.includes(role)) return `${scope}.getByText(named(${text})).filter({ visible: true })`;
  if (via === "nearby") return `beside(${scope}, ${literal(role)}, ${text})`;
  if (["row", "listitem", "article"].includes(role)) return `near(${scope}, ${text})`;
  return `${scope}.getByRole(${literal(role)}${name === "" ? "" : `, { name: named(${text}) }`})`;
}

// src/export/actions.ts
var LONGEST_WAIT_SECONDS = 5;
var KEYS = new Map(
  Object.entries({ esc: "Escape", return: "Enter", del: "Delete", ctrl: "Control", cmd: "ControlOrMeta" })
);
function chordOf(keys) {
  const name = (key) => KEYS.get(key.toLowerCase()) ?? key.replace(/^[a-z](?=.)/, (first) => first.toUpperCase()).replace(/^(Up|Down|Left|Right)$/, "Arrow$1");
  return keys.split(/\s*\+\s*(?=.)/).map(name).join("+");
}
function callOf(action, on) {
  const call = bareCall(action, on);
  const prompted = action.do === "click" && action.value !== void 0;
  if (!call || !(action.dismiss || prompted)) return call;
  return `app.answering(${action.dismiss ? "{ dismiss: true }" : `{ text: ${filled(action.value ?? "")} }`}, ${arrow(call)})`;
}
function bareCall(action, on) {
  const { value: text = "" } = action;
  const value = filled(text);
  switch (action.do) {
    case "click":
      return `${on}.click()`;
    case "doubleClick":
      return `${on}.dblclick()`;
    case "rightClick":
      return `${on}.click({ button: 'right' })`;
    case "hover":
      return `${on}.hover()`;
    case "fill":
    case "type":
    case "select":
    case "pickDate":
    case "slide":
      return entry(action, on);
    case "check":
      return `tick(${on})`;
    case "uncheck":
      return `tick(${on}, false)`;
    case "drag":
      return action.to && `${on}.dragTo(${locatorOf(action.to)}, { steps: 6 })`;
    case "press":
      return `${action.on ? on : "page.keyboard"}.press(${literal(chordOf(text))})`;
    case "upload":
      return `upload(${on}, ${filled(text.replace(/.*[\\/]/s, "") || "sample.txt")})`;
    case "goto":
      return `app.goto(${value})`;
    case "back":
      return "page.goBack()";
    case "reload":
      return "page.reload()";
    case "switchUser":
      return `app.switchUser(${literal(text)})`;
    case "wait": {
      const seconds = Number.parseFloat(text || "1");
      return seconds >= 0 && seconds <= LONGEST_WAIT_SECONDS ? `page.waitForTimeout(${seconds * 1e3})` : void 0;
    }
    case "resize": {
      const [, width, height] = /^\s*(\d{3,4})\s*[x×]\s*(\d{3,4})\s*$/i.exec(text) ?? [];
      return width && `page.setViewportSize({ width: ${Number(width)}, height: ${Number(height)} })`;
    }
  }
}
function entry({ do: kind, on: target, value: text = "" }, on) {
  const [role, value] = [target?.role ?? "", filled(text)];
  if (role === "slider" || kind === "slide") return `slide(${on}, ${value})`;
  if (kind === "pickDate") return role === "textbox" ? `${on}.fill(${value})` : void 0;
  if (kind === "select" || kind === "fill" && role === "combobox") return `choose(${on}, ${value})`;
  const notNumber = role === "spinbutton" && !text.includes("{{") && Number.isNaN(Number(text));
  return kind === "type" && text !== "" || notNumber ? `typeIn(${on}, ${value})` : `${on}.fill(${value})`;
}

// src/export/assertions.ts
var LOOKS = ["broken", "clipped", "covered", "low-contrast", "struck"];
var ARIA_STATES = ["selected", "pressed", "expanded", "current", "invalid", "busy"];
var SELECTORS = new Map([
  ["checked", ":checked, [aria-checked=true]"],
  ["disabled", ":disabled, [aria-disabled=true]"],
  ["readonly", "[readonly], [aria-readonly=true]"],
  ...ARIA_STATES.map((state) => [state, `[aria-${state}]:not([aria-${state}=false])`])
]);
var FIELDS = ["textbox", "searchbox", "spinbutton"];
var textsOf = ({ value, values = [], aliases = [] }) => [value ?? [], values, aliases].flat();
function appearanceOf({ on, value }) {
  return value === "anything" ? "app.activity()" : `appearance(${on ? locatorOf(on) : "top(page)"})`;
}
function assertionsOf(expectation, setting) {
  const assertion = assertionOf(expectation, setting);
  if (!assertion) return void 0;
  const { in: text, not, n, expect } = expectation;
  const absence = text !== void 0 && (not || expect === "count" && n === 0);
  const guard = absence ? [`await ${setting.expect}(row(page, ${filled(text)}).first()).toBeVisible();`] : [];
  return [...guard, `await ${assertion};`];
}
function assertionOf(expectation, { expect, message, earlier }) {
  const { value = "", values = [], n = 0, not: negated, on: target } = expectation;
  const texts = listOf(textsOf(expectation));
  const rows = expectation.in === void 0 ? void 0 : `row(page, ${filled(expectation.in)})`;
  const scope = rows ?? "top(page)";
  const on = target && locatorOf(target);
  const not = negated ? ".not" : "";
  const poll = (read) => `${expect}.poll(${arrow(read)})`;
  const present = (locator) => negated ? `${expect}(${locator}).toHaveCount(0)` : `${expect}(${locator}.first()).toBeVisible()`;
  const some = (list) => `${poll(list)}${negated ? "" : ".not"}.toEqual([])`;
  switch (expectation.expect) {
    case "text":
      if (rows || !message) return present(`listed(${rows ?? (negated ? "page" : scope)}, ${texts})`);
      return negated ? present(`shown(page, ${texts})`) : `${poll(`app.says(${texts})`)}.toBe(true)`;
    case "count":
      return `${expect}(listed(${rows ?? "page"}, ${texts}))${not}.toHaveCount(${Number(n)})`;
    case "order":
      return `${expect}(${rows ? `${rows}.first()` : scope})${not}.toContainText(inOrder(${texts}), { useInnerText: true })`;
    case "delta":
      return `${expect}.poll(${earlier})${not}.toBe(${Number(n)})`;
    case "value":
      if (on && FIELDS.includes(target.role)) return `${expect}(${on})${not}.toHaveValue(${filled(value)})`;
      return on && `${poll(`shownValue(${on})`)}${not}.toMatch(named(${filled(value)}))`;
    case "control":
      return present(`controls(${scope}, ${texts})`);
    case "url":
      return `${expect}(page)${not}.toHaveURL(holding(${texts}))`;
    case "event":
      return some(`app.saw(${[literal(value), ...values.map(filled)].join(", ")})`);
    case "refused":
      return some("app.saw('validation')");
    case "changed":
      return `${poll(appearanceOf(expectation))}${negated ? "" : ".not"}.toBe(${earlier})`;
    case "state":
    case "flaw": {
      if (LOOKS.includes(value)) return some(`looking(${on ?? scope}, ${literal(value)})`);
      const selector = SELECTORS.get(value);
      if (!selector) return void 0;
      if (!on) return present(`${scope}.locator(${literal(selector)})`);
      if (value === "checked" || value === "disabled") {
        return `${expect}(${on})${not}.${value === "checked" ? "toBeChecked" : "toBeDisabled"}()`;
      }
      if (value === "readonly") return `${expect}(${on})${negated ? "" : ".not"}.toBeEditable()`;
      return `${expect}(${on})${not}.toHaveAttribute(${literal(`aria-${value}`)}, /^(?!false)/)`;
    }
    case "judged":
      return void 0;
  }
}

// src/export/test-body.ts
var GUARDS = ["count", "delta", "changed", "flaw"];
function bodyOf(check, { steps, verdict, observed }) {
  const figures = figuresOf(steps);
  const lines = [...figures].map(([label, name]) => `const ${name} = await app.follow(${label});`);
  const refusalPasses = check.source.kind === "probe" && check.class === "constraint";
  const lastExpectation = steps.findLastIndex((step) => !isAction(step));
  let settled = false;
  for (const [index, step] of steps.entries()) {
    if (isAction(step)) {
      const cleaning = lastExpectation >= 0 && index > lastExpectation;
      if (cleaning) return [...lines, ...cleanUp(steps.slice(index))];
      const statements = act(step, index, steps, refusalPasses);
      if (!statements) return [...lines, `test.fixme(true, ${literal(`Write this step by hand: ${proseOf(step)}`)});`];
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
    const failure = literal(`Known failure: ${observed ?? proseOf(step)}`);
    if (!assertions || step.expect === "changed" && !steps.slice(0, index).some(isAction)) {
      lines.push(`notAsserted(${literal(proseOf(step))});`, ...known ? [`test.fixme(true, ${failure});`] : []);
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
function act(action, index, steps, refusalPasses) {
  const rest = steps.slice(index + 1);
  const end = rest.findIndex(isAction);
  const following = end < 0 ? rest : rest.slice(0, end);
  const noted = following.flatMap(
    (next, offset) => next.expect === "changed" ? [`const before${index + offset + 2} = await ${appearanceOf(next)};`] : []
  );
  const on = action.on ? locatorOf(action.on) : "page.locator('body')";
  const expectsRefusal = following[0]?.expect === "refused";
  const mayBeRefused = action.on && (expectsRefusal || refusalPasses);
  const call = callOf(action, mayBeRefused ? "it" : on);
  if (!call) return void 0;
  if (!mayBeRefused) return [...noted, `await ${call};`];
  const tried = `await app.tries(${on}, ${arrow(call, "it")})`;
  return [...noted, expectsRefusal ? `${tried};` : `if (!(${tried})) return;`];
}
function cleanUp(actions) {
  const calls = actions.flatMap(
    (action) => callOf(action, action.on ? locatorOf(action.on) : "page.locator('body')") ?? []
  );
  return ["await app.cleanUp(async () => {", ...calls.map((call) => `  await ${call};`), "});"];
}
function figuresOf(steps) {
  const labels = new Set(steps.flatMap((step) => isAction(step) ? [] : labelOf(step) || []));
  return new Map([...labels].map((label, index) => [label, `moved${index + 1}`]));
}
function labelOf(step) {
  return step.expect === "delta" ? listOf([textsOf(step)[0] ?? "", ...step.in === void 0 ? [] : [step.in]]) : "";
}
function isData(expectation, before) {
  const data = before.flatMap((step) => [
    step.on?.near,
    isAction(step) ? step.do === "fill" || step.do === "type" ? step.value : void 0 : step.in
  ]);
  return textsOf(expectation).every((text) => data.some((it) => it !== void 0 && fold(it).includes(fold(text))));
}

// src/export/spec-file.ts
var HELPERS = `appearance beside byAttribute choose controls dialog expect expectBriefly form holding icon inContent
  inOrder listed looking named near notAsserted row shown shownValue slide test tick top typeIn upload`.split(/\s+/);
var FIXTURES = ["page", "app", "data"];
function fileNameOf({ name }) {
  const safe = name.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60);
  return `${safe && safe === name ? safe : `${safe || "spec"}.${digest(name).slice(0, 6)}`}.spec.ts`;
}
function specFile(spec, checks) {
  const tests = checks.map((check) => testOf(spec, check)).join("\n\n");
  const used = namesIn(tests);
  return `import { ${HELPERS.filter((name) => used.has(name)).join(", ")} } from './support';

${tests}
`;
}
function testOf(spec, check) {
  const title = literal(`${check.text} (${check.id})`);
  if (!check.recording) return `// It has no recording.
test.fixme(${title}, () => {});`;
  const user = check.user ?? spec.user;
  const lines = [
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

// src/export/support/app.ts?raw
var app_default = "import type { FullConfig, Locator, Page } from '@playwright/test';\nimport { figureBy } from './controls';\nimport { Events } from './events';\nimport { listed, phrase, row, shown, top } from './locators';\nimport { appearance } from './looks';\nimport { become } from './users';\n\nconst SETTLE_MS = 10_000;\n\n/** What a test needs of the app beyond `page`. */\nexport class App {\n  readonly events = new Events();\n\n  constructor(\n    private readonly page: Page,\n    private readonly config: FullConfig,\n  ) {}\n\n  open(path: string, user = 'nobody'): Promise<void> {\n    return become(this.page, user, path, this.config, false);\n  }\n\n  switchUser(user: string): Promise<void> {\n    return become(this.page, user, this.page.url(), this.config, true);\n  }\n\n  /** Follows the app's own link where there is one, since a load would lose what a single-page app has in memory. */\n  async goto(path: string): Promise<void> {\n    const { href, origin } = new URL(path, this.page.url());\n    if (origin !== new URL(this.page.url()).origin) throw new Error(`\"${path}\" is outside the app.`);\n    this.events.list = [];\n    const link = this.page.locator(`a[href=${JSON.stringify(path)}]:not([target])`).filter({ visible: true });\n    await ((await link.count()) > 0 ? link.first().click() : this.page.goto(href));\n  }\n\n  /** Waits for the load and the app's requests. Without it, \"this is not shown\" would hold before the app has answered. */\n  async settled(): Promise<void> {\n    const end = Date.now() + SETTLE_MS;\n    do {\n      await this.page.waitForLoadState();\n      await this.page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});\n    } while (this.events.pending.size > 0 && Date.now() < end);\n    this.events.pending.clear();\n  }\n\n  /** The texts of the events of these kinds since the last input that hold any of `texts`, if any are given. */\n  async saw(kinds: string | string[], ...texts: string[]): Promise<string[]> {\n    // The page's reports arrive before the answer to this.\n    await this.page.evaluate('0').catch(() => {});\n    const found = this.events.list.filter(\n      ({ kind, text }) => [kinds].flat().includes(kind) && phrase(...texts).test(text),\n    );\n    return found.map(({ text }) => text);\n  }\n\n  /** Whether any of the texts is shown, or was since the last input: in a toast, an alert or a validation bubble. */\n  async says(...texts: string[]): Promise<boolean> {\n    if (\n      await shown(top(this.page), ...texts)\n        .first()\n        .isVisible()\n    )\n      return true;\n    return (await this.saw(['notice', 'dialog', 'validation'], ...texts)).length > 0;\n  }\n\n  /** Answers the native dialog that a step opens. */\n  async answering(answer: Events['answer'], step: () => Promise<unknown>): Promise<void> {\n    this.events.answer = answer;\n    await step();\n    await this.settled();\n    this.events.answer = {};\n  }\n\n  /** Does a step unless its control is disabled or read-only, which counts as a refusal. Says whether it did. */\n  async tries(control: Locator, step: (control: Locator) => Promise<unknown>): Promise<boolean> {\n    const barred = await control.evaluate((element) => element.matches(':disabled, [aria-disabled=true], [readonly]'));\n    if (barred) this.events.list = [{ kind: 'validation', text: 'The control cannot be used.' }];\n    else await step(control);\n    return !barred;\n  }\n\n  /** Gives a function that says how far the number by a label has moved since the label was first seen. */\n  async follow(text: string, within?: string): Promise<() => Promise<number | undefined>> {\n    const label = listed(within === undefined ? this.page : row(this.page, within), text).first();\n    let first: number | undefined;\n    const note = async (): Promise<void> => {\n      first = await figureBy(label, text);\n    };\n    await this.settled();\n    if (await label.isVisible()) await note();\n    else await this.page.addLocatorHandler(label, note, { times: 1, noWaitAfter: true });\n    return async () => {\n      const now = await figureBy(label, text);\n      return first === undefined || now === undefined ? undefined : Number((now - first).toFixed(6));\n    };\n  }\n\n  /** Steps that only remove the test's data, and so cannot fail it. */\n  async cleanUp(steps: () => Promise<void>): Promise<void> {\n    this.page.setDefaultTimeout(2000);\n    await steps().catch(() => {});\n  }\n\n  /** Differs after any response at all: a change, a request, a download or a scroll. */\n  async activity(): Promise<string> {\n    const scroll = await this.page.evaluate(() => scrollY);\n    return JSON.stringify([await appearance(top(this.page)), this.events.total, scroll]);\n  }\n}\n";

// src/export/support/controls.ts?raw
var controls_default = "// Steps whose Playwright call depends on how the app has built the control.\n// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts\nimport type { Locator } from '@playwright/test';\nimport { named, phrase } from './locators';\n\nconst PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';\n\n/** Picks an option of a native or a custom select. */\nexport async function choose(select: Locator, option: string): Promise<void> {\n  const { tag, labels } = await select.evaluate((element) => ({\n    tag: element.localName,\n    labels: [...element.querySelectorAll('option')].map(({ label }) => label),\n  }));\n  if (tag === 'select') {\n    const label = labels.find((it) => named(option).test(it)) ?? labels.find((it) => phrase(option).test(it));\n    await select.selectOption(label ?? option);\n    return;\n  }\n  await (tag === 'input' ? select.fill(option) : select.click());\n  await select\n    .page()\n    .getByRole('option', { name: named(option) })\n    .click();\n}\n\n/** Unlike `check`, it leaves it to the test to say what must follow: the box may stay as it was, or leave the page. */\nexport async function tick(box: Locator, wanted = true): Promise<void> {\n  if ((await box.isChecked()) !== wanted) await box.click();\n}\n\nexport async function slide(slider: Locator, value: string): Promise<void> {\n  if (await slider.evaluate((element) => element.localName === 'input')) return slider.fill(value);\n  const distance = async (): Promise<number> => Number(value) - Number(await slider.getAttribute('aria-valuenow'));\n  for (let left = await distance(), before = Infinity; left !== 0 && Math.abs(left) < before; left = await distance()) {\n    before = Math.abs(left);\n    await slider.press(left > 0 ? 'ArrowRight' : 'ArrowLeft');\n  }\n}\n\n/** Gives the control a small made-up file of this name: an image or a text. No file is read. */\nexport async function upload(control: Locator, name: string): Promise<void> {\n  const file = /\\.(png|jpe?g|gif|webp)$/i.test(name)\n    ? { name, mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') }\n    : { name, mimeType: 'text/plain', buffer: Buffer.from('A sample file.\\n') };\n  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), control.click()]);\n  await chooser.setFiles(file);\n}\n\n/** What a field or a native or custom select shows. */\nexport function shownValue(control: Locator): Promise<string> {\n  return control.evaluate((element: HTMLElement) => {\n    if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(', ');\n    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;\n    return element.getAttribute('aria-valuenow') ?? element.innerText.trim();\n  });\n}\n\n/** The number that stands closest to a label. */\nexport async function figureBy(label: Locator, text: string): Promise<number | undefined> {\n  const outward = await label.evaluate((element) => {\n    const texts = [];\n    for (let at = element as HTMLElement | null; at && texts.length < 5; at = at.parentElement)\n      texts.push(at.innerText);\n    return texts;\n  });\n  for (const around of outward) {\n    const [before = '', after = ''] = around.split(phrase(text));\n    const numbers = (part: string): string[] => part.match(/(?<![\\w.])-?\\d+(?:,\\d{3})*(?:\\.\\d+)?/g) ?? [];\n    const [last, next] = [numbers(before).at(-1), numbers(after)[0]];\n    const leads = /\\d\\s*$/.test(before) && (/^\\W*\\d/.test(around) || !/^\\P{L}*\\d/u.test(after));\n    const number = leads ? last : (next ?? last);\n    if (number) return Number(number.replaceAll(',', ''));\n  }\n  return undefined;\n}\n\n/** Replaces a field's content key by key. */\nexport async function typeIn(field: Locator, text: string): Promise<void> {\n  await field.selectText();\n  await field.pressSequentially(text);\n}\n";

// src/export/support/data.ts?raw
var data_default = "// Test data. Each placeholder is drawn once in a test, and anew in the next, so tests can share a server.\nimport { randomInt } from 'node:crypto';\nimport { settings } from './settings';\n\nconst WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];\nconst DATE = new RegExp(\n  `\\\\{\\\\{(date|freeDate|next(?:${WEEKDAYS.join('|')}))([+-]\\\\d+)?(?:=(\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d))?(?:\\\\|([^{}]+))?\\\\}\\\\}`,\n  'g',\n);\nconst SENTENCE = 'A long text that goes on and on. ';\n\nexport interface Data {\n  /** Fills in `{{unique}}`, `{{digits8}}`, `{{chars81}}`, `{{date+3}}`, `{{freeDate}}` and `{{secret:NAME}}`. */\n  (template: string): string;\n  /** For `{{date-2=2030-01-13}}`, a date that the app showed: it is fixed or moves with the calendar, as the page says. */\n  asShown(template: string): Promise<string>;\n}\n\n/** `today` is `YYYY-MM-DD` on the page's clock. `pageText` reads what the page holds now. */\nexport function createData(today: string, pageText: () => Promise<string>): Data {\n  const words = new Map<string, string | undefined>();\n  const start = dayOf(today);\n  const free = freeDay(start);\n  let seen = '';\n  let fixed = false;\n\n  function dayFor(base: string, offset = '0'): Date {\n    if (base === 'date' || base === 'freeDate') return addDays(base === 'date' ? start : free, Number(offset));\n    return addDays(start, ((WEEKDAYS.indexOf(base.slice(4)) - start.getUTCDay() + 7) % 7 || 7) + Number(offset));\n  }\n\n  const fill = (template: string, asRecorded = false): string =>\n    withSecrets(\n      template\n        .replace(DATE, (_all, base, offset, then, form = 'yyyy-MM-dd') =>\n          format(then && asRecorded ? dayOf(then) : dayFor(base, offset), form),\n        )\n        .replace(/\\{\\{(\\w+)\\}\\}/g, (all, name) => {\n          if (!words.has(name)) words.set(name, draw(name));\n          return words.get(name) ?? all;\n        }),\n    );\n\n  async function asShown(template: string): Promise<string> {\n    if (fill(template) === fill(template, true)) return fill(template);\n    seen += await pageText();\n    const shows = (texts: string[], asRecorded: boolean): boolean =>\n      texts.every((text) => seen.includes(fill(text, asRecorded)));\n    const telling = [[template], template.match(DATE) ?? []].find(\n      (texts) => shows(texts, true) !== shows(texts, false),\n    );\n    if (telling) fixed = shows(telling, true);\n    return fill(template, fixed);\n  }\n\n  return Object.assign((template: string) => fill(template), { asShown });\n}\n\nexport function withSecrets(template: string): string {\n  return template.replace(/\\{\\{secret:(\\w+)\\}\\}/g, (_all, name) => {\n    // A recording must not be able to type just any variable into a page.\n    const value = settings.secrets.includes(name) ? process.env[name] : undefined;\n    if (!value)\n      throw new Error(`The secret ${name} has no value. List it in settings.ts, and set it in the environment.`);\n    return value;\n  });\n}\n\nfunction draw(name: string): string | undefined {\n  const [, kind, number] = /^(unique|digits|chars)(\\d{0,4})$/.exec(name) ?? [];\n  const count = Number(number);\n  if (kind === 'unique' && count <= 9) return `Qz${'abcdefghij'[count]}${pick('bcdfghjkmnpstvwx', 6)}`;\n  if (kind === 'digits' && count >= 4) return `7${pick('0123456789', count - 1)}`;\n  if (kind === 'chars' && count >= 10) return `${`${draw('unique')} `.padEnd(count, SENTENCE).slice(0, -1)}x`;\n  return undefined;\n}\n\nconst pick = (alphabet: string, length: number): string =>\n  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');\n\nconst dayOf = (iso: string): Date => new Date(`${iso}T12:00Z`);\nconst addDays = (day: Date, count: number): Date => new Date(day.getTime() + count * 86_400_000);\n\n/** A Monday to Thursday, far enough ahead that runs seldom meet. */\nfunction freeDay(today: Date): Date {\n  const day = addDays(today, randomInt(60, 3000));\n  return day.getUTCDay() >= 1 && day.getUTCDay() <= 4 ? day : freeDay(today);\n}\n\nfunction format(day: Date, form: string): string {\n  const name = (options: Intl.DateTimeFormatOptions): string =>\n    day.toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });\n  const date = day.getUTCDate();\n  const parts: Record<string, Intl.DateTimeFormatOptions> = {\n    EEEE: { weekday: 'long' },\n    EEE: { weekday: 'short' },\n    MMMM: { month: 'long' },\n    MMM: { month: 'short' },\n    MM: { month: '2-digit' },\n    M: { month: 'numeric' },\n    dd: { day: '2-digit' },\n    d: { day: 'numeric' },\n    yyyy: { year: 'numeric' },\n  };\n  const ordinal = `${date}${(Math.floor(date / 10) !== 1 && ['th', 'st', 'nd', 'rd'][date % 10]) || 'th'}`;\n  return form.replace(/do|E+|M+|d+|y+/g, (token) => (token === 'do' ? ordinal : name(parts[token] ?? {})));\n}\n";

// src/export/support/events.ts?raw
var events_default = "// What comes and goes: toasts, native dialogs and validation, tabs, downloads and errors.\nimport type { BrowserContext } from '@playwright/test';\nimport { NOTICE } from './locators';\n\nconst MARK = 'test-event:';\n\n/** Keeps what has happened since the user's last input. */\nexport class Events {\n  list: { kind: string; text: string }[] = [];\n  /** How to answer the next native dialog. Otherwise it is accepted. */\n  answer: { dismiss?: boolean; text?: string } = {};\n  /** The app's own requests that are under way. */\n  readonly pending = new Set<unknown>();\n  /** Counts every request and event. */\n  total = 0;\n\n  add(kind: string, text: string): void {\n    this.list = kind === 'input' ? [] : [...this.list, { kind, text }];\n    if (kind !== 'input') this.total++;\n  }\n\n  async watch(context: BrowserContext): Promise<void> {\n    context.on('console', (message) => {\n      const text = message.text();\n      const [, kind, said = ''] = text.startsWith(MARK) ? (/:(\\w+) (.*)/s.exec(text) ?? []) : [];\n      if (kind) this.add(kind, said);\n      else if (message.type() === 'error' && !text.startsWith('Failed to load resource')) this.add('console', text);\n    });\n    context.on('dialog', (dialog) => {\n      this.add('dialog', `${dialog.type()}: ${dialog.message()}`);\n      const { dismiss, text = dialog.defaultValue() } = this.answer;\n      (dismiss ? dialog.dismiss() : dialog.accept(text)).catch(() => {});\n    });\n    context.on('weberror', (thrown) => this.add('crash', String(thrown.error())));\n    context.on('request', (request) => {\n      this.total++;\n      if (request.isNavigationRequest()) this.pending.clear();\n      if (['fetch', 'xhr', 'document'].includes(request.resourceType())) this.pending.add(request);\n    });\n    context.on('requestfinished', (request) => this.pending.delete(request));\n    context.on('requestfailed', (request) => this.pending.delete(request));\n    context.on('response', (response) => {\n      if (response.status() >= 400) this.add('request', `${response.status()} ${response.url()}`);\n    });\n    for (const page of context.pages()) {\n      page.on('download', (download) => this.add('download', download.suggestedFilename()));\n      page.on('popup', (tab) => this.add('tab', tab.url()));\n    }\n    await context.addInitScript(reportFromPage, { mark: MARK, notice: NOTICE });\n  }\n}\n\nfunction reportFromPage({ mark, notice }: { mark: string; notice: string }): void {\n  const log = console.debug;\n  const report = (kind: string, text = ''): void => log(`${mark}${kind} ${text}`);\n  for (const type of ['pointerdown', 'keydown', 'beforeinput']) addEventListener(type, () => report('input'), true);\n  // Playwright sets selects and dates by script.\n  addEventListener('input', ({ isTrusted }) => isTrusted || report('input'), true);\n  addEventListener(\n    'invalid',\n    ({ target }) => report('validation', (target as HTMLInputElement).validationMessage),\n    true,\n  );\n  addEventListener('copy', () => report('clipboard', String(getSelection())), true);\n  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => report('clipboard', text);\n\n  const open = new WeakSet<Element>();\n  new MutationObserver((changes) => {\n    const touched = changes.flatMap(({ target, addedNodes }) => [\n      (target instanceof Element ? target : target.parentElement)?.closest(notice),\n      ...[...addedNodes].flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll(notice)] : [])),\n    ]);\n    for (const element of new Set(touched)) {\n      const text = element?.matches(notice) && element.checkVisibility() && element.textContent?.trim();\n      // A live region that is hidden from sight repeats a toast later, when it is no news.\n      if (text && element?.clientWidth !== 1) report('notice', text);\n    }\n    for (const dialog of document.querySelectorAll('dialog, [role$=dialog]')) {\n      if (!dialog.checkVisibility()) open.delete(dialog);\n      else if (!open.has(dialog) && open.add(dialog)) report('dialog', dialog.textContent ?? '');\n    }\n  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ['open', 'hidden'] });\n}\n";

// src/export/support/index.ts?raw
var support_default = "// Playwright's `test` with two more fixtures, `app` and `data`, and the helpers that the tests import.\n// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that is shown counts\nimport { test as base, expect } from '@playwright/test';\nimport { App } from './app';\nimport { createData, type Data } from './data';\nimport reset, { headers } from './reset';\nimport { settings } from './settings';\nimport { forgetLogins } from './users';\n\nexport * from './controls';\nexport * from './locators';\nexport * from './looks';\nexport { expect };\n\n/** For a known failure, which is not worth the whole wait. */\nexport const expectBriefly = expect.configure({ timeout: 500 });\n\nexport const test = base.extend<{ app: App; data: Data }>({\n  async app({ page, context, baseURL }, use, { project, config }) {\n    if (project.name === 'alone') {\n      forgetLogins();\n      await reset(config);\n    }\n    if (Object.keys(settings.headers).length > 0) {\n      await context.route(\n        ({ origin }) => origin === new URL(baseURL ?? '').origin,\n        // Not `continue`, which would take the headers along when a redirect leaves the origin.\n        async (route, request) => {\n          const all = { ...(await request.allHeaders()), ...headers() };\n          await route.fulfill({ response: await route.fetch({ headers: all, maxRedirects: 0 }) });\n        },\n      );\n    }\n    // The page reads the time, since it is a local one in the page's zone.\n    if (settings.clock) {\n      await context.clock.install({ time: await page.evaluate((time) => new Date(time).getTime(), settings.clock) });\n    }\n    const app = new App(page, config);\n    await app.events.watch(context);\n    await use(app);\n    await context.unrouteAll({ behavior: 'ignoreErrors' });\n  },\n\n  async data({ page, timezoneId }, use) {\n    const today = settings.clock?.slice(0, 10) ?? new Date().toLocaleDateString('sv-SE', { timeZone: timezoneId });\n    const pageText = (): Promise<string> =>\n      page.evaluate(() =>\n        [document.body.innerText, ...[...document.querySelectorAll('input')].map((it) => it.value)].join(),\n      );\n    await use(createData(today, pageText));\n  },\n});\n\n/** Notes on the test something that was recorded, and that only Specgate can evaluate. */\nexport function notAsserted(description: string): void {\n  test.info().annotations.push({ type: 'not asserted', description });\n}\n";

// src/export/support/locators.ts?raw
var locators_default = "// Locators for what a person sees. Text is compared without regard to case or spacing.\nimport type { Locator, Page } from '@playwright/test';\n\ntype Scope = Page | Locator;\ntype Role = Parameters<Page['getByRole']>[0];\n\nexport const NOTICE = ':is([role=alert], [role=status], [data-sonner-toast], [data-swipe-direction])';\nconst MODAL = 'dialog:modal, [aria-modal=true], body[style*=\"pointer-events: none\"] [role$=dialog]';\nconst LANDMARK = 'nav, header, footer, aside, form, dialog, [role=navigation], [role$=dialog]';\nconst CONTROLS = 'button link textbox searchbox spinbutton combobox checkbox radio switch slider tab menuitem option';\nconst LETTER = 'a-z\\\\u00c0-\\\\u1fff\\\\u3040-\\\\ud7ff';\n\n// What a text belongs to, in XPath: a row by its markup, else one of several like boxes, else a section.\nconst GROUPS = [\n  \"self::tr or self::li or self::article or @role='row' or @role='listitem' or @role='article'\",\n  \"count(*) > 1 and (parent::dl or contains(concat(' ', @class, ' '), ' card ') or @class = preceding-sibling::*/@class or @class = following-sibling::*/@class)\",\n  \"self::section or self::form or self::fieldset or self::dialog or self::main or self::body or @role='dialog'\",\n].map((test) => `ancestor-or-self::*[${test}]`);\nconst GROUP = GROUPS.map(\n  (group, rank) => `self::*[not(${GROUPS.slice(0, rank).join(' or ') || 'false()'})]/${group}[1]`,\n);\n\nfunction pattern(text: string): string {\n  const escaped = text.trim().replace(/[.*+?^${}()|[\\]\\\\]/g, '\\\\$&');\n  return escaped\n    .replace(/\\s+/g, '\\\\s*')\n    .replace(/['\u2018\u2019\"\u201C\u201D]/g, '[\\\\x22\\\\x27\u2018\u2019\u201C\u201D]')\n    .replace(/[-\u2010-\u2015\u2212]/g, '[-\u2010-\u2015\u2212]');\n}\n\nfunction bounded(text: string): string {\n  const start = /^\\d/.test(text) ? '(?<!\\\\d|\\\\d[.,])' : /^[a-z]/i.test(text) ? '(?<![a-z])' : '';\n  return start + pattern(text) + (/\\d$/.test(text) ? '(?!\\\\d|,\\\\d{3}|\\\\.0*[1-9])' : '');\n}\n\n/** Any of the texts, but not inside a longer number or at the end of a longer word. */\nexport const phrase = (...texts: string[]): RegExp => new RegExp(texts.map(bounded).join('|'), 'i');\n\nexport const inOrder = (...texts: string[]): RegExp => new RegExp(texts.map(bounded).join('[^]*?'), 'i');\n\n/** A control's whole name, with or without a count or a mark such as \"*\" or \"(optional)\". */\nexport function named(name: string): RegExp {\n  const mark = '(?:[\\\\s*\uFF0A:\uFF1A]|[(\uFF08\\\\[](?:\\\\d[\\\\d,.]*[k+]?|required|optional|\u5FC5\u586B|\u9009\u586B|\u53EF\u9009)[)\uFF09\\\\]])*';\n  return new RegExp(`^${mark}${pattern(name)}${mark}$`, 'i');\n}\n\n/** For `toHaveURL`. */\nexport function holding(...texts: string[]): (url: URL) => boolean {\n  return (url) =>\n    texts.some((text) => (url.pathname + url.search + url.hash).toLowerCase().includes(text.toLowerCase()));\n}\n\nconst pageOf = (scope: Scope): Page => ('page' in scope ? scope.page() : scope);\n\nexport const dialog = (page: Page): Locator => page.locator('dialog, [role$=dialog]');\nexport const form = (page: Page): Locator => page.locator('form, [role=form]');\n\n/** The modal dialog if one is open, else the page. */\nexport const top = (page: Page): Locator => page.locator(`body, ${MODAL}`).filter({ visible: true }).last();\n\n/** The visible elements that show any of the texts. */\nexport const shown = (scope: Scope, ...texts: string[]): Locator =>\n  scope.getByText(phrase(...texts)).filter({ visible: true });\n\nconst noNotice = (scope: Scope): Locator => pageOf(scope).locator(`:not(${NOTICE}, ${NOTICE} *)`);\n\n/** The same outside toasts: one that repeats a record's name does not prove that the record is listed. */\nexport const listed = (scope: Scope, ...texts: string[]): Locator => shown(scope, ...texts).and(noNotice(scope));\n\n/** The rows, cards or sections that hold the text. */\nexport const row = (scope: Scope, text: string): Locator => listed(scope, text).locator(`xpath=${GROUP.join(' | ')}`);\n\n/** The row, card or section that has this title, and any other texts. */\nexport function near(scope: Scope, title: string, ...others: string[]): Locator {\n  const end = title.length < 79 ? `(?!\\\\s*[${LETTER}])` : '';\n  const titles = scope.getByText(new RegExp(`(?<![${LETTER}]\\\\s*)${bounded(title)}${end}`, 'i'));\n  const rows = titles\n    .filter({ visible: true })\n    .and(noNotice(scope))\n    .locator(`xpath=${GROUP.join(' | ')}`);\n  return others.reduce((found, text) => found.filter({ has: shown(pageOf(scope), text) }), rows);\n}\n\n/** For `and`: not in the navigation, header, footer, a form or a dialog. */\nexport const inContent = (page: Page): Locator => page.locator(`:not(:is(${LANDMARK}) *), main header *`);\n\nfunction attributes(names: string[], words: string): string {\n  const spellings = ['-', '_', '', ' '].map((joint) => JSON.stringify(words.replaceAll(' ', joint)));\n  return names.flatMap((name) => [...new Set(spellings)].map((spelling) => `[${name}*=${spelling} i]`)).join(', ');\n}\n\n/** A control that has no name, by the name of its icon. */\nexport function icon(scope: Scope, role: Role, name: string): Locator {\n  const marks = attributes(['class', 'data-icon', 'data-lucide', 'data-testid', 'src', 'href'], name);\n  return scope.getByRole(role).filter({ has: pageOf(scope).locator(marks) });\n}\n\n/** A control that has no name, by its title, id or the like. */\nexport const byAttribute = (scope: Scope, name: string): Locator =>\n  scope.locator(attributes(['title', 'data-tooltip', 'name', 'data-testid', 'data-action', 'id'], name));\n\n/** A field whose label is not tied to it. */\nexport function beside(scope: Scope, role: Role, label: string): Locator {\n  const field = './/input or .//select or .//textarea or .//button or .//*[@role]';\n  return scope.getByText(named(label)).locator(`xpath=ancestor-or-self::*[${field}][1]`).getByRole(role).first();\n}\n\n/** The controls whose names hold any of the texts. */\nexport function controls(scope: Scope, ...texts: string[]): Locator {\n  const byName = (CONTROLS.split(' ') as Role[]).map((role) => scope.getByRole(role, { name: phrase(...texts) }));\n  const byIcon = texts.map((text) => icon(scope, 'button', text).filter({ hasNotText: /\\S/ }));\n  return [...byName, ...byIcon].reduce((all, some) => all.or(some));\n}\n";

// src/export/support/looks.ts?raw
var looks_default = "// How things look, which no built-in assertion can say.\nimport type { Locator } from '@playwright/test';\n\nexport type Look = 'broken' | 'clipped' | 'covered' | 'low-contrast' | 'struck';\n\n/** The texts of the visible things in `scope` that have this look. */\nexport function looking(scope: Locator, look: Look): Promise<string[]> {\n  return scope.evaluateAll((roots, wanted) => {\n    const outward = (element: Element | null): Element[] =>\n      element ? [element, ...outward(element.parentElement)] : [];\n    const rgba = (colour: string): number[] => colour.match(/[\\d.]+/g)?.map(Number) ?? [];\n    const luminance = (colour: string): number =>\n      [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * ((rgba(colour)[at] ?? 0) / 255) ** 2.2, 0.05);\n    const isOpaque = (element: Element): boolean => (rgba(getComputedStyle(element).backgroundColor)[3] ?? 1) > 0.9;\n    const boxOf = (element: Element): DOMRect => {\n      const range = document.createRange();\n      range.selectNodeContents(element);\n      return (element.matches('input, select, textarea, img') ? element : range).getBoundingClientRect();\n    };\n    const tests: Record<Look, (element: Element) => boolean> = {\n      broken: (element) => element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0,\n      struck: (element) =>\n        outward(element).some((at) => getComputedStyle(at).textDecorationLine.includes('line-through')),\n      clipped(element) {\n        const box = boxOf(element);\n        return outward(element).some((at) => {\n          const [style, frame] = [getComputedStyle(at), at.getBoundingClientRect()];\n          if (at === document.body || frame.width <= 1) return false;\n          if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return false;\n          const cutX =\n            /hidden|clip/.test(style.overflowX) && (box.left < frame.left - 2 || box.right > frame.right + 2);\n          const cutY =\n            /hidden|clip/.test(style.overflowY) && (box.top < frame.top - 8 || box.bottom > frame.bottom + 8);\n          return cutX || cutY;\n        });\n      },\n      covered(element) {\n        const box = boxOf(element);\n        const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);\n        if (!hit || box.width < 2 || hit.contains(element) || element.contains(hit)) return false;\n        const over = outward(hit).filter((at) => !at.contains(element));\n        return over.some(isOpaque) && !over.some((at) => /fixed|sticky/.test(getComputedStyle(at).position));\n      },\n      'low-contrast'(element) {\n        const layers = outward(element);\n        if (element.closest(':disabled') || layers.some((at) => getComputedStyle(at).backgroundImage !== 'none'))\n          return false;\n        const ground = layers.find(isOpaque);\n        const ratio =\n          luminance(getComputedStyle(element).color) /\n          (ground ? luminance(getComputedStyle(ground).backgroundColor) : 1.05);\n        return Math.max(ratio, 1 / ratio) < 1.7;\n      },\n    };\n    const isLeaf = (element: Element): boolean =>\n      element.matches('img, input, select, textarea') ||\n      [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');\n    return roots\n      .flatMap((root) => [root, ...root.querySelectorAll('*')])\n      .filter((element) => isLeaf(element) && element.checkVisibility() && tests[wanted](element))\n      .map((element) => element.textContent || element.localName);\n  }, look);\n}\n\n/** The markup and the values of a part of the page, to tell whether a step has changed it. */\nexport function appearance(part: Locator): Promise<string> {\n  return part.evaluate((element) => {\n    const fields = [element, ...element.querySelectorAll('input, select, textarea')] as HTMLInputElement[];\n    return JSON.stringify([location.href, element.outerHTML, fields.map(({ value, checked }) => [value, checked])]);\n  });\n}\n";

// src/export/support/reset.ts?raw
var reset_default = "// Puts the app's data back: once before all tests, and before each one that is tagged @alone.\nimport { execSync } from 'node:child_process';\nimport { dirname, resolve } from 'node:path';\nimport type { FullConfig } from '@playwright/test';\nimport { withSecrets } from './data';\nimport { settings } from './settings';\n\n/** Resolves a path of the settings. */\nexport const fromConfig = ({ configFile = '.' }: FullConfig, path = '.'): string => resolve(dirname(configFile), path);\n\nexport const headers = (): Record<string, string> =>\n  Object.fromEntries(Object.entries(settings.headers).map(([name, value]) => [name, withSecrets(value)]));\n\nexport default async function reset(config: FullConfig): Promise<void> {\n  const base = config.projects[0]?.use.baseURL;\n  if (!base) throw new Error('Set BASE_URL to the address of the app.');\n  const { url, command, cwd } = settings.reset ?? {};\n  if (command) {\n    execSync(withSecrets(command), { cwd: fromConfig(config, cwd), env: { ...process.env, SPECGATE_URL: base } });\n  } else if (url) {\n    const address = new URL(withSecrets(url), base);\n    const own = address.origin === new URL(base).origin;\n    const { status } = await fetch(address, { method: 'POST', redirect: 'manual', headers: own ? headers() : {} });\n    if (status >= 300 && status !== 303) throw new Error(`The reset answered ${status}.`);\n  }\n}\n";

// src/export/support/types.ts?raw
var types_default = "export type LoginStep = { goto: string } | { fill: string; value: string } | { click: string } | { see: string };\n\n/** Paths are relative to playwright.config.ts. */\nexport interface Settings {\n  /** The environment variables that `{{secret:NAME}}` may read. */\n  secrets: string[];\n  /** Sent to the app's origin only. */\n  headers: Record<string, string>;\n  users: Record<string, { login?: LoginStep[]; storageState?: string }>;\n  reset?: { url?: string; command?: string; cwd?: string };\n  /** The page's clock starts at this local time. */\n  clock?: string;\n}\n";

// src/export/support/users.ts?raw
var users_default = "import { readFileSync } from 'node:fs';\nimport { type BrowserContext, expect, type FullConfig, type Page } from '@playwright/test';\nimport { withSecrets } from './data';\nimport { named, phrase, shown } from './locators';\nimport { fromConfig } from './reset';\nimport { settings } from './settings';\nimport type { LoginStep } from './types';\n\ntype Identity = Awaited<ReturnType<BrowserContext['storageState']>>;\n\n/** Each worker logs a user in once. */\nconst identities = new Map<string, Identity>();\n\n/** A reset or a sign-out may have ended the sessions. */\nexport const forgetLogins = (): void => identities.clear();\n\n/** Makes the page's context that of a user, and opens `path`. `used` says that it has had another user. */\nexport async function become(page: Page, name: string, path: string, config: FullConfig, used: boolean): Promise<void> {\n  const user = Object.hasOwn(settings.users, name) ? settings.users[name] : undefined;\n  if (!user && name !== 'nobody') throw new Error(`No user is named \"${name}\" in support/settings.ts.`);\n  const context = page.context();\n  const identity: Identity | undefined = user?.storageState\n    ? { cookies: [], origins: [], ...JSON.parse(readFileSync(fromConfig(config, user.storageState), 'utf8')) }\n    : identities.get(name);\n  if (used) {\n    await page.evaluate(() => sessionStorage.clear());\n    await page.goto('about:blank');\n  }\n  if (used || identity?.origins.length) await context.setStorageState(identity ?? { cookies: [], origins: [] });\n  else if (identity) await context.addCookies(identity.cookies);\n  if (!identity && user?.login) {\n    if (!('goto' in (user.login[0] ?? {}))) await page.goto(path);\n    for (const step of user.login) await take(page, step);\n    const state = await context.storageState({ indexedDB: true });\n    // A login that lives in the page's memory alone would not survive a load.\n    if (state.cookies.length + state.origins.length === 0) return;\n    identities.set(name, state);\n  }\n  await page.goto(path);\n}\n\nasync function take(page: Page, step: LoginStep): Promise<unknown> {\n  if ('goto' in step) return page.goto(withSecrets(step.goto));\n  if ('see' in step) return expect(shown(page, withSecrets(step.see)).first()).toBeVisible();\n  if ('fill' in step) {\n    const field = page.getByRole('textbox', { name: phrase(step.fill) }).or(page.getByPlaceholder(step.fill));\n    return field.first().fill(withSecrets(step.value));\n  }\n  const name = named(step.click);\n  // A header's link often has the same name as the form's button, and comes before it.\n  return page.getByRole('button', { name }).or(page.getByRole('link', { name })).last().click();\n}\n";

// src/export/export.ts
var SUPPORT = { app: app_default, controls: controls_default, data: data_default, events: events_default, index: support_default, locators: locators_default, looks: looks_default, reset: reset_default, types: types_default, users: users_default };
function exportedFiles(recorded, around) {
  const all = recorded.flatMap(({ checks }) => checks);
  return new Map([
    ...recorded.map(({ spec, checks }) => [fileNameOf(spec), specFile(spec, checks)]),
    ["playwright.config.ts", configFile(around.settings, all)],
    ["support/settings.ts", settingsFile(around)],
    ...Object.entries(SUPPORT).map(([name, text]) => [`support/${name}.ts`, text])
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
  exportedFiles,
  writeExport
};
