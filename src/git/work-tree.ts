import { existsSync, lstatSync, realpathSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { type BlobReader, storedEntry } from "./blob-reader.js";
import { Git } from "./command.js";
import { blobId, checkFileCount, diskEntry, submoduleEntry } from "./entries.js";
import { type FileEntry, FileTree } from "./file-tree.js";

/**
 * What `git add --all` and a commit would hold, found without writing anything. Files that match the index, and those
 * that a sparse checkout leaves out, come from the object store; only the others are read from disk.
 */
export async function workTree(git: Git, blobs: BlobReader, algorithm: string): Promise<FileTree> {
  const { entries, differing } = await listFiles(git, blobs);
  const withCrlf: FileEntry[] = [];
  for (const path of differing) {
    const indexed = entries.get(path);
    entries.delete(path);
    const stats = statWithin(git.cwd, path);
    if (!stats) continue;
    if (stats.isDirectory()) {
      if (existsSync(join(git.cwd, path, ".git"))) entries.set(path, await nestedRepository(git, path));
      continue;
    }
    const found = diskEntry(git.cwd, path, stats, algorithm);
    if (!found) continue;
    const { entry, content } = found;
    entries.set(path, entry);
    if (entry.type === "symlink" && !indexed) dropBelow(entries, path);
    if (entry.type === "file" && entry.id !== indexed?.id && content?.includes("\r\n")) withCrlf.push(entry);
  }
  for (const entry of await withCommittedLineEnds(git, withCrlf, algorithm)) entries.set(entry.path, entry);
  return new FileTree(entries.values());
}

async function listFiles(git: Git, blobs: BlobReader) {
  const listing = await git.output(["ls-files", "-z", "-t", "--stage", "--modified", "--others", "--exclude-standard"]);
  const entries = new Map<string, FileEntry>();
  const differing = new Set<string>();
  for (const record of listing.split("\0").slice(0, -1)) {
    // "? PATH" for an untracked file, else "TAG MODE ID STAGE\tPATH"; H and S mark index entries without a conflict.
    if (record.startsWith("?")) {
      differing.add(record.slice(2).replace(/\/$/, ""));
      continue;
    }
    const tab = record.indexOf("\t");
    const path = record.slice(tab + 1);
    if (record.startsWith("H") || record.startsWith("S")) {
      entries.set(path, storedEntry(blobs, record.slice(2, 8), record.slice(9, tab - 2), path));
    } else {
      differing.add(path);
    }
  }
  checkFileCount(entries.size + differing.size, "the work tree");
  return { entries, differing };
}

/** Undefined where the path is gone, or where one of its folders has become a symlink. */
function statWithin(root: string, path: string): Stats | undefined {
  const file = join(root, path);
  try {
    return realpathSync(dirname(file)) === dirname(file) ? lstatSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** Git looks through a symlink that replaced a folder, and calls equal files behind it unchanged. */
function dropBelow(entries: Map<string, FileEntry>, folder: string): void {
  const prefix = `${folder}/`;
  for (const path of entries.keys()) if (path.startsWith(prefix)) entries.delete(path);
}

async function nestedRepository(git: Git, path: string): Promise<FileEntry> {
  const head = await new Git(join(git.cwd, path), git.offline).answer(["rev-parse", "--verify", "--quiet", "HEAD"]);
  return submoduleEntry(path, head ?? "unborn");
}

/** The files that git would store with LF, in that form, so that `core.autocrlf` alone makes no change. */
async function withCommittedLineEnds(git: Git, files: FileEntry[], algorithm: string): Promise<FileEntry[]> {
  if (files.length === 0) return [];
  const quoted = files.map(({ path }) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
  const ids = await git.lines(["hash-object", "--stdin-paths"], { input: quoted.join("") });
  const converted: FileEntry[] = [];
  for (const [index, file] of files.entries()) {
    const id = ids[index];
    if (id === file.id) continue;
    const read = async () => Buffer.from((await file.read()).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
    if (blobId(await read(), algorithm) === id) converted.push({ ...file, id, read });
  }
  return converted;
}
