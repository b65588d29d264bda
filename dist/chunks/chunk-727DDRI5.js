import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  groupOf
} from "./chunk-5T4SAOMU.js";
import {
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  isFields,
  textAt
} from "./chunk-BVYZP7JV.js";

// src/kube/defaults.ts
var under = (prefix, defaults) => Object.fromEntries(Object.entries(defaults).map(([path, value]) => [`${prefix}.${path}`, value]));
var underEach = (prefixes, defaults) => Object.fromEntries(prefixes.flatMap((prefix) => Object.entries(under(prefix, defaults))));
function pullPolicy(container) {
  const image = textAt(container, "image") ?? "";
  if (/[:@][^/]*$/.test(image)) return /:latest(@|$)/.test(image) ? "Always" : "IfNotPresent";
  return holdsUnknown(image) ? image : "Always";
}
var HTTP_GET = { "httpGet.path": "/", "httpGet.scheme": "HTTP" };
var PROBE = { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3, ...HTTP_GET };
var CONTAINER = {
  imagePullPolicy: pullPolicy,
  resources: {},
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
  "ports.[].protocol": "TCP",
  "env.[].valueFrom.fieldRef.apiVersion": "v1",
  "env.[].valueFrom.resourceFieldRef.divisor": "0",
  ...underEach(["livenessProbe", "readinessProbe", "startupProbe"], PROBE),
  ...underEach(["lifecycle.postStart", "lifecycle.preStop"], HTTP_GET)
};
var POD = {
  dnsPolicy: "ClusterFirst",
  restartPolicy: "Always",
  schedulerName: "default-scheduler",
  securityContext: {},
  terminationGracePeriodSeconds: 30,
  serviceAccountName: (pod) => pod.serviceAccount,
  serviceAccount: (pod) => pod.serviceAccountName,
  ...underEach(["containers.[]", "initContainers.[]"], CONTAINER),
  ...under("volumes.[]", {
    ...underEach(["configMap", "secret", "projected", "downwardAPI"], { defaultMode: 420 }),
    ...underEach(["downwardAPI", "projected.sources.[].downwardAPI"], { "items.[].fieldRef.apiVersion": "v1" }),
    "projected.sources.[].serviceAccountToken.expirationSeconds": 3600,
    "ephemeral.volumeClaimTemplate.spec.volumeMode": "Filesystem",
    "hostPath.type": ""
  })
};
var TEMPLATE = under("template.spec", POD);
var rollingOnly = (value) => (strategy) => strategy.type === "RollingUpdate" ? value : void 0;
function isKeptDataSource(source) {
  const type = `${textAt(source, "kind") ?? ""}.${textAt(source, "apiGroup") ?? ""}`;
  return type === "PersistentVolumeClaim." || type === "VolumeSnapshot.snapshot.storage.k8s.io";
}
var RBAC_GROUP = "rbac.authorization.k8s.io";
var BINDING = {
  "roleRef.apiGroup": RBAC_GROUP,
  "subjects.[].apiGroup": (subject) => subject.kind === "ServiceAccount" ? void 0 : RBAC_GROUP
};
var DEFAULTS = {
  "Pod.": under("spec", { ...POD, enableServiceLinks: true }),
  "Deployment.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    progressDeadlineSeconds: 600,
    strategy: {},
    "strategy.type": "RollingUpdate",
    "strategy.rollingUpdate": rollingOnly({}),
    ...under("strategy.rollingUpdate", { maxSurge: "25%", maxUnavailable: "25%" }),
    ...TEMPLATE
  }),
  "ReplicaSet.apps": under("spec", { replicas: 1, ...TEMPLATE }),
  "DaemonSet.apps": under("spec", {
    revisionHistoryLimit: 10,
    updateStrategy: {},
    "updateStrategy.type": "RollingUpdate",
    "updateStrategy.rollingUpdate": rollingOnly({}),
    ...under("updateStrategy.rollingUpdate", { maxSurge: 0, maxUnavailable: 1 }),
    ...TEMPLATE
  }),
  "StatefulSet.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    podManagementPolicy: "OrderedReady",
    updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 0 } },
    persistentVolumeClaimRetentionPolicy: {},
    ...under("persistentVolumeClaimRetentionPolicy", { whenDeleted: "Retain", whenScaled: "Retain" }),
    "volumeClaimTemplates.[].spec.volumeMode": "Filesystem",
    ...TEMPLATE
  }),
  "Job.batch": under("spec", {
    completions: (job) => job.parallelism === void 0 ? 1 : void 0,
    parallelism: 1,
    backoffLimit: 6,
    completionMode: "NonIndexed",
    "podFailurePolicy.rules.[].onPodConditions.[].status": "True",
    suspend: false,
    ...TEMPLATE
  }),
  "CronJob.batch": under("spec", {
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
    ...under("jobTemplate.spec", TEMPLATE)
  }),
  "Service.": under("spec", {
    type: "ClusterIP",
    sessionAffinity: "None",
    "ports.[].protocol": "TCP",
    "ports.[].targetPort": (port) => port.port
  }),
  "Secret.": { type: "Opaque" },
  "Namespace.": { spec: {}, "spec.finalizers": ["kubernetes"] },
  "PersistentVolumeClaim.": under("spec", {
    volumeMode: "Filesystem",
    dataSourceRef: (claim) => isKeptDataSource(claim.dataSource) ? claim.dataSource : void 0,
    dataSource: (claim) => textAt(claim, "dataSourceRef", "namespace") ? void 0 : claim.dataSourceRef
  }),
  "PersistentVolume.": under("spec", {
    volumeMode: "Filesystem",
    persistentVolumeReclaimPolicy: "Retain",
    "hostPath.type": ""
  }),
  "StorageClass.storage.k8s.io": { reclaimPolicy: "Delete", volumeBindingMode: "Immediate" },
  "CSIDriver.storage.k8s.io": under("spec", { attachRequired: true, volumeLifecycleModes: ["Persistent"] }),
  "PriorityClass.scheduling.k8s.io": { preemptionPolicy: "PreemptLowerPriority" },
  [`RoleBinding.${RBAC_GROUP}`]: BINDING,
  [`ClusterRoleBinding.${RBAC_GROUP}`]: BINDING,
  "Kustomization.kustomize.toolkit.fluxcd.io": { "spec.force": false },
  "HelmRelease.helm.toolkit.fluxcd.io": under("spec.chart.spec", { version: "*", reconcileStrategy: "ChartVersion" })
};
function fill(value, [step = "", ...rest], fallback) {
  if (step === "[]") return Array.isArray(value) ? value.map((item) => fill(item, rest, fallback)) : value;
  if (!isFields(value)) return value;
  const present = value[step] ?? "";
  if (rest.length > 0) return present === "" ? value : { ...value, [step]: fill(present, rest, fallback) };
  if (present !== "" && !(Array.isArray(present) && present.length === 0)) return value;
  const filled = typeof fallback === "function" ? fallback(value) : fallback;
  return filled === void 0 ? value : { ...value, [step]: filled };
}
function withDefaults(object) {
  const defaults = Object.entries(DEFAULTS[`${object.kind}.${groupOf(object.apiVersion)}`] ?? {});
  return defaults.reduce((filled, [path, value]) => fill(filled, path.split("."), value), object);
}

export {
  isKeptDataSource,
  withDefaults
};
