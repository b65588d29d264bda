import { hash } from "node:crypto";
import { promisify } from "node:util";
import type { ReadEntry } from "tar";
import { type FileEntry, FileTree, treePath } from "../git/file-tree.js";
import { textAt } from "../support/data.js";
import { messageOf } from "../support/errors.js";
import { isLfsPointer, LFS_POINTER } from "../support/git-lfs.js";
import { formatBytes } from "../support/limits.js";
import { RenderFailure } from "./artifact.js";
import { subtree } from "./assembly.js";
import { unreachable } from "./failure.js";
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MAX_PATH_LENGTH } from "./limits.js";

const FILE_TYPES = new Set(["File", "OldFile", "ContiguousFile"]);

/**
 * The files of a gzipped tar archive, under the paths that it gives them. Nothing is written to disk.
 * Rejects with a RenderFailure where the archive is damaged, too large, or holds a link or an escaping path.
 */
export async function readArchive(bytes: Uint8Array): Promise<FileTree> {
  if (isLfsPointer(bytes)) throw refusal(LFS_POINTER);
  const [{ Parser }, tar] = await Promise.all([import("tar/parse"), expand(bytes)]);
  // The parser would expand a second layer of compression by itself, past the limit.
  if (tar[0] === 0x1f && tar[1] === 0x8b) throw refusal("is compressed twice");
  const files = new Map<string, FileEntry>();
  let count = 0;
  await new Promise<void>((resolve, reject) => {
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    parser.on("error", (error: unknown) => reject(refusal(`is damaged: ${messageOf(error)}`)));
    parser.on("end", resolve);
    parser.on("entry", (entry: ReadEntry) => {
      const fault = ++count > MAX_ARCHIVE_ENTRIES ? refusal(`has over ${MAX_ARCHIVE_ENTRIES} entries`) : faultOf(entry);
      const path = treePath(entry.path);
      const chunks: Buffer[] = [];
      if (fault) reject(fault);
      else if (path && FILE_TYPES.has(entry.type)) {
        entry.on("end", () => files.set(path, memoryFile(path, Buffer.concat(chunks))));
      }
      // After a fault the entry is left unread, which halts the parser.
      if (!fault) entry.on("data", (chunk) => chunks.push(chunk));
    });
    parser.end(tar);
  });
  const tree = new FileTree(files.values());
  const clash = [...files.keys()].find((path) => tree.isFolder(path));
  if (clash !== undefined) throw refusal(`holds ${JSON.stringify(clash)} as both a file and a folder`);
  return tree;
}

/** A packaged chart, with Chart.yaml at the tree's root. */
export async function readChartArchive(bytes: Uint8Array): Promise<FileTree> {
  const tree = await readArchive(bytes);
  const folder = tree.children("").folders.find((name) => tree.isFile(`${name}/Chart.yaml`));
  if (folder === undefined) throw refusal("holds no Chart.yaml");
  return subtree(tree, folder);
}

/** Whether the bytes are only the start of a gzipped file. */
export async function isCutShort(bytes: Uint8Array): Promise<boolean> {
  if (bytes.length === 0) return true;
  return gunzip(bytes).then(
    () => false,
    (error: unknown) => textAt(error, "code") === "Z_BUF_ERROR",
  );
}

export function memoryFile(path: string, content: Buffer): FileEntry {
  return { path, type: "file", id: hash("sha256", content), read: () => Promise.resolve(content) };
}

function faultOf({ path, type }: ReadEntry): RenderFailure | undefined {
  const name = JSON.stringify(path.slice(0, 200));
  if (/^(?:[/\\]|[a-z]:[/\\])/i.test(path) || path.split(/[/\\]/).includes("..")) {
    return refusal(`holds ${name}, which is outside its folder`);
  }
  if (path.length > MAX_PATH_LENGTH) return refusal(`holds ${name}, whose path is too long`);
  if (FILE_TYPES.has(type) || type === "Directory") return undefined;
  // Flux may skip such an entry and succeed.
  return unreachable(`the archive holds ${name}, which is a link or a special file`, "pack the archive without links");
}

async function gunzip(bytes: Uint8Array): Promise<Buffer> {
  const zlib = await import("node:zlib");
  return promisify(zlib.gunzip)(bytes, { maxOutputLength: MAX_ARCHIVE_BYTES });
}

async function expand(bytes: Uint8Array): Promise<Buffer> {
  try {
    return await gunzip(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw refusal(`expands to more than ${formatBytes(MAX_ARCHIVE_BYTES)}`);
    throw refusal(`is damaged: ${messageOf(error)}`);
  }
}

const refusal = (fault: string) => new RenderFailure("broken", `the archive ${fault}`);
