import { resolve } from "node:path";
import type { FileTree } from "../git/file-tree.js";
import { folderSnapshot } from "../git/folder-snapshot.js";
import { formatRef, type ObjectRef } from "../kube/object.js";
import { getOrCreate } from "../support/collections.js";
import { CheckError } from "../support/errors.js";
import { repositoryName } from "./address.js";
import { type Artifact, clusterTreeOf, type SourceContext } from "./artifact.js";
import { foreign, joinPath, subtree } from "./assembly.js";
import { chartInFolder } from "./chart-folder.js";
import { unreachable } from "./failure.js";
import type { SourcesOptions } from "./options.js";
import { type Placement, placementOf } from "./placement.js";

/** The sources whose files are on this machine: the repository under check, its fleet, or a folder in or beside them. */
export class LocalSources {
  private readonly remotes: Set<string>;
  private readonly inside = new WeakMap<FileTree, Map<string, Artifact>>();
  private readonly outside = new Map<string, Promise<Artifact>>();
  private readonly charts = new WeakMap<FileTree, Map<string, Promise<FileTree>>>();

  constructor(private readonly options: SourcesOptions) {
    this.remotes = new Set(options.remotes.map(repositoryName));
  }

  placementOf(source: ObjectRef, context: SourceContext): Placement | undefined {
    return placementOf(source, context, this.remotes);
  }

  /** The files before any ignore rule, or undefined for a source that has to be fetched. */
  async find(source: ObjectRef, context: SourceContext): Promise<Artifact | undefined> {
    const placement = this.placementOf(source, context);
    if (placement === undefined) return undefined;
    if (placement.in === "nowhere") throw unreachable("it is set to `skip`", "remove its `skip` under `sources`");
    const { folder, by } = placement;
    if (placement.in === "outside") return this.outsideFolder(source, folder);
    const tree = placement.in === "fleet" ? clusterTreeOf(context) : context.snapshot.tree;
    if (!tree.isFolder(folder)) {
      const remedy = typeof by === "object" ? "say under `sources` where it is" : "correct its entry under `sources`";
      throw unreachable(`it is mapped to "${folder}", which is not a folder`, remedy);
    }
    const known = getOrCreate(this.inside, tree, () => new Map<string, Artifact>());
    return getOrCreate(known, folder, () =>
      placement.in === "fleet"
        ? foreign(subtree(tree, folder))
        : { tree: subtree(tree, folder), repositoryPath: (path: string) => joinPath(folder, path) },
    );
  }

  /** A chart from a folder that stands for a HelmRepository. */
  chart(folder: FileTree, name: string, range: string): Promise<FileTree> {
    const known = getOrCreate(this.charts, folder, () => new Map<string, Promise<FileTree>>());
    return getOrCreate(known, `${name} ${range}`, async () => chartInFolder(folder, name, range));
  }

  private outsideFolder(source: ObjectRef, folder: string): Promise<Artifact> {
    const { outsideRoot } = this.options;
    if (outsideRoot === undefined) {
      throw new CheckError(
        `\`sources\` maps ${formatRef(source)} to "${folder}", outside the repository; only a file given with --config may do that`,
      );
    }
    return getOrCreate(this.outside, folder, async () => {
      return foreign((await folderSnapshot(resolve(outsideRoot, folder))).tree);
    });
  }
}
