import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  fits,
  isLine,
  isNotice,
  isRecord,
  linesOf,
  locate,
  nodeByRef,
  ownLeaves,
  peersOf,
  recordsWhere,
  walk
} from "./chunk-4SKDN64M.js";
import {
  Outage,
  StepError
} from "./chunk-72U4XU72.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  require_mod
} from "./chunk-3E7CSDGW.js";
import {
  TARGET_REF,
  describeTarget,
  fieldsOf,
  isAboutList,
  isAction,
  onlyRemembers,
  quoted,
  textsOf
} from "./chunk-7JSZTBQL.js";
import {
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  clip,
  escapeRegExp,
  fold,
  oneLine,
  plural
} from "./chunk-UPM3GFFS.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

// src/drivers/browser/errors.ts
var BROWSER_CALL_MS = 12e4;
var DriverError = class extends Error {
  name = "DriverError";
};
var TargetUnavailable = class extends Outage {
  constructor(message, incident) {
    super("target", message);
    this.incident = incident;
  }
  incident;
};
var interrupted = () => new Outage("interrupted", "The run was stopped.");
function firstLine(error) {
  return (messageOf(error).split("\n")[0] ?? "").replace(/^\w+\.\w+: (Error: )?/, "");
}
function lostDocument(error) {
  return /context was destroyed|Cannot find context|frame (was|got) detached|has been closed|navigat|from a different document|JSHandles can be/i.test(
    firstLine(error)
  );
}
async function within(milliseconds, promise) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds, void 0);
  });
  try {
    return await Promise.race([promise, late]);
  } finally {
    clearTimeout(timer);
  }
}
async function orOutage(call) {
  const answer = await within(BROWSER_CALL_MS, Promise.all([call]));
  if (!answer) throw new Outage("browser", `The browser did not answer in ${BROWSER_CALL_MS / 1e3} s.`);
  return answer[0];
}

