import { mayChange } from "../../../cluster/rbac.js";
import type { HookRun } from "../../../hooks/run.js";
import { CLEANS_UP, declaresCleanup, hookDeletePolicies, hooksFor, isWorkload } from "../../../kube/helm-hooks.js";
import { isKind, keyOf, type KubeObject, type ObjectRef, refOf } from "../../../kube/object.js";
import type { User } from "../../../kube/user.js";
import { CRD } from "../../../kube/well-known.js";
import type { ControllerContext } from "../../../model/controller.js";
import type { ClusterId, PlannedUnit } from "../../../model/plan.js";
import { type Effects, HOOK_STEP, type HookEvent } from "../../../model/rehearsal.js";
import { getOrCreate } from "../../../support/collections.js";
import { senderOf } from "../impersonation.js";
import { REPLACE_HOOK } from "./steps.js";

/**
 * Runs a release's hooks for one event, in Helm's order. False if one fails, which aborts the action.
 * https://github.com/helm/helm/blob/v4.2.4/pkg/action/hooks.go
 */
export async function runHooks(release: PlannedUnit, event: HookEvent, context: ControllerContext): Promise<boolean> {
  const { clusterId } = release;
  const user = senderOf(release.unit, context);
  const hooks = hooksFor(release.hooks, event);
  const baseline = event === "pre-upgrade" ? () => baselineOf(release, context) : undefined;
  const remove = (hook: KubeObject, policy: string) => {
    if (!hookDeletePolicies(hook).includes(policy) || isKind(hook, CRD)) return undefined;
    const cause = { step: REPLACE_HOOK, by: release.ref };
    return context.delete(clusterId, refOf(hook), { user, hook: refOf(hook), cause });
  };
  for (const hook of hooks) {
    const refusal = await remove(hook, "before-hook-creation");
    await context.send(clusterId, { user, hook: refOf(hook), skipAdmission: true }, { verb: "create", object: hook });
    if (!refusal && !isWorkload(hook)) continue;
    const reason = `Helm deletes the old ${hook.kind} before it creates the hook, and ${refusal?.message ?? ""}`;
    const result = refusal
      ? { run: { result: "failed" as const, reason, user, calls: [] } }
      : await context.runHook(clusterId, hook, [...release.objects, ...release.hooks]);
    const { run } = result;
    if (run.result === "unknown") await deleteDeclared(clusterId, hook, run.user, context);
    const failsOnBaseToo = run.result === "failed" && failsAlike(await baseline?.(), hook, run);
    context.recordHook({ hook, release, event, ...result, failsOnBaseToo, baseline });
    if (run.result === "failed" && !failsOnBaseToo) return false;
  }
  for (const hook of hooks) await remove(hook, "hook-succeeded");
  return true;
}

/** Takes a hook that cannot be followed at its word, as far as its RBAC goes. */
async function deleteDeclared(
  clusterId: ClusterId,
  hook: KubeObject,
  user: User,
  context: ControllerContext,
): Promise<void> {
  if (!hook.metadata.annotations?.[CLEANS_UP]) return;
  const before = context.before(clusterId);
  const declared = before
    .types()
    .flatMap((type) => before.list(type).map(refOf))
    .filter((ref) => declaresCleanup(hook, ref) && mayChange(context.live(clusterId), user, ref));
  const sender = { user, hook: refOf(hook), skipAdmission: true, cause: { step: HOOK_STEP, by: refOf(hook) } };
  // Inner objects go first, so that no finalizer meets one that is still guarded.
  const depth = (ref: ObjectRef) => context.base.chainOf(context.base.ownersOf(clusterId, ref)[0]).length;
  for (const ref of declared.sort((a, b) => depth(b) - depth(a))) await context.delete(clusterId, ref, sender);
}

const baselines = new WeakMap<PlannedUnit, Promise<Effects>>();

/** What the base's own pre-upgrade hooks do to the base: the part that every upgrade repeats. */
function baselineOf(release: PlannedUnit, context: ControllerContext): Promise<Effects> | undefined {
  const before = context.head.counterpartIn(context.base, release);
  if (!before || context.head === context.base) return undefined;
  return getOrCreate(baselines, before, () => context.onBaseAlone((alone) => runHooks(before, "pre-upgrade", alone)));
}

function failsAlike(baseline: Effects | undefined, hook: KubeObject, { reason }: HookRun): boolean {
  return (baseline?.hooks ?? []).some(
    (old) => keyOf(old.hook) === keyOf(hook) && old.run.result === "failed" && old.run.reason === reason,
  );
}
