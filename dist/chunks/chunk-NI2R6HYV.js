import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ANNOTATION_CHARACTERS
} from "./chunk-RJFSRKVA.js";
import {
  SEVERITIES,
  findingsOf,
  fullMessage,
  shorten,
  titleOf
} from "./chunk-X54JYK2P.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";

// src/report/github.ts
function formatGithub(report) {
  return SEVERITIES.flatMap((severity) => findingsOf(report, severity).map(annotateFinding)).join("");
}
function annotateFinding(finding) {
  const { location } = finding;
  return annotation(finding.severity, fullMessage(finding), {
    title: titleOf(finding),
    file: location?.file,
    line: location?.side === "base" ? void 0 : location?.line
  });
}
function annotation(severity, message, properties) {
  const pairs = Object.entries(properties).flatMap(
    ([name, value]) => value === void 0 ? [] : `${name}=${inert(String(value)).replace(/[%\r\n:,]/g, encodeURIComponent)}`
  );
  const text = shorten(inert(message), ANNOTATION_CHARACTERS).replace(/[%\r\n]/g, encodeURIComponent);
  return `::${severity} ${pairs.join(",")}::${text}
`;
}

export {
  formatGithub,
  annotation
};
