import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  findChromium
} from "./chunk-QNZR52CW.js";
import {
  Outage
} from "./chunk-72U4XU72.js";
import {
  readGoldensBeside
} from "./chunk-HM3J2PQN.js";
import {
  insideProject,
  readText
} from "./chunk-6MNVV2VR.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  fold
} from "./chunk-UPM3GFFS.js";

// src/drivers/browser/install.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
async function ensureChromium(setting, log) {
  const present = findChromium(setting);
  if (present) return present;
  for (const command of installCommands()) {
    log?.(`Installing Chromium: ${command.join(" ")}`);
    await run(command);
  }
  const installed = findChromium();
  if (!installed) throw new Outage("browser", "Chromium was installed but not found. Set browser.executable to it.");
  return installed;
}
function installCommands(root = process.getuid?.() === 0, system = systemName()) {
  if (root && system === "debian") {
    return [
      ["apt-get", "update"],
      ["apt-get", "install", "--yes", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"]
    ];
  }
  return [[process.execPath, playwrightCli(), "install", "--only-shell", ...root ? ["--with-deps"] : [], "chromium"]];
}
function systemName() {
  const file = "/etc/os-release";
  return existsSync(file) ? /^ID="?(\w+)/m.exec(readFileSync(file, "utf8"))?.[1] : void 0;
}
function playwrightCli() {
  const bundled = join(dirname(fileURLToPath(import.meta.url)), "vendor/playwright-core/cli.js");
  if (existsSync(bundled)) return bundled;
  return join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
}
async function run([program, ...args]) {
  const child = spawn(program, args, {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }
  });
  const problem = await once(child, "close").then(([code]) => code !== 0 && `exit status ${code}`, messageOf);
  if (!problem) return;
  throw new Outage(
    "browser",
    `Could not install Chromium: "${[program, ...args].join(" ")}" ended with ${problem}. Install Chrome or Chromium yourself, or set browser.executable.`
  );
}

// src/project/instructions.ts
import { basename } from "node:path";
var MAX_BYTES = 2e4;
var MIN_QUOTED_WORDS = 4;
async function readInstructions(path, specs, root) {
  if (path === void 0) return "";
  const realName = basename(await insideProject(root, path));
  if (/\.golden\./i.test(realName) || !/\.(md|txt)$/i.test(realName)) {
    throw new InputError(
      `${path}: "instructions" must name a .md or .txt file. A golden or a report must not reach the tester.`
    );
  }
  const { text } = await readText(path, { root, maxBytes: MAX_BYTES });
  const instructions = wordsOf(text).join(" ");
  for (const golden of await readGoldensBeside(specs, root)) {
    const spec = wordsOf(specs.find(({ name }) => name === golden.spec)?.text ?? "").join(" ");
    const quoted = golden.items.find((item) => {
      const words = wordsOf(item.text);
      return words.length >= MIN_QUOTED_WORDS && instructions.includes(words.join(" ")) && !spec.includes(words.join(" "));
    });
    if (quoted) {
      throw new InputError(
        `${path}: quotes the item ${quoted.id} of ${golden.path}. A tester that has seen a golden cannot be scored by it. Remove the quote, or state the requirement in the spec.`
      );
    }
  }
  return text.trim();
}
function wordsOf(text) {
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(fold(text));
  return [...segments].flatMap(({ segment, isWordLike }) => isWordLike ? segment : []);
}

export {
  ensureChromium,
  installCommands,
  readInstructions
};
