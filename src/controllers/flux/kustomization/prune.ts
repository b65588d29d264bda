import { formatRef, type KubeObject, refOf } from "../../../kube/object.js";
import { matchesSelector } from "../../../kube/selector.js";
import { KUSTOMIZATION } from "../../../kube/well-known.js";
import { sortedBy } from "../../../support/collections.js";
import { textAt } from "../../../support/data.js";
import { hasMarker } from "../markers.js";
import { causeAfterMove } from "../moves.js";
import { passesToOperator } from "../../flux-operator/instance.js";
import { ownerLabels } from "../../../rehearsal/placement.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../../model/plan.js";
import type { Cause } from "../../../model/rehearsal.js";
import { fluxUserOf } from "../impersonation.js";
import { mayPrune } from "../stale.js";
import { unknownMarker } from "../../../rehearsal/unknown-settings.js";
import type { World } from "../../../rehearsal/state.js";

// Kinds that are not listed go before these.
const DELETED_LAST = `PodDisruptionBudget CronJob StatefulSet Deployment LimitRange Service Secret ConfigMap RoleBinding
  Role ServiceAccount ResourceQuota ClusterRoleBinding GatewayClass IngressClass VolumeSnapshotClass StorageClass
  PriorityClass RuntimeClass ClusterClass ClusterRole Namespace CustomResourceDefinition`.split(/\s+/);

export function inPruneOrder(objects: KubeObject[]): KubeObject[] {
  return sortedBy(objects, ({ kind }) => String(DELETED_LAST.indexOf(kind) + 1).padStart(2, "0"));
}

/** Why deleting this Kustomization leaves its inventory alone. */
export function orphansOnDelete(live: KubeObject): string | undefined {
  const name = formatRef(refOf(live));
  const policy = textAt(live, "spec", "deletionPolicy") ?? "MirrorPrune";
  if (policy === "Orphan") return `${name} has deletionPolicy: Orphan`;
  return policy === "MirrorPrune" && !mayPrune(live) ? `${name} has prune: false` : undefined;
}

/** Deletes one object of an inventory unless it opts out. False if the delete is denied. */
export async function pruneObject(
  world: World,
  holder: PlannedUnit,
  sending: KubeObject,
  object: KubeObject,
  intended: Cause,
): Promise<boolean> {
  const clusterId = world.clusterId(holder.clusterId);
  const ref = refOf(object);
  const live = clusterId.live(ref);
  if (!live || passesToOperator(world, holder, live, intended)) return true;
  const skipMarker = skipMarkerOf(live);
  const optOut = hasMarker(live, "prune", "disabled")
    ? `it is marked ${KUSTOMIZATION.group}/prune: disabled`
    : !matchesSelector({ matchLabels: ownerLabels(holder.unit) }, live.metadata.labels)
      ? `its owner labels no longer name ${formatRef(holder.ref)}`
      : skipMarker && !skipMarkerOf(object) && `it is marked ${skipMarker}`;
  if (optOut) {
    world.orphan(clusterId, ref, intended, optOut);
    return true;
  }
  const doubt = skipMarker
    ? `Git marks it ${skipMarker}, so Flux never applied that manifest, and the live object may lack the marker; check it in the cluster`
    : unknownMarker(live, `${KUSTOMIZATION.group}/prune`, `${KUSTOMIZATION.group}/reconcile`);
  const cause = causeAfterMove(world, ref, holder, { ...intended, doubt: intended.doubt ?? doubt });
  if (!cause) return true;
  const user = fluxUserOf(sending, world.clusterId(HOME_CLUSTER).before);
  return (await world.delete(clusterId, ref, { user }, { cause }))?.ok ?? true;
}

function skipMarkerOf(object: KubeObject): string | undefined {
  if (hasMarker(object, "reconcile", "disabled")) return `${KUSTOMIZATION.group}/reconcile: disabled`;
  return hasMarker(object, "ssa", "ignore") ? `${KUSTOMIZATION.group}/ssa: Ignore` : undefined;
}
