import { formatRef, inNamespace, keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown, PLACEHOLDERS } from "../../kube/placeholder.js";
import type { ControllerContext } from "../../model/controller.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";
import type { Cause, Step } from "../../model/rehearsal.js";
import { withoutReplaced } from "./named-anew.js";
import { unknownSwitch } from "./unit.js";

export interface StaleOptions {
  step: Step;
  /** Why a unit with this spec sends no delete for what it stops rendering. */
  guardOf: (unit: KubeObject) => string | undefined;
  order?: (objects: KubeObject[]) => KubeObject[];
  notes?: string[];
  /** Sends the delete, unless the object opts out. */
  remove: (object: KubeObject, cause: Cause) => Promise<unknown>;
}

/** Deletes what a unit had and no longer renders. */
export async function deleteStale(
  before: PlannedUnit,
  after: PlannedUnit,
  context: ControllerContext,
  { step, guardOf, order = (objects) => objects, notes: ownNotes = [], remove }: StaleOptions,
): Promise<void> {
  const stale = await withoutReplaced(staleObjects(before, after, context.head), before, after);
  if (stale.length === 0) return;
  const moved =
    before.clusterId === after.clusterId ? undefined : `${formatRef(after.ref)} now applies to another cluster`;
  const guard = moved ?? guardOf(after.unit);
  // A new spec arrives through the parent, while the unit sees the new commit directly and may run once without it.
  const tooLate = guard && !moved && !guardOf(before.unit);
  const underOldSpec = tooLate ? await context.buildAtHead(before.unit) : undefined;
  const safe = underOldSpec && new Set(underOldSpec.map(keyOf));
  const notes = [...(tooLate ? [lateGuardNote(after)] : []), ...ownNotes];
  for (const object of order(stale)) {
    const doubt = staleDoubt(object, before, after) ?? unknownSwitch(after.unit, "prune", "suspend");
    const cause = { step, by: before.ref, notes, doubt };
    if (guard && (!safe || safe.has(keyOf(object)))) context.leaveBehind(before.clusterId, refOf(object), cause, guard);
    else await remove(object, cause);
  }
}

function lateGuardNote({ ref, suspended }: PlannedUnit): string {
  const setting = suspended ? "is suspended" : "gets prune: false";
  return `${formatRef(ref)} ${setting} in this same change, but can see the new commit before its new spec. Merge that setting first.`;
}

/** Whether the unit has anything to apply or delete. */
export function hasNewObjects(before: PlannedUnit | undefined, after: PlannedUnit): boolean {
  return before?.objects !== after.objects || before.clusterId !== after.clusterId;
}

/** The objects that a unit had and no longer renders. */
function staleObjects(before: PlannedUnit, after: PlannedUnit, head: Plan): KubeObject[] {
  if (before.clusterId !== after.clusterId) return before.objects;
  const rendered = new Set(after.objects.map(keyOf));
  // A CRD that only the head shows can reveal that an object never had a namespace.
  const revealedAsClusterScoped = (object: KubeObject) =>
    head.store.kinds.find(refOf(object))?.namespaced === false && rendered.has(keyOf(inNamespace(object, undefined)));
  return before.objects.filter((object) => !rendered.has(keyOf(object)) && !revealedAsClusterScoped(object));
}

/** Why an object that looks stale may not be, because of a value that is unknown offline. */
function staleDoubt(object: KubeObject, before: PlannedUnit, after: PlannedUnit): string | undefined {
  const [doubt] = [...(after.rendering?.doubts ?? []), ...(before.rendering?.doubts ?? [])];
  if (doubt) return `${formatRef(after.ref)} was rendered without all its inputs: ${doubt}`;
  const omitted = after.rendering?.omitted;
  if (omitted && omitted.failure.message !== before.rendering?.omitted?.failure.message) {
    return `it may now come from a part of ${formatRef(after.ref)} that was not rendered: ${omitted.failure.message}`;
  }
  const unknownName = ({ metadata }: KubeObject) => holdsUnknown(metadata.name) || holdsUnknown(metadata.namespace);
  const mayBeTheSame = after.objects.some(
    (other) =>
      other.kind === object.kind &&
      (unknownName(other) || unknownName(object)) &&
      mayBeEqual(other.metadata.name, object.metadata.name) &&
      !before.objects.some((old) => keyOf(old) === keyOf(other)),
  );
  return mayBeTheSame
    ? `another ${object.kind} of the head may be the same object, since a name holds a value that is unknown offline; give that value in "existing"`
    : undefined;
}

/** Whatever their unknown parts hold, two names must agree in the text before and after those. */
function mayBeEqual(first: string, second: string): boolean {
  const ends = (name: string) => {
    const parts = name.split(PLACEHOLDERS);
    return [parts[0] ?? "", parts.at(-1) ?? ""] as const;
  };
  const [[start, end], [otherStart, otherEnd]] = [ends(first), ends(second)];
  return (
    (start.startsWith(otherStart) || otherStart.startsWith(start)) && (end.endsWith(otherEnd) || otherEnd.endsWith(end))
  );
}
