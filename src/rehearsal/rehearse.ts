import type { ProtectEntry } from "../config/schema.js";
import { isKind, type KubeObject } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { finalize } from "./finalizers.js";
import { finalRemovals } from "./final-removals.js";
import { deleteReplacedRoot } from "../controllers/flux-operator/instance.js";
import { reconcileOrphans } from "./orphans.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import { reconcile } from "./reconcile.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { type VariantInputs, UnitRenderer } from "../plan/unit-renderer.js";
import { World } from "./state.js";

export interface RehearsalOptions {
  protect: ProtectEntry[];
  /** Also run the hooks of releases that the change leaves alone. */
  allHooks?: boolean;
  /** Objects to put in place of the base's before anything runs, as a hook could. */
  edited?: { clusterId: string; object: KubeObject }[];
}

/** Plays the controllers on a cluster that runs `base` when the head arrives. */
export async function rehearse(base: Plan, head: Plan, side: VariantInputs, options: RehearsalOptions): Promise<Rehearsal> {
  const world = new World(base, head, { protect: options.protect, finalize });
  const renderer = new UnitRenderer(side, head.store, base);
  const buildAtHead = async (unit: PlannedUnit["unit"]) => renderer.findRoot().then(() => renderer.build(unit));
  for (const { clusterId, object } of options.edited ?? []) world.clusterId(clusterId).cluster.store.put(object);
  await deleteReplacedRoot(world);
  const reconciling = { buildAtHead, allHooks: options.allHooks ?? false };
  for (const unit of inReconcileOrder(head)) await reconcile(world, unit, reconciling);
  await reconcileOrphans(world, side, reconciling);
  const { hooks, refusedUpdates, timeline } = world;
  return { base, head, removals: await finalRemovals(world), hooks: [...hooks.values()], refusedUpdates, timeline };
}

/** Parents come first. A Kustomization is quicker than a release, so no hook can be counted on to precede a prune. */
function inReconcileOrder(head: Plan): PlannedUnit[] {
  const releasesAbove = (unit: PlannedUnit) => head.chainOf(unit).filter(({ ref }) => !isKind(ref, KUSTOMIZATION)).length;
  return [...head.units.values()]
    .map((unit) => ({ unit, rank: releasesAbove(unit) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ unit }) => unit);
}
