import { type Command, Option } from "commander";
import type { Description } from "../../changelog/result.js";
import { validateAlone } from "../../pipeline/changelog.js";
import { formatChangelogText } from "../../report/changelog-text.js";
import { inertJson } from "../../report/inert-json.js";
import { CheckError } from "../../support/errors.js";
import { readDescription } from "../description.js";
import { ciOf, repeated } from "../options.js";

interface Flags {
  config?: string;
  head?: string;
  headDir?: string;
  author?: string;
  label?: string[];
  offline?: boolean;
  format: "text" | "json";
}

export function define(program: Command): void {
  program
    .command("changelog")
    .description("validate the changelog entries of a description, without rendering")
    .argument("[file]", "the description; - for standard input (default: that of the CI job, else standard input)")
    .option("--config <file>", "the configuration file (default: the head's)")
    .option("--head <ref>", "where the configuration and the section folders are (default: the work tree)")
    .option("--head-dir <folder>", "take them from a folder")
    .option("--author <name>", "the change's author, for exemptions")
    .option("--label <name>", "a label of the change, for exemptions (repeatable)", repeated)
    .option("--offline", "use no network at all")
    .addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text"))
    .action(run);
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  const found = await findDescription(file, flags);
  const description = found && { ...found, author: flags.author ?? found.author, labels: flags.label ?? found.labels };
  const validation = await validateAlone(description, flags);
  const { result, ...details } = validation;
  const name = file === undefined || file === "-" ? "description" : file;
  process.stdout.write(
    flags.format === "json" ? inertJson({ ...result, ...details }) : formatChangelogText(validation, name),
  );
  process.exitCode = validation.problems.length > 0 ? 1 : 0;
}

async function findDescription(file: string | undefined, flags: Flags): Promise<Description | undefined> {
  const ci = file === undefined ? ciOf(flags) : undefined;
  if (ci) return ci.description();
  if (file === undefined && process.stdin.isTTY) throw new CheckError("name the file that holds the description");
  return readDescription(file ?? "-");
}
