import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import type { FileEntry } from "./file-tree.js";

const READS_AT_ONCE = 64;

/**
 * Writes each regular file to its path below `folder`, and gives the number of bytes. Symlinks and submodules are left
 * out, so nothing leads outside.
 */
export async function writeEntries(entries: Iterable<FileEntry>, folder: string): Promise<number> {
  const root = resolve(folder);
  const files = Array.from(entries).filter((entry) => entry.type === "file");
  const folders = new Set<string>();
  let bytes = 0;
  const write = async (entry: FileEntry) => {
    const target = join(root, entry.path);
    if (!target.startsWith(root + sep)) throw new CheckError("points outside the snapshot", { file: entry.path });
    const content = await entry.read();
    bytes += content.length;
    try {
      if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      writeFileSync(target, content);
    } catch (error) {
      throw new CheckError(`cannot be copied to a scratch folder: ${messageOf(error)}`, { file: entry.path });
    }
  };
  for (let start = 0; start < files.length; start += READS_AT_ONCE) {
    // No write may still be under way when a failure makes the caller remove the folder.
    const results = await Promise.allSettled(files.slice(start, start + READS_AT_ONCE).map(write));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
  return bytes;
}
