import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  dayOf,
  flips,
  mainLine,
  marked,
  staleInWords,
  trendCsv,
  trendTable,
  trendText
} from "./chunk-3VKFTVUD.js";
import "./chunk-B2GOK2YZ.js";
import "./chunk-N5PY7A7Q.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-FAFONTS2.js";
import "./chunk-E6AZRTMP.js";
export {
  dayOf,
  flips,
  mainLine,
  marked,
  staleInWords,
  trendCsv,
  trendTable,
  trendText
};
