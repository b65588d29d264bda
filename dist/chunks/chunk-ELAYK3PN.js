import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  checkFileCount,
  diskEntry
} from "./chunk-QFVBPTY4.js";
import {
  FileTree
} from "./chunk-74OFKGUP.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";

// src/git/folder-snapshot.ts
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
function folderSnapshot(folder, label = folder) {
  return Promise.resolve().then(() => ({ tree: new FileTree(listFolder(folder, label)), label }));
}
function listFolder(root, label) {
  const entries = [];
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
function namesIn(folder) {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code } = error;
    if (code === "ENOENT") throw new CheckError(`the folder ${folder} does not exist`);
    if (code === "ENOTDIR") throw new CheckError(`${folder} is not a folder`);
    throw new CheckError(`cannot read the folder ${folder}: ${messageOf(error)}`);
  }
}

export {
  folderSnapshot
};
