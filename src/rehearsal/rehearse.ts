import type { ProtectEntry } from "../config/schema.js";
import { keyOf, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import type { Controllers } from "../model/controller.js";
import { type ClusterId, HOME_CLUSTER, type Plan, type PlannedUnit, type VariantInputs } from "../model/plan.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { LookupClusters } from "../plan/lookups.js";
import { controllerOf, UnitRenderer } from "../plan/unit-renderer.js";
import { finalRemovals } from "./final-removals.js";
import { RehearsalState } from "./state.js";

export interface RehearsalOptions {
  controllers: Controllers;
  protect: ProtectEntry[];
  /** Also run the hooks of releases that the change leaves alone. */
  allHooks?: boolean;
  unguarded?: boolean;
  /** Objects to put in place of the base's before anything runs, as a hook could. */
  edited?: { clusterId: ClusterId; object: KubeObject }[];
}

/** Plays the controllers on a cluster that runs `base` when the head arrives. */
export async function rehearse(
  base: Plan,
  head: Plan,
  inputs: VariantInputs,
  options: RehearsalOptions,
): Promise<Rehearsal> {
  const { controllers, protect, allHooks = false, unguarded, edited = [] } = options;
  let renderer: Promise<UnitRenderer> | undefined;
  const buildAtHead = async (unit: KubeObject) =>
    (await (renderer ??= UnitRenderer.open(inputs, controllers, head.store, base))).build(unit);
  const state = new RehearsalState(base, head, { controllers, protect, allHooks, unguarded, buildAtHead });
  for (const { clusterId, object } of edited) state.cluster(clusterId).server.store.put(object);

  await controllers.reconcileRoot(state);
  for (const unit of inReconcileOrder(head, controllers)) await state.reconcile(unit);
  await reconcileOrphans(state, inputs);
  const effects = state.log.effects();
  const resumedHead = onceResumed(base, head, controllers);
  let withoutGuards: Promise<Rehearsal> | undefined;
  return {
    base,
    head,
    events: state.log.events,
    ...effects,
    removals: unguarded ? effects.removals : await finalRemovals(state, effects),
    before: (clusterId) => state.before(clusterId),
    resumed: resumedHead && (await rehearse(base, resumedHead, inputs, options)),
    unguarded: () => (withoutGuards ??= rehearse(base, head, inputs, { ...options, unguarded: true })),
  };
}

/** The head without the suspensions that hold back a part of the change, if there are any. */
function onceResumed(base: Plan, head: Plan, controllers: Controllers): Plan | undefined {
  const waiting = [...head.units.values()].filter((unit) => {
    const before = unit.suspended ? head.counterpartIn(base, unit) : undefined;
    return before && before.job.key !== unit.job.key;
  });
  if (waiting.length === 0) return undefined;
  const resume = (unit: KubeObject) => controllerOf(controllers, unit).resume?.(unit) ?? unit;
  return head.withUnits(waiting.map((planned) => ({ ...planned, unit: resume(planned.unit), suspended: false })));
}

/** Parents come first. Helm is slower than the other controllers, so no hook can be counted on to precede a prune. */
function inReconcileOrder(head: Plan, controllers: Controllers): PlannedUnit[] {
  const releasesAbove = (unit: PlannedUnit) => head.chainOf(unit).filter(({ ref }) => controllers.of(ref)?.runsHelm);
  return [...head.units.values()]
    .map((unit) => ({ unit, rank: releasesAbove(unit).length }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ unit }) => unit);
}

/** A unit that leaves Git but stays in the cluster goes on reconciling from the head's files, as do those below it. */
async function reconcileOrphans(state: RehearsalState, inputs: VariantInputs): Promise<void> {
  const { base, head } = state;
  const { controllers } = state.settings;
  const waiting = state.log
    .effects()
    .removals.filter(
      ({ outcome, clusterId, ref }) => outcome === "orphaned" && clusterId === HOME_CLUSTER && base.unitOf(ref),
    )
    .map(({ object }) => object);
  if (waiting.length === 0) return;
  state.allHooks = false;
  const renderer = await UnitRenderer.open(inputs, controllers, state.live(HOME_CLUSTER), base);
  const lookups = new LookupClusters(controllers, head, base);
  const seen = new Set(head.units.keys());
  const isGone = (ref: ObjectRef) => !state.live(HOME_CLUSTER).get(ref) && state.before(HOME_CLUSTER).get(ref);
  for (const unit of waiting) {
    const key = keyOf(unit);
    const needs = controllerOf(controllers, unit)
      .settingsOf(unit)
      .requirements.map(({ ref }) => ref);
    if (seen.has(key) || !base.units.has(key) || [refOf(unit), ...needs].some(isGone)) continue;
    seen.add(key);
    const plan = await renderer.render(unit, { cluster: () => lookups.clusterFor(unit) });
    await state.reconcile(plan);
    if (plan.clusterId === HOME_CLUSTER) waiting.push(...plan.children);
  }
}
