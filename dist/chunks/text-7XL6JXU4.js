import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  describeEdits
} from "./chunk-VOI27P2X.js";
import {
  blockedRemoval,
  lines
} from "./chunk-W6IPGL2K.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-YM3NFQEI.js";
import "./chunk-74OFKGUP.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/fix/text.ts
var on = (variants) => variants.length > 0 ? ` (on ${variants.join(", ")})` : "";
var indented = (parts) => parts.map((part) => `  ${part.replaceAll("\n", "\n    ")}`);
function fixText({ hooks, manual, findings }, { dryRun = false }) {
  const others = findings.filter(({ rule, severity }) => rule !== blockedRemoval.id && severity !== "notice");
  const paragraphs = [
    ...hooks.map((hook) => hookText(hook, dryRun ? "Would write" : "Wrote")),
    ...manual.map(manualText),
    ...hooks.length + manual.length === 0 ? ["prunecheck check reports no blocked removal, so there is nothing to write."] : [],
    ...others.length > 0 ? [lines("prunecheck check also reports:", indented(others.map(headline)))] : []
  ];
  return inert(`${paragraphs.join("\n\n")}
`);
}
function hookText({ file, changes, notes }, verb) {
  return lines(
    `${verb} ${file}, which passed the rehearsal:`,
    indented(
      changes.map(({ object, edits, variants }) => `${formatRef(object)}: ${describeEdits(edits)}${on(variants)}`)
    ),
    indented(notes.map((note) => `note: ${note}`))
  );
}
function manualText({ object, variants, reason, steps, alternatives }) {
  return lines(
    `No hook for the removal of ${formatRef(object)}${on(variants)}:`,
    indented([`why: ${reason}`]),
    indented(steps.map((step, index) => `${index + 1}. ${step}`)),
    indented(alternatives.map((alternative) => `or: ${alternative}`))
  );
}
function headline({ severity, message, rule, variants }) {
  return `${severity}: ${message.split("\n")[0] ?? ""}${on(variants)} [${rule}]`;
}
export {
  fixText
};
