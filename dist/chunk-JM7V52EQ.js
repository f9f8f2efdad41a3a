import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  goldenPathsFor,
  holdsRecords,
  readGoldens,
  readGoldensBeside,
  readSpecs
} from "./chunk-HM3J2PQN.js";
import {
  lockPathsOf,
  pathBeside,
  readLock
} from "./chunk-6IFKZZY7.js";
import {
  coerce,
  parseStep
} from "./chunk-CAIBRAH5.js";
import {
  acceptingScalars,
  editorSchema
} from "./chunk-J2KYZLYB.js";
import {
  parseYaml
} from "./chunk-LNZLYRNA.js";
import {
  findFiles
} from "./chunk-LYYENPND.js";
import {
  escapePath,
  glob
} from "./chunk-M7NQBG5W.js";
import {
  checkFormat,
  isRecord,
  partOf,
  placeOf,
  show,
  suggest,
  validate
} from "./chunk-5SMHRKIU.js";
import {
  Check,
  ITEM_CLASSES
} from "./chunk-3E7CSDGW.js";
import {
  isAction
} from "./chunk-7JSZTBQL.js";
import {
  checkLinks,
  exists,
  readText
} from "./chunk-6MNVV2VR.js";
import {
  Boolean,
  Literal,
  Unsafe,
  _Array_,
  closed,
  nullable,
  oneOf,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";

// src/pipeline/suite.ts
import { posix, resolve as resolve2 } from "node:path";

// src/project/checks/read.ts
import { resolve } from "node:path";

// src/schema/checks-file.ts
var words = (description) => text(description, { minLength: 1 });
var WrittenCheck = closed({
  id: Check.properties.id,
  text: words("The behaviour that it tests, in a sentence."),
  expected: optional(words("What a correct app does. Default: the text.")),
  class: optional(oneOf(ITEM_CLASSES, "Default: functionality.")),
  user: optional(words("The named user that it starts as. Default: the spec's.")),
  alone: optional(Boolean({ description: "Run it by itself, after the reset." })),
  golden: optional(nullable(words("The id of the golden item that it tests."))),
  hint: optional(words("For a check without steps: advice to the model that works them out.")),
  steps: optional(
    _Array_(Unsafe({ $ref: "#/definitions/step" }), {
      description: "Without steps, the model works them out and they are recorded in the lock.",
      minItems: 1,
      maxItems: 1e3
    })
  )
});
var Skip = closed({ id: words("The check's id."), why: words("The reason, which the comment shows.") });
var ChecksFile = closed(
  {
    format: optional(Literal(1, { description: "The version of this file's format." })),
    checks: optional(_Array_(WrittenCheck, { description: "One with the id of a generated check replaces it." })),
    skip: optional(_Array_(Skip, { description: "Checks to switch off." }))
  },
  { definitions: { step: {} } }
);
var PublishedChecksFile = {
  $id: "checks.schema.json",
  title: "Specgate checks",
  description: "NAME.checks.yml: the checks that people write for a spec, and those that they switch off.",
  ...acceptingScalars({ ...ChecksFile, definitions: { step: editorSchema() } })
};

// src/project/checks/read.ts
async function checksPathFor(spec, root) {
  const [usual, other] = [pathBeside(spec, "checks.yml"), pathBeside(spec, "checks.yaml")];
  if (!await exists(resolve(root, other))) return usual;
  if (await exists(resolve(root, usual))) throw new InputError(`Both ${usual} and ${other} exist. Keep one.`);
  return other;
}
async function readChecksFile(spec, root) {
  const path = await checksPathFor(spec, root);
  if (!await exists(resolve(root, path))) return void 0;
  await checkLinks(root, path);
  return parseChecksFile(await readText(path, { root }));
}
function parseChecksFile(file) {
  const parsed = parseYaml(file, { allAsText: true });
  checkFormat(parsed);
  const given = isRecord(parsed.value) ? Object.fromEntries(Object.entries(parsed.value).filter(([, it]) => it)) : parsed.value;
  parsed.value = coerce(given ?? {}, ChecksFile);
  const { checks = [], skip = [] } = validate(ChecksFile, parsed);
  for (const [section, entries] of Object.entries({ checks, skip })) {
    const index = entries.findIndex(({ id }, at) => entries.findIndex((other) => other.id === id) < at);
    if (index < 0) continue;
    throw new InputError(
      `${placeOf(parsed, section, index)}: the id ${show(entries[index]?.id)} is used twice. Change one.`
    );
  }
  return {
    path: file.path,
    checks: checks.map((check, index) => entryOf(check, partOf(parsed, "checks", index))),
    skip: new Map(skip.map(({ id, why }) => [id, why]))
  };
}
function entryOf({ steps: written, ...check }, parsed) {
  const place = (...route) => placeOf(parsed, ...route);
  const steps = written?.map((_, index) => parseStep(partOf(parsed, "steps", index)));
  if (steps?.every(isAction)) {
    throw new InputError(
      `${place("steps")}: the check ${show(check.id)} expects nothing, so it could not fail. Add a step such as "see: TEXT".`
    );
  }
  return { ...check, ...check.golden === "null" && { golden: null }, steps, place };
}

// src/pipeline/suite.ts
async function loadSuite(root, globs) {
  const specs = await findSpecs(root, globs);
  return {
    specs,
    goldens: await readGoldensBeside(specs, root),
    locks: await readBeside(specs, (spec) => readLock(spec, root)),
    checksFiles: await readBeside(specs, (spec) => readChecksFile(spec, root))
  };
}
async function specFiles(root, globs) {
  const search = {
    root,
    nouns: "specs",
    inFolder: "**/*.md",
    ignore: ["**/{README,readme}.md", "**/*.{golden.*,lock.*,checks.*}"]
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
async function strayChecksFiles(root, specs, read) {
  const used = new Set([...read.values()].map(({ path }) => path));
  const folders = new Set(specs.map(({ path }) => escapePath(posix.dirname(path))));
  const patterns = [...folders].map((folder) => posix.join(folder, "*.{check,checks}.{yml,yaml}"));
  const warnings = [];
  for (const path of (await glob(patterns, { cwd: root })).sort()) {
    const hasSpec = /\.checks\.\w+$/.test(path) && await exists(resolve2(root, path.replace(/checks\.\w+$/, "md")));
    if (!used.has(path) && !hasSpec)
      warnings.push(`${path} is not run. For the spec NAME.md, name it NAME.checks.yml.`);
  }
  return warnings;
}
async function doubledLocks(root, specs) {
  const found = await Promise.all(specs.map((spec) => lockPathsOf(spec, root)));
  return found.flatMap(
    ([used, unused]) => unused ? `${unused} is not read, since ${used} is there too. Remove one.` : []
  );
}
async function goldenFiles(root, globs) {
  const patterns = globs.filter((pattern) => !holdsRecords(pattern)).flatMap(
    (pattern) => goldenPathsFor(pattern.endsWith(".md") ? pattern : `${pattern.replace(/[/*]+$/, "")}/**/*.md`)
  );
  return (await glob(patterns, { cwd: root, ignore: ["**/node_modules/**"] })).sort();
}
async function readBeside(specs, read) {
  const files = /* @__PURE__ */ new Map();
  for (const spec of specs) {
    const file = await read(spec);
    if (file) files.set(spec.name, file);
  }
  return files;
}
function selectSpecs(specs, names) {
  const known = specs.map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== void 0) throw new InputError(`There is no spec named "${unknown}". ${suggest(unknown, known)}`);
  return specs.filter(({ name }) => names?.includes(name) ?? true);
}

export {
  checksPathFor,
  readChecksFile,
  parseChecksFile,
  loadSuite,
  specFiles,
  findSpecs,
  findGoldens,
  strayGoldens,
  strayChecksFiles,
  doubledLocks,
  selectSpecs
};
