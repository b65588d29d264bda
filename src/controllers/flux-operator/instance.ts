import { sourceOf } from "../../kube/flux-refs.js";
import { isKind, keyOf, type KubeObject, refKey, refOf } from "../../kube/object.js";
import { serviceAccountUser } from "../../kube/user.js";
import { FLUX_INSTANCE, FLUX_NAMESPACE, HELM_RELEASE } from "../../kube/well-known.js";
import { valueAt } from "../../support/data.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../model/plan.js";
import type { Cause } from "../../model/rehearsal.js";
import type { World } from "../../rehearsal/state.js";

const RACE =
  "flux-operator takes over Flux's own objects, but unless the FluxInstance is ready before the merge, " +
  "this Kustomization prunes itself and all that it manages; apply the FluxInstance first";

const isOperators = ({ unit }: PlannedUnit) => unit.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";

/**
 * Whether the object leaves Git because the change moves from `flux bootstrap` to flux-operator, which adopts it.
 * If the same change brings the FluxInstance, the doubt is recorded once, on the root Kustomization.
 */
export function passesToOperator(world: World, holder: PlannedUnit, live: KubeObject, cause: Cause): boolean {
  const { base, head } = world;
  if (!head.root || !isOperators(head.root) || holder.key !== base.root?.key || isOperators(holder)) return false;
  const key = keyOf(live);
  if (key === head.root.key) {
    if (base.store.list(FLUX_INSTANCE).length === 0) world.doubt(world.clusterId(HOME_CLUSTER), refOf(live), cause, RACE);
    return true;
  }
  const source = sourceOf(head.root.unit);
  return live.metadata.labels?.["app.kubernetes.io/part-of"] === "flux" || key === (source && refKey(source.ref));
}

/** flux-operator prunes a root Kustomization whose `sync` is renamed or removed. */
export async function deleteReplacedRoot(world: World): Promise<void> {
  const { base, head } = world;
  if (!base.root) return;
  const dropped = isOperators(base.root) && head.rootIsSynthetic && losesItsSync(world);
  if (!dropped && base.counterpartIn(head, base.root)) return;
  const user = serviceAccountUser(base.root.ref.namespace ?? FLUX_NAMESPACE, "flux-operator");
  await world.delete(world.clusterId(HOME_CLUSTER), base.root.ref, { user }, { cause: { step: "operator", by: base.root.ref } });
}

/** An instance that is deleted as a whole strips Flux's finalizers first, and so takes nothing along. */
function losesItsSync({ base, head }: World): boolean {
  const settings = (object?: KubeObject) =>
    object && isKind(object, FLUX_INSTANCE) ? object.spec : valueAt(object, "spec", "values", "instance");
  return [...base.store.list(FLUX_INSTANCE), ...base.store.list(HELM_RELEASE)].some((instance) => {
    const after = settings(head.store.get(refOf(instance)));
    return valueAt(settings(instance), "sync") && after && !valueAt(after, "sync");
  });
}
