import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  baselineScreenshotPath
} from "./chunk-RZEMBORG.js";
import {
  insideProject,
  writeAtomic
} from "./chunk-6MNVV2VR.js";

// src/pipeline/evidence.ts
import { readFile, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
var KINDS = {
  screenshot: { name: /\.jpe?g$/, start: Buffer.from([255, 216, 255]), maxBytes: 5e6 },
  trace: { name: /\.zip$/, start: Buffer.from("PK"), maxBytes: 5e8 }
};
var MAX_EMBEDDED = 3e7;
function holdersOf(report) {
  const { faults = [], unscored = [] } = report.mutation ?? {};
  const replays = [...report.specs, ...report.removedSpecs ?? []].flatMap(({ witnesses = [] }) => witnesses);
  return [...report.specs.flatMap(({ checks }) => checks), ...replays, ...faults, ...unscored];
}
async function locate(folder, path, kind) {
  if (!path?.startsWith("evidence/") || path.split(/[/\\]/).includes("..") || !KINDS[kind].name.test(path))
    return void 0;
  return insideProject(folder, path).catch(() => void 0);
}
async function read(folder, path, kind) {
  const file = await locate(folder, path, kind);
  const info = file ? await stat(file).catch(() => void 0) : void 0;
  if (!file || !info?.isFile() || info.size > KINDS[kind].maxBytes) return void 0;
  const data = await readFile(file);
  return KINDS[kind].start.every((byte, index) => data[index] === byte) ? data : void 0;
}
async function readBaselineScreenshots({ project, baseline, baselinePath }) {
  const images = /* @__PURE__ */ new Map();
  if (baselinePath === void 0) return images;
  const path = resolve(project, baselinePath);
  const folder = (await stat(path)).isDirectory() ? path : dirname(path);
  for (const { name, checks } of baseline?.report.specs ?? []) {
    for (const { id, verdict, screenshot } of checks) {
      const data = verdict === "pass" && await read(folder, screenshot, "screenshot");
      if (data) images.set(`${name}/${id}`, data);
    }
  }
  return images;
}
async function saveBaselineScreenshots(report, images, outDir) {
  for (const { name, renamedFrom = name, checks, witnesses = [] } of report.specs) {
    for (const { id, verdict, screenshot } of [...checks, ...witnesses]) {
      const data = verdict !== "pass" && images.get(`${renamedFrom}/${id}`);
      const copy = data && screenshot && await locate(outDir, baselineScreenshotPath(screenshot), "screenshot");
      if (data && copy) await writeAtomic(copy, data);
    }
  }
}
async function embeddedScreenshots(report, outDir, maxBytes = MAX_EMBEDDED) {
  const changed = new Set(report.gate.changes.map(({ check }) => check));
  const rank = ({ id, verdict }) => verdict === "pass" ? 2 : changed.has(id) ? 0 : 1;
  const paths = holdersOf(report).sort((a, b) => rank(a) - rank(b)).flatMap(({ screenshot, verdict }) => {
    if (!screenshot) return [];
    return verdict === "pass" ? screenshot : [screenshot, baselineScreenshotPath(screenshot)];
  });
  const images = {};
  let size = 0;
  for (const path of paths) {
    const data = await read(outDir, path, "screenshot");
    size += data?.length ?? 0;
    if (data) images[path] = size > maxBytes ? null : `data:image/jpeg;base64,${data.toString("base64")}`;
  }
  return images;
}
function filesOf({ screenshot, trace }) {
  return [
    [screenshot, "screenshot"],
    [screenshot && baselineScreenshotPath(screenshot), "screenshot"],
    [trace, "trace"]
  ];
}
async function adoptEvidence(shard, reportPath, outDir) {
  for (const check of holdersOf(shard)) {
    for (const [path, kind] of filesOf(check)) {
      const data = await read(dirname(reportPath), path, kind);
      const copy = data && await locate(outDir, path, kind);
      if (data && copy) await writeAtomic(copy, data);
      else if (path === check[kind]) delete check[kind];
    }
  }
}
async function removeEvidence(last, outDir) {
  for (const [path = "", kind] of holdersOf(last).flatMap(filesOf)) {
    if (await locate(outDir, path, kind)) await rm(join(outDir, path)).catch(() => void 0);
  }
}

export {
  readBaselineScreenshots,
  saveBaselineScreenshots,
  embeddedScreenshots,
  adoptEvidence,
  removeEvidence
};
