import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/export/config-files.ts
import { relative, resolve, sep } from "node:path";

// src/export/code.ts
var UNSAFE = /[\\'\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
var PLACEHOLDER = /\{\{[^{}]+\}\}/;
var SHOWN_DATE = /\{\{[^{}]+=\d{4}-[^{}]+\}\}/;
function literal(text) {
  const escaped = (found) => found === "\\" || found === "'" ? `\\${found}` : `\\u{${found.codePointAt(0)?.toString(16)}}`;
  return `'${text.replace(UNSAFE, escaped)}'`;
}
function filled(text) {
  if (SHOWN_DATE.test(text)) return `await data.asShown(${literal(text)})`;
  return PLACEHOLDER.test(text) ? `data(${literal(text)})` : literal(text);
}
var listOf = (texts) => texts.map(filled).join(", ");
function arrow(body, parameter = "") {
  return `${namesIn(body).has("await") ? "async " : ""}(${parameter}) => ${body}`;
}
function namesIn(code) {
  return new Set(code.replace(/'(?:[^'\\]|\\.)*'|\/\/.*/g, "").match(/(?<![.\w])[a-z]\w*/gi));
}
function objectOf(value, indent = "") {
  if (typeof value === "string") return literal(value);
  if (typeof value !== "object" || value === null) return String(value);
  const inner = `${indent}  `;
  const key = (name) => /^[a-z]\w*$/i.test(name) ? name : `[${literal(name)}]`;
  const parts = Array.isArray(value) ? value.map((item) => objectOf(item, inner)) : Object.entries(value).flatMap(
    ([name, item]) => item === void 0 ? [] : `${key(name)}: ${objectOf(item, inner)}`
  );
  const [open, close, pad] = Array.isArray(value) ? ["[", "]", ""] : ["{", "}", parts.length > 0 ? " " : ""];
  const line = `${open}${pad}${parts.join(", ")}${pad}${close}`;
  if (line.length <= 80 && !line.includes("\n")) return line;
  return `${open}
${parts.map((part) => `${inner}${part},
`).join("")}${indent}${close}`;
}

// src/export/config-files.ts
function headerTemplates(headers) {
  const variable = (name) => `{{secret:HEADER_${name.toUpperCase().replace(/\W/g, "_")}}}`;
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, value.includes("{{secret:") ? value : variable(name)])
  );
}
function secretsOf({ secrets, headers }) {
  const used = Object.values(headerTemplates(headers)).flatMap((value) => value.match(/(?<=\{\{secret:)\w+/g) ?? []);
  return [.../* @__PURE__ */ new Set([...secrets, ...used])].sort();
}
function settingsFile(around) {
  const { settings, project, out } = around;
  const fromOut = (path) => relative(out, resolve(project, path)).replaceAll(sep, "/") || ".";
  const users = Object.entries(settings.tester.users).map(([name, { login, storageState }]) => [
    name,
    { login, storageState: storageState && fromOut(storageState) }
  ]);
  const { reset } = settings.target;
  const exported = {
    secrets: secretsOf(around),
    headers: headerTemplates(around.headers),
    users: Object.fromEntries(users),
    reset: reset?.command ? { command: reset.command, cwd: fromOut(".") } : reset,
    clock: settings.browser.clock?.replace(" ", "T").replace(/^[\d-]+$/, "$&T00:00")
  };
  return `import type { Settings } from './types';

export const settings: Settings = ${objectOf(exported)};
`;
}
function configFile({ browser, target, tester }, checks) {
  const address = target.url === void 0 ? void 0 : new URL(target.url);
  const options = { viewport: browser.viewport, locale: browser.locale, timezoneId: browser.timezone };
  const use = Object.entries(options).flatMap(([name, value]) => value ? `    ${name}: ${objectOf(value)},
` : []);
  return `import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: './support/reset.ts',
  fullyParallel: true,
  workers: ${tester.concurrency},
  timeout: 120_000,
  use: {
    baseURL: process.env.BASE_URL${address ? ` ?? ${literal(address.origin + address.pathname)}` : ""},
${use.join("")}    actionTimeout: ${browser.timeoutSeconds * 1e3},
    launchOptions: { executablePath: process.env.CHROME_BIN || undefined },
  },
${projectsOf(checks.filter(({ recording }) => recording))}});
`;
}
function projectsOf(checks) {
  if (!checks.some(({ alone }) => alone)) return "";
  return `  projects: [
    // As a teardown, the tests that need the app to themselves run after the others, even if some of those fail.
    { name: 'shared', grepInvert: /@alone$/${checks.every(({ alone }) => alone) ? "" : ", teardown: 'alone'"} },
    { name: 'alone', grep: /@alone$/, workers: 1 },
  ],
`;
}

export {
  literal,
  filled,
  listOf,
  arrow,
  namesIn,
  secretsOf,
  settingsFile,
  configFile
};
