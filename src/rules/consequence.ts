import { fluxIsAtLeast } from "../kube/flux-version.js";
import type { Removal, Step } from "../model/rehearsal.js";
import { textAt, valueAt } from "../support/data.js";
import { actorName } from "./shared/wording.js";

/** What the user will see when this delete is denied. */
export function consequenceOf({ cause: { step, by }, owners, allowedOnRetry }: Removal, fluxVersion: string): string {
  const name = actorName(by);
  const flux = `with Flux ${fluxVersion}`;
  if (allowedOnRetry && isRetried(step, fluxVersion)) {
    return "the delete fails at first; this change also lifts the policy, so a retry succeeds and the object is deleted";
  }
  switch (step) {
    case "upgrade":
      return fluxIsAtLeast(fluxVersion, 8)
        ? `${flux} (Helm 4) the upgrade of ${name} fails${remediation(owners.at(-1)?.unit)}`
        : `${flux} (Helm 3) the upgrade reports success, and the object stays behind for good as a silent orphan`;
    case "prune":
      return fluxIsAtLeast(fluxVersion, 9)
        ? `${flux} ${name} retries without end and stays not Ready, which holds up every unit that depends on it`
        : `${flux} ${name} fails once with PruneFailed, and the object then stays behind for good as a silent orphan`;
    case "force":
    case "hook-replace":
      return `${name} fails, and fails again at each retry`;
    case "reinstall":
      return `the uninstall is retried without end, and ${name} is never installed anew`;
    case "operator":
      return "flux-operator retries without end";
    default:
      return `${name} is stuck in Terminating`;
  }
}

function isRetried(step: Step, fluxVersion: string): boolean {
  return step === "prune" ? fluxIsAtLeast(fluxVersion, 9) : !["upgrade", "hook", "hook-replace"].includes(step);
}

function remediation(unit: unknown): string {
  const settings = valueAt(unit, "spec", "upgrade", "remediation");
  if (!Number(valueAt(settings, "retries") ?? 0)) return "";
  return textAt(settings, "strategy") === "uninstall"
    ? ", and its remediation then uninstalls the whole release"
    : " and is rolled back";
}
