import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import { checkFileCount, diskEntry } from "./entries.js";
import { FileTree, type FileEntry, type Snapshot } from "./file-tree.js";

/** Every file below a folder, with the ids that git would give them. Needs no git and follows no symlink. */
export function folderSnapshot(folder: string, label = folder): Promise<Snapshot> {
  return Promise.resolve().then(() => ({ tree: new FileTree(listFolder(folder, label)), label }));
}

// Synchronous calls list many small files several times faster than the thread pool does.
function listFolder(root: string, label: string): FileEntry[] {
  const entries: FileEntry[] = [];
  const pending = [""];
  for (const prefix of pending) {
    for (const name of namesIn(join(root, prefix))) {
      const path = prefix + name;
      const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
      if (!stats || name === ".git") continue;
      if (stats.isDirectory()) pending.push(`${path}/`);
      const found = diskEntry(root, path, stats, "sha1");
      if (found) checkFileCount(entries.push(found.entry), label);
    }
  }
  return entries;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new CheckError(`the folder ${folder} does not exist`);
    if (code === "ENOTDIR") throw new CheckError(`${folder} is not a folder`);
    throw new CheckError(`cannot read the folder ${folder}: ${messageOf(error)}`);
  }
}
