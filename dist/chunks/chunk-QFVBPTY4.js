import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MIB,
  formatBytes
} from "./chunk-TXLP3H3E.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";

// src/git/entries.ts
import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";

// src/git/limits.ts
var MAX_FILE_BYTES = 64 * MIB;
var MAX_FILES = 5e5;
var DEEPEN_STEPS = [50, 500, 5e3];
var LIST_REMOTE_TIMEOUT_MS = 6e4;

// src/git/entries.ts
function blobId(content, algorithm) {
  return createHash(algorithm).update(`blob ${content.length}\0`).update(content).digest("hex");
}
function tooLarge(file) {
  return new CheckError(`is larger than ${formatBytes(MAX_FILE_BYTES)}, the limit for one file`, { file });
}
function checkFileCount(count, label) {
  if (count > MAX_FILES) throw new CheckError(`${label} has more than ${MAX_FILES} files`);
}
function submoduleEntry(path, id) {
  return unreadableEntry(path, "submodule", id, new CheckError("is a submodule", { file: path }));
}
function unreadableEntry(path, type, id, error) {
  return { path, type, id, read: () => Promise.reject(error) };
}
function diskEntry(root, path, stats, algorithm) {
  if (!stats.isFile() && !stats.isSymbolicLink()) return void 0;
  const type = stats.isFile() ? "file" : "symlink";
  if (stats.size > MAX_FILE_BYTES) return { entry: unreadableEntry(path, type, `large-${stats.size}`, tooLarge(path)) };
  const load = () => {
    try {
      return type === "file" ? readFileSync(join(root, path)) : readlinkSync(join(root, path), "buffer");
    } catch (error) {
      return new CheckError(`cannot be read: ${messageOf(error)}`, { file: path });
    }
  };
  const content = load();
  if (content instanceof CheckError) return { entry: unreadableEntry(path, type, "unreadable", content) };
  const id = blobId(content, algorithm);
  const read = () => {
    const current = load();
    if (current instanceof CheckError) return Promise.reject(current);
    if (blobId(current, algorithm) === id) return Promise.resolve(current);
    return Promise.reject(new CheckError("changed while it was being checked; run again", { file: path }));
  };
  return { entry: { path, type, id, read }, content };
}

export {
  MAX_FILE_BYTES,
  DEEPEN_STEPS,
  LIST_REMOTE_TIMEOUT_MS,
  blobId,
  tooLarge,
  checkFileCount,
  submoduleEntry,
  diskEntry
};
