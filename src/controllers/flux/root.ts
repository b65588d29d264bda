import { treePath } from "../../git/file-tree.js";
import { sourceOf } from "../../kube/flux-refs.js";
import { isKind, type KubeObject } from "../../kube/object.js";
import { FLUX_NAMESPACE, HELM_RELEASE, KUSTOMIZATION } from "../../kube/well-known.js";
import type { Controllers } from "../../model/controller.js";
import { PATH_ROOT } from "../../model/plan.js";
import { prepareRootChart } from "../../render/helm/prepare.js";
import { textAt } from "../../support/data.js";
import { withFinalizer } from "./unit.js";

/** The Kustomization that bootstraps the cluster or, where Git holds none, a unit that stands for the root. */
export const findRoot: Controllers["findRoot"] = async ({ root }, build, running) => {
  if (root.kind === "chart") {
    const unit = {
      apiVersion: `${HELM_RELEASE.group}/v2`,
      kind: HELM_RELEASE.kind,
      metadata: { name: root.release, namespace: root.namespace },
      spec: { releaseName: root.release },
    };
    return { unit, prepare: (context, services) => prepareRootChart(root, context, services) };
  }
  const standIn = {
    apiVersion: `${KUSTOMIZATION.group}/v1`,
    kind: KUSTOMIZATION.kind,
    metadata: { name: PATH_ROOT, namespace: FLUX_NAMESPACE },
    spec: { path: root.path, prune: true, sourceRef: { kind: "GitRepository", name: FLUX_NAMESPACE } },
  };
  const synthetic = { unit: standIn, source: sourceOf(standIn)?.ref, defaultNamespace: FLUX_NAMESPACE };
  // A folder that does not build changes nothing in the cluster, so the root that runs there stays.
  const unit = root.sync ?? ((await build(synthetic)) ?? running)?.find((object) => appliesFolder(object, root.path));
  return unit ? { unit, live: withFinalizer(unit), source: sourceOf(unit)?.ref } : synthetic;
};

/** `flux bootstrap` writes a Kustomization that applies the very folder that it stands in. */
function appliesFolder(object: KubeObject, folder: string): boolean {
  const applied = textAt(object, "spec", "path");
  return isKind(object, KUSTOMIZATION) && applied !== undefined && treePath(applied.replace(/^\/+/, "")) === folder;
}
