import { isDeepStrictEqual } from "node:util";
import { formatRef, isKind, keyOf, type KubeObject, refOf } from "../kube/object.js";
import { holdsData, isUnit, KUSTOMIZATION } from "../kube/well-known.js";
import { hasMarker } from "../controllers/flux/markers.js";
import type { PlannedUnit } from "../model/plan.js";
import { pruneGuard } from "../controllers/flux/stale.js";
import type { World } from "./state.js";

/**
 * A Kustomization may run once with its old spec on the new files, and prune what only the new spec brings back.
 * That is harmless but for what holds data or is a unit.
 */
export async function doubtInterimPrune(
  world: World,
  before: PlannedUnit,
  after: PlannedUnit,
  buildAtHead: (unit: KubeObject) => Promise<KubeObject[] | undefined>,
): Promise<void> {
  if (before.job.key === after.job.key || isDeepStrictEqual(before.unit.spec, after.unit.spec)) return;
  if (!isKind(before.unit, KUSTOMIZATION) || pruneGuard(before.unit) || before === world.base.root) return;
  const kept = new Set(after.objects.map(keyOf));
  const atStake = before.objects.filter(
    (object) =>
      (holdsData(object) || isUnit(object)) && kept.has(keyOf(object)) && !hasMarker(object, "prune", "disabled"),
  );
  const interim = atStake.length > 0 ? (await buildAtHead(before.unit))?.map(keyOf) : undefined;
  // An object that neither side has, such as one without its namespace, most likely fails the apply before any prune.
  const known = new Set([...kept, ...before.objects.map(keyOf)]);
  if (!interim?.every((key) => known.has(key))) return;
  const reason =
    `only the new spec of ${formatRef(after.ref)} still renders it, and the unit can see the new commit before that ` +
    `spec; annotate it with ${KUSTOMIZATION.group}/prune: disabled in an earlier merge`;
  for (const object of atStake.filter((candidate) => !interim.includes(keyOf(candidate)))) {
    world.doubt(world.clusterId(before.clusterId), refOf(object), { step: "prune", by: before.ref }, reason);
  }
}
