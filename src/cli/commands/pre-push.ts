import { realpathSync } from "node:fs";
import type { Command } from "commander";
import { check } from "../../check.js";
import { writeHook } from "../../forges/pre-push-install.js";
import { planPush, readUpdates } from "../../forges/pre-push.js";
import { Repository } from "../../git/repository.js";
import { type FailOn, fails } from "../../report/report.js";
import { formatText } from "../../report/text.js";
import { CheckError } from "../../support/errors.js";
import { inert } from "../../support/terminal.js";
import { failOnOption, repeated } from "../options.js";
import { say, useColor } from "../output.js";

interface Flags {
  base?: string;
  config?: string;
  variant?: string[];
  offline?: boolean;
  failOn: FailOn;
  cache: boolean;
}

export function define(program: Command): void {
  const hook = withFlags(program.command("pre-push"))
    .description("check the commits that git is about to push; for use as a pre-push hook")
    .argument("[remote]", "the remote's name, as git gives it")
    .argument("[url]", "the remote's address, as git gives it")
    .action(guardPush);
  withFlags(hook.command("install"))
    .description("write the hook, with these flags, into git's hook folder")
    .action((_flags, install: Command) => installHook([hook, install].flatMap(typedFlags)));
}

function withFlags(command: Command): Command {
  return command
    .option("--base <ref>", "the branch that changes are merged into (default: the remote's default branch)")
    .option("--config <file>", "a configuration file that serves both sides")
    .option("--variant <glob>", "check only these variants (repeatable)", repeated)
    .option("--offline", "use no network at all")
    .addOption(failOnOption("the lowest severity that stops the push"))
    .option("--no-cache", "neither read nor write the cache of renders");
}

function typedFlags(command: Command): string[] {
  const typed = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
  return typed.flatMap((option) => {
    const flag = `--${option.name()}`;
    const values = [command.getOptionValue(option.attributeName()) as string | string[]].flat();
    return option.required ? values.map((value) => `${flag}=${value}`) : flag;
  });
}

async function guardPush(remote: string | undefined, _url: string | undefined, flags: Flags): Promise<void> {
  try {
    process.exitCode = (await pushFails(remote ?? process.env.PRE_COMMIT_REMOTE_NAME, flags)) ? 1 : 0;
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    say(error.message);
    process.exitCode = 2;
  }
  if (process.exitCode !== 0) say('the push is stopped; "git push --no-verify" skips this check');
}

async function pushFails(remote: string | undefined, flags: Flags): Promise<boolean> {
  const { base: target, config, variant: variants, offline, failOn, cache } = flags;
  const updates = await readUpdates(process.env, process.stdin);
  if (updates.length === 0) return false;

  const repository = await Repository.open(process.cwd(), { offline });
  const steps = await planPush(repository, updates, { remote, target });
  repository.close();
  let failed = false;
  for (const step of steps) {
    if ("skipped" in step) {
      say(`${step.name} is not checked: ${step.skipped}`);
      continue;
    }
    const { base, head, name } = step;
    say(`checking ${name} (${base.slice(0, 8)}..${head.slice(0, 8)})`);
    const report = await check({
      base,
      exactBase: true,
      target,
      head,
      config,
      variants,
      offline,
      cache,
      progress: say,
    });
    process.stdout.write(formatText(report, { color: useColor() }));
    failed ||= fails(report, failOn);
  }
  return failed;
}

async function installHook(flags: string[]): Promise<void> {
  const program = [process.execPath, realpathSync(process.argv[1] ?? "")];
  const { file, shared } = await writeHook(process.cwd(), program, flags);
  console.log(inert(`Installed ${file}`));
  if (shared) say("core.hooksPath is set outside this repository, so your other repositories will run the hook too");
}
