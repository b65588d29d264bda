// New claims that get their volume only once a Pod mounts them, and who may bring that Pod.
// https://kubernetes.io/docs/concepts/storage/storage-classes/#volume-binding-mode
import { defaultStorageClass } from "../../data/volumes.js";
import { keyOf, type KubeObject, refKey, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { podRequirementsOf } from "../../kube/pod-refs.js";
import { isScaledToZero } from "../../kube/pods.js";
import { isUnit, PERSISTENT_VOLUME, PERSISTENT_VOLUME_CLAIM, STORAGE_CLASS } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { textAt, valueAt } from "../../support/data.js";
import { mentions } from "../../support/text.js";
import { unitsWithNewObjects } from "../shared/touched.js";
import { reliedOnBy } from "./needs.js";
import { isNamedAfter, mayMake } from "./operators.js";
import { type Unrendered, unrenderedIn } from "./unrendered.js";

export interface PendingClaim {
  claim: KubeObject;
  storageClass: KubeObject;
  /** The units whose Pods mount it, or may. */
  consumers: PlannedUnit[];
}

export const MAY_BE_MOUNTED = "A Pod from outside Git may mount the claim.";

export async function pendingClaims(rehearsal: Rehearsal): Promise<PendingClaim[]> {
  const { base, head } = rehearsal;
  const added = head.store.list(PERSISTENT_VOLUME_CLAIM).filter((claim) => !base.store.get(refOf(claim)));
  if (added.length === 0) return [];
  const changed = new Set(unitsWithNewObjects(rehearsal));
  const unrendered = await unrenderedIn(head);
  return added.flatMap((claim) => {
    const storageClass = delayingClassOf(claim, head);
    const isNew = head.ownersOf(HOME_CLUSTER, refOf(claim)).some((unit) => changed.has(unit));
    if (!storageClass || !isNew || holdsUnknown(claim.metadata.name) || reliedOnBy(base).has(keyOf(claim))) return [];
    const rendered = [...head.units.values()].filter(
      ({ clusterId, objects, hooks }) =>
        clusterId === HOME_CLUSTER && [...objects, ...hooks].some((object) => mayMount(object, claim, head)),
    );
    const unseen = unrendered.filter((other) => mayMountUnseen(other, claim)).map(({ unit }) => unit);
    return { claim, storageClass, consumers: [...new Set([...rendered, ...unseen])] };
  });
}

/** A claim that names its volume or its node, or for which a volume is reserved, is bound at once. */
function delayingClassOf(claim: KubeObject, { store }: Plan): KubeObject | undefined {
  const { name, namespace, annotations } = claim.metadata;
  const isReserved = (volume: KubeObject) =>
    textAt(volume, "spec", "claimRef", "name") === name &&
    textAt(volume, "spec", "claimRef", "namespace") === namespace;
  if (textAt(claim, "spec", "volumeName") || annotations?.["volume.kubernetes.io/selected-node"]) return undefined;
  const written =
    annotations?.["volume.beta.kubernetes.io/storage-class"] ?? valueAt(claim, "spec", "storageClassName");
  const found =
    typeof written === "string" ? store.get({ ...STORAGE_CLASS, name: written }) : defaultStorageClass(store);
  const isDelayed = found?.volumeBindingMode === "WaitForFirstConsumer";
  return isDelayed && !store.list(PERSISTENT_VOLUME).some(isReserved) ? found : undefined;
}

function mayMount(object: KubeObject, claim: KubeObject, head: Plan): boolean {
  const { name, namespace } = claim.metadata;
  if ((object.metadata.namespace ?? namespace) !== namespace || isUnit(object)) return false;
  const { origin } = head.store.kinds.describe(refOf(object));
  if (origin === "flux") return false;
  if (origin !== "kubernetes") return mayMake(object, refOf(claim), head);
  if (isScaledToZero(object)) return false;
  if (object.kind === "StatefulSet" && mayMake(object, refOf(claim), head)) return true;
  // A ConfigMap may hold the template of Pods that a program makes, such as a CI runner.
  if (object.kind === "ConfigMap") return mentions(JSON.stringify(object.data ?? {}), name);
  return podRequirementsOf(object).some(
    ({ ref }) => refKey(ref) === keyOf(claim) || (ref.kind === claim.kind && holdsUnknown(ref.name)),
  );
}

function mayMountUnseen({ object, form, namespace, names }: Unrendered, claim: KubeObject): boolean {
  const { name } = claim.metadata;
  if (mentions(JSON.stringify(object.spec ?? {}), name)) return true;
  if ((namespace ?? claim.metadata.namespace) !== claim.metadata.namespace) return false;
  const hasOtherValues = valueAt(object, "spec", "valuesFrom") !== undefined;
  return form === "tree" || hasOtherValues || names.some((own) => isNamedAfter(name, own));
}
