import type { Objection } from "../admission/request.js";
import { formatRef, isKind } from "../kube/object.js";
import { NAMESPACE } from "../kube/well-known.js";
import type { FailedApply } from "../model/rehearsal.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { adviceOf, consequenceOf, draftOf, would } from "./shared/writes.js";

export const deniedChange: Rule = {
  id: "denied-change",
  severity: "error",
  summary: "A policy, Pod Security or RBAC denies a create or update, or the Pods of a workload.",
  explanation:
    "Kyverno policies, ValidatingAdmissionPolicies, Pod Security labels and the roles of an account that a unit " +
    "impersonates are taken as they are once the whole change has arrived. kustomize-controller sends every object " +
    "at each reconcile, so a new policy or a lost right can stop a unit that the change does not touch. A denial " +
    "that the base has too is not reported.\n\n" +
    "It is a warning where a mutating policy or webhook may repair the object first, and where running Pods stay and " +
    "only their successors are refused.",

  ofRehearsal: (context) =>
    Promise.all(
      context.rehearsal.failedApplies.flatMap((failure) => {
        const denials = denialsOf(failure);
        const [first] = denials;
        if (!first) return [];
        const explanation = explain(
          `${failure.podsOnly ? "the Pods of" : "applying"} ${formatRef(failure.ref)} ${would(failure)} be denied`,
          denials.map(({ guard, message }) => detail("denied by", `${guard}: ${message}`)),
          consequenceOf(failure, context.rehearsal),
          toFix(adviceOf(denials) ?? remedy(first, failure)),
        );
        // Kyverno's copies of a rule about Pods are that same rule.
        const key = first.guard.replace(/"autogen-(cronjob-)?/, '"');
        const path = /\(at (\S+)\)$/
          .exec(first.message)?.[1]
          ?.split("/")
          .filter((step) => /^\D/.test(step));
        return draftOf(failure, { key, path, message: first.message }, explanation, context);
      }),
    ),
};

function denialsOf({ refusal }: FailedApply): Objection[] {
  if (refusal.reason === "Forbidden") return [{ guard: "RBAC", message: refusal.message }];
  return refusal.reason === "Denied" ? refusal.denials : [];
}

function remedy({ policy }: Objection, { setOffBy }: FailedApply): string {
  if (!policy) return "grant the account that right, or leave the object to a unit that has it";
  if (isKind(policy, NAMESPACE)) return `make the Pods meet the level, or enforce a lower one in ${formatRef(policy)}`;
  return setOffBy
    ? "bring the object in line in this same change, exempt it, or let the policy only audit at first"
    : `make the object meet the policy, or exempt it from ${formatRef(policy)}`;
}
