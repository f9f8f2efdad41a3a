import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  byBranch,
  dayOf,
  flips,
  marked,
  staleInWords
} from "./chunk-JRHK2CNB.js";
import {
  runJob
} from "./chunk-YYKYSI72.js";
import {
  renderSummary
} from "./chunk-Y2BCCCMY.js";
import {
  BranchRefused,
  commitFiles,
  readBytesAt,
  readFileAt
} from "./chunk-H2QDPYOF.js";
import {
  connect,
  explain,
  isDenied,
  require_tunnel,
  statusOf as statusOf2,
  unlessAbsent
} from "./chunk-FYEBTCNU.js";
import {
  formatHistory,
  layout,
  parseHistory,
  parseRecordings,
  suiteOf,
  withPoint
} from "./chunk-EY65YIXH.js";
import {
  canBeBaseline
} from "./chunk-SAAIYJUQ.js";
import {
  renderComment
} from "./chunk-RQXUU26H.js";
import "./chunk-A7KPSXCW.js";
import {
  causesOf,
  commandsOf,
  entriesOf,
  explanationOf,
  keyOf,
  nameOf,
  reasonLines,
  refOf
} from "./chunk-GCIXLEA5.js";
import {
  CHANGES,
  GATED_AS,
  MISSES,
  factsOf,
  headline,
  purposeOf
} from "./chunk-RZEMBORG.js";
import "./chunk-MMEK2RTY.js";
import {
  statusOf
} from "./chunk-VADIV67J.js";
import "./chunk-W6CQNS2O.js";
import {
  require_undici
} from "./chunk-QNFFCYJQ.js";
import {
  facts,
  htmlTable,
  list,
  markup,
  page,
  withMore
} from "./chunk-DFDGRHK3.js";
import {
  paragraphs,
  text
} from "./chunk-VNM6BUA6.js";
import {
  printableLine
} from "./chunk-P6G72H5K.js";
import {
  FIGURES,
  count,
  duration,
  figureOf,
  money,
  percent,
  shortCommit,
  tokensOf
} from "./chunk-NXFSFSIW.js";
import {
  createProgress,
  inert,
  onInterrupt
} from "./chunk-W7VJMA7B.js";
import {
  askGit
} from "./chunk-RZFM2IF3.js";
import {
  parseShard
} from "./chunk-6AMIUX7F.js";
import {
  parseApproval,
  reasonIds
} from "./chunk-OPEGG72R.js";
import "./chunk-JS4N2UF5.js";
import {
  setAsideOutputs
} from "./chunk-KV2YGACI.js";
import {
  Outage
} from "./chunk-72U4XU72.js";
import {
  hideToken,
  loadSettings
} from "./chunk-GI36RC2B.js";
import "./chunk-OGDHQE3H.js";
import "./chunk-7B7DFQZA.js";
import {
  parseSettings
} from "./chunk-MY3Q3THZ.js";
import {
  parseReport,
  readReport
} from "./chunk-AH7INSLT.js";
import "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-TFM6UGZY.js";
import "./chunk-PVMDBRX2.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import {
  require_dist
} from "./chunk-LNZLYRNA.js";
import "./chunk-JXW3RZSY.js";
import {
  findFiles
} from "./chunk-LYYENPND.js";
import {
  require_picomatch
} from "./chunk-M7NQBG5W.js";
import "./chunk-CX2UEOV5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import {
  show
} from "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  decode,
  exists,
  readText
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  clip,
  fold,
  oneLine,
  plural
} from "./chunk-UPM3GFFS.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

// src/action/run-action.ts
import { join as join3 } from "node:path";

// src/drivers/github/checkout.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, posix, relative, resolve, sep } from "node:path";

// src/drivers/github/compare.ts
var MAX_LISTED_FILES = 300;
async function diffOf({ api, at }, base, commit2) {
  const response = await api.rest.repos.compareCommitsWithBasehead({ ...at, basehead: `${base}...${commit2}` }).catch((error2) => [404, 422].includes(statusOf2(error2)) ? void 0 : Promise.reject(error2));
  if (!response) return { mergeBase: base, paths: [], truncated: true, commits: [] };
  const { files = [], commits, merge_base_commit } = response.data;
  return {
    mergeBase: merge_base_commit.sha,
    paths: files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat()),
    truncated: files.length >= MAX_LISTED_FILES,
    commits: commits.map(({ sha }) => sha)
  };
}
async function mergeBase({ api, at }, one2, other) {
  const request = { ...at, basehead: `${one2}...${other}`, per_page: 1, page: 2 };
  return (await unlessAbsent(api.rest.repos.compareCommitsWithBasehead(request)))?.data.merge_base_commit.sha;
}

// src/drivers/github/runner.ts
import { readFileSync } from "node:fs";
function readRunner(env) {
  const need = (name) => {
    const value = env[name];
    if (!value) throw new InputError(`${name} is not set. Outside GitHub Actions, use the "specgate" command.`);
    return value;
  };
  const payload = JSON.parse(readFileSync(need("GITHUB_EVENT_PATH"), "utf8"));
  const repository = need("GITHUB_REPOSITORY");
  const runId = env.GITHUB_RUN_ID ?? "";
  const server = env.GITHUB_SERVER_URL ?? "https://github.com";
  return {
    event: need("GITHUB_EVENT_NAME"),
    payload,
    repository,
    sha: need("GITHUB_SHA"),
    ref: env.GITHUB_REF ?? "",
    actor: env.GITHUB_ACTOR ?? "",
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    runUrl: `${server}/${repository}/actions/runs/${payload.workflow_run?.id ?? runId}`,
    runId,
    workflow: env.GITHUB_WORKFLOW_REF?.match(/\.github\/workflows\/[^@]+/)?.[0],
    apiUrl: env.GITHUB_API_URL
  };
}
var short = (commit2) => commit2.slice(0, 7);

// src/drivers/github/pulls.ts
function toPull({ number, title, state, merged_at, head, base, labels }) {
  return {
    number,
    title,
    open: state === "open",
    merged: Boolean(merged_at),
    head: head.sha,
    branch: head.ref,
    base: base.ref,
    // A deleted fork has no repository.
    fork: head.repo?.id !== base.repo.id,
    labels: labels.map((label) => label.name)
  };
}
async function getPull({ api, at }, number) {
  const response = await unlessAbsent(api.rest.pulls.get({ ...at, pull_number: number }));
  if (!response) throw new InputError(`${at.owner}/${at.repo} has no pull request ${number}.`);
  return toPull(response.data);
}
async function pullsWith({ api, at }, commit2) {
  const request = { ...at, commit_sha: commit2, per_page: 100 };
  return (await unlessAbsent(api.rest.repos.listPullRequestsAssociatedWithCommit(request)))?.data.map(toPull) ?? [];
}
async function openPulls({ api, at }, head) {
  const request = { ...at, state: "open", head, sort: "updated", direction: "desc", per_page: 100 };
  return (await api.rest.pulls.list(request)).data.map(toPull);
}
async function pullWithHead(repo, commit2) {
  const isOwn = ({ open: open2, head }) => open2 && head === commit2;
  return (await pullsWith(repo, commit2)).find(isOwn) ?? (await openPulls(repo)).find(isOwn);
}
async function labelTimes({ api, at }, number) {
  const events = await api.paginate(api.rest.issues.listEvents, { ...at, issue_number: number, per_page: 100 });
  const added = events.filter(({ event }) => event === "labeled").sort((a, b) => a.id - b.id);
  return new Map(added.flatMap((event) => "label" in event ? [[event.label.name, event.created_at]] : []));
}

// src/drivers/github/subject.ts
var NothingToTest = class extends Error {
  name = "NothingToTest";
};
async function findSubject(context, pullNumber) {
  const { repo, runner } = context;
  const { event, payload, sha, ref } = runner;
  if (pullNumber !== void 0) return ofPull(await getPull(repo, pullNumber));
  if (payload.pull_request) {
    const pull = await getPull(repo, payload.pull_request.number);
    if (!pull.open) throw new NothingToTest("The pull request is closed.");
    return ofPull(pull, payload.pull_request.head.sha);
  }
  if (payload.merge_group) {
    const { head_sha, head_ref, base_sha } = payload.merge_group;
    const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(head_ref)?.[1];
    return { commit: head_sha, base: base_sha, queued: number ? await getPull(repo, Number(number)) : void 0 };
  }
  if (payload.workflow_run) return ofEarlierRun(context, payload.workflow_run);
  if (payload.deployment) {
    if (payload.deployment.ref === context.settings.historyBranch) {
      throw new NothingToTest("This is a deployment of the history branch.");
    }
    return ofCommit(context, payload.deployment.sha);
  }
  if (event === "repository_dispatch" && payload.action?.startsWith("vercel.")) {
    const commit2 = payload.client_payload?.git?.sha ?? "";
    if (!/^[0-9a-f]{40,64}$/.test(commit2)) throw new NothingToTest("This deployment was not made from a commit.");
    return ofCommit(context, commit2);
  }
  if (!["push", "schedule", "workflow_dispatch", "repository_dispatch"].includes(event)) {
    throw new InputError(
      `The event "${event}" names no commit to test. Set the "pull-request" input, or run on pull_request, push, deployment_status, repository_dispatch, merge_group, workflow_dispatch or schedule.`
    );
  }
  if (payload.deleted) throw new NothingToTest("The branch was deleted.");
  const bases = await baseBranches(context);
  const branch = bases.find((name) => ref === `refs/heads/${name}`);
  return branch ? { commit: sha, base: branch, onBase: true } : offBase(context, sha, bases);
}
function ofPull(pull, commit2 = pull.head) {
  return { commit: commit2, base: pull.base, pull };
}
async function ofEarlierRun(context, run) {
  if (run.conclusion === "action_required" || run.conclusion === null) {
    throw new NothingToTest("The run before this one has not run yet. It may be awaiting approval.");
  }
  if (run.conclusion === "cancelled" || run.conclusion === "skipped") {
    throw new NothingToTest(`The run before this one was ${run.conclusion}.`);
  }
  if (run.event !== "pull_request") return ofCommit(context, run.head_sha);
  const pulls = await openPulls(context.repo, `${run.head_repository?.owner.login}:${run.head_branch}`);
  const pull = pulls.find(({ head }) => head === run.head_sha);
  if (!pull) throw new NothingToTest(`No open pull request has ${short(run.head_sha)} as its head.`);
  return ofPull(pull);
}
async function ofCommit(context, commit2) {
  const bases = await baseBranches(context);
  let related = false;
  for (const base of bases) {
    const common = await mergeBase(context.repo, base, commit2);
    if (common === commit2) return { commit: commit2, base, onBase: true };
    related ||= common !== void 0;
  }
  if (!related) throw new NothingToTest(`${short(commit2)} shares no history with ${bases.join(" or ")}.`);
  return offBase(context, commit2, bases);
}
async function offBase({ repo }, commit2, [base]) {
  const pull = await pullWithHead(repo, commit2);
  return pull ? ofPull(pull) : { commit: commit2, base };
}
async function baseBranches(context) {
  const [first, ...rest] = context.settings.baseBranches;
  return [first ?? await defaultBranch(context), ...rest];
}
async function defaultBranch({ runner, repo }) {
  return runner.payload.repository?.default_branch ?? (await repo.api.rest.repos.get(repo.at)).data.default_branch;
}
function isScheduledOrManual({ runner }, { onBase }) {
  return onBase === true && ["schedule", "workflow_dispatch"].includes(runner.event);
}
function restriction({ runner }, { pull }) {
  if (runner.event === "pull_request" && pull?.fork) return "a fork";
  return runner.actor === "dependabot[bot]" && runner.event !== "workflow_run" ? "Dependabot" : void 0;
}

