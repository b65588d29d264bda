import { type Fields, isFields, textAt } from "../support/data.js";
import { groupOf, type KubeObject } from "./object.js";
import { holdsUnknown } from "./placeholder.js";

/** By path, with `[]` for each item of a list. A function gets the map that would hold the field. */
type Defaults = Record<string, unknown>;

const under = (prefix: string, defaults: Defaults): Defaults =>
  Object.fromEntries(Object.entries(defaults).map(([path, value]) => [`${prefix}.${path}`, value]));

const underEach = (prefixes: string[], defaults: Defaults): Defaults =>
  Object.fromEntries(prefixes.flatMap((prefix) => Object.entries(under(prefix, defaults))));

function pullPolicy(container: Fields): string {
  const image = textAt(container, "image") ?? "";
  if (/[:@][^/]*$/.test(image)) return /:latest(@|$)/.test(image) ? "Always" : "IfNotPresent";
  // The unknown part of an image may hold its tag, so the policy is just as unknown.
  return holdsUnknown(image) ? image : "Always";
}

const HTTP_GET = { "httpGet.path": "/", "httpGet.scheme": "HTTP" };
const PROBE = { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3, ...HTTP_GET };

const CONTAINER = {
  imagePullPolicy: pullPolicy,
  resources: {},
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
  "ports.[].protocol": "TCP",
  "env.[].valueFrom.fieldRef.apiVersion": "v1",
  "env.[].valueFrom.resourceFieldRef.divisor": "0",
  ...underEach(["livenessProbe", "readinessProbe", "startupProbe"], PROBE),
  ...underEach(["lifecycle.postStart", "lifecycle.preStop"], HTTP_GET),
};

const POD = {
  dnsPolicy: "ClusterFirst",
  restartPolicy: "Always",
  schedulerName: "default-scheduler",
  securityContext: {},
  terminationGracePeriodSeconds: 30,
  serviceAccountName: (pod: Fields) => pod.serviceAccount,
  serviceAccount: (pod: Fields) => pod.serviceAccountName,
  ...underEach(["containers.[]", "initContainers.[]"], CONTAINER),
  ...under("volumes.[]", {
    ...underEach(["configMap", "secret", "projected", "downwardAPI"], { defaultMode: 0o644 }),
    ...underEach(["downwardAPI", "projected.sources.[].downwardAPI"], { "items.[].fieldRef.apiVersion": "v1" }),
    "projected.sources.[].serviceAccountToken.expirationSeconds": 3600,
    "ephemeral.volumeClaimTemplate.spec.volumeMode": "Filesystem",
    "hostPath.type": "",
  }),
};

const TEMPLATE = under("template.spec", POD);

const rollingOnly = (value: unknown) => (strategy: Fields) => (strategy.type === "RollingUpdate" ? value : undefined);

/** Without a `dataSourceRef`, the server drops from a claim any `dataSource` but these two. */
export function isKeptDataSource(source: unknown): boolean {
  const type = `${textAt(source, "kind") ?? ""}.${textAt(source, "apiGroup") ?? ""}`;
  return type === "PersistentVolumeClaim." || type === "VolumeSnapshot.snapshot.storage.k8s.io";
}

const RBAC_GROUP = "rbac.authorization.k8s.io";
const BINDING = {
  "roleRef.apiGroup": RBAC_GROUP,
  "subjects.[].apiGroup": (subject: Fields) => (subject.kind === "ServiceAccount" ? undefined : RBAC_GROUP),
};

