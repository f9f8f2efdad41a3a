import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  InputError,
  messageOf
} from "./chunk-4ULHO2QU.js";

// src/files/encoding.ts
import { isUtf8 } from "node:buffer";
function decode(path, content) {
  const encoding = typeof content === "string" ? "utf-8" : detect(path, Buffer.from(content));
  const raw = typeof content === "string" ? content : new TextDecoder(encoding, { ignoreBOM: true }).decode(content, { stream: true });
  const text = raw.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
  const nul = text.indexOf("\0");
  if (nul >= 0) throw notText(`${path}:${lineAt(text, nul)}`, "holds a NUL byte, so it is damaged or is not text");
  return { path, text, saved: { encoding, bom: raw.startsWith("\uFEFF"), newline: /\r\n?|\n/.exec(raw)?.[0] ?? "\n" } };
}
function encodeLike({ saved }, text) {
  const marked = saved.bom || !saved.encoding.startsWith("utf");
  const whole = (marked ? "\uFEFF" : "") + text.replaceAll("\n", saved.newline);
  if (saved.encoding === "utf-16le") return Buffer.from(whole, "utf16le");
  if (saved.encoding === "utf-16be") return Buffer.from(whole, "utf16le").swap16();
  return Buffer.from(whole);
}
function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
function detect(path, bytes) {
  const magic = bytes.toString("hex", 0, 4);
  if (magic === "504b0304" || magic === "d0cf11e0") {
    throw notText(path, "is a workbook, a document or an archive, not text (export a sheet as CSV)");
  }
  const wide = utf16(bytes);
  if (wide) return wide;
  if (isUtf8(bytes)) return "utf-8";
  const guess = legacy(bytes);
  if (guess) return guess;
  const lossy = bytes.toString();
  throw notText(
    `${path}:${lineAt(lossy, lossy.indexOf("\uFFFD"))}`,
    "has bytes that are not UTF-8, UTF-16, GB18030 or Windows-1252"
  );
}
function utf16(bytes) {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe") return "utf-16le";
  if (mark === "feff") return "utf-16be";
  const head = bytes.subarray(0, 512);
  const zeros = (parity) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= head.length / 16) return void 0;
  return odd > even ? "utf-16le" : "utf-16be";
}
function legacy(bytes) {
  const runs = bytes.toString("latin1").match(/[\x80-\xff]+/g) ?? [];
  const high = runs.join("");
  const share = (parts) => (parts ?? []).join("").length / high.length;
  const asUtf8 = bytes.toString().match(/[^\p{ASCII}\ufffd]/gu) ?? [];
  if (Buffer.byteLength(asUtf8.join("")) / high.length > 0.8) return void 0;
  const everyday = runs.flatMap((run) => run.match(/../g) ?? []).filter((pair) => /[\xa1-\xd7][\xa1-\xfe]/.test(pair));
  const chinese = share(everyday) > 0.6 || bytes.toString("hex", 0, 4) === "84319533";
  if (chinese && !new TextDecoder("gb18030").decode(bytes).includes("\uFFFD")) return "gb18030";
  return share(runs.filter((run) => run.length <= 2)) > 0.8 ? "windows-1252" : void 0;
}
function notText(where, found) {
  return new InputError(`${where}: ${found}. Save it as UTF-8 text.`);
}

// src/files/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  /** Of what programs write: results, locks and reports. */
  fileBytes: 128 * MIB,
  /** Of a golden, or of a file of WebTestBench records. */
  goldenBytes: 16 * MIB,
  yamlCharacters: 2e6,
  specCharacters: 2e5,
  /** In one golden. */
  items: 5e3,
  /** In one spec's results. */
  checks: 2e4,
  nesting: 100,
  aliases: 1e3
};
function checkCount(where, count, most, nouns) {
  if (count <= most) return;
  const [found, limit] = [count, most].map((n) => n.toLocaleString("en"));
  throw new InputError(`${where}: has ${found} ${nouns}, and the limit is ${limit}. Split it into smaller ones.`);
}
function nestingError(where) {
  return new InputError(`${where}: is nested more than ${LIMITS.nesting} levels deep, which is the limit.`);
}
function checkNesting(where, value, depth = 1) {
  if (value === null || typeof value !== "object") return;
  if (depth > LIMITS.nesting) throw nestingError(where);
  for (const child of Object.values(value)) checkNesting(where, child, depth + 1);
}

// src/files/disk.ts
import { randomBytes } from "node:crypto";
import { chmod, lstat, mkdir, readFile, readlink, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
async function readText(path, options = {}) {
  const { root = ".", maxBytes = LIMITS.fileBytes } = options;
  const [full, shown] = [resolve(root, path), projectPath(root, path)];
  try {
    const info = await stat(full);
    if (!info.isFile()) throw new InputError(`${shown}: is ${info.isDirectory() ? "a folder, " : ""}not a file.`);
    checkCount(shown, info.size, maxBytes, "bytes");
    return decode(shown, await readFile(full));
  } catch (error) {
    throw diskError(shown, "read", error);
  }
}
function exists(path) {
  return lstat(path).then(
    () => true,
    () => false
  );
}
async function writeAtomic(path, data) {
  const temporary = join(dirname(path), `.specgate-${randomBytes(6).toString("hex")}.tmp`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(temporary, data, { flag: "wx", flush: true });
    const old = await lstat(path).catch(() => void 0);
    if (old?.isFile()) await chmod(temporary, old.mode);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => void 0);
    throw diskError(path, "written", error);
  }
}
function projectPath(root, path) {
  const full = resolve(root, path);
  return (isWithin(root, full) ? relative(root, full) || "." : full).replaceAll(sep, "/");
}
async function insideProject(root, path) {
  const shown = projectPath(root, path);
  const [realRoot, real] = await Promise.all([followLinks(resolve(root)), followLinks(resolve(root, path))]).catch(
    (error) => {
      throw diskError(shown, "read", error);
    }
  );
  if (isWithin(realRoot, real)) return real;
  const how = isWithin(root, resolve(root, path)) ? "is a link that leads" : "is";
  throw new InputError(`${shown}: ${how} outside the project (${realRoot}). Keep the file inside it.`);
}
async function checkLinks(root, path) {
  if (isWithin(root, resolve(root, path))) await insideProject(root, path);
}
async function followLinks(path) {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT" || dirname(path) === path) throw error;
    const folder = await followLinks(dirname(path));
    const broken = await readlink(path).catch(() => void 0);
    if (broken) return followLinks(isAbsolute(broken) ? broken : folder + sep + broken);
    return join(folder, basename(path));
  }
}
function isWithin(root, path) {
  const route = relative(root, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}
var CAUSES = {
  ENOENT: "there is no such file",
  ENOTDIR: "a part of the path is a file, not a folder",
  EEXIST: "a part of the path is a file, not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ELOOP: "its links form a loop",
  ENOSPC: "the disk is full",
  EBUSY: "another program has it open"
};
var codeOf = (error) => error.code ?? "";
function diskError(path, action, error) {
  if (error instanceof InputError) return error;
  return new InputError(`${path}: cannot be ${action}: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`, {
    cause: error
  });
}

export {
  decode,
  encodeLike,
  lineAt,
  LIMITS,
  checkCount,
  nestingError,
  checkNesting,
  readText,
  exists,
  writeAtomic,
  projectPath,
  insideProject,
  checkLinks
};
