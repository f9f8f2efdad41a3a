import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  connect,
  explain,
  isDenied,
  rateLimitWait,
  statusOf,
  unlessAbsent
} from "./chunk-I67FNY5Y.js";
import "./chunk-QNFFCYJQ.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  connect,
  explain,
  isDenied,
  rateLimitWait,
  statusOf,
  unlessAbsent
};
