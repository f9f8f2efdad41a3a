import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  commitFiles,
  readFileAt
} from "./chunk-ENXQELVN.js";
import "./chunk-I67FNY5Y.js";
import "./chunk-QNFFCYJQ.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  commitFiles,
  readFileAt
};
