import { formatRef, refOf } from "../../kube/object.js";
import { actorName } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { uniqueBy } from "../../support/collections.js";
import { detail, type Detail } from "../explanation.js";
import { heldUpBy } from "../shared/held-up.js";
import { listNames, nameOf } from "../shared/wording.js";
import { isPodNeed, type Need } from "./needs.js";

/** The others that have the same fault. */
export function alsoHit(holders: Need["holder"][]): Detail | undefined {
  const [, ...others] = new Set(holders.map(nameOf));
  return others.length > 0 ? detail("note", `The same holds for ${listNames(others)}.`) : undefined;
}

/** What it leads to that these needs are not met. */
export function consequenceOf(needs: [Need, ...Need[]], rehearsal: Rehearsal): Detail {
  const stopping = uniqueBy(
    needs.filter((need) => !isPodNeed(need) && (need.sort !== "credential" || need.holder === need.unit.unit)),
    ({ unit }) => unit.key,
  );
  const [first] = stopping;
  if (!first) {
    return detail(
      "result",
      isPodNeed(needs[0])
        ? "its new Pods cannot start"
        : `${formatRef(refOf(needs[0].holder))} fetches nothing, so its units get no update`,
    );
  }
  if (first.field === "healthChecks" && stopping.length === 1) {
    const waiting = rehearsal.head.withDependents(first.unit).size - 1;
    const others =
      waiting === 0
        ? ""
        : `, which stops ${waiting === 1 ? "the unit that depends" : `the ${waiting} units that depend`} on it`;
    return detail("result", `${actorName(first.unit.ref)} never becomes ready${others}`);
  }
  return heldUpByAll(
    stopping.map(({ unit }) => unit),
    rehearsal,
  );
}

export function heldUpByAll(units: Need["unit"][], rehearsal: Rehearsal): Detail {
  const [first, ...others] = new Set(units);
  if (first && others.length === 0) return heldUpBy(first, rehearsal);
  const stopped = new Set(units.flatMap((unit) => [...rehearsal.head.withDependents(unit)]));
  const waiting = stopped.size - others.length - 1;
  const names = listNames([...new Set(units)].map(({ ref }) => actorName(ref)));
  return detail(
    "result",
    `stops ${names}${waiting === 0 ? "" : `, and ${waiting === 1 ? "the unit that depends" : `the ${waiting} units that depend`} on them`}`,
  );
}
