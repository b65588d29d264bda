// Misspelt names of a StorageClass, a PriorityClass or a RuntimeClass. A cluster gets many of its classes from outside
// Git, so only a near miss tells anything.
import { isKind, type ObjectRef, refKey } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { PERSISTENT_VOLUME, STORAGE_CLASS } from "../../kube/well-known.js";
import type { Plan } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { groupBy } from "../../support/collections.js";
import { textAt } from "../../support/data.js";
import { isTypoOf, mentions } from "../../support/text.js";
import { unitsWithNewObjects } from "../shared/touched.js";
import type { Absence } from "./absences.js";
import { outageNeeds } from "./outages.js";
import { filesName, unrenderedIn } from "./unrendered.js";

export async function misspeltClasses(rehearsal: Rehearsal): Promise<Absence[]> {
  const { base, head } = rehearsal;
  if (base.units.size === 0) return [];
  const unmet = outageNeeds(rehearsal, unitsWithNewObjects(rehearsal)).filter(
    ({ ref }) => ref.kind.endsWith("Class") && !holdsUnknown(ref.name) && !head.store.get(ref) && !base.store.get(ref),
  );
  const found: Absence[] = [];
  for (const needs of groupBy(unmet, ({ ref }) => refKey(ref)).values()) {
    const { ref } = needs[0];
    const meant = head.store.list(ref).find(({ metadata }) => isSlip(ref.name, metadata.name));
    if (!meant || isUsedBy(base, ref) || hasVolumes(ref, head) || (await mayArrive(ref, head))) continue;
    const nearMiss = { hint: `Did you mean \`${meant.metadata.name}\`?`, isClose: true };
    found.push({ needs, isCertain: false, nearMiss });
  }
  return found;
}

/** Classes come in families that an abbreviation tells apart, as with `premium-rwo` and `premium-rwx`. */
function isSlip(typed: string, meant: string): boolean {
  const familyOf = (name: string) => name.replace(/(?<=^|-)[a-z]{3}(?=-|$)/g, "*");
  return isTypoOf(typed, meant) && !(typed.includes("-") && familyOf(typed) === familyOf(meant));
}

/** Operators' objects and the values of charts name a class too, each under a key of its own. */
function isUsedBy({ store }: Plan, { name }: ObjectRef): boolean {
  const text = JSON.stringify(name);
  return store.types().some((type) => store.list(type).some(({ spec = {} }) => JSON.stringify(spec).includes(text)));
}

/** A claim binds to a volume that has the same class name, whether or not there is such a class. */
const hasVolumes = (ref: ObjectRef, { store }: Plan) =>
  isKind(ref, STORAGE_CLASS) &&
  store.list(PERSISTENT_VOLUME).some((volume) => textAt(volume, "spec", "storageClassName") === ref.name);

async function mayArrive(ref: ObjectRef, head: Plan): Promise<boolean> {
  const unrendered = await unrenderedIn(head);
  const isNamed = unrendered.some(
    ({ object, names }) => names.includes(ref.name) || mentions(JSON.stringify(object.spec ?? {}), ref.name),
  );
  return isNamed || filesName(ref, head, unrendered);
}
