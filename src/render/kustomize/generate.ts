import { posix } from "node:path";
import type { FileTree } from "../../git/file-tree.js";
import { sortedBy } from "../../support/collections.js";
import type { Fields } from "../../support/data.js";
import { EMPTY_FOLDER_NAMESPACE } from "./overrides.js";
import { kustomizationFilesIn } from "./probe.js";

/** The kustomization file that Flux writes for a folder that has none. */
export function generateKustomization(tree: FileTree, folder: string): Fields {
  const resources = scan(tree, folder).map((path) => `./${posix.relative(`/${folder}`, `/${path}`)}`);
  return resources.length > 0 ? { resources } : { namespace: EMPTY_FOLDER_NAMESPACE };
}

function scan(tree: FileTree, folder: string): string[] {
  const { files, folders } = tree.children(folder);
  const manifests = files.filter(({ type, path }) => type === "file" && /\.ya?ml$/.test(path)).map(({ path }) => path);
  return sortedBy([...manifests, ...folders], (path) => path).flatMap((path) =>
    tree.isFolder(path) && kustomizationFilesIn(tree, path).length === 0 ? scan(tree, path) : [path],
  );
}
