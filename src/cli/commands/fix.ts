import type { Command } from "commander";
import { fix } from "../../fix/fix.js";
import { fixText } from "../../fix/text.js";
import { type FailOn, fails } from "../../report/report.js";
import { inert } from "../../support/terminal.js";
import { type ChangeFlags, checkOptions, failOnOption, withChangeFlags } from "../options.js";

interface Flags extends ChangeFlags {
  image?: string;
  dryRun?: boolean;
  failOn: FailOn;
}

export function define(program: Command): void {
  withChangeFlags(program.command("fix"))
    .description("write the hook that lets each blocked removal through, or list the steps where no hook can")
    .option("--image <image>", "the hook's image, which needs kubectl (default: registry.k8s.io/kubectl)")
    .option("--dry-run", "print the hook instead of writing it")
    .addOption(failOnOption("the lowest severity of a remaining finding that gives exit code 1"))
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const { image, dryRun } = flags;
  const result = await fix({ ...checkOptions(flags), image, dryRun });
  process.exitCode = fails(result, flags.failOn) ? 1 : 0;
  // A dry run leaves standard output to the files, so that it can be redirected.
  for (const { file, content } of dryRun ? result.hooks : []) {
    process.stdout.write(result.hooks.length > 1 ? `${inert(`==> ${file} <==`)}\n${content}` : content);
  }
  (dryRun ? process.stderr : process.stdout).write(fixText(result, { dryRun }));
}