// src/utils/matching/address.ts
function decoded(text) {
  return text.replace(/(?:%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
}
function parse(written) {
  const address = written.replace(/#(?=[\w-]+=)/, "#?");
  const queries = address.match(/\?[^#]*/g) ?? [];
  return {
    route: decoded(address.replace(/\?[^#]*/g, "")).toLowerCase(),
    query: queries.flatMap((query) => [...new URLSearchParams(query)]).map(([name, value]) => [name.toLowerCase(), value.toLowerCase()])
  };
}
function holdsPart(text, part) {
  const start = /^[\p{L}\d]/u.test(part) ? "(?<![\\p{L}\\d])" : "";
  const isName = part.includes("/") && new RegExp("\\p{L}$", "u").test(part);
  const end = /[\p{L}\d]$/u.test(part) ? `(?![\\p{L}\\d${isName ? "_-" : ""}])` : "";
  return new RegExp(start + escapeRegExp(part) + end, "u").test(text);
}
function addressHas(address, wanted) {
  const { route, query } = parse(address);
  const sought = parse(wanted.trim().replace(/^&?(?=[^/?#]+=)/, "?"));
  const hasQuery = sought.query.every(
    ([name, value]) => query.some((pair) => pair[0] === name && (value === "" || pair[1] === value))
  );
  if (!hasQuery) return false;
  if (sought.route === "/") return /^\/(?:#(?!!?\/.).*)?$/.test(route);
  if (sought.route === "#/") return route.endsWith("#/");
  if (sought.route === "") return sought.query.length > 0 || query.length > 0;
  const words = /[/#]/.test(sought.route) ? [] : query.flat().filter((text) => !text.includes("/"));
  return [route, ...words].some((text) => holdsPart(text, sought.route));
}
function statusIs(status, wanted) {
  return wanted.some((text) => String(status).startsWith(text.replace("xx", "")));
}

// src/utils/cached.ts
function cached(compute) {
  const results = /* @__PURE__ */ new WeakMap();
  return (key) => (results.has(key) ? results : results.set(key, compute(key))).get(key);
}

// src/utils/matching/numbers.ts
var MINUS = "[-\u2010-\u2015\u2212]";
var CURRENCY = "(?:[a-z]{0,2}[$\u20AC\xA3\xA5\uFFE5\u20B9\u20A9\u20BD\u20BA\u20AA\u0E3F\u20AB\u20B4\u20A6](?:us|ca|au)?|chf|usd|eur|gbp|kr\\.?|z\u0142|k\u010D)";
var SPACE = "[ \\u00a0\\u202f]";
var NEGATIVE = [
  `(?<=(?<![\\da-z}%]|\\d${SPACE}?${CURRENCY})${MINUS})`,
  `(?<=(?<!\\d)${MINUS}${CURRENCY}${SPACE}?)`,
  `(?<=(?<!\\d${SPACE}?)${CURRENCY}${SPACE}?${MINUS})`,
  `(?<=(?:^|[:\\n])\\s*${MINUS}${SPACE}${CURRENCY}${SPACE}?)`,
  `(?<=\\(${CURRENCY}${SPACE}?|${CURRENCY}${SPACE}?\\()(?=[\\d.,]+\\))`,
  `(?<=\\()(?=(?:[\\d.,]|${SPACE})+${CURRENCY}\\))`,
  `(?=[\\d.,]+[.,]\\d\\d${MINUS}(?:\\n|$))`
].join("|");
var IS_NEGATIVE = new RegExp(NEGATIVE, "iy");
var DATE_OR_TIME = "\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4}|\\d\\d?:\\d\\d(?::\\d\\d)?";
var GROUPED = `\\d{1,3}(?:(?:${SPACE}|['\u2019])\\d{3})+(?!\\d)(?:[.,]\\d+)?`;
var NUMBER = new RegExp(`${DATE_OR_TIME}|(?<![\\d.]|[a-z](?<!${CURRENCY}))(${GROUPED}|\\d+(?:[.,]\\d+)*)`, "gi");
function validLocale(locale = "en") {
  try {
    return Intl.getCanonicalLocales(locale.replaceAll("_", "-"))[0] ?? "en";
  } catch {
    return "en";
  }
}
var separators = /* @__PURE__ */ new Map();
function groupSeparator(locale) {
  const known = separators.get(locale);
  if (known) return known;
  const parts = new Intl.NumberFormat(validLocale(locale), { numberingSystem: "latn" }).formatToParts(1e6);
  const separator = parts.find(({ type }) => type === "group")?.value ?? ",";
  separators.set(locale, separator);
  return separator;
}
function parseNumber(written, locale) {
  const marks = written.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  const isGroup = /^[1-9]\d{0,2}[.,]\d{3}$/.test(written) ? last === groupSeparator(locale) : marks.length > 1 && last === marks[0];
  const point = last && !isGroup ? written.lastIndexOf(last) : written.length;
  return Number(`${written.slice(0, point).replace(/\D/g, "")}.${written.slice(point + 1)}`);
}
function numbersIn(text, locale) {
  const latin = text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)).replaceAll("\u066B", ".").replaceAll("\u066C", "'");
  return [...latin.matchAll(NUMBER)].flatMap(({ 1: written, index: start }) => {
    if (written === void 0) return [];
    IS_NEGATIVE.lastIndex = start;
    const value = parseNumber(written, locale) * (IS_NEGATIVE.test(latin) ? -1 : 1);
    return [{ value, start, end: start + written.length }];
  });
}
var NO_NUMBER = new RegExp(`^[\\s:]*${CURRENCY}?\\s*(?:nan|undefined|null|n/a|${MINUS}+(?:\\n|$))(?![a-z])`, "i");
function numberBeside(text, label, locale) {
  const found = label.exec(text);
  if (!found) return void 0;
  const [from, to] = [found.index, found.index + found[0].length];
  if (NO_NUMBER.test(text.slice(to))) return null;
  const numbers = numbersIn(text, locale);
  const isLabelled = (start) => new RegExp("\\n[^\\n]*\\p{L}\\s*:[^\\n]*$", "u").test(text.slice(to, start));
  const after = numbers.find(({ start }) => start >= to);
  const before = numbers.findLast(({ start }) => start < from);
  const letters = (gap) => gap.replace(new RegExp(CURRENCY, "gi"), "").replace(new RegExp("\\P{L}", "gu"), "").length;
  const gapAfter = after && !isLabelled(after.start) ? letters(text.slice(to, after.start)) : Infinity;
  const gapBefore = before ? letters(text.slice(before.end, from)) : Infinity;
  const numberLeads = gapBefore === gapAfter && letters(text.slice(0, numbers[0]?.start)) === 0;
  if (gapBefore < gapAfter || numberLeads) return before?.value;
  return gapAfter === Infinity ? void 0 : after?.value;
}
function difference(from, to) {
  return Number((to - from).toFixed(6)) || 0;
}

// src/utils/matching/dates.ts
var ISO = "yyyy-MM-dd";
var PATTERNS = [
  "EEEE, MMMM d, yyyy",
  "EEEE, MMMM do, yyyy",
  "EEEE, d MMMM yyyy",
  "EEEE d MMMM yyyy",
  "EEE, MMM d, yyyy",
  "EEE, d MMM yyyy",
  "EEE d MMM yyyy",
  "MMMM do, yyyy",
  "MMMM do yyyy",
  "MMM do, yyyy",
  "do MMMM yyyy",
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
  "d/M/yyyy",
  "dd.MM.yyyy",
  "EEEE, MMMM d",
  "EEE, MMM d",
  "MMMM do",
  "MMM do",
  "do MMMM",
  "MMMM d",
  "MMM d",
  "d MMMM",
  "d MMM",
  "M\u6708d\u65E5"
];
var STYLES = {
  full: { dateStyle: "full" },
  long: { dateStyle: "long" },
  abbreviated: { day: "numeric", month: "short", year: "numeric" },
  padded: { day: "2-digit", month: "2-digit", year: "numeric" },
  numeric: { day: "numeric", month: "numeric", year: "numeric" },
  short: { dateStyle: "short" },
  dayAndMonth: { day: "numeric", month: "long" },
  dayAndShortMonth: { day: "numeric", month: "short" }
};
var WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
var MONTHS = "January February March April May June July August September October November December".split(" ");
var SHORT_MONTHS = MONTHS.map((month) => month.slice(0, 3));
var SAMPLES = MONTHS.map((_name, month) => new Date(2001, month, 2, 12));
function dayOf(iso) {
  return /* @__PURE__ */ new Date(`${iso.slice(0, 10)}T12:00`);
}
function memoized(make) {
  const made = /* @__PURE__ */ new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}
var formatterOf = memoized((form) => {
  const [locale, style = ""] = form.split(":");
  const options = { ...STYLES[style], calendar: "gregory", numberingSystem: "latn" };
  return Object.hasOwn(STYLES, style) ? new Intl.DateTimeFormat(validLocale(locale), options) : void 0;
});
function isForm(form) {
  return PATTERNS.includes(form) || formatterOf(form) !== void 0;
}
function format(day, form) {
  const formatter = formatterOf(form);
  if (formatter) return oneLine(formatter.format(day));
  const date = day.getDate();
  const numbers = { y: day.getFullYear(), M: day.getMonth() + 1, d: date };
  return form.replace(/do|E+|M+|d+|y+/g, (token) => {
    if (token === "do") return `${date}${Math.floor(date / 10) !== 1 && ["th", "st", "nd", "rd"][date % 10] || "th"}`;
    const name = token.startsWith("E") ? WEEKDAYS[day.getDay()] : token.startsWith("MMM") && MONTHS[day.getMonth()];
    if (name) return token.length === 3 ? name.slice(0, 3) : name;
    return String(numbers[token.charAt(0)]).padStart(token.length, "0");
  });
}
var MONTH = `(?<m>${SHORT_MONTHS.join("|")})[a-z]*`;
var SHAPES = [
  "(?<y>\\d{4})[-/\u5E74](?<m>\\d\\d?)[-/\u6708](?<d>\\d\\d?)",
  "(?<![\\d\u5E74])(?<m>\\d\\d?)\u6708(?<d>\\d\\d?)\u65E5",
  `${MONTH} (?<d>\\d\\d?)(?:[a-z]{2})?\\b(?:(?:,|(?<=[a-z])) (?<y>\\d{4}))?`,
  `\\b(?<d>\\d\\d?)(?:st|nd|rd|th)? ${MONTH}(?: (?<y>\\d{4}))?`,
  "(?<m>\\d\\d?)/(?<d>\\d\\d?)/(?<y>\\d{4})",
  "(?<d>\\d\\d?)[/.](?<m>\\d\\d?)[/.](?<y>\\d{4})"
].map((shape) => ({ pattern: new RegExp(shape, "g"), months: SHORT_MONTHS }));
var NO_YEAR = "(?!\\.?,? (?:de )?\\d{4})";
function shapeOf(form) {
  const samples = SAMPLES.map((day) => formatterOf(form)?.formatToParts(day) ?? []);
  const months = samples.map((parts2) => parts2.find(({ type }) => type === "month")?.value ?? "");
  const groups = {
    weekday: "[\\p{L}-]+",
    day: "(?<d>\\d\\d?)",
    month: `(?<m>${months.map(escapeRegExp).join("|")})`,
    year: "(?<y>\\d{4}|\\d\\d)"
  };
  const parts = samples[0]?.map(({ type, value }) => groups[type] ?? escapeRegExp(value).replace(/\s/g, "\\s")) ?? [];
  return { pattern: new RegExp(`(?<!\\d)${parts.join("")}(?!\\d)${hasYear(form) ? "" : NO_YEAR}`, "gu"), months };
}
function hasYear(form) {
  return form.includes(":") ? !form.includes(":dayAnd") : form.includes("y");
}
var conventionsOf = memoized((tag) => {
  const locale = validLocale(tag);
  const written = (form) => SAMPLES.map((day) => format(day, form)).join();
  const known = new Set(PATTERNS.map(written));
  const styles = locale.startsWith("en") ? ["short"] : Object.keys(STYLES);
  const own = styles.map((style) => `${locale}:${style}`).filter((form) => !known.has(written(form)));
  const isDayFirst = formatterOf(`${locale}:numeric`)?.formatToParts(SAMPLES[0])[0]?.type === "day";
  const isForeign = (form) => isDayFirst && /^M+\//.test(form);
  const forms = [...own, ...PATTERNS.filter((form) => !isForeign(form)), ...PATTERNS.filter(isForeign)];
  return { forms, shapes: [...SHAPES, ...own.map(shapeOf)], isDayFirst };
});
function writingsOf(day, locale = "en") {
  const { forms, isDayFirst } = conventionsOf(locale);
  const isAmbiguous = (form) => day.getDate() <= 12 && (isDayFirst ? /^M+\// : /^d+\//).test(form);
  return [...new Set(forms.filter((form) => hasYear(form) && !isAmbiguous(form)).map((form) => format(day, form)))];
}
function daysIn(text, today, locale = "en") {
  const distance2 = (day) => Math.abs(day.getTime() - today.getTime());
  return conventionsOf(locale).shapes.flatMap(
    ({ pattern, months }) => [...text.matchAll(pattern)].flatMap(({ groups: { y, m = "", d } = {} }) => {
      const month = months.includes(m) ? months.indexOf(m) : Number(m) - 1;
      const years = y ? [Number(y.padStart(4, "20"))] : [-1, 0, 1].map((offset) => today.getFullYear() + offset);
      const days = years.map((year) => new Date(year, month, Number(d), 12)).filter((day) => day.getMonth() === month);
      return days.sort((a, b) => distance2(a) - distance2(b)).slice(0, 1);
    })
  );
}
function withPlaceholders(text, days, locale = "en") {
  const found = [];
  const park = (placeholder) => `\uE000${String.fromCharCode(57344 + found.push(placeholder))}`;
  let parked = text.replace(/\{\{[^{}]+\}\}/g, park);
  for (const form of days.length > 0 ? conventionsOf(locale).forms : []) {
    const noYear = hasYear(form) ? "" : NO_YEAR;
    for (const [name, day] of days) {
      const written = new RegExp(`(?<![\\d\u5E74])${escapeRegExp(format(day, form))}(?![\\da-z])${noYear}`, "g");
      parked = parked.replace(written, () => park(form === ISO ? `{{${name}}}` : `{{${name}|${form}}}`));
    }
  }
  return parked.replace(/\uE000(.)/g, (whole, mark) => found[mark.charCodeAt(0) - 57345] ?? whole);
}

// src/utils/matching/phrases.ts
var LETTER = "[a-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0370-\\u052f]";
var AMOUNT = new RegExp(`^(${CURRENCY}\\s?)?(\\d.*)$`, "is");
function isLabel(text) {
  return new RegExp("(?:^|\\P{L})\\p{Lu}\\p{L}*\\s*$", "u").test(text);
}
function loosely(text) {
  return escapeRegExp(text.trim()).replace(/\b0?(\d\d?)(\/|\\\.)0?(\d\d?)\2(?=\d{4}\b)/g, "0?$1$20?$3$2").replace(/(?<=\d)\s+(?=\d)/g, "\\s+").replace(/\s+/g, "\\s*").replace(/['‘’"“”]/g, "[\\x22\\x27\u2018\u2019\u201C\u201D]").replace(new RegExp(MINUS, "g"), MINUS);
}
function withDates(text, locale) {
  const anyWriting = (iso) => `(?:${[iso, ...writingsOf(dayOf(iso), locale)].map(loosely).join("|")})`;
  const parts = text.split(/(\s*\b\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])\b\s*)/);
  const spaced = (part) => part.replace(/\s+|\S+/g, (it) => it.trim() ? anyWriting(it) : "\\s*");
  return parts.map((part, index) => index % 2 === 1 ? spaced(part) : loosely(part)).join("");
}
function patternOf(text, { locale, wholeWords, sameWord }) {
  const groupsBySpace = /\d/.test(text) && (/\d,\d\d(?!\d)/.test(text) || /\s/.test(groupSeparator(locale)));
  const group = `[.,\\x27\u2019\\u00a0\\u202f${groupsBySpace ? " " : ""}]`;
  const is = (pattern) => new RegExp(pattern, "i").test(text);
  const [, currency = "", amount] = AMOUNT.exec(text) ?? [];
  const guardsBefore = [
    amount && `(?<!\\d|\\d[.,]|\\{\\{\\w*)(?!(?<=\\b\\d{1,3}${group})\\d{3}(?!\\d))(?!${NEGATIVE})`,
    is(`^${MINUS}`) && "(?<!\\d)",
    !amount && is(`^${LETTER}`) && `(?<!${LETTER}|(?:^|[:\\n])\\s*no[nt][ -])`,
    // A small number is not a part of a time or of a date.
    is("^\\d\\d?$") && "(?<!\\d:|\\d[-/]\\d+[-/])(?!\\d+(?::\\d\\d|[-/]\\d+[-/]\\d)|(?<=\\d[-/])\\d+[-/]\\d)"
  ];
  const guardsAfter = [
    is("\\d$") && `(?!\\d|[.,]0*[1-9]|(?<!\\d{4}|[.,:]\\d\\d)${group}\\d{3}(?!\\d))`,
    wholeWords && is(`${LETTER}$`) && `(?!${LETTER})`,
    sameWord && is(`${LETTER}$`) && `(?=(?:e?s|ful|fully|ly)?(?!${LETTER}))`
  ];
  const lead = currency && `${loosely(currency)}\\s*`;
  return [lead, ...guardsBefore, withDates(amount ?? text, locale), ...guardsAfter].filter(Boolean).join("");
}
function anyPhrase(texts, options = {}) {
  return new RegExp(texts.map((text) => patternOf(text.trim(), options)).join("|"), "i");
}
function controlName(texts, { locale } = {}) {
  return anyPhrase(
    texts.flatMap((text) => ["", "s", "es"].map((ending) => text.trim() + ending)),
    { locale, wholeWords: true }
  );
}
function phrasesInOrder(texts, options = {}) {
  return new RegExp(texts.map((text) => patternOf(text.trim(), options)).join("[^]*?"), "i");
}

// src/tester/expect/content.ts
function lastOf(history) {
  return history[history.length - 1];
}
function layersOf(state) {
  return state.behind ? [state.root, state.behind] : [state.root];
}
function shownIn(history) {
  const nodes = history.flatMap(({ state }) => layersOf(state)).flatMap((layer) => [...walk(layer)]);
  return [...new Set(nodes.flatMap(({ name, value }) => [name, value]))].join("\n");
}
function pruned(node, drop) {
  if (!node.children) return node;
  return { ...node, children: node.children.filter((child) => !drop(child)).map((child) => pruned(child, drop)) };
}
var withoutNotices = cached((node) => pruned(node, isNotice));
var textOf = cached((node) => linesOf(node).map(fold).join("\n"));
function phrase(text, options) {
  return new RegExp(anyPhrase([fold(text)], options), "gi");
}
function mentions(foldedText, text, locale) {
  return phrase(text, { locale }).test(foldedText);
}
function strictPhrase(text, locale) {
  return phrase(text, { locale, sameWord: isLabel(text) });
}
function isData(text, history) {
  return history.some(
    ({ state, typed }, index) => typed !== void 0 && mentions(fold(typed), text) || index < history.length - 1 && mentions(textOf(withoutNotices(state.root)), text)
  );
}

// src/utils/matching/placeholders.ts
import { randomInt } from "node:crypto";
var PLACEHOLDER = /\{\{([^{}]+)\}\}/g;
var SENTENCE = "A long text that goes on and on. ";
var UNIQUE_WORD = /qz[a-j][a-z]{6}/i;
var Placeholders = class {
  constructor(secret) {
    this.secret = secret;
  }
  secret;
  #drawn = /* @__PURE__ */ new Map();
  /** The text to give to the page. */
  fill(template) {
    return template.replace(PLACEHOLDER, (whole, name) => {
      if (name.startsWith("secret:")) return this.secret(name.slice("secret:".length));
      const value = this.#drawn.get(name)?.value ?? draw(name);
      if (value !== void 0) this.#drawn.set(name, { value, pattern: new RegExp(escapeRegExp(value), "gi") });
      return value ?? whole;
    });
  }
  /** Puts the placeholders back in text from the page, so that neither a model nor a recording holds a drawn word. */
  mask(text) {
    let masked = text;
    for (const [name, { pattern }] of this.#drawn) masked = masked.replace(pattern, `{{${name}}}`);
    return masked;
  }
  /** The text with the words that have been drawn so far, for a person to read. Secrets keep their placeholders. */
  reveal(text) {
    return text.replace(PLACEHOLDER, (whole, name) => this.#drawn.get(name)?.value ?? whole);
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

// src/tester/values.ts
function placeholdersWith(secrets) {
  return new Placeholders((name) => {
    const value = secrets.get(name);
    if (value !== void 0) return value;
    throw new StepError("unsupported", `No secret is named ${name}. Known: ${secrets.names.join(", ") || "none"}.`);
  });
}

// src/tester/steps.ts
function basisOf(steps) {
  const expectations = steps.filter((step) => !isAction(step));
  const judged = expectations.length === 0 || expectations.some((step) => "answer" in step);
  return judged ? "judged" : "asserted";
}
function mapTexts(step, change) {
  const copy = { ...step };
  for (const [name, schema] of fieldsOf(step)) {
    if (copy[name] !== void 0) copy[name] = mapField(copy[name], schema, change);
  }
  return copy;
}
function mapField(value, { type, $ref, items }, change) {
  if ($ref === TARGET_REF) return mapTarget(value, change);
  if (items) return value.map((item) => mapField(item, items, change));
  return type === "string" ? change(value) : value;
}
function mapTarget(target, change) {
  return { ...target, name: change(target.name), ...target.near !== void 0 && { near: change(target.near) } };
}

// src/tester/page/sections.ts
function titleIs(heading, text) {
  const bare = (title) => fold(title).replace(/^[^\p{L}\d{]+|\s*(?:\(\d+\)|:)$/gu, "");
  return bare(text) !== "" && bare(heading) === bare(text);
}
function sectionsOf(root, isWanted) {
  return [...walk(root)].flatMap((parent) => {
    const { children = [], role } = parent;
    const first = children.findIndex((child) => child.role === "heading");
    return children.flatMap((heading, index) => {
      if (heading.role !== "heading" || !isWanted(heading.name)) return [];
      const isOneRecord = isRecord(parent) && ![...walk(parent)].slice(1).some(isRecord);
      if (isOneRecord || index === first && role.endsWith("dialog")) return [parent];
      const next = children.findIndex((other, at) => at > index && levelOf(other) <= levelOf(heading));
      const isTitle = index === first && (heading.level === 1 || role !== "page" && role !== "main");
      const isSubtitle = isRecord(parent) && children.slice(0, index).every((child) => !child.children);
      const start = isTitle || isSubtitle ? 0 : index;
      return [{ ...parent, children: children.slice(start, next < 0 ? void 0 : next) }];
    });
  });
}
function levelOf(node) {
  if (node.role === "heading") return node.level ?? 2;
  const [first] = node.children ?? [];
  return first?.role === "heading" && !isRecord(node) ? levelOf(first) : Infinity;
}

// src/tester/expect/scope.ts
function scopesOf({ expect, in: text, not }, history) {
  const { state } = lastOf(history);
  if (text === void 0) {
    const looksBehind = expect === "count" || expect === "delta" || expect === "number" || expect === "text" && not;
    return looksBehind ? layersOf(state) : [state.root];
  }
  const pattern = phrase(text, { locale: state.locale, wholeWords: true });
  const says = (words) => words.search(pattern) >= 0;
  const matchesIn = (layer) => matchesOf(withoutNotices(layer), fold(text), says);
  const earlier = history.slice(0, -1).filter((moment) => isSameView(moment.state, state)).flatMap((moment) => layersOf(moment.state).flatMap(matchesIn)).filter(({ isRow }) => isRow);
  for (const layer of layersOf(state)) {
    const matches = closest(matchesIn(layer));
    const own = ({ node, isRow, isExact }) => not || isRow || isExact || isTitled(node, says) ? node : pruned(node, isRecord);
    const found = matches.some((match) => isSuccessor(match, earlier, says)) ? matches.map(own) : [];
    const mayBeSection = expect !== "judged" || found.length === 0;
    const sections = mayBeSection ? sectionsNamed(withoutNotices(layer), text, says, [...matches, ...earlier]) : [];
    if (sections.length + found.length > 0) return sections.length > 0 ? sections : found;
  }
  return [];
}
function sectionsNamed(layer, text, says, matches) {
  const rows = matches.filter(({ node, isRow }) => isRow && ![...walk(node)].slice(1).some(isRecord));
  if (rows.some(({ node }) => titleIs(node.name || (textOf(node).split("\n")[0] ?? ""), text))) return [];
  if (matches.some(({ node, isRow }) => isRow && headingsOf(node).some((it) => titleIs(it, text)))) return [];
  const whole = sectionsOf(layer, (heading) => titleIs(heading, text));
  if (whole.length > 0) return whole;
  return matches.some(({ isRow }) => isRow) ? [] : sectionsOf(layer, (heading) => says(fold(heading)));
}
function soughtBy(expectation) {
  const { expect, on, in: row } = expectation;
  if (isAboutList(expectation)) return [];
  const place = on ?? row;
  if (place) return [place];
  return expect === "text" || expect === "control" || expect === "count" ? textsOf(expectation) : [];
}
function matchesOf(root, text, says) {
  if (!says(textOf(root))) return [];
  const parents = new Map(
    [...walk(root)].flatMap((parent) => (parent.children ?? []).map((child) => [child, parent]))
  );
  const recordAround = (node) => {
    const parent = node && parents.get(node);
    return !parent || isRecord(parent) ? parent : recordAround(parent);
  };
  const nodes = recordsWhere(root, (node) => says(textOf(node))).map((node) => {
    const row = recordAround(node);
    return row && isPartOfRow(node, row, text, says) ? row : node;
  });
  return [...new Set(nodes)].map((node) => {
    const parent = parents.get(node);
    const isRow = isRecord(node) && (node.role !== "card" || (parent?.children ?? []).filter(isRecord).length > 1);
    return { node, parent, isRow, isExact: textOf(node).split("\n").includes(text) };
  });
}
function isPartOfRow(node, row, text, says) {
  const isAction2 = ownLeaves(node).every(({ ref, name }) => ref && fold(name) !== text);
  if (isAction2 && ownLeaves(row).some(({ name }) => says(fold(name)))) return true;
  const cards = [...walk(row)].filter(({ role }) => role === "card");
  return cards.length === 1 && cards[0] === node;
}
function closest(matches) {
  const listsWithExact = new Set(matches.filter(({ isExact }) => isExact).map(({ parent }) => parent));
  return matches.filter(({ isExact, parent }) => isExact || !listsWithExact.has(parent));
}
function isSuccessor({ node, isRow, isExact }, earlier, says) {
  if (earlier.length === 0) return true;
  const hasEarlierRole = ({ role }) => earlier.some((match) => match.node.role === role);
  if (!isRow)
    return (isTitled(node, says) || hasEarlierRole(node)) && ![...walk(node)].slice(1).some((it) => isRecord(it) && hasEarlierRole(it));
  if (isExact) return true;
  const named = closest(earlier);
  const lineOf = (row) => textOf(row).split("\n").find(says);
  const wasNeighbour = earlier.some((match) => !named.includes(match) && lineOf(match.node) === lineOf(node));
  return !wasNeighbour && hasEarlierRole(node);
}
function isTitled(node, says) {
  const firstLine2 = node.role === "card" ? textOf(node).split("\n", 1) : [];
  return [fold(node.name), ...headingsOf(node), ...firstLine2].some(says);
}
function headingsOf(node) {
  return (node.children ?? []).flatMap((child) => {
    if (child.role === "heading") return [textOf(child)];
    return isRecord(child) ? [] : headingsOf(child);
  });
}
function isSameView(earlier, now) {
  const pathOf = ({ url }) => url.replace(/\?[^#]*/, "");
  const outline = ({ root, behind = root }) => headingsOf(behind).map((it) => it.replace(/\d+/g, ""));
  if (pathOf(earlier) !== pathOf(now)) return false;
  const headings = outline(now);
  return outline(earlier).every((heading) => headings.includes(heading));
}

// src/utils/matching/options.ts
var PROMPT = /^(?:-+|(?:please )?(?:select|choose|pick)\b|请选择)/i;
function isOption(option, name) {
  const [shown, wanted] = [option, name].map((text) => fold(text).replace(new RegExp("^[^\\p{L}\\d{]+(?=\\p{L})", "u"), ""));
  return shown.startsWith(wanted) && /^(?:$|\s*[(·|:]| - | [$€£¥])/.test(shown.slice(wanted.length));
}
function compareOptions(options, names) {
  const choices = options.filter((option, index) => index > 0 || !PROMPT.test(option));
  return {
    missing: names.filter((name) => !options.some((option) => isOption(option, name))),
    others: choices.filter((option) => !names.some((name) => isOption(option, name)))
  };
}

// src/tester/expect/options.ts
var OPEN_LISTS = [/^option$/, /^menuitem/];
var GROUPS = [/^radio$/, /^tab$/];
var MAX_READ_OPTIONS = 500;
function observeOptions({ expectation, node, scopes, state }) {
  const { values, only, not } = expectation;
  const options = node ? optionsOf(node, state.root) : optionsIn(scopes);
  if (options.length === 0)
    return { matches: void 0, seen: "no single list of options is shown: name it, or open it first" };
  const { missing, others } = compareOptions(options, values);
  const isPartial = node?.field?.options ? options.length >= MAX_READ_OPTIONS : state.virtualized;
  if (isPartial && (only || missing.length > 0)) return { matches: void 0, seen: "only some options can be read" };
  const matches = not && !only ? missing.length < values.length : missing.length + (only ? others.length : 0) === 0;
  const lack = missing.length > 0 && !not ? `it lacks ${quoted(missing, ", ")}, and ` : "";
  return { matches, seen: `${lack}it offers ${clip(quoted(options, ", "), 300)}` };
}
function optionsOf({ field, states }, root) {
  return field?.options ?? (states?.includes("expanded") ? namesOf([...walk(root)], OPEN_LISTS) : void 0) ?? [];
}
function optionsIn(scopes) {
  const nodes = scopes.flatMap((scope) => [...walk(scope)]);
  const selects = nodes.filter(({ role }) => role === "combobox").map(({ field }) => field?.options ?? []);
  const [only = [], other] = [...selects, ...GROUPS.map((roles) => namesOf(nodes, [roles]))].filter(Boolean);
  return namesOf(nodes, OPEN_LISTS) ?? (other ? [] : only);
}
function namesOf(nodes, families) {
  return families.map((roles) => nodes.filter(({ role }) => roles.test(role))).find(({ length }) => length > 0)?.filter(({ states }) => !states?.includes("disabled")).map(({ name }) => name);
}

// src/tester/expect/control-matchers.ts
var OPPOSITES = {
  disabled: "enabled",
  readonly: "editable",
  checked: "unchecked",
  expanded: "collapsed",
  invalid: "valid"
};
var MAX_NAMES = 8;
var CONTROL_MATCHERS = {
  value({ expectation, node, state }) {
    const value = node?.value ?? (node?.field ? "" : node?.name ?? "");
    const day = /^\d{4}-\d\d-\d\d$/.test(expectation.value) ? dayOf(expectation.value) : void 0;
    const accepted = [expectation.value, ...day?.getTime() ? writingsOf(day, state.locale) : []];
    const seen = value === "" ? "it is empty" : `it holds "${clip(value, 200)}"`;
    return { matches: accepted.map(fold).includes(fold(value)), seen };
  },
  state({ expectation: { value }, node, scopes }) {
    const found = (node ? [node] : nodesOf(scopes)).find(({ states }) => states?.includes(value));
    if (found) return { matches: true, seen: `${node ? "it" : nameOf(found)} is ${value}`, place: placeOf(found) };
    return { matches: false, seen: node ? `it is ${OPPOSITES[value] ?? `not ${value}`}` : `nothing there is ${value}` };
  },
  options: observeOptions,
  control({ expectation, scopes }) {
    const pattern = controlName(textsOf(expectation).map(fold));
    const fits2 = (name) => pattern.test(name) || (expectation.aliases ?? []).map(fold).includes(name);
    const controls = nodesOf(scopes).filter(({ ref }) => ref);
    const found = controls.find(({ name }) => fits2(fold(name)));
    if (found) return { matches: true, seen: `there is a ${nameOf(found)}`, place: placeOf(found) };
    const names = [...new Set(controls.flatMap(({ name }) => clip(name, 40) || []))];
    const isFew = names.length > 0 && names.length <= MAX_NAMES;
    return { matches: false, seen: isFew ? `the controls there are ${quoted(names, ", ")}` : "there is none" };
  },
  flaw({ expectation: { value }, node, scopes }) {
    const found = nodesOf(node ? [node] : scopes).find(({ states }) => states?.includes(value));
    if (!found) return { matches: false, seen: `nothing is ${value}` };
    return { matches: true, seen: `${nameOf(found)} is ${value}`, place: placeOf(found) };
  }
};
function nodesOf(scopes) {
  return scopes.flatMap((scope) => [...walk(scope)]);
}
function nameOf({ role, name }) {
  return `${role} "${clip(name, 80)}"`;
}
function placeOf({ ref, name }) {
  return ref ? { ref } : { text: name };
}

// src/utils/matching/messages.ts
var FAILURE = new RegExp(
  [
    "\\b(?:errors?|fail(?:ed|ure|s)?|invalid|incorrect|wrong|unable|cannot|(?:ca|could|did|does|is|was|wo)n't|unsuccessful)\\b",
    "\\b(?:not|must|required|missing|denied|forbidden|unauthori[sz]ed|unavailable|already|conflicts?|exceed(?:s|ed)?)\\b",
    "\\b(?:insufficient|too (?:long|short|many|large|big)|try again|sorry|oops|please (?:enter|fill|select|choose|provide))\\b",
    "\\b(?:fehler|fehlgeschlagen|ung\xFCltig|nicht|erreur|\xE9chec|impossible|invalide|inv\xE1lid[oa]|no se pudo)",
    "\u5931\u8D25|\u9519\u8BEF|\u65E0\u6548|\u4E0D\u80FD|\u65E0\u6CD5|\u4E0D\u53EF|\u5FC5\u987B|\u5FC5\u586B|\u8BF7(?:\u8F93\u5165|\u586B\u5199|\u9009\u62E9)|\u5DF2\u5B58\u5728|\u5DF2\u88AB|\u4E0D\u8DB3|\u51B2\u7A81|\u672A\u80FD|\u4E0D\u6210\u529F"
  ].join("|"),
  "i"
);
var EXPLICIT_SUCCESS = /\b(?:success|succeeded|thank you|erfolgreich|succès|correctamente)|éxito|成功/i;
var DONE = /\b(?:saved|created|added|updated|sent|submitted|booked|confirmed|copied|published|completed?|uploaded|placed|applied|done|welcome|gespeichert|enregistré|guardado)|已(?:保存|添加|创建|更新|发送|提交|复制|完成)/i;
var UNDONE = /\b(?:deleted|removed|cancell?ed|cleared|archived|gelöscht|supprimé|eliminado)|已(?:删除|移除|取消)/i;
var EMPTY = new RegExp("^\\W*(?:no|0) (?:[\\p{L}-]+ ){0,3}(?:results?|match(?:es)?|data|items?|records?|rows|entries|found|yet|available|here|to (?:show|display))\\b|^\\W*no \\p{L}+s\\W*$|^\\W*nothing (?:here|found|to show|yet|matche[sd])|\\b(?:is empty|there (?:is|are) no|(?:have|has) no|(?:haven't|don't have) .*\\b(?:any|yet))\\b|\u6682\u65E0|\u6CA1\u6709\u627E\u5230|\u8FD8\u6CA1\u6709", "iu");
function toneOf(message, drawn) {
  const words = message.replace(/"[^"]*"|“[^”]*”/g, "").replaceAll("\u2019", "'");
  const isExplicit = EXPLICIT_SUCCESS.test(words);
  if (FAILURE.test(words)) return drawn === "success" || isExplicit && /[.!] /.test(words) ? void 0 : "error";
  if (UNDONE.test(words)) return "success";
  if (!isExplicit && !DONE.test(words)) return drawn;
  return drawn === "error" ? void 0 : "success";
}
function announcesSuccess(line) {
  return EXPLICIT_SUCCESS.test(line) && toneOf(line) === "success";
}
function saysEmpty(line) {
  return EMPTY.test(line.replaceAll("\u2019", "'"));
}

// src/tester/expect/tone.ts
function messagesOf(history) {
  const { state, events } = lastOf(history);
  const typed = history.flatMap((moment) => moment.typed && moment.typed.length > 3 ? fold(moment.typed) : []);
  const read = (text, drawn) => ({
    text,
    tone: toneOf(
      typed.reduce((rest, own) => rest.replaceAll(own, ""), fold(text)),
      drawn
    )
  });
  const textOf2 = (node) => linesOf(node).join(" ");
  const overlap = (a, b) => fold(a).includes(fold(b)) || fold(b).includes(fold(a));
  const notices = [...walk(state.root)].filter((node) => isNotice(node) && textOf2(node) !== "");
  const told = events.flatMap(({ kind, text }) => {
    if (kind === "validation") return [{ text, tone: "error" }];
    if (kind === "notice") return [read(text, notices.find((node) => overlap(textOf2(node), text))?.tone)];
    return kind === "dialog" && text.startsWith("alert: ") ? [read(text.slice("alert: ".length))] : [];
  });
  const old = new Set(history.slice(-2, -1).flatMap((moment) => layersOf(moment.state).flatMap(linesOf)));
  const isNew = (node) => history.length > 1 && linesOf(node).some((line) => !old.has(line));
  const isListed = (node) => isNotice(node) || isRecord(node) && node.role !== "card";
  const inline = [...walk(pruned(state.root, isListed))].filter((node) => isLine(node) && !node.ref && isNew(node));
  const shown = [
    ...notices.filter(isNew).map((node) => read(textOf2(node), node.tone)),
    ...inline.flatMap((node) => isInlineMessage(node) ? read(node.name) : [])
  ];
  return [...told, ...shown.filter(({ text }) => !told.some((other) => overlap(other.text, text)))];
}
function isInlineMessage({ name, colour, tone }) {
  return announcesSuccess(name) || (colour === "red" || tone === "error") && toneOf(name) === "error";
}
function observeTone(wanted, texts, not, history) {
  const { locale } = lastOf(history).state;
  const messages = messagesOf(history);
  const fitting = messages.filter(
    ({ text }) => texts.length === 0 || texts.some((it) => mentions(fold(text), it, locale))
  );
  const found = fitting.find(({ tone }) => tone === wanted);
  const error = messages.find(({ tone }) => tone === "error");
  if (found && wanted === "success" && error && !not) return { matches: false, seen: describe(error) };
  if (found) return { matches: true, seen: describe(found) };
  const unclear = fitting.find(({ tone }) => tone === void 0);
  if (unclear) return { matches: void 0, seen: describe(unclear) };
  return { matches: false, seen: messages[0] ? describe(messages[0]) : "there was no message" };
}
function describe({ text, tone }) {
  const said = `"${clip(text, 160)}"`;
  return tone ? `there was the ${tone} message ${said}` : `the notice ${said} is not clearly a success or an error`;
}

// src/tester/expect/effect-matchers.ts
var UNSTEADY_FIELDS = ["ref", "textRef", "list", "drawn"];
var EFFECT_MATCHERS = {
  url({ expectation, state: { url } }) {
    return { matches: textsOf(expectation).some((text) => addressHas(url, text)), seen: `the address is ${url}` };
  },
  title({ expectation, state: { title, locale } }) {
    const options = { locale, wholeWords: !expectation.not };
    const matches = textsOf(expectation).some((text) => phrase(text, options).test(fold(title)));
    return { matches, seen: title ? `the title is "${clip(title, 200)}"` : "the document has no title" };
  },
  status({ expectation, state: { status } }) {
    if (status === void 0) return { matches: false, seen: "the app reached it without loading a document" };
    return { matches: statusIs(status, textsOf(expectation)), seen: `the status is ${status}` };
  },
  event({ expectation: { value: kind, values = [], not }, history, state }) {
    if (kind === "success" || kind === "error") return observeTone(kind, values, not === true, history);
    const texts = [...lastOf(history).events, ...openedDialog(history)].filter((event) => event.kind === kind).map(({ text }) => text);
    const fitting = texts.filter(
      (text) => values.length === 0 || values.some((it) => mentions(fold(text), it, state.locale))
    );
    const said = (fitting.length > 0 ? fitting : texts).slice(0, 3).map((text) => clip(text, 120));
    const seen = said.length > 0 ? `there was the ${kind} ${quoted(said, ", ")}` : `there was no ${kind}`;
    return { matches: fitting.length > 0, seen };
  },
  refused({ history }) {
    const { refused, events } = lastOf(history);
    const reason = refused ?? events.find(({ kind }) => kind === "validation")?.text;
    return { matches: reason !== void 0, seen: reason ?? "the browser let the action through" };
  },
  changed({ expectation, history, state, scopes, node }) {
    const past = history.slice(0, -1);
    if (past.length === 0) return { matches: void 0, seen: "no action came before it" };
    if (expectation.value === "anything") {
      const { reacted } = lastOf(history);
      return { matches: reacted, seen: reacted ? "the app responded" : "nothing happened" };
    }
    const before = lastOf(past).state;
    const differs = (old, now) => appearanceOf(old) !== appearanceOf(now);
    const matches = node && expectation.on ? differs([nodeByRef(before, node.ref ?? "") ?? locate(before, expectation.on)], [node]) : differs(scopesOf(expectation, past), scopes) || expectation.in === void 0 && before.url !== state.url;
    return { matches, seen: matches ? "it changed" : "it did not change" };
  }
};
function openedDialog(history) {
  const [before, { root }] = [history.at(-2)?.state.root, lastOf(history).state];
  const opened = root.role.endsWith("dialog") && before && (before.role !== root.role || before.name !== root.name);
  return opened ? [{ kind: "dialog", text: linesOf(root).join(" ") }] : [];
}
function appearanceOf(nodes) {
  const lasting = nodes.map((node) => node && withoutNotices(node));
  return JSON.stringify(lasting, (key, value) => UNSTEADY_FIELDS.includes(key) ? void 0 : value);
}

// src/utils/matching/sorting.ts
var BLANK = /^(?:[-–—]*|n\/a)$/i;
var TIME = /\b(\d\d?):(\d\d)(?::(\d\d))?(?:\s?([ap])\.?m)?/i;
var AGO = /\b(\d+|an?) ?(mo|[smhdwy])[a-z]* ago\b/i;
var SECONDS = { s: 1, m: 60, h: 3600, d: 86400, w: 604800, mo: 263e4, y: 3156e4 };
var SCALES = { k: 1e3, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12, M: 1e6, B: 1e9 };
var AMOUNT2 = new RegExp(`(?:^|[^a-z])${CURRENCY}\\s?[-\u2212]?\\d|\\d\\s?${CURRENCY}(?![a-z])`, "i");
function isAmount(text) {
  return AMOUNT2.test(text);
}
function timeIn(text, { locale, now }) {
  const [, amount, unit] = AGO.exec(text) ?? [];
  if (unit) return now.getTime() - (Number(amount) || 1) * SECONDS[unit.toLowerCase()] * 1e3;
  if (/^(?:just )?now$/i.test(text)) return now.getTime();
  const nearDay = ["yesterday", "today", "tomorrow"].indexOf(/^\w+/.exec(text.toLowerCase())?.[0] ?? "");
  const [, hours, minutes = 0, seconds = 0, half] = TIME.exec(text) ?? [];
  const named = nearDay < 0 ? dayIn(text, now, locale) : new Date(now.getTime() + (nearDay - 1) * SECONDS.d * 1e3);
  if (!named && !(hours && /^\d/.test(text))) return void 0;
  const hour = half ? Number(hours) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hours ?? 0);
  return new Date(named ?? now).setHours(hour, Number(minutes), Number(seconds), 0);
}
function dayIn(text, now, locale) {
  const days = daysIn(text, now, locale);
  const [part] = new Intl.DateTimeFormat(validLocale(locale)).formatToParts(now);
  return part?.type === "day" && /\d\/\d\d?\/\d{4}/.test(text) ? days.at(-1) : days[0];
}
function quantityIn(text, locale) {
  if (/^free$/i.test(text)) return 0;
  const [first] = numbersIn(text, locale);
  if (!first || new RegExp("\\p{L}", "u").test(text.slice(0, first.start)) && !isAmount(text)) return void 0;
  const [, suffix = ""] = /^\s?([kmgt]b|k|m|b)\b/i.exec(text.slice(first.end)) ?? [];
  const scales = SCALES;
  return first.value * (scales[suffix] ?? scales[suffix.toLowerCase()] ?? 1);
}
function checkOrder(values, descending, reader) {
  const filled = [...values.entries()].filter(([, value]) => !BLANK.test(value.trim()));
  const texts = filled.map(([, value]) => value.trim());
  const keys = [texts.map((it) => timeIn(it, reader)), texts.map((it) => quantityIn(it, reader.locale))].find(
    (all) => all.every((key) => key !== void 0)
  );
  const stepsOf = (all, compare2) => all.slice(1).map((next, index) => compare2(next, all[index]) * (descending ? -1 : 1));
  const readings = keys ? [stepsOf(keys, (a, b) => a - b)] : [{ numeric: true }, {}, { ignorePunctuation: true }].map(
    (options) => stepsOf(texts, new Intl.Collator(validLocale(reader.locale), { sensitivity: "base", ...options }).compare)
  );
  const [steps = []] = readings;
  if (steps.every((step) => step === 0)) return { sorted: void 0 };
  if (readings.some((reading) => reading.every((step) => step >= 0))) return { sorted: true };
  return { sorted: false, breaksAt: filled[steps.findIndex((step) => step < 0) + 1]?.[0] };
}
function starsIn(text) {
  const drawn = /[★⭐☆]{3,}|^[★⭐]+$/u.exec(text.replace(/\s|\ufe0f/g, ""))?.[0];
  if (drawn) return drawn.replaceAll("\u2606", "").length;
  const [, rating] = /(\d+(?:\.\d+)?) (?:(?:out )?of \d+ )?stars?\b/i.exec(text) ?? [];
  return rating === void 0 ? void 0 : Number(rating);
}

// src/tester/page/lists.ts
var SIDE_ROLES = ["navigation", "banner", "contentinfo", "complementary", "tablist", "menubar"];
var MAX_FILLER_LINES = 4;
function listsIn(root) {
  const lists = [];
  let heading = "";
  const visit = (parent, isAside) => {
    const { children = [], role } = parent;
    const columns = children.findLast(({ outsideBody }) => outsideBody === "header")?.children?.map(cellText) ?? [];
    const label = role === "table" || role === "list" ? parent.name : "";
    const start = (shape) => {
      lists.push({ rows: [], columns, title: label || heading, shape, isMinor: isAside });
      return lists.at(-1);
    };
    const table = role === "table" ? start(`table ${columns}`) : void 0;
    let run;
    for (const child of children) {
      if (child.role === "heading") [heading, run] = [linesOf(child).join(" "), void 0];
      if (isNotice(child) || child.outsideBody) continue;
      const isRow = isRecord(child) && (table !== void 0 || !isContainer(child, children));
      if (isRow && !isFiller(child, columns, children)) {
        const shape = `${child.role} ${child.list}`;
        run = table ?? (run?.shape === shape ? run : start(shape));
        run.rows.push(child);
      }
      const outer = heading;
      visit(child, isAside || isRow || SIDE_ROLES.includes(child.role));
      if (isRecord(child)) heading = outer;
    }
  };
  visit(root, false);
  return lists.map((list) => ({ ...list, isMinor: list.isMinor || areTiles(list) }));
}
function cellText(cell) {
  return linesOf(cell).join(" ") || ([...walk(cell)].find(({ value }) => value)?.value ?? "");
}
function weightOf(rows) {
  return rows.flatMap(linesOf).join("").length;
}
function isContainer(node, siblings) {
  if (node.role !== "card" && node.role !== "article") return false;
  const inner = [...walk(node)].slice(1);
  if (inner.some(({ role }) => role === "table" || role === "form")) return true;
  const isPanelPart = ({ role, drawn }) => role === "textbox" || role === "searchbox" || Boolean(drawn);
  if (isAlone(node, siblings) && inner.some(isPanelPart)) return true;
  const parts = (node.children ?? []).flatMap((child) => child.role === "list" ? child.children ?? [] : [child]);
  return weightOf(parts.filter(isRecord)) > weightOf([node]) * 0.6;
}
function isFiller(row, columns, siblings) {
  if (columns.length > 1) return (row.children?.length ?? 0) < 2;
  const lines = linesOf(row);
  return lines.length <= MAX_FILLER_LINES && lines.slice(0, isAlone(row, siblings) ? void 0 : 1).some(saysEmpty);
}
function isAlone(node, siblings) {
  return !siblings.some((other) => other !== node && isRecord(other) && other.list === node.list);
}
function areTiles({ rows }) {
  return rows.length > 0 && rows.filter(({ tile }) => tile).length * 2 >= rows.length;
}

// src/tester/expect/list-scope.ts
var MAIN_LIST_RATIO = 2;
var NO_ROWS = { rows: [], columns: [], title: "", shape: "", isMinor: false };
function findList(name, history) {
  const { state } = lastOf(history);
  const earlier = history.slice(0, -1).filter((moment) => isSameView(moment.state, state));
  const layers = name === void 0 && hidesPage(state.root) ? [state.root] : layersOf(state);
  let reason = name === void 0 ? "there is no list" : `there is no list for "${name}"`;
  for (const layer of layers) {
    const past = earlier.flatMap((moment) => layersOf(moment.state)).filter(({ role }) => role === layer.role);
    const found = findIn(withoutNotices(layer), name, past.map(withoutNotices));
    if (typeof found === "object") return found;
    if (found === void 0) continue;
    reason = found;
    break;
  }
  return reason;
}
function hidesPage(root) {
  return root.role === "dialog" && ![...walk(root)].some((node) => fits(node, "fill"));
}
function findIn(layer, name, past) {
  const now = search(layer, name);
  const bystanders = [];
  let known;
  for (const { lists: lists2 } of past.map((it) => search(it, name))) {
    const main2 = mainOf(lists2.filter(({ shape }) => !bystanders.includes(shape)));
    if (!main2?.rows.length) continue;
    bystanders.push(...lists2.map(({ shape }) => shape).filter((shape) => shape !== main2.shape));
    known = main2;
  }
  const isKnown = ({ shape, title }) => shape === known?.shape && title.replace(/\d/g, "") === known?.title.replace(/\d/g, "");
  const candidates = now.areas.length > 0 ? now.lists : listsIn(layer).filter(isKnown);
  const lists = candidates.filter(({ shape }) => !bystanders.includes(shape));
  const lines = (now.areas.length > 0 ? now.areas : [layer]).flatMap(linesOf);
  const main = mainOf(lists);
  const emptiness = name === void 0 && linesOf(pruned(layer, isOutsideContent)).find(saysEmpty);
  if (main?.rows.length && emptiness)
    return `the page has a list, and also says "${clip(emptiness, 60)}": name one with "in"`;
  if (main) return main;
  if (lists.length > 0) {
    const names = lists.slice(0, 4).map(({ title, rows }) => clip(title || rows.flatMap(linesOf)[0] || "", 40));
    return `there are ${lists.length} lists (${quoted(names, ", ")}): name one with "in"`;
  }
  const saysSo = lines.some(saysEmpty);
  if (!known) return now.areas.length > 0 && saysSo ? NO_ROWS : void 0;
  const left = known.rows.map((row) => row.name || linesOf(row)[0]).find((title) => title && lines.includes(title));
  if (left && !saysSo) return `"${clip(left, 60)}" is still shown, but not as a row of a list`;
  return now.areas.length > 0 || saysSo || listsIn(layer).length === 0 ? { ...known, rows: [] } : void 0;
}
function search(layer, name) {
  const major = (lists) => lists.filter(({ isMinor }) => !isMinor);
  if (name === void 0) return { lists: major(listsIn(layer)), areas: [layer] };
  const all = listsIn(layer);
  const pattern = phrase(name, { wholeWords: true });
  const says = (text) => fold(text).search(pattern) >= 0;
  const rows = new Set(all.flatMap((list) => list.rows.map(({ children }) => children?.[0])));
  const under = (isWanted) => {
    const sections = sectionsOf(layer, isWanted);
    const areas = sections.filter(
      (it) => !rows.has(it.children?.[0]) || listsIn(it).length > 0 || linesOf(it).some(saysEmpty)
    );
    const lists = areas.flatMap(listsIn);
    return { lists: major(lists).length > 0 || areas.some(isPage) ? major(lists) : lists, areas };
  };
  const where = (test) => {
    const lists = all.filter(test);
    return { lists: major(lists).length > 0 ? major(lists) : lists, areas: lists.length > 0 ? [layer] : [] };
  };
  const searches = [
    () => under((heading) => titleIs(heading, name)),
    () => where(({ title, columns }) => [title, ...columns].some((it) => titleIs(it, name))),
    () => under(says),
    () => where((list) => list.rows.some((row) => says(textOf(row))))
  ];
  return searches.map((run) => run()).find(({ areas }) => areas.length > 0) ?? { lists: [], areas: [] };
}
function isOutsideContent(node) {
  const isFiller2 = linesOf(node).slice(0, 1).some(saysEmpty);
  return isRecord(node) && !isFiller2 || node.role === "complementary" || node.role === "banner";
}
function isPage({ role }) {
  return role === "page" || role === "main";
}
function mainOf(lists) {
  const [first, ...others] = lists.toSorted((a, b) => weightOf(b.rows) - weightOf(a.rows));
  const isRival = ({ shape, rows }) => shape === first?.shape || rows.length === 0 || weightOf(rows) * MAIN_LIST_RATIO > weightOf(first?.rows ?? []);
  return others.some(isRival) ? void 0 : first;
}
function describeList({ title }) {
  return title ? `the list under "${clip(title, 60)}"` : "the list";
}

// src/tester/expect/numbers.ts
var MIN_STARS = 3;
var sliderValue = ({ role, value }) => role === "slider" && value ? Number(value) : void 0;
var barValue = ({ percent }) => percent;
var starsValue = ({ name, ref, children }) => {
  if (!children) return ref ? void 0 : starsIn(name);
  const stars = children.filter((child) => child.ref && /\bstars?\b/i.test(child.name));
  const filled = stars.filter((star) => star.filled).length;
  return stars.length >= MIN_STARS && filled > 0 ? filled : void 0;
};
var GAUGES = /* @__PURE__ */ new Map([
  ["progress bar", barValue],
  ["slider", sliderValue],
  ["stars", starsValue]
]);
function gaugeValues(scope, label) {
  const nodes = [...walk(scope)];
  const ofKind = GAUGES.get(fold(label));
  if (ofKind) return nodes.flatMap((node) => ofKind(node) ?? []);
  return nodes.filter(({ role, name }) => role !== "text" && fold(name) === fold(label)).flatMap((node) => sliderValue(node) ?? barValue(node) ?? []);
}
function numberBy(node, label, locale) {
  if (!mentions(textOf(node), label)) return void 0;
  for (const child of node.children ?? []) {
    const inner = numberBy(child, label, locale);
    if (inner !== void 0) return inner;
  }
  return numberBeside(textOf(node), phrase(label), locale);
}

// src/tester/expect/list-matchers.ts
var MAX_VALUES_SHOWN = 6;
var LIST_MATCHERS = {
  sorted({ expectation: { in: name, value: key, descending }, history, state }) {
    const list = findList(name, history);
    if (typeof list === "string") return { matches: void 0, seen: list };
    const reader = { locale: state.locale, now: new Date(state.now) };
    const values = valuesOf(list, key, reader);
    if (!values) return { matches: void 0, seen: `the rows of ${describeList(list)} have no "${key}"` };
    const { sorted, breaksAt = 0 } = checkOrder(values.map(asSorted), descending === true, reader);
    if (sorted === void 0) return { matches: void 0, seen: `no two rows differ in "${key}"` };
    const start = Math.max(0, breaksAt - MAX_VALUES_SHOWN + 2);
    const shown = values.slice(start, start + MAX_VALUES_SHOWN).map((value) => clip(value, 40));
    const seen = `${start > 0 ? `from row ${start + 1} ` : ""}the order is ${quoted(shown, ", ")}`;
    return { matches: sorted, seen, place: { text: values[breaksAt] } };
  }
};
function observePosition(expectation, position, history) {
  const { locale, virtualized } = lastOf(history).state;
  if (virtualized) return { matches: void 0, seen: "a list here draws only some of its rows" };
  const list = findList(expectation.in, history);
  if (typeof list === "string") return { matches: void 0, seen: list };
  const row = list.rows.at(position > 0 ? position - 1 : position);
  if (!row) return { matches: void 0, seen: `${describeList(list)} has ${plural(list.rows.length, "row")}` };
  const isIn = (text) => {
    if (expectation.not) return mentions(textOf(row), text, locale);
    const exact = list.rows.filter((it) => textOf(it).split("\n").includes(fold(text)));
    return exact.length > 0 ? exact.includes(row) : strictPhrase(text, locale).test(textOf(row));
  };
  const lines = linesOf(row);
  const seen = `that row shows "${clip(lines.join(" \xB7 "), 200)}"`;
  return { matches: textsOf(expectation).some(isIn), seen, place: { text: row.name || lines[0] } };
}
function valuesOf({ rows, columns }, key, reader) {
  const says = (title) => phrase(key, { wholeWords: true }).test(fold(title));
  const exact = columns.findIndex((title) => titleIs(title, key));
  const column = exact >= 0 ? exact : columns.findIndex(says);
  if (column >= 0) return rows.map(({ children = [] }) => cellValue(children[column]));
  const values = rows.map((row) => rowValue(row, key, reader));
  const found = values.filter((value) => value !== void 0).length;
  return found * 2 > rows.length || rows.length === 0 ? values.map((value) => value ?? "") : void 0;
}
function cellValue(cell) {
  const lines = cell ? currentLines(cell) : [];
  const [first = "", ...rest] = lines;
  const value = (new RegExp("^\\p{Lu}{1,2}$", "u").test(first) && rest.length > 0 ? rest : lines).join(" ");
  return value || (cell ? String(gaugeValues(cell, "stars")[0] ?? cellText(cell)) : "");
}
function rowValue(row, key, reader) {
  const lines = currentLines(row);
  const word = fold(key);
  const isDate = (line) => timeIn(line, reader) !== void 0;
  const labelled = lines.findIndex((line) => fold(line) === word || fold(line).startsWith(`${word}:`));
  if (labelled >= 0) {
    const after = lines[labelled]?.replace(/^[^:：]*[:：]?/, "").trim() || lines[labelled + 1];
    if (after && (isDate(after) || /[:：]/.test(lines[labelled] ?? ""))) return after;
  }
  if (word === "title" || word === "name") return row.name || lines[0];
  if (word === "price") return lines.find(isAmount) ?? lines.find((line) => /^free$/i.test(line));
  if (word === "date") return lines.find(isDate);
  const dated = lines.find((line) => mentions(fold(line), key) && isDate(line));
  const number = gaugeValues(row, word === "rating" ? "stars" : key)[0] ?? numberBy(row, key, reader.locale);
  return dated ?? number?.toLocaleString(validLocale(reader.locale), { useGrouping: false });
}
function currentLines(node) {
  const lines = [...walk(node)].filter(isLine);
  const current = lines.filter(({ states }) => !states?.includes("struck"));
  return (current.length > 0 ? current : lines).map(({ name }) => name);
}
function asSorted(value) {
  return value.replace(/\{\{unique(\d?)\}\}.*|\{\{chars\d+\}\}.*/, (_all, index = 0) => `Qz${"abcdefghij"[Number(index)]}`).replace(new RegExp(`${UNIQUE_WORD.source}.*`, "i"), (word) => word.slice(0, 3));
}

// src/tester/expect/quantity-matchers.ts
var QUANTITY_MATCHERS = {
  rows: ({ expectation, history }) => compare(expectation, history),
  number: ({ expectation, history }) => ({ ...compare(expectation, history), place: { text: expectation.value } }),
  delta({ expectation, history }) {
    const place = { text: expectation.value };
    const { value: last, seen } = measure(expectation, history);
    if (last === void 0) return { matches: void 0, seen, place };
    const first = earlierMeasurements(expectation, history)[0]?.value ?? last;
    const matches = difference(first, last) === difference(0, expectation.n);
    return { matches, seen: `it went from ${first} to ${last}`, place };
  }
};
function compare(expectation, history) {
  const { n, min = -Infinity, max = Infinity, equals, plus } = expectation;
  const now = measure(expectation, history);
  const { value, seen } = now;
  if (value === void 0) return { matches: void 0, seen };
  const isInRange = (n === void 0 || difference(n, value) === 0) && value >= min && value <= max;
  if (equals === void 0 && plus === void 0) return { matches: isInRange, seen };
  const base = equals === void 0 ? firstSeen(expectation, now, history) : recall(equals, expectation, history);
  if (base.value === void 0) return { matches: void 0, seen: base.seen };
  return {
    matches: isInRange && difference(base.value, value) === difference(0, plus ?? 0),
    seen: `${seen}, and ${equals === void 0 ? "at first it" : `"${equals}"`} was ${base.value}`
  };
}
function firstSeen(expectation, { source }, history) {
  const path = (url) => url.replace(/\?[^#]*/, "");
  const first = earlierMeasurements(expectation, history).find(
    (it) => it.source === source || (!it.source || !source) && path(it.url) === path(lastOf(history).state.url)
  );
  return first ?? { seen: "it was not seen before the last action" };
}
function earlierMeasurements(expectation, history) {
  return history.slice(0, -1).map(({ state }, index) => ({ ...measure(expectation, history.slice(0, index + 1)), url: state.url })).filter(({ value }) => value !== void 0);
}
function recall(name, asking, history) {
  const isNamed = (step2) => fold(step2.as ?? "") === fold(name);
  const index = history.findLastIndex(({ remembered }) => remembered?.some(isNamed));
  const step = history[index]?.remembered?.findLast(isNamed);
  if (!step) return { seen: `no earlier step remembered "${name}"` };
  const isItself = step.expect === asking.expect && step.value === asking.value && step.in === asking.in;
  if (isItself && index === history.length - 1) return { seen: `nothing was done since "${name}" was remembered` };
  return measure(step, history.slice(0, index + 1));
}
function measure(expectation, history) {
  if (expectation.expect === "rows") return countRows(expectation, history);
  const { value: label } = expectation;
  for (const scope of scopesOf(expectation, history).map(withoutNotices)) {
    const gauges = expectation.expect === "number" ? new Set(gaugeValues(scope, label)) : /* @__PURE__ */ new Set();
    if (gauges.size > 1) return { seen: `"${label}" has several values (${[...gauges].join(", ")}): add "in"` };
    const value = [...gauges][0] ?? numberBy(scope, label, lastOf(history).state.locale);
    if (value === null) break;
    if (value !== void 0) return { value, seen: `it is ${value}` };
  }
  return { seen: `there is no number by "${label}"` };
}
function countRows({ in: name, value: text }, history) {
  const { locale, virtualized } = lastOf(history).state;
  if (virtualized) return { seen: "a list here draws only some of its rows, so they cannot be counted" };
  const list = findList(name, history);
  if (typeof list === "string") return { seen: list };
  const pattern = text === void 0 ? "" : strictPhrase(text, locale);
  const value = list.rows.filter((row) => textOf(row).search(pattern) >= 0).length;
  const seen = `${describeList(list)} has ${plural(value, "row")}${text ? ` with "${text}"` : ""}`;
  return { value, seen, source: list.shape };
}

// src/tester/expect/text-matchers.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var ECHOING = ["checkbox", "switch", "radio", "button"];
var SPOKEN = ["notice", "validation", "dialog"];
var MAX_SEEN = 200;
var TEXT_MATCHERS = {
  text(subject) {
    const { expectation, history, scopes, state } = subject;
    if (expectation.position !== void 0) return observePosition(expectation, expectation.position, history);
    const texts = textsOf(expectation);
    const isIn = (content, text) => expectation.not ? mentions(content, text, state.locale) : strictPhrase(text, state.locale).test(content);
    const shown = (text) => {
      const line = scopes.flatMap(linesOf).find((it) => isIn(fold(it), text)) ?? text;
      return { matches: true, seen: `"${clip(line, MAX_SEEN)}" is shown`, place: { text: line } };
    };
    const listed = texts.find((text) => isIn(contentOf(scopes), text));
    if (listed !== void 0) return shown(listed);
    const events = expectation.in === void 0 ? lastOf(history).events : [];
    const spoken = events.filter(({ kind }) => SPOKEN.includes(kind)).map(({ text }) => fold(text));
    const notices = [...scopes.map(textOf), ...spoken].join("\n");
    const said = texts.filter((text) => isIn(notices, text));
    const message = said.find((text) => !isData(text, history));
    if (message !== void 0) return shown(message);
    return {
      matches: false,
      ...said.length > 0 ? { seen: "it is only repeated in a notice" } : shownInstead(subject)
    };
  },
  count({ expectation: { value, n, in: row }, scopes, history, state: { locale, root, behind } }) {
    const pattern = n === 0 ? phrase(value, { locale }) : strictPhrase(value, locale);
    const countIn = (nodes) => [...contentOf(nodes.map((node) => withoutEchoes(node, value))).matchAll(pattern)].length;
    const isLayered = behind && row === void 0 && n > 0;
    const isBehind = isLayered && isAboutPageBehind(value, history, countIn);
    const count = countIn(isLayered ? [isBehind ? behind : root] : scopes);
    const where = isLayered ? ` ${isBehind ? "behind" : "in"} the ${root.role}` : "";
    return { matches: count === n, seen: `it is shown ${plural(count, "time")}${where}`, place: { text: value } };
  },
  order({ expectation: { values }, scopes, state: { locale } }) {
    const missingFrom = (nodes) => values.find((text) => !mentions(contentOf(nodes), text, locale));
    const hasAll = (nodes) => nodes.length > 0 && missingFrom(nodes) === void 0;
    if (!hasAll(scopes)) return { matches: void 0, seen: `"${missingFrom(scopes)}" is not shown` };
    const [content = contentOf(scopes)] = scopes.flatMap((scope) => [...walk(withoutNotices(scope))]).map(({ children = [] }) => children.filter(isRecord)).filter((rows) => hasAll(rows) && !rows.some((row) => hasAll([row]))).map(contentOf).sort((a, b) => b.length - a.length);
    const at = (text) => content.search(phrase(text, { locale }));
    const matches = phrasesInOrder(values.map(fold), { locale }).test(content);
    const order = matches ? values : values.toSorted((a, b) => at(a) - at(b));
    return { matches, seen: `the order is ${quoted(order, ", ")}`, place: { text: order[0] } };
  }
};
function isAboutPageBehind(text, history, countIn) {
  const counts = history.map(({ state }) => countIn([state.behind ?? state.root]));
  const { root } = lastOf(history).state;
  if (counts.at(-1) === 0) return false;
  const isForm2 = [...walk(pruned(root, isRecord))].some((node) => fits(node, "fill"));
  if (isForm2 || !root.role.endsWith("dialog")) return true;
  const wasTyped = history.some(({ typed }) => typed !== void 0 && mentions(fold(typed), text));
  return countIn([root]) === 0 && (wasTyped || counts.some((count) => count !== counts.at(-1)));
}
function shownInstead({ expectation, history, scopes }) {
  const lines = scopes.flatMap(linesOf);
  if (expectation.in !== void 0) return { seen: `it shows "${clip(lines.join(" \xB7 "), MAX_SEEN)}"` };
  const outline = (text) => fold(text).replace(/[-(]?[$€£]?-?\d[\d.,]*\)?/g, "0");
  const wanted = outline(textsOf(expectation)[0] ?? "");
  const before = history.at(-2)?.state;
  const old = new Set(before ? layersOf(before).flatMap(linesOf) : lines);
  const fresh = lines.filter((line) => !old.has(line));
  const isAlike = (line) => wanted.length > 4 && outline(line).includes(wanted) || (0, import_fastest_levenshtein.distance)(outline(line), wanted) <= wanted.length / 4;
  const alike = fresh.find(isAlike) ?? (new RegExp("\\p{L}", "u").test(wanted) ? lines.find(isAlike) : void 0);
  if (alike) return { seen: `the page shows "${clip(alike, MAX_SEEN)}"`, place: { text: alike } };
  const notices = lastOf(history).events.filter(({ kind }) => SPOKEN.includes(kind));
  const news = [.../* @__PURE__ */ new Set([...notices.map(({ text }) => text), ...fresh])];
  if (news.length === 0) return { seen: "it is not shown" };
  return {
    seen: `it is not shown, and the last action brought "${clip(news.join(" \xB7 "), MAX_SEEN)}"`,
    place: { text: fresh[0] }
  };
}
function withoutEchoes(node, text) {
  const isEcho = (child) => ECHOING.includes(child.role) && !child.children;
  const titled = isRecord(node) && node.children?.some((child) => !isEcho(child) && mentions(textOf(child), text));
  const children = node.children?.filter((child) => !(titled && isEcho(child)));
  return { ...node, children: children?.map((child) => withoutEchoes(child, text)) };
}
function contentOf(scopes) {
  return scopes.map((scope) => textOf(withoutNotices(scope))).join("\n");
}

// src/tester/expect/evaluate.ts
var ANYTHING = "anything";
var MATCHERS = {
  ...TEXT_MATCHERS,
  ...QUANTITY_MATCHERS,
  ...LIST_MATCHERS,
  ...CONTROL_MATCHERS,
  ...EFFECT_MATCHERS,
  judged: () => ({ matches: void 0, seen: "only a model can judge it" })
};
var ABOUT_CONTENT = ["text", "count", "control", "flaw", "title"];
var NEED_WORKING_PAGE = ["url", "changed", "rows"];
function evaluate(expectation, history) {
  const observation = observe(expectation, history);
  return { ...observation, holds: observation.matches === !expectation.not };
}
function observe(expectation, history) {
  const { state } = lastOf(history);
  const { expect, on, in: row, not, n } = expectation;
  const holdsOfAnyPage = ABOUT_CONTENT.includes(expect) ? not || n === 0 : NEED_WORKING_PAGE.includes(expect);
  const breakdown = holdsOfAnyPage && breakdownOf(lastOf(history));
  if (breakdown) return { matches: void 0, seen: breakdown };
  if (isAboutList(expectation)) return MATCHERS[expect]({ expectation, history, state, scopes: [] });
  const scopes = scopesOf(expectation, history);
  if (scopes.length === 0) return { matches: void 0, seen: `there is no row, card or section for "${row}"` };
  const node = on && locate(state, on);
  if (on && !node) return { matches: void 0, seen: `there is no ${describeTarget(on)}` };
  const observation = MATCHERS[expect]({ expectation, history, state, scopes, node });
  const around = node ? { ref: node.ref } : row !== void 0 && !observation.place?.ref && { text: row };
  return { ...observation, place: around || observation.place };
}
function breakdownOf({ state: { status = 200, root, url }, events }) {
  if (url.startsWith("chrome-error:")) return "the page did not load";
  if (status >= 500) return `the page is an error with the status ${status}`;
  const crash = !root.children?.length && events.find(({ kind }) => kind === "crash");
  return crash ? `the page is blank after the error "${crash.text}"` : void 0;
}

// src/tester/expect/telling.ts
var GUARDS = ["count", "delta", "state", "rows", "number"];
function isTelling(expectation, history) {
  if (onlyRemembers(expectation)) return false;
  if (history.length === 1 || expectation.expect === "judged") return true;
  const { expect, not } = expectation;
  const wasTyped = (text) => history.some(({ typed }) => typed && mentions(fold(typed), text));
  if (expect === "text" && not && textsOf(expectation).some(wasTyped)) return true;
  return history.slice(0, -1).some((_, index) => !evaluate(expectation, history.slice(0, index + 1)).holds);
}
function isGuard(expectation) {
  return expectation.not === true || GUARDS.includes(expectation.expect) && !onlyRemembers(expectation);
}
function couldHoldEarly(expectation, history) {
  if (isGuard(expectation) || onlyRemembers(expectation) || history.length === 1) return true;
  return evaluate(expectation, history.slice(0, -1)).holds;
}

// src/tester/replay/peers.ts
var SELF = "*";
var MAX_PEERS = 60;
function peersDigest(state, target) {
  const self = locate(state, target);
  return steadyPeers(state, target).map((peer) => peer === self ? SELF : tagOf(peer)).join(" ");
}
function successorsOf(state, target, recorded) {
  if (!recorded?.includes(SELF)) return { candidates: [] };
  const known = new Set(recorded.split(" "));
  const peers = steadyPeers(state, target);
  const candidates = peers.filter((peer) => !known.has(tagOf(peer)));
  const [only] = candidates;
  const isInPlace = peers.map((peer) => peer === only ? SELF : tagOf(peer)).join(" ") === recorded;
  return isInPlace && only?.role === target.role ? { candidates, inPlace: only } : { candidates };
}
function steadyPeers(state, target) {
  return peersOf(state, target).filter(({ name }) => !UNIQUE_WORD.test(name)).slice(0, MAX_PEERS);
}
function tagOf({ name, formerName = name }) {
  return digest(fold(formerName).replace(/[^\p{L}]/gu, "")).slice(0, 3);
}

export {
  DriverError,
  TargetUnavailable,
  interrupted,
  firstLine,
  lostDocument,
  within,
  orOutage,
  decoded,
  ISO,
  WEEKDAYS,
  dayOf,
  isForm,
  format,
  daysIn,
  withPlaceholders,
  cached,
  lastOf,
  layersOf,
  shownIn,
  pruned,
  withoutNotices,
  textOf,
  phrase,
  mentions,
  scopesOf,
  soughtBy,
  listsIn,
  weightOf,
  UNIQUE_WORD,
  placeholdersWith,
  ANYTHING,
  evaluate,
  isTelling,
  isGuard,
  couldHoldEarly,
  peersDigest,
  successorsOf,
  basisOf,
  mapTexts,
  mapTarget
};
