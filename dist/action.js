import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  commitFiles,
  readFileAt
} from "./chunk-ENXQELVN.js";
import {
  git
} from "./chunk-IGV7OQ45.js";
import {
  dayOf,
  flips,
  mainLine,
  marked,
  staleInWords,
  trendTable
} from "./chunk-3VKFTVUD.js";
import {
  formatHistory,
  layout,
  parseHistory,
  parseRecordings,
  suiteOf,
  withPoint
} from "./chunk-FYDETYDL.js";
import {
  canBeBaseline
} from "./chunk-TKM673Q5.js";
import {
  htmlTable,
  markup,
  page,
  paragraphs,
  renderComment,
  runJob,
  section,
  text
} from "./chunk-FYWPJN24.js";
import "./chunk-XHLAF4P2.js";
import "./chunk-QICSJMM5.js";
import {
  renderSummary
} from "./chunk-B2GOK2YZ.js";
import {
  CHANGES,
  FIGURES,
  MISSES,
  figureOf,
  findingsOf,
  foremostGrounds,
  headline,
  money,
  percent,
  printableLine,
  purposeOf,
  shortCommit,
  tokensOf
} from "./chunk-N5PY7A7Q.js";
import {
  connect,
  explain,
  isDenied,
  require_tunnel,
  statusOf,
  unlessAbsent
} from "./chunk-I67FNY5Y.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-BD4J5QT5.js";
import "./chunk-6JXRZE7Z.js";
import {
  require_undici
} from "./chunk-QNFFCYJQ.js";
import {
  createProgress,
  inert,
  onInterrupt
} from "./chunk-LA5VDMVA.js";
import {
  parseShard
} from "./chunk-Z5Y5AIHM.js";
import {
  hideToken,
  loadSettings
} from "./chunk-WIQOFPL5.js";
import "./chunk-CQ3RV4DQ.js";
import {
  Secrets
} from "./chunk-3L3KJ7P2.js";
import "./chunk-5ZFX4WJV.js";
import {
  digest
} from "./chunk-I5SL7Q2Y.js";
import {
  parseReport,
  readReport
} from "./chunk-3PHQ236X.js";
import "./chunk-WOTEFCUH.js";
import {
  findFiles
} from "./chunk-UNAL4V4B.js";
import {
  require_picomatch
} from "./chunk-GIVWSLZQ.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import {
  show
} from "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import {
  decode,
  exists
} from "./chunk-76V5AKBP.js";
import {
  clip,
  fold,
  oneLine,
  plural
} from "./chunk-FAFONTS2.js";
import {
  InputError,
  Outage
} from "./chunk-4ULHO2QU.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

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
var { access, appendFile, writeFile } = promises;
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
      const writeFunc = overwrite ? writeFile : appendFile;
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
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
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

// src/github/checkout.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { createHash } from "node:crypto";
import { mkdir as mkdir2, readFile, writeFile as writeFile2 } from "node:fs/promises";
import { dirname, join, posix, relative, resolve, sep } from "node:path";

// src/github/runner.ts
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
    apiUrl: env.GITHUB_API_URL
  };
}
var short = (commit) => commit.slice(0, 7);

