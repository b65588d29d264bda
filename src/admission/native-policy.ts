// ValidatingAdmissionPolicy and its bindings.
import { allHold, ExpressionError, firstOf, orError, where } from "../expressions/logic.js";
import { knownText } from "../expressions/unknown.js";
import type { KubeObject } from "../kube/object.js";
import { fieldsAt, listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { behindConditions, celInputs, firstViolation, withParams } from "./cel-checks.js";
import { escapesNativePolicies, NATIVE_BINDING, NATIVE_POLICY } from "./guard-kinds.js";
import { findParams } from "./params.js";
import { matchesConstraints, matchesResources } from "./resource-rules.js";
import { type Guard, named, type Review } from "./review.js";

export function nativePolicyGuards(review: Review): Guard[] {
  if (escapesNativePolicies(review.request.ref)) return [];
  return review.cluster.list(NATIVE_BINDING).flatMap((binding) => {
    const policy = review.cluster.get({ ...NATIVE_POLICY, name: textAt(binding, "spec", "policyName") ?? "" });
    if (!policy) return [];
    return {
      name: `${named(policy)}, binding "${binding.metadata.name}"`,
      policy,
      objection: () => nativeObjection(policy, binding, review),
    };
  });
}

export function nativeObjection(policy: KubeObject, binding: KubeObject, review: Review): string | undefined {
  const applies = () =>
    allHold(
      () => matchesConstraints(valueAt(policy, "spec", "matchConstraints"), review),
      () => matchesResources(valueAt(binding, "spec", "matchResources"), review),
    );
  return where(applies, () => judge(policy, binding, review));
}

function judge(policy: KubeObject, binding: KubeObject, review: Review): string | undefined {
  const spec = fieldsAt(policy, "spec");
  const failsClosed = () => knownText(textAt(spec, "failurePolicy") ?? "Fail") === "Fail";
  const denies = () => textsAt(binding, "spec", "validationActions").map(knownText).includes("Deny");
  const paramRef = valueAt(binding, "spec", "paramRef");
  // A binding that cannot find its params denies whatever its actions are.
  const needsParams = () => failsClosed() && textAt(paramRef, "parameterNotFoundAction") === "Deny";

  return where(
    () => denies() || needsParams(),
    () => {
      const params = orError(() => findParams(spec.paramKind, paramRef, review));
      if (params instanceof ExpressionError)
        return failsClosed() ? `it is misconfigured: ${params.message}` : undefined;
      return where(denies, () =>
        firstOf(params, (param) => {
          const inputs = withParams(celInputs(review), param, review);
          return behindConditions(listAt(spec, "matchConditions"), inputs, failsClosed, () =>
            firstViolation(spec, inputs, review, failsClosed),
          );
        }),
      );
    },
  );
}
