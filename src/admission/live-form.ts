// A policy sees the stored object, which has more than its manifest: defaults, and fields that only the cluster knows.
import { withDefaults } from "../kube/defaults.js";
import { groupOf, isKind, type KubeObject, refOf, versionOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { parseQuantity, printQuantity } from "../kube/quantity.js";
import type { ClusterView } from "../kube/view.js";
import { CRD, NAMESPACE, SECRET } from "../kube/well-known.js";
import { getOrCreate } from "../support/collections.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, valueAt } from "../support/data.js";
import { INCOMPLETE, type PartialFields, Unknown, UNKNOWN_TEXT } from "../expressions/unknown.js";

export const onlyLive = (field: string) =>
  `it depends on ${field}, which only the live cluster knows; a copy from the cluster in "existing" would settle it`;

const SERVER_METADATA = Object.fromEntries(
  ["uid", "creationTimestamp", "resourceVersion", "managedFields"].map((field) => [
    field,
    new Unknown(onlyLive(`metadata.${field}`)),
  ]),
);

/** The fields of `spec` that the server or a controller may assign, by built-in kind. */
const ASSIGNED: Record<string, RegExp> = {
  Service: /^(clusterIPs?|ipFamil|.*TrafficPolicy|healthCheckNodePort|allocateLoadBalancerNodePorts)/,
  PersistentVolumeClaim: /^(volumeName|storageClassName)$/,
  PersistentVolume: /^claimRef$/,
  Pod: /^(nodeName|priority|preemptionPolicy|tolerations|serviceAccount(Name)?)$/,
  Job: /^(selector|manualSelector|podReplacementPolicy)$/,
  Ingress: /^ingressClassName$/,
  NetworkPolicy: /^policyTypes$/,
  HorizontalPodAutoscaler: /^(minReplicas|metrics)$/,
  CustomResourceDefinition: /^conversion$/,
};

const WITHOUT_STATUS =
  /^(ConfigMap|Secret|ServiceAccount|LimitRange|NetworkPolicy|Endpoint.*|.*Role(Binding)?|.*Class)$/;
const WITH_FINALIZERS = /^(PersistentVolume(Claim)?|Service)$/;

/** Keys that match may be there for real. `*` stands for all keys at once. */
function incomplete(fields: Fields, path: string, keys = /./): PartialFields {
  const reason = (key: string) => (key === "*" || keys.test(key) ? onlyLive(path) : undefined);
  return { ...fields, [INCOMPLETE]: reason };
}

/** Go structs that have no way to tell these fields' zero from their absence. */
const DROPPED_WHEN_ZERO =
  /^(paused|host(Network|PID|IPC|Port)|readOnly|stdin(Once)?|tty|minReadySeconds|initialDelaySeconds|nodePort|publishNotReadyAddresses|globalDefault|preserveUnknownFields)$/;
const KEPT_WHEN_EMPTY = /^(storageClassName|type|apiGroup|group)$/;
/** Maps whose keys are the user's, and the schema in a CRD. */
const FREE_FORM = /^(labels|annotations|matchLabels|nodeSelector|(binaryD|d)ata|parameters|volumeAttributes|schema)$/;

/** A built-in object passes through Go structs, which drop most empty values and rewrite quantities. */
function throughStructs(value: unknown, field = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => throughStructs(item));
  if (!isFields(value) || FREE_FORM.test(field)) return value;
  const isDropped = (key: string, item: unknown) =>
    item === ""
      ? !KEPT_WHEN_EMPTY.test(key)
      : Array.isArray(item)
        ? item.length === 0
        : !item && DROPPED_WHEN_ZERO.test(key);
  const holdsQuantities = /^(limits|requests|hard|capacity|overhead)$/.test(field);
  const kept = Object.entries(value).filter(([key, item]) => !isDropped(key, item));
  return Object.fromEntries(
    kept.map(([key, item]) => [key, holdsQuantities ? canonicalQuantity(item) : throughStructs(item, key)]),
  );
}

