// ValidatingPolicy and NamespacedValidatingPolicy.
import { allHold, notRendered, orError, some, Undecided, where } from "../../expressions/logic.js";
import { knownText } from "../../expressions/unknown.js";
import type { KubeObject } from "../../kube/object.js";
import { CONFIG_MAP } from "../../kube/well-known.js";
import { getOrCreate } from "../../support/collections.js";
import { type Fields, fieldsAt, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { behindConditions, celInputs, type CelInputs, conditionsHold, firstViolation } from "../cel-checks.js";
import { CEL_POLICY_EXCEPTION } from "../guard-kinds.js";
import { liveForm } from "../live-form.js";
import { matchesConstraints } from "../resource-rules.js";
import { type Guard, named, type Review } from "../review.js";
import { generatedSpecs } from "./autogen.js";
import type { Installation } from "./installation.js";
import { throughKyverno } from "./webhook.js";

const specs = new WeakMap<KubeObject, Fields[]>();

export function celPolicyGuards(policy: KubeObject, review: Review, kyverno: Installation): Guard[] {
  const written = fieldsAt(policy, "spec");
  const evaluation = fieldsAt(written, "evaluation");
  if (valueAt(evaluation, "admission", "enabled") === false || (evaluation.mode ?? "Kubernetes") !== "Kubernetes")
    return [];
  return getOrCreate(specs, policy, () => [written, ...generatedSpecs(written)]).map((spec) => ({
    name: `Kyverno ${named(policy)}`,
    policy,
    objection: () =>
      where(
        () => matchesConstraints(spec.matchConstraints, review),
        () => judge(policy, spec, review, kyverno),
      ),
  }));
}

function judge(policy: KubeObject, spec: Fields, review: Review, kyverno: Installation): string | undefined {
  const actions = textsAt(spec, "validationActions");
  const denies = () => actions.length === 0 || actions.map(knownText).includes("Deny");
  const failsClosed = () => knownText(textAt(spec, "failurePolicy") ?? "Fail") === "Fail" && !kyverno.ignoresFailures;
  const matchConditions = listAt(spec, "matchConditions");
  // Inside Kyverno, unlike in the API server, the object that a request lacks is an empty map.
  const inputs = celInputs(review, () => ({
    object: review.object ?? {},
    oldObject: review.oldObject ?? {},
    namespaceObject: review.namespaceObject,
    "resource.Get": (...args: unknown[]) => getResource(review, args),
  }));
  return throughKyverno({ matchConditions, failsClosed }, review, kyverno, () =>
    where(
      () => allHold(denies, () => !isExcepted(policy, inputs, review, kyverno)),
      () =>
        behindConditions(matchConditions, inputs, failsClosed, () => firstViolation(spec, inputs, review, () => true)),
    ),
  );
}

/** A rendered ConfigMap is as Git has it. Other objects have a life of their own. */
function getResource({ cluster }: Review, [apiVersion, plural, namespace, name]: unknown[]): Fields {
  if (apiVersion !== "v1" || plural !== "configmaps" || typeof namespace !== "string" || typeof name !== "string") {
    throw new Undecided('it reads live data through "resource"');
  }
  const configMap = cluster.get({ ...CONFIG_MAP, namespace: knownText(namespace), name: knownText(name) });
  if (!configMap) throw notRendered('a ConfigMap that it gets through "resource"');
  return liveForm(configMap, cluster);
}

function isExcepted(policy: KubeObject, inputs: CelInputs, { cluster }: Review, kyverno: Installation): boolean {
  const names = (ref: unknown) => textAt(ref, "name") === policy.metadata.name && textAt(ref, "kind") === policy.kind;
  return some(cluster.list(CEL_POLICY_EXCEPTION), (exception) => {
    const spec = fieldsAt(exception, "spec");
    // One that lists images or values only hands them to the policy's expressions.
    if (!listAt(spec, "policyRefs").some(names) || (spec.images ?? spec.allowedValues)) return false;
    return allHold(
      () => orError(() => conditionsHold(listAt(spec, "matchConditions"), inputs)) === true,
      () => kyverno.honours(exception),
      () => {
        if (!spec.expiresAt) return true;
        throw new Undecided(`it depends on the clock, since PolicyException "${exception.metadata.name}" expires`);
      },
    );
  });
}
