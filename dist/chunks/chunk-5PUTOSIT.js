import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isKind
} from "./chunk-5T4SAOMU.js";

// src/kube/well-known.ts
var NAMESPACE = { group: "", kind: "Namespace" };
var CONFIG_MAP = { group: "", kind: "ConfigMap" };
var SECRET = { group: "", kind: "Secret" };
var SERVICE_ACCOUNT = { group: "", kind: "ServiceAccount" };
var POD = { group: "", kind: "Pod" };
var PERSISTENT_VOLUME = { group: "", kind: "PersistentVolume" };
var PERSISTENT_VOLUME_CLAIM = { group: "", kind: "PersistentVolumeClaim" };
var STORAGE_CLASS = { group: "storage.k8s.io", kind: "StorageClass" };
var STATEFUL_SET = { group: "apps", kind: "StatefulSet" };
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
  return isKind(subject, KUSTOMIZATION) || isKind(subject, HELM_RELEASE) || isKind(subject, RESOURCE_SET);
}

export {
  NAMESPACE,
  CONFIG_MAP,
  SECRET,
  SERVICE_ACCOUNT,
  POD,
  PERSISTENT_VOLUME,
  PERSISTENT_VOLUME_CLAIM,
  STORAGE_CLASS,
  STATEFUL_SET,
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
  isUnit
};
