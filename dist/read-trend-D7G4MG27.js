import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  layout,
  parseHistory,
  suiteOf
} from "./chunk-EY65YIXH.js";
import {
  askGit
} from "./chunk-RZFM2IF3.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  exists,
  readText
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/read-trend.ts
import { join, resolve } from "node:path";
async function readTrend(source) {
  const { dir, from, repository, branch } = source;
  const folder = from || repository ? "" : await askGit(dir, "rev-parse", "--show-prefix");
  const path = layout(source.suite ?? suiteOf(folder ?? "")).history;
  const place = from ?? (repository ? `the branch ${branch} of ${repository}` : `the branch ${branch}`);
  let text;
  if (from) text = await inFolder(join(resolve(dir, from), path));
  else if (repository) text = await throughApi(source, repository, path);
  else
    text = await askGit(dir, "show", `origin/${branch}:${path}`) ?? await askGit(dir, "show", `${branch}:${path}`);
  if (typeof text === "string") return parseHistory(from ? join(from, path) : `${branch}:${path}`, text).points;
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
  const [{ connect, explain }, { readFileAt }] = await Promise.all([
    import("./client-LBH3CRFD.js"),
    import("./branch-MFKLQN5J.js")
  ]);
  return readFileAt(connect({ repository, token, apiUrl }), branch, path).catch((cause) => {
    throw new InputError(explain(cause), { cause });
  });
}
export {
  readTrend
};
