// Kinds that are not listed go before these.
// https://github.com/fluxcd/pkg/blob/ssa/v0.76.1/ssa/sort.go
import { isDeepStrictEqual } from "node:util";
import type { Refusal } from "../../../cluster/request.js";
import { Stakes } from "../../../data/stake.js";
import { formatRef, isKind, keyOf, type KubeObject, refOf } from "../../../kube/object.js";
import { holdsUnknown } from "../../../kube/placeholder.js";
import { matchesSelector } from "../../../kube/selector.js";
import { isUnit, KUSTOMIZATION } from "../../../kube/well-known.js";
import type { ControllerContext } from "../../../model/controller.js";
import type { PlannedUnit } from "../../../model/plan.js";
import type { Cause } from "../../../model/rehearsal.js";
import { sortedBy } from "../../../support/collections.js";
import { flagAt, textAt, valueAt } from "../../../support/data.js";
import { passesToOperator } from "../../flux-operator/instance.js";
import { senderOf } from "../impersonation.js";
import { hasMarker, skipMarkerOf } from "../markers.js";
import { causeAfterMove } from "../moves.js";
import { deleteStale } from "../stale.js";
import { ownerLabels, suspension, unknownMarker } from "../unit.js";
import { PRUNE } from "./steps.js";

const DELETED_LAST = `PodDisruptionBudget CronJob StatefulSet Deployment LimitRange Service Secret ConfigMap RoleBinding
  Role ServiceAccount ResourceQuota ClusterRoleBinding GatewayClass IngressClass VolumeSnapshotClass StorageClass
  PriorityClass RuntimeClass ClusterClass ClusterRole Namespace CustomResourceDefinition`.split(/\s+/);

export function inPruneOrder(objects: KubeObject[]): KubeObject[] {
  return sortedBy(objects, ({ kind }) => String(DELETED_LAST.indexOf(kind) + 1).padStart(2, "0"));
}

export function pruneIsOff(unit: KubeObject): string | undefined {
  const mayPrune = flagAt(unit, "spec", "prune") || holdsUnknown(valueAt(unit, "spec", "prune"));
  return mayPrune ? undefined : `${formatRef(refOf(unit))} has prune: false`;
}

/** Why deleting this Kustomization leaves its inventory alone. */
export function orphansOnDelete(live: KubeObject): string | undefined {
  const policy = textAt(live, "spec", "deletionPolicy") ?? "MirrorPrune";
  if (policy === "Orphan") return `${formatRef(refOf(live))} has deletionPolicy: Orphan`;
  return policy === "MirrorPrune" ? pruneIsOff(live) : undefined;
}

const guardOf = (unit: KubeObject) => pruneIsOff(unit) ?? suspension(unit);

export function prune(before: PlannedUnit, after: PlannedUnit, context: ControllerContext): Promise<void> {
  const remove = (object: KubeObject, cause: Cause) => pruneObject(before, after.unit, object, cause, context);
  return deleteStale(before, after, context, { step: PRUNE, guardOf, order: inPruneOrder, remove });
}

/**
 * Deletes one object of an inventory, unless it opts out. `spec` is the unit as it is when the delete is sent.
 * https://github.com/fluxcd/pkg/blob/ssa/v0.76.1/ssa/manager_delete.go
 */
export async function pruneObject(
  holder: PlannedUnit,
  spec: KubeObject,
  manifest: KubeObject,
  intended: Cause,
  context: ControllerContext,
): Promise<Refusal | undefined> {
  const { clusterId } = holder;
  const ref = refOf(manifest);
  const live = context.live(clusterId).get(ref);
  if (!live || passesToOperator(holder, live, intended, context)) return undefined;
  // A root that leaves Git has only a stand-in in the head, but it is the real one that applies that last commit.
  const standIn = context.head.rootIsSynthetic ? context.base.counterpartIn(context.head, holder) : undefined;
  const optOut = whyNotPruned(live, manifest, holder, standIn);
  if (optOut) {
    context.leaveBehind(clusterId, ref, intended, optOut);
    return undefined;
  }
  const skipMarker = skipMarkerOf(live);
  const doubt = skipMarker
    ? `Git marks it ${skipMarker}, so Flux never applied that manifest, and the live object may lack the marker; check it in the cluster`
    : unknownMarker(live, `${KUSTOMIZATION.group}/prune`, `${KUSTOMIZATION.group}/reconcile`);
  const cause = causeAfterMove(ref, holder, { ...intended, doubt: intended.doubt ?? doubt }, context);
  return cause && context.delete(clusterId, ref, { user: senderOf(spec, context), cause });
}

function whyNotPruned(live: KubeObject, manifest: KubeObject, owner: PlannedUnit, standIn = owner): string | undefined {
  if (hasMarker(live, "prune", "disabled")) return `it is marked ${KUSTOMIZATION.group}/prune: disabled`;
  if (![owner, standIn].some(({ unit }) => matchesSelector({ matchLabels: ownerLabels(unit) }, live.metadata.labels))) {
    return `its owner labels no longer name ${formatRef(owner.ref)}`;
  }
  // Flux never applies a manifest that has the marker, so only a marker that was set in the cluster is certain.
  const marker = skipMarkerOf(live);
  return marker && !skipMarkerOf(manifest) ? `it is marked ${marker}` : undefined;
}

/**
 * A Kustomization may run once with its old spec on the new files, and prune what only the new spec brings back.
 * That is harmless but for what holds data or is a unit.
 */
export async function doubtInterimPrune(
  before: PlannedUnit,
  after: PlannedUnit,
  context: ControllerContext,
): Promise<void> {
  if (before.job.key === after.job.key || isDeepStrictEqual(before.unit.spec, after.unit.spec)) return;
  if (!isKind(before.unit, KUSTOMIZATION) || guardOf(before.unit) || before === context.base.root) return;
  const kept = new Set(after.objects.map(keyOf));
  const stakes = new Stakes(context.head, context.before(before.clusterId));
  const atStake = before.objects.filter(
    (object) =>
      kept.has(keyOf(object)) && !hasMarker(object, "prune", "disabled") && (isUnit(object) || stakes.ofDelete(object)),
  );
  const interim = atStake.length > 0 ? (await context.buildAtHead(before.unit))?.map(keyOf) : undefined;
  // An object that neither side has, such as one without its namespace, most likely fails the apply before any prune.
  const known = new Set([...kept, ...before.objects.map(keyOf)]);
  if (!interim?.every((key) => known.has(key))) return;
  const reason =
    `only the new spec of ${formatRef(after.ref)} still renders it, and the unit can see the new commit before that ` +
    `spec; annotate it with ${KUSTOMIZATION.group}/prune: disabled in an earlier merge`;
  for (const object of atStake.filter((candidate) => !interim.includes(keyOf(candidate)))) {
    context.mayDelete(before.clusterId, refOf(object), { step: PRUNE, by: before.ref }, reason);
  }
}
