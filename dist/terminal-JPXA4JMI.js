import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  columns,
  renderSummary
} from "./chunk-Y2BCCCMY.js";
import "./chunk-GCIXLEA5.js";
import "./chunk-RZEMBORG.js";
import "./chunk-MMEK2RTY.js";
import "./chunk-P6G72H5K.js";
import "./chunk-NXFSFSIW.js";
import "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-CX2UEOV5.js";
import "./chunk-JUNYBI5A.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";
export {
  columns,
  renderSummary
};
