// The files of a commit as one run of bytes for the cache: a line of JSON that lists them, then their contents.
import { type FileEntry, FileTree } from "../../git/file-tree.js";
import { formatBytes } from "../../support/limits.js";
import { unreachable } from "../failure.js";
import { MAX_CHECKOUT_BYTES } from "../limits.js";

type Listed = Omit<FileEntry, "read"> & { start: number; end: number };

export async function packCheckout(tree: FileTree): Promise<Buffer> {
  const listing: Listed[] = [];
  const contents: Buffer[] = [];
  let size = 0;
  for (const entry of tree.walk()) {
    const content = entry.type === "submodule" ? Buffer.alloc(0) : await entry.read();
    listing.push({ path: entry.path, type: entry.type, id: entry.id, start: size, end: (size += content.length) });
    if (size > MAX_CHECKOUT_BYTES) throw unreachable(`its files take more than ${formatBytes(MAX_CHECKOUT_BYTES)}`);
    contents.push(content);
  }
  return Buffer.concat([Buffer.from(`${JSON.stringify(listing)}\n`), ...contents]);
}

export function unpackCheckout(bytes: Buffer): FileTree {
  const lineEnd = bytes.indexOf("\n");
  const listing = JSON.parse(bytes.toString("utf8", 0, lineEnd)) as Listed[];
  const contents = bytes.subarray(lineEnd + 1);
  return new FileTree(
    listing.map(({ start, end, ...entry }) => ({
      ...entry,
      read: () => Promise.resolve(contents.subarray(start, end)),
    })),
  );
}