const DEFAULTS: Record<string, Defaults> = {
  "Pod.": under("spec", { ...POD, enableServiceLinks: true }),
  "Deployment.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    progressDeadlineSeconds: 600,
    strategy: {},
    "strategy.type": "RollingUpdate",
    "strategy.rollingUpdate": rollingOnly({}),
    ...under("strategy.rollingUpdate", { maxSurge: "25%", maxUnavailable: "25%" }),
    ...TEMPLATE,
  }),
  "ReplicaSet.apps": under("spec", { replicas: 1, ...TEMPLATE }),
  "DaemonSet.apps": under("spec", {
    revisionHistoryLimit: 10,
    updateStrategy: {},
    "updateStrategy.type": "RollingUpdate",
    "updateStrategy.rollingUpdate": rollingOnly({}),
    ...under("updateStrategy.rollingUpdate", { maxSurge: 0, maxUnavailable: 1 }),
    ...TEMPLATE,
  }),
  "StatefulSet.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    podManagementPolicy: "OrderedReady",
    updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 0 } },
    persistentVolumeClaimRetentionPolicy: {},
    ...under("persistentVolumeClaimRetentionPolicy", { whenDeleted: "Retain", whenScaled: "Retain" }),
    "volumeClaimTemplates.[].spec.volumeMode": "Filesystem",
    ...TEMPLATE,
  }),
  "Job.batch": under("spec", {
    completions: (job: Fields) => (job.parallelism === undefined ? 1 : undefined),
    parallelism: 1,
    backoffLimit: 6,
    completionMode: "NonIndexed",
    "podFailurePolicy.rules.[].onPodConditions.[].status": "True",
    suspend: false,
    ...TEMPLATE,
  }),
  "CronJob.batch": under("spec", {
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
    ...under("jobTemplate.spec", TEMPLATE),
  }),
  "Service.": under("spec", {
    type: "ClusterIP",
    sessionAffinity: "None",
    "ports.[].protocol": "TCP",
    "ports.[].targetPort": (port: Fields) => port.port,
  }),
  "Secret.": { type: "Opaque" },
  "Namespace.": { spec: {}, "spec.finalizers": ["kubernetes"] },
  "PersistentVolumeClaim.": under("spec", {
    volumeMode: "Filesystem",
    dataSourceRef: (claim: Fields) => (isKeptDataSource(claim.dataSource) ? claim.dataSource : undefined),
    dataSource: (claim: Fields) => (textAt(claim, "dataSourceRef", "namespace") ? undefined : claim.dataSourceRef),
  }),
  "PersistentVolume.": under("spec", {
    volumeMode: "Filesystem",
    persistentVolumeReclaimPolicy: "Retain",
    "hostPath.type": "",
  }),
  "StorageClass.storage.k8s.io": { reclaimPolicy: "Delete", volumeBindingMode: "Immediate" },
  "CSIDriver.storage.k8s.io": under("spec", { attachRequired: true, volumeLifecycleModes: ["Persistent"] }),
  "PriorityClass.scheduling.k8s.io": { preemptionPolicy: "PreemptLowerPriority" },
  [`RoleBinding.${RBAC_GROUP}`]: BINDING,
  [`ClusterRoleBinding.${RBAC_GROUP}`]: BINDING,
  "Kustomization.kustomize.toolkit.fluxcd.io": { "spec.force": false },
  "HelmRelease.helm.toolkit.fluxcd.io": under("spec.chart.spec", { version: "*", reconcileStrategy: "ChartVersion" }),
};

function fill(value: unknown, [step = "", ...rest]: string[], fallback: unknown): unknown {
  if (step === "[]") return Array.isArray(value) ? value.map((item) => fill(item, rest, fallback)) : value;
  if (!isFields(value)) return value;
  const present = value[step] ?? "";
  if (rest.length > 0) return present === "" ? value : { ...value, [step]: fill(present, rest, fallback) };
  if (present !== "" && !(Array.isArray(present) && present.length === 0)) return value;
  const filled: unknown = typeof fallback === "function" ? (fallback as (holder: Fields) => unknown)(value) : fallback;
  return filled === undefined ? value : { ...value, [step]: filled };
}

/** A copy with the fields that the API server fills in the same way on every cluster. */
export function withDefaults(object: KubeObject): KubeObject {
  const defaults = Object.entries(DEFAULTS[`${object.kind}.${groupOf(object.apiVersion)}`] ?? {});
  return defaults.reduce((filled, [path, value]) => fill(filled, path.split("."), value) as KubeObject, object);
}
