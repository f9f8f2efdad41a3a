import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  checkReferences,
  findChromium,
  installCommands,
  launchBrowser,
  openTarget,
  readKnowledge,
  shown
} from "./chunk-NUCGZZHJ.js";
import {
  createModel
} from "./chunk-I42SGGNA.js";
import "./chunk-MPQRY2IZ.js";
import {
  Meter
} from "./chunk-6JXRZE7Z.js";
import "./chunk-QNFFCYJQ.js";
import "./chunk-CQ3RV4DQ.js";
import "./chunk-3L3KJ7P2.js";
import "./chunk-I5SL7Q2Y.js";
import {
  findSpecs,
  specFiles,
  strayGoldens
} from "./chunk-ZQHJ2XUB.js";
import {
  readGoldensBeside,
  readSpecs
} from "./chunk-D4PNQ65T.js";
import "./chunk-WOTEFCUH.js";
import "./chunk-AAO4LJU2.js";
import "./chunk-3LX2FWFF.js";
import "./chunk-UNAL4V4B.js";
import "./chunk-GIVWSLZQ.js";
import {
  lockPathFor,
  readLock
} from "./chunk-VHGNC3Q5.js";
import {
  parseJson
} from "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import {
  readText
} from "./chunk-76V5AKBP.js";
import {
  plural
} from "./chunk-FAFONTS2.js";
import {
  messageOf
} from "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/examine.ts
var REPLY = {
  title: "doctor",
  type: "object",
  properties: { ok: { type: "boolean" } },
  required: ["ok"],
  additionalProperties: false
};
async function examine(context) {
  const { settings, secrets } = context;
  const { model, matcher } = settings;
  const specs = [];
  const findings = [
    ...await examineFiles(context, specs),
    ...settings.unsetSecrets.map((name) => problem("secrets", `${name} has no value. Set it in the environment.`)),
    model ? await attempt("model", () => askModel(model, context)) : note("model", "None is set, so only replay, probes and scoring work. Set OPENAI_API_KEY or OPENAI_BASE_URL.")
  ];
  if (matcher && (matcher.name !== model?.name || matcher.baseUrl !== model.baseUrl)) {
    findings.push(await attempt("matcher", () => askModel(matcher, context)));
  }
  findings.push(await attempt("browser", () => tryBrowser(context)));
  const { url, serve, start } = settings.target;
  findings.push(
    url || serve || start ? await attempt("app", () => tryApp(context, specs)) : note("app", "None is named. Add --url URL or --serve DIR to check it.")
  );
  return findings.map((finding) => ({ ...finding, message: secrets.redact(finding.message) }));
}
var problem = (subject, message) => ({ subject, status: "problem", message });
var note = (subject, message) => ({ subject, status: "note", message });
function attempt(subject, work) {
  return work().then(
    (message) => ({ subject, status: "ok", message }),
    (error) => problem(subject, messageOf(error))
  );
}
async function examineFiles({ project, settings }, specs) {
  const problems = /* @__PURE__ */ new Set();
  async function tried(work) {
    try {
      return await work();
    } catch (error) {
      problems.add(messageOf(error));
      return void 0;
    }
  }
  let [goldens, locks] = [0, 0];
  for (const path of await tried(() => specFiles(project, settings.specs)) ?? []) {
    const found = await tried(() => readSpecs(path, project)) ?? [];
    specs.push(...found);
    goldens += (await tried(() => readGoldensBeside(found, project)))?.length ?? 0;
    for (const spec of found) if (await tried(() => readLock(lockPathFor(spec), project))) locks++;
  }
  await tried(() => findSpecs(project, settings.specs));
  await tried(() => checkReferences(settings, specs));
  await tried(() => readKnowledge(project, settings.knowledge));
  for (const { storageState } of Object.values(settings.tester.users)) {
    if (storageState) await tried(async () => parseJson(await readText(storageState, { root: project })));
  }
  if (problems.size > 0) return [...problems].map((message) => problem("files", message));
  const counts = `${plural(specs.length, "spec")}, ${plural(goldens, "golden")}, ${plural(locks, "lock")}`;
  const strays = await strayGoldens(project, settings.specs, specs);
  return [{ subject: "files", status: "ok", message: counts }, ...strays.map((message) => note("files", message))];
}
async function askModel(settings, { secrets, signal }) {
  const model = createModel(settings, { meter: new Meter(), secrets, signal });
  const messages = [{ role: "user", content: 'Reply with this JSON and nothing else: {"ok":true}' }];
  await model.ask({ stage: "doctor", messages, schema: REPLY });
  return `${settings.name} answers`;
}
async function tryBrowser({ settings, secrets, signal }) {
  const { remote, executable, headed } = settings.browser;
  const name = remote ? new URL(remote).host : findChromium(executable, headed);
  if (!name) {
    const install = installCommands().map((command) => command.join(" "));
    throw new Error(`No Chrome or Chromium was found. Set browser.executable, or run: ${install.join(" && ")}`);
  }
  const browser = await launchBrowser({ url: "http://127.0.0.1/", settings: settings.browser, secrets, signal });
  await browser.close();
  return `${name} ${remote ? "answers" : "starts"}`;
}
async function tryApp(context, specs) {
  const target = await openTarget(context, specs);
  await target.close();
  return `${context.settings.target.serve ?? shown(new URL(target.url))} answers`;
}
export {
  examine
};
