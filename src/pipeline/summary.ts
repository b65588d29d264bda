import { isDeepStrictEqual } from "node:util";
import { rootPath, type Variant } from "../config/variant.js";
import { unplannedUnits } from "../coverage/blind-spots.js";
import { gapsOf } from "../coverage/gaps.js";
import { type GroupKind, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { breakageOf } from "../model/breakage.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../model/plan.js";
import { liveStore } from "../plan/live-store.js";
import type { ReportedRemoval, VariantReport } from "../report/report.js";
import { isProtected } from "../rules/changelog-understated.js";
import { hangsOf } from "../rules/shared/hangs.js";
import { ownerRefs } from "../rules/shared/wording.js";
import { groupBy, sortedBy } from "../support/collections.js";

export function summarizeVariant({ name, root }: Variant, base: Plan, head: Plan): VariantReport {
  const refs = (units: PlannedUnit[]): ObjectRef[] => sortedBy(units, ({ key }) => key).map(({ ref }) => ref);
  const differs = (after: PlannedUnit) => {
    const before = base.units.get(after.key);
    if (!before) return false;
    if (after.failure && before.job.key !== after.job.key) return true;
    const shape = ({ unit, objects, hooks }: PlannedUnit) => [unit.spec, unit.metadata.labels, objects, hooks];
    return (
      (before.unit !== after.unit || before.objects !== after.objects) &&
      !isDeepStrictEqual(shape(before), shape(after))
    );
  };
  return {
    name,
    units: {
      added: refs(head.realUnits().filter((unit) => !head.counterpartIn(base, unit))),
      removed: refs(base.realUnits().filter((unit) => !base.counterpartIn(head, unit))),
      changed: refs(head.realUnits().filter(differs)),
    },
    changedRoot: head.rootIsSynthetic && head.root && differs(head.root) ? rootPath(root) : undefined,
    coverage: { ...coverageOf(head), withoutCrd: countWithoutCrd(head) || undefined },
  };
}

function countWithoutCrd(plan: Plan): number {
  const clusters = groupBy(plan.units.values(), ({ clusterId }) => clusterId);
  return [...clusters].flatMap(([clusterId, units]) => {
    const { kinds } = clusterId === HOME_CLUSTER ? plan.store : liveStore(clusterId, plan);
    const isUnknown = (type: GroupKind) => type.group.includes(".") && kinds.describe(type).origin === "assumed";
    return units.flatMap(({ objects }) => objects.map(refOf).filter(isUnknown));
  }).length;
}

export function coverageOf(plan: Plan): VariantReport["coverage"] {
  const failed = [...plan.units.values()].flatMap(({ ref, failure, rendering }) => {
    const cause = failure ?? rendering?.omitted?.failure;
    const extent = failure ? "" : "rendered in part, without ";
    return cause ? [{ object: ref, reason: extent + cause.message, remedy: cause.details.remedy }] : [];
  });
  const unplanned = unplannedUnits(plan).map(({ object, reason, remedy }) => ({
    object: refOf(object),
    reason,
    remedy,
  }));
  const deferred = [...plan.units.values()].filter((unit) => unit.deferred).length;
  return {
    units: plan.units.size - deferred + unplanned.length,
    rendered: plan.units.size - deferred - failed.length,
    deferred: deferred || undefined,
    notRendered: sortedBy([...failed, ...unplanned], ({ object }) => refKey(object)),
  };
}

/** Does not go by the findings, since a rule that is off or waived checks no more of the change. */
export async function completenessOf(
  base: Plan,
  head: Plan,
): Promise<Pick<VariantReport, "partlyChecked" | "outOfSight">> {
  const gaps = await gapsOf(base, head);
  const outOfSight = gaps.flatMap(({ object, needsSetting }) => (needsSetting ? [object] : []));
  return {
    partlyChecked:
      gaps.length > 0 || [...head.units.values()].some((unit) => breakageOf(unit, base, head)) || undefined,
    outOfSight: outOfSight.length > 0 ? outOfSight : undefined,
  };
}

export function reportRemovals(variant: string, rehearsal: Rehearsal, from?: string): ReportedRemoval[] {
  return rehearsal.removals.map((removal) => ({
    variant,
    outcome: hangsOf(removal, rehearsal).length > 0 ? "unknown" : removal.outcome,
    object: removal.ref,
    owners: ownerRefs(removal),
    protected: isProtected(removal) || undefined,
    from,
  }));
}
