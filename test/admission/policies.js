// Builders for the guards that the tests vary.
import { manifest } from "../support/manifests.js";

const REGISTRATION = "admissionregistration.k8s.io/v1";

export const resourceRule = (fields) => ({
  apiGroups: ["*"],
  apiVersions: ["*"],
  resources: ["*"],
  operations: ["DELETE", "UPDATE"],
  ...fields,
});

const validating = (expression, spec) => ({
  matchConstraints: { resourceRules: [resourceRule()] },
  validations: [{ expression }],
  ...spec,
});

/** A ValidatingAdmissionPolicy and its binding. */
export const nativePolicy = (expression, spec, binding, name = "keep") => [
  manifest(REGISTRATION, "ValidatingAdmissionPolicy", name, { spec: validating(expression, spec) }),
  manifest(REGISTRATION, "ValidatingAdmissionPolicyBinding", name, {
    spec: { policyName: name, validationActions: ["Deny"], ...binding },
  }),
];

export const validatingPolicy = (expression, spec, place = "keep") =>
  manifest("policies.kyverno.io/v1", `${place.includes("/") ? "Namespaced" : ""}ValidatingPolicy`, place, {
    spec: validating(expression, spec),
  });

export const matching = (resources, users) => ({ any: [{ resources: { kinds: ["*"], ...resources }, ...users }] });

export const kyvernoRule = (fields) => ({
  name: "rule",
  match: matching(),
  validate: { message: "No.", deny: {} },
  ...fields,
});

/** An enforced ClusterPolicy of one rule, or a Policy if `place` has a namespace. */
export const kyvernoPolicy = (rule, spec, place = "keep") =>
  manifest("kyverno.io/v1", place.includes("/") ? "Policy" : "ClusterPolicy", place, {
    spec: { validationFailureAction: "Enforce", background: false, rules: [kyvernoRule(rule)], ...spec },
  });

export const condition = (key, operator, value) => ({ key, operator, value });

/** The fields of a rule that denies when all these conditions hold. */
export const denyingWhen = (...all) => ({ validate: { message: "No.", deny: { conditions: { all } } } });

export const policyException = (place, policyName, spec) =>
  manifest("kyverno.io/v2", "PolicyException", place, {
    spec: { exceptions: [{ policyName, ruleNames: ["*"] }], match: matching(), ...spec },
  });

/** Kyverno's Deployment, which tells its version and its flags. */
export const kyvernoDeployment = (version, ...args) =>
  manifest("apps/v1", "Deployment", "kyverno/kyverno-admission-controller", {
    spec: { template: { spec: { containers: [{ name: "kyverno", image: `kyverno/kyverno:v${version}`, args }] } } },
  });

export const webhookConfiguration = (webhook) =>
  manifest(REGISTRATION, "ValidatingWebhookConfiguration", "hooks", {
    webhooks: [{ name: "keep.example.org", rules: [resourceRule()], ...webhook }],
  });
