import { isDeepStrictEqual } from "node:util";
import { withDefaults } from "../kube/defaults.js";
import { typeKey } from "../kube/kinds.js";
import { type KubeObject, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { parseQuantity } from "../kube/quantity.js";
import { fieldsAt, flagAt, listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { asStored } from "./stored-form.js";

export interface ImmutableChange {
  /** Such as `spec.selector`. */
  field: string;
  /** The two values in short, where they are safe to show. */
  from?: string;
  to?: string;
  /** Where a validator found it: the server's words, its advice, and why the refusal is only likely. */
  message?: string;
  fix?: string;
  doubt?: string;
}

/** Whether the server refuses to take a field from one value to another that differs. Unset is undefined. */
type Refuses = (from: unknown, to: unknown, live: KubeObject, desired: KubeObject) => boolean;

const MAX_SHOWN_LENGTH = 80;

const always: Refuses = () => true;

/** For fields that the cluster may fill in: there, an unset value says nothing about the stored one. */
const whenBothSet: Refuses = (from, to) => from !== undefined && to !== undefined;

const whenFrozen: Refuses = (_from, _to, live) => flagAt(live, "immutable");

const whenShrinking: Refuses = (from, to) => {
  const [before, after] = [from, to].map(toQuantity);
  return before !== undefined && after !== undefined && after < before;
};

const isExternalName = (service: KubeObject) => textAt(service, "spec", "type") === "ExternalName";

/** An address that was allocated might be the one now spelt out, but it is never `None`. */
const whenAddressMoves: Refuses = (from, to, live, desired) =>
  !isExternalName(live) && !isExternalName(desired) && Boolean(to) && (Boolean(from) || to === "None");

/** Much of the template may change while a Job is suspended. */
const unlessSuspended: Refuses = (from, to, live) => {
  const images = (template: unknown) => listAt(template, "spec", "containers").map((one) => textAt(one, "image"));
  return !flagAt(live, "spec", "suspend") || differs(images(from), images(to));
};

/** An Indexed Job may change its completions if they stay equal to its parallelism. */
const unlessElastic: Refuses = (_from, to, live, desired) =>
  textAt(live, "spec", "completionMode") !== "Indexed" || differs(to, valueAt(desired, "spec", "parallelism"));

/** A webhook may have given the Service its class, so naming one proves nothing. */
const whileLoadBalancer: Refuses = (from, _to, ...services) =>
  from !== undefined && services.every((service) => textAt(service, "spec", "type") === "LoadBalancer");

/** A volume may gain an affinity, and may trade a beta label in it for the label that replaced it. */
const whenAffinityMoves: Refuses = (from) =>
  from !== undefined && !JSON.stringify(from).includes("beta.kubernetes.io/");

/** A Pod that was copied from a cluster has volumes and containers that admission added. */
const unlessCopied: Refuses = (_from, _to, live) => textAt(live.metadata, "uid") === undefined;

/** The default pull policy follows the image, and some servers drop a container's restart policy. */
const UNCOMPARED_IN_POD = { image: "any", imagePullPolicy: "any", restartPolicy: "any" };

const whenMoreThanImages: Refuses = (from, to, ...pods) => {
  const withoutImages = (containers: unknown) =>
    listAt(containers).map((one) => ({ ...fieldsAt(one), ...UNCOMPARED_IN_POD }));
  return unlessCopied(from, to, ...pods) && differs(withoutImages(from), withoutImages(to));
};

const fields = (refuses: Refuses, ...paths: string[]) => Object.fromEntries(paths.map((path) => [path, refuses]));

const WORKLOAD = fields(whenBothSet, "spec.selector");
const BINDING = fields(whenBothSet, "roleRef");

export const IMMUTABLE: Record<string, Record<string, Refuses>> = {
  "Deployment.apps": WORKLOAD,
  "DaemonSet.apps": WORKLOAD,
  "ReplicaSet.apps": WORKLOAD,
  "StatefulSet.apps": {
    ...WORKLOAD,
    ...fields(always, "spec.volumeClaimTemplates", "spec.serviceName", "spec.podManagementPolicy"),
  },
  "Job.batch": {
    ...WORKLOAD,
    "spec.template": unlessSuspended,
    "spec.completions": unlessElastic,
    ...fields(always, "spec.completionMode", "spec.podFailurePolicy", "spec.backoffLimitPerIndex"),
    ...fields(always, "spec.successPolicy", "spec.managedBy"),
  },
  "PersistentVolumeClaim.": {
    ...fields(whenBothSet, "spec.storageClassName", "spec.volumeName", "spec.accessModes"),
    ...fields(always, "spec.volumeMode", "spec.selector", "spec.resources.limits"),
    // The server keeps a copy in `dataSource`, and restores from it a reference that is removed.
    "spec.dataSourceRef": (_from, to) => to !== undefined,
    "spec.dataSource": (from, to, _live, desired) =>
      from !== undefined && to !== undefined && !valueAt(desired, "spec", "dataSourceRef"),
    "spec.resources.requests.storage": whenShrinking,
  },
  "PersistentVolume.": {
    ...fields(always, "spec.volumeMode", "spec.hostPath", "spec.local", "spec.nfs"),
    ...fields(always, "spec.csi.driver", "spec.csi.volumeHandle", "spec.csi.volumeAttributes"),
    ...fields(always, "spec.csi.fsType", "spec.csi.readOnly", "spec.csi.controllerPublishSecretRef"),
    ...fields(always, "spec.csi.nodeStageSecretRef", "spec.csi.nodePublishSecretRef", "spec.csi.nodeExpandSecretRef"),
    ...fields(always, "spec.awsElasticBlockStore", "spec.gcePersistentDisk"),
    "spec.nodeAffinity": whenAffinityMoves,
  },
  "Pod.": {
    ...fields(whenMoreThanImages, "spec.containers", "spec.initContainers"),
    ...fields(unlessCopied, "spec.volumes", "spec.restartPolicy", "spec.securityContext", "spec.hostNetwork"),
    "spec.serviceAccountName": whenBothSet,
  },
  "Service.": { "spec.clusterIP": whenAddressMoves, "spec.loadBalancerClass": whileLoadBalancer },
  "EndpointSlice.discovery.k8s.io": fields(whenBothSet, "addressType"),
  "ResourceQuota.": { "spec.scopes": (from, to) => differs(textsAt(from).sort(), textsAt(to).sort()) },
  "ConfigMap.": fields(whenFrozen, "immutable", "data", "binaryData"),
  "Secret.": { ...fields(whenFrozen, "immutable", "data"), type: always },
  "RoleBinding.rbac.authorization.k8s.io": BINDING,
  "ClusterRoleBinding.rbac.authorization.k8s.io": BINDING,
  "StorageClass.storage.k8s.io": fields(always, "parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"),
  "CSIDriver.storage.k8s.io": fields(always, "spec.attachRequired", "spec.volumeLifecycleModes"),
  "PriorityClass.scheduling.k8s.io": fields(always, "value", "preemptionPolicy"),
  "IngressClass.networking.k8s.io": fields(whenBothSet, "spec.controller"),
  "RuntimeClass.node.k8s.io": fields(whenBothSet, "handler"),
  "CustomResourceDefinition.apiextensions.k8s.io": fields(whenBothSet, "spec.scope"),
};

/** The fields for which the API server would certainly refuse this update. Both objects may be plain manifests. */
export function immutableChanges(live: KubeObject, desired: KubeObject): ImmutableChange[] {
  const rules = Object.entries(IMMUTABLE[typeKey(refOf(live))] ?? {});
  const read = (object: KubeObject, field: string) => valueAt(object, ...field.split("."));
  if (rules.length === 0 || isDeepStrictEqual(live, desired)) return [];
  const [before, after] = [live, desired].map((object) => withDefaults(asStored(object))) as [KubeObject, KubeObject];
  return rules.flatMap(([field, refuses]) => {
    const [from, to] = [read(before, field) ?? undefined, read(after, field) ?? undefined];
    const holdsData = /^(binaryD|d)ata$/.test(field);
    const changed = holdsData ? dataDiffers(from, to, live.kind === "Secret") : differs(from, to, field);
    if (!changed || !refuses(from, to, before, after)) return [];
    // Data, containers and Pod templates may hold secrets.
    return holdsData || /^spec\.(template|containers|initContainers)$/.test(field)
      ? { field }
      : { field, ...shown(from, to) };
  });
}

function toQuantity(value: unknown): bigint | undefined {
  return typeof value === "string" || typeof value === "number" ? parseQuantity(String(value)) : undefined;
}

const ZEROS = new Set<unknown>([0, "", false]);

/** The common fields for which Go tells 0 and false from unset. */
const POINTERS =
  /(^|\.)(runAs(User|Group|NonRoot)|fsGroup|privileged|allowPrivilegeEscalation|readOnlyRootFilesystem|automountServiceAccountToken|enableServiceLinks)$/;

/** Go cannot tell most unset fields from those that hold their type's zero, and a manifest does not show which. */
function isZero(value: unknown, path: string): boolean {
  if (value === undefined || value === null) return true;
  if (typeof value !== "object") return ZEROS.has(value) && !POINTERS.test(path);
  return Object.entries(value).every(([key, item]) => isZero(item, key));
}

/** What the server adds to an embedded object, or drops from it. */
const UNCOMPARED = /\.(creationTimestamp|status)$|^spec\.volumeClaimTemplates\.\d+\.(apiVersion|kind)$/;
const QUANTITIES = /\.(requests|limits|overhead)\.|\.(sizeLimit|divisor)$/;

function differs(a: unknown, b: unknown, path = ""): boolean {
  if (UNCOMPARED.test(path) || [a, b].some((side) => typeof side === "string" && holdsUnknown(side))) return false;
  if (isZero(a, path) && isZero(b, path)) return false;
  if ([a, b].some((side) => typeof side === "object" && side !== null)) {
    const keys = [...new Set([a, b].flatMap((side) => Object.keys(typeof side === "object" ? (side ?? {}) : {})))];
    return !holdsUnknown(keys) && keys.some((key) => differs(valueAt(a, key), valueAt(b, key), `${path}.${key}`));
  }
  if (QUANTITIES.test(path)) return toQuantity(a) !== toQuantity(b);
  return String(a) !== String(b);
}

function dataDiffers(from: unknown, to: unknown, encoded: boolean): boolean {
  const [a, b] = [fieldsAt(from), fieldsAt(to)];
  const plain = (value: unknown) =>
    encoded && typeof value === "string" && !holdsUnknown(value)
      ? Buffer.from(value, "base64").toString("latin1")
      : value;
  const keys = Object.keys({ ...a, ...b });
  return (
    !holdsUnknown(keys) &&
    keys.some((key) => Object.hasOwn(a, key) !== Object.hasOwn(b, key) || differs(plain(a[key]), plain(b[key])))
  );
}

function shown(...values: [unknown, unknown]): Pick<ImmutableChange, "from" | "to"> {
  const [from = "", to = ""] = values.map((value) =>
    typeof value === "string" ? value : value === undefined ? "unset" : JSON.stringify(value),
  );
  return Math.max(from.length, to.length) > MAX_SHOWN_LENGTH ? {} : { from, to };
}
