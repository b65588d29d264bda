import type { ChartRoot, PathRoot } from "../../config/variant.js";
import { type FileTree, treePath } from "../../git/file-tree.js";
import { isKind, type KubeObject } from "../../kube/object.js";
import { FLUX_NAMESPACE, KUSTOMIZATION } from "../../kube/well-known.js";
import { textAt } from "../../support/data.js";

/** The name of the Kustomization that stands for a `path`. No real object can have it. */
export const PATH_ROOT = "(root)";

export function rootPath(root: PathRoot | ChartRoot): string {
  return root.kind === "path" ? root.path : root.chart;
}

export function rootExists(root: PathRoot | ChartRoot, tree: FileTree): boolean {
  return tree.id(rootPath(root)) !== undefined;
}

/** The unit that stands for a root of the configuration. */
export function syntheticRoot(root: PathRoot | ChartRoot): KubeObject {
  if (root.kind === "chart") {
    return {
      apiVersion: "helm.toolkit.fluxcd.io/v2",
      kind: "HelmRelease",
      metadata: { name: root.release, namespace: root.namespace },
      spec: { releaseName: root.release },
    };
  }
  return {
    apiVersion: "kustomize.toolkit.fluxcd.io/v1",
    kind: "Kustomization",
    metadata: { name: PATH_ROOT, namespace: FLUX_NAMESPACE },
    spec: { path: root.path, prune: true, sourceRef: { kind: "GitRepository", name: FLUX_NAMESPACE } },
  };
}

/** The Kustomization that applies the very folder that it stands in, as `flux bootstrap` writes one. */
export function selfManagingUnit({ path }: PathRoot, objects: KubeObject[]): KubeObject | undefined {
  return objects.find((object) => {
    const applied = textAt(object, "spec", "path");
    return isKind(object, KUSTOMIZATION) && applied !== undefined && treePath(applied.replace(/^\/+/, "")) === path;
  });
}