// src/drivers/github/checkout.ts
var MAX_FILES = 5e3;
var MAX_BYTES = 1e8;
var SYMBOLIC_LINK = "120000";
var PROJECT_FILE = /(^|\/)(package\.json|vercel\.(json|ts)|pyproject\.toml|requirements\.txt|go\.mod)$/;
var BESIDE_SPEC = /\.(golden|lock|checks)\.\w+$/;
async function openCheckout({ workspace }, workingDirectory = ".") {
  const project = resolve(workspace, workingDirectory);
  if (!await exists(project)) {
    throw new InputError(
      `"working-directory" is ${workingDirectory}, which does not exist. Run actions/checkout first.`
    );
  }
  const answer = await askGit(project, "-c", "safe.directory=*", "rev-parse", "HEAD", "--show-prefix");
  const [onDisk, prefix = ""] = answer?.split("\n") ?? [void 0, relative(workspace, project).replaceAll(sep, "/")];
  return { project, prefix, onDisk };
}
async function refuseForkSettings(context, { pull, commit: commit2 }, checkedOut) {
  const { event, sha } = context.runner;
  const onDisk = checkedOut ?? sha;
  if (!pull?.fork || event === "pull_request" || onDisk === sha && sha !== commit2) return;
  for (const branch of /* @__PURE__ */ new Set([pull.base, await defaultBranch(context)])) {
    if (await mergeBase(context.repo, branch, onDisk) === onDisk) return;
  }
  throw new InputError(
    `This ${event} job has secrets, and has checked out ${short(onDisk)} for a pull request from a fork. Check out the base branch: Specgate reads the specs of the fork through the API.`
  );
}
function builtCommit({ event, sha }, { commit: commit2 }, onDisk = sha) {
  if (onDisk === commit2 || event === "pull_request" && onDisk === sha) return onDisk;
  if (event === "pull_request" || sha === commit2) return sha;
  throw new InputError(
    `The result would be reported for ${short(commit2)}, but the job has checked out ${short(onDisk)}. Check out that commit, or leave out "serve", "start" and "results" to test its preview.`
  );
}
async function copyFilesAt({ api, at }, wanted, into) {
  const { commit: commit2, project, prefix } = wanted;
  const { data } = await api.rest.git.getTree({ ...at, tree_sha: commit2, recursive: "true" });
  const tooLarge = (what) => new InputError(`${short(commit2)} has ${what}. Check out that commit with the "ref" input of actions/checkout.`);
  if (data.truncated) throw tooLarge("more files than the API lists");
  const isSpec = matcher(wanted.specs);
  const isOther = matcher(wanted.others);
  const all = data.tree.filter(({ type, mode }) => type === "blob" && mode !== SYMBOLIC_LINK).map((entry) => ({ ...entry, path: posix.relative(`/${prefix}`, `/${entry.path}`) })).filter(({ path }) => !/^\.\.\/|\\/.test(path));
  const stems = new Set(all.filter(({ path }) => isSpec(path)).map(({ path }) => stemOf(path)));
  const files = all.filter(
    ({ path }) => isOther(path) || isSpec(path) || BESIDE_SPEC.test(path) && stems.has(stemOf(path))
  );
  if (files.length > MAX_FILES || files.reduce((sum, { size = 0 }) => sum + size, 0) > MAX_BYTES) {
    throw tooLarge(`over ${MAX_FILES} files, or ${MAX_BYTES / 1e6} MB, of specs, goldens and locks`);
  }
  for (const { path, sha } of files) {
    let content = await readFile(join(project, path)).catch(() => void 0);
    if (!content || blobId(content) !== sha) {
      content = Buffer.from((await api.rest.git.getBlob({ ...at, file_sha: sha })).data.content, "base64");
    }
    await mkdir(dirname(join(into, path)), { recursive: true });
    await writeFile(join(into, path), content);
  }
}
async function projectFolders({ api, at }, ref) {
  const { data } = await api.rest.git.getTree({ ...at, tree_sha: ref, recursive: "true" });
  const files = data.tree.map(({ path }) => path).filter((path) => PROJECT_FILE.test(path) && !/(^|\/)(\.|node_modules\/)/.test(path));
  return [...new Set(files.map(posix.dirname))].sort((a, b) => a.split("/").length - b.split("/").length);
}
function matcher(globs) {
  const included = globs.map((glob) => glob.replace(/^\.\/|\/$/g, ""));
  return (0, import_picomatch.default)(
    included.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true }
  );
}
function stemOf(path) {
  return path.replace(BESIDE_SPEC.test(path) ? BESIDE_SPEC : /\.\w+$/, "");
}
function blobId(content) {
  return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}

