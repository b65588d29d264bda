import { describe, expect, test } from "vitest";
import { formatGithub } from "../../src/report/github.js";
import { formatGitlab } from "../../src/report/gitlab.js";
import { formatJunit } from "../../src/report/junit.js";
import { formatSarif } from "../../src/report/sarif.js";
import { HOSTILE, TERMINAL_CONTROL, workflowCommands } from "../support/hostile-text.js";
import { sarifProblems, xmlElements } from "../support/report-readers.js";
import { finding, ref, report, reportFullOf, variant } from "../support/reports.js";

const inBase = finding({
  rule: "data-loss",
  severity: "warning",
  message: "data is lost",
  location: { file: "apps/old, big.yaml", line: 40, side: "base" },
});
const nowhere = { rule: "changelog-invalid", severity: "error", variants: [], message: "wrong type" };
const mixed = report({
  variants: [variant("prod"), variant("lab")],
  findings: [inBase, finding(), nowhere, nowhere],
  ignored: [finding({ object: ref("Secret", "web", "old"), reason: "By the runbook." })],
  notes: ["A note."],
});

describe("annotations", () => {
  test("put errors first, and mark no line that only the base has", () => {
    expect(formatGithub(mixed).split("\n")).toEqual([
      "::error title=blocked-removal%3A ConfigMap/web/guarded,file=apps/web/kustomization.yaml,line=7::" +
        "removing ConfigMap/web/guarded would be denied%0Athe policy guard objects%0Afix: keep it%0Avariants: prod",
      "::error title=changelog-invalid::wrong type",
      "::error title=changelog-invalid::wrong type",
      "::warning title=data-loss%3A ConfigMap/web/guarded,file=apps/old%2C big.yaml::" +
        "data is lost%0Avariants: prod%0Ain the base: apps/old, big.yaml:40",
      "",
    ]);
    expect(formatGithub(report())).toBe("");
  });

  test("keep the fix of a message that the runner would cut", () => {
    const findings = [finding({ message: `denied\n${"why ".repeat(2000)}\nfix: keep it` })];
    const message = decodeURIComponent(formatGithub(report({ findings })).split("::")[2]);
    expect(message.length).toBeLessThan(4096);
    expect(message).toContain("fix: keep it");
  });

  test.each(HOSTILE)("stay one command with %j", (text) => {
    const output = formatGithub(reportFullOf(text));
    expect(output).toMatch(/^::error title=[^:,\n]*,file=[^:,\n]*,line=1::.*\n$/);
    expect(output).not.toContain("##[");
    expect(output).not.toMatch(TERMINAL_CONTROL);
  });
});

describe("Code Quality", () => {
  const fingerprintOf = (fields) => JSON.parse(formatGitlab(report({ findings: [finding(fields)] })))[0].fingerprint;

  test("gives each finding the required fields and a fingerprint of its own", () => {
    const items = JSON.parse(formatGitlab(mixed));
    expect(
      items.map((item) => [item.check_name, item.severity, item.location.path, item.location.lines.begin]),
    ).toEqual([
      ["data-loss", "minor", "apps/old, big.yaml", 1],
      ["blocked-removal", "critical", "apps/web/kustomization.yaml", 7],
      ["changelog-invalid", "critical", ".prunecheck.yaml", 1],
      ["changelog-invalid", "critical", ".prunecheck.yaml", 1],
    ]);
    expect(items[0].description).toContain("in the base: apps/old, big.yaml:40");
    expect(new Set(items.map(({ fingerprint }) => fingerprint)).size).toBe(4);
  });

  test("fingerprints depend on the rule and the object alone", () => {
    const moved = { location: { file: "other.yaml", line: 99 }, message: "reworded", variants: ["lab"] };
    expect(fingerprintOf(moved)).toBe(fingerprintOf());
    expect(fingerprintOf({ rule: "data-loss" })).not.toBe(fingerprintOf());
    expect(fingerprintOf({ object: ref("ConfigMap", "web", "other") })).not.toBe(fingerprintOf());
  });

  test.each(HOSTILE)("keeps %j exactly", (text) => {
    expect(JSON.parse(formatGitlab(reportFullOf(text)))[0].location.path).toBe(text);
  });
});

describe("SARIF", () => {
  test.each([report(), mixed, ...HOSTILE.map(reportFullOf)])("is valid by the published schema (%#)", (given) => {
    expect(sarifProblems(JSON.parse(formatSarif(given)))).toEqual([]);
  });

  test("the schema does refuse a wrong level", () => {
    expect(sarifProblems(JSON.parse(formatSarif(mixed).replace('"warning"', '"notice"')))).not.toEqual([]);
  });

  test("describes each rule that it uses, leaves out waived findings, and leaves the line hash to GitHub", () => {
    const [{ tool, results }] = JSON.parse(formatSarif(mixed)).runs;
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(expect.arrayContaining(results.map(({ ruleId }) => ruleId)));
    expect([results.length, mixed.ignored.length]).toEqual([mixed.findings.length, 1]);
    expect(JSON.stringify(results)).not.toContain("Secret/web/old");
    for (const { partialFingerprints } of results) expect(Object.keys(partialFingerprints)).toEqual(["prunecheck/v1"]);
    expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe("apps/old%2C%20big.yaml");
  });

  test("a message holds no link", () => {
    expect(formatSarif(report({ findings: [finding({ message: "[a](https://b)" })] }))).not.toContain("](");
  });
});

describe("JUnit", () => {
  test("fails for errors, skips other findings and passes clean variants, all under distinct names", () => {
    const [, suite, ...rest] = xmlElements(formatJunit(mixed));
    expect(suite).toMatchObject({ tests: "6", failures: "3", skipped: "2" });
    expect(rest.map(({ element, name }) => name ?? element)).toEqual([
      ...["data-loss: ConfigMap/web/guarded (prod)", "skipped"],
      ...["blocked-removal: ConfigMap/web/guarded (prod)", "failure"],
      ...["changelog-invalid", "failure", "changelog-invalid [2]", "failure"],
      ...["blocked-removal: Secret/web/old (prod)", "skipped"],
      "variant lab",
    ]);
  });

  test.each(HOSTILE)("stays the same document with %j", (text) => {
    const names = xmlElements(formatJunit(reportFullOf(text))).map(({ element }) => element);
    expect(names).toEqual(["testsuites", "testsuite", "testcase", "failure", "testcase", "skipped", "testcase"]);
  });
});

test.each([formatGitlab, formatSarif, formatJunit])("%o is safe to print in a job's log", (format) => {
  for (const text of HOSTILE) {
    const output = format(reportFullOf(text));
    expect(workflowCommands(output)).toEqual([]);
    expect(output).not.toMatch(TERMINAL_CONTROL);
  }
});
