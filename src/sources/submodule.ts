import type { FileTree } from "../git/file-tree.js";
import { RenderFailure } from "./artifact.js";

/** The failure to report, instead of "does not exist", for a path of an artifact that is a submodule or lies in one. */
export function submoduleFailure(tree: FileTree, path: string): RenderFailure | undefined {
  const parts = path.split("/");
  const submodule = parts
    .map((_part, index) => tree.entry(parts.slice(0, index + 1).join("/")))
    .find((entry) => entry?.type === "submodule");
  if (!submodule) return undefined;
  return new RenderFailure("unreachable", `${submodule.path} is a Git submodule, whose files are not read`, {
    remedy: "give the submodule's repository a GitRepository of its own",
    identity: { submodule: submodule.id, path },
  });
}
