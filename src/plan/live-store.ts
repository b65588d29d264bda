import { ObjectStore } from "../cluster/store.js";
import { isKind, refOf } from "../kube/object.js";
import { CRD } from "../kube/well-known.js";
import type { Controllers } from "../model/controller.js";
import { type ClusterId, type CrdPolicy, HOME_CLUSTER, type Plan } from "../model/plan.js";
import { fieldsAt } from "../support/data.js";

/** A cluster's objects as its API server would show them, in a store of the caller's own. */
export function liveStore(
  clusterId: ClusterId,
  { store, units }: Pick<Plan, "store" | "units">,
  /** Without them, the units get no `status`. */
  controllers?: Controllers,
): ObjectStore {
  if (clusterId !== HOME_CLUSTER) {
    const there = [...units.values()].filter((unit) => unit.clusterId === clusterId);
    return new ObjectStore(there.flatMap(({ untracked, objects }) => [...untracked, ...objects]));
  }
  const home = store.copy();
  for (const unit of controllers ? units.values() : []) {
    const live = home.get(unit.ref);
    const status = live && unit.rendering && controllers?.of(live)?.statusOf?.(unit);
    if (status) home.put({ ...live, status: { ...fieldsAt(live, "status"), ...status } });
  }
  return home;
}

/** A cluster behind `kubeConfig` once the head has arrived. It keeps each CRD that a chart's crds/ does not replace. */
export function remoteEndState(clusterId: ClusterId, base: Plan, head: Plan): ObjectStore {
  const [before, after] = [liveStore(clusterId, base), liveStore(clusterId, head)];
  const there = [...head.units.values()].filter((unit) => unit.clusterId === clusterId);
  const crdsOf = (...policies: (CrdPolicy | undefined)[]) =>
    there
      .flatMap(({ crdPolicy, untracked }) => (policies.includes(crdPolicy) ? untracked : []))
      .filter((object) => isKind(object, CRD) && head.ownersOf(clusterId, refOf(object)).length === 0);
  for (const crd of crdsOf("skip")) after.remove(refOf(crd));
  for (const crd of crdsOf("create")) after.put(crd);
  for (const crd of crdsOf("skip", "create")) {
    const old = before.get(refOf(crd));
    if (old) after.put(old);
  }
  for (const crd of crdsOf("replace", "unknown")) after.put(crd);
  return after;
}
