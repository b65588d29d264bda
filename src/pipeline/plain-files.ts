import { posix } from "node:path";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { plainPartOf, secretFileNamesIn } from "../kube/secret-text.js";
import { KUSTOMIZATION_FILES } from "../kube/well-known.js";
import { sortedBy, uniqueBy } from "../support/collections.js";
import { CheckError } from "../support/errors.js";
import { decodeText } from "../support/text.js";

// A file that is left out only leaves more masked.
const MAX_FILES = 20_000;
const MAX_FILE_BYTES = 2 * 2 ** 20;
const NOT_TEXT = /\.(?:png|jpe?g|gif|ico|webp|svg|pdf|zip|tgz|gz|tar|jar|woff2?|ttf|mp4)$/i;
const MANIFEST = /\.(?:ya?ml|json)$|(?:^|\/)Kustomization$/;

/** All that the repository says outside its Secrets and the files that they are generated from. With `only`, no more than what those files say. */
export async function readPlainFiles(trees: FileTree[], only?: ReadonlySet<string>): Promise<string> {
  const isWanted = (path: string) => !only || only.has(path) || KUSTOMIZATION_FILES.includes(posix.basename(path));
  const entries = uniqueBy(
    trees.flatMap((tree) => [...tree.all()].filter(({ path, type }) => type === "symlink" || isWanted(path))),
    ({ path, id }) => `${id} ${path}`,
  ).filter(({ type, path }) => type !== "submodule" && !NOT_TEXT.test(path));
  // Manifests come first, since only they tell which of the other files are secret.
  const chosen = sortedBy(entries, ({ path }) => (MANIFEST.test(path) ? "0" : "1"));
  const files = await Promise.all(
    chosen
      .slice(0, MAX_FILES)
      .map(async (entry) => ({ path: entry.path, type: entry.type, text: await textOf(entry) })),
  );
  const beside = (path: string, name: string) => treePath(posix.dirname(path), name) ?? [];
  const secret = new Set(files.flatMap(({ path, text }) => secretFileNamesIn(text).flatMap((it) => beside(path, it))));
  const links = files.filter(({ type }) => type === "symlink");
  for (const path of secret) {
    for (const link of links.filter((it) => `${path}/`.startsWith(`${it.path}/`) && secret.size < MAX_FILES)) {
      for (const target of [beside(link.path, link.text + path.slice(link.path.length))].flat()) secret.add(target);
    }
  }
  const plain = files.filter(({ path, type }) => type === "file" && !secret.has(path) && (only?.has(path) ?? true));
  return [...entries.map(({ path }) => path), ...plain.map(({ text }) => plainPartOf(text))].join("\n");
}

async function textOf(entry: FileEntry): Promise<string> {
  try {
    const bytes = await entry.read();
    const text = bytes.length > MAX_FILE_BYTES ? "" : decodeText(bytes);
    return text.includes("\0") ? "" : text;
  } catch (error) {
    if (error instanceof CheckError) return "";
    throw error;
  }
}
