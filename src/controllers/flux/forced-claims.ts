import { defaultStorageClass } from "../../data/volumes.js";
import { isKind, refOf } from "../../kube/object.js";
import { PERSISTENT_VOLUME_CLAIM } from "../../kube/well-known.js";
import type { ControllerContext } from "../../model/controller.js";
import type { PlannedUnit } from "../../model/plan.js";
import { valueAt } from "../../support/data.js";
import type { ApplyOptions } from "./apply.js";
import type { Force } from "./force.js";

/**
 * The cluster fills in a claim's class and volume, and neither can change afterwards. A manifest that newly names one
 * is refused unless it names the same, and `force` then deletes the claim.
 */
export function doubtForcedClaims(
  { ref, clusterId, objects, suspended }: PlannedUnit,
  context: ControllerContext,
  { force, leavesAlone }: ApplyOptions & { force: Force },
): void {
  const cluster = context.before(clusterId);
  for (const manifest of suspended ? [] : objects.filter((object) => isKind(object, PERSISTENT_VOLUME_CLAIM))) {
    const old = cluster.get(refOf(manifest));
    if (!old || leavesAlone?.(manifest, old) || !(force.covers(manifest) || force.covers(old))) continue;
    const likely: Record<string, string | undefined> = {
      storageClassName: defaultStorageClass(cluster)?.metadata.name,
    };
    for (const field of ["storageClassName", "volumeName"]) {
      const [from, to] = [old, manifest].map((claim) => valueAt(claim, "spec", field) ?? undefined);
      if (from !== undefined || typeof to !== "string" || to === likely[field]) continue;
      const filledIn = likely[field] ? `most likely "${likely[field]}"` : "which Git does not show";
      const reason =
        `its spec.${field} becomes "${to}" and cannot change, so it is deleted unless the cluster filled in the ` +
        `same value (${filledIn}); check that with kubectl get pvc`;
      const isGone = context.effects().removals.some((removal) => removal.object === old);
      if (!isGone) context.mayDelete(clusterId, refOf(manifest), { step: force.step, by: ref }, reason);
    }
  }
}
