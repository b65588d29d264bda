import { kindsDefinedByXrd, XRD } from "../../kube/crossplane.js";
import { isKind, refOf } from "../../kube/object.js";
import { serviceAccountUser } from "../../kube/user.js";
import type { DeleteHandler } from "../../model/controller.js";
import { type Step, stuckInTerminating } from "../../model/rehearsal.js";

const DELETE_COMPOSITES: Step = {
  why: (xrd) => `${xrd} is deleted, and Crossplane deletes all its claims and composites`,
  ifDenied: stuckInTerminating,
  howToKeep: (xrd) => `keep ${xrd}`,
};

export const xrdInstances: DeleteHandler = {
  handles: (object) => isKind(object, XRD),
  async onDelete({ clusterId, live, origin }, context) {
    const instances = () => kindsDefinedByXrd(live).flatMap((type) => context.live(clusterId).list(type));
    const user = serviceAccountUser("crossplane-system", "crossplane");
    for (const object of instances()) {
      await context.delete(clusterId, refOf(object), { user, cause: { ...origin, step: DELETE_COMPOSITES } });
    }
    return instances().length === 0;
  },
};
