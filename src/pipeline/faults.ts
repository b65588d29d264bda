// A unit that a fault of the machine or the network hid may hold anything, so no verdict that needs it can stand.
import { gapsOf } from "../coverage/gaps.js";
import { formatRef, isKind, type ObjectRef, refKey } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import type { Removal } from "../model/rehearsal.js";
import { uniqueBy } from "../support/collections.js";
import { CheckError } from "../support/errors.js";

const MAX_LISTED = 10;

interface Comparison {
  base: Plan;
  head: Plan;
  removals?: readonly Removal[];
}

/** Ends the run if a fault hid a unit that the change touches, or that a verdict depends on. */
export async function requireNoFault(variant: string, comparisons: readonly Comparison[]): Promise<void> {
  const needed = await Promise.all(comparisons.map(neededUnits));
  endRunFor(variant, needed.flat());
}

/** Ends the run if a fault hid one of the units that were asked for. */
export function requireNoFaultIn(variant: string, plan: Plan, wanted: readonly ObjectRef[]): void {
  const keys = new Set(wanted.map(refKey));
  endRunFor(
    variant,
    hiddenIn(plan).filter(({ key }) => keys.has(key)),
  );
}

const hiddenIn = (plan: Plan) => [...plan.units.values()].filter(({ failure }) => failure?.details.fault);

async function neededUnits({ base, head, removals = [] }: Comparison): Promise<PlannedUnit[]> {
  if ([base, head].flatMap(hiddenIn).length === 0) return [];
  const gaps = await gapsOf(base, head);
  const deletes = removals.some(({ outcome }) => outcome !== "orphaned" && outcome !== "blocked");
  const isNeeded = (unit: PlannedUnit, counterpart: PlannedUnit | undefined) => {
    if (counterpart?.job.key !== unit.job.key || gaps.some(({ object }) => refKey(object) === unit.key)) return true;
    if (removals.some((removal) => dependsOn(removal, unit))) return true;
    // A Kustomization or a set also hides the sources, values and units that it holds: anything may hang on them.
    return !isKind(unit.ref, HELM_RELEASE) && (gaps.length > 0 || deletes);
  };
  return [
    ...hiddenIn(head).filter((unit) => isNeeded(unit, head.counterpartIn(base, unit))),
    ...hiddenIn(base).filter((unit) => isNeeded(unit, base.counterpartIn(head, unit))),
  ];
}

/** The unit itself goes, as with its Namespace, or it is the reason why the outcome of a delete is not known. */
function dependsOn({ ref, outcome, reasons }: Removal, unit: PlannedUnit): boolean {
  const name = formatRef(unit.ref);
  const names = (reason: string) => reason.split(/[\s,;()]+|[.:](?:\s|$)/).includes(name);
  return refKey(ref) === unit.key || (outcome === "unknown" && reasons.some(names));
}

function endRunFor(variant: string, hidden: PlannedUnit[]): void {
  const units = uniqueBy(hidden, ({ key }) => key);
  if (units.length === 0) return;
  const listed = units.slice(0, MAX_LISTED);
  const remedy = listed.map(({ failure }) => failure?.details.remedy).find(Boolean);
  const message = [
    `variant "${variant}" could not be checked: a fault of the machine or the network hid what the check needs`,
    ...listed.map(({ ref, failure }) => `${formatRef(ref)}: ${failure?.message ?? ""}`),
    ...(units.length > listed.length ? [`and ${units.length - listed.length} more`] : []),
    `fix: run it again${remedy ? `; if the fault lasts, ${remedy}` : ""}`,
  ];
  throw new CheckError(message.join("\n"));
}
