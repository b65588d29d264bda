import { formatRef, refOf } from "../kube/object.js";
import { RenderFailure } from "../sources/artifact.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "./plan.js";

/** Why Flux would fail to build a unit of the head, if the change is to blame for that. */
export function breakageOf(unit: PlannedUnit, base: Plan, head: Plan): RenderFailure | undefined {
  const before = head.counterpartIn(base, unit);
  if (before?.failure?.kind === "broken" || unit.suspended) return undefined;
  const mayLackNamespace = !unit.failure && !before?.failure && before?.objects !== unit.objects;
  const failure = mayLackNamespace ? missingNamespace(unit, base, head) : unit.failure;
  if (failure?.kind !== "broken") return undefined;
  // What stands below a unit that failed on the base is not new, only newly seen.
  const wasHidden = head.chainOf(head.parentOf(unit)).some((above) => head.counterpartIn(base, above)?.failure);
  return wasHidden ? undefined : failure;
}

/** Only Helm gives a default namespace. One that the base lacks too must come from somewhere unseen. */
function missingNamespace(unit: PlannedUnit, base: Plan, head: Plan): RenderFailure | undefined {
  if (unit.clusterId !== HOME_CLUSTER || base.units.size === 0) return undefined;
  const homeless = unit.objects.find((object) => {
    const kind = object.metadata.namespace ? undefined : head.store.kinds.find(refOf(object));
    return kind?.namespaced && kind.origin !== "assumed" && !base.store.get(refOf(object));
  });
  if (!homeless) return undefined;
  return new RenderFailure("broken", `${formatRef(refOf(homeless))} has no namespace, so Flux cannot apply it`, {
    remedy: "set metadata.namespace, the kustomization file's namespace, or the unit's targetNamespace",
  });
}
