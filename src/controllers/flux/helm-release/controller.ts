import { type KubeObject, refOf } from "../../../kube/object.js";
import { flagAt } from "../../../support/data.js";
import { runHooks } from "./hooks.js";
import { causeAfterMove } from "../moves.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../../model/plan.js";
import type { Cause } from "../../../model/rehearsal.js";
import { fluxUserOf } from "../impersonation.js";
import { unknownMarker } from "../../../rehearsal/unknown-settings.js";
import type { World } from "../../../rehearsal/state.js";

export const RESOURCE_POLICY = "helm.sh/resource-policy";

/** Deletes one object that an upgrade drops. `keep` is read from the live object, so a hook can add it. */
export async function deleteOnUpgrade(
  world: World,
  holder: PlannedUnit,
  sending: KubeObject,
  object: KubeObject,
  cause: Cause,
): Promise<boolean> {
  const live = world.clusterId(holder.clusterId).live(refOf(object));
  const policy = live?.metadata.annotations?.[RESOURCE_POLICY];
  const doubt = cause.doubt ?? (live && unknownMarker(live, RESOURCE_POLICY));
  return deleteUnlessKept(world, holder, sending, object, { ...cause, doubt }, policy === "keep" ? policy : undefined);
}

/** Runs the stored release's hooks and deletes its manifest. False if the uninstall fails, and so is retried. */
export async function uninstall(world: World, release: PlannedUnit, sending: KubeObject, cause: Cause): Promise<boolean> {
  const hooksRun = !flagAt(sending, "spec", "uninstall", "disableHooks");
  let complete = !hooksRun || (await runHooks(world, release, "pre-delete"));
  for (const object of release.objects.toReversed()) {
    // Here Helm reads the stored manifest, and any value keeps the object.
    const policy = object.metadata.annotations?.[RESOURCE_POLICY];
    complete = (await deleteUnlessKept(world, release, sending, object, cause, policy)) && complete;
  }
  return complete;
}

async function deleteUnlessKept(
  world: World,
  holder: PlannedUnit,
  sending: KubeObject,
  object: KubeObject,
  intended: Cause,
  policy: string | undefined,
): Promise<boolean> {
  const clusterId = world.clusterId(holder.clusterId);
  const ref = refOf(object);
  if (policy !== undefined) {
    world.orphan(clusterId, ref, intended, `it is annotated ${RESOURCE_POLICY}: ${JSON.stringify(policy)}`);
    return true;
  }
  const cause = causeAfterMove(world, ref, holder, intended) ?? intended;
  const user = fluxUserOf(sending, world.clusterId(HOME_CLUSTER).before);
  return (await world.delete(clusterId, ref, { user }, { cause }))?.ok ?? true;
}
