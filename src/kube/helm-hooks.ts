import { compareText } from "../support/collections.js";
import { formatRef, type KubeObject, type ObjectRef } from "./object.js";

const EVENT = /^(?:(?:pre|post)-(?:install|upgrade|rollback|delete)|test)$/;

function wordsOf(object: KubeObject, annotation: string): string[] | undefined {
  return object.metadata.annotations?.[annotation]?.split(",").map((word) => word.trim().toLowerCase());
}

/** Whether Helm keeps the object out of the release's manifest, be its events valid or not. */
export function isHook(object: KubeObject): boolean {
  return wordsOf(object, "helm.sh/hook") !== undefined;
}

/** Empty for an ordinary object, and for a hook with an unknown event, which Helm drops altogether. */
export function hookEvents(object: KubeObject): string[] {
  const events = wordsOf(object, "helm.sh/hook")?.map((word) => (word === "test-success" ? "test" : word)) ?? [];
  return events.every((event) => EVENT.test(event)) ? events : [];
}

/** The hooks of one event, in the order in which Helm runs them. */
export function hooksFor(hooks: readonly KubeObject[], event: string): KubeObject[] {
  return hooks
    .filter((hook) => hookEvents(hook).includes(event))
    .sort((a, b) => weightOf(a) - weightOf(b) || compareText(a.metadata.name, b.metadata.name) || byInstallOrder(a, b));
}

export function hookDeletePolicies(object: KubeObject): string[] {
  return wordsOf(object, "helm.sh/hook-delete-policy") ?? ["before-hook-creation"];
}

export function weightOf(hook: KubeObject): number {
  const weight = hook.metadata.annotations?.["helm.sh/hook-weight"] ?? "";
  return /^[-+]?\d+$/.test(weight) ? Number(weight) : 0;
}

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

export const isWorkload = (hook: KubeObject): boolean => hook.kind === "Job" || hook.kind === "Pod";

/** Our own annotation, by which a hook that cannot be read says what it deletes. */
export const CLEANS_UP = "prunecheck/cleans-up";

/** `Kind/name` is in the hook's own namespace, or cluster-scoped; `Kind/namespace/name` is anywhere. */
export function declaresCleanup({ metadata }: KubeObject, ref: ObjectRef): boolean {
  const near = ref.namespace === metadata.namespace ? `${ref.kind}/${ref.name}` : undefined;
  const names = [formatRef(ref), near].map((name) => name?.toLowerCase());
  const entries = metadata.annotations?.[CLEANS_UP]?.split(/[\s,]+/) ?? [];
  return entries.some((entry) => names.includes(entry.toLowerCase()));
}
