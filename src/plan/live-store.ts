import { ObjectStore } from "../cluster/store.js";
import type { Controllers } from "../model/controller.js";
import { type ClusterId, HOME_CLUSTER, type Plan } from "../model/plan.js";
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
