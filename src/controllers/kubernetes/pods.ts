// The Pods that Kubernetes' own controllers make from a workload's template.
import type { ManifestWrite } from "../../cluster/request.js";
import { isKind, type KubeObject } from "../../kube/object.js";
import { placeholder } from "../../kube/placeholder.js";
import { podTemplateOf } from "../../kube/pods.js";
import { serviceAccountUser } from "../../kube/user.js";
import { POD } from "../../kube/well-known.js";
import { toLabels } from "../../kube/yaml.js";
import { fieldsAt, flagAt, isFields, listAt, textAt, valueAt } from "../../support/data.js";

const GENERATED = placeholder("the generated part of a Pod's name");

/** By the kind of workload: the Pods' owner, its controller's account, and the labels that it adds. */
const MAKERS: Record<string, [owner: string, account: string, labels: string[]]> = {
  Deployment: ["apps/v1 ReplicaSet", "replicaset-controller", ["pod-template-hash"]],
  ReplicaSet: ["apps/v1 ReplicaSet", "replicaset-controller", []],
  ReplicationController: ["v1 ReplicationController", "replication-controller", []],
  DaemonSet: ["apps/v1 DaemonSet", "daemon-set-controller", ["controller-revision-hash", "pod-template-generation"]],
  StatefulSet: [
    "apps/v1 StatefulSet",
    "statefulset-controller",
    ["controller-revision-hash", "statefulset.kubernetes.io/pod-name"],
  ],
  Job: ["batch/v1 Job", "job-controller", ["job-name", "batch.kubernetes.io/job-name"]],
  CronJob: ["batch/v1 Job", "job-controller", ["job-name", "batch.kubernetes.io/job-name"]],
};

/** The create of one of the workload's Pods. Nothing for another kind, or for a workload that makes no Pod. */
export function podCreationOf(workload: KubeObject): ManifestWrite | undefined {
  const template = isKind(workload, POD) ? undefined : podTemplateOf(workload);
  const maker = MAKERS[workload.kind];
  if (!isFields(template) || !maker) return undefined;
  if (valueAt(workload, "spec", "replicas") === 0 || flagAt(workload, "spec", "suspend")) return undefined;
  const [owner, account, labels] = maker;
  const [apiVersion, kind] = owner.split(" ");
  const { namespace, name } = workload.metadata;
  const ownerName = kind === workload.kind ? name : `${name}-${GENERATED}`;
  const metadata = {
    name: `${name}-${GENERATED}`,
    generateName: `${ownerName}-`,
    namespace,
    labels: {
      ...Object.fromEntries(labels.map((key) => [key, GENERATED])),
      ...toLabels(fieldsAt(template, "metadata", "labels")),
    },
    annotations: toLabels(fieldsAt(template, "metadata", "annotations")),
    ownerReferences: [
      { apiVersion, kind, name: ownerName, uid: GENERATED, controller: true, blockOwnerDeletion: true },
    ],
  };
  const claims = listAt(workload, "spec", "volumeClaimTemplates").map((claim) => {
    const volume = textAt(claim, "metadata", "name") ?? "";
    return { name: volume, persistentVolumeClaim: { claimName: `${volume}-${metadata.name}` } };
  });
  const volumes = [...claims, ...listAt(template, "spec", "volumes")];
  const serviceAccountName =
    textAt(template, "spec", "serviceAccountName") ?? textAt(template, "spec", "serviceAccount") ?? "default";
  const spec = { ...fieldsAt(template, "spec"), serviceAccountName, volumes };
  return {
    manifest: { apiVersion: "v1", kind: POD.kind, metadata, spec },
    user: serviceAccountUser("kube-system", account),
  };
}
