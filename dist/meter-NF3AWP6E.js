import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  Meter,
  addSpend
} from "./chunk-6JXRZE7Z.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  Meter,
  addSpend
};
