// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/controller/resourceset_controller.go
import { dependenciesOf } from "../../../kube/flux-refs.js";
import { withMetadata } from "../../../kube/object.js";
import { RESOURCE_SET } from "../../../kube/well-known.js";
import type { Controller } from "../../../model/controller.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../../model/plan.js";
import { withCommonMetadata } from "../../../render/common-metadata.js";
import { applyObjects } from "../../flux/apply.js";
import type { Force } from "../../flux/force.js";
import { hasMarker } from "../../flux/markers.js";
import { hasNewObjects } from "../../flux/stale.js";
import { inventoryOf, startFinalizer, withFinalizer } from "../../flux/unit.js";
import { accountOf, operatorUserOf } from "./account.js";
import { annotationOf, isSuspended, ownerLabelsOf, resumeSet, suspension } from "./markers.js";
import { prepareResourceSet } from "./prepare.js";
import { doubtInterimPrune, inDeleteOrder, inventoryDeleter, prune } from "./prune.js";
import { FINALIZE, FORCE } from "./steps.js";

export const resourceSetController: Controller = {
  kind: RESOURCE_SET,
  settingsOf: (set) => ({ clusterId: HOME_CLUSTER, suspended: isSuspended(set), requirements: dependenciesOf(set) }),
  resume: resumeSet,
  userOf: operatorUserOf,
  prepare: prepareResourceSet,
  statusOf: inventoryOf,

  toApplied(set, rendering, place) {
    const added = { labels: ownerLabelsOf(set) };
    const owned = rendering.objects.map((object) => withFinalizer(withMetadata(place(object), added)));
    // The common labels win even over the owner labels.
    return { objects: withCommonMetadata(owned, set), hooks: [], untracked: [] };
  },

  async reconcile(before, after, context) {
    const options = { force: forceOf(after) };
    await applyObjects(before, after, context, options);
    if (before && hasNewObjects(before, after)) await prune(before, after, context);
    if (before) await doubtInterimPrune(before, after, context);
  },

  /** The operator tries once, and then lets the set go whatever came of it. */
  async finalize(installed, deleted, context) {
    const { live } = deleted;
    const reason = suspension(live);
    const options = { step: FINALIZE, ownReason: reason && `${reason} when it is deleted`, credentialOf: accountOf };
    const cause = startFinalizer(installed, deleted, options, context);
    if (!cause) return true;
    const deleteObject = inventoryDeleter(installed, live, context);
    for (const object of inDeleteOrder(installed.objects)) await deleteObject(object, cause);
    return true;
  },
};

function forceOf({ unit }: PlannedUnit): Force {
  const isOn = annotationOf(unit, "force")?.toLowerCase() === "enabled";
  return { step: FORCE, covers: (object) => isOn || hasMarker(object, "force", "enabled", RESOURCE_SET.group) };
}
