import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  hideCookies,
  hideHeaders
} from "./chunk-OGDHQE3H.js";
import {
  SHORTEST_SECRET,
  Secrets
} from "./chunk-7B7DFQZA.js";
import {
  readSettingsFile,
  targetKeys,
  withEnvironment
} from "./chunk-MY3Q3THZ.js";
import {
  show
} from "./chunk-5SMHRKIU.js";
import {
  insideProject
} from "./chunk-6MNVV2VR.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/project/settings/credentials.ts
import { validateHeaderName, validateHeaderValue } from "node:http";
import { unescape as unescapeUrl } from "node:querystring";
var PLACEHOLDER = /\{\{secret:(\w+)\}\}/g;
var SECRET_HEADER = /bypass$|authorization|token|secret|key$/;
var SECRET_PARAMETER = /bypass$|token|secret|key|password|share|sig/i;
function gatherSecrets(file, headers, given, env) {
  const used = namesIn(JSON.stringify([headers, file.users, file.mailbox]));
  const named = {};
  const unset = [];
  for (const name of /* @__PURE__ */ new Set([...file.secrets, ...used, ...Object.keys(given)])) {
    const value = [given[name], env[name]].find((candidate) => typeof candidate === "string" && candidate !== "");
    if (value === void 0) unset.push(name);
    else if (value.length >= SHORTEST_SECRET) named[name] = value;
    else
      throw new InputError(
        `The secret ${name} is too short to keep out of reports. Use ${SHORTEST_SECRET} characters or more.`
      );
  }
  return { secrets: new Secrets(named), unset };
}
var namesIn = (text) => [...text.matchAll(PLACEHOLDER)].map(([, name]) => name ?? "");
function mergeHeaders(fromFile, lines) {
  const given = lines.filter((line) => line.trim()).map((line, index) => {
    const colon = line.indexOf(":");
    const name = line.slice(0, Math.max(colon, 0)).trim();
    try {
      validateHeaderName(name);
    } catch {
      throw new InputError(`Header ${index + 1} is not of the form "Name: value".`);
    }
    return [name, line.slice(colon + 1)];
  });
  return Object.fromEntries(
    [...Object.entries(fromFile), ...given].map(([name, value]) => [name.toLowerCase(), value])
  );
}
function fillHeaders(headers, secrets) {
  const filled = {};
  for (const [name, template] of Object.entries(headers)) {
    const value = template.replace(PLACEHOLDER, (_found, secret) => secrets.get(secret) ?? "").trim();
    if (!value || namesIn(template).some((secret) => secrets.get(secret) === void 0)) continue;
    try {
      validateHeaderValue(name, value);
    } catch {
      throw new InputError(
        `The header ${show(name)} holds a line break or another character that HTTP does not allow.`
      );
    }
    filled[name] = value;
    if (SECRET_HEADER.test(name)) secrets.hide(value.replace(/^(basic|bearer) +/i, ""));
  }
  hideHeaders(secrets, filled);
  const cookies = [...(filled.cookie ?? "").matchAll(/([^=; ]+)=([^;]*)/g)];
  hideCookies(
    secrets,
    cookies.map(([, name = "", value = ""]) => ({ name, value }))
  );
  return filled;
}
function withLogin(mailbox, secrets) {
  return { ...mailbox, login: mailbox.login?.replace(PLACEHOLDER, (_found, name) => secrets.get(name) ?? "") };
}
function hideToken(value, secrets) {
  if (value && value.length >= 8) secrets.hide(value);
}
function hideAddress(address, secrets) {
  if (!address || !URL.canParse(address)) return;
  const { password, searchParams } = new URL(address);
  secrets.hide(unescapeUrl(password));
  for (const [name, value] of searchParams) if (SECRET_PARAMETER.test(name)) hideToken(value, secrets);
}
function splitLogin(address) {
  const url = address ? new URL(address) : void 0;
  if (!url?.username && !url?.password) return { url: address, headers: [] };
  const login = Buffer.from(unescapeUrl(`${url.username}:${url.password}`)).toString("base64");
  url.username = "";
  url.password = "";
  return { url: url.href, headers: [`authorization: Basic ${login}`] };
}

// src/project/settings/load.ts
async function loadSettings(sources) {
  const { project, env } = sources;
  const file = await readSettingsFile(project, sources.file);
  const given = withEnvironment(sources.overrides ?? {}, env);
  const target = targetOf(file, given);
  const { url, headers: login } = splitLogin(target.url);
  const headers = mergeHeaders(file.headers, [...given.headers ?? [], ...login]);
  const { secrets, unset } = gatherSecrets(file, headers, given.secrets ?? {}, env);
  const {
    browser,
    disabledRules,
    format: _format,
    secrets: _secrets,
    headers: _headers,
    users: _users,
    mailbox,
    ...rest
  } = file;
  for (const key of Object.keys(targetKeys)) Reflect.deleteProperty(rest, key);
  const settings = {
    ...rest,
    specs: given.specs ?? [file.specs].flat(),
    suite: given.suite ?? file.suite,
    target: { ...target, url },
    ...modelsOf(file, given),
    unsetSecrets: unset,
    browser: {
      ...browser,
      executable: given.executable ?? browser.executable,
      remote: given.remote ?? browser.remote,
      headed: given.headed ?? browser.headed,
      allowedOrigins: browser.allowedOrigins.map((origin) => new URL(origin).origin),
      headers: fillHeaders(headers, secrets)
    },
    tester: {
      ...file.tester,
      users: await usersOf(file, project),
      ...mailbox && { mailbox: withLogin(mailbox, secrets) },
      disabledRules
    },
    knowledge: [file.knowledge].flat()
  };
  for (const key of [given.apiKey, given.matcherKey]) hideToken(key, secrets);
  const { model, matcher } = settings;
  for (const address of [target.url, target.reset?.url, settings.browser.remote, model?.baseUrl, matcher?.baseUrl]) {
    hideAddress(address, secrets);
  }
  return { settings, secrets };
}
function targetOf(file, given) {
  if (given.serve && (given.url || given.start)) {
    throw new InputError('"serve" cannot go with "url" or "start". Give one way to the app.');
  }
  const { url, serve, start } = given.url || given.serve || given.start ? given : file;
  const target = Object.fromEntries(Object.entries(file).filter(([key]) => key in targetKeys));
  return { ...target, url: url ?? (start && file.url), serve, start };
}
function modelsOf(file, given) {
  const name = given.model ?? file.model.name;
  if (name === "none") return { model: null, matcher: null, noModel: true };
  const model = { ...file.model, name, baseUrl: given.baseUrl ?? file.model.baseUrl, apiKey: given.apiKey };
  const matcherName = given.matcherModel ?? file.matcher.name ?? name;
  const elsewhere = (file.matcher.baseUrl ?? model.baseUrl) !== model.baseUrl;
  const matcher = {
    ...model,
    // Prices belong to one model, and a key to one server.
    prices: matcherName === name && !elsewhere ? model.prices : void 0,
    apiKey: given.matcherKey ?? (elsewhere ? void 0 : model.apiKey),
    ...file.matcher,
    name: matcherName
  };
  return { model: usable(model), matcher: usable(matcher), noModel: false };
}
function usable(model) {
  return model.name !== "none" && (model.apiKey || model.baseUrl) ? model : null;
}
async function usersOf(file, project) {
  for (const user of Object.values(file.users)) {
    user.storageState &&= await insideProject(project, user.storageState);
  }
  return file.users;
}

export {
  hideToken,
  loadSettings
};
