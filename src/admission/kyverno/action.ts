// Whether a rule that fails is enforced or only reported.
import { type Fields, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { matchesAnyGlob } from "../../expressions/glob.js";
import { allHold, Undecided } from "../../expressions/logic.js";
import { knownText } from "../../expressions/unknown.js";
import type { Review } from "../review.js";
import { selects } from "../selector.js";

const enforces = (action = "Audit") => knownText(action).toLowerCase() === "enforce";

export const ownAction = (rule: Fields) => textAt(rule, "validate", "failureAction");

/** The action before any override. */
export function enforcesByDefault(spec: Fields, rule: Fields): boolean {
  return enforces(ownAction(rule) ?? textAt(spec, "validationFailureAction"));
}

export function isEnforced(spec: Fields, rule: Fields, review: Review): boolean {
  const ownOverrides = listAt(rule, "validate", "failureActionOverrides");
  const overrides = ownOverrides.length > 0 ? ownOverrides : listAt(spec, "validationFailureActionOverrides");
  const override = overrides.find((entry) => review.request.ref.namespace && coversNamespace(entry, review));
  const usual = enforcesByDefault(spec, rule);
  if (!override || enforces(textAt(override, "action")) === usual) return usual;
  // Kyverno reads overrides in two places, which are known to agree only in this form.
  if (valueAt(override, "namespaceSelector") || ownOverrides.length > 0 !== (ownAction(rule) !== undefined)) {
    throw new Undecided(
      "Kyverno's handling of this override is not established; list the namespaces by name, beside the action that they override",
    );
  }
  return !usual;
}

function coversNamespace(override: unknown, review: Review): boolean {
  const globs = textsAt(override, "namespaces");
  const selector = valueAt(override, "namespaceSelector");
  return allHold(
    () => (globs.length === 0 ? Boolean(selector) : matchesAnyGlob(globs, review.namespace)),
    () => selects(selector, review.namespaceLabels),
  );
}
