import type { ApiServer } from "../cluster/api-server.js";
import type { FileTree, Snapshot } from "../git/file-tree.js";
import type { KubeObject, ObjectRef } from "../kube/object.js";
import type { SecretMask } from "../kube/redact.js";
import type { ClusterView } from "../kube/view.js";
import type { SourceLocation } from "../support/errors.js";
import type { Progress } from "../support/progress.js";
import type { Toolchain } from "../tools/toolchain.js";
import type { RenderCache } from "./cache.js";
import type { Chart } from "./helm/chart.js";
import type { ObjectQuestion } from "./helm/questions.js";
import type { Sources } from "../sources/sources.js";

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
export interface RenderContext {
  snapshot: Snapshot;
  /** Holds sources, variables and values. A unit is prepared again when an object that it read from here changes. */
  cluster: ClusterView;
  /** The `sources` of this side's configuration: object pattern to `self`, `skip` or a folder. */
  sourceMap: Record<string, string>;
  /** The source that bootstraps the cluster, which is this repository. */
  bootstrapSource?: ObjectRef;
  kubeVersion: string;
  /** Major and minor, such as "2.8". A patch number may follow. */
  fluxVersion: string;
  /** Neither the configuration nor the repository names the version, so nothing may fail because of it. */
  fluxVersionAssumed?: boolean;
}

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

export interface Release {
  name: string;
  namespace: string;
  storageNamespace: string;
  chartName: string;
  chartVersion: string;
  /** The chart is in Git under `reconcileStrategy: ChartVersion`: edits to it wait for a new version. */
  waitsForVersion: boolean;
  /** Covers what starts an upgrade besides the chart: values, post-renderers, common metadata. */
  settingsKey: string;
  /** Objects with a valid `helm.sh/hook`, in manifest order. */
  hooks: KubeObject[];
  /** From `crds/`: applied, never deleted. */
  crds: KubeObject[];
}

/**
 * What a unit would apply, with `commonMetadata` but without owner labels, default namespace or Helm's own metadata.
 */
export interface Rendering {
  objects: KubeObject[];
  release?: Release;
  /** Inputs unknown offline that may add or drop whole objects, such as an encrypted values file. One clause each. */
  doubts: string[];
  /** The name of an encrypted Secret among the objects of a Kustomization that has no `decryption`. */
  undecrypted?: string;
  /** Resources that were out of reach and are left out. Equal keys mean that they would come out the same. */
  omitted?: { failure: RenderFailure; key: string };
  /** The template that made each object or hook, as a repository path, where that is known. */
  templates?: Map<KubeObject, string>;
  /**
   * Of a chart that reads chance, the clock or its revision: renders the objects that one more upgrade would give.
   * Undefined where that fails.
   */
  nextUpgrade?: () => Promise<KubeObject[] | undefined>;
  /** What the chart asked for with `lookup`. */
  lookups?: ObjectQuestion[];
}

export interface RenderRequest {
  /** Answers `lookup` and `.Capabilities`. */
  cluster: ApiServer;
  upgrade: boolean;
  /** The release that is upgraded, whose values `upgrade.preserveValues` keeps. */
  installed?: RenderJob;
}

/** A unit with its inputs resolved. Preparing one runs neither helm nor kustomize, and never throws `RenderFailure`. */
export interface RenderJob {
  /**
   * Covers every input but `RenderRequest`, also when the unit cannot be rendered: equal keys mean "untouched".
   * Fields that do not shape the output, such as `interval`, `prune` and `dependsOn`, are left out.
   */
  key: string;
  /** The files and folders of the repository that the render reads. */
  inputs: string[];
  /** Of a release whose chart was found. */
  chart?: Chart;
  /** The chart mentions `lookup`. */
  looksUp?: boolean;
  /** The chart mentions `.Capabilities.APIVersions`. */
  readsKinds?: boolean;
  /** Rejects with `RenderFailure`. Equal jobs and requests give the very same `Rendering`, rendered once. */
  run(request: RenderRequest): Promise<Rendering>;
}
