import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  decodeText
} from "./chunk-MS3BGMBR.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  compareText
} from "./chunk-V62VZZNX.js";

// src/git/file-tree.ts
import { posix } from "node:path";
function treePath(...segments) {
  if (segments.some((segment) => segment.startsWith("/"))) return void 0;
  const path = posix.join(".", ...segments).replace(/\/$/, "");
  if (path === ".." || path.startsWith("../")) return void 0;
  return path === "." ? "" : path;
}
var FileTree = class {
  entries = /* @__PURE__ */ new Map();
  folders = /* @__PURE__ */ new Map([["", { files: [], folders: [] }]]);
  constructor(entries) {
    for (const entry of entries) {
      this.entries.set(entry.path, entry);
      this.parentOf(entry.path).files.push(entry);
    }
  }
  entry(path) {
    return this.entries.get(path);
  }
  /** Every entry, in no set order. */
  all() {
    return this.entries.values();
  }
  isFile(path) {
    return this.entries.get(path)?.type === "file";
  }
  isFolder(path) {
    return this.folders.has(path);
  }
  /** The content id of a file or of a whole folder; undefined where there is neither. */
  id(path) {
    const folder = this.folders.get(path);
    if (!folder) return this.entries.get(path)?.id;
    const start = path === "" ? 0 : path.length + 1;
    return folder.id ??= digest(
      folder.files.map((file) => `${file.path.slice(start)} ${file.type} ${file.id}`).sort(),
      folder.folders.map((child) => `${child.slice(start)} ${this.id(child) ?? ""}`).sort()
    );
  }
  /** What stands directly in a folder. */
  children(path) {
    return this.folders.get(path) ?? { files: [], folders: [] };
  }
  /** Every entry below a folder, sorted by path. */
  walk(path = "") {
    const found = [];
    const pending = [path];
    for (const folder of pending) {
      const { files, folders } = this.children(folder);
      for (const file of files) found.push(file);
      for (const child of folders) pending.push(child);
    }
    return found.sort((a, b) => compareText(a.path, b.path));
  }
  async read(path) {
    const entry = this.entries.get(path);
    if (entry?.type !== "file") throw new CheckError(entry ? `is a ${entry.type}` : "does not exist", { file: path });
    return entry.read();
  }
  async readText(path) {
    return decodeText(await this.read(path));
  }
  parentOf(path) {
    const parent = path.slice(0, Math.max(0, path.lastIndexOf("/")));
    let folder = this.folders.get(parent);
    if (!folder) {
      this.folders.set(parent, folder = { files: [], folders: [] });
      this.parentOf(parent).folders.push(parent);
    }
    return folder;
  }
};

export {
  treePath,
  FileTree
};
