// How to do what the author meant without the loss, and the warnings that other advice has to carry.
import type { Loss } from "../../data/losses.js";
import { Stakes } from "../../data/stake.js";
import { formatRef, isKind, type ObjectRef } from "../../kube/object.js";
import { STATEFUL_SET } from "../../kube/well-known.js";
import { actorName, type ClusterId } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { listNames } from "./wording.js";

const THEN_MERGE = "wait until that is in the cluster, then merge this change";

export function safeSteps({ stake: { keep, doubt }, road }: Loss): string {
  const ifMeant = doubt
    ? "If it is meant to go, check what it holds first"
    : "If it is meant to go, take a backup first";
  if (road.type === "edit") return `undo the edit${keep ? `, or ${keep}` : ""}. ${ifMeant}`;
  if (road.type === "uninstall") {
    const undo = road.cause.after ? "keep the release" : "undo the edit";
    return `${undo}${keep ? `, or ${keep}` : ""}. ${ifMeant}`;
  }
  const { cause, stillRendered } = road.removal;
  const { step, by } = cause;
  if (stillRendered && step.releasesObject && step.optOut) {
    const steps = `first annotate it with ${step.optOut} in a merge of its own; ${THEN_MERGE}`;
    return `to move it with its data, ${steps}; drop the annotation once the new owner has it`;
  }
  const stay = step.howToKeep?.(actorName(by)) ?? "keep the object from being deleted";
  const spare = keep && `. To delete the object and keep what it holds, first ${keep}; ${THEN_MERGE}`;
  return `to keep it, ${stay}${spare ?? ""}. ${ifMeant}`;
}

/** What it takes to replace an object that holds data. Nothing where deleting or renaming it is harmless. */
export function safeReplacement(ref: ObjectRef, clusterId: ClusterId, rehearsal: Rehearsal): string | undefined {
  const cluster = rehearsal.before(clusterId);
  const live = cluster.get(ref);
  const stakes = new Stakes(rehearsal.head, cluster);
  const stake = live && stakes.ofDelete(live);
  const orphanIt = "delete it with `kubectl delete --cascade=orphan` as you merge, which keeps its Pods and claims";
  if (stake) {
    const way = isKind(ref, STATEFUL_SET) ? orphanIt : "add a second object, move the data, and remove this one later";
    const effect = `${stake.doubt ? "may destroy" : "destroys"} ${stake.lost}`;
    return `undo the edit, or ${way}. A new name, a plain delete or force ${effect}`;
  }
  if (!live || !stakes.hasClaims(live)) return undefined;
  const way = isKind(ref, STATEFUL_SET) ? orphanIt : "delete it as you merge, which keeps its claims";
  return `undo the edit, or ${way}. Under a new name it would start with empty claims`;
}

/** Advice that lets a delete through, with what that destroys. */
export function withCost(advice: string, losses: Loss[]): string {
  const cost = costOfLifting(losses);
  return cost ? `${advice}. ${cost}` : advice;
}

/** A whole sentence on the losses that lie behind a blocked delete, if there are any. */
export function costOfLifting(losses: Loss[]): string | undefined {
  if (losses.length === 0) return undefined;
  const certain = losses.filter(({ stake }) => !stake.doubt);
  const named = (certain.length > 0 ? certain : losses).map(({ ref, stake }) => `${formatRef(ref)} (${stake.lost})`);
  const effect = certain.length > 0 ? "destroys" : "may destroy";
  return `Once it goes through, the delete ${effect} data: ${listNames([...new Set(named)])}.`;
}
