import { sourceOf } from "../kube/flux-refs.js";
import { keyOf, type KubeObject, refKey, refOf } from "../kube/object.js";
import { FLUX_INSTANCE } from "../kube/well-known.js";
import { HOME, type UnitPlan } from "./plan.js";
import type { Cause } from "./record.js";
import type { World } from "./world.js";

const RACE =
  "flux-operator takes over Flux's own objects, but unless the FluxInstance is ready before the merge, " +
  "this Kustomization prunes itself and all that it manages; apply the FluxInstance first";

const isOperators = ({ unit }: UnitPlan) => unit.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";

/**
 * Whether the object leaves Git because the change moves from `flux bootstrap` to flux-operator, which adopts it.
 * If the same change brings the FluxInstance, the doubt is recorded once, on the root Kustomization.
 */
export function passesToOperator(world: World, holder: UnitPlan, live: KubeObject, cause: Cause): boolean {
  const { base, head } = world;
  if (!head.root || !isOperators(head.root) || holder.key !== base.root?.key || isOperators(holder)) return false;
  const key = keyOf(live);
  if (key === head.root.key) {
    if (base.store.list(FLUX_INSTANCE).length === 0) world.doubt(world.site(HOME), refOf(live), cause, RACE);
    return true;
  }
  const source = sourceOf(head.root.unit);
  return live.metadata.labels?.["app.kubernetes.io/part-of"] === "flux" || key === (source && refKey(source.ref));
}
