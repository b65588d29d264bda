import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  findingsOf,
  fullMessage,
  titleOf
} from "./chunk-X54JYK2P.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/report/junit.ts
function formatJunit(report) {
  const failed = new Set(findingsOf(report, "error").flatMap(({ variants }) => variants));
  const passed = report.variants.filter(({ name }) => !failed.has(name));
  const cases = numberRepeats([
    ...report.findings.map((finding) => caseOf(finding)),
    ...report.ignored.map((finding) => caseOf(finding, finding.reason)),
    ...passed.map(({ name }) => ({ name: `variant ${name}`, classname: "prunecheck" }))
  ]);
  const count = (element) => cases.filter(({ result }) => result?.element === element).length;
  const totals = { name: "prunecheck", tests: cases.length, failures: count("failure"), errors: 0 };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `  <testsuite${attributes({ ...totals, skipped: count("skipped") })}>`,
    ...cases.map((testCase) => `    ${formatCase(testCase)}`),
    "  </testsuite>",
    "</testsuites>\n"
  ].join("\n");
}
function caseOf(finding, waiver) {
  const { rule, severity, variants, location } = finding;
  const text = `${waiver === void 0 ? severity : `waived (${waiver})`}: ${fullMessage(finding)}`;
  return {
    // The variants keep apart the cases of shards, whose files GitLab reads as one.
    name: variants.length > 0 ? `${titleOf(finding)} (${variants.join(", ")})` : titleOf(finding),
    classname: `prunecheck.${rule}`,
    file: location?.file,
    result: { element: severity === "error" && waiver === void 0 ? "failure" : "skipped", text }
  };
}
function numberRepeats(cases) {
  const seen = /* @__PURE__ */ new Map();
  return cases.map((testCase) => {
    const count = (seen.get(testCase.name) ?? 0) + 1;
    seen.set(testCase.name, count);
    return count === 1 ? testCase : { ...testCase, name: `${testCase.name} [${count}]` };
  });
}
function formatCase({ result, ...fields }) {
  if (!result) return `<testcase${attributes(fields)}/>`;
  const { element, text } = result;
  const detail = `<${element}${attributes({ message: text.split("\n", 1)[0] })}>${escape(text)}</${element}>`;
  return `<testcase${attributes(fields)}>${detail}</testcase>`;
}
function attributes(values) {
  return Object.entries(values).map(([name, value]) => value === void 0 ? "" : ` ${name}="${escape(String(value))}"`).join("");
}
function escape(text) {
  return inert(text).replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\uFFFD").replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
export {
  formatJunit
};