// src/github/pulls.ts
var LABEL_PREFIX = "specgate:approve-";
var KINDS = ["tester-regression", "app-regression", "newly-blocked", "golden-edit", "below-floor"];
function toPull({ number, state, merged_at, head, base, labels }) {
  return {
    number,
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
async function pullsWith({ api, at }, commit) {
  const request = { ...at, commit_sha: commit, per_page: 100 };
  return (await unlessAbsent(api.rest.repos.listPullRequestsAssociatedWithCommit(request)))?.data.map(toPull) ?? [];
}
async function openPulls({ api, at }, head) {
  const request = { ...at, state: "open", head, sort: "updated", direction: "desc", per_page: 100 };
  const { data } = await api.rest.pulls.list(request);
  return data.map(toPull);
}
function approvalsOf(pulls) {
  const found = { approvals: [], warnings: [] };
  for (const { number, labels } of pulls) {
    for (const label of labels.filter((name) => name.toLowerCase().startsWith(LABEL_PREFIX))) {
      const kind = KINDS.find((known) => label.toLowerCase() === LABEL_PREFIX + known);
      if (kind) found.approvals.push({ kind, by: `the label ${label} on pull request ${number}` });
      else found.warnings.push(`The label "${label}" approves nothing. End it in one of: ${KINDS.join(", ")}.`);
    }
  }
  return found;
}

// src/github/subject.ts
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
    const commit = payload.client_payload?.git?.sha ?? "";
    if (!/^[0-9a-f]{40,64}$/.test(commit)) throw new NothingToTest("This deployment was not made from a commit.");
    return ofCommit(context, commit);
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
function ofPull(pull, commit = pull.head) {
  return { commit, base: pull.base, pull };
}
async function ofEarlierRun(context, run) {
  if (run.conclusion === "cancelled" || run.conclusion === "skipped") {
    throw new NothingToTest(`The run before this one was ${run.conclusion}.`);
  }
  if (run.event !== "pull_request") return ofCommit(context, run.head_sha);
  const pulls = await openPulls(context.repo, `${run.head_repository?.owner.login}:${run.head_branch}`);
  const pull = pulls.find(({ head }) => head === run.head_sha);
  if (!pull) throw new NothingToTest(`No open pull request has ${short(run.head_sha)} as its head.`);
  return ofPull(pull);
}
async function ofCommit(context, commit) {
  const bases = await baseBranches(context);
  let related = false;
  for (const base of bases) {
    const common = await mergeBase(context.repo, base, commit);
    if (common === commit) return { commit, base, onBase: true };
    related ||= common !== void 0;
  }
  if (!related) throw new NothingToTest(`${short(commit)} shares no history with ${bases.join(" or ")}.`);
  return offBase(context, commit, bases);
}
async function offBase({ repo }, commit, [base]) {
  const isOwn = ({ open: open2, head }) => open2 && head === commit;
  const pull = (await pullsWith(repo, commit)).find(isOwn) ?? (await openPulls(repo)).find(isOwn);
  return pull ? ofPull(pull) : { commit, base };
}
async function baseBranches(context) {
  const [first, ...rest] = context.settings.baseBranches;
  return [first ?? await defaultBranch(context), ...rest];
}
async function defaultBranch({ runner, repo }) {
  return runner.payload.repository?.default_branch ?? (await repo.api.rest.repos.get(repo.at)).data.default_branch;
}
async function mergeBase({ api, at }, one2, other) {
  const request = { ...at, basehead: `${one2}...${other}`, per_page: 1, page: 2 };
  return (await unlessAbsent(api.rest.repos.compareCommitsWithBasehead(request)))?.data.merge_base_commit.sha;
}
function isMeasuredAgain({ runner }, { onBase }) {
  return onBase === true && ["schedule", "workflow_dispatch"].includes(runner.event);
}
function restriction({ runner }, { pull }) {
  if (runner.event === "pull_request" && pull?.fork) return "a fork";
  return runner.actor === "dependabot[bot]" && runner.event !== "workflow_run" ? "Dependabot" : void 0;
}

// src/github/checkout.ts
var MOST_FILES = 5e3;
var MOST_BYTES = 1e8;
var SYMBOLIC_LINK = "120000";
var BESIDE = /\.(golden|lock)\.\w+$/;
async function openCheckout({ workspace }, workingDirectory = ".") {
  const project = resolve(workspace, workingDirectory);
  if (!await exists(project)) {
    throw new InputError(
      `"working-directory" is ${workingDirectory}, which does not exist. Run actions/checkout first.`
    );
  }
  const answer = await git(project, "-c", "safe.directory=*", "rev-parse", "HEAD", "--show-prefix");
  const [onDisk, prefix = ""] = answer?.split("\n") ?? [void 0, relative(workspace, project).replaceAll(sep, "/")];
  return { project, prefix, onDisk };
}
async function refuseForkSettings(context, { pull, commit }, checkedOut) {
  const { event, sha } = context.runner;
  const onDisk = checkedOut ?? sha;
  if (!pull?.fork || event === "pull_request" || onDisk === sha && sha !== commit) return;
  for (const branch of /* @__PURE__ */ new Set([pull.base, await defaultBranch(context)])) {
    if (await mergeBase(context.repo, branch, onDisk) === onDisk) return;
  }
  throw new InputError(
    `This ${event} job has secrets, and has checked out ${short(onDisk)} for a pull request from a fork. Check out the base branch: Specgate reads the specs of the fork through the API.`
  );
}
function builtCommit({ event, sha }, { commit }, onDisk = sha) {
  if (onDisk === commit || event === "pull_request" && onDisk === sha) return onDisk;
  if (event === "pull_request" || sha === commit) return sha;
  throw new InputError(
    `The result would be reported for ${short(commit)}, but the job has checked out ${short(onDisk)}. Check out that commit, or leave out "serve", "start" and "results" to test its preview.`
  );
}
async function copyFilesAt({ api, at }, wanted, into) {
  const { commit, project, prefix } = wanted;
  const { data } = await api.rest.git.getTree({ ...at, tree_sha: commit, recursive: "true" });
  const tooLarge = (what) => new InputError(`${short(commit)} has ${what}. Check out that commit with the "ref" input of actions/checkout.`);
  if (data.truncated) throw tooLarge("more files than the API lists");
  const isSpec = matcher(wanted.specs);
  const isOther = matcher(wanted.others);
  const all = data.tree.filter(({ type, mode }) => type === "blob" && mode !== SYMBOLIC_LINK).map((entry) => ({ ...entry, path: posix.relative(`/${prefix}`, `/${entry.path}`) })).filter(({ path }) => !/^\.\.\/|\\/.test(path));
  const stems = new Set(all.filter(({ path }) => isSpec(path)).map(({ path }) => stemOf(path)));
  const files = all.filter(
    ({ path }) => isOther(path) || isSpec(path) || BESIDE.test(path) && stems.has(stemOf(path))
  );
  if (files.length > MOST_FILES || files.reduce((sum, { size = 0 }) => sum + size, 0) > MOST_BYTES) {
    throw tooLarge(`over ${MOST_FILES} files, or ${MOST_BYTES / 1e6} MB, of specs, goldens and locks`);
  }
  for (const { path, sha } of files) {
    let content = await readFile(join(project, path)).catch(() => void 0);
    if (!content || blobId(content) !== sha) {
      content = Buffer.from((await api.rest.git.getBlob({ ...at, file_sha: sha })).data.content, "base64");
    }
    await mkdir2(dirname(join(into, path)), { recursive: true });
    await writeFile2(join(into, path), content);
  }
}
function matcher(globs) {
  const included = globs.map((glob) => glob.replace(/^\.\/|\/$/g, ""));
  return (0, import_picomatch.default)(
    included.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true }
  );
}
function stemOf(path) {
  return path.replace(BESIDE.test(path) ? BESIDE : /\.\w+$/, "");
}
function blobId(content) {
  return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}

// src/github/inputs.ts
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
  if (one("results")) return { kind: "score", results: lines("results"), goldens: lines("golden") };
  if (one("golden")) throw new InputError('"golden" goes with "results". A run reads the golden beside each spec.');
  if (one("merge")) return { kind: "merge", reports: lines("merge") };
  const shard = one("shard");
  return {
    kind: "run",
    fresh,
    shard: shard ? parseShard(shard) : void 0,
    installBrowser: true
  };
}
function isShard({ work }) {
  return work.kind === "run" && (work.shard?.total ?? 1) > 1;
}

// src/github/job.ts
import { mkdtemp, rm as rm2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2, resolve as resolve2 } from "node:path";

