import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  columns,
  renderSummary
} from "./chunk-B2GOK2YZ.js";
import "./chunk-N5PY7A7Q.js";
import "./chunk-FAFONTS2.js";
import "./chunk-E6AZRTMP.js";
export {
  columns,
  renderSummary
};
