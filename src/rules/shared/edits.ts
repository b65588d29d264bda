import { keyOf, type KubeObject } from "../../kube/object.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { unitsWithNewObjects } from "./touched.js";
import { isDeepStrictEqual } from "node:util";

/** An object that the change adds or alters. */
export interface Edit {
  before?: KubeObject;
  after: KubeObject;
  /** The unit of the head that applies it. */
  owner: PlannedUnit;
}

/** An object that only moves to another unit is no edit. Units that the change does not touch are not read. */
export function editsOf(
  sides: Pick<Rehearsal, "base" | "head">,
  objectsOf = (unit: PlannedUnit): KubeObject[] => unit.objects,
): Edit[] {
  const { base, head } = sides;
  const placeOf = ({ clusterId }: PlannedUnit, object: KubeObject) => `${clusterId} ${keyOf(object)}`;
  const earlier = new Map(
    unitsThatDiffer(base, head).flatMap((unit) => objectsOf(unit).map((object) => [placeOf(unit, object), object])),
  );
  return unitsWithNewObjects(sides).flatMap((owner) =>
    objectsOf(owner).flatMap((after) => {
      const before = earlier.get(placeOf(owner, after));
      return isDeepStrictEqual(before, after) ? [] : [{ before, after, owner }];
    }),
  );
}

const unitsThatDiffer = (plan: Plan, other: Plan) =>
  [...plan.units.values()].filter((unit) => plan.counterpartIn(other, unit)?.objects !== unit.objects);
