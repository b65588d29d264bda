import { REINSTALL } from "../controllers/flux/helm-release/steps.js";
import { formatRef } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import type { PlannedUnit } from "../model/plan.js";
import type { Rehearsal, Removal } from "../model/rehearsal.js";
import type { Chart } from "../render/helm/chart.js";
import { isFile, repositoryPathOf } from "../render/helm/chart-files.js";
import type { Release } from "../render/rendering.js";
import { describeStep } from "../rules/shared/wording.js";
import { flagAt } from "../support/data.js";

const RBAC_GROUP = "rbac.authorization.k8s.io";

/** The release whose upgrade starts a removal, with a chart that can take a hook. */
export interface Host {
  unit: PlannedUnit;
  release: Release;
  chart: Chart;
  /** The chart's folder in the repository. */
  folder: string;
}

/** Why no hook can help. */
export interface Obstacle {
  reason: string;
  /** What would let `fix` write one after all. */
  remedy?: string;
}

export function hostOf(start: Removal, { base, head }: Rehearsal): Host | Obstacle {
  const { step, notes = [] } = start.cause;
  if (step === REINSTALL) return { reason: notes.join(" ").replace(/\.$/, "") };
  const owner = start.owners.at(-1);
  const unit = owner && base.counterpartIn(head, owner);
  const [release, chart] = [unit?.rendering?.release, unit?.job.chart];
  if (!step.followsUpgradeHooks || !unit || !release || !chart) {
    return { reason: `${describeStep(start)}, and no hook is sure to run before that` };
  }
  const name = formatRef(unit.ref);
  const folder = isFile(chart.place) ? undefined : repositoryPathOf(chart.place);
  if (folder === undefined) return { reason: `the chart of ${name} is not a folder of this repository` };
  if (flagAt(unit.unit, "spec", "upgrade", "disableHooks")) {
    return { reason: `${name} runs no upgrade hooks`, remedy: `take upgrade.disableHooks out of ${name}` };
  }
  return { unit, release, chart, folder };
}

/** Why the host's hook must not, or cannot, edit this object. */
export function outOfReach(
  { ref, clusterId, stillRendered }: Removal,
  { unit }: Host,
  { base }: Rehearsal,
): Obstacle | undefined {
  const name = formatRef(ref);
  if (stillRendered) return { reason: `the head still renders ${name}, and a hook must not unprotect what stays` };
  if (clusterId !== unit.clusterId)
    return { reason: `${name} is in another cluster than the hooks of ${formatRef(unit.ref)}` };
  if (holdsUnknown(ref)) {
    const remedy = 'add the ConfigMap or Secret that defines it to "existing"';
    return { reason: `the name of ${name} holds a value that is not known offline`, remedy };
  }
  if (ref.group === RBAC_GROUP) {
    return { reason: `to edit ${name} a hook needs the right to escalate or bind, which is too much to give it` };
  }
  if (base.store.kinds.describe(ref).origin !== "assumed") return undefined;
  return {
    reason: `no CRD in Git defines the kind of ${name}, so its resource name would be a guess`,
    remedy: `add the CRD of ${ref.kind} to "existing"`,
  };
}
