import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  findGoldens,
  findSpecs,
  loadSuite,
  selectSpecs,
  specFiles,
  strayGoldens
} from "./chunk-ZQHJ2XUB.js";
import "./chunk-D4PNQ65T.js";
import "./chunk-WOTEFCUH.js";
import "./chunk-AAO4LJU2.js";
import "./chunk-3LX2FWFF.js";
import "./chunk-UNAL4V4B.js";
import "./chunk-GIVWSLZQ.js";
import "./chunk-VHGNC3Q5.js";
import "./chunk-PJFPNSFF.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  findGoldens,
  findSpecs,
  loadSuite,
  selectSpecs,
  specFiles,
  strayGoldens
};
