import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { CheckError } from "../support/errors.js";
import { CATALOG, executable, installedPath, type ToolName } from "./catalog.js";
import { versionOf } from "./version.js";

export interface Located {
  path: string;
  version: string;
  source: "variable" | "PATH" | "tools folder";
}

/** A program was found, but cannot serve. */
export interface Unusable {
  problem: string;
  source: Located["source"];
}

/** Looks at the tool's variable, then on PATH, then in our tools folder. A variable's choice is final. */
export async function locate(name: ToolName): Promise<Located | Unusable | undefined> {
  const { variable } = CATALOG[name];
  const chosen = process.env[variable];
  if (chosen) {
    const path = /[/\\]/.test(chosen) ? resolve(chosen) : findOnPath(chosen);
    if (path && isExecutable(path)) return examine(name, path, "variable");
    return { problem: `${variable} names "${chosen}", which is not an executable file`, source: "variable" };
  }
  const path = findOnPath(name);
  const onPath = path === undefined ? undefined : await examine(name, path, "PATH");
  if (onPath && "path" in onPath) return onPath;
  return isExecutable(installedPath(name)) ? examine(name, installedPath(name), "tools folder") : onPath;
}

export function findOnPath(program: string): string | undefined {
  return (
    (process.env.PATH ?? "")
      .split(delimiter)
      // A relative entry would find programs in the repository under check.
      .filter((folder) => isAbsolute(folder))
      .map((folder) => join(folder, executable(program)))
      .find(isExecutable)
  );
}

async function examine(name: ToolName, path: string, source: Located["source"]): Promise<Located | Unusable> {
  const facts = CATALOG[name];
  const remedy =
    source === "variable"
      ? `change or unset ${facts.variable}`
      : `run "prunecheck tools install", or set ${facts.variable} to another program`;
  try {
    const version = await versionOf(name, path);
    const [major = 0, minor = 0] = version.split(".").map(Number);
    if (facts.supports(major, minor)) return { path, version, source };
    return { problem: `${path} is ${name} ${version}, but version ${facts.supported} is needed; ${remedy}`, source };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    return { problem: `${error.message}; ${remedy}`, source };
  }
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
