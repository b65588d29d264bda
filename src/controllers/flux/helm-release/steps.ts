// The ways in which helm-controller deletes.
import { fluxIsAtLeast } from "../../../kube/flux-version.js";
import type { KubeObject } from "../../../kube/object.js";
import { type Step, stuckInTerminating } from "../../../model/rehearsal.js";
import { flagAt, textAt, valueAt } from "../../../support/data.js";
import { RESOURCE_POLICY } from "../markers.js";

const optOut = `${RESOURCE_POLICY}: keep`;
const FROM_MANIFEST = { optOut, howToKeep: () => `annotate it with ${optOut} in an earlier release` };

export const UPGRADE: Step = {
  ...FROM_MANIFEST,
  why: (release) => `${release} no longer renders it, so Helm deletes it in the upgrade`,
  ifDenied: (release, flux, owner) =>
    fluxIsAtLeast(flux, 8)
      ? `with Flux ${flux} (Helm 4) the upgrade of ${release} fails${remediation(owner)}`
      : `with Flux ${flux} (Helm 3) the upgrade reports success, and the object stays behind for good as a silent orphan`,
  isRetried: () => false,
  releasesObject: true,
  followsUpgradeHooks: true,
};

export const UNINSTALL: Step = {
  ...FROM_MANIFEST,
  why: (release) => `${release} is deleted, so helm-controller uninstalls the release`,
  ifDenied: stuckInTerminating,
  releasesObject: true,
};

export const REINSTALL: Step = {
  ...FROM_MANIFEST,
  why: (release) => `helm-controller uninstalls the release of ${release}`,
  ifDenied: (release) => `the uninstall is retried without end, and ${release} is never installed anew`,
  howToKeep: () => `undo the edit, or annotate it with ${optOut} in an earlier release and have the new one use it`,
  fields: ["releaseName", "targetNamespace", "storageNamespace", "chart"],
};

export const REMEDIATE: Step = {
  why: (release) =>
    `the upgrade of ${release} fails, and its remediation.strategy has helm-controller uninstall the release`,
  ifDenied: (release) => `the uninstall is retried without end, and ${release} is never installed anew`,
  howToKeep: () => "mend what fails the upgrade, and set upgrade.remediation.strategy: rollback in an earlier merge",
  remediesFailure: true,
};

export const REPLACE_HOOK: Step = {
  why: (release) => `${release} makes it a hook, so Helm deletes it by its hook-delete-policy`,
  ifDenied: (release) => `${release} fails, and fails again at each retry`,
  isRetried: () => false,
  // Replacing a hook object that an earlier release left behind removes nothing of the user's.
  ownedOnly: true,
};

/** What helm-controller does after the first failed upgrade, if anything. */
export function remediationOf(release: KubeObject | undefined): "uninstall" | "rollback" | undefined {
  if (textAt(release, "spec", "upgrade", "strategy", "name") === "RetryOnFailure") return undefined;
  const settings = valueAt(release, "spec", "upgrade", "remediation");
  if (!Number(valueAt(settings, "retries") ?? 0) && !flagAt(settings, "remediateLastFailure")) return undefined;
  return textAt(settings, "strategy") === "uninstall" ? "uninstall" : "rollback";
}

function remediation(release: KubeObject | undefined): string {
  const endings = {
    uninstall: ", and its remediation then uninstalls the whole release",
    rollback: " and is rolled back",
  };
  const strategy = remediationOf(release);
  return strategy ? endings[strategy] : "";
}
