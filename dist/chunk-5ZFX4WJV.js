import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  parseYaml
} from "./chunk-WOTEFCUH.js";
import {
  checkFormat,
  isRecord,
  placeOf,
  show,
  validate
} from "./chunk-3YJGMMFT.js";
import {
  exists,
  lineAt,
  readText
} from "./chunk-76V5AKBP.js";
import {
  InputError
} from "./chunk-4ULHO2QU.js";

// src/config/file.ts
import { resolve } from "node:path";

// schemas/settings.schema.json
var settings_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "Specgate settings",
  description: "specgate.yml. A flag or input comes first, then the environment, then this file, then the default.",
  type: "object",
  additionalProperties: false,
  properties: {
    format: {
      description: "The version of this file's format.",
      type: "integer",
      const: 1
    },
    specs: {
      description: "The spec files: a glob or a list of them. A WebTestBench JSONL file holds one spec and golden a line.",
      type: ["string", "array"],
      minLength: 1,
      minItems: 1,
      items: {
        type: "string",
        minLength: 1
      },
      default: "specs/**/*.md"
    },
    suite: {
      description: "A name that keeps this project's comment and history apart from others in the same repository.",
      type: "string",
      pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$",
      examples: ["web-admin"]
    },
    url: {
      description: "The address of the app. `SPECGATE_URL` overrides it.",
      type: "string",
      pattern: "^https?://\\S+$",
      examples: ["http://127.0.0.1:3000"]
    },
    serve: {
      description: "A folder of static files to serve and test. Unknown pages get its `index.html`.",
      type: "string",
      minLength: 1
    },
    start: {
      description: "A shell command that starts the app at `url`. It is stopped when the run ends.",
      type: "string",
      minLength: 1
    },
    startSeconds: {
      description: "How long the app has to answer after `start`, and a `reset` to finish.",
      type: "number",
      exclusiveMinimum: 0,
      maximum: 86400,
      default: 120
    },
    headers: {
      description: "Headers sent to the app's origin only, such as a preview's bypass token. A value may hold `{{secret:NAME}}`.",
      type: "object",
      propertyNames: {
        pattern: "^[A-Za-z0-9!#$%&'*+.^_`|~-]+$"
      },
      additionalProperties: {
        type: "string"
      },
      default: {}
    },
    secrets: {
      description: "Names of environment variables. The tester types them as `{{secret:NAME}}`, and their values reach no prompt and no output.",
      type: "array",
      items: {
        type: "string",
        pattern: "^[A-Za-z_][A-Za-z0-9_]*$",
        examples: ["ADMIN_PASSWORD"]
      },
      default: []
    },
    production: {
      description: "Allow a production deployment. The tester writes data, so the Action refuses one by default.",
      type: "boolean",
      default: false
    },
    reset: {
      description: "How to return the app to its seed data: before the first check, and around those that cannot share it.",
      type: "object",
      additionalProperties: false,
      minProperties: 1,
      maxProperties: 1,
      properties: {
        command: {
          description: "A shell command. `SPECGATE_URL` holds the app's address.",
          type: "string",
          minLength: 1
        },
        url: {
          description: "An address, or a path on the app, that gets a POST.",
          type: "string",
          pattern: "^(https?://\\S+|/\\S*)$",
          examples: ["/api/reset"]
        }
      }
    },
    users: {
      description: "Named users, each logged in once for the whole run.",
      type: "object",
      default: {},
      additionalProperties: {
        description: "One user.",
        type: "object",
        additionalProperties: false,
        properties: {
          about: {
            description: 'Who this is, for the model: "an administrator".',
            type: "string",
            minLength: 1
          },
          login: {
            description: "The steps that log in, with controls by their visible names.",
            type: "array",
            minItems: 1,
            items: {
              description: "One step: `goto: PATH`, `fill: FIELD` with `value: TEXT`, `click: NAME` or `see: TEXT`.",
              type: "object",
              additionalProperties: false,
              minProperties: 1,
              properties: {
                goto: {
                  description: "A path to open.",
                  type: "string",
                  minLength: 1
                },
                fill: {
                  description: "The visible name of a field.",
                  type: "string",
                  minLength: 1
                },
                value: {
                  description: "What to type. Write a password as `{{secret:NAME}}`.",
                  type: "string"
                },
                click: {
                  description: "The visible name of a control.",
                  type: "string",
                  minLength: 1
                },
                see: {
                  description: "Text that shows that the login worked.",
                  type: "string",
                  minLength: 1
                }
              },
              dependencies: {
                fill: {
                  required: ["value"],
                  maxProperties: 2
                },
                value: ["fill"],
                goto: {
                  maxProperties: 1
                },
                click: {
                  maxProperties: 1
                },
                see: {
                  maxProperties: 1
                }
              }
            }
          },
          storageState: {
            description: "A Playwright storage state file in the project, in place of `login`.",
            type: "string",
            minLength: 1
          }
        }
      }
    },
    rules: {
      description: "The team's own rules, added to the catalogue of things that apps should do though no spec says so.",
      type: "array",
      items: {
        description: "One rule.",
        type: "object",
        additionalProperties: false,
        required: ["id", "text"],
        properties: {
          id: {
            description: "Names it in reports.",
            type: "string",
            pattern: "^[A-Za-z0-9][A-Za-z0-9._-]*$",
            examples: ["refund-limit"]
          },
          class: {
            description: "The class of its checks.",
            type: "string",
            enum: ["functionality", "constraint", "interaction", "content"],
            default: "constraint"
          },
          text: {
            description: "The rule, in a sentence.",
            type: "string",
            minLength: 1
          }
        }
      },
      default: []
    },
    disabledRules: {
      description: "Ids of catalogue rules to switch off.",
      type: "array",
      items: {
        type: "string",
        minLength: 1
      },
      default: []
    },
    knowledge: {
      description: "Text files of domain rules and past defects, one a line, that the checklist draws on.",
      type: ["string", "array"],
      minLength: 1,
      items: {
        type: "string",
        minLength: 1
      },
      default: []
    },
    model: {
      description: "The tester's model. The key comes from `OPENAI_API_KEY`, never from this file.",
      type: "object",
      additionalProperties: false,
      default: {},
      properties: {
        name: {
          description: "The model's name, or `none` to use no model. `SPECGATE_MODEL` overrides it.",
          default: "gpt-5.4-mini",
          type: "string",
          minLength: 1
        },
        baseUrl: {
          description: "An OpenAI-compatible server, which then needs no key. `OPENAI_BASE_URL` overrides it.",
          type: "string",
          pattern: "^https?://\\S+$",
          examples: ["http://127.0.0.1:8080/v1"]
        },
        timeoutSeconds: {
          description: "How long one reply is waited for.",
          type: "number",
          exclusiveMinimum: 0,
          maximum: 86400,
          default: 180
        },
        temperature: {
          description: "Sent only when set, since some models refuse it.",
          type: "number",
          minimum: 0,
          maximum: 2
        },
        replyFormat: {
          description: "How JSON is asked for. `auto` starts with the strictest mode, and steps down when the server refuses it.",
          type: "string",
          enum: ["auto", "json_schema", "json_object", "text"],
          default: "auto"
        },
        params: {
          description: "Added to the body of every request.",
          type: "object"
        },
        prices: {
          description: "Prices for a million tokens, to show what a run cost.",
          type: "object",
          additionalProperties: false,
          required: ["prompt", "completion"],
          properties: {
            prompt: {
              description: "Prompt tokens.",
              type: "number",
              minimum: 0
            },
            cached: {
              description: "Cached prompt tokens. Default: as `prompt`.",
              type: "number",
              minimum: 0
            },
            completion: {
              description: "Completion tokens.",
              type: "number",
              minimum: 0
            }
          }
        }
      }
    },
    matcher: {
      description: "A model of its own for matching checks to golden items. What is not set here is as under `model`.",
      type: "object",
      additionalProperties: false,
      default: {},
      properties: {
        name: {
          description: "The matcher's model. `SPECGATE_MATCHER_MODEL` overrides it.",
          type: "string",
          minLength: 1
        },
        baseUrl: {
          description: "The matcher's server. Its key is `SPECGATE_MATCHER_API_KEY`: the tester's key is never sent there.",
          type: "string",
          pattern: "^https?://\\S+$",
          examples: ["http://127.0.0.1:8080/v1"]
        },
        timeoutSeconds: {
          description: "How long one reply is waited for.",
          type: "number",
          exclusiveMinimum: 0,
          maximum: 86400
        },
        temperature: {
          description: "Sent only when set, since some models refuse it.",
          type: "number",
          minimum: 0,
          maximum: 2
        },
        replyFormat: {
          description: "How JSON is asked for. `auto` starts with the strictest mode, and steps down when the server refuses it.",
          type: "string",
          enum: ["auto", "json_schema", "json_object", "text"]
        },
        params: {
          description: "Added to the body of every request.",
          type: "object"
        },
        prices: {
          description: "Prices for a million tokens, to show what a run cost.",
          type: "object",
          additionalProperties: false,
          required: ["prompt", "completion"],
          properties: {
            prompt: {
              description: "Prompt tokens.",
              type: "number",
              minimum: 0
            },
            cached: {
              description: "Cached prompt tokens. Default: as `prompt`.",
              type: "number",
              minimum: 0
            },
            completion: {
              description: "Completion tokens.",
              type: "number",
              minimum: 0
            }
          }
        }
      }
    },
    budget: {
      description: "Caps on one run. At a cap the run ends as incomplete and keeps what is done; the next run resumes from there.",
      type: "object",
      additionalProperties: false,
      default: {},
      properties: {
        tokens: {
          description: "Prompt and completion tokens together.",
          type: "integer",
          minimum: 1
        },
        minutes: {
          description: "Wall time.",
          type: "number",
          exclusiveMinimum: 0,
          maximum: 10080
        }
      }
    },
    tester: {
      description: "How checks are written and run.",
      type: "object",
      additionalProperties: false,
      default: {},
      properties: {
        concurrency: {
          description: "Checks that run at once.",
          type: "integer",
          minimum: 1,
          maximum: 64,
          default: 4
        },
        maxChecks: {
          description: "The most checks that are written for one spec.",
          type: "integer",
          minimum: 1,
          maximum: 500,
          default: 45
        },
        maxSteps: {
          description: "The most steps in one check.",
          type: "integer",
          minimum: 1,
          maximum: 500,
          default: 40
        },
        maxCheckTokens: {
          description: "The most tokens for one check.",
          type: "integer",
          minimum: 1,
          default: 4e4
        },
        lean: {
          description: "`precision` gives fewer false alarms, and `recall` fewer misses.",
          type: "string",
          enum: ["precision", "balanced", "recall"],
          default: "balanced"
        },
        vision: {
          description: "The model may ask for a screenshot.",
          type: "boolean",
          default: false
        },
        heal: {
          description: "Let the model find a moved or renamed control again. `false` is the strict mode.",
          type: "boolean",
          default: true
        },
        probes: {
          description: "Run the checks that need no model, such as past dates and blank input.",
          type: "boolean",
          default: true
        }
      }
    },
    browser: {
      description: "The browser.",
      type: "object",
      additionalProperties: false,
      default: {},
      properties: {
        executable: {
          description: "The path of Chrome or Chromium. `SPECGATE_BROWSER` overrides it. Default: found on the machine.",
          type: "string",
          minLength: 1
        },
        remote: {
          description: "A Playwright server to use in place of a local browser. `SPECGATE_BROWSER_URL` overrides it.",
          type: "string",
          pattern: "^wss?://\\S+$",
          examples: ["ws://127.0.0.1:3001/"]
        },
        headed: {
          description: "Show the browser's window.",
          type: "boolean",
          default: false
        },
        viewport: {
          description: "The size of the page.",
          type: "object",
          additionalProperties: false,
          default: {},
          properties: {
            width: {
              description: "In pixels.",
              type: "integer",
              minimum: 200,
              maximum: 8e3,
              default: 1280
            },
            height: {
              description: "In pixels.",
              type: "integer",
              minimum: 200,
              maximum: 8e3,
              default: 800
            }
          }
        },
        locale: {
          description: "Such as `de-DE`.",
          type: "string",
          minLength: 1
        },
        timezone: {
          description: "Such as `Europe/Berlin`.",
          type: "string",
          minLength: 1
        },
        clock: {
          description: "The local time at which the page's clock starts, such as `2030-01-15T09:00`.",
          type: "string",
          examples: ["2030-01-15T09:00"]
        },
        seed: {
          description: "Seeds `Math.random` in the page.",
          type: "integer"
        },
        allowedOrigins: {
          description: "Origins beside the app's that the browser may go to, such as a login service.",
          type: "array",
          items: {
            type: "string",
            pattern: "^https?://[^/\\s?#]+/?$",
            examples: ["https://login.example.com"]
          },
          default: []
        },
        blockOutside: {
          description: "Block every request outside the allowed origins, not only navigations.",
          type: "boolean",
          default: false
        },
        timeoutSeconds: {
          description: "How long a step, or a page that does not answer, is waited for.",
          type: "number",
          exclusiveMinimum: 0,
          maximum: 3600,
          default: 30
        }
      }
    },
    gate: {
      description: "What fails the run. Where these differ from the baseline's, the stricter apply.",
      type: "object",
      additionalProperties: false,
      default: {},
      properties: {
        informational: {
          description: "Report the reasons, but pass.",
          type: "boolean",
          default: false
        },
        strict: {
          description: "Fail when an item got worse though its count did not.",
          type: "boolean",
          default: false
        },
        tolerance: {
          description: "By how many golden items each count may worsen.",
          type: "object",
          additionalProperties: false,
          default: {},
          properties: {
            fn: {
              description: "Missed defects.",
              type: "integer",
              minimum: 0,
              default: 0
            },
            fp: {
              description: "False alarms.",
              type: "integer",
              minimum: 0,
              default: 0
            },
            covered: {
              description: "Covered items.",
              type: "integer",
              minimum: 0,
              default: 0
            }
          }
        },
        floors: {
          description: "Lowest figures, with or without a baseline.",
          type: "object",
          additionalProperties: false,
          default: {},
          properties: {
            coverage: {
              description: "The lowest Coverage that passes, from 0 to 1.",
              type: "number",
              minimum: 0,
              maximum: 1
            },
            precision: {
              description: "The lowest Precision that passes, from 0 to 1.",
              type: "number",
              minimum: 0,
              maximum: 1
            },
            recall: {
              description: "The lowest Recall that passes, from 0 to 1.",
              type: "number",
              minimum: 0,
              maximum: 1
            },
            f1: {
              description: "The lowest F1 that passes, from 0 to 1.",
              type: "number",
              minimum: 0,
              maximum: 1
            }
          }
        },
        caps: {
          description: "Highest counts, with or without a baseline.",
          type: "object",
          additionalProperties: false,
          default: {},
          properties: {
            fp: {
              description: "False alarms.",
              type: "integer",
              minimum: 0
            },
            fn: {
              description: "Missed defects.",
              type: "integer",
              minimum: 0
            },
            unmatchedFails: {
              description: "Fails that match no golden item.",
              type: "integer",
              minimum: 0
            },
            blocked: {
              description: "Blocked items.",
              type: "integer",
              minimum: 0
            }
          }
        }
      }
    },
    github: {
      description: "The Action.",
      type: "object",
      additionalProperties: false,
      default: {},
      properties: {
        comment: {
          description: "Keep one comment on the pull request.",
          type: "boolean",
          default: true
        },
        status: {
          description: "Set the commit status `specgate`, or `specgate/SUITE`, which a branch rule can require.",
          type: "boolean",
          default: true
        },
        history: {
          description: "Read baselines from the history branch, and record runs on it.",
          type: "boolean",
          default: true
        },
        baseBranches: {
          description: "The branches whose runs become baselines. When empty, the repository's default branch.",
          type: "array",
          items: { type: "string", minLength: 1 },
          default: []
        },
        historyBranch: {
          description: "The branch that holds baselines and the trend.",
          type: "string",
          minLength: 1,
          default: "specgate-history"
        },
        preview: {
          description: "How to find the commit's preview when no `url`, `serve` or `start` is given.",
          type: "object",
          additionalProperties: false,
          default: {},
          properties: {
            environment: {
              description: "The deployment environment, site or project to test, when a commit has several.",
              type: "string",
              minLength: 1
            },
            urlTemplate: {
              description: "The preview's address, with `{sha}`, `{short-sha}`, `{pr}` or `{branch}` in it.",
              type: "string",
              minLength: 1
            },
            timeoutMinutes: {
              description: "How long the preview's build is waited for.",
              type: "number",
              exclusiveMinimum: 0,
              maximum: 360,
              default: 10
            }
          }
        }
      }
    }
  }
};

