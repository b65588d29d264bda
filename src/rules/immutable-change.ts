import { formatRef, isKind, type ObjectRef } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import { explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { heldUpBy } from "./shared/held-up.js";
import { safeReplacement } from "./shared/loss-advice.js";

export const immutableChange: Rule = {
  id: "immutable-change",
  severity: "error",
  summary: "An update that the API server refuses.",
  explanation:
    "The change edits a field that cannot change once the object exists, such as a workload's selector, a Job's " +
    "template, a binding's `roleRef` or a claim's `storageClassName`. The apply fails, and the unit with it. Give the " +
    "object a new name, or have it deleted first: by `force` under a Kustomization, by a pre-upgrade hook in a chart. " +
    "Under `force` the update becomes a delete, which policies and `data-loss` then judge.",

  ofRehearsal: ({ rehearsal, locator }) =>
    Promise.all(
      rehearsal.failedApplies
        .flatMap(({ refusal, ...apply }) => (refusal.reason === "Immutable" ? { ...apply, ...refusal } : []))
        .map(async ({ ref, owner, changes }) => {
          const chain = rehearsal.head.chainOf(owner);
          const fields = changes.flatMap(({ field }) => field.split(".").slice(-1));
          return {
            object: ref,
            owners: chain.map((unit) => unit.ref),
            location: await locator.changedLine({ object: ref, fields, units: chain }),
            explanation: explain(
              `the API server would refuse the update of ${formatRef(ref)}`,
              changes.map(({ field, from, to }) => {
                const values = from === undefined && to === undefined ? "" : `: ${from ?? "unset"} -> ${to ?? "unset"}`;
                return `${field} cannot be changed${values}`;
              }),
              heldUpBy(owner, rehearsal),
              toFix(safeReplacement(ref, owner.clusterId, rehearsal) ?? remedy(owner.ref)),
            ),
          };
        }),
    ),
};

function remedy(owner: ObjectRef): string {
  return isKind(owner, HELM_RELEASE)
    ? "give the object a new name, or delete it in a pre-upgrade hook"
    : `give the object a new name, or annotate it with ${owner.group}/force: enabled to have it deleted and made anew`;
}
