import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import { runProcess } from "../support/process.js";
import type { Progress } from "../support/progress.js";
import { proxyEnvironment } from "../support/proxy.js";
import { scratchFolder } from "../support/scratch.js";
import { CATALOG, executable, installedPath, type ToolName } from "./catalog.js";
import { downloadRelease, withoutLogin } from "./download.js";
import { findOnPath, type Located } from "./locate.js";
import { askVersion } from "./version.js";

/** Puts the pinned version into our tools folder: from a mirror if one is set, else conda-forge, else the release. */
export async function install(name: ToolName, progress?: Progress): Promise<Located> {
  const { pinned, mirrorVariable, downloads, variable } = CATALOG[name];
  const mirror = process.env[mirrorVariable];
  const conda = mirror ? undefined : ["micromamba", "mamba", "conda"].map(findOnPath).find(Boolean);
  const address = mirror || downloads;
  const path = installedPath(name);
  const work = scratchFolder();
  try {
    progress?.(
      `Installing ${name} ${pinned} from ${conda ? "conda-forge" : withoutLogin(address)} into ${dirname(path)}`,
    );
    const program = await (conda ? fromCondaForge(name, conda, work) : downloadRelease(name, address, work));
    await putInPlace(name, program, path);
    return { path, version: pinned, source: "tools folder" };
  } catch (error) {
    const remedy = `Put ${name} on PATH, name it in ${variable}, or set ${mirrorVariable} to an address with its releases.`;
    throw new CheckError(`cannot install ${name} ${pinned}: ${messageOf(error)}\n${remedy}`);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

async function fromCondaForge(name: ToolName, conda: string, work: string): Promise<string> {
  const { condaPackage, pinned } = CATALOG[name];
  const prefix = join(work, "environment");
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, `${condaPackage}==${pinned}`];
  const env = { ...process.env, ...proxyEnvironment() };
  const { exitCode, stdout, stderr } = await runProcess(conda, args, { cwd: work, env });
  if (exitCode !== 0) throw new CheckError(`${basename(conda)} failed: ${(stderr || stdout.toString()).trim()}`);
  const program = ["bin", "Library/bin"].map((folder) => join(prefix, folder, executable(name))).find(existsSync);
  if (!program) throw new CheckError(`the package ${condaPackage} holds no ${name}`);
  return program;
}

/** One rename publishes a whole, tried program, so runs that install at the same time cannot disturb each other. */
async function putInPlace(name: ToolName, program: string, path: string): Promise<void> {
  chmodSync(program, 0o755);
  mkdirSync(dirname(path), { recursive: true });
  const staging = mkdtempSync(join(dirname(path), "incoming-"));
  const cleanUp = () => rmSync(staging, { recursive: true, force: true });
  process.once("exit", cleanUp);
  try {
    // Tried here because the temporary folder may forbid running programs.
    const staged = join(staging, basename(path));
    copyFileSync(program, staged);
    const version = await askVersion(name, staged);
    if (version !== CATALOG[name].pinned) throw new CheckError(`the program that arrived is version ${version}`);
    renameSync(staged, path);
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}
