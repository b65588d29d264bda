import type { FileTree } from "../git/file-tree.js";
import { getOrCreate } from "../support/collections.js";
import { buildInputs, filesBuiltFrom, folderOf, foldersAt, type FileHints, hintsOf, isWithin, isYaml } from "./scan.js";

const withAncestors = (path: string): string[] => (path === "" ? [""] : [path, ...withAncestors(folderOf(path))]);

/**
 * What a growing set of roots applies, read only as far as the questions require. All that lies in an applied folder
 * counts as applied, so that an app which was commented out is no root.
 */
export class Reach {
  private readonly roots = new Set<string>();
  private readonly aboveRoots = new Set<string>();
  private readonly direct = new Map<string, Promise<Set<string>>>();
  private readonly deep = new Set<string>();
  private readonly unread: string[] = [];

  constructor(
    private readonly tree: FileTree,
    roots: readonly string[],
  ) {
    for (const root of roots) this.addRoot(root);
  }

  addRoot(root: string): void {
    this.roots.add(root);
    for (const folder of withAncestors(root)) this.aboveRoots.add(folder);
    this.reach(root);
  }

  /** Whether the folder is a root, holds one or lies in one. */
  overlapsRoot(folder: string): boolean {
    return this.aboveRoots.has(folder) || withAncestors(folder).some((path) => this.roots.has(path));
  }

  /** Whether a root applies the folder itself or, with `deeply`, through any chain of Kustomizations. */
  async applies(folder: string, { deeply }: { deeply: boolean }): Promise<boolean> {
    if (!deeply) return (await this.appliersOf(folder)).length > 0;
    const isReached = () => withAncestors(folder).some((path) => this.deep.has(path));
    while (!isReached() && this.unread.length > 0) await this.readOn();
    return isReached();
  }

  /** Drops the roots that a later one turned out to apply. Of two that apply each other, the later was never added. */
  async withoutApplied(roots: string[]): Promise<string[]> {
    const appliers = await Promise.all(roots.map((root) => this.appliersOf(root)));
    return roots.filter((_, index) => appliers[index]?.length === 0);
  }

  private async appliersOf(folder: string): Promise<string[]> {
    const places = withAncestors(folder);
    const appliers: string[] = [];
    for (const root of this.roots) {
      if (root === folder) continue;
      const applied = await getOrCreate(this.direct, root, () => this.appliedDirectly(root));
      if (places.some((path) => applied.has(path))) appliers.push(root);
    }
    return appliers;
  }

  private async appliedDirectly(root: string): Promise<Set<string>> {
    const hints = await hintsOf(await filesBuiltFrom(this.tree, root));
    return new Set([...(await buildInputs(this.tree, root)), ...hints.flatMap((hint) => this.targetsOf(hint))]);
  }

  private async readOn(): Promise<void> {
    const { tree } = this;
    const paths = this.unread.splice(0);
    const inputs = (await Promise.all(paths.map((path) => buildInputs(tree, path)))).flat();
    const files = [...paths.flatMap((path) => tree.walk(path)), ...inputs.flatMap((path) => tree.entry(path) ?? [])];
    for (const path of inputs) this.deep.add(path);
    for (const hint of await hintsOf(files.filter(isYaml))) {
      for (const target of this.targetsOf(hint)) this.reach(target);
    }
  }

  private reach(path: string): void {
    if (!this.deep.has(path)) this.unread.push(path);
    this.deep.add(path);
  }

  /** A path with a variable may stand for every cluster, and one that holds its own file adds nothing. */
  private targetsOf({ file, paths }: FileHints): string[] {
    return paths
      .filter((path) => !path.includes("${") && !/^\/(spec|metadata)\b/.test(path))
      .flatMap((path) => foldersAt(this.tree, path))
      .filter((target) => !isWithin(file.path, target));
  }
}
