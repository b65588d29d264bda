import { type GroupKind, isKind, type KubeObject } from "./object.js";

export const NAMESPACE: GroupKind = { group: "", kind: "Namespace" };
export const CONFIG_MAP: GroupKind = { group: "", kind: "ConfigMap" };
export const SECRET: GroupKind = { group: "", kind: "Secret" };
export const SERVICE: GroupKind = { group: "", kind: "Service" };
export const LIMIT_RANGE: GroupKind = { group: "", kind: "LimitRange" };
export const SERVICE_ACCOUNT: GroupKind = { group: "", kind: "ServiceAccount" };
export const POD: GroupKind = { group: "", kind: "Pod" };
export const PERSISTENT_VOLUME: GroupKind = { group: "", kind: "PersistentVolume" };
export const PERSISTENT_VOLUME_CLAIM: GroupKind = { group: "", kind: "PersistentVolumeClaim" };
export const STORAGE_CLASS: GroupKind = { group: "storage.k8s.io", kind: "StorageClass" };
export const STATEFUL_SET: GroupKind = { group: "apps", kind: "StatefulSet" };
export const JOB: GroupKind = { group: "batch", kind: "Job" };
export const CRD: GroupKind = { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition" };

export const KUSTOMIZATION: GroupKind = { group: "kustomize.toolkit.fluxcd.io", kind: "Kustomization" };
export const HELM_RELEASE: GroupKind = { group: "helm.toolkit.fluxcd.io", kind: "HelmRelease" };
export const FLUX_INSTANCE: GroupKind = { group: "fluxcd.controlplane.io", kind: "FluxInstance" };
export const RESOURCE_SET: GroupKind = { group: "fluxcd.controlplane.io", kind: "ResourceSet" };
export const SOURCE_GROUP = "source.toolkit.fluxcd.io";

export const FLUX_NAMESPACE = "flux-system";
export const KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

export function isUnit(subject: KubeObject | GroupKind): boolean {
  return isKind(subject, KUSTOMIZATION) || isKind(subject, HELM_RELEASE) || isKind(subject, RESOURCE_SET);
}
