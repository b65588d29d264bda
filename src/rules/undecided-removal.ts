import { type Loss, lossesWith } from "../data/losses.js";
import { formatRef, refKey } from "../kube/object.js";
import type { HookRecord, Removal } from "../model/rehearsal.js";
import { uniqueBy } from "../support/collections.js";
import { detail, type Detail, explain, type Explanation, toFix } from "./explanation.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { type Hang, hangsOf, unreadableHooksOf } from "./shared/hangs.js";
import { withCost } from "./shared/loss-advice.js";
import { describeCause, listRefs, ownerRefs } from "./shared/wording.js";

export const undecidedRemoval: Rule = {
  id: "undecided-removal",
  severity: "warning",
  canBeIntended: true,
  summary: "A removal whose outcome depends on something that cannot be known offline.",
  explanation:
    "A policy needs live data, a hook cannot be read, two controllers race, or a value is encrypted. " +
    "The finding gives the reason and what would settle it: usually an object under `existing`, the " +
    "`prunecheck/cleans-up` annotation on a hook, or splitting the change into two merges.\n\n" +
    "A delete may also hang: the operator that removes the object's finalizer leaves in the same change, the object " +
    "is paused, or a pre-delete hook cannot be read. Such a delete is sent, so the other rules judge it as one that " +
    "goes through.",

  async ofRehearsal(context) {
    const { removals, hooks } = context.rehearsal;
    const removed = new Set(removals.map(({ ref }) => refKey(ref)));
    // A release that is installed anew is uninstalled first, although its unit stays.
    const reinstalled = uniqueBy(hooks, ({ release }) => release.key).filter(
      ({ release }) => !removed.has(release.key),
    );
    const drafts = await Promise.all([
      ...removals.map((removal) => ofRemoval(removal, context)),
      ...reinstalled.map((record) => ofReinstall(record, context)),
    ]);
    return drafts.flatMap((draft) => draft ?? []);
  },
};

async function ofRemoval(removal: Removal, { rehearsal, locator }: RehearsalContext): Promise<Draft | undefined> {
  const hangs = hangsOf(removal, rehearsal);
  if (hangs.length === 0 && (removal.outcome !== "unknown" || removal.reasons.length === 0)) return undefined;
  const name = formatRef(removal.ref);
  const following = rehearsal.removals.filter((other) => other.outcome === "unknown" && follows(other, removal));
  return {
    object: removal.ref,
    owners: ownerRefs(removal),
    location: await locator.causeOf(removal, rehearsal),
    explanation:
      hangs.length > 0
        ? explainHangs(
            `${name} is deleted, but may stay in Terminating`,
            hangs,
            describeCause(removal),
            lossesWith(removal, rehearsal),
          )
        : explain(
            `cannot tell whether ${name} will be deleted`,
            removal.reasons.map((reason) => detail("unknown", reason)),
            removal.denials.map(({ guard, message }) => `guarded by ${guard}: ${message.trim()}`),
            describeCause(removal),
            following.length > 0 && `also undecided, as it goes along: ${listRefs(following.map(({ ref }) => ref))}`,
          ),
  };
}

async function ofReinstall(
  { release }: HookRecord,
  { rehearsal, locator }: RehearsalContext,
): Promise<Draft | undefined> {
  const hangs = unreadableHooksOf(release.ref, rehearsal);
  if (hangs.length === 0) return undefined;
  return {
    object: release.ref,
    location: await locator.changedLine({ object: release.ref, units: rehearsal.base.chainOf(release) }),
    explanation: explainHangs(`${formatRef(release.ref)} is uninstalled, and may never be installed anew`, hangs),
  };
}

function explainHangs(headline: string, hangs: Hang[], cause: Detail[] = [], losses: Loss[] = []): Explanation {
  const fixes = [...new Set(hangs.map(({ fix }) => fix))];
  return explain(
    headline,
    hangs.map(({ reason }) => detail("unknown", reason)),
    cause,
    toFix(withCost(fixes.join("; "), losses)),
  );
}

function follows({ cause: { after } }: Removal, earlier: Removal): boolean {
  return after !== undefined && (after === earlier || follows(after, earlier));
}
