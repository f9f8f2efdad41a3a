import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  browserKeys,
  userKeys
} from "./chunk-4NPEGTCI.js";
import {
  GateSettings
} from "./chunk-QAKS6J73.js";
import {
  choice,
  dictionary,
  globs,
  integer,
  list,
  mapping,
  nonEmpty,
  number,
  section,
  toggle
} from "./chunk-GZJ2CAUW.js";
import {
  parseShortStep
} from "./chunk-CAIBRAH5.js";
import {
  parseYaml
} from "./chunk-LNZLYRNA.js";
import {
  checkFormat,
  isRecord,
  partOf,
  placeOf,
  show,
  validate
} from "./chunk-5SMHRKIU.js";
import {
  ITEM_CLASSES
} from "./chunk-3E7CSDGW.js";
import {
  exists,
  lineAt,
  readText
} from "./chunk-6MNVV2VR.js";
import {
  String as String2,
  Unknown,
  Unsafe,
  optional,
  text
} from "./chunk-JUNYBI5A.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/project/settings/file.ts
import { resolve } from "node:path";

// src/schema/settings/github.ts
var GithubSettings = section("The Action.", {
  comment: toggle("Keep one comment on the pull request.", true),
  status: toggle("Set the commit status `specgate`, or `specgate/SUITE`, which a branch rule can require.", true),
  history: toggle("Read baselines from the history branch, and record runs on it.", true),
  baseBranches: list(
    "The branches whose runs become baselines. When empty, the repository's default branch.",
    String2({ minLength: 1 }),
    { default: [] }
  ),
  historyBranch: nonEmpty("The branch that holds baselines and the trend.", { default: "specgate-history" }),
  preview: section("How to find the commit's preview when no `url`, `serve` or `start` is given.", {
    environment: optional(nonEmpty("The deployment environment, site or project to test, when a commit has several.")),
    urlTemplate: optional(nonEmpty("The preview's address, with `{sha}`, `{short-sha}`, `{pr}` or `{branch}` in it.")),
    required: toggle("Fail when the host skips the build, rather than report the run as skipped.", false),
    timeoutMinutes: number("How long the preview's build is waited for.", {
      exclusiveMinimum: 0,
      maximum: 360,
      default: 10
    })
  })
});

// src/schema/settings/model.ts
var model = section("The tester's model. The key comes from `OPENAI_API_KEY`, never from this file.", {
  name: nonEmpty("The model's name, or `none` to use no model. `SPECGATE_MODEL` overrides it.", {
    default: "gpt-5.4-mini"
  }),
  baseUrl: optional(
    text("An OpenAI-compatible server, which then needs no key. `OPENAI_BASE_URL` overrides it.", {
      pattern: "^https?://\\S+$",
      examples: ["http://127.0.0.1:8080/v1"]
    })
  ),
  timeoutSeconds: number("How long one reply is waited for.", { exclusiveMinimum: 0, maximum: 86400, default: 180 }),
  temperature: optional(number("Sent only when set, since some models refuse it.", { minimum: 0, maximum: 2 })),
  replyFormat: choice(
    "How JSON is asked for. `auto` starts with the strictest mode, and steps down when the server refuses it.",
    ["auto", "json_schema", "json_object", "text"],
    { default: "auto" }
  ),
  params: optional(dictionary("Added to the body of every request.", Unknown())),
  prices: optional(
    mapping("Prices for a million tokens, to show what a run cost.", {
      prompt: number("Prompt tokens.", { minimum: 0 }),
      cached: optional(number("Cached prompt tokens. Default: as `prompt`.", { minimum: 0 })),
      completion: number("Completion tokens.", { minimum: 0 })
    })
  )
});
var inherited = Object.fromEntries(
  Object.entries(model.properties).map(([key, schema]) => [
    key,
    optional(Unsafe({ ...schema, default: void 0 }))
  ])
);
var matcher = section(
  "A model of its own for matching checks to golden items. What is not set here is as under `model`.",
  {
    ...inherited,
    name: optional(nonEmpty("The matcher's model. `SPECGATE_MATCHER_MODEL` overrides it.")),
    baseUrl: optional(
      text("The matcher's server. Its key is `SPECGATE_MATCHER_API_KEY`: the tester's key is never sent there.", {
        pattern: "^https?://\\S+$",
        examples: ["http://127.0.0.1:8080/v1"]
      })
    )
  }
);
var modelKeys = {
  model,
  matcher: Unsafe(matcher),
  budget: section(
    "Caps on one run. At a cap the run ends as incomplete and keeps what is done; the next run resumes from there.",
    {
      tokens: optional(integer("Prompt and completion tokens together.", { minimum: 1 })),
      minutes: optional(number("Wall time.", { exclusiveMinimum: 0, maximum: 10080 }))
    }
  )
};

