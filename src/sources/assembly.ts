import { type FileEntry, FileTree } from "../git/file-tree.js";
import { valueAt } from "../support/data.js";
import { type Artifact, RenderFailure } from "./artifact.js";
import { unreachable } from "./failure.js";
import { MAX_ASSEMBLED_FILES } from "./limits.js";

/** Files that come from elsewhere than the repository under check. */
export const foreign = (tree: FileTree): Artifact => ({ tree, repositoryPath: () => undefined });

export const joinPath = (...parts: string[]): string => parts.filter((part) => part !== "").join("/");

/** What remains of `path` below `folder`. */
export const below = (folder: string, path: string): string => (folder === "" ? path : path.slice(folder.length + 1));

function movedTo(path: string, entry: FileEntry): FileEntry {
  return { path, type: entry.type, id: entry.id, read: () => entry.read() };
}

export function subtree(tree: FileTree, folder: string): FileTree {
  if (folder === "") return tree;
  return new FileTree(tree.walk(folder).map((entry) => movedTo(below(folder, entry.path), entry)));
}

/** An artifact that goes into another, and the paths that are taken from it. */
export interface Part {
  artifact: Promise<Artifact>;
  paths: string[];
}

/** Where one part is out of reach, the failure's identity covers all parts, so that a change to any is noticed. */
export async function allParts<Parts extends Part[] | [Part, ...Part[]]>(
  parts: Parts,
): Promise<{ [Index in keyof Parts]: Artifact }> {
  const settled = await Promise.allSettled(parts.map(({ artifact }) => artifact));
  const artifacts = settled.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const failure: unknown = settled.find((result) => result.status === "rejected")?.reason;
  if (artifacts.length === parts.length) return artifacts as { [Index in keyof Parts]: Artifact };
  if (!(failure instanceof RenderFailure)) throw failure;
  const identity = settled.map((result, index) =>
    result.status === "fulfilled"
      ? parts[index]?.paths.map((path) => result.value.tree.id(path))
      : valueAt(result.reason, "details", "identity"),
  );
  throw new RenderFailure(failure.kind, failure.message, { ...failure.details, identity });
}

/** An artifact put together from files of other artifacts. A later file replaces an earlier one. */
export class Assembly {
  private readonly files = new Map<string, { entry: FileEntry; origin: string | undefined }>();
  private readonly folders = new Set([""]);
  private added = 0;

  entry(path: string): FileEntry | undefined {
    return this.files.get(path)?.entry;
  }

  isFolder(path: string): boolean {
    return this.folders.has(path);
  }

  /** `origin` is the file's path in the repository under check. */
  add(path: string, entry: FileEntry, origin: string | undefined): void {
    if (++this.added > MAX_ASSEMBLED_FILES) throw unreachable(`it copies more than ${MAX_ASSEMBLED_FILES} files`);
    this.files.set(path, { entry: movedTo(path, entry), origin });
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1))
      this.folders.add(path.slice(0, end));
  }

  /** Copies a file or a whole folder, and tells whether there was one. */
  copy(source: Artifact, from: string, to: string): boolean {
    const file = source.tree.entry(from);
    const entries = file ? [file] : source.tree.walk(from);
    for (const entry of entries)
      this.add(joinPath(to, below(from, entry.path)), entry, source.repositoryPath(entry.path));
    return file !== undefined || source.tree.isFolder(from);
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
