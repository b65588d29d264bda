import { formatRef, isKind, keyOf, type KubeObject, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { flagAt } from "../support/data.js";
import { applyObjects } from "../controllers/flux/apply.js";
import { breakageOf } from "../model/breakage.js";
import { deleteOnUpgrade, uninstall } from "../controllers/flux/helm-release/controller.js";
import { runHooks } from "../controllers/flux/helm-release/hooks.js";
import { doubtInterimPrune } from "./interim.js";
import { inPruneOrder, pruneObject } from "../controllers/flux/kustomization/prune.js";
import type { PlannedUnit } from "../model/plan.js";
import type { Cause } from "../model/rehearsal.js";
import { needsReinstall } from "./reinstall.js";
import { pruneGuard, staleDoubt, staleObjects } from "../controllers/flux/stale.js";
import { UNKNOWN_SETTING, unknownSwitch } from "./unknown-settings.js";
import type { World } from "./state.js";

export interface ReconcileOptions {
  /** The objects that a unit of the base would render from the head's files. */
  buildAtHead: (unit: KubeObject) => Promise<KubeObject[] | undefined>;
  /** Also run the hooks of releases that the change leaves alone. */
  allHooks: boolean;
}

/** Brings one unit to the head: hooks, then applies, then deletes. */
export async function reconcile(world: World, after: PlannedUnit, options: ReconcileOptions): Promise<void> {
  // An object without a namespace fails the apply, although the unit has rendered.
  if (!after.failure && breakageOf(after, world.base, world.head)) return;
  const counterpart = world.head.counterpartIn(world.base, after);
  const before = counterpart && world.installed.get(counterpart.key);
  const reinstall = before && needsReinstall(before, after);
  const suspended = flagAt(after.unit, "spec", "suspend");
  if (reinstall && !suspended) {
    const notes = [`helm-controller uninstalls and installs anew because ${reinstall}; upgrade hooks do not run.`];
    const doubt = holdsUnknown(reinstall) ? `whether it is uninstalled ${UNKNOWN_SETTING}` : undefined;
    const done = await uninstall(world, before, after.unit, { step: "reinstall", by: before.ref, notes, doubt });
    if (done && !after.failure) await applyObjects(world, after, undefined);
  } else {
    const touched = before?.job.key !== after.job.key;
    const hooksRun = !suspended && !after.failure && !flagAt(after.unit, "spec", "upgrade", "disableHooks");
    // After a failed hook the rest is still rehearsed, to report all that stands between the change and a clean merge.
    if (before && hooksRun && (touched || options.allHooks)) await runHooks(world, after, "pre-upgrade");
    if (before?.objects !== after.objects || before.clusterId !== after.clusterId) {
      await applyObjects(world, after, before);
      if (before) await deleteStale(world, before, after, options);
    }
    if (before) await doubtInterimPrune(world, before, after, options.buildAtHead);
  }
  world.installed.set(after.key, after);
}

async function deleteStale(world: World, before: PlannedUnit, after: PlannedUnit, options: ReconcileOptions): Promise<void> {
  const stale = staleObjects(before, after, world.head);
  if (stale.length === 0) return;
  const kustomize = isKind(before.unit, KUSTOMIZATION);
  const moved = before.clusterId !== after.clusterId ? `${formatRef(after.ref)} now applies to another cluster` : undefined;
  const guard = moved ?? pruneGuard(after.unit);
  // A new spec arrives through the parent, while the unit sees the new commit directly and may run once without it.
  const tooLate = guard && !moved && !pruneGuard(before.unit);
  const underOldSpec = tooLate ? await options.buildAtHead(before.unit) : undefined;
  const safe = underOldSpec && new Set(underOldSpec.map(keyOf));
  const notes = [...(tooLate ? [lateGuardNote(after)] : []), ...versionNotes(before, after)];
  for (const object of kustomize ? inPruneOrder(stale) : stale) {
    const doubt = staleDoubt(object, before, after) ?? unknownSwitch(after.unit, "prune", "suspend");
    const cause: Cause = { step: kustomize ? "prune" : "upgrade", by: before.ref, notes, doubt };
    if (guard && (!safe || safe.has(keyOf(object)))) world.orphan(world.clusterId(before.clusterId), refOf(object), cause, guard);
    else await (kustomize ? pruneObject : deleteOnUpgrade)(world, before, after.unit, object, cause);
  }
}

function lateGuardNote({ ref, unit }: PlannedUnit): string {
  const setting = flagAt(unit, "spec", "suspend") ? "suspend: true" : "prune: false";
  return `${formatRef(ref)} gets ${setting} in this same change, but can see the new commit before its new spec. Merge that setting first.`;
}

function versionNotes(before: PlannedUnit, after: PlannedUnit): string[] {
  const [old, release] = [before.rendering?.release, after.rendering?.release];
  const waits =
    release?.waitsForVersion && release.chartVersion === old?.chartVersion && release.settingsKey === old.settingsKey;
  return waits ? [`The chart's version stays ${release.chartVersion}, so this waits for the next version bump.`] : [];
}
