import { compareText } from "../../support/collections.js";

const KINDS = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret SecretList ConfigMap StorageClass PersistentVolume PersistentVolumeClaim
  CustomResourceDefinition ClusterRole ClusterRoleList ClusterRoleBinding ClusterRoleBindingList Role RoleList
  RoleBinding RoleBindingList Service DaemonSet Pod ReplicationController ReplicaSet Deployment HorizontalPodAutoscaler
  StatefulSet Job CronJob IngressClass Ingress APIService MutatingWebhookConfiguration
  ValidatingWebhookConfiguration`.split(/\s+/);

const RANKS = new Map(KINDS.map((kind, rank) => [kind, rank]));

/** The order of a release's manifest: the kinds that Helm knows, then all others by name. */
export function byInstallOrder(a: { kind: string }, b: { kind: string }): number {
  return (RANKS.get(a.kind) ?? KINDS.length) - (RANKS.get(b.kind) ?? KINDS.length) || compareText(a.kind, b.kind);
}
