import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isKind
} from "./chunk-6HSAKR7D.js";

// src/kube/well-known.ts
var NAMESPACE = { group: "", kind: "Namespace" };
var CONFIG_MAP = { group: "", kind: "ConfigMap" };
var SECRET = { group: "", kind: "Secret" };
var SERVICE_ACCOUNT = { group: "", kind: "ServiceAccount" };
var POD = { group: "", kind: "Pod" };
var JOB = { group: "batch", kind: "Job" };
var CRD = { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition" };
var KUSTOMIZATION = { group: "kustomize.toolkit.fluxcd.io", kind: "Kustomization" };
var HELM_RELEASE = { group: "helm.toolkit.fluxcd.io", kind: "HelmRelease" };
var FLUX_INSTANCE = { group: "fluxcd.controlplane.io", kind: "FluxInstance" };
var RESOURCE_SET = { group: "fluxcd.controlplane.io", kind: "ResourceSet" };
var SOURCE_GROUP = "source.toolkit.fluxcd.io";
var FLUX_NAMESPACE = "flux-system";
var KUSTOMIZATION_FILES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
function isUnit(subject) {
  return isKind(subject, KUSTOMIZATION) || isKind(subject, HELM_RELEASE);
}
var HOLDERS = [{ group: "", kind: "PersistentVolumeClaim" }, { group: "", kind: "PersistentVolume" }, NAMESPACE, CRD];
function holdsData(subject) {
  return HOLDERS.some((type) => isKind(subject, type));
}

export {
  NAMESPACE,
  CONFIG_MAP,
  SECRET,
  SERVICE_ACCOUNT,
  POD,
  JOB,
  CRD,
  KUSTOMIZATION,
  HELM_RELEASE,
  FLUX_INSTANCE,
  RESOURCE_SET,
  SOURCE_GROUP,
  FLUX_NAMESPACE,
  KUSTOMIZATION_FILES,
  LAST_APPLIED,
  isUnit,
  holdsData
};
