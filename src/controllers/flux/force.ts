import { NATIVE_POLICY } from "../../admission/guard-kinds.js";
import type { Objection } from "../../admission/request.js";
import type { Refusal } from "../../cluster/request.js";
import { Stakes } from "../../data/stake.js";
import { isKind, type KubeObject, refOf } from "../../kube/object.js";
import type { ClusterView } from "../../kube/view.js";
import { PERSISTENT_VOLUME_CLAIM } from "../../kube/well-known.js";
import type { ControllerContext } from "../../model/controller.js";
import type { PlannedUnit } from "../../model/plan.js";
import type { Step } from "../../model/rehearsal.js";
import { listAt, textAt } from "../../support/data.js";

/** How a unit replaces an object that it cannot update. */
export interface Force {
  step: Step;
  covers(object: KubeObject): boolean;
}

/** Deletes an object whose update was refused, if the unit is forced to, and says whether it is. */
export async function deleteIfForced(
  { unit, ref, clusterId }: PlannedUnit,
  force: Force,
  { object, live }: { object: KubeObject; live: KubeObject },
  refusal: Refusal,
  context: ControllerContext,
): Promise<boolean> {
  const isForced = force.covers(object) || force.covers(live);
  if (!isForced || !passesForImmutable(refusal, context.after(clusterId))) return false;
  const note =
    refusal.reason === "Immutable"
      ? `Its ${refusal.changes.map(({ field }) => field).join(", ")} cannot be changed in place.`
      : `Its update is refused, and force takes that for an immutable field: ${refusal.message}`;
  const cause = { step: force.step, by: ref, notes: [note] };
  if (refusal.doubt) context.mayDelete(clusterId, refOf(live), cause, `its update may be refused: ${refusal.doubt}`);
  else await context.delete(clusterId, refOf(live), { user: context.userOf(unit), cause });
  return true;
}

/** Records that `force` may replace an object that holds data, where it is not certain that its update is refused. */
export function doubtForce(
  { ref, clusterId, suspended }: PlannedUnit,
  force: Force | undefined,
  { object, live }: { object: KubeObject; live: KubeObject },
  reason: string | undefined,
  context: ControllerContext,
): void {
  if (!reason || suspended || !force || !(force.covers(object) || force.covers(live))) return;
  const holdsData = new Stakes(context.head, context.before(clusterId)).ofDelete(live);
  if (holdsData) context.mayDelete(clusterId, refOf(live), { step: force.step, by: ref }, reason);
}

/** The cluster fills in the volume of a claim. A manifest that newly names one is refused unless it is the same. */
export function mayNameAnotherVolume(object: KubeObject, live: KubeObject): string | undefined {
  const [from, to] = [live, object].map((claim) => textAt(claim, "spec", "volumeName"));
  if (!isKind(object, PERSISTENT_VOLUME_CLAIM) || from || !to) return undefined;
  return `its update is refused unless it is bound to "${to}" already; check that with kubectl get pvc`;
}

/** Flux takes every answer with the reason Invalid for an immutable field, and any other that speaks of one. */
function passesForImmutable(refusal: Refusal, cluster: ClusterView): boolean {
  if (refusal.reason === "Immutable" || /is immutable|immutable field/.test(refusal.message)) return true;
  if (refusal.reason === "Invalid") return refusal.problems.some(({ effect }) => effect === "invalid");
  return refusal.reason === "Denied" && refusal.denials.some((denial) => isInvalidAnswer(denial, cluster));
}

/** A native policy denies with the reason Invalid, unless the failed validation names another. */
function isInvalidAnswer({ policy, message }: Objection, cluster: ClusterView): boolean {
  if (!policy || !isKind(policy, NATIVE_POLICY)) return false;
  const validations = listAt(cluster.get(policy), "spec", "validations");
  const failed = validations.filter((one) =>
    message.endsWith(textAt(one, "message") ?? textAt(one, "expression") ?? ""),
  );
  return (failed.length > 0 ? failed : validations).every((one) => (textAt(one, "reason") ?? "Invalid") === "Invalid");
}
