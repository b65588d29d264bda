import { isDeepStrictEqual } from "node:util";
import type { Variant } from "../config/variant.js";
import { type ObjectRef, refKey, refOf } from "../kube/object.js";
import { RESOURCE_SET } from "../kube/well-known.js";
import type { Plan, UnitPlan } from "../rehearsal/plan.js";
import type { Removal } from "../rehearsal/record.js";
import { rootPath } from "../rehearsal/root.js";
import type { ReportedRemoval, VariantReport } from "../report/report.js";
import { isProtected } from "../rules/changelog-understated.js";
import { RESOURCE_SETS_UNREAD } from "../rules/not-rendered.js";
import { ownerRefs } from "../rules/wording.js";
import { sortedBy } from "../support/collections.js";

export function summarizeVariant({ name, root }: Variant, base: Plan, head: Plan): VariantReport {
  const refs = (units: UnitPlan[]): ObjectRef[] => sortedBy(units, ({ key }) => key).map(({ ref }) => ref);
  const differs = (after: UnitPlan) => {
    const before = base.units.get(after.key);
    if (!before) return false;
    if (after.failure && before.job.key !== after.job.key) return true;
    const shape = ({ unit, objects, hooks }: UnitPlan) => [unit.spec, unit.metadata.labels, objects, hooks];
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
    coverage: coverageOf(head),
  };
}

export function coverageOf(plan: Plan): VariantReport["coverage"] {
  const failed = [...plan.units.values()].flatMap(({ ref, failure }) =>
    failure ? [{ object: ref, reason: failure.message, remedy: failure.details.remedy }] : [],
  );
  const sets = plan.store.list(RESOURCE_SET).map((set) => ({ object: refOf(set), reason: RESOURCE_SETS_UNREAD }));
  return {
    units: plan.units.size + sets.length,
    rendered: plan.units.size - failed.length,
    notRendered: sortedBy([...failed, ...sets], ({ object }) => refKey(object)),
  };
}

export function reportRemoval(variant: string, removal: Removal, from?: string): ReportedRemoval {
  const { outcome, ref } = removal;
  return {
    variant,
    outcome,
    object: ref,
    owners: ownerRefs(removal),
    protected: isProtected(removal) || undefined,
    from,
  };
}
