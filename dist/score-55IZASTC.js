import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  buildReport
} from "./chunk-EBXV4OQZ.js";
import "./chunk-NVUXVCY4.js";
import {
  Meter
} from "./chunk-IQSV5TYG.js";
import {
  redactResults
} from "./chunk-A5CSEENS.js";
import "./chunk-ITOZU2D3.js";
import "./chunk-JC2Q3HFQ.js";
import "./chunk-GQKLT2VE.js";
import "./chunk-5WLOWUG6.js";
import {
  connect
} from "./chunk-GKELCMTU.js";
import {
  toBaseline
} from "./chunk-SAAIYJUQ.js";
import "./chunk-OPEGG72R.js";
import "./chunk-JS4N2UF5.js";
import "./chunk-72U4XU72.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import {
  readResults
} from "./chunk-UWA7TU65.js";
import "./chunk-KSGC2BZU.js";
import {
  findGoldens
} from "./chunk-JM7V52EQ.js";
import {
  readGoldens
} from "./chunk-HM3J2PQN.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import "./chunk-BZJNAQAR.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import "./chunk-CX2UEOV5.js";
import "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/score.ts
async function score(work, job, signal) {
  const { project, filesDir = project, settings, secrets, commit, approvals = [] } = job;
  job.progress.stage("Scoring");
  const meter = new Meter({ maxTokens: settings.budget.tokens });
  const baseline = toBaseline(job.baseline, "score");
  const goldens = work.goldens?.length ? await readGoldens(work.goldens, filesDir) : await findGoldens(filesDir, settings.specs);
  const runs = await readResults(work.results, { root: project, goldens });
  return buildReport({
    baseline,
    approvals,
    settings: settings.gate,
    mode: "score",
    scope: {},
    commit,
    suite: settings.suite,
    tester: null,
    runs: redactResults(runs, goldens, secrets),
    goldens,
    model: await connect(settings.matcher, { meter, secrets, signal }),
    usage: () => meter.usage()
  });
}
export {
  score
};
