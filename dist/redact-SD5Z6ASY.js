import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  redacted
} from "./chunk-BD4J5QT5.js";
import "./chunk-E6AZRTMP.js";
export {
  redacted
};
