import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  checkActionReferences
} from "./chunk-I7PUTU4Q.js";
import {
  checkReferences,
  readKnowledge
} from "./chunk-ODJ2YGTA.js";
import {
  installCommands,
  readInstructions
} from "./chunk-UWG6W7BI.js";
import {
  SessionPool,
  findChromium,
  launchBrowser,
  openTarget
} from "./chunk-QNZR52CW.js";
import "./chunk-5FZV6GOW.js";
import "./chunk-62TZJZP7.js";
import {
  shown
} from "./chunk-FCHDLI7I.js";
import {
  NOBODY,
  walk
} from "./chunk-4SKDN64M.js";
import {
  createModel
} from "./chunk-KOPZGHTQ.js";
import {
  Meter
} from "./chunk-IQSV5TYG.js";
import "./chunk-JC2Q3HFQ.js";
import "./chunk-VADIV67J.js";
import "./chunk-W6CQNS2O.js";
import "./chunk-QNFFCYJQ.js";
import {
  askGit
} from "./chunk-RZFM2IF3.js";
import "./chunk-72U4XU72.js";
import "./chunk-OGDHQE3H.js";
import "./chunk-7B7DFQZA.js";
import {
  findSpecs,
  readChecksFile,
  specFiles,
  strayGoldens
} from "./chunk-JM7V52EQ.js";
import {
  readGoldensBeside,
  readSpecs
} from "./chunk-HM3J2PQN.js";
import {
  readLock
} from "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import "./chunk-BZJNAQAR.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import "./chunk-CX2UEOV5.js";
import "./chunk-QLSRHI7M.js";
import {
  parseJson
} from "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  readText
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  plural
} from "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/doctor-app.ts
function findingOf(subject, work) {
  return work().then(
    (message) => ({ subject, status: "ok", message }),
    (error) => ({ subject, status: "problem", message: messageOf(error) })
  );
}
async function visitApp(url, specs, context) {
  const { settings, secrets, progress, signal } = context;
  const browser = await launchBrowser({ url, settings: settings.browser, secrets, signal });
  const unused = { model: null, noModel: true, rules: [], knowledge: [], spent() {
  } };
  const pool = new SessionPool({ ...unused, browser, settings: settings.tester, secrets, progress, signal });
  const users = Object.keys(settings.tester.users);
  const starts = new Map(specs.map((spec) => [JSON.stringify([spec.start, spec.user]), spec]));
  const task = progress.task("Logging in and reading the start pages", users.length + starts.size);
  const read = (path, user) => pool.schedule(false, () => pool.attempt({ path, user, readOnly: true }, async ({ state }) => state));
  async function logIn(user) {
    const start = specs.find((spec) => spec.user === user)?.start;
    const state = await read(start, user).finally(() => task.tick(`Logging in as ${user}`));
    if (asksForPassword(state, start)) {
      const cause = settings.tester.users[user]?.storageState ? "Its storage state may have expired." : 'Check the password, and end the login with a "see" step.';
      throw new Error(`"${user}" is not logged in: ${state.url} asks for a password. ${cause}`);
    }
    return `"${user}" can log in`;
  }
  async function readStart({ path, start, user = NOBODY }) {
    try {
      const state = await read(start, user);
      if ((state.status ?? 200) >= 400) throw new Error(`${state.url} answers with status ${state.status}.`);
      if (!state.root.children?.length) throw new Error(`${state.url} shows nothing.`);
      return state.url;
    } catch (error) {
      throw new Error(`${path}: its start page cannot be read as ${user}. ${messageOf(error)}`);
    } finally {
      task.tick(`Reading the start page of ${path}`);
    }
  }
  try {
    const logins = await Promise.all(users.map((user) => findingOf("user", () => logIn(user))));
    const lockedOut = users.filter((_, index) => logins[index]?.status === "problem");
    const reachable = [...starts.values()].filter(({ user }) => !lockedOut.includes(user ?? NOBODY));
    const pages = await Promise.all(reachable.map((spec) => findingOf("app", () => readStart(spec))));
    const problems = pages.filter(({ status }) => status === "problem");
    const name = settings.target.serve ?? shown(new URL(url));
    const message = `${name} answers, and ${plural(pages.length, "start page")} can be read`;
    return [...problems.length > 0 ? problems : [{ subject: "app", status: "ok", message }], ...logins];
  } finally {
    task.end();
    await browser.close();
  }
}
function asksForPassword({ url, root }, start = "/") {
  const pathOf = (address) => address.replace(/\/?(\?.*)?$/, "");
  return pathOf(url) !== pathOf(start) && [...walk(root)].some(({ field }) => field?.type === "password");
}

