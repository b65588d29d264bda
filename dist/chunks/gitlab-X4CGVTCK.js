import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  inertJson
} from "./chunk-23MENXLT.js";
import {
  fullMessage,
  placeInHead,
  withFingerprints
} from "./chunk-X54JYK2P.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/report/gitlab.ts
var SEVERITY = { error: "critical", warning: "minor", notice: "info" };
function formatGitlab(report) {
  return inertJson(
    withFingerprints(report.findings).map(({ finding, fingerprint }) => {
      const { file, line } = placeInHead(finding);
      return {
        description: fullMessage(finding),
        check_name: finding.rule,
        fingerprint,
        severity: SEVERITY[finding.severity],
        location: { path: file, lines: { begin: line } }
      };
    })
  );
}
export {
  formatGitlab
};
