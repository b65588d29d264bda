import { appendFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { setOutput } from "@actions/core";
import { postComment } from "../forges/comment.js";
import type { CiContext, Forge } from "../forges/forge.js";
import { inertJson } from "../report/inert-json.js";
import { GITHUB_SUMMARY_BYTES } from "../report/limits.js";
import { countObjects, findingsOf, SEVERITIES } from "../report/overview.js";
import type { Report } from "../report/report.js";
import { messageOf } from "../support/errors.js";
import type { Inputs } from "./inputs.js";

const CHANGELOG_VALID = { valid: true, exempt: true, invalid: false, missing: false, skipped: "", off: "" };

export function setOutputs(report: Report): void {
  const changelog = report.changelog?.status ?? "off";
  for (const severity of SEVERITIES) setOutput(`${severity}s`, findingsOf(report, severity).length);
  setOutput("removals", countObjects(report.removals));
  setOutput("blocked", countObjects(report.removals.filter(({ outcome }) => outcome === "blocked")));
  setOutput("changelog", changelog);
  setOutput("changelog-valid", CHANGELOG_VALID[changelog]);
  // A shard's file has its own name, so that artifacts can share a folder.
  setOutput("report", save(report.shard ? `shard-${report.shard.index}.json` : "report.json", inertJson(report)));
}

/** Writes a file outside the workspace, which stays as it was. */
export function save(name: string, content: string): string {
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "prunecheck-report-")), name);
  writeFileSync(file, content);
  return file;
}

export function writeSummary(text: (limit: number) => string, { warn }: Pick<CiContext, "warn">): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) appendFileSync(file, text(GITHUB_SUMMARY_BYTES));
  } catch (error) {
    warn(`The step summary was not written: ${messageOf(error)}`);
  }
}

export async function comment(
  { forge, inputs, context }: { forge: Forge; inputs: Inputs; context: CiContext },
  text: (limit: number) => string,
  { hasNews }: { hasNews: boolean },
): Promise<void> {
  if (inputs.comment === "false" || inputs.offline) return;
  const key = [inputs.shard, inputs.variants, inputs.config, relative(".", inputs.cwd), inputs.commentKey];
  await postComment(forge, { key, text, onlyUpdate: inputs.comment === "on-findings" && !hasNews }, context);
}
