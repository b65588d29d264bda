import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  digest
} from "./chunk-E7VT4ZCL.js";

// src/kube/placeholder.ts
var PREFIX = "prunecheck-unknown-";
var PLACEHOLDERS = new RegExp(`${PREFIX}[0-9a-f]{8}`, "gi");
function placeholder(origin) {
  return PREFIX + digest(origin).slice(0, 8);
}
function holdsUnknown(value) {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text !== void 0 && (text.toLowerCase().includes(PREFIX) || text.includes("ENC[AES256_GCM,"));
}

export {
  PLACEHOLDERS,
  placeholder,
  holdsUnknown
};
