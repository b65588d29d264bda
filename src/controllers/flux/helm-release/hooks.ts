import { ApiServer } from "../../../cluster/api-server.js";
import type { Caller } from "../../../cluster/request.js";
import type { HookRun } from "../../../hooks/run.js";
import { formatRef, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../../../kube/object.js";
import type { User } from "../../../kube/user.js";
import { hookDeletePolicies, hooksFor } from "../../../kube/helm-hooks.js";
import { isWorkload } from "../../../rehearsal/placement.js";
import { HOME_CLUSTER, type PlannedUnit } from "../../../model/plan.js";
import type { HookEvent, HookRecord } from "../../../model/rehearsal.js";
import { fluxUserOf } from "../impersonation.js";
import type { Site } from "../../../rehearsal/target-cluster.js";
import { World } from "../../../rehearsal/state.js";

export const CLEANS_UP = "prunecheck/cleans-up";

/** Runs a release's hooks for one event, in Helm's order. False if one fails, which aborts the action. */
export async function runHooks(world: World, release: PlannedUnit, event: HookEvent): Promise<boolean> {
  const clusterId = world.clusterId(release.clusterId);
  const helm = fluxUserOf(release.unit, world.clusterId(HOME_CLUSTER).before);
  const hooks = hooksFor(release.hooks, event);
  const remove = (hook: KubeObject, policy: string) => {
    if (!hookDeletePolicies(hook).includes(policy) || hook.kind === "CustomResourceDefinition") return undefined;
    const cause = { step: "hook-replace" as const, by: release.ref };
    return world.delete(clusterId, refOf(hook), { user: helm, hook: refOf(hook) }, { cause });
  };
  for (const hook of hooks) {
    const note = (run: HookRun) => {
      const record: HookRecord = { hook, release, event, run };
      world.hooks.set(`${release.key} ${event} ${keyOf(hook)}`, record);
      return record;
    };
    const replaced = await remove(hook, "before-hook-creation");
    await clusterId.cluster.request({ user: helm, hook: refOf(hook) }, { verb: "create", object: hook });
    let record: HookRecord | undefined;
    if (replaced && !replaced.ok) {
      const reason = `Helm deletes the old ${hook.kind} before it creates the hook, and ${replaced.message}`;
      record = note({ result: "failed", reason, user: helm, calls: [] });
    } else if (isWorkload(hook)) {
      const rights = new ApiServer(clusterId.cluster.store.copy());
      const run = await runWorkloadHook(world, clusterId, hook, release);
      record = note(run);
      record.mayClear = (ref) => mayClear(rights, run.user, ref);
    }
    if (record?.run.result !== "failed") continue;
    record.failsOnBaseToo = event === "pre-upgrade" && (await failsOnTheBase(world, record));
    if (!record.failsOnBaseToo) return false;
  }
  for (const hook of hooks) await remove(hook, "hook-succeeded");
  return true;
}

async function runWorkloadHook(world: World, clusterId: Site, hook: KubeObject, release: PlannedUnit): Promise<HookRun> {
  const { runWorkload } = await import("../../../hooks/workload.js");
  const restore = world.checkpoint();
  const ownObjects = new Set([...release.objects, ...release.hooks].map(keyOf));
  // The change itself is the other way to be sure that an object is missing.
  const arrivesLater = (ref: ObjectRef) => ownObjects.has(refKey(ref)) || world.removalOf(clusterId, ref) !== undefined;
  const run = await runWorkload(hook, clusterId.cluster, { arrivesLater });
  if (run.result === "failed") restore();
  if (run.result === "unknown") await deleteDeclared(world, clusterId, hook, run.user);
  return run;
}

/** Takes a hook that cannot be followed at its word, as far as its RBAC goes. */
async function deleteDeclared(world: World, clusterId: Site, hook: KubeObject, user: User): Promise<void> {
  if (!hook.metadata.annotations?.[CLEANS_UP]) return;
  const caller: Caller = { user, hook: refOf(hook) };
  const candidates = clusterId.before.types().flatMap((type) => clusterId.before.list(type).map(refOf));
  const declared = candidates.filter((ref) => declaresCleanup(hook, ref) && mayClear(clusterId.cluster, user, ref));
  // Inner objects first, so that no finalizer meets one that is still guarded.
  const depth = (ref: ObjectRef) => world.base.chainOf(world.base.ownersOf(clusterId.name, ref)[0]).length;
  for (const ref of declared.sort((a, b) => depth(b) - depth(a))) {
    await world.delete(clusterId, ref, caller, { cause: { step: "hook", by: refOf(hook) }, unjudged: true });
  }
}

/** `Kind/name` is in the hook's own namespace, or cluster-scoped; `Kind/namespace/name` is anywhere. */
export function declaresCleanup({ metadata }: KubeObject, ref: ObjectRef): boolean {
  const near = ref.namespace === metadata.namespace ? `${ref.kind}/${ref.name}` : undefined;
  const names = [formatRef(ref), near].map((name) => name?.toLowerCase());
  const entries = metadata.annotations?.[CLEANS_UP]?.split(/[\s,]+/) ?? [];
  return entries.some((entry) => names.includes(entry.toLowerCase()));
}

function mayClear(cluster: ApiServer, user: User, ref: ObjectRef): boolean {
  return ["patch", "update", "delete"].some((verb) => cluster.can(user, verb, ref) !== false);
}

const baselines = new WeakMap<PlannedUnit, Promise<World>>();

/** What the base's own pre-upgrade hooks do to the base: the part that every upgrade repeats. */
export function baselineOf(world: World, release: PlannedUnit): Promise<World> | undefined {
  const before = world.head.counterpartIn(world.base, release);
  if (!before || world.head === world.base) return undefined;
  let baseline = baselines.get(before);
  if (!baseline) {
    const unchanged = new World(world.base, world.base, world.settings);
    baselines.set(before, (baseline = runHooks(unchanged, before, "pre-upgrade").then(() => unchanged)));
  }
  return baseline;
}

async function failsOnTheBase(world: World, { hook, release, run }: HookRecord): Promise<boolean> {
  const baseline = await baselineOf(world, release);
  return [...(baseline?.hooks.values() ?? [])].some(
    (old) => keyOf(old.hook) === keyOf(hook) && old.run.result === "failed" && old.run.reason === run.reason,
  );
}