// src/drivers/github/preview.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/drivers/github/builds.ts
var STATES = {
  success: "ready",
  ready: "ready",
  failure: "failed",
  failed: "failed",
  error: "failed",
  ignored: "skipped",
  skipped: "skipped"
};
var stateOf = (state = "") => STATES[state] ?? "pending";
var VERCEL_SKIP = /ignored build step|^skipped/i;
var isProduction = (environment) => /^prod(uction)?($|\s*\(|\s+[-–])|^github-pages$/i.test(environment);
function isNamed({ name }, wanted) {
  return !wanted || fold(name) === fold(wanted) || fold(name).endsWith(` - ${fold(wanted)}`);
}
async function isOnDefaultBranch(context, { onBase, base }) {
  return onBase === true && base === await defaultBranch(context);
}
function buildOfEvent({ action, deployment, deployment_status, client_payload }) {
  if (deployment && deployment_status) return ofDeployment(deployment, deployment_status);
  if (!action?.startsWith("vercel.") || !client_payload) return void 0;
  const { environment = "preview", project, url } = client_payload;
  const name = project?.name ? `${environment} \u2013 ${project.name}` : environment;
  return { name, state: stateOf(action.split(".").at(-1)), url, detail: action, production: isProduction(environment) };
}
function ofDeployment({ environment, production_environment }, status) {
  const { state, description = "", environment_url } = status ?? {};
  const build = { name: environment, production: production_environment === true || isProduction(environment) };
  if (state !== "inactive")
    return { ...build, state: stateOf(state), url: environment_url || void 0, detail: description };
  if (VERCEL_SKIP.test(description)) return { ...build, state: "skipped", detail: description };
  return { ...build, state: "failed", detail: "it was cancelled, or a later deployment has replaced it" };
}
async function deploymentBuilds({ repo: { api, at }, runner }, { commit: commit2 }) {
  const { data } = await api.rest.repos.listDeployments({ ...at, sha: commit2, per_page: 100 });
  const newest = /* @__PURE__ */ new Map();
  for (const deployment of data.sort((a, b) => b.id - a.id)) {
    if (newest.has(deployment.environment)) continue;
    const request = { ...at, deployment_id: deployment.id, per_page: 100 };
    const statuses = (await api.rest.repos.listDeploymentStatuses(request)).data.sort((a, b) => b.id - a.id);
    const lasting = deployment.creator?.login === "vercel[bot]" && statuses[0]?.state === "inactive";
    const status = lasting && statuses.find(({ state }) => state === "success") || statuses[0];
    const build = ofDeployment(deployment, status);
    const ours = status?.log_url?.includes(`/actions/runs/${runner.runId}/`);
    if (build.state === "ready" ? build.url : !ours) newest.set(deployment.environment, build);
  }
  return [...newest.values()];
}
async function statusBuilds(context, subject) {
  const { api, at } = context.repo;
  const { data } = await api.rest.repos.getCombinedStatusForRef({ ...at, ref: subject.commit, per_page: 100 });
  const builds = [];
  for (const { context: name, target_url, description: detail, ...status } of data.statuses) {
    const state = stateOf(status.state);
    if (/^Vercel( – .+)?$/.test(name) && (state !== "ready" || VERCEL_SKIP.test(detail ?? ""))) {
      builds.push({ name, state: state === "ready" ? "skipped" : state, detail, production: false });
    }
    const netlify = /^netlify\/(.+)\/deploy-preview$|^deploy\/netlify$/.exec(name);
    if (!netlify) continue;
    const url = target_url ?? "";
    const served = URL.canParse(url) && new URL(url).hostname !== "app.netlify.com" && !/cancel/i.test(detail ?? "");
    builds.push({
      name: netlify[1] ?? "netlify",
      state: state === "ready" && !served ? "skipped" : state,
      url: served ? url : void 0,
      detail,
      production: !netlify[1] && await isOnDefaultBranch(context, subject),
      sharedUrl: true
    });
  }
  return builds;
}

// src/drivers/github/cloudflare.ts
var CHECK_NAME = /^(?:Cloudflare Pages|(Workers Builds))(?:: (.+))?$/;
var BOT = /^cloudflare-(workers-and-)?pages\[bot\]$/;
var MAX_EARLIER_COMMITS = 20;
async function checksOf({ api, at }, ref) {
  const runs = await api.paginate(api.rest.checks.listForRef, { ...at, ref, per_page: 100 });
  return runs.flatMap(({ name, conclusion, output }) => {
    const [match, worker, project] = CHECK_NAME.exec(name) ?? [];
    return match ? { name: project ?? name, project, isWorker: Boolean(worker), conclusion, output } : [];
  });
}
async function cloudflareBuilds(context, subject) {
  const builds = [];
  for (const { name, project, isWorker, conclusion, output } of await checksOf(context.repo, subject.commit)) {
    const build = { name, detail: output.title, production: await isOnDefaultBranch(context, subject) };
    if (conclusion !== "success") {
      builds.push({
        ...build,
        state: conclusion === null ? "pending" : conclusion === "skipped" ? "skipped" : "failed"
      });
      continue;
    }
    const url = previewUrlIn(output.summary) ?? await commentedUrl(context, subject, project);
    if (url) builds.push({ ...build, state: "ready", url });
    else if (isWorker) builds.push({ ...build, state: "failed", detail: "the Worker has no preview URL" });
    else builds.push({ ...build, state: "pending" });
  }
  return builds;
}
async function cloudflareBuiltBefore({ repo, settings }, { commit: commit2 }) {
  const { data } = await repo.api.rest.repos.listCommits({
    ...repo.at,
    sha: commit2,
    per_page: MAX_EARLIER_COMMITS + 1
  });
  for (const { sha } of data.slice(1)) {
    if ((await checksOf(repo, sha)).some((check) => isNamed(check, settings.preview.environment))) return true;
  }
  return false;
}
async function commentedUrl({ repo }, { pull, commit: commit2 }, project) {
  if (!pull) return void 0;
  const request = { ...repo.at, issue_number: pull.number, per_page: 100 };
  const comment = (await repo.api.paginate(repo.api.rest.issues.listComments, request)).filter(({ user }) => BOT.test(user?.login ?? "")).filter(({ body = "" }) => commit2.startsWith(/<code>\s*([0-9a-f]{7,})\s*<\/code>/.exec(body)?.[1] ?? "none")).findLast(({ body = "" }) => !project || body.includes(`Deploying ${project} with`));
  return previewUrlIn(comment?.body);
}
function previewUrlIn(html) {
  return /(?<!Branch )Preview URL:[\s\S]{0,200}?(https?:\/\/[^\s'"<>)\]]+)/.exec(html ?? "")?.[1];
}

// src/drivers/github/preview.ts
var FIRST_PAUSE_MS = 250;
var MAX_PAUSE_MS = 3e4;
var CLOUDFLARE_SILENCE_MS = 4e4;
var SOURCES = [deploymentBuilds, statusBuilds, cloudflareBuilds];
var BuildSkipped = class extends Error {
  name = "BuildSkipped";
  constructor(why) {
    super(`Nothing was deployed for this commit: ${why}.`);
  }
};
function screenEvent({ runner, settings }, allowProduction) {
  const build = buildOfEvent(runner.payload);
  if (!build) return;
  const { name, state, url, production } = build;
  const { environment } = settings.preview;
  if (!isNamed(build, environment)) {
    throw new NothingToTest(`This is a deployment of "${name}", not of "${environment}".`);
  }
  if (state === "pending") throw new NothingToTest(`The deployment of "${name}" is not ready.`);
  if (state === "ready" && !url) throw new NothingToTest(`The deployment of "${name}" has no address.`);
  if (production && !allowProduction && state !== "skipped") throw productionRefused(build);
}
async function screenAddress(context, subject, url) {
  const known = await deploymentBuilds(context, subject).catch(() => []);
  const { origin: origin2 } = new URL(url);
  const live = known.find(
    (one2) => one2.production && URL.canParse(one2.url ?? "") && new URL(one2.url ?? "").origin === origin2
  );
  if (live) throw productionRefused(live);
}
async function findPreview(context, subject, allowProduction, silenceMs = CLOUDFLARE_SILENCE_MS) {
  const { progress, settings, signal, runner } = context;
  const { environment, urlTemplate, timeoutMinutes, required } = settings.preview;
  const commit2 = short(subject.commit);
  const template = urlTemplate && fillTemplate(urlTemplate, subject);
  const deadline = Date.now() + timeoutMinutes * 6e4;
  let silenceEnds = required || template || subject.pull?.fork ? Infinity : Date.now() + silenceMs;
  const denied = /* @__PURE__ */ new Map();
  const event = buildOfEvent(runner.payload);
  progress.stage(`Waiting for the preview of ${commit2}`);
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    const settled = event && (environment || !runner.payload.deployment);
    const listed = settled ? [] : await look(context, subject, denied);
    const seen = event && !listed.some(({ name }) => name === event.name) ? [event, ...listed] : listed;
    const fitting = seen.filter((build) => isNamed(build, environment));
    const allowed = fitting.filter(({ production, state }) => allowProduction || !production || state === "skipped");
    if (template) {
      if (!isBuilding(allowed, commit2) && await answers(context, template)) return template;
    } else if (allowed.length > 0) {
      const chosen = choose(allowed, commit2);
      if (chosen) return addressOf(context, subject, chosen);
    } else if (fitting[0] && fitting.every(({ state }) => state !== "pending")) {
      throw productionRefused(fitting[0]);
    } else if (denied.size === SOURCES.length) {
      throw new InputError(`The preview cannot be looked up. ${[...denied.values()].join(" ")}`);
    } else if (fitting.length === 0 && Date.now() >= silenceEnds) {
      silenceEnds = Infinity;
      if (!denied.has(cloudflareBuilds) && await cloudflareBuiltBefore(context, subject)) {
        throw new BuildSkipped(
          "Cloudflare started no build, as for a skip in the commit message, an unwatched path or an excluded branch"
        );
      }
    }
    if (Date.now() >= deadline) {
      const silence = template ? `${template} did not answer.` : "No host reported a build.";
      throw new Outage(
        "target",
        [
          `No preview of ${commit2}${environment ? ` named "${environment}"` : ""} was ready after ${timeoutMinutes} min.`,
          seen.length > 0 ? `Found: ${list2(seen)}.` : silence,
          ...denied.values(),
          'Check the build, raise "github.preview.timeoutMinutes", or give "url", "serve" or "start".'
        ].join(" ")
      );
    }
    const next = Math.min(deadline, silenceEnds > Date.now() ? silenceEnds : Infinity);
    await sleep(Math.min(pause, next - Date.now()), void 0, { signal }).catch(() => signal.throwIfAborted());
  }
}
async function look(context, subject, denied) {
  const found = [];
  for (const host of SOURCES.filter((one2) => !denied.has(one2))) {
    try {
      found.push(...await host(context, subject));
    } catch (error2) {
      if (!isDenied(error2)) throw error2;
      denied.set(host, explain(error2));
      context.progress.info(`One kind of host cannot be looked up. ${explain(error2)}`);
    }
  }
  return found;
}
function isBuilding(builds, commit2) {
  if (builds.length > 0 && builds.every(({ state }) => state === "failed" || state === "skipped")) {
    if (builds.every(({ state }) => state === "skipped")) throw new BuildSkipped(list2(builds));
    throw new Outage("target", `There is no preview of ${commit2} to test: ${list2(builds)}.`);
  }
  return builds.some(({ state }) => state === "pending");
}
function choose(builds, commit2) {
  const building = isBuilding(builds, commit2);
  const ready = builds.find(({ state }) => state === "ready");
  const isRival = ({ name, state, url }) => state === "skipped" ? projectOf(name) !== projectOf(ready?.name) : state !== "pending" && url !== ready?.url;
  if (ready && builds.some(isRival)) {
    throw new InputError(
      `${commit2} has several previews: ${list2(builds)}. Name one with the "environment" input or the setting "github.preview.environment".`
    );
  }
  return building ? void 0 : ready;
}
var projectOf = (name = "") => name.replace(/^(preview|vercel)( – |$)/i, "");
async function addressOf({ repo }, { pull, commit: commit2 }, chosen) {
  const { url = "", name, sharedUrl } = chosen;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InputError(`The address of "${name}" is "${url}". It must start with http:// or https://.`);
  }
  if (sharedUrl && pull && (await getPull(repo, pull.number)).head !== commit2) {
    throw new Outage("target", `${url} may no longer serve ${short(commit2)}: the pull request has a later push.`);
  }
  return url;
}
function productionRefused({ name }) {
  return new InputError(
    `"${name}" is a production deployment, and the tester writes data. Test this branch against staging ("url" or "environment") or an app started in the job ("serve" or "start"), or set "production: true".`
  );
}
function list2(builds) {
  const describe = ({ name, state, url, detail }) => `"${name}" (${state === "ready" ? url : state}${(state === "failed" || state === "skipped") && detail ? `: ${detail}` : ""})`;
  return builds.map(describe).join(", ");
}
function fillTemplate(template, { commit: commit2, pull, onBase, base }) {
  const branch = pull?.branch ?? (onBase && base);
  const values = /* @__PURE__ */ new Map([
    ["sha", commit2],
    ["short-sha", short(commit2)],
    ["pr", pull && String(pull.number)],
    // A fork chooses its branch's name, which must not be able to change the host.
    ["branch", branch?.toLowerCase().replace(/[^a-z0-9]+/g, "-")]
  ]);
  return template.replace(/\{([^{}]*)\}/g, (placeholder, name) => {
    const value = values.get(name);
    if (value) return value;
    const fault = values.has(name) ? 'which this event does not have. Give "url", "serve" or "start" for it' : "and only {sha}, {short-sha}, {pr} and {branch} are known";
    throw new InputError(`"github.preview.urlTemplate" holds ${placeholder}, ${fault}.`);
  });
}
async function answers({ statusOfApp }, url) {
  const status = await statusOfApp(url);
  return status !== void 0 && status !== 404 && status < 500;
}

// src/action/base-config.ts
var import_yaml = __toESM(require_dist(), 1);
import { posix as posix2 } from "node:path";
var NAMES = ["suite", "working-directory", "config", "baseline", "environment"];
async function readBaseConfig(setup, { base, commit: commit2 }, diff) {
  const { inputs, settings, suite, checkout } = setup;
  const { workingDirectory, config, baseline, environment } = inputs;
  const own = { suite: inputs.overrides.suite, "working-directory": workingDirectory, config, baseline, environment };
  const step = await inputsBefore(setup, own, diff, commit2);
  const moved = posix2.relative(`/${workingDirectory ?? ""}`, `/${step["working-directory"] ?? ""}`);
  const folder = posix2.join("/", checkout.prefix, moved).slice(1);
  const found = {
    github: settings,
    suite,
    baseline: step.baseline && posix2.join(folder, step.baseline),
    warnings: []
  };
  const paths = settingsPaths(folder, step.config);
  const text2 = await firstFileAt(setup, base, paths);
  const isOwn = step.config || !(diff.truncated || paths.some((path) => diff.paths.includes(path)));
  if (text2 === void 0 && isOwn && step === own) return found;
  try {
    const file = parseSettings({ path: `The settings on ${base}`, text: text2 ?? "" });
    file.github.preview.environment = step.environment ?? file.github.preview.environment;
    return { ...found, github: file.github, suite: step.suite ?? file.suite ?? suiteOf(folder) };
  } catch (error2) {
    return { ...found, warnings: [`This change's own settings choose its baseline. ${messageOf(error2)}`] };
  }
}
async function confirmBaseBranch(setup, subject) {
  const main = await defaultBranch(setup);
  const pull = subject.onBase && subject.base !== main && await pullWithHead(setup.repo, subject.commit);
  if (!pull) return subject;
  const text2 = await firstFileAt(setup, main, settingsPaths(setup.checkout.prefix, setup.inputs.config));
  const { github } = parseSettings({ path: `The settings on ${main}`, text: text2 ?? "" });
  return github.baseBranches.includes(subject.base) ? subject : ofPull(pull);
}
function settingsPaths(folder, named) {
  return (named ? [named] : ["specgate.yml", "specgate.yaml"]).map((name) => posix2.join(folder, name));
}
async function firstFileAt({ repo }, ref, paths) {
  const bytes = (await Promise.all(paths.map((path) => readBytesAt(repo, ref, path)))).find(Boolean);
  return bytes && decode(`The settings on ${ref}`, bytes).text;
}
var isExpression = (value) => value?.includes("${{") === true;
async function inputsBefore({ repo, runner }, own, diff, commit2) {
  const paths = diff.paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
  if (diff.truncated && runner.workflow) paths.push(runner.workflow);
  const stepsAt = async (ref) => (await Promise.all(paths.map((path) => readFileAt(repo, ref, path)))).flatMap(specgateSteps);
  const [before, after] = await Promise.all([stepsAt(diff.mergeBase), stepsAt(commit2)]);
  const isOwn = (step) => NAMES.every((name) => isExpression(step[name]) || step[name] === own[name]);
  const lacks = (steps) => (step) => !steps.some((other) => NAMES.every((name) => other[name] === step[name]));
  const replaced = before.find(lacks(after));
  if (!replaced || before.some(isOwn) || !after.some(isOwn)) return own;
  return Object.fromEntries(NAMES.map((name) => [name, isExpression(replaced[name]) ? own[name] : replaced[name]]));
}
function specgateSteps(workflow = "") {
  const jobs = (0, import_yaml.parseDocument)(workflow, { schema: "failsafe" }).toJS()?.jobs ?? {};
  return Object.values(jobs).flatMap((job) => job?.steps ?? []).filter((step) => step?.uses && (step.uses === "./" || /specgate/i.test(`${step.id} ${step.uses}`))).map((step) => Object.fromEntries(NAMES.map((name) => [name, step.with?.[name] || void 0])));
}

// src/action/job.ts
import { mkdtemp, rm as rm2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2, posix as posix3, resolve as resolve2 } from "node:path";

// src/drivers/github/comment.ts
import { unescape as unescapeUrl } from "node:querystring";
var LENGTHS = [65e3, 32e3, 16e3];
var MAX_OUTAGES = 2;
var MARKER = /^<!-- specgate suite="([^"]*)" commit="(\w+)"(?: reasons="([^"]*)")? -->/;
async function postComment(repo, comment, lengths = LENGTHS, outages = 0) {
  try {
    return await upsert(repo, comment, bodyOf(comment, lengths[0] ?? 0));
  } catch (error2) {
    if (statusOf2(error2) === 422 && lengths.length > 1) return postComment(repo, comment, lengths.slice(1), outages);
    if (statusOf2(error2) < 500 || outages === MAX_OUTAGES) throw error2;
    return postComment(repo, comment, lengths, outages + 1);
  }
}
function bodyOf({ suite = "", commit: commit2, reasons = [], render }, length) {
  const ids = reasons.map(encodeURIComponent).join(" ").slice(0, length / 2);
  return `<!-- specgate suite="${suite}" commit="${commit2}" reasons="${ids}" -->
${render(length - ids.length)}`;
}
async function upsert(repo, comment, body) {
  const { issues } = repo.api.rest;
  const { pull, commit: commit2 } = comment;
  let [first, ...copies] = await ownComments(repo, comment);
  if (!first) {
    const { data } = await issues.createComment({ ...repo.at, issue_number: pull, body, request: { retries: 0 } });
    [first = data, ...copies] = await ownComments(repo, comment);
  }
  const shown = commitOf(first) ?? commit2;
  const replace = shown === commit2 || (await getPull(repo, pull)).head === commit2 || await mergeBase(repo, shown, commit2) === shown;
  if (replace && first.body !== body) await issues.updateComment({ ...repo.at, comment_id: first.id, body });
  for (const { id } of copies) await unlessAbsent(issues.deleteComment({ ...repo.at, comment_id: id }));
  return replace;
}
var commitOf = (comment) => MARKER.exec(comment?.body ?? "")?.[2];
async function ownComments({ api, at }, { pull, suite = "" }) {
  const answer = await api.graphql("{ viewer { login } }").catch(() => void 0);
  const self = answer?.viewer.login ?? "github-actions[bot]";
  const all = await api.paginate(api.rest.issues.listComments, { ...at, issue_number: pull, per_page: 100 });
  const own = all.filter(({ user }) => user?.login === self || user?.login === `${self}[bot]`);
  return own.filter(({ body = "" }) => MARKER.exec(body)?.[1] === suite);
}
var MAX_EDITS = 100;
var EDITS = `query ($id: ID!) { node(id: $id) { ... on IssueComment {
  userContentEdits(first: ${MAX_EDITS}) { nodes { editedAt diff editor { __typename login } } }
} } }`;
async function commentVersions(repo, thread) {
  const [comment] = await ownComments(repo, thread);
  if (!comment) return [];
  const { node_id: id, user, body, created_at } = comment;
  const { node } = await repo.api.graphql(EDITS, { id });
  const edits = node.userContentEdits.nodes.toSorted((a, b) => a.editedAt.localeCompare(b.editedAt));
  if (edits.length === 0) return [{ time: created_at, reasons: reasonsIn(body) }];
  return edits.slice(edits.length < MAX_EDITS ? 0 : 1).map(({ editedAt, diff, editor }) => {
    const isOwn = (editor?.__typename === "Bot" ? `${editor.login}[bot]` : editor?.login) === user?.login;
    return { time: editedAt, reasons: isOwn ? reasonsIn(diff) : void 0 };
  });
}
function reasonsIn(body) {
  return MARKER.exec(body ?? "")?.[3]?.split(" ").filter(Boolean).map(unescapeUrl);
}

// src/action/approvals.ts
var PREFIX = /^specgate:approve-/i;
async function approvalsOf(context, pull, warnings) {
  const { repo, runner, settings, suite } = context;
  const labels = pull.labels.filter((label) => PREFIX.test(label));
  if (labels.length === 0) return [];
  const [times, versions] = await Promise.all([
    labelTimes(repo, pull.number),
    commentVersions(repo, { pull: pull.number, suite })
  ]);
  const cannotComment = !settings.comment || pull.fork && versions.length === 0;
  const justAdded = runner.payload.action === "labeled" ? runner.payload.label?.name : void 0;
  const approvals = [];
  for (const label of labels) {
    try {
      const text2 = label.replace(PREFIX, "").replace(/^[^:]*/, (kind) => kind.toLowerCase());
      const approval = parseApproval(text2, `the label ${label} on pull request ${pull.number}`);
      const { reasons } = versions.findLast(({ time }) => time < (times.get(label) ?? "")) ?? {};
      if (cannotComment && label === justAdded) approvals.push(approval);
      else if (reasons) approvals.push({ ...approval, reasons });
      else throw new Error("No comment by Specgate stood when it was added. Remove it and add it again.");
    } catch (error2) {
      warnings.push(`The label "${label}" approves nothing. ${explain(error2)}`);
    }
  }
  return approvals;
}

// src/action/baseline.ts
var MAX_COMMITS = 1e3;
async function findBaseline({ repo, settings, suite }, search) {
  const { commit: commit2, base, head = commit2, strict } = search;
  const branch = settings.historyBranch;
  const paths = layout(suite);
  const history = parseHistory(`${branch}:${paths.history}`, await readFileAt(repo, branch, paths.history));
  const recorded = new Set(history.baselines.filter((other) => !strict || other !== commit2));
  const none = (...warnings) => ({ trend: [], unrecorded: [commit2], warnings });
  if (recorded.size === 0) return none();
  const start = base ? await mergeBase(repo, base, commit2) ?? await mergeBase(repo, base, head) : commit2;
  if (!start) return none(`${short(commit2)} shares no history with ${base}.`);
  const { found, parents } = await walk(repo, start, recorded);
  if (!found) return none(`No run is recorded for the ${plural(parents.size, "commit")} up to ${short(start)}.`);
  const text2 = await readFileAt(repo, branch, paths.report(found));
  if (text2 === void 0) return none(`The report of ${short(found)} was deleted from the branch ${branch}.`);
  const line = [];
  for (let at = start; at; at = parents.get(at)) line.push(at);
  const distance = line.includes(found) ? line.indexOf(found) : parents.size;
  const last = history.points.findLastIndex((point) => point.commit === found);
  const gap = `The baseline, ${short(found)}, is ${plural(distance, "commit")} before ${short(start)}. The commits between have no recorded run, so their changes count in this comparison.`;
  return {
    baseline: { report: parseReport(decode(`${branch}:${paths.report(found)}`, text2)), distance },
    trend: history.points.slice(0, last + 1).filter((point) => point.branch === history.points[last]?.branch),
    unrecorded: line.slice(0, distance),
    warnings: distance > (strict ? 1 : 0) ? [gap] : []
  };
}
async function walk({ api, at }, start, recorded) {
  const parents = /* @__PURE__ */ new Map();
  for await (const page2 of api.paginate.iterator(api.rest.repos.listCommits, { ...at, sha: start, per_page: 100 })) {
    for (const commit2 of page2.data) {
      if (recorded.has(commit2.sha)) return { found: commit2.sha, parents };
      parents.set(commit2.sha, commit2.parents[0]?.sha);
    }
    if (parents.size >= MAX_COMMITS) break;
  }
  return { parents };
}

// src/action/history.ts
var MAX_MERGES = 20;
async function readHistory(context, subject, query) {
  const { repo, settings, suite } = context;
  const { commit: commit2, given, replays } = query;
  const strict = !isScheduledOrManual(context, subject);
  const search = subject.onBase ? { commit: commit2, strict } : { commit: commit2, base: subject.base, head: subject.commit };
  const lookup = settings.history && !given ? await findBaseline(context, search) : { baseline: given && { report: given }, trend: [], unrecorded: [commit2], warnings: [] };
  const { warnings } = lookup;
  const own = subject.pull ?? subject.queued;
  const pulls = subject.onBase ? await mergedPulls(context, subject.base, lookup) : own ? [own] : [];
  const approvals = [];
  for (const pull of pulls) approvals.push(...await approvalsOf(context, pull, warnings));
  const names = pulls.map(({ number }) => `pull-${number}`);
  if (subject.onBase) names.unshift(`after-${lookup.baseline?.report.commit ?? "nothing"}`);
  const recordings = [];
  for (const path of settings.history && replays ? names.map(layout(suite).recordings) : []) {
    try {
      const text2 = await readFileAt(repo, settings.historyBranch, path);
      if (text2) recordings.push(...parseRecordings(`${settings.historyBranch}:${path}`, text2));
    } catch (error2) {
      warnings.push(`The recordings in ${path} are not used. ${explain(error2)}`);
    }
  }
  return { ...lookup, approvals, recordings, pulls, keepAs: subject.queued ? void 0 : names[0] };
}
async function mergedPulls({ repo }, branch, { unrecorded, warnings }) {
  try {
    const pulls = (await Promise.all(unrecorded.slice(0, MAX_MERGES).map((commit2) => pullsWith(repo, commit2)))).flat();
    const merged = pulls.filter((pull) => pull.merged && pull.base === branch);
    return [...new Map(merged.map((pull) => [pull.number, pull])).values()];
  } catch (error2) {
    if (!isDenied(error2)) throw error2;
    warnings.push(`The approvals and recordings of merged pull requests are not used. ${explain(error2)}`);
    return [];
  }
}

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile: writeFile2 } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile2 : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir: mkdir2, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name, options) {
  const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs;
  }
  return inputs.map((input) => input.trim());
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/action/inputs.ts
var one = (name) => getInput(name) || void 0;
var lines = (name) => getMultilineInput(name).filter(Boolean);
function readInputs() {
  const [token, pull] = [one("github-token"), one("pull-request")];
  if (!token) throw new InputError('"github-token" is empty. Leave it out to use the token of the workflow.');
  if (pull && !/^[1-9]\d*$/.test(pull)) {
    throw new InputError(`"pull-request" is ${show(pull)}, but must be a number, such as 12.`);
  }
  const fresh = flag("fresh");
  return {
    overrides: {
      url: one("url"),
      serve: one("serve"),
      start: one("start"),
      specs: lines("specs"),
      suite: one("suite"),
      headers: lines("headers"),
      secrets: Object.fromEntries(lines("secrets").map(secretOf)),
      model: one("model"),
      baseUrl: one("api-url"),
      apiKey: one("api-key")
    },
    work: workOf(fresh),
    fresh,
    token,
    workingDirectory: one("working-directory"),
    config: one("config"),
    baseline: one("baseline"),
    environment: one("environment"),
    pull: pull ? Number(pull) : void 0,
    report: one("report")
  };
}
function flag(name) {
  const value = one(name) ?? "false";
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  throw new InputError(`"${name}" is ${show(value)}, but must be true or false.`);
}
function secretOf(line, index) {
  const [, name, value = ""] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
  if (name) return [name, value];
  throw new InputError(`Line ${index + 1} of "secrets" is not of the form NAME=value. A value must fit on one line.`);
}
function workOf(fresh) {
  const ways = ["results", "merge", "report", "shard"].filter((name) => one(name));
  if (ways.length > 1) throw new InputError(`"${ways[0]}" cannot go with "${ways[1]}". Use one step for each.`);
  const mutate = flag("mutate");
  if (mutate && one("results"))
    throw new InputError('"mutate" cannot go with "results", since it replays recorded checks.');
  if (one("results")) return { kind: "score", results: lines("results"), goldens: lines("golden") };
  if (one("golden")) throw new InputError('"golden" goes with "results". A run reads the golden beside each spec.');
  if (one("merge")) return { kind: "merge", reports: lines("merge") };
  const shard = one("shard");
  return { kind: "run", fresh, mutate, shard: shard ? parseShard(shard) : void 0, installBrowser: true };
}
function isShard({ work }) {
  return work.kind === "run" && (work.shard?.total ?? 1) > 1;
}

