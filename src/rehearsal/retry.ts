import { isGuard } from "../admission/guard-kinds.js";
import { refKey, refOf } from "../kube/object.js";
import { listAt, textAt } from "../support/data.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import type { Removal } from "../model/rehearsal.js";
import type { World } from "./state.js";

/** Whether the policies allow a denied delete once the rest of the merge has arrived. */
export async function isAllowedOnRetry(world: World, removal: Removal): Promise<boolean> {
  if (!removal.sender) return false;
  const clusterId = world.clusterId(removal.clusterId);
  const policies = clusterId.cluster.store.copy();
  for (const unit of heldUpBy(removal, world.head).filter((plan) => plan.clusterId === clusterId.name)) {
    const objects = [...unit.objects, ...(world.base.units.get(unit.key)?.objects ?? [])];
    for (const ref of objects.map(refOf).filter(isGuard)) {
      const original = clusterId.before.get(ref);
      if (original) policies.put(original);
      else policies.remove(ref);
    }
  }
  const { denials, doubts } = await clusterId.judgeDelete(removal.object, removal.sender, policies);
  return denials.length + doubts.length === 0;
}

/** The units that cannot apply the merge while the delete is denied, so their policies stay as they were. */
function heldUpBy({ cause }: Removal, head: Plan): PlannedUnit[] {
  const failing = head.unitOf(cause.by);
  if (!failing) return [];
  const notReady = new Set([failing]);
  for (const { key } of notReady) {
    for (const unit of head.units.values()) if (dependenciesOf(unit).includes(key)) notReady.add(unit);
  }
  // A prune comes after the apply, and goes on past a delete that is denied.
  if (cause.step === "prune") notReady.delete(failing);
  return [...notReady];
}

function dependenciesOf({ unit, ref }: PlannedUnit): string[] {
  return listAt(unit, "spec", "dependsOn").map((entry) =>
    refKey({ ...ref, name: textAt(entry, "name") ?? "", namespace: textAt(entry, "namespace") ?? ref.namespace }),
  );
}
