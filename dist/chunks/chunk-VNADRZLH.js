import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/config/limits.ts
var MAX_CONFIG_BYTES = 1024 * 1024;
var MAX_COMBINATIONS = 1e4;
var MAX_VARIANTS = 1e3;
var MAX_ALIAS_COUNT = 1e3;
var MAX_GLOB_ALTERNATIVES = 1e3;
var PARALLEL_READS = 128;

export {
  MAX_CONFIG_BYTES,
  MAX_COMBINATIONS,
  MAX_VARIANTS,
  MAX_ALIAS_COUNT,
  MAX_GLOB_ALTERNATIVES,
  PARALLEL_READS
};
