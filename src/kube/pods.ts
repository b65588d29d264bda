// The Pods that Kubernetes' own workloads make.
import { fieldsAt, isFields, listAt, valueAt } from "../support/data.js";
import { type GroupKind, isKind, type KubeObject } from "./object.js";
import { placeholder } from "./placeholder.js";
import { JOB, POD } from "./well-known.js";

const CRON_JOB: GroupKind = { group: "batch", kind: "CronJob" };

/** The kinds whose Pods run until the workload goes. */
export const LONG_RUNNING: readonly GroupKind[] = [
  ...["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"].map((kind) => ({ group: "apps", kind })),
  { group: "", kind: "ReplicationController" },
];

export const WORKLOADS: readonly GroupKind[] = [...LONG_RUNNING, JOB, CRON_JOB];

const MAKES_PODS_THROUGH: Record<string, string> = { Deployment: "ReplicaSet", CronJob: JOB.kind };

export const isScaledToZero = (workload: KubeObject): boolean => valueAt(workload, "spec", "replicas") === 0;

/** The Pod template of a built-in workload. A Pod is its own template. */
export function podTemplateOf(object: KubeObject): unknown {
  if (isKind(object, POD)) return object;
  if (!WORKLOADS.some((type) => isKind(object, type))) return undefined;
  return valueAt(isKind(object, CRON_JOB) ? valueAt(object, "spec", "jobTemplate") : object, "spec", "template");
}

export const podSpecIn = (object: KubeObject): unknown => valueAt(podTemplateOf(object), "spec");

/** One of the Pods that a workload makes. The end of its name is unknown, as the cluster chooses it. */
export function podOf(workload: KubeObject): KubeObject | undefined {
  const template = podTemplateOf(workload);
  if (isKind(workload, POD) || !isFields(template)) return undefined;
  const { name, namespace } = workload.metadata;
  const generated = `${name}-${placeholder("a generated name")}`;
  const between = MAKES_PODS_THROUGH[workload.kind];
  const owner = { apiVersion: workload.apiVersion, kind: between ?? workload.kind, name: between ? generated : name };
  return {
    apiVersion: "v1",
    kind: POD.kind,
    metadata: {
      ...fieldsAt(template, "metadata"),
      name: workload.kind === "StatefulSet" ? `${name}-0` : generated,
      namespace,
      ownerReferences: [{ ...owner, uid: placeholder("a uid"), controller: true, blockOwnerDeletion: true }],
    },
    spec: template.spec,
  };
}

/** Those of a Pod's spec, init containers first. */
export const containersIn = (pod: unknown): unknown[] => [
  ...listAt(pod, "initContainers"),
  ...listAt(pod, "containers"),
];
