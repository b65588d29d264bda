// The ConfigMaps, Secrets, claims and accounts without which a Pod does not start.
import { type Fields, flagAt, isFields, listAt, textAt, valueAt } from "../support/data.js";
import type { Requirement } from "./flux-refs.js";
import type { KubeObject, ObjectRef } from "./object.js";
import { containersIn, podSpecIn } from "./pods.js";

/** By the key that holds a reference: its kind, and the key of the name inside. */
const IN_POD = new Map<string, [kind: string, nameKey: string]>([
  ["configMap", ["ConfigMap", "name"]],
  ["configMapRef", ["ConfigMap", "name"]],
  ["configMapKeyRef", ["ConfigMap", "name"]],
  ["secret", ["Secret", "secretName"]],
  ["secretRef", ["Secret", "name"]],
  ["secretKeyRef", ["Secret", "name"]],
  ["persistentVolumeClaim", ["PersistentVolumeClaim", "claimName"]],
]);

/** Keys of Helm values that mean the same in nearly every chart. */
const IN_VALUES = new Map([
  ["existingClaim", "PersistentVolumeClaim"],
  ["existingSecret", "Secret"],
  ["existingConfigMap", "ConfigMap"],
]);

export function podRequirementsOf(object: KubeObject): Requirement[] {
  const pod = podSpecIn(object);
  if (!pod) return [];
  const containers = containersIn(pod);
  const holders = [
    ...listAt(pod, "volumes").flatMap((volume) => [volume, ...listAt(volume, "projected", "sources")]),
    ...containers.flatMap((container) => listAt(container, "envFrom")),
    ...containers.flatMap((container) => listAt(container, "env").map((entry) => valueAt(entry, "valueFrom"))),
  ];
  const { namespace } = object.metadata;
  return [
    ...requirement("serviceAccountName", "ServiceAccount", namespace, textAt(pod, "serviceAccountName")),
    ...holders.filter(isFields).flatMap((holder) => referencesIn(holder, namespace)),
  ];
}

export interface KeyUse {
  ref: ObjectRef;
  key: string;
}

/** The single entries of ConfigMaps and Secrets without which its containers do not start. */
export function keysReadBy(object: KubeObject): KeyUse[] {
  return containersIn(podSpecIn(object))
    .flatMap((container) => listAt(container, "env").map((entry) => valueAt(entry, "valueFrom")))
    .filter(isFields)
    .flatMap((source) =>
      referencesIn(source, object.metadata.namespace).flatMap(({ field, ref }) => {
        const key = textAt(source, field, "key");
        return key ? { ref, key } : [];
      }),
    );
}

/** What a chart's Pods will need, going by its values alone. It stands in for a chart that cannot be rendered. */
export function requirementsInValues(values: unknown, namespace: string | undefined, path = "values"): Requirement[] {
  if (Array.isArray(values)) return values.flatMap((item) => requirementsInValues(item, namespace, path));
  if (!isFields(values) || values.enabled === false) return [];
  return [
    ...[...IN_VALUES].flatMap(([key, kind]) => requirement(`${path}.${key}`, kind, namespace, textAt(values, key))),
    ...referencesIn(values, namespace)
      .filter(({ field }) => isPartOfPod(path, field))
      .map(({ field, ref }) => ({ field: `${path}.${field}`, ref })),
    ...Object.entries(values).flatMap(([key, value]) => requirementsInValues(value, namespace, `${path}.${key}`)),
  ];
}

/** Elsewhere in the values, a key such as `secretRef` may mean anything. */
const isPartOfPod = (path: string, field: string) =>
  field.endsWith("KeyRef") ? /env/i.test(path) : /(envFrom|volumes)$/i.test(path);

function referencesIn(holder: Fields, namespace: string | undefined): Requirement[] {
  return Object.entries(holder).flatMap(([key, entry]) => {
    const [kind, nameKey] = IN_POD.get(key) ?? [];
    if (!kind || !nameKey || flagAt(entry, "optional") || textAt(entry, "namespace")) return [];
    // A projected volume calls a Secret's name `name`.
    return requirement(key, kind, namespace, textAt(entry, nameKey) ?? textAt(entry, "name"));
  });
}

function requirement(field: string, kind: string, namespace?: string, name?: string): Requirement[] {
  return name ? [{ field, ref: { group: "", kind, namespace, name } }] : [];
}
