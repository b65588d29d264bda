import type { FileTree } from "../git/file-tree.js";
import type { KubeObject } from "../kube/object.js";
import type { Fields } from "../support/data.js";

export type AxisValue = string | number | boolean;

/** A folder that Flux builds and prunes like a Kustomization. */
export interface PathRoot {
  kind: "path";
  path: string;
  /** The Kustomization that bootstraps the cluster, where discovery found or derived one. Its source is this repository. */
  sync?: KubeObject;
}

/** A chart that helm-controller upgrades on every change. */
export interface ChartRoot {
  kind: "chart";
  chart: string;
  release: string;
  namespace: string;
  /** Paths from the repository's root, laid over the chart's values.yaml. */
  valuesFiles: string[];
  values: Fields;
}

/** One cluster to rehearse. Paths are in the form of `treePath`, with matrix values filled in. */
export interface Variant {
  name: string;
  matrix: Record<string, AxisValue>;
  root: PathRoot | ChartRoot;
  /** Globs of files with objects that live in the cluster but not in Git: the top-level ones, then the variant's. */
  existing: string[];
  /** For a cluster of a tenant's fleet: the same of the fleet's configuration, which name files of the fleet. */
  existingInFleet?: string[];
  /** Runs only when the description ticks it or `--variant` selects it. */
  optional: boolean;
}

export const rootPath = (root: PathRoot | ChartRoot): string => (root.kind === "path" ? root.path : root.chart);

export const rootExists = (root: PathRoot | ChartRoot, tree: FileTree): boolean =>
  tree.id(rootPath(root)) !== undefined;
