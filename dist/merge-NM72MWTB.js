import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  judge
} from "./chunk-GLJ6YHJT.js";
import "./chunk-S6SNRM6S.js";
import {
  adoptEvidence
} from "./chunk-QICSJMM5.js";
import {
  groupBy,
  sum
} from "./chunk-4GVXUPRJ.js";
import "./chunk-I5SL7Q2Y.js";
import {
  readReport
} from "./chunk-3PHQ236X.js";
import "./chunk-3LX2FWFF.js";
import {
  findFiles
} from "./chunk-UNAL4V4B.js";
import "./chunk-GIVWSLZQ.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import {
  InputError
} from "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/merge.ts
import { resolve } from "node:path";

// src/gate/merge.ts
function mergeReports(shards, input) {
  const [first] = shards;
  if (!first) throw new InputError("There are no reports to merge. Give the report.json of each shard.");
  const total2 = first.scope.shard?.total ?? 1;
  const indexOf = ({ scope: scope2 }) => scope2.shard?.index ?? 1;
  const facts = {
    "numbers of shards": ({ scope: scope2 }) => scope2.shard?.total ?? 1,
    commits: ({ commit }) => commit,
    suites: ({ suite }) => suite,
    modes: ({ mode }) => mode
  };
  for (const [what, read] of Object.entries(facts)) {
    const values = [...new Set(shards.map((shard) => read(shard) ?? "none"))];
    if (values.length > 1) {
      throw new InputError(`The reports have different ${what} (${values.join(", ")}). Merge the shards of one run.`);
    }
  }
  const specs = shards.flatMap((shard) => shard.specs);
  const twice = [
    ...groupBy(shards, (shard) => `Shard ${indexOf(shard)}/${total2}`),
    ...groupBy(specs, ({ name }) => `The spec ${name}`)
  ].find(([, found]) => found.length > 1);
  if (twice) throw new InputError(`${twice[0]} is in more than one report. Give each shard of one run once.`);
  const present = new Set(shards.map(indexOf));
  const missing = Array.from({ length: total2 }, (_, at) => at + 1).filter((index) => !present.has(index));
  const { shard: _shard, ...scope } = first.scope;
  return judge(
    {
      ...first,
      scope,
      tester: shards.find(({ tester }) => tester)?.tester ?? null,
      specs,
      incomplete: [
        ...missing.map((index) => `Shard ${index}/${total2} is missing.`),
        ...shards.flatMap(({ incomplete }) => incomplete)
      ],
      usage: mergeUsage(shards.map(({ usage }) => usage)),
      // A shard that was cut short may lack some of its specs.
      whole: missing.length === 0 && shards.every(({ incomplete }) => incomplete.length === 0)
    },
    input
  );
}
function mergeUsage(all) {
  const stages = groupBy(
    all.flatMap((usage) => Object.entries(usage.stages)),
    ([stage]) => stage
  );
  return {
    ...total(all),
    // Shards run side by side.
    seconds: Math.max(...all.map(({ seconds }) => seconds)),
    stages: Object.fromEntries([...stages].map(([stage, spends]) => [stage, total(spends.map(([, spend]) => spend))]))
  };
}
function total(spends) {
  const of = (name) => sum(spends.map((spend) => spend[name] ?? 0));
  return {
    modelCalls: of("modelCalls"),
    promptTokens: of("promptTokens"),
    cachedTokens: of("cachedTokens"),
    completionTokens: of("completionTokens"),
    seconds: of("seconds"),
    ...spends.some(({ cost }) => cost !== void 0) && { cost: of("cost") }
  };
}

// src/pipeline/merge.ts
async function merge(work, { project, outDir, gate }) {
  const shards = /* @__PURE__ */ new Map();
  const search = { root: project, nouns: "reports", inFolder: "**/report.json" };
  const found = await Promise.all(work.reports.map((given) => findFiles(given, search)));
  for (const path of found.flatMap(({ paths }) => paths)) {
    const [file, report] = [resolve(project, path), await readReport(path, project)];
    if (report.scope.shard || file !== resolve(outDir, "report.json")) shards.set(file, report);
  }
  if (shards.size === 0) {
    throw new InputError(
      `No shard's report.json is in ${work.reports.join(", ")}. Name the folders that the shards wrote.`
    );
  }
  for (const [file, shard] of shards) await adoptEvidence(shard, file, outDir);
  return mergeReports([...shards.values()], gate);
}
export {
  merge
};
