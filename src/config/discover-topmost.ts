import type { FileTree } from "../git/file-tree.js";
import { isKind } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { textAt } from "../support/data.js";
import { isFluxFolder, isInsideLayer, isLayer, isListedCluster, searchedFolders, yamlFilesIn } from "./layout.js";
import { filesBuiltFrom, folderOf, foldersAt, glanceAt, isWithin, isYaml, kustomizationFile } from "./scan.js";
import { listedBy, objectsIn } from "./scan.js";

/**
 * The folders of Flux Kustomizations that nothing else applies. Beside clusters that are known to be bootstrapped,
 * only a folder that is named like a cluster can be one more.
 */
export async function topmostFolders(tree: FileTree, bootstrapped: readonly string[]): Promise<string[]> {
  const reach = new Reach(tree);
  for (const root of bootstrapped) reach.addRoot(root);
  const found: string[] = [];
  const consider = async (folder: string) => {
    if (reach.covers(folder) || bootstrapped.some((root) => isWithin(root, folder))) return;
    const root = await rootOfUnitsIn(tree, folder);
    if (root === undefined || reach.covers(root) || found.some((other) => isWithin(other, root))) return;
    // A sibling in `clusters/` is seldom applied from deep inside another cluster, so it is not worth reading all apps.
    await reach.follow(isListedCluster(root) ? 1 : Infinity);
    if (reach.covers(root)) return;
    found.push(root);
    reach.addRoot(root);
  };
  const folders = searchedFolders(tree).filter((folder) => !isInsideLayer(folder));
  const named = (folder: string) => isListedCluster(folder) || isFluxFolder(folder);
  for (const folder of folders.filter(named)) await consider(folder);
  if (bootstrapped.length === 0) {
    const others = folders.filter((folder) => folder !== "" && !named(folder));
    const inList = (folder: string): boolean => folder !== "" && (isListedCluster(folder) || inList(folderOf(folder)));
    // `clusters/eu/prod` stands beside `clusters/lab`; an unreferenced folder elsewhere does not.
    const nested = found.some(isListedCluster) ? others.filter(inList) : others;
    for (const folder of nested.filter((path) => !isLayer(path))) await consider(folder);
    for (const folder of found.length === 0 ? ["", ...others.filter(isLayer)] : []) await consider(folder);
  }
  if (found.length > 1) await reach.follow(1);
  return found.filter((root) => !reach.isAppliedByAnother(root));
}

/** The root to which the folder's Flux Kustomizations belong, if it has any that apply this repository. */
async function rootOfUnitsIn(tree: FileTree, folder: string): Promise<string | undefined> {
  const layers = isListedCluster(folder) ? tree.children(folder).folders.filter(isLayer) : [];
  const files = kustomizationFile(tree, folder)
    ? await filesBuiltFrom(tree, folder)
    : yamlFilesIn(tree, [folder, ...layers]);
  const ownApp = (target: string) => isWithin(target, folder) && /(^|\/)app$/.test(target);
  for (const { file, units } of await glanceAt(files)) {
    for (const object of units ? await objectsIn(file) : []) {
      if (!isKind(object, KUSTOMIZATION)) continue;
      const targets = foldersAt(tree, textAt(object, "spec", "path") ?? "");
      // Any repository has a root, so that path says nothing about which one is meant.
      const [target] = targets.filter((path) => path !== "" && !(ownApp(path) && folderOf(file.path) === folder));
      if (target === undefined) continue;
      const managesItself = isWithin(folder, target) && (await filesBuiltFrom(tree, target)).includes(file);
      return managesItself ? target : folder;
    }
  }
  return undefined;
}

interface Step {
  path: string;
  root: string;
  /** How many Flux Kustomizations lie between the root and the path. */
  depth: number;
}

/** What the roots apply. All that lies in an applied folder counts, so an app that was commented out is no root. */
class Reach {
  private readonly firstRoot = new Map<string, string>();
  private readonly appliedByAnother = new Set<string>();
  private pending: Step[] = [];

  constructor(private readonly tree: FileTree) {}

  addRoot(root: string): void {
    this.add({ path: root, root, depth: 0 });
  }

  covers(path: string): boolean {
    return this.firstRoot.has(path) || (path !== "" && this.covers(folderOf(path)));
  }

  isAppliedByAnother(root: string): boolean {
    return this.appliedByAnother.has(root);
  }

  /** Reads on until all that lies within `depth` Kustomizations of a root is known. */
  async follow(depth: number): Promise<void> {
    for (;;) {
      const due = this.pending.filter((step) => step.depth < depth);
      if (due.length === 0) return;
      this.pending = this.pending.filter((step) => step.depth >= depth);
      for (const step of due) await this.read(step);
    }
  }

  private add(step: Step): void {
    const first = this.firstRoot.get(step.path);
    if (first === step.path && step.root !== first) this.appliedByAnother.add(first);
    if (first !== undefined) return;
    this.firstRoot.set(step.path, step.root);
    this.pending.push(step);
  }

  private async read({ path, root, depth }: Step): Promise<void> {
    const { tree } = this;
    const entry = tree.entry(path);
    const files = entry ? [entry] : tree.walk(path);
    for (const { file, paths } of await glanceAt(files.filter(isYaml))) {
      const folder = folderOf(file.path);
      const listed = kustomizationFile(tree, folder) === file ? await listedBy(tree, folder) : [];
      for (const outside of listed.filter((target) => !isWithin(target, path)))
        this.add({ path: outside, root, depth });
      for (const target of paths.flatMap((written) => (written.startsWith("/spec") ? [] : foldersAt(tree, written)))) {
        if (!isWithin(file.path, target)) this.add({ path: target, root, depth: depth + 1 });
      }
    }
  }
}
