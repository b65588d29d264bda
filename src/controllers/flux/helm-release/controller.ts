// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_controller.go
import type { Refusal } from "../../../cluster/request.js";
import { hookDeletePolicies, hookEvents, isWorkload } from "../../../kube/helm-hooks.js";
import { isKind, type KubeObject, type ObjectRef, refOf, withMetadata } from "../../../kube/object.js";
import { holdsUnknown } from "../../../kube/placeholder.js";
import { HELM_RELEASE } from "../../../kube/well-known.js";
import type { Controller, ControllerContext } from "../../../model/controller.js";
import type { PlannedUnit } from "../../../model/plan.js";
import type { Cause } from "../../../model/rehearsal.js";
import { prepareHelmRelease } from "../../../render/helm/prepare.js";
import { releaseIdentity } from "../../../render/helm/release-identity.js";
import { flagAt, textAt } from "../../../support/data.js";
import { applyObjects } from "../apply.js";
import { fluxUserOf, senderOf } from "../impersonation.js";
import { RESOURCE_POLICY } from "../markers.js";
import { causeAfterMove } from "../moves.js";
import { deleteStale, hasNewObjects } from "../stale.js";
import {
  fluxSettingsOf,
  ownerLabels,
  resume,
  startFinalizer,
  suspension,
  UNKNOWN_SETTING,
  unknownMarker,
  withFinalizer,
} from "../unit.js";
import { crdPolicyOf } from "./crds.js";
import { judgeHookObjects } from "./hook-objects.js";
import { runHooks } from "./hooks.js";
import { prepareAction, refuseRepeats, refuseReplacedClaims } from "./refusals.js";
import { remedialUninstall } from "./remediation.js";
import { REINSTALL, UNINSTALL, UPGRADE } from "./steps.js";

export const helmController: Controller = {
  kind: HELM_RELEASE,
  runsHelm: true,
  settingsOf: fluxSettingsOf,
  resume,
  userOf: fluxUserOf,
  prepare: prepareHelmRelease,
  vet: refuseRepeats,
  crdPolicyOf,
  reinstallReason,

  toApplied(unit, { objects, release }, place) {
    if (!release) return { objects: [], hooks: [], untracked: [] };
    const added = {
      labels: { ...ownerLabels(unit), "app.kubernetes.io/managed-by": "Helm" },
      annotations: { "meta.helm.sh/release-name": release.name, "meta.helm.sh/release-namespace": release.namespace },
    };
    const manifest = objects.map((object) => withFinalizer(withMetadata(place(object), added)));
    const hooks = release.hooks.map(place);
    const crds = [...release.crds, ...release.skippedCrds].map(place);
    return { objects: manifest, hooks, untracked: [...crds, ...hooks.filter(outlivesItsRelease)] };
  },

  async reconcile(before, after, context) {
    const reason = before && !after.suspended ? reinstallReason(before, after) : undefined;
    await judgeHookObjects(reason ? undefined : before, after, context);
    if (!before) await install(after, context);
    else if (reason) await reinstall(before, after, reason, context);
    else {
      await upgrade(before, after, context);
      await remediate(after, context);
    }
  },

  async finalize(installed, deleted, context) {
    const cause = startFinalizer(installed, deleted, { step: UNINSTALL }, context);
    return !cause || uninstall(installed, deleted.live, cause, context);
  },
};

// https://github.com/helm/helm/blob/v4.2.4/pkg/action/install.go
async function install(release: PlannedUnit, context: ControllerContext): Promise<void> {
  await prepareAction(undefined, release, context);
  await applyObjects(undefined, release, context);
}

// https://github.com/helm/helm/blob/v4.2.4/pkg/action/upgrade.go
async function upgrade(before: PlannedUnit, after: PlannedUnit, context: ControllerContext): Promise<void> {
  const isDue = before.job.key !== after.job.key || context.allHooks;
  const hooksRun = !after.suspended && !after.failure && !flagAt(after.unit, "spec", "upgrade", "disableHooks");
  if (hasNewObjects(before, after)) await prepareAction(before, after, context);
  // After a failed hook the rest is still rehearsed, to report all that stands between the change and a clean merge.
  if (isDue && hooksRun) await runHooks(after, "pre-upgrade", context);
  refuseReplacedClaims(before, after, context);
  await applyObjects(before, after, context);
  if (!hasNewObjects(before, after)) return;
  await deleteStale(before, after, context, {
    step: UPGRADE,
    guardOf: suspension,
    notes: versionNotes(before, after),
    remove(object, cause) {
      // An upgrade reads the policy from the live object, so a hook can add it.
      const live = context.live(before.clusterId).get(refOf(object));
      const policy = live?.metadata.annotations?.[RESOURCE_POLICY] === "keep" ? "keep" : undefined;
      const doubt = cause.doubt ?? (live && unknownMarker(live, RESOURCE_POLICY));
      return deleteUnlessKept(before, after.unit, { ref: refOf(object), policy }, { ...cause, doubt }, context);
    },
  });
}

