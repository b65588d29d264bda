import { type GroupKind, isKind, type KubeObject } from "./object.js";

export const NAMESPACE: GroupKind = { group: "", kind: "Namespace" };
export const CONFIG_MAP: GroupKind = { group: "", kind: "ConfigMap" };
export const SECRET: GroupKind = { group: "", kind: "Secret" };
export const SERVICE_ACCOUNT: GroupKind = { group: "", kind: "ServiceAccount" };
export const POD: GroupKind = { group: "", kind: "Pod" };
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

const HOLDERS = [{ group: "", kind: "PersistentVolumeClaim" }, { group: "", kind: "PersistentVolume" }, NAMESPACE, CRD];

/** Whether reverting its delete leaves something lost. */
export function holdsData(subject: KubeObject | GroupKind): boolean {
  return HOLDERS.some((type) => isKind(subject, type));
}
