// A unit that a fault of the machine or the network hid may hold anything, so no verdict that needs it can stand.
import { formatRef, isKind, type ObjectRef, refKey } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import type { Plan, UnitPlan } from "../rehearsal/plan.js";
import type { Removal } from "../rehearsal/record.js";
import { uniqueBy } from "../support/collections.js";
import { CheckError } from "../support/errors.js";

const MAX_LISTED = 10;

interface Comparison {
  base: Plan;
  head: Plan;
  removals?: readonly Removal[];
}

/** Ends the run if a fault hid a unit that the change touches, that a verdict depends on, or that is `reported`. */
export function requireNoFault(
  variant: string,
  comparisons: readonly Comparison[],
  reported: readonly { object?: ObjectRef }[] = [],
): void {
  const named = new Set(reported.flatMap(({ object }) => (object ? refKey(object) : [])));
  const hidden = comparisons.flatMap(({ base, head, removals = [] }) => {
    const needed = (plan: Plan, other: Plan) =>
      [...plan.units.values()].filter(
        (unit) =>
          unit.failure?.details.fault &&
          (plan.counterpartIn(other, unit)?.job.key !== unit.job.key ||
            named.has(unit.key) ||
            mayHideChangedFiles(unit, plan) ||
            removals.some((removal) => dependsOn(removal, unit))),
      );
    return [...needed(head, base), ...needed(base, head)];
  });
  const units = uniqueBy(hidden, ({ key }) => key);
  if (units.length > 0) throw new CheckError(describe(variant, units));
}

/** The units below a folder of this repository are unseen too, and with them the files that they read. */
function mayHideChangedFiles(unit: UnitPlan, plan: Plan): boolean {
  return unit === plan.root || (isKind(unit.unit, KUSTOMIZATION) && unit.job.inputs.length > 0);
}

/** The unit itself goes, as with its Namespace, or it is the reason why the outcome of a delete is not known. */
function dependsOn({ ref, outcome, reasons }: Removal, unit: UnitPlan): boolean {
  const name = formatRef(unit.ref);
  const names = (reason: string) => reason.split(/[\s,;()]+|[.:](?:\s|$)/).includes(name);
  return refKey(ref) === unit.key || (outcome === "unknown" && reasons.some(names));
}

function describe(variant: string, units: UnitPlan[]): string {
  const listed = units.slice(0, MAX_LISTED);
  const remedy = listed.map(({ failure }) => failure?.details.remedy).find(Boolean);
  return [
    `variant "${variant}" could not be checked: a fault of the machine or the network hid what the check needs`,
    ...listed.map(({ ref, failure }) => `${formatRef(ref)}: ${failure?.message ?? ""}`),
    ...(units.length > listed.length ? [`and ${units.length - listed.length} more`] : []),
    `fix: run it again${remedy ? `; if the fault lasts, ${remedy}` : ""}`,
  ].join("\n");
}
