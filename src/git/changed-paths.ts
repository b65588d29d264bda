import { compareText } from "../support/collections.js";
import type { FileTree } from "./file-tree.js";

/** The sorted paths that were added, removed or modified. */
export function changedPaths(base: FileTree, head: FileTree): string[] {
  const changed: string[] = [];
  for (const { path, id, type } of head.all()) {
    const before = base.entry(path);
    if (before?.id !== id || before.type !== type) changed.push(path);
  }
  for (const { path } of base.all()) if (!head.entry(path)) changed.push(path);
  return changed.sort(compareText);
}
