import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/support/limits.ts
var MIB = 1024 * 1024;
var PROCESS_TIMEOUT_MS = 10 * 6e4;
var MAX_OUTPUT_BYTES = 128 * MIB;
var MAX_ERROR_OUTPUT_BYTES = MIB / 4;
var MEMORY_POLL_MS = 200;
var MAX_SILENCE_MS = 2e4;
var MAX_REDIRECTS = 10;
var MAX_ATTEMPTS = 3;
var FIRST_RETRY_MS = 200;
var MAX_RETRY_AFTER_MS = 12e4;
function formatBytes(bytes) {
  return bytes < MIB ? `${bytes} bytes` : `${Math.round(bytes / MIB)} MiB`;
}

export {
  MIB,
  PROCESS_TIMEOUT_MS,
  MAX_OUTPUT_BYTES,
  MAX_ERROR_OUTPUT_BYTES,
  MEMORY_POLL_MS,
  MAX_SILENCE_MS,
  MAX_REDIRECTS,
  MAX_ATTEMPTS,
  FIRST_RETRY_MS,
  MAX_RETRY_AFTER_MS,
  formatBytes
};
