// https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
import { keyOf, type KubeObject, withMetadata } from "../../../kube/object.js";
import { KUSTOMIZATION } from "../../../kube/well-known.js";
import type { Controller, HeadRendering } from "../../../model/controller.js";
import { missingDecryption } from "../../../render/kustomize/decryption.js";
import { prepareKustomization } from "../../../render/kustomize/prepare.js";
import { flagAt } from "../../../support/data.js";
import { applyObjects } from "../apply.js";
import { fluxUserOf } from "../impersonation.js";
import { hasMarker, isLeftAlone, skipMarkerOf } from "../markers.js";
import { hasNewObjects } from "../stale.js";
import { fluxSettingsOf, inventoryOf, ownerLabels, resume, startFinalizer, withFinalizer } from "../unit.js";
import { requirePrerequisites } from "./dry-run.js";
import { doubtInterimPrune, inPruneOrder, orphansOnDelete, prune, pruneObject } from "./prune.js";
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
    const covers = (object: KubeObject) => flagAt(after.unit, "spec", "force") || hasMarker(object, "force", "enabled");
    const skips = (object: KubeObject) => skipMarkerOf(object) !== undefined;
    const options = { leavesAlone: isLeftAlone, skips, force: { step: FORCE, covers } };
    if (hasNewObjects(before, after)) requirePrerequisites(before, after, context);
    await applyObjects(before, after, context, options);
    if (before && hasNewObjects(before, after)) await prune(before, after, context);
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
