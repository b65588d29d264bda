import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  RULES
} from "./chunk-7AKPU2Q5.js";
import "./chunk-W6IPGL2K.js";
import "./chunk-2C4HDZFO.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-YM3NFQEI.js";
import "./chunk-6ZOEIREX.js";
import "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-CHK3TH64.js";
import "./chunk-FTY53APB.js";
import "./chunk-NP63Z55J.js";
import "./chunk-VNADRZLH.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import {
  inertJson
} from "./chunk-23MENXLT.js";
import "./chunk-V62VZZNX.js";
import {
  encodePath,
  fullMessage,
  placeInHead,
  withFingerprints
} from "./chunk-X54JYK2P.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/report/sarif.ts
var LEVEL = { error: "error", warning: "warning", notice: "note" };
function formatSarif(report) {
  const rules = RULES.map(({ id, severity, summary, explanation }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: explanation },
    defaultConfiguration: { level: LEVEL[severity] }
  }));
  const notifications = report.notes.map((note) => ({ level: "note", message: plainMessage(note) }));
  const run = {
    tool: { driver: { name: "prunecheck", rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    results: withFingerprints([...report.findings, ...report.ignored]).map(resultOf)
  };
  return inertJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}
function resultOf({ finding, fingerprint }) {
  const { file, line } = placeInHead(finding);
  const uri = encodePath(file);
  const location = {
    physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: line } },
    logicalLocations: finding.object && [{ fullyQualifiedName: formatRef(finding.object), kind: "resource" }]
  };
  return {
    ruleId: finding.rule,
    level: LEVEL[finding.severity],
    message: plainMessage(fullMessage(finding)),
    locations: [location],
    // GitHub reads only the second key, and would fill it from the line's text.
    partialFingerprints: { "prunecheck/v1": fingerprint, primaryLocationLineHash: fingerprint },
    suppressions: "reason" in finding ? [{ kind: "external", justification: finding.reason }] : void 0,
    properties: { variants: finding.variants }
  };
}
function plainMessage(text) {
  return { text: text.replace(/\]\(/g, "] (").replace(/\{\d+\}/g, "{$&}") };
}
export {
  formatSarif
};
