import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  browserKeys,
  userKeys
} from "./chunk-4NPEGTCI.js";
import {
  Boolean,
  Enum,
  Partial,
  Pick,
  _Object_,
  optional,
  text
} from "./chunk-JUNYBI5A.js";

// src/schema/conditions.ts
var BROWSER_CONDITIONS = [
  "viewport",
  "locale",
  "timezone",
  "clock",
  "seed",
  "allowedOrigins",
  "blockOutside",
  "timeoutSeconds",
  "expectSeconds"
];
var Conditions = _Object_(
  {
    start: optional(text("The spec's start page.")),
    user: optional(text("The spec's user.")),
    users: userKeys.users,
    heal: Boolean(),
    ...Partial(Pick(browserKeys.browser, Enum(BROWSER_CONDITIONS))).properties
  },
  { description: "What a spec's checks ran under. A later run replays them under the same." }
);

export {
  BROWSER_CONDITIONS,
  Conditions
};
