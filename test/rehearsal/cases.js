import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";

/**
 * One test for each case, which states the complete result: `removals` as `{object: outcome}` over all variants,
 * `findings` as rule ids, and in `says` what their messages must mention.
 */
export function rehearses(common, cases) {
  test.each(Object.entries(cases))("%s", async (_name, { base, head, removals = {}, findings = [], says = [] }) => {
    const { report, stderr, ...found } = await checkChange({ ...common, ...base }, head);
    expect(report, stderr).toBeDefined();
    const outcomes = Object.entries(found.removals).map(([key, outcome]) => [key.replace(/^prod /, ""), outcome]);
    expect(Object.fromEntries(outcomes)).toEqual(removals);
    expect(report.findings.map(({ rule }) => rule).sort()).toEqual(findings.toSorted());
    for (const words of says) expect(report.findings.map(({ message }) => message).join("\n")).toContain(words);
  });
}
