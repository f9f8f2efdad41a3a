import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  BROWSER_CONDITIONS
} from "./chunk-TFM6UGZY.js";
import {
  browserKeys
} from "./chunk-4NPEGTCI.js";
import {
  parseShortStep
} from "./chunk-CAIBRAH5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import {
  insideProject,
  projectPath
} from "./chunk-6MNVV2VR.js";

// src/pipeline/conditions.ts
function conditionsOf({ start, user }, { browser, tester }, project) {
  const users = Object.entries(tester.users).map(([name, { login, storageState }]) => [
    name,
    { login: login && maskLogin(login), storageState: storageState && projectPath(project, storageState) }
  ]);
  const page = BROWSER_CONDITIONS.map((name) => [name, browser[name]]);
  return { start, user, users: Object.fromEntries(users), heal: tester.heal, ...Object.fromEntries(page) };
}
async function settingsUnder(conditions, own, project) {
  const values = Object.values(own.tester.users).flatMap(({ login = [] }) => login.flatMap(confidentialIn));
  const unmask = (step) => mapConfidential(
    parseShortStep({ path: "The baseline's login", value: step }),
    (masked) => values.find((value) => mask(value) === masked) ?? masked
  );
  const users = {};
  for (const [name, { login, storageState }] of Object.entries(conditions.users)) {
    users[name] = {
      login: login?.map(unmask),
      storageState: storageState && await insideProject(project, storageState)
    };
  }
  const declared = browserKeys.browser.properties;
  const page = BROWSER_CONDITIONS.map((name) => [name, conditions[name] ?? declared[name]?.default]);
  const browser = { ...own.browser, ...Object.fromEntries(page) };
  return { browser, tester: { ...own.tester, heal: conditions.heal, users } };
}
function maskLogin(login) {
  const fields = login.filter((step) => typeof step !== "string" && confidentialKey(step) === "value");
  const hide = (value) => /^\{\{secret:\w+\}\}$/.test(value) ? value : mask(value);
  return login.map((step) => step === fields[0] && fields.length > 1 ? step : mapConfidential(step, hide));
}
function confidentialKey(step) {
  return "fill" in step || "type" in step ? "value" : "secret" in step ? "secret" : void 0;
}
function mapConfidential(step, change) {
  const key = typeof step !== "string" && confidentialKey(step);
  return key ? { ...step, [key]: change(String(step[key])) } : step;
}
function confidentialIn(step) {
  const key = typeof step !== "string" && confidentialKey(step);
  return key ? [String(step[key])] : [];
}
function mask(value) {
  return `[redacted ${digest(value).slice(0, 4)}]`;
}

export {
  conditionsOf,
  settingsUnder
};
