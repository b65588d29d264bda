import { createHash } from "node:crypto";
import { readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import { formatBytes } from "../support/limits.js";
import type { FileEntry } from "./file-tree.js";
import { MAX_FILE_BYTES, MAX_FILES } from "./limits.js";

/** The id that git gives this content; `algorithm` is the repository's object format. */
export function blobId(content: Buffer, algorithm: string): string {
  return createHash(algorithm).update(`blob ${content.length}\0`).update(content).digest("hex");
}

export function tooLarge(file: string): CheckError {
  return new CheckError(`is larger than ${formatBytes(MAX_FILE_BYTES)}, the limit for one file`, { file });
}

export function checkFileCount(count: number, label: string): void {
  if (count > MAX_FILES) throw new CheckError(`${label} has more than ${MAX_FILES} files`);
}

export function submoduleEntry(path: string, id: string): FileEntry {
  return unreadableEntry(path, "submodule", id, new CheckError("is a submodule", { file: path }));
}

function unreadableEntry(path: string, type: FileEntry["type"], id: string, error: CheckError): FileEntry {
  return { path, type, id, read: () => Promise.reject(error) };
}

/**
 * The entry for what `lstat` found at a path, with its present content; undefined for a folder, socket or device.
 * A file that is too large or forbidden is an error only for whoever needs it.
 */
export function diskEntry(
  root: string,
  path: string,
  stats: Stats,
  algorithm: string,
): { entry: FileEntry; content?: Buffer } | undefined {
  if (!stats.isFile() && !stats.isSymbolicLink()) return undefined;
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
    // Renders are cached under this id, so other content must never pass for it.
    if (blobId(current, algorithm) === id) return Promise.resolve(current);
    return Promise.reject(new CheckError("changed while it was being checked; run again", { file: path }));
  };
  return { entry: { path, type, id, read }, content };
}
