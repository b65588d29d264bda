// Tells which objects of a cluster run the operator that removes a finalizer.
import { kindDefinedBy } from "../../kube/kinds.js";
import { groupOf, isKind, type KubeObject } from "../../kube/object.js";
import { isScaledToZero, LONG_RUNNING } from "../../kube/pods.js";
import { binds, CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING } from "../../kube/rbac.js";
import { serviceAccountUser } from "../../kube/user.js";
import { CRD } from "../../kube/well-known.js";
import { type ClusterId, HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import { listAt, textAt, textsAt } from "../../support/data.js";
import { type Finalizer, isManagedResource } from "./finalizers.js";

export interface Operator {
  /** A workload, a Crossplane Provider, or a release that could not be rendered. */
  object: KubeObject;
  clusterId: ClusterId;
}

export type OperatorSearch = (plan: Plan) => Operator[];

const PROVIDER = { group: "pkg.crossplane.io", kind: "Provider" };

/** The ways to find the operator, the surest first. */
export function operatorSearches(object: KubeObject, finalizer: Finalizer, clusterId: ClusterId): OperatorSearch[] {
  const group = groupOf(object.apiVersion);
  const unitsOf = (plan: Plan) => [...plan.units.values()].filter((unit) => unit.clusterId === clusterId);
  const there = (objects: KubeObject[]) => objects.map((found) => ({ object: found, clusterId }));
  if (isManagedResource(object)) {
    return [(plan) => there(unitsOf(plan).flatMap(({ objects }) => objects.filter((it) => provides(it, group))))];
  }
  const byName = (unit: PlannedUnit): Operator[] => {
    const isNamed = (name: string | undefined) => name !== undefined && finalizer.operator?.test(name);
    if (!isNamed(chartNameOf(unit))) return there(workloadsOf(unit).filter((it) => imageNamesOf(it).some(isNamed)));
    return unit.rendering ? there(workloadsOf(unit)) : [{ object: unit.unit, clusterId: HOME_CLUSTER }];
  };
  // A finalizer on a built-in kind is named after the group of its operator's own kinds.
  const groups = [group, finalizer.name.replace(/\/.*/, "")];
  const definesGroup = (it: KubeObject) => isKind(it, CRD) && groups.includes(kindDefinedBy(it)?.group ?? "none");
  return [
    (plan) => unitsOf(plan).flatMap(byName),
    (plan) => there(allowedToFinalize(unitsOf(plan), groups)),
    (plan) =>
      there(
        unitsOf(plan)
          .filter(({ objects, untracked }) => objects.some(definesGroup) || untracked.some(definesGroup))
          .flatMap(workloadsOf),
      ),
  ];
}

const workloadsOf = ({ objects }: PlannedUnit) =>
  objects.filter((object) => LONG_RUNNING.some((type) => isKind(object, type)) && !isScaledToZero(object));

/** A release that could not be rendered most likely has the name of its chart in its source. */
export function chartNameOf({ unit, rendering }: Pick<PlannedUnit, "unit" | "rendering">): string | undefined {
  const named = textAt(unit, "spec", "chart", "spec", "chart") ?? textAt(unit, "spec", "chartRef", "name");
  return rendering?.release?.chartName ?? named?.split("/").at(-1);
}

/** For `ghcr.io/rook/ceph:v1`: `ceph` and `rook/ceph`. */
export function imageNamesOf(workload: KubeObject): string[] {
  return listAt(workload, "spec", "template", "spec", "containers").flatMap((container) => {
    const steps = (textAt(container, "image") ?? "").split("/").map((step) => step.replace(/[:@].*/, ""));
    return [1, 2].map((count) => steps.slice(-count).join("/"));
  });
}

/** The package `provider-aws-s3` serves `s3.aws.upbound.io`, and so does `provider-aws`. */
function provides(object: KubeObject, group: string): boolean {
  if (!isKind(object, PROVIDER)) return false;
  const words = /provider-(?:upjet-)?([\w-]+)(?:[:@][^/]*)?$/.exec(textAt(object, "spec", "package") ?? "")?.[1];
  return words?.split("-").every((word) => group.split(/[.-]/).includes(word)) ?? false;
}

/** Many accounts may write a kind, but only its operator's has a rule for the status or the finalizers by name. */
function allowedToFinalize(units: PlannedUnit[], groups: string[]): KubeObject[] {
  const all = units.flatMap(({ objects }) => objects);
  const finalizes = (rule: unknown) =>
    textsAt(rule, "apiGroups").some((group) => group.includes(".") && groups.includes(group)) &&
    textsAt(rule, "resources").some((resource) => /^\*$|\/(status|finalizers)$/.test(resource)) &&
    textsAt(rule, "verbs").some((verb) => ["*", "update", "patch"].includes(verb));
  const roles = all.filter(
    (it) => (isKind(it, ROLE) || isKind(it, CLUSTER_ROLE)) && listAt(it, "rules").some(finalizes),
  );
  const bindings = all.filter(
    (it) =>
      (isKind(it, ROLE_BINDING) || isKind(it, CLUSTER_ROLE_BINDING)) &&
      roles.some(
        ({ kind, metadata }) =>
          kind === textAt(it, "roleRef", "kind") && metadata.name === textAt(it, "roleRef", "name"),
      ),
  );
  return units.flatMap(workloadsOf).filter((workload) => {
    const account = textAt(workload, "spec", "template", "spec", "serviceAccountName") ?? "default";
    return bindings.some((binding) => binds(binding, serviceAccountUser(workload.metadata.namespace ?? "", account)));
  });
}
