import type { ImmutableChange } from "../cluster/immutable.js";
import { formatRef, isKind, type ObjectRef } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import { explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { safeReplacement } from "./shared/loss-advice.js";
import { adviceOf, consequenceOf, draftOf, would } from "./shared/writes.js";

export const immutableChange: Rule = {
  id: "immutable-change",
  severity: "error",
  summary: "An update that the API server refuses.",
  explanation:
    "The change edits a field that cannot change once the object exists, such as a workload's selector, a Job's " +
    "template, a binding's `roleRef` or a claim's `storageClassName`. The apply fails, and the unit with it. Give the " +
    "object a new name, or have it deleted first: by `force` under a Kustomization, by a pre-upgrade hook in a chart. " +
    "Under `force` the update becomes a delete, which policies and `data-loss` then judge. Where any of these ways " +
    "would destroy data, the finding says so and gives a safe one.",

  ofRehearsal: (context) =>
    Promise.all(
      context.rehearsal.failedApplies.flatMap((failure) => {
        const { ref, owner, refusal } = failure;
        if (refusal.reason !== "Immutable") return [];
        const { changes, message } = refusal;
        const safely = safeReplacement(ref, owner.clusterId, context.rehearsal);
        const explanation = explain(
          `the API server ${would(failure)} refuse the update of ${formatRef(ref)}`,
          changes.map(describeChange),
          consequenceOf(failure, context.rehearsal),
          toFix(safely ?? adviceOf(changes) ?? remedy(owner.ref)),
        );
        const field = changes[0]?.field ?? "";
        // An object that holds data must not be folded into a finding whose advice would destroy that.
        const key = `${field} ${safely ?? ""}`;
        return draftOf(failure, { key, path: field.split("."), message }, explanation, context);
      }),
    ),
};

function describeChange({ field, from, to, message }: ImmutableChange): string {
  const values = from === undefined && to === undefined ? "" : `: ${from ?? "unset"} -> ${to ?? "unset"}`;
  return `${field} cannot be changed${message ? `: ${message.replace(`${field}: `, "")}` : values}`;
}

function remedy(owner: ObjectRef): string {
  return isKind(owner, HELM_RELEASE)
    ? "give the object a new name, or delete it in a pre-upgrade hook"
    : `give the object a new name, or annotate it with ${owner.group}/force: enabled to have it deleted and made anew`;
}