// src/action/job.ts
var OUT_DIR = "specgate-out";
var LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
async function measure(setup, subject, change) {
  const { inputs, checkout, project: settings, secrets, progress, signal } = setup;
  const { project } = checkout;
  const started = (/* @__PURE__ */ new Date()).toISOString();
  const own = inputs.baseline ? await readReport(inputs.baseline, project) : void 0;
  const given = change ? await baselineOfBase(setup, change, own) : own;
  const { commit: commit2, deployed } = await findTarget(setup, subject);
  const history = await readHistory(setup, subject, { commit: commit2, given, replays: inputs.work.kind !== "score" });
  history.baseline ??= own && { report: own };
  const { baseline, approvals, recordings } = history;
  const warnings = [...change?.base.warnings ?? [], ...history.warnings];
  const filesDir = deployed && checkout.onDisk !== commit2 ? await mkdtemp(join2(tmpdir(), "specgate-")) : void 0;
  try {
    const wanted = {
      ...checkout,
      commit: commit2,
      specs: settings.specs,
      others: [...settings.knowledge, settings.instructions ?? []].flat()
    };
    if (filesDir) await copyFilesAt(setup.repo, wanted, filesDir);
    const narrowed = Boolean(inputs.overrides.specs?.length) && isScheduledOrManual(setup, subject);
    const retryBlocked = subject.onBase;
    const work = inputs.work.kind === "run" ? { ...inputs.work, recordings, narrowed, retryBlocked } : inputs.work;
    const { report, exitCode, outDir } = await runJob({
      ...{ project, settings, work, filesDir, commit: commit2, baseline, approvals, warnings },
      ...{ outDir: join2(project, OUT_DIR), secrets, progress, signal },
      baselinePath: own && baseline?.report === own ? inputs.baseline : void 0
    });
    const asShard = report.incomplete.length > 0 ? 2 : 0;
    return { report, exitCode: isShard(inputs) ? asShard : exitCode, run: { outDir, history, started } };
  } finally {
    if (filesDir) await rm2(filesDir, { recursive: true, force: true });
  }
}
async function baselineOfBase(setup, { diff, base }, own) {
  if (!base.baseline) return void 0;
  const isSameInput = base.baseline === posix3.join(setup.checkout.prefix, setup.inputs.baseline ?? "");
  const path = base.baseline.endsWith(".json") ? base.baseline : posix3.join(base.baseline, "report.json");
  if (isSameInput && !diff.truncated && !diff.paths.includes(path)) return own;
  const text2 = await readFileAt(setup.repo, diff.mergeBase, path);
  return text2 === void 0 ? void 0 : parseReport(decode(path, text2));
}
async function findTarget(setup, subject) {
  const { inputs, runner, checkout, progress } = setup;
  const { target } = setup.project;
  if (inputs.work.kind === "merge") {
    const search = { root: checkout.project, nouns: "reports", inFolder: "**/report.json" };
    const [first] = (await findFiles(inputs.work.reports[0] ?? "", search)).paths;
    const commit2 = first && (await readReport(first, checkout.project)).commit || subject.commit;
    if (commit2 === subject.commit || runner.event === "pull_request" && commit2 === runner.sha) return { commit: commit2 };
    throw new InputError(`The shards tested ${short(commit2)}, not ${short(subject.commit)}. Run them again.`);
  }
  const local = target.serve || target.start || target.url && LOOPBACK.test(new URL(target.url).hostname);
  if (inputs.work.kind === "run" && target.url && !target.start && !target.production) {
    await screenAddress(setup, subject, target.url);
  }
  if (local || inputs.work.kind === "score") return { commit: builtCommit(runner, subject, checkout.onDisk) };
  target.url ??= await findPreview(setup, subject, target.production);
  const { headers } = setup.project.browser;
  if (new URL(target.url).hostname.endsWith(".vercel.app") || "x-vercel-protection-bypass" in headers) {
    headers["x-vercel-skip-toolbar"] ??= "1";
  }
  progress.info(`The app of ${short(subject.commit)} is at ${target.url}`);
  return { commit: subject.commit, deployed: true };
}
async function relay(setup, subject, path) {
  const { checkout, suite, runner, settings } = setup;
  const { commit: commit2 } = subject;
  if (!await exists(resolve2(checkout.project, path))) {
    if (runner.payload.workflow_run?.conclusion === "success") {
      const once = { ...setup, settings: { ...settings, preview: { ...settings.preview, timeoutMinutes: 0 } } };
      await findPreview(once, subject, false).catch((error2) => error2 instanceof BuildSkipped && Promise.reject(error2));
    }
    throw new InputError(`The run of ${short(commit2)} left no report at ${path}. Its job summary says why.`);
  }
  return { report: { ...await readReport(path, checkout.project), commit: commit2, suite }, exitCode: 0 };
}