// src/github/baseline.ts
var PAGES = 10;
var PAGE = 100;
async function findBaseline(store2, { commit, base, head, strict }) {
  const { repo, branch, suite } = store2;
  const paths = layout(suite);
  const history = parseHistory(`${branch}:${paths.history}`, await readFileAt(repo, branch, paths.history));
  const recorded = new Set(history.baselines.filter((other) => !strict || other !== commit));
  const none = (...warnings) => ({ trend: [], unrecorded: [commit], warnings });
  if (recorded.size === 0) return none();
  const start = base ? await mergeBase(repo, base, commit) ?? (head && await mergeBase(repo, base, head)) : commit;
  if (!start) return none(`${short(commit)} shares no history with ${base}.`);
  const { found, parents } = await walk(repo, start, recorded);
  if (!found) return none(`No run is recorded for the ${plural(parents.size, "commit")} up to ${short(start)}.`);
  const text2 = await readFileAt(repo, branch, paths.report(found));
  if (text2 === void 0) return none(`The report of ${short(found)} was deleted from the branch ${branch}.`);
  const report = parseReport(decode(`${branch}:${paths.report(found)}`, text2));
  const distance = depthOf(found, start, parents);
  const last = history.points.findLastIndex((point) => point.commit === found);
  const gap = `The baseline, ${short(found)}, is ${plural(distance, "commit")} before ${short(start)}. The commits between have no recorded run, so their changes count in this comparison.`;
  return {
    baseline: { report, distance },
    trend: history.points.slice(0, last + 1).filter((point) => point.branch === history.points[last]?.branch),
    unrecorded: firstParents(start, parents).slice(0, distance),
    warnings: distance > (strict ? 1 : 0) ? [gap] : []
  };
}
async function walk(repo, start, recorded) {
  const parents = /* @__PURE__ */ new Map();
  for (let page2 = 1; page2 <= PAGES; page2++) {
    const { data } = await repo.api.rest.repos.listCommits({ ...repo.at, sha: start, per_page: PAGE, page: page2 });
    for (const commit of data) {
      if (recorded.has(commit.sha)) return { found: commit.sha, parents };
      const ids = commit.parents.map(({ sha }) => sha);
      parents.set(commit.sha, ids);
    }
    if (data.length < PAGE) break;
  }
  return { parents };
}
function firstParents(start, parents) {
  const line = [];
  for (let at = start; at; at = parents.get(at)?.[0]) line.push(at);
  return line;
}
function depthOf(commit, start, parents) {
  const along = firstParents(start, parents).indexOf(commit);
  return along >= 0 ? along : parents.size;
}

// src/report/badges.ts
function badges(points) {
  const metrics = mainLine(points).at(-1)?.metrics;
  return Object.fromEntries(
    FIGURES.map((figure) => {
      const message = metrics?.items ? figureOf(metrics, figure) : "n/a";
      const color = message === "n/a" ? "lightgrey" : "blue";
      return [`${figure.key}.json`, { schemaVersion: 1, label: `Specgate ${figure.short}`, message, color }];
    })
  );
}

// src/report/chart.ts
var [WIDTH, HEIGHT] = [320, 140];
var PLOT = { left: 40, right: 314, top: 16, bottom: 120 };
var MOST_DOTS = 40;
function chart(entries, series) {
  const { label, format } = series;
  const values = entries.map((entry) => series.of(entry));
  const top = series.top ?? roundUp(Math.max(...values.map(Number)));
  const x = (index) => between(PLOT.left, PLOT.right, entries.length > 1 ? index / (entries.length - 1) : 1);
  const y = (value) => between(PLOT.bottom, PLOT.top, value / top);
  const inWords = (value) => typeof value === "number" ? format(value) : "n/a";
  const grid = [0, top / 2, top].map(
    (value) => markup`<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(value)}" y2="${y(value)}"/>
<text x="${PLOT.left - 6}" y="${y(value) + 4}" text-anchor="end">${format(value).replace(".0%", "%")}</text>`
  );
  const marks = entries.map(({ changed }, index) => {
    if (changed.length === 0) return void 0;
    const letters = changed.map((shift) => shift.charAt(0).toUpperCase());
    return markup`<g><title>Changed: ${changed.join(", ")}</title>
<line class="mark" x1="${x(index)}" x2="${x(index)}" y1="${PLOT.top - 4}" y2="${PLOT.bottom}"/>
<text x="${x(index)}" y="${PLOT.top - 7}" text-anchor="middle">${letters}</text></g>`;
  });
  const line = values.map(
    (value, index) => value === null ? "" : `${typeof values[index - 1] === "number" ? "L" : "M"}${x(index)} ${y(value)}`
  );
  const dots = entries.map((entry, index) => {
    const value = values[index];
    if (typeof value !== "number" || entries.length > MOST_DOTS && entry.kind !== "live") return void 0;
    const title = `${dayOf(entry)}, ${shortCommit(entry.commit)}, ${entry.kind}: ${format(value)}`;
    return markup`<circle class="${entry.kind}" cx="${x(index)}" cy="${y(value)}" r="2.6"><title>${title}</title></circle>`;
  });
  const [first, last] = [entries[0], entries.at(-1)].map((entry) => entry && dayOf(entry));
  const description = `${label}: from ${inWords(values[0])} on ${first} to ${inWords(values.at(-1))} on ${last}`;
  return markup`<figure class="card"><figcaption><span class="soft">${label}</span> <b>${inWords(values.at(-1))}</b></figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${description}">${grid}${marks}<path d="${line}"/>${dots}
<text x="${PLOT.left}" y="${HEIGHT - 4}">${entries.length > 1 && first}</text>
<text x="${PLOT.right}" y="${HEIGHT - 4}" text-anchor="end">${last}</text></svg></figure>\n`;
}
function between(from, to, share) {
  return Number((from + (to - from) * share).toFixed(1));
}
function roundUp(value) {
  if (value <= 0) return 2;
  const power = 10 ** Math.floor(Math.log10(value));
  return Math.ceil(value / power / 2) * 2 * power;
}

