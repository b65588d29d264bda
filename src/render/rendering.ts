import type { ApiServer } from "../cluster/api-server.js";
import type { Requirement } from "../kube/flux-refs.js";
import type { KubeObject } from "../kube/object.js";
import type { RenderFailure } from "../sources/artifact.js";
import type { Fields } from "../support/data.js";
import type { Chart } from "./helm/chart.js";
import type { ObjectQuestion } from "./helm/questions.js";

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
  /** From `crds/` too: the install has applied them, and this upgrade skips them. */
  skippedCrds: KubeObject[];
  /** What Helm accepts in the chart's output, and helm-controller does not. */
  repeats: Repeat[];
}

/** How a release's hooks reach the post-renderer: not at all, on their own, or in one go with the manifest. */
export type HookStrategy = "nohooks" | "separate" | "combined";

export interface Repeat {
  /** As a clause. */
  reason: string;
  /** The strategies under which the post-renderer meets it. */
  under: HookStrategy[];
  /** The template, as a repository path. */
  file?: string;
  remedy: string;
}

/**
 * What a unit would apply, with `commonMetadata` but without owner labels, default namespace or Helm's own metadata.
 */
export interface Rendering {
  objects: KubeObject[];
  release?: Release;
  /** Inputs unknown offline that may add or drop whole objects, such as an encrypted values file. One clause each. */
  doubts: string[];
  /** What the unit needs in the cluster beyond what its spec names, such as the original of a copy. */
  requirements?: Requirement[];
  /** The step of each object, counted from 0. A step is applied once the one before it is ready. */
  steps?: number[];
  /** The name of an encrypted Secret among the objects of a Kustomization that has no `decryption`. */
  undecrypted?: string;
  /** The variables of a Kustomization's build that get no value. */
  unfilled?: UnfilledVariable[];
  /** Resources that were out of reach and are left out. Equal keys mean that they would come out the same. */
  omitted?: { failure: RenderFailure; key: string };
  /** The template that made each object or hook, as a repository path, where that is known. */
  templates?: Map<KubeObject, string>;
  /**
   * Of a chart that reads chance, the clock, its revision or its commit: renders the objects that one more upgrade
   * would give. Undefined where that fails.
   */
  nextUpgrade?: () => Promise<KubeObject[] | undefined>;
  /** What the chart asked for with `lookup`. */
  lookups?: ObjectQuestion[];
  /** The names of those for which the real cluster may have another answer. */
  unseen?: string[];
}

export interface UnfilledVariable {
  name: string;
  /** As it is before substitution. */
  object: KubeObject;
  /** The keys that lead to `text`, without the indexes of lists. */
  path: string[];
  text: string;
  /** Flux substitutes in this build. Otherwise the expression stays as it is. */
  becomesBlank: boolean;
}

export interface RenderRequest {
  /** Answers `lookup` and `.Capabilities`. */
  cluster: ApiServer;
  upgrade: boolean;
  /** The release that is upgraded, whose values `upgrade.preserveValues` keeps. */
  installed?: RenderJob;
  /** The `unseen` of the base's rendering, which did without them. */
  unseenOnBase?: string[];
}

/** A unit with its inputs resolved. Preparing one never throws `RenderFailure`. */
export interface RenderJob {
  /**
   * Covers every input but `RenderRequest`, also when the unit cannot be rendered: equal keys mean "untouched".
   * Fields that do not shape the output, such as `interval`, `prune` and `dependsOn`, are left out.
   */
  key: string;
  /** The files and folders of the repository that the render reads. */
  inputs: string[];
  /** `inputs` names every file that it reads, and nothing is known to keep it from building. */
  readsOnlyInputs?: boolean;
  /** Of a release whose chart was found. */
  chart?: Chart;
  /** What the release lays over the chart's defaults. It may hold the values of Secrets. */
  values?(): Promise<Fields>;
  /** The chart mentions `lookup`. */
  looksUp?: boolean;
  /** The chart mentions `.Capabilities.APIVersions`. */
  readsKinds?: boolean;
  /** About how many bytes the release takes in its Secret, with these objects and hooks. */
  storedBytes?(manifest: KubeObject[]): Promise<number>;
  /** Rejects with `RenderFailure`. Equal jobs and requests give the very same `Rendering`, rendered once. */
  run(request: RenderRequest): Promise<Rendering>;
}
