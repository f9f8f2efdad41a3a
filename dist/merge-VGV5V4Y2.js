import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  judge
} from "./chunk-NVUXVCY4.js";
import {
  scoreMutation
} from "./chunk-KEDRHCY7.js";
import "./chunk-ITOZU2D3.js";
import "./chunk-GQKLT2VE.js";
import "./chunk-5WLOWUG6.js";
import {
  toBaseline
} from "./chunk-SAAIYJUQ.js";
import {
  adoptEvidence
} from "./chunk-A7KPSXCW.js";
import "./chunk-RZEMBORG.js";
import "./chunk-NXFSFSIW.js";
import "./chunk-OPEGG72R.js";
import "./chunk-JS4N2UF5.js";
import "./chunk-72U4XU72.js";
import {
  readReport
} from "./chunk-AH7INSLT.js";
import "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-TFM6UGZY.js";
import "./chunk-PVMDBRX2.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import "./chunk-KSGC2BZU.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import {
  findFiles
} from "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import {
  groupBy,
  sum
} from "./chunk-CX2UEOV5.js";
import "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/merge.ts
import { resolve } from "node:path";

// src/evaluation/gate/merge.ts
function mergeReports(shards, input) {
  const [first] = shards;
  if (!first) throw new InputError("There are no reports to merge. Give the report.json of each shard.");
  const total2 = first.scope.shard?.total ?? 1;
  const indexOf = ({ scope: scope2 }) => scope2.shard?.index ?? 1;
  const facts = {
    "numbers of shards": ({ scope: scope2 }) => scope2.shard?.total ?? 1,
    commits: ({ commit }) => commit,
    suites: ({ suite }) => suite,
    modes: ({ mode }) => mode,
    "values of --mutate": ({ mutation }) => mutation !== void 0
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
      removedSpecs: shards.flatMap(({ removedSpecs = [] }) => removedSpecs),
      mutation: first.mutation && scoreMutation(shards.flatMap(({ mutation }) => mutation ?? [])),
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
async function merge(work, job) {
  const { project, outDir, settings, approvals = [] } = job;
  job.progress.stage("Merging");
  const shards = /* @__PURE__ */ new Map();
  const search = { root: project, nouns: "reports", inFolder: "**/report.json" };
  const found = await Promise.all(work.reports.map((given) => findFiles(given, search)));
  for (const path of found.flatMap(({ paths }) => paths)) {
    const [file, report] = [resolve(project, path), await readReport(path, project)];
    if (report.scope.shard || file !== resolve(outDir, "report.json")) shards.set(file, report);
  }
  const [first] = shards.values();
  if (!first) {
    throw new InputError(
      `No shard's report.json is in ${work.reports.join(", ")}. Name the folders that the shards wrote.`
    );
  }
  const baseline = toBaseline(job.baseline, first.mode);
  for (const [file, shard] of shards) await adoptEvidence(shard, file, outDir);
  return mergeReports([...shards.values()], { baseline, settings: settings.gate, approvals });
}
export {
  merge
};
