// The annotations by which the operator fills an object from others, before it applies anything.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/controller/resourceset_controller_configs.go
import { configData } from "../../../kube/config-data.js";
import type { Requirement } from "../../../kube/flux-refs.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../../../kube/object.js";
import { holdsUnknown, placeholder } from "../../../kube/placeholder.js";
import { CONFIG_MAP, SECRET } from "../../../kube/well-known.js";
import type { RenderContext } from "../../../render/services.js";
import { RenderFailure } from "../../../sources/artifact.js";
import { uniqueBy } from "../../../support/collections.js";
import { fieldsAt, textAt } from "../../../support/data.js";
import { annotationOf, operatorKey } from "./markers.js";

/** The objects as they are applied, and what must be in the cluster for that. Throws `RenderFailure`. */
export function fillCopies(objects: KubeObject[], { cluster, before }: RenderContext) {
  const requirements: Requirement[] = [];
  const filled = objects.map((object) => {
    const isConfigMap = isKind(object, CONFIG_MAP);
    const original = (isConfigMap || isKind(object, SECRET)) && referenceIn(object, "copyFrom", object.kind);
    const kubeConfig = isConfigMap && referenceIn(object, "convertKubeConfigFrom", SECRET.kind);
    requirements.push(...[original, kubeConfig].flatMap((requirement) => requirement || []));
    // A copy keeps its data when the change removes the original; `dangling-dependency` reports the rest.
    const copy = original
      ? copyOf(cluster.get(original.ref) ?? before?.get(original.ref), original.ref, object)
      : object;
    return kubeConfig ? withServerOf(kubeConfig.ref, copy) : copy;
  });
  const own = new Set(objects.map(keyOf));
  const summed = objects.flatMap(checksumSourcesIn).filter((ref) => !own.has(refKey(ref)));
  const all = [...requirements, ...summed.map((ref) => ({ field: "checksumFrom", ref }))];
  return { objects: filled, requirements: uniqueBy(all, ({ ref }) => refKey(ref)) };
}

function referenceIn(object: KubeObject, field: string, kind: string): Requirement | undefined {
  const value = annotationOf(object, field);
  if (value === undefined) return undefined;
  const [, namespace, name] = /^([^/]+)\/([^/:]+)(?::[^/]*)?$/.exec(value) ?? [];
  if (name !== undefined) return { field, ref: { group: "", kind, namespace, name } };
  if (holdsUnknown(value)) return { field, ref: { group: "", kind, namespace: value, name: value } };
  const problem = `${operatorKey(field)} of ${formatRef(refOf(object))} is "${value}", and not namespace/name`;
  throw new RenderFailure("broken", problem);
}

/** A placeholder in the place of all entries stands for an original whose keys are not known. */
function copyOf(original: KubeObject | undefined, ref: ObjectRef, object: KubeObject): KubeObject {
  if (!original || typeof original.data === "string") {
    const { stringData, ...rest } = object;
    return { ...rest, data: placeholder(refKey(ref)) };
  }
  const entries = Object.fromEntries(configData(original));
  if (isKind(object, SECRET)) return { type: textAt(original, "type") ?? "Opaque", ...object, stringData: entries };
  return { ...object, data: entries, ...(original.binaryData !== undefined && { binaryData: original.binaryData }) };
}

function withServerOf(secret: ObjectRef, object: KubeObject): KubeObject {
  const unknown = (key: string) => placeholder(`${refKey(secret)} ${key}`);
  return { ...object, data: { address: unknown("address"), "ca.crt": unknown("ca.crt"), ...fieldsAt(object, "data") } };
}

/** The annotation counts at any depth, as in the template of a workload. */
function checksumSourcesIn(value: unknown): ObjectRef[] {
  if (typeof value !== "object" || value === null) return [];
  const listed = textAt(value, "metadata", "annotations", operatorKey("checksumFrom"))?.split(",") ?? [];
  const refs = listed.flatMap((entry) => {
    const [kind = "", namespace, name] = entry.trim().split("/");
    return name ? [{ group: "", kind, namespace, name }] : [];
  });
  return [...refs, ...Object.values(value).flatMap(checksumSourcesIn)];
}
