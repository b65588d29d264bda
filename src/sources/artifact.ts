import type { FileTree, Snapshot } from "../git/file-tree.js";
import type { ObjectRef } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import type { SourceLocation } from "../support/errors.js";

/** The files of a source, as source-controller would serve them. */
export interface Artifact {
  tree: FileTree;
  /** Where a path of the artifact stands in the repository under check, if it does. */
  repositoryPath(path: string): string | undefined;
}

/** Why a unit has no rendering. The message holds no Secret value. */
export class RenderFailure extends Error {
  constructor(
    /** `broken`: Flux would fail too. `unreachable`: Flux may well succeed, but we lack something. */
    readonly kind: "broken" | "unreachable",
    message: string,
    readonly details: {
      location?: SourceLocation;
      /** The setting or step that would let the unit render. */
      remedy?: string;
      /** Whatever identifies the unreachable content, such as URL and version, so that a change to it is noticed. */
      identity?: unknown;
      /** The machine or the network failed, so another run may succeed. It ends a check that needs the unit. */
      fault?: boolean;
    } = {},
  ) {
    super(message);
  }
}

/** The side and the cluster for which a source is resolved. */
export interface SourceContext {
  snapshot: Snapshot;
  /** Holds sources, variables and values. A unit is prepared again when an object that it read from here changes. */
  cluster: ClusterView;
  /** The `sources` of this side's configuration: object or URL pattern to `self`, `skip` or a folder. */
  sourceMap: Record<string, string>;
  /** The sources that are folders although no setting says so, by `addressKey`. Both sides have the same. */
  recognised?: ReadonlyMap<string, Recognition>;
  /** The source that bootstraps the cluster, which is this repository or else its fleet. */
  bootstrapSource?: ObjectRef;
  /** The folder that the bootstrap source serves, where that is not the whole repository. */
  bootstrapFolder?: string;
  /** For a tenant: the repository that holds the clusters, with its addresses and its own `sources`. */
  fleet?: { tree: FileTree; urls: string[]; sourceMap: Record<string, string> };
  /** Whether the change is the first to name this source, so that nothing vouches for it if Git lacks it. */
  isNewlyNamed?: (source: ObjectRef) => boolean;
}

export interface Recognition {
  in: "repository" | "fleet";
  folder: string;
  /** Why the source is taken for the folder, as a clause. */
  evidence: string;
  /** The file that pushes the folder to the source's own URL. */
  publishedBy?: string;
  /** The paths by which it was recognised. */
  paths?: string[];
}

/** The files in which the cluster's root lies. */
export const clusterTreeOf = ({ fleet, snapshot }: Pick<SourceContext, "fleet" | "snapshot">): FileTree =>
  fleet?.tree ?? snapshot.tree;
