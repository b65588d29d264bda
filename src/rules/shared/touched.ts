import type { Plan, PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";

type Sides = Pick<Rehearsal, "base" | "head">;

/** What stands below a unit that failed on the base is not new, only newly seen. */
export function wasHidden(unit: PlannedUnit, { base, head }: Sides): boolean {
  return head.chainOf(head.parentOf(unit)).some((above) => isUnseen(head.counterpartIn(base, above)));
}

const isUnseen = (unit: PlannedUnit | undefined) => unit?.failure !== undefined && !unit.rendering;

/** The units of the head that send other objects than on the base. */
export function unitsWithNewObjects(sides: Sides): PlannedUnit[] {
  return [...sides.head.units.values()].filter((unit) => {
    const before = sides.head.counterpartIn(sides.base, unit);
    if (before?.objects === unit.objects || unit.failure || unit.suspended) return false;
    return !isUnseen(before) && !wasHidden(unit, sides);
  });
}

/** The units whose files may hold the cause of something in these units, outermost first. */
export const chainsOf = (plan: Plan, units: PlannedUnit[]): PlannedUnit[] => units.flatMap((it) => plan.chainOf(it));

/** The units of the head whose spec or objects may differ from the base's. */
export function touchedUnits(sides: Sides): PlannedUnit[] {
  return [...sides.head.units.values()].filter((unit) => {
    const before = sides.head.counterpartIn(sides.base, unit);
    if (before?.objects === unit.objects && before.unit === unit.unit) return false;
    if (before && isUnseen(before) && isUnseen(unit) && before.unit === unit.unit) return false;
    return !(isUnseen(before) && unit.rendering) && !wasHidden(unit, sides);
  });
}

export const filesReadBy = (units: Iterable<PlannedUnit>): Set<string> =>
  new Set([...units].flatMap(({ job }) => job.inputs));
