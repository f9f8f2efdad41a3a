import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  readLock,
  writeLock
} from "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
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

// src/pipeline/update.ts
async function updateLocks({ specs }, project, progress) {
  for (const { name, path: specPath, lock, notRun, checks } of specs) {
    if (!lock || !specPath) continue;
    const spec = { name, path: specPath };
    if (notRun || checks.some((check) => check.notRun)) {
      progress.warn(`The lock of "${name}" was left as it is, since some of the spec was not run.`);
      continue;
    }
    const committed = await readLock(spec, project);
    const next = withoutWrittenSteps(lock, committed);
    if (!committed && next.checks.length + next.matches.length === 0 && lock.checks.length > 0) continue;
    progress.info(`Wrote ${await writeLock(spec, next, project)}`);
  }
}
function withoutWrittenSteps(lock, committed) {
  const generated = committed?.checks.filter(({ source }) => source.kind !== "written") ?? [];
  const checks = lock.checks.flatMap(
    (check) => check.recording?.written ? generated.filter(({ id }) => id === check.id) : check
  );
  return { ...lock, checks };
}
export {
  updateLocks
};
