import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Description } from "../changelog/result.js";
import { type ChangelogValidation, validateChangelog } from "../changelog/validate.js";
import { CONFIG_FILE, loadConfig } from "../config/load.js";
import type { ChangelogConfig } from "../config/schema.js";
import { FileTree } from "../git/file-tree.js";
import { folderSnapshot } from "../git/folder-snapshot.js";
import { NoRepository } from "../git/repository.js";
import { openHead } from "../git/sides.js";
import { RULE_IDS } from "../rules/all.js";
import type { CheckOptions } from "./options.js";

const ANY_SECTION: ChangelogConfig = { sections: [], sectionsFrom: [], exempt: { authors: [], labels: [] } };

type Options = Pick<CheckOptions, "cwd" | "head" | "headDir" | "config" | "offline">;

/** Validates a description by the head's configuration, and renders nothing. */
export async function validateAlone(
  description: Description | undefined,
  options: Options,
): Promise<ChangelogValidation> {
  const { cwd = ".", config } = options;
  const tree = await headTree(options);
  const file = resolve(cwd, config ?? CONFIG_FILE);
  const source = config !== undefined || (!tree && existsSync(file)) ? { path: file } : tree && { tree };
  const settings = (source && (await loadConfig(source, RULE_IDS)))?.config.changelog ?? ANY_SECTION;
  // Outside a repository the folder may be a whole home folder, so it is read only when sections come from it.
  const folders = tree ?? (settings.sectionsFrom.length > 0 ? (await folderSnapshot(cwd)).tree : new FileTree([]));
  return validateChangelog(description, settings, folders);
}

async function headTree(options: Options): Promise<FileTree | undefined> {
  try {
    return (await openHead(options)).head.tree;
  } catch (error) {
    if (error instanceof NoRepository && options.head === undefined) return undefined;
    throw error;
  }
}