// src/action/show.ts
import { appendFile as appendFile2 } from "node:fs/promises";
import { posix as posix4 } from "node:path";

// src/reporters/annotations.ts
var LEVELS = ["error", "warning", "notice"];
var MAX_LINE_LENGTH = 550;
function annotations(report, specFiles = /* @__PURE__ */ new Map()) {
  const entries = entriesOf(report);
  const reasons = report.status === "failed" ? report.gate.reasons : [];
  const failing = new Set(reasons.flatMap(({ kind, refs = [] }) => refs.map((ref) => keyOf(kind, ref))));
  const causes = causesOf(report, entries).leading.filter(({ first }) => first.change);
  const regressions = [
    ...causes,
    ...causes.flatMap(
      (cause) => cause.others.flatMap((first) => first.change ? { ...cause, first, others: [] } : [])
    )
  ];
  const onSpecs = regressions.flatMap((cause) => {
    const { first, label, title } = cause;
    const level = first.change && failing.has(keyOf(GATED_AS[first.change.kind], first.change)) ? "error" : "warning";
    const facts2 = [...explanationOf(cause).filter(([name]) => name !== "Requirement"), ...commandsOf(report, cause)];
    return annotate(citedPlace(first, specFiles), level, `${label}: ${nameOf(refOf(first))}`, [title, ...lines2(facts2)]);
  });
  const changed = entries.changes.flatMap(({ change, entry }) => {
    const kind = GATED_AS[change.kind];
    const isQuiet = !kind || kind === "golden-edit";
    const level = failing.has(keyOf(kind, change)) ? "error" : isQuiet ? "notice" : "warning";
    return annotate(goldenPlace(entry), level, `${CHANGES[change.kind]}: ${change.item}`, [
      change.message,
      ...isQuiet ? [] : evidence(entry),
      change.command && `${purposeOf(change)}: ${change.command}`
    ]);
  });
  const wrong = (report.gate.baseline ? [] : entries.items).flatMap((entry) => {
    const { id, cell, miss } = entry.result ?? {};
    if (cell !== "fp" && !miss) return [];
    const title = miss ? `Missed defect, ${MISSES[miss]}` : "False alarm";
    return annotate(goldenPlace(entry), "notice", `${title}: ${id}`, [entry.item?.text, ...evidence(entry)]);
  });
  return [...onSpecs, ...changed, ...wrong].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}
function goldenPlace({ spec, item } = {}) {
  return spec?.golden && item ? { file: spec.golden.path, line: item.line ?? 1 } : void 0;
}
function citedPlace({ spec, check }, specFiles) {
  const { ref = "", quote = "" } = check?.source ?? {};
  const [, file, line] = /^(.+):(\d+)$/.exec(ref) ?? [];
  if (file) return { file, line: Number(line) };
  if (!spec.path || !check) return void 0;
  return { file: spec.path, line: lineOf(quote, specFiles.get(spec.path) ?? spec.text ?? "") };
}
function lineOf(quote, markdown) {
  const letters = (text2) => text2.replace(/\]\([^()]*\)|<\/?\w+>|&\w+;|[^\p{L}\p{N}]/gu, "");
  const rows = markdown.split(/\r\n?|\n/).map(letters);
  let offset = rows.join("").indexOf(letters(quote));
  if (offset < 0 || !quote) return 1;
  return 1 + rows.findIndex((row) => {
    offset -= row.length;
    return offset < 0;
  });
}
function lines2(facts2) {
  return facts2.map(([name, value]) => `${name}: ${value}`);
}
function evidence(entry) {
  return entry?.check ? lines2(factsOf(entry.check)) : [];
}
function annotate(place, level, title, parts) {
  const message = parts.flatMap((part) => part ? clip(printableLine(part), MAX_LINE_LENGTH) : []).join("\n");
  return place ? [{ ...place, level, title: clip(printableLine(title), 200), message }] : [];
}

