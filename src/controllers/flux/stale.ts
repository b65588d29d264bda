import { formatRef, inNamespace, isKind, keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown, PLACEHOLDERS } from "../../kube/placeholder.js";
import { flagAt, valueAt } from "../../support/data.js";
import { KUSTOMIZATION } from "../../kube/well-known.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";

/** The objects that a unit had and no longer renders. */
export function staleObjects(before: PlannedUnit, after: PlannedUnit, head: Plan): KubeObject[] {
  if (before.clusterId !== after.clusterId) return before.objects;
  const rendered = new Set(after.objects.map(keyOf));
  // A CRD that only the head shows can reveal that an object never had a namespace.
  const revealedAsClusterScoped = (object: KubeObject) =>
    head.store.kinds.find(refOf(object))?.namespaced === false && rendered.has(keyOf(inNamespace(object, undefined)));
  return before.objects.filter((object) => !rendered.has(keyOf(object)) && !revealedAsClusterScoped(object));
}

/** Why an object that looks stale may not be, because of a value that is unknown offline. */
export function staleDoubt(object: KubeObject, before: PlannedUnit, after: PlannedUnit): string | undefined {
  const [doubt] = [...(after.rendering?.doubts ?? []), ...(before.rendering?.doubts ?? [])];
  if (doubt) return `${formatRef(after.ref)} was rendered without all its inputs: ${doubt}`;
  const omitted = after.rendering?.omitted;
  if (omitted && omitted.failure.message !== before.rendering?.omitted?.failure.message) {
    return `it may now come from a part of ${formatRef(after.ref)} that was not rendered: ${omitted.failure.message}`;
  }
  const unknownName = ({ metadata }: KubeObject) => holdsUnknown(metadata.name) || holdsUnknown(metadata.namespace);
  const mayBeTheSame = after.objects.some(
    (other) =>
      other.kind === object.kind &&
      (unknownName(other) || unknownName(object)) &&
      mayBeEqual(other.metadata.name, object.metadata.name) &&
      !before.objects.some((old) => keyOf(old) === keyOf(other)),
  );
  return mayBeTheSame
    ? `another ${object.kind} of the head may be the same object, since a name holds a value that is unknown offline; give that value in "existing"`
    : undefined;
}

/** Whatever their unknown parts hold, two names must agree in the text before and after those. */
function mayBeEqual(first: string, second: string): boolean {
  const ends = (name: string) => {
    const parts = name.split(PLACEHOLDERS);
    return [parts[0] ?? "", parts.at(-1) ?? ""] as const;
  };
  const [[start, end], [otherStart, otherEnd]] = [ends(first), ends(second)];
  return (
    (start.startsWith(otherStart) || otherStart.startsWith(start)) && (end.endsWith(otherEnd) || otherEnd.endsWith(end))
  );
}

export const mayPrune = (unit: KubeObject): boolean =>
  flagAt(unit, "spec", "prune") || holdsUnknown(valueAt(unit, "spec", "prune"));

/** Why a unit with this spec sends no delete for what it stops rendering. */
export function pruneGuard(unit: KubeObject): string | undefined {
  const name = formatRef(refOf(unit));
  if (isKind(unit, KUSTOMIZATION) && !mayPrune(unit)) return `${name} has prune: false`;
  return flagAt(unit, "spec", "suspend") ? `${name} is suspended; the delete is sent when it is resumed` : undefined;
}
