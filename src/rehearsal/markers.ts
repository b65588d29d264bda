import type { KubeObject } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";

/** kustomize-controller takes its per-object settings from a label or an annotation, in any letter case. */
export function hasMarker({ metadata }: KubeObject, name: string, value: string): boolean {
  const key = `${KUSTOMIZATION.group}/${name}`;
  return [metadata.labels?.[key], metadata.annotations?.[key]].some((found) => found?.toLowerCase() === value);
}

/** Whether kustomize-controller sends no update for an object that exists. */
export function isLeftAlone(object: KubeObject, live: KubeObject): boolean {
  return [object, live].some(
    (subject) =>
      hasMarker(subject, "reconcile", "disabled") ||
      hasMarker(subject, "ssa", "ignore") ||
      hasMarker(subject, "ssa", "ifnotpresent"),
  );
}
