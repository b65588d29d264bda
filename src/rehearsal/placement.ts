import { asStored } from "../cluster/stored-form.js";
import type { Kinds } from "../kube/kinds.js";
import { type GroupKind, groupOf, inNamespace, type KubeObject, type Labels, withMetadata } from "../kube/object.js";
import { isUnit } from "../kube/well-known.js";
import type { Rendering } from "../render/contract.js";
import { hookDeletePolicies, hookEvents } from "../kube/helm-hooks.js";
import { getOrCreate } from "../support/collections.js";
import { textsAt } from "../support/data.js";

export const FLUX_FINALIZER = "finalizers.fluxcd.io";

/** A rendering as the controllers put it into the cluster. */
export interface Placement {
  /** The inventory, or the release's manifest, in the order of the rendering. */
  objects: KubeObject[];
  children: KubeObject[];
  hooks: KubeObject[];
  /** In the cluster but in no manifest, so never deleted: `crds/`, and hook objects that no policy cleans up. */
  untracked: KubeObject[];
  /** The scopes that were assumed. A CRD that is rendered later can prove one wrong. */
  scopes: (GroupKind & { namespaced: boolean })[];
}

export function ownerLabels(unit: KubeObject): Labels {
  const group = groupOf(unit.apiVersion);
  return { [`${group}/name`]: unit.metadata.name, [`${group}/namespace`]: unit.metadata.namespace ?? "" };
}

export function isWorkload(hook: KubeObject): boolean {
  return hook.kind === "Job" || hook.kind === "Pod";
}

/** `fallbackNamespace` serves a root whose real Kustomization, with its `targetNamespace`, is out of sight. */
export function place(
  unit: KubeObject,
  rendering: Rendering | undefined,
  kinds: Kinds,
  fallbackNamespace?: string,
): Placement {
  const release = rendering?.release;
  const scopes = new Map<string, Placement["scopes"][number]>();
  const settle = (object: KubeObject) => {
    const { namespaced } = getOrCreate(scopes, object.apiVersion + object.kind, () =>
      kinds.describe({ group: groupOf(object.apiVersion), kind: object.kind }),
    );
    const namespace = object.metadata.namespace ?? release?.namespace ?? fallbackNamespace;
    return asStored(inNamespace(object, namespaced ? namespace : undefined));
  };
  const added = release
    ? {
        labels: { ...ownerLabels(unit), "app.kubernetes.io/managed-by": "Helm" },
        annotations: { "meta.helm.sh/release-name": release.name, "meta.helm.sh/release-namespace": release.namespace },
      }
    : { labels: ownerLabels(unit) };
  const objects = (rendering?.objects ?? []).map((object) => withFinalizer(withMetadata(settle(object), added)));
  const hooks = release?.hooks.map(settle) ?? [];
  const untracked = [...(release?.crds.map(settle) ?? []), ...hooks.filter(outlivesItsRelease)];
  return { objects, children: objects.filter(isUnit), hooks, untracked, scopes: [...scopes.values()] };
}

export function scopesHold({ scopes }: Placement, kinds: Kinds): boolean {
  return scopes.every((scope) => kinds.describe(scope).namespaced === scope.namespaced);
}

export function withFinalizer(object: KubeObject): KubeObject {
  if (!isUnit(object)) return object;
  const finalizers = [...new Set([...textsAt(object.metadata, "finalizers"), FLUX_FINALIZER])];
  return { ...object, metadata: { ...object.metadata, finalizers } };
}

function outlivesItsRelease(hook: KubeObject): boolean {
  return (
    !isWorkload(hook) &&
    hookEvents(hook).some((event) => /-(install|upgrade)$/.test(event)) &&
    !hookDeletePolicies(hook).includes("hook-succeeded")
  );
}
