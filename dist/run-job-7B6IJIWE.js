import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  runJob
} from "./chunk-YYKYSI72.js";
import "./chunk-RQXUU26H.js";
import "./chunk-A7KPSXCW.js";
import "./chunk-GCIXLEA5.js";
import "./chunk-RZEMBORG.js";
import "./chunk-MMEK2RTY.js";
import "./chunk-DFDGRHK3.js";
import "./chunk-VNM6BUA6.js";
import "./chunk-P6G72H5K.js";
import "./chunk-NXFSFSIW.js";
import "./chunk-KV2YGACI.js";
import "./chunk-72U4XU72.js";
import "./chunk-AH7INSLT.js";
import "./chunk-RIB3AUNW.js";
import "./chunk-JFSYEMTD.js";
import "./chunk-TFM6UGZY.js";
import "./chunk-PVMDBRX2.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-QAKS6J73.js";
import "./chunk-GZJ2CAUW.js";
import "./chunk-6IFKZZY7.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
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
  runJob
};
