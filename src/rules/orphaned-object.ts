import { formatRef } from "../kube/object.js";
import { detail, explain } from "./explanation.js";
import type { Rule } from "./rule.js";
import { ownerRefs } from "./shared/wording.js";

export const orphanedObject: Rule = {
  id: "orphaned-object",
  severity: "notice",
  canBeIntended: true,
  summary: "An object that leaves Git but stays in the cluster.",
  explanation:
    "No delete is sent: pruning is off, the object opts out, Helm is told to keep it, or its unit is suspended. " +
    "Nothing manages it from then on. If it should go, with any data that it holds, delete it by hand, or lift the " +
    "opt-out in an earlier merge.",

  ofRehearsal: ({ rehearsal, locator }) =>
    Promise.all(
      rehearsal.removals
        .filter(({ outcome }) => outcome === "orphaned")
        .map(async (removal) => ({
          object: removal.ref,
          owners: ownerRefs(removal),
          location: await locator.causeOf(removal, rehearsal),
          explanation: explain(
            `${formatRef(removal.ref)} stays in the cluster, unmanaged`,
            removal.reasons.map((reason) => detail("why", reason)),
          ),
        })),
    ),
};
