import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/report/report.ts
var REPORT_VERSION = 1;
function fails({ findings }, failOn) {
  return failOn !== "never" && findings.some(({ severity }) => severity === "error" || severity === failOn);
}

export {
  REPORT_VERSION,
  fails
};
