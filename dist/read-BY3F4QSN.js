import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  formatOf,
  goldenPathsFor,
  holdsItems,
  jsonDocuments,
  parseGoldens,
  readGoldenFile,
  readGoldens,
  readGoldensBeside,
  specNameOf
} from "./chunk-HM3J2PQN.js";
import "./chunk-LNZLYRNA.js";
import "./chunk-BZJNAQAR.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import "./chunk-CX2UEOV5.js";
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
  formatOf,
  goldenPathsFor,
  holdsItems,
  jsonDocuments,
  parseGoldens,
  readGoldenFile,
  readGoldens,
  readGoldensBeside,
  specNameOf
};
