import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  goldenPathsFor,
  holdsRecords,
  readGoldens,
  readGoldensBeside,
  readSpecs
} from "./chunk-D4PNQ65T.js";
import {
  findFiles
} from "./chunk-UNAL4V4B.js";
import {
  glob
} from "./chunk-GIVWSLZQ.js";
import {
  lockPathFor,
  readLock
} from "./chunk-VHGNC3Q5.js";
import {
  suggest
} from "./chunk-3YJGMMFT.js";
import {
  checkLinks
} from "./chunk-76V5AKBP.js";
import {
  InputError,
  messageOf
} from "./chunk-4ULHO2QU.js";

// src/pipeline/suite.ts
async function loadSuite(root, globs) {
  const specs = await findSpecs(root, globs);
  return { specs, goldens: await readGoldensBeside(specs, root), locks: await readLocks(root, specs) };
}
async function specFiles(root, globs) {
  const search = {
    root,
    nouns: "specs",
    inFolder: "**/*.md",
    ignore: ["**/{README,readme}.md", "**/*.{golden.*,lock.json}"]
  };
  const paths = /* @__PURE__ */ new Set();
  for (const pattern of globs) {
    const found = await findFiles(pattern, search).catch((error) => {
      throw new InputError(`${messageOf(error)} Write one ("specgate init" makes a start), or correct "specs".`);
    });
    for (const path of found.paths) paths.add(path);
  }
  return [...paths];
}
async function findSpecs(root, globs) {
  const specs = /* @__PURE__ */ new Map();
  for (const path of await specFiles(root, globs)) {
    await checkLinks(root, path);
    for (const spec of await readSpecs(path, root)) {
      const other = specs.get(spec.name);
      if (other)
        throw new InputError(`${spec.path}: a spec named "${spec.name}" is also in ${other.path}. Rename one.`);
      specs.set(spec.name, spec);
    }
  }
  return [...specs.values()].sort((a, b) => a.name < b.name ? -1 : 1);
}
async function findGoldens(root, globs) {
  const paths = [...globs.filter(holdsRecords), ...await goldenFiles(root, globs)];
  if (paths.length > 0) return readGoldens(paths, root);
  throw new InputError(
    `No golden stands beside ${globs.join(", ")}. Write NAME.golden.yml there, or name one with --golden.`
  );
}
async function strayGoldens(root, globs, specs) {
  const beside = new Set(specs.flatMap(({ path }) => goldenPathsFor(path)));
  const strays = (await goldenFiles(root, globs)).filter((path) => !beside.has(path));
  return strays.map((path) => `${path} has no spec of its name, so a run does not score it. Rename one of the two.`);
}
async function goldenFiles(root, globs) {
  const patterns = globs.filter((pattern) => !holdsRecords(pattern)).flatMap(
    (pattern) => goldenPathsFor(pattern.endsWith(".md") ? pattern : `${pattern.replace(/[/*]+$/, "")}/**/*.md`)
  );
  return (await glob(patterns, { cwd: root, ignore: ["**/node_modules/**"] })).sort();
}
async function readLocks(root, specs) {
  const locks = /* @__PURE__ */ new Map();
  for (const spec of specs) {
    const lock = await readLock(lockPathFor(spec), root);
    if (lock) locks.set(spec.name, lock);
  }
  return locks;
}
function selectSpecs(specs, names) {
  const known = specs.map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== void 0) throw new InputError(`There is no spec named "${unknown}". ${suggest(unknown, known)}`);
  return specs.filter(({ name }) => names?.includes(name) ?? true);
}

export {
  loadSuite,
  specFiles,
  findSpecs,
  findGoldens,
  strayGoldens,
  selectSpecs
};
