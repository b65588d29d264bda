import type { KubeObject } from "../../kube/object.js";
import { KUSTOMIZATION } from "../../kube/well-known.js";

/** kustomize-controller takes its per-object settings from a label or an annotation, in any letter case. */
export function hasMarker({ metadata }: KubeObject, name: string, value: string): boolean {
  const key = `${KUSTOMIZATION.group}/${name}`;
  return [metadata.labels?.[key], metadata.annotations?.[key]].some((found) => found?.toLowerCase() === value);
}

/**
 * Whether kustomize-controller sends no update for an object that exists. `IfNotPresent` counts only on the manifest.
 * https://github.com/fluxcd/pkg/blob/ssa/v0.77.0/ssa/manager_apply.go
 */
export function isLeftAlone(manifest: KubeObject, live: KubeObject): boolean {
  const isExcluded = (object: KubeObject) =>
    hasMarker(object, "reconcile", "disabled") || hasMarker(object, "ssa", "ignore");
  return isExcluded(manifest) || isExcluded(live) || hasMarker(manifest, "ssa", "ifnotpresent");
}
