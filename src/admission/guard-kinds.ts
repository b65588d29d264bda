import { type GroupKind, isKind, type KubeObject } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";

const REGISTRATION = "admissionregistration.k8s.io";

export const NATIVE_POLICY: GroupKind = { group: REGISTRATION, kind: "ValidatingAdmissionPolicy" };
export const NATIVE_BINDING: GroupKind = { group: REGISTRATION, kind: "ValidatingAdmissionPolicyBinding" };
export const WEBHOOK_CONFIGURATION: GroupKind = { group: REGISTRATION, kind: "ValidatingWebhookConfiguration" };

export const CLUSTER_POLICY: GroupKind = { group: "kyverno.io", kind: "ClusterPolicy" };
export const POLICY: GroupKind = { group: "kyverno.io", kind: "Policy" };
export const POLICY_EXCEPTION: GroupKind = { group: "kyverno.io", kind: "PolicyException" };

export const CEL_POLICY: GroupKind = { group: "policies.kyverno.io", kind: "ValidatingPolicy" };
export const NAMESPACED_CEL_POLICY: GroupKind = { group: "policies.kyverno.io", kind: "NamespacedValidatingPolicy" };
export const CEL_POLICY_EXCEPTION: GroupKind = { group: "policies.kyverno.io", kind: "PolicyException" };

export const CONSTRAINT_TEMPLATE: GroupKind = { group: "templates.gatekeeper.sh", kind: "ConstraintTemplate" };
export const CONSTRAINT_GROUP = "constraints.gatekeeper.sh";

export const USAGES: GroupKind[] = [
  { group: "apiextensions.crossplane.io", kind: "Usage" },
  { group: "protection.crossplane.io", kind: "Usage" },
  { group: "protection.crossplane.io", kind: "ClusterUsage" },
];

const GUARDS = [
  ...USAGES,
  NATIVE_POLICY,
  NATIVE_BINDING,
  WEBHOOK_CONFIGURATION,
  CLUSTER_POLICY,
  POLICY,
  POLICY_EXCEPTION,
  CEL_POLICY,
  NAMESPACED_CEL_POLICY,
  CEL_POLICY_EXCEPTION,
  CONSTRAINT_TEMPLATE,
];

/** Whether objects of this kind are policies, bindings, exceptions, constraints, Usages or webhook configurations. */
export function isGuard(type: GroupKind): boolean {
  return type.group === CONSTRAINT_GROUP || GUARDS.some((guard) => isKind(type, guard));
}

/** The API server shows no request for a native policy or binding to a native policy. */
export function escapesNativePolicies({ group, kind }: GroupKind): boolean {
  return group === REGISTRATION && kind.includes("AdmissionPolicy");
}

/** The API server sends no request for a native policy, a binding or a webhook configuration to a webhook. */
export function escapesWebhooks({ group }: GroupKind): boolean {
  return group === REGISTRATION;
}

export const guardsIn = (cluster: ClusterView): KubeObject[] =>
  cluster
    .types()
    .filter(isGuard)
    .flatMap((type) => cluster.list(type));
