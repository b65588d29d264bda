// Opens the repository that holds the clusters of a tenant's repository.
import { resolve } from "node:path";
import { loadConfig, type LoadedConfig, NO_CONFIG } from "../config/load.js";
import type { FileTree } from "../git/file-tree.js";
import { folderSnapshot } from "../git/folder-snapshot.js";
import { Repository } from "../git/repository.js";
import { RULE_IDS } from "../rules/all.js";
import { redact } from "../sources/address.js";
import { RenderFailure } from "../sources/artifact.js";
import { MAP_TO_FOLDER } from "../sources/failure.js";
import type { Sources } from "../sources/sources.js";
import { CheckError } from "../support/errors.js";
import type { CheckOptions } from "./options.js";

/** Both sides of a tenant's change are rehearsed in the same commit of its fleet. */
export interface Fleet {
  tree: FileTree;
  label: string;
  urls: string[];
  configuration: LoadedConfig;
  close(): void;
}

const USE_A_CLONE = "name a local clone of it with --fleet FOLDER";

/** Undefined for a repository that names no fleet. */
export async function openFleet(
  tenant: LoadedConfig,
  { options, root, sources }: { options: CheckOptions; root: string; sources: Sources },
): Promise<Fleet | undefined> {
  const { url, path, ref } = tenant.config.fleet ?? {};
  const fail = (problem: string) => new CheckError(problem, { file: tenant.file, line: tenant.lineOf("fleet") });
  const opened = async (tree: FileTree, label: string, clone?: Repository): Promise<Fleet> => {
    // A setting that this version does not know must not stop every tenant.
    const own = await loadConfig({ tree }, RULE_IDS, { skipInvalid: true }).catch((error: unknown) => {
      throw error instanceof CheckError ? new CheckError(`in the fleet ${label}: ${error.message}`) : error;
    });
    const configuration = { ...(own ?? NO_CONFIG), file: `${NO_CONFIG.file} of the fleet` };
    return { tree, label, urls: url === undefined ? [] : [url], configuration, close: () => clone?.close() };
  };
  if (options.fleet !== undefined) {
    return opened((await folderSnapshot(resolve(options.cwd ?? ".", options.fleet))).tree, options.fleet);
  }
  if (path !== undefined) {
    if (options.config === undefined) {
      throw fail(`only a file given with --config may name a folder as the fleet; write "url", or ${USE_A_CLONE}`);
    }
    if (ref === undefined) return opened((await folderSnapshot(resolve(root, path))).tree, path);
    const clone = await Repository.open(resolve(root, path), { offline: true });
    try {
      return await opened((await clone.snapshot(ref)).tree, `${path} at ${ref}`, clone);
    } catch (error) {
      clone.close();
      throw error;
    }
  }
  if (url === undefined) return undefined;
  const label = redact(url) + (ref === undefined ? "" : ` at ${ref}`);
  const tree = await sources.repository(url, ref).catch((error: unknown) => {
    if (!(error instanceof RenderFailure)) throw error;
    const remedy = error.details.remedy?.replace(MAP_TO_FOLDER, USE_A_CLONE) ?? 'correct "fleet"';
    throw fail(`cannot read the fleet ${label}: ${error.message}\nfix: ${remedy}`);
  });
  return opened(tree, label);
}
