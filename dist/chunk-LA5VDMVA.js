import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  clip,
  oneLine
} from "./chunk-FAFONTS2.js";
import {
  Outage
} from "./chunk-4ULHO2QU.js";

// src/pipeline/interrupt.ts
function onInterrupt() {
  const controller = new AbortController();
  let first = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      first ||= Date.now();
      if (Date.now() - first > 1e3) process.exit(2);
      controller.abort(new Outage("interrupted", `The run was interrupted by ${name}.`));
    });
  }
  return controller.signal;
}

// src/pipeline/progress.ts
import { stripVTControlCharacters } from "node:util";
function inert(text) {
  return stripVTControlCharacters(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replace(/##(?=\w*\[)/g, "## ");
}
function createProgress(secrets, { env = process.env, stream = process.stderr } = {}) {
  const grouped = env.GITHUB_ACTIONS === "true";
  const live = stream.isTTY === true && !env.CI && env.TERM !== "dumb";
  const safe = (text) => secrets.redact(inert(secrets.redact(text)));
  let stage;
  let statusShown = false;
  function write(text) {
    stream.write(statusShown ? `\r\x1B[2K${text}` : text);
    statusShown = false;
  }
  function end() {
    write(stage && grouped ? "::endgroup::\n" : "");
    stage = void 0;
  }
  return {
    end,
    stage(title, total) {
      end();
      stage = { done: 0, total };
      write(`${grouped ? "::group::" : ""}${oneLine(safe(title))}
`);
    },
    tick(line) {
      const count = stage ? `[${++stage.done}${stage.total && stage.done <= stage.total ? `/${stage.total}` : ""}] ` : "";
      const text = `  ${count}${oneLine(safe(line))}`;
      write(live ? oneRow(text, stream.columns || 80) : `${text}
`);
      statusShown = live;
    },
    info: (line) => write(`${safe(line)}
`),
    warn: (line) => write(`warning: ${safe(line)}
`)
  };
}
function oneRow(text, columns) {
  const wide = text.slice(0, columns).match(/[\u0100-\uffff]/g)?.length ?? 0;
  return clip(text, Math.max(Math.floor(columns / 2) - 1, columns - wide - 1));
}

export {
  inert,
  createProgress,
  onInterrupt
};
