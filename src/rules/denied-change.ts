import type { Objection } from "../admission/request.js";
import { formatRef, isKind, refKey } from "../kube/object.js";
import { NAMESPACE } from "../kube/well-known.js";
import type { FailedApply } from "../model/rehearsal.js";
import { uniqueBy } from "../support/collections.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { adviceOf, consequenceOf, draftOf, setOff, would } from "./shared/writes.js";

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
    "only their successors are refused. So it is for Pods without the requests or limits that a ResourceQuota " +
    "demands. A guard that cannot be decided offline, such as a Gatekeeper constraint, " +
    "gives one notice with the objects that it would see.",

  ofRehearsal: (context) =>
    Promise.all([
      ...undecidedWrites(context),
      ...context.rehearsal.failedApplies.flatMap((failure) => {
        const denials = denialsOf(failure);
        const [first] = denials;
        if (!first) return [];
        const explanation = explain(
          `${failure.podsOnly ? "the Pods of" : "applying"} ${formatRef(failure.ref)} ${would(failure)} be denied`,
          denials.map(({ guard, message }) => detail("denied by", `${guard}: ${message}`)),
          consequenceOf(failure, context.rehearsal),
          toFix(adviceOf(denials) ?? remedy(first, failure)),
        );
        const key = guardOf(first);
        const path = /\(at (\S+)\)$/
          .exec(first.message)?.[1]
          ?.split("/")
          .filter((step) => /^\D/.test(step));
        return draftOf(failure, { key, path, message: first.message }, explanation, context);
      }),
    ]),
};

/** Kyverno's copies of a rule about Pods are that same rule. */
const guardOf = ({ guard }: Objection) => guard.replace(/"autogen-(cronjob-)?/, '"');

/** The guard is the cause, so all the objects that it gets to see are one finding. */
function undecidedWrites(context: RehearsalContext): Promise<Draft>[] {
  const writes = context.rehearsal.events.flatMap((event) => (event.type === "undecided-write" ? event.write : []));
  return uniqueBy(writes, ({ objection, ref }) => `${guardOf(objection)} ${refKey(ref)}`).map(async (write) => {
    const { ref, objection, podsOnly } = write;
    const guard = guardOf(objection);
    const explanation = explain(
      `cannot tell whether ${guard} admits ${podsOnly ? "the Pods of " : ""}${formatRef(ref)}`,
      detail("unknown", objection.message),
      setOff(write),
      toFix(
        `to be sure, send ${podsOnly ? "such a Pod" : "it"} to the cluster with \`kubectl apply --dry-run=server\``,
      ),
    );
    const draft = await draftOf(write, { key: guard, message: "" }, explanation, context);
    return { ...draft, cause: `undecided ${guard}`, unchecked: true };
  });
}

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
