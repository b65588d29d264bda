import type { Command } from "commander";
import { mergeReports, readReport } from "../../pipeline/merge.js";
import { deliver } from "../deliver.js";
import { announceFailure, type ReportFlags, withReportFlags } from "../options.js";

export function define(program: Command): void {
  withReportFlags(program.command("merge"))
    .description("join the JSON reports of shards into the report that one run would give")
    .argument("<reports...>", "the JSON report of each shard")
    .action(async (files: string[], flags: ReportFlags) => {
      const merged = Promise.all(files.map(readReport)).then(mergeReports);
      await deliver(await merged.catch((error: unknown) => announceFailure(error, flags)), flags);
    });
}
