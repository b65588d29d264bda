import { hash } from "node:crypto";
import { loadConfig, NO_CONFIG } from "../../src/config/load.ts";
import { variantsOf } from "../../src/discovery/variants.ts";
import { FileTree } from "../../src/git/file-tree.ts";
import { documents } from "../support/repository.js";

export const RULE_IDS = ["blocked-removal", "data-loss", "orphaned-object", "undecided-removal"];

/** Takes files as `writeFiles` does. `reads` collects the path of each file that is read. */
export function treeOf(files, reads = []) {
  const entries = Object.entries(files)
    .filter(([, content]) => content !== null)
    .map(([path, content]) => {
      const bytes = Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : documents(content));
      const read = async () => {
        reads.push(path);
        return bytes;
      };
      return { path, type: "file", id: hash("sha1", bytes), read };
    });
  return new FileTree(entries);
}

export const load = (text) => loadConfig({ tree: treeOf({ ".prunecheck.yaml": text }) }, RULE_IDS);

export async function variantsIn(files, reads) {
  const tree = treeOf(files, reads);
  return variantsOf((await loadConfig({ tree }, RULE_IDS)) ?? NO_CONFIG, tree);
}
