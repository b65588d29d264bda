import { formatRef, isKind, type ObjectRef } from "../kube/object.js";
import { HELM_RELEASE, holdsData } from "../kube/well-known.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";

export const immutableChange: Rule = {
  id: "immutable-change",
  severity: "error",
  summary: "An update that the API server refuses.",
  explanation:
    "The change edits a field that cannot change once the object exists, such as a workload's selector, a Job's " +
    "template, a binding's `roleRef` or a claim's `storageClassName`. The apply fails, and the unit with it. Give the " +
    "object a new name, or have it deleted first: by `force` under a Kustomization, by a pre-upgrade hook in a chart. " +
    "Under `force` the update becomes a delete, which policies and `data-loss` then judge.",

  ofRehearsal: ({ rehearsal: { failedApplies, head }, locator }) =>
    Promise.all(
      failedApplies
        .flatMap(({ refusal, ...apply }) => (refusal.reason === "Immutable" ? { ...apply, ...refusal } : []))
        .map(async ({ ref, owner, changes }) => {
          const chain = head.chainOf(owner);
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
              detail("result", `${formatRef(owner.ref)} fails, and deletes nothing until that is mended`),
              toFix(remedy(ref, owner.ref)),
            ),
          };
        }),
    ),
};

function remedy(object: ObjectRef, owner: ObjectRef): string {
  if (holdsData(object))
    return "undo the edit, or move the data to a new object first; a new name or force deletes this one";
  return isKind(owner, HELM_RELEASE)
    ? "give the object a new name, or delete it in a pre-upgrade hook"
    : `give the object a new name, or annotate it with ${owner.group}/force: enabled to have it deleted and made anew`;
}
