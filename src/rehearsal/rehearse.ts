import type { ProtectEntry } from "../config/schema.js";
import { isKind, type KubeObject } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { finalize } from "./finalizers.js";
import { finalRemovals } from "./final-removals.js";
import { deleteReplacedRoot } from "./operator-root.js";
import { reconcileOrphans } from "./orphans.js";
import type { Plan, UnitPlan } from "./plan.js";
import { reconcile } from "./reconcile.js";
import type { Rehearsal } from "./record.js";
import { type Side, UnitRenderer } from "./unit-renderer.js";
import { World } from "./world.js";

export interface RehearsalOptions {
  protect: ProtectEntry[];
  /** Also run the hooks of releases that the change leaves alone. */
  allHooks?: boolean;
  /** Objects to put in place of the base's before anything runs, as a hook could. */
  edited?: { site: string; object: KubeObject }[];
}

/** Plays the controllers on a cluster that runs `base` when the head arrives. */
export async function rehearse(base: Plan, head: Plan, side: Side, options: RehearsalOptions): Promise<Rehearsal> {
  const world = new World(base, head, { protect: options.protect, finalize });
  const renderer = new UnitRenderer(side, head.store, base);
  const buildAtHead = async (unit: UnitPlan["unit"]) => renderer.findRoot().then(() => renderer.build(unit));
  for (const { site, object } of options.edited ?? []) world.site(site).cluster.store.put(object);
  await deleteReplacedRoot(world);
  const reconciling = { buildAtHead, allHooks: options.allHooks ?? false };
  for (const unit of inReconcileOrder(head)) await reconcile(world, unit, reconciling);
  await reconcileOrphans(world, side, reconciling);
  const { hooks, refusedUpdates, timeline } = world;
  return { base, head, removals: await finalRemovals(world), hooks: [...hooks.values()], refusedUpdates, timeline };
}

/** Parents come first. A Kustomization is quicker than a release, so no hook can be counted on to precede a prune. */
function inReconcileOrder(head: Plan): UnitPlan[] {
  const releasesAbove = (unit: UnitPlan) => head.chainOf(unit).filter(({ ref }) => !isKind(ref, KUSTOMIZATION)).length;
  return [...head.units.values()]
    .map((unit) => ({ unit, rank: releasesAbove(unit) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ unit }) => unit);
}
