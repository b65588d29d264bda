import { mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder } from "../support/cache-folder.js";
import { digest } from "../support/digest.js";
import { CheckError } from "../support/errors.js";
import { runProcess } from "../support/process.js";
import { CATALOG, type ToolName } from "./catalog.js";
import { scrubbedEnvironment } from "./environment.js";
import { VERSION_TIMEOUT_MS } from "./limits.js";

/** Remembered on disk for as long as the file stays the same, so that a warm run starts no process. */
export async function versionOf(name: ToolName, path: string): Promise<string> {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  const note = join(cacheFolder(), "tools", "versions", digest(name, path, realpathSync(path), size, mtimeMs, ctimeMs));
  const remembered = recall(note);
  if (remembered) return remembered;
  const version = await askVersion(name, path);
  try {
    mkdirSync(dirname(note), { recursive: true, mode: 0o700 });
    writeFileSync(note, `${version}\n`);
  } catch {
    // An unwritable cache only costs asking again.
  }
  return version;
}

function recall(note: string): string | undefined {
  try {
    // The newline shows that the note was written whole.
    return /^\d+\.\d+\.\d+(?=\n$)/.exec(readFileSync(note, "latin1"))?.[0];
  } catch {
    return undefined;
  }
}

export async function askVersion(name: ToolName, path: string): Promise<string> {
  const env = scrubbedEnvironment();
  const { versionArgs } = CATALOG[name];
  const { stdout, stderr } = await runProcess(path, versionArgs, { cwd: env.HOME, env, timeoutMs: VERSION_TIMEOUT_MS });
  const version = /\d+\.\d+\.\d+/.exec(stdout.toString())?.[0];
  if (version) return version;
  const said = `${stdout.toString()}${stderr}`.trim().split("\n", 1)[0]?.slice(0, 200);
  throw new CheckError(`"${path} ${versionArgs.join(" ")}" printed no version${said ? `: ${said}` : ""}`);
}