// src/schema/settings/mutation.ts
var MutationSettings = section("The budget of `run --mutate`.", {
  maxFaults: integer("The most faults that are scored for one spec. The sample is the same in every run.", {
    minimum: 1,
    default: 100
  }),
  minutes: optional(
    number("No further fault is started after this time. Faults are tried in a fixed order.", {
      exclusiveMinimum: 0
    })
  ),
  maxNewChecks: integer("With `--update`: the most checks that the model tries to write for one spec.", {
    minimum: 0,
    default: 20
  })
});

// src/schema/settings/target.ts
var targetKeys = {
  url: optional(
    text("The address of the app. `SPECGATE_URL` overrides it.", {
      pattern: "^https?://\\S+$",
      examples: ["http://127.0.0.1:3000"]
    })
  ),
  serve: optional(nonEmpty("A folder of static files to serve and test. Unknown pages get its `index.html`.")),
  start: optional(nonEmpty("A shell command that starts the app at `url`. It is stopped when the run ends.")),
  startSeconds: number("How long the app has to answer after `start`, and a `reset` to finish.", {
    exclusiveMinimum: 0,
    maximum: 86400,
    default: 120
  }),
  production: toggle(
    "Allow a production deployment. The tester writes data, so the Action refuses one by default.",
    false
  ),
  reset: optional(
    mapping(
      "How to return the app to its seed data: before the first check, and around those that cannot share it.",
      {
        command: optional(nonEmpty("A shell command. `SPECGATE_URL` holds the app's address.")),
        url: optional(
          text("An address, or a path on the app, that gets a POST.", {
            pattern: "^(https?://\\S+|/\\S*)$",
            examples: ["/api/reset"]
          })
        )
      },
      { minProperties: 1, maxProperties: 1 }
    )
  )
};

// src/schema/settings/tester.ts
var testerKeys = {
  rules: list(
    "The team's own rules, added to the catalogue of things that apps should do though no spec says so.",
    mapping("One rule.", {
      id: text("Names it in reports.", { pattern: "^[A-Za-z0-9][A-Za-z0-9._-]*$", examples: ["refund-limit"] }),
      class: choice("The class of its checks.", ITEM_CLASSES, { default: "constraint" }),
      text: nonEmpty("The rule, in a sentence.")
    }),
    { default: [] }
  ),
  disabledRules: list("Ids of catalogue rules to switch off.", String2({ minLength: 1 }), { default: [] }),
  knowledge: globs("Text files of domain rules and past defects, one a line, that the checklist draws on.", {
    default: []
  }),
  instructions: optional(
    nonEmpty("A Markdown or text file of the team's own instructions, which are added to the tester's prompts.")
  ),
  tester: section("How checks are written and run.", {
    concurrency: integer("Checks that run at once.", { minimum: 1, maximum: 64, default: 4 }),
    maxChecks: integer("The most checks that are written for one spec.", { minimum: 1, maximum: 500, default: 45 }),
    maxSteps: integer("The most steps in one check.", { minimum: 1, maximum: 500, default: 40 }),
    maxCheckTokens: integer("The most tokens for one check.", { minimum: 1, default: 4e4 }),
    lean: choice(
      "`precision` gives fewer false alarms, and `recall` fewer misses.",
      ["precision", "balanced", "recall"],
      { default: "balanced" }
    ),
    vision: toggle("The model may ask for a screenshot.", false),
    heal: toggle("Find a renamed control again. `false` is the strict mode.", true),
    probes: toggle("Run the checks that need no model, such as past dates and blank input.", true)
  })
};

