import { isDeepStrictEqual } from "node:util";
import { isGuard } from "../admission/guard-kinds.js";
import type { ObjectStore } from "../cluster/store.js";
import { doubtUnseenEffects } from "../coverage/unseen-effects.js";
import { formatRef, refKey, refOf } from "../kube/object.js";
import { getOrCreate, sortedBy } from "../support/collections.js";
import { baselineOf, CLEANS_UP, declaresCleanup } from "../controllers/flux/helm-release/hooks.js";
import { HOME_CLUSTER } from "../model/plan.js";
import { isReallyDeleted } from "./outcome.js";
import { followsUnknown, type HookRecord, origin, type Removal } from "../model/rehearsal.js";
import { isAllowedOnRetry } from "./retry.js";
import { fluxUserOf } from "../controllers/flux/impersonation.js";
import type { Site } from "./target-cluster.js";
import { liveStore } from "../plan/live-store.js";
import type { World } from "./state.js";

/** Turns the door's answers into outcomes, now that the whole rehearsal is known. */
export async function finalRemovals(world: World): Promise<Removal[]> {
  const removals = await withoutRepeats(world);
  if (removals.length === 0) return [];
  const headPolicies = new Map<string, ObjectStore | undefined>();
  for (const removal of removals) {
    const clusterId = world.clusterId(removal.clusterId);
    await creditHooks(world, clusterId, removal);
    doubtUncertainHooks(world, removal);
    const policies = getOrCreate(headPolicies, clusterId.name, () => policiesWithTheHeads(world, clusterId));
    if (policies) await doubtNewPolicies(clusterId, removal, policies);
  }
  await doubtUnseenEffects(world.base, world.head, removals);
  for (const removal of removals) {
    if (removal.outcome !== "orphaned" && followsUnknown(removal)) removal.outcome = "unknown";
    if (removal.outcome === "blocked") removal.allowedOnRetry = await isAllowedOnRetry(world, removal);
  }
  return sortedBy(removals, ({ ref, clusterId }) => `${refKey(ref)} ${clusterId}`);
}

/** Leaves out what a standing hook deletes in every upgrade, and the release then makes again. */
async function withoutRepeats(world: World): Promise<Removal[]> {
  const kept: Removal[] = [];
  for (const removal of world.removals.values()) {
    const { step, by } = origin(removal).cause;
    const hook = [...world.hooks.values()].find((record) => refKey(refOf(record.hook)) === refKey(by));
    const byStandingHook = step === "hook" && hook?.event === "pre-upgrade";
    const baseline = byStandingHook ? await baselineOf(world, hook.release) : undefined;
    const repeated = baseline?.removalOf(baseline.clusterId(removal.clusterId), removal.ref);
    const comesBack = removal.kept || removal.owners.length === 0;
    if (!repeated || !comesBack) kept.push(removal);
  }
  return kept;
}

/** A delete that the untouched base would deny owes its success to a hook. */
async function creditHooks(world: World, clusterId: Site, removal: Removal): Promise<void> {
  const original = clusterId.before.get(removal.ref);
  if (!clusterId.altered || removal.denials.length > 0 || !original || !removal.sender) return;
  if (removal.cause.step === "crd") return;
  const owner = removal.cause.step === "hook" ? removal.owners.at(-1) : undefined;
  const user = owner ? fluxUserOf(owner.unit, world.clusterId(HOME_CLUSTER).before) : removal.sender;
  removal.denials = (await clusterId.judgeDelete(original, user, clusterId.before)).denials;
  if (removal.denials.length > 0 && removal.outcome === "deleted") removal.outcome = "cleaned-up";
}

function doubtUncertainHooks(world: World, removal: Removal): void {
  const needsAHook = removal.outcome === "blocked" || (removal.outcome === "cleaned-up" && removal.denials.length > 0);
  if (!needsAHook) return;
  const uncertain = [...world.hooks.values()].filter((record) => mayDecide(record, removal));
  if (uncertain.length === 0) return;
  removal.outcome = "unknown";
  for (const { hook, run } of uncertain) {
    const declare = `if it cleans the object up, annotate it with ${CLEANS_UP}: ${removal.ref.kind}/${removal.ref.name}`;
    removal.reasons.push(`hook ${formatRef(refOf(hook))} cannot be decided: ${run.reason ?? ""}; ${declare}`);
  }
}

function mayDecide({ hook, run, release, mayClear }: HookRecord, removal: Removal): boolean {
  if (run.result !== "unknown" || !mayClear?.(removal.ref)) return false;
  if (removal.outcome === "cleaned-up") {
    const touched = run.calls.some(({ request }) => "ref" in request && request.verb !== "get");
    return touched && !declaresCleanup(hook, removal.ref);
  }
  return removal.owners.some(({ key }) => key === release.key);
}

/** The base with the head's new and changed policies on top, if there are any. */
function policiesWithTheHeads({ head }: World, clusterId: Site): ObjectStore | undefined {
  const after = clusterId.name === HOME_CLUSTER ? head.store : liveStore(clusterId.name, head.store, head.units.values());
  const arriving = after
    .types()
    .filter(isGuard)
    .flatMap((type) => after.list(type))
    .filter((policy) => !isDeepStrictEqual(policy, clusterId.before.get(refOf(policy))));
  if (arriving.length === 0) return undefined;
  const policies = clusterId.before.copy();
  // Params and exceptions may come with a policy.
  for (const type of after.types()) {
    for (const object of after.list(type)) if (!policies.get(refOf(object))) policies.put(object);
  }
  for (const policy of arriving) policies.put(policy);
  return policies;
}

async function doubtNewPolicies(clusterId: Site, removal: Removal, policies: ObjectStore): Promise<void> {
  if (!isReallyDeleted(removal) || !removal.sender || removal.cause.step === "crd") return;
  const old = await clusterId.judgeDelete(removal.object, removal.sender, clusterId.before);
  const { denials, doubts } = await clusterId.judgeDelete(removal.object, removal.sender, policies);
  const known = new Set([...old.denials, ...old.doubts].map(({ guard }) => guard));
  for (const { guard } of [...denials, ...doubts].filter((objection) => !known.has(objection.guard))) {
    removal.outcome = "unknown";
    removal.reasons.push(
      `${guard} objects to it as of this same change, and may or may not be in force in time; merge the two apart`,
    );
  }
}
