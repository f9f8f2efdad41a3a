import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  askGit
} from "./chunk-ZOAJHV34.js";
import {
  suiteOf
} from "./chunk-FYDETYDL.js";
import {
  findSettingsFile
} from "./chunk-5ZFX4WJV.js";
import "./chunk-I5SL7Q2Y.js";
import "./chunk-WOTEFCUH.js";
import {
  glob
} from "./chunk-GIVWSLZQ.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import {
  exists,
  writeAtomic
} from "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";

// src/config/scaffold.ts
import { readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";

// src/github/recipes.ts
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
  local: { permissions: [], inputs: ["start: npm start", "url: http://localhost:3000"] }
};
function workflowFor(host, defaultBranch2 = "main", folder) {
  const { permissions, inputs } = RECIPES[host];
  const suite = suiteOf(folder ?? "");
  const inFolder = folder ? [`working-directory: ${scalar(folder)}`] : [];
  const build = ["run: npm ci && npm run build", ...inFolder].join("\n        ");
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
      - uses: specgate/specgate@v0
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

// src/config/scaffold.ts
var SIGNS = [
  ["vercel", ["vercel.json", ".vercel"]],
  ["netlify", ["netlify.toml", ".netlify"]],
  ["cloudflare", ["wrangler.toml", "wrangler.json", "wrangler.jsonc"]]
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
async function scaffold(project, chosen) {
  const root = await askGit(project, "rev-parse", "--show-toplevel") ?? project;
  const folder = (await askGit(project, "rev-parse", "--show-prefix"))?.replace(/\/$/, "");
  const host = chosen ?? await hostOf(project) ?? await hostOf(root) ?? "local";
  const [spec = "specs/home.md"] = (await glob("specs/**/*.md", { cwd: project })).sort();
  const workflow = join(root, ".github/workflows", `specgate${folder ? `-${folder.replaceAll("/", "-")}` : ""}.yml`);
  const wanted = [
    [join(project, await findSettingsFile(project) ?? "specgate.yml"), SETTINGS],
    [join(project, spec), SPEC],
    [workflow, workflowFor(host, await defaultBranch(project), folder)]
  ];
  const shown = (path) => relative(project, path).replaceAll(sep, "/");
  const files = [];
  for (const [path, text] of wanted) {
    const written = !await exists(path);
    if (written) await writeAtomic(path, text);
    files.push({ path: shown(path), written });
  }
  const ignored = (await readFile(join(root, ".gitignore"), "utf8").catch(() => "")).includes("specgate-out");
  const next = [
    `Say in ${spec} what the app must do.`,
    "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own, and SPECGATE_MODEL.",
    "Start the app, and check the set-up: specgate doctor --url http://localhost:3000",
    "Record the checks: specgate run --url http://localhost:3000 --update",
    `Check how ${shown(workflow)} builds and starts the app, and add the repository secret OPENAI_API_KEY.`,
    ...ignored ? [] : ["Add specgate-out/ to .gitignore."]
  ];
  return { host, files, next };
}
async function hostOf(folder) {
  for (const [host, names] of SIGNS) {
    for (const name of names) if (await exists(join(folder, name))) return host;
  }
  return void 0;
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
