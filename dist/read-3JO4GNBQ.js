import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  readResults,
  runsOf
} from "./chunk-UWA7TU65.js";
import "./chunk-KSGC2BZU.js";
import "./chunk-BZJNAQAR.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import "./chunk-CX2UEOV5.js";
import "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";
export {
  readResults,
  runsOf
};
