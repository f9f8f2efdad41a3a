import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  buildReport
} from "./chunk-N3IYPPUU.js";
import "./chunk-GLJ6YHJT.js";
import "./chunk-JC2Q3HFQ.js";
import "./chunk-S6SNRM6S.js";
import {
  connect
} from "./chunk-XHLAF4P2.js";
import {
  redacted
} from "./chunk-BD4J5QT5.js";
import "./chunk-6JXRZE7Z.js";
import {
  readResults
} from "./chunk-LRA7I4Z7.js";
import "./chunk-4GVXUPRJ.js";
import "./chunk-I5SL7Q2Y.js";
import {
  findGoldens
} from "./chunk-ZQHJ2XUB.js";
import {
  readGoldens
} from "./chunk-D4PNQ65T.js";
import "./chunk-WOTEFCUH.js";
import "./chunk-AAO4LJU2.js";
import "./chunk-3LX2FWFF.js";
import "./chunk-UNAL4V4B.js";
import "./chunk-GIVWSLZQ.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/score.ts
async function score(work, context) {
  const { project, filesDir, settings, secrets, meter } = context;
  const goldens = work.goldens?.length ? await readGoldens(work.goldens, filesDir) : await findGoldens(filesDir, settings.specs);
  const runs = await readResults(work.results, { root: project, goldens });
  return buildReport({
    ...context.gate,
    mode: "score",
    scope: {},
    commit: context.commit,
    suite: settings.suite,
    tester: null,
    runs: redacted(runs, secrets),
    goldens: redacted(goldens, secrets),
    model: await connect(settings.matcher, context),
    usage: () => meter.usage()
  });
}
export {
  score
};
