import { formatRef } from "../kube/object.js";
import type { Removal } from "../model/rehearsal.js";
import { detail, explain } from "./explanation.js";
import type { Rule } from "./rule.js";
import { describeCause, listRefs, ownerRefs } from "./shared/wording.js";

export const undecidedRemoval: Rule = {
  id: "undecided-removal",
  severity: "warning",
  summary: "A removal whose outcome depends on something that cannot be known offline.",
  explanation:
    "A policy needs live data, a hook cannot be read, two controllers race, or a value is encrypted. " +
    "The finding gives the reason and what would settle it: usually an object under `existing`, the " +
    "`prunecheck/cleans-up` annotation on a hook, or splitting the change into two merges.",

  ofRehearsal: ({ rehearsal, locator }) =>
    Promise.all(
      rehearsal.removals
        .filter(({ outcome, reasons }) => outcome === "unknown" && reasons.length > 0)
        .map(async (removal) => {
          const following = rehearsal.removals.filter(
            (other) => other.outcome === "unknown" && follows(other, removal),
          );
          return {
            object: removal.ref,
            owners: ownerRefs(removal),
            location: await locator.causeOf(removal, rehearsal),
            explanation: explain(
              `cannot tell whether ${formatRef(removal.ref)} will be deleted`,
              removal.reasons.map((reason) => detail("unknown", reason)),
              removal.denials.map(({ guard, message }) => `guarded by ${guard}: ${message.trim()}`),
              describeCause(removal),
              following.length > 0 && `also undecided, as it goes along: ${listRefs(following.map(({ ref }) => ref))}`,
            ),
          };
        }),
    ),
};

function follows({ cause: { after } }: Removal, earlier: Removal): boolean {
  return after !== undefined && (after === earlier || follows(after, earlier));
}