// src/action/show.ts
var ANNOTATORS = { error, warning, notice };
var MAX_ANNOTATIONS = 10;
var MAX_MESSAGE_LENGTH = 4e3;
var MAX_SUMMARY_LENGTH = 34e4;
function verdictOf(report) {
  const cause = causesOf(report, entriesOf(report)).leading.find(({ first, waivedBy }) => first.change && !waivedBy);
  const why = report.status === "failed" && cause?.title || reasonLines(report).first[0]?.message;
  return why ? `${headline(report)}. ${why}` : headline(report);
}
function showReport(report, outDir = "") {
  const { coverage, precision, recall, f1, fp, fn } = report.metrics;
  const figures = { coverage, precision, recall, f1, "false-positives": fp, "false-negatives": fn };
  setOutput("status", report.status);
  setOutput("report-dir", outDir);
  for (const [name, value] of Object.entries(figures)) setOutput(name, report.metrics.items ? value ?? "" : "");
  setOutput("mutation-score", report.mutation?.score ?? "");
  info(inert(renderSummary(report, posix4.basename(outDir))));
}
async function annotate2(report, { project, prefix }) {
  const specFiles = /* @__PURE__ */ new Map();
  for (const { path } of report.gate.changes.length > 0 ? report.specs : []) {
    const file = path && await readText(path, { root: project }).catch(() => void 0);
    if (path && file) specFiles.set(path, file.text);
  }
  const shown = { error: 0, warning: 0, notice: 0 };
  if (report.status !== "passed") {
    shown.error++;
    say("error", verdictOf(report));
  }
  for (const { level, file, line, title, message } of annotations(report, specFiles)) {
    if (shown[level]++ >= MAX_ANNOTATIONS) continue;
    say(level, message, { title, file: posix4.join(prefix, file), startLine: line });
  }
}
function say(level, message, place) {
  ANNOTATORS[level](clip(inert(message), MAX_MESSAGE_LENGTH), { title: "Specgate", ...place });
}
async function writeSummary(markdown) {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile2(path, markdown);
}
function messageInMarkdown(title, message) {
  return `${paragraphs(`### ${title}`, ...clip(message, 2e3).split("\n").map(text), "Nothing was scored.")}
`;
}
async function showFailure(message) {
  const markdown = messageInMarkdown("\u26A0\uFE0F Specgate could not run", message);
  setOutput("status", "incomplete");
  say("error", message);
  await writeSummary(markdown);
  return markdown;
}
function showSkip(message) {
  setOutput("status", "skipped");
  say("notice", `Nothing to test. ${message}`);
  return 0;
}

// src/action/store.ts
import { posix as posix5 } from "node:path";

// src/reporters/trend/badges.ts
function badges(points) {
  const metrics = byBranch(points)[0]?.at(-1)?.metrics;
  return Object.fromEntries(
    FIGURES.map((figure) => {
      const message = metrics?.items ? figureOf(metrics, figure) : "n/a";
      const color = message === "n/a" ? "lightgrey" : "blue";
      return [`${figure.key}.json`, { schemaVersion: 1, label: `Specgate ${figure.short}`, message, color }];
    })
  );
}

// src/reporters/trend/series.ts
var compact = new Intl.NumberFormat("en-US", { notation: "compact" }).format;
var SERIES = [
  // A broken app raises F1, so the app needs a line of its own.
  { label: "Defects in the app", of: ({ metrics }) => metrics.tp + metrics.fn, format: compact, worse: "up" },
  ...FIGURES.map(
    ({ key, label, rate }) => ({
      label,
      of: ({ metrics }) => metrics[key],
      ...rate ? { format: percent, top: 1, worse: "down" } : { format: compact, worse: "up" }
    })
  ),
  { label: "Mutation score", of: (point) => point.mutationScore ?? null, format: percent, top: 1, worse: "down" },
  { label: "Tokens", of: ({ usage }) => tokensOf(usage), format: compact },
  { label: "Seconds", of: ({ usage }) => usage.seconds, format: compact },
  { label: "Cost", of: ({ usage }) => usage.cost ?? 0, format: money }
];
function seriesOf(points) {
  const hasValue = (series, point) => series.worse ? series.of(point) !== null : Boolean(series.of(point));
  return SERIES.filter((series) => points.some((point) => hasValue(series, point)));
}
function valueAt(series, point) {
  const value = point ? series.of(point) : null;
  return value === null ? "n/a" : series.format(value);
}

// src/reporters/trend/chart.ts
var [WIDTH, HEIGHT] = [320, 132];
var PLOT = { left: 40, right: 312, top: 14, bottom: 112 };
function chart(entries, series, drops) {
  const { label, format } = series;
  const values = entries.map((entry) => series.of(entry));
  const top = series.top ?? roundUp(Math.max(...values.map(Number)));
  const last = entries.length - 1;
  const x = (index) => between(PLOT.left, PLOT.right, last > 0 ? index / last : 1);
  const y = (value) => between(PLOT.bottom, PLOT.top, value / top);
  const radius = Math.min(2.6, (PLOT.right - PLOT.left) / entries.length / 2.6).toFixed(1);
  const dropped = new Set(
    drops.filter((drop) => drop.losses.some((loss) => loss.series === series)).map(({ entry }) => entry)
  );
  const grid = [0, top / 2, top].map(
    (value) => markup`<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(value)}" y2="${y(value)}"/>
<text x="${PLOT.left - 8}" y="${y(value) + 4}" text-anchor="end">${format(value).replace(".0%", "%")}</text>`
  );
  const ticks = entries.map(
    ({ changed }, index) => changed.length > 0 && markup`<line class="tick" x1="${x(index)}" x2="${x(index)}" y2="7"/>`
  );
  const line = values.map(
    (value, index) => value === null ? "" : `${typeof values[index - 1] === "number" ? "L" : "M"}${x(index)} ${y(value)}`
  );
  const dots = entries.map((entry, index) => {
    const value = values[index];
    if (typeof value !== "number") return void 0;
    const [kind, size] = dropped.has(entry) ? ["drop", 3.4] : [entry.kind, radius];
    return markup`<circle class="${kind}" cx="${x(index)}" cy="${y(value)}" r="${size}"/>`;
  });
  const [from, to] = [entries[0], entries[last]].map((entry) => entry && dayOf(entry));
  const summary2 = `${label}: from ${valueAt(series, entries[0])} on ${from} to ${valueAt(series, entries[last])} on ${to}`;
  const place = `left: ${percentOfWidth(PLOT.left)}; width: ${percentOfWidth(PLOT.right - PLOT.left)}`;
  return markup`<figure class="card" data-values="${entries.map((entry) => valueAt(series, entry)).join("|")}">
<figcaption><span class="soft">${label}</span> <b>${valueAt(series, entries[last])}</b></figcaption><div class="plot">
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${summary2}">${grid}${ticks}<path d="${line}"/>${dots}
<text x="${PLOT.left}" y="${HEIGHT - 3}">${last > 0 && from}</text>
<text x="${PLOT.right}" y="${HEIGHT - 3}" text-anchor="end">${to}</text></svg>
<div class="cursor" style="${place}"><input type="range" max="${last}" value="${last}" aria-label="${label}"></div></div></figure>\n`;
}
function percentOfWidth(length) {
  return `${length / WIDTH * 100}%`;
}
function between(from, to, share) {
  return Number((from + (to - from) * share).toFixed(1));
}
function roundUp(value) {
  if (value <= 0) return 2;
  const power = 10 ** Math.floor(Math.log10(value));
  return Math.ceil(value / power / 2) * 2 * power;
}

// src/reporters/trend/dashboard-script.ts
function dashboardScript() {
  for (const charts of document.querySelectorAll(".trend")) {
    const runs = [...charts.querySelectorAll(".run")];
    const sliders = [...charts.querySelectorAll("input")];
    const last = runs.length - 1;
    const show2 = (index) => {
      for (const [at, run] of runs.entries()) run.hidden = at !== index;
      charts.style.setProperty("--at", `${last > 0 ? index / last * 100 : 100}%`);
      for (const slider of sliders) {
        const figure = slider.closest("figure");
        const value = figure?.dataset.values?.split("|")[index] ?? "";
        figure?.querySelector("b")?.replaceChildren(value);
        slider.ariaValueText = `${value} at ${runs[index]?.textContent}`;
      }
    };
    const choose2 = (index) => {
      for (const slider of sliders) slider.valueAsNumber = index;
      show2(index);
    };
    for (const slider of sliders) {
      const plot = slider.closest(".plot");
      const nearest = ({ clientX }) => {
        const { left, width } = slider.getBoundingClientRect();
        return Math.max(0, Math.min(last, Math.round((clientX - left) / width * last)));
      };
      slider.addEventListener("input", () => choose2(slider.valueAsNumber));
      plot?.addEventListener("pointermove", (event) => (event.buttons ? choose2 : show2)(nearest(event)));
      plot?.addEventListener("pointerleave", () => show2(slider.valueAsNumber));
      plot?.addEventListener("click", (event) => {
        choose2(nearest(event));
        slider.focus({ preventScroll: true });
      });
    }
    choose2(last);
  }
}

// src/reporters/trend/dashboard-style.ts
var DASHBOARD_STYLE = `
h3 { margin: 1.75rem 0 .5rem; }
h2 { margin-top: 1.25rem; }
.chosen { position: sticky; top: 0; z-index: 1; padding: .45rem .8rem; font-size: .9rem; box-shadow: 0 2px 6px #0002; }
.run p { margin: 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: .6rem; margin: .6rem 0; }
figure { margin: 0; padding: .5rem .8rem; scroll-margin-top: 5rem; }
figure:has(:focus-visible) { outline: 2px solid var(--accent); }
figcaption { display: flex; justify-content: space-between; align-items: baseline; }
figcaption b { font-size: 1.35rem; font-weight: 600; }
.plot { position: relative; cursor: crosshair; touch-action: pan-y; user-select: none; }
.cursor { position: absolute; top: 0; bottom: 15%; pointer-events: none; }
.cursor::before { content: ""; position: absolute; left: var(--at, 100%); height: 100%; border-left: 1px solid var(--ink); }
.cursor input { width: 100%; height: 100%; margin: 0; opacity: 0; scroll-margin-top: 8rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--soft); font-size: 11px; }
svg line { stroke: var(--line); }
svg .tick { stroke: var(--warn); stroke-width: 2; }
svg path { fill: none; stroke: var(--accent); stroke-width: 1.2; stroke-linejoin: round; }
svg circle { fill: var(--accent); stroke: var(--accent); stroke-width: .8; }
svg .replayed { fill: var(--card); }
svg .drop { fill: var(--bad); stroke: var(--card); }
.lasting { margin: .5rem 0; padding: .7rem 1rem; border-left: 4px solid var(--bad); }
.lasting.recovered { border-left-color: var(--line); }
.lasting ul { margin: 0; padding: 0; list-style: none; white-space: normal; }
td:first-child a { display: inline-block; line-height: 24px; }
.runs td:first-child { white-space: nowrap; }
.runs td:last-child { text-align: left; }
.runs th:last-child { text-align: left; }
`;

// src/reporters/trend/drops.ts
var LASTING_RUNS = 3;
function lastingDrops(entries) {
  const losses = /* @__PURE__ */ new Map();
  for (const series of seriesOf(entries).filter(({ worse }) => worse)) {
    const measured = entries.filter((entry) => series.of(entry) !== null);
    for (const [index, entry] of measured.entries()) {
      const before = measured[index - 1];
      const next = measured.slice(index, index + LASTING_RUNS);
      if (!before || !next.every((later) => isWorse(later, { series, before }))) continue;
      losses.set(entry, [...losses.get(entry) ?? [], { series, before }]);
    }
  }
  return entries.flatMap((entry, index) => {
    const own = losses.get(entry);
    if (!own) return [];
    const isMadeGood = (later) => own.every((loss) => isWorse(later, loss) === false);
    return { entry, losses: own, recovered: entries.find((later, at) => at > index && isMadeGood(later)) };
  });
}
function isWorse(now, { series, before }) {
  const [to, from] = [series.of(now), series.of(before)];
  if (to === null || from === null) return void 0;
  return series.worse === "up" ? to > from : to < from;
}

// src/reporters/trend/dashboard.ts
var MAX_BRANCHES = 4;
var MAX_RUNS = 100;
var MAX_DROPS = 50;
var MAX_ITEMS = 100;
var OPEN_LINES = 10;
var LEGEND = "Point at a chart, tap it or use the arrow keys to choose a run. A filled dot is a live or imported run, which measures the tester, a hollow one is a replay, and a red one is a lasting drop. A tick above marks a change of model, tester, spec or golden.";
var SHIFTS = {
  model: "model",
  tester: "prompts or knowledge",
  spec: "specs",
  golden: "goldens"
};
function renderDashboard(points, { suite, repositoryUrl } = {}) {
  const title = suite ? `Specgate trend \xB7 ${suite}` : "Specgate trend";
  const branches = byBranch(marked(withPulls(points)));
  const last = branches[0]?.at(-1);
  if (!last) return page({ title, subtitle: "No run is recorded yet.", body: void 0 });
  const url = /^https?:\/\//.test(repositoryUrl ?? "") ? repositoryUrl : void 0;
  const newest = `newest ${shortCommit(last.commit)} on ${last.branch}, ${dayOf(last)}`;
  const omitted = branches.slice(MAX_BRANCHES).map(([first]) => first?.branch);
  return page({
    title,
    subtitle: [plural(points.length, "run"), newest, last.tester?.model && `model ${last.tester.model}`].filter(Boolean).join(" \xB7 "),
    style: DASHBOARD_STYLE,
    script: dashboardScript,
    body: [
      branches.slice(0, MAX_BRANCHES).map((entries) => branchSection(entries, url)),
      omitted.length > 0 && markup`<p>For ${omitted.join(", ")}, run <code>specgate trend --branch NAME</code>.</p>`
    ]
  });
}
function withPulls(points) {
  const pulls = new Map(points.filter((point) => point.pulls).map((point) => [point.commit, point.pulls]));
  return points.map((point) => ({ ...point, pulls: pulls.get(point.commit) }));
}
function branchSection(all, url) {
  const entries = all.slice(-MAX_RUNS);
  const drops = lastingDrops(all).reverse();
  const stale = staleInWords(entries);
  const runs = all.length > MAX_RUNS ? `the last ${MAX_RUNS} of ${count(all.length)} runs` : plural(all.length, "run");
  const texts = new Map(all.flatMap(({ moved = [] }) => moved.map(({ item, text: text2 }) => [item, text2])));
  const cards = (some) => some.map((drop) => dropCard(drop, texts, url));
  return markup`<section><h2>${all[0]?.branch} <span class="soft">· ${runs}</span></h2>
