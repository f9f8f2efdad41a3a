import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  findSpecs
} from "./chunk-ZQHJ2XUB.js";
import "./chunk-D4PNQ65T.js";
import "./chunk-WOTEFCUH.js";
import "./chunk-AAO4LJU2.js";
import "./chunk-3LX2FWFF.js";
import "./chunk-UNAL4V4B.js";
import "./chunk-GIVWSLZQ.js";
import {
  lockPathFor,
  writeLock
} from "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/update.ts
async function updateLocks(report, { project, settings, progress }) {
  for (const spec of await findSpecs(project, settings.specs)) {
    const tested = report.specs.find(({ name }) => name === spec.name);
    if (!tested?.lock) continue;
    const path = lockPathFor(spec);
    if (tested.notRun || tested.checks.some(({ notRun }) => notRun)) {
      progress.warn(`${path} was left as it is, since some of "${spec.name}" was not run.`);
      continue;
    }
    await writeLock(path, tested.lock, project);
    progress.info(`Wrote ${path}`);
  }
}
export {
  updateLocks
};
