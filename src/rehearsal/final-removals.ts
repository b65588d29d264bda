import { isDeepStrictEqual } from "node:util";
import { isGuard } from "../admission/guard-kinds.js";
import type { ObjectStore } from "../cluster/store.js";
import { doubtUnseenEffects } from "../coverage/unseen-effects.js";
import { CLEANS_UP, declaresCleanup } from "../kube/helm-hooks.js";
import { formatRef, keyOf, refKey, refOf } from "../kube/object.js";
import { isReallyDeleted } from "../model/outcome.js";
import { type ClusterId, HOME_CLUSTER } from "../model/plan.js";
import {
  type Effects,
  followsUnknown,
  HOOK_STEP,
  type HookRecord,
  origin,
  placeOf,
  type Removal,
} from "../model/rehearsal.js";
import { liveStore } from "../plan/live-store.js";
import { sortedBy } from "../support/collections.js";
import type { RehearsalState } from "./state.js";
import type { TargetCluster } from "./target-cluster.js";

/** Turns the API server's answers into outcomes, now that the whole rehearsal is known. */
export async function finalRemovals(state: RehearsalState, effects: Effects): Promise<Removal[]> {
  const removals = await withoutRepeats(effects);
  if (removals.length === 0) return [];
  const headPolicies = new Map<ClusterId, ObjectStore | undefined>();
  for (const removal of removals) {
    const { clusterId } = removal;
    await creditHooks(state, removal);
    doubtUncertainHooks(effects.hooks, removal);
    if (!headPolicies.has(clusterId)) headPolicies.set(clusterId, policiesWithTheHeads(state, clusterId));
    const policies = headPolicies.get(clusterId);
    if (policies) await doubtNewPolicies(state.cluster(clusterId), removal, policies);
  }
  await doubtUnseenEffects(state.base, state.head, removals);
  for (const removal of removals) {
    if (removal.outcome !== "orphaned" && followsUnknown(removal)) removal.outcome = "unknown";
    if (removal.outcome === "blocked") removal.allowedOnRetry = await isAllowedOnRetry(state, removal);
  }
  return sortedBy(removals, ({ ref, clusterId }) => `${refKey(ref)} ${clusterId}`);
}

/** Leaves out what a hook deletes in every upgrade, and the release then makes again. */
async function withoutRepeats({ removals, hooks }: Effects): Promise<Removal[]> {
  const kept: Removal[] = [];
  for (const removal of removals) {
    const { step, by } = origin(removal).cause;
    const hook = step === HOOK_STEP ? hooks.find((record) => keyOf(record.hook) === refKey(by)) : undefined;
    const baseline = await hook?.baseline?.();
    const isRepeated = baseline?.removals.some((other) => placeOf(other) === placeOf(removal));
    const comesBack = removal.stillRendered || removal.owners.length === 0;
    if (!isRepeated || !comesBack) kept.push(removal);
  }
  return kept;
}

/** A delete that the untouched base would deny owes its success to a hook. */
async function creditHooks(state: RehearsalState, removal: Removal): Promise<void> {
  const { clusterId, ref, cause, sender } = removal;
  const cluster = state.cluster(clusterId);
  const original = cluster.before.get(ref);
  if (!cluster.altered || removal.denials.length > 0 || !original || !sender || cause.step.skipsAdmission) return;
  const owner = cause.step === HOOK_STEP ? removal.owners.at(-1)?.unit : undefined;
  const user = owner ? state.userOf(owner) : sender;
  removal.denials = (await cluster.whatIfDeleted(original, user, cluster.before)).denials;
  if (removal.denials.length > 0 && removal.outcome === "deleted") removal.outcome = "cleaned-up";
}

function doubtUncertainHooks(hooks: HookRecord[], removal: Removal): void {
  const needsAHook = removal.outcome === "blocked" || (removal.outcome === "cleaned-up" && removal.denials.length > 0);
  for (const { hook, run } of needsAHook ? hooks.filter((record) => mayDecide(record, removal)) : []) {
    const declare = `if it cleans the object up, annotate it with ${CLEANS_UP}: ${removal.ref.kind}/${removal.ref.name}`;
    removal.outcome = "unknown";
    removal.reasons.push(`hook ${formatRef(refOf(hook))} cannot be decided: ${run.reason ?? ""}; ${declare}`);
  }
}

function mayDecide({ hook, run, release, mayClear }: HookRecord, removal: Removal): boolean {
  if (run.result !== "unknown" || !mayClear?.(removal.ref)) return false;
  if (removal.outcome !== "cleaned-up") return removal.owners.some(({ key }) => key === release.key);
  const hasWritten = run.calls.some(({ request }) => "ref" in request && request.verb !== "get");
  return hasWritten && !declaresCleanup(hook, removal.ref);
}

/** The base with the head's new and changed policies on top, if there are any. */
function policiesWithTheHeads(state: RehearsalState, clusterId: ClusterId): ObjectStore | undefined {
  const { before } = state.cluster(clusterId);
  const after = clusterId === HOME_CLUSTER ? state.head.store : liveStore(clusterId, state.head);
  const arriving = after
    .types()
    .filter(isGuard)
    .flatMap((type) => after.list(type))
    .filter((policy) => !isDeepStrictEqual(policy, before.get(refOf(policy))));
  if (arriving.length === 0) return undefined;
  const policies = before.copy();
  // Params and exceptions may come with a policy.
  for (const type of after.types()) {
    for (const object of after.list(type)) if (!policies.get(refOf(object))) policies.put(object);
  }
  for (const policy of arriving) policies.put(policy);
  return policies;
}

async function doubtNewPolicies(cluster: TargetCluster, removal: Removal, policies: ObjectStore): Promise<void> {
  if (!isReallyDeleted(removal) || !removal.sender || removal.cause.step.skipsAdmission) return;
  const old = await cluster.whatIfDeleted(removal.object, removal.sender, cluster.before);
  const { denials, doubts } = await cluster.whatIfDeleted(removal.object, removal.sender, policies);
  const known = new Set([...old.denials, ...old.doubts].map(({ guard }) => guard));
  for (const { guard } of [...denials, ...doubts].filter((objection) => !known.has(objection.guard))) {
    removal.outcome = "unknown";
    removal.reasons.push(
      `${guard} objects to it as of this same change, and may or may not be in force in time; merge the two apart`,
    );
  }
}

/** Whether the policies allow a denied delete once the rest of the merge has arrived. */
async function isAllowedOnRetry(
  state: RehearsalState,
  { clusterId, object, sender, cause }: Removal,
): Promise<boolean> {
  if (!sender) return false;
  const cluster = state.cluster(clusterId);
  const policies = cluster.server.store.copy();
  // The units that wait for the failing one cannot apply the merge, so their policies stay as they were.
  const failing = state.head.unitOf(cause.by);
  for (const unit of failing ? state.head.withDependents(failing) : []) {
    if (unit.clusterId !== clusterId || (unit === failing && cause.step.followsApply)) continue;
    const objects = [...unit.objects, ...(state.base.units.get(unit.key)?.objects ?? [])];
    for (const ref of objects.map(refOf).filter(isGuard)) {
      const original = cluster.before.get(ref);
      if (original) policies.put(original);
      else policies.remove(ref);
    }
  }
  const { denials, doubts } = await cluster.whatIfDeleted(object, sender, policies);
  return denials.length + doubts.length === 0;
}
