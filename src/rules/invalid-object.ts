import { formatRef } from "../kube/object.js";
import { explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { adviceOf, consequenceOf, draftOf, faultOf, listProblems, would } from "./shared/writes.js";

export const invalidObject: Rule = {
  id: "invalid-object",
  severity: "error",
  summary: "A create or update that the API server refuses as invalid.",
  explanation:
    "The object breaks its schema, Kubernetes' own validation or a rule of its CRD, or names a version that is not " +
    "served. Its unit fails, deletes nothing, and holds up every unit that depends on it. A changed CRD can do this " +
    "to an object that the change does not touch. A problem that the base has too is not reported.\n\n" +
    "It is a warning, which says what would settle it, where the answer depends on something that Git does not show: " +
    "how Helm applies the release, a version that is only assumed, or a chart that was not rendered.",

  ofRehearsal: (context) =>
    Promise.all(
      context.rehearsal.failedApplies.flatMap((failure) => {
        const { ref, refusal, podsOnly, setOffBy } = failure;
        if (refusal.reason !== "Invalid") return [];
        const { problems } = refusal;
        const explanation = explain(
          failure.inStoredManifest
            ? `the stored manifest of ${formatRef(failure.owner.ref)} has ${formatRef(ref)} in an API that is gone`
            : `the API server ${would(failure)} refuse ${podsOnly ? "the Pods of " : ""}${formatRef(ref)}`,
          listProblems(problems),
          consequenceOf(failure, context.rehearsal),
          toFix(
            adviceOf(problems) ?? (setOffBy ? "bring the object in line in this same change" : "correct the field"),
          ),
        );
        return draftOf(failure, faultOf(problems), explanation, context);
      }),
    ),
};
