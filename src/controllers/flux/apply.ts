import { isKind, keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { KUSTOMIZATION, RESOURCE_SET } from "../../kube/well-known.js";
import type { Controller, ControllerContext } from "../../model/controller.js";
import type { PlannedUnit } from "../../model/plan.js";
import { valueAt } from "../../support/data.js";
import { deleteIfForced, doubtForce, type Force, mayNameAnotherVolume } from "./force.js";
import { orphansOnDelete, pruneIsOff } from "./kustomization/prune.js";
import { hasMarker, RESOURCE_POLICY } from "./markers.js";
import { isNamedAnew } from "./named-anew.js";
import { refuseHandedOverPorts, refuseTakenOverAddresses } from "./renamed-services.js";
import { hasNewObjects } from "./stale.js";
import { type Outgoing, UnitWriter } from "./unit-writer.js";

export interface ApplyOptions {
  /** Whether no update is sent for this object. */
  leavesAlone?: Controller["leavesAlone"];
  /** Whether the manifest is not even created. */
  skips?: (manifest: KubeObject) => boolean;
  force?: Force;
}

/** Creates and updates a unit's objects, as either controller does before it deletes anything. */
export async function applyObjects(
  before: PlannedUnit | undefined,
  after: PlannedUnit,
  context: ControllerContext,
  { leavesAlone, skips, force }: ApplyOptions = {},
): Promise<void> {
  const { clusterId } = after;
  const rendersAnew = hasNewObjects(before, after);
  if (!rendersAnew && before?.unit === after.unit && !context.alterations(clusterId).any) return;
  const writer = new UnitWriter(before, after, context);
  if (before && rendersAnew) {
    refuseTakenOverAddresses(before, writer);
    refuseHandedOverPorts(before, writer);
  }
  const previous = new Map(before?.objects.map((object) => [keyOf(object), object]));
  for (const object of after.objects) {
    const live = context.live(clusterId).get(refOf(object));
    const old = previous.get(keyOf(object));
    if (!live) {
      if (rendersAnew && !skips?.(object)) await writer.write({ object });
    } else if (live.metadata.deletionTimestamp || leavesAlone?.(object, live)) continue;
    else if (!writer.isUntouched(old, object)) {
      const [from] = old ? [] : context.base.ownersOf(clusterId, refOf(object));
      // An object that changes owner is left to its old owner, whose delete may well come first.
      const isLeftToOwner = from && !outlivesItsOwner(live, from, context);
      await update({ object, live, mode: from && "dry run", isLeftToOwner }, writer, force);
    } else if (writer.mayAnswerOtherwise(object))
      await update({ object, live, mode: "dry run", untouched: true }, writer, force);
  }
}

async function update(
  outgoing: Outgoing & { live: KubeObject; isLeftToOwner?: boolean },
  writer: UnitWriter,
  force: ApplyOptions["force"],
): Promise<void> {
  const { object, live, isLeftToOwner } = outgoing;
  const { owner, context } = writer;
  const refusal = await writer.send(outgoing);
  const mayForce = (reason: string | undefined) => doubtForce(owner, force, outgoing, reason, context);
  if (!refusal) {
    mayForce(mayNameAnotherVolume(object, live));
    return;
  }
  const isSent = !owner.suspended && owner.rendering?.doubts.length === 0;
  if (refusal.reason === "Immutable" && (isLeftToOwner || (await mayBeGone(live, writer)))) {
    return writer.write({ object, mode: "preview" });
  }
  if (refusal.reason === "Immutable" && !isSent) {
    mayForce(owner.rendering?.doubts[0]);
    return;
  }
  const wasForced =
    isSent && !isLeftToOwner && force && (await deleteIfForced(owner, force, outgoing, refusal, context));
  if (wasForced && !context.live(owner.clusterId).get(refOf(object))) {
    await writer.write({ object, untouched: outgoing.untouched, afterDelete: true });
  } else if (!wasForced || refusal.reason !== "Immutable") writer.fail(outgoing, refusal);
}

function outlivesItsOwner(live: KubeObject, owner: PlannedUnit, { base, head }: ControllerContext): boolean {
  if (isKind(owner.unit, KUSTOMIZATION)) {
    const next = base.counterpartIn(head, owner);
    if (next ? pruneIsOff(owner.unit) && pruneIsOff(next.unit) : orphansOnDelete(owner.unit)) return true;
  }
  const optsOut = [KUSTOMIZATION, RESOURCE_SET].some(({ group }) => hasMarker(live, "prune", "disabled", group));
  return optsOut || live.metadata.annotations?.[RESOURCE_POLICY] === "keep";
}

/** A finished Job may have expired, and a hook that cannot be followed may have deleted the object. */
async function mayBeGone(live: KubeObject, writer: UnitWriter): Promise<boolean> {
  return (
    valueAt(live, "spec", "ttlSecondsAfterFinished") !== undefined ||
    writer.mayBeClearedByHook(refOf(live)) ||
    isNamedAnew(writer.context.head, writer.owner, live)
  );
}