// src/config/overrides.ts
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
  if (all.suite && !new RegExp(settings_schema_default.properties.suite.pattern).test(all.suite)) {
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

// src/config/file.ts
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
  const settings = validate(settings_schema_default, parsed, { defaults: true });
  checkAddresses(settings, parsed);
  checkMeaning(settings, parsed);
  return settings;
}
function dropEmptySections(value) {
  for (const [key, { type }] of Object.entries(settings_schema_default.properties)) {
    if (value[key] === null && /object|array/.test(String(type))) delete value[key];
  }
}
function checkAddresses({ url, model, matcher, browser, reset }, parsed) {
  const check = (address, route, scheme) => {
    if (address) checkAddress(`${placeOf(parsed, ...route)}: ${route.join(".")}`, address, scheme);
  };
  check(url, ["url"]);
  check(model.baseUrl, ["model", "baseUrl"]);
  check(matcher.baseUrl, ["matcher", "baseUrl"]);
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
function localTime(text) {
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?))?$/.exec(text) ?? [];
  const local = `${day}T${time}`;
  if (!(/* @__PURE__ */ new Date(`${local}Z`)).toISOString().startsWith(local)) throw new RangeError(text);
  return local;
}

export {
  withEnvironment,
  findSettingsFile,
  readSettingsFile,
  parseSettings
};