function canonicalQuantity(value: unknown): unknown {
  const text = typeof value === "number" ? String(value) : value;
  if (typeof text !== "string") return value;
  const amount = /\de/i.test(text) ? undefined : parseQuantity(text);
  return amount === undefined ? text : printQuantity(amount, text.endsWith("i"));
}

/** The API server stores no nulls. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutNulls(item)]));
}

function withoutEmpty(fields: Fields, ...names: string[]): Fields {
  const isEmpty = (value: unknown) => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => !(names.includes(key) && isEmpty(value))));
}

function withSchemaDefaults(value: unknown, schema: unknown): unknown {
  if (!isFields(schema)) return value;
  if (Array.isArray(value)) return value.map((item) => withSchemaDefaults(item, schema.items));
  if (!isFields(value)) return value;
  const filled = Object.entries(fieldsAt(schema, "properties")).flatMap(([key, property]) => {
    const item = valueAt(value, key) ?? valueAt(property, "default");
    return item === undefined ? [] : [[key, withSchemaDefaults(item, property)] as const];
  });
  return { ...value, ...Object.fromEntries(filled) };
}

function schemaOf(object: KubeObject, cluster: ClusterView): unknown {
  const { plural, group } = cluster.kinds.describe(refOf(object));
  const versions = listAt(cluster.get({ ...CRD, name: `${plural}.${group}` }), "spec", "versions");
  const version = versions.find((entry) => textAt(entry, "name") === versionOf(object.apiVersion));
  return valueAt(version, "schema", "openAPIV3Schema");
}

/** Base64 would hide that a Secret's value is encrypted or a placeholder. */
function secretData(secret: KubeObject): Fields {
  const entries = Object.entries(fieldsAt(secret, "data")).map(([key, value]) => {
    const hidden = typeof value === "string" && holdsUnknown(Buffer.from(value, "base64").toString());
    return [key, hidden ? HIDDEN : value] as const;
  });
  return Object.fromEntries(entries);
}

const HIDDEN = new Unknown(UNKNOWN_TEXT);

function build(manifest: KubeObject, cluster: ClusterView): Fields {
  const builtIn = cluster.kinds.find(refOf(manifest))?.origin === "kubernetes";
  const filled = withDefaults(withoutNulls(manifest) as KubeObject);
  const stored = builtIn ? throughStructs(filled) : withSchemaDefaults(filled, schemaOf(manifest, cluster));
  const { sops, ...object } = stored as KubeObject;
  const { kind } = manifest;
  const metadata = withoutEmpty(fieldsAt(object, "metadata"), "labels", "annotations", "finalizers");
  if (isKind(manifest, NAMESPACE)) metadata.labels = namespaceLabels(manifest);
  if (isKind(manifest, SECRET)) object.data = secretData(manifest);

  const live: Fields = groupOf(manifest.apiVersion) === "" ? withoutEmpty(object, "data") : object;
  const mayAppear = builtIn && !WITH_FINALIZERS.test(kind) ? /^generation$/ : /^(generation|finalizers)$/;
  live.metadata = incomplete({ ...metadata, ...SERVER_METADATA }, "the object's metadata", mayAppear);
  if (builtIn && ASSIGNED[kind]) live.spec = incomplete(fieldsAt(object, "spec"), "the object's spec", ASSIGNED[kind]);
  if (builtIn && WITHOUT_STATUS.test(kind)) return live;
  if (!builtIn && !("status" in live)) return incomplete(live, "the object's status", /^status$/);
  return { ...live, status: incomplete(fieldsAt(object, "status"), "the object's status") };
}

const built = new WeakMap<KubeObject, Fields>();

/** An object that has a uid was copied from a cluster, and is complete. */
export function liveForm(object: KubeObject, cluster: ClusterView): Fields {
  return textAt(object.metadata, "uid") ? object : getOrCreate(built, object, () => build(object, cluster));
}

export function namespaceLabels({ metadata }: Pick<KubeObject, "metadata">): Fields {
  return { ...metadata.labels, "kubernetes.io/metadata.name": metadata.name };
}