${stale && markup`<div class="card notice"><p>${stale}</p></div>`}
<div class="trend"><div class="card chosen">${entries.map((entry) => runPanel(entry, entry === entries.at(-1), url))}</div>
<div class="charts">${seriesOf(entries).map((series) => chart(entries, series, drops))}</div></div>
<p class="soft">${LEGEND}</p>
<h3>Lasting drops</h3>
<p class="soft">${drops.length > 0 ? "Runs at which a figure" : "No figure"} got worse and stayed worse for ${LASTING_RUNS} runs, or until now.</p>
${withMore(drops.slice(0, MAX_DROPS), OPEN_LINES, cards)}${leftOut(drops.length - MAX_DROPS, "older drop")}
<h3>Items that flip most</h3>${flipTable(entries, texts, url)}
<h3>Runs</h3><div class="runs">${withMore(entries.toReversed(), 2 * OPEN_LINES, (some) => runTable(some, url))}</div></section>\n`;
}
function leftOut(number, noun) {
  return number > 0 && markup`<p class="soft">${plural(number, noun)} can be found with <code>specgate trend --json</code>.</p>`;
}
function commitLink({ commit: commit2 }, url) {
  const name = markup`<code>${shortCommit(commit2)}</code>`;
  return url ? markup`<a href="${url}/commit/${commit2}">${name}</a>` : name;
}
function pullLink(number, url) {
  return url ? markup`<a href="${url}/pull/${number}">#${number}</a>` : `#${number}`;
}
function origin(entry, url) {
  const pulls = entry.pulls?.map(({ number, title }) => markup` · ${pullLink(number, url)} ${title}`);
  return markup`${commitLink(entry, url)}${pulls}`;
}
function shiftsInWords({ changed, tester }) {
  return changed.map((shift) => shift === "model" ? `model (now ${tester?.model ?? "none"})` : SHIFTS[shift]).join(", ");
}
function runPanel(entry, isShown, url) {
  const { kind, changed, flipped } = entry;
  const notes = [
    dayOf(entry),
    kind,
    changed.length > 0 && `changed: ${shiftsInWords(entry)}`,
    flipped.length > 0 && `${plural(flipped.length, "item")} moved`
  ];
  return markup`<div class="run"${!isShown && " hidden"}><p>${origin(entry, url)}</p> <p class="soft">${notes.filter(Boolean).join(" \xB7 ")}</p></div>`;
}
function dropCard({ entry, losses, recovered }, texts, url) {
  const moves = new Map(
    entry.moved?.map(({ item, from, to }) => [item, `${from ?? "not covered"} \u2192 ${to ?? "not covered"}`])
  );
  const items = entry.flipped.slice(0, MAX_ITEMS).map((item) => markup`<code>${item}</code> ${texts.get(item)} <b>${moves.get(item)}</b>`);
  const before = losses[0]?.before ?? entry;
  const isSameCommit = entry.commit === before.commit;
  const range = url && !isSameCommit && markup` · <a href="${url}/compare/${before.commit}...${entry.commit}">the diff since ${shortCommit(before.commit)}</a>`;
  const unchanged = isSameCommit ? "nothing: it is the same commit, run again" : "the code, and not the model, specs or goldens";
  return markup`<article class="card lasting${recovered && " recovered"}"><h4>${origin(entry, url)}</h4>${facts([
    [
      "Got worse",
      losses.map(({ series, before: before2 }) => `${series.label} ${valueAt(series, before2)} \u2192 ${valueAt(series, entry)}`).join(" \xB7 ")
    ],
    ["What changed", [shiftsInWords(entry) || unchanged, range]],
    [
      "Items moved",
      items.length > 0 && [withMore(items, OPEN_LINES, list), leftOut(entry.flipped.length - MAX_ITEMS, "more item")]
    ],
    [
      "When",
      [
        dayOf(entry),
        recovered ? markup`, until ${commitLink(recovered, url)} on ${dayOf(recovered)}` : ", and it still holds"
      ]
    ]
  ])}</article>`;
}
function flipTable(entries, texts, url) {
  const rows = flips(entries).map(({ item, times, last }) => [
    markup`<code>${item}</code> ${texts.get(item)}`,
    markup`${commitLink(last, url)} ${dayOf(last)}`,
    times
  ]);
  if (rows.length === 0) return markup`<p class="soft">No item has changed its verdict in these runs.</p>`;
  const render = (some) => htmlTable({ rows: [["Item", "Last flipped", "Flips"], ...some], words: 2 });
  return [withMore(rows.slice(0, MAX_ITEMS), OPEN_LINES, render), leftOut(rows.length - MAX_ITEMS, "more item")];
}
var COLUMNS = FIGURES.toSorted((a, b) => Number(b.key === "f1") - Number(a.key === "f1"));
function runTable(entries, url) {
  const rows = entries.map((entry) => [
    [commitLink(entry, url), entry.pulls?.slice(0, 1).map(({ number }) => [" ", pullLink(number, url)])],
    ...COLUMNS.map((figure) => figureOf(entry.metrics, figure)),
    count(tokensOf(entry.usage)),
    duration(entry.usage.seconds),
    dayOf(entry),
    entry.kind,
    entry.changed.join(", ")
  ]);
  const header = ["Commit", ...COLUMNS.map(({ short: short2 }) => short2), "Tokens", "Time", "Date", "Run", "Changed"];
  return htmlTable({ rows: [header, ...rows], words: 1 });
}

// src/reporters/trend/point.ts
var MAX_MOVED = 25;
var MAX_TEXT_LENGTH = 160;
function trendPoint(report, { branch, time, baseline, pulls = [] }) {
  const { stages, ...usage } = report.usage;
  const specs = report.specs.toSorted((a, b) => a.name < b.name ? -1 : 1);
  const before = predictions(baseline?.specs ?? []);
  const moved = [...predictions(specs)].flatMap(([item, { text: text2, verdict }]) => {
    const from = before.get(item)?.verdict;
    return from === void 0 || from === verdict ? [] : { item, text: clip(text2, MAX_TEXT_LENGTH), from, to: verdict };
  });
  return {
    commit: report.commit ?? "",
    branch,
    time,
    kind: report.mode === "score" ? "imported" : stages.execute?.modelCalls ? "live" : "replayed",
    metrics: report.metrics,
    ...report.mutation && { mutationScore: report.mutation.score },
    usage,
    tester: report.tester,
    specs: digest(specs.map(({ name, text: text2 }) => [name, text2])),
    goldens: digest(specs.flatMap(scoredItems)),
    ...pulls.length > 0 && {
      pulls: pulls.map(({ number, title }) => ({ number, title: clip(title, MAX_TEXT_LENGTH) }))
    },
    flipped: moved.map(({ item }) => item),
    ...moved.length > 0 && { moved: moved.slice(0, MAX_MOVED) },
    stale: specs.flatMap(({ name, items }) => items.filter((item) => item.stale).map(({ id }) => `${name}/${id}`))
  };
}
function scoredItems({ name, golden }) {
  const items = golden?.items.filter((item) => !item.draft) ?? [];
  return items.map(({ id, text: text2, verdict }) => JSON.stringify([name, id, text2, verdict])).sort();
}
function predictions(specs) {
  return new Map(
    specs.flatMap(({ name, items, golden }) => {
      const texts = new Map(golden?.items.map(({ id, text: text2 }) => [id, text2]));
      const measured = items.filter(({ notRun }) => !notRun);
      return measured.map(
        ({ id, predicted }) => [`${name}/${id}`, { text: texts.get(id) ?? "", verdict: predicted }]
      );
    })
  );
}