// src/schema/settings.ts
var SUITE_NAME = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;
var SettingsFile = mapping(
  "specgate.yml. A flag or input comes first, then the environment, then this file, then the default.",
  {
    format: optional(integer("The version of this file's format.", { const: 1 })),
    specs: globs(
      "The spec files: a glob or a list of them. A WebTestBench JSONL file holds one spec and golden a line.",
      { minItems: 1, default: "specs/**/*.md" }
    ),
    suite: optional(
      text("A name that keeps this project's comment and history apart from others in the same repository.", {
        pattern: SUITE_NAME.source,
        examples: ["web-admin"]
      })
    ),
    secrets: list(
      "Names of environment variables. The tester types them as `{{secret:NAME}}`, and their values reach no prompt and no output.",
      String2({ pattern: "^[A-Za-z_][A-Za-z0-9_]*$", examples: ["ADMIN_PASSWORD"] }),
      { default: [] }
    ),
    ...targetKeys,
    ...userKeys,
    ...modelKeys,
    ...testerKeys,
    ...browserKeys,
    mutation: MutationSettings,
    gate: GateSettings,
    github: GithubSettings
  },
  { $id: "settings.schema.json", title: "Specgate settings" }
);

// src/project/settings/overrides.ts
var VARIABLES = {
  url: "SPECGATE_URL",
  model: "SPECGATE_MODEL",
  baseUrl: "OPENAI_BASE_URL",
  apiKey: "OPENAI_API_KEY",
  matcherModel: "SPECGATE_MATCHER_MODEL",
  matcherKey: "SPECGATE_MATCHER_API_KEY",
  executable: "SPECGATE_BROWSER",
  remote: "SPECGATE_BROWSER_URL"
};
function withEnvironment(flags, env) {
  const given = present(flags);
  const variables = present(Object.fromEntries(Object.entries(VARIABLES).map(([key, name]) => [key, env[name]])));
  if (given.serve) delete variables.url;
  const all = { ...variables, ...given };
  if (all.url) checkAddress(given.url ? "url" : VARIABLES.url, all.url);
  if (all.baseUrl) checkAddress(given.baseUrl ? "api-url" : VARIABLES.baseUrl, all.baseUrl);
  if (all.remote) checkAddress(VARIABLES.remote, all.remote, "ws");
  if (all.suite && !SUITE_NAME.test(all.suite)) {
    throw new InputError(`suite is ${show(all.suite)}, but must be up to 64 letters, digits, ".", "_" and "-".`);
  }
  return all;
}
function present(values) {
  const trimmed = Object.entries(values).map(([key, value]) => [key, typeof value === "string" ? value.trim() : value]);
  return Object.fromEntries(trimmed.filter(([, value]) => value !== void 0 && value.length !== 0));
}
function checkAddress(where, address, scheme = "http") {
  if (URL.canParse(address) && new RegExp(`^${scheme}s?://`, "i").test(address)) return;
  const found = show(address.replace(/[^/]*@|\?.*/g, ""));
  throw new InputError(`${where} is ${found}, but must be a whole address, such as ${scheme}://127.0.0.1:3000.`);
}

