import { isProtectEntry } from "../admission/plain-guards.js";
import { type Loss, lossesBehind } from "../data/losses.js";
import { formatRef } from "../kube/object.js";
import { actorName } from "../model/plan.js";
import { origin, type Removal } from "../model/rehearsal.js";
import { detail, explain, type Explanation, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { whyHooksMiss } from "./shared/hook-advice.js";
import { withCost } from "./shared/loss-advice.js";
import { describeCause, ownerRefs } from "./shared/wording.js";

export const blockedRemoval: Rule = {
  id: "blocked-removal",
  severity: "error",
  summary: "A delete that a policy denies.",
  explanation:
    "The change removes an object, a policy of the base cluster denies the delete, and no hook clears the way. " +
    "Depending on who sends the delete and on the Flux version, the result is a failed upgrade, a unit stuck in " +
    "Terminating or a silent orphan. Dropping the protecting label or the policy in the same change does not help: " +
    "the live object keeps its label, and the policy is still in force when the delete arrives.\n\n" +
    "Where a Helm upgrade starts the removal, `prunecheck fix` writes a pre-upgrade hook that lifts the protection. " +
    "Otherwise lift it in an earlier merge, or keep the object.\n\n" +
    "An entry of `protect` gives this finding too. Nothing in the cluster enforces it, so merging deletes the object.",

  ofRehearsal: (context) =>
    Promise.all(
      context.rehearsal.removals
        .filter(({ outcome }) => outcome === "blocked")
        .map(async (removal) => ({
          object: removal.ref,
          owners: ownerRefs(removal),
          location: await context.locator.causeOf(removal, context.rehearsal),
          explanation: removal.denials.every(isProtectEntry)
            ? describeProtected(removal, await lossesBehind(removal, context.rehearsal))
            : explain(
                `deleting ${formatRef(removal.ref)} would be denied`,
                removal.denials.map(({ guard, message }) => detail("denied by", `${guard}: ${message.trim()}`)),
                describeCause(removal),
                detail("result", consequenceOf(removal, context.fluxVersion)),
                await whyHooksMiss(removal, context),
                toFix(withCost(remedy(removal), await lossesBehind(removal, context.rehearsal))),
              ),
        })),
    ),
};

function describeProtected(removal: Removal, losses: Loss[]): Explanation {
  return explain(
    `this change deletes ${formatRef(removal.ref)}, which the configuration protects`,
    removal.denials.map(({ guard, message }) => `protected by ${guard}: ${message.trim()}`),
    describeCause(removal),
    detail("result", 'nothing in the cluster enforces "protect", so the merge sends this delete'),
    toFix(withCost('keep the object, or take it out of "protect" in an earlier merge', losses)),
  );
}

function remedy(removal: Removal): string {
  const { step } = origin(removal).cause;
  if (step.followsUpgradeHooks) {
    return "lift the protection in a pre-upgrade hook (`prunecheck fix` writes one), or keep the object";
  }
  return removal.stillRendered
    ? "keep the object from being deleted, or lift its protection, in an earlier merge (`prunecheck fix` lists the steps)"
    : "lift the protection in an earlier merge (`prunecheck fix` lists the steps), or keep the object";
}

/** What the user will see when this delete is denied. */
function consequenceOf({ cause: { step, by }, owners, allowedOnRetry }: Removal, fluxVersion: string): string {
  return allowedOnRetry && (step.isRetried?.(fluxVersion) ?? true)
    ? "the delete fails at first; this change also lifts the policy, so a retry succeeds and the object is deleted"
    : step.ifDenied(actorName(by), fluxVersion, owners.at(-1)?.unit);
}
