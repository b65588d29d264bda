import { FLUX_INSTANCE, FLUX_NAMESPACE } from "../../kube/well-known.js";
import { valueAt } from "../../support/data.js";
import type { RenderContext } from "../services.js";

/** Whether helm-controller runs with a feature gate, by its Deployment or by a FluxInstance's patch of it. */
export function hasFeatureGate(
  gate: string,
  { cluster, bootstrapSource }: Pick<RenderContext, "cluster" | "bootstrapSource">,
): boolean {
  const namespace = bootstrapSource?.namespace ?? FLUX_NAMESPACE;
  const controller = cluster.get({ group: "apps", kind: "Deployment", namespace, name: "helm-controller" });
  const instance = cluster.get({ ...FLUX_INSTANCE, namespace, name: "flux" });
  const flags = [valueAt(controller, "spec", "template", "spec", "containers"), valueAt(instance, "spec", "kustomize")];
  return JSON.stringify(flags).includes(`${gate}=true`);
}
