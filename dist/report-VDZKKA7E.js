import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  parseReport,
  readReport
} from "./chunk-3PHQ236X.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  parseReport,
  readReport
};
