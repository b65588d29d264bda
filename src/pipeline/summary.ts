import { isDeepStrictEqual } from "node:util";
import { rootPath, type Variant } from "../config/variant.js";
import { unplannedUnits } from "../coverage/blind-spots.js";
import { gapsOf } from "../coverage/gaps.js";
import { type GroupKind, keyOf, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { breakageOf } from "../model/breakage.js";
import { isReallyDeleted } from "../model/outcome.js";
import { HOME_CLUSTER, PATH_ROOT, type Plan, type PlannedUnit } from "../model/plan.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { liveStore } from "../plan/live-store.js";
import { objectsIn } from "../report/overview.js";
import type { ReportedRemoval, StoppedUnit, VariantReport } from "../report/report.js";
import { stopsUnit } from "../report/review/harm.js";
import { isProtected } from "../rules/changelog-understated.js";
import type { Finding } from "../rules/finding.js";
import { hangsOf } from "../rules/shared/hangs.js";
import type { Locator } from "../rules/shared/locator.js";
import { ownerRefs } from "../rules/shared/wording.js";
import { groupBy, sortedBy, uniqueBy } from "../support/collections.js";

const LOCATED_REMOVALS = 20;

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

/** The failures that the findings report, each with the units that wait for it. */
export function stoppedUnits(
  { head, failedApplies, hooks }: Rehearsal,
  findings: Finding[],
): StoppedUnit[] | undefined {
  const owners = new Map([
    ...hooks.map(({ hook, release }) => [keyOf(hook), release] as const),
    ...failedApplies.map(({ ref, owner }) => [refKey(ref), owner] as const),
  ]);
  const stops = findings
    .filter(stopsUnit)
    .flatMap(objectsIn)
    .flatMap((object) => {
      const unit = owners.get(refKey(object)) ?? head.units.get(refKey(object));
      return unit && unit.ref.name !== PATH_ROOT ? { object, unit } : [];
    });
  if (stops.length === 0) return undefined;
  return sortedBy(
    groupBy(stops, ({ unit }) => unit.key),
    ([key]) => key,
  ).map(([, same]) => ({
    unit: same[0].unit.ref,
    over: sortedBy(
      uniqueBy(
        same.map(({ object }) => object),
        refKey,
      ),
      refKey,
    ),
    waiting: sortedBy(
      [...head.withDependents(same[0].unit)].slice(1).map(({ ref }) => ref),
      refKey,
    ),
  }));
}

/** With a `locator`, the first few removals that start a cascade get their changed line. Each search reads the change. */
export function reportRemovals(
  variant: string,
  rehearsal: Rehearsal,
  { from, locator }: { from?: string; locator?: Locator },
): Promise<ReportedRemoval[]> {
  const starts = rehearsal.removals.filter(({ cause }) => !cause.after);
  const located = new Set(sortedBy(starts, ({ ref }) => refKey(ref)).slice(0, LOCATED_REMOVALS));
  return Promise.all(
    rehearsal.removals.map(async (removal) => ({
      variant,
      outcome: hangsOf(removal, rehearsal).length > 0 ? "unknown" : removal.outcome,
      object: removal.ref,
      owners: ownerRefs(removal),
      by: removal.cause.by.name === PATH_ROOT ? undefined : removal.cause.by,
      after: removal.cause.after?.ref,
      location: located.has(removal) ? await locator?.causeOf(removal, rehearsal) : undefined,
      replaced: (isReallyDeleted(removal) && removal.stillRendered && !removal.cause.after) || undefined,
      protected: isProtected(removal) || undefined,
      from,
    })),
  );
}