// src/project/settings/file.ts
var NAMES = ["specgate.yml", "specgate.yaml"];
async function findSettingsFile(project) {
  const found = [];
  for (const name of NAMES) if (await exists(resolve(project, name))) found.push(name);
  if (found.length > 1) throw new InputError(`Both ${NAMES.join(" and ")} exist. Keep one.`);
  return found[0];
}
async function readSettingsFile(project, named) {
  const path = named || await findSettingsFile(project);
  return parseSettings(path ? await readText(path, { root: project }) : { path: "the defaults", text: "" });
}
function parseSettings(file) {
  const bare = /^[^#'"\n]*: +\{\{secret:/m.exec(file.text);
  if (bare) {
    const place = `${file.path}:${lineAt(file.text, bare.index)}`;
    throw new InputError(`${place}: put quotes around {{secret:NAME}}, or YAML reads it as a mapping.`);
  }
  const parsed = parseYaml(file);
  parsed.value ??= {};
  checkFormat(parsed);
  if (isRecord(parsed.value)) dropEmptySections(parsed.value);
  const settings = validate(SettingsFile, parsed, { defaults: true });
  checkAddresses(settings, parsed);
  checkMeaning(settings, parsed);
  parseLogins(settings, file);
  return settings;
}
function dropEmptySections(value) {
  for (const [key, schema] of Object.entries(SettingsFile.properties)) {
    if (value[key] === null && "type" in schema && /object|array/.test(String(schema.type))) delete value[key];
  }
}
function parseLogins({ users }, file) {
  let typed;
  for (const [name, user] of Object.entries(users)) {
    user.login &&= user.login.map((_, index) => {
      typed ??= parseYaml(file, { numbersAsText: true });
      const parsed = partOf(typed, "users", name, "login", index);
      const step = parseShortStep(parsed);
      if (typeof step === "string" || !("switchUser" in step || "judged" in step)) return step;
      throw new InputError(`${placeOf(parsed)}: a login cannot switch users or ask a model. Remove this step.`);
    });
  }
}
function checkAddresses({ url, model: model2, matcher: matcher2, browser, reset, mailbox }, parsed) {
  const check = (address, route, scheme) => {
    if (address) checkAddress(`${placeOf(parsed, ...route)}: ${route.join(".")}`, address, scheme);
  };
  check(url, ["url"]);
  check(mailbox?.url, ["mailbox", "url"]);
  check(model2.baseUrl, ["model", "baseUrl"]);
  check(matcher2.baseUrl, ["matcher", "baseUrl"]);
  check(browser.remote, ["browser", "remote"], "ws");
  if (!reset?.url?.startsWith("/")) check(reset?.url, ["reset", "url"]);
  for (const [index, origin] of browser.allowedOrigins.entries()) check(origin, ["browser", "allowedOrigins", index]);
}
function checkMeaning({ url, serve, start, rules, users, browser }, parsed) {
  const refuse = (route, message) => {
    throw new InputError(`${placeOf(parsed, ...route)}: ${message}`);
  };
  if (serve && (url || start)) refuse(["serve"], '"serve" cannot go with "url" or "start". Keep one way to the app.');
  for (const [index, { id }] of rules.entries()) {
    if (rules.findIndex((rule) => rule.id === id) < index)
      refuse(["rules", index], `the rule id "${id}" is used twice.`);
  }
  for (const [name, { login, storageState }] of Object.entries(users)) {
    if (login && storageState)
      refuse(["users", name], `the user ${show(name)} has both "login" and "storageState". Keep one.`);
  }
  const { locale, timezone, clock } = browser;
  const formats = (key, found, example, format) => {
    try {
      if (found !== void 0) format();
    } catch {
      refuse(["browser", key], `browser.${key} is ${show(found)}, but must be like ${example}.`);
    }
  };
  formats("locale", locale, "de-DE", () => new Intl.Locale(locale ?? ""));
  formats("timezone", timezone, "Europe/Berlin", () => new Intl.DateTimeFormat("en", { timeZone: timezone }));
  formats("clock", clock, "2030-01-15T09:00", () => {
    browser.clock = localTime(clock ?? "");
  });
}
function localTime(text2) {
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?))?$/.exec(text2) ?? [];
  const local = `${day}T${time}`;
  if (!(/* @__PURE__ */ new Date(`${local}Z`)).toISOString().startsWith(local)) throw new RangeError(text2);
  return local;
}

export {
  targetKeys,
  withEnvironment,
  findSettingsFile,
  readSettingsFile,
  parseSettings
};
