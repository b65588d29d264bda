import { posix } from "node:path";
import { compareText } from "../support/collections.js";
import { digest } from "../support/digest.js";
import { CheckError } from "../support/errors.js";
import { decodeText } from "../support/text.js";

export interface FileEntry {
  /** Relative to the tree's root, with forward slashes. */
  path: string;
  type: "file" | "symlink" | "submodule";
  /** Equal ids mean equal content. */
  id: string;
  /** A symlink's content is its target; it is never followed. */
  read(): Promise<Buffer>;
}

interface Folder {
  files: FileEntry[];
  folders: string[];
  id?: string;
}

/** The form that tree paths take ("" is the root), or undefined for a path that is absolute or leaves the tree. */
export function treePath(...segments: string[]): string | undefined {
  if (segments.some((segment) => segment.startsWith("/"))) return undefined;
  const path = posix.join(".", ...segments).replace(/\/$/, "");
  if (path === ".." || path.startsWith("../")) return undefined;
  return path === "." ? "" : path;
}

/** An unchanging set of files whose contents are read on demand. Paths are in the form of `treePath`. */
export class FileTree {
  private readonly entries = new Map<string, FileEntry>();
  private readonly folders = new Map<string, Folder>([["", { files: [], folders: [] }]]);

  constructor(entries: Iterable<FileEntry>) {
    for (const entry of entries) {
      this.entries.set(entry.path, entry);
      this.parentOf(entry.path).files.push(entry);
    }
  }

  entry(path: string): FileEntry | undefined {
    return this.entries.get(path);
  }

  /** Every entry, in no set order. */
  all(): Iterable<FileEntry> {
    return this.entries.values();
  }

  isFile(path: string): boolean {
    return this.entries.get(path)?.type === "file";
  }

  isFolder(path: string): boolean {
    return this.folders.has(path);
  }

  /** The content id of a file or of a whole folder; undefined where there is neither. */
  id(path: string): string | undefined {
    const folder = this.folders.get(path);
    if (!folder) return this.entries.get(path)?.id;
    const start = path === "" ? 0 : path.length + 1;
    return (folder.id ??= digest(
      folder.files.map((file) => `${file.path.slice(start)} ${file.type} ${file.id}`).sort(),
      folder.folders.map((child) => `${child.slice(start)} ${this.id(child) ?? ""}`).sort(),
    ));
  }

  /** What stands directly in a folder. */
  children(path: string): { files: readonly FileEntry[]; folders: readonly string[] } {
    return this.folders.get(path) ?? { files: [], folders: [] };
  }

  /** Every entry below a folder, sorted by path. */
  walk(path = ""): FileEntry[] {
    const found: FileEntry[] = [];
    const pending = [path];
    for (const folder of pending) {
      const { files, folders } = this.children(folder);
      for (const file of files) found.push(file);
      for (const child of folders) pending.push(child);
    }
    return found.sort((a, b) => compareText(a.path, b.path));
  }

  async read(path: string): Promise<Buffer> {
    const entry = this.entries.get(path);
    if (entry?.type !== "file") throw new CheckError(entry ? `is a ${entry.type}` : "does not exist", { file: path });
    return entry.read();
  }

  async readText(path: string): Promise<string> {
    return decodeText(await this.read(path));
  }

  private parentOf(path: string): Folder {
    const parent = path.slice(0, Math.max(0, path.lastIndexOf("/")));
    let folder = this.folders.get(parent);
    if (!folder) {
      this.folders.set(parent, (folder = { files: [], folders: [] }));
      this.parentOf(parent).folders.push(parent);
    }
    return folder;
  }
}

/** One side of a change. */
export interface Snapshot {
  tree: FileTree;
  /** How the user named it: a ref, a folder or "work tree". */
  label: string;
  commit?: string;
}
