// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/controller/resourceset_controller.go
import { isProtectEntry } from "../../../admission/plain-guards.js";
import { verdictOf } from "../../../cluster/request.js";
import { Stakes } from "../../../data/stake.js";
import { dependenciesOf } from "../../../kube/flux-refs.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../../../kube/object.js";
import { matchesSelector } from "../../../kube/selector.js";
import { HELM_RELEASE, isUnit, KUSTOMIZATION, RESOURCE_SET } from "../../../kube/well-known.js";
import type { ControllerContext } from "../../../model/controller.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../../model/plan.js";
import type { Cause } from "../../../model/rehearsal.js";
import { fieldsAt, listAt } from "../../../support/data.js";
import { inPruneOrder } from "../../flux/kustomization/prune.js";
import { hasMarker } from "../../flux/markers.js";
import { causeAfterMove } from "../../flux/moves.js";
import { deleteStale } from "../../flux/stale.js";
import { unknownMarker } from "../../flux/unit.js";
import { operatorKey, ownerLabelsOf, suspension } from "./markers.js";
import { providersOf } from "./providers.js";
import { OPT_OUT, PRUNE } from "./steps.js";

const goesFirst = (object: KubeObject) => isKind(object, KUSTOMIZATION) || isKind(object, HELM_RELEASE);
const optsOut = (live: KubeObject) => hasMarker(live, "prune", "disabled", RESOURCE_SET.group);

/** Kustomizations and HelmReleases go first, so that their accounts outlive them. */
export function inDeleteOrder(objects: KubeObject[]): KubeObject[] {
  return [...objects.filter(goesFirst), ...inPruneOrder(objects.filter((object) => !goesFirst(object)))];
}

/** Gives the function that deletes each object of one pass, `inDeleteOrder`. `spec` is the set as it is by then. */
export function inventoryDeleter(holder: PlannedUnit, spec: KubeObject, context: ControllerContext) {
  let denied: ObjectRef | undefined;
  return async (manifest: KubeObject, intended: Cause): Promise<void> => {
    const ref = refOf(manifest);
    const live = context.live(HOME_CLUSTER).get(ref);
    if (!live) return;
    const stopped = denied && !goesFirst(live) ? whyStopped(denied, intended) : undefined;
    const reason = whyKept(live, holder) ?? stopped;
    if (reason) {
      context.leaveBehind(HOME_CLUSTER, ref, intended, reason);
      return;
    }
    const doubt = intended.doubt ?? unknownMarker(live, operatorKey("prune"));
    const cause = causeAfterMove(ref, holder, { ...intended, doubt }, context);
    const refusal = cause && (await context.delete(HOME_CLUSTER, ref, { user: context.userOf(spec), cause }));
    // Nothing in the cluster enforces an entry of `protect`.
    if (refusal && goesFirst(live) && !verdictOf(refusal).denials.every(isProtectEntry)) denied ??= ref;
  };
}

function whyKept(live: KubeObject, owner: PlannedUnit): string | undefined {
  if (optsOut(live)) return `it is marked ${OPT_OUT}`;
  const isOwned = matchesSelector({ matchLabels: ownerLabelsOf(owner.unit) }, live.metadata.labels);
  return isOwned ? undefined : `its owner labels no longer name ${formatRef(owner.ref)}`;
}

function whyStopped(denied: ObjectRef, { step }: Cause): string {
  const later = step === PRUNE ? "; this delete is sent once that one passes" : "";
  return `flux-operator stops when the delete of ${formatRef(denied)} is denied${later}`;
}

export function prune(before: PlannedUnit, after: PlannedUnit, context: ControllerContext): Promise<void> {
  const deleteObject = inventoryDeleter(before, after.unit, context);
  const omitted = after.rendering?.omitted?.failure.message;
  const doubt = omitted && `${formatRef(after.ref)} may still make it from ${omitted}`;
  const remove = (object: KubeObject, cause: Cause) => deleteObject(object, { ...cause, doubt: doubt ?? cause.doubt });
  return deleteStale(before, after, context, { step: PRUNE, guardOf: suspension, order: inDeleteOrder, remove });
}

/**
 * A new provider counts as empty until it has run, so the set may prune what that provider brings back.
 * That is harmless but for what holds data or is a unit.
 */
export async function doubtInterimPrune(
  before: PlannedUnit,
  after: PlannedUnit,
  context: ControllerContext,
): Promise<void> {
  const awaited = dependenciesOf(after.unit).flatMap(({ ref, needsNoReadiness }) =>
    needsNoReadiness ? [] : refKey(ref),
  );
  const providers = providersOf(after.unit, context.head.store);
  const late = providers.filter((it) => !context.base.store.get(refOf(it)) && !awaited.includes(keyOf(it)));
  const [first] = late;
  if (!first || after.suspended || after.failure) return;
  const kept = new Set(after.objects.map(keyOf));
  const stakes = new Stakes(context.head, context.before(HOME_CLUSTER));
  const atStake = before.objects.filter(
    (it) => (isUnit(it) || stakes.ofDelete(it)) && kept.has(keyOf(it)) && !optsOut(it),
  );
  if (atStake.length === 0) return;
  const inputsFrom = providers.filter((it) => !late.includes(it)).map(({ metadata: { name } }) => ({ name }));
  const hasInputs = inputsFrom.length + listAt(after.unit, "spec", "inputs").length > 0;
  const meanwhile = { ...after.unit, spec: { ...fieldsAt(after.unit, "spec"), inputsFrom } };
  const interim = hasInputs ? (await context.buildAtHead(meanwhile))?.map(keyOf) : [];
  const reason =
    `it now comes from ${formatRef(refOf(first))}, which counts as empty until it has run; ` +
    `list that provider in dependsOn of ${formatRef(after.ref)}, with ready: true`;
  for (const object of atStake.filter((candidate) => interim && !interim.includes(keyOf(candidate)))) {
    context.mayDelete(HOME_CLUSTER, refOf(object), { step: PRUNE, by: before.ref }, reason);
  }
}
