import type { FileTree } from "../../git/file-tree.js";
import { KUSTOMIZATION_FILES } from "../../kube/well-known.js";
import type { Sources } from "../../sources/sources.js";
import { submoduleFailure } from "../../sources/submodule.js";
import { digest } from "../../support/digest.js";
import { type Failure, fromRenderFailure } from "./failure.js";

export const childPath = (folder: string, name: string): string => (folder === "" ? name : `${folder}/${name}`);

export function kustomizationFilesIn(tree: FileTree, folder: string): string[] {
  return KUSTOMIZATION_FILES.map((name) => childPath(folder, name)).filter((path) => tree.isFile(path));
}

/** All that a build can learn by naming this path. Of a folder it sees only the kustomization file. */
export function probePath(tree: FileTree, path: string): string {
  if (tree.isFolder(path)) {
    return ["folder", ...kustomizationFilesIn(tree, path).flatMap((file) => [file, tree.id(file)])].join(" ");
  }
  const entry = tree.entry(path);
  if (entry?.type === "file") return entry.id;
  return `absent ${JSON.stringify(submoduleFailure(tree, path)?.details.identity ?? "")}`;
}

export type Remote = { tree: FileTree; path: string } | Failure;

export function fetchRemote(sources: Sources, url: string): Promise<Remote> {
  return sources.remoteBase(url).catch(fromRenderFailure);
}

export function probeRemote(remote: Remote): string {
  return "tree" in remote ? digest(remote.tree.id(""), remote.path) : digest(remote);
}
