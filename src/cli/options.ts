import { type Command, InvalidArgumentError, Option } from "commander";
import { detectCi } from "../forges/ci.js";
import type { CheckOptions } from "../pipeline/options.js";
import { FORMATS, type Output, type OutputFormat, parseOutput, parsePageUrl } from "../report/formats.js";
import type { FailOn } from "../report/report.js";
import { messageOf } from "../support/errors.js";
import { say } from "./output.js";

export interface HeadFlags {
  head?: string;
  headDir?: string;
  config?: string;
  fleet?: string;
  variant?: string[];
  offline?: boolean;
  jobs?: number;
  cache: boolean;
}

export interface ChangeFlags extends HeadFlags {
  base?: string;
  baseDir?: string;
}

export interface ReportFlags {
  format: OutputFormat;
  output?: Output[];
  failOn: FailOn;
  verbose?: boolean;
  comment?: boolean;
  pageUrl?: string;
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flags of every command that renders. */
export function withHeadFlags(command: Command): Command {
  return command
    .option("--head <ref>", "the changed side (default: the work tree, with uncommitted and untracked files)")
    .option("--head-dir <folder>", "take the changed side from a folder")
    .option("--config <file>", "a configuration file that serves both sides")
    .option("--fleet <folder>", "rehearse in the clusters of the fleet repository in this folder")
    .option("--variant <glob>", "only these variants (repeatable)", repeated)
    .option("--offline", "use no network at all")
    .option("--jobs <n>", "how many renders run at once (default: the number of cores)", positiveNumber)
    .option("--no-cache", "neither read nor write the cache");
}

/** The flags of every command that compares two sides. */
export function withChangeFlags(command: Command): Command {
  return withHeadFlags(
    command
      .option("--base <ref>", "compare from its merge base with the head (default: from the CI event or the remote)")
      .option("--base-dir <folder>", "take the base from a folder"),
  );
}

/** The flags of every command that ends in a report. */
export function withReportFlags(command: Command): Command {
  return command
    .addOption(new Option("--format <format>", "the format on standard output").choices(FORMATS).default("text"))
    .option("--output <format=file>", "also write the report to a file (repeatable)", addOutput)
    .addOption(failOnOption("the lowest severity that gives exit code 1"))
    .option("--comment", "in CI, post the report on the pull or merge request")
    .option("--page-url <url>", "link the Markdown and the comment to where the html report is kept", pageUrl)
    .option(
      "--verbose",
      "list every finding and removal, the units that were not rendered, and the rehearsal's requests",
    );
}

export function failOnOption(description: string): Option {
  return new Option("--fail-on <severity>", description).choices(["error", "warning", "never"]).default("error");
}

export function checkOptions(flags: ChangeFlags): CheckOptions {
  const { base, baseDir, head, headDir, config, fleet, variant: variants, offline, jobs, cache } = flags;
  return { base, baseDir, head, headDir, config, fleet, variants, offline, jobs, cache, progress: say };
}

/** The CI job that this process runs in, if any. */
export function ciOf({ offline = false }: { offline?: boolean }) {
  return detectCi(process.env, { cwd: process.cwd(), offline, warn: say });
}

/** Under `--comment`, an earlier verdict must not stand for a change that could not be checked. */
export async function announceFailure(
  error: unknown,
  flags: ReportFlags & Pick<CheckOptions, "offline" | "shard">,
): Promise<never> {
  if (flags.comment && !flags.offline) await ciOf(flags)?.publishFailure(messageOf(error), flags.shard);
  throw error;
}

/** As `checkOptions`, with the commits of the CI event where the flags name no side. */
export async function changeOptions(flags: ChangeFlags): Promise<CheckOptions> {
  const named = [flags.base, flags.baseDir, flags.head, flags.headDir].some((side) => side !== undefined);
  return { ...checkOptions(flags), ...(named ? {} : await ciOf(flags)?.refs()) };
}

function positiveNumber(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(typed);
}

function pageUrl(typed: string): string {
  const url = parsePageUrl(typed);
  if (!url) throw new InvalidArgumentError("Give an address that starts with https:// or http://.");
  return url;
}

function addOutput(typed: string, earlier: Output[] = []): Output[] {
  const output = parseOutput(typed);
  if (!output) throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${FORMATS.join(", ")}.`);
  return [...earlier, output];
}
