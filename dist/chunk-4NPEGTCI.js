import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  dictionary,
  integer,
  list,
  mapping,
  nonEmpty,
  number,
  section,
  toggle
} from "./chunk-GZJ2CAUW.js";
import {
  KEYWORDS
} from "./chunk-J2KYZLYB.js";
import {
  String,
  Unsafe,
  optional,
  text
} from "./chunk-JUNYBI5A.js";

// src/schema/settings/browser.ts
var browserKeys = {
  headers: dictionary(
    "Headers sent to the app's origin only, such as a preview's bypass token. A value may hold `{{secret:NAME}}`.",
    String(),
    { propertyNames: { pattern: "^[A-Za-z0-9!#$%&'*+.^_`|~-]+$" }, default: {} }
  ),
  browser: section("The browser.", {
    executable: optional(
      nonEmpty("The path of Chrome or Chromium. `SPECGATE_BROWSER` overrides it. Default: found on the machine.")
    ),
    remote: optional(
      text("A Playwright server to use in place of a local browser. `SPECGATE_BROWSER_URL` overrides it.", {
        pattern: "^wss?://\\S+$",
        examples: ["ws://127.0.0.1:3001/"]
      })
    ),
    headed: toggle("Show the browser's window.", false),
    viewport: section("The size of the page.", {
      width: integer("In pixels.", { minimum: 200, maximum: 8e3, default: 1280 }),
      height: integer("In pixels.", { minimum: 200, maximum: 8e3, default: 800 })
    }),
    locale: optional(nonEmpty("Such as `de-DE`.")),
    timezone: optional(nonEmpty("Such as `Europe/Berlin`.")),
    clock: optional(
      text("The local time at which the page's clock starts, such as `2030-01-15T09:00`.", {
        examples: ["2030-01-15T09:00"]
      })
    ),
    seed: optional(integer("Seeds `Math.random` in the page.")),
    allowedOrigins: list(
      "Origins beside the app's that the browser may go to, such as a login service.",
      String({ pattern: "^https?://[^/\\s?#]+/?$", examples: ["https://login.example.com"] }),
      { default: [] }
    ),
    blockOutside: toggle("Block every request outside the allowed origins, not only navigations.", false),
    timeoutSeconds: number("How long a step, or a page that does not answer, is waited for.", {
      exclusiveMinimum: 0,
      maximum: 3600,
      default: 30
    }),
    expectSeconds: number("How long an expectation is retried, and a control is looked for, before the check fails.", {
      minimum: 0,
      maximum: 3600,
      default: 5
    }),
    ignoreHTTPSErrors: toggle("Accept any certificate, such as a self-signed one.", false)
  })
};

// src/schema/settings/users.ts
var loginStep = Unsafe({
  description: "A step as in a checks file, such as `click: Sign in`. Write a password as `{{secret:NAME}}`.",
  type: ["object", "string"],
  propertyNames: { examples: [...KEYWORDS.keys()] }
});
var user = mapping("One user.", {
  about: optional(nonEmpty('Who this is, for the model: "an administrator".')),
  login: optional(list("The steps that log in, with controls by their visible names.", loginStep, { minItems: 1 })),
  storageState: optional(nonEmpty("A Playwright storage state file in the project, in place of `login`."))
});
var mailbox = mapping("A Mailpit server that gets the email of the app, for the steps that read it.", {
  url: nonEmpty("The address of Mailpit's web interface.", {
    pattern: "^https?://[^\\s@]+$",
    examples: ["http://127.0.0.1:8025"]
  }),
  login: optional(nonEmpty("`NAME:PASSWORD`, if it asks for them. Write it as `{{secret:NAME}}`.")),
  timeoutSeconds: number("How long to wait for an email.", { minimum: 0, maximum: 600, default: 30 })
});
var userKeys = {
  mailbox: optional(mailbox),
  users: dictionary("Named users, each logged in once for the whole run.", user, { default: {} })
};

export {
  browserKeys,
  userKeys
};
