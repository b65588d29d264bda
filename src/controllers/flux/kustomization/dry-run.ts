// kustomize-controller applies nothing of a stage until all of it has passed a dry run. An object that admission
// lets in only after another of the same stage therefore never gets in.
import { can, describe } from "../../../cluster/rbac.js";
import type { Refusal } from "../../../cluster/request.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../../../kube/object.js";
import { ROLE, ROLE_BINDING } from "../../../kube/rbac.js";
import { FLUX_INSTANCE, POD, SERVICE_ACCOUNT } from "../../../kube/well-known.js";
import type { ControllerContext } from "../../../model/controller.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../../model/plan.js";
import { textAt } from "../../../support/data.js";
import { isLeftAlone } from "../markers.js";
import { UnitWriter } from "../unit-writer.js";

export function requirePrerequisites(
  before: PlannedUnit | undefined,
  after: PlannedUnit,
  context: ControllerContext,
): void {
  const { clusterId, objects } = after;
  for (const object of objects) {
    const needed = prerequisiteOf(object);
    if (!needed || context.before(clusterId).get(needed) || isLeftAlone(object, object)) continue;
    const arrivesAlong = objects.some((one) => keyOf(one) === refKey(needed));
    if (!arrivesAlong || context.head.ownersOf(clusterId, needed).length > 1 || hasCustomStage(context)) continue;
    const writer = new UnitWriter(before, after, context);
    const cluster = context.after(clusterId);
    // Whoever may bind a role is not asked to hold its rights, so the server does not look it up.
    if (isKind(needed, ROLE) && (!writer.checkRbac || can(cluster, writer.user, "bind", needed) !== false)) continue;
    if (!isKind(needed, ROLE) && context.before(clusterId).get(refOf(object))) continue;
    const message = `${describe(cluster, needed)} not found`;
    const fix = `Merge ${formatRef(needed)} first, or move it to a unit of its own: this dry run comes before it is applied.`;
    const denials = [{ guard: isKind(needed, ROLE) ? "RBAC" : "the API server's ServiceAccount plugin", message, fix }];
    const refusal: Refusal = { ok: false, reason: "Denied", message, denials, doubts: [] };
    const isNewCluster = context.base.units.size === 0;
    writer.fail(
      { object },
      { ...refusal, doubt: isNewCluster ? `the cluster may have ${formatRef(needed)}` : undefined },
    );
  }
}

function prerequisiteOf(object: KubeObject): ObjectRef | undefined {
  const { namespace } = object.metadata;
  if (isKind(object, ROLE_BINDING) && textAt(object, "roleRef", "kind") === ROLE.kind) {
    return { ...ROLE, namespace, name: textAt(object, "roleRef", "name") ?? "" };
  }
  const name = isKind(object, POD) ? textAt(object, "spec", "serviceAccountName") : undefined;
  return name && name !== "default" ? { ...SERVICE_ACCOUNT, namespace, name } : undefined;
}

function hasCustomStage(context: ControllerContext): boolean {
  const home = context.after(HOME_CLUSTER);
  const controllers = home
    .list({ group: "apps", kind: "Deployment" })
    .filter(({ metadata }) => metadata.name === "kustomize-controller");
  return JSON.stringify([...controllers, ...home.list(FLUX_INSTANCE)]).includes("--custom-apply-stage-kinds");
}
