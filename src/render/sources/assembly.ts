import { type FileEntry, FileTree } from "../../git/file-tree.js";
import type { Artifact } from "../contract.js";

/** Files that come from elsewhere than the repository under check. */
export const foreign = (tree: FileTree): Artifact => ({ tree, repositoryPath: () => undefined });

export const joinPath = (...parts: string[]): string => parts.filter((part) => part !== "").join("/");

/** What remains of `path` below `folder`. */
export const below = (folder: string, path: string): string => (folder === "" ? path : path.slice(folder.length + 1));

export function movedTo(path: string, entry: FileEntry): FileEntry {
  return { path, type: entry.type, id: entry.id, read: () => entry.read() };
}

export function subtree(tree: FileTree, folder: string): FileTree {
  if (folder === "") return tree;
  return new FileTree(tree.walk(folder).map((entry) => movedTo(below(folder, entry.path), entry)));
}

/** An artifact put together from files of other artifacts. A later file replaces an earlier one. */
export class Assembly {
  private readonly files = new Map<string, { entry: FileEntry; origin: string | undefined }>();

  entry(path: string): FileEntry | undefined {
    return this.files.get(path)?.entry;
  }

  /** `origin` is the file's path in the repository under check. */
  add(path: string, entry: FileEntry, origin: string | undefined): void {
    this.files.set(path, { entry: movedTo(path, entry), origin });
  }

  addFolder(path: string, source: Artifact, folder: string): void {
    for (const entry of source.tree.walk(folder)) {
      this.add(joinPath(path, below(folder, entry.path)), entry, source.repositoryPath(entry.path));
    }
  }

  finish(): Artifact {
    const tree = new FileTree(Array.from(this.files.values(), ({ entry }) => entry));
    // A folder stands where one of its files does, provided that the copy kept the file's path below it.
    const folderOrigin = (folder: string): string | undefined => {
      for (const { path } of [...tree.children(folder).files, ...tree.walk(folder)]) {
        const origin = this.files.get(path)?.origin;
        const rest = below(folder, path);
        if (origin !== undefined && `/${origin}`.endsWith(`/${rest}`)) return origin.slice(0, -rest.length - 1);
      }
      return undefined;
    };
    return {
      tree,
      repositoryPath: (path) => (tree.isFolder(path) ? folderOrigin(path) : this.files.get(path)?.origin),
    };
  }
}
