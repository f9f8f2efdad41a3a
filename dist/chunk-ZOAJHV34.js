import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/pipeline/git.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
function askGit(cwd, ...args) {
  return promisify(execFile)("git", args, { cwd }).then(
    ({ stdout }) => stdout.trim() || null,
    () => null
  );
}

export {
  askGit
};
