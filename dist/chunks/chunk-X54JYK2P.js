import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  formatRef,
  refKey
} from "./chunk-6HSAKR7D.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  formatLocation
} from "./chunk-BYAKE7AR.js";
import {
  plural
} from "./chunk-NZJVUTMA.js";

// src/report/overview.ts
var SEVERITIES = ["error", "warning", "notice"];
var FALLBACK_FILE = ".prunecheck.yaml";
function findingsOf({ findings }, severity) {
  return findings.filter((finding) => finding.severity === severity);
}
function countFindings(report) {
  const counts = SEVERITIES.map((severity) => [findingsOf(report, severity).length, severity]);
  const present = counts.filter(([count]) => count > 0).map(([count, severity]) => plural(count, severity));
  return present.join(", ") || "no findings";
}
function countRendered({ variants }, scope = plural(variants.length, "variant")) {
  const total = (field) => variants.reduce((sum, { coverage }) => sum + coverage[field], 0);
  return `Rendered ${total("rendered")} of ${plural(total("units"), "unit")} in ${scope}`;
}
function countObjects(removals) {
  return new Set(removals.map(({ object }) => refKey(object))).size;
}
function titleOf({ rule, object }) {
  return object ? `${rule}: ${formatRef(object)}` : rule;
}
function placeInHead({ location }) {
  return { file: location?.file ?? FALLBACK_FILE, line: location && location.side !== "base" ? location.line : 1 };
}
function fullMessage({ message, variants, from, location }) {
  return [
    message,
    variants.length > 0 && `variants: ${variants.join(", ")}`,
    from !== void 0 && `when upgrading from: ${from}`,
    location?.side === "base" && `in the base: ${formatLocation(location)}`
  ].filter(Boolean).join("\n");
}
function withFingerprints(findings) {
  const seen = /* @__PURE__ */ new Map();
  return findings.map((finding) => {
    const subject = digest(finding.rule, finding.object && refKey(finding.object));
    const earlier = seen.get(subject) ?? 0;
    seen.set(subject, earlier + 1);
    return { finding, fingerprint: digest(subject, earlier) };
  });
}
function shorten(text, longest) {
  if (text.length <= longest) return text;
  const gap = " [\u2026] ";
  const kept = Math.floor((longest - gap.length) / 2);
  const start = text.slice(0, kept).replace(new RegExp("\\p{Surrogate}$", "u"), "");
  return start + gap + text.slice(-kept).replace(new RegExp("^\\p{Surrogate}", "u"), "");
}
function encodePath(file) {
  const steps = file.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD").split("/");
  return steps.map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}

export {
  SEVERITIES,
  findingsOf,
  countFindings,
  countRendered,
  countObjects,
  titleOf,
  placeInHead,
  fullMessage,
  withFingerprints,
  shorten,
  encodePath
};
