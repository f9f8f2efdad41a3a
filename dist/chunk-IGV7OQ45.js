import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  LIMITS
} from "./chunk-76V5AKBP.js";

// src/github/git.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
function git(cwd, ...args) {
  return promisify(execFile)("git", args, { cwd, maxBuffer: LIMITS.fileBytes }).then(
    ({ stdout }) => stdout.trim(),
    () => void 0
  );
}

export {
  git
};
