import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  loadSettings
} from "./chunk-WIQOFPL5.js";
import "./chunk-CQ3RV4DQ.js";
import "./chunk-3L3KJ7P2.js";
import "./chunk-5ZFX4WJV.js";
import "./chunk-WOTEFCUH.js";
import "./chunk-3YJGMMFT.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  loadSettings
};
