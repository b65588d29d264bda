// Which units are not ready before an object is.
import { healthChecksOf } from "../../kube/flux-refs.js";
import { isKind, keyOf, type KubeObject, refKey, refOf } from "../../kube/object.js";
import { HELM_RELEASE } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import { flagAt, listAt, textAt } from "../../support/data.js";

export interface Waiter {
  unit: PlannedUnit;
  /** The field that makes it wait. Helm waits for as long as `disableWait` is not set. */
  field: "dependsOn" | "wait" | "healthChecks" | "disableWait";
}

const SKIPS = /^kustomize\.toolkit\.fluxcd\.io\/(reconcile=disabled|ssa=(ignore|ifnotpresent))$/i;

/** kustomize-controller does not wait for an object that it does not send. */
const isSkipped = ({ metadata: { labels, annotations } }: KubeObject) =>
  [labels, annotations].some((marks) => Object.entries(marks ?? {}).some((mark) => SKIPS.test(mark.join("="))));

export const helmWaits = (release: KubeObject): boolean =>
  !["install", "upgrade"].some((action) => flagAt(release, "spec", action, "disableWait"));

/** An entry of `healthCheckExprs` replaces the usual test of a kind, so nothing is known of such a wait. */
export function healthWaitersOf(object: KubeObject, plan: Plan): Waiter[] {
  const owners = plan.ownersOf(HOME_CLUSTER, refOf(object));
  return [...plan.units.values()].flatMap((unit): Waiter[] => {
    const holder = unit.unit;
    const hasOwnTest = listAt(holder, "spec", "healthCheckExprs").some(
      (entry) => (textAt(entry, "kind") ?? object.kind) === object.kind,
    );
    if (unit.suspended || unit.clusterId !== HOME_CLUSTER || hasOwnTest || unit.key === keyOf(object)) return [];
    if (isKind(holder, HELM_RELEASE)) {
      // Before Helm 4, only the built-in kinds are awaited.
      return owners.includes(unit) && helmWaits(holder) && refOf(object).group === ""
        ? [{ unit, field: "disableWait" }]
        : [];
    }
    if (flagAt(holder, "spec", "wait"))
      return owners.includes(unit) && !isSkipped(object) ? [{ unit, field: "wait" }] : [];
    const isChecked = healthChecksOf(holder).some(({ ref }) => refKey(ref) === keyOf(object));
    return isChecked ? [{ unit, field: "healthChecks" }] : [];
  });
}