// src/report/dashboard.ts
var CHARTED = 100;
var LISTED = 30;
var MOST_FLIPS = 10;
var LEGEND = "A filled dot is a live or imported run, which measures the tester; a hollow one is a replay. A dashed line marks a change of model (M), prompts or knowledge (T), spec (S) or golden (G).";
function renderDashboard(points, { suite } = {}) {
  const title = suite ? `Specgate trend \xB7 ${suite}` : "Specgate trend";
  const all = marked(points);
  const line = mainLine(all);
  const entries = line.slice(-CHARTED);
  const last = entries.at(-1);
  if (!last) return page({ title, subtitle: "No run is recorded yet.", body: void 0 });
  const runs = line.length > CHARTED ? `The last ${CHARTED} runs` : plural(line.length, "run");
  const newest = `newest ${shortCommit(last.commit)} on ${last.branch}, ${dayOf(last)}`;
  const stale = staleInWords(entries);
  return page({
    title,
    subtitle: [runs, newest, last.tester?.model && `model ${last.tester.model}`].filter(Boolean).join(" \xB7 "),
    body: [
      stale && markup`<div class="card grounds"><p>${stale}</p></div>`,
      markup`<div class="charts">${seriesOf(entries).map((series) => chart(entries, series))}</div>`,
      markup`<p class="soft">${LEGEND}</p>`,
      section("Items that flip most", flipTable(entries)),
      section("Recent runs", htmlTable(trendTable(all.slice(-LISTED).reverse())))
    ]
  });
}
function seriesOf(entries) {
  const compact = new Intl.NumberFormat("en-US", { notation: "compact" }).format;
  const figures = FIGURES.map(
    ({ key, label, rate }) => ({
      label,
      of: ({ metrics }) => metrics[key],
      ...rate ? { format: percent, top: 1 } : { format: compact }
    })
  );
  const cost = { label: "Cost", of: ({ usage }) => usage.cost ?? 0, format: money };
  return [
    ...figures,
    { label: "Tokens", of: ({ usage }) => tokensOf(usage), format: compact },
    { label: "Seconds", of: ({ usage }) => usage.seconds, format: compact },
    ...entries.some(({ usage }) => usage.cost) ? [cost] : []
  ];
}
function flipTable(entries) {
  const rows = flips(entries).slice(0, MOST_FLIPS).map(({ item, times, last }) => [item, `${dayOf(last)}, ${shortCommit(last.commit)}`, String(times)]);
  if (rows.length === 0) return markup`<p class="soft">No item has changed its verdict in these runs.</p>`;
  return htmlTable({ rows: [["Item", "Last flipped", "Flips"], ...rows], words: 2 });
}

