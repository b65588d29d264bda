import { dependenciesOf, requiredDataOf, sourceOf } from "../kube/flux-refs.js";
import { keyOf, type KubeObject, refOf } from "../kube/object.js";
import { isUnit } from "../kube/well-known.js";
import { LookupClusters } from "../plan/lookups.js";
import { HOME_CLUSTER } from "../model/plan.js";
import { reconcile, type ReconcileOptions } from "./reconcile.js";
import { type VariantInputs, UnitRenderer } from "../plan/unit-renderer.js";
import type { World } from "./state.js";

/** A unit that leaves Git but stays in the cluster goes on reconciling from the head's files, as do those below it. */
export async function reconcileOrphans(world: World, side: VariantInputs, options: ReconcileOptions): Promise<void> {
  const { base, head } = world;
  const waiting = [...world.removals.values()]
    .filter(({ outcome, clusterId, ref }) => outcome === "orphaned" && clusterId === HOME_CLUSTER && isUnit(ref))
    .map(({ object }) => object);
  if (waiting.length === 0) return;
  const renderer = new UnitRenderer(side, world.clusterId(HOME_CLUSTER).cluster.store, base);
  await renderer.findRoot();
  const lookups = new LookupClusters(head, base);
  const seen = new Set(head.units.keys());
  for (const unit of waiting) {
    const key = keyOf(unit);
    if (seen.has(key) || !base.units.has(key) || !canReconcile(world, unit)) continue;
    seen.add(key);
    const plan = await renderer.render(unit, {
      settled: true,
      settling: false,
      cluster: () => lookups.clusterFor(unit),
    });
    await reconcile(world, plan, { ...options, allHooks: false });
    if (plan.clusterId === HOME_CLUSTER) waiting.push(...plan.children);
  }
}

function canReconcile(world: World, unit: KubeObject): boolean {
  const home = world.clusterId(HOME_CLUSTER);
  const needs = [sourceOf(unit) ?? [], dependenciesOf(unit), requiredDataOf(unit)].flat().map(({ ref }) => ref);
  return [refOf(unit), ...needs].every((ref) => home.live(ref) ?? !home.before.get(ref));
}
