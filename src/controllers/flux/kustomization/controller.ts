// https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
import type { ImmutableChange } from "../../../cluster/immutable.js";
import { formatRef, keyOf, type KubeObject, refOf, withMetadata } from "../../../kube/object.js";
import { KUSTOMIZATION } from "../../../kube/well-known.js";
import type { Controller, ControllerContext, HeadRendering } from "../../../model/controller.js";
import type { PlannedUnit } from "../../../model/plan.js";
import { missingDecryption } from "../../../render/kustomize/decryption.js";
import { prepareKustomization } from "../../../render/kustomize/prepare.js";
import { flagAt, textAt } from "../../../support/data.js";
import { applyObjects } from "../apply.js";
import { fluxUserOf, senderOf } from "../impersonation.js";
import { hasMarker, isLeftAlone } from "../markers.js";
import { hasNewObjects } from "../stale.js";
import { fluxSettingsOf, inventoryOf, ownerLabels, resume, startFinalizer, withFinalizer } from "../unit.js";
import { doubtForcedClaims } from "./forced-claims.js";
import { doubtInterimPrune, inPruneOrder, prune, pruneIsOff, pruneObject } from "./prune.js";
import { FINALIZE, FORCE } from "./steps.js";

export const kustomizeController: Controller = {
  kind: KUSTOMIZATION,
  settingsOf: fluxSettingsOf,
  resume,
  userOf: fluxUserOf,
  prepare: prepareKustomization,
  vet: requireDecryption,
  leavesAlone: isLeftAlone,

  toApplied(unit, rendering, place) {
    const added = { labels: ownerLabels(unit) };
    const objects = rendering.objects.map((object) => withFinalizer(withMetadata(place(object), added)));
    return { objects, hooks: [], untracked: [] };
  },

  statusOf: inventoryOf,

  async reconcile(before, after, context) {
    if (hasNewObjects(before, after)) {
      const force = (manifest: KubeObject, live: KubeObject, changes: ImmutableChange[]) =>
        deleteIfForced(after, manifest, live, changes, context);
      await applyObjects(before, after, context, { leavesAlone: isLeftAlone, force });
      if (before) await prune(before, after, context);
    }
    if (hasNewObjects(before, after)) doubtForcedClaims(after, context);
    if (before) await doubtInterimPrune(before, after, context);
  },

  async finalize(installed, deleted, context) {
    const { live } = deleted;
    const cause = startFinalizer(installed, deleted, { step: FINALIZE, ownReason: orphansOnDelete(live) }, context);
    if (!cause) return true;
    let isComplete = true;
    for (const object of inPruneOrder(installed.objects)) {
      if (await pruneObject(installed, live, object, cause, context)) isComplete = false;
    }
    return isComplete;
  },
};

/**
 * The real spec of a synthetic root is not known, nor are the patches that it gives to its units. The base is taken
 * to work, so an encrypted Secret in it shows that `decryption` comes from out of sight.
 */
function requireDecryption({ unit, job, rendering, root, base, inputs }: HeadRendering) {
  if (rendering.undecrypted === undefined || (unit === root.unit && !root.live)) return undefined;
  const witnesses = base.rootIsSynthetic && !root.live ? base.realUnits() : [base.units.get(keyOf(unit))];
  if (witnesses.some((witness) => witness?.rendering?.undecrypted !== undefined)) return undefined;
  return missingDecryption(rendering.undecrypted, job.inputs, inputs.snapshot.tree);
}

async function deleteIfForced(
  { unit, ref, clusterId }: PlannedUnit,
  manifest: KubeObject,
  live: KubeObject,
  changes: ImmutableChange[],
  context: ControllerContext,
): Promise<boolean> {
  if (!flagAt(unit, "spec", "force") && ![manifest, live].some((it) => hasMarker(it, "force", "enabled"))) return false;
  const notes = [`Its ${changes.map(({ field }) => field).join(", ")} cannot be changed in place.`];
  await context.delete(clusterId, refOf(live), {
    user: senderOf(unit, context),
    cause: { step: FORCE, by: ref, notes },
  });
  return true;
}

/** Why deleting this Kustomization leaves its inventory alone. */
function orphansOnDelete(live: KubeObject): string | undefined {
  const policy = textAt(live, "spec", "deletionPolicy") ?? "MirrorPrune";
  if (policy === "Orphan") return `${formatRef(refOf(live))} has deletionPolicy: Orphan`;
  return policy === "MirrorPrune" ? pruneIsOff(live) : undefined;
}