// src/action/store.ts
var FIRST_FILES = {
  "README.md": "# Specgate history\n\nSpecgate keeps baselines and trends on this branch, one folder for each suite. Serve it with GitHub Pages to see the dashboard in each folder.\n",
  ".nojekyll": "\n"
};
var NO_DEPLOYMENT = '{ "git": { "deploymentEnabled": false } }\n';
var MAX_PROJECT_FOLDERS = 200;
async function storeRun(setup, { onBase, base }, { report, run }) {
  if (!run || !setup.settings.history) return;
  const { recordings, keepAs, pulls } = run.history;
  const baseline = run.history.baseline?.report;
  const drift = onBase && baseline && setup.inputs.fresh && setup.runner.event !== "push";
  if (onBase && canBeBaseline(report)) {
    const point = trendPoint(report, { branch: base, time: run.started, baseline, pulls });
    return recordRun(setup, point, drift ? void 0 : report);
  }
  const locks = firstOfEachSpec([...locksOf(report), ...recordings]);
  const known = firstOfEachSpec([...recordings, ...locksOf(baseline)]).map((lock) => digest(lock));
  if (!keepAs || drift || locks.every((lock) => known.includes(digest(lock)))) return;
  const files = { [layout(setup.suite).recordings(keepAs)]: `${JSON.stringify({ format: 1, locks })}
` };
  await commit(setup, `Keep the recordings ${keepAs}`, async () => files);
}
var locksOf = (report) => report?.specs.flatMap(({ lock }) => lock ?? []) ?? [];
function firstOfEachSpec(locks) {
  return locks.filter(({ spec }, index) => locks.findIndex((lock) => lock.spec === spec) === index);
}
function recordRun(context, point, report) {
  const { repo, settings, suite, runner } = context;
  const paths = layout(suite);
  const repositoryUrl = runner.runUrl.replace(/\/actions\/runs\/[^/]*$/, "");
  return commit(context, `Record ${short(point.commit)}`, async (tip) => {
    const text2 = tip && await readFileAt(repo, tip, paths.history);
    const history = withPoint(parseHistory(`${settings.historyBranch}:${paths.history}`, text2), point, Boolean(report));
    const files = {
      [paths.history]: formatHistory(history),
      [`${paths.folder}/index.html`]: renderDashboard(history.points, { suite, repositoryUrl })
    };
    for (const [name, badge] of Object.entries(badges(history.points))) {
      files[`${paths.folder}/badges/${name}`] = `${JSON.stringify(badge)}
`;
    }
    if (report) files[paths.report(point.commit)] = `${JSON.stringify(report)}
`;
    return files;
  });
}
async function commit(context, subject, files) {
  const { repo, settings, suite, checkout } = context;
  const projects = await projectFolders(repo, await defaultBranch(context));
  const folders = [".", checkout.prefix, ...projects.slice(0, MAX_PROJECT_FOLDERS)];
  const vercelFiles = Object.fromEntries(folders.map((folder) => [posix5.join(folder, "vercel.json"), NO_DEPLOYMENT]));
  const message = `[skip ci] ${subject}${suite ? ` (${suite})` : ""}`;
  await commitFiles(repo, settings.historyBranch, message, async (tip) => ({
    ...!tip && FIRST_FILES,
    ...vercelFiles,
    ...await files(tip)
  }));
}

// src/action/publish.ts
var STATES2 = { passed: "success", failed: "failure", incomplete: "error" };
async function announce(setup, subject) {
  await setStatus(setup, subject, { state: "pending", description: "Running" }).catch(() => void 0);
}
async function publish(setup, subject, result) {
  const { report, run, exitCode } = result;
  showReport(report, run?.outDir);
  if (isShard(setup.inputs)) {
    await writeSummary("This job is one shard. The verdict is in the job that merges them.\n");
    return exitCode;
  }
  if (run) await annotate2(report, setup.checkout);
  const notes = notesOn(setup, subject, result);
  const render = (maxLength) => renderComment(report, { trend: run?.history.trend, reportUrl: setup.runner.runUrl, notes, maxLength });
  const refusal = await storeRun(setup, subject, result).catch((error2) => {
    const lasting = error2 instanceof BranchRefused || isDenied(error2) && !run?.history.baseline;
    if (subject.onBase && lasting && !restriction(setup, subject)) return `No baseline was stored. ${explain(error2)}`;
    return warn(setup, subject, notes, "This run was not stored")(error2);
  });
  if (refusal) {
    await showFailure(refusal);
    await notify(setup, subject, { state: "error", description: refusal });
    await writeSummary(render(MAX_SUMMARY_LENGTH));
    return 2;
  }
  const notice2 = { state: STATES2[report.status], description: verdictOf(report), render, reasons: reasonIds(report) };
  await notify(setup, subject, notice2, notes);
  await writeSummary(render(MAX_SUMMARY_LENGTH));
  return exitCode;
}
function notesOn(setup, subject, { report, run }) {
  if (!run) return ["The pull request's own run made this report, without the repository's secrets."];
  const notes = run.history.approvals.filter((approval) => !approval.subject && report.gate.reasons.some(({ kind }) => kind === approval.kind)).map(({ by }) => `Some reasons came after ${by}. To approve them too, remove the label and add it again.`);
  const restricted = restriction(setup, subject);
  if (restricted && !setup.project.model && !setup.project.noModel && setup.inputs.work.kind === "run") {
    notes.push(
      `A run for ${restricted} gets no secrets, so it replayed what was recorded and called no model. A maintainer can start a live run with the "pull-request" input.`
    );
  }
  return notes;
}
async function notify(setup, subject, notice2, notes = []) {
  const { repo, settings, suite, progress } = setup;
  const { render, reasons } = notice2;
  await setStatus(setup, subject, notice2).catch(warn(setup, subject, notes, "The commit status was not set"));
  if (!render || !subject.pull || !settings.comment || isShard(setup.inputs)) return;
  const comment = { pull: subject.pull.number, commit: subject.commit, suite, reasons, render };
  const posted = await postComment(repo, comment).catch(warn(setup, subject, notes, "The comment was not posted"));
  if (posted === false) progress.info("The comment is about a later commit, and was left as it is.");
}
function warn(setup, subject, notes, consequence) {
  const restricted = restriction(setup, subject);
  return (error2) => {
    const note = restricted && isDenied(error2) ? `The token of a run for ${restricted} is read-only, so this summary is the only report. A "workflow_run" job with the "report" input can post it.` : setup.secrets.redact(`${consequence}. ${explain(error2)}`);
    if (notes.includes(note)) return;
    notes.push(note);
    say("warning", note);
  };
}
var statusContext = (suite) => suite ? `specgate/${suite}` : "specgate";
async function setStatus(setup, { commit: commit2 }, { state, description }) {
  const { repo, settings, suite, runner } = setup;
  if (!settings.status || isShard(setup.inputs)) return;
  await repo.api.rest.repos.createCommitStatus({
    ...repo.at,
    sha: commit2,
    state,
    context: statusContext(suite),
    // GitHub refuses more than 140 characters, and any of four bytes.
    description: clip(oneLine(description).replace(/[\u{10000}-\u{10ffff}]/gu, "?"), 140),
    target_url: runner.runUrl
  });
}

// src/action/setup.ts
async function setUp(signal) {
  const { env } = process;
  const inputs = readInputs();
  const runner = readRunner(env);
  const checkout = await openCheckout(runner, inputs.workingDirectory);
  const { overrides, config: file, token } = inputs;
  const { settings: project, secrets } = await loadSettings({ project: checkout.project, file, env, overrides });
  hideToken(token, secrets);
  for (const spelling of secrets.spellings) setSecret(spelling);
  for (const name of Object.keys(env)) if (name.startsWith("INPUT_")) delete env[name];
  project.suite ??= suiteOf(checkout.prefix);
  const { github: settings, suite } = project;
  settings.preview.environment = inputs.environment ?? settings.preview.environment;
  const progress = createProgress(secrets, { stream: process.stdout });
  const repo = connect({ ...runner, token, signal, onWait: progress.info });
  const app = { project: checkout.project, settings: project, secrets, progress, signal };
  const statusOfApp = (url) => statusOf(url, app, 15e3);
  return { statusOfApp, runner, repo, settings, suite, progress, signal, inputs, checkout, project, secrets };
}

// src/action/skipped-build.ts
import { posix as posix6 } from "node:path";
var HOST_CONFIG = /^(vercel\.(json|ts)|\.vercelignore|netlify\.toml|wrangler\.(toml|jsonc?))$/;
var MAX_EARLIER_PUSHES = 20;
async function reportSkippedBuild(setup, subject, message, change) {
  const failed = change && await failedPush(setup, subject, change);
  const obstacle = failed ? `The push before it, ${short(failed)}, did not pass.` : whyRequired(setup, change);
  if (!obstacle) {
    const markdown2 = messageInMarkdown("\u23ED\uFE0F Specgate was skipped", message);
    await notify(setup, subject, { state: "success", description: `Skipped. ${message}`, render: () => markdown2 });
    await writeSummary(markdown2);
    return showSkip(message);
  }
  const description = `${message} ${obstacle} Have the host build this commit, and run the job again.`;
  const markdown = await showFailure(description);
  await notify(setup, subject, { state: "error", description, render: failed ? void 0 : () => markdown });
  return 2;
}
function whyRequired({ settings: { preview } }, change) {
  if (preview.required) return '"github.preview.required" asks for a preview.';
  if (!change) return void 0;
  const config = change.diff.paths.find((path) => HOST_CONFIG.test(posix6.basename(path)));
  if (config) return `The change edits ${config}, which can turn builds off.`;
  if (change.diff.truncated) return "The change has too many files to tell whether it edits the host's configuration.";
  const sameEnvironment = preview.environment === change.base.github.preview.environment;
  return sameEnvironment ? void 0 : 'The change names another "environment" than its base does.';
}
async function failedPush({ repo, suite }, { pull, commit: commit2 }, { diff }) {
  if (!pull) return void 0;
  const commented = commitOf((await ownComments(repo, { pull: pull.number, suite }))[0]);
  const pushes = diff.commits.slice(-MAX_EARLIER_PUSHES).reverse();
  for (const ref of commented && !pushes.includes(commented) ? [commented, ...pushes] : pushes) {
    if (ref === commit2) continue;
    const { data } = await repo.api.rest.repos.getCombinedStatusForRef({ ...repo.at, ref, per_page: 100 });
    const status = data.statuses.find(({ context }) => context === statusContext(suite));
    if (status) return status.state === "success" ? void 0 : ref;
  }
  return void 0;
}

// src/action/run-action.ts
async function runAction(signal) {
  let setup;
  let subject;
  try {
    setup = await setUp(signal);
    const { inputs, project, checkout } = setup;
    if (inputs.work.kind === "run") screenEvent(setup, project.target.production);
    subject = await confirmBaseBranch(setup, await findSubject(setup, inputs.pull));
    await refuseForkSettings(setup, subject, checkout.onDisk);
    const change = subject.onBase ? void 0 : await applyBaseConfig(setup, subject);
    await announce(setup, subject);
    const work = inputs.report ? relay(setup, subject, inputs.report) : measure(setup, subject, change);
    const result = await work.catch((error2) => error2 instanceof BuildSkipped ? error2 : Promise.reject(error2));
    setup.progress.end();
    if (result instanceof BuildSkipped) return await reportSkippedBuild(setup, subject, result.message, change);
    return await publish(setup, subject, result);
  } catch (error2) {
    setup?.progress.end();
    const message = setup ? setup.secrets.redact(explain(error2)) : explain(error2);
    if (error2 instanceof NothingToTest) return showSkip(message);
    if (setup) await setAsideOutputs(setup.checkout.project, join3(setup.checkout.project, OUT_DIR));
    const markdown = await showFailure(message);
    if (setup && subject)
      await notify(setup, subject, { state: "error", description: message, render: () => markdown });
    return 2;
  }
}
async function applyBaseConfig(setup, subject) {
  const diff = await diffOf(setup.repo, subject.base, subject.commit);
  const base = await readBaseConfig(setup, subject, diff);
  const { history, historyBranch } = setup.settings;
  if (base.suite !== setup.suite || base.github.history !== history || base.github.historyBranch !== historyBranch) {
    base.warnings.push("This change edits where its baseline is kept. The base's settings apply until it is merged.");
  }
  const { preview } = setup.settings;
  setup.settings = {
    ...base.github,
    preview: { ...preview, required: preview.required || base.github.preview.required }
  };
  setup.suite = base.suite;
  setup.project.suite = base.suite;
  return { diff, base };
}

// src/action/main.ts
process.exitCode = await runAction(onInterrupt());
