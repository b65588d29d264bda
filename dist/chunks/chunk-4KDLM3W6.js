import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_compare,
  require_valid
} from "./chunk-LQTKS7VB.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/expressions/version.ts
var import_compare = __toESM(require_compare(), 1);
var import_valid = __toESM(require_valid(), 1);
var isVersion = (text) => /^\d\S*$/.test(text) && (0, import_valid.default)(text) !== null;
var compareVersions = (a, b) => (0, import_compare.default)(a, b);

export {
  isVersion,
  compareVersions
};
