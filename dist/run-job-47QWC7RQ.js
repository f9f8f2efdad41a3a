import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  runJob
} from "./chunk-FYWPJN24.js";
import "./chunk-XHLAF4P2.js";
import "./chunk-QICSJMM5.js";
import "./chunk-N5PY7A7Q.js";
import "./chunk-BD4J5QT5.js";
import "./chunk-6JXRZE7Z.js";
import "./chunk-76V5AKBP.js";
import "./chunk-FAFONTS2.js";
import "./chunk-4ULHO2QU.js";
import "./chunk-E6AZRTMP.js";
export {
  runJob
};
