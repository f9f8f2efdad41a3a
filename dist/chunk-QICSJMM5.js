import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  insideProject,
  writeAtomic
} from "./chunk-76V5AKBP.js";

// src/pipeline/evidence.ts
import { readFile, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
var KINDS = {
  screenshot: { name: /\.jpe?g$/, start: Buffer.from([255, 216, 255]), most: 5e6 },
  trace: { name: /\.zip$/, start: Buffer.from("PK"), most: 5e8 }
};
var MOST_EMBEDDED = 3e7;
function checksOf(report) {
  return report.specs.flatMap(({ checks, witnesses = [] }) => [...checks, ...witnesses]);
}
async function locate(folder, path, kind) {
  if (!path?.startsWith("evidence/") || path.split(/[/\\]/).includes("..") || !KINDS[kind].name.test(path))
    return void 0;
  return insideProject(folder, path).catch(() => void 0);
}
async function read(folder, path, kind) {
  const file = await locate(folder, path, kind);
  const info = file ? await stat(file).catch(() => void 0) : void 0;
  if (!file || !info?.isFile() || info.size > KINDS[kind].most) return void 0;
  const data = await readFile(file);
  return KINDS[kind].start.every((byte, index) => data[index] === byte) ? data : void 0;
}
async function embeddedScreenshots(report, outDir) {
  const rank = ({ verdict }) => verdict === "pass" ? 1 : 0;
  const shown = checksOf(report).filter(({ screenshot }) => screenshot);
  const images = {};
  let size = 0;
  for (const { screenshot = "" } of shown.sort((a, b) => rank(a) - rank(b))) {
    const data = await read(outDir, screenshot, "screenshot");
    size += data?.length ?? 0;
    if (size > MOST_EMBEDDED) break;
    if (data) images[screenshot] = `data:image/jpeg;base64,${data.toString("base64")}`;
  }
  return images;
}
async function adoptEvidence(shard, reportPath, outDir) {
  for (const check of checksOf(shard)) {
    for (const kind of ["screenshot", "trace"]) {
      const data = await read(dirname(reportPath), check[kind], kind);
      const copy = data && await locate(outDir, check[kind], kind);
      if (data && copy) await writeAtomic(copy, data);
      else delete check[kind];
    }
  }
}
async function removeEvidence(last, outDir) {
  for (const check of checksOf(last)) {
    for (const kind of ["screenshot", "trace"]) {
      if (await locate(outDir, check[kind], kind)) await rm(join(outDir, check[kind] ?? "")).catch(() => void 0);
    }
  }
}

export {
  embeddedScreenshots,
  adoptEvidence,
  removeEvidence
};
