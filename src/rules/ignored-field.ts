import { formatRef } from "../kube/object.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { adviceOf, draftOf, faultOf, listProblems, setOff } from "./shared/writes.js";

export const ignoredField: Rule = {
  id: "ignored-field",
  severity: "warning",
  summary: "A field that is dropped without a word.",
  explanation:
    "The object is applied, but without this field, so the setting has no effect. kustomize-controller drops the " +
    "unknown fields of most built-in kinds, and Helm's client-side apply those of every kind. The usual causes are a " +
    "misspelt name, wrong indentation, and a CRD that does not have the field yet or any more. A field that is " +
    "dropped on the base too is not reported.",

  ofRehearsal: (context) =>
    Promise.all(
      context.rehearsal.events.flatMap((event) => {
        if (event.type !== "ignored-fields") return [];
        const { ignored } = event;
        const explanation = explain(
          `a setting of ${formatRef(ignored.ref)} would be dropped without a word`,
          listProblems(ignored.problems),
          setOff(ignored),
          detail("result", "the apply succeeds, and the setting has no effect"),
          toFix(adviceOf(ignored.problems) ?? "remove the field, or correct its name or place"),
        );
        return draftOf(ignored, faultOf(ignored.problems), explanation, context);
      }),
    ),
};
