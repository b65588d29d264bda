import type { Applier } from "../../cluster/validation/problem.js";
import { fluxIsAtLeast } from "../../kube/flux-version.js";
import { isKind } from "../../kube/object.js";
import { FLUX_INSTANCE, HELM_RELEASE } from "../../kube/well-known.js";
import type { ControllerContext } from "../../model/controller.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../model/plan.js";
import { textAt, valueAt } from "../../support/data.js";

const CLIENT_SIDE: Applier[] = ["helm-client-side"];
const SERVER_SIDE: Applier[] = ["helm-server-side"];
const EITHER = [...CLIENT_SIDE, ...SERVER_SIDE];

/**
 * The ways in which a unit may send its objects. From Flux 2.8 a new release is applied server-side, and an upgrade
 * goes the way of the last revision, which Git does not show.
 */
export function appliersOf(
  before: PlannedUnit | undefined,
  { unit }: PlannedUnit,
  context: ControllerContext,
): Applier[] {
  if (!isKind(unit, HELM_RELEASE)) return ["kustomize-controller"];
  const { fluxVersion = "", fluxVersionAssumed } = context.head.inputs ?? {};
  if (!fluxIsAtLeast(fluxVersion, 8)) return CLIENT_SIDE;
  const onInstall = valueAt(unit, "spec", "install", "serverSideApply");
  if (!before) {
    if (typeof onInstall === "boolean") return onInstall ? SERVER_SIDE : CLIENT_SIDE;
    return hasHelm3Defaults(context) ? CLIENT_SIDE : fluxVersionAssumed ? EITHER : SERVER_SIDE;
  }
  const onUpgrade = textAt(unit, "spec", "upgrade", "serverSideApply");
  if (onUpgrade === "enabled" || onUpgrade === "disabled") return onUpgrade === "enabled" ? SERVER_SIDE : CLIENT_SIDE;
  const wasClientSide = !fluxIsAtLeast(context.base.inputs?.installedFlux ?? fluxVersion, 8);
  return wasClientSide ? CLIENT_SIDE : EITHER;
}

function hasHelm3Defaults(context: ControllerContext): boolean {
  const home = context.after(HOME_CLUSTER);
  const controllers = home
    .list({ group: "apps", kind: "Deployment" })
    .filter(({ metadata }) => metadata.name === "helm-controller");
  return JSON.stringify([...controllers, ...home.list(FLUX_INSTANCE)]).includes("UseHelm3Defaults=true");
}
