import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { check } from "../check.js";
import type { CiContext, Forge } from "../forges/forge.js";
import { refsOf } from "../forges/refs.js";
import { mergeReports, readReport } from "../pipeline/merge.js";
import type { Report } from "../report/report.js";
import { CheckError } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import type { Inputs } from "./inputs.js";

export async function checkEvent(inputs: Inputs, forge: Forge, context: CiContext): Promise<Report> {
  const { cwd, base, head, config, variants, shard, offline, renderAll, diffs, diffFilter } = inputs;
  // The event's base belongs to the event's head; another head is compared with the target branch.
  const target = process.env.GITHUB_BASE_REF ? `origin/${process.env.GITHUB_BASE_REF}` : undefined;
  const refs = base === undefined && head === undefined ? await refsOf(forge, context) : { base: base ?? target, head };
  const description = await forge.description();
  const { mergedTexts } = forge;
  const progress = (line: string) => console.log(inert(line));
  return check({
    cwd,
    ...refs,
    config,
    variants,
    shard,
    offline,
    renderAll,
    diffs,
    diffFilter,
    description,
    mergedTexts,
    progress,
  });
}

export async function mergeShards({ cwd, reports }: Inputs): Promise<Report> {
  const files = reports.flatMap((path) => reportFiles(resolve(cwd, path)));
  return mergeReports(await Promise.all(files.map(readReport)));
}

/** actions/download-artifact makes a folder for each artifact. */
function reportFiles(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new CheckError(`there is no report at ${path}; did the shards fail?`);
  if (!found.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  return names.sort().map((name) => join(path, name));
}
