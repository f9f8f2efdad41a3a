import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ACTION_PLACEHOLDER
} from "./chunk-I7PUTU4Q.js";
import {
  suiteOf
} from "./chunk-EY65YIXH.js";
import {
  askGit
} from "./chunk-RZFM2IF3.js";
import {
  findSettingsFile
} from "./chunk-MY3Q3THZ.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import {
  glob
} from "./chunk-M7NQBG5W.js";
import "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import {
  exists,
  readText,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/cli/init/scaffold.ts
import { readFile as readFile2 } from "node:fs/promises";
import { join as join2, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// src/cli/init/action-reference.ts
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
var GITHUB_SOURCES = [
  /^(?:github:|(?:[\w+]+:\/\/)?(?:[^@/]+@)?github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?#([\w./-]+)$/,
  /^https:\/\/github\.com\/([\w-]+\/[\w.-]+)\/releases\/download\/([\w.-]+)\//,
  /^https:\/\/codeload\.github\.com\/([\w-]+\/[\w.-]+)\/tar\.gz\/([\w.-]+)$/
];
function parseActionReference(given) {
  const reference = given.trim().replaceAll("\\", "/").replace(/^\.$/, "./");
  if (/^\.\/(?!.*\.\.)|^[\w-]+\/[\w./-]+@[\w./+-]+$/.test(reference)) return reference;
  throw new InputError(
    `--action is "${given}", but must be OWNER/REPO@REF, or a path from the repository's root that starts with ./.`
  );
}
async function installedReference(installed, project) {
  const name = basename(installed);
  const [lock, manifest] = await Promise.all(
    [join(installed, "../.package-lock.json"), join(project, "package.json")].map(
      (path) => readFile(path, "utf8").then(JSON.parse).catch(() => void 0)
    )
  );
  const source = await exists(join(installed, ".git")) ? `${await askGit(installed, "remote", "get-url", "origin")}#${await askGit(installed, "rev-parse", "HEAD")}` : lock?.packages?.[`node_modules/${name}`]?.resolved ?? manifest?.devDependencies?.[name] ?? manifest?.dependencies?.[name];
  const match = GITHUB_SOURCES.map((pattern) => pattern.exec(source)).find(Boolean);
  return match ? `${match[1]}@${match[2]}` : void 0;
}

// src/cli/init/recipes.ts
var expression = (source) => `\${{ ${source} }}`;
var scalar = (text) => /^[a-z][\w/.-]*$/i.test(text) ? text : JSON.stringify(text);
var BUILT_HERE = "github.event_name != 'pull_request'";
var unlessPreviewed = (value) => expression(`${BUILT_HERE} && '${value}' || ''`);
var RECIPES = {
  vercel: {
    permissions: ["deployments: read"],
    inputs: [
      `start: ${unlessPreviewed("npm start")}`,
      `url: ${unlessPreviewed("http://localhost:3000")}`,
      `headers: "x-vercel-protection-bypass: ${expression("secrets.VERCEL_AUTOMATION_BYPASS_SECRET")}"`
    ]
  },
  netlify: { permissions: [], inputs: [`serve: ${unlessPreviewed("dist")}`] },
  cloudflare: { permissions: ["checks: read"], inputs: [`serve: ${unlessPreviewed("dist")}`] },
  "cloudflare-workers": {
    permissions: ["checks: read"],
    inputs: [
      `start: ${unlessPreviewed("npx wrangler dev --port 8787")}`,
      `url: ${unlessPreviewed("http://localhost:8787")}`
    ]
  },
  local: { permissions: [], inputs: ["start: npm start", "url: http://localhost:3000"] }
};
function workflowFor(host, options = {}) {
  const { action = ACTION_PLACEHOLDER, defaultBranch: defaultBranch2 = "main", folder } = options;
  const { permissions, inputs } = RECIPES[host];
  const suite = suiteOf(folder ?? "");
  const inFolder = folder ? [`working-directory: ${scalar(folder)}`] : [];
  const build = ["run: npm ci && npm run build --if-present", ...inFolder].join("\n        ");
  const buildStep = host === "local" ? `- ${build}` : `# Pull requests have a preview. Other commits are built here, since the tester must stay off production.
      - if: ${BUILT_HERE}
        ${build}`;
  return `name: Specgate${suite ? ` ${suite}` : ""}
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [${scalar(defaultBranch2)}]
  merge_group:
permissions:
  ${["contents: write", "pull-requests: write", "statuses: write", ...permissions].join("\n  ")}
concurrency:
  group: specgate-${suite ? `${suite}-` : ""}${expression("github.event.pull_request.number || github.sha")}
  cancel-in-progress: true
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      ${buildStep}
      - uses: ${/[\s#:]/.test(action) ? JSON.stringify(action) : action}
        id: specgate
        with:
          ${[...inFolder, ...inputs].join("\n          ")}
          api-key: ${expression("secrets.OPENAI_API_KEY")}
          model: ${expression("vars.SPECGATE_MODEL")}
      - if: always() && steps.specgate.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: specgate
          path: ${expression("steps.specgate.outputs.report-dir")}
`;
}

// src/cli/init/scaffold.ts
var WRANGLER_FILES = ["wrangler.json", "wrangler.jsonc", "wrangler.toml"];
var HOST_FILES = [
  ["vercel", ["vercel.json", ".vercel"]],
  ["netlify", ["netlify.toml", ".netlify"]],
  ["cloudflare", WRANGLER_FILES]
];
var SETTINGS = `# yaml-language-server: $schema=node_modules/specgate/schemas/settings.schema.json
# Every setting is optional. A flag or an input comes first, then the environment, then this file.
specs: specs/**/*.md

# users:
#   admin:
#     about: an administrator
#     login:
#       - goto: /login
#       - { fill: Email, value: admin@example.com }
#       - { fill: Password, value: "{{secret:ADMIN_PASSWORD}}" }
#       - click: Sign in
#       - see: Sign out

# reset:
#   command: npm run seed

# budget:
#   tokens: 1000000
#   minutes: 30

# gate:
#   floors:
#     coverage: 0.7
`;
var SPEC = `# Home page

<!-- Replace this with what your app must do, in plain prose and in any language. Keep one spec for each feature. -->

A visitor who opens the app sees what it is for, and can reach its main sections from there.

Every link in the navigation leads to a page that fits its name.
`;
async function scaffold(project, options = {}) {
  const root = await askGit(project, "rev-parse", "--show-toplevel") ?? project;
  const folder = (await askGit(project, "rev-parse", "--show-prefix"))?.replace(/\/$/, "");
  let host = options.host ?? await hostOf(project) ?? await hostOf(root) ?? "local";
  if (host === "cloudflare" && await isWorker([project, root])) host = "cloudflare-workers";
  const installed = fileURLToPath(new URL("..", import.meta.url));
  const action = options.action === void 0 ? await installedReference(installed, project) ?? ACTION_PLACEHOLDER : parseActionReference(options.action);
  const [spec = "specs/home.md"] = (await glob("specs/**/*.md", { cwd: project })).sort();
  const workflow = join2(root, ".github/workflows", `specgate${folder ? `-${folder.replaceAll("/", "-")}` : ""}.yml`);
  const wanted = [
    [join2(project, await findSettingsFile(project) ?? "specgate.yml"), SETTINGS],
    [join2(project, spec), SPEC],
    [workflow, workflowFor(host, { action, defaultBranch: await defaultBranch(project), folder })]
  ];
  const shown = (path) => relative(project, path).replaceAll(sep, "/");
  const files = [];
  for (const [path, text] of wanted) {
    const written = !await exists(path);
    if (written) await writeAtomic(path, text);
    files.push({ path: shown(path), written });
  }
  const ignored = (await readFile2(join2(root, ".gitignore"), "utf8").catch(() => "")).includes("specgate-out");
  const hasPlaceholder = action === ACTION_PLACEHOLDER && files.at(-1)?.written;
  const next = [
    ...hasPlaceholder ? [`Replace the placeholder ${action} in ${shown(workflow)} with the GitHub repository and tag of your Specgate.`] : [],
    `Say in ${spec} what the app must do.`,
    `To test with no model, write checks in ${spec.replace(/\.md$/, ".checks.yml")}.`,
    "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own, and SPECGATE_MODEL.",
    "Start the app, and check the set-up: specgate doctor --url http://localhost:3000",
    "Record the checks: specgate run --url http://localhost:3000 --update",
    `Check how ${shown(workflow)} builds and starts the app, and add the repository secret OPENAI_API_KEY.`,
    ...ignored ? [] : ["Add specgate-out/ to .gitignore."]
  ];
  return { host, action, files, next };
}
async function hostOf(folder) {
  for (const [host, names] of HOST_FILES) {
    for (const name of names) if (await exists(join2(folder, name))) return host;
  }
  return void 0;
}
async function isWorker(folders) {
  for (const path of folders.flatMap((folder) => WRANGLER_FILES.map((name) => join2(folder, name)))) {
    if (!await exists(path)) continue;
    const text = (await readText(path)).text.replace(/^\s*(#|\/\/).*|^\s*\/\*[\s\S]*?\*\//gm, "");
    return !text.includes("pages_build_output_dir") && /\b(main|assets)["']?\s*[=:.\]]/.test(text);
  }
  return false;
}
async function defaultBranch(project) {
  const remote = await askGit(project, "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  if (remote) return remote.replace(/^origin\//, "");
  const local = await askGit(
    project,
    "for-each-ref",
    "--format=%(refname:short)",
    "refs/heads/main",
    "refs/heads/master"
  );
  return local?.split("\n")[0] ?? await askGit(project, "branch", "--show-current") ?? "main";
}
export {
  scaffold
};
