import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  saveCheck
} from "./chunk-Z7NOE2WE.js";
import {
  selectChecks
} from "./chunk-ZGMP7RP3.js";
import "./chunk-5WLOWUG6.js";
import "./chunk-72U4XU72.js";
import "./chunk-KSGC2BZU.js";
import {
  loadSuite
} from "./chunk-JM7V52EQ.js";
import "./chunk-HM3J2PQN.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import {
  toShortForm
} from "./chunk-J2KYZLYB.js";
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
import {
  InputError
} from "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/pipeline/copy.ts
async function copyChecks(name, root, globs) {
  const { specs, goldens, locks, checksFiles } = await loadSuite(root, globs);
  const known = specs.map(({ name: spec2 }) => {
    const { checks: checks2 = [], matches = [] } = locks.get(spec2) ?? {};
    return { name: spec2, checks: checks2, matches, golden: goldens.find((golden) => golden.spec === spec2) };
  });
  const selected = selectChecks(known, [name]);
  const [spec, ...others] = specs.filter((each) => selected.has(each.name));
  if (!spec || others.length > 0) {
    throw new InputError(`Several specs have "${name}". Say which, as in ${spec?.name}/${name}.`);
  }
  const checks = selected.get(spec.name) ?? [];
  const entries = checks.map(({ id }) => checksFiles.get(spec.name)?.checks.find((entry) => entry.id === id));
  const edited = entries.find((entry) => entry?.steps);
  if (edited) throw new InputError(`${edited.place()}: "${edited.id}" is there already. Edit it, or remove it first.`);
  const copied = [];
  for (const [index, check] of checks.entries()) {
    const entry = asWritten(check, knownDefectOf(check, known, spec.name) ?? entries[index]?.golden);
    copied.push({ id: check.id, place: await saveCheck(spec, entry, root) });
  }
  return copied;
}
function knownDefectOf({ id, recording }, known, spec) {
  const { golden, matches } = known.find(({ name }) => name === spec);
  const item = golden?.items.find((each) => each.id === matches.find(({ check }) => check === id)?.golden);
  return recording?.verdict === "fail" && item?.verdict === "fail" ? item.id : void 0;
}
function asWritten(check, golden) {
  const { id, text, expected, user, alone, recording } = check;
  return {
    ...{ id, text, expected: expected === text ? void 0 : expected || void 0 },
    ...{ class: check.class === "functionality" ? void 0 : check.class, user, alone, golden },
    steps: recording?.steps.map((step) => toShortForm(withoutHealingData(step)))
  };
}
function withoutHealingData({ peers: _peers, legacy: _legacy, ...step }) {
  const visible = ({ via: _via, ...target }) => target;
  return { ...step, ...step.on && { on: visible(step.on) } };
}
export {
  copyChecks
};
