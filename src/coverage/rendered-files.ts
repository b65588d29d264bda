// Which files of the repository the rendered units read.
import { posix } from "node:path";
import { folderOf, isYaml, kustomizationFile } from "../discovery/scan.js";
import type { FileTree } from "../git/file-tree.js";
import type { Plan, PlannedUnit } from "../model/plan.js";

/** Tells whether a file is an input of a unit that was rendered. */
export function renderedFiles(plan: Plan): (path: string) => boolean {
  return filesReadBy([...plan.units.values()].filter(({ failure }) => !failure));
}

export function filesReadBy(units: Iterable<PlannedUnit>): (path: string) => boolean {
  const inputs = new Set([...units].flatMap(({ job }) => job.inputs));
  const isInput = (path: string): boolean => inputs.has(path) || (path !== "" && isInput(folderOf(path)));
  return isInput;
}

/** The files that a unit which builds the folder is sure to read. */
export function manifestsIn(tree: FileTree, folder: string): string[] {
  const entry = kustomizationFile(tree, folder) ?? tree.entry(posix.join(folder, "Chart.yaml"));
  return (entry ? [entry] : tree.walk(folder).filter(isYaml)).map(({ path }) => path);
}
