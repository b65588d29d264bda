import type { BlobReader } from "./blob-reader.js";
import { submoduleEntry } from "./entries.js";
import type { FileEntry } from "./file-tree.js";

/** The entry for a line of `ls-tree` or `ls-files --stage`. */
export function storedEntry(blobs: BlobReader, mode: string, id: string, path: string): FileEntry {
  if (mode === "160000") return submoduleEntry(path, id);
  return { path, type: mode === "120000" ? "symlink" : "file", id, read: () => blobs.read(id, path) };
}
