// An object that the change does not touch can still be refused, if its CRD, a policy or its sender's rights change.
import { isDeepStrictEqual } from "node:util";
import { isGuard, WEBHOOK_CONFIGURATION } from "../admission/guard-kinds.js";
import { isMutatingPolicy } from "../admission/mutators.js";
import { shapesQuota } from "../cluster/quota.js";
import { bindingsOf, boundRules } from "../cluster/rbac.js";
import { kindDefinedBy, typeKey } from "../kube/kinds.js";
import { type GroupKind, isKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { ROLE } from "../kube/rbac.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import { CONFIG_MAP, CRD, NAMESPACE } from "../kube/well-known.js";
import type { Alterations } from "../model/controller.js";
import type { ClusterId, Plan } from "../model/plan.js";
import { getOrCreate, uniqueBy } from "../support/collections.js";
import { textAt } from "../support/data.js";
import { mentions } from "../support/text.js";

/** One cluster before the change, and once all of the change has arrived. */
export interface Sides {
  clusterId: ClusterId;
  base: Plan;
  head: Plan;
  before: ClusterView;
  after: ClusterView;
}

export function findAlterations(sides: Sides): Alterations {
  const { base, head, before, after } = sides;
  const changed = changedObjects(sides);
  const crds = new Map(
    changed.flatMap((ref) => {
      const crd = isKind(ref, CRD) ? after.get(ref) : undefined;
      const type = crd && kindDefinedBy(crd);
      return type ? [[typeKey(type), ref] as const] : [];
    }),
  );
  const policies = changedPolicyInputs(changed, sides);
  const labelsIn = (side: ClusterView, ref: ObjectRef) => side.get(ref)?.metadata.labels;
  const namespaces = changed.filter(
    (ref) => isKind(ref, NAMESPACE) && !isDeepStrictEqual(labelsIn(before, ref), labelsIn(after, ref)),
  );
  const quotas = changed.filter(shapesQuota);
  const rbac = changed.filter(({ group }) => group === ROLE.group);
  const rights = new Map<string, ObjectRef | null>();
  const upgradesFlux = (base.inputs?.installedFlux ?? head.inputs?.fluxVersion) !== head.inputs?.fluxVersion;
  const bundledCrd = (type: GroupKind) =>
    upgradesFlux && after.kinds.find(type)?.origin === "flux"
      ? { ...CRD, name: `${after.kinds.describe(type).plural}.${type.group}` }
      : undefined;
  return {
    any: upgradesFlux || crds.size + policies.length + namespaces.length + quotas.length + rbac.length > 0,
    schemaOf: (type) => crds.get(typeKey(type)) ?? bundledCrd(type),
    policiesFor: ({ namespace }) => [
      ...policies,
      ...namespaces.filter(({ name }) => name === namespace),
      ...quotas.filter((ref) => ref.namespace === namespace),
    ],
    rightsOf: (user) => getOrCreate(rights, user.username, () => changedRight(user, rbac, sides) ?? null) ?? undefined,
  };
}

/** Only the units that render anew are looked at, so a small change costs little. */
function changedObjects({ clusterId, base, head, before, after }: Sides): ObjectRef[] {
  const objectsOf = (plan: Plan, other: Plan) =>
    [...plan.units.values()]
      .filter((unit) => unit.clusterId === clusterId && plan.counterpartIn(other, unit)?.objects !== unit.objects)
      .flatMap(({ objects, untracked }) => [...objects, ...untracked]);
  return uniqueBy([...objectsOf(head, base), ...objectsOf(base, head)], keyOf)
    .map(refOf)
    .filter((ref) => !isDeepStrictEqual(before.get(ref), after.get(ref)));
}

/** Changed policies, bindings and exceptions, and the changed parameters that a policy names. */
function changedPolicyInputs(changed: ObjectRef[], { before, after }: Sides): ObjectRef[] {
  const isPolicy = (type: GroupKind) =>
    (isGuard(type) && !isKind(type, WEBHOOK_CONFIGURATION)) || isMutatingPolicy(type);
  const policies = after.types().flatMap((type) => (isPolicy(type) ? after.list(type) : []));
  if (policies.length === 0) return [];
  const text = JSON.stringify(policies.map(({ spec }) => spec));
  const paramKinds = policies.flatMap((policy) => textAt(policy, "spec", "paramKind", "kind") ?? []);
  const isParameter = (ref: ObjectRef) =>
    isKind(ref, CONFIG_MAP) ? mentions(text, ref.name) : paramKinds.includes(ref.kind);
  const specOf = (object?: KubeObject) => object?.spec;
  return [
    ...changed.filter((ref) => isPolicy(ref) && !isDeepStrictEqual(specOf(before.get(ref)), specOf(after.get(ref)))),
    ...changed.filter(isParameter),
  ];
}

function changedRight(user: User, rbac: ObjectRef[], { before, after }: Sides): ObjectRef | undefined {
  if (rbac.length === 0) return undefined;
  for (const binding of bindingsOf(before, user)) {
    const own = rbac.find((ref) => refKey(ref) === keyOf(binding));
    if (own) return own;
    if (isDeepStrictEqual(boundRules(before, binding), boundRules(after, binding))) continue;
    return rbac.find(({ name }) => name === textAt(binding, "roleRef", "name")) ?? rbac[0];
  }
  return undefined;
}
