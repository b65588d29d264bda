import type { Finding } from "../rules/finding.js";
import { inert } from "../support/terminal.js";
import { findingsOf, fullMessage, PARTLY_CHECKED, titleOf } from "./overview.js";
import type { Report } from "./report.js";

interface TestCase {
  name: string;
  classname: string;
  file?: string;
  result?: { element: "failure" | "skipped"; text: string };
}

/** An error is a failed test, any other finding a skipped one, and a wholly checked variant without errors a passed one. */
export function formatJunit(report: Report): string {
  const failed = new Set(findingsOf(report, "error").flatMap(({ variants }) => variants));
  const passed = report.variants.filter(({ name }) => !failed.has(name));
  const cases = numberRepeats([
    ...report.findings.map((finding) => caseOf(finding)),
    ...report.ignored.map((finding) => caseOf(finding, finding.reason)),
    ...passed.map(({ name, partlyChecked }) => ({
      name: `variant ${name}`,
      classname: "prunecheck",
      result: partlyChecked && { element: "skipped" as const, text: PARTLY_CHECKED },
    })),
  ]);
  const count = (element: string) => cases.filter(({ result }) => result?.element === element).length;
  const totals = { name: "prunecheck", tests: cases.length, failures: count("failure"), errors: 0 };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `  <testsuite${attributes({ ...totals, skipped: count("skipped") })}>`,
    ...cases.map((testCase) => `    ${formatCase(testCase)}`),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function caseOf(finding: Finding, waiver?: string): TestCase {
  const { rule, severity, variants, location } = finding;
  const text = `${waiver === undefined ? severity : `waived (${waiver})`}: ${fullMessage(finding)}`;
  return {
    // The variants keep apart the cases of shards, whose files GitLab reads as one.
    name: variants.length > 0 ? `${titleOf(finding)} (${variants.join(", ")})` : titleOf(finding),
    classname: `prunecheck.${rule}`,
    file: location?.file,
    result: { element: severity === "error" && waiver === undefined ? "failure" : "skipped", text },
  };
}

/** GitLab drops a case whose name it has seen. */
function numberRepeats(cases: TestCase[]): TestCase[] {
  const seen = new Map<string, number>();
  return cases.map((testCase) => {
    const count = (seen.get(testCase.name) ?? 0) + 1;
    seen.set(testCase.name, count);
    return count === 1 ? testCase : { ...testCase, name: `${testCase.name} [${count}]` };
  });
}

function formatCase({ result, ...fields }: TestCase): string {
  if (!result) return `<testcase${attributes(fields)}/>`;
  const { element, text } = result;
  const detail = `<${element}${attributes({ message: text.split("\n", 1)[0] })}>${escape(text)}</${element}>`;
  return `<testcase${attributes(fields)}>${detail}</testcase>`;
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escape(String(value))}"`))
    .join("");
}

/** XML cannot hold a lone surrogate, U+FFFE or U+FFFF, not even as a reference. */
function escape(text: string): string {
  return inert(text)
    .replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
