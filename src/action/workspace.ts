import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { scratchFolder } from "../support/scratch.js";

/**
 * In a `container:` job the workspace belongs to the runner's user, so git refuses it for "dubious ownership".
 * Before 2.38 git reads `safe.directory` only from a file, so this process gets a global file of its own, and the
 * user's stays as it is.
 */
export function trustWorkspace(cwd: string): void {
  const { GITHUB_WORKSPACE, GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  if (!GITHUB_WORKSPACE || !existsSync(cwd)) return;
  const usual = [join(XDG_CONFIG_HOME || join(homedir(), ".config"), "git", "config"), join(homedir(), ".gitconfig")];
  const lines = [
    ...(GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : usual).map((path) => `[include] path = ${quoted(path)}`),
    ...foldersUpTo(realpathSync(GITHUB_WORKSPACE), realpathSync(cwd)).map(
      (path) => `[safe] directory = ${quoted(path)}`,
    ),
  ];
  const file = join(scratchFolder(), "gitconfig");
  writeFileSync(file, `${lines.join("\n")}\n`);
  process.env.GIT_CONFIG_GLOBAL = file;
}

/** The repository's root may be the working directory or any folder of the workspace above it. */
function foldersUpTo(workspace: string, folder: string): string[] {
  if (folder === workspace) return [folder];
  return folder.startsWith(workspace + sep) ? [folder, ...foldersUpTo(workspace, dirname(folder))] : [];
}

const quoted = (path: string) => JSON.stringify(path.replaceAll(sep, "/"));