// src/pipeline/doctor-workflows.ts
async function workflowProblems(project) {
  return checkActionReferences(await askGit(project, "rev-parse", "--show-toplevel") ?? project);
}

// src/pipeline/doctor.ts
var REPLY = {
  title: "doctor",
  type: "object",
  properties: { ok: { type: "boolean" } },
  required: ["ok"],
  additionalProperties: false
};
async function diagnose(context) {
  const { settings, secrets } = context;
  const { model, matcher } = settings;
  context.progress.stage("Checking the set-up");
  const specs = [];
  const findings = [
    ...await checkFiles(context, specs),
    ...(await workflowProblems(context.project)).map((message) => problem("workflow", message)),
    ...settings.unsetSecrets.map((name) => problem("secrets", `${name} has no value. Set it in the environment.`)),
    model ? await findingOf("model", () => askModel(model, context)) : note("model", "None is set, so only replay, probes and scoring work. Set OPENAI_API_KEY or OPENAI_BASE_URL.")
  ];
  if (matcher && (matcher.name !== model?.name || matcher.baseUrl !== model.baseUrl)) {
    findings.push(await findingOf("matcher", () => askModel(matcher, context)));
  }
  const browser = await findingOf("browser", () => tryBrowser(context));
  findings.push(browser, ...await checkApp(context, specs, browser.status === "ok"));
  return findings.map((finding) => ({ ...finding, message: secrets.redact(finding.message) }));
}
var problem = (subject, message) => ({ subject, status: "problem", message });
var note = (subject, message) => ({ subject, status: "note", message });
async function checkFiles({ project, settings }, specs) {
  const problems = /* @__PURE__ */ new Set();
  async function noteFailure(work) {
    try {
      return await work();
    } catch (error) {
      problems.add(messageOf(error));
      return void 0;
    }
  }
  let [goldens, locks] = [0, 0];
  for (const path of await noteFailure(() => specFiles(project, settings.specs)) ?? []) {
    const found = await noteFailure(() => readSpecs(path, project)) ?? [];
    specs.push(...found);
    goldens += (await noteFailure(() => readGoldensBeside(found, project)))?.length ?? 0;
    for (const spec of found) {
      if (await noteFailure(() => readLock(spec, project))) locks++;
      await noteFailure(() => readChecksFile(spec, project));
    }
  }
  await noteFailure(() => findSpecs(project, settings.specs));
  await noteFailure(() => checkReferences(settings, specs));
  await noteFailure(() => readKnowledge(project, settings.knowledge));
  await noteFailure(() => readInstructions(settings.instructions, specs, project));
  for (const { storageState } of Object.values(settings.tester.users)) {
    if (storageState) await noteFailure(async () => parseJson(await readText(storageState, { root: project })));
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
async function checkApp(context, specs, hasBrowser) {
  const { url, serve, start } = context.settings.target;
  if (!url && !serve && !start) return [note("app", "None is named. Add --url URL or --serve DIR to check it.")];
  try {
    const target = await openTarget(context, specs);
    if (hasBrowser) return await visitApp(target.url, specs, context).finally(target.close);
    await target.close();
    return [{ subject: "app", status: "ok", message: `${serve ?? shown(new URL(target.url))} answers` }];
  } catch (error) {
    return [problem("app", messageOf(error))];
  }
}
export {
  diagnose
};
