import { refKey } from "../../kube/object.js";
import { actorName, type PlannedUnit } from "../../model/plan.js";
import { origin, type Rehearsal } from "../../model/rehearsal.js";
import { detail, type Detail } from "../explanation.js";

/** What the failure of a unit leads to: which units stop with it, and whether deletes wait for the repair. */
export function heldUpBy(unit: PlannedUnit, { head, removals }: Rehearsal): Detail {
  const remedy = removals.find(({ cause }) => cause.step.remediesFailure && refKey(cause.by) === unit.key);
  if (remedy) return detail("result", remedy.cause.step.why(actorName(unit.ref)));
  const dependents = head.withDependents(unit).size - 1;
  const others =
    dependents === 1 ? " and the unit that depends on it" : ` and the ${dependents} units that depend on it`;
  const waiting = removals.filter((removal) => {
    const { by, step } = origin(removal).cause;
    return removal.outcome !== "orphaned" && step.releasesObject && refKey(by) === unit.key;
  });
  const deletes = waiting.length === 1 ? "its delete waits" : `its ${waiting.length} deletes wait`;
  const stops = `stops ${actorName(unit.ref)}${dependents > 0 ? others : ""}`;
  return detail("result", waiting.length > 0 ? `${stops}; ${deletes} for the repair` : stops);
}
