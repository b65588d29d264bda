import { isDeepStrictEqual } from "node:util";
import { immutableChanges } from "../../cluster/immutable.js";
import { isKind, keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { KUSTOMIZATION } from "../../kube/well-known.js";
import { flagAt, valueAt } from "../../support/data.js";
import { RESOURCE_POLICY } from "./helm-release/controller.js";
import { hasMarker, isLeftAlone } from "./markers.js";
import { isNamedAnew } from "./named-anew.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../model/plan.js";
import { fluxUserOf } from "./impersonation.js";
import type { World } from "../../rehearsal/state.js";

/** Creates and updates a unit's objects, as either controller does before it deletes anything. */
export async function applyObjects(world: World, after: PlannedUnit, before: PlannedUnit | undefined): Promise<void> {
  const clusterId = world.clusterId(after.clusterId);
  const caller = { user: fluxUserOf(after.unit, world.clusterId(HOME_CLUSTER).before) };
  const previous = new Map(before?.objects.map((object) => [keyOf(object), object]));
  const kustomize = isKind(after.unit, KUSTOMIZATION);
  for (const object of after.objects) {
    const ref = refOf(object);
    const live = clusterId.live(ref);
    if (!live) {
      await clusterId.cluster.request(caller, { verb: "create", object });
      continue;
    }
    const old = previous.get(keyOf(object));
    // An object that changes owner is left to its old owner, whose delete may well come first.
    const moves = !old && world.base.ownersOf(clusterId.name, ref).length > 0;
    if ((moves && !outlivesItsOwner(live)) || live.metadata.deletionTimestamp || isDeepStrictEqual(old, object))
      continue;
    if (kustomize && isLeftAlone(object, live)) continue;
    const response = await clusterId.cluster.request(caller, {
      verb: "update",
      ref,
      change: () => keepStatus(object, live),
      dryRun: moves,
    });
    if (response.ok || !refusalIsCertain(world, after, live) || (await isNamedAnew(world.head, after, live))) continue;
    const changes = immutableChanges(live, object);
    if (
      kustomize &&
      (flagAt(after.unit, "spec", "force") || [object, live].some((o) => hasMarker(o, "force", "enabled")))
    ) {
      const notes = [`Its ${changes.map(({ field }) => field).join(", ")} cannot be changed in place.`];
      await world.delete(clusterId, ref, caller, { cause: { step: "force", by: after.ref, notes } });
      if (!clusterId.live(ref)) await clusterId.cluster.request(caller, { verb: "create", object });
    } else {
      world.refusedUpdates.push({ ref, owner: after, changes });
    }
  }
}

function outlivesItsOwner(live: KubeObject): boolean {
  return hasMarker(live, "prune", "disabled") || live.metadata.annotations?.[RESOURCE_POLICY] === "keep";
}

function keepStatus(object: KubeObject, { status }: KubeObject): KubeObject {
  return status === undefined ? object : { ...object, status };
}

/**
 * A suspended unit sends nothing, unknown values may undo the change, a finished Job may have expired, and a hook that
 * cannot be followed may have deleted the object.
 */
function refusalIsCertain(world: World, plan: PlannedUnit, live: KubeObject): boolean {
  const mayBeGone = [...world.hooks.values()].some(
    ({ release, run, mayClear }) => release === plan && run.result === "unknown" && mayClear?.(refOf(live)),
  );
  return (
    !flagAt(plan.unit, "spec", "suspend") &&
    plan.rendering?.doubts.length === 0 &&
    valueAt(live, "spec", "ttlSecondsAfterFinished") === undefined &&
    !mayBeGone
  );
}
