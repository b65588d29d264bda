import { formatRef, type ObjectRef } from "../kube/object.js";
import { actorName, type PlannedUnit } from "../model/plan.js";
import { groupBy } from "../support/collections.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { safeReplacement } from "./shared/loss-advice.js";
import { newlySharedObjects } from "./shared/shared-objects.js";
import { chainsOf } from "./shared/touched.js";
import { listNames, listRefs } from "./shared/wording.js";

export const ownershipConflict: Rule = {
  id: "ownership-conflict",
  severity: "error",
  summary: "Two units apply one object.",
  explanation:
    "The change puts an object into the manifests of a second unit, often through a copied file that kept its name. " +
    "The units then take it from each other, and the one that drops it may delete it for both. That is a warning. " +
    "Rename one of the objects, or leave it to one unit.",

  ofRehearsal: (context) => Promise.all(sharedObjects(context)),
};

function sharedObjects({ rehearsal, locator }: RehearsalContext): Promise<Draft>[] {
  const holdsData = ({ ref, owners: [owner] }: { ref: ObjectRef; owners: PlannedUnit[] }) =>
    owner !== undefined && safeReplacement(ref, owner.clusterId, rehearsal) !== undefined;
  const shared = newlySharedObjects(rehearsal).sort((a, b) => Number(holdsData(b)) - Number(holdsData(a)));
  const byOwners = groupBy(shared, ({ owners }) => owners.map(({ key }) => key).join());
  return Array.from(byOwners.values(), async ([{ ref, owners, differs }, ...others]) => ({
    object: ref,
    unsure: true,
    location: await locator.changedLine({ object: ref, units: chainsOf(rehearsal.head, owners) }),
    explanation: explain(
      `${formatRef(ref)} is applied by more than one unit`,
      detail("owners", listNames(owners.map((owner) => actorName(owner.ref)))),
      others.length > 0 && detail("note", `They also share ${listRefs(others.map((other) => other.ref))}.`),
      detail(
        "result",
        `${differs ? "their manifests differ, so each undoes the other's" : "each takes it from the other"}, ` +
          "and the one that drops it may delete it for both",
      ),
      toFix(
        holdsData({ ref, owners })
          ? "rename or drop it in the unit that newly applies it, before you merge; doing so in the unit that has it today deletes it, and may destroy its data"
          : "give one of the objects another name, or leave it to one unit",
      ),
    ),
  }));
}
