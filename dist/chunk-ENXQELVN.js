import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  statusOf,
  unlessAbsent
} from "./chunk-I67FNY5Y.js";

// src/github/branch.ts
import { setTimeout as sleep } from "node:timers/promises";
var TRIES = 12;
async function readFileAt({ api, at }, ref, path) {
  const request = { ...at, ref, path, mediaType: { format: "raw" }, request: { parseSuccessResponseBody: false } };
  const response = await unlessAbsent(api.rest.repos.getContent(request));
  return response && new Response(response.data).text();
}
async function commitFiles({ api, at }, branch, message, change) {
  const { git } = api.rest;
  for (let tries = 1; ; tries++) {
    const tip = (await unlessAbsent(git.getRef({ ...at, ref: `heads/${branch}` })))?.data.object.sha;
    const files = Object.entries(await change(tip));
    const { data: tree } = await git.createTree({
      ...at,
      base_tree: tip && (await git.getCommit({ ...at, commit_sha: tip })).data.tree.sha,
      tree: files.map(([path, content]) => ({ path, content, mode: "100644", type: "blob" }))
    });
    const { data: commit } = await git.createCommit({ ...at, message, tree: tree.sha, parents: tip ? [tip] : [] });
    try {
      if (tip) await git.updateRef({ ...at, ref: `heads/${branch}`, sha: commit.sha, force: false });
      else await git.createRef({ ...at, ref: `refs/heads/${branch}`, sha: commit.sha });
      return;
    } catch (error) {
      const clash = statusOf(error) === 409 || statusOf(error) === 422;
      if (!clash || tries === TRIES || /rule violation|protected/i.test(String(error))) throw error;
      await sleep(Math.random() * Math.min(100 * 2 ** tries, 1e4));
    }
  }
}

export {
  readFileAt,
  commitFiles
};
