import { chmodSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Git } from "../git/command.js";
import { Repository } from "../git/repository.js";
import { digest } from "../support/digest.js";
import { CheckError, messageOf } from "../support/errors.js";

export interface InstalledHook {
  file: string;
  /** The folder comes from the user's or the system's git configuration, so other repositories run the hook too. */
  shared: boolean;
}

/** `program` is the command that starts this prunecheck, and `flags` are given to `pre-push` on every push. */
export async function writeHook(cwd: string, program: string[], flags: string[]): Promise<InstalledHook> {
  const { root } = await Repository.open(cwd, { offline: true });
  const git = new Git(root, true);
  // Git's own answer covers core.hooksPath and linked worktrees.
  const file = resolve(root, (await git.output(["rev-parse", "--git-path", "hooks"])).trim(), "pre-push");
  const setting = await git.answer(["config", "--show-scope", "core.hooksPath"]);
  const command = ["pre-push", ...flags].map(quote).join(" ");

  if (/\.husky[\\/]_[\\/]pre-push$/.test(file)) {
    throw new CheckError(`husky manages the hooks; add this line to .husky/pre-push:\n  prunecheck ${command} "$@"`);
  }
  if (!mayWrite(file)) {
    const advice = `add this line to it, before anything that reads standard input:\n  prunecheck ${command} "$@" || exit`;
    throw new CheckError(`${file} already exists and is left as it is; ${advice}`);
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, signed(launcher(program, command)));
    chmodSync(file, 0o755);
  } catch (error) {
    throw new CheckError(`cannot write the hook: ${messageOf(error)}`);
  }
  return { file, shared: /^(global|system)\t[/~]/.test(setting ?? "") };
}

/** Graphical clients often lack the user's PATH, while the full paths go stale when Node is upgraded. */
function launcher(program: string[], command: string): string {
  return [
    `if ${program.map((path) => `[ -f ${quote(path)} ]`).join(" && ")}; then`,
    `  exec ${program.map(quote).join(" ")} ${command} -- "$@"`,
    "fi",
    `exec prunecheck ${command} -- "$@"\n`,
  ].join("\n");
}

/** The digest shows whether somebody has since made the hook their own by editing it. */
function signed(body: string): string {
  return `#!/bin/sh\n# Written by "prunecheck pre-push install" (${digest(body).slice(0, 12)}).\n${body}`;
}

function mayWrite(file: string): boolean {
  let existing;
  try {
    existing = lstatSync(file);
  } catch {
    return true;
  }
  if (!existing.isFile()) return false;
  const script = readFileSync(file, "utf8");
  return script === signed(script.split("\n").slice(2).join("\n"));
}

function quote(word: string): string {
  return /^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