// src/github/record.ts
var NO_BUILD = "[skip ci]";
var FIRST_FILES = {
  "README.md": "# Specgate history\n\nSpecgate keeps baselines and trends on this branch, one folder for each suite. Serve it with GitHub Pages to see the dashboard in each folder.\n",
  ".nojekyll": "\n",
  // Vercel ignores the commit message.
  "vercel.json": '{ "git": { "deploymentEnabled": false } }\n'
};
function write(store2, subject, files) {
  const message = `${NO_BUILD} ${subject}${store2.suite ? ` (${store2.suite})` : ""}`;
  return commitFiles(store2.repo, store2.branch, message, async (tip) => ({
    ...!tip && FIRST_FILES,
    ...await files(tip)
  }));
}
function recordRun(store2, point, report) {
  const { repo, branch, suite } = store2;
  const paths = layout(suite);
  return write(store2, `Record ${short(point.commit)}`, async (tip) => {
    const before = parseHistory(`${branch}:${paths.history}`, tip && await readFileAt(repo, tip, paths.history));
    const history = withPoint(before, point, report !== void 0);
    const files = {
      [paths.history]: formatHistory(history),
      [`${paths.folder}/index.html`]: renderDashboard(history.points, { suite })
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
function locksOf(report) {
  return report?.specs.flatMap(({ lock }) => lock ?? []) ?? [];
}
function keepRecordings(store2, name, locks) {
  return write(store2, `Keep the recordings ${name}`, async () => ({
    [layout(store2.suite).recordings(name)]: `${JSON.stringify({ format: 1, locks })}
`
  }));
}
async function readRecordings({ repo, branch, suite }, name) {
  const path = layout(suite).recordings(name);
  const text2 = await readFileAt(repo, branch, path);
  return text2 === void 0 ? [] : parseRecordings(`${branch}:${path}`, text2);
}

// src/github/past.ts
var MOST_MERGES = 20;
function storeOf({ repo, settings, suite }) {
  return { repo, branch: settings.historyBranch, suite };
}
async function recall(context, subject, { commit, given, replays }) {
  const { settings } = context;
  const store2 = storeOf(context);
  const strict = !isMeasuredAgain(context, subject);
  const search = subject.onBase ? { commit, strict } : { commit, base: subject.base, head: subject.commit };
  const lookup = settings.history && !given ? await findBaseline(store2, search) : { trend: [], unrecorded: [commit], warnings: [] };
  const warnings = [...lookup.warnings];
  const own = subject.pull ?? subject.queued;
  const pulls = subject.onBase ? await merged(context, subject.base, lookup.unrecorded, warnings) : own ? [own] : [];
  const labels = approvalsOf(pulls);
  const recordings = [];
  const names = pulls.map(({ number }) => `pull-${number}`);
  if (subject.onBase) names.unshift(`after-${lookup.baseline?.report.commit ?? "nothing"}`);
  for (const name of settings.history && replays ? names : []) {
    try {
      recordings.push(...await readRecordings(store2, name));
    } catch (error2) {
      warnings.push(`The recordings ${name} are not used. ${explain(error2)}`);
    }
  }
  return {
    baseline: given ? { report: given } : lookup.baseline,
    trend: lookup.trend,
    approvals: labels.approvals,
    recordings,
    keepAs: subject.queued ? void 0 : names[0],
    warnings: [...warnings, ...labels.warnings]
  };
}
async function merged({ repo }, branch, commits, warnings) {
  const found = /* @__PURE__ */ new Map();
  try {
    for (const commit of commits.slice(0, MOST_MERGES)) {
      for (const pull of await pullsWith(repo, commit)) {
        if (pull.merged && pull.base === branch) found.set(pull.number, pull);
      }
    }
  } catch (error2) {
    if (!isDenied(error2)) throw error2;
    warnings.push(`The approvals and recordings of merged pull requests are not used. ${explain(error2)}`);
  }
  return [...found.values()];
}

// src/github/preview.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/hosts.ts
var HOSTS = [deployments, commitStatuses, cloudflare];
var isProduction = (environment) => /^prod(uction)?($|\s*\(|\s+[-–])|^github-pages$/i.test(environment);
function isNamed({ name }, wanted) {
  return fold(name) === fold(wanted) || fold(name).endsWith(` - ${fold(wanted)}`);
}
function announced({ action, deployment, deployment_status, client_payload }) {
  if (deployment && deployment_status) return ofDeployment(deployment, deployment_status);
  if (!action?.startsWith("vercel.") || !client_payload) return void 0;
  const { environment = "preview", project, url } = client_payload;
  return {
    name: project?.name ? `${environment} \u2013 ${project.name}` : environment,
    state: stateOf(action.slice(action.lastIndexOf(".") + 1)),
    url,
    production: isProduction(environment)
  };
}
function stateOf(state) {
  if (state === "success" || state === "ready") return "ready";
  return state === "failure" || state === "failed" || state === "error" ? "failed" : "pending";
}
function ofDeployment({ environment, production_environment }, status) {
  const replaced = status?.state === "inactive";
  return {
    name: environment,
    state: replaced ? "failed" : stateOf(status?.state),
    url: status?.environment_url || void 0,
    detail: replaced ? "a later deployment has replaced it" : status?.description,
    production: production_environment === true || isProduction(environment)
  };
}
async function deployments({ repo: { api, at }, runner }, { commit }) {
  const { data } = await api.rest.repos.listDeployments({ ...at, sha: commit, per_page: 100 });
  const newest = /* @__PURE__ */ new Map();
  for (const deployment of data.sort((a, b) => b.id - a.id)) {
    if (newest.has(deployment.environment)) continue;
    const request = { ...at, deployment_id: deployment.id, per_page: 100 };
    const statuses = (await api.rest.repos.listDeploymentStatuses(request)).data.sort((a, b) => b.id - a.id);
    const lasting = deployment.creator?.login === "vercel[bot]";
    const status = statuses.find(({ state }) => !lasting || state !== "inactive");
    const candidate = ofDeployment(deployment, status);
    const ours = status?.log_url?.includes(`/actions/runs/${runner.runId}/`);
    if (candidate.state === "ready" ? candidate.url : !ours) newest.set(deployment.environment, candidate);
  }
  return [...newest.values()];
}
async function commitStatuses(context, subject) {
  const { api, at } = context.repo;
  const { data } = await api.rest.repos.getCombinedStatusForRef({ ...at, ref: subject.commit, per_page: 100 });
  const found = [];
  for (const { context: name, target_url, description, ...status } of data.statuses) {
    const state = stateOf(status.state);
    const detail = description ?? void 0;
    if (/^Vercel( – .+)?$/.test(name) && state !== "ready") found.push({ name, state, detail, production: false });
    const netlify = /^netlify\/(.+)\/deploy-preview$|^deploy\/netlify$/.exec(name);
    if (!netlify) continue;
    const url = target_url ?? "";
    const served = URL.canParse(url) && new URL(url).hostname !== "app.netlify.com";
    found.push({
      name: netlify[1] ?? "netlify",
      state: state === "ready" && !served ? "failed" : state,
      url: served ? url : void 0,
      detail,
      production: !netlify[1] && await onDefaultBranch(context, subject),
      moves: true
    });
  }
  return found;
}
var CLOUDFLARE_BOT = /^cloudflare-(workers-and-)?pages\[bot\]$/;
async function cloudflare(context, subject) {
  const { api, at } = context.repo;
  const runs = await api.paginate(api.rest.checks.listForRef, { ...at, ref: subject.commit, per_page: 100 });
  const found = [];
  for (const { name, status, conclusion, output } of runs) {
    const match = /^Cloudflare Pages(?:: (.+))?$/.exec(name);
    if (!match) continue;
    const built = conclusion === "success";
    const url = built ? previewUrlIn(output.summary) ?? await commentedUrl(context, subject, match[1]) : void 0;
    found.push({
      name: match[1] ?? name,
      state: url ? "ready" : built || status !== "completed" ? "pending" : "failed",
      url,
      detail: output.title ?? void 0,
      production: await onDefaultBranch(context, subject)
    });
  }
  return found;
}
async function commentedUrl({ repo }, { pull, commit }, project = "") {
  if (!pull) return void 0;
  const request = { ...repo.at, issue_number: pull.number, per_page: 100 };
  const urls = (await repo.api.paginate(repo.api.rest.issues.listComments, request)).filter(({ user }) => CLOUDFLARE_BOT.test(user?.login ?? "")).filter(({ body = "" }) => commit.startsWith(/<code>\s*([0-9a-f]{7,})\s*<\/code>/.exec(body)?.[1] ?? "none")).filter(({ body = "" }) => !project || body.includes(`Deploying ${project} with`)).map(({ body }) => previewUrlIn(body));
  return urls.at(-1);
}
function previewUrlIn(html) {
  return /(?<!Branch )Preview URL:[\s\S]{0,200}?(https?:\/\/[^\s'"<>)\]]+)/.exec(html ?? "")?.[1];
}
async function onDefaultBranch(context, { onBase, base }) {
  return onBase === true && base === await defaultBranch(context);
}

// src/github/preview.ts
var FIRST_PAUSE_MS = 250;
var LONGEST_PAUSE_MS = 3e4;
function screenEvent({ runner, settings }, allowProduction) {
  const candidate = announced(runner.payload);
  if (!candidate) return;
  const { name, state, url, production } = candidate;
  const { environment } = settings.preview;
  if (environment && !isNamed(candidate, environment)) {
    throw new NothingToTest(`This is a deployment of "${name}", not of "${environment}".`);
  }
  if (state === "pending") throw new NothingToTest(`The deployment of "${name}" is not ready.`);
  if (state === "ready" && !url) throw new NothingToTest(`The deployment of "${name}" has no address.`);
  if (production && !allowProduction) throw productionRefused(candidate);
}
async function screenAddress(context, subject, url) {
  const known = await deployments(context, subject).catch(() => []);
  const { origin } = new URL(url);
  const live = known.find(
    (one2) => one2.production && URL.canParse(one2.url ?? "") && new URL(one2.url ?? "").origin === origin
  );
  if (live) throw productionRefused(live);
}
async function findPreview(context, subject, allowProduction) {
  const { progress, settings, signal, runner } = context;
  const { environment, urlTemplate, timeoutMinutes } = settings.preview;
  const commit = short(subject.commit);
  const template = urlTemplate && fillTemplate(urlTemplate, subject);
  const deadline = Date.now() + timeoutMinutes * 6e4;
  const denied = /* @__PURE__ */ new Map();
  const event = announced(runner.payload);
  progress.stage(`Waiting for the preview of ${commit}`);
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const settled = event && (environment || !runner.payload.deployment);
    const listed = settled ? [] : await look(context, subject, denied);
    const seen = event && !listed.some(({ name }) => name === event.name) ? [event, ...listed] : listed;
    const fitting = seen.filter((candidate) => !environment || isNamed(candidate, environment));
    const allowed = fitting.filter(({ production }) => allowProduction || !production);
    if (template) {
      if (!isBuilding(allowed, commit) && await answers(template)) return template;
    } else if (allowed.length > 0) {
      const chosen = choose(allowed, commit);
      if (chosen) return addressOf(context, subject, chosen);
    } else if (fitting[0] && fitting.every(({ state }) => state !== "pending")) {
      throw productionRefused(fitting[0]);
    } else if (denied.size === HOSTS.length) {
      throw new InputError(`The preview cannot be looked up. ${[...denied.values()].join(" ")}`);
    }
    if (Date.now() >= deadline) {
      const silence = template ? `${template} did not answer.` : "No host reported a build.";
      throw new Outage(
        "target",
        [
          `No preview of ${commit}${environment ? ` named "${environment}"` : ""} was ready after ${timeoutMinutes} min.`,
          seen.length > 0 ? `Found: ${list(seen)}.` : silence,
          ...denied.values(),
          'Check the build, raise "github.preview.timeoutMinutes", or give "url", "serve" or "start".'
        ].join(" ")
      );
    }
    await sleep(Math.min(pause, deadline - Date.now()), void 0, { signal }).catch(() => signal.throwIfAborted());
  }
}
async function look(context, subject, denied) {
  const found = [];
  for (const host of HOSTS.filter((one2) => !denied.has(one2))) {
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
function isBuilding(candidates, commit) {
  if (candidates.length > 0 && candidates.every(({ state }) => state === "failed")) {
    throw new Outage("target", `There is no preview of ${commit} to test: ${list(candidates)}.`);
  }
  return candidates.some(({ state }) => state === "pending");
}
function choose(candidates, commit) {
  const building = isBuilding(candidates, commit);
  const finished = candidates.filter(({ state }) => state !== "pending");
  const ready = finished.find(({ state }) => state === "ready");
  if (ready && finished.some(({ url }) => url !== ready.url)) {
    throw new InputError(
      `${commit} has several previews: ${list(candidates)}. Name one with the "environment" input or the setting "github.preview.environment".`
    );
  }
  return building ? void 0 : ready;
}
async function addressOf({ repo }, { pull, commit }, chosen) {
  const { url = "", name, moves } = chosen;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new InputError(`The address of "${name}" is "${url}". It must start with http:// or https://.`);
  }
  if (moves && pull && (await getPull(repo, pull.number)).head !== commit) {
    throw new Outage("target", `${url} may no longer serve ${short(commit)}: the pull request has a later push.`);
  }
  return url;
}
function productionRefused({ name }) {
  return new InputError(
    `"${name}" is a production deployment, and the tester writes data. Test this branch against staging ("url" or "environment") or an app started in the job ("serve" or "start"), or set "production: true".`
  );
}
function list(candidates) {
  const describe = ({ name, state, url, detail }) => `"${name}" (${state === "ready" ? url : state}${state === "failed" && detail ? `: ${detail}` : ""})`;
  return candidates.map(describe).join(", ");
}
function fillTemplate(template, { commit, pull, onBase, base }) {
  const branch = pull?.branch ?? (onBase && base);
  const values = /* @__PURE__ */ new Map([
    ["sha", commit],
    ["short-sha", short(commit)],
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
async function answers(url) {
  try {
    const { status, body } = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(15e3) });
    await body?.cancel();
    return status !== 404 && status < 500;
  } catch {
    return false;
  }
}

// src/github/job.ts
var LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
async function measure(setup, subject) {
  const { inputs, checkout, project: settings, secrets, progress, signal } = setup;
  const { project } = checkout;
  const started = (/* @__PURE__ */ new Date()).toISOString();
  const given = inputs.baseline ? await readReport(inputs.baseline, project) : void 0;
  const { commit, deployed } = await aim(setup, subject);
  const past = await recall(setup, subject, { commit, given, replays: inputs.work.kind !== "score" });
  const { baseline, approvals, warnings, recordings } = past;
  const filesDir = deployed && checkout.onDisk !== commit ? await mkdtemp(join2(tmpdir(), "specgate-")) : void 0;
  try {
    const wanted = { ...checkout, commit, specs: settings.specs, others: settings.knowledge };
    if (filesDir) await copyFilesAt(setup.repo, wanted, filesDir);
    const narrowed = Boolean(inputs.overrides.specs?.length) && isMeasuredAgain(setup, subject);
    const work = inputs.work.kind === "run" ? { ...inputs.work, recordings, narrowed } : inputs.work;
    const { report, exitCode, outDir } = await runJob({
      ...{ project, settings, work, filesDir, commit, baseline, approvals, warnings },
      ...{ outDir: join2(project, "specgate-out"), secrets, progress, signal }
    });
    const asShard = report.incomplete.length > 0 ? 2 : 0;
    return { report, exitCode: isShard(inputs) ? asShard : exitCode, run: { outDir, past, started }, notes: [] };
  } finally {
    if (filesDir) await rm2(filesDir, { recursive: true, force: true });
  }
}
async function aim(setup, subject) {
  const { inputs, runner, checkout, progress } = setup;
  const { target } = setup.project;
  if (inputs.work.kind === "merge") {
    const tested = (await firstShard(inputs.work.reports, checkout.project))?.commit ?? subject.commit;
    if (tested === subject.commit || runner.event === "pull_request" && tested === runner.sha)
      return { commit: tested };
    throw new InputError(`The shards tested ${short(tested)}, not ${short(subject.commit)}. Run them again.`);
  }
  const local = target.serve || target.start || target.url && LOOPBACK.test(new URL(target.url).hostname);
  if (inputs.work.kind === "run" && target.url && !target.start && !target.production) {
    await screenAddress(setup, subject, target.url);
  }
  if (local || inputs.work.kind === "score") return { commit: builtCommit(runner, subject, checkout.onDisk) };
  target.url ??= await findPreview(setup, subject, target.production);
  progress.info(`The app of ${short(subject.commit)} is at ${target.url}`);
  return { commit: subject.commit, deployed: true };
}
async function firstShard([given = ""], root) {
  const [path] = (await findFiles(given, { root, nouns: "reports", inFolder: "**/report.json" })).paths;
  return path ? readReport(path, root) : void 0;
}
async function relay({ checkout, suite, secrets }, { commit }, path) {
  if (!await exists(resolve2(checkout.project, path))) {
    throw new InputError(`The run of ${short(commit)} left no report at ${path}. Its job summary says why.`);
  }
  const report = secrets.redactAll({ ...await readReport(path, checkout.project), commit, suite });
  const note = "The pull request's own run made this report, without the repository's secrets.";
  return { report, exitCode: 0, notes: [note] };
}

// src/report/trend-point.ts
function trendPoint(report, { branch, time, baseline }) {
  const { stages, ...usage } = report.usage;
  const specs = report.specs.toSorted((a, b) => a.name < b.name ? -1 : 1);
  const before = predictions(baseline?.specs ?? []);
  return {
    commit: report.commit ?? "",
    branch,
    time,
    kind: report.mode === "score" ? "imported" : stages.execute?.modelCalls ? "live" : "replayed",
    metrics: report.metrics,
    usage,
    tester: report.tester,
    specs: digest(specs.map(({ name, text: text2 }) => [name, text2])),
    goldens: digest(specs.flatMap(scoredItems)),
    flipped: [...predictions(specs)].filter(([name, predicted]) => before.has(name) && before.get(name) !== predicted).map(([name]) => name),
    stale: specs.flatMap(({ name, items }) => items.filter((item) => item.stale).map(({ id }) => `${name}/${id}`))
  };
}
function scoredItems({ name, golden }) {
  const items = golden?.items.filter((item) => !item.draft) ?? [];
  return items.map(({ id, text: text2, verdict }) => JSON.stringify([name, id, text2, verdict])).sort();
}
function predictions(specs) {
  return new Map(
    specs.flatMap(
      ({ name, items }) => items.filter((item) => !item.notRun).map(({ id, predicted }) => [`${name}/${id}`, predicted])
    )
  );
}

// src/github/comment.ts
var LENGTHS = [65e3, 32e3, 16e3];
async function postComment(repo, comment2) {
  const author = await whoAmI(repo);
  const lengths = [...LENGTHS];
  for (let outages = 0; ; ) {
    try {
      return await upsert(repo, comment2, author, lengths[0] ?? 0);
    } catch (error2) {
      const status = statusOf(error2) ?? 0;
      if (status === 422 && lengths.length > 1) lengths.shift();
      else if (status < 500 || ++outages === 3) throw error2;
    }
  }
}
async function upsert(repo, comment2, author, length) {
  const { issues } = repo.api.rest;
  const { pull, commit, suite = "" } = comment2;
  const marker = `<!-- specgate suite="${suite}" commit="`;
  const ours = async () => (await repo.api.paginate(issues.listComments, { ...repo.at, issue_number: pull, per_page: 100 })).filter(
    ({ user, body: body2 }) => (user?.login === author || user?.login === `${author}[bot]`) && body2?.startsWith(marker)
  );
  const body = `${marker}${commit}" -->
${comment2.render(length)}`;
  let [first, ...copies] = await ours();
  if (!first) {
    const { data } = await issues.createComment({ ...repo.at, issue_number: pull, body, request: { retries: 0 } });
    [first = data, ...copies] = await ours();
  }
  const shown = first.body?.slice(marker.length).split('"')[0] ?? "";
  const replace = shown === commit || await supersedes(repo, comment2, shown);
  if (replace && first.body !== body) await issues.updateComment({ ...repo.at, comment_id: first.id, body });
  for (const { id } of copies) await unlessAbsent(issues.deleteComment({ ...repo.at, comment_id: id }));
  return replace;
}
async function supersedes(repo, { pull, commit }, shown) {
  return (await getPull(repo, pull)).head === commit || await mergeBase(repo, shown, commit) === shown;
}
async function whoAmI({ api }) {
  const answer = await api.graphql("{ viewer { login } }").catch(() => void 0);
  return answer?.viewer.login ?? "github-actions[bot]";
}

// src/github/show.ts
import { appendFile as appendFile2 } from "node:fs/promises";
import { posix as posix2 } from "node:path";

// src/report/annotations.ts
var LEVELS = ["error", "warning", "notice"];
var LONGEST_LINE = 1e3;
var GATED_AS = {
  "app-broke": "app-regression",
  "tester-worse": "tester-regression",
  "newly-blocked": "newly-blocked",
  "golden-edit": "golden-edit"
};
function annotations(report) {
  const { changes, items } = findingsOf(report);
  const reasons = report.status === "failed" ? report.gate.reasons : [];
  const failing = new Set(reasons.flatMap(({ kind, refs = [] }) => refs.map((ref) => keyOf(kind, ref))));
  const changed = changes.flatMap(({ change, finding }) => {
    const kind = GATED_AS[change.kind];
    const quiet = !kind || kind === "golden-edit";
    const level = failing.has(keyOf(kind, change)) ? "error" : quiet ? "notice" : "warning";
    return annotate(finding, level, CHANGES[change.kind], [
      change.message,
      ...quiet ? [] : evidence(finding),
      change.command && `${purposeOf(change)}: ${change.command}`
    ]);
  });
  const wrong = (report.gate.baseline ? [] : items).flatMap((finding) => {
    const { cell, miss } = finding.result ?? {};
    if (cell !== "fp" && !miss) return [];
    const title = miss ? `Missed defect, ${MISSES[miss]}` : "False alarm";
    return annotate(finding, "notice", title, [finding.item?.text, ...evidence(finding)]);
  });
  return [...changed, ...wrong].sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}
function keyOf(kind, { spec, item, check }) {
  return JSON.stringify([kind, spec, item ?? check]);
}
function evidence(finding) {
  const { expected, observed } = finding?.check ?? {};
  return [expected && `Expected: ${expected}`, observed && `Observed: ${observed}`];
}
function annotate(finding, level, title, lines2) {
  if (!finding?.spec.golden || !finding.item) return [];
  const message = lines2.flatMap((line) => line ? clip(printableLine(line), LONGEST_LINE) : []).join("\n");
  const named = clip(printableLine(`${title}: ${finding.item.id}`), 200);
  return [{ level, file: finding.spec.golden.path, line: finding.item.line ?? 1, title: named, message }];
}

// src/github/show.ts
var ANNOTATORS = { error, warning, notice };
var MOST_ANNOTATIONS = 10;
var LONGEST_MESSAGE = 4e3;
var LONGEST_SUMMARY = 34e4;
function verdictOf(report) {
  const [first] = foremostGrounds(report).first;
  return first ? `${headline(report)}. ${first.message}` : headline(report);
}
function showReport(report, outDir = "") {
  const { coverage, precision, recall: recall2, f1, fp, fn } = report.metrics;
  const figures = { coverage, precision, recall: recall2, f1, "false-positives": fp, "false-negatives": fn };
  setOutput("status", report.status);
  setOutput("report-dir", outDir);
  for (const [name, value] of Object.entries(figures)) setOutput(name, report.metrics.items ? value ?? "" : "");
  info(inert(renderSummary(report)));
}
function annotate2(report, prefix) {
  const shown = { error: 0, warning: 0, notice: 0 };
  if (report.status !== "passed") {
    shown.error++;
    say("error", verdictOf(report));
  }
  for (const { level, file, line, title, message } of annotations(report)) {
    if (shown[level]++ >= MOST_ANNOTATIONS) continue;
    say(level, message, { title, file: posix2.join(prefix, file), startLine: line });
  }
}
function say(level, message, place) {
  ANNOTATORS[level](clip(inert(message), LONGEST_MESSAGE), { title: "Specgate", ...place });
}
async function writeSummary(markdown) {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile2(path, markdown);
}
function failureInMarkdown(message) {
  const lines2 = clip(message, 2e3).split("\n").map(text);
  return `${paragraphs("### \u26A0\uFE0F Specgate could not run", ...lines2, "Nothing was scored.")}
`;
}
async function showFailure(message) {
  setOutput("status", "incomplete");
  say("error", message);
  await writeSummary(failureInMarkdown(message));
}
function showSkip(message) {
  setOutput("status", "skipped");
  say("notice", `Nothing to test. ${message}`);
}

// src/github/publish.ts
var STATES = { passed: "success", failed: "failure", incomplete: "error" };
async function announce(setup, subject) {
  await setStatus(setup, subject, "pending", "Running").catch(() => void 0);
}
async function publish(setup, subject, result) {
  const { report, run } = result;
  showReport(report, run?.outDir);
  if (isShard(setup.inputs))
    return writeSummary("This job is one shard. The verdict is in the job that merges them.\n");
  if (run) annotate2(report, setup.checkout.prefix);
  const notes = [...result.notes];
  const restricted = restriction(setup, subject);
  if (restricted && !setup.project.model && !setup.project.noModel && setup.inputs.work.kind === "run") {
    notes.push(
      `A run for ${restricted} gets no secrets, so it replayed what was recorded and called no model. A maintainer can start a live run with the "pull-request" input.`
    );
  }
  const render = (maxLength) => renderComment(report, { trend: run?.past.trend, reportUrl: setup.runner.runUrl, notes, maxLength });
  const attempt = attempts(setup, subject, notes);
  await attempt("This run was not stored", () => store(setup, subject, result));
  await attempt(
    "The commit status was not set",
    () => setStatus(setup, subject, STATES[report.status], verdictOf(report))
  );
  await attempt("The comment was not posted", () => comment(setup, subject, render));
  await writeSummary(render(LONGEST_SUMMARY));
}
async function publishFailure(setup, subject, message) {
  const attempt = attempts(setup, subject, []);
  await attempt("The commit status was not set", () => setStatus(setup, subject, "error", message));
  await attempt("The comment was not posted", () => comment(setup, subject, () => failureInMarkdown(message)));
}
function attempts(setup, subject, notes) {
  const restricted = restriction(setup, subject);
  return async (consequence, write2) => {
    try {
      await write2();
    } catch (error2) {
      const note = restricted && isDenied(error2) ? `The token of a run for ${restricted} is read-only, so this summary is the only report. A "workflow_run" job with the "report" input can post it.` : setup.secrets.redact(`${consequence}. ${explain(error2)}`);
      if (notes.includes(note)) return;
      notes.push(note);
      say("warning", note);
    }
  };
}
async function setStatus(setup, { commit }, state, description) {
  const { repo, settings, suite, runner } = setup;
  if (!settings.status || isShard(setup.inputs)) return;
  await repo.api.rest.repos.createCommitStatus({
    ...repo.at,
    sha: commit,
    state,
    context: suite ? `specgate/${suite}` : "specgate",
    // GitHub refuses more than 140 characters, and any of four bytes.
    description: clip(oneLine(description).replace(/[\u{10000}-\u{10ffff}]/gu, "?"), 140),
    target_url: runner.runUrl
  });
}
async function comment(setup, { pull, commit }, render) {
  const { repo, settings, suite, progress } = setup;
  if (!pull || !settings.comment || isShard(setup.inputs)) return;
  const posted = await postComment(repo, { pull: pull.number, commit, suite, render });
  if (!posted) progress.info("The comment is about a later commit, and was left as it is.");
}
async function store(setup, { onBase, base }, { report, run }) {
  if (!run || !setup.settings.history) return;
  const { recordings, keepAs } = run.past;
  const baseline = run.past.baseline?.report;
  const drift = onBase && baseline && setup.inputs.fresh && setup.runner.event !== "push";
  if (onBase && canBeBaseline(report)) {
    const point = trendPoint(report, { branch: base, time: run.started, baseline });
    await recordRun(storeOf(setup), point, drift ? void 0 : report);
  } else if (keepAs && !drift) {
    const locks = firstOfEachSpec([...locksOf(report), ...recordings]);
    const known = firstOfEachSpec([...recordings, ...locksOf(baseline)]).map((lock) => digest(lock));
    if (locks.some((lock) => !known.includes(digest(lock)))) await keepRecordings(storeOf(setup), keepAs, locks);
  }
}
function firstOfEachSpec(locks) {
  return locks.filter(({ spec }, index) => locks.findIndex((lock) => lock.spec === spec) === index);
}

// src/github/run-action.ts
async function runAction(signal) {
  let setup;
  let subject;
  try {
    setup = await setUp(signal);
    const { inputs, project, checkout } = setup;
    if (inputs.work.kind === "run") screenEvent(setup, project.target.production);
    subject = await findSubject(setup, inputs.pull);
    await refuseForkSettings(setup, subject, checkout.onDisk);
    await announce(setup, subject);
    const result = inputs.report ? await relay(setup, subject, inputs.report) : await measure(setup, subject);
    setup.progress.end();
    await publish(setup, subject, result);
    return result.exitCode;
  } catch (error2) {
    setup?.progress.end();
    const message = (setup?.secrets ?? new Secrets()).redact(explain(error2));
    if (error2 instanceof NothingToTest) {
      showSkip(message);
      return 0;
    }
    await showFailure(message);
    if (setup && subject) await publishFailure(setup, subject, message);
    return 2;
  }
}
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
  return { runner, repo, settings, suite, progress, signal, inputs, checkout, project, secrets };
}

// src/action.ts
process.exitCode = await runAction(onInterrupt());
