import type { KubeObject } from "../kube/object.js";
import type { SecretMask } from "../kube/redact.js";
import type { ClusterView } from "../kube/view.js";
import type { SourceContext } from "../sources/artifact.js";
import type { Sources } from "../sources/sources.js";
import type { Progress } from "../support/progress.js";
import type { Toolchain } from "../tools/toolchain.js";
import type { RenderCache } from "./cache.js";

/** What all renders of one run share. */
export interface RenderServices {
  tools: Toolchain;
  cache: RenderCache;
  sources: Sources;
  /** Learns every Secret of the run, and masks all that leaves it. */
  secrets: SecretMask;
  progress: Progress;
}

/** The side and the cluster for which a unit is rendered. */
export interface RenderContext extends SourceContext {
  /** On the head: the cluster before the change. */
  before?: ClusterView;
  /** As the configuration gives them. Where Git has an object too, the cluster holds Git's. */
  existing: KubeObject[];
  kubeVersion: string;
  /** The configuration does not name the version. */
  kubeVersionAssumed?: boolean;
  /** Major and minor, such as "2.8". A patch number may follow. */
  fluxVersion: string;
  /** Neither the configuration nor the repository names the version, so nothing may fail because of it. */
  fluxVersionAssumed?: boolean;
}
