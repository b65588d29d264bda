import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import * as changelog from "./commands/changelog.js";
import * as check from "./commands/check.js";
import * as diff from "./commands/diff.js";
import * as explain from "./commands/explain.js";
import * as fix from "./commands/fix.js";
import * as init from "./commands/init.js";
import * as merge from "./commands/merge.js";
import * as prePush from "./commands/pre-push.js";
import * as render from "./commands/render.js";
import * as tools from "./commands/tools.js";

const COMMANDS = [check, diff, render, fix, changelog, init, explain, prePush, merge, tools];

export async function runProgram(argv: string[]): Promise<void> {
  const program = new Command("prunecheck")
    .description("Rehearses a merge to a Flux repository, and says what would fail, hang or be destroyed.")
    .version(manifest.version)
    .showHelpAfterError("Add --help for the usage.")
    // Exit code 1 means findings, so a usage error must not give it.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
  for (const { define } of COMMANDS) define(program);
  await program.parseAsync(argv);
}
