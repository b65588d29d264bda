import { type BlobReader, storedEntry } from "./blob-reader.js";
import type { Git } from "./command.js";
import { checkFileCount } from "./entries.js";
import { type FileEntry, FileTree } from "./file-tree.js";

// Git would not check such a path out, but a crafted commit can hold one.
const FORBIDDEN_SEGMENT = /(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)/i;

/** The exact bytes of a commit: no attribute, filter or line-end setting applies. */
export async function commitTree(git: Git, blobs: BlobReader, commit: string): Promise<FileTree> {
  const records = (await git.output(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0").slice(0, -1);
  checkFileCount(records.length, `the commit ${commit}`);
  const entries: FileEntry[] = [];
  for (const record of records) {
    // "MODE TYPE ID\tPATH"
    const tab = record.indexOf("\t");
    const path = record.slice(tab + 1);
    if (FORBIDDEN_SEGMENT.test(path)) continue;
    entries.push(storedEntry(blobs, record.slice(0, 6), record.slice(tab - commit.length, tab), path));
  }
  return new FileTree(entries);
}
