import type { KubeObject } from "../../kube/object.js";
import { KUSTOMIZATION } from "../../kube/well-known.js";

/** kustomize-controller and flux-operator take per-object settings from a label or an annotation, in any letter case. */
export function hasMarker({ metadata }: KubeObject, name: string, value: string, group = KUSTOMIZATION.group): boolean {
  const key = `${group}/${name}`;
  return [metadata.labels?.[key], metadata.annotations?.[key]].some((found) => found?.toLowerCase() === value);
}

/**
 * Whether kustomize-controller sends no update for an object that exists. `IfNotPresent` counts only on the manifest.
 * https://github.com/fluxcd/pkg/blob/ssa/v0.77.0/ssa/manager_apply.go
 */
export function isLeftAlone(manifest: KubeObject, live: KubeObject): boolean {
  return [manifest, live].some(skipMarkerOf) || hasMarker(manifest, "ssa", "ifnotpresent");
}

export const RESOURCE_POLICY = "helm.sh/resource-policy";

export function skipMarkerOf(object: KubeObject): string | undefined {
  if (hasMarker(object, "reconcile", "disabled")) return `${KUSTOMIZATION.group}/reconcile: disabled`;
  return hasMarker(object, "ssa", "ignore") ? `${KUSTOMIZATION.group}/ssa: Ignore` : undefined;
}
