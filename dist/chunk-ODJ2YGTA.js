import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  NOBODY,
  rulesOf
} from "./chunk-4SKDN64M.js";
import {
  findFiles
} from "./chunk-LYYENPND.js";
import {
  suggest
} from "./chunk-5SMHRKIU.js";
import {
  insideProject,
  readText
} from "./chunk-6MNVV2VR.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/pipeline/guidance.ts
async function readKnowledge(root, globs) {
  const search = { root, nouns: "knowledge files", inFolder: "**/*.{md,txt}" };
  const found = await Promise.all(globs.map((given) => findFiles(given, search)));
  const lines = [];
  for (const file of new Set(found.flatMap(({ paths }) => paths))) {
    await insideProject(root, file);
    for (const [index, raw] of (await readText(file, { root })).text.split("\n").entries()) {
      const text = raw.replace(/^\s*([-*+]|\d+[.)])\s+/, "").trim();
      if (/[\p{L}\p{N}]/u.test(text) && !/^(#+ |```|<!--)/.test(text)) lines.push({ file, line: index + 1, text });
    }
  }
  return lines;
}
function checkReferences({ tester, rules }, specs) {
  rulesOf({ rules, settings: tester });
  const users = Object.keys(tester.users);
  for (const { path, user } of specs) {
    if (user === void 0 || user === NOBODY || users.includes(user)) continue;
    const fix = users.length > 0 ? suggest(user, users) : "Add it there.";
    throw new InputError(`${path}: the user "${user}" is not under "users" in specgate.yml. ${fix}`);
  }
}

export {
  readKnowledge,
  checkReferences
};
