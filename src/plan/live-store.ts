import { ObjectStore } from "../cluster/store.js";
import { groupOf, isKind, type KubeObject, versionOf } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { fieldsAt, textAt } from "../support/data.js";
import { HOME_CLUSTER, type PlannedUnit } from "../model/plan.js";

/** Names the cluster that a unit applies to. */
export function siteOf(unit: KubeObject): string {
  const name = ["secretRef", "configMapRef"].map((field) => textAt(unit, "spec", "kubeConfig", field, "name"));
  const chosen = name.find((candidate) => candidate !== undefined);
  return chosen === undefined ? HOME_CLUSTER : `${unit.metadata.namespace ?? ""}/${chosen}`;
}

/** A site's objects as its API server would show them, in a store of the caller's own. */
export function liveStore(clusterId: string, home: ObjectStore, units: Iterable<PlannedUnit>, inventories = true): ObjectStore {
  const all = [...units];
  if (clusterId !== HOME_CLUSTER) {
    return new ObjectStore(all.filter((unit) => unit.clusterId === clusterId).flatMap((u) => [...u.untracked, ...u.objects]));
  }
  const store = home.copy();
  if (!inventories) return store;
  for (const { ref, objects, rendering } of all) {
    const live = store.get(ref);
    if (!live || !rendering || !isKind(ref, KUSTOMIZATION)) continue;
    store.put({
      ...live,
      status: { ...fieldsAt(live, "status"), inventory: { entries: objects.map(inventoryEntry) } },
    });
  }
  return store;
}

function inventoryEntry({ apiVersion, kind, metadata: { namespace = "", name } }: KubeObject) {
  return { id: [namespace, name.replaceAll(":", "__"), groupOf(apiVersion), kind].join("_"), v: versionOf(apiVersion) };
}
