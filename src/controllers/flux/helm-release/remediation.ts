// https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/reconcile/atomic_release.go
import { isProtectEntry } from "../../../admission/plain-guards.js";
import { isAboutType } from "../../../cluster/validation/problem.js";
import { fluxIsAtLeast } from "../../../kube/flux-version.js";
import { formatRef, refKey, refOf } from "../../../kube/object.js";
import type { ControllerContext } from "../../../model/controller.js";
import type { PlannedUnit } from "../../../model/plan.js";
import type { Cause, FailedApply } from "../../../model/rehearsal.js";
import { REMEDIATE, remediationOf, UPGRADE } from "./steps.js";

/** `what` is a clause. */
interface Failure {
  what: string;
  doubt?: string;
}

/** The cause of the uninstall that follows this upgrade, if it fails and the release asks for that remedy. */
export function remedialUninstall(release: PlannedUnit, context: ControllerContext): Cause | undefined {
  const isUpgraded =
    !release.suspended && context.head.counterpartIn(context.base, release)?.job.key !== release.job.key;
  if (!isUpgraded || remediationOf(release.unit) !== "uninstall") return undefined;
  const failures = failuresOf(release, context);
  const failure = failures.find(({ doubt }) => !doubt) ?? failures[0];
  if (!failure) return undefined;
  const doubt = failure.doubt && `it is uninstalled only if the upgrade fails: ${failure.doubt}`;
  return { step: REMEDIATE, by: release.ref, notes: [`The upgrade fails because ${failure.what}.`], doubt };
}

/** Where Helm stores no revision, as for a kind that is not served, helm-controller counts no failure and only retries. */
function failsBeforeAnyWrite({ refusal, beforeRevision }: FailedApply): boolean {
  return beforeRevision ?? (refusal.reason === "Invalid" && refusal.problems.some(isAboutType));
}

function failuresOf(release: PlannedUnit, context: ControllerContext): Failure[] {
  const { hooks, failedApplies, removals } = context.effects();
  const refused = failedApplies.filter(({ owner }) => owner === release);
  if (refused.some((failure) => !failure.doubt && failsBeforeAnyWrite(failure))) return [];
  // Helm 3 only logs a delete that is denied.
  const failsOnDenial = fluxIsAtLeast(context.head.inputs?.fluxVersion ?? "", 8);
  const isUnread = hooks.some((it) => it.release === release && it.run.result === "unknown");
  const unreadHook = isUnread ? "a hook that cannot be followed may clear the way for the delete" : undefined;
  return [
    ...hooks
      .filter((it) => it.release === release && it.run.result === "failed" && !it.failsOnBaseToo)
      .map(({ hook }) => ({ what: `hook ${formatRef(refOf(hook))} fails` })),
    ...refused
      .filter((failure) => !failsBeforeAnyWrite(failure) && (!failure.podsOnly || failure.awaited))
      .map(({ ref, podsOnly, doubt }) => ({
        what: `the API server refuses ${podsOnly ? "the Pods of " : ""}${formatRef(ref)}`,
        doubt,
      })),
    ...removals
      .filter(({ cause }) => failsOnDenial && cause.step === UPGRADE && refKey(cause.by) === release.key)
      .filter(({ denials }) => !denials.every(isProtectEntry))
      .map(({ ref, cause }) => ({
        what: `the delete of ${formatRef(ref)} is denied`,
        doubt: cause.doubt ?? unreadHook,
      })),
  ];
}
