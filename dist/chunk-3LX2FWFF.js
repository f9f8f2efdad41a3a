import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);

// src/domain/check.ts
var ITEM_CLASSES = ["functionality", "constraint", "interaction", "content"];

export {
  ITEM_CLASSES
};
