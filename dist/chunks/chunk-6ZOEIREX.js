import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  $
} from "./chunk-PVYUPRZC.js";
import {
  MAX_GLOB_ALTERNATIVES
} from "./chunk-VNADRZLH.js";
import {
  remember
} from "./chunk-V62VZZNX.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";

// src/config/pattern.ts
var compiled = /* @__PURE__ */ new Map();
function matchesName(pattern, name) {
  if (pattern === name) return true;
  const options = { dot: true, nocomment: true, platform: "linux", braceExpandMax: MAX_GLOB_ALTERNATIVES };
  return pattern === "*" || remember(compiled, pattern, () => new $(pattern, options)).match(name);
}
function matchesObject(pattern, ref) {
  return matchesName(pattern, formatRef(ref));
}
function matchesMatrix(wanted, matrix) {
  return Object.entries(wanted).every(
    ([axis, value]) => Object.hasOwn(matrix, axis) && String(matrix[axis]) === String(value)
  );
}

export {
  matchesName,
  matchesObject,
  matchesMatrix
};
