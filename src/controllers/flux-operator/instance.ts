// What flux-operator does with the root Kustomization that a FluxInstance's `sync` describes.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/controller/fluxinstance_controller.go
import { sourceOf } from "../../kube/flux-refs.js";
import { isKind, keyOf, type KubeObject, refKey, refOf } from "../../kube/object.js";
import { serviceAccountUser } from "../../kube/user.js";
import { FLUX_INSTANCE, FLUX_NAMESPACE, HELM_RELEASE, NAMESPACE } from "../../kube/well-known.js";
import type { ControllerContext } from "../../model/controller.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import type { Cause, Step } from "../../model/rehearsal.js";
import { valueAt } from "../../support/data.js";

const PRUNE_ROOT: Step = {
  why: () => "the FluxInstance no longer names it, so flux-operator prunes it",
  ifDenied: () => "flux-operator retries without end",
};

const RACE =
  "flux-operator takes over Flux's own objects, but unless the FluxInstance is ready before the merge, " +
  "this Kustomization prunes itself and all that it manages; apply the FluxInstance first";

const isOperators = ({ unit }: PlannedUnit) =>
  unit.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";

/**
 * Whether the object leaves Git because the change moves from `flux bootstrap` to flux-operator, which adopts it.
 * If the same change brings the FluxInstance, the doubt is recorded once, on the root Kustomization.
 */
export function passesToOperator(
  holder: PlannedUnit,
  live: KubeObject,
  cause: Cause,
  context: ControllerContext,
): boolean {
  const { base, head } = context;
  const isInstalled = base.store.list(FLUX_INSTANCE).length > 0;
  const isPartOfFlux = live.metadata.labels?.["app.kubernetes.io/part-of"] === "flux";
  if (!head.root || !isOperators(head.root)) {
    // An instance without `sync` adopts the controllers, and leaves the root in Git.
    const isAdopted = isPartOfFlux && holder.clusterId === HOME_CLUSTER && head.store.list(FLUX_INSTANCE).length > 0;
    if (isAdopted && !isInstalled && isKind(live, NAMESPACE)) context.mayDelete(HOME_CLUSTER, refOf(live), cause, RACE);
    return isAdopted;
  }
  if (holder.key !== base.root?.key || isOperators(holder)) return false;
  const key = keyOf(live);
  if (key === head.root.key) {
    if (!isInstalled) context.mayDelete(HOME_CLUSTER, refOf(live), cause, RACE);
    return true;
  }
  const source = sourceOf(head.root.unit);
  return isPartOfFlux || key === (source && refKey(source.ref));
}

/** flux-operator prunes a root Kustomization whose `sync` is renamed or removed. */
export async function deleteReplacedRoot(context: ControllerContext): Promise<void> {
  const { base, head } = context;
  if (!base.root) return;
  const dropped = isOperators(base.root) && head.rootIsSynthetic && losesItsSync(base, head);
  if (!dropped && base.counterpartIn(head, base.root)) return;
  const { ref } = base.root;
  const user = serviceAccountUser(ref.namespace ?? FLUX_NAMESPACE, "flux-operator");
  await context.delete(HOME_CLUSTER, ref, { user, cause: { step: PRUNE_ROOT, by: ref } });
}

/** An instance that is deleted as a whole strips Flux's finalizers first, and so takes nothing along. */
function losesItsSync(base: Plan, head: Plan): boolean {
  const settings = (object?: KubeObject) =>
    object && isKind(object, FLUX_INSTANCE) ? object.spec : valueAt(object, "spec", "values", "instance");
  return [...base.store.list(FLUX_INSTANCE), ...base.store.list(HELM_RELEASE)].some((instance) => {
    const after = settings(head.store.get(refOf(instance)));
    return valueAt(settings(instance), "sync") && after && !valueAt(after, "sync");
  });
}