/** The revision that is uninstalled is the one that failed, so the head's manifest and hooks count. */
async function remediate(release: PlannedUnit, context: ControllerContext): Promise<void> {
  const cause = remedialUninstall(release, context);
  if (!cause || !(await uninstall(release, release.unit, cause, context))) return;
  // What is wrong with these objects is on record from the upgrade.
  const sender = { user: senderOf(release.unit, context), skipAdmission: true };
  for (const object of release.objects) {
    const isGone = !context.live(release.clusterId).get(refOf(object));
    if (isGone) await context.send(release.clusterId, sender, { verb: "create", object });
  }
}

async function reinstall(
  before: PlannedUnit,
  after: PlannedUnit,
  reason: string,
  context: ControllerContext,
): Promise<void> {
  const notes = [`helm-controller uninstalls and installs anew because ${reason}; upgrade hooks do not run.`];
  const doubt = holdsUnknown(reason) ? `whether it is uninstalled ${UNKNOWN_SETTING}` : undefined;
  const isGone = await uninstall(before, after.unit, { step: REINSTALL, by: before.ref, notes, doubt }, context);
  if (isGone && !after.failure) await install(after, context);
}

/**
 * Runs the stored release's hooks and deletes its manifest. False if the uninstall fails, and so is retried.
 * https://github.com/helm/helm/blob/v4.2.4/pkg/action/uninstall.go
 */
async function uninstall(
  release: PlannedUnit,
  spec: KubeObject,
  intended: Cause,
  context: ControllerContext,
): Promise<boolean> {
  const cause = { ...intended, orphan: textAt(spec, "spec", "uninstall", "deletionPropagation") === "orphan" };
  context.recordUninstall({ release, spec, cause });
  let isComplete =
    flagAt(spec, "spec", "uninstall", "disableHooks") || (await runHooks(release, "pre-delete", context));
  for (const object of release.objects.toReversed()) {
    // An uninstall reads the policy from the stored manifest, and any value keeps the object.
    const policy = object.metadata.annotations?.[RESOURCE_POLICY];
    if (await deleteUnlessKept(release, spec, { ref: refOf(object), policy }, cause, context)) isComplete = false;
  }
  return isComplete;
}

/** `spec` is the HelmRelease as it is when the delete is sent. */
async function deleteUnlessKept(
  holder: PlannedUnit,
  spec: KubeObject,
  { ref, policy }: { ref: ObjectRef; policy?: string },
  intended: Cause,
  context: ControllerContext,
): Promise<Refusal | undefined> {
  if (policy !== undefined) {
    context.leaveBehind(
      holder.clusterId,
      ref,
      intended,
      `it is annotated ${RESOURCE_POLICY}: ${JSON.stringify(policy)}`,
    );
    return undefined;
  }
  const cause = causeAfterMove(ref, holder, intended, context) ?? intended;
  return context.delete(holder.clusterId, ref, { user: senderOf(spec, context), cause });
}

const IDENTITY = { name: "release name", namespace: "release namespace", storageNamespace: "storage namespace" };

// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/action/verify.go
function reinstallReason(base: PlannedUnit, head: Pick<PlannedUnit, "unit" | "rendering">): string | undefined {
  if (!isKind(base.unit, HELM_RELEASE)) return undefined;
  const [before, after] = [releaseIdentity(base.unit), releaseIdentity(head.unit)];
  const changes = (what: string, from?: string, to?: string) =>
    from && to && from !== to ? `its ${what} changes from "${from}" to "${to}"` : undefined;
  for (const field of ["name", "namespace", "storageNamespace"] as const) {
    const change = changes(IDENTITY[field], before[field], after[field]);
    if (change) return change;
  }
  if (textAt(head.unit, "spec", "upgrade", "chartNameChangeStrategy") === "InPlaceUpdate") return undefined;
  return changes("chart's name", base.rendering?.release?.chartName, head.rendering?.release?.chartName);
}

function versionNotes(before: PlannedUnit, after: PlannedUnit): string[] {
  const [old, release] = [before.rendering?.release, after.rendering?.release];
  const waits =
    release?.waitsForVersion && release.chartVersion === old?.chartVersion && release.settingsKey === old.settingsKey;
  return waits ? [`The chart's version stays ${release.chartVersion}, so this waits for the next version bump.`] : [];
}

function outlivesItsRelease(hook: KubeObject): boolean {
  return (
    !isWorkload(hook) &&
    hookEvents(hook).some((event) => /-(install|upgrade)$/.test(event)) &&
    !hookDeletePolicies(hook).includes("hook-succeeded")
  );
}
