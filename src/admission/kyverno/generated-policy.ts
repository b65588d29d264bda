// Kyverno can hand a ValidatingPolicy to the API server as a ValidatingAdmissionPolicy. It then no longer runs the
// policy itself, so its filters and its settings for exceptions do not count.
// https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/controllers/admissionpolicygenerator/generate-vap.go
// https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/admissionpolicy/builder.go
import { isKind, type KubeObject } from "../../kube/object.js";
import { fieldsAt, flagAt, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { Undecided } from "../../expressions/logic.js";
import { CEL_POLICY, CEL_POLICY_EXCEPTION, escapesNativePolicies } from "../guard-kinds.js";
import { nativeObjection } from "../native-policy.js";
import { type Guard, named, type Review } from "../review.js";
import { generatedSpecs } from "./autogen.js";
import type { Installation } from "./installation.js";

/** The API server refuses a policy that calls one of Kyverno's libraries, so Kyverno goes on running it. */
const KYVERNO_CALL = /(?<![\w.])((resource|http|globalContext|image)\.[A-Z]\w*|parseServiceAccount)\(/;

const expressionOf = (entry: unknown) => textAt(entry, "expression") ?? "";

export function generatesNativePolicy(policy: KubeObject, kyverno: Installation): boolean {
  const spec = fieldsAt(policy, "spec");
  if (!isKind(policy, CEL_POLICY) || !flagAt(spec, "autogen", "validatingAdmissionPolicy", "enabled")) return false;
  const entries = ["matchConditions", "variables", "validations"].flatMap((field) => listAt(spec, field));
  return (
    kyverno.generatesNativePolicies &&
    generatedSpecs(spec).length === 0 &&
    !entries.some((entry) => KYVERNO_CALL.test(expressionOf(entry)))
  );
}

export function generatedPolicyGuards(policy: KubeObject, review: Review): Guard[] {
  if (escapesNativePolicies(review.request.ref)) return [];
  const name = `the ValidatingAdmissionPolicy that Kyverno generates from ${named(policy)}`;
  return [{ name, policy, objection: () => judge(policy, review) }];
}

function judge(policy: KubeObject, review: Review): string | undefined {
  const actions = textsAt(policy, "spec", "validationActions");
  const binding = { ...policy, spec: { validationActions: actions.length > 0 ? actions : ["Deny"] } };
  const under = (exceptions: KubeObject[]) => nativeObjection(toNativePolicy(policy, exceptions), binding, review);
  const exceptions = review.cluster
    .list(CEL_POLICY_EXCEPTION)
    .filter(({ spec }) => listAt(spec, "policyRefs").some((ref) => textAt(ref, "name") === policy.metadata.name));
  const denial = under(exceptions);
  const expiring = exceptions.filter((exception) => valueAt(exception, "spec", "expiresAt"));
  if (denial === undefined && expiring[0] && under(exceptions.filter((one) => !expiring.includes(one))) !== undefined) {
    throw new Undecided(`it depends on the clock, since PolicyException "${expiring[0].metadata.name}" expires`);
  }
  return denial;
}

/** Kyverno leaves `failurePolicy` behind, and negates each condition of an exception by itself. */
function toNativePolicy(policy: KubeObject, exceptions: KubeObject[]): KubeObject {
  const spec = fieldsAt(policy, "spec");
  const negated = exceptions
    .flatMap((exception) => listAt(exception, "spec", "matchConditions"))
    .map((condition) => ({ name: textAt(condition, "name"), expression: `!(${expressionOf(condition)})` }));
  const allowances = exceptions.flatMap((exception) =>
    Object.entries({ allowedImages: "images", allowedValues: "allowedValues" }).flatMap(([name, field]) => {
      const values = textsAt(exception, "spec", field);
      return values.length > 0 ? [{ name, expression: JSON.stringify(values) }] : [];
    }),
  );
  return {
    ...policy,
    spec: {
      matchConstraints: spec.matchConstraints,
      matchConditions: [...listAt(spec, "matchConditions"), ...negated],
      variables: [...listAt(spec, "variables"), ...allowances],
      validations: listAt(spec, "validations").map((validation) => ({
        ...fieldsAt(validation),
        expression: expressionOf(validation).replace(/exceptions(?=\.allowed(Images|Values))/g, "variables"),
      })),
    },
  };
}
