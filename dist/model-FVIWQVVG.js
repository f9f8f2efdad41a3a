import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  createModel
} from "./chunk-I42SGGNA.js";
import "./chunk-QNFFCYJQ.js";
import "./chunk-3L3KJ7P2.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  createModel
};
