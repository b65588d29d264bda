import type { Applier } from "../../cluster/validation/problem.js";
import { fluxIsAtLeast } from "../../kube/flux-version.js";
import { isKind, type KubeObject } from "../../kube/object.js";
import type { ClusterView } from "../../kube/view.js";
import { HELM_RELEASE } from "../../kube/well-known.js";
import type { Plan, VariantInputs } from "../../model/plan.js";
import { hasFeatureGate } from "../../render/helm/feature-gates.js";
import { textAt, valueAt } from "../../support/data.js";

const CLIENT_SIDE: Applier[] = ["helm-client-side"];
const SERVER_SIDE: Applier[] = ["helm-server-side"];
const EITHER = [...CLIENT_SIDE, ...SERVER_SIDE];

/**
 * The ways in which a unit may send its objects. From Flux 2.8 a new release is applied server-side, and an upgrade
 * goes the way of the last revision, which Git does not show.
 */
export function appliersOf(
  unit: KubeObject,
  isUpgrade: boolean,
  { base, inputs, home }: { base: Plan; inputs?: VariantInputs; home: ClusterView },
): Applier[] {
  if (!isKind(unit, HELM_RELEASE)) return ["kustomize-controller"];
  const { fluxVersion = "", fluxVersionAssumed } = inputs ?? {};
  if (!fluxIsAtLeast(fluxVersion, 8)) return CLIENT_SIDE;
  const onInstall = valueAt(unit, "spec", "install", "serverSideApply");
  if (!isUpgrade) {
    if (typeof onInstall === "boolean") return onInstall ? SERVER_SIDE : CLIENT_SIDE;
    return hasFeatureGate("UseHelm3Defaults", { cluster: home, bootstrapSource: base.root?.ref })
      ? CLIENT_SIDE
      : fluxVersionAssumed
        ? EITHER
        : SERVER_SIDE;
  }
  const onUpgrade = textAt(unit, "spec", "upgrade", "serverSideApply");
  if (onUpgrade === "enabled" || onUpgrade === "disabled") return onUpgrade === "enabled" ? SERVER_SIDE : CLIENT_SIDE;
  const wasClientSide = !fluxIsAtLeast(base.inputs?.installedFlux ?? fluxVersion, 8);
  return wasClientSide ? CLIENT_SIDE : EITHER;
}
