// Keys that a Pod reads from a ConfigMap or Secret which Git makes, and which lacks them.
import { type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { keysReadBy, type KeyUse } from "../../kube/pod-refs.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { fieldsAt } from "../../support/data.js";
import { unitsWithNewObjects } from "../shared/touched.js";
import { mayMake, possibleMakers } from "./operators.js";

export interface AbsentKey extends KeyUse {
  holder: KubeObject;
  unit: PlannedUnit;
  /** The keys that the target has. */
  keys: string[];
  /** The base had the key, and the change takes it away. */
  isRemoved: boolean;
}

const keysOf = (object: KubeObject | undefined) =>
  ["data", "stringData", "binaryData"].flatMap((field) => Object.keys(fieldsAt(object, field)));

/** Marks by which something else is asked to fill the object, or is allowed to. */
const IS_FILLED = /inject|reflect|replicat|generat|service-account|\/ssa"|\/reconcile"/i;

export function absentKeys(rehearsal: Rehearsal): AbsentKey[] {
  const { base, head } = rehearsal;
  if (base.units.size === 0) return [];
  const changed = new Set(unitsWithNewObjects(rehearsal));
  return [...head.units.values()]
    .filter(({ clusterId, failure, suspended }) => clusterId === HOME_CLUSTER && !failure && !suspended)
    .flatMap((unit) => unit.objects.flatMap((holder) => keysReadBy(holder).map((use) => ({ ...use, holder, unit }))))
    .flatMap((use) => {
      const [owner] = head.ownersOf(HOME_CLUSTER, use.ref);
      if (!owner || !(changed.has(owner) || changed.has(use.unit)) || !lacks(use, head)) return [];
      const isRemoved = keysOf(base.store.get(use.ref)).includes(use.key);
      const old = base.store.get(refOf(use.holder));
      const isOld = old && keysReadBy(old).some(({ ref, key }) => ref.name === use.ref.name && key === use.key);
      return isOld && !isRemoved ? [] : { ...use, keys: keysOf(head.store.get(use.ref)), isRemoved };
    });
}

/** An object without any key is a shell that a program fills. */
function lacks({ ref, key }: KeyUse, head: Plan): boolean {
  const target = head.store.get(ref);
  const keys = keysOf(target);
  if (!target || keys.length === 0 || keys.includes(key) || holdsUnknown([key, keys])) return false;
  if (IS_FILLED.test(JSON.stringify(Object.keys(target.metadata.annotations ?? {})))) return false;
  return !possibleMakers(head).some((maker) => maker !== target && mayMake(maker, ref, head));
}
