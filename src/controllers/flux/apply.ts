import { isDeepStrictEqual } from "node:util";
import type { ImmutableChange } from "../../cluster/immutable.js";
import type { Write } from "../../cluster/request.js";
import { keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { KUSTOMIZATION, RESOURCE_SET } from "../../kube/well-known.js";
import type { Controller, ControllerContext } from "../../model/controller.js";
import type { PlannedUnit } from "../../model/plan.js";
import { valueAt } from "../../support/data.js";
import { senderOf } from "./impersonation.js";
import { hasMarker, RESOURCE_POLICY } from "./markers.js";
import { isNamedAnew } from "./named-anew.js";

export interface ApplyOptions {
  /** Whether no update is sent for this object. */
  leavesAlone?: Controller["leavesAlone"];
  /** Deletes an object whose update was refused, if the unit is forced to, and says whether it was. */
  force?: (manifest: KubeObject, live: KubeObject, changes: ImmutableChange[]) => Promise<boolean>;
}

/** Creates and updates a unit's objects, as either controller does before it deletes anything. */
export async function applyObjects(
  before: PlannedUnit | undefined,
  after: PlannedUnit,
  context: ControllerContext,
  { leavesAlone, force }: ApplyOptions = {},
): Promise<void> {
  const { clusterId } = after;
  const send = (request: Write) =>
    context.send(clusterId, { user: senderOf(after.unit, context), skipAdmission: true }, request);
  const previous = new Map(before?.objects.map((object) => [keyOf(object), object]));
  for (const object of after.objects) {
    const ref = refOf(object);
    const live = context.live(clusterId).get(ref);
    if (!live) {
      await send({ verb: "create", object });
      continue;
    }
    const old = previous.get(keyOf(object));
    // An object that changes owner is left to its old owner, whose delete may well come first.
    const moves = !old && context.base.ownersOf(clusterId, ref).length > 0;
    if ((moves && !outlivesItsOwner(live)) || live.metadata.deletionTimestamp) continue;
    if (isDeepStrictEqual(old, object) || leavesAlone?.(object, live)) continue;

    const response = await send({ verb: "update", ref, change: () => keepStatus(object, live), dryRun: moves });
    if (response.ok || !(await refusalIsCertain(after, live, context))) continue;
    const wasForced = response.reason === "Immutable" && (await force?.(object, live, response.changes));
    if (!wasForced) context.failApply({ ref, owner: after, refusal: response });
    else if (!context.live(clusterId).get(ref)) await send({ verb: "create", object });
  }
}

function outlivesItsOwner(live: KubeObject): boolean {
  const optsOut = [KUSTOMIZATION, RESOURCE_SET].some(({ group }) => hasMarker(live, "prune", "disabled", group));
  return optsOut || live.metadata.annotations?.[RESOURCE_POLICY] === "keep";
}

function keepStatus(object: KubeObject, { status }: KubeObject): KubeObject {
  return status === undefined ? object : { ...object, status };
}

/**
 * A suspended unit sends nothing, unknown values may undo the change, a finished Job may have expired, and a hook that
 * cannot be followed may have deleted the object.
 */
async function refusalIsCertain(owner: PlannedUnit, live: KubeObject, context: ControllerContext): Promise<boolean> {
  const mayBeGone = context
    .hooks()
    .some(({ release, run, mayClear }) => release === owner && run.result === "unknown" && mayClear?.(refOf(live)));
  return (
    !owner.suspended &&
    owner.rendering?.doubts.length === 0 &&
    valueAt(live, "spec", "ttlSecondsAfterFinished") === undefined &&
    !mayBeGone &&
    !(await isNamedAnew(context.head, owner, live))
  );
}
