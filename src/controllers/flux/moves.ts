import { dependenciesOf, sourceOf } from "../../kube/flux-refs.js";
import { formatRef, isKind, type ObjectRef, refKey } from "../../kube/object.js";
import { HELM_RELEASE, RESOURCE_SET } from "../../kube/well-known.js";
import type { ControllerContext } from "../../model/controller.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";
import { type Cause, origin } from "../../model/rehearsal.js";
import { listAt, textAt } from "../../support/data.js";

/**
 * The cause of a delete, given that another unit may take the object over; nothing where the new owner is sure to
 * come first and the old one then lets go.
 */
export function causeAfterMove(
  ref: ObjectRef,
  from: PlannedUnit,
  cause: Cause,
  { base, head }: ControllerContext,
): Cause | undefined {
  const to = head
    .ownersOf(from.clusterId, ref)
    .find((unit) => unit.key !== from.key && unit !== base.counterpartIn(head, from));
  if (!to) return cause;
  const [oldOwner, newOwner] = [formatRef(from.ref), formatRef(to.ref)];
  const noting = (note: string) => ({ ...cause, notes: [...(cause.notes ?? []), `It moves to ${newOwner}, ${note}.`] });
  if (isKind(from.ref, HELM_RELEASE)) return noting("but Helm deletes it whoever owns it by then");
  // A set overwrites the owner labels of another set, and strips those of a Kustomization.
  const toSet = isKind(to.ref, RESOURCE_SET);
  if (!toSet && !isKind(to.ref, from.ref)) return noting(`but keeps the owner labels of ${oldOwner}`);
  const deletesOldOwner = cause.after !== undefined && refKey(origin(cause.after).cause.by) === to.key;
  if (deletesOldOwner || (cause.step.followsApply && waitsFor(base, from, to))) return undefined;
  if ((!toSet && !base.units.has(to.key)) || waitsFor(head, to, from))
    return noting("which applies it too late to stop the delete");
  const race = base.ownersOf(from.clusterId, ref).some(({ key }) => key === to.key)
    ? `${newOwner} applies it too, but it is deleted if ${oldOwner} was the last to do so`
    : `it moves from ${oldOwner} to ${newOwner}, and is deleted if the old owner reconciles first`;
  const doubt = `${race}; annotate it with ${from.ref.group}/prune: disabled in an earlier merge`;
  return { ...cause, doubt: cause.doubt ?? doubt };
}

/**
 * Whether a chain of `dependsOn` holds the unit back until the other has applied the new revision. A link does so only
 * where both ends have the same source, and where no `readyExpr` replaces that test.
 */
function waitsFor(plan: Plan, unit: PlannedUnit, other: PlannedUnit): boolean {
  const sourceKey = ({ unit: object }: PlannedUnit) => [sourceOf(object) ?? []].flat().map(({ ref }) => refKey(ref))[0];
  const waiting = new Set([plan.units.get(unit.key) ?? unit]);
  for (const link of waiting) {
    const entries = listAt(link.unit, "spec", "dependsOn").filter((entry) => !textAt(entry, "readyExpr"));
    for (const { ref } of dependenciesOf({ ...link.unit, spec: { dependsOn: entries } })) {
      const dependency = refKey(ref) === other.key ? other : plan.unitOf(ref);
      if (!dependency || !sourceKey(link) || sourceKey(dependency) !== sourceKey(link)) continue;
      if (dependency === other) return true;
      waiting.add(dependency);
    }
  }
  return false;
}
