import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  git
} from "./chunk-IGV7OQ45.js";
import {
  layout,
  parseHistory,
  suiteOf
} from "./chunk-FYDETYDL.js";
import "./chunk-I5SL7Q2Y.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import {
  exists,
  readText
} from "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import {
  InputError
} from "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/github/read-trend.ts
import { join, resolve } from "node:path";
async function readTrend(source) {
  const { dir, from, repository, branch } = source;
  const folder = from || repository ? "" : await git(dir, "rev-parse", "--show-prefix");
  const path = layout(source.suite ?? suiteOf(folder ?? "")).history;
  const place = from ?? (repository ? `the branch ${branch} of ${repository}` : `the branch ${branch}`);
  let text;
  if (from) text = await inFolder(join(resolve(dir, from), path));
  else if (repository) text = await throughApi(source, repository, path);
  else text = await git(dir, "show", `origin/${branch}:${path}`) ?? await git(dir, "show", `${branch}:${path}`);
  if (text !== void 0) return parseHistory(from ? join(from, path) : `${branch}:${path}`, text).points;
  const fetch = from || repository ? "" : ` Run "git fetch origin ${branch}" if this clone lacks it.`;
  throw new InputError(
    `There is no ${path} in ${place}. The Action writes it after a run on a base branch.${fetch} Name another suite with --suite.`
  );
}
async function inFolder(path) {
  return await exists(path) ? (await readText(path)).text : void 0;
}
async function throughApi(source, repository, path) {
  const { token, apiUrl, branch } = source;
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new InputError(`The repository is "${repository}". Give it as OWNER/NAME.`);
  }
  if (!token) throw new InputError(`Reading ${repository} needs a token. Set GITHUB_TOKEN.`);
  const [{ connect, explain }, { readFileAt }] = await Promise.all([import("./client-PVYSTXKT.js"), import("./branch-SE25CP53.js")]);
  return readFileAt(connect({ repository, token, apiUrl }), branch, path).catch((cause) => {
    throw new InputError(explain(cause), { cause });
  });
}
export {
  readTrend
};
