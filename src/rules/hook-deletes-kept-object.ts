import { formatRef, keyOf, refKey } from "../kube/object.js";
import { HOOK_STEP } from "../model/rehearsal.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { whyNothingComesBack } from "./shared/flux-parts.js";
import { ownerRefs } from "./shared/wording.js";

export const hookDeletesKeptObject: Rule = {
  id: "hook-deletes-kept-object",
  severity: "error",
  canBeIntended: true,
  summary: "A hook that unprotects and deletes an object which the head still renders.",
  explanation:
    "A cleanup hook also runs on a variant that keeps the object. The object is made again afterwards, but " +
    "everything that it owns is deleted in between. Render the hook under the same condition that drops the object.",

  ofRehearsal: ({ rehearsal, locator }) =>
    Promise.all(
      rehearsal.removals
        .filter(({ outcome, cause, stillRendered, denials }) => {
          return outcome === "cleaned-up" && cause.step === HOOK_STEP && stillRendered && denials.length > 0;
        })
        .map(async (removal) => {
          const record = rehearsal.hooks.find(({ hook }) => keyOf(hook) === refKey(removal.cause.by));
          const call = record?.run.calls.find(
            ({ request }) => request.verb === "delete" && refKey(request.ref) === refKey(removal.ref),
          );
          return {
            object: removal.ref,
            owners: ownerRefs(removal),
            location: record && (await locator.hookLine(record.release, record.hook, call?.source)),
            explanation: explain(
              `hook ${formatRef(removal.cause.by)} deletes ${formatRef(removal.ref)}, which the head still renders`,
              removal.denials.map(({ guard }) => `it gets past ${guard}`),
              detail(
                "result",
                whyNothingComesBack(removal, rehearsal) ??
                  "the object and all that it owns are deleted in the upgrade, and only then made again",
              ),
              toFix("render the hook only where the object is dropped"),
            ),
          };
        }),
    ),
};
