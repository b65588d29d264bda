import { dependenciesOf, sourceOf } from "../kube/flux-refs.js";
import { formatRef, isKind, type ObjectRef, refKey } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import type { UnitPlan } from "./plan.js";
import { type Cause, origin } from "./record.js";
import type { World } from "./world.js";

/**
 * The cause of a delete, given that another unit may take the object over; nothing where the new owner is sure to
 * come first and the old one then lets go.
 */
export function causeAfterMove(world: World, ref: ObjectRef, from: UnitPlan, cause: Cause): Cause | undefined {
  const to = world.head.ownersOf(from.site, ref).find(({ key }) => key !== from.key);
  if (!to) return cause;
  const [oldOwner, newOwner] = [formatRef(from.ref), formatRef(to.ref)];
  const noting = (note: string) => ({ ...cause, notes: [...(cause.notes ?? []), `It moves to ${newOwner}, ${note}.`] });
  if (!isKind(from.ref, KUSTOMIZATION)) return noting("but Helm deletes it whoever owns it by then");
  if (!isKind(to.ref, KUSTOMIZATION)) return noting(`but keeps the owner labels of ${oldOwner}`);
  const deletesOldOwner = cause.after !== undefined && refKey(origin(cause.after).cause.by) === to.key;
  const fromBase = world.base.units.get(from.key) ?? from;
  if (deletesOldOwner || (cause.step === "prune" && waitsFor(fromBase, to))) return undefined;
  if (!world.base.units.has(to.key) || waitsFor(to, from))
    return noting("which applies it too late to stop the delete");
  const doubt =
    `it moves from ${oldOwner} to ${newOwner}, and is deleted if the old owner reconciles first; ` +
    `annotate it with ${KUSTOMIZATION.group}/prune: disabled in an earlier merge`;
  return { ...cause, doubt: cause.doubt ?? doubt };
}

/** A Kustomization waits for a dependency to reach the new revision only where both have the same source. */
function waitsFor(unit: UnitPlan, dependency: UnitPlan): boolean {
  const [own, other] = [unit, dependency].map((plan) => sourceOf(plan.unit)).map((s) => s && refKey(s.ref));
  return own === other && dependenciesOf(unit.unit).some(({ ref }) => refKey(ref) === dependency.key);
}
