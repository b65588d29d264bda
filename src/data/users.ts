// Who in the head still needs a deleted object: the mark of an accident.
import { isKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { PERSISTENT_VOLUME_CLAIM } from "../kube/well-known.js";
import type { ClusterId, Plan } from "../model/plan.js";
import { uniqueBy } from "../support/collections.js";
import { textAt } from "../support/data.js";
import { mentions } from "../support/text.js";

/** The Services and Secrets that database operators name after their object. */
const SUFFIXES = ["rw", "ro", "r", "app", "superuser", "primary", "es-http", "kafka-bootstrap"];

const objectsOf = (plan: Plan, clusterId: ClusterId) =>
  [...plan.units.values()].flatMap((unit) => (unit.clusterId === clusterId ? unit.objects : []));

/** The objects of the head whose spec refers to this one. */
export function usersOf(ref: ObjectRef, clusterId: ClusterId, head: Plan): ObjectRef[] {
  const { name, namespace } = ref;
  const key = isKind(ref, PERSISTENT_VOLUME_CLAIM) ? /claim|pvc/i : keyNaming(ref.kind);
  const madeNames = isKind(ref, PERSISTENT_VOLUME_CLAIM) ? [] : SUFFIXES.map((suffix) => `${name}-${suffix}`);
  const refers = (object: KubeObject) => {
    const isNear = !namespace || (textAt(object, "spec", "targetNamespace") ?? object.metadata.namespace) === namespace;
    if (!isNear && madeNames.length === 0) return false;
    const isReference = (text: string, path: string) =>
      (isNear && key.test(path) && text.replace(/\{\{ *\.Release\.Name *\}\}/, object.metadata.name) === name) ||
      madeNames.some((made) => mentions(text, isNear ? made : `${made}.${namespace}`));
    return someText(object.spec, "", "", isReference);
  };
  const users = objectsOf(head, clusterId).filter((object) => keyOf(object) !== refKey(ref) && refers(object));
  return uniqueBy(users.map(refOf), refKey);
}

/** A field that refers to a kind is named after its last word, as `clusterName` and `volumeName` are. */
function keyNaming(kind: string): RegExp {
  const word = /[A-Z][a-z]+$/.exec(kind)?.[0] ?? kind.replace(/\W/g, "");
  return new RegExp(`${word}(Name|Ref)?(\\.name)?$`, "i");
}

/** `test` gets each text with the two keys above it. */
function someText(value: unknown, parent: string, key: string, test: (text: string, path: string) => boolean): boolean {
  if (typeof value === "string") return test(value, `${parent}.${key}`);
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([name, item]) => someText(item, key, name, test));
}

/** The new objects of the same kind that look like this one under another name, or in another namespace. */
export function successorsOf(ref: ObjectRef, clusterId: ClusterId, base: Plan, head: Plan): ObjectRef[] {
  return objectsOf(head, clusterId)
    .filter((object) => isKind(object, ref))
    .map(refOf)
    .filter((other) => other.namespace === ref.namespace || other.name === ref.name)
    .filter((other) => base.ownersOf(clusterId, other).length === 0);
}
