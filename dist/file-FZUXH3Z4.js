import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  findSettingsFile,
  parseSettings,
  readSettingsFile
} from "./chunk-MY3Q3THZ.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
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
  findSettingsFile,
  parseSettings,
  readSettingsFile
};
