import { dependenciesOf, requiredDataOf, sourceOf } from "../kube/flux-refs.js";
import { keyOf, type KubeObject, refOf } from "../kube/object.js";
import { isUnit } from "../kube/well-known.js";
import { LookupClusters } from "./lookups.js";
import { HOME } from "./plan.js";
import { reconcile, type ReconcileOptions } from "./reconcile.js";
import { type Side, UnitRenderer } from "./unit-renderer.js";
import type { World } from "./world.js";

/** A unit that leaves Git but stays in the cluster goes on reconciling from the head's files, as do those below it. */
export async function reconcileOrphans(world: World, side: Side, options: ReconcileOptions): Promise<void> {
  const { base, head } = world;
  const waiting = [...world.removals.values()]
    .filter(({ outcome, site, ref }) => outcome === "orphaned" && site === HOME && isUnit(ref))
    .map(({ object }) => object);
  if (waiting.length === 0) return;
  const renderer = new UnitRenderer(side, world.site(HOME).cluster.store, base);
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
    if (plan.site === HOME) waiting.push(...plan.children);
  }
}

function canReconcile(world: World, unit: KubeObject): boolean {
  const home = world.site(HOME);
  const needs = [sourceOf(unit) ?? [], dependenciesOf(unit), requiredDataOf(unit)].flat().map(({ ref }) => ref);
  return [refOf(unit), ...needs].every((ref) => home.live(ref) ?? !home.before.get(ref));
}
