// Objects that the change puts into the manifests of more than one unit.
import { isDeepStrictEqual } from "node:util";
import { isKind, keyOf, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { KUSTOMIZATION, RESOURCE_SET } from "../../kube/well-known.js";
import type { PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { uniqueBy } from "../../support/collections.js";
import { unitsWithNewObjects } from "./touched.js";

export interface SharedObject {
  ref: ObjectRef;
  /** Those that held it on the base come first. */
  owners: PlannedUnit[];
  /** The owners do not agree on its content. */
  differs: boolean;
}

export function newlySharedObjects(rehearsal: Rehearsal): SharedObject[] {
  const found = unitsWithNewObjects(rehearsal).flatMap((unit) =>
    unit.objects.flatMap((object) => sharingOf(object, unit, rehearsal) ?? []),
  );
  return uniqueBy(found, ({ ref, owners }) => JSON.stringify([ref, owners[0]?.clusterId]));
}

function sharingOf(object: KubeObject, unit: PlannedUnit, { base, head }: Rehearsal): SharedObject | undefined {
  const ref = refOf(object);
  const holders = head.ownersOf(unit.clusterId, ref);
  if (holders.length < 2 || ref.name === "" || ref.name.includes("${") || holdsUnknown(ref)) return undefined;
  const before = base.ownersOf(unit.clusterId, ref).map((owner) => base.counterpartIn(head, owner));
  if (before.includes(unit)) return undefined;

  const key = keyOf(object);
  const claims = [...new Set([...holders.filter((holder) => before.includes(holder)), ...holders])]
    .filter(({ failure, suspended }) => !failure && !suspended)
    .map((owner) => ({ owner, manifest: owner.objects.find((it) => keyOf(it) === key) ?? object }))
    .filter(({ owner, manifest }) => isKind(owner.ref, RESOURCE_SET) || !yields(manifest));
  if (claims.length < 2) return undefined;
  const isAlike = ({ manifest }: { manifest: KubeObject }) => isDeepStrictEqual(contentOf(manifest), contentOf(object));
  const others = claims.filter(({ owner }) => owner !== unit);
  // One more copy of what several units share already is the repository's way, as with a component.
  if (before.length > 1 && others.some(isAlike)) return undefined;
  const differs = !others.every(isAlike);
  if (!differs && claims.every(isNeverPruned)) return undefined;
  return { ref, owners: claims.map(({ owner }) => owner), differs };
}

const contentOf = ({ metadata, ...content }: KubeObject) => content;

function isNeverPruned({ owner, manifest }: { owner: PlannedUnit; manifest: KubeObject }): boolean {
  return markerOf(manifest, "prune", isKind(owner.ref, RESOURCE_SET) ? RESOURCE_SET : KUSTOMIZATION) === "disabled";
}

function markerOf({ metadata: { labels, annotations } }: KubeObject, name: string, reader = KUSTOMIZATION) {
  const key = `${reader.group}/${name}`;
  return (annotations?.[key] ?? labels?.[key])?.toLowerCase();
}

/** These markers say that somebody else is meant to write the object too. */
function yields(manifest: KubeObject): boolean {
  const policy = markerOf(manifest, "ssa") ?? "";
  return ["ifnotpresent", "ignore", "merge"].includes(policy) || markerOf(manifest, "reconcile") === "disabled";
}
